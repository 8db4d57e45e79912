/* Paints the canvas: the world at the playhead, and over it all that only an editor shows. */
#pragma once

#include "canvas.h"
#include "ghosts.h"
#include "trails.h"
#include "viewport.h"

/* The level's picture without the selection or the tool, and what it was painted for. */
typedef struct {
    cairo_surface_t *surface; /* or NULL */
    Vec size;
    Viewport view;
    CanvasAids aids;
    uint64_t revision;
} Plate;

/* What is kept from one frame to the next. */
typedef struct {
    Ghosts *ghosts;
    Trails trails;
    Plate plate;
} CanvasCaches;

void canvas_caches_drop(CanvasCaches *caches);

/* How the renderer is to draw the world under the editor's marks. */
View canvas_view(const Viewport *viewport, int density);

/* `frame` has `density` device pixels to each of the viewport's screen pixels. */
void canvas_paint(SortieSession *session, CanvasCaches *caches, cairo_surface_t *frame,
                  const Viewport *viewport, int density, CanvasAids aids);
