#include "scores.h"
#include "scratch.h"
#include "settings.h"
#include "shelf.h"
#include "store.h"
#include "support.h"

#include <sys/wait.h>
#include <unistd.h>

#define STORES "data/sortie/"

/* One in which all three XDG folders are "data". */
static void enter_home(void)
{
    test_enter_scratch();
    g_setenv("XDG_CONFIG_HOME", g_get_user_data_dir(), true);
    g_setenv("XDG_STATE_HOME", g_get_user_data_dir(), true);
    g_assert_no_errno(g_mkdir_with_parents(STORES "scores", 0700));
}

static void add(uint64_t game, int64_t points, int64_t when, GError **trouble)
{
    Leg leg = {.ticks = 1, .end_score = points};
    scores_add(&(Replay){.digest = game, .legs = {&leg, 1, 1}}, when, trouble);
}

static int64_t kept_score(uint64_t game, KeptRun which)
{
    g_autofree char *path = scores_replay(game, which);
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(Replay) replay = replay_load(path, problems);
    return replay->legs.items[0].end_score;
}

TEST(the_ten_best_are_kept_with_their_names)
{
    enter_home();
    for (int i = 1; i <= 12; i++)
        add(1, 100 + 10 * (i % 6), i, NULL);
    scores_name(1, 11, " Ж;=\n[x]0123456789", NULL);
    Standings standings = scores_load(1, NULL);
    g_assert_cmpint(standings.count, ==, MOST_SCORES);
    g_assert_cmpint(standings_find(&standings, 5), ==, 0);
    g_assert_cmpint(standings_find(&standings, 12), ==, NONE);
    g_assert_cmpstr(standings.scores[1].name, ==, " Ж;=\n[x]0123");
    g_assert_cmpint(kept_score(1, RUN_BEST), ==, 150);
    g_assert_cmpint(kept_score(1, RUN_LAST), ==, 100);
}

TEST(players_that_write_at_once_lose_no_score)
{
    enter_home();
    for (int i = 1; i <= MOST_SCORES; i++) {
        if (fork() == 0) {
            add(2, i, i, NULL);
            _exit(0);
        }
    }
    while (wait(NULL) > 0)
        continue;
    g_assert_cmpint(scores_load(2, NULL).count, ==, MOST_SCORES);
    g_assert_cmpint(kept_score(2, RUN_BEST), ==, MOST_SCORES);
}

TEST(each_damaged_store_is_set_aside)
{
    enter_home();
    const char *damaged[] = {"", "[sortie]\nversion=1\n[score 1]\nname=A\npoints=lots\n"};
    for (int i = 0; i < 2; i++) {
        g_autoptr(GError) trouble = NULL;
        test_put(STORES "scores/0000000000000003.ini", damaged[i]);
        add(3, 7, 1, &trouble);
        g_assert_nonnull(trouble);
        g_assert_cmpint(scores_load(3, NULL).count, ==, 1);
    }
    assert_holds(STORES "scores/0000000000000003.ini.damaged", damaged[0]);
    assert_holds(STORES "scores/0000000000000003.ini.damaged-2", damaged[1]);
}

TEST(a_newer_store_is_left_alone)
{
    enter_home();
    g_autoptr(GError) trouble = NULL;
    test_put(STORES "scores/0000000000000004.ini", "[sortie]\nversion=2\n");
    add(4, 7, 1, &trouble);
    g_assert_nonnull(strstr(trouble->message, "newer"));
    assert_holds(STORES "scores/0000000000000004.ini", "[sortie]\nversion=2\n");
}

TEST(version_1_is_read)
{
    enter_home();
    test_put(STORES "scores/0000000000000005.ini",
             "[sortie]\nversion=1\n[progress]\nlevel=3\n[score "
             "1]\nname=A\npoints=5000000000\nlevel=2\nwhen=9\n");
    test_put(STORES "settings.ini", "[sortie]\nversion=1\n[sound]\nmusic=20\n[keys]\nfire=44;0;\n");
    scores_reach(5, 1, NULL);
    Standings standings = scores_load(5, NULL);
    g_assert_true(standings.reached == 2 && standings.scores[0].points == 5000000000);
    Settings settings = settings_load(NULL);
    assert_near(settings.volumes.music, 0.2);
    settings_save_volumes(DEFAULT_VOLUMES, NULL);
    settings = settings_load(NULL);
    g_assert_cmpuint(settings.bindings.keys[CONTROL_FIRE][0], ==, 44);
    g_assert_cmpuint(settings.bindings.keys[CONTROL_LEFT][0], ==, KEY_LEFT);
}

TEST(recent_files_leave_out_the_shipped_and_the_gone)
{
    enter_home();
    g_auto(GStrv) shipped = shelf_shipped("games");
    g_autofree char *odd = store_path(g_get_user_data_dir(), "\xff;.json");
    test_put(STORES "\xff;.json", "");
    const char *opened[] = {odd, "/gone.sortie.json", odd, shipped[0]};
    for (gsize i = 0; i < G_N_ELEMENTS(opened); i++)
        shelf_add_recent(opened[i]);
    g_auto(GStrv) recent = shelf_recent();
    g_assert_cmpstrv(recent, ((const char *[]){odd, NULL}));
}
