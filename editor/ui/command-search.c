#include "command-search.h"

#include "commands.h"
#include "popups.h"
#include "widgets.h"

#include <glib/gi18n.h>

enum { SEARCH_WIDTH = 460, SEARCH_HEIGHT = 420, LIST_WIDTH = 900, LIST_HEIGHT = 640 };

typedef struct {
    SortieWindow *window;
    GtkWindow *dialog;
    GtkEditable *entry;
    GtkListBox *list;
} Search;

/* With no translation, GTK shows a key's own name, such as Page_Up. */
static void space_key_names(GtkWidget *keys)
{
    for (GtkWidget *cap = gtk_widget_get_first_child(keys); cap;
         cap = gtk_widget_get_next_sibling(cap)) {
        g_autofree char *name =
            GTK_IS_LABEL(cap) ? g_strdup(gtk_label_get_label(GTK_LABEL(cap))) : NULL;
        if (name)
            gtk_label_set_label(GTK_LABEL(cap), g_strdelimit(name, "_", ' '));
    }
}

/* With the first of its keys. */
static GtkWidget *line_new(const Command *command)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *label = label_new(_(command->label), NULL);
    g_object_set(label, "hexpand", TRUE, "wrap", TRUE, "ellipsize", PANGO_ELLIPSIZE_NONE, NULL);
    gtk_box_append(GTK_BOX(line), label);
    if (command->keys) {
        g_autofree char *first = command_first_keys(command);
        GtkWidget *keys = gtk_shortcut_label_new(first);
        space_key_names(keys);
        gtk_widget_set_valign(keys, GTK_ALIGN_CENTER);
        gtk_box_append(GTK_BOX(line), keys);
    }
    return line;
}

static bool is_usable(const Command *command, SortieWindow *window)
{
    g_autofree char *name = g_strndup(command->action, strcspn(command->action, "(:"));
    return command->scope != ONLY_IN_PLAY &&
           (!g_str_has_prefix(name, "win.") ||
            g_action_group_get_action_enabled(G_ACTION_GROUP(window), name + strlen("win.")));
}

static void select_row(const Search *search, int index)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(search->list, index);
    graphene_rect_t box;
    if (!row)
        return;
    gtk_list_box_select_row(search->list, row);
    if (gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(search->list), &box))
        gtk_adjustment_clamp_page(gtk_list_box_get_adjustment(search->list), box.origin.y,
                                  box.origin.y + box.size.height);
}

static void add_matches(const Search *search, const CommandGroup *group)
{
    const char *words = gtk_editable_get_text(search->entry);
    for (const Command *command = group->commands; command < group->commands + group->command_count;
         command++) {
        if (!is_usable(command, search->window) ||
            !g_str_match_string(words, _(command->label), TRUE))
            continue;
        GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line_new(command), NULL);
        g_object_set_data(G_OBJECT(row), "command", (gpointer)command);
        gtk_list_box_append(search->list, row);
    }
}

static void fill(const Search *search)
{
    list_box_clear(search->list);
    for (const CommandGroup *const *group = command_groups; *group; group++)
        add_matches(search, *group);
    select_row(search, 0);
}

static void on_activated(const Search *search, GtkListBoxRow *row)
{
    const Command *command = g_object_get_data(G_OBJECT(row), "command");
    SortieWindow *window = search->window;
    gtk_window_destroy(search->dialog);
    command_run(command, window);
}

static gboolean on_key(const Search *search, guint key)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(search->list);
    if (!row)
        return FALSE;
    if (key == GDK_KEY_Up || key == GDK_KEY_Down)
        select_row(search, gtk_list_box_row_get_index(row) + (key == GDK_KEY_Up ? -1 : 1));
    else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
        on_activated(search, row);
    else
        return FALSE;
    return TRUE;
}

void command_search_show(SortieWindow *window)
{
    Search *search = g_new(Search, 1);
    GtkWidget *entry = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Search commands"),
                                    "hexpand", TRUE, NULL);
    GtkWidget *list = gtk_list_box_new();
    GtkWindow *dialog = dialog_new(GTK_WIDGET(window), _("Commands"), entry, list);
    GtkEventController *keys = gtk_event_controller_key_new();
    *search = (Search){window, dialog, GTK_EDITABLE(entry), GTK_LIST_BOX(list)};
    g_object_set_data_full(G_OBJECT(dialog), "search", search, g_free);
    widget_set_name(entry, _("Search commands"));
    gtk_widget_add_css_class(list, "navigation-sidebar");
    gtk_list_box_set_placeholder(search->list, gtk_label_new(_("No command has such a name")));
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), search);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(fill), search);
    g_signal_connect_swapped(list, "row-activated", G_CALLBACK(on_activated), search);
    gtk_widget_add_controller(entry, keys);
    fill(search);
    gtk_window_set_default_size(dialog, SEARCH_WIDTH, SEARCH_HEIGHT);
    gtk_window_set_focus(dialog, entry);
    gtk_window_present(dialog);
}

/* Returns how many lines it added. */
static int add_shortcuts(GtkBox *column, const CommandGroup *group)
{
    int lines = 0;
    for (int i = 0; i < group->command_count; i++) {
        if (!group->commands[i].keys)
            continue;
        if (lines == 0) {
            gtk_box_append(column, label_new(_(group->title), "title-4"));
            lines = 2;
        }
        gtk_box_append(column, line_new(&group->commands[i]));
        lines++;
    }
    return lines;
}

void command_shortcuts_show(SortieWindow *window)
{
    GtkWidget *columns = g_object_new(GTK_TYPE_BOX, "spacing", 36, "homogeneous", TRUE, NULL);
    GtkWidget *column[2];
    int lines[2] = {0, 0};
    for (int i = 0; i < 2; i++) {
        column[i] = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
        gtk_box_append(GTK_BOX(columns), column[i]);
    }
    for (const CommandGroup *const *group = command_groups; *group; group++) {
        int shorter = lines[1] < lines[0];
        lines[shorter] += add_shortcuts(GTK_BOX(column[shorter]), *group);
    }
    gtk_widget_add_css_class(columns, "shortcut-list");
    GtkWindow *dialog = dialog_new(GTK_WIDGET(window), _("Keyboard Shortcuts"), NULL, columns);
    gtk_window_set_default_size(dialog, LIST_WIDTH, LIST_HEIGHT);
    gtk_window_present(dialog);
}
