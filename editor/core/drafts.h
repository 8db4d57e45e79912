/* Unsaved work, kept on disk in case the editor ends without warning. Each draft is a folder that
 * its editor holds a lock on, so one that can be locked has been left behind. docs/files.md gives
 * the layout, which every later release must read. */
#pragma once

#include "document.h"

typedef struct Draft Draft;

/* For the document's file as that is now. Nothing is on disk until it is written. */
Draft *draft_new(const Document *document);

/* Any one thread at a time may call it. On failure, what was written before is still whole. */
bool draft_write(Draft *draft, const GameRecord *game, GError **error);

/* Leaves it on disk, for any editor to claim. */
void draft_release(Draft *draft);

/* Removes it from disk, and frees it. */
void draft_discard(Draft *draft);

/* Locks and returns the drafts that no living editor holds, oldest first. Those of a later release
 * are left alone. The array releases the drafts that stay in it. */
GPtrArray *drafts_claim(void);

/* Of a claimed draft: the file that holds its game, and when that was written, in Unix time. */
const char *draft_location(const Draft *draft);
gint64 draft_time(const Draft *draft);

/* The work as it was, at its own file's path. NULL, with problems, if the draft cannot be read. */
Document *draft_recover(const Draft *draft, Problems *problems);
