/* Drawing lines and looks, and editing their nodes. */
#include "desk.h"

#include "edit-objects.h"
#include "figures.h"

#define PAUSED                                                                                     \
    "'paths': {'p': {'points': [[100, 100], [200, 100], [300, 100], [400, 100]]}}, 'actors': ["    \
    "{'type': 'mine', 'motion': {'kind': 'path', 'path': 'p', 'pauses': [{'point': 3}]}}]"

static void edit_line_at(Desk *desk, double x, double y)
{
    desk_click(desk, x, y);
    desk->pointer.twice = true;
    desk_click(desk, x, y);
    desk->pointer.twice = false;
}

static Desk *look_desk(void)
{
    Desk *desk = desk_new("");
    const Record *type = record_list_find(document_game(desk->document)->types, "mine");
    document_select_look(desk->document, type->id);
    desk->pointer.pixel = 0.1;
    tools_choose(desk->tools, TOOL_WALL);
    return desk;
}

TEST(a_rectangle_and_an_ellipse_take_one_drag)
{
    g_autoptr(Desk) desk = desk_new("");
    desk->pointer.grid = 10;
    tools_choose_pen(desk->tools, PEN_RECTANGLE);
    desk_click(desk, 50, 50);
    desk_drag(desk, vec(202, 148), vec(99, 101));
    assert_has(desk,
               "{'points': [[100, 100], [200, 100], [200, 150], [100, 150]], 'closed': true}");
    tools_choose_pen(desk->tools, PEN_ELLIPSE);
    desk_drag(desk, vec(300, 300), vec(500, 500));
    const Sheet *sheet = tools_sheet(desk->tools);
    g_assert_cmpint(sheet->traces.count, ==, 2);
    EACH (const Vec, point, sheet->traces.items[1].line)
        g_assert_cmpfloat_with_epsilon(vec_distance(*point, vec(400, 400)), 100, 0.3);
}

TEST(a_smooth_rectangle_stays_within_its_box)
{
    Polyline points = figure_rounded((Box){{0, 0}, {700, 300}}, 80);
    Line line = line_through(&points, true, true);
    Polyline flat = line_flatten(&line);
    Box bounds = polyline_bounds(&flat);
    g_assert_cmpfloat(vec_length(bounds.min), <, 3);
    g_assert_cmpfloat(vec_distance(bounds.max, vec(700, 300)), <, 3);
    free(flat.items);
    free(points.items);
}

TEST(a_freehand_ring_is_closed_and_has_few_points)
{
    g_autoptr(Desk) desk = desk_new("");
    tools_choose_pen(desk->tools, PEN_FREEHAND);
    desk_press(desk, 500, 300);
    for (int i = 1; i < 360; i++)
        desk_move(desk, 400 + 100 * cos(i * G_PI / 180), 300 + 100 * sin(i * G_PI / 180));
    tools_release(desk->tools);
    const LineRecord *wall = document_level(desk->document)->walls->pdata[0];
    g_assert_true(wall->line.closed && wall->line.smooth);
    g_assert_cmpuint(wall->line.points->len, >=, 8);
    g_assert_cmpuint(wall->line.points->len, <=, 20);
}

TEST(a_new_path_takes_the_selected_enemy_but_not_the_ship)
{
    g_autoptr(Desk) desk =
        desk_new("'actors': [{'type': 'ship', 'at': [1, 2]}, {'type': 'drone', 'at': [3, 4]}]");
    tools_select_all(desk->tools);
    tools_choose(desk->tools, TOOL_PATH);
    desk_click(desk, 100, 100);
    desk_click(desk, 300, 100);
    tools_key(desk->tools, TOOL_KEY_ENTER);
    assert_has(desk, "{'type': 'ship', 'at': [1, 2]}");
    assert_has(desk,
               "{'type': 'drone', 'motion': {'kind': 'path', 'path': 'Path 1', 'speed': 60}}");
    document_undo(desk->document);
    g_assert_null(history_undo_name(document_history(desk->document)));
}

TEST(of_two_close_nodes_the_nearer_on_the_screen_moves)
{
    g_autoptr(Desk) desk = desk_new("'walls': [{'points': [[0, 100], [100, 100], [112, 100]]}]");
    edit_line_at(desk, 50, 100);
    g_assert_cmpint(tools_kind(desk->tools), ==, TOOL_NODES);
    desk->pointer.pixel = 4;
    desk_drag(desk, vec(105, 100), vec(105, 200));
    assert_has(desk, "[[0, 100], [100, 200], [112, 100]]");
}

TEST(a_pause_stays_at_its_point)
{
    g_autoptr(Desk) desk = desk_new(PAUSED);
    edit_line_at(desk, 150, 100);
    edit_line_at(desk, 150, 102);
    assert_has(desk, "[[100, 100], [150, 100], [200, 100],");
    assert_has(desk, "{'point': 4}");
    edit_reverse(desk->document);
    assert_has(desk, "{'point': 2}");
    desk_click(desk, 400, 100);
    tools_delete(desk->tools);
    assert_has(desk, "[[300, 100], [200, 100], [150, 100], [100, 100]]");
    assert_has(desk, "{'point': 1}");
}

TEST(joining_undoes_a_split)
{
    g_autoptr(Desk) desk = desk_new(PAUSED);
    g_autofree char *before = desk_text(desk);
    edit_line_at(desk, 150, 100);
    desk_click(desk, 300, 100);
    tools_split(desk->tools);
    assert_has(desk, "'p 2': {'points': [[300, 100], [400, 100]]}");
    tools_join(desk->tools);
    g_autofree char *after = desk_text(desk);
    g_assert_cmpstr(after, ==, before);
}

TEST(what_flew_a_joined_path_flies_the_whole)
{
    g_autoptr(Desk) desk = desk_new(
        "'paths': {'a': {'points': [[100, 0], [200, 0]]}, 'b': {'points': [[90, 0], [0, 50]]}},"
        "'actors': [{'type': 'mine', 'at': [9, 300], 'motion': {'kind': 'path', 'path': 'b'}}]");
    desk_drag(desk, vec(-20, -20), vec(300, 80));
    tools_join(desk->tools);
    assert_has(desk, "'a': {'points': [[0, 50], [90, 0], [100, 0], [200, 0]]}");
    g_assert_false(desk_has(desk, "'b'"));
}

TEST(a_ring_opens_where_it_is_split_and_closes_again)
{
    g_autoptr(Desk) desk =
        desk_new("'walls': [{'points': [[0, 0], [100, 0], [100, 100]], 'closed': true}]");
    edit_line_at(desk, 50, 0);
    desk_click(desk, 100, 0);
    tools_split(desk->tools);
    assert_has(desk, "{'points': [[100, 0], [100, 100], [0, 0], [100, 0]]}");
    edit_set_closed(desk->document, true);
    assert_has(desk, "{'points': [[100, 0], [100, 100], [0, 0]], 'closed': true}");
}

TEST(half_a_shape_is_completed_and_stays_symmetric)
{
    g_autoptr(Desk) desk = look_desk();
    desk_click(desk, 0, -10);
    desk_click(desk, 8, 8);
    desk_click(desk, 0, 4);
    tools_key(desk->tools, TOOL_KEY_ENTER);
    assert_has(desk, "{'points': [[0, -10], [8, 8], [0, 4], [-8, 8]], 'closed': true, 'stroke': "
                     "'#ff5c9f'}], 'rotate': true");
    tools_choose(desk->tools, TOOL_NODES);
    desk_drag(desk, vec(-8, 8), vec(-12, 10));
    desk_drag(desk, vec(0, -10), vec(3, -14));
    edit_line_at(desk, 6, -2);
    assert_has(desk, "[[0, -14], [6, -2], [12, 10], [0, 4], [-12, 10], [-6, -2]]");
    tools_delete(desk->tools);
    assert_has(desk, "[[0, -14], [12, 10], [0, 4], [-12, 10]]");
}

TEST(a_shape_off_the_axis_has_a_twin)
{
    g_autoptr(Desk) desk = look_desk();
    tools_choose_pen(desk->tools, PEN_RECTANGLE);
    desk_drag(desk, vec(4, 0), vec(8, 6));
    tools_nudge(desk->tools, vec(1, 0));
    assert_has(desk, "[[-5, 0], [-9, 0], [-9, 6], [-5, 6]]");
    tools_delete(desk->tools);
    g_assert_false(desk_has(desk, "shapes"));
    tools_key(desk->tools, TOOL_KEY_ESCAPE);
    g_assert_nonnull(document_look(desk->document));
    tools_key(desk->tools, TOOL_KEY_ESCAPE);
    g_assert_null(document_look(desk->document));
}

TEST(a_look_never_gets_more_shapes_than_a_file_can_hold)
{
    g_autoptr(Desk) desk = look_desk();
    tools_choose_pen(desk->tools, PEN_RECTANGLE);
    desk_drag(desk, vec(4, 0), vec(8, 6));
    for (int i = 0; i < 9; i++) {
        tools_select_all(desk->tools);
        edit_duplicate(desk->document, vec(0, 1));
    }
    g_assert_cmpuint(document_look(desk->document)->look->shapes->len, ==, 256);
}
