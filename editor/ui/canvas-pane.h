/* The canvas, with the bars of tools and the hint that float over it. */
#pragma once

#include "canvas.h"

#define SORTIE_TYPE_CANVAS_PANE (sortie_canvas_pane_get_type())
G_DECLARE_FINAL_TYPE(SortieCanvasPane, sortie_canvas_pane, SORTIE, CANVAS_PANE, AdwBin)

void sortie_canvas_pane_bind(SortieCanvasPane *self, SortieSession *session);
SortieCanvas *sortie_canvas_pane_get_canvas(SortieCanvasPane *self);
