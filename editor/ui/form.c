#include "form.h"

#include "references.h"
#include "section.h"
#include "tree.h"
#include "widgets.h"

#include <glib/gi18n.h>

struct Form {
    SortieSession *session;
    GtkWidget *widget, *card;
    Field *lead;
    const Table *table; /* or NULL */
    GPtrArray *records;
    GPtrArray *fields, *sections;
    bool unfolded; /* whether the rare keys show */
};

/* A record in a map is named by its key there, which no table lists. */
static const Row name_row = {
    .key = "name",
    .kind = ROW_TEXT,
    .offset = offsetof(Record, name),
    .label = N_("Name"),
    .help = N_("All that refers to it follows when it is renamed"),
    .flags = ROW_REQUIRED,
};

/* The canvas, the library, the timeline and the level chooser hold the rest. */
static bool belongs(const Row *row)
{
    static const Table *const elsewhere[] = {&level_table, &type_table, &wave_table, &spawn_table,
                                             &wall_table,  &path_table, &track_table};
    for (size_t i = 0; i < G_N_ELEMENTS(elsewhere); i++)
        if (row->table == elsewhere[i])
            return false;
    return !(row->flags & ROW_HIDDEN);
}

static void add_row(Form *form, const Row *row)
{
    if (row_has_records(row)) {
        Section *section = section_new(form->session, row);
        g_ptr_array_add(form->sections, section);
        gtk_box_append(GTK_BOX(form->widget), section_widget(section));
    } else {
        Field *field = field_new(form->session, row);
        g_ptr_array_add(form->fields, field);
        gtk_box_append(GTK_BOX(form->card), field->widget);
    }
}

/* A rare record or list is always there, as a folded section. */
static bool is_folded(const Row *row)
{
    return row->flags & ROW_RARE && !row_has_records(row);
}

/* Returns how many it passed over. */
static int add_rows(Form *form, bool folded)
{
    int others = 0;
    for (int i = 0; i < form->table->row_count; i++) {
        const Row *row = &form->table->rows[i];
        if (belongs(row) && is_folded(row) == folded)
            add_row(form, row);
        else if (belongs(row))
            others++;
    }
    return others;
}

static void refresh(Form *form)
{
    for (guint i = 0; i < form->fields->len; i++) {
        Field *field = form->fields->pdata[i];
        bool name = field->row->offset == offsetof(Record, name);
        bool shown =
            (form->unfolded || !is_folded(field->row)) && !(name && form->records->len > 1);
        gtk_widget_set_visible(field->widget, shown);
        field_show(field, form->records);
    }
    for (guint i = 0; i < form->sections->len; i++)
        section_show(form->sections->pdata[i], form->records);
}

static void on_more(Form *form, GtkWidget *button)
{
    form->unfolded = !form->unfolded;
    if (!gtk_widget_get_next_sibling(button))
        add_rows(form, true);
    gtk_button_set_label(GTK_BUTTON(button), form->unfolded ? _("Fewer") : _("More"));
    refresh(form);
}

static void clear_after(GtkWidget *box, const GtkWidget *kept)
{
    for (GtkWidget *last; (last = gtk_widget_get_last_child(box)) != kept;)
        gtk_box_remove(GTK_BOX(box), last);
}

static void rebuild(Form *form)
{
    g_ptr_array_set_size(form->fields, 0);
    g_ptr_array_set_size(form->sections, 0);
    clear_after(form->widget, form->card);
    clear_after(form->card, form->lead ? form->lead->widget : NULL);
    form->unfolded = false;
    if (form->table && !table_row(form->table, "name") &&
        reference_target(form->records->pdata[0]) != TARGET_NOTHING)
        add_row(form, &name_row);
    if (form->table && add_rows(form, false) > 0) {
        GtkWidget *more = gtk_button_new_with_label(_("More"));
        gtk_widget_add_css_class(more, "flat");
        gtk_widget_add_css_class(more, "more");
        g_signal_connect_swapped(more, "clicked", G_CALLBACK(on_more), form);
        gtk_box_append(GTK_BOX(form->card), more);
    }
    gtk_widget_set_visible(form->card, gtk_widget_get_first_child(form->card) != NULL);
}

static const Table *common_table(const GPtrArray *records)
{
    const Table *table = records->len > 0 ? ((const Record *)records->pdata[0])->table : NULL;
    for (guint i = 1; i < records->len; i++)
        if (((const Record *)records->pdata[i])->table != table)
            return NULL;
    return table;
}

void form_show(Form *form, GPtrArray *records)
{
    const Table *table = common_table(records);
    g_ptr_array_ref(records);
    g_clear_pointer(&form->records, g_ptr_array_unref);
    form->records = records;
    if (table != form->table) {
        form->table = table;
        rebuild(form);
    }
    refresh(form);
}

static void form_free(gpointer data)
{
    Form *form = data;
    g_clear_pointer(&form->records, g_ptr_array_unref);
    g_ptr_array_unref(form->fields);
    g_ptr_array_unref(form->sections);
    g_free(form);
}

Form *form_new(SortieSession *session, Field *lead)
{
    Form *form = g_new0(Form, 1);
    form->session = session;
    form->lead = lead;
    form->fields = g_ptr_array_new();
    form->sections = g_ptr_array_new();
    form->widget = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    form->card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(form->card, "card");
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
