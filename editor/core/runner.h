/* Simulates on a thread of its own: first to the tick that is wanted, and then on through the level
 * to survey it. One other thread drives it. */
#pragma once

#include "course.h"
#include "survey.h"

typedef struct Runner Runner;

Runner *runner_new(void);
void runner_free(Runner *runner);

/* Drops all that it has worked out, and starts on that run. The survey goes to `least_length` at
 * least, and then until every wave is over, or to `most_length`. It takes its own references. */
void runner_start(Runner *runner, const Stage *stage, const Course *course, IdSet *wanted,
                  int least_length, int most_length);
void runner_seek(Runner *runner, int tick);

/* Waits up to that long for the world at the wanted tick, or at the level's end if that is sooner.
 * Returns whether `*world`, which it may replace and which may be NULL at first, is that. */
bool runner_take(Runner *runner, World **world, gint64 microseconds);

/* Waits up to that long, and says whether the survey is complete. */
bool runner_finish(Runner *runner, gint64 microseconds);

/* The survey so far, or NULL if it has not begun. Either way, unlock it soon. */
const Survey *runner_lock(Runner *runner);
void runner_unlock(Runner *runner);

/* The bytes that its snapshots take. */
size_t runner_size(Runner *runner);
