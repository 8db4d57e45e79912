#include "import.h"

#include "links.h"
#include "objects.h"
#include "tree.h"

struct Import {
    GameRecord *source, *game;
    LevelRecord *level;
    bool kin;
    bool in_type;                          /* whether the references being followed are a type's */
    GHashTable *names[TARGET_SOUND + 1];   /* from those in the source to those in the game */
    GHashTable *lines;                     /* the same, for import_line() */
    GHashTable *records[TARGET_SOUND + 1]; /* of the source, by name */
    Namer *namers[TARGET_SOUND + 1];
};

static GPtrArray *list_for(const Import *import, Target target)
{
    if (target == TARGET_TYPE)
        return import->game->types;
    if (target == TARGET_SOUND)
        return import->game->sounds;
    return import->level && !import->in_type ? import->level->paths : import->game->paths;
}

/* A level's own path would hide a new one of the game's, so those names are taken too. */
static Namer *namer_in(const GameRecord *game, Target target)
{
    g_autoptr(GPtrArray) taken = reference_candidates(game, NULL, target);
    for (guint i = 0; target == TARGET_PATH && i < game->levels->len; i++)
        g_ptr_array_extend_and_steal(taken,
                                     reference_candidates(game, game->levels->pdata[i], target));
    return namer_new(taken);
}

static GHashTable *name_map_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static const char *remember(GHashTable *names, const char *from, const char *to)
{
    char *own = g_strdup(to);
    g_hash_table_insert(names, g_strdup(from), own);
    return own;
}

static bool is_importable(Target target)
{
    return target == TARGET_TYPE || target == TARGET_PATH || target == TARGET_SOUND;
}

Import *import_new(const GameRecord *source, GameRecord *game, LevelRecord *level,
                   const Assets *assets, bool kin)
{
    Import *import = g_new0(Import, 1);
    *import = (Import){.game = game, .level = level, .kin = kin, .lines = name_map_new()};
    import->source = assets ? links_unpack(source, assets) : record_ref(source);
    tree_own_list(&game->types);
    tree_own_list(&game->sounds);
    tree_own_list(&game->paths);
    if (level)
        tree_own_list(&level->paths);
    for (Target target = TARGET_TYPE; target <= TARGET_SOUND; target++) {
        g_autoptr(GPtrArray) all =
            reference_candidates(import->source, import->source->levels->pdata[0], target);
        import->names[target] = name_map_new();
        import->records[target] = g_hash_table_new(g_str_hash, g_str_equal);
        for (guint i = all->len; i-- > 0;)
            g_hash_table_insert(import->records[target], ((Record *)all->pdata[i])->name,
                                all->pdata[i]);
        g_autoptr(GPtrArray) taken = reference_candidates(game, level, target);
        import->namers[target] = level ? namer_new(taken) : namer_in(game, target);
    }
    return import;
}

void import_free(Import *import)
{
    for (Target target = TARGET_TYPE; target <= TARGET_SOUND; target++) {
        g_hash_table_unref(import->names[target]);
        g_hash_table_unref(import->records[target]);
        namer_free(import->namers[target]);
    }
    g_hash_table_unref(import->lines);
    record_unref(import->source);
    g_free(import);
}

static const Record *in_source(const Import *import, Target target, const char *name)
{
    return name ? g_hash_table_lookup(import->records[target], name) : NULL;
}

static bool alike(const Import *import, const Record *a, const Record *b, GHashTable *assumed);

static bool keys_alike(const Import *import, const Record *a, const Record *b, const Row *row,
                       GHashTable *assumed)
{
    const Record *wanted = is_importable(row->target)
                               ? in_source(import, row->target, *(char **)record_member(a, row))
                               : NULL;
    if (wanted)
        return alike(import, wanted,
                     reference_follow(import->game, import->level, row->target,
                                      *(char **)record_member(b, row)),
                     assumed);
    if (!row_has_records(row))
        return tree_key_equal(a, b, row);
    guint count = record_child_count(a, row);
    bool same = count == record_child_count(b, row);
    for (guint i = 0; same && i < count; i++)
        same = alike(import, record_child(a, row, i), record_child(b, row, i), assumed);
    return same;
}

/* Whether a record of the source and one of the game, and all that they lead to, differ only in
 * their names. `assumed` holds the pairs under way, since types may lead to each other. */
static bool alike(const Import *import, const Record *a, const Record *b, GHashTable *assumed)
{
    if (!b)
        return false;
    if (reference_target(a) == TARGET_PATH)
        return tree_key_equal(a, b, table_row(&path_table, "points")) &&
               tree_key_equal(a, b, table_row(&path_table, "closed")) &&
               tree_key_equal(a, b, table_row(&path_table, "smooth"));
    gint64 pair = (gint64)((guint64)a->id << 32 | b->id);
    if (a->table != b->table || !g_hash_table_add(assumed, g_memdup2(&pair, sizeof pair)))
        return a->table == b->table;
    EACH_ROW (row, a->table)
        if (!keys_alike(import, a, b, row, assumed))
            return false;
    return true;
}

/* Under its own name, or under one that an earlier import gave it. */
static const Record *find_equal(const Import *import, Target target, const Record *original)
{
    g_autoptr(GPtrArray) candidates = reference_candidates(import->game, import->level, target);
    const Record *found = NULL;
    for (guint i = 0; i < candidates->len; i++) {
        const Record *candidate = candidates->pdata[i];
        bool namesake = strcmp(candidate->name, original->name) == 0;
        if (!namesake && (found || !names_share_stem(candidate->name, original->name)))
            continue;
        g_autoptr(GHashTable) assumed =
            g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
        if (!alike(import, original, candidate, assumed))
            continue;
        found = candidate;
        if (namesake)
            break;
    }
    return found;
}

/* The record is part of a fresh duplicate, so nothing else can see it yet. */
static void import_references(const Record *record, void *import)
{
    EACH_ROW (row, record->table) {
        if (!is_importable(row->target))
            continue;
        GRefString **member = record_member(record, row);
        const char *name = import_named(import, row->target, *member);
        if (g_strcmp0(name, *member) != 0)
            record_set_text(member, name);
    }
}

void import_needs(Import *import, Record *duplicate)
{
    bool before = import->in_type;
    import->in_type |= duplicate->table == &type_table;
    record_walk(duplicate, import_references, import);
    import->in_type = before;
}

/* A type that stays as it is may still need a path that this level lacks. */
static void supply_paths(const Record *record, void *data)
{
    Import *import = data;
    EACH_ROW (row, record->table) {
        const char *name = is_importable(row->target) ? *(char **)record_member(record, row) : 0;
        if (row->target == TARGET_TYPE)
            import_named(import, TARGET_TYPE, name);
        const Record *path = row->target == TARGET_PATH ? in_source(import, TARGET_PATH, name) : 0;
        if (!path || reference_follow(import->game, import->level, TARGET_PATH, name))
            continue;
        Record *copy = path_of(path);
        record_set_text(&copy->name, namer_take(import->namers[TARGET_PATH], name));
        g_ptr_array_add(import->level->paths, copy);
    }
}

const char *import_named(Import *import, Target target, const char *name)
{
    const Record *original = in_source(import, target, name);
    if (!original)
        return name;
    const char *line = target == TARGET_PATH ? g_hash_table_lookup(import->lines, name) : NULL;
    const char *known = g_hash_table_lookup(import->names[target], name);
    if (line || known)
        return line ? line : known;
    const Record *kin = import->kin && target != TARGET_PATH
                            ? reference_follow(import->game, NULL, target, name)
                            : NULL;
    const Record *equal = kin ? kin : find_equal(import, target, original);
    known = remember(import->names[target], name,
                     equal ? equal->name : namer_take(import->namers[target], name));
    if (kin)
        record_walk(kin, supply_paths, import);
    if (equal)
        return known;
    Record *copy = target == TARGET_PATH ? path_of(original) : record_duplicate(original);
    record_set_text(&copy->name, known);
    g_ptr_array_add(list_for(import, target), copy);
    import_needs(import, copy);
    return known;
}

Record *import_line(Import *import, const Record *original)
{
    Record *copy = record_duplicate(original);
    const char *name = namer_take(import->namers[TARGET_PATH], original->name);
    record_set_text(&copy->name, remember(import->lines, original->name, name));
    return copy;
}
