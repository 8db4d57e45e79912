#include "desk.h"

#include "edit-lists.h"
#include "edit-objects.h"
#include "links.h"

#define TWO_WAVES                                                                                  \
    "'waves': [{'name': 'one', 'spawns': [{'name': 'a', 'type': 'mine', 'at': [10, 10]},"          \
    "{'name': 'b', 'type': 'mine', 'at': [50, 10]}, {'name': 'c', 'type': 'mine', 'at': [90, "     \
    "10]}]},"                                                                                      \
    "{'name': 'two', 'spawns': [{'name': 'd', 'type': 'drone', 'at': [130, 10], 'drop': "          \
    "'mine'}]}]"

typedef struct {
    GString *names;
    const char *wanted;
    IdSet *ids;
    RecordId last;
} Roll;

static void note_name(const Record *record, void *data)
{
    Roll *roll = data;
    if (!record->name)
        return;
    g_string_append_printf(roll->names, "%s ", record->name);
    g_auto(GStrv) wanted = g_strsplit(roll->wanted, " ", -1);
    if (g_strv_contains((const char *const *)wanted, record->name)) {
        ids_add(roll->ids, record->id);
        roll->last = record->id;
    }
}

static IdSet *named(const Desk *desk, const char *names)
{
    Roll roll = {g_string_new(NULL), names, ids_new(), 0};
    record_walk(document_level(desk->document), note_name, &roll);
    g_string_free(roll.names, TRUE);
    return roll.ids;
}

static void assert_order(const Desk *desk, const char *expected)
{
    Roll roll = {g_string_new(NULL), "", NULL, 0};
    record_walk(document_level(desk->document), note_name, &roll);
    g_assert_cmpstr(g_strchomp(roll.names->str), ==, expected);
    g_string_free(roll.names, TRUE);
}

static void arrange(Desk *desk, const char *names, const char *target, bool after)
{
    g_autoptr(IdSet) ids = named(desk, names);
    Roll roll = {g_string_new(NULL), target, ids_new(), document_level(desk->document)->record.id};
    record_walk(document_level(desk->document), note_name, &roll);
    edit_arrange(desk->document, ids, roll.last, after);
    g_string_free(roll.names, TRUE);
    ids_unref(roll.ids);
}

TEST(neighbours_are_reordered_as_a_block_and_stop_at_the_end)
{
    g_autoptr(Desk) desk = desk_new(TWO_WAVES);
    g_autoptr(IdSet) ids = named(desk, "a b");
    edit_reorder(desk->document, ids, 1);
    assert_order(desk, "one c a b two d");
    edit_reorder(desk->document, ids, 1);
    assert_order(desk, "one c a b two d");
    edit_reorder(desk->document, ids, -1);
    assert_order(desk, "one a b c two d");
}

TEST(spawns_move_between_waves_and_waves_past_each_other)
{
    g_autoptr(Desk) desk = desk_new(TWO_WAVES);
    arrange(desk, "a c", "d", false);
    assert_order(desk, "one b two a c d");
    arrange(desk, "d", "one", false);
    assert_order(desk, "one b d two a c");
    arrange(desk, "a c", "a", true);
    assert_order(desk, "one b d two a c");
    arrange(desk, "one", "two", true);
    assert_order(desk, "two a c one b d");
    arrange(desk, "b", "the level", true);
    assert_order(desk, "b two a c one d");
    arrange(desk, "two", "b", true);
    assert_order(desk, "b two a c one d");
}

TEST(a_type_in_use_says_where_and_takes_its_spawns_with_it)
{
    g_autoptr(Desk) desk = desk_new(TWO_WAVES);
    const GameRecord *game = document_game(desk->document);
    const TypeRecord *mine = record_list_find(game->types, "mine");
    g_autoptr(GPtrArray) uses = type_uses(game, mine);
    g_assert_cmpuint(uses->len, ==, 2);
    g_assert_cmpstr(uses->pdata[0], ==, "Level 1, one: 3 spawns");
    g_assert_cmpstr(uses->pdata[1], ==, "Level 1, two: 1 spawn");
    edit_delete_type(desk->document, mine);
    assert_order(desk, "one two d");
    g_assert_false(desk_has(desk, "mine"));
}

TEST(levels_are_copied_beside_their_original_and_the_last_stays)
{
    g_autoptr(Desk) desk = desk_new("'name': 'Cave'");
    edit_add_level(desk->document);
    document_select_level(desk->document,
                          ((Record *)document_game(desk->document)->levels->pdata[0])->id);
    edit_copy_level(desk->document);
    g_assert_cmpint(document_level_index(desk->document), ==, 1);
    assert_order(desk, "Cave 2");
    for (int i = 0; i < 5; i++)
        edit_delete_level(desk->document);
    g_assert_cmpuint(document_game(desk->document)->levels->len, ==, 1);
    document_undo(desk->document);
    assert_order(desk, "Cave");
}

TEST(a_copy_of_an_example_carries_its_files)
{
    g_autofree char *path = test_source_path("data/games/phalanx.sortie.json");
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GameRecord) game = game_load(path, problems);
    g_autoptr(Assets) beside = assets_new(path);
    g_autoptr(Assets) nowhere = assets_new(NULL);
    g_autoptr(GameRecord) copy = links_embed(game, beside);
    game_check(copy, nowhere, problems);
    g_assert_cmpint(problems->warnings, ==, 0);
    game_check(game, nowhere, problems);
    g_assert_cmpint(problems->warnings, >, 0);
}
