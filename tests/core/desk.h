/* A document with its preview and tools, worked as a canvas would work them. */
#pragma once

#include "support.h"
#include "tools.h"

typedef struct {
    Document *document;
    Preview *preview;
    Tools *tools;
    Pointer pointer; /* whose `at` each event sets */
} Desk;

/* With the types "ship", "mine" and "drone", which flies at 60 px/s. The level is as in
 * test_json(). Snapping is off. */
Desk *desk_new(const char *level);
Desk *desk_with(GameRecord *game);
void desk_free(Desk *desk);

void desk_seek(Desk *desk, double seconds);
void desk_press(Desk *desk, double x, double y);
void desk_move(Desk *desk, double x, double y);
void desk_click(Desk *desk, double x, double y);
void desk_drag(Desk *desk, Vec from, Vec to);
const TypeRecord *desk_type(const Desk *desk, const char *name);
void desk_choose_type(Desk *desk, const char *name);

/* Moves the selection, as one step. */
void desk_shift(Desk *desk, Vec by);

/* The game in the saved layout. Free it. */
char *desk_text(const Desk *desk);
void assert_text(const Desk *desk, const char *expected);

/* Whether that holds the JSON, which may use single quotes. */
bool desk_has(const Desk *desk, const char *json);

#define assert_has(desk, json)                                                                     \
    G_STMT_START                                                                                   \
    {                                                                                              \
        if (!desk_has(desk, json))                                                                 \
            g_error("no %s in\n%s", json, desk_text(desk));                                        \
    }                                                                                              \
    G_STMT_END

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Desk, desk_free)
