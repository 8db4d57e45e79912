/* The editor for an image or a sound file: its path, a chooser, and a sprite's sheet. */
#include "field.h"

#include "desktop.h"
#include "file-keys.h"
#include "sheet-picker.h"
#include "widgets.h"

#include <glib/gi18n.h>

#define LAST_FOLDER "art folder"

static void on_chosen(gpointer button, const char *path)
{
    Field *field = g_object_get_data(button, "of field");
    g_autoptr(GError) error = NULL;
    if (!path)
        return;
    g_autofree char *reference = file_reference(document_path(field_document(field)), path, &error);
    if (reference) {
        const LookRecord *look = (const LookRecord *)field_record(field);
        if (look->record.table == &look_table && !look->image && look->shapes->len > 0)
            session_notice(field->session,
                           _("The look's shapes lie over the image. Remove them under Shapes"));
        g_object_set_data_full(G_OBJECT(field->session), LAST_FOLDER, g_path_get_dirname(path),
                               g_free);
        field_set(field, &reference);
        return;
    }
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *text = g_strdup_printf(_("Cannot use “%s”: %s"), name, error->message);
    session_notice(field->session, text);
}

static void on_choose(GtkWidget *button, Field *field)
{
    bool image = field->row->target == TARGET_IMAGE_FILE;
    const char *path = document_path(field_document(field));
    g_autofree char *folder = path ? g_path_get_dirname(path) : NULL;
    const char *last = g_object_get_data(G_OBJECT(field->session), LAST_FOLDER);
    FileQuestion question = {
        .title = image ? _("Choose an Image") : _("Choose a Sound"),
        .action = GTK_FILE_CHOOSER_ACTION_OPEN,
        .kind = image ? _("Images") : _("Sounds"),
        .patterns = image ? "*.png *.jpg *.jpeg *.gif *.bmp *.PNG *.JPG *.JPEG *.GIF *.BMP"
                          : "*.wav *.ogg *.opus *.flac *.mp3 *.WAV *.OGG *.FLAC *.MP3",
        .folder = last ? last : folder,
    };
    desktop_choose_file(button, &question, on_chosen);
}

static void show_file(Field *field)
{
    const Record *record = field_record(field);
    bool sheet = table_row(record->table, "frames") && !field->mixed &&
                 *(const char *const *)field_value(field);
    text_editor_show(field);
    gtk_widget_set_visible(field->below, sheet);
    if (sheet && !gtk_widget_get_first_child(field->below))
        gtk_box_append(GTK_BOX(field->below), sheet_picker_new(field->session));
    if (sheet)
        sheet_picker_show(gtk_widget_get_first_child(field->below), field->scope.records);
}

GtkWidget *file_editor_new(Field *field)
{
    g_autofree char *name = g_strdup_printf(_("Choose %s"), _(field->row->label));
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *choose = icon_button_new("document-open-symbolic", name);
    gtk_widget_remove_css_class(choose, "flat");
    g_object_set_data(G_OBJECT(choose), "of field", field);
    g_signal_connect(choose, "clicked", G_CALLBACK(on_choose), field);
    gtk_box_append(GTK_BOX(box), text_editor_new(field));
    gtk_box_append(GTK_BOX(box), choose);
    field->below = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    field->show = show_file;
    gtk_widget_add_css_class(field->below, "below");
    return box;
}
