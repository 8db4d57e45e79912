/* Any moment of a level's preview, on demand. It keeps snapshots, and steps on from the nearest. */
#pragma once

#include "world.h"

typedef struct Seeker Seeker;

/* The snapshots take about `budget` bytes at most, by growing further apart. */
Seeker *seeker_new(const Stage *stage, const WorldOptions *options, size_t budget);
void seeker_free(Seeker *seeker);

/* The world at that tick with no input, or at the level's end if that comes first. It takes at most
 * `most_steps` steps, so check the world's tick, and call again to go on. The world lasts until the
 * next call. */
const World *seeker_seek(Seeker *seeker, int tick, int most_steps);
