/* The commands that edit the game or change how it is shown, and when each can be used. */
#include "window-private.h"

#include "edit-objects.h"
#include "pick.h"

#include <glib/gi18n.h>

static SortieSession *session_of(gpointer self)
{
    return SORTIE_WINDOW(self)->session;
}

static SortieCanvas *canvas_of(gpointer self)
{
    return sortie_canvas_pane_get_canvas(SORTIE_WINDOW(self)->canvas_pane);
}

/* The document, ready for a command. */
static Document *settled(gpointer self)
{
    session_settle(session_of(self));
    return window_document(self);
}

static void on_undo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bool dragging = document_in_transaction(window_document(self));
    Document *document = settled(self);
    if (!dragging)
        document_undo(document);
}

static void on_redo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    document_redo(settled(self));
}

static void on_select_all(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    Document *document = settled(self);
    document_select_objects(document,
                            pick_all(session_preview(session_of(self)), document_level(document)));
}

static void on_delete(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    edit_delete(settled(self));
}

static void on_duplicate(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    edit_duplicate(settled(self), vec(2 * GRID_STEP, 2 * GRID_STEP));
}

static void on_nudge(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    int x = 0;
    int y = 0;
    g_variant_get(parameter, "(ii)", &x, &y);
    edit_nudge(settled(self), vec(x, y));
}

static void on_escape(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tools_key(session_tools(session_of(self)), TOOL_KEY_ESCAPE);
    session_changed(session_of(self), CHANGED_TOOL);
    window_focus_canvas(self);
}

static void on_tool(GSimpleAction *action, GVariant *kind, gpointer self)
{
    session_choose_tool(session_of(self), CLAMP(g_variant_get_int32(kind), 0, TOOL_COUNT - 1));
    window_focus_canvas(self);
}

static void on_place(GSimpleAction *action, GVariant *name, gpointer self)
{
    Document *document = settled(self);
    const Record *type =
        record_list_find(document_game(document)->types, g_variant_get_string(name, NULL));
    if (!type)
        return;
    session_choose_tool(session_of(self), TOOL_PLACE);
    document_select_type(document, type->id);
    window_focus_canvas(self);
}

static void on_add_wave(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    edit_add_wave(settled(self), preview_playhead(session_preview(session_of(self))));
}

static void on_add_level(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    edit_add_level(settled(self));
    session_seek(session_of(self), 0);
}

static void on_level(GSimpleAction *action, GVariant *index, gpointer self)
{
    Document *document = settled(self);
    const GPtrArray *levels = document_game(document)->levels;
    guint at = MIN((guint)g_variant_get_int32(index), levels->len - 1);
    document_select_level(document, ((const Record *)levels->pdata[at])->id);
    session_seek(session_of(self), 0);
    sortie_canvas_fit(canvas_of(self));
}

static void on_snap(GSimpleAction *action, GVariant *on, gpointer self)
{
    g_simple_action_set_state(action, on);
    sortie_canvas_set_snap(canvas_of(self), g_variant_get_boolean(on));
}

static void on_zoom_step(GSimpleAction *action, GVariant *way, gpointer self)
{
    sortie_canvas_step_zoom(canvas_of(self), g_variant_get_int32(way));
}

static void on_zoom_reset(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    sortie_canvas_set_zoom(canvas_of(self), 1);
}

static void on_zoom_fit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    sortie_canvas_fit(canvas_of(self));
}

static void on_rewind(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    session_seek(session_of(self), 0);
}

static void on_step(GSimpleAction *action, GVariant *ticks, gpointer self)
{
    SortieSession *session = session_of(self);
    session_seek(session, preview_playhead(session_preview(session)) + g_variant_get_int32(ticks));
}

static void on_preview(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    sortie_timeline_toggle_running(SORTIE_WINDOW(self)->timeline);
}

static void on_about(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    adw_show_about_window(self, "application-name", g_get_application_name(), "version",
                          SORTIE_VERSION, "comments", _("A level editor for 2D arcade shooters"),
                          "license-type", GTK_LICENSE_MIT_X11, NULL);
}

static const GActionEntry actions[] = {
    {"undo", .activate = on_undo},
    {"redo", .activate = on_redo},
    {"select-all", .activate = on_select_all},
    {"delete", .activate = on_delete},
    {"duplicate", .activate = on_duplicate},
    {"nudge", on_nudge, .parameter_type = "(ii)"},
    {"escape", .activate = on_escape},
    {"tool", on_tool, "i", .state = "0"},
    {"place", on_place, .parameter_type = "s"},
    {"add-wave", .activate = on_add_wave},
    {"add-level", .activate = on_add_level},
    {"level", on_level, "i", .state = "0"},
    {"snap", .state = "true", .change_state = on_snap},
    {"zoom-step", on_zoom_step, .parameter_type = "i"},
    {"zoom-reset", .activate = on_zoom_reset},
    {"zoom-fit", .activate = on_zoom_fit},
    {"rewind", .activate = on_rewind},
    {"step", on_step, .parameter_type = "i"},
    {"preview", .activate = on_preview},
    {"about", .activate = on_about},
};

void window_add_edit_actions(SortieWindow *self)
{
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}

static GSimpleAction *action_of(SortieWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

static bool is_possible(SortieWindow *self, const char *name)
{
    const Document *document = window_document(self);
    if (strcmp(name, "undo") == 0)
        return history_undo_name(document_history(document)) || document_in_transaction(document);
    if (strcmp(name, "redo") == 0)
        return history_redo_name(document_history(document)) != NULL;
    if (strcmp(name, "delete") == 0)
        return edit_can_delete(document);
    if (strcmp(name, "duplicate") == 0)
        return ids_count(document_selection(document)->objects) > 0;
    return true;
}

void window_update_actions(SortieWindow *self)
{
    bool editing = !window_is_playing(self);
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        g_simple_action_set_enabled(action_of(self, actions[i].name),
                                    editing && is_possible(self, actions[i].name));
    g_simple_action_set_enabled(action_of(self, "stop"), !editing);
    g_simple_action_set_state(action_of(self, "tool"),
                              g_variant_new_int32(tools_kind(session_tools(self->session))));
    g_simple_action_set_state(action_of(self, "level"),
                              g_variant_new_int32(document_level_index(window_document(self))));
}
