/* Finds every problem of a game, for `sortie check` and the editor's list alike. */
#pragma once

#include "assets.h"
#include "problems.h"
#include "records.h"

#include <stdatomic.h>

/* The images that are known to decode, by their content, which spares a later look the work. */
typedef GHashTable GoodImages;

GoodImages *good_images_new(void);

/* Any one thread at a time may use `known`. It stops early once `cancelled` is set, which may be
 * NULL. */
void game_examine(const GameRecord *game, const Assets *assets, GoodImages *known,
                  const atomic_bool *cancelled, Problems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GoodImages, g_hash_table_unref)
