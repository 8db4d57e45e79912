#include "canvas-pane.h"

#include <glib/gi18n.h>

struct _SortieCanvasPane {
    AdwBin parent;
    SortieSession *session;
    SortieCanvas *canvas;
    GtkLabel *hint, *zoom;
};

G_DEFINE_FINAL_TYPE(SortieCanvasPane, sortie_canvas_pane, ADW_TYPE_BIN)

static void on_changed(SortieCanvasPane *self, unsigned changes)
{
    const char *hint = tools_hint(session_tools(self->session));
    if (strcmp(hint, gtk_label_get_text(self->hint)) != 0)
        gtk_label_set_text(self->hint, hint);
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
}

static void sortie_canvas_pane_init(SortieCanvasPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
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
