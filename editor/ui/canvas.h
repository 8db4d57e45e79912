/* The widget that shows the level. It pans and zooms, and hands all other input to the tools. */
#pragma once

#include "session.h"

#define SORTIE_TYPE_CANVAS (sortie_canvas_get_type())
G_DECLARE_FINAL_TYPE(SortieCanvas, sortie_canvas, SORTIE, CANVAS, GtkWidget)

/* As for every panel, the session must outlast the widget's use. */
void sortie_canvas_bind(SortieCanvas *self, SortieSession *session);

void sortie_canvas_set_snap(SortieCanvas *self, bool snap);

double sortie_canvas_get_zoom(SortieCanvas *self);
void sortie_canvas_set_zoom(SortieCanvas *self, double zoom);
void sortie_canvas_step_zoom(SortieCanvas *self, int way);

/* Keeps the whole field in view, until the next pan or zoom. */
void sortie_canvas_fit(SortieCanvas *self);
