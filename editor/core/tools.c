#include "tool.h"

#include "value.h"

static const Tool *tool_of(const Tools *tools)
{
    static const Tool *const all[TOOL_COUNT] = {&select_tool, &place_tool, &line_tool, &line_tool};
    return all[tools->kind];
}

Tools *tools_new(Document *document, Preview *preview)
{
    Tools *tools = g_new0(Tools, 1);
    tools->document = document;
    tools->preview = preview;
    return tools;
}

void tools_free(Tools *tools)
{
    g_clear_pointer(&tools->kept, ids_unref);
    free(tools->points.items);
    free(tools->shown.items);
    g_free(tools);
}

ToolKind tools_kind(const Tools *tools)
{
    return tools->kind;
}

static bool offer_key(Tools *tools, ToolKey key)
{
    return tool_of(tools)->key && tool_of(tools)->key(tools, key);
}

void tools_choose(Tools *tools, ToolKind kind)
{
    if (!offer_key(tools, TOOL_KEY_ENTER))
        offer_key(tools, TOOL_KEY_ESCAPE);
    tools->kind = kind;
}

void tools_press(Tools *tools, Pointer pointer)
{
    tools->pointer = pointer;
    tools->inside = true;
    tool_of(tools)->press(tools);
}

void tools_move(Tools *tools, Pointer pointer)
{
    tools->pointer = pointer;
    tools->inside = true;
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

bool tools_key(Tools *tools, ToolKey key)
{
    if (offer_key(tools, key))
        return true;
    if (key != TOOL_KEY_ESCAPE)
        return false;
    if (tools->kind != TOOL_SELECT)
        tools->kind = TOOL_SELECT;
    else
        document_select_nothing(tools->document);
    return true;
}

Overlay tools_overlay(Tools *tools)
{
    Overlay overlay = {.band = box_empty(), .cursor = {NAN, NAN}};
    tool_of(tools)->overlay(tools, &overlay);
    return overlay;
}

const char *tools_hint(const Tools *tools)
{
    return tool_of(tools)->hint(tools);
}

Vec tool_snap(const Tools *tools, Vec point)
{
    double grid = tools->pointer.grid;
    /* The sums turn -0 into 0. */
    return point_limit(vec(round(point.x / grid) * grid + 0.0, round(point.y / grid) * grid + 0.0));
}
