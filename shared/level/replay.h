/* Recorded input: spans of ticks, and what was held in each. */
#pragma once

#include "input.h"
#include "problems.h"

typedef struct Replay Replay;

/* NULL with errors if it is no replay. Where spans overlap their buttons add up, and the one that
 * began last gives the sticks and the pointer. */
Replay *replay_read(const char *text, size_t size, Problems *problems);
Replay *replay_load(const char *path, Problems *problems);
void replay_free(Replay *replay);

/* The input for the step from `tick` to the next. */
Input replay_input(const Replay *replay, int tick);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Replay, replay_free)
