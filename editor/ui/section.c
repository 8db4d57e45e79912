#include "section.h"

#include "edit-keys.h"
#include "form.h"
#include "widgets.h"

#include <glib/gi18n.h>

struct Section {
    SortieSession *session;
    const Row *row;
    int item; /* of the row's list, or NONE for the row as a whole */
    GPtrArray *owners;
    GtkWidget *widget, *body;
    GtkWidget *toggle, *arrow, *title, *button;
    Field *lead;      /* or NULL */
    Form *form;       /* NULL for a list, and until it is unfolded */
    GPtrArray *items; /* a list's sections */
};

static Section *create(SortieSession *session, const Row *row, int item, bool open);

static bool is_list(const Section *section)
{
    return row_is_list(section->row) && section->item == NONE;
}

/* How many children every owner has. */
static guint shared_count(const Section *section)
{
    guint count = G_MAXUINT;
    for (guint i = 0; i < section->owners->len && count > 0; i++)
        count = MIN(count, record_child_count(section->owners->pdata[i], section->row));
    return count;
}

/* The one record that the section shows of each owner; none unless all of them have it. */
static GPtrArray *list_children(const Section *section)
{
    GPtrArray *children = record_list_new(NULL);
    guint index = (guint)MAX(section->item, 0);
    guint owners = index < shared_count(section) ? section->owners->len : 0;
    for (guint i = 0; i < owners; i++)
        g_ptr_array_add(children,
                        record_ref(record_child(section->owners->pdata[i], section->row, index)));
    return children;
}

static void show_items(Section *section)
{
    guint count = shared_count(section);
    while (section->items->len > count) {
        Section *last = g_ptr_array_steal_index(section->items, section->items->len - 1);
        gtk_box_remove(GTK_BOX(section->body), last->widget);
    }
    while (section->items->len < count) {
        Section *item =
            create(section->session, section->row, (int)section->items->len, count == 1);
        g_ptr_array_add(section->items, item);
        gtk_box_append(GTK_BOX(section->body), item->widget);
    }
    for (guint i = 0; i < count; i++)
        section_show(section->items->pdata[i], section->owners);
}

static void show_form(Section *section)
{
    const Row *row = section->row;
    if (!section->form) {
        if (row->kind == ROW_RECORD && (row->table->variants || row->flags & ROW_OPTIONAL))
            section->lead = field_new(section->session, row);
        section->form = form_new(section->session, section->lead);
        gtk_box_append(GTK_BOX(section->body), form_widget(section->form));
    }
    g_autoptr(GPtrArray) children = list_children(section);
    if (section->lead)
        field_show(section->lead, section->owners);
    form_show(section->form, children);
}

static char *describe(const Section *section)
{
    const Row *row = section->row;
    if (section->item != NONE) {
        const Record *first = record_child(section->owners->pdata[0], row, (guint)section->item);
        return first->name ? g_strdup(first->name)
                           : g_strdup_printf("%s %d", _(row->table->label), section->item + 1);
    }
    guint count = is_list(section) ? shared_count(section) : 0;
    return count > 0 ? g_strdup_printf("%s · %u", _(row->label), count) : g_strdup(_(row->label));
}

static void refresh(Section *section)
{
    bool empty = is_list(section) && shared_count(section) == 0;
    bool open = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(section->toggle));
    g_autofree char *title = describe(section);
    gtk_label_set_text(GTK_LABEL(section->title), title);
    widget_set_name(section->toggle, title);
    gtk_image_set_from_icon_name(GTK_IMAGE(section->arrow),
                                 open ? "pan-down-symbolic" : "pan-end-symbolic");
    gtk_widget_set_opacity(section->arrow, empty ? 0 : 1);
    gtk_widget_set_visible(section->body, open);
    if (is_list(section))
        gtk_widget_set_sensitive(section->button, shared_count(section) < section->row->max);
    if (open && is_list(section))
        show_items(section);
    else if (open)
        show_form(section);
}

void section_show(Section *section, GPtrArray *owners)
{
    g_ptr_array_ref(owners);
    g_clear_pointer(&section->owners, g_ptr_array_unref);
    section->owners = owners;
    refresh(section);
}

static void on_add(Section *section)
{
    edit_child(session_document(section->session), section->owners, section->row,
               section->row->table);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(section->toggle), TRUE);
}

static void on_remove(Section *section)
{
    g_autoptr(GPtrArray) children = list_children(section);
    edit_remove(session_document(section->session), children);
}

static GtkWidget *list_button_new(Section *section)
{
    bool adds = is_list(section);
    const char *label = _(section->row->table->label);
    g_autofree char *name =
        adds ? g_strdup_printf(_("Add %s"), label) : g_strdup_printf(_("Remove %s"), label);
    GtkWidget *button = icon_button_new(adds ? "list-add-symbolic" : "list-remove-symbolic", name);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(adds ? on_add : on_remove), section);
    return button;
}

static GtkWidget *header_new(Section *section, bool open)
{
    GtkWidget *header = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    const char *help = section->row->help;
    section->arrow = gtk_image_new();
    section->title = label_new(NULL, NULL);
    gtk_box_append(GTK_BOX(content), section->arrow);
    gtk_box_append(GTK_BOX(content), section->title);
    section->toggle =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", content, "active", (gboolean)open, "hexpand",
                     TRUE, "has-frame", FALSE, "tooltip-text", help ? _(help) : NULL, NULL);
    g_signal_connect_swapped(section->toggle, "toggled", G_CALLBACK(refresh), section);
    gtk_widget_add_css_class(header, "section-header");
    gtk_box_append(GTK_BOX(header), section->toggle);
    if (row_is_list(section->row)) {
        section->button = list_button_new(section);
        gtk_box_append(GTK_BOX(header), section->button);
    }
    return header;
}

static void section_free(gpointer data)
{
    Section *section = data;
    g_clear_pointer(&section->owners, g_ptr_array_unref);
    g_ptr_array_unref(section->items);
    g_free(section);
}

static Section *create(SortieSession *session, const Row *row, int item, bool open)
{
    Section *section = g_new(Section, 1);
    *section = (Section){.session = session, .row = row, .item = item, .items = g_ptr_array_new()};
    section->widget = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    section->body = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(section->widget, "section");
    gtk_box_append(GTK_BOX(section->widget), header_new(section, open));
    gtk_box_append(GTK_BOX(section->widget), section->body);
    g_object_set_data_full(G_OBJECT(section->widget), "section", section, section_free);
    return section;
}

/* What shapes play is open at first. A look has too many keys for that. */
Section *section_new(SortieSession *session, const Row *row)
{
    bool common = !(row->flags & ROW_RARE);
    bool open = row->table->variants || row->table == &field_table || row->table == &weapon_table ||
                row->table == &rules_table;
    return create(session, row, NONE, common && open);
}

GtkWidget *section_widget(const Section *section)
{
    return section->widget;
}
