/* What touches what, and what comes of it. */
#include "support.h"

#define GUN(keys)                                                                                  \
    "'ship': {'role': 'player', 'weapons': [{'fires': 'bolt', 'every': 99}]},"                     \
    "'bolt': {'role': 'shot', 'radius': 2, " keys "},"
#define FAST "'motion': {'kind': 'straight', 'speed': 60000}"
#define SLOW "'motion': {'kind': 'straight', 'speed': 600}"
#define SHIP "{'type': 'ship', 'at': [400, 550]},"

static bool touches(const char *one, const char *other)
{
    /* A friendly shot is one that a base has fired from elsewhere. */
    g_autoptr(GString) types = g_string_new("'friendly': {'role': 'shot'}, 'hostile': {'role': "
                                            "'shot'}, 'gun': {'role': 'base', 'vital': false,"
                                            "'weapons': [{'fires': 'friendly', 'trigger': 'auto', "
                                            "'delay': 0, 'muzzles': [[0, -200]]}]},");
    const char *roles[] = {"player", "enemy", "base", "obstacle", "pickup", "decoration"};
    for (size_t i = 0; i < G_N_ELEMENTS(roles); i++)
        g_string_append_printf(types, "'%s': {'role': '%s', 'vital': false},", roles[i], roles[i]);
    g_autoptr(GString) level = g_string_new("'actors': [");
    for (const char **name = (const char *[]){one, other, NULL}; *name; name++)
        g_string_append_printf(level,
                               g_str_equal(*name, "friendly")
                                   ? "{'type': 'gun', 'at': [99, 299], 'note': '%s'},"
                                   : "{'type': '%s', 'at': [99, 99]},",
                               *name);
    g_autoptr(World) world = test_world(types->str, g_string_append(level, "]")->str);
    test_run(world, 2, 0);
    return test_count(world, one) == 0 || test_count(world, other) == 0;
}

TEST(only_the_listed_pairs_touch)
{
    const char *kinds[] = {"player", "base",       "enemy",    "obstacle",
                           "pickup", "decoration", "friendly", "hostile"};
    const char *expected[] = {"..x.x..x", "..x....x", "xx.x..x.", "..x...xx",
                              "x.......", "........", "..xx....", "xx.x...."};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(kinds); j++)
            g_assert_cmpint(touches(kinds[i], kinds[j]), ==, expected[i][j] == 'x');
    }
}

TEST(a_fast_shot_hits_the_first_in_its_way_and_dies_there)
{
    g_autoptr(World) world = test_world(
        GUN(FAST
            ", 'weapons': [{'fires': 'ash', 'trigger': 'death'}]") "'ash': {'role': 'decoration'},"
                                                                   "'far': {'role': 'enemy'}, "
                                                                   "'near': {'role': 'enemy', "
                                                                   "'size': [40, 2], 'points': 7}",
        "'actors': [" SHIP
        "{'type': 'far', 'at': [400, 100]}, {'type': 'near', 'at': [415, 300]}]");
    test_run(world, 2, BUTTON_FIRE);
    g_assert_cmpint(test_count(world, "far"), ==, 1);
    g_assert_cmpint(world->state.score, ==, 7);
    assert_vec(test_actor(world, "ash", 0)->at, 400, 303);
}

TEST(a_wall_shelters_what_is_behind_it_but_not_what_is_before)
{
    g_autoptr(World) world =
        test_world(GUN(FAST ", 'pierce': true") "'foe': {'role': 'enemy'}",
                   "'walls': [{'points': [[0, 200], [800, 200]]}], 'actors': [" SHIP
                   "{'type': 'foe', 'at': [400, 185]}, {'type': 'foe', 'at': [400, 230]}]");
    test_run(world, 2, BUTTON_FIRE);
    g_assert_cmpint(test_count(world, "foe"), ==, 1);
    assert_near(test_actor(world, "foe", 0)->at.y, 185);
}

TEST(a_shot_hits_along_its_bounce_and_not_along_the_chord)
{
    g_autoptr(World) world =
        test_world(GUN("'on_wall': 'bounce', 'motion': {'kind': 'straight', 'speed': "
                       "36000}") "'foe': {'role': 'enemy'}",
                   "'walls': [{'points': [[300, 350], [500, 150]]}], 'actors': [" SHIP
                   "{'type': 'foe', 'at': [600, 253]}, {'type': 'foe', 'at': [550, 400]}]");
    test_run(world, 2, BUTTON_FIRE);
    g_assert_cmpint(test_count(world, "foe"), ==, 1);
    assert_near(test_actor(world, "foe", 0)->at.y, 400);
}

TEST(a_piercing_shot_hurts_each_once_even_as_a_new_type)
{
    g_autoptr(World) world = test_world(
        GUN("'pierce': true, 'grow': 600, 'damage': 2, 'become': {'type': 'fading', 'age': "
            "1}") "'fading': {'role': 'shot', 'pierce': true, 'radius': 600, 'grow': -600},"
                  "'foe': {'role': 'enemy', 'health': 9}",
        "'actors': [" SHIP "{'type': 'foe', 'at': [400, 300]}, {'type': 'foe', 'at': [100, 500]}]");
    test_run(world, 120, BUTTON_FIRE);
    assert_near(test_actor(world, "foe", 0)->health, 7);
    assert_near(test_actor(world, "foe", 1)->health, 7);
    g_assert_cmpint(test_count(world, "fading"), ==, 1);
    test_run(world, 1, 0);
    g_assert_cmpint(test_count(world, "fading"), ==, 0);
    g_assert_cmpint(world->wounds.count, ==, 0);
}

TEST(bodies_hurt_each_tick_but_a_player_is_safe_for_half_a_second)
{
    g_autoptr(World) world = test_world("'ship': {'role': 'player', 'health': 10}, 'foe': {'role': "
                                        "'enemy', 'health': 100, 'damage': 2}",
                                        "'actors': [" SHIP "{'type': 'foe', 'at': [400, 540]}]");
    test_run(world, 30, 0);
    assert_near(test_actor(world, "ship", 0)->health, 8);
    assert_near(test_actor(world, "foe", 0)->health, 70);
    test_run(world, 1, 0);
    assert_near(test_actor(world, "ship", 0)->health, 6);
}

TEST(bodies_that_pass_are_hurt_for_the_ticks_that_they_overlap)
{
    /* Within 16 of each other at y = 290, 300 and 310. */
    g_autoptr(World) world = test_world(
        "'rock': {'role': 'obstacle', 'health': 9}, 'foe': {'role': 'enemy', 'health': 9, " SLOW
        "}",
        "'actors': [{'type': 'rock', 'at': [400, 300]}, {'type': 'foe', 'at': [400, 200]}]");
    test_run(world, 20, 0);
    assert_near(test_actor(world, "rock", 0)->health, 6);
}

TEST(tenths_of_damage_add_up_to_a_whole)
{
    g_autoptr(World) world = test_world(
        "'rock': {'role': 'obstacle', 'health': 99, 'damage': 0.1}, 'foe': {'role': 'enemy', "
        "'points': 5}",
        "'actors': [{'type': 'rock', 'at': [400, 300]}, {'type': 'foe', 'at': [400, 300]}]");
    test_run(world, 10, 0);
    g_assert_cmpint(test_count(world, "foe"), ==, 0);
    g_assert_cmpint(world->state.score, ==, 0);
}

TEST(an_enemy_outside_the_field_neither_fires_nor_is_hit)
{
    g_autoptr(World) world = test_world(
        GUN(SLOW) "'foe': {'role': 'enemy', 'weapons': [{'fires': 'foe', 'every': 0.1}]}",
        "'actors': [" SHIP "{'type': 'foe', 'at': [400, -9]}]");
    test_run(world, 120, BUTTON_FIRE);
    g_assert_cmpint(test_count(world, "foe"), ==, 1);
}

TEST(a_shootable_shot_loses_health_and_scores)
{
    g_autoptr(World) world = test_world(
        GUN(SLOW) "'bomb': {'role': 'shot', 'shootable': true, 'health': 2, 'points': 30}",
        "'actors': [" SHIP
        "{'type': 'ship', 'at': [400, 590]}, {'type': 'bomb', 'at': [400, 450]}]");
    test_run(world, 11, BUTTON_FIRE);
    assert_near(test_actor(world, "bomb", 0)->health, 1);
    test_run(world, 5, 0);
    g_assert_cmpint(world->actors.count, ==, 2);
    g_assert_cmpint(world->state.score, ==, 30);
}

TEST(a_shield_of_cells_wears_away_from_both_sides)
{
    g_autoptr(World) world = test_world(GUN(SLOW) "'cell': {'role': 'obstacle', 'size': [4, 4]}, "
                                                  "'bomb': {'role': 'shot', 'radius': 1, " SLOW "}",
                                        "'actors': [" SHIP "{'type': 'bomb', 'at': [400, 100]},"
                                        "{'type': 'cell', 'at': [400, 300], 'count': 3, "
                                        "'formation': {'columns': 1, 'spacing': [4, 4]}}]");
    test_run(world, 60, BUTTON_FIRE);
    g_assert_cmpint(world->actors.count, ==, 2);
    assert_vec(test_actor(world, "cell", 0)->at, 400, 300);
}

TEST(a_pickup_gives_and_scores_and_hurts_nobody)
{
    g_autoptr(World) world = test_world(
        "'ship': {'role': 'player', 'health': 5, 'motion': {'kind': 'slide', 'speed': 100}},"
        "'bomb': {'role': 'shot', 'damage': 3}, 'gift': {'role': 'pickup', 'points': 40,"
        " 'gives': {'power': 2, 'shield': 2, 'speed': 0.6, 'health': 2, 'lives': 1}}",
        "'actors': [" SHIP "{'type': 'bomb', 'at': [400, 550]},"
        "{'type': 'gift', 'at': [400, 550], 'delay': 0.5, 'count': 2}, {'type': 'bomb', 'at': "
        "[400, 550], 'delay': 1}]");
    test_run(world, 61, 0);
    const Actor *ship = test_actor(world, "ship", 0);
    g_assert_cmpint(ship->power, ==, 4);
    assert_near(ship->health, 5);
    assert_near(ship->shield, 1);
    g_assert_cmpint(world->state.lives, ==, 5);
    g_assert_cmpint(world->state.score, ==, 80);
    test_run(world, 1, BUTTON_LEFT);
    assert_vec(test_actor(world, "ship", 0)->velocity, -200, 0);
}

TEST(a_dense_crowd_ends_its_tick)
{
    g_autoptr(World) world =
        test_world("'rock': {'role': 'obstacle', 'health': 1e9}, 'bomb': {'role': 'shot'}",
                   "'actors': [{'type': 'rock', 'at': [9, 9], 'count': 40000}, {'type': 'bomb', "
                   "'at': [9, 9], 'count': 40000}]");
    test_run(world, 1, 0);
    g_assert_cmpint(test_count(world, "bomb"), <, 40000);
}

TEST(a_great_crowd_is_hit_just_as_a_few_would_be)
{
    for (int count = 100; count <= 2000; count += 1900) {
        g_autofree char *level =
            g_strdup_printf("'actors': [{'type': 'e', 'at': [400, 300], 'count': %d, 'formation': "
                            "{'kind': 'scatter', 'size': [780, 580]}},"
                            "{'type': 'rock', 'at': [400, 300], 'count': 9, 'formation': {'kind': "
                            "'ring', 'radius': 250}}]",
                            count);
        g_autoptr(World) world = test_world("'e': {'role': 'enemy', 'radius': 3}, 'rock': {'role': "
                                            "'obstacle', 'radius': 40, 'health': 1e6}",
                                            level);
        int touching = 0;
        for (int i = 0; i < count; i++) {
            for (int rock = 0; rock < 9; rock++)
                touching += vec_distance(world->actors.items[i].at,
                                         world->actors.items[count + rock].at) <= 43;
        }
        test_run(world, 1, 0);
        g_assert_cmpint(touching, >, count / 20);
        g_assert_cmpint(test_count(world, "e"), ==, count - touching);
    }
}
