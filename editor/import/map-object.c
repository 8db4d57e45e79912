/* One object: what it inherits, and where it lies. */
#include "map.h"

#include "json-text.h"
#include "trig.h"

#include <glib/gi18n.h>

enum { POINT_BYTES = 32, MOST_QUARTER_STEPS = 32 };
static const double MOST_SAG = 0.25; /* pixels between a curve and its segments */

/* An object's own node, and its template's or NULL. */
typedef struct {
    json_object *own, *model;
    const char *label;
    Report *report;
} Instance;

static Labelled holder(const Instance *instance, const char *key)
{
    return (Labelled){member(instance->own, key) ? instance->own : instance->model, instance->label,
                      instance->report};
}

static double number_of(const Instance *instance, const char *key, double fallback)
{
    return node_number(holder(instance, key), key, fallback);
}

/* False if the node has no mark of a form. */
static bool read_form(json_object *node, MapObject *object)
{
    static const char *const marks[] = {
        [FORM_ELLIPSE] = "ellipse",   [FORM_CAPSULE] = "capsule", [FORM_POLYGON] = "polygon",
        [FORM_POLYLINE] = "polyline", [FORM_POINT] = "point",     [FORM_TILE] = "gid",
        [FORM_TEXT] = "text"};
    for (Form form = FORM_ELLIPSE; form <= FORM_TEXT; form++) {
        json_object *mark = member(node, marks[form]);
        /* Other programs write every mark, with those that do not apply as false or 0. */
        if (mark && !is_false(mark)) {
            object->form = form;
            object->points = mark;
            return true;
        }
    }
    return false;
}

/* The point of a tile that its object's place stands for, in shares of its size. */
static Vec anchor_of(const Tile *tile, bool isometric)
{
    const char *word = member_text(tile->tileset, "objectalignment");
    if (!*word || g_str_equal(word, "unspecified"))
        word = isometric ? "bottom" : "bottomleft";
    return vec(g_str_has_suffix(word, "left")    ? 0
               : g_str_has_suffix(word, "right") ? 1
                                                 : 0.5,
               g_str_has_prefix(word, "top")      ? 0
               : g_str_has_prefix(word, "bottom") ? 1
                                                  : 0.5);
}

static Vec vec_of(Labelled at, const char *x, const char *y, Vec fallback)
{
    fallback.x = node_number(at, x, fallback.x);
    return vec(fallback.x, node_number(at, y, fallback.y));
}

/* Gives the object what it takes from its tile, and returns its top left corner from its place. */
static Vec read_tile(Map *map, const Instance *instance, MapObject *object)
{
    double gid = number_of(instance, "gid", 0);
    const char *template =
        member(instance->own, "gid") ? NULL : member_text(instance->own, "template");
    /* Some programs save the flips as a sign. */
    Tile tile =
        companions_tile(map->companions, (uint32_t)(int64_t)clamp(gid, INT32_MIN, UINT32_MAX),
                        template, object->label);
    const char *name = member_text(tile.tileset, "name");
    object->tile_name = g_strdup_printf("%s %u", *name ? name : "tile", tile.id);
    report_spend(map->report, strlen(name) + strlen(member_text(tile.tileset, "objectalignment")));
    object->class = class_of(tile.tile);
    properties_gather_from(&object->properties, tile.old_properties, tile.old_types, map->report);
    properties_gather(&object->properties, tile.tile, map->report);

    Labelled set = {tile.tileset, _("a tileset"), map->report};
    Labelled own = {tile.tile, _("a tile"), map->report};
    Labelled offsets = {member(tile.tileset, "tileoffset"), set.label, map->report};
    Vec natural = vec_of(set, "tilewidth", "tileheight", vec(0, 0));
    natural = vec_of(own, "width", "height", vec_of(own, "imagewidth", "imageheight", natural));
    if (vec_is_zero(object->size))
        object->size = natural;
    Vec size = object->size;
    Vec anchor = anchor_of(&tile, map->isometric);
    Vec offset = vec_of(offsets, "x", "y", vec(0, 0));
    if (natural.x > 0 && natural.y > 0)
        offset = vec(offset.x * size.x / natural.x, offset.y * size.y / natural.y);
    return vec_sub(offset, vec(anchor.x * size.x, anchor.y * size.y));
}

/* Tiles and text stand upright on the screen, and all else lies on the grid. */
static Basis basis_of(const Map *map, const MapObject *object, Vec place, Vec corner)
{
    bool upright = object->form == FORM_TILE || object->form == FORM_TEXT;
    Vec heading = heading_of(object->rotation);
    Basis basis = {place, vec_turn(upright ? vec(1, 0) : map->grid.x, heading),
                   vec_turn(upright ? vec(0, 1) : map->grid.y, heading)};
    basis.origin = basis_apply(&basis, corner);
    return basis;
}

static void read_object(Map *map, const Instance *instance, MapObject *object, Vec offset)
{
    if (!read_form(instance->own, object))
        read_form(instance->model, object);
    object->name = member_text(holder(instance, "name").node, "name");
    object->size.x = number_of(instance, "width", 0);
    object->size.y = number_of(instance, "height", 0);
    object->rotation = angle_wrap(fmod(number_of(instance, "rotation", 0), 360));
    /* Before Tiled 1.1, a point was a rectangle of no size. */
    if (object->form <= FORM_CAPSULE && vec_is_zero(object->size))
        object->form = FORM_POINT;
    if (object->form == FORM_POINT)
        object->size = vec(0, 0);
    Vec corner = object->form == FORM_TILE ? read_tile(map, instance, object) : vec(0, 0);
    json_object *const nodes[] = {instance->model, instance->own};
    for (size_t i = 0; i < G_N_ELEMENTS(nodes); i++) {
        object->class = *class_of(nodes[i]) ? class_of(nodes[i]) : object->class;
        properties_gather(&object->properties, nodes[i], map->report);
    }
    report_spend(map->report, strlen(object->name) + strlen(object->class));
    Vec place = vec_of((Labelled){instance->own, object->label, map->report}, "x", "y", vec(0, 0));
    object->basis = basis_of(map, object, vec_add(basis_apply(&map->grid, place), offset), corner);
}

void map_add_object(Map *map, json_object *node, Vec offset)
{
    const char *id = member_text(node, "id");
    const char *path = member_text(node, "template");
    g_autofree char *label =
        *id ? g_strdup_printf(_("object %.20s"), id) : g_strdup(_("an object"));
    if (!json_object_is_type(node, json_type_object)) {
        report_fail(map->report, "value", _("\"objects\" must be a list of objects"));
        return;
    }
    json_object *template = *path ? companions_template(map->companions, path, label) : NULL;
    if (*path && !template)
        return;
    MapObject object = {id, .class = "", .label = g_strdup(label), .layer = map->layers.count - 1};
    read_object(map, &(Instance){node, member(template, "object"), label, map->report}, &object,
                offset);
    if (is_false(member(node, "visible")))
        report_add(map->report, label, _("hidden objects are taken like the rest"));
    ARRAY_PUSH(map->objects, object);
}

static Vec on_field(const MapObject *object, Vec point)
{
    Vec exact = basis_apply(&object->basis, point);
    return vec(tidy(exact.x), tidy(exact.y));
}

Vec object_centre(const MapObject *object)
{
    return on_field(object, vec_scale(object->size, 0.5));
}

static void add_point(GArray *outline, const MapObject *object, Vec point, Report *report)
{
    point = on_field(object, point);
    if (report_spend(report, POINT_BYTES))
        g_array_append_val(outline, point);
}

/* A box whose corners are quarters of an ellipse with those radii, clockwise from the top left. */
static void add_box(GArray *outline, const MapObject *object, Vec radii, Report *report)
{
    static const Vec corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    double radius = greater(fabs(radii.x), fabs(radii.y));
    int steps = (int)lesser(ceil(G_PI / 4 * sqrt(radius / (2 * MOST_SAG))), MOST_QUARTER_STEPS);
    Vec inner = vec_along(object->size, radii, -2);
    for (int i = 0; i < 4; i++) {
        Vec centre = vec(radii.x + corners[i].x * inner.x, radii.y + corners[i].y * inner.y);
        bool meets_next = steps > 0 && (i % 2 == 0 ? inner.x : inner.y) == 0;
        for (int step = 0; step <= steps - meets_next; step++) {
            Vec way = heading_of(270 + 90 * (i + (double)step / MAX(steps, 1)));
            add_point(outline, object, vec_add(centre, vec(way.x * radii.x, way.y * radii.y)),
                      report);
        }
    }
}

/* "x,y x,y ..." */
static void add_spelled(GArray *outline, const MapObject *object, const char *text, Report *report)
{
    report_spend(report, strlen(text));
    while (*(text += strspn(text, " ")) && !report->failed) {
        g_autofree char *pair = g_strndup(text, strcspn(text, " "));
        char *comma = strchr(pair, ',');
        Vec point = {0, 0};
        if (comma)
            *comma = '\0';
        if (!comma || !json_parse_number(pair, &point.x) || !json_parse_number(comma + 1, &point.y))
            report_fail(report, "value", _("%s: a point must be two numbers, but is \"%.*s\""),
                        object->label, (int)MIN(strcspn(text, " "), 40), text);
        add_point(outline, object, point, report);
        text += strcspn(text, " ");
    }
}

GArray *object_outline(const MapObject *object, Report *report)
{
    GArray *outline = g_array_new(FALSE, FALSE, sizeof(Vec));
    Vec half = vec_scale(object->size, 0.5);
    double least = lesser(half.x, half.y);
    if (object->form <= FORM_CAPSULE) {
        add_box(outline, object,
                object->form == FORM_ELLIPSE   ? half
                : object->form == FORM_CAPSULE ? vec(least, least)
                                               : vec(0, 0),
                report);
    } else if (json_object_is_type(object->points, json_type_string)) {
        add_spelled(outline, object, json_object_get_string(object->points), report);
    }
    for (size_t i = 0; i < length_of(object->points) && !report->failed; i++) {
        Labelled point = {json_object_array_get_idx(object->points, i), object->label, report};
        Vec place = vec_of(point, "x", "y", vec(NAN, NAN));
        if (isnan(place.x) || isnan(place.y))
            report_fail(report, "value", _("%s: a point needs an \"x\" and a \"y\""),
                        object->label);
        add_point(outline, object, place, report);
    }
    return outline;
}
