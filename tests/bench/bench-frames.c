/* Times the frames of a window of 1920 × 1080: the game widget on a game, or with no argument the
 * peer, a widget that only hands over a ready frame, in the same way. */
#include "desktop.h"
#include "frame.h"
#include "playing.h"
#include "stopwatch.h"

#include <adwaita.h>

enum {
    WIDTH = 1920,
    HEIGHT = 1080,
    WARM_FRAMES = 20,
    FRAMES = 90,
    BUSY_TICK = 12 * TICKS_PER_SECOND
};

#define SORTIE_TYPE_READY (sortie_ready_get_type())
G_DECLARE_FINAL_TYPE(SortieReady, sortie_ready, SORTIE, READY, GtkWidget)

struct _SortieReady {
    GtkWidget parent;
    cairo_surface_t *frame;
};

G_DEFINE_FINAL_TYPE(SortieReady, sortie_ready, GTK_TYPE_WIDGET)

static void hand_over(GtkWidget *widget, GtkSnapshot *snapshot)
{
    frame_show(SORTIE_READY(widget)->frame, widget, snapshot);
}

static gboolean draw_again(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    gtk_widget_queue_draw(widget);
    return G_SOURCE_CONTINUE;
}

static void sortie_ready_class_init(SortieReadyClass *class)
{
    GTK_WIDGET_CLASS(class)->snapshot = hand_over;
}

static void sortie_ready_init(SortieReady *self)
{
    self->frame = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    memset(cairo_image_surface_get_data(self->frame), 0xff, (size_t)WIDTH * HEIGHT * 4);
    cairo_surface_mark_dirty(self->frame);
    gtk_widget_add_tick_callback(GTK_WIDGET(self), draw_again, NULL, NULL);
}

/* `frames` takes a lap at each frame. */
static void time_info(GtkWidget *view, const Stopwatch *frames)
{
    Stopwatch watch = {0};
    stopwatch_start(&watch);
    gtk_widget_activate_action(view, "game.info", NULL);
    while (frames->laps.count == 0)
        g_main_context_iteration(NULL, TRUE);
    stopwatch_lap(&watch);
    stopwatch_report(&watch, "info");
}

int main(int argc, char **argv)
{
    desktop_init();
    adw_init();
    Stopwatch watch = {0};
    GtkWidget *child = g_object_new(argc > 1 ? SORTIE_TYPE_GAME_VIEW : SORTIE_TYPE_READY, NULL);
    GtkWidget *window = g_object_new(GTK_TYPE_WINDOW, "child", child, "decorated", FALSE,
                                     "default-width", WIDTH, "default-height", HEIGHT, NULL);
    gtk_window_present(GTK_WINDOW(window));
    while (!gtk_window_is_active(GTK_WINDOW(window)))
        g_main_context_iteration(NULL, TRUE);
    if (argc > 1)
        start_playing(child, argv[1], STAKES_INVULNERABLE, BUSY_TICK);
    GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
    g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(stopwatch_start), &watch);
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(stopwatch_lap), &watch);
    while (watch.laps.count < WARM_FRAMES)
        g_main_context_iteration(NULL, TRUE);
    watch.laps.count = 0;
    while (watch.laps.count < FRAMES)
        g_main_context_iteration(NULL, TRUE);
    stopwatch_report(&watch, "frame");
    if (argc > 1)
        time_info(child, &watch);
    return EXIT_SUCCESS;
}
