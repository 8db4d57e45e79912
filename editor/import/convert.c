/* The level, its waves and its lines. */
#include "convert.h"

#include <glib/gi18n.h>

typedef enum { BECOMES_NOTHING, BECOMES_WALL, BECOMES_PATH, BECOMES_SPAWN } Becomes;

const char *claim_name(GHashTable *names, const char *wanted)
{
    /* Each name keeps the last number tried for it, so that many alike take no longer. */
    int number = GPOINTER_TO_INT(g_hash_table_lookup(names, wanted));
    char *name = g_strdup(wanted);
    while (g_hash_table_contains(names, name)) {
        g_free(name);
        name = g_strdup_printf("%s %d", wanted, ++number);
    }
    if (number > 0)
        g_hash_table_insert(names, g_strdup(wanted), GINT_TO_POINTER(number));
    g_hash_table_insert(names, name, GINT_TO_POINTER(1));
    return name;
}

void convert_property(const Conversion *conversion, const Property *property, void *const *records,
                      GString *note, const char *label)
{
    while (*records && !property_row(property, ((Record *)*records)->table))
        records++;
    Record *record = *records;
    if (!record || !property_apply(property, record, property_row(property, record->table),
                                   &conversion->scope, label))
        property_describe(note, property);
}

void set_note(void *record, GString *note)
{
    record_set_text(&((Record *)record)->note, note->len > 0 ? note->str : NULL);
    g_string_free(note, TRUE);
}

/* What is not applied goes in the note of the first record, after the class. */
static void convert_properties(const Conversion *conversion, const GArray *properties,
                               const char *class, void *const *records, const char *label)
{
    GString *note = g_string_new(NULL);
    if (*class)
        g_string_printf(note, "class: %s", class);
    EACH_PROPERTY (property, properties)
        convert_property(conversion, property, records, note, label);
    set_note(records[0], note);
}

const Property *object_type_property(const MapObject *object, const char *type_property)
{
    const Property *chosen =
        type_property ? properties_find(object->properties, type_property) : NULL;
    if (!*property_text(chosen))
        chosen = properties_find(object->properties, "type");
    return *property_text(chosen) ? chosen : NULL;
}

static const char *class_in_effect(const MapObject *object, const char *type_property)
{
    const Property *property = object_type_property(object, type_property);
    return property ? property_text(property) : object->class;
}

const char *object_type_name(const MapObject *object, const char *type_property)
{
    const char *class = class_in_effect(object, type_property);
    return *class ? class : object->tile_name ? object->tile_name : "object";
}

static bool is_wall(const char *class)
{
    return g_ascii_strcasecmp(class, "wall") == 0;
}

static Becomes object_becomes(const MapObject *object, const char *type_property)
{
    const char *class = class_in_effect(object, type_property);
    bool wall = is_wall(class) || is_wall(object->class);
    switch (object->form) {
    case FORM_RECTANGLE:
    case FORM_ELLIPSE:
    case FORM_CAPSULE:
        return wall || !*class ? BECOMES_WALL : BECOMES_SPAWN;
    case FORM_POLYGON:
        return BECOMES_WALL;
    case FORM_POLYLINE:
        return wall ? BECOMES_WALL : BECOMES_PATH;
    case FORM_TEXT:
        return *class ? BECOMES_SPAWN : BECOMES_NOTHING;
    case FORM_POINT:
    case FORM_TILE:
        break;
    }
    return BECOMES_SPAWN;
}

static bool is_in_reach(Vec point)
{
    return fabs(point.x) <= MOST_COORDINATE && fabs(point.y) <= MOST_COORDINATE;
}

static void report_out_of_reach(const Conversion *conversion, const MapObject *object)
{
    report_add(conversion->report, object->label, _("left out for lying past the limit of %d px"),
               MOST_COORDINATE);
}

/* NULL if it is left out. */
static LineRecord *line_for(const Conversion *conversion, const MapObject *object,
                            const Table *table)
{
    g_autoptr(GArray) points = object_outline(object, conversion->report);
    const Row *row = table_row(table, "points");
    if (points->len < row->min || points->len > row->max) {
        report_add(conversion->report, object->label,
                   _("left out, since a line must have from %d to %d points"), (int)row->min,
                   (int)row->max);
        return NULL;
    }
    for (guint i = 0; i < points->len; i++) {
        if (!is_in_reach(g_array_index(points, Vec, i))) {
            report_out_of_reach(conversion, object);
            return NULL;
        }
    }
    LineRecord *line = record_new(table);
    g_array_append_vals(line->line.points, points->data, points->len);
    line->line.closed = object->form != FORM_POLYLINE;
    record_set_text(&line->record.name, *object->name ? object->name : NULL);
    convert_properties(conversion, object->properties, is_wall(object->class) ? "" : object->class,
                       (void *[]){line, NULL}, object->label);
    return line;
}

static void add_path(Conversion *conversion, const MapObject *object)
{
    LineRecord *path = line_for(conversion, object, &path_table);
    if (!path)
        return;
    const char *name = claim_name(conversion->scope.paths, *object->name ? object->name : "path");
    if (*object->name && !g_str_equal(name, object->name))
        report_add(conversion->report, name, _("paths that shared a name are numbered"));
    record_set_text(&path->record.name, name);
    g_hash_table_insert(conversion->scope.path_names, (char *)object->id, (char *)name);
    g_ptr_array_add(conversion->level->paths, path);
}

/* Makes the lines, and notes the types that the spawns will have. */
static void survey(Conversion *conversion, const MapObject *object)
{
    Becomes becomes = object_becomes(object, conversion->type_property);
    if (becomes == BECOMES_PATH) {
        add_path(conversion, object);
    } else if (becomes == BECOMES_WALL) {
        LineRecord *wall = line_for(conversion, object, &wall_table);
        if (wall)
            g_ptr_array_add(conversion->level->walls, wall);
    } else if (becomes == BECOMES_NOTHING) {
        report_add(conversion->report, object->label, _("text with no class is left out"));
    } else if (!is_in_reach(object_centre(object))) {
        report_out_of_reach(conversion, object);
    } else {
        g_hash_table_insert(conversion->scope.types,
                            g_strdup(object_type_name(object, conversion->type_property)),
                            GINT_TO_POINTER(1));
    }
}

static void add_waves(Conversion *conversion)
{
    GPtrArray *waves = conversion->level->waves;
    EACH (const MapLayer, layer, conversion->map->layers) {
        WaveRecord *wave = record_new(&wave_table);
        const char *given = property_text(properties_find(layer->properties, "name"));
        given = *given ? given : layer->name;
        const char *name = claim_name(conversion->scope.waves, *given ? given : "wave");
        if (*given && !g_str_equal(name, given))
            report_add(conversion->report, name, _("layers that shared a name are numbered"));
        record_set_text(&wave->record.name, name);
        g_ptr_array_add(waves, wave);
    }
    for (guint i = 0; i < waves->len; i++) {
        const MapLayer *layer = &conversion->map->layers.items[i];
        Record *wave = waves->pdata[i];
        g_autofree char *name = g_strdup(wave->name);
        g_autofree char *label = g_strdup_printf("\"%.70s\"", name);
        convert_properties(conversion, layer->properties, layer->class, (void *[]){wave, NULL},
                           label);
        record_set_text(&wave->name, name);
    }
}

static void set_background(LevelRecord *level, const char *color)
{
    /* "#rrggbb" or "#aarrggbb". Nothing lies behind a background, so its opacity is dropped. */
    guint64 bits = 0;
    if (*color == '#' && g_ascii_string_to_unsigned(color + 1, 16, 0, G_MAXUINT32, &bits, NULL)) {
        Color flat = (Color)(bits & 0xffffff) << 8 | 0xff;
        g_array_append_val(level->background->colors, flat);
    }
}

static void set_level(Conversion *conversion)
{
    const Map *map = conversion->map;
    LevelRecord *level = conversion->level;
    const Row *side = table_row(&field_table, "width");
    level->field->width = clamp(tidy(map->size.x), side->min, side->max);
    level->field->height = clamp(tidy(map->size.y), side->min, side->max);
    if (map->size.x > side->max || map->size.y > side->max)
        report_add(conversion->report, NULL, _("the field is cut to the limit of %d px a side"),
                   (int)side->max);
    set_background(level, member_text(map->root, "backgroundcolor"));
    convert_properties(
        conversion, map->properties, member_text(map->root, "class"),
        (void *[]){level, level->field, conversion->game, conversion->game->rules, NULL},
        _("the map"));
}

static void add_spawns(Conversion *conversion)
{
    const char *wanted = conversion->type_property;
    bool found = false;
    EACH (const MapObject, object, conversion->map->objects) {
        found = found || (wanted && properties_find(object->properties, wanted));
        if (!conversion->report->failed && object_becomes(object, wanted) == BECOMES_SPAWN &&
            is_in_reach(object_centre(object)))
            convert_spawn(conversion, object, object_centre(object));
    }
    if (wanted && !found)
        report_add(conversion->report, NULL, _("no object has the property \"%s\""), wanted);
    if (conversion->level->actors->len == 0)
        report_add(conversion->report, NULL,
                   _("there is no ship, since no object has the class \"player\""));
}

/* Those of layers that gave only lines or ships, and that mean nothing else. */
static void drop_idle_waves(Conversion *conversion)
{
    g_autoptr(GPtrArray) waves = conversion->level->waves;
    g_autoptr(GHashTable) awaited = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < waves->len; i++) {
        const WaveRecord *wave = waves->pdata[i];
        if (wave->after)
            g_hash_table_add(awaited, wave->after);
    }
    conversion->level->waves = record_list_new(NULL);
    for (guint i = 0; i < waves->len; i++) {
        const WaveRecord *wave = waves->pdata[i];
        if (wave->spawns->len > 0 || conversion->map->layers.items[i].properties ||
            g_hash_table_contains(awaited, wave->record.name))
            g_ptr_array_add(conversion->level->waves, record_ref(wave));
    }
}

static GHashTable *new_names(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

GameRecord *convert_map(const Map *map, const char *title, const char *type_property)
{
    g_autoptr(GHashTable) types = new_names();
    g_autoptr(GHashTable) paths = new_names();
    g_autoptr(GHashTable) waves = new_names();
    g_autoptr(GHashTable) kinds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) firsts = new_names();
    g_autoptr(GHashTable) path_names = g_hash_table_new(g_str_hash, g_str_equal);
    Conversion conversion = {map,
                             map->report,
                             type_property,
                             record_new(&game_table),
                             record_new(&level_table),
                             {types, paths, waves, path_names, map->report},
                             .kinds = kinds,
                             .firsts = firsts};
    g_ptr_array_add(conversion.game->levels, conversion.level);
    record_set_text(&conversion.game->title, *title ? title : NULL);
    EACH (const MapObject, object, map->objects) {
        if (!map->report->failed)
            survey(&conversion, object);
    }
    set_level(&conversion);
    add_waves(&conversion);
    add_spawns(&conversion);
    drop_idle_waves(&conversion);
    return conversion.game;
}
