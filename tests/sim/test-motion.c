/* The motions that take a velocity. */
#include "support.h"

#include "trig.h"

/* One actor "a" at (400, 300), heading right, with any other actors. */
static World *mover_among(const char *role, const char *motion, const char *others)
{
    g_autofree char *types = g_strdup_printf(
        "'a': {'role': '%s', 'motion': {%s}}, 'ship': {'role': 'player'}, 'foe': {'role': 'enemy'},"
        "'fort': {'role': 'base'}",
        role, motion);
    g_autofree char *level =
        g_strdup_printf("'actors': [{'type': 'a', 'at': [400, 300], 'direction': 90}, %s]", others);
    return test_world(types, level);
}

static World *mover(const char *motion)
{
    return mover_among("decoration", motion, "");
}

static const Actor *after(World *world, int ticks, unsigned buttons)
{
    test_run(world, ticks, buttons);
    return test_actor(world, "a", 0);
}

TEST(straight_takes_its_speed_before_it_moves)
{
    g_autoptr(World) world = mover("'kind': 'straight', 'speed': 60, 'accel': 3600");
    assert_vec(after(world, 0, 0)->velocity, 60, 0);
    assert_vec(after(world, 3, 0)->at, 400 + 2 + 3 + 4, 300);
}

TEST(speed_ramps_between_its_limits)
{
    g_autoptr(World) up = mover("'kind': 'straight', 'accel': 3600, 'max_speed': 120");
    assert_vec(after(up, 4, 0)->at, 400 + 1 + 2 + 2 + 2, 300);
    g_autoptr(World) down =
        mover("'kind': 'straight', 'speed': 180, 'accel': -3600, 'min_speed': 60");
    assert_vec(after(down, 4, 0)->at, 400 + 2 + 1 + 1 + 1, 300);
}

TEST(a_turn_comes_full_circle)
{
    g_autoptr(World) world = mover("'kind': 'straight', 'speed': 60, 'turn': 90");
    assert_vec(after(world, 60, 0)->velocity, 0, 60);
    assert_vec(after(world, 180, 0)->at, 400, 300);
}

TEST(gravity_bends_a_flight)
{
    g_autoptr(World) world = mover("'kind': 'straight', 'speed': 60, 'gravity': [0, 60]");
    const Actor *actor = after(world, 60, 0);
    assert_vec(actor->at, 460, 300 + 61.0 / 2);
    assert_near(actor->direction, 135);
}

TEST(sine_follows_its_formula_and_keeps_its_direction)
{
    g_autoptr(World) world =
        mover("'kind': 'sine', 'vx': {'base': 5, 'amplitude': 100, 'period': 2, 'phase': 30},"
              "'vy': {'base': 60}");
    assert_vec(after(world, 0, 0)->velocity, 55, 60);
    assert_vec(after(world, 20, 0)->velocity, 105, 60);
    const Actor *actor = after(world, 100, 0);
    assert_vec(actor->at, 410, 420);
    assert_near(actor->direction, 90);
}

TEST(vary_gives_each_actor_a_speed_of_its_own)
{
    g_autoptr(World) world = test_world(
        "'a': {'role': 'enemy', 'motion': {'kind': 'straight', 'speed': 100, 'vary': 0.2}}",
        "'actors': [{'type': 'a', 'at': [400, 0], 'count': 500}]");
    Box speeds = box_empty();
    EACH (const Actor, actor, world->actors)
        speeds = box_join(speeds, (Box){actor->velocity, actor->velocity});
    g_assert_true(speeds.min.y >= 80 && speeds.min.y < 81);
    g_assert_true(speeds.max.y <= 120 && speeds.max.y > 119);
}

TEST(a_chaser_makes_for_the_player_before_a_nearer_base)
{
    g_autoptr(World) world =
        mover_among("enemy", "'kind': 'chase', 'speed': 50",
                    "{'type': 'fort', 'at': [400, 200]}, {'type': 'ship', 'at': [100, 700]}");
    assert_vec(after(world, 60, 0)->at, 370, 340);
    g_autoptr(World) shipless =
        mover_among("enemy", "'kind': 'chase', 'speed': 50", "{'type': 'fort', 'at': [400, 200]}");
    assert_vec(after(shipless, 60, 0)->at, 400, 250);
}

TEST(a_chaser_turns_no_faster_than_it_may_and_then_gives_up)
{
    g_autoptr(World) world = mover_among("shot", "'kind': 'chase', 'turn': 30, 'duration': 1.5",
                                         "{'type': 'ship', 'at': [400, 0]}");
    assert_near(after(world, 60, 0)->direction, 60);
    assert_near(after(world, 120, 0)->direction, 45);
}

TEST(a_wanderer_keeps_its_speed_and_turns_both_ways)
{
    g_autoptr(World) world = mover("'kind': 'wander', 'speed': 10, 'turn': 120, 'period': 0.5");
    Vec turns = {0, 0};
    for (int i = 0; i < 900; i++) {
        double before = after(world, 0, 0)->direction;
        const Actor *actor = after(world, 1, 0);
        double turn = angle_between(before, actor->direction);
        turns = vec(lesser(turns.x, turn), greater(turns.y, turn));
        assert_near(vec_length(actor->velocity), 10);
    }
    g_assert_true(turns.x >= -2 && turns.x < -1 && turns.y <= 2 && turns.y > 1);
}

TEST(an_orbit_circles_and_spirals)
{
    g_autoptr(World) world = mover("'kind': 'orbit', 'radius': 50, 'turn': 90, 'spiral': 10");
    assert_vec(after(world, 0, 0)->at, 450, 300);
    assert_vec(after(world, 60, 0)->at, 400, 360);
    assert_vec(after(world, 60, 0)->at, 330, 300);
}

TEST(sliding_is_no_faster_on_a_diagonal)
{
    g_autoptr(World) world = mover("'kind': 'slide', 'speed': 100");
    assert_vec(after(world, 60, BUTTON_RIGHT | BUTTON_UP)->at, 400 + 50 * G_SQRT2,
               300 - 50 * G_SQRT2);
    assert_vec(after(world, 1, BUTTON_LEFT | BUTTON_RIGHT)->velocity, 0, 0);
    world_step(world, &(Input){.move = {-30, 40}});
    assert_vec(after(world, 0, 0)->velocity, -30, 40);
    g_autoptr(World) upright = mover("'kind': 'slide', 'speed': 100, 'axes': 'y'");
    assert_vec(after(upright, 60, BUTTON_RIGHT | BUTTON_UP)->at, 400, 200);
}

TEST(drift_pushes_then_moves_then_drags)
{
    g_autoptr(World) world =
        mover("'kind': 'drift', 'accel': 3600, 'drag': 30, 'spin_accel': 7200, 'spin_drag': 30");
    const Actor *actor = after(world, 2, BUTTON_DOWN | BUTTON_SPIN_LEFT);
    assert_vec(actor->at, 400, 300 + 1 + 1.5);
    assert_vec(actor->velocity, 0, 45);
    assert_near(actor->direction, 90 - 2 - 3);
    g_assert_true(actor->flags & ACTOR_THRUSTING);
    g_assert_false(after(world, 1, 0)->flags & ACTOR_THRUSTING);
}

TEST(thrust_turns_and_pushes_along_its_direction)
{
    g_autoptr(World) world = mover("'kind': 'thrust', 'accel': 120, 'turn': 180, 'max_speed': 90");
    assert_near(after(world, 30, BUTTON_RIGHT)->direction, 180);
    assert_vec(after(world, 30, BUTTON_UP)->velocity, 0, 60);
    assert_vec(after(world, 30, BUTTON_UP)->velocity, 0, 90);
    assert_vec(after(world, 10, BUTTON_DOWN)->velocity, 0, 90);
}

TEST(a_twin_stick_ship_faces_the_stick_or_the_pointer)
{
    g_autoptr(World) world = mover("'kind': 'twin_stick', 'speed': 60, 'turn': 60");
    world_step(world, &(Input){.buttons = BUTTON_LEFT, .aim = {0, 80}});
    assert_vec(after(world, 0, 0)->at, 399, 300);
    assert_near(after(world, 0, 0)->direction, 180);
    world_step(world, &(Input){.has_pointer = true, .pointer = {299, 200}});
    assert_near(after(world, 5, 0)->direction, 315);
    assert_near(after(world, 5, BUTTON_SPIN_RIGHT)->direction, 320);
}

TEST(a_follower_stops_on_the_pointer)
{
    g_autoptr(World) world = mover("'kind': 'follow', 'speed': 300");
    assert_vec(after(world, 5, 0)->at, 400, 300);
    world_step(world, &(Input){.has_pointer = true, .pointer = {406, 308}});
    assert_vec(after(world, 0, 0)->at, 403, 304);
    assert_vec(after(world, 9, 0)->at, 406, 308);
}

#define MARCHERS(keys)                                                                             \
    "'a': {'role': 'enemy', 'size': [20, 20], 'motion': {'kind': 'march', 'speed': 60, " keys "}}"

TEST(marchers_drop_and_turn_as_one)
{
    g_autoptr(World) world =
        test_world(MARCHERS("'drop': 8"),
                   "'actors': [{'type': 'a', 'at': [100, 50]}, {'type': 'a', 'at': [780, 90]}]");
    assert_vec(after(world, 9, 0)->at, 109, 50);
    assert_vec(after(world, 1, 0)->at, 110, 58);
    assert_vec(after(world, 100, 0)->at, 10, 66);
}

TEST(marchers_hop)
{
    g_autoptr(World) world =
        test_world(MARCHERS("'hop': 10"), "'actors': [{'type': 'a', 'at': [100, 50]}]");
    assert_vec(after(world, 9, 0)->at, 100, 50);
    assert_vec(after(world, 1, 0)->at, 110, 50);
    assert_vec(after(world, 19, 0)->at, 120, 50);
}

TEST(marchers_hurry_as_they_fall)
{
    g_autoptr(World) world = test_world(
        MARCHERS("'max_speed': 200") ", 'b': {'role': 'enemy', 'lifetime': 1, 'motion': {'kind': "
                                     "'march'}},"
                                     "'c': {'role': 'enemy', 'lifetime': 2, 'motion': {'kind': "
                                     "'march'}}",
        "'actors': [{'type': 'a', 'at': [100, 50]}, {'type': 'b', 'at': [100, 50], 'count': 2},"
        "{'type': 'c', 'at': [100, 50]}]");
    assert_near(after(world, 60, 0)->velocity.x, 60);
    assert_near(after(world, 60, 0)->velocity.x, 120);
    assert_near(after(world, 1, 0)->velocity.x, 200);
}

TEST(parts_move_turn_and_die_with_their_parent)
{
    g_autoptr(World) world = test_world(
        "'a': {'role': 'enemy', 'lifetime': 2, 'motion': {'kind': 'straight', 'turn': 90},"
        " 'parts': [{'type': 'fixed', 'at': [30, 0]}, {'type': 'nose', 'at': [0, -20], 'rotate': "
        "true},"
        "  {'type': 'moon', 'at': [0, 40]}]},"
        "'fixed': {'role': 'enemy', 'parts': [{'type': 'tip', 'at': [5, 5]}]}, 'tip': {'role': "
        "'enemy'},"
        "'nose': {'role': 'enemy'}, 'moon': {'role': 'enemy', 'motion': {'kind': 'orbit', 'turn': "
        "180}}",
        "'actors': [{'type': 'a', 'at': [400, 300], 'direction': 90}]");
    assert_vec(test_actor(world, "nose", 0)->at, 420, 300);
    test_run(world, 60, 0);
    assert_vec(test_actor(world, "tip", 0)->at, 435, 305);
    assert_vec(test_actor(world, "nose", 0)->at, 400, 320);
    assert_vec(test_actor(world, "moon", 0)->at, 400, 260);
    test_run(world, 60, 0);
    g_assert_cmpint(world->actors.count, ==, 0);
}

TEST(a_part_wraps_with_its_parent_and_sweeps_nothing_on_the_way)
{
    g_autoptr(World) world = test_world(
        "'a': {'role': 'enemy', 'on_edge': 'wrap', 'motion': {'kind': 'straight', 'speed': 600},"
        " 'parts': [{'type': 'wing', 'at': [0, 50]}]}, 'wing': {'role': 'enemy'}, 'ship': {'role': "
        "'player'}",
        "'actors': [{'type': 'a', 'at': [795, 300], 'direction': 90}, {'type': 'ship', 'at': [400, "
        "350]}]");
    assert_vec(after(world, 1, 0)->at, 5, 300);
    assert_vec(test_actor(world, "wing", 0)->at, 5, 350);
    test_run(world, 1, 0);
    g_assert_cmpint(world->state.lives, ==, 3);
}

TEST(a_type_that_is_its_own_part_stays_bounded)
{
    g_autoptr(World) world =
        test_world("'a': {'role': 'enemy', 'parts': [{'type': 'a', 'at': [9, 0]}]}",
                   "'actors': [{'type': 'a', 'at': [0, 0]}]");
    g_assert_cmpint(world->actors.count, ==, 5);
}
