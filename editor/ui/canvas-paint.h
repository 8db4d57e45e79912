/* Paints the canvas: the world at the playhead, and over it all that only an editor shows. */
#pragma once

#include "canvas.h"
#include "ghosts.h"
#include "trails.h"
#include "viewport.h"

/* What is kept from one frame to the next. */
typedef struct {
    Ghosts *ghosts;
    Trails trails;
} CanvasCaches;

/* `frame` has `density` device pixels to each of the viewport's screen pixels. */
void canvas_paint(SortieSession *session, CanvasCaches *caches, cairo_surface_t *frame,
                  const Viewport *viewport, int density, CanvasAids aids);
