/* The commands that choose a tool, or change what the canvas shows. */
#include "window-private.h"

#include <glib/gi18n.h>

static void on_escape(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tools_key(session_tools(window_session(self)), TOOL_KEY_ESCAPE);
    session_changed(window_session(self), CHANGED_TOOL);
    window_focus_canvas(self);
}

static void on_tool(GSimpleAction *action, GVariant *kind, gpointer self)
{
    session_choose_tool(window_session(self), CLAMP(g_variant_get_int32(kind), 0, TOOL_COUNT - 1));
    window_focus_canvas(self);
}

static void on_place(GSimpleAction *action, GVariant *name, gpointer self)
{
    Document *document = window_settled(self);
    const Record *type =
        record_list_find(document_game(document)->types, g_variant_get_string(name, NULL));
    if (!type)
        return;
    session_choose_tool(window_session(self), TOOL_PLACE);
    document_select_type(document, type->id);
    window_focus_canvas(self);
}

static void on_snap(GSimpleAction *action, GVariant *on, gpointer self)
{
    g_simple_action_set_state(action, on);
    sortie_canvas_set_snap(window_canvas(self), g_variant_get_boolean(on));
}

static void on_zoom_step(GSimpleAction *action, GVariant *way, gpointer self)
{
    sortie_canvas_step_zoom(window_canvas(self), g_variant_get_int32(way));
}

static void on_zoom_reset(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    sortie_canvas_set_zoom(window_canvas(self), 1);
}

static void on_zoom_fit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    sortie_canvas_fit(window_canvas(self));
}

static void update(SortieWindow *self)
{
    window_set_state(self, "tool", g_variant_new_int32(tools_kind(session_tools(self->session))));
}

static const GActionEntry actions[] = {
    {"escape", .activate = on_escape},
    {"tool", on_tool, "i", .state = "0"},
    {"place", on_place, .parameter_type = "s"},
    {"snap", .state = "true", .change_state = on_snap},
    {"zoom-step", on_zoom_step, .parameter_type = "i"},
    {"zoom-reset", .activate = on_zoom_reset},
    {"zoom-fit", .activate = on_zoom_fit},
};

static const Command commands[] = {
    {N_("Cancel"), "win.escape", "Escape", ANYWHERE},
    {N_("Select Tool"), "win.tool(0)", "s", NOT_IN_TEXT},
    {N_("Place Tool"), "win.tool(1)", "i", NOT_IN_TEXT},
    {N_("Path Tool"), "win.tool(2)", "a", NOT_IN_TEXT},
    {N_("Wall Tool"), "win.tool(3)", "p", NOT_IN_TEXT},
    {N_("Snap to Grid"), "win.snap", "<Control>g", ANYWHERE},
    {N_("Zoom In"), "win.zoom-step(1)", "<Control>plus|<Control>equal", ANYWHERE},
    {N_("Zoom Out"), "win.zoom-step(-1)", "<Control>minus", ANYWHERE},
    {N_("Actual Size"), "win.zoom-reset", "<Control>0", ANYWHERE},
    {N_("Fit the Field"), "win.zoom-fit", "f", NOT_IN_TEXT},
};

const CommandGroup canvas_commands = {N_("Canvas"), COUNTED(commands), COUNTED(actions), update};
