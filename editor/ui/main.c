#include "window.h"

#include "desktop.h"

#include <glib/gi18n.h>

static void on_activate(GtkApplication *application)
{
    gtk_window_present(GTK_WINDOW(sortie_window_new(application, NULL)));
}

static void on_open(GtkApplication *application, GFile **files, int count)
{
    for (int i = 0; i < count; i++) {
        g_autofree char *path = g_file_get_path(files[i]);
        if (!path)
            path = g_file_get_parse_name(files[i]);
        sortie_window_open(application, NULL, path);
    }
}

int main(int argc, char **argv)
{
    desktop_init();
    g_set_application_name(_("Sortie"));
    g_autoptr(AdwApplication) editor =
        adw_application_new("org.sortie.Editor", G_APPLICATION_HANDLES_OPEN);
    g_signal_connect(editor, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(editor, "open", G_CALLBACK(on_open), NULL);
    return desktop_run(G_APPLICATION(editor), _("Edits levels for 2D arcade shooters."), argc,
                       argv);
}
