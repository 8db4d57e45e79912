/* Keeps one document's work safe. It drafts changes, keeps what saves replace, and follows what
 * other programs do to the file. It needs a main loop. */
#pragma once

#include "drafts.h"

/* What has become of the file, and so of the document. */
typedef enum {
    OUTSIDE_RELOADED, /* the document had no changes, and has taken the new game as one step */
    OUTSIDE_CONFLICT, /* both have changed; keeper_reload() takes the file's side */
    OUTSIDE_BROKEN,   /* it is no game now. The document stays, and counts as changed */
    OUTSIDE_GONE,     /* likewise */
    OUTSIDE_BACK,     /* it is as it was before the last of those three */
} Outside;

typedef struct {
    /* Whether the document may be replaced now. If not, the keeper asks again later. */
    bool (*make_ready)(void *data);
    /* `problems` are those of a broken file. */
    void (*on_outside)(void *data, Outside outside, const Problems *problems);
    /* A sentence for the user: a draft or a version could not be kept. */
    void (*on_trouble)(void *data, const char *text);
} KeeperHooks;

typedef struct Keeper Keeper;

/* The document must outlast it. It takes the draft that the document was recovered from, if any. */
Keeper *keeper_new(Document *document, Draft *draft, const KeeperHooks *hooks, void *data);

/* Unsaved changes stay behind as a draft, unless the keeper was dismissed. */
void keeper_free(Keeper *keeper);

/* The user has closed the document, and wants no more of it than is saved. */
void keeper_dismiss(Keeper *keeper);

/* Call it after each change to the document. */
void keeper_follow(Keeper *keeper);

/* Brings the draft up to date before it returns. */
void keeper_flush(Keeper *keeper);

typedef enum {
    SAVE_DONE,
    SAVE_FAILED,   /* with an error */
    SAVE_CONFLICT, /* the document's file has changed outside, and nothing was written */
} SaveResult;

/* With `insist`, the user has agreed to replace what changed outside. */
SaveResult keeper_save(Keeper *keeper, const char *path, bool insist, GError **error);

/* Writes the game with its images and sounds inside, anywhere but over its own file. */
bool keeper_export(Keeper *keeper, const char *path, GError **error);

/* Takes the file's game, as a step that can be undone. On failure nothing changes. */
bool keeper_reload(Keeper *keeper, Problems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Keeper, keeper_free)
