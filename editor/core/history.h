/* The steps that can be undone and redone. Records never change, so a step is only the state before
 * it and the state after, and the two share all that it left alone. */
#pragma once

#include "ids.h"
#include "records.h"

/* What an inspector shows while no objects are selected. */
typedef enum { SUBJECT_LEVEL, SUBJECT_WAVE, SUBJECT_TYPE } Subject;

/* An id that names nothing, such as 0, stands for none. */
typedef struct {
    IdSet *objects; /* spawns, walls, paths and tracks */
    RecordId level;
    RecordId wave; /* which new spawns join */
    RecordId type; /* to place */
    RecordId look; /* the type whose look is being drawn; the objects are then its shapes */
    Subject subject;
} Selection;

/* Two sets of the same objects count as different. */
static inline bool selection_equal(const Selection *a, const Selection *b)
{
    return a->objects == b->objects && a->level == b->level && a->wave == b->wave &&
           a->type == b->type && a->look == b->look && a->subject == b->subject;
}

/* Holds a reference to the game and to the selected objects. */
typedef struct {
    GameRecord *game;
    Selection selection;
    const char *path; /* interned: of the file that its images and sounds are named from; or NULL */
} State;

/* Whether they are the very same, and not only alike. */
static inline bool state_equal(const State *a, const State *b)
{
    return a->game == b->game && selection_equal(&a->selection, &b->selection);
}

/* `to` is all zeros or a state, and `from` may be all zeros to release it. */
void state_assign(State *to, const State *from);

typedef struct History History;

/* Past `budget` bytes the oldest steps are forgotten, but never the last one. */
History *history_new(size_t budget);
void history_free(History *history);

/* Adds a step in place of those undone. With `extend`, the last step grows to `after` instead. */
void history_push(History *history, const char *name, const State *before, const State *after,
                  bool extend);

/* The state to go to, which lasts until the next push; or NULL if there is no such step. */
const State *history_undo(History *history);
const State *history_redo(History *history);

/* NULL if there is no such step. */
const char *history_undo_name(const History *history);
const char *history_redo_name(const History *history);
