/* Waves, spawns and formations. */
#include "support.h"

#define TYPES                                                                                      \
    "'a': {'role': 'enemy'}, 'brief': {'role': 'enemy', 'lifetime': 1}, 'gift': {'role': "         \
    "'pickup'},"                                                                                   \
    "'saucer': {'role': 'enemy', 'vital': false}, 'fort': {'role': 'base', 'health': 99},"

static World *formed(const char *keys)
{
    g_autofree char *level =
        g_strdup_printf("'actors': [{'type': 'a', 'at': [300, 200], %s}]", keys);
    return test_world(TYPES, level);
}

static const Actor *member(const World *world, int nth)
{
    return test_actor(world, "a", nth);
}

/* The tick in which that many of the type are first alive. */
static int arrival_of(World *world, const char *type, int count)
{
    while (test_count(world, type) < count && world->state.tick < 1000 &&
           world->state.status == STATUS_PLAYING)
        test_run(world, 1, 0);
    return world->state.tick;
}

TEST(members_arrive_on_the_nearest_tick_aged_0)
{
    g_autoptr(World) world =
        test_world(TYPES, "'waves': [{'start': 1, 'spawns': [{'type': 'a', 'at': [1, 2], 'count': "
                          "4, 'delay': 0.1, 'gap': 0.025}]}]");
    const int expected[] = {66, 68, 69, 71};
    for (int i = 0; i < 4; i++) {
        g_assert_cmpint(arrival_of(world, "a", i + 1), ==, expected[i]);
        g_assert_cmpint(member(world, i)->age, ==, 0);
    }
}

TEST(the_default_direction_follows_forward)
{
    g_autoptr(World) world = test_world(
        TYPES,
        "'forward': 90, 'actors': [{'type': 'a', 'at': [0, 0]}, {'type': 'fort', 'at': [99, 0]}]");
    assert_near(member(world, 0)->direction, 270);
    assert_near(test_actor(world, "fort", 0)->direction, 90);
}

TEST(each_formation_has_its_places)
{
    g_autoptr(World) grid =
        formed("'count': 5, 'formation': {'kind': 'grid', 'columns': 3, 'spacing': [10, 20]}");
    assert_vec(member(grid, 2)->at, 310, 190);
    assert_vec(member(grid, 3)->at, 290, 210);
    g_autoptr(World) line =
        formed("'count': 4, 'formation': {'kind': 'line', 'spacing': [10, 20]}");
    assert_vec(member(line, 0)->at, 285, 170);
    g_autoptr(World) v = formed("'count': 5, 'formation': {'kind': 'v', 'spacing': [10, 20]}");
    assert_vec(member(v, 0)->at, 300, 200);
    assert_vec(member(v, 1)->at, 310, 180);
    assert_vec(member(v, 4)->at, 280, 160);
    g_autoptr(World) ring =
        formed("'count': 4, 'formation': {'kind': 'ring', 'radius': 50, 'outward': true}");
    assert_vec(member(ring, 1)->at, 250, 200);
    assert_near(member(ring, 1)->direction, 270);
}

TEST(a_scatter_fills_its_box_and_twins_mirror_it)
{
    g_autoptr(World) world = formed("'count': 400, 'mirror': 'x', 'formation': {'kind': 'scatter', "
                                    "'size': [100, 40], 'spread': 15}");
    Box bounds = box_empty();
    for (int i = 0; i < 800; i += 2) {
        const Actor *actor = &world->actors.items[i];
        bounds = box_join(bounds, (Box){actor->at, actor->at});
        g_assert_cmpfloat_with_epsilon(actor->direction, 180, 15);
        assert_vec(actor[1].at, 800 - actor->at.x, actor->at.y);
        assert_near(actor[1].direction, 360 - actor->direction);
    }
    g_assert_true(box_contains((Box){{250, 180}, {252, 181}}, bounds.min));
    g_assert_true(box_contains((Box){{348, 219}, {350, 220}}, bounds.max));
}

TEST(a_twin_swings_and_turns_the_other_way)
{
    const char *motions[] = {
        ("'mirror': 'x', 'motion': {'kind': 'sine', 'vx': {'amplitude': 90, 'period': 3}, 'vy': "
         "{'base': 9}}"),
        "'mirror': 'x', 'motion': {'kind': 'straight', 'speed': 50, 'turn': 40}",
        "'mirror': 'x', 'motion': {'kind': 'orbit', 'radius': 50, 'turn': 40}"};
    for (size_t i = 0; i < G_N_ELEMENTS(motions); i++) {
        g_autoptr(World) world = formed(motions[i]);
        test_run(world, 70, 0);
        g_assert_cmpfloat(fabs(member(world, 0)->at.x - 300), >, 10);
        assert_vec(member(world, 1)->at, 800 - member(world, 0)->at.x, member(world, 0)->at.y);
    }
}

TEST(a_ring_orbits_the_place_of_its_spawn)
{
    g_autoptr(World) world = formed("'count': 4, 'formation': {'kind': 'ring', 'radius': 50}, "
                                    "'motion': {'kind': 'orbit', 'turn': 90}");
    test_run(world, 60, 0);
    assert_vec(member(world, 0)->at, 250, 200);
}

TEST(a_repeat_waits_for_the_last_pass)
{
    g_autoptr(World) world = formed("'every': 2, 'times': 3, 'delay': 0.5");
    g_assert_cmpint(arrival_of(world, "a", 3), ==, 270);
    g_assert_cmpint(arrival_of(world, "a", 4), ==, 1000);
    g_autoptr(World) slow = formed("'every': 1, 'count': 2, 'gap': 3");
    g_assert_cmpint(arrival_of(slow, "a", 3), ==, 181);
}

TEST(an_unending_repeat_does_not_hold_up_the_level)
{
    g_autoptr(World) world = test_world(TYPES, "'actors': [{'type': 'brief', 'at': [0, 0]}, "
                                               "{'type': 'saucer', 'at': [0, 0], 'every': 0.25}]");
    test_run(world, 100, 0);
    g_assert_cmpint(world->state.status, ==, STATUS_WON);
    g_assert_cmpint(world->state.tick, ==, 60);
    g_assert_cmpint(test_count(world, "saucer"), ==, 5);
}

TEST(after_counts_from_when_few_enough_remain)
{
    g_autoptr(World) world = test_world(
        TYPES,
        "'waves': [{'after': 'first', 'remaining': 1, 'start': 0.5, 'spawns': [{'type': 'a', 'at': "
        "[0, 0]}]},"
        "{'name': 'first', 'spawns': [{'type': 'brief', 'at': [0, 0], 'count': 3, 'gap': 0.25}]},"
        "{'after': 'last', 'spawns': [{'type': 'gift', 'at': [0, 0]}]}, {'name': 'last', 'start': "
        "3}]");
    g_assert_cmpint(arrival_of(world, "a", 1), ==, 75 + 30);
    g_assert_cmpint(arrival_of(world, "gift", 1), ==, 180);
}

TEST(what_an_enemy_fires_belongs_to_its_wave)
{
    g_autoptr(World) world =
        test_world(TYPES "'rock': {'role': 'enemy', 'lifetime': 1, 'weapons': [{'fires': 'brief', "
                         "'trigger': 'death'}]}",
                   "'waves': [{'name': 'w', 'spawns': [{'type': 'rock', 'at': [9, 9]}]}, {'after': "
                   "'w', 'spawns': [{'type': 'a', 'at': [0, 0]}]}]");
    g_assert_cmpint(arrival_of(world, "a", 1), ==, 120);
}

TEST(only_a_squadron_destroyed_whole_drops)
{
    /* Members on the fort are destroyed at once; the one beside it runs out of lifetime. */
    g_autoptr(World) world = test_world(
        TYPES, "'actors': [{'type': 'fort', 'at': [99, 99]}, {'type': 'a', 'at': [0, 0]},"
               "{'type': 'brief', 'at': [99, 99], 'count': 3, 'gap': 0.1, 'drop': 'gift', 'every': "
               "1, 'times': 2},"
               "{'type': 'brief', 'at': [119, 99], 'count': 2, 'formation': {}, 'drop': 'gift'}]");
    g_assert_cmpint(arrival_of(world, "gift", 1), ==, 13);
    g_assert_cmpint(arrival_of(world, "gift", 2), ==, 73);
    g_assert_cmpint(arrival_of(world, "gift", 3), ==, 1000);
    g_assert_cmpint(world->squads.count, ==, 0);
}

TEST(editing_one_wave_reshuffles_no_other)
{
#define SCATTERED                                                                                  \
    "{'name': 'kept', 'spawns': [{'type': 'a', 'at': [99, 99], 'formation': {'kind': "             \
    "'scatter'}}]}]"
    g_autoptr(World) before = test_world(TYPES, "'waves': [" SCATTERED);
    g_autoptr(World) after =
        test_world(TYPES, "'waves': [{'spawns': [{'type': 'gift', 'at': [9, 9], 'formation': "
                          "{'kind': 'scatter'}}]}," SCATTERED);
    g_assert_true(vec_equal(member(before, 0)->at, member(after, 0)->at));
    g_autoptr(World) reseeded = world_new(before->stage, &(WorldOptions){.seed = 1});
    g_assert_false(vec_equal(member(before, 0)->at, member(reseeded, 0)->at));
}

TEST(a_full_world_skips_spawns_and_plays_on)
{
    g_autoptr(World) world =
        test_world(TYPES, "'actors': [{'type': 'brief', 'at': [9, 9], 'count': 200000}, {'type': "
                          "'gift', 'at': [9, 9], 'count': 200000}]");
    g_assert_cmpint(world->actors.count, ==, MOST_ACTORS);
    g_assert_cmpint(world->state.skipped, ==, 150000);
    test_run(world, 1, 0);
    g_assert_cmpint(world->state.status, ==, STATUS_PLAYING);
}

TEST(a_line_with_no_spacing_flies_abreast)
{
    g_autoptr(World) world = test_world(
        "'e': {'role': 'enemy'}",
        "'actors': [{'type': 'e', 'at': [100, 100], 'count': 2, 'formation': {'kind': 'line'}},"
        "{'type': 'e', 'at': [300, 100], 'count': 2, 'direction': 90, 'formation': {'kind': "
        "'line'}}]");
    assert_vec(test_actor(world, "e", 0)->at, 80, 100);
    assert_vec(test_actor(world, "e", 1)->at, 120, 100);
    assert_vec(test_actor(world, "e", 2)->at, 300, 120);
}
