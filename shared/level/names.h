/* Looks records up by name, and says so when a name leads nowhere. */
#pragma once

#include "problems.h"
#include "records.h"

/* A table of borrowed names to indices, at first those of `records` if any.
 * The first of a name is kept, and adding says if this was it. */
GHashTable *names_new(const GPtrArray *records);
bool names_add(GHashTable *names, const char *name, int index);

/* NONE if there is no such name. */
int names_find(GHashTable *names, const char *name);

/* Says that the row's name is none of `names`, and which it may be. */
void names_report(Problems *problems, const GameRecord *game, const void *record, const Row *row,
                  GHashTable *names);
