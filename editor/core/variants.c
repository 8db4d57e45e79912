#include "variants.h"

#include "edit-keys.h"
#include "references.h"

#include <glib/gi18n.h>

static guint count_named(const GPtrArray *spawns, GHashTable *names)
{
    guint count = 0;
    const char *last = NULL;
    bool named = false;
    for (guint i = 0; i < spawns->len; i++) {
        const char *name = ((const SpawnRecord *)spawns->pdata[i])->type;
        if (name != last)
            named = g_hash_table_contains(names, name);
        last = name;
        count += named;
    }
    return count;
}

Sharing types_sharing(const GameRecord *game, const GPtrArray *types)
{
    Sharing sharing = {0, 0};
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < types->len; i++)
        g_hash_table_add(names, ((Record *)types->pdata[i])->name);
    for (guint i = 0; i < game->levels->len; i++) {
        const LevelRecord *level = game->levels->pdata[i];
        guint count = 0;
        for (guint j = 0; j < level_spawn_lists(level); j++)
            count += count_named(level_spawns(level, j), names);
        sharing.spawns += count;
        sharing.levels += count > 0;
    }
    return sharing;
}

/* Within a transaction, adds a copy of the type or sound after it. NULL if there is none, or no
 * room. */
static const Record *copy_named(Document *document, Target target, const char *name)
{
    const GameRecord *game = document_game(document);
    const Row *row = table_row(&game_table, target == TARGET_SOUND ? "sounds" : "types");
    const GPtrArray *list = *(GPtrArray **)record_member(game, row);
    const Record *original = record_list_find(list, name);
    guint index = 0;
    if (!original || list->len >= row->max)
        return NULL;
    g_autoptr(GPtrArray) owner = record_list_of(game);
    tree_list_find(list, original->id, &index);
    edit_copy_item(document, owner, row, (int)index);
    return record_child(document_game(document), row, index + 1);
}

typedef struct {
    const Row *row;
    GHashTable *copies; /* from each type's name to its copy's, or to NULL */
} Switching;

static void use_copy(void *record, void *data)
{
    const Switching *switching = data;
    GRefString **member = record_member(record, switching->row);
    const char *copy = *member ? g_hash_table_lookup(switching->copies, *member) : NULL;
    if (copy)
        record_set_text(member, copy);
}

void edit_variant(Document *document, const GPtrArray *records, const Row *row)
{
    g_autoptr(GHashTable) copies = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(IdSet) ids = ids_of(records);
    document_begin(document, _("Make Variant"));
    for (guint i = 0; i < records->len; i++) {
        const char *name = *(const char **)record_member(records->pdata[i], row);
        if (!name || g_hash_table_contains(copies, name))
            continue;
        const Record *copy = copy_named(document, row->target, name);
        g_hash_table_insert(copies, g_strdup(name), copy ? g_strdup(copy->name) : NULL);
    }
    document_write(document,
                   tree_change(document_game(document), ids, use_copy, &(Switching){row, copies}));
    document_commit(document);
}

static void become(void *record, void *name)
{
    TypeRecord *type = record;
    BecomeRecord *old = type->become;
    type->become = old ? record_copy(old) : record_new(table_row(&type_table, "become")->table);
    record_set_text(&type->become->type, name);
    if (isinf(type->become->values.age) && isinf(type->become->values.health))
        type->become->values.health = type->values.health / 2;
    record_unref(old);
}

static void stay(void *record, void *data)
{
    record_reset(record, table_row(&type_table, "become"));
}

void edit_next_phase(Document *document, const TypeRecord *type)
{
    RecordId id = type->record.id;
    document_begin(document, _("Add Phase"));
    const Record *copy = copy_named(document, TARGET_TYPE, type->record.name);
    if (copy) {
        g_autofree char *name = g_strdup(copy->name);
        edit_record(document, copy->id, stay, NULL);
        edit_record(document, id, become, name);
    }
    document_commit(document);
}
