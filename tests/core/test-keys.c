#include "desk.h"

#include "arena.h"
#include "edit-keys.h"
#include "file-keys.h"
#include "inherit.h"
#include "key-sense.h"
#include "scratch.h"
#include "sounds.h"
#include "tree.h"
#include "variants.h"

#include <glib/gstdio.h>
#include <unistd.h>

static const char *const DRONES =
    "'actors': [{'type': 'drone', 'at': [1, 1]}, {'type': 'drone', 'at': [2, 2]}]";

static GPtrArray *first_actor(const Desk *desk)
{
    return record_list_of(document_level(desk->document)->actors->pdata[0]);
}

TEST(a_run_of_changes_to_an_inherited_value_is_one_step_and_spares_the_type)
{
    g_autoptr(Desk) desk = desk_new(DRONES);
    g_autofree char *before = desk_text(desk);
    for (int i = 0; i < 3; i++) {
        guint own = 0;
        g_autoptr(GPtrArray) spawns = first_actor(desk);
        g_autoptr(GPtrArray) shown = spawns_motions(document_game(desk->document), spawns, &own);
        const Row *speed = table_row(((Record *)shown->pdata[0])->table, "speed");
        g_autoptr(GPtrArray) motions =
            edit_begin_key(desk->document, shown, own ? NULL : spawns, speed, 0);
        edit_step(desk->document, motions, speed, 0, 5);
        document_commit(desk->document);
    }
    assert_has(desk, "'at': [1, 1], 'motion': {'kind': 'straight', 'speed': 75}}");
    assert_has(desk, "'at': [2, 2]}");
    g_assert_cmpfloat(desk_type(desk, "drone")->motion->values.speed, ==, 60);
    document_undo(desk->document);
    assert_text(desk, before);
}

TEST(a_variant_takes_only_the_selection_with_it)
{
    g_autoptr(Desk) desk = desk_new(DRONES);
    g_autoptr(GPtrArray) spawns = first_actor(desk);
    g_autoptr(GPtrArray) types = record_list_of(desk_type(desk, "drone"));
    g_assert_cmpuint(types_sharing(document_game(desk->document), types).spawns, ==, 2);
    edit_variant(desk->document, spawns, table_row(&spawn_table, "type"));
    assert_has(desk, "{'type': 'drone 2', 'at': [1, 1]}");
    assert_has(desk, "'drone 2': {'role': 'enemy', 'motion': {'kind': 'straight', 'speed': 60}}");
    g_assert_cmpuint(types_sharing(document_game(desk->document), types).spawns, ==, 1);
}

TEST(defaults_by_role_are_the_compiler_s)
{
    g_autoptr(Desk) desk = desk_new("'forward': 90");
    const LevelRecord *level = document_level(desk->document);
    const Row *direction = table_row(&spawn_table, "direction");
    unsigned enemy = 1 << ROLE_ENEMY, player = 1 << ROLE_PLAYER, shot = 1 << ROLE_SHOT;
    g_assert_cmpfloat(key_by_role(level, direction, enemy | shot), ==, 270);
    g_assert_true(isnan(key_by_role(level, direction, enemy | player)));
    g_assert_cmpfloat(key_by_role(level, table_row(&type_table, "on_wall"), shot), ==, ON_WALL_DIE);
    g_assert_cmpfloat(key_by_role(level, table_row(&weapon_table, "trigger"), enemy), ==,
                      TRIGGER_AUTO);
    const Record *type = &desk_type(desk, "mine")->record;
    g_assert_true(key_is_prominent(type, table_row(&type_table, "pierce"), shot));
    g_assert_false(key_matters(type, table_row(&type_table, "pierce"), enemy));
}

TEST(an_audition_starts_its_sound)
{
    g_autoptr(Record) sound = record_new(&sound_table);
    record_set_text(&sound->name, "beep");
    g_autoptr(World) world = sound_audition((SoundRecord *)sound);
    int heard = 0;
    EACH (const Event, event, world->events)
        heard += event->tick == world->state.tick && event->sound == 0;
    g_assert_cmpint(heard, ==, 1);
}

TEST(every_random_sound_can_be_saved)
{
    g_autoptr(Desk) desk = desk_new("");
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) sounds = record_list_of(desk_type(desk, "mine")->sounds);
    edit_new_sound(desk->document, sounds, ((Record *)sounds->pdata[0])->table->rows,
                   sound_presets);
    assert_has(desk, "'sounds': {'hit': 'Laser'}");
    for (int i = 0; i < 200; i++) {
        Sound sound = sound_random(rand, 0.5);
        edit_sound(desk->document, document_game(desk->document)->sounds, &sound);
        g_autofree char *text = desk_text(desk);
        g_autoptr(GameRecord) read = test_game(text);
        g_assert_true(tree_equal(read, document_game(desk->document)));
    }
}

static bool show(Arena *arena, const Desk *desk, const char *type)
{
    return arena_show(arena, document_game(desk->document), document_level(desk->document),
                      desk_type(desk, type), NULL);
}

TEST(the_arena_goes_on_from_the_same_moment_with_new_values)
{
    g_autoptr(Desk) desk = desk_new("");
    g_autoptr(Arena) arena = arena_new();
    g_assert_true(show(arena, desk, "drone"));
    double start = test_actor(arena_world(arena), "drone", 0)->at.y;
    for (int i = 0; i < TICKS_PER_SECOND; i++)
        arena_step(arena);
    assert_near(test_actor(arena_world(arena), "drone", 0)->at.y, start + 60);
    g_assert_false(show(arena, desk, "drone"));

    g_autoptr(GPtrArray) motions = record_list_of(desk_type(desk, "drone")->motion);
    edit_number(desk->document, motions, ((Record *)motions->pdata[0])->table->rows, 0, 100);
    g_assert_true(show(arena, desk, "drone"));
    assert_near(test_actor(arena_world(arena), "drone", 0)->at.y, start + 100);
    for (int i = 0; i < 2 * TICKS_PER_SECOND; i++)
        arena_step(arena);
    g_assert_cmpint(test_count(arena_world(arena), "drone"), ==, 1); /* it left, and is back */
}

TEST(a_ship_fires_in_the_arena)
{
    g_autoptr(Desk) desk = desk_new("");
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GPtrArray) ships = record_list_of(desk_type(desk, "ship"));
    edit_child(desk->document, ships, table_row(&type_table, "weapons"), &weapon_table);
    show(arena, desk, "ship");
    arena_step(arena);
    const Event *last = &arena_world(arena)->events.items[arena_world(arena)->events.count - 1];
    g_assert_cmpint(last->kind, ==, EVENT_FIRE);
}

static void assert_reference(const char *game, const char *expected)
{
    g_autofree char *reference = file_reference(game, "art/敵.png", NULL);
    g_autoptr(Assets) assets = assets_new(game);
    g_autoptr(GBytes) bytes = assets_load(assets, reference, NULL);
    g_autoptr(GBytes) wanted = g_bytes_new_static(TEST_IMAGE("1"), strlen(TEST_IMAGE("1")));
    g_assert_true(g_str_has_prefix(reference, expected));
    g_assert_true(g_bytes_equal(bytes, wanted));
}

TEST(a_file_is_named_from_the_game_s_real_folder_or_embedded)
{
    test_enter_scratch();
    g_assert_no_errno(g_mkdir_with_parents("art/deep/er", 0700));
    g_assert_no_errno(symlink("art/deep/er", "link"));
    g_assert_true(g_file_set_contents("art/敵.png", TEST_IMAGE("1"), -1, NULL));
    assert_reference("game.json", "art/敵.png");
    assert_reference("art/game.json", "敵.png");
    assert_reference("link/game.json", "../../敵.png");
    assert_reference(NULL, "data:");
}
