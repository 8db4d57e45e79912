#include "desk.h"

#include "edit-keys.h"
#include "edit-objects.h"
#include "stock.h"

static const Record *type_named(const Desk *desk, const char *name)
{
    return record_list_find(document_game(desk->document)->types, name);
}

TEST(a_spawn_with_no_place_moves_its_path_once)
{
    g_autoptr(Desk) desk = desk_new("'paths': {'p': {'points': [[0, 0], [100, 0]]}}, 'actors': ["
                                    "{'type': 'mine', 'motion': {'kind': 'path', 'path': 'p'}},"
                                    "{'type': 'drone', 'motion': {'kind': 'path', 'path': 'p'}}]");
    desk_drag(desk, vec(-50, -50), vec(200, 50));
    edit_move(desk->document, vec(0.1, 0.2));
    assert_has(desk, "[[0.1, 0.2], [100.1, 0.2]]");
}

TEST(references_follow_a_new_name)
{
    g_autoptr(Desk) desk = desk_new("'actors': [{'type': 'mine', 'at': [1, 2]}]");
    g_autoptr(GError) error = NULL;
    g_assert_false(edit_rename(desk->document, type_named(desk, "mine"), "ship", &error));
    g_assert_nonnull(strstr(error->message, "taken"));
    g_assert_true(edit_rename(desk->document, type_named(desk, "mine"), "a & <b>", NULL));
    assert_has(desk, "{'type': 'a & <b>', 'at': [1, 2]}");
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
    g_ptr_array_add(types, record_ref(type_named(desk, "drone")));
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
