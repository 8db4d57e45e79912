#include "proof.h"

#include "replay.h"

void assert_reproduces(const GameRecord *game, const Stage *stage, const PlaytestRun *run)
{
    g_autoptr(Replay) saved = playtest_replay(game, stage, run);
    g_autoptr(GString) text = replay_write(saved);
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(Replay) read = replay_read(text->str, text->len, problems);
    g_assert_nonnull(read);
    const Leg *leg = &read->legs.items[0];
    g_assert_cmpint(leg->level, ==, stage->level);
    g_autoptr(World) world = world_new(stage, &leg->options);
    for (int tick = 0; tick < leg->ticks; tick++) {
        Input input = tape_input(&leg->tape, tick);
        world_step(world, &input);
    }
    g_assert_cmpint(world->state.tick, ==, run->end.tick);
    g_assert_cmpint(world->state.status, ==, run->end.status);
    g_assert_cmpint(world->state.score, ==, run->end.score);
    g_assert_cmpint(world->state.lives, ==, run->end.lives);
    g_assert_cmpint(world->state.round, ==, run->end.round);
    g_assert_cmpuint(world->state.next_id, ==, run->end.next_id);
}
