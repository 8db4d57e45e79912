/* Spawns, and the types that they are of. */
#include "convert.h"

#include "trig.h"

#include <glib/gi18n.h>

enum { USUAL_SPEED = 100, SHIP_SPEED = 240, BOLT_SPEED = 600, BOLT_RADIUS = 2 };
static const double SHIP_RELOAD = 0.2;

typedef struct {
    const TypeRecord *type;
    Vec size; /* of the object that it was made for */
} Kind;

static MotionRecord *motion_new(MotionKind kind, double speed)
{
    const Table *const *variant = motion_table.variants;
    while ((*variant)->tag != (int)kind)
        variant++;
    MotionRecord *motion = record_new(*variant);
    motion->values.speed = speed;
    return motion;
}

static TypeRecord *add_type(Conversion *conversion, const char *name, Role role)
{
    TypeRecord *type = record_new(&type_table);
    type->values.role = role;
    record_set_text(&type->record.name, name);
    g_ptr_array_add(conversion->game->types, type);
    int most = (int)table_row(&game_table, "types")->max;
    if ((int)conversion->game->types->len > most)
        report_fail(conversion->report, "limit", _("the game would be past the limit of %d types"),
                    most);
    return type;
}

static void set_motion(TypeRecord *type, MotionKind kind, double speed)
{
    record_unref(type->motion);
    type->motion = motion_new(kind, speed);
}

static void make_ship(Conversion *conversion, TypeRecord *type)
{
    if (!conversion->bolt) {
        conversion->bolt = claim_name(conversion->scope.types, "bolt");
        TypeRecord *bolt = add_type(conversion, conversion->bolt, ROLE_SHOT);
        bolt->values.radius = BOLT_RADIUS;
        set_motion(bolt, MOTION_STRAIGHT, BOLT_SPEED);
    }
    WeaponRecord *weapon = record_new(&weapon_table);
    weapon->values.every = SHIP_RELOAD;
    record_set_text(&weapon->fires, conversion->bolt);
    g_ptr_array_add(type->weapons, weapon);
    set_motion(type, MOTION_SLIDE, SHIP_SPEED);
}

/* The role that the word names, or else `fallback`. */
static Role role_named(const char *word, Role fallback)
{
    const Word *roles = table_row(&type_table, "role")->words;
    for (int i = 0; roles[i].word; i++) {
        if (g_ascii_strcasecmp(roles[i].word, word) == 0)
            return (Role)i;
    }
    return g_ascii_strcasecmp(word, "wall") == 0 ? ROLE_OBSTACLE : fallback;
}

static void set_hit_shape(TypeRecord *type, const MapObject *object)
{
    const Row *row = table_row(&type_table, "size");
    Vec size = vec(tidy(object->size.x), tidy(object->size.y));
    if (lesser(size.x, size.y) < row->min || greater(size.x, size.y) > row->max ||
        properties_find(object->properties, "radius") ||
        properties_find(object->properties, "size"))
        return;
    if (size.x == size.y && object->form != FORM_RECTANGLE)
        type->values.radius = size.x / 2;
    else
        type->values.size = size;
}

static bool is_for_type(const Property *property)
{
    return !property_row(property, &spawn_table) && property_row(property, &type_table);
}

static const TypeRecord *make_type(Conversion *conversion, const MapObject *object,
                                   const char *class, Role role)
{
    bool first = g_hash_table_add(conversion->firsts, g_strdup(class));
    const char *name = first ? class : claim_name(conversion->scope.types, class);
    if (!first)
        report_add(conversion->report, name,
                   _("objects of one class with different properties have types of their own"));
    TypeRecord *type = add_type(conversion, name, role);
    set_hit_shape(type, object);
    GString *note = g_string_new(NULL);
    EACH_PROPERTY (property, object->properties) {
        if (is_for_type(property))
            convert_property(conversion, property, (void *[]){type, NULL}, note, object->label);
    }
    set_note(type, note);
    if (type->values.role == ROLE_PLAYER)
        make_ship(conversion, type);
    if (object->form == FORM_TILE)
        report_add(conversion->report, name,
                   _("the pictures of tiles are left out of these types"));
    if (!*object->class && !object->tile_name &&
        !object_type_property(object, conversion->type_property))
        report_add(conversion->report, NULL,
                   _("points with no class are of the type \"%s\"; to tell them apart, choose a "
                     "property that names their types"),
                   class);
    return type;
}

static const TypeRecord *type_for(Conversion *conversion, const MapObject *object)
{
    const char *class = object_type_name(object, conversion->type_property);
    Role role = role_named(object->class, role_named(class, ROLE_ENEMY));
    g_autoptr(GString) signature = g_string_new(NULL);
    g_string_printf(signature, "%d %zu %s", (int)role, strlen(class), class);
    EACH_PROPERTY (property, object->properties) {
        if (is_for_type(property))
            property_describe(signature, property);
    }
    Kind *kind = g_hash_table_lookup(conversion->kinds, signature->str);
    if (!kind) {
        kind = g_new(Kind, 1);
        *kind = (Kind){make_type(conversion, object, class, role), object->size};
        g_hash_table_insert(conversion->kinds, g_strdup(signature->str), kind);
    }
    if (!vec_equal(kind->size, object->size))
        report_add(conversion->report, object->label,
                   _("sizes that differ from the first of their type are left out"));
    return kind->type;
}

/* Chooses the kind of motion, if the properties ask for one. False if `chosen` was not applied. */
static bool choose_motion(Conversion *conversion, const MapObject *object, const Property *chosen,
                          SpawnRecord *spawn, Role role)
{
    const Property *path = properties_find(object->properties, "path");
    bool has_path = property_path(path, &conversion->scope) != NULL;
    if (chosen && property_apply(chosen, spawn, property_row(chosen, &spawn_table),
                                 &conversion->scope, object->label)) {
        MotionRecord *motion = spawn->motion;
        if (motion->record.table->tag != MOTION_PATH || motion->path || has_path) {
            if (g_ascii_isalpha(*property_text(chosen)) && table_row(motion->record.table, "speed"))
                motion->values.speed = USUAL_SPEED;
            return true;
        }
        g_clear_pointer(&spawn->motion, record_unref);
    }
    if (has_path)
        spawn->motion = motion_new(MOTION_PATH, USUAL_SPEED);
    else if (path || g_ascii_strcasecmp(property_text(chosen), "path") == 0)
        report_add(conversion->report, object->label, _("no polyline has the name of their path"));
    else if (properties_find(object->properties, "speed"))
        spawn->motion = role == ROLE_PLAYER ? motion_new(MOTION_SLIDE, SHIP_SPEED)
                                            : motion_new(MOTION_STRAIGHT, 0);
    return false;
}

static void set_keys(Conversion *conversion, const MapObject *object, SpawnRecord *spawn, Role role)
{
    const Property *namer = object_type_property(object, conversion->type_property);
    const Property *motion = properties_find(object->properties, "motion");
    bool moves = choose_motion(conversion, object, motion, spawn, role);
    GString *note = g_string_new(NULL);
    if (namer && *object->class)
        g_string_printf(note, "class: %s", object->class);
    EACH_PROPERTY (property, object->properties) {
        const Row *row = property_row(property, &spawn_table);
        if (property == namer || (property == motion && moves) || is_for_type(property))
            continue;
        if (row && (g_str_equal(row->key, "type") || g_str_equal(row->key, "motion")))
            property_describe(note, property);
        else
            convert_property(conversion, property, (void *[]){spawn, spawn->motion, NULL}, note,
                             object->label);
    }
    set_note(spawn, note);
}

void convert_spawn(Conversion *conversion, const MapObject *object, Vec at)
{
    LevelRecord *level = conversion->level;
    const TypeRecord *type = type_for(conversion, object);
    Role role = type->values.role;
    SpawnRecord *spawn = record_new(&spawn_table);
    spawn->at = at;
    spawn->type = g_ref_string_acquire(type->record.name);
    record_set_text(&spawn->record.name, *object->name ? object->name : NULL);
    double usual = role_direction(role, level->forward);
    if (object->rotation != 0)
        spawn->direction = tidy(angle_wrap(usual + object->rotation));
    set_keys(conversion, object, spawn, role);
    WaveRecord *wave = level->waves->pdata[object->layer];
    g_ptr_array_add(role == ROLE_PLAYER ? level->actors : wave->spawns, spawn);
}
