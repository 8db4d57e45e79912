#include "canvas-pane.h"

#include "canvas-menu.h"
#include "widgets.h"

#include <glib/gi18n.h>

enum { BAR_MARGIN = 12, BAR_SPACING = 2, LEAST_HINT_WIDTH = 260 };

struct _SortieCanvasPane {
    AdwBin parent;
    SortieSession *session;
    SortieCanvas *canvas;
    GtkLabel *hint, *zoom;
    GtkMenuButton *view_button;
    GtkWidget *back, *place, *path, *wall, *shape, *track, *mirror, *pen_bar, *node_bar;
    GtkWidget *tool_bar, *view_bar, *aids;
    int aids_width; /* when they were last shown */
    bool cramped;   /* so that they are left to the menu */
};

G_DEFINE_FINAL_TYPE(SortieCanvasPane, sortie_canvas_pane, ADW_TYPE_BIN)

static void show_bars(SortieCanvasPane *self)
{
    ToolKind kind = tools_kind(session_tools(self->session));
    bool look = document_look(session_document(self->session));
    GtkWidget *for_level[] = {self->place, self->path, self->wall, self->track};
    GtkWidget *for_look[] = {self->back, self->shape, self->mirror};
    for (size_t i = 0; i < G_N_ELEMENTS(for_level); i++)
        gtk_widget_set_visible(for_level[i], !look);
    for (size_t i = 0; i < G_N_ELEMENTS(for_look); i++)
        gtk_widget_set_visible(for_look[i], look);
    gtk_widget_set_visible(self->aids, !look && !self->cramped);
    gtk_widget_set_visible(self->pen_bar, tool_draws(kind));
    gtk_widget_set_visible(self->node_bar, kind == TOOL_NODES);
}

static GtkRequisition size_of(GtkWidget *bar)
{
    GtkRequisition size;
    gtk_widget_get_preferred_size(bar, NULL, &size);
    return size;
}

/* This comes during layout, when widgets must not change. */
static void weigh_aids(SortieCanvasPane *self, int room)
{
    bool shown = gtk_widget_get_visible(self->aids);
    if (shown)
        self->aids_width = size_of(self->aids).width + BAR_SPACING;
    bool cramped = room < (shown ? 0 : self->aids_width);
    if (cramped != self->cramped)
        session_changed(self->session, 0);
    self->cramped = cramped;
}

/* Where there is no room beside the tools, it goes under them. */
static GdkRectangle place_view_bar(SortieCanvasPane *self, int width)
{
    GtkRequisition tools = size_of(self->tool_bar);
    GtkRequisition view = size_of(self->view_bar);
    int room = width + BAR_MARGIN - tools.width - view.width;
    bool beside = room >= 0;
    weigh_aids(self, room);
    return (GdkRectangle){width - view.width, beside ? 0 : tools.height - BAR_MARGIN, view.width,
                          view.height};
}

/* Beside the tool's options, or else above them. */
static GdkRectangle place_hint(SortieCanvasPane *self, int width, int height)
{
    GtkRequisition options =
        size_of(gtk_widget_get_visible(self->node_bar) ? self->node_bar : self->pen_bar);
    GtkWidget *hint = GTK_WIDGET(self->hint);
    if (width - options.width >= LEAST_HINT_WIDTH)
        width -= MAX(options.width - BAR_MARGIN, 0);
    else
        height -= options.height - BAR_MARGIN;
    GdkRectangle place = {.width = MIN(size_of(hint).width, width)};
    gtk_widget_measure(hint, GTK_ORIENTATION_VERTICAL, place.width, NULL, &place.height, NULL,
                       NULL);
    place.y = height - place.height;
    return place;
}

static gboolean place_bar(SortieCanvasPane *self, GtkWidget *child, GdkRectangle *place,
                          GtkWidget *overlay)
{
    if (child == self->view_bar)
        *place = place_view_bar(self, gtk_widget_get_width(overlay));
    else if (child == GTK_WIDGET(self->hint))
        *place = place_hint(self, gtk_widget_get_width(overlay), gtk_widget_get_height(overlay));
    else
        return FALSE;
    return TRUE;
}

static void on_changed(SortieCanvasPane *self, unsigned changes)
{
    show_bars(self);
    label_update(self->hint, tools_hint(session_tools(self->session)));
    if (changes & CHANGED_ZOOM) {
        g_autofree char *zoom =
            g_strdup_printf(_("%.0f%%"), 100 * sortie_canvas_get_zoom(self->canvas));
        gtk_label_set_text(self->zoom, zoom);
    }
}

static void sortie_canvas_pane_class_init(SortieCanvasPaneClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(SORTIE_TYPE_CANVAS);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/sortie/Editor/canvas-pane.ui");
    gtk_widget_class_bind_template_child(widget_class, SortieCanvasPane, canvas);
    gtk_widget_class_bind_template_child(widget_class, SortieCanvasPane, hint);
    gtk_widget_class_bind_template_child(widget_class, SortieCanvasPane, zoom);
    gtk_widget_class_bind_template_child(widget_class, SortieCanvasPane, view_button);
    gtk_widget_class_bind_template_child(widget_class, SortieCanvasPane, back);
    gtk_widget_class_bind_template_child(widget_class, SortieCanvasPane, place);
    gtk_widget_class_bind_template_child(widget_class, SortieCanvasPane, path);
    gtk_widget_class_bind_template_child(widget_class, SortieCanvasPane, wall);
    gtk_widget_class_bind_template_child(widget_class, SortieCanvasPane, shape);
    gtk_widget_class_bind_template_child(widget_class, SortieCanvasPane, track);
    gtk_widget_class_bind_template_child(widget_class, SortieCanvasPane, mirror);
    gtk_widget_class_bind_template_child(widget_class, SortieCanvasPane, pen_bar);
    gtk_widget_class_bind_template_child(widget_class, SortieCanvasPane, node_bar);
    gtk_widget_class_bind_template_child(widget_class, SortieCanvasPane, tool_bar);
    gtk_widget_class_bind_template_child(widget_class, SortieCanvasPane, view_bar);
    gtk_widget_class_bind_template_child(widget_class, SortieCanvasPane, aids);
    gtk_widget_class_bind_template_callback(widget_class, place_bar);
}

static void ready_view_menu(GtkMenuButton *button, gpointer unused)
{
    g_autoptr(GMenuModel) menu = canvas_view_menu_new();
    gtk_menu_button_set_menu_model(button, menu);
}

static void sortie_canvas_pane_init(SortieCanvasPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->view_button, ready_view_menu, NULL, NULL);
}

void sortie_canvas_pane_bind(SortieCanvasPane *self, SortieSession *session)
{
    self->session = session;
    sortie_canvas_bind(self->canvas, session);
    session_watch(session, G_CALLBACK(on_changed), self);
}

SortieCanvas *sortie_canvas_pane_get_canvas(SortieCanvasPane *self)
{
    return self->canvas;
}
