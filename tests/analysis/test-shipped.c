/* The bot wins every level that ships, or clears three rounds of it, and can prove so. */
#include "proof.h"

#include <glob.h>

static void play_level(const GameRecord *game, const char *path, int level)
{
    const Stage *stage = game_compile(game, level, NULL);
    g_autoptr(Playtest) playtest = playtest_run(stage, &(PlaytestOptions){0});
    const PlaytestRun *run = &playtest->runs.items[0];
    g_autofree char *message = playtest_describe_run(stage, run);
    g_test_message("%s, level %d: %s", path, level + 1, message);
    if (!ending_is_win(run->ending))
        g_test_fail_printf("%s, level %d: %s", path, level + 1, message);
    assert_reproduces(game, stage, run);
    stage_unref(stage);
}

TEST(the_bot_wins_every_shipped_level)
{
    g_autofree char *games = test_source_path("data/games/*.sortie.json");
    g_autofree char *starters = test_source_path("data/starters/*.sortie.json");
    glob_t found;
    g_assert_cmpint(glob(games, 0, NULL, &found), ==, 0);
    glob(starters, GLOB_APPEND, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        g_autoptr(Problems) problems = problems_new();
        g_autoptr(GameRecord) game = game_load(found.gl_pathv[i], problems);
        g_assert_nonnull(game);
        for (int level = 0; level < (int)game->levels->len; level++)
            play_level(game, found.gl_pathv[i], level);
    }
    globfree(&found);
}
