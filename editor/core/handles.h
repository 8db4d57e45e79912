/* The handles about the selection, and the edits that dragging them makes. */
#pragma once

#include "sheet.h"

typedef enum {
    HANDLE_NONE,
    HANDLE_SCALE,
    HANDLE_ROTATE,
    HANDLE_DIRECTION,
    HANDLE_COLUMNS,
    HANDLE_ROWS,
    HANDLE_SPACING,
    HANDLE_WIDTH,
} HandleKind;

typedef struct {
    HandleKind kind;
    Vec at;
    Vec root; /* what it turns or measures from */
    Vec side; /* the way it pulls: for a scale, -1, 0 or 1 on each axis */
    Box box;  /* that a scale stretches */
} Handle;

typedef ARRAY(Handle) Handles;

typedef struct {
    Vec travel;
    double grid;   /* what lengths snap to */
    bool snapping; /* and whether angles do */
    bool even;     /* a scale keeps the proportions, and a spacing is the same both ways */
} Pull;

/* Replaces the handles, and gives the frame that those for scaling stand on, or an empty box.
 * `pixel` is the size of a screen pixel. */
Box handles_find(const Sheet *sheet, double pixel, Handles *handles);

/* Edits the document as it was when the handle was found, reading only what lasts of the sheet.
 * Returns the new value in words. Free it. */
char *handle_pull(const Sheet *sheet, const Handle *handle, Pull pull);

/* Both are translated. */
const char *handle_step_name(HandleKind kind);
const char *handle_hint(HandleKind kind);
