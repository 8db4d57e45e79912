#include "support.h"

/* An actor "a" at (400, 300), facing up, whose weapon fires "b". */
static World *armed_among(const char *role, const char *weapon, const char *others)
{
    g_autofree char *types = g_strdup_printf(
        "'a': {'role': '%s', 'weapons': [{'fires': 'b', %s}]}, 'ship': {'role': 'player'},"
        "'b': {'role': 'decoration', 'motion': {'kind': 'straight', 'speed': 60}},"
        "'fort': {'role': 'base'}, 'foe': {'role': 'enemy'},"
        "'gift': {'role': 'pickup', 'gives': {'power': 1, 'ammo': true}}",
        role, weapon);
    g_autofree char *level =
        g_strdup_printf("'actors': [{'type': 'a', 'at': [400, 300], 'direction': 0}, %s]", others);
    return test_world(types, level);
}

static World *armed(const char *role, const char *weapon)
{
    return armed_among(role, weapon, "");
}

static int fired_after(World *world, int ticks, unsigned buttons)
{
    test_run(world, ticks, buttons);
    return test_count(world, "b");
}

static const Actor *shot(const World *world, int nth)
{
    return test_actor(world, "b", nth);
}

static void click(World *world, double x, double y)
{
    world_step(world, &(Input){.buttons = BUTTON_FIRE, .has_pointer = true, .pointer = {x, y}});
}

TEST(auto_first_fires_after_a_reload_or_its_delay)
{
    g_autoptr(World) world = armed("enemy", "'every': 0.5");
    g_assert_cmpint(fired_after(world, 29, BUTTON_FIRE), ==, 0);
    g_assert_cmpint(fired_after(world, 1, 0), ==, 1);
    assert_vec(shot(world, 0)->at, 400, 300);
    g_autoptr(World) late = armed("enemy", "'every': 0.1, 'delay': 1");
    g_assert_cmpint(fired_after(late, 59, 0), ==, 0);
    g_assert_cmpint(fired_after(late, 7, 0), ==, 2);
}

TEST(each_button_has_its_weapons)
{
    g_autoptr(World) world = armed("player", "'trigger': 'fire2', 'every': 0.25");
    g_assert_cmpint(fired_after(world, 30, BUTTON_FIRE), ==, 0);
    g_assert_cmpint(fired_after(world, 15, BUTTON_FIRE2), ==, 1);
    g_assert_cmpint(fired_after(world, 1, BUTTON_FIRE2), ==, 2);
}

TEST(once_needs_a_new_press)
{
    g_autoptr(World) world = armed("player", "'once': true, 'every': 0");
    g_assert_cmpint(fired_after(world, 30, BUTTON_FIRE), ==, 1);
    test_run(world, 1, 0);
    g_assert_cmpint(fired_after(world, 30, BUTTON_FIRE), ==, 2);
}

TEST(a_volley_is_centred_on_its_aim_and_spins)
{
    g_autoptr(World) world = armed("enemy", "'count': 2, 'spread': 20, 'angle': 90, 'spin': 5");
    test_run(world, 120, 0);
    const double expected[] = {80, 100, 85, 105};
    for (int i = 0; i < 4; i++)
        assert_near(shot(world, i)->direction, expected[i]);
}

TEST(muzzles_turn_with_the_firer)
{
    g_autoptr(World) world = test_world("'a': {'role': 'player', 'facing': 90, 'weapons': "
                                        "[{'fires': 'b', 'muzzles': [[-5, -20], [5, -20]]}]},"
                                        "'b': {'role': 'shot'}",
                                        "'actors': [{'type': 'a', 'at': [400, 300]}]");
    test_run(world, 1, BUTTON_FIRE);
    assert_vec(shot(world, 0)->at, 420, 295);
    assert_vec(shot(world, 1)->at, 420, 305);
    g_assert_true(shot(world, 0)->flags & ACTOR_FRIENDLY);
}

TEST(a_burst_ramps_its_speed)
{
    g_autoptr(World) world = armed("player", "'burst': 3, 'speed': 100, 'ramp': 25");
    test_run(world, 1, BUTTON_FIRE);
    g_assert_cmpint(fired_after(world, 11, 0), ==, 2);
    g_assert_cmpint(fired_after(world, 48, BUTTON_FIRE), ==, 3);
    for (int i = 0; i < 3; i++)
        assert_vec(shot(world, i)->velocity, 0, -100 - 25 * i);
    g_assert_cmpint(fired_after(world, 1, BUTTON_FIRE), ==, 4);
}

TEST(chance_and_jitter_have_their_odds)
{
    g_autoptr(World) world =
        armed("enemy", "'every': 0, 'chance': 0.25, 'jitter': 10, 'angle': 90, 'speed': 0");
    g_assert_cmpfloat_with_epsilon(fired_after(world, 2000, 0), 500, 60);
    Vec span = {90, 90};
    for (int i = 1; i < world->actors.count; i++)
        span = vec(lesser(span.x, world->actors.items[i].direction),
                   greater(span.y, world->actors.items[i].direction));
    g_assert_true(span.x >= 80 && span.x < 81 && span.y <= 100 && span.y > 99);
}

TEST(it_aims_at_the_nearest_or_else_ahead)
{
    const char *others = "{'type': 'ship', 'at': [100, 700]}, {'type': 'fort', 'at': [0, 300]},"
                         "{'type': 'fort', 'at': [500, 300]}, {'type': 'foe', 'at': [400, 500]}";
    const struct {
        const char *aim, *others;
        Vec velocity;
    } cases[] = {{"'aim': 'player'", others, {-36, 48}},
                 {"'aim': 'base'", others, {60, 0}},
                 {"'aim': 'enemy'", others, {0, 60}},
                 {"'aim': 'player'", "", {0, -60}},
                 {"'aim': 'pointer'", "", {0, -60}}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(World) world = armed_among("obstacle", cases[i].aim, cases[i].others);
        test_run(world, 60, 0);
        assert_vec(shot(world, 0)->velocity, cases[i].velocity.x, cases[i].velocity.y);
    }
}

TEST(the_nearest_that_can_fire_answers_the_pointer)
{
    g_autoptr(World) world = armed_among("base", "'aim': 'pointer', 'ammo': 1, 'every': 0",
                                         "{'type': 'a', 'at': [100, 300]}");
    click(world, 300, 0);
    g_assert_cmpint(test_count(world, "b"), ==, 1);
    assert_vec(shot(world, 0)->at, 400, 300);
    click(world, 300, 0);
    assert_vec(shot(world, 1)->at, 100, 300);
}

TEST(a_click_on_a_base_fires_nothing)
{
    g_autoptr(World) world = armed_among("base", "'aim': 'pointer', 'spare_bases': true",
                                         "{'type': 'fort', 'at': [100, 300]}");
    click(world, 105, 305);
    g_assert_cmpint(test_count(world, "b"), ==, 0);
    click(world, 107, 307);
    g_assert_cmpint(test_count(world, "b"), ==, 1);
}

TEST(a_shot_detonates_on_its_point_and_blasts_chain)
{
    g_autoptr(World) world = test_world(
        "'a': {'role': 'base', 'weapons': [{'fires': 'b', 'aim': 'pointer', 'detonate': true}]},"
        "'b': {'role': 'shot', 'motion': {'kind': 'straight', 'speed': 777}, 'weapons': [{'fires': "
        "'blast', 'trigger': 'death'}]},"
        "'blast': {'role': 'shot', 'radius': 45, 'pierce': true, 'lifetime': 1},"
        "'rock': {'role': 'enemy', 'points': 1, 'weapons': [{'fires': 'blast', 'trigger': 'kill', "
        "'friendly': true}]}",
        "'actors': [{'type': 'a', 'at': [0, 600]}, {'type': 'rock', 'at': [450, 200], 'count': 3, "
        "'formation': {'spacing': [50, 0]}},"
        "{'type': 'rock', 'at': [600, 200]}]");
    click(world, 350, 200);
    test_run(world, 60, 0);
    assert_vec(test_actor(world, "blast", 0)->at, 350, 200);
    g_assert_cmpint(world->state.score, ==, 3);
}

TEST(death_weapons_know_how_it_died)
{
    g_autoptr(World) world = test_world(
        "'a': {'role': 'enemy', 'vital': false, 'lifetime': 1, 'motion': {'kind': 'straight', "
        "'speed': 200},"
        " 'weapons': [{'fires': 'b', 'trigger': 'death'}, {'fires': 'c', 'trigger': 'kill'}]},"
        "'b': {'role': 'decoration'}, 'c': {'role': 'decoration'}, 'fort': {'role': 'base', "
        "'health': 9}",
        "'actors': [{'type': 'a', 'at': [100, 100]}, {'type': 'a', 'at': [200, 590]},"
        "{'type': 'a', 'at': [300, 100]}, {'type': 'fort', 'at': [300, 200]}]");
    g_assert_cmpint(fired_after(world, 60, 0), ==, 2);
    g_assert_cmpint(test_count(world, "c"), ==, 1);
}

TEST(ammunition_runs_out_and_refills)
{
    g_autoptr(World) world = armed("player", "'every': 0, 'ammo': 3, 'refill': 1");
    g_assert_cmpint(fired_after(world, 60, BUTTON_FIRE), ==, 3);
    g_assert_cmpint(fired_after(world, 1, BUTTON_FIRE), ==, 4);
    test_run(world, 600, 0);
    g_assert_cmpint(fired_after(world, 30, BUTTON_FIRE), ==, 3);
    g_autoptr(World) supplied = armed_among("player", "'every': 0, 'ammo': 2",
                                            "{'type': 'gift', 'at': [400, 300], 'delay': 1}");
    g_assert_cmpint(fired_after(supplied, 120, BUTTON_FIRE), ==, 4);
}

TEST(a_limit_counts_each_firers_own_shots)
{
    g_autoptr(World) world = armed_among("player", "'every': 0, 'limit': 2, 'speed': 600",
                                         "{'type': 'a', 'at': [100, 300]}");
    g_assert_cmpint(fired_after(world, 40, BUTTON_FIRE), ==, 4);
    g_assert_cmpint(fired_after(world, 4, BUTTON_FIRE), ==, 4);
    g_assert_cmpint(shot(world, 0)->age, ==, 2);
}

TEST(a_cap_counts_all_of_a_type_and_only_the_front_of_a_column_fires)
{
    g_autoptr(World) world = test_world("'a': {'role': 'enemy', 'weapons': [{'fires': 'b', "
                                        "'front_only': true}]}, 'b': {'role': 'shot', 'cap': 3}",
                                        "'actors': [{'type': 'a', 'at': [400, 300], 'count': 7, "
                                        "'formation': {'columns': 4, 'spacing': [20, 20]}}]");
    g_assert_cmpint(fired_after(world, 200, 0), ==, 3);
    assert_vec(shot(world, 0)->at, 430, 290);
    assert_vec(shot(world, 1)->at, 370, 310);
    assert_vec(shot(world, 2)->at, 390, 310);
}

TEST(power_swaps_weapons)
{
    const char *gifts = "{'type': 'gift', 'at': [400, 300], 'delay': 1, 'count': 2, 'gap': 1}";
    g_autoptr(World) world =
        armed_among("player", "'every': 0.5, 'power': 1, 'max_power': 1", gifts);
    g_assert_cmpint(fired_after(world, 60, BUTTON_FIRE), ==, 0);
    g_assert_cmpint(fired_after(world, 180, BUTTON_FIRE), ==, 2);
}

TEST(a_friendly_chaser_homes_on_an_enemy)
{
    g_autoptr(World) world =
        test_world("'a': {'role': 'player', 'weapons': [{'fires': 'b'}]}, 'foe': {'role': 'enemy'},"
                   "'b': {'role': 'shot', 'motion': {'kind': 'chase', 'speed': 300}}",
                   "'actors': [{'type': 'a', 'at': [400, 300]}, {'type': 'foe', 'at': [700, 300]}, "
                   "{'type': 'foe', 'at': [400, -50]}]");
    test_run(world, 2, BUTTON_FIRE);
    assert_vec(shot(world, 0)->at, 405, 300);
}
