/* The editor for a sound's name. It can unfold the sound's own keys beneath it. */
#include "field.h"

#include "form.h"
#include "tree.h"
#include "widgets.h"

#include <glib/gi18n.h>

static Form *form_below(Field *field)
{
    GtkWidget *widget = gtk_widget_get_first_child(field->below);
    if (widget)
        return g_object_get_data(G_OBJECT(widget), "form");
    Form *form = form_new(field->session, NULL);
    gtk_box_append(GTK_BOX(field->below), form_widget(form));
    return form;
}

static void show_sound(Field *field)
{
    const char *name = field->mixed ? NULL : *(const char *const *)field_value(field);
    const Record *sound = record_list_find(document_game(field_document(field))->sounds, name);
    bool open = sound && gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(field->editors[1]));
    choice_editor_show(field);
    gtk_widget_set_visible(field->editors[1], sound != NULL);
    gtk_widget_set_visible(field->below, open);
    if (open) {
        g_autoptr(GPtrArray) sounds = record_list_of(sound);
        form_show(form_below(field), &(Scope){.records = sounds});
    }
}

GtkWidget *sound_editor_new(Field *field)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *edit = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", "document-edit-symbolic",
                                   "tooltip-text", _("Hear and Edit the Sound"), NULL);
    widget_set_name(edit, _("Hear and Edit the Sound"));
    gtk_box_append(GTK_BOX(box), choice_editor_new(field));
    gtk_box_append(GTK_BOX(box), edit);
    field->editors[1] = edit;
    field->below = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    field->show = show_sound;
    gtk_widget_add_css_class(field->below, "below");
    g_signal_connect_swapped(edit, "toggled", G_CALLBACK(show_sound), field);
    return box;
}
