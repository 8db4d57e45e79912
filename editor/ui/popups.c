#include "popups.h"

#include "commands.h"
#include "widgets.h"

#include <glib/gi18n.h>

GtkWindow *dialog_new(gpointer widget, const char *title, GtkWidget *header, GtkWidget *content)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(box), g_object_new(ADW_TYPE_HEADER_BAR, "title-widget", header,
                                              "decoration-layout", ":close", NULL));
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", content, "vexpand",
                                              TRUE, "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
    GtkWidget *dialog = g_object_new(ADW_TYPE_WINDOW, "title", title, "content", box, "modal", TRUE,
                                     "transient-for", gtk_widget_get_root(widget),
                                     "destroy-with-parent", TRUE, NULL);
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(dialog, keys);
    return GTK_WINDOW(dialog);
}

static gboolean unparent(gpointer popover)
{
    gtk_widget_unparent(popover);
    return G_SOURCE_REMOVE;
}

/* A menu closes before its item acts, and needs its parent to find the action. */
static void on_closed(GtkWidget *popover)
{
    g_idle_add_full(G_PRIORITY_HIGH, unparent, g_object_ref(popover), g_object_unref);
}

/* It hangs from the panel and not from the widget, which an edit may replace meanwhile. */
static void pop_up(GtkWidget *popover, GtkWidget *widget, Box place)
{
    GtkWidget *panel = gtk_widget_get_ancestor(widget, ADW_TYPE_BIN);
    if (!panel)
        panel = gtk_widget_get_ancestor(widget, GTK_TYPE_BOX);
    Vec corner = place.min;
    gtk_widget_translate_coordinates(widget, panel, corner.x, corner.y, &corner.x, &corner.y);
    gtk_widget_set_parent(popover, panel);
    gtk_popover_set_pointing_to(GTK_POPOVER(popover),
                                &(GdkRectangle){(int)corner.x, (int)corner.y,
                                                (int)(place.max.x - place.min.x),
                                                (int)(place.max.y - place.min.y)});
    g_signal_connect(popover, "closed", G_CALLBACK(on_closed), NULL);
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    if (focus)
        g_signal_connect_object(popover, "closed", G_CALLBACK(gtk_widget_grab_focus), focus,
                                G_CONNECT_SWAPPED);
    gtk_popover_popup(GTK_POPOVER(popover));
}

void menu_show_at(gpointer widget, GMenuModel *menu, Vec at)
{
    menu_show_keys(menu);
    GtkWidget *popover = gtk_popover_menu_new_from_model_full(menu, GTK_POPOVER_MENU_NESTED);
    gtk_popover_set_has_arrow(GTK_POPOVER(popover), FALSE);
    gtk_widget_set_halign(popover, GTK_ALIGN_START);
    pop_up(popover, widget, (Box){at, vec_add(at, vec(1, 1))});
}

static void on_secondary(GtkGesture *click, int presses, double x, double y, GtkGesture *hold)
{
    g_signal_emit_by_name(hold, "pressed", x, y);
}

void widget_on_context_click(gpointer widget, GCallback handler, gpointer data)
{
    GtkGesture *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
    GtkGesture *hold = g_object_new(GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL);
    /* A menu that opened at the press would take the release, and leave the widget pressed. */
    g_signal_connect(click, "released", G_CALLBACK(on_secondary), hold);
    g_signal_connect_swapped(hold, "pressed", handler, data);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(hold));
}

typedef struct {
    RecordId id;
    Renamer renamer;
    gpointer data;
    GtkWidget *popover, *complaint;
} Renaming;

static void on_named(GtkEditable *entry, const Renaming *renaming)
{
    g_autoptr(GError) error = NULL;
    if (renaming->renamer(renaming->data, renaming->id, gtk_editable_get_text(entry), &error)) {
        gtk_popover_popdown(GTK_POPOVER(renaming->popover));
        return;
    }
    gtk_label_set_text(GTK_LABEL(renaming->complaint), error->message);
    gtk_widget_show(renaming->complaint);
}

void rename_show(gpointer widget, const Record *record, Renamer renamer, gpointer data)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", record->name ? record->name : "",
                                    "width-chars", 22, NULL);
    Renaming *renaming = g_new(Renaming, 1);
    *renaming =
        (Renaming){record->id, renamer, data, g_object_new(GTK_TYPE_POPOVER, "child", box, NULL),
                   label_new(NULL, "error")};
    g_object_set_data_full(G_OBJECT(entry), "renaming", renaming, g_free);
    g_signal_connect(entry, "activate", G_CALLBACK(on_named), renaming);
    widget_set_name(entry, _("New name"));
    gtk_widget_hide(renaming->complaint);
    gtk_box_append(GTK_BOX(box), entry);
    gtk_box_append(GTK_BOX(box), renaming->complaint);
    /* On something as tall as the canvas, it hangs from the top. */
    const int reach = 70;
    pop_up(
        renaming->popover, widget,
        (Box){{0, 0}, {gtk_widget_get_width(widget), MIN(gtk_widget_get_height(widget), reach)}});
}
