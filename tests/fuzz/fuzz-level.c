/* Any bytes as a game: read, saved, checked, compiled, and played for a second. */
#include "fuzz.h"
#include "support.h"

/* A full world takes seconds a tick under the sanitizers, so play ends early in a crowd. */
enum { MOST_ACTOR_TICKS = 100000, MOST_LEVELS = 2 };

static void assert_saves(const GameRecord *game)
{
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GString) text = game_write(game);
    g_autoptr(GameRecord) again = game_read(text->str, text->len, problems);
    g_assert_nonnull(again);
    g_autoptr(GString) same = game_write(again);
    g_assert_cmpstr(same->str, ==, text->str);
    g_assert_cmphex(game_digest(again), ==, game_digest(game));
}

static void play(const GameRecord *game, int level)
{
    const Stage *stage = game_compile(game, level, NULL);
    g_autoptr(World) world = world_new(stage, NULL);
    stage_unref(stage);
    int work = world->actors.count;
    for (int tick = 0; tick < ticks_of(1) && work < MOST_ACTOR_TICKS; tick++) {
        world_step(world, &(Input){.buttons = BUTTON_FIRE | (unsigned)tick * 5 % 256,
                                   .has_pointer = tick > 20});
        work += world->actors.count;
    }
    g_assert_cmpint(world->actors.count, <=, MOST_ACTORS);
    EACH (const Actor, actor, world->actors)
        g_assert_true(isfinite(actor->at.x + actor->at.y + actor->direction));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GameRecord) game = game_read((const char *)data, size, problems);
    g_assert_true((game == NULL) == (problems->errors > 0));
    if (game) {
        assert_saves(game);
        game_check(game, NULL, problems);
    }
    g_autofree char *report = problems_describe(problems, "f");
    g_assert_true(g_utf8_validate(report, -1, NULL));
    /* With errors too, since the editor previews those games. */
    for (int level = 0; game && level < MIN((int)game->levels->len, MOST_LEVELS); level++)
        play(game, level);
    return 0;
}
