/* What a designer has hidden or locked. This is no part of the game, and is not saved. */
#pragma once

#include "ids.h"
#include "records.h"

/* All zeros is no marks. */
typedef struct {
    IdSet *own;       /* objects and waves */
    IdSet *effective; /* the same with the spawns of those waves, in `game`; or NULL */
    GameRecord *game;
} Marks;

void marks_clear(Marks *marks);
void marks_set(Marks *marks, RecordId id, bool on);

/* Whether the record itself is marked. */
bool marks_own(const Marks *marks, RecordId id);

/* Whether it or its wave is. */
bool marks_cover(Marks *marks, const GameRecord *game, RecordId id);

/* A game in which the marked spawns bring nobody, and the marked lines cannot be seen but still
 * act. Everything keeps its place and its id, so the rest plays as before. A new reference. */
GameRecord *marks_veil(Marks *marks, const GameRecord *game);
