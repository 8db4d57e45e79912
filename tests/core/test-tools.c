#include "desk.h"

#include "viewport.h"

#define ONE_DRONE "'waves': [{'start': 1, 'spawns': [{'type': 'drone', 'at': [100, 50]}]}]"

TEST(a_ship_joins_the_actors_and_an_enemy_a_wave_at_the_playhead)
{
    g_autoptr(Desk) desk = desk_new("");
    desk_seek(desk, 2);
    desk_choose_type(desk, "ship");
    desk_click(desk, 400.4, 549.6);
    desk_choose_type(desk, "mine");
    desk_click(desk, 10, 10);
    desk_seek(desk, 3.5);
    desk_click(desk, 20, 10);
    const LevelRecord *level = document_level(desk->document);
    g_assert_cmpuint(level->actors->len, ==, 1);
    g_assert_cmpuint(level->waves->len, ==, 1);
    assert_has(desk, "{'type': 'ship', 'at': [400, 550]}");
    assert_has(desk, "'start': 2,");
    assert_has(desk, "{'type': 'mine', 'at': [20, 10], 'delay': 1.5}");
}

TEST(a_drag_in_mid_flight_moves_the_spawn_and_not_its_time)
{
    g_autoptr(Desk) desk = desk_new(ONE_DRONE);
    desk_seek(desk, 3);
    desk_drag(desk, vec(100, 170), vec(130, 190));
    assert_has(desk, "{'type': 'drone', 'at': [130, 70]}");
    assert_has(desk, "'start': 1,");
}

TEST(a_drag_at_a_third_of_the_size_lands_on_whole_pixels)
{
    g_autoptr(Desk) desk = desk_new(ONE_DRONE);
    desk->pointer.pixel = 1 / 0.33;
    desk_drag(desk, vec(100.3, 50.3), vec(100.3 + 17 / 0.33, 50.3));
    assert_has(desk, "[152, 50]");
}

TEST(escape_cancels_a_drag)
{
    g_autoptr(Desk) desk = desk_new(ONE_DRONE);
    desk_press(desk, 100, 50);
    desk_move(desk, 200, 50);
    assert_has(desk, "[200, 50]");
    g_assert_true(tools_key(desk->tools, TOOL_KEY_ESCAPE));
    tools_release(desk->tools);
    assert_has(desk, "[100, 50]");
    g_assert_null(history_undo_name(document_history(desk->document)));
}

TEST(a_click_on_the_first_point_closes_a_wall)
{
    g_autoptr(Desk) desk = desk_new("");
    desk->pointer.grid = 10;
    tools_choose(desk->tools, TOOL_WALL);
    desk_click(desk, 12, 9);
    desk_click(desk, 98, 11);
    desk_click(desk, 300, 300);
    g_assert_true(tools_key(desk->tools, TOOL_KEY_BACKSPACE));
    desk_click(desk, 101, 104);
    desk_click(desk, 11, 12);
    assert_has(desk, "{'points': [[10, 10], [100, 10], [100, 100]], 'closed': true}");
}

TEST(a_wall_on_a_scrolling_stage_is_drawn_on_the_ground)
{
    g_autoptr(Desk) desk = desk_new("'scroll': [0, 50]");
    desk_seek(desk, 4);
    tools_choose(desk->tools, TOOL_WALL);
    desk_click(desk, 10, 10);
    desk_click(desk, 90, 10);
    tools_key(desk->tools, TOOL_KEY_ENTER);
    assert_has(desk, "[[10, -190], [90, -190]]");
}

TEST(in_a_crowd_a_drag_shows_at_once_and_edits_on_release)
{
    g_autoptr(GString) level = g_string_new("'actors': [{'type': 'mine', 'at': [100, 100]}");
    for (int i = 0; i < 40; i++)
        g_string_append(
            level,
            ", {'type': 'mine', 'at': [600, 500], 'count': 256, 'formation': {'kind': 'ring'}}");
    g_autoptr(Desk) desk = desk_new(g_string_append(level, "]")->str);
    g_assert_true(layout_is_crowded(preview_layout(desk->preview)));
    desk_press(desk, 100, 100);
    desk_move(desk, 130, 90);
    g_assert_true(vec_equal(tools_overlay(desk->tools).carried_by, vec(30, -10)));
    assert_has(desk, "[100, 100]");
    tools_release(desk->tools);
    assert_has(desk, "[130, 90]");

    desk_press(desk, 130, 90);
    desk_move(desk, 200, 200);
    tools_key(desk->tools, TOOL_KEY_ESCAPE);
    tools_release(desk->tools);
    document_undo(desk->document);
    assert_has(desk, "[100, 100]");
    g_assert_null(history_undo_name(document_history(desk->document)));
}

TEST(a_command_between_a_press_and_its_drag_ends_the_gesture)
{
    for (int deletes = 0; deletes < 2; deletes++) {
        g_autoptr(Desk) desk = desk_new(ONE_DRONE ", 'walls': [{'points': [[0, 0], [9, 0]]}]");
        desk_click(desk, 100, 50);
        Vec handle = tools_overlay(desk->tools).handles.items[0].at;
        desk_press(desk, handle.x, handle.y);
        if (deletes)
            tools_delete(desk->tools);
        else
            tools_select_next(desk->tools, 1);
        g_autofree char *before = desk_text(desk);
        desk_move(desk, 300, 300);
        tools_release(desk->tools);
        g_autofree char *after = desk_text(desk);
        g_assert_cmpstr(after, ==, before);
        g_assert_false(document_in_transaction(desk->document));
    }
}

TEST(a_type_can_be_placed_with_no_pointer_and_dropped_with_any_tool)
{
    g_autoptr(Desk) desk = desk_new("");
    desk_choose_type(desk, "ship");
    g_assert_true(tools_key(desk->tools, TOOL_KEY_ENTER));
    assert_has(desk, "{'type': 'ship', 'at': [400, 300]}");

    RecordId mine = ((const Record *)document_game(desk->document)->types->pdata[1])->id;
    tools_choose(desk->tools, TOOL_WALL);
    tools_carry(desk->tools, mine);
    desk_move(desk, 30.2, 40);
    Overlay overlay = tools_overlay(desk->tools);
    g_assert_cmpuint(overlay.ghost, ==, mine);
    assert_vec(overlay.cursor, 30, 40);
    g_assert_true(tools_drop(desk->tools, desk->pointer));
    assert_has(desk, "{'type': 'mine', 'at': [30, 40]}");
    g_assert_false(tools_drop(desk->tools, desk->pointer));
}

TEST(nodes_can_be_walked_nudged_and_deleted_by_keys_alone)
{
    g_autoptr(Desk) desk = desk_new("'walls': [{'points': [[0, 0], [50, 0], [90, 0]]}]");
    tools_select_next(desk->tools, 1);
    tools_choose(desk->tools, TOOL_NODES);
    tools_select_next(desk->tools, -1);
    tools_nudge(desk->tools, vec(0, 5));
    assert_has(desk, "[[0, 0], [50, 0], [90, 5]]");
    tools_select_next(desk->tools, 1);
    g_assert_true(tools_key(desk->tools, TOOL_KEY_BACKSPACE));
    assert_has(desk, "[[50, 0], [90, 5]]");
    tools_select_all(desk->tools);
    tools_nudge(desk->tools, vec(1, 0));
    assert_has(desk, "[[51, 0], [91, 5]]");
}

TEST(a_context_click_selects_what_is_under_it_but_keeps_a_selection_that_has_it)
{
    g_autoptr(Desk) desk = desk_new(
        "'actors': [{'type': 'mine', 'at': [100, 100]}, {'type': 'mine', 'at': [200, 100]}]");
    const struct {
        double x;
        guint left;
    } clicks[] = {{100, 2}, {500, 0}, {200, 1}};
    tools_select_all(desk->tools);
    for (size_t i = 0; i < G_N_ELEMENTS(clicks); i++) {
        desk->pointer.at = vec(clicks[i].x, 100);
        tools_point_out(desk->tools, desk->pointer);
        g_assert_cmpuint(ids_count(document_selection(desk->document)->objects), ==,
                         clicks[i].left);
    }
}

TEST(a_viewport_zooms_about_its_pivot_and_within_bounds)
{
    Viewport view = viewport_fit((Box){{0, 0}, {800, 600}}, (Box){{0, 0}, {400, 400}});
    assert_near(view.zoom, 0.5);
    assert_vec(view.origin, 0, 50);
    viewport_zoom(&view, viewport_next_zoom(&view, 1), vec(100, 100));
    assert_near(view.zoom, 0.67);
    assert_vec(viewport_to_field(&view, vec(100, 100)), 200, 100);
    viewport_zoom(&view, 1e9, vec(0, 0));
    assert_near(viewport_next_zoom(&view, 1), 32);
    assert_near(viewport_next_zoom(&view, -1), 24);
}
