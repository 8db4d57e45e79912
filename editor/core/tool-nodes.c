/* Selects, moves and adds the nodes of the selected lines. */
#include "tool.h"

#include "figures.h"
#include "objects.h"

#include <glib/gi18n.h>

/* A click on a spawn stands for a click on the path that it flies. */
static RecordId line_here(Tools *tools)
{
    Pick pick = pick_at(&tools->sheet, tools->pointer.at, tool_reach(tools));
    if (!pick.id || pick.line)
        return pick.id;
    const Stage *stage = tools->sheet.layout->stage;
    EACH (const Spawn, spawn, stage->spawns) {
        const Motion *motion = &stage->motions.items[spawn->motion];
        if (spawn->source != pick.id || motion->kind != MOTION_PATH)
            continue;
        RecordId path = stage->paths.items[motion->path].source;
        return document_offers(tools->document, path) ? path : 0;
    }
    return 0;
}

static bool is_edited(const Tools *tools, const Trace *trace)
{
    return ids_has(tool_selected(tools), trace->record->record.id);
}

/* Adds those of the selected lines that show within the box. */
static void add_within(Tools *tools, Box box, Nodes *nodes)
{
    EACH (const Trace, trace, tools->sheet.traces) {
        Line line = line_of(&trace->record->line);
        Vec shift = trace_shift(trace, tools->sheet.ground);
        for (int i = 0; is_edited(tools, trace) && i < line.count; i++)
            if (box_contains(box, vec_add(line.points[i], shift)))
                ARRAY_PUSH(*nodes, (Node){trace->record->record.id, i});
    }
    nodes_sort(nodes);
}

static Nodes all_nodes(Tools *tools)
{
    Nodes all = {0};
    tools_sheet(tools);
    add_within(tools, box_around(vec(0, 0), vec(INFINITY, INFINITY)), &all);
    return all;
}

/* Undo and other panels change lines and the selection behind the tool's back. */
const Nodes *tools_nodes(Tools *tools)
{
    if (tools_kind(tools) != TOOL_NODES)
        tools->nodes.count = 0;
    if (tools->nodes.count == 0)
        return &tools->nodes;
    g_autoptr(GPtrArray) objects = document_objects(tools->document);
    Nodes left = {0};
    for (guint i = 0; i < objects->len; i++) {
        const LineRecord *line = objects->pdata[i];
        for (int j = 0; !is_spawn(line) && j < (int)line->line.points->len; j++)
            if (nodes_has(&tools->nodes, (Node){line->record.id, j}))
                ARRAY_PUSH(left, (Node){line->record.id, j});
    }
    nodes_sort(&left);
    free(tools->nodes.items);
    tools->nodes = left;
    return &tools->nodes;
}

/* The nearest within reach, with its line 0 if there is none. `pick` may be NULL. */
static Node node_here(const Tools *tools, Pick *pick)
{
    Node nearest = {0};
    double reach = HANDLE_PIXELS * tools->pointer.pixel;
    EACH (const Trace, trace, tools->sheet.traces) {
        if (!is_edited(tools, trace))
            continue;
        Line line = line_of(&trace->record->line);
        Vec shift = trace_shift(trace, tools->sheet.ground);
        Vec point = vec_sub(tools->pointer.at, shift);
        int index = line_nearest_point(&line, point);
        if (vec_distance(line.points[index], point) > reach)
            continue;
        reach = vec_distance(line.points[index], point);
        nearest = (Node){trace->record->record.id, index};
        if (pick)
            *pick = (Pick){nearest.line, line.points[index], shift, MIRROR_NONE, true};
    }
    return nearest;
}

static void select_only(Tools *tools, Node node)
{
    tools->nodes.count = 0;
    ARRAY_PUSH(tools->nodes, node);
}

/* Nudges of other nodes are another step. */
static void reselect(Tools *tools)
{
    document_select(tools->document, *document_selection(tools->document));
}

static void toggle(Tools *tools, Node node)
{
    bool had = nodes_has(&tools->nodes, node);
    int kept = 0;
    EACH (const Node, each, tools->nodes)
        if (each->line != node.line || each->index != node.index)
            tools->nodes.items[kept++] = *each;
    tools->nodes.count = kept;
    if (!had)
        ARRAY_PUSH(tools->nodes, node);
    nodes_sort(&tools->nodes);
}

static const Trace *trace_of(const Tools *tools, RecordId id)
{
    EACH (const Trace, trace, tools->sheet.traces)
        if (trace->record->record.id == id)
            return trace;
    return NULL;
}

static void insert(Tools *tools, Node after, Vec at)
{
    at = vec_round_to(at, tools->sheet.unit);
    edit_insert_node(&tools->sheet, after, at);
    /* Its mirror image may have come before it. */
    tools_sheet(tools);
    Line line = line_of(&trace_of(tools, after.line)->record->line);
    select_only(tools, (Node){after.line, line_nearest_point(&line, at)});
}

static void insert_here(Tools *tools, const Trace *trace)
{
    Line line = line_of(&trace->record->line);
    Node after = {trace->record->record.id, 0};
    Vec point = vec_sub(tools->pointer.at, trace_shift(trace, tools->sheet.ground));
    Vec at = line_nearest_place(&line, point, &after.index);
    insert(tools, after, at);
}

static void press_node(Tools *tools)
{
    reselect(tools);
    if (tools->pointer.extend) {
        toggle(tools, tools->node);
        return;
    }
    if (!nodes_has(&tools->nodes, tools->node))
        select_only(tools, tools->node);
    tool_find_magnets(tools, NULL);
    tools->drag = DRAG_PRESSED;
}

static void press(Tools *tools)
{
    tools_nodes(tools);
    tools->node = node_here(tools, &tools->pick);
    RecordId line = tools->node.line ? 0 : line_here(tools);
    const Trace *trace = line ? trace_of(tools, line) : NULL;
    if (tools->node.line) {
        press_node(tools);
    } else if (trace && !is_edited(tools, trace)) {
        IdSet *ids = tools->pointer.extend ? ids_copy(tool_selected(tools)) : ids_new();
        ids_add(ids, line);
        document_select_objects(tools->document, ids);
    } else if (trace && tools->pointer.twice) {
        insert_here(tools, trace);
    } else {
        if (!tools->pointer.extend)
            tools->nodes.count = 0;
        reselect(tools);
        ARRAY_COPY(tools->kept_nodes, tools->nodes);
        g_clear_pointer(&tools->kept, ids_unref);
        tools->kept = ids_ref(tool_selected(tools));
        tools->drag = DRAG_BAND;
    }
}

static void move(Tools *tools)
{
    if (tools->drag == DRAG_BAND) {
        tools_sheet(tools);
        ARRAY_COPY(tools->nodes, tools->kept_nodes);
        add_within(tools, tool_band(tools), &tools->nodes);
    } else if (tool_drags(tools, _("Move Nodes"))) {
        edit_move_nodes(&tools->sheet, tools_nodes(tools), tool_snapped_travel(tools));
    }
}

static void release(Tools *tools)
{
    if (tool_end_drag(tools))
        select_only(tools, tools->node);
}

static bool key(Tools *tools, ToolKey pressed)
{
    if (tool_cancel_drag(tools, pressed))
        return true;
    if (pressed != TOOL_KEY_BACKSPACE || tools->drag != DRAG_NONE || tools_nodes(tools)->count == 0)
        return false;
    tools_delete(tools);
    return true;
}

static void overlay(Tools *tools, Overlay *result)
{
    result->nodes = tools_nodes(tools);
    if (tools->drag != DRAG_NONE || !tools->inside)
        return;
    result->hot_node = node_here(tools, NULL);
    result->hover = result->hot_node.line ? 0 : line_here(tools);
}

static const char *hint(Tools *tools)
{
    if (tools_nodes(tools)->count > 0)
        return _("Drag or nudge the nodes · Delete removes them");
    if (ids_count(tool_selected(tools)) > 0)
        return _("Drag a node · Double-click the line to add one");
    return _("Click a line to edit its nodes");
}

const Tool node_tool = {press, move, release, key, overlay, hint};

bool nodes_point_out(Tools *tools)
{
    Node node = node_here(tools, NULL);
    if (node.line && !nodes_has(tools_nodes(tools), node))
        select_only(tools, node);
    return node.line != 0;
}

void nodes_select_all(Tools *tools)
{
    Nodes all = all_nodes(tools);
    free(tools->nodes.items);
    tools->nodes = all;
    reselect(tools);
}

void nodes_select_next(Tools *tools, int way)
{
    Nodes all = all_nodes(tools);
    const Nodes *selected = tools_nodes(tools);
    int next = way > 0 ? 0 : all.count - 1;
    for (int i = 0; i < all.count; i++)
        if (nodes_has(selected, all.items[i]))
            next = (i + way + all.count) % all.count;
    if (all.count > 0)
        select_only(tools, all.items[next]);
    free(all.items);
    reselect(tools);
}

void tools_add_node(Tools *tools)
{
    tools_sheet(tools);
    const Trace *trace =
        tools_nodes(tools)->count > 0 ? trace_of(tools, tools->nodes.items[0].line) : NULL;
    if (!trace)
        return;
    Line line = line_of(&trace->record->line);
    Node after = tools->nodes.items[0];
    if (!line.closed)
        after.index = MIN(after.index, line.count - 2);
    int from = line_flat_index(&line, after.index);
    int to = line_flat_index(&line, after.index + 1);
    const Vec *flat = trace->line.items;
    insert(tools, after, vec_mix(flat[(from + to) / 2], flat[(from + to + 1) / 2], 0.5));
}

void tools_split(Tools *tools)
{
    if (tools_nodes(tools)->count > 0)
        edit_split(tools->document, &tools->nodes);
    tools->nodes.count = 0;
}

void tools_join(Tools *tools)
{
    edit_join(tools->document, tools_nodes(tools));
    tools->nodes.count = 0;
}
