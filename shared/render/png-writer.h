/* A frame as a PNG file. cairo's own writer tries five filters on every row, which takes four times
 * as long and gains nothing on a game's flat colours and repeated sprites. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* Appends the file to `bytes`. The frame's alpha is ignored. */
cairo_status_t write_opaque_png(cairo_surface_t *frame, GByteArray *bytes);
