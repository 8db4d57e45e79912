#include "edit-lists.h"

#include "describe.h"
#include "edit-keys.h"
#include "references.h"

#include <glib/gi18n.h>

static void add_type(Document *document, const char *step, TypeRecord *type, const char *wish)
{
    const GameRecord *game = document_game(document);
    g_autoptr(Namer) namer = namer_new(game->types);
    RecordId id = type->record.id;
    record_set_text(&type->record.name, namer_take(namer, wish));
    document_begin(document, step);
    edit_append(document, game->record.id, "types", type);
    document_select_type(document, id);
    document_commit(document);
}

void edit_add_type(Document *document, Role role)
{
    TypeRecord *type = record_new(&type_table);
    type->values.role = role;
    add_type(document, _("Add Type"), type, _(table_row(&type_table, "role")->words[role].label));
}

void edit_copy_type(Document *document, const TypeRecord *type)
{
    add_type(document, _("Duplicate Type"), record_duplicate(type), type->record.name);
}

/* The row by which the record names that type, or NULL. */
static const Row *row_naming(const Record *record, const char *name)
{
    EACH_ROW (row, record->table)
        if (row->target == TARGET_TYPE &&
            g_strcmp0(*(const char **)record_member(record, row), name) == 0)
            return row;
    return NULL;
}

static guint uses_within(const void *record, const TypeRecord *type)
{
    return references_count(record, TARGET_TYPE, type->record.name);
}

static void add_level_uses(GPtrArray *lines, const LevelRecord *level, guint number,
                           const TypeRecord *type)
{
    guint count = uses_within(level, type);
    for (guint i = 0; i < level->waves->len; i++) {
        const WaveRecord *wave = level->waves->pdata[i];
        guint here = uses_within(wave, type);
        g_autofree char *name = describe_wave(wave, (int)i);
        count -= here;
        if (here > 0)
            g_ptr_array_add(lines, g_strdup_printf(ngettext("Level %u, %s: %u spawn",
                                                            "Level %u, %s: %u spawns", here),
                                                   number, name, here));
    }
    if (count > 0)
        g_ptr_array_add(lines,
                        g_strdup_printf(ngettext("Level %u, from the start: %u spawn",
                                                 "Level %u, from the start: %u spawns", count),
                                        number, count));
}

GPtrArray *type_uses(const GameRecord *game, const TypeRecord *type)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < game->types->len; i++) {
        const Record *other = game->types->pdata[i];
        if (other->id != type->record.id && uses_within(other, type) > 0)
            g_ptr_array_add(lines, g_strdup_printf(_("The type “%s”"), other->name));
    }
    for (guint i = 0; i < game->levels->len; i++)
        add_level_uses(lines, game->levels->pdata[i], i + 1, type);
    return lines;
}

static const void *remove_dependant(const Record *record, void *data)
{
    const Record *type = data;
    const Row *row = row_naming(record, type->name);
    return record->id == type->id || (row && row->flags & ROW_REQUIRED) ? NULL : record;
}

void edit_delete_type(Document *document, const TypeRecord *type)
{
    g_autofree char *step = g_strdup_printf(_("Delete %s"), type->record.name);
    g_autoptr(GameRecord) rest =
        tree_rewrite(document_game(document), remove_dependant, (void *)type);
    document_begin(document, step);
    document_write(document, references_replace(rest, TARGET_TYPE, type->record.name, NULL));
    document_select_nothing(document);
    document_commit(document);
}

void edit_copy_level(Document *document)
{
    GameRecord *game = record_copy(document_game(document));
    Record *copy = record_duplicate(document_level(document));
    RecordId id = copy->id;
    if (copy->name) {
        g_autoptr(Namer) namer = namer_new(game->levels);
        record_set_text(&copy->name, namer_take(namer, copy->name));
    }
    g_ptr_array_insert(tree_own_list(&game->levels), document_level_index(document) + 1, copy);
    document_begin(document, _("Duplicate Level"));
    document_write(document, game);
    document_select_level(document, id);
    document_commit(document);
}

void edit_delete_level(Document *document)
{
    const GPtrArray *levels = document_game(document)->levels;
    int index = document_level_index(document);
    if (levels->len == 1)
        return;
    g_autoptr(IdSet) gone = ids_one(document_level(document)->record.id);
    document_begin(document, _("Delete Level"));
    document_select_level(document, ((Record *)levels->pdata[index > 0 ? index - 1 : 1])->id);
    document_write(document, tree_remove(document_game(document), gone));
    document_commit(document);
}

typedef struct {
    IdSet *ids;
    int way;
} Reordering;

static bool is_chosen(const GPtrArray *list, int index, IdSet *ids)
{
    return ids_has(ids, ((const Record *)list->pdata[index])->id);
}

/* It starts from the end that they move towards, so that neighbours move as a block. */
static void shift_row(const Record *record, const Row *row, Record **copy, const Reordering *how)
{
    GPtrArray *list = *(GPtrArray **)record_member(record, row);
    GPtrArray *own = NULL;
    int count = (int)list->len;
    for (int i = 1; i < count; i++) {
        int from = how->way < 0 ? i : count - 1 - i;
        int to = how->way < 0 ? from - 1 : from + 1;
        if (!is_chosen(list, from, how->ids) || is_chosen(list, to, how->ids))
            continue;
        if (!*copy)
            *copy = record_copy(record);
        if (!own)
            list = own = tree_own_list(record_member(*copy, row));
        void *passed = own->pdata[to];
        own->pdata[to] = own->pdata[from];
        own->pdata[from] = passed;
    }
}

static const void *shift_children(const Record *record, void *how)
{
    Record *copy = NULL;
    EACH_ROW (row, record->table)
        if (row_is_list(row))
            shift_row(record, row, &copy, how);
    return copy ? copy : record;
}

void edit_reorder(Document *document, IdSet *ids, int way)
{
    document_begin(document, _("Reorder"));
    document_write(document,
                   tree_rewrite(document_game(document), shift_children, &(Reordering){ids, way}));
    document_commit(document);
}

typedef struct {
    IdSet *ids;
    const Row *row;   /* of the list that they go to */
    GPtrArray *moved; /* borrowed */
    RecordId beside;  /* or 0 for the list's end */
    bool after;
} Arranging;

static void gather(const Record *record, void *data)
{
    const Arranging *how = data;
    if (record->table == how->row->table && record->id != how->beside &&
        ids_has(how->ids, record->id))
        g_ptr_array_add(how->moved, (void *)record);
}

static void insert(void *owner, void *data)
{
    const Arranging *how = data;
    GPtrArray **member = record_member(owner, how->row);
    GPtrArray *old = *member;
    guint place = old->len;
    if (tree_list_find(old, how->beside, &place))
        place += how->after;
    *member = record_list_new(NULL);
    for (guint i = 0; i <= old->len; i++) {
        for (guint j = 0; i == place && j < how->moved->len; j++)
            g_ptr_array_add(*member, record_ref(how->moved->pdata[j]));
        if (i < old->len)
            g_ptr_array_add(*member, record_ref(old->pdata[i]));
    }
    g_ptr_array_unref(old);
}

static const Row *list_of(const Record *owner, const Table *table)
{
    EACH_ROW (row, owner->table)
        if (row_is_list(row) && row->table == table)
            return row;
    return NULL;
}

/* Returns whether any of the records could go into that list. */
static bool arrange(Document *document, const Record *owner, Arranging how)
{
    if (!how.row)
        return false;
    g_autoptr(GPtrArray) moved = how.moved = g_ptr_array_new();
    bool spawns = how.row->table == &spawn_table;
    for (guint i = 0; !spawns && i < record_child_count(owner, how.row); i++)
        gather(record_child(owner, how.row, i), &how);
    if (spawns)
        record_walk(document_level(document), gather, &how);
    if (moved->len == 0)
        return false;
    g_autoptr(IdSet) ids = ids_of(moved);
    document_begin(document, _("Rearrange"));
    document_write(document, tree_remove(document_game(document), ids));
    edit_record(document, owner->id, insert, &how);
    if (spawns)
        document_select_objects(document, ids_ref(ids));
    document_commit(document);
    return true;
}

void edit_arrange(Document *document, IdSet *ids, RecordId target, bool after)
{
    GameRecord *game = record_ref(document_game(document));
    g_autoptr(GPtrArray) chain = tree_chain(game, target);
    if (chain->len >= 2) {
        const Record *record = chain->pdata[chain->len - 1];
        const Record *owner = chain->pdata[chain->len - 2];
        if (!arrange(document, record, (Arranging){ids, .row = list_of(record, &spawn_table)}))
            arrange(document, owner,
                    (Arranging){ids, list_of(owner, record->table), NULL, target, after});
    }
    record_unref(game);
}
