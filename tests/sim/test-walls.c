/* Walls, edges and the scrolling ground. */
#include "support.h"

#include "step.h"

#define BALL(keys)                                                                                 \
    "'a': {'role': 'decoration', 'radius': 10, 'motion': {'kind': 'straight', 'speed': "           \
    "600}, " keys "}"
#define RIGHTWARDS "'actors': [{'type': 'a', 'at': [400, 300], 'direction': 90}]"
#define WALL_AT_500(keys) "'walls': [{'points': [[500, 0], [500, 600]], " keys "}],"

static const Actor *after(World *world, int ticks, unsigned buttons)
{
    test_run(world, ticks, buttons);
    return test_actor(world, "a", 0);
}

TEST(a_bounce_keeps_its_share_and_uses_the_rest_of_the_tick)
{
    g_autoptr(World) world = test_world(
        BALL(""), "'walls': [{'points': [[505, 0], [505, 600]], 'bounce': 0.5}]," RIGHTWARDS);
    const Actor *ball = after(world, 10, 0);
    assert_vec(ball->at, 492.5, 300);
    assert_vec(ball->velocity, -300, 0);
    assert_near(ball->direction, 270);
    g_assert_cmpint(world->events.items[0].kind, ==, EVENT_BOUNCE);
    assert_vec(world->events.items[0].at, 495, 300);
}

TEST(the_end_of_a_wall_is_a_point)
{
    /* Passing 6 below the end with a radius of 10, it touches where the normal is (-0.8, 0.6). */
    g_autoptr(World) world =
        test_world(BALL(""), "'walls': [{'points': [[500, 0], [500, 294]]}]," RIGHTWARDS);
    assert_vec(after(world, 10, 0)->velocity, -168, 576);
}

TEST(a_box_meets_walls_by_its_shorter_side)
{
    g_autoptr(World) world = test_world(
        "'a': {'role': 'enemy', 'size': [80, 12], 'motion': {'kind': 'straight', 'speed': 600}}",
        WALL_AT_500("'bounce': 0") RIGHTWARDS);
    assert_vec(after(world, 20, 0)->at, 494, 300);
}

TEST(some_die_on_a_wall_and_some_pass)
{
    g_autoptr(World) dies =
        test_world(BALL("'on_wall': 'die', 'weapons': [{'fires': 'ash', 'trigger': "
                        "'death'}]") ", 'ash': {'role': 'decoration'}",
                   "'walls': [{'points': [[503, 0], [503, 600]]}]," RIGHTWARDS);
    test_run(dies, 10, 0);
    assert_vec(test_actor(dies, "ash", 0)->at, 493, 300);
    g_autoptr(World) passes = test_world(BALL("'on_wall': 'pass'"), WALL_AT_500("") RIGHTWARDS);
    assert_vec(after(passes, 20, 0)->at, 600, 300);
}

TEST(a_sliding_ship_glides_along_a_wall_without_shaking)
{
    g_autoptr(World) world = test_world(
        "'a': {'role': 'player', 'radius': 10, 'motion': {'kind': 'slide', 'speed': 120}}",
        "'walls': [{'points': [[410, 0], [410, 250], [410, 280], [410, 600]]}]," RIGHTWARDS);
    for (int tick = 1; tick <= 60; tick++)
        assert_vec(after(world, 1, BUTTON_RIGHT | BUTTON_UP)->at, 400, 300 - tick * G_SQRT2);
}

TEST(a_wedged_actor_soon_gives_up_its_move)
{
    g_autoptr(World) world =
        test_world(BALL(""), "'walls': [{'points': [[395, 0], [395, 600]]}, "
                             "{'points': [[405, 0], [405, 600]]}]," RIGHTWARDS);
    assert_vec(after(world, 3, 0)->at, 400, 300);
    g_assert_cmpint(world->step->bends.count, >, 0);
    g_assert_cmpint(world->step->bends.count, <, 8);
}

TEST(a_ball_that_flies_straight_into_a_corner_comes_out_in_the_same_tick)
{
    g_autoptr(World) world = test_world(
        BALL(""), "'walls': [{'points': [[400, 200], [500, 300], [400, 400]]}]," RIGHTWARDS);
    assert_vec(after(world, 9, 0)->at, 2 * (500 - 10 * G_SQRT2) - 490, 300);
}

TEST(a_sine_flight_is_mirrored_by_a_bounce)
{
    g_autoptr(World) world = test_world("'a': {'role': 'enemy', 'radius': 10, 'motion': {'kind': "
                                        "'sine', 'vx': {'base': 120}, 'vy': {'base': 60}}}",
                                        WALL_AT_500("") RIGHTWARDS);
    assert_vec(after(world, 60, 0)->at, 460, 360);
}

TEST(a_deadly_wall_hurts)
{
    g_autoptr(World) world = test_world(
        "'a': {'role': 'player', 'health': 3, 'motion': {'kind': 'slide', 'speed': 600}}",
        WALL_AT_500("'damage': 2") RIGHTWARDS);
    assert_near(after(world, 39, BUTTON_RIGHT)->health, 1);
    test_run(world, 1, BUTTON_RIGHT);
    g_assert_cmpint(world->state.lives, ==, 2);
}

TEST(a_muzzle_does_not_reach_through_a_wall)
{
    g_autoptr(World) world = test_world(
        "'a': {'role': 'enemy', 'weapons': [{'fires': 'b', 'delay': 0, 'muzzles': [[0, -200]]}]},"
        "'b': {'role': 'shot', 'radius': 2}",
        WALL_AT_500("") RIGHTWARDS);
    test_run(world, 1, 0);
    assert_vec(test_actor(world, "b", 0)->at, 498, 300);
}

TEST(edges_stop_bounce_and_wrap)
{
    g_autoptr(World) stop = test_world(BALL("'on_edge': 'stop'"), RIGHTWARDS);
    assert_vec(after(stop, 50, 0)->at, 790, 300);
    g_autoptr(World) bounce = test_world(BALL("'on_edge': 'bounce'"), RIGHTWARDS);
    assert_vec(after(bounce, 50, 0)->at, 680, 300);
    g_autoptr(World) wrap = test_world(BALL("'on_edge': 'wrap'"), RIGHTWARDS);
    assert_vec(after(wrap, 50, 0)->at, 100, 300);
}

TEST(an_edge_holds_only_what_has_entered)
{
    g_autoptr(World) world =
        test_world(BALL("'on_edge': 'bounce'"),
                   "'actors': [{'type': 'a', 'at': [-500, 300], 'direction': 90}]");
    assert_vec(after(world, 51, 0)->at, 10, 300);
    assert_vec(after(world, 80, 0)->at, 770, 300);
}

TEST(it_leaves_once_wholly_beyond_a_margin_that_it_has_been_within)
{
    g_autoptr(World) world =
        test_world(BALL(""), "'actors': [{'type': 'a', 'at': [-500, 300], 'direction': 90}]");
    assert_vec(after(world, 141, 0)->at, 910, 300);
    test_run(world, 1, 0);
    g_assert_cmpint(world->actors.count, ==, 0);
    g_assert_cmpint(world->events.count, ==, 0);
}

TEST(a_grounded_spawn_is_placed_as_at_time_0)
{
    g_autoptr(World) world = test_world(
        "'a': {'role': 'enemy', 'grounded': true}",
        "'scroll': [-60, 0], 'waves': [{'start': 2, 'spawns': [{'type': 'a', 'at': [900, 50]}]}]");
    assert_vec(after(world, 120, 0)->at, 780, 50);
    assert_vec(after(world, 60, 0)->at, 720, 50);
}

TEST(a_bounce_is_worked_out_in_the_frame_of_the_ground)
{
    g_autoptr(World) world =
        test_world(BALL(""), "'scroll': [-300, 0]," WALL_AT_500("") RIGHTWARDS);
    assert_vec(after(world, 7, 0)->velocity, -1200, 0);
    assert_vec(after(world, 0, 0)->at, 440, 300);
}

TEST(a_scrolling_wall_pushes_a_ship_and_crushes_it_at_the_edge)
{
    g_autoptr(World) world = test_world("'a': {'role': 'player', 'radius': 10}",
                                        "'scroll': [-60, 0]," WALL_AT_500("") RIGHTWARDS);
    assert_vec(after(world, 190, 0)->at, 300, 300);
    test_run(world, 302, 0);
    g_assert_cmpint(world->state.lives, ==, 2);
}

TEST(a_crowd_that_rattles_between_the_edges_runs_out_of_impacts)
{
    g_autoptr(World) world = test_world(
        "'e': {'role': 'decoration', 'radius': 0, 'on_edge': 'bounce', 'motion': {'kind': "
        "'straight', 'speed': 600000}}",
        "'field': {'width': 200, 'height': 200}, "
        "'actors': [{'type': 'e', 'at': [30, 30], 'direction': 90, 'count': 50000}]");
    test_run(world, 1, 0);
    assert_vec(test_actor(world, "e", 0)->at, 30, 30);
    assert_vec(test_actor(world, "e", 49999)->at, 200, 30);
}
