/* Plays a game in its widget for ten minutes of game time, and prints the resident memory as each
 * minute ends. A second argument makes it one run, with a ship that cannot be lost.
 *
 * To take less than ten minutes, it gives the widget frames of its own between the window's. */
#include "desktop.h"
#include "hash.h"
#include "playing.h"
#include "stopwatch.h"

#include <adwaita.h>

enum { MINUTES = 10, FRAMES_A_MINUTE = 60 * TICKS_PER_SECOND, HOLD_FRAMES = 12 };

static GtkEventController *find_keyboard(GtkWidget *view)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(view);
    for (guint i = 0;; i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_KEY(controller))
            return controller;
    }
}

static void mash_keys(GtkEventController *keyboard, int frame)
{
    static const Key keys[] = {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_A, KEY_D, KEY_SPACE};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        gboolean handled = FALSE;
        if (random_share(keys[i], frame) < 0.5)
            g_signal_emit_by_name(keyboard, "key-pressed", 0, keys[i], 0, &handled);
        else
            g_signal_emit_by_name(keyboard, "key-released", 0, keys[i], 0);
    }
}

static void play_frame(GtkWidget *view, int frame)
{
    Play *play = sortie_game_view_get_play(SORTIE_GAME_VIEW(view));
    play_advance(play, (int64_t)frame * G_USEC_PER_SEC / TICKS_PER_SECOND);
    GtkSnapshot *snapshot = gtk_snapshot_new();
    GTK_WIDGET_GET_CLASS(view)->snapshot(view, snapshot);
    gsk_render_node_unref(gtk_snapshot_free_to_node(snapshot));
    if (play_screen(play) != SCREEN_NONE) {
        sortie_game_view_refresh(SORTIE_GAME_VIEW(view));
        gtk_widget_activate_action(view, "game.proceed", NULL);
    }
}

int main(int argc, char **argv)
{
    desktop_init();
    adw_init();
    GtkWidget *view = g_object_new(SORTIE_TYPE_GAME_VIEW, NULL);
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "child", view, "default-width", 800,
                                     "default-height", 600, NULL);
    gtk_window_present(window);
    while (!gtk_window_is_active(window) || gtk_widget_get_width(view) == 0)
        g_main_context_iteration(NULL, TRUE);
    start_playing(view, argv[1], argc > 2 ? STAKES_INVULNERABLE : STAKES_REAL, 0);
    GtkEventController *keyboard = find_keyboard(view);
    g_print("resident");
    for (int frame = 1; frame <= MINUTES * FRAMES_A_MINUTE; frame++) {
        if (frame % HOLD_FRAMES == 0)
            mash_keys(keyboard, frame);
        play_frame(view, frame);
        if (frame % TICKS_PER_SECOND == 0) {
            for (int i = 0; i < 4; i++)
                g_main_context_iteration(NULL, FALSE);
        }
        if (frame % FRAMES_A_MINUTE == 0)
            g_print(" %.2f", resident_mib());
    }
    g_print("\n");
    return EXIT_SUCCESS;
}
