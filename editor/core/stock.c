#include "stock.h"

#include "references.h"
#include "stock-resources.h"
#include "tree.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

enum { FIRST_ENEMIES = 6, FIRST_WIDTH = 800, FIRST_HEIGHT = 600 };

GameRecord *stock_load(void)
{
    g_autoptr(GBytes) bytes =
        g_resource_lookup_data(stock_get_resource(), "/org/sortie/stock.sortie.json", 0, NULL);
    g_autoptr(Problems) problems = problems_new();
    GameRecord *stock = game_read(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), problems);
    g_assert(stock);
    return stock;
}

typedef struct {
    const GameRecord *source;
    GameRecord *game;  /* unshared, with its own lists */
    GHashTable *names; /* for each record of the source, its name in the game */
} Import;

static const char *import_named(Import *import, Target target, const char *name);

static GPtrArray *list_for(const GameRecord *game, Target target)
{
    if (target == TARGET_TYPE)
        return game->types;
    return target == TARGET_SOUND ? game->sounds : game->paths;
}

/* The record is part of a fresh duplicate, so nothing else can see it yet. */
static void import_references(const Record *record, void *import)
{
    for (int i = 0; i < record->table->row_count; i++) {
        const Row *row = &record->table->rows[i];
        if (row->kind != ROW_TEXT)
            continue;
        GRefString **member = record_member(record, row);
        const char *name = import_named(import, row->target, *member);
        if (name != *member)
            record_set_text(member, name);
    }
}

/* A level's own path would hide a new one of the game's, so those names are taken too. */
static Namer *namer_in(const GameRecord *game, Target target)
{
    g_autoptr(GPtrArray) taken = g_ptr_array_new();
    for (guint i = 0; i < game->levels->len; i++)
        g_ptr_array_extend_and_steal(taken,
                                     reference_candidates(game, game->levels->pdata[i], target));
    return namer_new(taken);
}

/* Returns the name that it has in the game. */
static const char *import_named(Import *import, Target target, const char *name)
{
    const Record *original = reference_follow(import->source, NULL, target, name);
    if (!original)
        return name;
    const char *known = g_hash_table_lookup(import->names, original);
    if (known)
        return known;
    if (tree_equal(original, reference_follow(import->game, NULL, target, name)))
        return name;
    g_autoptr(Namer) namer = namer_in(import->game, target);
    Record *copy = record_duplicate(original);
    record_set_text(&copy->name, namer_take(namer, name));
    g_hash_table_insert(import->names, (void *)original, copy->name);
    g_ptr_array_add(list_for(import->game, target), copy);
    record_walk(copy, import_references, import);
    return copy->name;
}

/* Into an unshared game. Returns the type as the game has it. */
static const Record *import_type(GameRecord *game, const GameRecord *source, const char *name)
{
    g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
    tree_own_list(&game->types);
    tree_own_list(&game->sounds);
    tree_own_list(&game->paths);
    name = import_named(&(Import){source, game, names}, TARGET_TYPE, name);
    return record_list_find(game->types, name);
}

void edit_import_type(Document *document, const GameRecord *source, const char *name)
{
    g_autofree char *step = g_strdup_printf(_("Add %s"), name);
    GameRecord *game = record_copy(document_game(document));
    RecordId type = import_type(game, source, name)->id;
    document_begin(document, step);
    document_write(document, game);
    document_select_type(document, type);
    document_commit(document);
}

static void import_first(GameRecord *game, const GameRecord *stock, Role role, int count)
{
    for (guint i = 0; i < stock->types->len && count > 0; i++) {
        const TypeRecord *type = stock->types->pdata[i];
        if (type->values.role == role) {
            import_type(game, stock, type->record.name);
            count--;
        }
    }
}

GameRecord *stock_new_game(const GameRecord *stock)
{
    GameRecord *game = record_new(&game_table);
    LevelRecord *level = record_new(&level_table);
    game->version = FORMAT_VERSION;
    level->field->width = FIRST_WIDTH;
    level->field->height = FIRST_HEIGHT;
    record_unref(level->background);
    level->background = record_duplicate(((LevelRecord *)stock->levels->pdata[0])->background);
    g_ptr_array_add(tree_own_list(&game->levels), level);
    import_first(game, stock, ROLE_PLAYER, 1);
    import_first(game, stock, ROLE_ENEMY, FIRST_ENEMIES);
    return game;
}
