/* The canvas's tools: small state machines that turn plain pointer and key events into edits, and
 * say what to draw meanwhile. Coordinates are the field's. */
#pragma once

#include "preview.h"

typedef enum { TOOL_SELECT, TOOL_PLACE, TOOL_PATH, TOOL_WALL, TOOL_COUNT } ToolKind;
typedef enum { TOOL_KEY_ESCAPE, TOOL_KEY_ENTER, TOOL_KEY_BACKSPACE } ToolKey;

typedef struct {
    Vec at;
    double pixel; /* the size of a screen pixel, so that reach is the same at any zoom */
    double grid;  /* what positions snap to: 1 with snapping off */
    bool extend;  /* Shift */
} Pointer;

/* Lasts until the next event. */
typedef struct {
    Box band;       /* the rubber band, or an empty box */
    RecordId hover; /* what a click would select */
    Vec cursor;     /* where a click would put something, or NAN */
    RecordId ghost; /* the type to show there */
    Line sketch;    /* the line so far, on to the cursor */
} Overlay;

typedef struct Tools Tools;

/* Both must outlast it. */
Tools *tools_new(Document *document, Preview *preview);
void tools_free(Tools *tools);

ToolKind tools_kind(const Tools *tools);

/* A line that is being drawn is kept, and a drag is cancelled. */
void tools_choose(Tools *tools, ToolKind kind);

void tools_press(Tools *tools, Pointer pointer);
void tools_move(Tools *tools, Pointer pointer);
void tools_release(Tools *tools);
void tools_leave(Tools *tools);

/* Whether the key was used. Escape steps back: out of a gesture, then a tool, then a selection. */
bool tools_key(Tools *tools, ToolKey key);

Overlay tools_overlay(Tools *tools);

/* What the designer can do now, translated. */
const char *tools_hint(const Tools *tools);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tools, tools_free)
