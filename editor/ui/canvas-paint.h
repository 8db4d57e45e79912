/* Paints the canvas: the world at the playhead, and over it all that only an editor shows. */
#pragma once

#include "canvas.h"
#include "ghosts.h"
#include "viewport.h"

/* `frame` has `density` device pixels to each of the viewport's screen pixels. */
void canvas_paint(SortieSession *session, Ghosts *ghosts, cairo_surface_t *frame,
                  const Viewport *viewport, int density, CanvasAids aids);
