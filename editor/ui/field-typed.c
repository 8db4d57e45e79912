/* The editors that are typed into. Text counts once Enter is pressed, the focus leaves or a command
 * needs the document. A default shows as a grey placeholder, and clearing the text restores it. */
#include "field.h"

#include "edit-keys.h"
#include "references.h"
#include "value.h"
#include "widgets.h"

#include <glib/gi18n.h>

typedef struct Typed Typed;
typedef bool (*Commit)(const Typed *typed, const char *text, GError **error);

struct Typed {
    Field *field;
    GtkWidget *widget; /* an entry or a text view, which owns this */
    int axis;
    char *shown;
    Commit commit;
};

static Typed *typed_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), "typed");
}

static gpointer holder_of(GtkWidget *widget)
{
    return GTK_IS_TEXT_VIEW(widget) ? (gpointer)gtk_text_view_get_buffer(GTK_TEXT_VIEW(widget))
                                    : widget;
}

/* Puts back what the document has. Returns what had been typed instead, or NULL. */
static char *take_typing(GtkWidget *widget)
{
    const Typed *typed = typed_of(widget);
    g_autofree char *text = NULL;
    g_object_get(holder_of(widget), "text", &text, NULL);
    if (!typed->shown || strcmp(text, typed->shown) == 0)
        return NULL;
    g_object_set(holder_of(widget), "text", typed->shown, NULL);
    return g_steal_pointer(&text);
}

static void commit_typing(GtkWidget *widget)
{
    const Typed *typed = typed_of(widget);
    Field *field = typed->field;
    g_autofree char *text = take_typing(widget);
    g_autoptr(GError) error = NULL;
    if (!text)
        return;
    bool named = field->row->offset == offsetof(Record, name) &&
                 reference_target(field_record(field)) != TARGET_NOTHING;
    if (named)
        edit_rename(field_document(field), field_record(field), text, &error);
    else if (!*text && !(field->row->flags & ROW_REQUIRED))
        field_reset(field);
    else
        typed->commit(typed, text, &error);
    if (!error)
        return;
    session_notice(field->session, error->message);
    /* A long list is not lost for one slip. */
    if (GTK_IS_TEXT_VIEW(widget))
        g_object_set(holder_of(widget), "text", text, NULL);
}

/* A text widget keeps these keys to itself, even with no history of its own. */
static bool undo_or_redo(GtkWidget *widget, guint key, GdkModifierType keys)
{
    key = gdk_keyval_to_lower(key);
    if (!(keys & GDK_CONTROL_MASK) || (key != GDK_KEY_z && key != GDK_KEY_y))
        return false;
    bool redo = key == GDK_KEY_y || keys & GDK_SHIFT_MASK;
    g_autofree char *dropped = redo ? NULL : take_typing(widget);
    if (!dropped)
        gtk_widget_activate_action(widget, redo ? "win.redo" : "win.undo", NULL);
    return true;
}

static gboolean on_key(GtkWidget *widget, guint key, guint code, GdkModifierType keys)
{
    const Typed *typed = typed_of(widget);
    const Row *row = typed->field->row;
    if (undo_or_redo(widget, key, keys))
        return TRUE;
    if (key == GDK_KEY_Escape) {
        g_autofree char *dropped = take_typing(widget);
        return dropped != NULL;
    }
    if ((key != GDK_KEY_Up && key != GDK_KEY_Down) || !row_is_numeric(row))
        return FALSE;
    commit_typing(widget);
    field_step(typed->field, typed->axis,
               (key == GDK_KEY_Up ? 1 : -1) * (keys & GDK_SHIFT_MASK ? 10 : 1));
    return TRUE;
}

static void typed_free(gpointer typed)
{
    g_free(((Typed *)typed)->shown);
    g_free(typed);
}

static void attach(GtkWidget *widget, Field *field, int axis, Commit commit)
{
    Typed *typed = g_new(Typed, 1);
    *typed = (Typed){field, widget, axis, NULL, commit};
    g_object_set_data_full(G_OBJECT(widget), "typed", typed, typed_free);
    GtkEventController *focus = gtk_event_controller_focus_new();
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(commit_typing), widget);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), widget);
    g_signal_connect_object(field->session, "flush", G_CALLBACK(commit_typing), widget,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(widget, focus);
    gtk_widget_add_controller(widget, keys);
    widget_set_name(widget, _(field->row->label));
    field->editors[axis] = widget;
}

/* Typing that is under way stays, unless the value has changed beneath it. */
static void show_text(GtkWidget *widget, const char *text, const char *placeholder)
{
    Typed *typed = typed_of(widget);
    if (GTK_IS_ENTRY(widget))
        gtk_entry_set_placeholder_text(GTK_ENTRY(widget), placeholder);
    if (g_strcmp0(text, typed->shown) == 0)
        return;
    g_free(typed->shown);
    typed->shown = g_strdup(text);
    g_object_set(holder_of(widget), "text", text, NULL);
    /* GTK would leave the cursor ahead of the text, where typing on spoils the value. */
    if (GTK_IS_ENTRY(widget) && gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_FOCUS_WITHIN)
        gtk_editable_select_region(GTK_EDITABLE(widget), 0, -1);
}

static void on_activate(GtkWidget *entry)
{
    commit_typing(entry);
}

/* So that typing replaces a number, as it does after Tab. */
static void on_first_click(GtkWidget *entry, int presses, double x, double y, GtkGesture *click)
{
    if (gtk_widget_get_state_flags(entry) & GTK_STATE_FLAG_FOCUS_WITHIN)
        return;
    gtk_widget_grab_focus(entry);
    gtk_editable_select_region(GTK_EDITABLE(entry), 0, -1);
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
}

static GtkWidget *entry_new(Field *field, int axis, Commit commit, int characters)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", characters, "max-width-chars",
                                    characters, "xalign", 1.0, "enable-undo", FALSE, NULL);
    GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
    gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_first_click), entry);
    gtk_widget_add_controller(entry, click);
    g_signal_connect(entry, "activate", G_CALLBACK(on_activate), NULL);
    attach(entry, field, axis, commit);
    return entry;
}

static bool commit_number(const Typed *typed, const char *text, GError **error)
{
    Field *field = typed->field;
    double number = 0;
    if (!number_parse(text, field->row, &number, error))
        return false;
    field_set_number(field, typed->axis, number);
    return true;
}

static bool axis_is_mixed(const Field *field, int axis)
{
    if (!field->mixed || field->row->kind != ROW_VEC)
        return field->mixed;
    double first = value_number(field_record(field), field->row, axis);
    for (guint i = 1; i < field->scope.records->len; i++) {
        double other = value_number(field->scope.records->pdata[i], field->row, axis);
        if (other != first && !(isnan(other) && isnan(first)))
            return true;
    }
    return false;
}

static void show_axis(Field *field, int axis)
{
    const Row *row = field->row;
    const void *first = field_record(field);
    GtkWidget *entry = field->editors[axis];
    double by_role = field->unset ? field_by_role(field) : NAN;
    g_autofree char *number =
        number_format(isnan(by_role) ? value_number(first, row, axis) : by_role,
                      row->kind == ROW_VEC ? NULL : row);
    const char *absent =
        !field->mixed && value_is_absent(first, row) && isnan(by_role) ? _(row->absent) : NULL;
    if (axis_is_mixed(field, axis))
        show_text(entry, "", _("Mixed"));
    else if (absent || field->unset)
        show_text(entry, "", absent ? absent : number);
    else
        show_text(entry, number, NULL);
    int least = row->kind == ROW_VEC ? 5 : 8;
    int wanted = (int)g_utf8_strlen(absent ? absent : number, -1);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(entry), CLAMP(wanted, least, 16));
}

/* An absent vector has one wide entry, to say what that means; a number typed there sets both. */
static void show_number(Field *field)
{
    show_axis(field, 0);
    if (field->row->kind != ROW_VEC)
        return;
    show_axis(field, 1);
    gtk_widget_set_visible(field->editors[1], !(field->row->absent && field->unset));
}

GtkWidget *number_editor_new(Field *field)
{
    field->show = show_number;
    if (field->row->kind != ROW_VEC)
        return entry_new(field, 0, commit_number, 8);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    for (int axis = 0; axis < 2; axis++) {
        g_autofree char *name = g_strdup_printf("%s %s", _(field->row->label), axis ? "y" : "x");
        gtk_box_append(GTK_BOX(box), entry_new(field, axis, commit_number, 5));
        widget_set_name(field->editors[axis], name);
    }
    return box;
}

static bool commit_text(const Typed *typed, const char *text, GError **error)
{
    Field *field = typed->field;
    field_set(field, &text);
    return true;
}

void text_editor_show(Field *field)
{
    const Row *row = field->row;
    const char *text = *(const char *const *)field_value(field);
    if (field->mixed)
        show_text(field->editors[0], "", _("Mixed"));
    else if (text && row->target != TARGET_NOTHING && assets_label(text) != text)
        show_text(field->editors[0], "", assets_label(text));
    else
        show_text(field->editors[0], text ? text : "", row->absent ? _(row->absent) : _("None"));
}

GtkWidget *text_editor_new(Field *field)
{
    field->show = text_editor_show;
    GtkWidget *entry = entry_new(field, 0, commit_text, 15);
    gtk_editable_set_width_chars(GTK_EDITABLE(entry), 8);
    return entry;
}

static bool commit_points(const Typed *typed, const char *text, GError **error)
{
    Field *field = typed->field;
    g_autoptr(GArray) points = points_parse(text, field->row, error);
    if (points)
        field_set(field, &points);
    return points != NULL;
}

static void show_points(Field *field)
{
    g_autofree char *text =
        field->mixed ? g_strdup(_("Mixed")) : points_format(*(GArray **)field_value(field));
    show_text(field->editors[0], text, NULL);
}

GtkWidget *block_editor_new(Field *field)
{
    bool points = field->row->kind == ROW_POINTS;
    GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                   "accepts-tab", FALSE, NULL);
    gtk_text_buffer_set_enable_undo(holder_of(view), FALSE);
    attach(view, field, 0, points ? commit_points : commit_text);
    field->show = points ? show_points : text_editor_show;
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "min-content-height", points ? 100 : 60, NULL);
}
