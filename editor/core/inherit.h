/* What spawns take from their types. Each list that is returned is new. */
#pragma once

#include "records.h"

/* The types that the spawns bring, in the game's order. */
GPtrArray *spawns_types(const GameRecord *game, const GPtrArray *spawns);

/* The motions that they fly: each one's own, and then once each, those of the types of the rest.
 * `own` gets how many have their own. */
GPtrArray *spawns_motions(const GameRecord *game, const GPtrArray *spawns, guint *own);

/* A game in which each of the spawns that had no motion has a copy of its type's. `shown` are some
 * of the spawns, or records within their motions; what stands for them now is added to `own`. */
GameRecord *motions_override(const GameRecord *game, const GPtrArray *spawns,
                             const GPtrArray *shown, GPtrArray *own);
