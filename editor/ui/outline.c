#include "outline.h"

#include "describe.h"
#include "outline-row.h"
#include "popups.h"
#include "widgets.h"

#include <glib/gi18n.h>

enum { MOST_WAVES_LISTED = 40 };

struct _SortieOutline {
    AdwBin parent;
    SortieSession *session;
    GtkStack *stack;
    GtkListView *list;
    GMenuModel *menu;
    GMenu *wave_menu;
};

G_DEFINE_FINAL_TYPE(SortieOutline, sortie_outline, ADW_TYPE_BIN)

static SortieOutlineModel *model_of(SortieOutline *self)
{
    return SORTIE_OUTLINE_MODEL(gtk_list_view_get_model(self->list));
}

static void show_menu(SortieOutline *self, GtkWidget *widget, Vec at)
{
    const GPtrArray *waves = document_level(session_document(self->session))->waves;
    g_menu_remove_all(self->wave_menu);
    menu_add_choice(self->wave_menu, _("From the start"), "win.move-to-wave", NONE);
    for (int i = 0; i < MIN((int)waves->len, MOST_WAVES_LISTED); i++) {
        g_autofree char *name = describe_wave(waves->pdata[i], i);
        menu_add_choice(self->wave_menu, name, "win.move-to-wave", i);
    }
    menu_show_at(widget, self->menu, at);
}

static void on_row_menu(GtkListItem *item, double x, double y)
{
    GtkWidget *row = gtk_list_item_get_child(item);
    SortieOutline *self = SORTIE_OUTLINE(gtk_widget_get_ancestor(row, SORTIE_TYPE_OUTLINE));
    if (!gtk_list_item_get_selected(item))
        gtk_selection_model_select_item(GTK_SELECTION_MODEL(model_of(self)),
                                        gtk_list_item_get_position(item), TRUE);
    gtk_widget_grab_focus(gtk_widget_get_parent(row));
    if (sortie_outline_model_first_selected(model_of(self)) != GTK_INVALID_LIST_POSITION)
        show_menu(self, row, vec(x, y));
}

static gboolean on_menu_key(GtkWidget *widget, GVariant *unused, gpointer data)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    show_menu(SORTIE_OUTLINE(widget), focus, vec(0, gtk_widget_get_height(focus)));
    return TRUE;
}

static void on_setup(SortieOutline *self, GtkListItem *item)
{
    GtkWidget *row = outline_row_new(self->session, model_of(self), item);
    widget_on_context_click(row, G_CALLBACK(on_row_menu), item);
    gtk_list_item_set_child(item, row);
}

static void on_bind(SortieOutline *self, GtkListItem *item)
{
    outline_row_show(gtk_list_item_get_child(item));
}

static void on_activated(SortieOutline *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.rename", NULL);
}

static void update(SortieOutline *self)
{
    sortie_outline_model_update(model_of(self));
    bool empty = g_list_model_get_n_items(G_LIST_MODEL(model_of(self))) == 0;
    gtk_stack_set_visible_child_name(self->stack, empty ? "empty" : "list");
}

static void show_rows(SortieOutline *self)
{
    for (GtkWidget *line = gtk_widget_get_first_child(GTK_WIDGET(self->list)); line;
         line = gtk_widget_get_next_sibling(line))
        if (gtk_widget_get_first_child(line))
            outline_row_show(gtk_widget_get_first_child(line));
}

/* What was selected elsewhere comes into view. */
static void follow_selection(SortieOutline *self)
{
    guint first = sortie_outline_model_first_selected(model_of(self));
    if (first == GTK_INVALID_LIST_POSITION || gtk_widget_get_focus_child(GTK_WIDGET(self)))
        return;
    sortie_outline_model_reach(model_of(self), first);
    gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", first);
}

/* The position of the row that has the focus, or GTK_INVALID_LIST_POSITION. */
static guint focused_position(SortieOutline *self)
{
    GtkWidget *line = gtk_widget_get_focus_child(GTK_WIDGET(self->list));
    GtkWidget *row = line ? gtk_widget_get_first_child(line) : NULL;
    return row ? outline_row_position(row) : GTK_INVALID_LIST_POSITION;
}

/* Rows keep their places while an edit moves records among them, so the focus must follow. */
static void keep_focus_on_selection(SortieOutline *self)
{
    guint focused = focused_position(self);
    guint first = sortie_outline_model_first_selected(model_of(self));
    if (focused == GTK_INVALID_LIST_POSITION || first == GTK_INVALID_LIST_POSITION ||
        gtk_selection_model_is_selected(GTK_SELECTION_MODEL(model_of(self)), focused))
        return;
    for (GtkWidget *line = gtk_widget_get_first_child(GTK_WIDGET(self->list)); line;
         line = gtk_widget_get_next_sibling(line)) {
        GtkWidget *row = gtk_widget_get_first_child(line);
        if (row && outline_row_position(row) == first)
            gtk_widget_grab_focus(line);
    }
}

/* What is hidden or locked cannot be selected, so here its key lifts the mark of the focused row.
 */
static gboolean on_mark_key(GtkWidget *widget, GVariant *kind, gpointer data)
{
    SortieOutline *self = SORTIE_OUTLINE(widget);
    Document *document = session_document(self->session);
    MarkKind mark = (MarkKind)g_variant_get_int32(kind);
    guint position = focused_position(self);
    RecordId id = sortie_outline_model_entry(model_of(self), position).id;
    if (!document_has_mark(document, mark, id))
        return FALSE;
    document_mark(document, mark, id, false);
    gtk_selection_model_select_item(GTK_SELECTION_MODEL(model_of(self)), position, TRUE);
    return TRUE;
}

static void on_changed(SortieOutline *self, unsigned changes)
{
    if (!(changes & (CHANGED_GAME | CHANGED_SELECTION | CHANGED_MARKS)) ||
        !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    update(self);
    if (changes & (CHANGED_GAME | CHANGED_MARKS))
        show_rows(self);
    else
        follow_selection(self);
    if (changes & CHANGED_GAME)
        keep_focus_on_selection(self);
}

static void on_map(SortieOutline *self)
{
    on_changed(self, CHANGED_MARKS);
    follow_selection(self);
}

static void sortie_outline_class_init(SortieOutlineClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/sortie/Editor/outline.ui");
    gtk_widget_class_bind_template_child(widget_class, SortieOutline, stack);
    gtk_widget_class_bind_template_child(widget_class, SortieOutline, list);
    gtk_widget_class_bind_template_child(widget_class, SortieOutline, menu);
    gtk_widget_class_bind_template_child(widget_class, SortieOutline, wave_menu);
    gtk_widget_class_bind_template_callback(widget_class, on_setup);
    gtk_widget_class_bind_template_callback(widget_class, on_bind);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_map);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_h, GDK_CONTROL_MASK, on_mark_key, "i",
                                 MARK_HIDDEN);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_l, GDK_CONTROL_MASK, on_mark_key, "i",
                                 MARK_LOCKED);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Menu, 0, on_menu_key, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, on_menu_key, NULL);
}

static void sortie_outline_init(SortieOutline *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void sortie_outline_bind(SortieOutline *self, SortieSession *session)
{
    g_autoptr(SortieOutlineModel) model = sortie_outline_model_new(session);
    self->session = session;
    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(model));
    session_watch(session, G_CALLBACK(on_changed), self);
}
