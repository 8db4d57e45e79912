/* The picture that stands for a game, in a gallery or a file manager. */
#pragma once

#include "assets.h"
#include "stage.h"

#include <cairo.h>

/* A new image of that size, filled with the busiest part of a lively moment early in the stage. */
cairo_surface_t *poster_draw(const Stage *stage, Assets *assets, int width, int height);
