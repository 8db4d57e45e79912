#include "form.h"

#include "folds.h"
#include "key-sense.h"
#include "references.h"
#include "section.h"
#include "sound-bar.h"
#include "tree.h"
#include "widgets.h"

#include <glib/gi18n.h>

/* A key of the form. It has a field or a section once it has been shown. */
typedef struct {
    const Row *row;
    Field *field;
    Section *section;
    bool folded;
} Slot;

struct Form {
    SortieSession *session;
    GtkWidget *widget, *card;
    Field *lead;
    GtkWidget *bar;     /* a sound's buttons, or NULL */
    Fold more;          /* all zeros while there is no table */
    const Table *table; /* or NULL */
    Scope scope;
    GArray *slots;
};

#define EACH_SLOT(slot, form)                                                                      \
    for (Slot * (slot) = (Slot *)(void *)(form)->slots->data;                                      \
         (slot) && (slot) < (Slot *)(void *)(form)->slots->data + (form)->slots->len; (slot)++)

/* A record in a map is named by its key there, which no table lists. */
static const Row name_row = {
    .key = "name",
    .kind = ROW_TEXT,
    .offset = offsetof(Record, name),
    .label = N_("Name"),
    .help = N_("All that refers to it follows when it is renamed."),
    .flags = ROW_REQUIRED,
};

static bool is_set(const Form *form, const Row *row)
{
    const GPtrArray *records = form->scope.records;
    for (guint i = 0; i < records->len; i++)
        if (!record_is_default(records->pdata[i], row))
            return true;
    return false;
}

/* A formation has so few keys that they read best among its spawn's. */
static bool is_in_card(const Row *row)
{
    return !row_has_records(row) || row->table == &formation_table;
}

/* A section folds by itself, so it goes under the form's fold only if it has no effect. A few
 * records stand for a large selection here, since a wrong guess only folds a key away. */
static bool belongs_in_front(const Form *form, const Row *row)
{
    const GPtrArray *records = form->scope.records;
    for (guint i = 0; i < records->len; i += records->len / 64 + 1)
        if ((is_in_card(row) ? key_is_prominent : key_matters)(records->pdata[i], row,
                                                               form->scope.roles))
            return true;
    return false;
}

static GtkWidget *widget_of(const Slot *slot)
{
    if (slot->section)
        return section_widget(slot->section);
    return slot->field ? slot->field->widget : NULL;
}

static void show_slot(Form *form, Slot *slot, const Scope *scope, bool shown)
{
    if (shown && !widget_of(slot)) {
        if (row_has_records(slot->row))
            slot->section = section_new(form->session, slot->row, scope);
        else
            slot->field = field_new(form->session, slot->row);
        gtk_box_append(GTK_BOX(is_in_card(slot->row) ? form->card : form->widget), widget_of(slot));
    }
    if (widget_of(slot))
        gtk_widget_set_visible(widget_of(slot), shown);
    if (shown && slot->section)
        section_show(slot->section, scope);
    else if (shown)
        field_show(slot->field, scope);
}

/* Puts the widget after `last`, and returns it. */
static GtkWidget *place(GtkWidget *widget, GtkWidget *last)
{
    if (gtk_widget_get_prev_sibling(widget) != last)
        gtk_box_reorder_child_after(GTK_BOX(gtk_widget_get_parent(widget)), widget, last);
    return widget;
}

static GtkWidget *place_slots(const Form *form, bool in_card, bool folded, GtkWidget *last)
{
    EACH_SLOT(slot, form)
    if (widget_of(slot) && is_in_card(slot->row) == in_card && slot->folded == folded)
        last = place(widget_of(slot), last);
    return last;
}

static void arrange(const Form *form)
{
    GtkWidget *last = place_slots(form, true, false, form->lead ? form->lead->widget : form->bar);
    place_slots(form, true, true, place(form->more.toggle, last));
    place_slots(form, false, true, place_slots(form, false, false, form->card));
}

/* Returns whether the form needs its fold. */
static bool sort_slots(Form *form)
{
    bool needed = false;
    EACH_SLOT(slot, form)
    {
        bool note = slot->row->offset == offsetof(Record, note);
        slot->folded = !belongs_in_front(form, slot->row);
        needed |= slot->folded && !(note && form->scope.terse && !is_set(form, slot->row));
    }
    return needed;
}

static void refresh(Form *form)
{
    bool folds = sort_slots(form);
    bool open = folds && fold_is_open(&form->more);
    Scope within = form->scope;
    within.terse = !open;
    g_autoptr(GString) set = g_string_new(NULL);
    EACH_SLOT(slot, form)
    {
        const Row *row = slot->row;
        bool left_out = row->offset == offsetof(Record, name) && form->scope.records->len > 1;
        if (slot->folded && !open && !left_out && is_set(form, row))
            g_string_append_printf(set, "%s%s", set->len ? ", " : "", _(row->label));
        show_slot(form, slot, &within, !left_out && (open || !slot->folded));
    }
    if (form->bar)
        sound_bar_show(form->bar, form->scope.records);
    fold_show(&form->more, _("More"), set->str);
    gtk_widget_set_visible(form->more.toggle, folds);
    arrange(form);
}

static void clear_after(GtkWidget *box, const GtkWidget *kept)
{
    for (GtkWidget *last; (last = gtk_widget_get_last_child(box)) != kept;)
        gtk_box_remove(GTK_BOX(box), last);
}

static void add_slot(Form *form, const Row *row)
{
    g_array_append_vals(form->slots, &(Slot){.row = row}, 1);
}

static void rebuild(Form *form)
{
    const Table *table = form->table;
    g_array_set_size(form->slots, 0);
    clear_after(form->widget, form->card);
    clear_after(form->card, form->lead ? form->lead->widget : NULL);
    form->more = (Fold){0};
    form->bar = table == &sound_table ? sound_bar_new(form->session) : NULL;
    gtk_widget_set_visible(form->card, table || form->lead);
    if (!table)
        return;
    if (form->bar)
        gtk_box_append(GTK_BOX(form->card), form->bar);
    if (!table_row(table, "name") &&
        reference_target(form->scope.records->pdata[0]) != TARGET_NOTHING)
        add_slot(form, &name_row);
    EACH_ROW (row, table)
        if (key_is_inspected(row))
            add_slot(form, row);
    form->more = fold_new(form->session, table, 0, false);
    gtk_widget_add_css_class(form->more.toggle, "more");
    g_signal_connect_swapped(form->more.toggle, "toggled", G_CALLBACK(refresh), form);
    gtk_box_append(GTK_BOX(form->card), form->more.toggle);
}

void form_show(Form *form, const Scope *scope)
{
    const Table *table = record_list_table(scope->records);
    scope_assign(&form->scope, scope);
    if (table != form->table) {
        form->table = table;
        rebuild(form);
    }
    if (table)
        refresh(form);
}

static void form_free(gpointer data)
{
    Form *form = data;
    scope_assign(&form->scope, &(Scope){0});
    g_array_unref(form->slots);
    g_free(form);
}

Form *form_new(SortieSession *session, Field *lead)
{
    Form *form = g_new0(Form, 1);
    form->session = session;
    form->lead = lead;
    form->slots = g_array_new(FALSE, FALSE, sizeof(Slot));
    form->widget = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    form->card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(form->card, "keys");
    gtk_widget_set_overflow(form->card, GTK_OVERFLOW_HIDDEN);
    gtk_box_append(GTK_BOX(form->widget), form->card);
    if (lead)
        gtk_box_append(GTK_BOX(form->card), lead->widget);
    g_object_set_data_full(G_OBJECT(form->widget), "form", form, form_free);
    return form;
}

GtkWidget *form_widget(const Form *form)
{
    return form->widget;
}
