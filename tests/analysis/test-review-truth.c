/* No warning about a made-up game is contradicted by playing it. */
#include "bot.h"
#include "random-records.h"
#include "review.h"
#include "support.h"

enum { TICKS = 300, MOST_IN_PLAY = 300 };

#define PICK(rand, ...) pick(rand, (const char *const[]){__VA_ARGS__, NULL})

/* Half the time the first, so that few things are unusual at once. */
static const char *pick(GRand *rand, const char *const *choices)
{
    int count = (int)g_strv_length((char **)choices);
    return choices[g_rand_boolean(rand) ? 0 : g_rand_int_range(rand, 0, count)];
}

static const char *random_quirk(GRand *rand)
{
    return PICK(rand, "", ", 'on_wall': 'pass'", ", 'on_wall': 'bounce'", ", 'on_wall': 'die'",
                ", 'on_edge': 'wrap'", ", 'on_edge': 'bounce'", ", 'grow': 30", ", 'grow': -3",
                ", 'lifetime': 2", ", 'size': [4, 60]", ", 'radius': 25", ", 'grounded': true",
                ", 'parts': [{'type': 'blast', 'at': [0, -50]}]",
                ", 'become': {'type': 'blast', 'age': 1}");
}

static const char *random_motion(GRand *rand)
{
    return PICK(rand, "'still'", "'straight', 'speed': 150", "'straight', 'speed': 90, 'turn': 90",
                "'straight', 'speed': 90, 'accel': -90", "'chase', 'speed': 90",
                "'sine', 'vx': {'amplitude': 200}, 'vy': {'base': 40}",
                "'path', 'path': 'p', 'speed': 150", "'path', 'path': 'ring', 'speed': 150",
                "'path', 'path': 'p', 'speed': 150, 'backwards': true, 'weave': 20");
}

static void append_spawn(GString *out, GRand *rand)
{
    bool caged = g_rand_boolean(rand);
    int x = caged ? g_rand_int_range(rand, 130, 170) : g_rand_int_range(rand, -150, 450);
    int y = caged ? g_rand_int_range(rand, 60, 100) : g_rand_int_range(rand, -150, 450);
    int direction = g_rand_int_range(rand, 0, 8) * 45;
    const char *motion = random_motion(rand);
    g_string_append_printf(
        out, "[{'type': 'foe', 'at': [%d, %d], 'direction': %d, 'motion': {'kind': %s}%s}]", x, y,
        direction, motion,
        PICK(rand, "", ", 'mirror': 'x'", ", 'mirror': 'y'", ", 'drop': 'blast'",
             ", 'formation': {'kind': 'scatter', 'size': [40, 40]}"));
}

/* Random records seldom make a cage, so these games are built around one. */
static GameRecord *random_cage_game(GRand *rand)
{
    g_autoptr(GString) types = g_string_new(NULL);
    g_string_append_printf(types,
                           "'ship': {'role': 'player', 'motion': {'kind': 'slide', 'speed': 250},"
                           " 'weapons': [{'fires': 'bolt', 'every': 0.2, 'count': 5, 'spread': 72,"
                           " 'spin': 7, 'muzzles': [[0, -60]]}]%s},",
                           random_quirk(rand));
    g_string_append_printf(
        types, "'bolt': {'role': 'shot', 'motion': {'kind': 'straight', 'speed': 500}%s",
        random_quirk(rand));
    g_string_append_printf(types, "%s}, 'blast': {'role': 'shot', 'radius': 30, 'lifetime': 0.2},",
                           PICK(rand, "", ", 'weapons': [{'fires': 'blast', 'trigger': 'death'}]"));
    g_string_append_printf(types, "'foe': {'role': 'enemy'%s}", random_quirk(rand));

    g_autoptr(GString) level = g_string_new(
        "'field': {'width': 300, 'height': 300}, 'actors': [{'type': 'ship', 'at': [150, 250]}],"
        " 'paths': {'p': {'points': [[0, 0], [60, 10], [70, 60]]},"
        " 'ring': {'points': [[-90, 0], [-20, 0], [-20, 90]], 'closed': true}},");
    g_string_append_printf(
        level, "'walls': [{'points': [[110, 40], [190, 40], [190, 120], [110, 120]], %s}],",
        PICK(rand, "'closed': true", "'closed': false", "'closed': true, 'smooth': true"));
    g_string_append(level, PICK(rand, "", "", "'scroll': [0, 40],", "'endless': {'speed': 2},"));
    g_string_append(level, "'waves': [{'name': 'a', 'spawns': ");
    append_spawn(level, rand);
    g_string_append_printf(level, "}, {%s'spawns': ", PICK(rand, "'after': 'a', ", ""));
    append_spawn(level, rand);
    g_string_append(level, "}]");
    g_autofree char *json = test_json(types->str, level->str, "");
    return test_game(json);
}

/* How many of the spawn's own members are in the field, or are unhurt. */
typedef struct {
    int alive, in_field, unhurt;
} Members;

static Members count_members(const World *world, RecordId source)
{
    Members members = {0};
    EACH (const Actor, actor, world->actors) {
        if (world->stage->spawns.items[actor->spawn].source != source || actor->flags & ACTOR_FIRED)
            continue;
        Vec extent = hit_extent(hit_shape(world_type(world, actor), actor->age));
        members.alive++;
        members.in_field += box_overlaps(world->stage->field, box_around(actor->at, extent));
        members.unhurt += actor->hurt_at < 0;
    }
    return members;
}

static bool has_begun(const World *world, RecordId source)
{
    int wave = 0;
    while (world->stage->waves.items[wave].source != source)
        wave++;
    return world->waves.items[wave].marks & WAVE_BEGUN;
}

static bool holds(const Problem *problem, const World *before, const World *world)
{
    Members then = count_members(before, problem->record);
    Members now = count_members(world, problem->record);
    if (g_str_equal(problem->code, "cannot-end"))
        return world->state.status != STATUS_WON && world->state.round == 1;
    if (g_str_has_prefix(problem->code, "wave-"))
        return !has_begun(world, problem->record);
    if (g_str_equal(problem->code, "never-enters"))
        return now.in_field == 0 || g_str_has_prefix(problem->message, "part of");
    if (g_str_equal(problem->code, "sealed"))
        return now.unhurt > 0 || then.alive == 0;
    if (g_str_equal(problem->code, "hit-on-arrival"))
        return world->state.tick > 1 || now.unhurt < then.unhurt || now.alive > then.alive ||
               world->state.lives < before->state.lives;
    if (g_str_equal(problem->code, "no-player"))
        return world->comebacks.count == 0;
    return true;
}

static void play(const GameRecord *game, const Problems *problems, GRand *rand, bool by_bot)
{
    const Stage *stage = game_compile(game, 0, NULL);
    g_autoptr(World) world = world_new(stage, &(WorldOptions){.seed = g_rand_int(rand)});
    g_autoptr(World) before = world_copy(world);
    Bot *bot = by_bot ? bot_new(world, 0, 0, NULL) : NULL;
    Input input = {0};
    while (world->state.tick < TICKS && world->state.status == STATUS_PLAYING &&
           world->actors.count < MOST_IN_PLAY) {
        if (bot)
            input = bot_input(bot, world);
        else if (world->state.tick % 20 == 0)
            input.buttons = (g_rand_int(rand) & 0xff) | BUTTON_FIRE;
        world_assign(before, world);
        world_step(world, &input);
        for (guint i = 0; i < problems->list->len; i++) {
            const Problem *problem = problems->list->pdata[i];
            if (!holds(problem, before, world))
                g_error("%s at %s is false in tick %d of %s", problem->code, problem->where,
                        world->state.tick, game_write(game)->str);
        }
    }
    g_clear_pointer(&bot, bot_free);
    stage_unref(stage);
}

/* Gives the codes of all the warnings that were put to the test. Free it. */
static char *try_games(bool caged, guint32 count)
{
    GString *codes = g_string_new(NULL);
    for (guint32 seed = 0; seed < count * (g_test_thorough() ? 30 : 1); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(GameRecord) game =
            caged ? random_cage_game(rand) : random_game(rand, seed % 4 == 0);
        g_autoptr(Problems) problems = problems_new();
        review_game(game, NULL, problems);
        for (guint i = 0; i < problems->list->len; i++)
            g_string_append_printf(codes, "%s ", ((Problem *)problems->list->pdata[i])->code);
        if (problems->warnings > 0)
            play(game, problems, rand, caged && seed % 16 == 0);
    }
    return g_string_free(codes, FALSE);
}

TEST(warnings_about_cages_are_true)
{
    g_autofree char *codes = try_games(true, 500);
    g_assert_nonnull(strstr(codes, "sealed"));
    g_assert_nonnull(strstr(codes, "never-enters"));
    g_assert_nonnull(strstr(codes, "wave-blocked"));
    g_assert_nonnull(strstr(codes, "cannot-end"));
}

TEST(warnings_about_any_game_are_true)
{
    g_autofree char *codes = try_games(false, 150);
    g_assert_nonnull(strstr(codes, "wave-cycle"));
    g_assert_nonnull(strstr(codes, "cannot-end"));
}
