#include "desk.h"

#include "edit-transform.h"

Desk *desk_with(GameRecord *game)
{
    Desk *desk = g_new0(Desk, 1);
    desk->document = document_new(game, NULL);
    desk->preview = preview_new(desk->document);
    desk->tools = tools_new(desk->document, desk->preview);
    desk->pointer = (Pointer){.pixel = 1, .grid = 1};
    return desk;
}

Desk *desk_new(const char *level)
{
    g_autofree char *json =
        test_json("'ship': {'role': 'player'}, 'mine': {'role': 'enemy'},"
                  "'drone': {'role': 'enemy', 'motion': {'kind': 'straight', 'speed': 60}}",
                  level, "");
    return desk_with(test_game(json));
}

void desk_free(Desk *desk)
{
    tools_free(desk->tools);
    preview_free(desk->preview);
    document_free(desk->document);
    g_free(desk);
}

void desk_seek(Desk *desk, double seconds)
{
    preview_set_playhead(desk->preview, ticks_of(seconds));
    g_assert_true(preview_advance(desk->preview, G_TIME_SPAN_HOUR));
    preview_survey(desk->preview, 0);
}

void desk_press(Desk *desk, double x, double y)
{
    desk->pointer.at = vec(x, y);
    tools_press(desk->tools, desk->pointer);
}

void desk_move(Desk *desk, double x, double y)
{
    desk->pointer.at = vec(x, y);
    tools_move(desk->tools, desk->pointer);
}

void desk_click(Desk *desk, double x, double y)
{
    desk_press(desk, x, y);
    tools_release(desk->tools);
}

void desk_drag(Desk *desk, Vec from, Vec to)
{
    desk_press(desk, from.x, from.y);
    desk_move(desk, (from.x + to.x) / 2, (from.y + to.y) / 2);
    desk_move(desk, to.x, to.y);
    tools_release(desk->tools);
}

const TypeRecord *desk_type(const Desk *desk, const char *name)
{
    return record_list_find(document_game(desk->document)->types, name);
}

void desk_choose_type(Desk *desk, const char *name)
{
    document_select_type(desk->document, desk_type(desk, name)->record.id);
    tools_choose(desk->tools, TOOL_PLACE);
}

void desk_shift(Desk *desk, Vec by)
{
    edit_transform(&(Sheet){.document = desk->document}, "Move", transform_move(by));
}

char *desk_text(const Desk *desk)
{
    return g_string_free(game_write(document_game(desk->document)), FALSE);
}

void assert_text(const Desk *desk, const char *expected)
{
    g_autofree char *text = desk_text(desk);
    g_assert_cmpstr(text, ==, expected);
}

bool desk_has(const Desk *desk, const char *json)
{
    g_autofree char *text = desk_text(desk);
    g_autofree char *wanted = g_strdelimit(g_strdup(json), "'", '"');
    return strstr(text, wanted) != NULL;
}
