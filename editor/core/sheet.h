/* What lies on the canvas to be picked and edited: the open level at the playhead, or the shapes of
 * the look that is being drawn. */
#pragma once

#include "preview.h"
#include "value.h"

typedef struct {
    Document *document;
    Vec ground;     /* how far it has moved */
    double unit;    /* what free positions are rounded to */
    bool symmetric; /* whether edits to a look are mirrored left and right */

    /* These last only until the preview is next asked. */
    const TypeRecord *look; /* whose look is being drawn, or NULL */
    const Layout *layout;
    const World *world;   /* NULL for a look, and while the world is of an older stage */
    const Census *census; /* of that world, if there is one */
    struct {
        const Marker *items;
        int count;
    } markers;
    struct {
        const Trace *items;
        int count;
    } traces;

    Traces shapes; /* its own */
} Sheet;

/* An object with the box that it covers; for a spawn, that of its markers less the twins. */
typedef struct {
    RecordId id;
    Box box;
} Extent;

typedef ARRAY(Extent) Extents;

/* Brings a sheet, which starts as all zeros, up to date. */
void sheet_update(Sheet *sheet, Document *document, Preview *preview);
void sheet_clear(Sheet *sheet);

/* Of the selected objects, in order. Free the items. */
Extents sheet_extents(const Sheet *sheet);

/* Of them all together; empty if there are none. */
Box extents_bounds(const Extents *extents);

/* The box on the ground that the field passes over, as far as there are waves or things on it. */
Box sheet_strip(const Sheet *sheet);

/* Of the margin, the strip and every object of a level. */
Box sheet_bounds(const Sheet *sheet);
