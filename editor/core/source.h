/* A game together with the very bytes of its file, comments and all. */
#pragma once

#include "game.h"

/* Both are NULL, or neither. */
typedef struct {
    GameRecord *game;
    GBytes *bytes;
} Source;

/* These leave it empty, with problems, if there is no game to be had. */
Source source_read(GBytes *bytes, Problems *problems);
Source source_load(const char *path, Problems *problems);

/* The game in the saved layout. It is empty, with an error, if that would not open again. */
Source source_write(const GameRecord *game, GError **error);

Source source_copy(const Source *source);
void source_clear(Source *source);

/* SHA-256, in hexadecimal, by which a file is known again. Free it. */
char *source_checksum(GBytes *bytes);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Source, source_clear)
