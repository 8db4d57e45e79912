/* Finds objects by where they show at the playhead: a spawn by its markers and by its living
 * actors, and a line along its length. Coordinates are the field's. */
#pragma once

#include "preview.h"

typedef struct {
    RecordId id; /* 0 if nothing is there */
    Vec anchor;  /* the point of it that a drag keeps on the grid */
} Pick;

/* The nearest object within `reach` of the point. Spawns lie over lines. */
Pick pick_at(Preview *preview, Vec point, double reach);

/* Adds each object that the box touches. */
void pick_within(Preview *preview, Box box, IdSet *ids);

/* Every object of the level, even those too broken to show. */
IdSet *pick_all(Preview *preview, const LevelRecord *level);
