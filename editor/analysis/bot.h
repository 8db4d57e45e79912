/* Plays a level through the same input as a person, by trying moves on copies of the world. */
#pragma once

#include "world.h"

typedef struct Bot Bot;

/* With a `reaction` of 0 it sees the future exactly. With more, it sees the world that many ticks
 * late and a little wrongly, and foresees no chance, enemy fire or arrival. Once `cancelled` is
 * set, which may be NULL, every call returns within a step or two, and with nothing of use. */
Bot *bot_new(const World *world, int reaction, uint64_t seed, const atomic_bool *cancelled);
void bot_free(Bot *bot);

/* The input for the world's next step. Call it once for each tick, and step with what it gives. */
Input bot_input(Bot *bot, const World *world);

/* From 0 to 1: the share of the plain moves from here that soon end in harm or, if that is more,
 * a measure of what is about to reach a base or invade. */
double bot_danger(Bot *bot, const World *world);

/* Whether touching it hurts the player's side. */
static inline bool is_hostile(const Actor *actor, const ActorType *type)
{
    return type->damage > 0 && !(actor->flags & ACTOR_FRIENDLY) &&
           (type->role == ROLE_ENEMY || type->role == ROLE_SHOT);
}

/* How far the point is from the actor's hit shape; 0 or less within it. */
static inline double gap_to(const Actor *actor, const ActorType *type, Vec point)
{
    HitShape shape = hit_shape(type, actor->age);
    return vec_distance(box_clamp(box_around(actor->at, shape.half), point), point) - shape.radius;
}
