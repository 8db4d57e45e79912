/* A game from its file to a stage, and back to its file. */
#pragma once

#include "assets.h"
#include "problems.h"
#include "records.h"

#define GAME_SUFFIX ".sortie.json"

/* NULL, with at least one error, if the text is not a game. A name that leads nowhere is no
 * obstacle here, so that work in progress always opens; game_check() finds those. */
GameRecord *game_read(const char *text, size_t size, Problems *problems);
GameRecord *game_load(const char *path, Problems *problems);

/* game_load() and then game_check(), without its files. NULL if either finds an error. */
GameRecord *game_load_playable(const char *path, Problems *problems);

/* The saved layout. Free it. */
GString *game_write(const GameRecord *game);

/* As file_write(). */
gboolean game_save(const GameRecord *game, const char *path, GError **error);

/* Adds the errors that stop play, and warnings. Without `assets`, files are not looked for. */
void game_check(const GameRecord *game, const Assets *assets, Problems *problems);

/* The same for two games that differ only in title, looks, sounds and notes. Names count, even
 * those that play does not use. Never 0. */
uint64_t game_digest(const GameRecord *game);

/* The stage for a level, counted from 0. It never fails: whatever is broken is left out, and what
 * only compiling can find is added to `problems`, which may be NULL. */
const Stage *game_compile(const GameRecord *game, int level, Problems *problems);
