/* Who shares a type, and how some of them get a type of their own. */
#pragma once

#include "document.h"

typedef struct {
    guint spawns, levels;
} Sharing;

/* How many spawns of the whole game bring one of the types, and in how many levels. */
Sharing types_sharing(const GameRecord *game, const GPtrArray *types);

/* Copies each type or sound that the records name by `row`, and makes them name the copies. */
void edit_variant(Document *document, const GPtrArray *records, const Row *row);

/* Makes the type become a new copy of itself, at half its health unless it says when. */
void edit_next_phase(Document *document, const TypeRecord *type);
