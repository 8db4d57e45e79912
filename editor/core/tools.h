/* The canvas's tools: small state machines that turn plain pointer and key events into edits, and
 * say what to draw meanwhile. Coordinates are the field's, or those of the look being drawn. */
#pragma once

#include "edit-lines.h"
#include "handles.h"

/* In a look, the wall tool draws shapes, and stands in for the place, path and track tools. */
typedef enum {
    TOOL_SELECT,
    TOOL_PLACE,
    TOOL_PATH,
    TOOL_WALL,
    TOOL_TRACK,
    TOOL_NODES,
    TOOL_COUNT,
} ToolKind;

/* How the path, wall and track tools draw. */
typedef enum { PEN_POINTS, PEN_RECTANGLE, PEN_ELLIPSE, PEN_FREEHAND, PEN_COUNT } PenKind;

typedef enum { TOOL_KEY_ESCAPE, TOOL_KEY_ENTER, TOOL_KEY_BACKSPACE } ToolKey;

typedef struct {
    Vec at;
    double pixel; /* the size of a screen pixel, so that reach is the same at any zoom */
    double grid;  /* what positions snap to, or 0 */
    bool attract; /* whether they snap to other objects */
    bool extend;  /* Shift */
    bool beneath; /* Alt */
    bool twice;   /* the second press of a double click */
} Pointer;

/* Lasts until the next event. */
typedef struct {
    Box band;       /* the rubber band, or an empty box */
    Box frame;      /* about the selection, or an empty box */
    RecordId hover; /* what a click would select */
    Vec cursor;     /* where a click would put something, or NAN */
    Vec guide;      /* the x and the y that it lines up with; either may be NAN */
    Vec carried_by; /* how far a drag has taken the selection, if the game does not show it yet */
    RecordId ghost; /* the type to show there */
    Line sketch;    /* the line so far, on to the cursor */
    bool sketch_nodes;  /* whether its points are worth showing */
    double width;       /* of the track that it will be, or 0 */
    Handles handles;    /* borrowed */
    const Handle *hot;  /* under the pointer, or NULL */
    const Nodes *nodes; /* those selected, or NULL if nodes are not being edited */
    Node hot_node;
} Overlay;

typedef struct Tools Tools;

/* Both must outlast it. */
Tools *tools_new(Document *document, Preview *preview);
void tools_free(Tools *tools);

/* Up to date, until the next call to any of these. */
const Sheet *tools_sheet(Tools *tools);

ToolKind tools_kind(const Tools *tools);

/* A line that is being drawn is kept, and a drag is cancelled. The pen goes back to points. */
void tools_choose(Tools *tools, ToolKind kind);

static inline bool tool_draws(ToolKind kind)
{
    return kind == TOOL_PATH || kind == TOOL_WALL || kind == TOOL_TRACK;
}

/* Takes the wall tool if the present one does not draw, and sets `smooth` to suit. */
void tools_choose_pen(Tools *tools, PenKind pen);
PenKind tools_pen(const Tools *tools);

/* Whether new lines curve. */
bool tools_smooth(const Tools *tools);
void tools_set_smooth(Tools *tools, bool smooth);

/* Whether edits to a look are mirrored. At first they are. */
bool tools_symmetric(const Tools *tools);
void tools_set_symmetric(Tools *tools, bool symmetric);

void tools_press(Tools *tools, Pointer pointer);
void tools_move(Tools *tools, Pointer pointer);
void tools_release(Tools *tools);
void tools_leave(Tools *tools);

/* The zoom may change while the pointer is elsewhere. */
void tools_set_pixel(Tools *tools, double pixel);

/* Selects what is under the pointer for a context menu, unless it is selected already. */
void tools_point_out(Tools *tools, Pointer pointer);

/* Selects what lies beneath the selection, where the pointer last was. */
void tools_select_beneath(Tools *tools);

/* Shows a type that is being dragged in at the pointer, whatever the tool; 0 for none. */
void tools_carry(Tools *tools, RecordId type);

/* Places that type there, and says whether there was one. */
bool tools_drop(Tools *tools, Pointer pointer);

/* Whether the key was used. Escape steps back: out of a gesture, then a tool, then a selection,
 * then a look. */
bool tools_key(Tools *tools, ToolKey key);

/* These work on nodes in the node tool, and otherwise on objects. */
void tools_select_all(Tools *tools);
void tools_select_next(Tools *tools, int way);
void tools_nudge(Tools *tools, Vec by);
void tools_delete(Tools *tools);

/* The selected nodes; none outside the node tool. */
const Nodes *tools_nodes(Tools *tools);

/* Adds a node halfway along the span after the first selected one. */
void tools_add_node(Tools *tools);
void tools_split(Tools *tools);
void tools_join(Tools *tools);

Overlay tools_overlay(Tools *tools);

/* What the designer can do now, translated. */
const char *tools_hint(Tools *tools);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tools, tools_free)
