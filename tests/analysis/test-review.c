/* Each warning about play, and what must silence it. */
#include "review.h"
#include "support.h"

#define BOLT(keys)                                                                                 \
    "'bolt': {'role': 'shot', 'radius': 2, 'motion': {'kind': 'straight', 'speed': 600}" keys "}"
#define SHIP(keys)                                                                                 \
    "'ship': {'role': 'player', 'radius': 10, 'motion': {'kind': 'slide', 'speed': 200},"          \
    " 'weapons': [{'fires': 'bolt'}]" keys "}"
#define CAST(ship, bolt, foe) SHIP(ship) ", " BOLT(bolt) ", 'foe': {'role': 'enemy'" foe "}"
#define PLAIN CAST("", "", "")
#define FOE(keys) CAST("", "", keys)

#define PILOT "'actors': [{'type': 'ship', 'at': [400, 550]}]"
#define WAVE(spawn) PILOT ", 'waves': [{'spawns': [{'type': 'foe', " spawn "}]}]"
#define CELL                                                                                       \
    ", 'walls': [{'points': [[350, 50], [450, 50], [450, 150], [350, 150]], 'closed': true}]"
#define CAGED WAVE("'at': [400, 100]") CELL
#define STRAIGHT(keys) ", 'motion': {'kind': 'straight', 'speed': 100" keys "}"

#define SEALED "sealed /waves/0/spawns/0, cannot-end"
#define ABSENT "never-enters /waves/0/spawns/0"

/* Each warning's code and its place within the level. Free it. */
static char *verdict(const char *types, const char *level)
{
    g_autofree char *json = test_json(types, level, "");
    g_autoptr(GameRecord) game = test_game(json);
    g_autoptr(Problems) problems = problems_new();
    review_level(game, 0, NULL, problems);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < problems->list->len; i++) {
        const Problem *problem = problems->list->pdata[i];
        const char *place = problem->where + strlen("/levels/0");
        g_assert_cmpuint(problem->record, !=, 0);
        g_string_append_printf(text, "%s%s%s%s", i ? ", " : "", problem->code, *place ? " " : "",
                               place);
    }
    return g_string_free(text, FALSE);
}

static void expect_at(int line, const char *types, const char *level, const char *expected)
{
    g_autofree char *found = verdict(types, level);
    if (!g_str_equal(found, expected))
        g_test_fail_printf("line %d: \"%s\" and not \"%s\"", line, found, expected);
}

#define expect(...) expect_at(__LINE__, __VA_ARGS__)

TEST(a_level_needs_something_to_play_with)
{
    const char *fort = "'actors': [{'type': 'fort', 'at': [9, 9]}]";
    expect(PLAIN, "'actors': [{'type': 'foe', 'at': [9, 9]}]", "no-player");
    expect("'fort': {'role': 'base'}", fort, "no-player");
    expect(BOLT("") ", 'fort': {'role': 'base', 'weapons': [{'fires': 'bolt'}]}", fort, "");
    expect(PLAIN ", 'fort': {'role': 'decoration', 'become': {'type': 'ship', 'age': 1}}", fort,
           "");
    expect(PLAIN, "'actors': []", "");
    expect(PLAIN, PILOT, "");
}

TEST(a_broken_level_is_not_judged)
{
    expect(PLAIN, "'actors': [{'type': 'shp', 'at': [9, 9]}, {'type': 'foe', 'at': [9, 9]}]", "");
    expect(CAST("", ", 'become': {'type': 'ghost', 'age': 1}", ""), CAGED, "");
}

TEST(closed_walls_seal_an_enemy_in_or_the_ship)
{
    expect(PLAIN, CAGED, SEALED);
    expect(CAST("", ", 'pierce': true, 'on_wall': 'bounce'", ""), CAGED, SEALED);
    expect(PLAIN,
           "'actors': [{'type': 'ship', 'at': [400, 100]}, {'type': 'foe', 'at': [99, 50]}]" CELL,
           "sealed /actors/1, cannot-end");
    expect(PLAIN,
           WAVE("'at': [400, 100]") ", 'walls': [{'points': [[300, 50], [500, 50], [400, 200]]},"
                                    " {'points': [[300, 50], [400, 200]]}]",
           SEALED);
    expect(PLAIN,
           WAVE("'at': [400, 100]") ", 'walls': [{'points': [[300, 50], [500, 50], [400, 200]]},"
                                    " {'points': [[300, 50], [390, 200]]}]",
           "");
    expect(PLAIN,
           WAVE("'at': [400, 200]") ", 'tracks': {'t': {'width': 60, 'closed': true,"
                                    " 'points': [[100, 50], [700, 50], [700, 550], [100, 550]]}}",
           SEALED);
    expect(PLAIN,
           "'actors': [{'type': 'ship', 'at': [380, 130]}, {'type': 'foe', 'at': [400, 80]}]" CELL,
           "");
}

TEST(whatever_gets_past_a_wall_unseals)
{
    expect(CAST("", ", 'on_wall': 'pass'", ""), CAGED, "");
    expect(CAST(", 'on_wall': 'pass'", "", ""), CAGED, "");
    expect(CAST("", ", 'on_edge': 'wrap'", ""), CAGED, "");
    expect(CAST("", ", 'grow': 50", ""), CAGED, "");
    expect(CAST("", ", 'grow': 5, 'lifetime': 1", ""), CAGED, SEALED);
    expect(CAST("", ", 'size': [2, 120]", ""), CAGED, "");
    expect(CAST(", 'parts': [{'type': 'bolt', 'at': [0, -60]}]", "", ""), CAGED, "");
    expect(CAST("", ", 'weapons': [{'fires': 'blast', 'trigger': 'death'}]",
                "") ", 'blast': {'role': 'shot', 'radius': 60}",
           CAGED, "");
    expect(CAST("", ", 'weapons': [{'fires': 'dust', 'trigger': 'death'}]",
                "") ", 'dust': {'role': 'decoration', 'on_wall': 'pass'}",
           CAGED, SEALED);
    expect(FOE(", 'weapons': [{'fires': 'bolt', 'friendly': true}]"), CAGED, "");
    expect(FOE(", 'weapons': [{'fires': 'bolt'}]"), CAGED, SEALED);
    expect(FOE(", 'radius': 55"), CAGED, "");
    expect(PLAIN, CAGED ", 'scroll': [0, -20]", "");
}

TEST(an_enemy_that_goes_or_does_not_matter_is_not_sealed)
{
    expect(FOE(", 'lifetime': 5"), CAGED, "");
    expect(FOE(", 'grow': -1"), CAGED, "");
    expect(FOE(", 'vital': false"), CAGED, "");
    expect(FOE(", 'on_wall': 'pass'" STRAIGHT("")), CAGED, "");
    expect(FOE(", 'become': {'type': 'bolt', 'age': 5}"), CAGED, "");
    expect(PLAIN,
           "'endless': {}, 'actors': [{'type': 'ship', 'at': [400, 550]},"
           " {'type': 'foe', 'at': [400, 100]}]" CELL,
           "");
}

TEST(a_spawn_may_not_start_in_a_wall)
{
    const char *in_wall = "in-wall /waves/0/spawns/0";
    expect(PLAIN, WAVE("'at': [400, 150]") CELL, in_wall);
    expect(PLAIN, WAVE("'at': [400, 155]" STRAIGHT("")) CELL, in_wall);
    expect(PLAIN, WAVE("'at': [400, 158]" STRAIGHT("")) CELL, "");
    expect(FOE(", 'on_wall': 'pass'"), WAVE("'at': [400, 150]") CELL, "");
    expect(FOE(", 'grounded': true"), WAVE("'at': [400, 150]") CELL, "");
    expect(PLAIN, WAVE("'at': [400, 150], 'delay': 2") CELL ", 'scroll': [0, 20]",
           "returns-in-wall /walls/0");
    expect(PLAIN, WAVE("'at': [400, 190], 'delay': 2") CELL ", 'scroll': [0, 20]",
           "in-wall /waves/0/spawns/0, returns-in-wall /walls/0");
}

#define BLOCK(left, right, closed)                                                                 \
    ", 'scroll': [0, 20], 'walls': [{'closed': " closed ", 'points': [[" left ", -99], [" right    \
    ", -99], [" right ", -9], [" left ", -9]]}]"

TEST(a_closed_wall_must_not_scroll_over_the_start)
{
    expect(PLAIN, PILOT BLOCK("0", "800", "true"), "returns-in-wall /walls/0");
    expect(PLAIN, PILOT BLOCK("0", "800", "false"), "");
    expect(PLAIN, PILOT BLOCK("-50", "-9", "true"), "");
    expect(CAST(", 'on_wall': 'pass'", "", ""), PILOT BLOCK("0", "800", "true"), "");
}

#define TRACK(width) ", 'tracks': {'t': {'width': " width ", 'points': [[99, 99], [300, 99]]}}"

TEST(a_track_must_fit_the_ship)
{
    expect(PLAIN, PILOT TRACK("19"), "narrow-track /tracks/t");
    expect(PLAIN, PILOT TRACK("21"), "");
    expect(CAST(", 'on_wall': 'pass'", "", ""), PILOT TRACK("19"), "");
    expect(PLAIN, WAVE("'motion': {'kind': 'path', 'path': 't', 'speed': 9}") TRACK("19"), "");
}

#define ON_PATH(points, keys)                                                                      \
    WAVE("'motion': {'kind': 'path', 'path': 'p', 'speed': 99" keys "}")                           \
    ", 'paths': {'p': {'points': " points "}}"

TEST(an_enemy_must_enter_the_field)
{
    expect(PLAIN, WAVE("'at': [400, -30]"), ABSENT ", cannot-end");
    expect(PLAIN, WAVE("'at': [400, -5]"), "");
    expect(FOE(", 'lifetime': 9"), WAVE("'at': [400, -30]"), ABSENT);
    expect(PLAIN, WAVE("'at': [400, -30]" STRAIGHT("")), "");
    expect(PLAIN, WAVE("'at': [400, -30], 'direction': 0" STRAIGHT("")), ABSENT);
    expect(PLAIN, WAVE("'at': [400, -300], 'direction': 0" STRAIGHT("")), ABSENT ", cannot-end");
    expect(PLAIN, WAVE("'at': [400, -30], 'count': 30, 'formation': {'kind': 'line'}" STRAIGHT("")),
           ABSENT ", cannot-end");
    expect(PLAIN, WAVE("'at': [-90, 9], 'motion': {'kind': 'sine', 'vx': {'amplitude': 90}}"),
           ABSENT);
    expect(PLAIN, ON_PATH("[[0, -50], [300, -50]]", ""), ABSENT);
    expect(FOE(", 'grounded': true"), WAVE("'at': [400, -900]") ", 'scroll': [0, -9]",
           ABSENT ", cannot-end");
}

TEST(an_enemy_may_come_in_by_any_way)
{
    expect(PLAIN, WAVE("'at': [400, -30], 'direction': 0" STRAIGHT(", 'turn': 99")), "");
    expect(PLAIN, WAVE("'at': [400, -30], 'direction': 0" STRAIGHT(", 'accel': -99")), "");
    expect(PLAIN, WAVE("'at': [400, -30], 'direction': 0" STRAIGHT(", 'gravity': [0, 99]")), "");
    expect(PLAIN,
           WAVE("'at': [400, -30], 'direction': 0" STRAIGHT(
               "")) ", 'walls': [{'points': [[0, -70], [800, -70]]}]",
           "");
    expect(PLAIN, WAVE("'at': [-30, 9], 'motion': {'kind': 'sine', 'vx': {'amplitude': 90}}"), "");
    expect(PLAIN, WAVE("'at': [400, -30], 'formation': {'kind': 'scatter', 'size': [9, 99]}"), "");
    expect(PLAIN, ON_PATH("[[0, -50], [30, -40]]", ""), "");
    expect(PLAIN, ON_PATH("[[0, -50], [30, -40]]", ", 'end': 'leave'"), ABSENT);
    expect(FOE(", 'grounded': true"), WAVE("'at': [400, -900]") ", 'scroll': [0, 9]", "");
    expect(FOE(", 'grow': 9"), WAVE("'at': [400, -30]"), "");
    expect(FOE(", 'lifetime': 1, 'weapons': [{'fires': 'bolt', 'trigger': 'death'}]"),
           WAVE("'at': [400, -30]"), "");
}

#define WAVES(list) PILOT ", 'waves': [" list "]"
#define SOME "'spawns': [{'type': 'foe', 'at': [400, 100], 'count': 2}]"

TEST(waves_may_not_wait_for_ever)
{
    const char *ring = WAVES("{'after': 'a'}, {'name': 'a', 'after': 'b', " SOME "},"
                             " {'name': 'b', 'after': 'a'}");
    expect(PLAIN, ring, "wave-cycle /waves/1, wave-cycle /waves/2, cannot-end");
    expect(FOE(", 'vital': false"), ring, "wave-cycle /waves/1, wave-cycle /waves/2");
    expect(PLAIN, WAVES("{'name': 'a', 'after': 'a'}"), "wave-cycle /waves/0");
    expect(PLAIN, WAVES("{'after': 'a'}, {'name': 'a', " SOME "}"), "");
    expect(FOE(", 'vital': false"),
           WAVES("{'name': 'a', " SOME "}, {'after': 'a', 'remaining': 1}") CELL,
           "wave-blocked /waves/1");
    expect(FOE(", 'vital': false"),
           WAVES("{'name': 'a', " SOME "}, {'after': 'a', 'remaining': 2}") CELL, "");
}

TEST(the_player_may_not_be_hit_on_arrival)
{
    expect(PLAIN, WAVE("'at': [400, 535]"), "hit-on-arrival /actors/0");
    expect(PLAIN, WAVE("'at': [400, 530]"), "");
    expect(PLAIN, WAVE("'at': [400, 550], 'delay': 1"), "");
    expect(FOE(", 'damage': 0"), WAVE("'at': [400, 550]"), "");
    expect(PLAIN, WAVE("'at': [400, 550], 'formation': {'kind': 'scatter', 'size': [4, 4]}"), "");
}

#define CROWDS(type, second)                                                                       \
    WAVES("{'start': 1, 'spawns': [{'type': '" type "', 'at': [9, 9], 'count': 125000},"           \
          " {'type': '" type "', 'at': [9, 9], " second "}]}")

TEST(a_crowd_may_not_pass_the_limit)
{
    const char *types = PLAIN ", 'star': {'role': 'decoration'}";
    const char *crowd = "crowd /waves/0/spawns/1";
    expect(types, CROWDS("foe", "'count': 125001"), crowd);
    expect(types, CROWDS("foe", "'count': 62501, 'mirror': 'x'"), crowd);
    expect(types, CROWDS("foe", "'count': 124999"), "");
    expect(types, CROWDS("foe", "'count': 125001, 'delay': 9"), "");
    expect(types, CROWDS("star", "'count': 125001, 'delay': 9"), crowd);
}

TEST(a_cancelled_review_says_nothing)
{
    g_autofree char *json = test_json(PLAIN, CAGED, "");
    g_autoptr(GameRecord) game = test_game(json);
    g_autoptr(Problems) problems = problems_new();
    atomic_bool cancelled = true;
    review_game(game, &cancelled, problems);
    g_assert_cmpint(problems->warnings, ==, 0);
    cancelled = false;
    review_game(game, &cancelled, problems);
    g_assert_cmpint(problems->warnings, ==, 2);
}
