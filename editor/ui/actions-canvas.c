/* The commands that choose a tool, or change what the canvas shows. */
#include "window-private.h"

#include "objects.h"

#include <glib/gi18n.h>

static const char *const tool_words[TOOL_COUNT] = {
    [TOOL_SELECT] = "select", [TOOL_PLACE] = "place", [TOOL_PATH] = "path",
    [TOOL_WALL] = "wall",     [TOOL_TRACK] = "track", [TOOL_NODES] = "nodes"};
static const char *const pen_words[PEN_COUNT] = {[PEN_POINTS] = "points",
                                                 [PEN_RECTANGLE] = "rectangle",
                                                 [PEN_ELLIPSE] = "ellipse",
                                                 [PEN_FREEHAND] = "freehand"};

static void on_escape(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tools_key(session_tools(window_session(self)), TOOL_KEY_ESCAPE);
    session_changed(window_session(self), CHANGED_TOOL);
    window_focus_canvas(self);
}

static void on_tool(GSimpleAction *action, GVariant *kind, gpointer self)
{
    session_choose_tool(window_session(self), (ToolKind)target_index(kind, COUNTED(tool_words)));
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

static void on_pen(GSimpleAction *action, GVariant *pen, gpointer self)
{
    tools_choose_pen(session_tools(window_session(self)),
                     (PenKind)target_index(pen, COUNTED(pen_words)));
    session_changed(window_session(self), CHANGED_TOOL);
    window_focus_canvas(self);
}

/* The selected type, or the one type of the selected spawns; or NULL. */
static const Record *inspected_type(const Document *document)
{
    g_autoptr(GPtrArray) objects = document_objects(document);
    const char *name = NULL;
    for (guint i = 0; i < objects->len; i++) {
        const SpawnRecord *spawn = objects->pdata[i];
        if (!is_spawn(spawn) || (name && name != spawn->type && strcmp(name, spawn->type) != 0))
            return NULL;
        name = spawn->type;
    }
    if (name)
        return record_list_find(document_game(document)->types, name);
    bool inspected = document_selection(document)->subject == SUBJECT_TYPE;
    return inspected ? (const Record *)document_type(document) : NULL;
}

/* It opens ready to work: with the nodes of what is there, or else with a pen. */
static void on_draw_look(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    Document *document = window_settled(self);
    const Record *type = inspected_type(document);
    if (!type)
        return;
    RecordId id = type->id;
    session_choose_tool(window_session(self), TOOL_SELECT);
    document_select_look(document, id);
    const GPtrArray *shapes = document_look(document)->look->shapes;
    document_select_objects(document, ids_of(shapes));
    session_choose_tool(window_session(self), shapes->len > 0 ? TOOL_NODES : TOOL_WALL);
    window_focus_canvas(self);
}

static void on_leave_look(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    Document *document = window_settled(self);
    session_choose_tool(window_session(self), TOOL_SELECT);
    document_select_type(document, document_selection(document)->look);
    window_focus_canvas(self);
}

static void on_symmetry(GSimpleAction *action, GVariant *on, gpointer self)
{
    tools_set_symmetric(session_tools(window_session(self)), g_variant_get_boolean(on));
    session_changed(window_session(self), CHANGED_TOOL);
}

static void set_aid(GSimpleAction *action, GVariant *on, gpointer self, CanvasAids aid)
{
    g_simple_action_set_state(action, on);
    sortie_canvas_set_aid(window_canvas(self), aid, g_variant_get_boolean(on));
}

static void on_snap(GSimpleAction *action, GVariant *on, gpointer self)
{
    set_aid(action, on, self, AID_GRID);
}

static void on_snap_objects(GSimpleAction *action, GVariant *on, gpointer self)
{
    set_aid(action, on, self, AID_MAGNETS);
}

static void on_hit_shapes(GSimpleAction *action, GVariant *on, gpointer self)
{
    set_aid(action, on, self, AID_HIT_SHAPES);
}

static void on_trails(GSimpleAction *action, GVariant *on, gpointer self)
{
    set_aid(action, on, self, AID_TRAILS);
}

static void on_zoom_to(GSimpleAction *action, GVariant *selection, gpointer self)
{
    sortie_canvas_show_all(window_canvas(self), g_variant_get_boolean(selection));
}

static void on_menu(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    sortie_canvas_show_menu(window_canvas(self));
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
    const Tools *tools = session_tools(self->session);
    const Document *document = window_document(self);
    bool look = document_look(document);
    window_set_state(self, "tool", g_variant_new_string(tool_words[tools_kind(tools)]));
    window_set_state(self, "pen", g_variant_new_string(pen_words[tools_pen(tools)]));
    window_set_state(self, "symmetry", g_variant_new_boolean(tools_symmetric(tools)));
    window_enable(self, "draw-look", !look && inspected_type(document));
    window_enable(self, "leave-look", look);
    window_enable(self, "symmetry", look);
}

static const GActionEntry actions[] = {
    {"escape", .activate = on_escape},
    {"tool", on_tool, "s", .state = "'select'"},
    {"place", on_place, .parameter_type = "s"},
    {"snap", .state = "true", .change_state = on_snap},
    {"snap-objects", .state = "true", .change_state = on_snap_objects},
    {"hit-shapes", .state = "false", .change_state = on_hit_shapes},
    {"trails", .state = "true", .change_state = on_trails},
    {"pen", on_pen, "s", .state = "'points'"},
    {"draw-look", .activate = on_draw_look},
    {"leave-look", .activate = on_leave_look},
    {"symmetry", .state = "true", .change_state = on_symmetry},
    {"canvas-menu", .activate = on_menu},
    {"zoom-to", on_zoom_to, .parameter_type = "b"},
    {"zoom-step", on_zoom_step, .parameter_type = "i"},
    {"zoom-reset", .activate = on_zoom_reset},
    {"zoom-fit", .activate = on_zoom_fit},
};

static const Command commands[] = {
    {N_("Cancel"), "win.escape", "Escape", ANYWHERE},
    {N_("Select Tool"), "win.tool::select", "s", NOT_IN_TEXT},
    {N_("Node Tool"), "win.tool::nodes", "o", NOT_IN_TEXT},
    {N_("Place Tool"), "win.tool::place", "i", NOT_IN_TEXT},
    {N_("Path Tool"), "win.tool::path", "a", NOT_IN_TEXT},
    {N_("Wall Tool"), "win.tool::wall", "p", NOT_IN_TEXT},
    {N_("Track Tool"), "win.tool::track", "t", NOT_IN_TEXT},
    {N_("Draw by Points"), "win.pen::points", NULL, NOT_IN_TEXT},
    {N_("Draw a Rectangle"), "win.pen::rectangle", "r", NOT_IN_TEXT},
    {N_("Draw an Ellipse"), "win.pen::ellipse", "c", NOT_IN_TEXT},
    {N_("Draw Freehand"), "win.pen::freehand", "b", NOT_IN_TEXT},
    {N_("Draw the Look"), "win.draw-look", "e", NOT_IN_TEXT},
    {N_("Back to Level"), "win.leave-look", "<Shift>e", NOT_IN_TEXT},
    {N_("Mirror Symmetry"), "win.symmetry", "m", NOT_IN_TEXT},
    {N_("Canvas Menu"), "win.canvas-menu", "Menu|<Shift>F10", NOT_IN_TEXT},
    {N_("Snap to Grid"), "win.snap", "<Control>g", ANYWHERE},
    {N_("Snap to Objects"), "win.snap-objects", "<Control><Shift>g", ANYWHERE},
    {N_("Show Hit Shapes"), "win.hit-shapes", "h", NOT_IN_TEXT},
    {N_("Show Flights"), "win.trails", "<Shift>h", NOT_IN_TEXT},
    {N_("Zoom In"), "win.zoom-step(1)", "<Control>plus|<Control>equal", ANYWHERE},
    {N_("Zoom Out"), "win.zoom-step(-1)", "<Control>minus", ANYWHERE},
    {N_("Actual Size"), "win.zoom-reset", "<Control>0", ANYWHERE},
    {N_("Fit the Field"), "win.zoom-fit", "f", NOT_IN_TEXT},
    {N_("Fit the Whole Stage"), "win.zoom-to(false)", "<Shift>f", NOT_IN_TEXT},
    {N_("Fit the Selection"), "win.zoom-to(true)", "slash", NOT_IN_TEXT},
};

const CommandGroup canvas_commands = {N_("Canvas"), COUNTED(commands), COUNTED(actions), update};
