#include "tool.h"

#include "edit-objects.h"
#include "edit-transform.h"
#include "tree.h"

#include <glib/gi18n.h>

static const Tool *tool_of(const Tools *tools)
{
    static const Tool *const all[TOOL_COUNT] = {&select_tool, &place_tool, &line_tool,
                                                &line_tool,   &line_tool,  &node_tool};
    return all[tools_kind(tools)];
}

Tools *tools_new(Document *document, Preview *preview)
{
    Tools *tools = g_new0(Tools, 1);
    tools->document = document;
    tools->preview = preview;
    tools->symmetric = true;
    tools->pointer.pixel = 1;
    tools->guide = vec(NAN, NAN);
    return tools;
}

void tools_free(Tools *tools)
{
    g_clear_pointer(&tools->kept, ids_unref);
    state_assign(&tools->pressed_on, &(State){0});
    sheet_clear(&tools->sheet);
    free(tools->handles.items);
    free(tools->magnets.items);
    free(tools->nodes.items);
    free(tools->kept_nodes.items);
    free(tools->points.items);
    free(tools->shown.items);
    g_free(tools->readout);
    g_free(tools);
}

const Sheet *tools_sheet(Tools *tools)
{
    Sheet *sheet = &tools->sheet;
    sheet_update(sheet, tools->document, tools->preview);
    sheet->symmetric = sheet->look && tools->symmetric;
    RecordId canvas =
        sheet->look ? sheet->look->record.id : document_level(tools->document)->record.id;
    if (canvas != tools->canvas)
        tools->points.count = 0;
    tools->canvas = canvas;
    return sheet;
}

ToolKind tools_kind(const Tools *tools)
{
    bool adds = tools->kind == TOOL_PLACE || tool_draws(tools->kind);
    return adds && document_look(tools->document) ? TOOL_WALL : tools->kind;
}

static bool offer_key(Tools *tools, ToolKey key)
{
    tools_sheet(tools);
    return tool_of(tools)->key && tool_of(tools)->key(tools, key);
}

static void end_gesture(Tools *tools)
{
    if (tools->drag != DRAG_NONE)
        offer_key(tools, TOOL_KEY_ESCAPE);
    if (tools->points.count > 0)
        offer_key(tools, TOOL_KEY_ENTER);
    tools->points.count = 0;
}

static void set_pen(Tools *tools, PenKind pen)
{
    tools->pen = pen;
    tools->smooth = pen == PEN_ELLIPSE || pen == PEN_FREEHAND || tools_kind(tools) != TOOL_WALL;
}

void tools_choose(Tools *tools, ToolKind kind)
{
    end_gesture(tools);
    tools->kind = kind;
    tools->nodes.count = 0;
    set_pen(tools, PEN_POINTS);
}

void tools_choose_pen(Tools *tools, PenKind pen)
{
    tools_choose(tools, tool_draws(tools->kind) ? tools->kind : TOOL_WALL);
    set_pen(tools, pen);
}

PenKind tools_pen(const Tools *tools)
{
    return tools->pen;
}

bool tools_smooth(const Tools *tools)
{
    return tools->smooth;
}

void tools_set_smooth(Tools *tools, bool smooth)
{
    tools->smooth = smooth;
}

bool tools_symmetric(const Tools *tools)
{
    return tools->symmetric;
}

void tools_set_symmetric(Tools *tools, bool symmetric)
{
    tools->symmetric = symmetric;
}

static void point_at(Tools *tools, Pointer pointer)
{
    tools->pointer = pointer;
    tools->inside = true;
}

void tools_press(Tools *tools, Pointer pointer)
{
    point_at(tools, pointer);
    tools->pressed_at = pointer.at;
    tools->grip.kind = HANDLE_NONE;
    tools_sheet(tools);
    tool_of(tools)->press(tools);
    state_assign(&tools->pressed_on, document_state(tools->document));
}

void tools_move(Tools *tools, Pointer pointer)
{
    point_at(tools, pointer);
    if (tool_of(tools)->move)
        tool_of(tools)->move(tools);
}

void tools_release(Tools *tools)
{
    if (tool_of(tools)->release)
        tool_of(tools)->release(tools);
}

void tools_leave(Tools *tools)
{
    tools->inside = false;
}

void tools_set_pixel(Tools *tools, double pixel)
{
    tools->pointer.pixel = pixel;
}

void tools_point_out(Tools *tools, Pointer pointer)
{
    point_at(tools, pointer);
    RecordId id = pick_at(tools_sheet(tools), pointer.at, tool_reach(tools)).id;
    if (tools_kind(tools) == TOOL_NODES && nodes_point_out(tools))
        return;
    if (!id)
        document_select_nothing(tools->document);
    else if (!ids_has(tool_selected(tools), id))
        document_select_objects(tools->document, ids_one(id));
}

void tools_select_beneath(Tools *tools)
{
    RecordId id = pick_beneath(tools_sheet(tools), tools->pointer.at, tool_reach(tools)).id;
    if (id)
        document_select_objects(tools->document, ids_one(id));
}

void tools_carry(Tools *tools, RecordId type)
{
    tools->carried = type;
}

static const TypeRecord *carried_type(const Tools *tools)
{
    if (!tools->carried || document_look(tools->document))
        return NULL;
    return tree_list_find(document_game(tools->document)->types, tools->carried, NULL);
}

bool tools_drop(Tools *tools, Pointer pointer)
{
    tools_choose(tools, TOOL_SELECT);
    point_at(tools, pointer);
    tools_sheet(tools);
    const TypeRecord *type = carried_type(tools);
    if (type)
        place_type(tools, type);
    tools->carried = 0;
    return type != NULL;
}

bool tools_key(Tools *tools, ToolKey key)
{
    Document *document = tools->document;
    if (offer_key(tools, key))
        return true;
    if (key != TOOL_KEY_ESCAPE)
        return false;
    if (tools->kind != TOOL_SELECT)
        tools_choose(tools, TOOL_SELECT);
    else if (document_look(document) && ids_count(tool_selected(tools)) == 0)
        document_select_type(document, document_look(document)->record.id);
    else
        document_select_nothing(document);
    return true;
}

void tools_select_all(Tools *tools)
{
    if (tools_kind(tools) == TOOL_NODES && ids_count(tool_selected(tools)) > 0) {
        nodes_select_all(tools);
        return;
    }
    g_autoptr(GArray) all = pick_all(tools_sheet(tools));
    IdSet *ids = ids_new();
    for (guint i = 0; i < all->len; i++)
        ids_add(ids, g_array_index(all, RecordId, i));
    document_select_objects(tools->document, ids);
}

void tools_select_next(Tools *tools, int way)
{
    if (tools_kind(tools) == TOOL_NODES && ids_count(tool_selected(tools)) > 0) {
        nodes_select_next(tools, way);
        return;
    }
    g_autoptr(GArray) all = pick_all(tools_sheet(tools));
    int count = (int)all->len;
    int next = way > 0 ? 0 : count - 1;
    for (int i = 0; i < count; i++)
        if (ids_has(tool_selected(tools), g_array_index(all, RecordId, i)))
            next = (i + way + count) % count;
    if (count > 0)
        document_select_objects(tools->document, ids_one(g_array_index(all, RecordId, next)));
}

void tools_nudge(Tools *tools, Vec by)
{
    const Nodes *nodes = tools_nodes(tools);
    Sheet sheet = {.document = tools->document,
                   .symmetric = tools->symmetric && document_look(tools->document)};
    document_begin_run(tools->document, _("Move"), NUDGE_RUN);
    if (nodes->count > 0)
        edit_move_nodes(&sheet, nodes, by);
    else
        edit_transform(&sheet, _("Move"), transform_move(by));
    document_commit(tools->document);
}

void tools_delete(Tools *tools)
{
    const Sheet *sheet = tools_sheet(tools);
    if (tools_nodes(tools)->count > 0) {
        edit_delete_nodes(sheet, &tools->nodes);
        tools->nodes.count = 0;
        return;
    }
    g_autoptr(IdSet) twins = mirror_twins(sheet);
    document_begin(tools->document, _("Delete"));
    if (ids_count(twins) > 0)
        document_write(tools->document, tree_remove(document_game(tools->document), twins));
    edit_delete(tools->document);
    document_commit(tools->document);
}

Overlay tools_overlay(Tools *tools)
{
    Overlay overlay = {.band = box_empty(), .frame = box_empty(), .cursor = {NAN, NAN}};
    tools_sheet(tools);
    if (tools->drag != DRAG_MOVING)
        tools->guide = vec(NAN, NAN);
    if (carried_type(tools))
        place_show(tools, carried_type(tools), &overlay);
    else
        tool_of(tools)->overlay(tools, &overlay);
    if (tools->drag == DRAG_BAND)
        overlay.band = tool_band(tools);
    overlay.guide = tools->guide;
    return overlay;
}

const char *tools_hint(Tools *tools)
{
    return tools->readout ? tools->readout : tool_of(tools)->hint(tools);
}
