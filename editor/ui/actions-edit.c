/* The commands that edit the selection. */
#include "window-private.h"

#include "edit-objects.h"

#include <glib/gi18n.h>

static void on_select_all(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tools_select_all(window_tools(self));
}

static void on_select_next(GSimpleAction *action, GVariant *way, gpointer self)
{
    tools_select_next(window_tools(self), g_variant_get_int32(way) < 0 ? -1 : 1);
}

static void on_select_beneath(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tools_select_beneath(window_tools(self));
}

static void on_delete(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tools_delete(window_tools(self));
}

static void on_duplicate(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    double step = document_look(window_document(self)) ? 2 : 2 * GRID_STEP;
    edit_duplicate(window_settled(self), vec(step, step));
}

static void on_nudge(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    int x = 0;
    int y = 0;
    g_variant_get(parameter, "(ii)", &x, &y);
    tools_nudge(window_tools(self), vec(x, y));
}

static void update(SortieWindow *self)
{
    const Document *document = window_document(self);
    window_enable(self, "delete", edit_can_delete(document));
    window_enable(self, "duplicate", ids_count(document_selection(document)->objects) > 0);
}

static const GActionEntry actions[] = {
    {"select-all", .activate = on_select_all},
    {"select-next", on_select_next, .parameter_type = "i"},
    {"select-beneath", .activate = on_select_beneath},
    {"delete", .activate = on_delete},
    {"duplicate", .activate = on_duplicate},
    {"nudge", on_nudge, .parameter_type = "(ii)"},
};

static const Command commands[] = {
    {N_("Select All"), "win.select-all", "<Control>a", NOT_IN_TEXT},
    {N_("Select Next"), "win.select-next(1)", "n", NOT_IN_TEXT},
    {N_("Select Previous"), "win.select-next(-1)", "<Shift>n", NOT_IN_TEXT},
    {N_("Select Beneath"), "win.select-beneath", "v", NOT_IN_TEXT},
    {N_("Delete"), "win.delete", "Delete|KP_Delete", NOT_IN_TEXT},
    {N_("Duplicate"), "win.duplicate", "<Control>d", NOT_IN_TEXT},
};

const CommandGroup edit_commands = {N_("Editing"), COUNTED(commands), COUNTED(actions), update};
