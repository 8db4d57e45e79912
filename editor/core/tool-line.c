/* Draws a wall, path, track or shape: with a click for each point, or in one drag. */
#include "tool.h"

#include "figures.h"
#include "value.h"

#include <glib/gi18n.h>

enum { STROKE_TOLERANCE_PIXELS = 4, CLOSING_PIXELS = 14, MOST_STROKE_POINTS = 20000 };

static const Table *table_of(const Tools *tools)
{
    if (document_look(tools->document))
        return &shape_table;
    if (tools->kind == TOOL_TRACK)
        return &track_table;
    return tools->kind == TOOL_PATH ? &path_table : &wall_table;
}

static Vec shift_of(const Tools *tools)
{
    return line_shift(table_of(tools), tools->sheet.ground);
}

static Vec next_point(Tools *tools)
{
    Vec shift = shift_of(tools);
    Vec point = vec_sub(tools->pointer.at, shift);
    tool_find_magnets(tools, NULL);
    for (int i = 0; tools->pen == PEN_POINTS && i < tools->points.count; i++)
        ARRAY_PUSH(tools->magnets, vec_add(tools->points.items[i], shift));
    point = tool_snap(tools, point, shift);
    if (!tools->pointer.extend || tools->points.count == 0)
        return point;
    /* Shift makes a square or a circle, or keeps a span level or upright. */
    Vec from = tools->points.items[tools->pen == PEN_POINTS ? tools->points.count - 1 : 0];
    Vec span = vec_sub(point, from);
    double side = greater(fabs(span.x), fabs(span.y));
    if (tools->pen == PEN_POINTS)
        return fabs(span.x) == side ? vec(point.x, from.y) : vec(from.x, point.y);
    return point_limit(vec_add(from, vec(copysign(side, span.x), copysign(side, span.y))));
}

static bool is_over(Tools *tools, int index)
{
    Vec point = tools->points.items[index];
    double distance = vec_distance(vec_add(point, shift_of(tools)), tools->pointer.at);
    return distance <= tool_reach(tools) || vec_equal(point, next_point(tools));
}

static bool would_close(Tools *tools)
{
    return tools->points.count >= 3 && is_over(tools, 0);
}

static bool would_end(Tools *tools)
{
    return tools->points.count >= 1 && is_over(tools, tools->points.count - 1);
}

static void add(Tools *tools, const Line *line)
{
    if (line->count >= 2)
        edit_add_line(&tools->sheet, table_of(tools), line);
    tools->points.count = 0;
    tools->drag = DRAG_NONE;
}

static void finish(Tools *tools, bool closed)
{
    Line line = line_through(&tools->points, closed, tools->smooth);
    add(tools, &line);
}

static double width_of(const Tools *tools)
{
    return table_of(tools) == &track_table ? track_width_for(document_level(tools->document)) : 0;
}

static Polyline box_figure(Tools *tools)
{
    Box box = box_between(tools->points.items[0], next_point(tools));
    Vec size = vec_sub(box.max, box.min);
    if (size.x == 0 || size.y == 0)
        return (Polyline){0};
    if (tools->pen == PEN_ELLIPSE)
        return figure_ellipse(box);
    double radius = greater(lesser(size.x, size.y) / 5, width_of(tools) * 0.8);
    return tools->smooth ? figure_rounded(box, radius) : figure_rectangle(box);
}

/* What the drag so far has drawn. It borrows `shown`. */
static Line dragged_line(Tools *tools)
{
    double pixel = tools->pointer.pixel;
    bool free_hand = tools->pen == PEN_FREEHAND;
    Polyline figure = free_hand ? figure_simplify(&tools->points, STROKE_TOLERANCE_PIXELS * pixel)
                                : box_figure(tools);
    bool ring =
        free_hand && figure.count > 3 &&
        vec_distance(figure.items[0], figure.items[figure.count - 1]) <= CLOSING_PIXELS * pixel;
    double unit = tools->sheet.unit / (free_hand ? 1 : 10);
    tools->shown.count = 0;
    for (int i = 0; i < figure.count - ring; i++) {
        Vec point = point_limit(vec_round_to(figure.items[i], unit));
        bool end = i == 0 || i == figure.count - 1;
        if (free_hand && end && tools->sheet.symmetric && fabs(point.x) <= CLOSING_PIXELS * pixel)
            point.x = 0;
        if (i == 0 || !vec_equal(point, tools->shown.items[tools->shown.count - 1]))
            ARRAY_PUSH(tools->shown, point);
    }
    free(figure.items);
    return line_through(&tools->shown, ring || !free_hand, tools->smooth);
}

static void press(Tools *tools)
{
    if (tools->pen != PEN_POINTS) {
        tools->points.count = 0;
        Vec start = tools->pen == PEN_FREEHAND ? vec_sub(tools->pointer.at, shift_of(tools))
                                               : next_point(tools);
        ARRAY_PUSH(tools->points, start);
        tools->drag = DRAG_PRESSED;
    } else if (would_close(tools)) {
        finish(tools, true);
    } else if (!would_end(tools)) {
        Vec point = next_point(tools);
        ARRAY_PUSH(tools->points, point);
    } else if (tools->points.count >= 2) {
        finish(tools, false);
    }
}

static bool is_dragging(const Tools *tools)
{
    return tools->drag != DRAG_NONE && tools->points.count > 0;
}

static void move(Tools *tools)
{
    if (is_dragging(tools) && tools->pen == PEN_FREEHAND &&
        tools->points.count < MOST_STROKE_POINTS)
        ARRAY_PUSH(tools->points, vec_sub(tools->pointer.at, shift_of(tools)));
}

static void release(Tools *tools)
{
    tools_sheet(tools);
    if (is_dragging(tools)) {
        Line line = dragged_line(tools);
        add(tools, &line);
    }
    tools->drag = DRAG_NONE;
}

static bool key(Tools *tools, ToolKey pressed)
{
    bool dragging = tools->drag != DRAG_NONE;
    tools->drag = DRAG_NONE;
    if (tools->points.count == 0)
        return false;
    if (dragging || pressed == TOOL_KEY_ESCAPE)
        tools->points.count = 0;
    else if (pressed == TOOL_KEY_ENTER)
        finish(tools, false);
    else
        tools->points.count--;
    return true;
}

static void overlay(Tools *tools, Overlay *result)
{
    Vec shift = shift_of(tools);
    result->width = width_of(tools);
    if (is_dragging(tools)) {
        result->sketch = dragged_line(tools);
    } else {
        bool closing = tools->inside && would_close(tools);
        ARRAY_COPY(tools->shown, tools->points);
        if (tools->inside && !closing && !would_end(tools) && tools->pen != PEN_FREEHAND) {
            Vec point = next_point(tools);
            result->cursor = vec_add(point, shift);
            ARRAY_PUSH(tools->shown, point);
        }
        result->sketch = line_through(&tools->shown, closing, tools->smooth);
        result->sketch_nodes = true;
    }
    EACH (Vec, point, tools->shown)
        *point = vec_add(*point, shift);
}

static const char *first_click_hint(const Tools *tools)
{
    const Table *table = table_of(tools);
    if (table == &shape_table)
        return tools->symmetric ? _("Start and end on the axis to draw half a shape")
                                : _("Click to start a shape");
    if (table == &wall_table)
        return _("Click to start a wall");
    if (edit_has_passengers(tools->document))
        return table == &track_table ? _("Click along the middle · The selection will drive it")
                                     : _("Click to start a path · The selection will fly it");
    return table == &track_table ? _("Click along the middle of the track")
                                 : _("Click to start a path for enemies to follow");
}

static const char *hint(Tools *tools)
{
    if (tools->pen == PEN_FREEHAND)
        return _("Drag to draw · End at the start to close");
    if (tools->pen != PEN_POINTS)
        return _("Drag from corner to corner · Shift keeps it even");
    if (tools->points.count > 0)
        return _("Enter ends · The first point closes · Backspace drops a point");
    return first_click_hint(tools);
}

const Tool line_tool = {press, move, release, key, overlay, hint};
