/* What each tool implements, and the state that they share. */
#pragma once

#include "pick.h"
#include "tools.h"

enum { REACH_PIXELS = 5 };

typedef enum { DRAG_NONE, DRAG_PRESSED, DRAG_MOVING, DRAG_BAND } Drag;

struct Tools {
    Document *document;
    Preview *preview;
    ToolKind kind;
    Pointer pointer;
    bool inside; /* whether the pointer is over the canvas */

    Drag drag;
    Vec pressed_at;
    Pick pick;
    IdSet *kept; /* the selection that a rubber band adds to */

    ARRAY(Vec) points; /* of the line being drawn: on the ground, for a wall */
    ARRAY(Vec) shown;  /* the overlay's */
};

/* Events find the pointer in `tools`. `move`, `release` and `key` may be NULL. */
typedef struct {
    void (*press)(Tools *tools);
    void (*move)(Tools *tools);
    void (*release)(Tools *tools);
    bool (*key)(Tools *tools, ToolKey key);
    void (*overlay)(Tools *tools, Overlay *overlay);
    const char *(*hint)(const Tools *tools);
} Tool;

extern const Tool select_tool, place_tool, line_tool;

/* The nearest point of the pointer's grid. */
Vec tool_snap(const Tools *tools, Vec point);
