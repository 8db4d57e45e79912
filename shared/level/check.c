/* Finds what reading lets through: names that lead nowhere, and keys that do not go together. */
#include "compiler.h"
#include "game.h"

#include <glib/gi18n.h>

/* What the levels share is compiled for each, so a small file could otherwise take minutes. */
enum { MOST_GAME_FLAT_POINTS = 20000000, MOST_TYPES_BY_LEVELS = 1000000 };

typedef struct {
    const GameRecord *game;
    const Assets *assets;
    Problems *problems;
    GHashTable *types, *sounds;
    GHashTable *loaded; /* the files that are known to be there */
} Check;

static void check_file(Check *check, const Record *record, const Row *row, const char *reference)
{
    if (!check->assets || g_hash_table_contains(check->loaded, reference))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = assets_load(check->assets, reference, &error);
    if (bytes)
        g_hash_table_add(check->loaded, (char *)reference);
    else
        problems_report(check->problems, SEVERITY_WARNING, "asset", check->game, record, row->key,
                        "%s", error->message);
}

/* Paths and waves belong to a level, so compiling looks those up. */
static void check_name(Check *check, const Record *record, const Row *row)
{
    const char *name = *(const char **)record_member(record, row);
    if (!name && !(row->flags & ROW_REQUIRED))
        return;
    name = name ? name : "";
    if (row->target == TARGET_TYPE && names_find(check->types, name) == NONE)
        names_report(check->problems, check->game, record, row, check->types);
    if (row->target == TARGET_SOUND && *name && names_find(check->sounds, name) == NONE)
        names_report(check->problems, check->game, record, row, check->sounds);
    if (row->target == TARGET_IMAGE_FILE || row->target == TARGET_SOUND_FILE)
        check_file(check, record, row, name);
}

static void warn_idle(Check *check, const void *record, const char *key, const char *message)
{
    problems_report(check->problems, SEVERITY_WARNING, "no-effect", check->game, record, key, "%s",
                    message);
}

static void check_type(Check *check, const TypeRecord *type)
{
    if (!isnan(type->values.size.x) && type->values.radius != DEFAULT_RADIUS)
        warn_idle(check, type, "radius", _("\"radius\" has no effect beside \"size\""));
    if (type->become && isinf(type->become->values.age) && isinf(type->become->values.health))
        warn_idle(check, type, "become",
                  _("\"become\" has no effect without \"age\" or \"health\""));
}

static void check_spawn(Check *check, const SpawnRecord *spawn)
{
    if (isinf(spawn->every) && spawn->times != NO_LIMIT && spawn->times > 1)
        warn_idle(check, spawn, "times", _("\"times\" has no effect without \"every\""));
}

static void check_record(const Record *record, void *check)
{
    EACH_ROW (row, record->table) {
        if (row->target != TARGET_NOTHING)
            check_name(check, record, row);
    }
    if (record->table == &type_table)
        check_type(check, (const TypeRecord *)record);
    if (record->table == &spawn_table)
        check_spawn(check, (const SpawnRecord *)record);
}

static void check_levels(const GameRecord *game, Problems *problems)
{
    if ((gint64)game->types->len * game->levels->len > MOST_TYPES_BY_LEVELS) {
        problems_report(problems, SEVERITY_ERROR, "limit", game, game, "levels",
                        _("the number of levels times the number of types is past the limit of %d"),
                        MOST_TYPES_BY_LEVELS);
        return;
    }
    int points = 0;
    for (guint i = 0; i < game->levels->len && points <= MOST_GAME_FLAT_POINTS; i++)
        points += compile_check_level(game, (int)i, problems);
    if (points > MOST_GAME_FLAT_POINTS)
        problems_report(
            problems, SEVERITY_ERROR, "limit", game, game, "levels",
            _("the lines of all the levels are past the limit of %d segments; the "
              "game's own paths count once for each level, and tangled tracks count for more"),
            MOST_GAME_FLAT_POINTS);
}

void game_check(const GameRecord *game, const Assets *assets, Problems *problems)
{
    g_autoptr(GHashTable) types = names_new(game->types);
    g_autoptr(GHashTable) sounds = names_new(game->sounds);
    g_autoptr(GHashTable) loaded = names_new(NULL);
    record_walk(game, check_record, &(Check){game, assets, problems, types, sounds, loaded});
    check_levels(game, problems);
}
