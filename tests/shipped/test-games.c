/* What holds for the games, the starters and the stock that come with Sortie. */
#include "review.h"
#include "support.h"

/* Fails unless it is in the saved layout, and has not so much as a warning. */
static GameRecord *load_clean(const char *path)
{
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(Assets) assets = assets_new(path);
    g_autofree char *text = NULL;
    GameRecord *game = game_load(path, problems);
    g_assert_nonnull(game);
    game_check(game, assets, problems);
    review_game(game, NULL, problems);
    g_autofree char *complaints = problems_describe(problems, path);
    g_autoptr(GString) saved = game_write(game);
    g_assert_cmpstr(complaints, ==, "");
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_true(strcmp(saved->str, text) == 0);
    return game;
}

static GPtrArray *load_all(const char *part)
{
    g_autofree char *folder = test_source_path(part);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    GPtrArray *games = record_list_new(NULL);
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_str_has_suffix(name, GAME_SUFFIX))
            g_ptr_array_add(games, load_clean(path));
    }
    return games;
}

TEST(each_game_has_levels_and_is_lost_by_doing_nothing)
{
    g_autoptr(GPtrArray) games = load_all("data/games");
    g_assert_cmpuint(games->len, >=, 6);
    for (guint i = 0; i < games->len; i++) {
        const GameRecord *game = games->pdata[i];
        g_autoptr(World) world = test_game_world(game, NULL);
        g_test_message("%s", game->title);
        g_assert_nonnull(game->info);
        g_assert_cmpuint(game->levels->len, >=, 3);
        test_run(world, ticks_of(600), 0);
        g_assert_cmpint(world->state.status, ==, STATUS_LOST);
    }
}

TEST(there_is_a_starter_for_each_kind_and_a_stock)
{
    g_autoptr(GPtrArray) starters = load_all("data/starters");
    g_autoptr(GPtrArray) stock = load_all("data");
    g_assert_cmpuint(starters->len, >=, 5);
    g_assert_cmpuint(((const GameRecord *)stock->pdata[0])->types->len, >=, 30);
}

static void note_use(const Record *record, void *used)
{
    g_hash_table_add(used, (void *)record->table);
    EACH_ROW (row, record->table)
        if (!record_is_default(record, row))
            g_hash_table_add(used, (void *)row);
}

static void list_unused(GString *out, const Table *table, GHashTable *used, GHashTable *seen)
{
    if (!g_hash_table_add(seen, (void *)table))
        return;
    for (const Table *const *kind = table->variants; kind && *kind; kind++)
        list_unused(out, *kind, used, seen);
    if (!table->variants && !g_hash_table_contains(used, table))
        g_string_append_printf(out, " %s", table->name);
    EACH_ROW (row, table) {
        if (!g_hash_table_contains(used, row) && !(row->flags & (ROW_PROSE | ROW_HIDDEN)))
            g_string_append_printf(out, " %s.%s", table->name, row->key);
        if (row->table)
            list_unused(out, row->table, used, seen);
    }
}

TEST(between_them_the_games_use_every_mechanism)
{
    g_autoptr(GPtrArray) games = load_all("data/games");
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GString) unused = g_string_new(NULL);
    for (guint i = 0; i < games->len; i++)
        record_walk(games->pdata[i], note_use, used);
    list_unused(unused, &game_table, used, seen);
    /* Every kind of record is used, and every key but these finer settings of one. */
    g_assert_cmpstr(unused->str, ==,
                    " game.author sine.vary chase.min_speed orbit.radius orbit.spiral"
                    " drift.max_speed drift.gravity thrust.gravity follow.axes part.rotate"
                    " gift.health gift.ammo track.damage spawn.name ring.outward"
                    " spawn.times");
}
