/* The editor for a sound's name. It can unfold the sound's own keys beneath it. */
#include "field.h"

#include "form.h"
#include "references.h"
#include "tree.h"
#include "variants.h"
#include "widgets.h"

#include <glib/gi18n.h>

static void on_variant(Field *field)
{
    session_settle(field->session);
    edit_variant(field_document(field), field->scope.records, field->row);
}

static GtkWidget *sharing_bar_new(Field *field)
{
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *label = label_new(NULL, "detail");
    GtkWidget *button = gtk_button_new_with_label(_("Make Variant"));
    gtk_widget_set_hexpand(label, TRUE);
    gtk_widget_add_css_class(bar, "sharing");
    gtk_widget_set_margin_bottom(bar, 4);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_variant), field);
    gtk_box_append(GTK_BOX(bar), label);
    gtk_box_append(GTK_BOX(bar), button);
    return bar;
}

static void show_below(Field *field, const Record *sound)
{
    if (!gtk_widget_get_first_child(field->below)) {
        gtk_box_append(GTK_BOX(field->below), sharing_bar_new(field));
        gtk_box_append(GTK_BOX(field->below), form_widget(form_new(field->session, NULL)));
    }
    GtkWidget *bar = gtk_widget_get_first_child(field->below);
    guint uses = references_count(document_game(field_document(field)), TARGET_SOUND, sound->name);
    g_autofree char *text =
        g_strdup_printf(ngettext("Used in %u place", "Used in %u places", uses), uses);
    label_update(GTK_LABEL(gtk_widget_get_first_child(bar)), text);
    gtk_widget_set_visible(bar, uses > field->scope.records->len);
    g_autoptr(GPtrArray) sounds = record_list_of(sound);
    form_show(g_object_get_data(G_OBJECT(gtk_widget_get_last_child(field->below)), "form"),
              &(Scope){.records = sounds});
}

static void show_sound(Field *field)
{
    const char *name = field->mixed ? NULL : *(const char *const *)field_value(field);
    const Record *sound = record_list_find(document_game(field_document(field))->sounds, name);
    bool open = sound && gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(field->editors[1]));
    choice_editor_show(field);
    gtk_widget_set_visible(field->editors[1], sound != NULL);
    gtk_widget_set_visible(field->below, open);
    if (open)
        show_below(field, sound);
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
