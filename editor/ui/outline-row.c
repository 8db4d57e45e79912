#include "outline-row.h"

#include "edit-lists.h"
#include "value.h"
#include "widgets.h"

#include <glib/gi18n.h>

typedef struct {
    SortieSession *session;
    SortieOutlineModel *model;
    GtkListItem *item;
    GtkWidget *box, *fold, *name, *detail;
    GtkWidget *marks[MARK_KINDS];
} OutlineRow;

/* NULL for a heading, or while it stands for nothing. */
static const Record *record_of(const OutlineRow *row)
{
    GObject *item = gtk_list_item_get_item(row->item);
    return item ? outline_item_record(item) : NULL;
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

static void show_mark(const OutlineRow *row, MarkKind kind, const Record *record)
{
    static const char *const icons[MARK_KINDS][2] = {
        {"view-reveal-symbolic", "view-conceal-symbolic"},
        {"changes-allow-symbolic", "changes-prevent-symbolic"}};
    static const char *const names[MARK_KINDS][2] = {{N_("Hide %s"), N_("Show %s")},
                                                     {N_("Lock %s"), N_("Unlock %s")}};
    GtkWidget *button = row->marks[kind];
    bool on = record && document_has_mark(session_document(row->session), kind, record->id);
    g_autoptr(GString) name = g_string_new(_(names[kind][on]));
    g_string_replace(name, "%s", gtk_label_get_text(GTK_LABEL(row->name)), 1);
    gtk_widget_set_visible(button, record != NULL);
    gtk_button_set_icon_name(GTK_BUTTON(button), icons[kind][on]);
    gtk_widget_set_tooltip_text(button, name->str);
    widget_set_name(button, name->str);
    widget_set_class(button, "set", on);
}

void outline_row_show(GtkWidget *widget)
{
    const OutlineRow *row = g_object_get_data(G_OBJECT(widget), "row");
    if (!gtk_list_item_get_item(row->item))
        return;
    const Record *record = record_of(row);
    bool wave = record && record->table == &wave_table;
    bool folded = wave && sortie_outline_model_is_folded(row->model, record->id);
    g_autofree char *detail = record ? detail_of(record) : NULL;
    gtk_label_set_text(GTK_LABEL(row->name),
                       gtk_string_object_get_string(gtk_list_item_get_item(row->item)));
    gtk_label_set_text(GTK_LABEL(row->detail), detail);
    widget_set_class(row->name, "heading", !record || wave);
    widget_set_class(row->name, "dim-label",
                     !record || document_is_hidden(session_document(row->session), record->id));
    gtk_widget_set_margin_start(row->name, wave ? 0 : record ? 24 : 4);
    gtk_widget_set_visible(row->fold, wave);
    gtk_button_set_icon_name(GTK_BUTTON(row->fold),
                             folded ? "pan-end-symbolic" : "pan-down-symbolic");
    for (MarkKind kind = 0; kind < MARK_KINDS; kind++)
        show_mark(row, kind, record);
    gtk_list_item_set_selectable(row->item, record != NULL);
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

static GtkWidget *add_button(OutlineRow *row, const char *name, GCallback handler)
{
    GtkWidget *button = icon_button_new("pan-down-symbolic", name);
    gtk_widget_set_focusable(button, FALSE);
    g_signal_connect_swapped(button, "clicked", handler, row);
    gtk_box_append(GTK_BOX(row->box), button);
    return button;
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
                        .name = label_new(NULL, NULL),
                        .detail = label_new(NULL, "detail")};
    g_object_set_data_full(G_OBJECT(row->box), "row", row, g_free);
    row->fold = add_button(row, _("Fold or unfold"), G_CALLBACK(on_fold));
    gtk_widget_set_hexpand(row->name, TRUE);
    gtk_label_set_ellipsize(GTK_LABEL(row->detail), PANGO_ELLIPSIZE_NONE);
    gtk_box_append(GTK_BOX(row->box), row->name);
    gtk_box_append(GTK_BOX(row->box), row->detail);
    for (MarkKind kind = 0; kind < MARK_KINDS; kind++) {
        row->marks[kind] = add_button(row, "", G_CALLBACK(on_mark));
        gtk_widget_add_css_class(row->marks[kind], "mark");
    }
    add_dragging(row);
    return row->box;
}
