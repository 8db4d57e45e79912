/* What reads, but is wrong: broken references, and keys that do not go together. */
#include "support.h"

#define ENEMY(keys) "'drone': {'role': 'enemy', " keys "}"
#define ACTOR(keys) "'actors': [{'type': 'drone', " keys "}]"
#define PLACED ACTOR("'at': [1, 1]")
#define LINE "{'points': [[0, 0], [9, 9]]}"
#define ON_PATH(keys) ENEMY("'motion': {'kind': 'path', " keys "}")

static GameRecord *game_of(const char *types, const char *level, const char *game_keys)
{
    g_autofree char *json = test_json(types, level, game_keys);
    return test_game(json);
}

static Problems *problems_of(const char *types, const char *level, const char *game_keys)
{
    g_autoptr(GameRecord) game = game_of(types, level, game_keys);
    g_autoptr(Assets) assets = assets_new(NULL);
    Problems *problems = problems_new();
    game_check(game, assets, problems);
    return problems;
}

static const struct {
    const char *types, *level, *code, *pattern;
} errors[] = {
    {ENEMY(""), "'waves': [{}, {'spawns': [{'type': 'dron', 'at': [0, 0]}]}]", "reference",
     "f: /levels/0/waves/1/spawns/0/type: there is no type \"dron\"; did you mean \"drone\"?"},
    {ENEMY(""), "'actors': [{'type': 'Drone', 'at': [0, 0]}]", "reference", "*mean \"drone\"?"},
    {ENEMY(""), ACTOR("'at': [0, 0], 'drop': 'x'"), "reference",
     "f: /levels/0/actors/0/drop: there is no type \"x\""},
    {ENEMY("'weapons': [{'fires': 'x'}]"), PLACED, "reference",
     "f: /types/drone/weapons/0/fires: there is no type \"x\""},
    {ENEMY("'parts': [{'type': 'x'}]"), PLACED, "reference", "f: /types/drone/parts/0/type: *"},
    {ENEMY("'become': {'type': 'x', 'age': 0.1}"), PLACED, "reference",
     "f: /types/drone/become/type: *"},
    {ENEMY("'sounds': {'hit': 'x'}"), PLACED, "reference",
     "f: /types/drone/sounds/hit: there is no sound \"x\""},
    {ON_PATH("'path': 'lop'"), "'paths': {'loop': " LINE "}," PLACED, "reference",
     "f: /types/drone/motion/path: there is no path \"lop\"; did you mean \"loop\"?"},
    {ENEMY(""), ACTOR("'motion': {'kind': 'path', 'path': 'x'}"), "reference",
     "f: /levels/0/actors/0/motion/path: there is no path \"x\""},
    {"", "'waves': [{'after': 'x'}]", "reference",
     "f: /levels/0/waves/0/after: there is no wave \"x\""},
    {"", "'waves': [{'name': 'w'}, {'name': 'w'}, {'after': 'w'}]", "duplicate",
     "f: /levels/0/waves/2/after: more than one wave is named \"w\""},
    {"", "'paths': {'p': " LINE "}, 'tracks': {'p': " LINE "}", "duplicate",
     "f: /levels/0/tracks/p: *both a path and a track*"},
    {ENEMY(""), ACTOR(""), "missing", "f: /levels/0/actors/0: the key \"at\" is missing*"},
    {ON_PATH(""), PLACED, "missing", "f: /types/drone/motion: the key \"path\" is missing"},
    {ON_PATH("'path': 'p', 'pauses': [{'point': 3}]"), "'paths': {'p': " LINE "}," PLACED, "range",
     "f: /types/drone/motion/pauses/0/point: the path \"p\" has only 2 points"},
};

TEST(each_error_has_its_place_and_its_cause)
{
    for (size_t i = 0; i < G_N_ELEMENTS(errors); i++) {
        g_autoptr(Problems) problems = problems_of(errors[i].types, errors[i].level, "");
        test_assert_problem(problems, errors[i].code, errors[i].pattern);
        g_assert_cmpint(problems->errors, ==, 1);
    }
}

TEST(a_broken_game_still_saves_reopens_and_previews)
{
    for (size_t i = 0; i < G_N_ELEMENTS(errors); i++) {
        g_autoptr(GameRecord) game = game_of(errors[i].types, errors[i].level, "");
        g_autoptr(GString) saved = game_write(game);
        g_autoptr(GameRecord) reopened = test_game(saved->str);
        const Stage *stage = game_compile(reopened, 0, NULL);
        g_autoptr(World) world = world_new(stage, &(WorldOptions){.preview = true});
        stage_unref(stage);
        test_run(world, 90, 0);
        g_assert_cmpint(world->state.tick, ==, 90);
    }
}

TEST(a_warning_does_not_stop_play)
{
    static const char *const cases[][4] = {
        {ENEMY("'radius': 3, 'size': [1, 1]"), "", "no-effect", "f: /types/drone/radius: warning*"},
        {ENEMY("'become': {'type': 'drone'}"), "", "no-effect", "f: /types/drone/become: warning*"},
        {ENEMY(""), ACTOR("'at': [0, 0], 'times': 2"), "no-effect", "f: */times: warning: *"},
        {ENEMY("'look': {'image': 'a.png'}"), "", "asset", "f: */image: warning: *\"a.png\"*"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Problems) problems = problems_of(cases[i][0], cases[i][1], "");
        test_assert_problem(problems, cases[i][2], cases[i][3]);
        g_assert_cmpint(problems->errors, ==, 0);
    }
}

TEST(a_path_is_looked_up_only_where_a_level_uses_it)
{
    g_autoptr(Problems) unused = problems_of(ON_PATH("'path': 'p'"), "", "");
    g_assert_cmpuint(unused->list->len, ==, 0);
    g_autoptr(Problems) replaced =
        problems_of(ON_PATH("'path': 'p'"), ACTOR("'at': [0, 0], 'motion': {}"), "");
    g_assert_cmpuint(replaced->list->len, ==, 0);
    g_autoptr(Problems) shared =
        problems_of(ON_PATH("'path': 'p'"), ACTOR(""), "'paths': {'p': " LINE "}");
    g_assert_cmpuint(shared->list->len, ==, 0);
}

TEST(a_problem_names_the_record_at_fault)
{
    g_autoptr(GameRecord) game = game_of("", PLACED, "");
    g_autoptr(Problems) problems = problems_new();
    game_check(game, NULL, problems);
    const LevelRecord *level = game->levels->pdata[0];
    g_assert_cmpuint(((const Problem *)problems->list->pdata[0])->record, ==,
                     ((const Record *)level->actors->pdata[0])->id);
}

TEST(a_flood_of_problems_is_counted_and_not_listed)
{
    g_autoptr(GString) level = g_string_new("'actors': [");
    for (int i = 0; i < MOST_PROBLEMS + 50; i++)
        g_string_append(level, "{'type': 'x'},");
    g_autoptr(Problems) problems = problems_of("", g_string_append(level, "]")->str, "");
    g_assert_cmpuint(problems->list->len, ==, MOST_PROBLEMS);
    g_autofree char *text = problems_describe(problems, "f");
    g_assert_true(g_str_has_suffix(text, "\nf: and 50 more problems"));
}

TEST(a_name_cannot_steer_the_terminal)
{
    g_autoptr(Problems) problems =
        problems_of("", "'actors': [{'type': '\\u001b[2J\\n\\u009b2Jé'}]", "");
    g_autofree char *text = problems_describe(problems, "f");
    g_assert_cmpstr(text, ==, "f: /levels/0/actors/0/type: there is no type \"?[2J??2Jé\"");
}

/* With a thousand levels. */
static Problems *problems_of_long_game(const char *types, const char *game_keys)
{
    g_autoptr(GameRecord) game = game_of(types, "", game_keys);
    while (game->levels->len < 1000)
        g_ptr_array_add(game->levels, record_duplicate(game->levels->pdata[0]));
    Problems *problems = problems_new();
    game_check(game, NULL, problems);
    return problems;
}

TEST(what_the_levels_share_counts_once_for_each)
{
    g_autoptr(GString) types = g_string_new(NULL);
    g_autoptr(GString) path = g_string_new("'paths': {'p': {'smooth': true, 'points': [");
    for (int i = 0; i < 1001; i++) {
        g_string_append_printf(types, "'t%d': {'role': 'shot'},", i);
        g_string_append_printf(path, "[%d, 0],", i);
    }
    g_autoptr(Problems) of_types = problems_of_long_game(types->str, "");
    test_assert_problem(of_types, "limit", "f: /levels: *types is past the limit of 1000000");
    g_autoptr(Problems) of_paths = problems_of_long_game("", g_string_append(path, "]}}")->str);
    test_assert_problem(of_paths, "limit", "f: /levels: *limit of 20000000 segments*");
}

TEST(too_many_segments_are_refused_by_name)
{
    g_autoptr(GString) level = g_string_new("'walls': [{'smooth': true, 'points': [");
    for (int i = 0; i < 32000; i++)
        g_string_append_printf(level, "[%d, 0],", i);
    g_autoptr(Problems) problems = problems_of("", g_string_append(level, "]}]")->str, "");
    test_assert_problem(problems, "limit", "f: /levels/0/walls/0: *limit of 2000000 segments*");
}

TEST(the_work_on_a_level_s_tracks_is_bounded_for_all_together)
{
    g_autoptr(GString) level = g_string_new("'tracks': {");
    for (int track = 0; track < 100; track++) {
        g_string_append_printf(level, "'%d': {'width': 500, 'smooth': true, 'points': [", track);
        for (int i = 0; i < 40; i++)
            g_string_append_printf(level, "[%d, %d],", i * 397 % 800, i * 211 % 600);
        g_string_append(level, "]},");
    }
    g_autoptr(Problems) problems = problems_of("", g_string_append(level, "}")->str, "");
    test_assert_problem(problems, "limit", "f: /levels/0/tracks: together, *limit*");
}
