/* Draws a wall, which is straight, or a path, which curves, a click for each point. */
#include "tool.h"

#include "edit-objects.h"

#include <glib/gi18n.h>

static Vec shift_of(Tools *tools)
{
    return tools->kind == TOOL_WALL ? preview_ground(tools->preview) : vec(0, 0);
}

static Vec next_point(Tools *tools)
{
    return tool_snap(tools, vec_sub(tools->pointer.at, shift_of(tools)));
}

static bool is_over(Tools *tools, int index)
{
    Vec point = tools->points.items[index];
    double distance = vec_distance(vec_add(point, shift_of(tools)), tools->pointer.at);
    return distance <= REACH_PIXELS * tools->pointer.pixel || vec_equal(point, next_point(tools));
}

static bool would_close(Tools *tools)
{
    return tools->points.count >= 3 && is_over(tools, 0);
}

static bool would_end(Tools *tools)
{
    return tools->points.count >= 1 && is_over(tools, tools->points.count - 1);
}

static void finish(Tools *tools, bool closed)
{
    bool path = tools->kind == TOOL_PATH;
    Line line = {tools->points.items, tools->points.count, closed, path};
    if (line.count >= 2)
        edit_add_line(tools->document, path ? &path_table : &wall_table, &line);
    tools->points.count = 0;
}

static void press(Tools *tools)
{
    if (would_close(tools))
        finish(tools, true);
    else if (!would_end(tools))
        ARRAY_PUSH(tools->points, next_point(tools));
    else if (tools->points.count >= 2)
        finish(tools, false);
}

static bool key(Tools *tools, ToolKey pressed)
{
    if (tools->points.count == 0)
        return false;
    if (pressed == TOOL_KEY_ENTER)
        finish(tools, false);
    else
        tools->points.count = pressed == TOOL_KEY_BACKSPACE ? tools->points.count - 1 : 0;
    return true;
}

static void overlay(Tools *tools, Overlay *result)
{
    Vec shift = shift_of(tools);
    bool closing = tools->inside && would_close(tools);
    tools->shown.count = 0;
    EACH (const Vec, point, tools->points)
        ARRAY_PUSH(tools->shown, vec_add(*point, shift));
    if (tools->inside && !closing && !would_end(tools)) {
        result->cursor = vec_add(next_point(tools), shift);
        ARRAY_PUSH(tools->shown, result->cursor);
    }
    result->sketch =
        (Line){tools->shown.items, tools->shown.count, closing, tools->kind == TOOL_PATH};
}

static const char *hint(const Tools *tools)
{
    if (tools->points.count > 0)
        return _("Enter ends · The first point closes · Backspace drops a point · Escape cancels");
    return tools->kind == TOOL_PATH ? _("Click to start a path for enemies to follow")
                                    : _("Click to start a wall");
}

const Tool line_tool = {.press = press, .key = key, .overlay = overlay, .hint = hint};
