/* Makes a game of a map from the Tiled editor, in its JSON or its XML. Any thread may call these.
 */
#pragma once

#include "problems.h"
#include "records.h"

typedef struct {
    /* The property whose value names an object's type, in place of its class; or NULL. */
    const char *type_property;
} TiledOptions;

/* Whether the file is meant as a map, however broken: by its name, or for ".json" by its keys. */
bool tiled_is_map(const char *path);

/* A game that names no files and has no errors; or NULL, with an error in `problems`. Their
 * warnings tell what was left out or guessed. `options` may be NULL. */
GameRecord *tiled_import(const char *path, const TiledOptions *options, Problems *problems);

/* The same for a map's bytes. With no `path`, it has no title, and no files beside it. */
GameRecord *tiled_read(GBytes *bytes, const char *path, const TiledOptions *options,
                       Problems *problems);

/* What a user may choose as `type_property`: the properties that hold text on the objects that
 * would be spawns, most used first. Empty if the map does not read. Free it. */
GStrv tiled_type_properties(const char *path);
