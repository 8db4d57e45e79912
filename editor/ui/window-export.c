/* Export: the game as one file to share, and the view at the playhead as a picture. */
#include "window-private.h"

#include "alerts.h"
#include "files.h"
#include "pack.h"
#include "picture-file.h"

#include <glib/gi18n.h>

enum { CATCH_UP_MICROSECONDS = 5000000, LARGEST_SIDE = 8192 };

static void tell_of_export(SortieWindow *self, const char *path, const GError *error)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *text =
        error ? describe_write_error(error) : g_strdup_printf(_("Exported “%s”"), name);
    if (error)
        alert_about(self, _("Cannot Export “%s”"), path, text);
    else
        session_notice(self->session, text);
}

static void on_pack_chosen(gpointer self, const char *path)
{
    if (!path)
        return;
    g_autoptr(GError) error = NULL;
    keeper_export(SORTIE_WINDOW(self)->keeper, path, &error);
    tell_of_export(self, path, error);
}

static void choose_pack(SortieWindow *self)
{
    g_autofree char *suffix = g_strconcat("-", _("packed"), GAME_SUFFIX, NULL);
    g_autofree char *name = window_file_name(self, suffix);
    window_choose_file(self,
                       (FileQuestion){_("Export One File to Share"), GTK_FILE_CHOOSER_ACTION_SAVE,
                                      _("Sortie Games"), "*" GAME_SUFFIX, .name = name,
                                      .suffix = GAME_SUFFIX},
                       on_pack_chosen);
}

static void on_export_game(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const GameRecord *game = document_game(window_settled(self));
    g_autoptr(GPtrArray) outside = pack_outside_folders(game, session_assets(window_session(self)));
    if (outside->len == 0) {
        choose_pack(self);
        return;
    }
    AdwMessageDialog *dialog = alert_confirm(
        self, _("Include Files from Other Folders?"), outside,
        _("The game uses images or sounds from there. Whoever gets the export gets those too."));
    adw_message_dialog_add_response(dialog, "include", _("_Include"));
    g_signal_connect_swapped(dialog, "response::include", G_CALLBACK(choose_pack), self);
}

static View view_of_field(const Stage *stage, Vec *size)
{
    Vec field = stage->field.max;
    double scale = lesser(1, LARGEST_SIDE / greater(field.x, field.y));
    *size = vec(ceil(field.x * scale), ceil(field.y * scale));
    View view = view_fit(stage, (int)size->x, (int)size->y);
    view.calm = true;
    return view;
}

static GBytes *paint(SortieWindow *self, PictureFormat format, GError **error)
{
    Preview *preview = session_preview(self->session);
    if (!preview_advance(preview, CATCH_UP_MICROSECONDS)) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_AGAIN,
                            _("The preview has not reached the playhead yet"));
        return NULL;
    }
    const World *world = preview_world(preview);
    View view;
    Vec size;
    if (!sortie_canvas_get_view(window_canvas(self), &view, &size))
        view = view_of_field(world->stage, &size);
    return renderer_export(session_renderer(self->session), world, &view, (int)size.x, (int)size.y,
                           format, error);
}

/* An ending that the user typed overrules the format that was asked for. */
static void on_picture_chosen(gpointer data, const char *path)
{
    SortieWindow *self = data;
    if (!path)
        return;
    PictureFormat format = self->picture_format;
    picture_format_of(path, &format);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = paint(self, format, &error);
    if (bytes)
        file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &error);
    tell_of_export(self, path, error);
}

static void on_export_picture(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    SortieWindow *self = data;
    const char *suffix = g_variant_get_string(parameter, NULL);
    g_autofree char *name = window_file_name(self, suffix);
    session_settle(self->session);
    picture_format_of(suffix, &self->picture_format);
    window_choose_file(self,
                       (FileQuestion){_("Export the View"), GTK_FILE_CHOOSER_ACTION_SAVE,
                                      _("Pictures"), "*.png *.svg *.pdf", .name = name,
                                      .suffix = suffix},
                       on_picture_chosen);
}

static const GActionEntry actions[] = {
    {"export-game", .activate = on_export_game},
    {"export-picture", on_export_picture, .parameter_type = "s"},
};

static const Command commands[] = {
    {N_("Export One File to Share…"), "win.export-game", "<Control><Shift>e", ANYWHERE},
    {N_("Export the View as PNG…"), "win.export-picture::.png", NULL, ANYWHERE},
    {N_("Export the View as SVG…"), "win.export-picture::.svg", NULL, ANYWHERE},
    {N_("Export the View as PDF…"), "win.export-picture::.pdf", NULL, ANYWHERE},
};

const CommandGroup export_commands = {N_("Exporting"), COUNTED(commands), COUNTED(actions), NULL};
