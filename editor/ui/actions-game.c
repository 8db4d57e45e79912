/* The commands on the game as a whole: its history and its levels. */
#include "window-private.h"

#include "edit-lists.h"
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

static void on_copy_level(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    edit_copy_level(window_settled(self));
}

static void on_delete_level(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    edit_delete_level(window_settled(self));
    session_notice(window_session(self), _("The level was deleted. Ctrl+Z brings it back."));
}

static void on_move_level(GSimpleAction *action, GVariant *way, gpointer self)
{
    Document *document = window_settled(self);
    g_autoptr(IdSet) level = ids_one(document_level(document)->record.id);
    edit_reorder(document, level, g_variant_get_int32(way));
}

static void on_step_level(GSimpleAction *action, GVariant *way, gpointer self)
{
    int index = document_level_index(window_document(self)) + g_variant_get_int32(way);
    g_action_group_activate_action(self, "level", g_variant_new_int32(MAX(index, 0)));
}

static void update(SortieWindow *self)
{
    const Document *document = window_document(self);
    const History *history = document_history(document);
    window_enable(self, "undo", history_undo_name(history) || document_in_transaction(document));
    window_enable(self, "redo", history_redo_name(history) != NULL);
    window_enable(self, "delete-level", document_game(document)->levels->len > 1);
    window_enable(self, "move-level", document_game(document)->levels->len > 1);
    window_set_state(self, "level", g_variant_new_int32(document_level_index(document)));
}

static const GActionEntry actions[] = {
    {"undo", .activate = on_undo},
    {"redo", .activate = on_redo},
    {"add-level", .activate = on_add_level},
    {"level", on_level, "i", .state = "0"},
    {"copy-level", .activate = on_copy_level},
    {"delete-level", .activate = on_delete_level},
    {"move-level", on_move_level, .parameter_type = "i"},
    {"step-level", on_step_level, .parameter_type = "i"},
};

static const Command commands[] = {
    {N_("Undo"), "win.undo", "<Control>z", ANYWHERE},
    {N_("Redo"), "win.redo", "<Control><Shift>z|<Control>y", ANYWHERE},
    {N_("Next Level"), "win.step-level(1)", "<Control>Page_Down", ANYWHERE},
    {N_("Previous Level"), "win.step-level(-1)", "<Control>Page_Up", ANYWHERE},
    {N_("Add Level"), "win.add-level", NULL, ANYWHERE},
    {N_("Duplicate Level"), "win.copy-level", NULL, ANYWHERE},
    {N_("Move Level Earlier"), "win.move-level(-1)", NULL, ANYWHERE},
    {N_("Move Level Later"), "win.move-level(1)", NULL, ANYWHERE},
    {N_("Delete Level"), "win.delete-level", NULL, ANYWHERE},
};

const CommandGroup game_commands = {N_("Game"), COUNTED(commands), COUNTED(actions), update};
