/* The saved layout, and that it loses nothing. */
#include "support.h"

#include "json-text.h"
#include "random-records.h"

static void assert_saved_as(const char *text, const char *expected)
{
    g_autoptr(GameRecord) game = test_game(text);
    g_autoptr(GString) saved = game_write(game);
    g_assert_cmpstr(saved->str, ==, expected);
}

TEST(keys_take_a_fixed_order_lists_keep_theirs_and_defaults_are_left_out)
{
    assert_saved_as(
        "{'levels': [{'waves': [{'spawns': [{'gap': 0.40, 'count': 8, 'type': 'z', 'delay': 0}, "
        "{'at': [1, 2], 'type': 'a'}], 'start': 1, 'name': 'W'}], 'actors': [], 'forward': 0, "
        "'walls': [{'bounce': 1, 'note': 'n', 'stroke': '#FF000080', 'points': [[0, 0], [1, 1]]}], "
        "'field': {'height': 640, 'width': 480, 'margin': {'top': 100}}}], 'rules': {'lives': 3}, "
        "'types': {'z': {'radius': 8, 'role': 'enemy', 'motion': {'kind': 'still'}}, "
        "'a': {'motion': {'speed': 2e2, 'kind': 'slide'}, 'role': 'player'}}, "
        "'title': 'Zoë\\n\\u0001/', 'sortie': 1, '$schema': 's.json'}",
        "{\n"
        "  \"$schema\": \"s.json\",\n"
        "  \"sortie\": 1,\n"
        "  \"title\": \"Zoë\\n\\u0001/\",\n"
        "  \"types\": {\n"
        "    \"z\": {\"role\": \"enemy\"},\n"
        "    \"a\": {\"role\": \"player\", \"motion\": {\"kind\": \"slide\", \"speed\": 200}}\n"
        "  },\n"
        "  \"levels\": [\n"
        "    {\n"
        "      \"field\": {\"width\": 480, \"height\": 640},\n"
        "      \"walls\": [\n"
        "        {\"points\": [[0, 0], [1, 1]], \"stroke\": \"#ff000080\", \"note\": \"n\"}\n"
        "      ],\n"
        "      \"waves\": [\n"
        "        {\n"
        "          \"name\": \"W\",\n"
        "          \"start\": 1,\n"
        "          \"spawns\": [\n"
        "            {\"type\": \"z\", \"count\": 8, \"gap\": 0.4},\n"
        "            {\"type\": \"a\", \"at\": [1, 2]}\n"
        "          ]\n"
        "        }\n"
        "      ]\n"
        "    }\n"
        "  ]\n"
        "}\n");
}

TEST(a_number_takes_the_fewest_digits_that_read_back)
{
    static const struct {
        double number;
        const char *text;
    } cases[] = {
        {0, "0"},
        {-0.0, "0"},
        {100, "100"},
        {-2.5, "-2.5"},
        {0.1, "0.1"},
        {0.1 + 0.2, "0.30000000000000004"},
        {1.0 / 3, "0.3333333333333333"},
        {1e-6, "0.000001"},
        {1.5e-6, "0.0000015"},
        {9.5e-7, "9.5e-7"},
        {5e-324, "5e-324"},
        {1234567.1234567, "1234567.1234567"},
        {1e21, "1000000000000000000000"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        json_append_number(text, cases[i].number);
        g_assert_cmpstr(text->str, ==, cases[i].text);
    }
}

TEST(any_number_reads_back_exactly)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < 20000; i++) {
        int most = i % 2 ? 40 : 1023;
        double share = g_rand_double_range(rand, -1, 1);
        double number = ldexp(share, g_rand_int_range(rand, -most - 20, most));
        json_append_number(g_string_truncate(text, 0), number);
        double found = 0;
        g_assert_true(json_parse_number(text->str, &found));
        g_assert_cmpfloat(found, ==, number);
    }
}

static void assert_equal_arrays(GArray *one, GArray *other)
{
    g_assert_cmpuint(one->len, ==, other->len);
    size_t size = (size_t)one->len * g_array_get_element_size(one);
    g_assert_true(size == 0 || memcmp(one->data, other->data, size) == 0);
}

/* Member by member, since comparing saved texts would miss a key that is never written. */
static void assert_equal_records(const Record *one, const Record *other)
{
    static const size_t plain_sizes[ROW_TEXT] = {
        [ROW_NUMBER] = sizeof(double), [ROW_WHOLE] = sizeof(int),      [ROW_BOOL] = sizeof(bool),
        [ROW_WORD] = sizeof(int),      [ROW_WORDS] = sizeof(unsigned), [ROW_COLOR] = sizeof(Color),
        [ROW_VEC] = sizeof(Vec)};
    g_assert_true(one->table == other->table);
    g_assert_cmpstr(one->name, ==, other->name);
    EACH_ROW (row, one->table) {
        void *mine = record_member(one, row);
        void *theirs = record_member(other, row);
        if (row->kind < ROW_TEXT)
            g_assert_cmpint(memcmp(mine, theirs, plain_sizes[row->kind]), ==, 0);
        else if (row->kind == ROW_TEXT)
            g_assert_cmpstr(*(char **)mine, ==, *(char **)theirs);
        else if (row->kind < ROW_RECORD)
            assert_equal_arrays(*(GArray **)mine, *(GArray **)theirs);
        g_assert_cmpuint(record_child_count(one, row), ==, record_child_count(other, row));
        for (guint i = 0; i < record_child_count(one, row); i++)
            assert_equal_records(record_child(one, row, i), record_child(other, row, i));
    }
}

TEST(any_game_reopens_as_it_was_saved)
{
    for (guint32 seed = 0; seed < 300; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(GameRecord) game = random_game(rand, seed % 2);
        g_autoptr(GString) saved = game_write(game);
        g_autoptr(GameRecord) reopened = test_game(saved->str);
        assert_equal_records(&game->record, &reopened->record);
    }
}

TEST(a_duplicate_is_equal_but_has_its_own_id)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(GameRecord) game = random_game(rand, false);
    g_autoptr(GameRecord) copy = record_copy(game);
    g_autoptr(GameRecord) duplicate = record_duplicate(game);
    assert_equal_records(&game->record, &copy->record);
    assert_equal_records(&game->record, &duplicate->record);
    g_assert_cmpuint(copy->record.id, ==, game->record.id);
    g_assert_cmpuint(((Record *)duplicate->levels->pdata[0])->id, !=,
                     ((Record *)game->levels->pdata[0])->id);
}

TEST(a_spawn_whose_type_is_not_chosen_yet_saves_and_reopens)
{
    g_autoptr(GameRecord) game = record_new(&game_table);
    LevelRecord *level = record_new(&level_table);
    g_ptr_array_add(game->levels, level);
    g_ptr_array_add(level->actors, record_new(&spawn_table));
    g_autoptr(GString) saved = game_write(game);
    g_assert_nonnull(strstr(saved->str, "{\"type\": \"\"}"));
    assert_saved_as(saved->str, saved->str);
}
