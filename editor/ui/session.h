/* What the panels of one window share: a document, its preview and tools, and one signal that says
 * what has changed. Ask again for what it returns, since opening a file replaces it all. */
#pragma once

#include "audit.h"
#include "rehearsal.h"
#include "renderer.h"
#include "tools.h"

#include <adwaita.h>

enum { GRID_STEP = 10 };

/* These go on from DocumentChange. */
typedef enum {
    CHANGED_PLAYHEAD = 1 << 8,
    CHANGED_TOOL = 1 << 9,
    CHANGED_ZOOM = 1 << 10,
    CHANGED_ASSETS = 1 << 11,   /* and so the renderer */
    CHANGED_DOCUMENT = 1 << 12, /* another has taken its place */
    CHANGED_OUTLOOK = 1 << 16,  /* more of the preview is known, or the loop has changed */
    CHANGED_PILOT = 1 << 17,    /* who flies, or the bot's verdict */
    CHANGED_PROBLEMS = 1 << 18,
} SessionChange;

/* Empty unless `to` is later. */
typedef struct {
    int from, to;
} TickRange;

/* Signals:
 *   changed(changes)  once for each batch of changes, before the next event or frame
 *   flush()           text that has been typed must go into the document now
 *   notice(text)      to show to the user */
#define SORTIE_TYPE_SESSION (sortie_session_get_type())
G_DECLARE_FINAL_TYPE(SortieSession, sortie_session, SORTIE, SESSION, GObject)

/* Both take the document. */
SortieSession *session_new(Document *document);
void session_load(SortieSession *self, Document *document);

Document *session_document(SortieSession *self);
Preview *session_preview(SortieSession *self);
Tools *session_tools(SortieSession *self);
Rehearsal *session_rehearsal(SortieSession *self);
Audit *session_audit(SortieSession *self);
Assets *session_assets(SortieSession *self);
Renderer *session_renderer(SortieSession *self);

/* Calls `handler(widget, changes)` for as long as the widget lives. */
void session_watch(SortieSession *self, GCallback handler, gpointer widget);

void session_changed(SortieSession *self, unsigned changes);
void session_notice(SortieSession *self, const char *text);

/* Commits typed text. */
void session_flush(SortieSession *self);

/* Readies the document for a command: cancels a drag, and commits typed text. */
void session_settle(SortieSession *self);

/* Reads images and sounds afresh, from beside the document's file. */
void session_load_assets(SortieSession *self);

void session_seek(SortieSession *self, int tick);
TickRange session_loop(SortieSession *self);
void session_set_loop(SortieSession *self, TickRange loop);
void session_choose_tool(SortieSession *self, ToolKind kind);
