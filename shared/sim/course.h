/* All that decides a run of a level besides the level itself: how it starts, the input, and from
 * when on the ship was parked, flown or invulnerable. */
#pragma once

#include "tape.h"
#include "world.h"

typedef struct {
    int tick;
    Stakes stakes;
} StakesChange;

/* All zeros is an ordinary run with no input. */
typedef struct {
    WorldOptions start;
    Tape tape;
    ARRAY(StakesChange) changes; /* in order */
} Course;

/* From that tick on, in place of any later changes. */
void course_set_stakes(Course *course, int tick, Stakes stakes);

/* The tick of its last change of stakes, or 0. */
int course_length(const Course *course);

void course_step(const Course *course, World *world);
void course_assign(Course *to, const Course *from);

/* Frees its memory, and leaves it all zeros. */
void course_clear(Course *course);
