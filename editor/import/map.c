/* A map's grid and its layers. */
#include "map.h"

#include <glib/gi18n.h>

/* A group that the layer in hand lies within, or that layer itself. */
typedef struct Nest {
    const struct Nest *parent;
    json_object *node;
    Vec offset; /* with those of its parents */
} Nest;

/* Of rows, where each second one is shifted by half a tile and overlaps the one before. */
static Vec staggered_size(Vec tiles, Vec tile, double side)
{
    return vec(tile.x * (tiles.x + (tiles.y > 1 ? 0.5 : 0)),
               (tiles.y * (tile.y + side) + tile.y - side) / 2);
}

static Vec swapped(Vec v)
{
    return vec(v.y, v.x);
}

static void read_grid(Map *map)
{
    Labelled at = {map->root, _("the map"), map->report};
    const char *const keys[] = {"width", "height", "tilewidth", "tileheight"};
    double numbers[G_N_ELEMENTS(keys)];
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        numbers[i] = node_number(at, keys[i], 0);
        if (numbers[i] < 1)
            report_fail(map->report, "value", _("the map needs a \"%s\" of at least 1"), keys[i]);
    }
    if (map->report->failed)
        return;
    Vec tiles = vec(numbers[0], numbers[1]);
    Vec tile = vec(numbers[2], numbers[3]);
    const char *orientation = member_text(map->root, "orientation");
    bool hexagonal = g_str_equal(orientation, "hexagonal");
    map->isometric = g_str_equal(orientation, "isometric");
    map->grid = (Basis){.x = {1, 0}, .y = {0, 1}};
    map->size = vec(tiles.x * tile.x, tiles.y * tile.y);
    if (map->isometric) {
        /* Along either axis, the file counts a tile as its height. */
        double across = tile.x / tile.y / 2;
        map->grid = (Basis){{tiles.y * tile.x / 2, 0}, {across, 0.5}, {-across, 0.5}};
        map->size = vec_scale(tile, (tiles.x + tiles.y) / 2);
    } else if (hexagonal || g_str_equal(orientation, "staggered")) {
        double side = hexagonal ? node_number(at, "hexsidelength", 0) : 0;
        map->size = g_str_equal(member_text(map->root, "staggeraxis"), "x")
                        ? swapped(staggered_size(swapped(tiles), swapped(tile), side))
                        : staggered_size(tiles, tile, side);
    } else if (*orientation && !g_str_equal(orientation, "orthogonal")) {
        report_add(map->report, NULL, _("the map is \"%.40s\", but is laid out as orthogonal"),
                   orientation);
    }
}

static void gather_from_nest(GArray **properties, const Nest *nest, Report *report)
{
    if (!nest->parent)
        return;
    gather_from_nest(properties, nest->parent, report);
    properties_gather(properties, nest->node, report);
}

static void read_objects(Map *map, const Nest *nest, Labelled at)
{
    MapLayer layer = {member_text(nest->node, "name"), member_text(nest->node, "class"), NULL};
    gather_from_nest(&layer.properties, nest, map->report);
    ARRAY_PUSH(map->layers, layer);
    json_object *objects = node_list(at, "objects");
    for (size_t i = 0; i < length_of(objects) && !map->report->failed; i++)
        map_add_object(map, json_object_array_get_idx(objects, i), nest->offset);
}

static void read_layers(Map *map, const Nest *parent, Labelled owner)
{
    json_object *layers = node_list(owner, "layers");
    for (size_t i = 0; i < length_of(layers) && !map->report->failed; i++) {
        json_object *node = json_object_array_get_idx(layers, i);
        const char *type = member_text(node, "type");
        g_autofree char *label = g_strdup_printf("\"%.70s\"", member_text(node, "name"));
        Labelled at = {node, label, map->report};
        Nest nest = {parent, node, parent->offset};
        nest.offset.x += node_number(at, "offsetx", 0);
        nest.offset.y += node_number(at, "offsety", 0);
        if (g_str_equal(type, "group")) {
            read_layers(map, &nest, at);
        } else if (g_str_equal(type, "objectgroup")) {
            read_objects(map, &nest, at);
        } else {
            report_add(map->report, label, "%s",
                       g_str_equal(type, "tilelayer") ? _("tile layers are left out")
                       : g_str_equal(type, "imagelayer")
                           ? _("image layers are left out")
                           : _("layers of unknown kinds are left out"));
            continue;
        }
        if (is_false(member(node, "visible")))
            report_add(map->report, label, _("hidden layers are taken like the rest"));
        if (node_number(at, "parallaxx", 1) != 1 || node_number(at, "parallaxy", 1) != 1)
            report_add(map->report, label, _("the parallax of layers is left out"));
    }
}

static bool is_map(json_object *root, Report *report)
{
    const char *type = member_text(root, "type");
    if (g_str_equal(type, "tileset") || g_str_equal(type, "template"))
        return report_fail(report, "value", _("this is a tileset or a template, and not a map"));
    return node_is_map(root) || report_fail(report, "value", _("this is not a Tiled map"));
}

Map *map_read(GBytes *bytes, Assets *assets, Report *report)
{
    g_autoptr(json_object) root = node_read(bytes, report->problems);
    report->failed |= !root;
    if (!root || !is_map(root, report))
        return NULL;
    g_autoptr(Map) map = g_new0(Map, 1);
    map->root = json_object_get(root);
    map->report = report;
    map->companions = companions_new(root, assets, report);
    read_grid(map);
    properties_gather(&map->properties, root, report);
    read_layers(map, &(Nest){.node = root}, (Labelled){root, _("the map"), report});
    return report->failed ? NULL : g_steal_pointer(&map);
}

void map_free(Map *map)
{
    EACH (MapObject, object, map->objects) {
        g_free(object->label);
        g_free(object->tile_name);
        g_clear_pointer(&object->properties, g_array_unref);
    }
    EACH (MapLayer, layer, map->layers)
        g_clear_pointer(&layer->properties, g_array_unref);
    free(map->objects.items);
    free(map->layers.items);
    g_clear_pointer(&map->properties, g_array_unref);
    companions_free(map->companions);
    json_object_put(map->root);
    g_free(map);
}
