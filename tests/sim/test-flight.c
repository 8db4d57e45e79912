/* Paths and swarms. */
#include "support.h"

#define PATHS                                                                                      \
    "'paths': {'ell': {'points': [[100, 100], [160, 100], [160, 220]]},"                           \
    "'ring': {'points': [[100, 100], [160, 100], [160, 160], [100, 160]], 'closed': true},"        \
    "'plunge': {'points': [[0, 0], [0, 540], [60, 540]]}},"

/* An actor "a" that flies a pixel a tick. */
static World *flier(const char *motion, const char *spawn)
{
    g_autofree char *types = g_strdup_printf(
        "'a': {'role': 'decoration', 'motion': {'kind': 'path', 'speed': 60, %s},"
        " 'weapons': [{'fires': 'ash', 'trigger': 'death'}]}, 'ash': {'role': 'decoration'}",
        motion);
    g_autofree char *level = g_strdup_printf(
        PATHS "'walls': [{'points': [[130, 0], [130, 200]]}], 'actors': [{'type': 'a', %s}]",
        spawn);
    return test_world(types, level);
}

static const Actor *after(World *world, int ticks)
{
    test_run(world, ticks, 0);
    return test_actor(world, "a", 0);
}

TEST(a_path_is_flown_through_walls_and_on_past_its_end)
{
    g_autoptr(World) world = flier("'path': 'ell'", "");
    assert_vec(after(world, 0)->velocity, 60, 0);
    assert_vec(after(world, 90)->at, 160, 130);
    assert_near(after(world, 0)->direction, 180);
    assert_vec(after(world, 110)->at, 160, 240);
}

TEST(at_shifts_an_open_path_and_joins_a_closed_one)
{
    g_autoptr(World) open = flier("'path': 'ell'", "'at': [300, 50]");
    assert_vec(after(open, 70)->at, 360, 60);
    g_autoptr(World) closed = flier("'path': 'ring'", "'at': [200, 130]");
    assert_vec(after(closed, 0)->at, 160, 130);
    assert_vec(after(closed, 240 * 3 + 40)->at, 150, 160);
}

TEST(a_path_can_be_flown_backwards)
{
    g_autoptr(World) open = flier("'path': 'ell', 'backwards': true", "");
    assert_vec(after(open, 130)->at, 150, 100);
    g_autoptr(World) closed = flier("'path': 'ring', 'backwards': true", "");
    assert_vec(after(closed, 240 + 70)->at, 110, 160);
}

TEST(a_relative_path_turns_with_the_actor)
{
    g_autoptr(World) world =
        flier("'path': 'ell', 'relative': true", "'at': [400, 300], 'direction': 90");
    assert_vec(after(world, 70)->at, 390, 360);
}

TEST(each_ending_does_as_it_says)
{
    g_autoptr(World) stop = flier("'path': 'ell', 'end': 'stop'", "");
    assert_vec(after(stop, 300)->at, 160, 220);
    g_autoptr(World) repeat = flier("'path': 'ell', 'end': 'repeat'", "");
    assert_vec(after(repeat, 250)->at, 220, 230);
    g_autoptr(World) reverse = flier("'path': 'ell', 'end': 'reverse'", "");
    assert_vec(after(reverse, 200)->at, 160, 200);
    assert_vec(after(reverse, 170)->at, 110, 100);
    g_autoptr(World) leave = flier("'path': 'ell', 'end': 'leave'", "");
    test_run(leave, 180, 0);
    g_assert_cmpint(leave->actors.count, ==, 0);
    g_autoptr(World) die = flier("'path': 'ell', 'end': 'die'", "");
    test_run(die, 180, 0);
    assert_vec(test_actor(die, "ash", 0)->at, 160, 220);
}

TEST(it_waits_at_its_pauses)
{
    g_autoptr(World) world =
        flier("'path': 'ell', 'pauses': [{'point': 2}, {'point': 1, 'seconds': 0.5}]", "");
    assert_vec(after(world, 30)->at, 100, 100);
    assert_vec(after(world, 120)->at, 160, 100);
    assert_vec(after(world, 10)->at, 160, 110);
    g_autoptr(World) laps = flier("'path': 'ring', 'pauses': [{'point': 1}]", "");
    assert_vec(after(laps, 60 + 240 + 60 + 10)->at, 110, 100);
}

TEST(easing_speeds_up_and_brakes_evenly)
{
    g_autoptr(World) world = flier("'path': 'ell', 'ease': 1, 'end': 'stop'", "");
    assert_vec(after(world, 30)->velocity, 30, 0);
    assert_vec(after(world, 30)->at, 100 + 61.0 / 2, 100);
    /* It brakes over the last 30 pixels, so it is half as fast with a quarter of them left. */
    while (after(world, 1)->at.y < 212.5) {
    }
    g_assert_cmpfloat_with_epsilon(after(world, 1)->velocity.y, 30, 1);
    assert_vec(after(world, 60)->at, 160, 220);
}

TEST(one_on_a_path_stays_beyond_the_margin_until_it_ends)
{
    g_autoptr(World) world = flier("'path': 'plunge'", "'at': [400, 300]");
    assert_vec(after(world, 599)->at, 459, 840);
    test_run(world, 1, 0);
    g_assert_cmpint(world->actors.count, ==, 0);
}

TEST(a_twin_flies_the_mirror_image)
{
    g_autoptr(World) world = flier("'path': 'ell'", "'mirror': 'x'");
    test_run(world, 70, 0);
    assert_vec(test_actor(world, "a", 1)->at, 640, 110);
    g_autoptr(World) laps = flier("'path': 'ring'", "'mirror': 'y'");
    test_run(laps, 70, 0);
    assert_vec(test_actor(laps, "a", 1)->at, 160, 490);
}

TEST(what_becomes_a_lapper_flies_to_the_line_without_a_jump)
{
    g_autoptr(World) world = test_world(
        "'egg': {'role': 'enemy', 'become': {'type': 'a', 'age': 0}},"
        "'a': {'role': 'enemy', 'motion': {'kind': 'path', 'path': 'ring', 'speed': 60}}",
        PATHS "'actors': [{'type': 'egg', 'at': [180, 130]}]");
    assert_vec(after(world, 11)->at, 170, 130);
    assert_vec(after(world, 20)->at, 160, 140);
}

TEST(weaving_keeps_within_the_track)
{
    g_autoptr(World) world = test_world(
        "'a': {'role': 'enemy', 'motion': {'kind': 'path', 'path': 't', 'speed': 6, 'weave': 500}}",
        "'tracks': {'t': {'points': [[100, 300], [700, 300]], 'width': 56}}, 'actors': [{'type': "
        "'a'}]");
    double furthest = 0;
    for (int i = 0; i < 3600; i++)
        furthest = greater(furthest, fabs(after(world, 1)->at.y - 300));
    g_assert_true(furthest > 15 && furthest <= 20);
}

#define SWARMER(keys)                                                                              \
    "'ship': {'role': 'player', 'health': 1000, 'damage': 0}, 'spark': {'role': 'decoration'},"    \
    "'a': {'role': 'enemy', 'weapons': [{'fires': 'spark', 'every': 100, 'delay': 0}],"            \
    " 'motion': {'kind': 'swarm', 'speed': 60, 'hold_fire': true, " keys "}}"

TEST(a_swarm_enters_settles_and_sways)
{
    g_autoptr(World) world =
        test_world(SWARMER("'path': 'ell'"), PATHS "'actors': [{'type': 'a', 'at': [190, 180]}]");
    assert_vec(after(world, 60)->at, 160, 100);
    assert_vec(after(world, 120 + 25)->at, 175, 200);
    assert_vec(after(world, 60)->at, 190, 180);
    assert_near(after(world, 0)->direction, 180);
    g_autoptr(World) swaying = test_world(SWARMER("'sway': 30, 'period': 4"),
                                          "'actors': [{'type': 'a', 'at': [190, 180]}]");
    assert_vec(after(swaying, 60)->at, 220, 180);
    assert_vec(after(swaying, 120)->at, 160, 180);
}

TEST(a_diver_bends_towards_the_player_fires_and_comes_back_from_the_top)
{
    g_autoptr(World) world = test_world(
        SWARMER("'dive': 'plunge', 'dive_every': 1"),
        PATHS "'actors': [{'type': 'a', 'at': [400, 100]}, {'type': 'ship', 'at': [50, 500]}]");
    assert_vec(after(world, 60)->at, 400, 100);
    g_assert_cmpint(test_count(world, "spark"), ==, 0);
    assert_vec(after(world, 600)->at, 340, 640);
    g_assert_cmpint(test_count(world, "spark"), ==, 1);
    assert_vec(after(world, 9)->at, 400, 0);
    assert_vec(after(world, 100)->at, 400, 100);
}

TEST(only_a_few_dive_at_a_time)
{
    g_autoptr(World) world =
        test_world(SWARMER("'dive': 'plunge', 'dive_every': 0.1, 'divers': 3"),
                   PATHS "'actors': [{'type': 'a', 'at': [400, 100], 'count': 9}]");
    test_run(world, 300, 0);
    int away = 0;
    for (int i = 0; i < 9; i++)
        away += test_actor(world, "a", i)->at.y > 100;
    g_assert_cmpint(away, ==, 3);
}
