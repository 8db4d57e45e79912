/* Hands a picture that was drawn on the CPU to GTK, without a copy. */
#pragma once

#include <gtk/gtk.h>

/* The surfaces that one widget draws into. Each is used again once GTK has let go of it. */
typedef struct Frames Frames;

Frames *frames_new(void);
void frames_free(Frames *frames);

/* An image surface of the widget's size in device pixels, with stale contents, or NULL if the
 * widget has no size. Paint all of it, and then call frames_end(). */
cairo_surface_t *frames_begin(Frames *frames, GtkWidget *widget);

/* Appends that surface to the snapshot, over the whole widget. */
void frames_end(Frames *frames, GtkWidget *widget, GtkSnapshot *snapshot);

/* A new texture that shares the pixels of an ARGB32 surface, which must not change meanwhile. */
GdkTexture *texture_of_surface(cairo_surface_t *surface);

/* What frames_end() does with its frame, for a surface that will not change. The benchmark times
 * this alone. */
void frame_show(cairo_surface_t *surface, GtkWidget *widget, GtkSnapshot *snapshot);
