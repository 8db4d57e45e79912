/* Copying and pasting, always by way of the text. */
#include "desk.h"
#include "scratch.h"

#include "clip.h"
#include "edit-keys.h"
#include "edit-objects.h"

#define GUNNER                                                                                     \
    "'mine': {'role': 'enemy', 'weapons': [{'fires': 'dart'}], 'look': {'image': 'a b.png'}},"     \
    "'dart': {'role': 'shot', 'radius': 2}"
#define FLIGHT                                                                                     \
    "'paths': {'p': {'points': [[100, 100], [200, 100]]}}, 'waves': [{'name': 'w', 'start': 2,"    \
    "'spawns': [{'type': 'mine', 'motion': {'kind': 'path', 'path': 'p'}}]}]"

static const Vec IN_PLACE = {NAN, NAN};

static Desk *desk_of(const char *types, const char *level)
{
    g_autofree char *json = test_json(types, level, "");
    return desk_with(test_game(json));
}

static GameRecord *copy(const Desk *desk)
{
    g_autoptr(GameRecord) clip = clip_copy(desk->document);
    g_autoptr(GString) text = game_write(clip);
    return test_game(text->str);
}

static void paste(Desk *desk, const GameRecord *clip, Vec at)
{
    g_autoptr(Problems) problems = problems_new();
    g_assert_true(edit_paste(tools_sheet(desk->tools), clip, at, 10, NULL));
    game_check(document_game(desk->document), NULL, problems);
    g_assert_cmpint(problems->errors, ==, 0);
}

static void select_first_spawn(Desk *desk)
{
    const WaveRecord *wave = document_level(desk->document)->waves->pdata[0];
    document_select_objects(desk->document, ids_of(wave->spawns));
}

TEST(another_file_gets_the_types_and_paths_once_and_references_follow)
{
    g_autoptr(Desk) from = desk_of(GUNNER, FLIGHT);
    g_autoptr(Desk) to = desk_of(GUNNER, "'paths': {'p': {'points': [[0, 0], [5, 5]]}}");
    g_autoptr(GPtrArray) dart = g_ptr_array_new();
    g_ptr_array_add(dart, record_list_find(document_game(to->document)->types, "dart"));
    edit_number(to->document, dart, table_row(&type_table, "radius"), 0, 9);
    select_first_spawn(from);
    g_autoptr(GameRecord) clip = copy(from);
    paste(to, clip, IN_PLACE);
    paste(to, clip, IN_PLACE);
    assert_has(to, "'mine 2': {'role': 'enemy', 'weapons': [{'fires': 'dart 2'}]");
    assert_has(to, "{'type': 'mine 2', 'motion': {'kind': 'path', 'path': 'p 2'}},");
    assert_has(to, "'start': 2");
    g_assert_cmpuint(document_game(to->document)->types->len, ==, 4);
    g_assert_cmpuint(document_level(to->document)->paths->len, ==, 2);
    g_assert_cmpuint(document_level(to->document)->waves->len, ==, 1);
}

TEST(another_level_gets_the_path_and_shares_a_type_that_has_changed)
{
    g_autoptr(Desk) desk = desk_of(GUNNER, FLIGHT);
    select_first_spawn(desk);
    g_autoptr(GameRecord) clip = copy(desk);
    g_autoptr(GPtrArray) types = record_list_new(document_game(desk->document)->types);
    edit_number(desk->document, types, table_row(&type_table, "radius"), 0, 9);
    edit_add_level(desk->document);
    paste(desk, clip, IN_PLACE);
    g_assert_cmpuint(document_game(desk->document)->types->len, ==, 2);
    g_assert_nonnull(record_list_find(document_level(desk->document)->paths, "p"));
}

TEST(a_copied_spawn_flies_the_copy_of_its_path)
{
    g_autoptr(Desk) desk = desk_of(GUNNER, FLIGHT);
    tools_select_all(desk->tools);
    g_autoptr(GameRecord) clip = copy(desk);
    paste(desk, clip, vec(351, 298));
    assert_has(desk, "'p 2': {'points': [[300, 300], [400, 300]]}");
    assert_has(desk, "{'type': 'mine', 'motion': {'kind': 'path', 'path': 'p 2'}}");
    edit_duplicate(desk->document, vec(0, 20));
    assert_has(desk, "{'type': 'mine', 'motion': {'kind': 'path', 'path': 'p 3'}}");
}

TEST(a_copy_of_only_the_spawn_shares_the_path_from_a_place_of_its_own)
{
    g_autoptr(Desk) desk = desk_of(GUNNER, FLIGHT);
    select_first_spawn(desk);
    g_autoptr(GameRecord) clip = copy(desk);
    edit_duplicate(desk->document, vec(0, 20));
    assert_has(desk, "'at': [100, 120], 'motion': {'kind': 'path', 'path': 'p'}");
    paste(desk, clip, vec(302, 399));
    assert_has(desk, "'at': [300, 400], 'motion': {'kind': 'path', 'path': 'p'}");
}

TEST(an_image_is_embedded_only_where_its_file_is_not)
{
    test_enter_scratch();
    g_autoptr(Desk) from = desk_of(GUNNER, FLIGHT);
    g_autoptr(Desk) beside = desk_of("", "");
    g_autoptr(Desk) elsewhere = desk_of("", "");
    test_put("a b.png", TEST_IMAGE("1"));
    g_assert_true(document_save(from->document, "game", NULL));
    g_assert_true(document_save(beside->document, "game", NULL));
    select_first_spawn(from);
    g_autoptr(GameRecord) clip = copy(from);
    paste(beside, clip, IN_PLACE);
    paste(elsewhere, clip, IN_PLACE);
    assert_has(beside, "'image': 'a b.png'");
    assert_has(elsewhere, ";base64,PHN2ZyB3aWR0aD0nMScgaGVpZ2h0PScxJy8+'");
}

TEST(a_whole_wave_comes_in_as_a_new_one_wherever_the_pointer_is)
{
    g_autoptr(Desk) desk = desk_new("'waves': [{'name': 'w', 'start': 2, 'banner': 'Hi', "
                                    "'spawns': [{'type': 'mine', 'at': [70, 80]}]}]");
    const Record *wave = document_level(desk->document)->waves->pdata[0];
    document_select_wave(desk->document, wave->id);
    g_autoptr(GameRecord) clip = copy(desk);
    paste(desk, clip, vec(300, 300));
    const WaveRecord *pasted = document_wave(desk->document);
    g_assert_cmpstr(pasted->record.name, ==, "w 2");
    g_assert_cmpstr(pasted->banner, ==, "Hi");
    g_assert_cmpfloat(pasted->values.start, ==, 2);
    g_assert_cmpuint(pasted->spawns->len, ==, 1);
    g_assert_true(vec_equal(((SpawnRecord *)pasted->spawns->pdata[0])->at, vec(70, 80)));
}

TEST(a_whole_wave_waits_only_for_a_wave_that_is_there)
{
    g_autoptr(Desk) desk = desk_new("'waves': [{'name': 'a'}, {'name': 'b', 'after': 'a'}]");
    const Record *wave = document_level(desk->document)->waves->pdata[1];
    document_select_wave(desk->document, wave->id);
    g_autoptr(GameRecord) clip = copy(desk);
    paste(desk, clip, IN_PLACE);
    g_assert_cmpstr(document_wave(desk->document)->record.name, ==, "b 2");
    g_assert_cmpstr(document_wave(desk->document)->after, ==, "a");
    edit_add_level(desk->document);
    paste(desk, clip, IN_PLACE);
    g_assert_null(document_wave(desk->document)->after);
}

TEST(objects_do_not_go_into_a_look)
{
    g_autoptr(Desk) desk = desk_of(GUNNER, FLIGHT);
    g_autoptr(GError) error = NULL;
    select_first_spawn(desk);
    g_autoptr(GameRecord) clip = copy(desk);
    document_select_look(desk->document,
                         ((Record *)document_game(desk->document)->types->pdata[0])->id);
    g_assert_false(edit_paste(tools_sheet(desk->tools), clip, IN_PLACE, 1, &error));
    g_assert_cmpstr(error->message, ==, "Only shapes can be pasted into a look");
}
