#include "desk.h"
#include "scratch.h"

#include "edit-objects.h"

#define THREE_MINES                                                                                \
    "'actors': [{'type': 'mine', 'at': [10, 10]}, {'type': 'mine', 'at': [100, 10]},"              \
    "{'type': 'mine', 'at': [200, 10]}]"

TEST(undoing_a_deletion_keeps_the_place_in_the_file_and_the_selection)
{
    g_autoptr(Desk) desk = desk_new(THREE_MINES);
    g_autofree char *before = desk_text(desk);
    desk_click(desk, 100, 10);
    edit_delete(desk->document);
    g_assert_false(desk_has(desk, "[100, 10]"));
    g_assert_true(document_is_modified(desk->document));
    document_undo(desk->document);
    g_autofree char *after = desk_text(desk);
    g_assert_cmpstr(after, ==, before);
    g_assert_false(document_is_modified(desk->document));
    g_assert_cmpuint(ids_count(document_selection(desk->document)->objects), ==, 1);
    document_redo(desk->document);
    g_assert_false(desk_has(desk, "[100, 10]"));
}

TEST(nudges_in_a_row_are_one_step)
{
    g_autoptr(Desk) desk = desk_new(THREE_MINES);
    desk_click(desk, 100, 10);
    for (int i = 0; i < 5; i++)
        tools_nudge(desk->tools, vec(1, 0));
    assert_has(desk, "[105, 10]");
    document_undo(desk->document);
    assert_has(desk, "[100, 10]");
    g_assert_null(history_undo_name(document_history(desk->document)));
}

TEST(an_edit_that_changes_nothing_is_no_step)
{
    g_autoptr(Desk) desk = desk_new(THREE_MINES);
    desk_click(desk, 100, 10);
    desk_shift(desk, vec(0, 0));
    g_assert_null(history_undo_name(document_history(desk->document)));
}

TEST(a_failed_save_leaves_it_changed)
{
    g_autoptr(Desk) desk = desk_new(THREE_MINES);
    test_enter_scratch();
    g_autoptr(GError) error = NULL;
    edit_add_wave(desk->document, 0);
    g_assert_false(document_save(desk->document, "no/game.json", &error));
    g_assert_nonnull(error);
    g_assert_true(document_is_modified(desk->document));
    g_assert_null(document_path(desk->document));
    g_assert_true(document_save(desk->document, "game.json", NULL));
    g_assert_false(document_is_modified(desk->document));
    document_undo(desk->document);
    g_assert_true(document_is_modified(desk->document));
}

TEST(history_forgets_its_oldest_steps_past_its_budget)
{
    g_autoptr(Desk) desk = desk_new(THREE_MINES);
    History *history = history_new(1);
    State state = {(GameRecord *)document_game(desk->document), *document_selection(desk->document),
                   NULL};
    history_push(history, "first", &state, &state, false);
    history_push(history, "second", &state, &state, false);
    g_assert_cmpstr(history_undo_name(history), ==, "second");
    g_assert_nonnull(history_undo(history));
    g_assert_null(history_undo(history));
    history_free(history);
}

TEST(revealing_a_record_selects_what_holds_it)
{
    g_autoptr(Desk) desk = desk_new(
        "'waves': [{'spawns': [{'type': 'mine', 'at': [0, 0], 'motion': {'kind': 'still'}}]}]");
    const WaveRecord *wave = document_level(desk->document)->waves->pdata[0];
    const SpawnRecord *spawn = wave->spawns->pdata[0];
    document_reveal(desk->document, spawn->motion->record.id);
    g_assert_true(ids_has(document_selection(desk->document)->objects, spawn->record.id));
    g_assert_true(document_wave(desk->document) == wave);
}

TEST(a_hidden_wave_leaves_the_preview_and_not_the_game)
{
    g_autoptr(Desk) desk =
        desk_new("'waves': [{'spawns': [{'type': 'mine', 'at': [9, 9], 'every': 1}]},"
                 "{'spawns': [{'type': 'drone', 'at': [50, 9]}]}]");
    const WaveRecord *wave = document_level(desk->document)->waves->pdata[0];
    RecordId spawn = ((const Record *)wave->spawns->pdata[0])->id;
    desk_click(desk, 9, 9);
    document_mark(desk->document, MARK_HIDDEN, wave->record.id, true);
    desk_seek(desk, 3);
    g_assert_true(document_is_hidden(desk->document, spawn));
    g_assert_cmpuint(ids_count(document_selection(desk->document)->objects), ==, 0);
    g_assert_cmpint(test_count(preview_world(desk->preview), "mine"), ==, 0);
    g_assert_cmpint(test_count(preview_world(desk->preview), "drone"), ==, 1);
    g_assert_false(document_is_modified(desk->document));
    document_mark(desk->document, MARK_HIDDEN, wave->record.id, false);
    desk_seek(desk, 3);
    g_assert_cmpint(test_count(preview_world(desk->preview), "mine"), ==, 4);
}
