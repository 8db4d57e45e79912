#include "key-sense.h"

#include "game.h"
#include "tree.h"
#include "value.h"

#include <glib/gi18n.h>

enum {
    PLAYER = 1 << ROLE_PLAYER,
    ENEMY = 1 << ROLE_ENEMY,
    SHOT = 1 << ROLE_SHOT,
    BASE = 1 << ROLE_BASE,
    OBSTACLE = 1 << ROLE_OBSTACLE,
    PICKUP = 1 << ROLE_PICKUP,
    SOLID = PLAYER | ENEMY | BASE | OBSTACLE,
    ALL = (1 << ROLE_COUNT) - 1,
};

typedef struct {
    const char *table, *key; /* a NULL table is any */
    unsigned matters;        /* to these roles */
    unsigned featured;       /* these have it in front, though it is rare */
    const char *needs;       /* another key, without which it has no effect; or NULL */
} Sense;

static const Sense senses[] = {
    {"type", "health", SOLID, 0, NULL},
    {"type", "damage", SOLID | SHOT, 0, NULL},
    {"type", "points", ENEMY | OBSTACLE | PICKUP, 0, NULL},
    {"type", "pierce", SHOT, SHOT, NULL},
    {"type", "lifetime", ALL, SHOT, NULL},
    {"type", "boss", ENEMY, ENEMY, NULL},
    {"type", "vital", ENEMY | BASE, BASE, NULL},
    {"type", "on_edge", ALL, PLAYER, NULL},
    {"type", "gives", PICKUP, PICKUP, NULL},
    {"type sounds", "hit", SOLID, 0, NULL},
    {"type sounds", "collect", PICKUP, 0, NULL},
    {"weapon", "spread", ALL, 0, "count"},
    {"weapon", "burst_gap", ALL, ALL, "burst"},
    {"weapon", "ammo", ALL, BASE, NULL},
    {"weapon", "sound", ALL, PLAYER | BASE, NULL},
    {"spawn", "times", ALL, ALL, "every"},
    {"wave", "remaining", ALL, ALL, "after"},
    {NULL, "from", ALL, ALL, "image"},
    {NULL, "frame", ALL, ALL, "image"},
    {NULL, "frames", ALL, ALL, "image"},
    {NULL, "fps", ALL, ALL, "frames"},
    {NULL, "scale", ALL, ALL, "image"},
    {NULL, "sharp", ALL, ALL, "image"},
};

static const Sense *sense_of(const Table *table, const Row *row)
{
    for (const Sense *sense = senses; sense < senses + G_N_ELEMENTS(senses); sense++)
        if (g_str_equal(sense->key, row->key) &&
            (!sense->table || g_str_equal(sense->table, table->name)))
            return sense;
    return NULL;
}

unsigned types_roles(const GPtrArray *types)
{
    unsigned roles = 0;
    for (guint i = 0; i < types->len; i++)
        roles |= 1U << ((const TypeRecord *)types->pdata[i])->values.role;
    return roles;
}

bool key_is_inspected(const Row *row)
{
    static const Table *const elsewhere[] = {&level_table, &type_table, &wave_table, &spawn_table,
                                             &wall_table,  &path_table, &track_table};
    for (size_t i = 0; i < G_N_ELEMENTS(elsewhere); i++)
        if (row->table == elsewhere[i])
            return false;
    return !(row->flags & ROW_HIDDEN);
}

static bool is_key(const Row *row, const Table *table, const char *key)
{
    return row == table_row(table, key);
}

static bool is_box(const Record *record)
{
    return record->table == &type_table && !isnan(((const TypeRecord *)record)->values.size.x);
}

bool key_matters(const Record *record, const Row *row, unsigned roles)
{
    const Table *table = record->table;
    if (table == &sound_table && ((const SoundRecord *)record)->file)
        return is_key(row, table, "file") || is_key(row, table, "volume");
    if (is_box(record) && is_key(row, table, "radius"))
        return false;
    const Sense *sense = sense_of(table, row);
    if (!sense)
        return true;
    return sense->matters & (roles ? roles : ALL) &&
           !(sense->needs && record_is_default(record, table_row(table, sense->needs)));
}

/* Whether the key is set, and so brings another into effect. */
static bool enables(const Record *record, const Row *row)
{
    for (const Sense *sense = senses; sense < senses + G_N_ELEMENTS(senses); sense++)
        if (g_strcmp0(sense->needs, row->key) == 0 && table_row(record->table, sense->key))
            return !record_is_default(record, row);
    return false;
}

bool key_is_prominent(const Record *record, const Row *row, unsigned roles)
{
    /* Points are for the canvas, and there may be too many to lay out at each click. */
    if (!key_matters(record, row, roles) || row->kind == ROW_POINTS)
        return false;
    const Sense *sense = sense_of(record->table, row);
    return !(row->flags & ROW_RARE) || (sense && sense->featured & (roles ? roles : ALL)) ||
           enables(record, row) || (is_box(record) && is_key(row, &type_table, "size"));
}

/* Asks the compiler, which alone knows these defaults. */
static const Stage *compile_plainest(Role role, double forward)
{
    g_autoptr(GameRecord) game = record_new(&game_table);
    LevelRecord *level = record_new(&level_table);
    TypeRecord *type = record_new(&type_table);
    WeaponRecord *weapon = record_new(&weapon_table);
    SpawnRecord *spawn = record_new(&spawn_table);
    record_set_text(&type->record.name, "it");
    record_set_text(&weapon->fires, "it");
    record_set_text(&spawn->type, "it");
    type->values.role = role;
    spawn->at = vec(0, 0);
    level->forward = forward;
    g_ptr_array_add(type->weapons, weapon);
    g_ptr_array_add(level->actors, spawn);
    g_ptr_array_add(game->types, type);
    g_ptr_array_add(game->levels, level);
    return game_compile(game, 0, NULL);
}

static double settled(const Stage *stage, const Row *row)
{
    const ActorType *type = stage->types.items;
    if (is_key(row, &type_table, "on_wall"))
        return type->on_wall;
    if (is_key(row, &type_table, "on_edge"))
        return type->on_edge;
    if (is_key(row, &look_table, "layer"))
        return type->look.layer;
    if (is_key(row, &weapon_table, "trigger"))
        return stage->weapons.items->trigger;
    return is_key(row, &spawn_table, "direction") ? stage->spawns.items->direction : NAN;
}

double key_by_role(const LevelRecord *level, const Row *row, unsigned roles)
{
    double found = NAN;
    if (g_strcmp0(row->absent, "By role") != 0)
        return NAN;
    for (int role = 0; role < ROLE_COUNT; role++) {
        if (!(roles >> role & 1))
            continue;
        const Stage *stage = compile_plainest((Role)role, level->forward);
        double value = settled(stage, row);
        stage_unref(stage);
        if (!isnan(found) && value != found)
            return NAN;
        found = value;
    }
    return found;
}

char *key_help(const Row *row)
{
    GString *help = g_string_new(row->help ? _(row->help) : "");
    if (!row_is_numeric(row))
        return g_string_free(help, FALSE);
    g_autofree char *least = number_format(row->min, NULL);
    g_autofree char *most = number_format(row->max, row);
    g_autofree char *initial = number_format(row->initial, row);
    g_string_append_c(help, '\n');
    g_string_append_printf(help, _("From %s to %s."), least, most);
    if (!(row->flags & ROW_REQUIRED)) {
        g_string_append_c(help, ' ');
        g_string_append_printf(help, _("Default: %s."), row->absent ? _(row->absent) : initial);
    }
    return g_string_free(help, FALSE);
}

char *record_summary(const Record *record)
{
    if (record->table == &weapon_table) {
        const WeaponRecord *weapon = (const WeaponRecord *)record;
        return g_strdup_printf("%d × %s", weapon->values.count, weapon->fires);
    }
    if (record->table->choice)
        return g_strdup(_(record->table->label));
    GString *text = g_string_new(NULL);
    EACH_ROW (row, record->table) {
        if (row->target == TARGET_TYPE && row->flags & ROW_REQUIRED)
            g_string_append(text, *(const char **)record_member(record, row));
        else if (!record_is_default(record, row))
            g_string_append_printf(text, "%s%s", text->len ? ", " : "", _(row->label));
    }
    return g_string_free(text, FALSE);
}

bool key_favours(const Row *row, const Record *record)
{
    if (row->target != TARGET_TYPE)
        return true;
    Role role = ((const TypeRecord *)record)->values.role;
    if (g_str_equal(row->key, "fires"))
        return role == ROLE_SHOT;
    if (g_str_equal(row->key, "drop"))
        return role == ROLE_PICKUP;
    return role != ROLE_SHOT && role != ROLE_PICKUP;
}
