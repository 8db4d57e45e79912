/* Files as people type them read as the clean file does, and the rest are refused with a cause. */
#include "support.h"

#include "files.h"

#define LEVELS "'levels': [{'field': {'width': 8, 'height': 6}}]"
#define GAME(keys) "{'sortie': 1, " LEVELS ", " keys "}"
#define TYPE(keys) GAME("'types': {'a': {'role': 'enemy', " keys "}}")
#define LEVEL(keys) "{'sortie': 1, 'levels': [{'field': {'width': 8, 'height': 6}, " keys "}]}"

static void assert_same(const char *odd, const char *clean)
{
    g_autoptr(GameRecord) odd_game = test_game(odd);
    g_autoptr(GameRecord) clean_game = test_game(clean);
    g_autoptr(GString) found = game_write(odd_game);
    g_autoptr(GString) expected = game_write(clean_game);
    g_assert_cmpstr(found->str, ==, expected->str);
}

static void assert_bytes_refused(const char *text, size_t size, const char *code,
                                 const char *pattern)
{
    g_autoptr(Problems) problems = problems_new();
    g_assert_null(game_read(text, size, problems));
    test_assert_problem(problems, code, pattern);
}

static void assert_refused(const char *text, const char *code, const char *pattern)
{
    assert_bytes_refused(text, strlen(text), code, pattern);
}

TEST(a_byte_order_mark_and_any_line_ends_make_no_difference)
{
    assert_same("\xef\xbb\xbf" GAME(""), GAME(""));
    assert_same("{\r\n\t'sortie': 1, // one\r\n" LEVELS "\r\n}\r\n", GAME(""));
    assert_same("{\r'sortie': 1, // one\r" LEVELS "\r}\r", GAME(""));
}

TEST(a_comment_may_stand_between_any_two_tokens)
{
    static const char *const tokens[] = {
        "",        "{",        "'sortie'", ":",       "1",   ",",   "'levels'", ":",        "[",
        "{",       "'scroll'", ":",        "[",       "1e1", ",",   "2",        "]",        ",",
        "'field'", ":",        "{",        "'width'", ":",   "8.0", ",",        "'height'", ":",
        "6",       "}",        "}",        ",",       "]",   "}",   "",         NULL};
    static const char *const comments[] = {
        "/**/", "/***/", "/** é **/", "/* \" ' { [ // */", "/*/ */", "// \" /* }\n", "//\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(comments); i++) {
        g_autofree char *text = g_strjoinv(comments[i], (char **)tokens);
        assert_same(text, LEVEL("'scroll': [10, 2]"));
    }
    assert_same(GAME("") "// with no line end", GAME(""));
}

TEST(a_comment_that_ends_in_two_stars_swallows_nothing)
{
    assert_same(GAME("/** one **/ 'title': 'T', /* two */ 'author': 'A'"),
                GAME("'title': 'T', 'author': 'A'"));
}

TEST(text_that_looks_like_syntax_stays_text)
{
    g_autoptr(GameRecord) game =
        test_game(GAME("\"title\": \"/* a **/ // b, ] +1 \\\"\\\\u0000 \\u00e9\\ud83d\\ude80\""));
    g_assert_cmpstr(game->title, ==, "/* a **/ // b, ] +1 \"\\u0000 é🚀");
}

TEST(trailing_commas_make_no_difference)
{
    assert_same(LEVEL("'walls': [{'points': [[1, 2,], [3, 4],],},],"),
                LEVEL("'walls': [{'points': [[1, 2], [3, 4]]}]"));
}

TEST(the_formats_words_take_any_case_and_names_keep_theirs)
{
    assert_same(GAME("'TYPES': {'a': {'Role': 'ENEMY', 'Pierce': TRUE, 'vital': 'False', "
                     "'MOTION': {'Kind': 'Straight'}, 'look': {'flame': {'color': '#AABBCC'}}}}"),
                TYPE("'pierce': true, 'vital': false, 'motion': {'kind': 'straight'}, "
                     "'look': {'flame': {'color': '#aabbccff'}}"));
    g_autoptr(GameRecord) game =
        test_game(GAME("'types': {'Ace': {'role': 'enemy'}, 'ace': {'role': 'shot'}}"));
    g_assert_true(record_list_find(game->types, "Ace") == game->types->pdata[0]);
    g_assert_true(record_list_find(game->types, "ace") == game->types->pdata[1]);
}

TEST(spaces_around_a_word_a_flag_or_a_colour_make_no_difference)
{
    assert_same(TYPE("'pierce': ' true', 'on_wall': 'die ', 'motion': {'kind': ' sine\\t'}, "
                     "'look': {'flame': {'color': ' #aabbcc '}}"),
                TYPE("'pierce': true, 'on_wall': 'die', 'motion': {'kind': 'sine'}, "
                     "'look': {'flame': {'color': '#aabbcc'}}"));
}

TEST(any_spelling_of_a_number_will_do)
{
    static const char *const tens[] = {"10.0",
                                       "10.",
                                       "1e1",
                                       "1E+1",
                                       "100e-1",
                                       "+10",
                                       "010",
                                       ".1e2",
                                       "'10'",
                                       "' 10 '",
                                       "'1e1'",
                                       "'+10.0'",
                                       "10.00000000000000000000000"};
    for (size_t i = 0; i < G_N_ELEMENTS(tens); i++) {
        g_autofree char *text =
            g_strdup_printf(TYPE("'radius': %s, 'points': %s"), tens[i], tens[i]);
        assert_same(text, TYPE("'radius': 10, 'points': 10"));
    }
    assert_same(LEVEL("'scroll': [-.5, -05]"), LEVEL("'scroll': [-0.5, -5]"));
    g_autoptr(GameRecord) game = test_game(LEVEL("'forward': -0.0"));
    g_assert_false(signbit(((const LevelRecord *)game->levels->pdata[0])->forward));
}

TEST(what_is_not_a_number_is_refused)
{
    static const char *const words[] = {"NaN",   "Infinity", "-Infinity", "1e999", "1e",
                                        "1.2.3", "0x10",     "1-2",       "10px",  "'1,5'",
                                        "''",    "'nan'",    "null",      "true",  "[1]"};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        g_autofree char *text = g_strdup_printf(TYPE("'radius': %s"), words[i]);
        assert_refused(text, "value", "f: /types/a/radius: expected a number, but found *");
    }
}

TEST(a_fault_in_the_text_has_a_line_and_a_column)
{
    static const char *const cases[][3] = {
        {"", "empty", "f:1:1: the file is empty"},
        {"\xef\xbb\xbf \n// nothing\n", "empty", "f:1:1: the file is empty"},
        {"{\n'title': 'caf\xe9'}", "encoding", "f:2:14: the file is not UTF-8*"},
        {"{\n  'sortie': 1\n  'title': ''}", "syntax", "f:3:3: this is not JSON: *"},
        {"{/* é\né */ 'é': +1 ?}", "syntax", "f:2:14: this is not JSON: *"},
        {"\xef\xbb\xbf{]", "syntax", "f:1:2: this is not JSON: *"},
        {"{\r\n\r\n]", "syntax", "f:3:1: this is not JSON: *"},
        {"{\r\r]", "syntax", "f:3:1: this is not JSON: *"},
        {"{'sortie': 1,\n", "syntax", "f:2:1: the file ends too soon"},
        {"{'title': 'abc", "syntax", "f:1:15: the file ends too soon"},
        {"{/* open", "syntax", "f:1:9: the file ends too soon"},
        {GAME("") "\n {}", "syntax", "f:2:2: there is more text after the end"},
        {"null", "syntax", "f:1:1: the file holds only null"},
        {"{'a': 'b\\u0000'}", "syntax", "f:1:9: text cannot hold the character *"},
        {"{'a': 1,\n 'a': 2}", "duplicate", "f:2:2: the key \"a\" is given twice"},
        {"{\"a\": 1, \"\\u0061\": 2}", "duplicate", "f:1:10: the key \"a\" is given twice"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(cases[i][0], cases[i][1], cases[i][2]);
    assert_bytes_refused("\xff\xfe{\0}\0", 6, "encoding", "f:1:1: *UTF-8*");
    assert_bytes_refused("{}\0x", 4, "encoding", "f:1:3: *UTF-8*");
}

TEST(a_fault_in_a_value_has_a_pointer)
{
    static const char *const cases[][3] = {
        {"[]", "value", "f: expected an object, {...}, but found []"},
        {"{" LEVELS "}", "missing", "f: the key \"sortie\" is missing"},
        {"{'sortie': 1, 'levels': []}", "range", "f: /levels: it needs at least 1, but has 0"},
        {"{'sortie': 1, 'levels': [{}]}", "missing", "f: /levels/0: the key \"field\" is missing"},
        {"{'Sortie': 2, 'future': 1}", "newer", "f: /Sortie: *newer version*format 2,*"},
        {GAME("'title': 'a', 'Title': 'b'"), "duplicate", "f: /Title: *\"title\" is given twice"},
        {GAME("'title': 7"), "value", "f: /title: expected text in quotes, but found 7"},
        {GAME("'titel': ''"), "unknown-key", "f: /titel: *; did you mean \"title\"?"},
        {GAME("'zzzzzz': ''"), "unknown-key", "f: /zzzzzz: there is no key \"zzzzzz\" here"},
        {GAME("'types': {'': {'role': 'shot'}}"), "value", "f: /types/: a name cannot be empty"},
        {GAME("'types': {'a/b~': {}}"), "missing", "f: /types/a~1b~0: the key \"role\" is missing"},
        {GAME("'types': {'a': {'role': 'enemi'}}"), "value", "f: /types/a/role: *mean \"enemy\"?"},
        {GAME("'types': {'a': {'role': 3}}"), "value", "f: /types/a/role: *one of \"player\", *"},
        {TYPE("'radius': -1"), "range", "f: /types/a/radius: -1 is out of range; *0 and 1000000"},
        {TYPE("'points': 1.5"), "value", "f: /types/a/points: expected a whole number, *1.5"},
        {TYPE("'points': 99999999999999999999"), "range", "f: *: 99999999999999999999 is out *"},
        {TYPE("'pierce': 1"), "value", "f: /types/a/pierce: expected true or false, but found 1"},
        {TYPE("'weapons': {}"), "value", "f: /types/a/weapons: expected a list*"},
        {TYPE("'motion': {'kind': 'sin'}"), "value", "f: /types/a/motion/kind: *mean \"sine\"?"},
        {TYPE("'motion': {'speed': 1}"), "unknown-key", "f: *\"still\" has no key \"speed\"*"},
        {LEVEL("'scroll': [1]"), "value", "f: /levels/0/scroll: expected two numbers*"},
        {LEVEL("'scroll': [1, 'x']"), "value", "f: /levels/0/scroll/1: expected a number*"},
        {LEVEL("'background': {'colors': ['#fff']}"), "value", "f: */colors/0: expected a colour*"},
        {LEVEL("'walls': [{'points': [[0, 0]]}]"), "range", "f: /levels/0/walls/0/points: *2,*"},
        {LEVEL("'actors': [{'type': 'a', 'count': 250001}]"), "range", "f: */count: *limit*250000"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(cases[i][0], cases[i][1], cases[i][2]);
}

TEST(one_reading_finds_every_fault)
{
    static const char text[] = TYPE("'radius': 'x', 'helth': 1, 'weapons': [{}]");
    g_autoptr(Problems) problems = problems_new();
    g_assert_null(game_read(text, strlen(text), problems));
    g_assert_cmpint(problems->errors, ==, 3);
}

TEST(a_file_cut_short_anywhere_is_refused)
{
    static const char text[] = TYPE("/* c */ 'note': 'é\\n\\u00e9', 'size': [+1, 2e0], // d\n");
    for (size_t size = 0; size < strlen(text); size++) {
        g_autoptr(Problems) problems = problems_new();
        g_autofree char *part = g_memdup2(text, MAX(size, 1));
        g_assert_null(game_read(part, size, problems));
        g_assert_cmpint(problems->errors, ==, 1);
    }
}

/* Free it. */
static char *repeated(const char *opening, const char *item, int count, const char *closing)
{
    GString *text = g_string_new(opening);
    for (int i = 0; i < count; i++)
        g_string_append(text, item);
    return g_string_free(g_string_append(text, closing), FALSE);
}

TEST(each_limit_is_named_at_the_place_where_it_is_passed)
{
    g_autofree char *deep = repeated("", "[", 100000, "");
    assert_refused(deep, "limit", "f:1:33: the nesting is past the limit of 32 deep");
    g_autofree char *lists = repeated("[\n", "[],\n", 500000, "]");
    assert_refused(lists, "limit", "f:500001:1: *limit of 500000 objects and arrays");
    g_autofree char *values = repeated("[\n", "0,\n", 2000000, "]");
    assert_refused(values, "limit", "f:2000001:1: *limit of 2000000 values");
    g_autofree char *keys = repeated("{\n", "'a': 0,\n", 250001, "}");
    assert_refused(keys, "limit", "f:250002:1: an object is past the limit of 250000 keys");
    g_autofree char *levels = repeated("{'sortie': 1, 'levels': [", "{},", 1001, "]}");
    assert_refused(levels, "limit", "f: /levels: it has 1001, which is past the limit of 1000");
    g_autofree char *spaces = g_strnfill(MOST_FILE_BYTES + 1, ' ');
    assert_refused(spaces, "limit", "f:1:1: the file is past the limit of 64 MiB");
}

TEST(the_deepest_nesting_allowed_gets_past_the_scan)
{
    g_autofree char *closing = g_strnfill(32, ']');
    g_autofree char *text = repeated("", "[", 32, closing);
    assert_refused(text, "value", "f: expected an object*");
}

TEST(the_items_of_long_lists_keep_their_order_however_they_are_nested_or_typed)
{
    static const char *const endings[] = {"}", ", 'delay': +1}",
                                          ", /* } */ 'motion': {'kind': 'still'},}"};
    g_autoptr(GString) waves = g_string_new("'waves': [");
    for (int wave = 0; wave < 5; wave++) {
        g_string_append(waves, "{}, {'spawns': [");
        for (int i = 0; i < 100; i++)
            g_string_append_printf(waves, "{'type': 'a', 'at': [%d, %d]%s,", wave, i,
                                   endings[i % 3]);
        g_string_append(waves, "]},");
    }
    g_autofree char *text = test_json("", g_string_append(waves, "]")->str, "");
    g_autoptr(GameRecord) game = test_game(text);
    const LevelRecord *level = game->levels->pdata[0];
    for (int wave = 0; wave < 5; wave++) {
        const GPtrArray *spawns = ((WaveRecord *)level->waves->pdata[2 * wave + 1])->spawns;
        g_assert_cmpuint(spawns->len, ==, 100);
        for (int i = 0; i < 100; i++)
            assert_vec(((SpawnRecord *)spawns->pdata[i])->at, wave, i);
    }
}

TEST(a_fault_among_the_items_of_a_list_is_named_as_it_was_typed)
{
    assert_refused(LEVEL("'actors': [null, {'type': 'a'}]"), "value", "*/actors/0: *found null");
    assert_refused(LEVEL("'actors': [{'type': 'a'}, {'type' 'a'}]"), "syntax", "*not JSON*");
    assert_refused(LEVEL("'scroll': [{'x': 1}]"), "value", "*found [{\"x\":1}]");
}
