#include "window.h"

#include "desktop.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

/* Once, and not again when a further command line is handed to this process. */
static void offer_drafts(GtkApplication *application)
{
    static bool offered;
    GtkWindow *window = gtk_application_get_active_window(application);
    if (!offered && SORTIE_IS_WINDOW(window))
        sortie_window_offer_drafts(SORTIE_WINDOW(window));
    offered = true;
}

static void on_activate(GtkApplication *application)
{
    gtk_window_present(GTK_WINDOW(sortie_window_new(application, NULL)));
    offer_drafts(application);
}

static void on_open(GtkApplication *application, GFile **files, int count)
{
    for (int i = 0; i < count; i++)
        sortie_window_open_file(application, NULL, files[i]);
    offer_drafts(application);
}

/* As at a logout, when there is nobody to ask: the next start offers the work back. */
static gboolean on_told_to_end(gpointer number)
{
    GtkApplication *application = GTK_APPLICATION(g_application_get_default());
    for (GList *each = gtk_application_get_windows(application); each; each = each->next)
        if (SORTIE_IS_WINDOW(each->data))
            sortie_window_write_draft(each->data);
    signal(GPOINTER_TO_INT(number), SIG_DFL);
    raise(GPOINTER_TO_INT(number));
    return G_SOURCE_REMOVE;
}

/* A signal that is ignored, as under nohup, stays so. */
static void on_startup(GtkApplication *application)
{
    static const int numbers[] = {SIGHUP, SIGINT, SIGTERM};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        struct sigaction old;
        if (sigaction(numbers[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            g_unix_signal_add_full(G_PRIORITY_HIGH, numbers[i], on_told_to_end,
                                   GINT_TO_POINTER(numbers[i]), NULL);
    }
}

int main(int argc, char **argv)
{
    desktop_init();
    g_set_application_name(_("Sortie"));
    g_autoptr(AdwApplication) editor =
        adw_application_new("org.sortie.Editor", G_APPLICATION_HANDLES_OPEN);
    g_signal_connect(editor, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(editor, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(editor, "open", G_CALLBACK(on_open), NULL);
    return desktop_run(G_APPLICATION(editor), _("Edits levels for 2D arcade shooters."), argc,
                       argv);
}
