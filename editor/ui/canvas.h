/* The widget that shows the level. It pans and zooms, and hands all other input to the tools. */
#pragma once

#include "session.h"

#define SORTIE_TYPE_CANVAS (sortie_canvas_get_type())
G_DECLARE_FINAL_TYPE(SortieCanvas, sortie_canvas, SORTIE, CANVAS, GtkWidget)

/* As for every panel, the session must outlast the widget's use. */
void sortie_canvas_bind(SortieCanvas *self, SortieSession *session);

typedef enum {
    AID_GRID = 1 << 0, /* shown, and snapped to */
    AID_MAGNETS = 1 << 1,
    AID_HIT_SHAPES = 1 << 2,
    AID_TRAILS = 1 << 3,
} CanvasAids;

void sortie_canvas_set_aid(SortieCanvas *self, CanvasAids aid, bool on);

/* What positions snap to, or 0. */
double sortie_canvas_get_grid(SortieCanvas *self);

/* Where the pointer is on the sheet, or where it opened the menu; NAN if it is elsewhere. */
Vec sortie_canvas_get_pointer(SortieCanvas *self);

/* The menu for the selection, in the middle of the canvas. */
void sortie_canvas_show_menu(SortieCanvas *self);

/* The part of the level that is in view, as a picture of `size` device pixels would show it. False
 * while the canvas is fitted to the field, or shows a look. */
bool sortie_canvas_get_view(SortieCanvas *self, View *view, Vec *size);

double sortie_canvas_get_zoom(SortieCanvas *self);
void sortie_canvas_set_zoom(SortieCanvas *self, double zoom);
void sortie_canvas_step_zoom(SortieCanvas *self, int way);

/* Keeps the whole field, or the look, in view until the next pan or zoom. */
void sortie_canvas_fit(SortieCanvas *self);

/* Shows the selection, or else everything, with the whole strip of a scrolling stage. */
void sortie_canvas_show_all(SortieCanvas *self, bool selection);
