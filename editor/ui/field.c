#include "field.h"

#include "edit-keys.h"
#include "widgets.h"

#include <glib/gi18n.h>

static const Table *kind_of(const void *record, const Row *row)
{
    const Record *child = *(const Record **)record_member(record, row);
    return child ? child->table : NULL;
}

bool field_is_mixed(const Field *field)
{
    const Row *row = field->row;
    const void *first = field->records->pdata[0];
    for (guint i = 1; i < field->records->len; i++) {
        const void *other = field->records->pdata[i];
        if (row->kind == ROW_RECORD ? kind_of(first, row) != kind_of(other, row)
                                    : !tree_key_equal(first, other, row))
            return true;
    }
    return false;
}

bool field_is_default(const Field *field)
{
    if (field->row->flags & ROW_REQUIRED)
        return false;
    for (guint i = 0; i < field->records->len; i++)
        if (!record_is_default(field->records->pdata[i], field->row))
            return false;
    return true;
}

static bool names_a_record(const Row *row)
{
    return row->target == TARGET_TYPE || row->target == TARGET_PATH || row->target == TARGET_WAVE ||
           row->target == TARGET_SOUND;
}

static GtkWidget *editor_new(Field *field)
{
    const Row *row = field->row;
    switch (row->kind) {
    case ROW_NUMBER:
    case ROW_WHOLE:
    case ROW_VEC:
        return number_editor_new(field);
    case ROW_BOOL:
        return switch_editor_new(field);
    case ROW_WORD:
        return choice_editor_new(field);
    case ROW_WORDS:
        return words_editor_new(field);
    case ROW_COLOR:
        return color_editor_new(field);
    case ROW_COLORS:
        return colors_editor_new(field);
    case ROW_POINTS:
        return block_editor_new(field);
    case ROW_TEXT:
        if (names_a_record(row))
            return choice_editor_new(field);
        return row->flags & ROW_PROSE ? block_editor_new(field) : text_editor_new(field);
    case ROW_RECORD:
        return row->table->variants ? choice_editor_new(field) : switch_editor_new(field);
    case ROW_LIST:
    case ROW_MAP:
        break;
    }
    g_assert_not_reached();
}

static void on_reset(Field *field)
{
    session_settle(field->session);
    edit_reset(field_document(field), field->records, field->row);
}

static void field_free(gpointer data)
{
    Field *field = data;
    g_clear_pointer(&field->records, g_ptr_array_unref);
    g_free(field);
}

static GtkWidget *heading_new(Field *field)
{
    const Row *row = field->row;
    const char *text = _(row->label);
    if (row->kind == ROW_RECORD)
        text = row->table->variants ? _("Kind") : _("In use");
    g_autofree char *reset = g_strdup_printf(_("Reset %s"), _(row->label));
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    GtkWidget *label = label_new(text, NULL);
    gtk_widget_set_hexpand(label, TRUE);
    field->reset = icon_button_new("edit-undo-symbolic", reset);
    gtk_widget_add_css_class(field->reset, "reset");
    gtk_widget_set_focus_on_click(field->reset, FALSE);
    g_signal_connect_swapped(field->reset, "clicked", G_CALLBACK(on_reset), field);
    gtk_box_append(GTK_BOX(line), label);
    gtk_box_append(GTK_BOX(line), field->reset);
    return line;
}

Field *field_new(SortieSession *session, const Row *row)
{
    Field *field = g_new0(Field, 1);
    bool tall = row->kind == ROW_POINTS || row->kind == ROW_COLORS || row->kind == ROW_WORDS ||
                row->flags & ROW_PROSE;
    field->session = session;
    field->row = row;
    field->widget = gtk_box_new(tall ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 4);
    gtk_widget_add_css_class(field->widget, "field");
    widget_set_class(field->widget, "tall", tall);
    gtk_widget_set_tooltip_text(field->widget, row->help ? _(row->help) : NULL);
    gtk_box_append(GTK_BOX(field->widget), heading_new(field));
    GtkWidget *editor = editor_new(field);
    gtk_widget_set_valign(editor, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(field->widget), editor);
    g_object_set_data_full(G_OBJECT(field->widget), "field", field, field_free);
    return field;
}

void field_show(Field *field, GPtrArray *records)
{
    const Row *row = field->row;
    g_ptr_array_ref(records);
    g_clear_pointer(&field->records, g_ptr_array_unref);
    field->records = records;
    bool fixed = row->flags & ROW_REQUIRED || row->offset == offsetof(Record, name);
    gtk_widget_set_visible(field->reset, !fixed && !field_is_default(field));
    field->show(field);
}
