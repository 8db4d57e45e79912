/* Any moment of a run, on demand. A scout goes ahead once and leaves snapshots, and a seek steps on
 * from the nearest. */
#pragma once

#include "course.h"

typedef struct Seeker Seeker;

/* It copies the course. The snapshots take about `budget` bytes at most, by growing further apart.
 */
Seeker *seeker_new(const Stage *stage, const Course *course, size_t budget);
void seeker_free(Seeker *seeker);

/* The furthest world so far. It lasts as long as the seeker. */
const World *seeker_scout(const Seeker *seeker);

/* Moves the scout on by a tick, unless the level has ended. Returns whether it did. */
bool seeker_explore(Seeker *seeker);

/* The world at that tick, or the scout if that has not passed it. It takes at most `most_steps`
 * steps, so check the world's tick, and call again to go on. The world lasts until the next call.
 */
const World *seeker_seek(Seeker *seeker, int tick, int most_steps);

/* The bytes that the snapshots take. */
size_t seeker_size(const Seeker *seeker);
