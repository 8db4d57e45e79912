/* Which part of the field a canvas shows. Screen coordinates are the widget's logical pixels. */
#pragma once

#include "vec.h"

typedef struct {
    Vec origin;  /* where the field's top left lies on the screen */
    double zoom; /* screen pixels to a field pixel */
} Viewport;

static inline Vec viewport_to_screen(const Viewport *viewport, Vec point)
{
    return vec_along(viewport->origin, point, viewport->zoom);
}

static inline Vec viewport_to_field(const Viewport *viewport, Vec point)
{
    return vec_scale(vec_sub(point, viewport->origin), 1 / viewport->zoom);
}

/* Shows the box of the field as large as fits in the box of the screen, centred. */
Viewport viewport_fit(Box field, Box screen);

/* Keeps what lies under the screen point `pivot` where it is. The zoom is held within bounds. */
void viewport_zoom(Viewport *viewport, double zoom, Vec pivot);

/* The next round zoom above the present one, or with a negative `way` below it. */
double viewport_next_zoom(const Viewport *viewport, int way);
