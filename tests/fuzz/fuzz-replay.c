/* Any bytes as a replay: read, saved, and played for a second. */
#include "fuzz.h"
#include "support.h"

#include "replay.h"

#define TYPES                                                                                      \
    "'bolt': {'role': 'shot', 'motion': {'kind': 'straight', 'speed': 900}},"                      \
    "'mark': {'role': 'enemy', 'points': 1000, 'radius': 200},"                                    \
    "'twin': {'role': 'player', 'motion': {'kind': 'twin_stick', 'speed': 200}, "                  \
    "'weapons': [{'fires': 'bolt', 'every': 0.1}]},"                                               \
    "'tail': {'role': 'player', 'motion': {'kind': 'follow', 'speed': 200}, "                      \
    "'weapons': [{'fires': 'bolt', 'aim': 'pointer', 'detonate': true}]}"
#define LEVEL                                                                                      \
    "'actors': [{'type': 'twin', 'at': [300, 500]}, {'type': 'tail', 'at': [500, 500]}, "          \
    "{'type': 'mark', 'at': [400, 100]}]"

static uint64_t play(const Leg *leg)
{
    static GameRecord *game;
    if (!game) {
        g_autofree char *json = test_json(TYPES, LEVEL, "'rules': {'extra_life_every': 10}");
        game = test_game(json);
    }
    g_autoptr(World) world = test_game_world(game, &leg->options);
    for (int tick = 0; tick < ticks_of(1); tick++) {
        Input input = tape_input(&leg->tape, tick);
        world_step(world, &input);
    }
    EACH (const Actor, actor, world->actors)
        g_assert_true(isfinite(actor->at.x + actor->at.y + actor->direction));
    return world_hash(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(Replay) replay = replay_read((const char *)data, size, problems);
    g_assert_true((replay == NULL) == (problems->errors > 0));
    if (!replay)
        return 0;
    g_autoptr(GString) text = replay_write(replay);
    g_autoptr(Replay) again = replay_read(text->str, text->len, problems);
    g_assert_nonnull(again);
    g_assert_cmphex(play(&again->legs.items[0]), ==, play(&replay->legs.items[0]));
    return 0;
}
