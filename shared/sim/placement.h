/* Where and when the members of a spawn arrive. */
#pragma once

#include "stage.h"

typedef struct {
    int index; /* from 0; in a mirrored spawn the odd ones are the twins */
    int count; /* the spawn's, as an endless round has raised it; twins come on top */
    uint64_t seed;
} Member;

typedef struct {
    Vec at; /* on the ground as at time 0, if it is grounded; in a swarm, its slot */
    double direction;
    Vec offset; /* that its formation gave it */
} Placement;

/* How many members `count` makes, twins included. */
static inline int spawn_members(const Spawn *spawn, int count)
{
    return spawn->mirror == MIRROR_NONE ? count : 2 * count;
}

static inline Mirror spawn_mirror(const Spawn *spawn, int index)
{
    return index % 2 ? spawn->mirror : MIRROR_NONE;
}

/* The member as it comes in the first pass of the first round, in a world with that seed. Later
 * passes and rounds stir the seed further. */
Member spawn_member(const Spawn *spawn, int index, uint64_t world_seed);

/* Its `at`, or else where its path starts. */
Vec spawn_start(const Stage *stage, const Spawn *spawn);

Placement spawn_place(const Stage *stage, const Spawn *spawn, Member member);

/* Ticks from the start of its wave; each repeat moves that start on. */
int spawn_member_delay(const Spawn *spawn, int index);
