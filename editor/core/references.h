/* The names by which records refer to each other. */
#pragma once

#include "records.h"

/* What a reference to this record is marked as in the field tables, or TARGET_NOTHING. */
Target reference_target(const Record *record);

/* Every named record that such a reference may lead to from that level, which may be NULL, in the
 * order of looking up. The records are borrowed, in a new array. */
GPtrArray *reference_candidates(const GameRecord *game, const LevelRecord *level, Target target);

/* Where the reference leads, or NULL. */
const void *reference_follow(const GameRecord *game, const LevelRecord *level, Target target,
                             const char *name);

/* Hands out names that are not yet taken. */
typedef GHashTable Namer;

Namer *namer_new(const GPtrArray *records);
void namer_free(Namer *namer);

/* `wish` itself if it is free, or else with the next free number at its end. The namer owns it. */
const char *namer_take(Namer *namer, const char *wish);

/* Whether the names differ at most in the numbers that a namer adds. */
bool names_share_stem(const char *a, const char *b);

/* How many such references within the tree have that name. */
guint references_count(const void *root, Target target, const char *name);

/* A tree in which each such reference to `from` names `to`, which may be NULL. */
void *references_replace(const void *root, Target target, const char *from, const char *to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Namer, namer_free)
