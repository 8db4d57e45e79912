/* Moving an actor by its velocity. The common case is here, to be inlined. */
#pragma once

#include "step.h"

static inline bool heeds_walls(const Stage *stage, const ActorType *type)
{
    return stage->segments.count > 0 && type->on_wall != ON_WALL_PASS;
}

static inline bool heeds_edges(const Actor *actor, const ActorType *type)
{
    return (type->on_edge == ON_EDGE_STOP || type->on_edge == ON_EDGE_BOUNCE) &&
           actor->flags & ACTOR_ENTERED;
}

/* Moves it until that time in the tick, among walls and edges. */
void travel(World *world, Actor *actor, const ActorType *type, double until, Trail *trail);

/* Does just what travel() would for a whole tick, if no wall or edge is near. If one may be, it
 * does nothing and gives false. */
static inline bool travel_in_the_open(const World *world, Actor *actor, const ActorType *type)
{
    /* In pixels: more than rounding, and than the least radius against walls. */
    const double leeway = 0.02;
    const Stage *stage = world->stage;
    Vec velocity = actor->velocity;
    if (vec_dot(velocity, velocity) > (double)MOST_SPEED * MOST_SPEED)
        return false;
    Vec to =
        vec_add(actor->at, per_tick(vec_add(velocity, type->grounded ? stage->scroll : vec(0, 0))));
    Vec extent = vec_add(hit_extent(hit_shape(type, actor->age)), vec(leeway, leeway));
    if (heeds_edges(actor, type) &&
        !box_contains(box_grow(stage->field, vec_scale(extent, -1)), to))
        return false;
    if (heeds_walls(stage, type)) {
        const Step *step = world->step;
        Box way = box_between(vec_sub(actor->at, step->ground), vec_sub(to, step->next_ground));
        if (sieve_catches(&stage->segment_sieve, box_grow(way, extent)))
            return false;
    }
    actor->at = to;
    return true;
}
