/* Reads a game and pictures it at a lively moment, away from the main thread. */
#pragma once

#include "game.h"

#include <gtk/gtk.h>

typedef struct {
    const char *path;
    const GameRecord *game; /* NULL if the file is no game */
    GdkTexture *picture;    /* likewise */
} Thumbnail;

/* The thumbnail is only lent. */
typedef void (*ThumbnailReady)(gpointer widget, const Thumbnail *thumbnail);

/* The picture fills that many device pixels with the busiest part of the first level. Answers come
 * on the main thread in the order asked, and not at all if the widget goes first. */
void thumbnail_request(gpointer widget, const char *path, int width, int height,
                       ThumbnailReady ready);

/* Waits for the picture in hand and begins no more. Call it after the main loop: pixman frees its
 * own tables as the process exits, and a thread that is still drawing then crashes. */
void thumbnails_stop(void);
