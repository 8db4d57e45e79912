/* Brings records from one game into another, with the types, sounds, paths and files that they
 * need. What the game has already is used again, and what would clash gets another name. */
#pragma once

#include "assets.h"
#include "references.h"

/* Whether what such a reference names goes along with the record that holds it. */
static inline bool is_transferable(Target target)
{
    return target == TARGET_TYPE || target == TARGET_PATH || target == TARGET_SOUND;
}

typedef struct Transfer Transfer;

/* `game` is unshared, and is added to. So is `level`, one of its levels; without one, every path
 * becomes the game's. `assets` are the game's, or NULL. With `kin`, the source came from this very
 * game, so that a type or sound of the same name is the same, however it has changed since. */
Transfer *transfer_new(const GameRecord *source, GameRecord *game, LevelRecord *level,
                       const Assets *assets, bool kin);
void transfer_free(Transfer *transfer);

/* Returns the name that it has in the game. */
const char *transfer_named(Transfer *transfer, Target target, const char *name);

/* A copy of a path or track of the source, under a free name that later transfers will refer to. */
Record *transfer_line(Transfer *transfer, const Record *original);

/* Transfers all that a fresh duplicate of a record of the source refers to, and makes it do so. */
void transfer_needs(Transfer *transfer, Record *duplicate);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Transfer, transfer_free)
