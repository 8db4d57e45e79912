#include "type-picker.h"

#include "alerts.h"
#include "desktop.h"
#include "gallery.h"
#include "links.h"
#include "popups.h"
#include "stock.h"
#include "widgets.h"

#include <glib/gi18n.h>

enum { COLUMNS = 8, WIDTH = 760, HEIGHT = 640 };

typedef struct {
    GtkWidget *window;
    SortieSession *session;
    GameRecord *source; /* with its files embedded */
    GtkWindow *dialog;
    GtkEditable *search;
    SortieGallery *gallery;
    GtkWidget *empty;
} Picker;

static void picker_free(gpointer picker)
{
    record_unref(((Picker *)picker)->source);
    g_free(picker);
}

static void fill(const Picker *picker)
{
    int shown = sortie_gallery_show(picker->gallery, picker->session, picker->source,
                                    gtk_editable_get_text(picker->search), COLUMNS);
    gtk_widget_set_visible(picker->empty, shown == 0);
}

static void on_picked(const Picker *picker, const char *name)
{
    const TypeRecord *type =
        edit_import_type(session_document(picker->session), picker->source, name);
    if (type)
        gtk_widget_activate_action(picker->window, "win.place", "s", type->record.name);
    gtk_window_destroy(picker->dialog);
}

static void on_search_activated(const Picker *picker)
{
    sortie_gallery_pick_first(picker->gallery);
}

/* Takes the source. */
static void show(GtkWidget *window, SortieSession *session, GameRecord *source, const char *title)
{
    GtkWidget *search =
        g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", title, "width-chars", 36, NULL);
    GtkWidget *gallery = g_object_new(SORTIE_TYPE_GALLERY, "margin-start", 12, "margin-end", 12,
                                      "margin-bottom", 12, NULL);
    GtkWidget *empty = g_object_new(GTK_TYPE_LABEL, "label", _("No type has such a name."),
                                    "margin-top", 48, NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(empty, "dim-label");
    gtk_box_append(GTK_BOX(box), gallery);
    gtk_box_append(GTK_BOX(box), empty);
    Picker *picker = g_new(Picker, 1);
    *picker = (Picker){window,
                       session,
                       source,
                       dialog_new(window, title, search, box),
                       GTK_EDITABLE(search),
                       SORTIE_GALLERY(gallery),
                       empty};
    g_object_set_data_full(G_OBJECT(picker->dialog), "picker", picker, picker_free);
    widget_set_name(search, title);
    g_signal_connect_swapped(search, "changed", G_CALLBACK(fill), picker);
    g_signal_connect_swapped(search, "activate", G_CALLBACK(on_search_activated), picker);
    g_signal_connect_swapped(gallery, "picked", G_CALLBACK(on_picked), picker);
    session_settle(session);
    fill(picker);
    gtk_window_set_default_size(picker->dialog, WIDTH, HEIGHT);
    gtk_window_set_focus(picker->dialog, search);
    gtk_window_present(picker->dialog);
}

void type_picker_show_stock(gpointer window, SortieSession *session)
{
    show(window, session, stock_load(), _("Search the stock"));
}

static void on_game_chosen(gpointer window, const char *path)
{
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GameRecord) game = path ? game_load(path, problems) : NULL;
    if (!game) {
        if (path)
            alert_unreadable(window, path, problems);
        return;
    }
    g_autoptr(Assets) assets = assets_new(path);
    g_autofree char *name = desktop_title(game, path);
    g_autofree char *title = g_strdup_printf(_("Search the types of %s"), name);
    show(window, g_object_get_data(window, "picking-for"), links_pack(game, assets), title);
}

void type_picker_choose_game(gpointer window, SortieSession *session)
{
    g_object_set_data(window, "picking-for", session);
    desktop_choose_file(window,
                        &(FileQuestion){_("Take Types from a Game"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                        _("Sortie Games"), .patterns = "*" GAME_SUFFIX},
                        on_game_chosen);
}
