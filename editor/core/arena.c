#include "arena.h"

#include "game.h"
#include "references.h"
#include "tree.h"

enum {
    WIDTH = 414,
    HEIGHT = 200,
    INSET = 36,
    MARGIN = 20,
    LAP_TICKS = 10 * TICKS_PER_SECOND,
    PAUSE_TICKS = TICKS_PER_SECOND / 2,
    CROWD = 3000, /* past this many actors it holds still, so that it stays cheap */
};

struct Arena {
    GameRecord *game; /* the arena's own */
    RecordId type;
    guint type_index;
    World *world; /* or NULL until it is needed */
    int tick;
    int empty_ticks;
};

Arena *arena_new(void)
{
    return g_new0(Arena, 1);
}

void arena_free(Arena *arena)
{
    g_clear_pointer(&arena->world, world_free);
    record_unref(arena->game);
    g_free(arena);
}

static SpawnRecord *add_spawn(LevelRecord *level, const char *type, double y)
{
    SpawnRecord *spawn = record_new(&spawn_table);
    record_set_text(&spawn->type, type);
    spawn->at = vec(level->field->width / 2, y);
    g_ptr_array_add(level->actors, spawn);
    return spawn;
}

static void add_target(GameRecord *game, LevelRecord *level)
{
    g_autoptr(Namer) namer = namer_new(game->types);
    TypeRecord *target = record_new(&type_table);
    target->values.role = ROLE_PLAYER;
    record_set_text(&target->record.name, namer_take(namer, "target"));
    g_ptr_array_add(tree_own_list(&game->types), target);
    add_spawn(level, target->record.name, level->field->height - MARGIN)->at.x *= 1.4;
}

/* A path is drawn for its level's field, so one that follows it gets that field. */
static LevelRecord *level_new(const LevelRecord *real, const MotionRecord *flown)
{
    LevelRecord *level = record_new(&level_table);
    bool drawn = flown->path && !flown->values.relative;
    level->field->width = drawn ? real->field->width : WIDTH;
    level->field->height = drawn ? real->field->height : HEIGHT;
    MarginRecord *margin = level->field->margin;
    margin->top = margin->right = margin->bottom = margin->left = MARGIN;
    g_ptr_array_extend_and_steal(level->paths, record_list_new(real->paths));
    if (drawn)
        g_ptr_array_extend_and_steal(level->tracks, record_list_new(real->tracks));
    return level;
}

static GameRecord *game_new(const GameRecord *real, const LevelRecord *real_level,
                            const TypeRecord *type, const MotionRecord *motion)
{
    const MotionRecord *flown = motion ? motion : type->motion;
    MotionKind kind = (MotionKind)flown->record.table->tag;
    Role role = type->values.role;
    GameRecord *game = record_copy(real);
    LevelRecord *level = level_new(real_level, flown);
    bool upwards = role_is_friendly(role) || role == ROLE_SHOT;
    double y = upwards ? level->field->height - INSET : INSET;
    SpawnRecord *spawn =
        add_spawn(level, type->record.name, kind == MOTION_ORBIT ? level->field->height / 2 : y);
    spawn->direction = upwards ? 0 : 180;
    spawn->motion = motion ? record_ref(motion) : NULL;
    if (kind == MOTION_PATH && flown->path && !flown->values.relative)
        spawn->at = vec(NAN, NAN);
    if (role == ROLE_ENEMY)
        add_target(game, level);
    g_ptr_array_unref(game->levels);
    game->levels = record_list_new(NULL);
    g_ptr_array_add(game->levels, level);
    return game;
}

bool arena_show(Arena *arena, const GameRecord *game, const LevelRecord *level,
                const TypeRecord *type, const MotionRecord *motion)
{
    GameRecord *made = game_new(game, level, type, motion);
    bool same = tree_equal(made, arena->game);
    if (type->record.id != arena->type)
        arena->tick = 0;
    arena->type = type->record.id;
    tree_list_find(game->types, arena->type, &arena->type_index);
    record_unref(arena->game);
    arena->game = made;
    if (!same)
        g_clear_pointer(&arena->world, world_free);
    return !same;
}

/* Weaves from side to side, and taps both buttons so that no kind of weapon stays silent. */
static Input scripted(int tick)
{
    static const unsigned moves[] = {
        0, BUTTON_LEFT, 0, BUTTON_RIGHT, 0, BUTTON_RIGHT, BUTTON_UP, BUTTON_LEFT, BUTTON_DOWN};
    unsigned buttons = moves[(size_t)tick / 20 % G_N_ELEMENTS(moves)];
    double across = fabs(fmod(seconds_of(tick), 4) - 2) / 2;
    return (Input){.buttons = buttons | (tick % 30 < 29 ? BUTTON_FIRE | BUTTON_FIRE2 : 0),
                   .has_pointer = true,
                   .pointer = vec(WIDTH * (0.25 + across / 2), HEIGHT / 3.0)};
}

static void step(World *world)
{
    Input input = scripted(world->state.tick);
    bool target = world->stage->spawns.count > 1;
    if (world->actors.count <= CROWD)
        world_step(world, target ? &(Input){0} : &input);
}

static void start(Arena *arena, const Stage *stage)
{
    Role role = stage->types.items[arena->type_index].role;
    World *world = world_new(stage, &(WorldOptions){.preview = !role_is_friendly(role)});
    g_clear_pointer(&arena->world, world_free);
    arena->world = world;
    arena->empty_ticks = 0;
    for (int i = 0; i < arena->tick; i++)
        step(world);
}

const World *arena_world(Arena *arena)
{
    if (!arena->world) {
        const Stage *stage = game_compile(arena->game, 0, NULL);
        start(arena, stage);
        stage_unref(stage);
    }
    return arena->world;
}

const ActorType *arena_type(Arena *arena)
{
    return &arena_world(arena)->stage->types.items[arena->type_index];
}

void arena_step(Arena *arena)
{
    const World *world = arena_world(arena);
    bool empty = world->actors.count < world->stage->spawns.count;
    arena->empty_ticks = empty ? arena->empty_ticks + 1 : 0;
    if (++arena->tick < LAP_TICKS && arena->empty_ticks < PAUSE_TICKS) {
        step(arena->world);
        return;
    }
    arena->tick = 0;
    start(arena, world->stage);
}
