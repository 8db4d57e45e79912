#include "widgets.h"

#include "tint.h"

#include <glib/gi18n.h>

enum { TIP_CHARACTERS = 60 };

void widget_set_name(GtkWidget *widget, const char *accessible_name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   accessible_name, -1);
}

static gboolean on_query_tip(GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tip)
{
    const char *text = g_object_get_data(G_OBJECT(widget), "tip");
    if (!text)
        return FALSE;
    /* GTK's own label would run a long text across the screen. */
    GtkWidget *label = g_object_get_data(G_OBJECT(widget), "tip label");
    if (!label) {
        label =
            g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                         "max-width-chars", TIP_CHARACTERS, "hexpand", TRUE, "xalign", 0.0, NULL);
        g_object_set_data_full(G_OBJECT(widget), "tip label", g_object_ref_sink(label),
                               g_object_unref);
    }
    label_update(GTK_LABEL(label), text);
    gtk_tooltip_set_custom(tip, label);
    return TRUE;
}

void widget_set_tip(GtkWidget *widget, const char *text)
{
    if (!gtk_widget_get_has_tooltip(widget))
        g_signal_connect(widget, "query-tooltip", G_CALLBACK(on_query_tip), NULL);
    gtk_widget_set_has_tooltip(widget, TRUE);
    g_object_set_data_full(G_OBJECT(widget), "tip", g_strdup(text), g_free);
}

void widget_set_class(GtkWidget *widget, const char *css_class, bool on)
{
    if (on)
        gtk_widget_add_css_class(widget, css_class);
    else
        gtk_widget_remove_css_class(widget, css_class);
}

void widget_clear(GtkWidget *widget)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(widget));)
        gtk_widget_unparent(child);
}

static gboolean scroll_once_laid_out(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
    graphene_rect_t box;
    if (gtk_widget_get_height(widget) == 0)
        return gtk_widget_get_mapped(widget);
    if (viewport && gtk_widget_compute_bounds(widget, viewport, &box)) {
        GtkAdjustment *down = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
        double top = gtk_adjustment_get_value(down) + box.origin.y;
        gtk_adjustment_clamp_page(down, top, top + box.size.height);
    }
    return G_SOURCE_REMOVE;
}

void widget_reveal(GtkWidget *widget)
{
    gtk_widget_add_tick_callback(widget, scroll_once_laid_out, NULL, NULL);
}

void list_box_clear(GtkListBox *list)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

GtkWidget *label_new(const char *text, const char *css_class)
{
    GtkWidget *label = gtk_label_new(text);
    gtk_label_set_xalign(GTK_LABEL(label), 0);
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
    if (css_class)
        gtk_widget_add_css_class(label, css_class);
    return label;
}

void label_update(GtkLabel *label, const char *text)
{
    if (strcmp(text, gtk_label_get_text(label)) != 0)
        gtk_label_set_text(label, text);
}

GtkWidget *icon_button_new(const char *icon, const char *name)
{
    GtkWidget *button = gtk_button_new_from_icon_name(icon);
    gtk_widget_add_css_class(button, "flat");
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    widget_set_tip(button, name);
    widget_set_name(button, name);
    return button;
}

void menu_add(GMenu *menu, const char *label, const char *action, GVariant *target)
{
    g_autoptr(GString) plain = g_string_new(label);
    g_string_replace(plain, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(plain->str, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

void menu_add_choice(GMenu *menu, const char *label, const char *action, int target)
{
    menu_add(menu, label, action, g_variant_new_int32(target));
}

GdkRGBA rgba_of(Color color)
{
    return (GdkRGBA){
        (float)tint_channel(color, CHANNEL_RED), (float)tint_channel(color, CHANNEL_GREEN),
        (float)tint_channel(color, CHANNEL_BLUE), (float)tint_channel(color, CHANNEL_ALPHA)};
}

void set_cairo_color(cairo_t *cr, Color color, double opacity)
{
    GdkRGBA rgba = rgba_of(color);
    cairo_set_source_rgba(cr, rgba.red, rgba.green, rgba.blue, rgba.alpha * opacity);
}

const char *stock_text(const char *text)
{
    return text ? g_dpgettext2(NULL, "stock", text) : NULL;
}
