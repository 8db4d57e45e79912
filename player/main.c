#include "player-window.h"

#include "desktop.h"

#include <glib/gi18n.h>

static void on_startup(GtkApplication *application)
{
    static const char *const SHORTCUTS[][2] = {
        {"win.open", "<Control>o"},
        {"win.games", "<Alt>Left"},
        {"win.fullscreen", "F11"},
        {"window.close", "<Control>w"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(SHORTCUTS); i++)
        gtk_application_set_accels_for_action(application, SHORTCUTS[i][0],
                                              (const char *[]){SHORTCUTS[i][1], NULL});
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       ADW_COLOR_SCHEME_FORCE_DARK);
}

static void on_activate(GtkApplication *application)
{
    SortiePlayerWindow *window = sortie_player_window_new(application);
    sortie_player_window_show_games(window);
    gtk_window_present(GTK_WINDOW(window));
}

static void on_open(GtkApplication *application, GFile **files, int count)
{
    for (int i = 0; i < count; i++) {
        SortiePlayerWindow *window = sortie_player_window_new(application);
        sortie_player_window_open(window, files[i]);
        gtk_window_present(GTK_WINDOW(window));
    }
}

int main(int argc, char **argv)
{
    desktop_init();
    /* Or libadwaita would parse its light style sheet first, in a tenth of the time to start. */
    g_setenv("ADW_DEBUG_COLOR_SCHEME", "prefer-dark", TRUE);
    g_set_application_name(_("Sortie Player"));

    g_autoptr(AdwApplication) player = adw_application_new(
        "org.sortie.Editor.Player", G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);
    GApplication *application = G_APPLICATION(player);
    g_signal_connect_after(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
    return desktop_run(
        application, _("Plays a Sortie game or a replay. With no file, shows a gallery of games."),
        argc, argv);
}
