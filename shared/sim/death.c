/* How actors leave the world, and the count of those that are in it. */
#include "step.h"

void census(World *world, const Actor *actor, int change)
{
    const ActorType *type = world_type(world, actor);
    WorldState *state = &world->state;
    WaveState *wave = &world->waves.items[actor->wave];
    world->living.items[actor->type] += change;
    if (type->role == ROLE_ENEMY)
        wave->enemies += change;
    if (type->role == ROLE_ENEMY && type->vital) {
        wave->vital += change;
        wave->marks |= WAVE_HAD_VITAL;
    }
    if (type->role == ROLE_BASE && type->vital)
        state->vital_bases = (state->vital_bases == NONE ? 0 : state->vital_bases) + change;
}

static int64_t worth(const Actor *actor, const ActorType *type)
{
    int multiples = type->points > 0 ? type->max_points / type->points : 1;
    return type->points * (1 + (int64_t)(random_share(actor->seed, DRAW_POINTS) * multiples));
}

static void leave_drop(World *world, const Actor *last)
{
    const Spawn *spawn = &world->stage->spawns.items[last->spawn];
    Actor drop = birth_from(world, last, spawn->drop, hash_int(last->seed, DRAW_DROP));
    drop.direction = angle_wrap(world->stage->forward + 180);
    birth_add(world, &drop, NAN);
}

static void announce(World *world, const Actor *actor, const ActorType *type)
{
    int64_t points = actor->fate == FATE_KILLED ? worth(actor, type) : 0;
    if (actor->fate == FATE_KILLED && type->role == ROLE_PICKUP)
        event_add(world, EVENT_COLLECT, actor, NONE, type->sounds.collect, points);
    else if (actor->fate != FATE_LEFT)
        event_add(world, EVENT_DEATH, actor, actor->fate, type->sounds.death, points);
    rules_score(world, points);
}

void death_of(World *world, Actor *actor, Fate fate)
{
    if (actor->fate != FATE_ALIVE)
        return;
    const ActorType *type = world_type(world, actor);
    Step *step = world->step;
    actor->fate = (uint8_t)fate;
    step->population--;
    step->guns_dropped |= actor->guns != NONE;
    ARRAY_PUSH(step->dead, index_of(world, actor));
    census(world, actor, -1);
    announce(world, actor, type);

    /* A base that has scrolled away was not destroyed. */
    if (fate == FATE_LEFT && type->role == ROLE_BASE && type->vital && !world->state.vital_bases)
        world->state.vital_bases = NONE;
    if (type->role == ROLE_ENEMY && type->vital && fate != FATE_KILLED)
        world->waves.items[actor->wave].marks |= WAVE_SPOILED;
    if (type->role == ROLE_PLAYER && !(actor->flags & ACTOR_ATTACHED))
        rules_lose_player(world, actor);
    if (actor->squad != NONE && waves_leave_squad(world, actor->squad, fate == FATE_KILLED))
        leave_drop(world, actor);
}

static double wrapped(double value, double size)
{
    return value >= 0 && value <= size ? value : value - floor(value / size) * size;
}

static void wrap(const Stage *stage, Actor *actor)
{
    Vec at =
        vec(wrapped(actor->at.x, stage->field.max.x), wrapped(actor->at.y, stage->field.max.y));
    actor->from = vec_add(actor->from, vec_sub(at, actor->at));
    actor->at = at;
}

static void meet_edge(World *world, Actor *actor, const ActorType *type)
{
    const Stage *stage = world->stage;
    Vec extent = hit_extent(hit_shape(type, actor->age));
    if (box_overlaps(stage->margin, box_grow(box_between(actor->from, actor->at), extent)))
        actor->flags |= ACTOR_SEEN;
    if (actor->flags & ACTOR_BOUND)
        return;
    if (type->on_edge == ON_EDGE_LEAVE) {
        if (actor->flags & ACTOR_SEEN && !box_overlaps(stage->margin, hit_box(actor, type)))
            death_of(world, actor, FATE_LEFT);
    } else if (type->on_edge == ON_EDGE_WRAP && actor->flags & ACTOR_ENTERED &&
               motion_of(world, actor)->kind != MOTION_ORBIT) {
        wrap(stage, actor);
    }
}

/* Parents come first in the world, so a whole chain of parts goes in one tick. */
static void follow_parent(World *world, Actor *part)
{
    const Actor *parent = world_find(world, part->parent);
    if (parent->fate == FATE_ALIVE)
        motion_rejoin(part, parent->at);
    else
        death_of(world, part, (Fate)parent->fate);
}

void deaths_by_age_and_edge(World *world)
{
    EACH (const int, index, world->step->doomed)
        death_of(world, &world->actors.items[*index], FATE_EXPIRED);
    EACH (const int, index, world->step->busy) {
        Actor *actor = &world->actors.items[*index];
        const ActorType *type = world_type(world, actor);
        Vec extent = hit_extent(hit_shape(type, actor->age));
        if (actor->age >= ticks_of(type->lifetime) ||
            (type->grow < 0 && lesser(extent.x, extent.y) == 0))
            death_of(world, actor, FATE_EXPIRED);
        if (actor->fate != FATE_ALIVE)
            continue;
        if (actor->flags & ACTOR_ATTACHED)
            follow_parent(world, actor);
        else
            meet_edge(world, actor, type);
    }
}
