#include "stock.h"

#include "stock-resources.h"
#include "transfer.h"
#include "tree.h"
#include "trig.h"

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

static bool is_stock_motion(const MotionRecord *motion)
{
    g_autoptr(GameRecord) stock = stock_load();
    for (guint i = 0; i < stock->types->len; i++)
        if (tree_equal(((const TypeRecord *)stock->types->pdata[i])->motion, motion))
            return true;
    return false;
}

MotionRecord *stock_turn_motion(const TypeRecord *type, double forward)
{
    int quarters = (int)round(angle_wrap(forward) / 90) % 4;
    if (quarters == 0 || type->motion->record.table->tag != MOTION_SINE ||
        !is_stock_motion(type->motion))
        return NULL;
    MotionRecord *motion = record_duplicate(type->motion);
    for (int i = 0; i < quarters; i++) {
        Sine down = motion->vy->values;
        motion->vy->values = motion->vx->values;
        motion->vx->values = down;
        motion->vx->values.base = 0 - down.base;
        motion->vx->values.amplitude = 0 - down.amplitude;
    }
    return motion;
}

/* Into an unshared game. Returns the type as the game has it. */
static const Record *import_type(GameRecord *game, const Assets *assets, const GameRecord *source,
                                 const char *name)
{
    g_autoptr(Transfer) transfer = transfer_new(source, game, NULL, assets, false);
    return record_list_find(game->types, transfer_named(transfer, TARGET_TYPE, name));
}

const TypeRecord *edit_import_type(Document *document, const GameRecord *source, const char *name)
{
    g_autofree char *step = g_strdup_printf(_("Add %s"), name);
    g_autoptr(Assets) assets = assets_new(document_path(document));
    GameRecord *game = record_copy(document_game(document));
    RecordId type = import_type(game, assets, source, name)->id;
    document_begin(document, step);
    document_write(document, game);
    document_select_type(document, type);
    document_commit(document);
    return document_refusal(document) ? NULL : document_type(document);
}

static void import_first(GameRecord *game, const GameRecord *stock, Role role, int count)
{
    for (guint i = 0; i < stock->types->len && count > 0; i++) {
        const TypeRecord *type = stock->types->pdata[i];
        if (type->values.role == role) {
            import_type(game, NULL, stock, type->record.name);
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
