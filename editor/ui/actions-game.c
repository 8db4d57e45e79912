/* The commands on the game as a whole: its history and its levels. */
#include "window-private.h"

#include "edit-objects.h"

#include <glib/gi18n.h>

static void on_undo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bool dragging = document_in_transaction(window_document(self));
    Document *document = window_settled(self);
    if (!dragging)
        document_undo(document);
}

static void on_redo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    document_redo(window_settled(self));
}

static void on_add_level(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    edit_add_level(window_settled(self));
    session_seek(window_session(self), 0);
}

static void on_level(GSimpleAction *action, GVariant *index, gpointer self)
{
    Document *document = window_settled(self);
    const GPtrArray *levels = document_game(document)->levels;
    guint at = MIN((guint)g_variant_get_int32(index), levels->len - 1);
    document_select_level(document, ((const Record *)levels->pdata[at])->id);
    session_seek(window_session(self), 0);
    sortie_canvas_fit(window_canvas(self));
}

static void on_about(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    adw_show_about_window(self, "application-name", g_get_application_name(), "version",
                          SORTIE_VERSION, "comments", _("A level editor for 2D arcade shooters"),
                          "license-type", GTK_LICENSE_MIT_X11, NULL);
}

static void update(SortieWindow *self)
{
    const Document *document = window_document(self);
    const History *history = document_history(document);
    window_enable(self, "undo", history_undo_name(history) || document_in_transaction(document));
    window_enable(self, "redo", history_redo_name(history) != NULL);
    window_set_state(self, "level", g_variant_new_int32(document_level_index(document)));
}

static const GActionEntry actions[] = {
    {"undo", .activate = on_undo},           {"redo", .activate = on_redo},
    {"add-level", .activate = on_add_level}, {"level", on_level, "i", .state = "0"},
    {"about", .activate = on_about},
};

static const Command commands[] = {
    {N_("Undo"), "win.undo", "<Control>z", ANYWHERE},
    {N_("Redo"), "win.redo", "<Control><Shift>z|<Control>y", ANYWHERE},
};

const CommandGroup game_commands = {N_("Game"), COUNTED(commands), COUNTED(actions), update};
