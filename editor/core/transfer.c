#include "transfer.h"

#include "links.h"
#include "objects.h"
#include "tree.h"

struct Transfer {
    GameRecord *source, *game;
    LevelRecord *level;
    bool kin;
    bool in_type;                          /* whether the references being followed are a type's */
    GHashTable *names[TARGET_SOUND + 1];   /* from those in the source to those in the game */
    GHashTable *lines;                     /* the same, for transfer_line() */
    GHashTable *records[TARGET_SOUND + 1]; /* of the source, by name */
    Namer *namers[TARGET_SOUND + 1];
};

static GPtrArray *list_for(const Transfer *transfer, Target target)
{
    if (target == TARGET_TYPE)
        return transfer->game->types;
    if (target == TARGET_SOUND)
        return transfer->game->sounds;
    return transfer->level && !transfer->in_type ? transfer->level->paths : transfer->game->paths;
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

Transfer *transfer_new(const GameRecord *source, GameRecord *game, LevelRecord *level,
                       const Assets *assets, bool kin)
{
    Transfer *transfer = g_new0(Transfer, 1);
    *transfer = (Transfer){.game = game, .level = level, .kin = kin, .lines = name_map_new()};
    transfer->source = assets ? links_unpack(source, assets) : record_ref(source);
    tree_own_list(&game->types);
    tree_own_list(&game->sounds);
    tree_own_list(&game->paths);
    if (level)
        tree_own_list(&level->paths);
    for (Target target = TARGET_TYPE; target <= TARGET_SOUND; target++) {
        g_autoptr(GPtrArray) all =
            reference_candidates(transfer->source, transfer->source->levels->pdata[0], target);
        transfer->names[target] = name_map_new();
        transfer->records[target] = g_hash_table_new(g_str_hash, g_str_equal);
        for (guint i = all->len; i-- > 0;)
            g_hash_table_insert(transfer->records[target], ((Record *)all->pdata[i])->name,
                                all->pdata[i]);
        g_autoptr(GPtrArray) taken = reference_candidates(game, level, target);
        transfer->namers[target] = level ? namer_new(taken) : namer_in(game, target);
    }
    return transfer;
}

void transfer_free(Transfer *transfer)
{
    for (Target target = TARGET_TYPE; target <= TARGET_SOUND; target++) {
        g_hash_table_unref(transfer->names[target]);
        g_hash_table_unref(transfer->records[target]);
        namer_free(transfer->namers[target]);
    }
    g_hash_table_unref(transfer->lines);
    record_unref(transfer->source);
    g_free(transfer);
}

static const Record *in_source(const Transfer *transfer, Target target, const char *name)
{
    return name ? g_hash_table_lookup(transfer->records[target], name) : NULL;
}

static bool alike(const Transfer *transfer, const Record *a, const Record *b, GHashTable *assumed);

static bool keys_alike(const Transfer *transfer, const Record *a, const Record *b, const Row *row,
                       GHashTable *assumed)
{
    const Record *wanted = is_transferable(row->target)
                               ? in_source(transfer, row->target, *(char **)record_member(a, row))
                               : NULL;
    if (wanted)
        return alike(transfer, wanted,
                     reference_follow(transfer->game, transfer->level, row->target,
                                      *(char **)record_member(b, row)),
                     assumed);
    if (!row_has_records(row))
        return tree_key_equal(a, b, row);
    guint count = record_child_count(a, row);
    bool same = count == record_child_count(b, row);
    for (guint i = 0; same && i < count; i++)
        same = alike(transfer, record_child(a, row, i), record_child(b, row, i), assumed);
    return same;
}

/* Whether a record of the source and one of the game, and all that they lead to, differ only in
 * their names. `assumed` holds the pairs under way, since types may lead to each other. */
static bool alike(const Transfer *transfer, const Record *a, const Record *b, GHashTable *assumed)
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
        if (!keys_alike(transfer, a, b, row, assumed))
            return false;
    return true;
}

/* Under its own name, or under one that an earlier transfer gave it. */
static const Record *find_equal(const Transfer *transfer, Target target, const Record *original)
{
    g_autoptr(GPtrArray) candidates = reference_candidates(transfer->game, transfer->level, target);
    const Record *found = NULL;
    for (guint i = 0; i < candidates->len; i++) {
        const Record *candidate = candidates->pdata[i];
        bool namesake = strcmp(candidate->name, original->name) == 0;
        if (!namesake && (found || !names_share_stem(candidate->name, original->name)))
            continue;
        g_autoptr(GHashTable) assumed =
            g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
        if (!alike(transfer, original, candidate, assumed))
            continue;
        found = candidate;
        if (namesake)
            break;
    }
    return found;
}

/* The record is part of a fresh duplicate, so nothing else can see it yet. */
static void transfer_references(const Record *record, void *transfer)
{
    EACH_ROW (row, record->table) {
        if (!is_transferable(row->target))
            continue;
        GRefString **member = record_member(record, row);
        const char *name = transfer_named(transfer, row->target, *member);
        if (g_strcmp0(name, *member) != 0)
            record_set_text(member, name);
    }
}

void transfer_needs(Transfer *transfer, Record *duplicate)
{
    bool before = transfer->in_type;
    transfer->in_type |= duplicate->table == &type_table;
    record_walk(duplicate, transfer_references, transfer);
    transfer->in_type = before;
}

/* A type that stays as it is may still need a path that this level lacks. */
static void supply_paths(const Record *record, void *data)
{
    Transfer *transfer = data;
    EACH_ROW (row, record->table) {
        const char *name = is_transferable(row->target) ? *(char **)record_member(record, row) : 0;
        if (row->target == TARGET_TYPE)
            transfer_named(transfer, TARGET_TYPE, name);
        const Record *path =
            row->target == TARGET_PATH ? in_source(transfer, TARGET_PATH, name) : 0;
        if (!path || reference_follow(transfer->game, transfer->level, TARGET_PATH, name))
            continue;
        Record *copy = path_of(path);
        record_set_text(&copy->name, namer_take(transfer->namers[TARGET_PATH], name));
        g_ptr_array_add(transfer->level->paths, copy);
    }
}

const char *transfer_named(Transfer *transfer, Target target, const char *name)
{
    const Record *original = in_source(transfer, target, name);
    if (!original)
        return name;
    const char *line = target == TARGET_PATH ? g_hash_table_lookup(transfer->lines, name) : NULL;
    const char *known = g_hash_table_lookup(transfer->names[target], name);
    if (line || known)
        return line ? line : known;
    const Record *kin = transfer->kin && target != TARGET_PATH
                            ? reference_follow(transfer->game, NULL, target, name)
                            : NULL;
    const Record *equal = kin ? kin : find_equal(transfer, target, original);
    known = remember(transfer->names[target], name,
                     equal ? equal->name : namer_take(transfer->namers[target], name));
    if (kin)
        record_walk(kin, supply_paths, transfer);
    if (equal)
        return known;
    Record *copy = target == TARGET_PATH ? path_of(original) : record_duplicate(original);
    record_set_text(&copy->name, known);
    g_ptr_array_add(list_for(transfer, target), copy);
    transfer_needs(transfer, copy);
    return known;
}

Record *transfer_line(Transfer *transfer, const Record *original)
{
    Record *copy = record_duplicate(original);
    const char *name = namer_take(transfer->namers[TARGET_PATH], original->name);
    record_set_text(&copy->name, remember(transfer->lines, original->name, name));
    return copy;
}
