#include "outline.h"

#include "outline-model.h"
#include "value.h"
#include "widgets.h"

#include <glib/gi18n.h>

struct _SortieOutline {
    AdwBin parent;
    GtkStack *stack;
    GtkListView *list;
};

G_DEFINE_FINAL_TYPE(SortieOutline, sortie_outline, ADW_TYPE_BIN)

static void on_setup(GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *name = label_new(NULL, NULL);
    gtk_widget_set_hexpand(name, TRUE);
    gtk_box_append(GTK_BOX(box), name);
    gtk_box_append(GTK_BOX(box), label_new(NULL, "detail"));
    gtk_list_item_set_child(item, box);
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

static void on_bind(GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *box = gtk_list_item_get_child(item);
    GtkWidget *name = gtk_widget_get_first_child(box);
    const Record *record = outline_item_record(gtk_list_item_get_item(item));
    g_autofree char *detail = record ? detail_of(record) : NULL;
    bool heading = !record || record->table == &wave_table;
    gtk_label_set_text(GTK_LABEL(name), gtk_string_object_get_string(gtk_list_item_get_item(item)));
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(box)), detail);
    widget_set_class(name, "heading", heading);
    widget_set_class(name, "dim-label", !record);
    gtk_widget_set_margin_start(name, heading ? 0 : 12);
    gtk_list_item_set_selectable(item, record != NULL);
    gtk_list_item_set_activatable(item, FALSE);
}

static void update(SortieOutline *self)
{
    GtkSelectionModel *model = gtk_list_view_get_model(self->list);
    sortie_outline_model_update(SORTIE_OUTLINE_MODEL(model));
    bool empty = g_list_model_get_n_items(G_LIST_MODEL(model)) == 0;
    gtk_stack_set_visible_child_name(self->stack, empty ? "empty" : "list");
}

static void on_changed(SortieOutline *self, unsigned changes)
{
    if (changes & (CHANGED_GAME | CHANGED_SELECTION) && gtk_widget_get_mapped(GTK_WIDGET(self)))
        update(self);
}

static void sortie_outline_class_init(SortieOutlineClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/sortie/Editor/outline.ui");
    gtk_widget_class_bind_template_child(widget_class, SortieOutline, stack);
    gtk_widget_class_bind_template_child(widget_class, SortieOutline, list);
    gtk_widget_class_bind_template_callback(widget_class, on_setup);
    gtk_widget_class_bind_template_callback(widget_class, on_bind);
    gtk_widget_class_bind_template_callback(widget_class, update);
}

static void sortie_outline_init(SortieOutline *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void sortie_outline_bind(SortieOutline *self, SortieSession *session)
{
    g_autoptr(SortieOutlineModel) model = sortie_outline_model_new(session);
    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(model));
    session_watch(session, G_CALLBACK(on_changed), self);
}
