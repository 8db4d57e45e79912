#include "step.h"

/* Padding would put unknown bytes into the hash. */
_Static_assert(sizeof(Actor) == 232, "Actor has changed; keep it free of padding");
_Static_assert(sizeof(WorldState) == 80, "WorldState has changed; keep it free of padding");
_Static_assert(sizeof(WaveState) == 48, "WaveState has changed; keep it free of padding");

/* Does something with each of the arrays that bear on play. */
#define EACH_STATE_ARRAY(DO)                                                                       \
    DO(actors);                                                                                    \
    DO(guns);                                                                                      \
    DO(waves);                                                                                     \
    DO(living);                                                                                    \
    DO(arrivals);                                                                                  \
    DO(squads);                                                                                    \
    DO(wounds);                                                                                    \
    DO(comebacks)

World *world_new(const Stage *stage, const WorldOptions *options)
{
    WorldOptions given = options ? *options : (WorldOptions){0};
    World *world = allocate(1, sizeof *world);
    world->stage = stage_ref(stage);
    world->preview = given.preview;
    world->state = (WorldState){
        .seed = given.seed,
        .next_id = 1,
        .score = given.score,
        .pointer = {NAN, NAN},
        .lives = given.lives > 0 ? given.lives : stage->rules.lives,
        .round = 1,
        .vital_bases = NONE,
    };
    for (int i = 0; i < stage->types.count; i++)
        ARRAY_PUSH(world->living, 0);
    for (int i = 0; i < stage->waves.count; i++)
        ARRAY_PUSH(world->waves, (WaveState){0});
    step_start(world);
    return world;
}

World *world_copy(const World *world)
{
    World *copy = allocate(1, sizeof *copy);
    world_assign(copy, world);
    return copy;
}

void world_assign(World *to, const World *from)
{
    if (to == from)
        return;
    stage_ref(from->stage);
    stage_unref(to->stage);
    to->stage = from->stage;
    to->preview = from->preview;
    to->invulnerable = from->invulnerable;
    to->state = from->state;
#define COPY(array) ARRAY_COPY(to->array, from->array)
    EACH_STATE_ARRAY(COPY);
    COPY(events);
}

void world_set_stakes(World *world, Stakes stakes)
{
    world->preview = stakes == STAKES_PARKED;
    world->invulnerable = stakes == STAKES_INVULNERABLE;
}

void world_free(World *world)
{
    if (!world)
        return;
#define FREE(array) free(world->array.items)
    EACH_STATE_ARRAY(FREE);
    FREE(events);
    step_free(world->step);
    stage_unref(world->stage);
    free(world);
}

uint64_t world_hash(const World *world)
{
    uint64_t hash = hash_bytes(0, &world->state, sizeof world->state);
#define HASH(array) hash = hash_bytes(hash, world->array.items, ARRAY_BYTES(world->array))
    EACH_STATE_ARRAY(HASH);
    return hash;
}

size_t world_size(const World *world)
{
    size_t size = sizeof *world;
#define MEASURE(array) size += ARRAY_BYTES(world->array)
    EACH_STATE_ARRAY(MEASURE);
    MEASURE(events);
    return size;
}

static int compare_id(const void *id, const void *actor)
{
    return COMPARE(*(const uint64_t *)id, ((const Actor *)actor)->id);
}

const Actor *world_find(const World *world, uint64_t id)
{
    if (world->actors.count == 0)
        return NULL;
    return bsearch(&id, world->actors.items, (size_t)world->actors.count, sizeof(Actor),
                   compare_id);
}
