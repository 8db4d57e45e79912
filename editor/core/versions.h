/* What saves have replaced, byte for byte, kept apart from the game's own folder. Of each file
 * there stay the latest MOST_VERSIONS, as many of those that were written by hand, and the first.
 */
#pragma once

#include "records.h"

enum { MOST_VERSIONS = 20 };

typedef struct {
    char *location;
    guint64 number; /* later ones have higher numbers, whatever the clock did */
    gint64 time;    /* when it was written, in Unix time */
    bool by_hand;   /* it is not in the saved layout, so it may have comments */
} Version;

/* Keeps `bytes`, which the file at `path` holds, unless they are its latest version already.
 * `game`, if it is not NULL, is what they hold, and spares reading them. */
bool versions_keep(const char *path, GBytes *bytes, const GameRecord *game, GError **error);

/* Of Version, the latest first. */
GPtrArray *versions_list(const char *path);

/* Where the file's versions are kept. Free it. */
char *versions_folder(const char *path);
