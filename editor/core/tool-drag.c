/* Dragging and snapping, which all the tools share. */
#include "tool.h"

#include "edit-transform.h"
#include "value.h"

/* Only what is this near on the screen attracts along an axis, since a crowd covers every line. */
enum { MAGNET_RANGE_PIXELS = 500 };

bool tool_drags(Tools *tools, const char *name)
{
    /* A command since the press may have taken away what it grasped. */
    if (tools->drag == DRAG_PRESSED &&
        !state_equal(&tools->pressed_on, document_state(tools->document)))
        tools->drag = DRAG_NONE;
    if (tools->drag == DRAG_PRESSED && tool_has_left_press(tools)) {
        document_begin(tools->document, name);
        tools->drag = DRAG_MOVING;
    }
    /* Another command, such as undo, may have ended the transaction. */
    if (tools->drag != DRAG_MOVING || !document_in_transaction(tools->document))
        return false;
    document_rewind(tools->document);
    return true;
}

bool tool_end_drag(Tools *tools)
{
    bool click = tools->drag == DRAG_PRESSED;
    if (tools->drag == DRAG_MOVING && document_in_transaction(tools->document))
        document_commit(tools->document);
    tools->drag = DRAG_NONE;
    g_clear_pointer(&tools->readout, g_free);
    return click;
}

bool tool_cancel_drag(Tools *tools, ToolKey key)
{
    if (key != TOOL_KEY_ESCAPE || tools->drag == DRAG_NONE)
        return false;
    if (tools->drag == DRAG_BAND) {
        document_select_objects(tools->document, ids_ref(tools->kept));
        ARRAY_COPY(tools->nodes, tools->kept_nodes);
    }
    document_cancel(tools->document);
    tool_end_drag(tools);
    return true;
}

static void add_nodes(Tools *tools, const Trace *trace)
{
    Line line = line_of(&trace->record->line);
    Vec shift = trace_shift(trace, tools->sheet.ground);
    for (int i = 0; i < line.count; i++)
        if (!nodes_has(&tools->nodes, (Node){trace->record->record.id, i}))
            ARRAY_PUSH(tools->magnets, vec_add(line.points[i], shift));
}

void tool_find_magnets(Tools *tools, IdSet *left_out)
{
    const Sheet *sheet = &tools->sheet;
    Box field = sheet->layout->stage->field;
    tools->magnets.count = 0;
    ARRAY_PUSH(tools->magnets, sheet->look ? vec(0, 0) : box_centre(field));
    if (!sheet->look) {
        ARRAY_PUSH(tools->magnets, field.min);
        ARRAY_PUSH(tools->magnets, field.max);
    }
    EACH (const Marker, marker, sheet->markers)
        if (!left_out || !ids_has(left_out, marker->source))
            ARRAY_PUSH(tools->magnets, marker_place(sheet->layout, marker, sheet->ground));
    EACH (const Trace, trace, sheet->traces)
        if (!left_out || !ids_has(left_out, trace->record->record.id))
            add_nodes(tools, trace);
}

typedef struct {
    double value, distance;
} Attraction;

/* What lies on the grid is reached by the grid, and must not hide its neighbours. */
static void attract(Attraction *best, double own, double magnet, double grid)
{
    double distance = fabs(magnet - own);
    if (distance > best->distance)
        return;
    bool passed = round_to(magnet, grid) == magnet && round_to(own, grid) != magnet && grid > 1;
    if (!passed)
        *best = (Attraction){magnet, distance};
}

Vec tool_snap(Tools *tools, Vec point, Vec shift)
{
    enum { FIELD_MAGNETS = 3 };
    double grid = tool_grid(tools);
    double range = MAGNET_RANGE_PIXELS * tools->pointer.pixel;
    Attraction x = {NAN, tool_reach(tools)};
    Attraction y = x;
    double nearest = tool_reach(tools);
    Vec spot = {NAN, NAN};
    for (int i = 0; tools->pointer.attract && i < tools->magnets.count; i++) {
        Vec magnet = vec_sub(tools->magnets.items[i], shift);
        Vec gap = vec_sub(magnet, point);
        if (lesser(fabs(gap.x), fabs(gap.y)) > tool_reach(tools) ||
            (i >= FIELD_MAGNETS && greater(fabs(gap.x), fabs(gap.y)) > range))
            continue;
        attract(&x, point.x, magnet.x, grid);
        attract(&y, point.y, magnet.y, grid);
        if (vec_length(gap) <= nearest) {
            nearest = vec_length(gap);
            spot = magnet;
        }
    }
    Vec found = isnan(spot.x) ? vec(x.value, y.value) : spot;
    tools->guide = vec_add(found, shift);
    /* A formation or the ground may leave a magnet between the numbers worth saving. */
    found = vec_round_to(found, tools->sheet.unit / 100);
    return point_limit(vec(isnan(found.x) ? round_to(point.x, grid) : found.x,
                           isnan(found.y) ? round_to(point.y, grid) : found.y));
}

Vec tool_snapped_travel(Tools *tools)
{
    const Pick *pick = &tools->pick;
    Vec travel = tool_travel(tools);
    if (pick->mirror == MIRROR_X)
        travel.x = -travel.x;
    if (pick->mirror == MIRROR_Y)
        travel.y = -travel.y;
    Vec to = tool_snap(tools, vec_add(pick->anchor, travel), pick->shift);
    Vec by = {number_add(to.x, -pick->anchor.x), number_add(to.y, -pick->anchor.y)};
    if (!tools->pointer.extend)
        return by;
    return fabs(travel.x) > fabs(travel.y) ? vec(by.x, 0) : vec(0, by.y);
}
