/* Faint pictures of types, for what is not there yet or any more. Each is drawn once and kept. */
#pragma once

#include "renderer.h"

typedef struct Ghosts Ghosts;

Ghosts *ghosts_new(void);
void ghosts_free(Ghosts *ghosts);

/* Forgets the pictures if the scale, in device pixels to a field pixel, is new; 0 always is. */
void ghosts_set_scale(Ghosts *ghosts, double scale);

/* `cr` and `at` are in device pixels. */
void ghosts_draw(Ghosts *ghosts, Renderer *renderer, cairo_t *cr, const ActorType *type,
                 double direction, Vec at, double opacity);
