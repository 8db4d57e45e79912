/* Edits that move, turn, stretch and arrange the selection. Each is a transaction. A spawn that has
 * no place of its own passes the edit on to its path. */
#pragma once

#include "sheet.h"

/* Takes a point to `pivot` + its offset from there, in the axes `right` and `down`, + `shift`. */
typedef struct {
    Vec pivot, right, down, shift;
    double unit; /* what the results are rounded to, or 0 to keep them exact */
} Transform;

Transform transform_move(Vec by);
Transform transform_turn(Vec pivot, double degrees);
Transform transform_scale(Vec pivot, Vec factors);

/* Of the sheet, it reads only what lasts. Spawns turn and flip their directions too. */
void edit_transform(const Sheet *sheet, const char *name, Transform transform);

/* Nudges that follow each other make one step. */
enum { NUDGE_RUN = 1 };

/* These go by the box about the selection. */
void edit_turn(const Sheet *sheet, double degrees);
void edit_scale(const Sheet *sheet, double factor);
void edit_flip(const Sheet *sheet, int axis);

/* `share` is 0 for the left or top edges, 0.5 for the centres and 1 for the far edges. A single
 * object is aligned with the field, or a single shape with the look's centre. */
void edit_align(const Sheet *sheet, int axis, double share);

/* Spaces the centres evenly between the outer two. */
void edit_distribute(const Sheet *sheet, int axis);

/* The shapes that are not selected but mirror one that is; none unless the sheet is symmetric. */
IdSet *mirror_twins(const Sheet *sheet);
