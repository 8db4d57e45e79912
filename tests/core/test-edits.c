#include "desk.h"

#include "edit-keys.h"
#include "edit-lists.h"
#include "edit-objects.h"
#include "key-sense.h"
#include "references.h"
#include "stock.h"
#include "tree.h"
#include "trig.h"
#include "variants.h"

TEST(a_spawn_with_no_place_moves_its_path_once)
{
    g_autoptr(Desk) desk = desk_new("'paths': {'p': {'points': [[0, 0], [100, 0]]}}, 'actors': ["
                                    "{'type': 'mine', 'motion': {'kind': 'path', 'path': 'p'}},"
                                    "{'type': 'drone', 'motion': {'kind': 'path', 'path': 'p'}}]");
    desk_drag(desk, vec(-50, -50), vec(200, 50));
    desk_shift(desk, vec(0.1, 0.2));
    assert_has(desk, "[[0.1, 0.2], [100.1, 0.2]]");
}

TEST(references_follow_a_new_name)
{
    g_autoptr(Desk) desk = desk_new("'actors': [{'type': 'mine', 'at': [1, 2]}]");
    g_autoptr(GError) error = NULL;
    g_assert_false(edit_rename(desk->document, &desk_type(desk, "mine")->record, "ship", &error));
    g_assert_nonnull(strstr(error->message, "taken"));
    g_assert_true(edit_rename(desk->document, &desk_type(desk, "mine")->record, "a & <b>", NULL));
    assert_has(desk, "{'type': 'a & <b>', 'at': [1, 2]}");
}

TEST(a_shared_path_cannot_take_a_name_that_would_hide_it_in_another_level)
{
    g_autoptr(Desk) desk = desk_with(
        test_game("{'sortie': 1, 'paths': {'shared': {'points': [[0, 0], [9, 0]]}}, 'levels': ["
                  "{'field': {'width': 99, 'height': 99}},"
                  "{'field': {'width': 99, 'height': 99}, 'paths': {'own': {'points': [[0, 0], [0, "
                  "9]]}}}]}"));
    const Record *shared = document_game(desk->document)->paths->pdata[0];
    g_assert_false(edit_rename(desk->document, shared, "own", NULL));
    g_assert_true(edit_rename(desk->document, shared, "free", NULL));
}

TEST(those_that_waited_for_a_deleted_wave_wait_for_what_it_did)
{
    g_autoptr(Desk) desk = desk_new(
        "'waves': [{'name': 'a'}, {'name': 'b', 'after': 'a'}, {'name': 'c', 'after': 'b'}]");
    const Record *middle = document_level(desk->document)->waves->pdata[1];
    document_select_wave(desk->document, middle->id);
    edit_delete(desk->document);
    g_assert_false(desk_has(desk, "'b'"));
    assert_has(desk, "'after': 'a'");
}

TEST(a_new_kind_of_motion_keeps_the_keys_that_it_shares)
{
    g_autoptr(Desk) desk = desk_new("");
    g_autoptr(GPtrArray) types = record_list_new(NULL);
    g_ptr_array_add(types, record_ref(desk_type(desk, "drone")));
    edit_child(desk->document, types, table_row(&type_table, "motion"),
               motion_table.variants[MOTION_MARCH]);
    assert_has(desk, "{'kind': 'march', 'speed': 60, 'drop': 20}");
}

TEST(every_stock_type_comes_with_all_that_it_needs)
{
    g_autoptr(GameRecord) stock = stock_load();
    for (guint i = 0; i < stock->types->len; i++) {
        g_autoptr(Desk) desk = desk_new("");
        g_autoptr(Problems) problems = problems_new();
        const Record *type = stock->types->pdata[i];
        edit_import_type(desk->document, stock, type->name);
        edit_place(desk->document, document_type(desk->document), vec(100, 100), 0, NEVER);
        game_check(document_game(desk->document), NULL, problems);
        g_assert_cmpint(problems->errors, ==, 0);
        guint count = document_game(desk->document)->types->len;
        edit_import_type(desk->document, stock, type->name);
        g_assert_cmpuint(document_game(desk->document)->types->len, ==, count);
    }
}

TEST(a_type_that_has_no_room_is_not_imported)
{
    g_autoptr(GString) types = g_string_new("'last': {'role': 'enemy'}");
    for (int i = 1; i < table_row(&game_table, "types")->max; i++)
        g_string_append_printf(types, ", 't%d': {'role': 'enemy'}", i);
    g_autofree char *json = test_json(types->str, "", "");
    g_autoptr(Desk) desk = desk_with(test_game(json));
    g_autoptr(GameRecord) stock = stock_load();
    g_assert_null(
        edit_import_type(desk->document, stock, ((Record *)stock->types->pdata[0])->name));
    g_assert_nonnull(document_refusal(desk->document));
}

TEST(selecting_the_spawns_of_a_wave_passes_over_what_is_locked)
{
    g_autoptr(Desk) desk = desk_new(
        "'waves': [{'spawns': [{'type': 'mine', 'at': [1, 2]}, {'type': 'mine', 'at': [3, 4]}]}]");
    const WaveRecord *wave = document_level(desk->document)->waves->pdata[0];
    document_mark(desk->document, MARK_LOCKED, ((Record *)wave->spawns->pdata[0])->id, true);
    document_select_objects(desk->document, document_offered(desk->document, wave->spawns));
    edit_delete(desk->document);
    assert_has(desk, "[1, 2]");
    g_assert_false(desk_has(desk, "[3, 4]"));
}

TEST(a_new_game_has_a_ship_and_enemies_and_no_problems)
{
    g_autoptr(GameRecord) stock = stock_load();
    g_autoptr(GameRecord) game = stock_new_game(stock);
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GString) text = game_write(game);
    g_autoptr(GameRecord) again = game_read(text->str, text->len, problems);
    game_check(again, NULL, problems);
    g_assert_cmpint(problems->errors + problems->warnings, ==, 0);
    unsigned wanted = 1U << ROLE_PLAYER | 1U << ROLE_ENEMY;
    g_assert_cmphex(types_roles(again->types) & wanted, ==, wanted);
}

static Desk *new_game_desk(void)
{
    g_autoptr(GameRecord) stock = stock_load();
    return desk_with(stock_new_game(stock));
}

TEST(a_stock_wasp_flies_against_the_way_forward)
{
    for (int forward = 0; forward < 360; forward += 90) {
        g_autoptr(Desk) desk = new_game_desk();
        g_autoptr(GPtrArray) level = record_list_of(document_level(desk->document));
        edit_number(desk->document, level, table_row(&level_table, "forward"), 0, forward);
        edit_place(desk->document, desk_type(desk, "Wasp"), vec(400, 300), 0, NEVER);
        desk_seek(desk, 2.5); /* one whole swing */
        Vec at = preview_world(desk->preview)->actors.items[0].at;
        g_assert_cmpfloat(vec_distance(at, vec_along(vec(400, 300), heading_of(forward), -175)), <,
                          0.01);
    }
}

TEST(a_new_enemy_fires_what_enemies_do_and_its_volley_fans_out)
{
    g_autoptr(Desk) desk = new_game_desk();
    edit_add_type(desk->document, ROLE_ENEMY);
    g_autoptr(GPtrArray) type = record_list_of(document_type(desk->document));
    edit_child(desk->document, type, table_row(&type_table, "weapons"), &weapon_table);
    g_autoptr(GPtrArray) weapons = record_list_new(document_type(desk->document)->weapons);
    edit_number(desk->document, weapons, table_row(&weapon_table, "count"), 0, 3);
    assert_has(
        desk,
        "'Enemy': {'role': 'enemy', 'weapons': [{'fires': 'Spark', 'count': 3, 'spread': 15}]}");
}

TEST(a_new_level_has_the_ship_and_nothing_else)
{
    g_autoptr(Desk) desk =
        desk_new("'actors': [{'type': 'ship', 'at': [40, 50]}, {'type': 'mine', 'at': [9, 9]}]");
    edit_add_level(desk->document);
    const GPtrArray *actors = document_level(desk->document)->actors;
    g_assert_cmpint(document_level_index(desk->document), ==, 1);
    g_assert_cmpuint(actors->len, ==, 1);
    g_assert_true(vec_equal(((SpawnRecord *)actors->pdata[0])->at, vec(40, 50)));
}

static void add_child(Desk *desk, const void *owner, const char *key)
{
    g_autoptr(GPtrArray) owners = record_list_of(owner);
    const Row *row = table_row(((const Record *)owner)->table, key);
    edit_child(desk->document, owners, row, row->table);
}

TEST(new_records_start_with_values_that_show)
{
    g_autofree char *json = test_json("'mine': {'role': 'enemy', 'radius': 20, 'look': {'image': "
                                      "'a.png', 'frame': [8, 8]}}, 'gun': {'role': 'enemy'}",
                                      "", "");
    g_autoptr(Desk) desk = desk_with(test_game(json));
    add_child(desk, document_level(desk->document), "endless");
    add_child(desk, desk_type(desk, "mine"), "parts");
    add_child(desk, desk_type(desk, "mine")->look, "death");
    assert_has(desk, "'endless': {'count': 1.2, 'speed': 1.1, 'fire': 1.1}");
    assert_has(desk, "'parts': [{'type': 'gun', 'at': [32, 0]}]");
    assert_has(desk, "'death': {'image': 'a.png', 'frame': [8, 8]}");
}

TEST(a_variant_of_a_sound_leaves_its_other_users_alone)
{
    g_autoptr(Desk) desk = new_game_desk();
    guint uses = references_count(document_game(desk->document), TARGET_SOUND, "Pop");
    const Record *sounds =
        record_child(desk_type(desk, "Wasp"), table_row(&type_table, "sounds"), 0);
    g_autoptr(GPtrArray) records = record_list_of(sounds);
    edit_variant(desk->document, records, table_row(sounds->table, "death"));
    g_assert_cmpuint(uses, >, 1);
    g_assert_cmpuint(references_count(document_game(desk->document), TARGET_SOUND, "Pop"), ==,
                     uses - 1);
    g_assert_cmpuint(references_count(desk_type(desk, "Wasp"), TARGET_SOUND, "Pop 2"), ==, 1);
    g_assert_nonnull(record_list_find(document_game(desk->document)->sounds, "Pop 2"));
}

TEST(a_spawn_joins_a_ring_where_it_stands)
{
    g_autoptr(Desk) desk =
        desk_new("'paths': {'ring': {'points': [[0, 0], [90, 0], [90, 90]], 'closed': true}}, "
                 "'actors': [{'type': 'drone', 'at': [90, 40]}]");
    tools_select_all(desk->tools);
    edit_follow(desk->document);
    assert_has(desk, "'at': [90, 40], 'motion': {'kind': 'path', 'path': 'ring'");
}
