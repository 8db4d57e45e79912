/* Ready-made types, and how a type passes from one game into another. */
#pragma once

#include "document.h"

/* The stock library, from the program's resources. */
GameRecord *stock_load(void);

/* A game with one empty level, and a ship and some enemies from the stock to place in it. */
GameRecord *stock_new_game(const GameRecord *stock);

/* A `sine` works in the field's axes, and the stock's are made for a level that faces up. If the
 * type still has such a one, this gives a copy that suits a level that faces another way; else
 * NULL. */
MotionRecord *stock_turn_motion(const TypeRecord *type, double forward);

/* Copies a type of `source` in with all the types, sounds and paths that it needs, and selects it.
 * What the game has already is used again, and what would clash gets another name. Pass a
 * source that has files of its own through links_pack() first. Returns the type, or NULL if the
 * game has no room for it. */
const TypeRecord *edit_import_type(Document *document, const GameRecord *source, const char *name);
