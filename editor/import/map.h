/* A map's objects where Tiled shows them, with all that they take from groups, templates and tiles.
 */
#pragma once

#include "array.h"
#include "companions.h"
#include "properties.h"
#include "vec.h"

typedef enum {
    FORM_RECTANGLE,
    FORM_ELLIPSE,
    FORM_CAPSULE,
    FORM_POLYGON,
    FORM_POLYLINE,
    FORM_POINT,
    FORM_TILE,
    FORM_TEXT,
} Form;

/* From an object's own coordinates to the field's. */
typedef struct {
    Vec origin, x, y;
} Basis;

/* Texts are never NULL, and all but `label` and `tile_name` belong to the map's trees. */
typedef struct {
    const char *id, *name, *class;
    char *label;     /* how the report names it */
    char *tile_name; /* or NULL */
    int layer;
    Form form;
    Basis basis;
    Vec size;
    double rotation;
    json_object *points; /* of a polygon or a polyline */
    GArray *properties;  /* or NULL */
} MapObject;

/* An object layer. It has the properties of its groups too. */
typedef struct {
    const char *name, *class;
    GArray *properties; /* or NULL */
} MapLayer;

typedef struct {
    json_object *root;
    Companions *companions;
    Report *report;
    Basis grid; /* from the coordinates in the file to the field's */
    bool isometric;
    Vec size;
    GArray *properties; /* or NULL */
    ARRAY(MapLayer) layers;
    ARRAY(MapObject) objects;
} Map;

/* NULL if the report has failed. */
Map *map_read(GBytes *bytes, Assets *assets, Report *report);
void map_free(Map *map);

/* Adds the object, or reports why not. */
void map_add_object(Map *map, json_object *node, Vec offset);

/* These are rounded to a thousandth of a pixel, and may be out of any range. */
Vec object_centre(const MapObject *object);
GArray *object_outline(const MapObject *object, Report *report);

static inline Vec basis_apply(const Basis *basis, Vec point)
{
    return vec_along(vec_along(basis->origin, basis->x, point.x), basis->y, point.y);
}

static inline double tidy(double number)
{
    return rint(number * 1000) / 1000 + 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Map, map_free)
