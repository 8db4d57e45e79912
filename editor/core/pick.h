/* Finds objects by where they show on the sheet: a spawn by its markers and by its living actors,
 * and a line along its length. What is hidden or locked is never found. */
#pragma once

#include "sheet.h"

typedef struct {
    RecordId id;   /* 0 if nothing is there */
    Vec anchor;    /* the point of it that a drag snaps, as the file gives it */
    Vec shift;     /* from there to where that shows */
    Mirror mirror; /* if it was picked by a twin, which moves the other way */
    bool line;
} Pick;

/* The nearest object within `reach` of the point. Spawns lie over lines. */
Pick pick_at(const Sheet *sheet, Vec point, double reach);

/* Of all that is there, the one beneath the last that is selected, or else the top one. */
Pick pick_beneath(const Sheet *sheet, Vec point, double reach);

/* That object, if it is there. */
Pick pick_of(const Sheet *sheet, Vec point, double reach, RecordId id);

/* Adds each object that the box touches. */
void pick_within(const Sheet *sheet, Box box, IdSet *ids);

/* Every object in order, even those too broken to show, as an array of RecordId. */
GArray *pick_all(const Sheet *sheet);
