#include "outline-row.h"

#include "describe.h"
#include "edit-lists.h"
#include "value.h"
#include "widgets.h"

#include <glib/gi18n.h>

enum { DETAIL_LETTERS = 9 };

typedef struct {
    SortieSession *session;
    SortieOutlineModel *model;
    GtkListItem *item;
    GtkWidget *box, *name, *detail;
    /* The list makes 200 rows at once, so each button is made only when it is first shown. */
    GtkWidget *fold, *marks[MARK_KINDS];
    bool hovered;
} OutlineRow;

static OutlineEntry entry_of(const OutlineRow *row)
{
    return sortie_outline_model_entry(row->model, gtk_list_item_get_position(row->item));
}

/* NULL for a heading, or while it stands for nothing. */
static const Record *record_of(const OutlineRow *row)
{
    return entry_of(row).record;
}

static char *name_of(OutlineEntry entry)
{
    if (!entry.record)
        return g_strdup(entry.heading);
    if (entry.record->table == &wave_table)
        return describe_wave((const WaveRecord *)entry.record, entry.wave);
    return describe_object(entry.record);
}

static char *detail_of(const Record *record)
{
    if (record->table == &wave_table)
        return number_format(((const WaveRecord *)record)->values.start,
                             table_row(&wave_table, "start"));
    if (record->table == &spawn_table) {
        Vec at = ((const SpawnRecord *)record)->at;
        return isnan(at.x) ? g_strdup(_("on its path")) : g_strdup_printf("%.0f, %.0f", at.x, at.y);
    }
    guint count = ((const LineRecord *)record)->line.points->len;
    return g_strdup_printf(ngettext("%u point", "%u points", count), count);
}

static void on_fold(const OutlineRow *row)
{
    sortie_outline_model_toggle_fold(row->model, record_of(row)->id);
    session_changed(row->session, CHANGED_MARKS);
}

static void on_mark(const OutlineRow *row, GtkWidget *button)
{
    Document *document = session_document(row->session);
    MarkKind kind = button == row->marks[MARK_HIDDEN] ? MARK_HIDDEN : MARK_LOCKED;
    RecordId id = record_of(row)->id;
    document_mark(document, kind, id, !document_has_mark(document, kind, id));
}

static GtkWidget *button_new(OutlineRow *row, const char *name, GCallback handler)
{
    GtkWidget *button = icon_button_new("pan-down-symbolic", name);
    gtk_widget_set_focusable(button, FALSE);
    g_signal_connect_swapped(button, "clicked", handler, row);
    return button;
}

static void show_mark(const OutlineRow *row, MarkKind kind, bool on)
{
    static const char *const icons[MARK_KINDS][2] = {
        {"view-reveal-symbolic", "view-conceal-symbolic"},
        {"changes-allow-symbolic", "changes-prevent-symbolic"}};
    static const char *const names[MARK_KINDS][2] = {{N_("Hide %s"), N_("Show %s")},
                                                     {N_("Lock %s"), N_("Unlock %s")}};
    GtkWidget *button = row->marks[kind];
    g_autoptr(GString) name = g_string_new(_(names[kind][on]));
    g_string_replace(name, "%s", gtk_inscription_get_text(GTK_INSCRIPTION(row->name)), 1);
    gtk_button_set_icon_name(GTK_BUTTON(button), icons[kind][on]);
    widget_set_tip(button, name->str);
    widget_set_name(button, name->str);
    widget_set_class(button, "set", on);
}

/* The switches take the detail's place. */
static void show_marks(OutlineRow *row, const Record *record)
{
    bool on[MARK_KINDS];
    bool shown = record && row->hovered;
    for (MarkKind kind = 0; kind < MARK_KINDS; kind++) {
        on[kind] = record && document_has_mark(session_document(row->session), kind, record->id);
        shown |= on[kind];
    }
    gtk_widget_set_visible(row->detail, record && !shown);
    for (MarkKind kind = 0; kind < MARK_KINDS; kind++) {
        if (shown && !row->marks[kind]) {
            row->marks[kind] = button_new(row, "", G_CALLBACK(on_mark));
            gtk_widget_add_css_class(row->marks[kind], "mark");
            gtk_box_append(GTK_BOX(row->box), row->marks[kind]);
        }
        if (row->marks[kind])
            gtk_widget_set_visible(row->marks[kind], shown);
        if (shown)
            show_mark(row, kind, on[kind]);
    }
}

static void show_fold(OutlineRow *row, const Record *wave)
{
    if (wave && !row->fold) {
        row->fold = button_new(row, _("Fold or unfold"), G_CALLBACK(on_fold));
        gtk_box_prepend(GTK_BOX(row->box), row->fold);
    }
    if (row->fold)
        gtk_widget_set_visible(row->fold, wave != NULL);
    if (wave)
        gtk_button_set_icon_name(GTK_BUTTON(row->fold),
                                 sortie_outline_model_is_folded(row->model, wave->id)
                                     ? "pan-end-symbolic"
                                     : "pan-down-symbolic");
}

guint outline_row_position(GtkWidget *widget)
{
    const OutlineRow *row = g_object_get_data(G_OBJECT(widget), "row");
    return gtk_list_item_get_position(row->item);
}

void outline_row_show(GtkWidget *widget)
{
    OutlineRow *row = g_object_get_data(G_OBJECT(widget), "row");
    g_autofree char *name = name_of(entry_of(row));
    if (!name)
        return;
    const Record *record = record_of(row);
    bool wave = record && record->table == &wave_table;
    g_autofree char *detail = record ? detail_of(record) : NULL;
    if (g_strcmp0(name, gtk_inscription_get_text(GTK_INSCRIPTION(row->name))) != 0)
        widget_set_name(row->name, name);
    gtk_inscription_set_text(GTK_INSCRIPTION(row->name), name);
    gtk_inscription_set_text(GTK_INSCRIPTION(row->detail), detail);
    widget_set_class(row->name, "heading", !record || wave);
    widget_set_class(row->name, "dim-label",
                     !record || document_is_hidden(session_document(row->session), record->id));
    widget_set_class(row->name, "inner", record && !wave);
    show_fold(row, wave ? record : NULL);
    show_marks(row, record);
}

static GdkContentProvider *on_drag(GtkDragSource *source, double x, double y, const OutlineRow *row)
{
    g_autoptr(GdkPaintable) icon = gtk_widget_paintable_new(row->name);
    gtk_drag_source_set_icon(source, icon, 0, 0);
    return record_of(row) ? gdk_content_provider_new_typed(G_TYPE_UINT, record_of(row)->id) : NULL;
}

static bool is_lower_half(const OutlineRow *row, double y)
{
    return y >= gtk_widget_get_height(row->box) / 2.0;
}

static GdkDragAction on_hover(const OutlineRow *row, double x, double y)
{
    widget_set_class(row->box, "before", !is_lower_half(row, y));
    return GDK_ACTION_MOVE;
}

/* A dragged row brings the rest of the selection, if it is part of that. */
static gboolean on_drop(const OutlineRow *row, const GValue *value, double x, double y)
{
    Document *document = session_document(row->session);
    IdSet *selected = document_selection(document)->objects;
    RecordId dragged = g_value_get_uint(value);
    g_autoptr(IdSet) ids = ids_has(selected, dragged) ? ids_copy(selected) : ids_one(dragged);
    const Record *target = record_of(row);
    if (!target && gtk_list_item_get_position(row->item) > 0)
        return FALSE;
    edit_arrange(document, ids, target ? target->id : document_level(document)->record.id,
                 is_lower_half(row, y));
    return TRUE;
}

static void on_hovering(OutlineRow *row, GParamSpec *property, GtkEventControllerMotion *motion)
{
    row->hovered = gtk_event_controller_motion_contains_pointer(motion);
    outline_row_show(row->box);
}

static void add_dragging(OutlineRow *row)
{
    GtkDragSource *source = gtk_drag_source_new();
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_UINT, GDK_ACTION_MOVE);
    gtk_drag_source_set_actions(source, GDK_ACTION_MOVE);
    g_signal_connect(source, "prepare", G_CALLBACK(on_drag), row);
    g_signal_connect_swapped(target, "motion", G_CALLBACK(on_hover), row);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), row);
    gtk_widget_add_controller(row->box, GTK_EVENT_CONTROLLER(source));
    gtk_widget_add_controller(row->box, GTK_EVENT_CONTROLLER(target));
}

GtkWidget *outline_row_new(SortieSession *session, SortieOutlineModel *model, GtkListItem *item)
{
    OutlineRow *row = g_new(OutlineRow, 1);
    *row = (OutlineRow){session,
                        model,
                        item,
                        gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2),
                        .name = gtk_inscription_new(NULL),
                        .detail = gtk_inscription_new(NULL)};
    g_object_set_data_full(G_OBJECT(row->box), "row", row, g_free);
    g_object_set(row->name, "hexpand", TRUE, "text-overflow",
                 GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
    g_object_set(row->detail, "xalign", 1.0, "min-chars", DETAIL_LETTERS, "text-overflow",
                 GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(row->detail, "detail");
    gtk_box_append(GTK_BOX(row->box), row->name);
    gtk_box_append(GTK_BOX(row->box), row->detail);
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "notify::contains-pointer", G_CALLBACK(on_hovering), row);
    gtk_widget_add_controller(row->box, motion);
    add_dragging(row);
    return row->box;
}
