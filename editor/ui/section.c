#include "section.h"

#include "edit-keys.h"
#include "folds.h"
#include "form.h"
#include "inherit.h"
#include "key-sense.h"
#include "variants.h"
#include "widgets.h"

#include <glib/gi18n.h>

typedef enum { ITEM_UP, ITEM_DOWN, ITEM_COPY, ITEM_REMOVE, ITEM_BUTTONS } ItemButton;

struct Section {
    SortieSession *session;
    const Row *row;
    int item; /* of the row's list, or NONE for the row as a whole */
    Scope owners;
    guint count; /* how many children every owner has */
    GtkWidget *widget, *body;
    Fold fold;
    GtkWidget *add; /* or NULL */
    GtkWidget *buttons[ITEM_BUTTONS];
    Field *lead;      /* or NULL */
    Form *form;       /* NULL for a list, and until it is unfolded */
    GPtrArray *items; /* a list's sections */
    bool adding;      /* the user has asked for an item that is not shown yet */
};

static Section *create(SortieSession *session, const Row *row, int item, bool open);

static bool is_list(const Section *section)
{
    return row_is_list(section->row) && section->item == NONE;
}

static bool is_inheritable(const Section *section)
{
    return section->row == table_row(&spawn_table, "motion");
}

static bool is_become(const Row *row)
{
    return row == table_row(&type_table, "become");
}

static guint shared_count(const Section *section)
{
    const GPtrArray *owners = section->owners.records;
    guint count = G_MAXUINT;
    for (guint i = 0; i < owners->len && count > 0; i++)
        count = MIN(count, record_child_count(owners->pdata[i], section->row));
    return count;
}

/* The one record that the section shows of each owner; none unless all of them have it. The caller
 * frees its `records`, and the rest is borrowed. */
static Scope children_of(const Section *section)
{
    Scope scope = section->owners;
    GPtrArray *owners = scope.records;
    if (is_inheritable(section)) {
        guint own = 0;
        scope.records =
            spawns_motions(document_game(session_document(section->session)), owners, &own);
        scope.heirs = own < owners->len ? owners : NULL;
        scope.inherited = own == 0;
        return scope;
    }
    guint index = (guint)MAX(section->item, 0);
    scope.records = record_list_new(NULL);
    for (guint i = 0; index < section->count && i < owners->len; i++)
        g_ptr_array_add(scope.records,
                        record_ref(record_child(owners->pdata[i], section->row, index)));
    return scope;
}

static void show_items(Section *section)
{
    GPtrArray *items = section->items;
    while (items->len > section->count) {
        Section *last = g_ptr_array_steal_index(items, items->len - 1);
        gtk_box_remove(GTK_BOX(section->body), last->widget);
    }
    while (items->len < section->count) {
        Section *item =
            create(section->session, section->row, (int)items->len, section->count == 1);
        g_ptr_array_add(items, item);
        gtk_box_append(GTK_BOX(section->body), item->widget);
        if (section->adding && items->len == section->count)
            widget_reveal(item->widget);
    }
    for (guint i = 0; i < items->len; i++)
        section_show(items->pdata[i], &section->owners);
    section->adding = false;
}

static const char *common_kind(const GPtrArray *records)
{
    const Table *table = record_list_table(records);
    if (!table)
        return records->len > 0 ? _("Mixed") : NULL;
    return _(table->label);
}

static void show_form(Section *section, const Scope *children)
{
    const Row *row = section->row;
    if (!section->form) {
        if (row->kind == ROW_RECORD && (row->table->variants || row->flags & ROW_OPTIONAL))
            section->lead = field_new(section->session, row);
        section->form = form_new(section->session, section->lead);
        gtk_box_append(GTK_BOX(section->body), form_widget(section->form));
    }
    if (section->lead) {
        Scope owners = section->owners;
        owners.heirs = children->heirs;
        section->lead->hint = children->inherited ? common_kind(children->records) : NULL;
        field_show(section->lead, &owners);
    }
    form_show(section->form, children);
}

static char *detail_of(const Section *section, const Scope *children)
{
    const GPtrArray *records = children->records;
    if (is_inheritable(section))
        return g_strdup(children->inherited ? _("the type’s; edit to override")
                        : children->heirs   ? _("some override the type’s")
                                            : _("overrides the type’s"));
    if (records->len == 0 || (fold_is_open(&section->fold) && section->item == NONE))
        return NULL;
    for (guint i = 1; i < records->len; i++)
        if (!tree_equal(records->pdata[0], records->pdata[i]))
            return g_strdup(_("Mixed"));
    return record_summary(records->pdata[0]);
}

static char *title_of(const Section *section, const GPtrArray *children)
{
    const Record *first = section->item == NONE ? NULL : children->pdata[0];
    if (first && !first->name)
        return g_strdup_printf("%s %d", _(first->table->label), section->item + 1);
    return g_strdup(first ? first->name : _(section->row->label));
}

static void refresh_record(Section *section)
{
    Scope children = children_of(section);
    g_autoptr(GPtrArray) records = children.records;
    if (section->fold.toggle) {
        g_autofree char *title = title_of(section, records);
        g_autofree char *detail = detail_of(section, &children);
        fold_show(&section->fold, title, detail);
    }
    if (gtk_widget_get_visible(section->body))
        show_form(section, &children);
    if (section->add)
        gtk_widget_set_visible(section->add,
                               section->owners.records->len == 1 && section->count == 0);
    if (section->item == NONE)
        return;
    gtk_widget_set_visible(section->buttons[ITEM_UP], section->count > 1);
    gtk_widget_set_visible(section->buttons[ITEM_DOWN], section->count > 1);
    gtk_widget_set_sensitive(section->buttons[ITEM_UP], section->item > 0);
    gtk_widget_set_sensitive(section->buttons[ITEM_DOWN], section->item + 1 < (int)section->count);
    gtk_widget_set_sensitive(section->buttons[ITEM_COPY], section->count < section->row->max);
}

static void refresh_list(Section *section)
{
    const GPtrArray *owners = section->owners.records;
    bool uneven = false;
    for (guint i = 0; i < owners->len && !uneven; i++)
        uneven = record_child_count(owners->pdata[i], section->row) != section->count;
    g_autofree char *count = g_strdup_printf("%u", section->count);
    fold_show(&section->fold, _(section->row->label),
              uneven               ? _("Mixed")
              : section->count > 0 ? count
                                   : "");
    gtk_widget_set_opacity(section->fold.arrow, section->count > 0 ? 1 : 0.3);
    gtk_widget_set_sensitive(section->add, section->count < section->row->max);
    if (fold_is_open(&section->fold))
        show_items(section);
}

static void refresh(Section *section)
{
    gtk_widget_set_visible(section->body, !section->fold.toggle || fold_is_open(&section->fold));
    if (is_list(section))
        refresh_list(section);
    else
        refresh_record(section);
}

void section_show(Section *section, const Scope *owners)
{
    scope_assign(&section->owners, owners);
    section->count = shared_count(section);
    refresh(section);
}

static GPtrArray *begin(const Section *section)
{
    session_settle(section->session);
    return edit_begin_key(session_document(section->session), section->owners.records,
                          section->owners.heirs, section->row, 0);
}

static void on_add(Section *section)
{
    Document *document = session_document(section->session);
    if (is_become(section->row)) {
        session_settle(section->session);
        edit_next_phase(document, section->owners.records->pdata[0]);
    } else {
        g_autoptr(GPtrArray) owners = begin(section);
        edit_child(document, owners, section->row, section->row->table);
        document_commit(document);
        fold_remember(section->session, section->row, (int)section->count, true);
    }
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(section->fold.toggle), TRUE);
    section->adding = true;
}

static void on_item_button(Section *section, GtkWidget *button)
{
    Document *document = session_document(section->session);
    g_autoptr(GPtrArray) owners = begin(section);
    if (button == section->buttons[ITEM_COPY])
        edit_copy_item(document, owners, section->row, section->item);
    else if (button == section->buttons[ITEM_REMOVE])
        edit_remove_item(document, owners, section->row, section->item);
    else
        edit_move_item(document, owners, section->row, section->item,
                       button == section->buttons[ITEM_UP] ? -1 : 1);
    document_commit(document);
}

/* Takes the name. */
static GtkWidget *add_button(Section *section, GtkWidget *header, const char *icon, char *name,
                             GCallback on_clicked)
{
    GtkWidget *button = icon_button_new(icon, name);
    g_signal_connect_swapped(button, "clicked", on_clicked, section);
    gtk_box_append(GTK_BOX(header), button);
    g_free(name);
    return button;
}

static void add_item_buttons(Section *section, GtkWidget *header)
{
    static const char *const icons[] = {"go-up-symbolic", "go-down-symbolic", "edit-copy-symbolic",
                                        "list-remove-symbolic"};
    g_autofree char *item =
        g_strdup_printf("%s %d", _(section->row->table->label), section->item + 1);
    char *names[] = {
        g_strdup_printf(_("Move %s Up"), item), g_strdup_printf(_("Move %s Down"), item),
        g_strdup_printf(_("Duplicate %s"), item), g_strdup_printf(_("Remove %s"), item)};
    for (int i = 0; i < ITEM_BUTTONS; i++)
        section->buttons[i] =
            add_button(section, header, icons[i], names[i], G_CALLBACK(on_item_button));
}

static GtkWidget *header_new(Section *section, bool open)
{
    const Row *row = section->row;
    GtkWidget *header = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    section->fold = fold_new(section->session, row, section->item, open);
    widget_set_tip(section->fold.toggle, _(row->help));
    g_signal_connect_swapped(section->fold.toggle, "toggled", G_CALLBACK(refresh), section);
    gtk_widget_add_css_class(header, "section-header");
    gtk_box_append(GTK_BOX(header), section->fold.toggle);
    if (section->item != NONE)
        add_item_buttons(section, header);
    else if (is_list(section) || is_become(row))
        section->add = add_button(
            section, header, "list-add-symbolic",
            g_strdup_printf(_("Add %s"), is_become(row) ? _("Phase") : _(row->table->label)),
            G_CALLBACK(on_add));
    return header;
}

static void section_free(gpointer data)
{
    Section *section = data;
    scope_assign(&section->owners, &(Scope){0});
    g_ptr_array_unref(section->items);
    g_free(section);
}

static Section *create(SortieSession *session, const Row *row, int item, bool open)
{
    Section *section = g_new(Section, 1);
    *section = (Section){.session = session, .row = row, .item = item, .items = g_ptr_array_new()};
    section->widget = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    section->body = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    if (row->table != &formation_table) {
        gtk_widget_add_css_class(section->widget, "section");
        gtk_box_append(GTK_BOX(section->widget), header_new(section, open));
    }
    gtk_box_append(GTK_BOX(section->widget), section->body);
    g_object_set_data_full(G_OBJECT(section->widget), "section", section, section_free);
    return section;
}

/* What shapes play is open at first. A look has too many keys for that. */
Section *section_new(SortieSession *session, const Row *row, const Scope *owners)
{
    const Record *owner = owners->records->pdata[0];
    bool featured = row->flags & ROW_RARE && key_is_prominent(owner, row, owners->roles);
    bool open = row->table->variants || row->table == &field_table || row->table == &weapon_table ||
                (owner->table->choice && !(row->flags & ROW_RARE));
    return create(session, row, NONE, featured || open);
}

GtkWidget *section_widget(const Section *section)
{
    return section->widget;
}
