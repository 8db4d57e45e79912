/* Recorded runs of every shipped level end in the very same bits, whatever built the engine. Users'
 * replays rest on that, so play must not change. After a change to a shipped game, or to the
 * layout of the world, run tests/shipped/record. */
#include "support.h"

#include "replay.h"

static void check_run(const char *run, const char *hash)
{
    g_autofree char *name = g_strndup(run, strcspn(run, "-"));
    g_autofree char *folder = test_source_path("");
    g_autofree char *game_path = g_strdup_printf("%s/data/games/%s.sortie.json", folder, name);
    g_autofree char *replay_path =
        g_strdup_printf("%s/tests/shipped/recorded/%s" REPLAY_SUFFIX, folder, run);
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GameRecord) game = game_load(game_path, problems);
    g_autoptr(Replay) replay = replay_load(replay_path, problems);
    g_test_message("%s", run);
    g_assert_true(replay_suits(replay, game, NULL));
    const Leg *leg = &replay->legs.items[0];
    const Stage *stage = game_compile(game, leg->level, NULL);
    g_autoptr(World) world = world_new(stage, &leg->options);
    stage_unref(stage);
    for (int tick = 0; tick < leg->ticks; tick++) {
        Input input = tape_input(&leg->tape, tick);
        world_step(world, &input);
    }
    g_assert_cmpint(world->state.score, ==, leg->end_score);
    g_assert_cmphex(world_hash(world), ==, g_ascii_strtoull(hash, NULL, 16));
}

TEST(each_run_ends_as_it_was_recorded)
{
    g_autofree char *path = test_source_path("tests/shipped/recorded/hashes.txt");
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) words = g_strsplit_set(g_strchomp(text), " \n", -1);
    g_assert_cmpuint(g_strv_length(words) / 2, >=, 15);
    for (int i = 0; words[i]; i += 2)
        check_run(words[i], words[i + 1]);
}
