/* The tilesets and templates that a map draws on. Each file is read once, when it is first needed,
 * and under the same rules as a game's images: it is a regular file, named by a relative path. */
#pragma once

#include "assets.h"
#include "node.h"

typedef struct Companions Companions;

/* Any of these may be NULL. */
typedef struct {
    json_object *tileset;
    json_object *tile;
    json_object *old_properties, *old_types; /* the tile's, as JSON had them before Tiled 1.2 */
    uint32_t id;                             /* within the tileset */
} Tile;

/* The map must outlast it. */
Companions *companions_new(json_object *map, Assets *assets, Report *report);
void companions_free(Companions *companions);

/* The root of a template, or NULL if it does not load, which is reported. */
json_object *companions_template(Companions *companions, const char *path, const char *label);

/* By the map's tilesets; or, given the path of a template that has loaded, by the template's. */
Tile companions_tile(Companions *companions, uint32_t gid, const char *template, const char *label);
