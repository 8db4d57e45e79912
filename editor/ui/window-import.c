/* Opening a Tiled map: what it would become, and what would be left out, before it does. */
#include "window-private.h"

#include "alerts.h"
#include "tiled.h"
#include "widgets.h"

#include <glib/gi18n.h>

enum { REPORT_WIDTH = 460, REPORT_HEIGHT = 170 };

typedef struct {
    SortieWindow *window;
    char *path;
    GStrv properties;
    GameRecord *game; /* as last chosen, or NULL */
    AdwMessageDialog *dialog;
    GtkLabel *report;
} Importing;

static void importing_free(gpointer data)
{
    Importing *importing = data;
    g_free(importing->path);
    g_strfreev(importing->properties);
    record_unref(importing->game);
    g_free(importing);
}

static char *describe_types(const GameRecord *game)
{
    const guint most = 8;
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    ngettext("It becomes an untitled game with %u type",
                             "It becomes an untitled game with %u types", game->types->len),
                    game->types->len);
    for (guint i = 0; i < MIN(game->types->len, most); i++)
        g_string_append_printf(text, "%s%s", i ? ", " : ": ",
                               ((Record *)game->types->pdata[i])->name);
    g_string_append(text, game->types->len > most ? "…" : ".");
    return g_string_free(text, FALSE);
}

static char *describe_report(const Problems *report)
{
    GString *text = g_string_new(NULL);
    guint unlisted = (guint)(report->errors + report->warnings) - report->list->len;
    for (guint i = 0; i < report->list->len; i++) {
        const Problem *problem = report->list->pdata[i];
        g_string_append_printf(text, "%s• %s%s%s", i ? "\n" : "", problem->where,
                               *problem->where ? ": " : "", problem->message);
    }
    if (unlisted > 0) {
        g_string_append_c(text, '\n');
        g_string_append_printf(text, ngettext("And %u more.", "And %u more.", unlisted), unlisted);
    }
    if (text->len == 0)
        g_string_append(text, _("Nothing."));
    g_autofree char *raw = g_string_free(text, FALSE);
    return g_utf8_make_valid(raw, -1);
}

static void show_result(const Importing *importing, const Problems *report)
{
    g_autofree char *body = importing->game ? describe_types(importing->game)
                                            : g_strdup(_("It cannot be imported this way."));
    g_autofree char *text = describe_report(report);
    adw_message_dialog_set_body(importing->dialog, body);
    adw_message_dialog_set_response_enabled(importing->dialog, "import", importing->game != NULL);
    gtk_label_set_text(importing->report, text);
}

static void on_property_chosen(GtkDropDown *choice, GParamSpec *changed, Importing *importing)
{
    guint chosen = gtk_drop_down_get_selected(choice);
    TiledOptions options = {chosen > 0 ? importing->properties[chosen - 1] : NULL};
    g_autoptr(Problems) report = problems_new();
    record_unref(importing->game);
    importing->game = tiled_import(importing->path, &options, report);
    show_result(importing, report);
}

static GtkWidget *property_row_new(Importing *importing)
{
    GtkStringList *choices = gtk_string_list_new((const char *[]){_("Their class"), NULL});
    for (int i = 0; importing->properties[i]; i++)
        gtk_string_list_take(choices,
                             g_strdup_printf(_("The property “%s”"), importing->properties[i]));
    GtkWidget *choice = gtk_drop_down_new(G_LIST_MODEL(choices), NULL);
    GtkWidget *label = label_new(_("_Name objects’ types after"), NULL);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    gtk_label_set_use_underline(GTK_LABEL(label), TRUE);
    gtk_label_set_mnemonic_widget(GTK_LABEL(label), choice);
    widget_set_name(choice, gtk_label_get_text(GTK_LABEL(label)));
    gtk_widget_set_hexpand(label, TRUE);
    gtk_box_append(GTK_BOX(row), label);
    gtk_box_append(GTK_BOX(row), choice);
    g_signal_connect(choice, "notify::selected", G_CALLBACK(on_property_chosen), importing);
    return row;
}

static GtkWidget *form_new(Importing *importing)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    importing->report =
        g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0,
                     "yalign", 0.0, "css-classes", (const char *[]){"import-report", NULL}, NULL);
    if (importing->properties[0])
        gtk_box_append(GTK_BOX(box), property_row_new(importing));
    gtk_box_append(GTK_BOX(box), label_new(_("Left out or guessed"), "section-title"));
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", importing->report,
                                "hscrollbar-policy", GTK_POLICY_NEVER, "width-request",
                                REPORT_WIDTH, "min-content-height", REPORT_HEIGHT, "css-classes",
                                (const char *[]){"card", NULL}, NULL));
    return box;
}

static void open_game(SortieWindow *asker, const GameRecord *game)
{
    window_take(gtk_window_get_application(GTK_WINDOW(asker)), asker,
                document_new_unsaved(record_ref(game), NULL, NULL), NULL);
}

static void on_import(const Importing *importing)
{
    open_game(importing->window, importing->game);
}

void window_import(SortieWindow *self, const char *path)
{
    g_autoptr(Problems) report = problems_new();
    g_autoptr(GameRecord) game = tiled_import(path, NULL, report);
    if (!game) {
        alert_unreadable(self, path, report);
        return;
    }
    g_auto(GStrv) properties = tiled_type_properties(path);
    if (!properties[0] && report->warnings == 0) {
        open_game(self, game);
        return;
    }
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *heading = g_strdup_printf(_("Import “%s”"), name);
    AdwMessageDialog *dialog = alert_new(self, heading, "");
    Importing *importing = g_new(Importing, 1);
    *importing = (Importing){self, g_strdup(path), g_steal_pointer(&properties),
                             g_steal_pointer(&game), .dialog = dialog};
    g_object_set_data_full(G_OBJECT(dialog), "importing", importing, importing_free);
    adw_message_dialog_set_extra_child(dialog, form_new(importing));
    adw_message_dialog_set_response_label(dialog, "close", _("_Cancel"));
    alert_suggest(dialog, "import", _("_Import"));
    g_signal_connect_swapped(dialog, "response::import", G_CALLBACK(on_import), importing);
    show_result(importing, report);
    gtk_window_present(GTK_WINDOW(dialog));
}
