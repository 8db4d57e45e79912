/* What must hold in any level. */
#include "support.h"

#include "random-records.h"
#include "seeker.h"

static Input random_input(GRand *rand)
{
    Input input = {.buttons = g_rand_int(rand) & 0xff, .has_pointer = g_rand_boolean(rand)};
    input.pointer.x = g_rand_int_range(rand, 0, 400);
    input.aim.y = g_rand_int_range(rand, -1, 2) * STICK_FULL;
    return input;
}

static World *random_world(GRand *rand, bool wild, bool preview)
{
    g_autoptr(GameRecord) game = random_game(rand, wild);
    const Stage *stage = game_compile(game, 0, NULL);
    World *world = world_new(
        stage, &(WorldOptions){.seed = g_rand_int(rand), .lives = 99, .preview = preview});
    stage_unref(stage);
    return world;
}

static bool goes_on(const World *world, int ticks)
{
    return world->state.status == STATUS_PLAYING && world->state.tick < ticks &&
           world->actors.count < 1500;
}

static void assert_consistent(const World *world)
{
    int counted = 0;
    EACH (const int, living, world->living)
        counted += *living;
    g_assert_cmpint(counted, ==, world->actors.count);
    uint64_t last_id = 0;
    EACH (const Actor, actor, world->actors) {
        g_assert_true(actor->fate == FATE_ALIVE && actor->id > last_id);
        g_assert_true(isfinite(actor->at.x + actor->at.y + actor->velocity.x + actor->velocity.y));
        g_assert_true(actor->direction >= 0 && actor->direction < 360 && actor->health > 0);
        last_id = actor->id;
    }
}

TEST(a_copied_world_continues_identically)
{
    g_autoptr(World) copy = test_world("", "");
    int steps = 0;
    for (guint32 seed = 0; seed < 150; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(World) world = random_world(rand, seed % 2, false);
        for (; goes_on(world, 300); steps++) {
            if (world->state.tick % 50 == 0)
                world_assign(copy, world);
            Input input = random_input(rand);
            world_step(world, &input);
            world_step(copy, &input);
            g_assert_cmphex(world_hash(copy), ==, world_hash(world));
            assert_consistent(world);
        }
    }
    g_assert_cmpint(steps, >, 15000);
}

TEST(any_seek_equals_a_straight_run)
{
    enum { TICKS = 400 };
    for (guint32 seed = 0; seed < 12; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(World) world = random_world(rand, false, true);
        WorldOptions options = {.seed = world->state.seed, .lives = 99, .preview = true};
        Seeker *seeker =
            seeker_new(world->stage, &(Course){.start = options}, seed % 2 ? 1 << 30 : 20000);
        uint64_t hashes[TICKS + 1] = {world_hash(world)};
        while (goes_on(world, TICKS)) {
            world_step(world, NULL);
            hashes[world->state.tick] = world_hash(world);
        }
        for (int i = 0; i < 12; i++) {
            int tick = g_rand_int_range(rand, 0, world->state.tick + 1);
            while (seeker_scout(seeker)->state.tick < tick)
                seeker_explore(seeker);
            while (seeker_seek(seeker, tick, 37)->state.tick != tick) {
            }
            g_assert_cmphex(world_hash(seeker_seek(seeker, tick, 0)), ==, hashes[tick]);
        }
        seeker_free(seeker);
    }
}

TEST(looks_and_sounds_never_alter_play)
{
#define DUEL(keys)                                                                                 \
    "'a': {'role': 'enemy', 'health': 3, 'weapons': [{'fires': 'b', 'every': 0.1, 'jitter': "      \
    "90}], " keys "},"                                                                             \
    "'b': {'role': 'obstacle', 'motion': {'kind': 'wander', 'speed': 99, 'turn': 99}, " keys "}"
    const char *level = "'actors': [{'type': 'a', 'at': [99, 99], 'count': 5, 'formation': {}}]";
    g_autoptr(World) plain = test_world(DUEL(""), level);
    g_autoptr(World) fancy =
        test_world_with(DUEL("'look': {'spin': 9, 'flame': {}, 'explosion': {'shake': 9}}, "
                             "'sounds': {'hit': 'x', 'death': ''}"),
                        level, "'sounds': {'x': {}}");
    test_run(plain, 60, 0);
    test_run(fancy, 60, 0);
    g_assert_cmpint(plain->events.count, >, 0);
    g_assert_cmphex(world_hash(plain), ==, world_hash(fancy));
}

static void append_points(GString *json, GRand *rand)
{
    g_string_append(json, "'closed': true, 'points': [");
    for (int count = g_rand_int_range(rand, 3, 9); count > 0; count--) {
        g_string_append_printf(json, "[%d, ", g_rand_int_range(rand, 100, 700));
        g_string_append_printf(json, "%d],", g_rand_int_range(rand, 100, 500));
    }
    g_string_append(json, "]");
}

#define RUNNERS                                                                                    \
    "'dot': {'role': 'decoration', 'radius': 0, 'motion': {'kind': 'straight', 'speed': 400000, "  \
    "'vary': 1}},"                                                                                 \
    "'ball': {'role': 'decoration', 'radius': 4, 'motion': {'kind': 'straight', 'speed': 3000, "   \
    "'vary': 1, 'gravity': [0, 4000]}},"                                                           \
    "'worm': {'role': 'decoration', 'radius': 2, 'motion': {'kind': 'sine', 'vx': {'amplitude': "  \
    "9000}, 'vy': {'base': 500}}},"                                                                \
    "'ship': {'role': 'decoration', 'radius': 3, 'motion': {'kind': 'slide', 'speed': 2000, "      \
    "'note': 'steered into every corner'}}"

/* A tangled track with every kind of runner on its first point. */
static World *random_track(GRand *rand, double width)
{
    g_autoptr(GString) level = g_string_new(
        "'field': {'width': 800, 'height': 600, 'margin': {'left': 9999, 'top': 9999}},");
    g_string_append(level, g_rand_boolean(rand) ? "'scroll': [-170, -35]," : "");
    g_string_append_printf(level, "'tracks': {'t': {'width': %.0f, 'bounce': %s,", width,
                           g_rand_boolean(rand) ? "1" : "0");
    g_string_append_printf(level, "'smooth': %s,", g_rand_boolean(rand) ? "true" : "false");
    append_points(level, rand);
    const char *first = strstr(level->str, "[[") + 1;
    g_autofree char *start = g_strndup(first, strcspn(first, "]") + 1);
    g_string_append(level, "}}, 'actors': [");
    for (const char **type = (const char *[]){"dot", "ball", "ball", "worm", "ship", NULL}; *type;
         type++)
        g_string_append_printf(level,
                               "{'type': '%s', 'at': %s, 'count': 2, 'formation': {'kind': "
                               "'scatter', 'size': [0, 0], 'spread': 180}},",
                               *type, start);
    return test_world(RUNNERS, g_string_append(level, "]")->str);
}

TEST(nothing_leaves_a_closed_track)
{
    for (guint32 seed = 0; seed < 40; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        double width = g_rand_int_range(rand, 10, 150);
        g_autoptr(World) world = random_track(rand, width);
        for (int i = 0; i < 12; i++) {
            test_run(world, 10, g_rand_int(rand) & 0xf);
            g_assert_cmpint(world->actors.count, ==, 10);
            EACH (const Actor, actor, world->actors) {
                Vec on_ground = vec_sub(actor->at, stage_ground(world->stage, world->state.tick));
                g_assert_cmpfloat(polyline_distance(&world->stage->paths.items[0].line, on_ground),
                                  <, width / 2);
            }
        }
    }
}

TEST(nothing_is_squeezed_through_a_needle_of_a_corner)
{
    g_autoptr(World) world = test_world(
        RUNNERS,
        "'walls': [{'points': [[20, 290], [780, 300], [20, 310]], 'closed': true}], 'actors': ["
        "{'type': 'dot', 'at': [40, 300], 'direction': 90, 'count': 50, 'formation': {'kind': "
        "'scatter', 'size': [0, 0], 'spread': 2}},"
        "{'type': 'ship', 'at': [40, 300]}]");
    test_run(world, 200, BUTTON_RIGHT);
    g_assert_cmpint(world->actors.count, ==, 51);
    EACH (const Actor, actor, world->actors)
        g_assert_true(actor->at.x > 20 && fabs(actor->at.y - 300) < (780 - actor->at.x) / 76);
}
