/* Tiled's maps as games. The places are worked out by hand. */
#include "scratch.h"
#include "support.h"

#include "tiled.h"

#include <glib/gstdio.h>
#include <sys/stat.h>

#define GRID "width='10' height='10' tilewidth='32' tileheight='32'"
#define MAP(inside) "<map " GRID ">" inside "</map>"
#define LAYER(objects) "<objectgroup name='L'>" objects "</objectgroup>"
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define WITH(attributes, properties)                                                               \
    "<object " attributes "><properties>" properties "</properties></object>"
#define JSON_MAP(keys, objects)                                                                    \
    "{'width': 10, 'height': 10, 'tilewidth': 32, 'tileheight': 32, " keys                         \
    "'layers': [{'type': 'objectgroup', 'objects': [" objects "]}]}"

/* The report and then the game, with single quotes, for the map at that path. */
static char *outcome_of(const char *path, const char *type_property)
{
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GameRecord) game = tiled_import(path, &(TiledOptions){type_property}, problems);
    g_assert_true((game == NULL) == (problems->errors > 0));
    g_autofree char *report = problems_describe(problems, "f");
    g_autoptr(GString) text = game ? game_write(game) : g_string_new("refused");
    return g_strdelimit(g_strconcat(report, "\n", text->str, NULL), "\"", '\'');
}

/* A * stands for any text. */
static void assert_has(const char *outcome, const char *part)
{
    g_autofree char *pattern = g_strconcat("*", part, "*", NULL);
    if (!g_pattern_match_simple(pattern, outcome))
        g_assert_cmpstr(outcome, ==, pattern);
}

static char *import(const char *map, const char *type_property)
{
    test_put("map", map);
    return outcome_of("map", type_property);
}

static void assert_gives(const char *map, const char *part)
{
    g_autofree char *outcome = import(map, NULL);
    assert_has(outcome, part);
}

TEST(xml_and_json_give_the_same_game)
{
    g_autofree char *tmx = test_source_path("tests/fuzz/corpus/import/canyon.tmx");
    g_autofree char *tmj = test_source_path("tests/fuzz/corpus/import/canyon.tmj");
    g_autofree char *one = outcome_of(tmx, NULL);
    g_autofree char *other = outcome_of(tmj, NULL);
    g_assert_cmpstr(one, ==, other);
    const char *const parts[] = {
        "tile layers are left out: 'Ground'",
        "text with no class is left out: object 8",
        "'title': 'canyon',*'rules': {'lives': 5}",
        "'scout': {'role': 'enemy', 'size': [64, 32], 'health': 3}",
        "'drone': {'role': 'enemy', 'radius': 10}",
        "'player': {'role': 'player', 'motion': {'kind': 'slide'*'weapons': [{'fires': 'bolt'",
        "'field': {'width': 320, 'height': 240}",
        "{'colors': ['#102030']}*'scroll': [0, 40]*'note': 'story: Two\\nlines & 敵'",
        "'swoop': {'points': [[11, 20], [111, 70.5], [211, 20]], 'smooth': true}",
        "[[20, 150], [20, 190], [10, 190], [10, 150]], 'closed': true, 'fill': '#ff000080'}",
        "[[250, 150], [280, 150], [250, 180]], 'closed': true, 'note': 'class: rock'}",
        "[[100, 151], [100.293, 150.293], [101, 150], [109, 150], [109.707, 150.293], [110, 151],",
        "'actors': [*{'type': 'player', 'at': [160, 220]}*'waves'",
        "'name': 'Scouts',*'start': 1.5,*{'type': 'scout', 'at': [115, 70]}",
        "{'name': 'Leader', 'type': 'drone', 'at': [51, 40], 'direction': 270, 'count': 4, ",
        "'formation': {'kind': 'ring', 'radius': 30}, 'motion': {'kind': 'path', 'path': 'swoop'",
        "'note': 'loot: [1, gem]'",
        "'name': 'Land',*'after': 'Scouts'",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        assert_has(one, parts[i]);
}

TEST(the_form_and_the_class_decide_what_an_object_becomes)
{
    test_enter_scratch();
    assert_gives(MAP(LAYER("<object class='Wall' x='1' y='2' width='3' height='4'/>")),
                 "'walls': [*{'points': [[1, 2], [4, 2], [4, 6], [1, 6]], 'closed': true}");
    assert_gives(MAP(LAYER("<object width='4' height='2'><ellipse/></object>")),
                 "'walls': [*[[0, 1], [0.586, 0.293], [2, 0], [3.414, 0.293], [4, 1], ");
    assert_gives(MAP(LAYER("<object type='wall'><polyline points='0,0 5,5'/></object>")),
                 "'walls': [*{'points': [[0, 0], [5, 5]]}");
    assert_gives(MAP(LAYER("<object x='7' y='8'/>")), "{'type': 'object', 'at': [7, 8]}");
    assert_gives(MAP(LAYER("<object type='Base' width='8' height='6' rotation='-90'/>")),
                 "'Base': {'role': 'base', 'size': [8, 6]}*'at': [3, -4], 'direction': 270}");
    assert_gives(JSON_MAP("", "{'gid': 0, 'point': false, 'width': 2, 'height': 2}"), "'walls'");
    assert_gives(MAP(LAYER("<object id='3' visible='0'/>")), "hidden objects*: object 3");
}

TEST(offsets_add_up_through_groups)
{
    test_enter_scratch();
    assert_gives(MAP("<group offsetx='100'><group offsety='10'><objectgroup offsetx='1'>"
                     "<object x='0.5'/></objectgroup></group>" LAYER("<object/>") "</group>"),
                 "'at': [101.5, 10]*'at': [100, 0]");
}

TEST(a_tile_stands_on_its_corner_unless_its_tileset_says_otherwise)
{
#define TILE(set, object)                                                                          \
    MAP("<tileset firstgid='9' name='b' tilewidth='20' tileheight='10' " set                       \
        "/><tileset firstgid='1' name='a'/>" LAYER("<object x='100' y='100' " object "/>"))
    test_enter_scratch();
    assert_gives(TILE("", "gid='10'"), "{'type': 'b 1', 'at': [110, 95]}");
    assert_gives(TILE("", "gid='4026531850' rotation='90'"), "{'type': 'b 1', 'at': [105, 110], ");
    assert_gives(TILE("objectalignment='topright'", "gid='9'"), "'at': [90, 105]");
    assert_gives(TILE("objectalignment='left'", "gid='9'"), "'at': [110, 100]");
    assert_gives(TILE("", "gid='8' width='2' height='2'"), "{'type': 'a 7', 'at': [101, 99]}");
    assert_gives(JSON_MAP("'tilesets': [{'tiles': {'0': {'type': 'mine'}}, "
                          "'tileproperties': {'0': {'points': 20}}}], ",
                          "{'gid': 1}"),
                 "'mine': {'role': 'enemy', 'points': 20}");
}

TEST(other_grids_are_laid_out_as_they_are_shown)
{
#define SLANTED(attributes, objects)                                                               \
    "<map width='4' height='2' tilewidth='64' tileheight='32' " attributes                         \
    ">" LAYER(objects) "</map>"
    test_enter_scratch();
    assert_gives(SLANTED("orientation='isometric'", "<object x='32' width='32' height='32'/>"
                                                    "<object gid='1' width='8' height='8'/>"),
                 "{'width': 192, 'height': 96}*[[96, 16], [128, 32], [96, 48], [64, 32]]*[64, -4]");
    assert_gives(SLANTED("orientation='staggered'", ""), "{'width': 288, 'height': 48}");
    assert_gives(SLANTED("orientation='hexagonal' staggeraxis='x' hexsidelength='32'", ""),
                 "{'width': 208, 'height': 80}");
    assert_gives(SLANTED("orientation='oblique'", ""), "is 'oblique', but is laid out as orthog");
}

TEST(an_object_inherits_from_its_template_and_that_from_its_tile)
{
    test_enter_scratch();
    g_assert_no_errno(g_mkdir("kit", 0700));
    test_put("kit/set.tsj", "{'tilewidth': 8, 'tileheight': 8, 'tiles': [{'id': 2, 'class': 'bee', "
                            "'properties': {'count': 2, 'gap': 2, 'delay': 2}}]}");
    test_put("kit/t.tx",
             "<template><tileset firstgid='1' source='set.tsj'/>" WITH(
                 "name='Buzz' gid='3'", PROPERTY("gap", "3") PROPERTY("delay", "3")) "</template>");
    assert_gives(
        JSON_MAP("", "{'template': 'kit/t.tx', 'x': 10, 'y': 10, 'properties': {'gap': 4}}"),
        "{'name': 'Buzz', 'type': 'bee', 'at': [14, 6], 'count': 2, 'delay': 3, 'gap': 4}");
    assert_gives(MAP("<tileset firstgid='1' name='own'/>" LAYER(
                     "<object template='kit/t.tx' gid='3' name='' width='2' height='2'/>")),
                 "{'type': 'own 2', 'at': [1, -1], 'delay': 3, 'gap': 3}");
}

TEST(a_template_or_tileset_that_will_not_do_is_reported)
{
#define INSTANCE(path) MAP(LAYER("<object id='1' template='" path "'/>"))
    test_enter_scratch();
    test_put("loop.tx", "<template><object template='loop.tx'/></template>");
    test_put("cut.tj", "{'object':\n");
    g_assert_no_errno(mkfifo("pipe", 0600));
    assert_gives(INSTANCE("loop.tx"), "'loop.tx' is no template, or names another: object 1");
    assert_gives(INSTANCE("map"), "'map' is no template");
    assert_gives(INSTANCE("cut.tj"), "cut.tj:2:1: the file ends too soon): object 1");
    assert_gives(INSTANCE("gone.tx"), "'gone.tx': No such file");
    assert_gives(INSTANCE("pipe"), "not a regular file");
    assert_gives(INSTANCE("/loop.tx"), "must be a path relative");
    assert_gives(MAP("<tileset source='pipe'/>" LAYER("<object gid='1'/>")),
                 "without the class*not a regular file*'type': 'tile 0'");
}

TEST(properties_set_keys_or_stay_as_notes)
{
#define DRONE(properties) WITH("id='1' type='d'", properties)
    test_enter_scratch();
    assert_gives(
        MAP(LAYER(DRONE(PROPERTY("Speed", "50") PROPERTY("turn", "9") PROPERTY("x", "y")))),
        "'motion': {'kind': 'straight', 'speed': 50, 'turn': 9}, 'note': 'x: y'}");
    assert_gives(MAP(LAYER(DRONE(PROPERTY("motion", "chase") PROPERTY("formation", "v")))),
                 "'formation': {'kind': 'v'}, 'motion': {'kind': 'chase', 'speed': 100}");
    assert_gives(
        MAP(LAYER(DRONE(PROPERTY("count", "many")))),
        "'count' is kept only as a note (expected a number*object 1*'note': 'count: many'");
    assert_gives(MAP(LAYER(DRONE(PROPERTY("drop", "gem")))), "has no 'gem'*'note': 'drop: gem'");
    assert_gives(MAP(LAYER(DRONE(PROPERTY("drop", "gem")) "<object type='gem'/>")),
                 "'drop': 'gem'");
    assert_gives(MAP(LAYER(DRONE(PROPERTY("motion", "path") PROPERTY("path", "p")))),
                 "no polyline has the name*'note': 'motion: path\\npath: p'");
    assert_gives(MAP("<properties>" PROPERTY("music", "../diary") "</properties>"),
                 "'note': 'music: ../diary'");
    assert_gives(MAP(LAYER(DRONE(PROPERTY("health", "2")) DRONE(PROPERTY("health", "5"))
                               DRONE(PROPERTY("health", "2")) "<object type='d 2'/>")),
                 "'d': {'role': 'enemy', 'health': 2},*'d 3': {'role': 'enemy', 'health': 5},*"
                 "{'type': 'd', *{'type': 'd 3', *{'type': 'd', *{'type': 'd 2', ");
}

TEST(a_chosen_property_names_the_types)
{
    test_enter_scratch();
    const char *map = MAP(LAYER(WITH("width='4' height='4'", PROPERTY("unit", "boss")) WITH(
        "type='Foe'", PROPERTY("unit", "gnat") PROPERTY("a", "b"))));
    g_autofree char *chosen = import(map, "unit");
    assert_has(chosen,
               "{'type': 'boss', 'at': [2, 2]}*'gnat', 'at': [0, 0], 'note': 'class: Foe\\na: b'");
    g_autofree char *mistyped = import(map, "unti");
    assert_has(mistyped, "no object has the property 'unti'");
    g_auto(GStrv) offered = tiled_type_properties("map");
    g_assert_cmpstrv(offered, ((const char *[]){"unit", "a", NULL}));
}

TEST(names_that_clash_are_numbered)
{
#define LINE(id) "<object id='" id "' name='p'><polyline points='0,0 1," id "'/></object>"
    test_enter_scratch();
    assert_gives(MAP(LAYER(LINE("1") "<object/>") LAYER(
                     LINE("2") WITH("", "<property name='path' type='object' value='2'/>"))),
                 "'p': {*'p 2': {'points': [[0, 0], [1, 2]]}*'L'*'L 2'*'path': 'p 2'");
}

TEST(a_layer_of_lines_is_a_wave_only_if_another_waits_for_it)
{
    test_enter_scratch();
    g_autofree char *outcome = import(MAP(LAYER(LINE("1"))), NULL);
    g_assert_null(strstr(outcome, "'waves'"));
    assert_gives(MAP(LAYER("") "<objectgroup><properties>" PROPERTY(
                     "after", "L") "</properties></objectgroup>"),
                 "'name': 'L'*'name': 'wave',*'after': 'L'");
}

TEST(what_is_broken_names_its_cause)
{
    const char *const cases[][2] = {
        {"", "empty*refused"},
        {"\xef\xbb\xbf\r\n" MAP(""), "'levels'"},
        {MAP("\xe9"), "f:1:*not UTF-8*refused"},
        {"<map>\n<group></map>", "f:2:*refused"},
        {MAP("") MAP(""), "after the end*refused"},
        {"<map width='1' width='2'/>", "'width' is given twice*refused"},
        {"<map/>", "needs a 'width'*refused"},
        {JSON_MAP("", "{'x': null}"), "'x' must be a number, but is null*refused"},
        {JSON_MAP("", "{'polygon': [{'x': 1}]}"), "a point needs*refused"},
        {"<tileset/>", "a tileset or a template*refused"},
        {"{'sortie': 1}", "not a Tiled map*refused"},
        {"{'type': 'map', 'tilesets': 3}", "'tilesets' must be a list*refused"},
        {MAP(LAYER("<object id='4' x='1,5'/>")), "object 4: 'x' must be a number*'1,5'*refused"},
        {MAP(LAYER("<object><polygon points='0,0 1'/></object>")), "two numbers*refused"},
        {MAP(LAYER("<object id='4' x='1e300'/>")), "past the limit*: object 4*'levels'"},
        {MAP(LAYER("<object><polyline points='0,0'/></object>")), "from 2 to*'levels'"},
    };
    test_enter_scratch();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_gives(cases[i][0], cases[i][1]);
}

/* `piece` may hold %d, for its number. */
static char *repeated(const char *before, const char *piece, int count, const char *after)
{
    GString *text = g_string_new(before);
    g_auto(GStrv) halves = g_strsplit(piece, "%d", 2);
    for (int i = 0; i < count; i++) {
        g_string_append(text, halves[0]);
        if (halves[1])
            g_string_append_printf(text, "%d%s", i, halves[1]);
    }
    return g_string_free(g_string_append(text, after), FALSE);
}

static void assert_many_give(const char *object, int count, const char *part)
{
    g_autofree char *map =
        repeated("<map " GRID "><objectgroup>", object, count, "</objectgroup></map>");
    assert_gives(map, part);
}

TEST(a_small_map_cannot_make_a_vast_game)
{
    test_enter_scratch();
    g_autofree char *wordy = repeated("<template><object><properties><property name='a' value='",
                                      "0123456789", 100000, "'/></properties></object></template>");
    g_autofree char *commas = repeated("[", "0,", 500000, "0]");
    test_put("wordy.tx", wordy);
    test_put("commas.tj", commas);
    assert_many_give("<object template='wordy.tx'/>", 100, "limit of 64 MiB*refused");
    assert_many_give("<object template='commas.tj'/>", 1, "templates are past the limit*refused");
    assert_many_give("<object type='%d'/>", 10001, "limit of 10000 types*refused");
    assert_many_give("<a>", 40, "limit of 32 deep*refused");
    assert_many_give("<object id='%d' x='1e9'/>", 60, "object 49, and 10 more");
}

TEST(a_map_is_known_by_its_name_or_its_keys)
{
    test_enter_scratch();
    test_put("old.json", JSON_MAP("", ""));
    test_put("game.json", "{\"sortie\": 1, \"levels\": []}");
    g_assert_true(tiled_is_map("broken or missing.TMX"));
    g_assert_true(tiled_is_map("old.json"));
    g_assert_false(tiled_is_map("game.json"));
    g_assert_false(tiled_is_map("missing.json"));
}
