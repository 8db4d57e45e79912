/* Warnings about how a game will play. Each is certain: what cannot be proved goes unsaid. */
#pragma once

#include "problems.h"
#include "records.h"

#include <stdatomic.h>

/* Adds the warnings for one level, counted from 0. Each one's `record` is the spawn, wall, track,
 * wave or level at fault. A level with errors, which game_check() reports, gets none.
 *
 * The work is bounded, and may run on any thread. It stops early once `cancelled` is set, which
 * may be NULL. */
void review_level(const GameRecord *game, int level, const atomic_bool *cancelled,
                  Problems *problems);

/* The same for every level. */
void review_game(const GameRecord *game, const atomic_bool *cancelled, Problems *problems);
