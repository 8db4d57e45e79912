/* Lives, score, changes of type, rounds, and how a level ends. */
#include "support.h"

#define TYPES                                                                                      \
    "'ship': {'role': 'player', 'motion': {'kind': 'slide', 'speed': 60}}, 'foe': {'role': "       \
    "'enemy'},"                                                                                    \
    "'bomb': {'role': 'shot'}, 'fort': {'role': 'base'}, 'coin': {'role': 'pickup', 'points': "    \
    "400},"                                                                                        \
    "'brief': {'role': 'enemy', 'lifetime': 1},"
#define SHIP "{'type': 'ship', 'at': [400, 550]},"

static int end_of(World *world, Status status)
{
    test_run(world, 2000, 0);
    g_assert_cmpint(world->state.status, ==, status);
    return world->state.tick;
}

TEST(a_player_returns_to_its_start_and_is_safe_for_a_while)
{
    g_autoptr(World) world =
        test_world(TYPES, "'actors': [" SHIP "{'type': 'bomb', 'at': [421, 550]}, {'type': 'bomb', "
                          "'at': [400, 550], 'delay': 1.5, 'every': 0}]");
    test_run(world, 5, BUTTON_RIGHT);
    g_assert_cmpint(world->state.lives, ==, 2);
    test_run(world, 59, 0);
    g_assert_cmpint(test_count(world, "ship"), ==, 0);
    test_run(world, 1, 0);
    assert_vec(test_actor(world, "ship", 0)->at, 400, 550);
    g_assert_cmpuint(test_actor(world, "ship", 0)->id, ==, 3);
    test_run(world, 119, 0);
    g_assert_cmpint(world->state.lives, ==, 2);
    g_assert_cmpint(end_of(world, STATUS_LOST), ==, 5 + 2 * 180);
}

TEST(the_rules_set_the_wait_and_the_safety)
{
    g_autoptr(World) world =
        test_world_with(TYPES, "'actors': [" SHIP "{'type': 'bomb', 'at': [400, 550], 'every': 0}]",
                        "'rules': {'lives': 2, 'respawn': 0.5, 'safe': 0.25}");
    g_assert_cmpint(end_of(world, STATUS_LOST), ==, 1 + 30 + 15);
}

TEST(lost_beats_won)
{
    g_autoptr(World) world = test_world_with(
        TYPES, "'actors': [" SHIP "{'type': 'foe', 'at': [400, 550]}]", "'rules': {'lives': 1}");
    g_assert_cmpint(end_of(world, STATUS_LOST), ==, 1);
    g_assert_cmpint(world->actors.count, ==, 0);
}

TEST(winning_waits_for_every_spawn_and_needs_a_vital_enemy)
{
    g_autoptr(World) world = test_world(
        TYPES,
        "'actors': [{'type': 'brief', 'at': [0, 0]}, {'type': 'coin', 'at': [0, 0], 'delay': 3}]");
    g_assert_cmpint(end_of(world, STATUS_WON), ==, 180);
    g_autoptr(World) empty = test_world(TYPES, "'actors': [" SHIP "]");
    g_assert_cmpint(end_of(empty, STATUS_PLAYING), ==, 2000);
}

TEST(the_last_vital_base_loses_the_level)
{
    g_autoptr(World) world = test_world(
        TYPES, "'actors': [{'type': 'fort', 'at': [400, 9], 'count': 2, 'formation': {}},"
               "{'type': 'bomb', 'at': [400, 9], 'count': 2, 'gap': 1, 'formation': {}}]");
    g_assert_cmpint(end_of(world, STATUS_LOST), ==, 61);
}

TEST(an_enemy_past_the_invasion_line_loses_the_level)
{
    g_autoptr(World) world =
        test_world(TYPES, "'invasion': 300, 'actors': [{'type': 'foe', 'at': [9, 200], 'motion': "
                          "{'kind': 'straight', 'speed': 60}}]");
    g_assert_cmpint(end_of(world, STATUS_LOST), ==, 101);
}

TEST(score_earns_extra_lives)
{
    const char *coins = "'actors': [" SHIP "{'type': 'coin', 'at': [400, 550], 'count': 9}]";
    g_autoptr(World) once = test_world_with(TYPES, coins, "'rules': {'extra_life': 1500}");
    test_run(once, 1, 0);
    g_assert_cmpint(once->state.lives, ==, 4);
    g_autoptr(World) often =
        test_world_with(TYPES, coins, "'rules': {'extra_life': 500, 'extra_life_every': 1000}");
    test_run(often, 1, 0);
    g_assert_cmpint(often->state.lives, ==, 3 + 4);
    g_autoptr(World) carried = world_new(often->stage, &(WorldOptions){.score = 3500, .lives = 1});
    test_run(carried, 1, 0);
    g_assert_cmpint(carried->state.score, ==, 7100);
    g_assert_cmpint(carried->state.lives, ==, 1 + 3);
}

TEST(a_mystery_is_worth_each_multiple_of_its_points)
{
    g_autoptr(World) world =
        test_world(TYPES "'saucer': {'role': 'pickup', 'points': 50, 'max_points': 300}",
                   "'actors': [" SHIP "{'type': 'saucer', 'at': [400, 550], 'count': 200}]");
    test_run(world, 1, 0);
    unsigned seen = 0;
    EACH (const Event, event, world->events) {
        g_assert_cmpint(event->points % 50, ==, 0);
        seen |= 1U << (event->points / 50);
    }
    g_assert_cmpuint(seen, ==, 0x7e);
}

TEST(a_bonus_needs_every_enemy_destroyed)
{
    g_autoptr(World) world = test_world(TYPES "'keep': {'role': 'base', 'health': 9}",
                                        "'actors': [{'type': 'keep', 'at': [9, 9]}], 'waves': "
                                        "[{'bonus': 70, 'spawns': [{'type': 'foe', 'at': [9, 9]}]},"
                                        "{'bonus': 900, 'spawns': [{'type': 'foe', 'at': [9, 9]}, "
                                        "{'type': 'brief', 'at': [99, 9]}]}]");
    end_of(world, STATUS_WON);
    g_assert_cmpint(world->state.score, ==, 70);
}

TEST(a_tally_scores_what_is_left_and_refills)
{
    g_autoptr(World) world =
        test_world(TYPES "'city': {'role': 'base', 'bonus': 100},"
                         "'gun': {'role': 'base', 'weapons': [{'fires': 'bomb', 'ammo': 10, "
                         "'bonus': 5, 'every': 0}]}",
                   "'actors': [{'type': 'city', 'at': [9, 500], 'count': 6}, {'type': 'gun', 'at': "
                   "[400, 500]}],"
                   "'waves': [{'tally': true, 'spawns': [{'type': 'brief', 'at': [9, 9]}]}]");
    test_run(world, 3, BUTTON_FIRE);
    end_of(world, STATUS_WON);
    g_assert_cmpint(world->state.score, ==, 600 + 7 * 5);
    g_assert_cmpint(world->guns.items[0].ammo, ==, 10);
}

TEST(a_boss_changes_phase_however_hard_it_is_hit)
{
    g_autoptr(World) world = test_world(
        "'boss': {'role': 'enemy', 'health': 10, 'become': {'type': 'angry', 'health': 4}},"
        "'angry': {'role': 'enemy', 'health': 20, 'motion': {'kind': 'straight', 'speed': 60}},"
        "'rock': {'role': 'obstacle', 'damage': 50}",
        "'actors': [{'type': 'boss', 'at': [99, 99], 'direction': 90}, {'type': 'rock', 'at': [99, "
        "99], 'delay': 1}]");
    test_run(world, 61, 0);
    const Actor *boss = test_actor(world, "angry", 0);
    g_assert_cmpuint(boss->id, ==, 1);
    g_assert_cmpint(boss->age, ==, 0);
    assert_near(boss->health, 20);
    assert_vec(boss->velocity, 60, 0);
}

TEST(a_cap_promotes_one_at_a_time)
{
    g_autoptr(World) world =
        test_world("'droid': {'role': 'enemy', 'become': {'type': 'chief', 'age': 1}}, 'chief': "
                   "{'role': 'enemy', 'cap': 1, 'lifetime': 2}",
                   "'actors': [{'type': 'droid', 'at': [9, 9], 'count': 3}]");
    test_run(world, 179, 0);
    g_assert_cmpint(test_count(world, "droid"), ==, 2);
    g_assert_cmpint(end_of(world, STATUS_WON), ==, 60 + 3 * 120);
}

TEST(endless_rounds_grow_to_their_peak_and_the_actors_stay)
{
    g_autoptr(World) world = test_world(
        TYPES "'a': {'role': 'enemy', 'lifetime': 1, 'motion': {'kind': 'straight', 'speed': 10},"
              " 'weapons': [{'fires': 'bomb', 'every': 0.8}]}",
        "'endless': {'count': 1.1, 'speed': 2, 'fire': 2, 'peak': 3}, 'actors': [{'type': 'foe', "
        "'at': [9, 9]}],"
        "'waves': [{'spawns': [{'type': 'a', 'at': [99, 99], 'count': 10}]}]");
    const struct {
        int count, speed, volleys;
    } rounds[] = {{10, 10, 1}, {11, 20, 2}, {13, 40, 4}, {13, 40, 4}};
    for (int i = 0; i < 4; i++) {
        int bombs = test_count(world, "bomb");
        g_assert_cmpint(world->state.round, ==, i + 1);
        g_assert_cmpint(test_count(world, "a"), ==, rounds[i].count);
        assert_near(test_actor(world, "a", 0)->velocity.y, rounds[i].speed);
        test_run(world, 60, 0);
        g_assert_cmpint(test_count(world, "bomb") - bombs, ==,
                        (gint64)rounds[i].count * rounds[i].volleys);
    }
    g_assert_cmpint(test_count(world, "foe"), ==, 1);
}

TEST(a_preview_parks_the_ship_never_ends_and_assumes_waves_cleared)
{
    g_autoptr(World) real = test_world(
        TYPES,
        "'actors': [" SHIP
        "], 'waves': [{'name': 'w', 'spawns': [{'type': 'foe', 'at': [400, 550], 'delay': 1}]},"
        "{'after': 'w', 'spawns': [{'type': 'brief', 'at': [9, 9]}]}]");
    g_autoptr(World) world = world_new(real->stage, &(WorldOptions){.preview = true});
    test_run(world, 539, BUTTON_LEFT);
    assert_vec(test_actor(world, "ship", 0)->at, 400, 550);
    g_assert_cmpint(test_count(world, "foe"), ==, 1);
    test_run(world, 1, 0);
    g_assert_cmpint(test_count(world, "foe"), ==, 0);
    g_assert_cmpint(test_count(world, "brief"), ==, 1);
    end_of(world, STATUS_PLAYING);
}

TEST(events_name_their_sounds_and_expire)
{
    g_autoptr(World) world = test_world_with(
        "'a': {'role': 'enemy', 'vital': false, 'lifetime': 1, 'sounds': {'death': 'pop'}},"
        "'quiet': {'role': 'obstacle', 'lifetime': 1, 'sounds': {'death': ''}}",
        "'waves': [{'sound': 'horn', 'spawns': [{'type': 'a', 'at': [7, 8]}, {'type': 'quiet', "
        "'at': [99, 8]}]}]",
        "'sounds': {'horn': {}, 'pop': {}}");
    test_run(world, 60, 0);
    const Event *events = world->events.items;
    g_assert_true(events[0].kind == EVENT_WAVE && events[0].sound == 0);
    g_assert_true(events[1].kind == EVENT_DEATH && events[1].sound == 1 && events[1].tick == 60);
    assert_vec(events[1].at, 7, 8);
    g_assert_cmpint(events[2].sound, ==, NONE);
    test_run(world, EVENT_TICKS + 1, 0);
    g_assert_cmpint(world->events.count, ==, 0);
}

TEST(a_ship_keeps_its_speed_when_it_becomes_another)
{
    g_autoptr(World) world = test_world(
        "'ship': {'role': 'player', 'become': {'type': 'ace', 'age': 0.5}},"
        "'ace': {'role': 'player', 'motion': {'kind': 'slide', 'speed': 60}},"
        "'gift': {'role': 'pickup', 'gives': {'speed': 0.5}}",
        "'actors': [{'type': 'ship', 'at': [100, 100]}, {'type': 'gift', 'at': [100, 100]}]");
    test_run(world, 30, 0);
    test_run(world, 60, BUTTON_RIGHT);
    assert_vec(test_actor(world, "ace", 0)->at, 190, 100);
}

TEST(a_new_round_ends_the_repeats_of_its_waves_but_not_of_its_actors)
{
    g_autoptr(World) world =
        test_world(TYPES "'rock': {'role': 'decoration'}, 'dust': {'role': 'decoration'}",
                   "'endless': {'count': 1, 'speed': 1, 'fire': 1}, 'actors': [{'type': 'rock', "
                   "'at': [9, 9], 'every': 0.75}],"
                   "'waves': [{'spawns': [{'type': 'brief', 'at': [99, 99]}, {'type': 'dust', "
                   "'at': [9, 9], 'every': 0.75}]}]");
    test_run(world, 170, 0);
    g_assert_cmpint(world->state.round, ==, 3);
    /* At 0, 45, 90 and 135; and at 0 and 45 of each round. */
    g_assert_cmpint(test_count(world, "rock"), ==, 4);
    g_assert_cmpint(test_count(world, "dust"), ==, 6);
}
