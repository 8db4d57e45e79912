/* Changes that no input could make, for asking "what if" of a copy of a world. A world that has
 * been through one of these is still safe to step, but no replay leads to it. */
#pragma once

#include "world.h"

/* All chance to come falls by that seed instead. */
void suppose_other_luck(World *world, uint64_t seed);

/* The members that the waves under way still owe come an hour late. */
void suppose_no_arrivals(World *world);

/* No player can be hurt before that tick. */
void suppose_players_safe(World *world, int until);

/* The level goes on, even if it has ended. */
void suppose_still_playing(World *world);

/* These three take one of the world's own actors. */

/* Its automatic weapons start no more volleys. */
void suppose_holding_fire(World *world, const Actor *actor);

/* It moves `faster` times as fast and, if it flies straight, `veer` degrees off its course. */
void suppose_off_course(World *world, const Actor *actor, double faster, double veer);

/* It is far outside the field. */
void suppose_out_of_sight(World *world, const Actor *actor);
