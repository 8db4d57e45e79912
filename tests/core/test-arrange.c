/* Picking, snapping, handles and transforms. */
#include "desk.h"
#include "scratch.h"

#include "edit-objects.h"
#include "renderer.h"

#define MINES(list) "'actors': [" list "]"
#define MINE(x, y) "{'type': 'mine', 'at': [" #x ", " #y "]}"
#define BOX                                                                                        \
    "'walls': [{'points': [[100, 100], [200, 100], [200, 140], [100, 140]], 'closed': true}]"

static guint selected(const Desk *desk)
{
    return ids_count(document_selection(desk->document)->objects);
}

static RecordId actor(const Desk *desk, int index)
{
    return ((const Record *)document_level(desk->document)->actors->pdata[index])->id;
}

static void pull(Desk *desk, HandleKind kind, Vec side, Vec by)
{
    Handles handles = tools_overlay(desk->tools).handles;
    EACH (const Handle, handle, handles) {
        if (handle->kind == kind && (kind != HANDLE_SCALE || vec_equal(handle->side, side))) {
            desk_drag(desk, handle->at, vec_add(handle->at, by));
            return;
        }
    }
    g_assert_not_reached();
}

TEST(alt_picks_what_lies_beneath_and_a_drag_then_moves_that)
{
    g_autoptr(Desk) desk = desk_new(MINES(MINE(100, 100) "," MINE(102, 100)));
    desk_click(desk, 102, 100);
    desk->pointer.beneath = true;
    desk_click(desk, 102, 100);
    g_assert_true(ids_has(document_selection(desk->document)->objects, actor(desk, 0)));
    desk->pointer.beneath = false;
    desk_drag(desk, vec(102, 100), vec(102, 200));
    assert_has(desk, MINE(100, 200));
    assert_has(desk, MINE(102, 100));
}

TEST(a_sprite_is_picked_by_all_of_its_image)
{
    test_enter_scratch();
    test_put("wide.svg", "<svg width='100' height='20'/>");
    g_autofree char *json = test_json(
        "'mine': {'role': 'enemy', 'radius': 2, 'look': {'image': 'wide.svg', 'scale': 2}}",
        MINES(MINE(300, 100)), "");
    g_autoptr(Assets) assets = assets_new("game");
    g_autoptr(Renderer) renderer = renderer_new(assets);
    g_autoptr(Desk) desk = desk_with(test_game(json));
    preview_set_renderer(desk->preview, renderer);
    desk_click(desk, 300, 140);
    g_assert_cmpuint(selected(desk), ==, 0);
    desk_click(desk, 395, 118);
    g_assert_cmpuint(selected(desk), ==, 1);
}

TEST(what_is_hidden_or_locked_cannot_be_selected)
{
    g_autoptr(Desk) desk = desk_new(MINES(MINE(100, 100) "," MINE(200, 100) "," MINE(300, 100)));
    document_mark(desk->document, MARK_HIDDEN, actor(desk, 0), true);
    document_mark(desk->document, MARK_LOCKED, actor(desk, 1), true);
    desk_click(desk, 200, 100);
    g_assert_cmpuint(selected(desk), ==, 0);
    desk_drag(desk, vec(10, 10), vec(400, 200));
    g_assert_cmpuint(selected(desk), ==, 1);
    tools_select_all(desk->tools);
    g_assert_cmpuint(selected(desk), ==, 1);
}

TEST(a_drag_lines_up_with_an_object_off_the_grid)
{
    g_autoptr(Desk) desk = desk_new(MINES(MINE(100, 100) "," MINE(233, 350)));
    desk->pointer.grid = 10;
    desk->pointer.attract = true;
    desk_press(desk, 100, 100);
    desk_move(desk, 236, 152);
    g_assert_cmpfloat(tools_overlay(desk->tools).guide.x, ==, 233);
    tools_release(desk->tools);
    assert_has(desk, MINE(233, 150));
}

TEST(a_twin_follows_the_pointer)
{
    g_autoptr(Desk) desk = desk_new(MINES("{'type': 'mine', 'at': [100, 100], 'mirror': 'x'}"));
    desk_drag(desk, vec(700, 100), vec(650, 120));
    assert_has(desk, "[150, 120]");
}

TEST(handles_grow_a_grid_from_its_first_member)
{
    g_autoptr(Desk) desk = desk_new(MINES(MINE(100, 100)));
    desk->pointer.grid = 10;
    desk_click(desk, 100, 100);
    pull(desk, HANDLE_COLUMNS, vec(0, 0), vec(165, 0));
    pull(desk, HANDLE_ROWS, vec(0, 0), vec(0, 78));
    pull(desk, HANDLE_SPACING, vec(0, 0), vec(82, -20));
    assert_has(desk, "'at': [220, 130], 'count': 15, 'formation': "
                     "{'kind': 'grid', 'columns': 5, 'spacing': [60, 30]}}");
    pull(desk, HANDLE_DIRECTION, vec(0, 0), vec(3000, -70));
    assert_has(desk, "'direction': 90");
}

TEST(the_frame_scales_to_the_grid_and_rotates)
{
    g_autoptr(Desk) desk = desk_new(BOX);
    desk->pointer.grid = 10;
    desk_click(desk, 150, 100);
    pull(desk, HANDLE_SCALE, vec(1, 1), vec(98, 62));
    assert_has(desk, "[[100, 100], [300, 100], [300, 200], [100, 200]]");
    pull(desk, HANDLE_ROTATE, vec(0, 0), vec(200, 80));
    assert_has(desk, "[[250, 50], [250, 250], [150, 250], [150, 50]]");
}

TEST(four_quarter_turns_or_two_flips_change_nothing)
{
    g_autoptr(Desk) desk =
        desk_new("'walls': [{'points': [[0.3, 0], [101, 7]]}], " MINES(MINE(5, 60)));
    g_autofree char *before = desk_text(desk);
    tools_select_all(desk->tools);
    edit_turn(tools_sheet(desk->tools), 90);
    assert_has(desk, "'direction': 270");
    for (int i = 0; i < 3; i++)
        edit_turn(tools_sheet(desk->tools), 90);
    edit_flip(tools_sheet(desk->tools), 1);
    assert_has(desk, "'direction': 0");
    edit_flip(tools_sheet(desk->tools), 1);
    g_autofree char *after = desk_text(desk);
    g_assert_cmpstr(after, ==, before);
}

TEST(aligns_and_distributes)
{
    g_autoptr(Desk) desk = desk_new(MINES(MINE(300, 90) "," MINE(100, 50) "," MINE(130, 70)));
    tools_select_all(desk->tools);
    edit_align(tools_sheet(desk->tools), 1, 0);
    edit_distribute(tools_sheet(desk->tools), 0);
    assert_has(desk, MINE(300, 50));
    assert_has(desk, MINE(200, 50));
    desk_click(desk, 100, 50);
    edit_align(tools_sheet(desk->tools), 0, 0.5);
    assert_has(desk, MINE(400, 50));
}

TEST(the_strip_reaches_the_last_wall)
{
    g_autoptr(Desk) desk =
        desk_new("'scroll': [0, 50], 'walls': [{'points': [[0, -4000], [9, 0]]}]");
    assert_vec(sheet_strip(tools_sheet(desk->tools)).min, 0, -4000);
}

TEST(a_handle_spreads_each_kind_of_formation)
{
    const char *cases[][2] = {
        {"'ring', 'radius': 50", "'radius': 65"},
        {"'scatter', 'size': [100, 100]", "'size': [140, 120]"},
        {"'v', 'spacing': [30, 30]", "'spacing': [40, 35]"},
        {"'line', 'spacing': [30, 0]", "'spacing': [40, 5]"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *level = g_strdup_printf(
            MINES("{'type': 'mine', 'at': [400, 300], 'count': 5, 'formation': {'kind': %s}}"),
            cases[i][0]);
        g_autoptr(Desk) desk = desk_new(level);
        tools_select_all(desk->tools);
        pull(desk, HANDLE_SPACING, vec(0, 0), vec(20, 10));
        assert_has(desk, cases[i][1]);
    }
}

TEST(a_handle_widens_a_track_on_both_sides)
{
    g_autoptr(Desk) desk =
        desk_new("'tracks': {'t': {'points': [[100, 300], [700, 300]], 'width': 80}}");
    tools_select_all(desk->tools);
    pull(desk, HANDLE_WIDTH, vec(0, 0), vec(0, 15));
    assert_has(desk, "'width': 110");
}
