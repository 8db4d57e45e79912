#include "support.h"

static void assert_no_errors(const Problems *problems)
{
    if (problems->errors > 0)
        g_error("%s", problems_describe(problems, "test"));
}

void test_assert_problem(const Problems *problems, const char *code, const char *pattern)
{
    g_autofree char *found = problems_describe(problems, "f");
    if (problems->list->len != 1 || !g_pattern_match_simple(pattern, found))
        g_error("expected\n%s\nbut found\n%s", pattern, found);
    g_assert_cmpstr(((const Problem *)problems->list->pdata[0])->code, ==, code);
}

GameRecord *test_game(const char *json)
{
    g_autoptr(Problems) problems = problems_new();
    GameRecord *game = game_read(json, strlen(json), problems);
    assert_no_errors(problems);
    return game;
}

World *test_game_world(const GameRecord *game, const WorldOptions *options)
{
    g_autoptr(Problems) problems = problems_new();
    game_check(game, NULL, problems);
    assert_no_errors(problems);
    const Stage *stage = game_compile(game, 0, NULL);
    World *world = world_new(stage, options);
    stage_unref(stage);
    return world;
}

char *test_json(const char *types, const char *level, const char *game_keys)
{
    const char *field = strstr(level, "'field'") ? "" : "'field': {'width': 800, 'height': 600},";
    return g_strdup_printf("{'sortie': 1, 'types': {%s}, 'levels': [{%s %s}], %s}", types, field,
                           level, game_keys);
}

World *test_world_with(const char *types, const char *level, const char *game_keys)
{
    g_autofree char *json = test_json(types, level, game_keys);
    g_autoptr(GameRecord) game = test_game(json);
    return test_game_world(game, NULL);
}

World *test_world(const char *types, const char *level)
{
    return test_world_with(types, level, "");
}

void test_run(World *world, int ticks, unsigned buttons)
{
    for (int i = 0; i < ticks; i++)
        world_step(world, &(Input){.buttons = buttons});
}

int test_count(const World *world, const char *type)
{
    int count = 0;
    EACH (const Actor, actor, world->actors)
        count += g_str_equal(world_type(world, actor)->name, type);
    return count;
}

const Actor *test_actor(const World *world, const char *type, int nth)
{
    int seen = 0;
    EACH (const Actor, actor, world->actors) {
        if (g_str_equal(world_type(world, actor)->name, type) && seen++ == nth)
            return actor;
    }
    g_error("at tick %d there are only %d of \"%s\"", world->state.tick, seen, type);
}

char *test_source_path(const char *relative)
{
    return g_build_filename(g_getenv("SORTIE_SOURCE_DIR"), relative, NULL);
}
