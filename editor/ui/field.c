#include "field.h"

#include "edit-keys.h"
#include "key-sense.h"
#include "value.h"
#include "widgets.h"

#include <glib/gi18n.h>

enum { PIXELS_PER_STEP = 3 };

void scope_assign(Scope *to, const Scope *from)
{
    Scope old = *to;
    *to = *from;
    if (to->records)
        g_ptr_array_ref(to->records);
    if (to->heirs)
        g_ptr_array_ref(to->heirs);
    g_clear_pointer(&old.records, g_ptr_array_unref);
    g_clear_pointer(&old.heirs, g_ptr_array_unref);
}

static GPtrArray *begin(const Field *field, int axis)
{
    return edit_begin_key(field_document(field), field->scope.records, field->scope.heirs,
                          field->row, axis);
}

void field_set(Field *field, const void *value)
{
    g_autoptr(GPtrArray) records = begin(field, 0);
    edit_value(field_document(field), records, field->row, value);
    document_commit(field_document(field));
}

void field_set_number(Field *field, int axis, double number)
{
    g_autoptr(GPtrArray) records = begin(field, axis);
    edit_number(field_document(field), records, field->row, axis, number);
    document_commit(field_document(field));
}

/* `run` is the axis that the undo step goes by. */
static void step(Field *field, int axis, int run, double steps)
{
    double by = number_add(0, steps * number_step(field->row));
    double from = field->unset ? field_by_role(field) : NAN;
    g_autoptr(GPtrArray) records = begin(field, run);
    edit_step(field_document(field), records, field->row, axis, isnan(from) ? by : from + by);
    document_commit(field_document(field));
}

void field_step(Field *field, int axis, double steps)
{
    step(field, axis, axis, steps);
}

void field_set_child(Field *field, const Table *table)
{
    g_autoptr(GPtrArray) records = begin(field, 0);
    edit_child(field_document(field), records, field->row, table);
    document_commit(field_document(field));
}

void field_reset(Field *field)
{
    g_autoptr(GPtrArray) records = begin(field, RESET_AXIS);
    edit_reset(field_document(field), records, field->row);
    document_commit(field_document(field));
}

double field_by_role(const Field *field)
{
    return key_by_role(document_level(field_document(field)), field->row, field->scope.roles);
}

static const Table *kind_of(const void *record, const Row *row)
{
    const Record *child = *(const Record **)record_member(record, row);
    return child ? child->table : NULL;
}

static bool is_mixed(const GPtrArray *records, const Row *row)
{
    const void *first = records->pdata[0];
    for (guint i = 1; i < records->len; i++) {
        const void *other = records->pdata[i];
        if (row->kind == ROW_RECORD
                ? kind_of(first, row) != kind_of(other, row)
                : !value_equal(row, record_member(first, row), record_member(other, row)))
            return true;
    }
    return false;
}

static GtkWidget *name_editor_new(Field *field)
{
    switch (field->row->target) {
    case TARGET_NOTHING:
        return field->row->flags & ROW_PROSE ? block_editor_new(field) : text_editor_new(field);
    case TARGET_IMAGE_FILE:
    case TARGET_SOUND_FILE:
        return file_editor_new(field);
    case TARGET_SOUND:
        return sound_editor_new(field);
    default:
        return choice_editor_new(field);
    }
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
        return name_editor_new(field);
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
    field_reset(field);
}

static void on_scrub_begun(Field *field)
{
    session_settle(field->session);
    field->scrubbed = vec(0, 0);
}

static void scrub(Field *field, int axis, double *done, double pixels, double pace)
{
    double steps = trunc(pixels / PIXELS_PER_STEP);
    if (steps != *done)
        step(field, axis, 0, (steps - *done) * pace);
    *done = steps;
}

static void on_scrubbed(Field *field, double x, double y, GtkEventController *drag)
{
    double pace = gtk_event_controller_get_current_event_state(drag) & GDK_SHIFT_MASK ? 10 : 1;
    scrub(field, 0, &field->scrubbed.x, x, pace);
    if (field->row->kind == ROW_VEC)
        scrub(field, 1, &field->scrubbed.y, y, pace);
}

static void make_scrubbable(Field *field, GtkWidget *label)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_scrub_begun), field);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_scrubbed), field);
    gtk_widget_add_controller(label, GTK_EVENT_CONTROLLER(drag));
    gtk_widget_set_cursor_from_name(label, field->row->kind == ROW_VEC ? "move" : "ew-resize");
}

static void field_free(gpointer data)
{
    Field *field = data;
    scope_assign(&field->scope, &(Scope){0});
    g_free(field);
}

/* A pair has no room for its unit in its entries, so its label has it. */
static char *label_text(const Row *row)
{
    if (row->kind == ROW_RECORD && row->table != &formation_table)
        return g_strdup(row->table->variants ? _("Kind") : _("In use"));
    if (row->kind == ROW_VEC && row->unit)
        return g_strdup_printf("%s (%s)", _(row->label), _(row->unit));
    return g_strdup(_(row->label));
}

static GtkWidget *heading_new(Field *field)
{
    g_autofree char *text = label_text(field->row);
    GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                    "hexpand", TRUE, NULL);
    if (row_is_numeric(field->row))
        make_scrubbable(field, label);
    gtk_box_append(GTK_BOX(heading), label);
    return heading;
}

Field *field_new(SortieSession *session, const Row *row)
{
    Field *field = g_new(Field, 1);
    *field = (Field){.session = session, .row = row};
    bool tall = row->kind == ROW_POINTS || row->kind == ROW_COLORS || row->kind == ROW_WORDS ||
                row->flags & ROW_PROSE;
    g_autofree char *help = key_help(row);
    GtkWidget *line = gtk_box_new(tall ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *editor = editor_new(field);
    field->heading = heading_new(field);
    gtk_widget_add_css_class(line, "field");
    widget_set_class(line, "tall", tall);
    widget_set_tip(line, help);
    gtk_accessible_update_property(GTK_ACCESSIBLE(editor), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   help, -1);
    gtk_widget_set_valign(editor, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(line), field->heading);
    gtk_box_append(GTK_BOX(line), editor);
    field->widget = line;
    if (field->below) {
        field->widget = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
        gtk_box_append(GTK_BOX(field->widget), line);
        gtk_box_append(GTK_BOX(field->widget), field->below);
    }
    g_object_set_data_full(G_OBJECT(field->widget), "field", field, field_free);
    return field;
}

/* Most keys are never set, so the button is made when it is first wanted. */
static void show_reset(Field *field, bool wanted)
{
    if (wanted && !field->reset) {
        g_autofree char *name = g_strdup_printf(_("Reset %s"), _(field->row->label));
        field->reset = icon_button_new("edit-undo-symbolic", name);
        gtk_widget_add_css_class(field->reset, "reset");
        gtk_widget_set_focus_on_click(field->reset, FALSE);
        g_signal_connect_swapped(field->reset, "clicked", G_CALLBACK(on_reset), field);
        gtk_box_append(GTK_BOX(field->heading), field->reset);
    }
    if (field->reset)
        gtk_widget_set_visible(field->reset, wanted);
}

void field_show(Field *field, const Scope *scope)
{
    const Row *row = field->row;
    bool required = row->flags & ROW_REQUIRED;
    scope_assign(&field->scope, scope);
    field->mixed = is_mixed(scope->records, row);
    field->unset = !required && !field->mixed && record_is_default(field_record(field), row);
    show_reset(field, !required && !field->unset && !scope->inherited &&
                          row->offset != offsetof(Record, name));
    widget_set_class(field->widget, "inherited", scope->inherited);
    field->show(field);
}
