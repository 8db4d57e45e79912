/* Selects by click and by rubber band, moves by dragging, and works the handles. */
#include "tool.h"

#include "edit-transform.h"

#include <glib/gi18n.h>

/* The hint is asked for after every edit, and finding handles takes a compiled level. */
enum { MOST_HINTED = 1000 };

static Pick pick_here(Tools *tools)
{
    return (tools->pointer.beneath ? pick_beneath : pick_at)(&tools->sheet, tools->pointer.at,
                                                             tool_reach(tools));
}

/* Of the handles as last found. */
static const Handle *handle_here(const Tools *tools)
{
    const Handle *nearest = NULL;
    double reach = HANDLE_PIXELS * tools->pointer.pixel;
    EACH (const Handle, handle, tools->handles) {
        double distance = vec_distance(handle->at, tools->pointer.at);
        if (distance <= reach && tools->inside) {
            reach = distance;
            nearest = handle;
        }
    }
    return nearest;
}

static void toggle(Tools *tools, RecordId id)
{
    IdSet *ids = ids_copy(tool_selected(tools));
    if (ids_has(ids, id))
        ids_remove(ids, id);
    else
        ids_add(ids, id);
    document_select_objects(tools->document, ids);
}

static void begin_band(Tools *tools)
{
    if (!tools->pointer.extend)
        document_select_nothing(tools->document);
    g_clear_pointer(&tools->kept, ids_unref);
    tools->kept = ids_ref(tool_selected(tools));
    tools->kept_nodes.count = 0;
    tools->drag = DRAG_BAND;
}

/* What was picked from beneath can be dragged, though something else lies on top. */
static Pick pick_to_drag(Tools *tools)
{
    Pick pick = pick_here(tools);
    if (!tools->from_beneath || tools->pointer.beneath || tools->pointer.extend ||
        tools->pick.id == pick.id || ids_count(tool_selected(tools)) != 1 ||
        !ids_has(tool_selected(tools), tools->pick.id))
        return pick;
    Pick chosen = pick_of(&tools->sheet, tools->pointer.at, tool_reach(tools), tools->pick.id);
    return chosen.id ? chosen : pick;
}

static void press(Tools *tools)
{
    handles_find(&tools->sheet, tools->pointer.pixel, &tools->handles);
    const Handle *handle = handle_here(tools);
    if (handle) {
        tools->grip = *handle;
        tools->drag = DRAG_PRESSED;
        return;
    }
    RecordId before = tools->pick.id;
    tools->pick = pick_to_drag(tools);
    tools->from_beneath =
        tools->pointer.beneath || (tools->from_beneath && tools->pick.id == before);
    if (!tools->pick.id) {
        begin_band(tools);
    } else if (tools->pointer.extend) {
        toggle(tools, tools->pick.id);
    } else if (tools->pointer.twice && tools->pick.line && !tools->pointer.beneath) {
        document_select_objects(tools->document, ids_one(tools->pick.id));
        tools_choose(tools, TOOL_NODES);
    } else {
        if (tools->pointer.beneath || !ids_has(tool_selected(tools), tools->pick.id))
            document_select_objects(tools->document, ids_one(tools->pick.id));
        tools->drag = DRAG_PRESSED;
    }
}

/* In a crowd, only markers follow the pointer, and the edit waits for the release. */
static void move_selection(Tools *tools)
{
    if (tools->drag == DRAG_PRESSED && tool_has_left_press(tools)) {
        tools->crowded = layout_is_crowded(tools_sheet(tools)->layout);
        tool_find_magnets(tools, tool_selected(tools));
    }
    if (!tool_drags(tools, _("Move")))
        return;
    tools->travel = tool_snapped_travel(tools);
    if (!tools->crowded)
        edit_transform(&tools->sheet, _("Move"), transform_move(tools->travel));
}

static bool is_edit_waiting(const Tools *tools)
{
    return tools->crowded && tools->drag == DRAG_MOVING && !tools->grip.kind &&
           document_in_transaction(tools->document);
}

static void move(Tools *tools)
{
    const Pointer *pointer = &tools->pointer;
    HandleKind grip = tools->grip.kind;
    if (tools->drag == DRAG_BAND) {
        IdSet *ids = ids_copy(tools->kept);
        pick_within(tools_sheet(tools), tool_band(tools), ids);
        document_select_objects(tools->document, ids);
    } else if (!grip) {
        move_selection(tools);
    } else if (tool_drags(tools, handle_step_name(grip))) {
        g_free(tools->readout);
        tools->readout = handle_pull(
            &tools->sheet, &tools->grip,
            (Pull){tool_travel(tools), tool_grid(tools), pointer->grid > 0, pointer->extend});
    }
}

/* A handle that is only clicked lets the click through to what it covers. */
static void release(Tools *tools)
{
    if (is_edit_waiting(tools))
        edit_transform(&tools->sheet, _("Move"), transform_move(tools->travel));
    if (!tool_end_drag(tools))
        return;
    RecordId id = tools->pick.id;
    if (tools->grip.kind)
        id = pick_at(tools_sheet(tools), tools->pressed_at, tool_reach(tools)).id;
    if (id && tools->grip.kind && tools->pointer.extend)
        toggle(tools, id);
    else if (id && (tools->grip.kind || ids_count(tool_selected(tools)) > 1))
        document_select_objects(tools->document, ids_one(id));
}

static void overlay(Tools *tools, Overlay *result)
{
    bool moving = tools->drag == DRAG_MOVING;
    bool turning = tools->grip.kind == HANDLE_ROTATE;
    tools->handles.count = 0;
    if (is_edit_waiting(tools))
        result->carried_by = tools->travel;
    if (tools->drag == DRAG_BAND || (moving && (!tools->grip.kind || turning)))
        return;
    result->frame = handles_find(&tools->sheet, tools->pointer.pixel, &tools->handles);
    result->handles = tools->handles;
    result->hot = moving ? NULL : handle_here(tools);
    if (tools->drag == DRAG_NONE && tools->inside && !result->hot)
        result->hover = pick_here(tools).id;
}

static bool has_handle(const Tools *tools, HandleKind kind)
{
    EACH (const Handle, handle, tools->handles)
        if (handle->kind == kind)
            return true;
    return false;
}

static const char *hint(Tools *tools)
{
    const LevelRecord *level = document_level(tools->document);
    guint count = ids_count(tool_selected(tools));
    if (tools->drag == DRAG_MOVING)
        return _("Shift keeps to one axis · Ctrl inverts snapping · Escape cancels");
    tools->handles.count = 0;
    if (count > 0 && count < MOST_HINTED)
        handles_find(tools_sheet(tools), tools->pointer.pixel, &tools->handles);
    if (handle_here(tools))
        return handle_hint(handle_here(tools)->kind);
    if (has_handle(tools, HANDLE_COLUMNS))
        return _("Drag to move · Drag a + for a formation · A draws a path for it");
    if (count == 1 && has_handle(tools, HANDLE_ROTATE))
        return _("Drag to move · Double-click the line to edit its nodes");
    if (count > 0)
        return _("Drag to move · Arrows nudge · Right-click for more");
    if (document_look(tools->document))
        return _("Click a shape, or draw one · Escape returns to the level");
    if (level->actors->len == 0 && level->waves->len == 0)
        return _("Pick a ship in the library, then click on the field to place it");
    return _("Click or drag to select · Shift adds · Space pans · Ctrl+wheel zooms");
}

const Tool select_tool = {press, move, release, tool_cancel_drag, overlay, hint};
