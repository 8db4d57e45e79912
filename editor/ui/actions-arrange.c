/* The commands that transform and line up the selection, and those that reshape its lines. */
#include "window-private.h"

#include "edit-transform.h"
#include "objects.h"

#include <glib/gi18n.h>

static const char *const axes[] = {"across", "down"};

static const Sheet *sheet_of(gpointer self)
{
    return tools_sheet(window_tools(self));
}

static void on_flip(GSimpleAction *action, GVariant *axis, gpointer self)
{
    edit_flip(sheet_of(self), target_index(axis, COUNTED(axes)));
}

static void on_rotate(GSimpleAction *action, GVariant *degrees, gpointer self)
{
    edit_turn(sheet_of(self), g_variant_get_int32(degrees));
}

static void on_scale(GSimpleAction *action, GVariant *percent, gpointer self)
{
    edit_scale(sheet_of(self), g_variant_get_int32(percent) / 100.0);
}

static void on_align(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    static const char *const edges[] = {"left", "centre", "right", "top", "middle", "bottom"};
    int edge = target_index(parameter, COUNTED(edges));
    edit_align(sheet_of(self), edge / 3, edge % 3 / 2.0);
}

static void on_distribute(GSimpleAction *action, GVariant *axis, gpointer self)
{
    edit_distribute(sheet_of(self), target_index(axis, COUNTED(axes)));
}

static void update_arranging(SortieWindow *self)
{
    guint count = ids_count(document_selection(window_document(self))->objects);
    window_enable(self, "flip", count > 0);
    window_enable(self, "rotate", count > 0);
    window_enable(self, "scale", count > 0);
    window_enable(self, "align", count > 0);
    window_enable(self, "distribute", count > 2);
}

static const GActionEntry arrange_actions[] = {
    {"flip", on_flip, .parameter_type = "s"},
    {"rotate", on_rotate, .parameter_type = "i"},
    {"scale", on_scale, .parameter_type = "i"},
    {"align", on_align, .parameter_type = "s"},
    {"distribute", on_distribute, .parameter_type = "s"},
};

static const Command arrange_rows[] = {
    {N_("Flip Left and Right"), "win.flip::across", "x", NOT_IN_TEXT},
    {N_("Flip Top and Bottom"), "win.flip::down", "y", NOT_IN_TEXT},
    {N_("Rotate Right"), "win.rotate(90)", "z", NOT_IN_TEXT},
    {N_("Rotate Left"), "win.rotate(-90)", "<Shift>z", NOT_IN_TEXT},
    {N_("Rotate a Little Right"), "win.rotate(15)", "q", NOT_IN_TEXT},
    {N_("Rotate a Little Left"), "win.rotate(-15)", "<Shift>q", NOT_IN_TEXT},
    {N_("Enlarge"), "win.scale(125)", "g", NOT_IN_TEXT},
    {N_("Shrink"), "win.scale(80)", "<Shift>g", NOT_IN_TEXT},
    {N_("Align Left Edges"), "win.align::left", NULL, NOT_IN_TEXT},
    {N_("Centre Across"), "win.align::centre", NULL, NOT_IN_TEXT},
    {N_("Align Right Edges"), "win.align::right", NULL, NOT_IN_TEXT},
    {N_("Align Top Edges"), "win.align::top", NULL, NOT_IN_TEXT},
    {N_("Centre Down"), "win.align::middle", NULL, NOT_IN_TEXT},
    {N_("Align Bottom Edges"), "win.align::bottom", NULL, NOT_IN_TEXT},
    {N_("Distribute Across"), "win.distribute::across", NULL, NOT_IN_TEXT},
    {N_("Distribute Down"), "win.distribute::down", NULL, NOT_IN_TEXT},
};

const CommandGroup arrange_commands = {N_("Arranging"), COUNTED(arrange_rows),
                                       COUNTED(arrange_actions), update_arranging};

static void on_add_node(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tools_add_node(window_tools(self));
}

static void on_split(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tools_split(window_tools(self));
}

static void on_join(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tools_join(window_tools(self));
}

static void on_reverse(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    edit_reverse(window_settled(self));
}

static void on_follow(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    edit_follow(window_settled(self));
}

static void on_closed(GSimpleAction *action, GVariant *on, gpointer self)
{
    edit_set_closed(window_settled(self), g_variant_get_boolean(on));
}

/* While drawing, it is about the next line. */
static void on_smooth(GSimpleAction *action, GVariant *on, gpointer self)
{
    Tools *tools = window_tools(self);
    if (tool_draws(tools_kind(tools)))
        tools_set_smooth(tools, g_variant_get_boolean(on));
    else
        edit_set_smooth(window_document(self), g_variant_get_boolean(on));
}

static void update_lines(SortieWindow *self)
{
    Tools *tools = session_tools(self->session);
    const Document *document = window_document(self);
    g_autoptr(GPtrArray) objects = document_objects(document);
    guint lines = 0;
    guint closed = 0;
    guint smooth = 0;
    for (guint i = objects->len; i-- > 0 && !is_spawn(objects->pdata[i]); lines++) {
        const LineRecord *line = objects->pdata[i];
        closed += line->line.closed;
        smooth += line->line.smooth;
    }
    bool drawing = tool_draws(tools_kind(tools));
    bool nodes = tools_nodes(tools)->count > 0;
    window_enable(self, "add-node", nodes);
    window_enable(self, "split", nodes);
    window_enable(self, "join", edit_can_join(document));
    window_enable(self, "reverse", lines > 0);
    window_enable(self, "closed", lines > 0);
    window_enable(self, "smooth", lines > 0 || drawing);
    window_enable(self, "follow", lines > 0 && lines < objects->len && edit_can_follow(document));
    window_set_state(self, "closed", g_variant_new_boolean(lines > 0 && closed == lines));
    window_set_state(
        self, "smooth",
        g_variant_new_boolean(drawing ? tools_smooth(tools) : lines > 0 && smooth == lines));
}

static const GActionEntry line_actions[] = {
    {"add-node", .activate = on_add_node},
    {"split", .activate = on_split},
    {"join", .activate = on_join},
    {"reverse", .activate = on_reverse},
    {"follow", .activate = on_follow},
    {"closed", .state = "false", .change_state = on_closed},
    {"smooth", .state = "false", .change_state = on_smooth},
};

static const Command line_rows[] = {
    {N_("Add a Node"), "win.add-node", "Insert", NOT_IN_TEXT},
    {N_("Split at the Nodes"), "win.split", "<Shift>j", NOT_IN_TEXT},
    {N_("Join the Lines"), "win.join", "j", NOT_IN_TEXT},
    {N_("Closed"), "win.closed", "<Shift>c", NOT_IN_TEXT},
    {N_("Smooth"), "win.smooth", "u", NOT_IN_TEXT},
    {N_("Reverse"), "win.reverse", "<Shift>r", NOT_IN_TEXT},
    {N_("Follow the Path"), "win.follow", "<Shift>a", NOT_IN_TEXT},
};

const CommandGroup line_commands = {N_("Lines"), COUNTED(line_rows), COUNTED(line_actions),
                                    update_lines};
