/* The commands that edit the selection. */
#include "window-private.h"

#include "edit-objects.h"
#include "pick.h"

#include <glib/gi18n.h>

static void on_select_all(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    Document *document = window_settled(self);
    document_select_objects(
        document, pick_all(session_preview(window_session(self)), document_level(document)));
}

static void on_delete(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    edit_delete(window_settled(self));
}

static void on_duplicate(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    edit_duplicate(window_settled(self), vec(2 * GRID_STEP, 2 * GRID_STEP));
}

static void on_nudge(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    int x = 0;
    int y = 0;
    g_variant_get(parameter, "(ii)", &x, &y);
    edit_nudge(window_settled(self), vec(x, y));
}

static void update(SortieWindow *self)
{
    const Document *document = window_document(self);
    window_enable(self, "delete", edit_can_delete(document));
    window_enable(self, "duplicate", ids_count(document_selection(document)->objects) > 0);
}

static const GActionEntry actions[] = {
    {"select-all", .activate = on_select_all},
    {"delete", .activate = on_delete},
    {"duplicate", .activate = on_duplicate},
    {"nudge", on_nudge, .parameter_type = "(ii)"},
};

static const Command commands[] = {
    {N_("Select All"), "win.select-all", "<Control>a", NOT_IN_TEXT},
    {N_("Delete"), "win.delete", "Delete|KP_Delete", NOT_IN_TEXT},
    {N_("Duplicate"), "win.duplicate", "<Control>d", NOT_IN_TEXT},
};

const CommandGroup edit_commands = {N_("Editing"), COUNTED(commands), COUNTED(actions), update};
