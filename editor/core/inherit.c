#include "inherit.h"

#include "tree.h"

GPtrArray *spawns_types(const GameRecord *game, const GPtrArray *spawns)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    const char *last = NULL;
    for (guint i = 0; i < spawns->len; i++) {
        char *name = ((const SpawnRecord *)spawns->pdata[i])->type;
        if (name != last)
            g_hash_table_add(names, name);
        last = name;
    }
    GPtrArray *types = record_list_new(NULL);
    for (guint i = 0; i < game->types->len; i++)
        if (g_hash_table_contains(names, ((const Record *)game->types->pdata[i])->name))
            g_ptr_array_add(types, record_ref(game->types->pdata[i]));
    return types;
}

GPtrArray *spawns_motions(const GameRecord *game, const GPtrArray *spawns, guint *own)
{
    GPtrArray *motions = record_list_new(NULL);
    g_autoptr(GPtrArray) heirs = g_ptr_array_new();
    for (guint i = 0; i < spawns->len; i++) {
        SpawnRecord *spawn = spawns->pdata[i];
        if (spawn->motion)
            g_ptr_array_add(motions, record_ref(spawn->motion));
        else
            g_ptr_array_add(heirs, spawn);
    }
    *own = motions->len;
    g_autoptr(GPtrArray) types = spawns_types(game, heirs);
    for (guint i = 0; i < types->len; i++)
        g_ptr_array_add(motions, record_ref(((const TypeRecord *)types->pdata[i])->motion));
    return motions;
}

typedef struct {
    GHashTable *types; /* by name */
    IdSet *shown;
    GPtrArray *own;
} Override;

/* `twin` is the record itself, or a duplicate of it. */
static void collect(const Override *override, const Record *record, const Record *twin)
{
    if (ids_has(override->shown, record->id))
        g_ptr_array_add(override->own, record_ref(twin));
    EACH_ROW (row, record->table)
        for (guint i = 0; i < record_child_count(record, row); i++)
            collect(override, record_child(record, row, i), record_child(twin, row, i));
}

static void take_motion(void *record, void *data)
{
    const Override *override = data;
    SpawnRecord *spawn = record;
    const TypeRecord *type = g_hash_table_lookup(override->types, spawn->type);
    collect(override, record, record);
    if (spawn->motion || !type)
        return;
    spawn->motion = record_duplicate(type->motion);
    collect(override, &type->motion->record, &spawn->motion->record);
}

GameRecord *motions_override(const GameRecord *game, const GPtrArray *spawns,
                             const GPtrArray *shown, GPtrArray *own)
{
    g_autoptr(GHashTable) types = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(IdSet) heirs = ids_of(spawns);
    g_autoptr(IdSet) shown_ids = ids_of(shown);
    for (guint i = 0; i < game->types->len; i++)
        g_hash_table_insert(types, ((Record *)game->types->pdata[i])->name, game->types->pdata[i]);
    return tree_change(game, heirs, take_motion, &(Override){types, shown_ids, own});
}
