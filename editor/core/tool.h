/* What each tool implements, and the state that they share. */
#pragma once

#include "pick.h"
#include "tools.h"

enum { REACH_PIXELS = 5, HANDLE_PIXELS = 7, DRAG_PIXELS = 4 };

typedef enum { DRAG_NONE, DRAG_PRESSED, DRAG_MOVING, DRAG_BAND } Drag;

struct Tools {
    Document *document;
    Preview *preview;
    Sheet sheet;
    ToolKind kind;
    PenKind pen;
    bool smooth, symmetric;
    Pointer pointer;
    bool inside;      /* whether the pointer is over the canvas */
    RecordId carried; /* a type that is being dragged in */

    Drag drag;
    Vec pressed_at;
    State pressed_on; /* the document as the press left it */
    Vec travel;       /* of a move, snapped */
    bool crowded;     /* whether the level was, when that began */
    Pick pick;
    bool from_beneath; /* whether that was picked through something else */
    IdSet *kept;       /* the selection that a rubber band adds to */
    Handles handles;   /* as last found */
    Handle grip;       /* that is being dragged, unless its kind is none */
    char *readout;     /* of that drag, or NULL */
    Polyline magnets;  /* where other objects show */
    Vec guide;

    Nodes nodes, kept_nodes;
    Node node; /* that was pressed */

    RecordId canvas; /* the level or the type that `points` are for */
    Polyline points; /* of the line being drawn: on the ground, for a wall or track */
    Polyline shown;  /* the overlay's */
};

/* Events find the pointer in `tools`. `move`, `release` and `key` may be NULL. */
typedef struct {
    void (*press)(Tools *tools);
    void (*move)(Tools *tools);
    void (*release)(Tools *tools);
    bool (*key)(Tools *tools, ToolKey key);
    void (*overlay)(Tools *tools, Overlay *overlay);
    const char *(*hint)(Tools *tools);
} Tool;

extern const Tool select_tool, place_tool, line_tool, node_tool;

static inline IdSet *tool_selected(const Tools *tools)
{
    return document_selection(tools->document)->objects;
}

static inline Vec tool_travel(const Tools *tools)
{
    return vec_sub(tools->pointer.at, tools->pressed_at);
}

static inline Box tool_band(const Tools *tools)
{
    return box_between(tools->pressed_at, tools->pointer.at);
}

static inline double tool_reach(const Tools *tools)
{
    return REACH_PIXELS * tools->pointer.pixel;
}

static inline bool tool_has_left_press(const Tools *tools)
{
    return vec_length(tool_travel(tools)) >= DRAG_PIXELS * tools->pointer.pixel;
}

static inline double tool_grid(const Tools *tools)
{
    return greater(tools->pointer.grid, tools->sheet.unit);
}

/* Whether a press has become a drag. If so, the document is as it was at the press, in an open
 * transaction of that name. */
bool tool_drags(Tools *tools, const char *name);

/* Ends a drag, and says whether it was only a click. */
bool tool_end_drag(Tools *tools);

/* Escape's part in a drag or a rubber band. */
bool tool_cancel_drag(Tools *tools, ToolKey key);

/* Notes what positions may snap to: all but the objects in `left_out` and the selected nodes. */
void tool_find_magnets(Tools *tools, IdSet *left_out);

/* Snaps a point that shows `shift` away from where it is, and sets the guide. */
Vec tool_snap(Tools *tools, Vec point, Vec shift);

/* How far a drag takes the point that it picked; with Shift, along one axis. */
Vec tool_snapped_travel(Tools *tools);

/* The place tool's parts, for a type that is dragged in. */
void place_type(Tools *tools, const TypeRecord *type);
void place_show(Tools *tools, const TypeRecord *type, Overlay *overlay);

/* The node tool's parts in tools_point_out(), tools_select_all() and tools_select_next(). */
bool nodes_point_out(Tools *tools);
void nodes_select_all(Tools *tools);
void nodes_select_next(Tools *tools, int way);
