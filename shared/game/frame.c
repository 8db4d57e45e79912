#include "frame.h"

/* GTK keeps the frame on show, and sometimes the one before it. */
enum { FRAME_COUNT = 3 };

struct Frames {
    cairo_surface_t *surfaces[FRAME_COUNT];
    int current;
};

Frames *frames_new(void)
{
    return g_new0(Frames, 1);
}

void frames_free(Frames *frames)
{
    for (int i = 0; i < FRAME_COUNT; i++)
        cairo_surface_destroy(frames->surfaces[i]);
    g_free(frames);
}

/* A texture holds a reference to its surface. */
static gboolean is_ready(cairo_surface_t *surface, int width, int height)
{
    return surface && cairo_surface_get_reference_count(surface) == 1 &&
           cairo_image_surface_get_width(surface) == width &&
           cairo_image_surface_get_height(surface) == height;
}

cairo_surface_t *frames_begin(Frames *frames, GtkWidget *widget)
{
    int scale = gtk_widget_get_scale_factor(widget);
    int width = gtk_widget_get_width(widget) * scale;
    int height = gtk_widget_get_height(widget) * scale;
    if (width <= 0 || height <= 0)
        return NULL;
    for (int i = 0; i < FRAME_COUNT; i++) {
        if (is_ready(frames->surfaces[i], width, height)) {
            frames->current = i;
            return frames->surfaces[i];
        }
    }
    frames->current = (frames->current + 1) % FRAME_COUNT;
    cairo_surface_t **surface = &frames->surfaces[frames->current];
    cairo_surface_destroy(*surface);
    *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    return cairo_surface_status(*surface) == CAIRO_STATUS_SUCCESS ? *surface : NULL;
}

GdkTexture *texture_of_surface(cairo_surface_t *surface)
{
    cairo_surface_flush(surface);
    int width = cairo_image_surface_get_width(surface);
    int height = cairo_image_surface_get_height(surface);
    gsize stride = (gsize)cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) pixels = g_bytes_new_with_free_func(
        cairo_image_surface_get_data(surface), stride * (gsize)height,
        (GDestroyNotify)cairo_surface_destroy, cairo_surface_reference(surface));
    return gdk_memory_texture_new(width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}

/* GTK's cairo renderer converts each pixel of a texture, which takes longer than drawing it did. */
static void append_for_cairo(GtkSnapshot *snapshot, cairo_surface_t *surface,
                             const graphene_rect_t *bounds, int scale)
{
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, bounds);
    cairo_scale(cr, 1.0 / scale, 1.0 / scale);
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
}

static gboolean draws_by_cairo(GtkWidget *widget)
{
    return GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(gtk_widget_get_native(widget)));
}

void frame_show(cairo_surface_t *surface, GtkWidget *widget, GtkSnapshot *snapshot)
{
    graphene_rect_t bounds = {
        .size = {(float)gtk_widget_get_width(widget), (float)gtk_widget_get_height(widget)}};
    if (draws_by_cairo(widget)) {
        append_for_cairo(snapshot, surface, &bounds, gtk_widget_get_scale_factor(widget));
        return;
    }
    g_autoptr(GdkTexture) texture = texture_of_surface(surface);
    gtk_snapshot_append_texture(snapshot, texture, &bounds);
}

void frames_end(Frames *frames, GtkWidget *widget, GtkSnapshot *snapshot)
{
    frame_show(frames->surfaces[frames->current], widget, snapshot);
    /* cairo's recording takes over the pixels of a surface that ends, but must copy those of one
     * that is drawn on again. */
    if (draws_by_cairo(widget))
        g_clear_pointer(&frames->surfaces[frames->current], cairo_surface_destroy);
}
