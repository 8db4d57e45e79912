/* The peer for starting: a libadwaita window with a header bar and nothing else. */
#include <adwaita.h>

static void on_activate(GtkApplication *application)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(box), adw_header_bar_new());
    gtk_window_present(g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "content", box, "default-width", 1360, "default-height", 860,
                                    NULL));
}

int main(int argc, char **argv)
{
    g_autoptr(AdwApplication) bare =
        adw_application_new("org.sortie.Bench", G_APPLICATION_NON_UNIQUE);
    g_signal_connect(bare, "activate", G_CALLBACK(on_activate), NULL);
    return g_application_run(G_APPLICATION(bare), argc, argv);
}
