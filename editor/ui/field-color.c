/* The editors for a colour, and for a gradient's list of them. */
#include "field.h"

#include "value.h"
#include "widgets.h"

#include <glib/gi18n.h>

static const Color FIRST_COLOR = 0x101030ff;

static Color color_of(GtkWidget *button)
{
    GdkRGBA rgba;
    gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(button), &rgba);
    const float channels[] = {rgba.red, rgba.green, rgba.blue, rgba.alpha};
    Color color = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(channels); i++)
        color = color << 8 | lroundf(channels[i] * 255);
    return color;
}

static void show_swatch(GtkWidget *button, Color color)
{
    GdkRGBA rgba = rgba_of(color);
    gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(button), &rgba);
}

/* GTK reuses the dialog with the focus left on its last answer, where a typed colour is lost. */
static void focus_dialog_afresh(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (GList *each = windows; each; each = each->next) {
        if (!GTK_IS_COLOR_CHOOSER_DIALOG(each->data) || !gtk_widget_get_visible(each->data))
            continue;
        gtk_window_set_focus(each->data, NULL);
        gtk_widget_child_focus(each->data, GTK_DIR_TAB_FORWARD);
    }
}

static GtkWidget *swatch_new(Field *field, GCallback on_set)
{
    GtkWidget *button = g_object_new(GTK_TYPE_COLOR_BUTTON, "use-alpha", TRUE, "show-editor", TRUE,
                                     "modal", TRUE, "title", _(field->row->label), NULL);
    widget_set_name(button, _(field->row->label));
    g_signal_connect_after(gtk_widget_get_first_child(button), "clicked", focus_dialog_afresh,
                           NULL);
    g_signal_connect_swapped(button, "color-set", on_set, field);
    return button;
}

static void on_color_set(Field *field, GtkWidget *button)
{
    Color color = color_of(button);
    field_set(field, &color);
}

static void show_color(Field *field)
{
    bool absent = value_is_absent(field_record(field), field->row);
    const char *remark = absent ? _(field->row->absent) : "";
    gtk_label_set_text(GTK_LABEL(field->editors[1]), field->mixed ? _("Mixed") : remark);
    show_swatch(field->editors[0], absent ? 0x808080ff : *(const Color *)field_value(field));
    gtk_widget_set_opacity(field->editors[0], absent ? 0.4 : 1);
}

GtkWidget *color_editor_new(Field *field)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    field->editors[0] = swatch_new(field, G_CALLBACK(on_color_set));
    field->editors[1] = label_new(NULL, "dim-label");
    field->show = show_color;
    gtk_box_append(GTK_BOX(box), field->editors[1]);
    gtk_box_append(GTK_BOX(box), field->editors[0]);
    return box;
}

static GArray *colors_of(const Field *field)
{
    return *(GArray *const *)field_value(field);
}

static void on_stop_set(Field *field, GtkWidget *button)
{
    g_autoptr(GArray) colors = g_array_copy(colors_of(field));
    int index = gtk_flow_box_child_get_index(GTK_FLOW_BOX_CHILD(gtk_widget_get_parent(button)));
    g_array_index(colors, Color, index) = color_of(button);
    field_set(field, &colors);
}

static void on_stop_added(Field *field)
{
    g_autoptr(GArray) colors = g_array_copy(colors_of(field));
    Color last = colors->len > 0 ? g_array_index(colors, Color, colors->len - 1) : FIRST_COLOR;
    g_array_append_val(colors, last);
    field_set(field, &colors);
}

static void on_stop_removed(Field *field)
{
    g_autoptr(GArray) colors = g_array_copy(colors_of(field));
    g_array_set_size(colors, colors->len - 1);
    field_set(field, &colors);
}

static void show_colors(Field *field)
{
    GtkFlowBox *stops = GTK_FLOW_BOX(field->editors[0]);
    const GArray *colors = colors_of(field);
    for (GtkFlowBoxChild *extra;
         (extra = gtk_flow_box_get_child_at_index(stops, (int)colors->len));)
        gtk_flow_box_remove(stops, GTK_WIDGET(extra));
    for (int i = 0; i < (int)colors->len; i++) {
        if (!gtk_flow_box_get_child_at_index(stops, i))
            gtk_flow_box_append(stops, swatch_new(field, G_CALLBACK(on_stop_set)));
        GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index(stops, i);
        gtk_widget_set_focusable(GTK_WIDGET(child), FALSE);
        show_swatch(gtk_flow_box_child_get_child(child), g_array_index(colors, Color, i));
    }
    gtk_widget_set_sensitive(field->editors[1], colors->len > 0);
    gtk_widget_set_sensitive(gtk_widget_get_next_sibling(field->editors[1]),
                             colors->len < field->row->max);
}

GtkWidget *colors_editor_new(Field *field)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *add = icon_button_new("list-add-symbolic", _("Add a colour"));
    field->editors[0] = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                     "hexpand", TRUE, NULL);
    field->editors[1] = icon_button_new("list-remove-symbolic", _("Remove the last colour"));
    field->show = show_colors;
    g_signal_connect_swapped(add, "clicked", G_CALLBACK(on_stop_added), field);
    g_signal_connect_swapped(field->editors[1], "clicked", G_CALLBACK(on_stop_removed), field);
    gtk_box_append(GTK_BOX(box), field->editors[0]);
    gtk_box_append(GTK_BOX(box), field->editors[1]);
    gtk_box_append(GTK_BOX(box), add);
    return box;
}
