/* Selects by click and by rubber band, and moves by dragging. */
#include "tool.h"

#include "edit-objects.h"

#include <glib/gi18n.h>

enum { DRAG_PIXELS = 4 };

static IdSet *selected(const Tools *tools)
{
    return document_selection(tools->document)->objects;
}

static Pick pick_here(Tools *tools)
{
    return pick_at(tools->preview, tools->pointer.at, REACH_PIXELS * tools->pointer.pixel);
}

static void toggle(Tools *tools, RecordId id)
{
    IdSet *ids = ids_copy(selected(tools));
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
    tools->kept = ids_ref(selected(tools));
    tools->drag = DRAG_BAND;
}

static void press(Tools *tools)
{
    tools->pressed_at = tools->pointer.at;
    tools->pick = pick_here(tools);
    if (!tools->pick.id) {
        begin_band(tools);
    } else if (tools->pointer.extend) {
        toggle(tools, tools->pick.id);
    } else {
        if (!ids_has(selected(tools), tools->pick.id))
            document_select_objects(tools->document, ids_one(tools->pick.id));
        tools->drag = DRAG_PRESSED;
    }
}

static Box band(const Tools *tools)
{
    return box_between(tools->pressed_at, tools->pointer.at);
}

static void move(Tools *tools)
{
    Vec travel = vec_sub(tools->pointer.at, tools->pressed_at);
    if (tools->drag == DRAG_PRESSED && vec_length(travel) >= DRAG_PIXELS * tools->pointer.pixel) {
        document_begin(tools->document, _("Move"));
        tools->drag = DRAG_MOVING;
    }
    /* Another command, such as undo, may have ended the transaction. */
    if (tools->drag == DRAG_MOVING && document_in_transaction(tools->document)) {
        Vec anchor = tools->pick.anchor;
        document_rewind(tools->document);
        edit_move(tools->document, vec_sub(tool_snap(tools, vec_add(anchor, travel)), anchor));
    } else if (tools->drag == DRAG_BAND) {
        IdSet *ids = ids_copy(tools->kept);
        pick_within(tools->preview, band(tools), ids);
        document_select_objects(tools->document, ids);
    }
}

static void release(Tools *tools)
{
    if (tools->drag == DRAG_MOVING && document_in_transaction(tools->document))
        document_commit(tools->document);
    else if (tools->drag == DRAG_PRESSED && ids_count(selected(tools)) > 1)
        document_select_objects(tools->document, ids_one(tools->pick.id));
    tools->drag = DRAG_NONE;
}

static bool key(Tools *tools, ToolKey pressed)
{
    if (pressed != TOOL_KEY_ESCAPE || tools->drag == DRAG_NONE)
        return false;
    if (tools->drag == DRAG_BAND)
        document_select_objects(tools->document, ids_ref(tools->kept));
    document_cancel(tools->document);
    tools->drag = DRAG_NONE;
    return true;
}

static void overlay(Tools *tools, Overlay *result)
{
    if (tools->drag == DRAG_BAND)
        result->band = band(tools);
    else if (tools->drag == DRAG_NONE && tools->inside)
        result->hover = pick_here(tools).id;
}

static const char *hint(const Tools *tools)
{
    const LevelRecord *level = document_level(tools->document);
    if (tools->drag == DRAG_MOVING)
        return _("Ctrl inverts snapping · Escape cancels");
    if (ids_count(selected(tools)) > 0)
        return _("Drag to move · Arrows nudge · Ctrl+D duplicates · Delete removes");
    if (level->actors->len == 0 && level->waves->len == 0)
        return _("Pick a ship in the library, then click on the field to place it");
    return _("Click or drag to select · Shift adds · Space pans · Ctrl+wheel zooms");
}

const Tool select_tool = {press, move, release, key, overlay, hint};
