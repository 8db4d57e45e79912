#include "random-canvas.h"

#include "clip.h"
#include "edit-objects.h"
#include "pick.h"

/* Past this many objects it only deletes, so that a long run stays quick. */
enum { CROWD = 40 };

static int below(GRand *random, int limit)
{
    return g_rand_int_range(random, 0, limit);
}

static Vec any_point(Desk *desk, GRand *random)
{
    double x = g_rand_double_range(random, -1, 1);
    double y = g_rand_double_range(random, -1, 1);
    return document_look(desk->document) ? vec(20 * x, 20 * y) : vec(400 + 450 * x, 300 + 350 * y);
}

static const Record *any_type(Desk *desk, GRand *random)
{
    const GPtrArray *types = document_game(desk->document)->types;
    return types->len > 0 ? types->pdata[below(random, (int)types->len)] : NULL;
}

/* Returns how many objects there are. */
static int select_some(Desk *desk, GRand *random)
{
    g_autoptr(GArray) all = pick_all(tools_sheet(desk->tools));
    IdSet *ids = ids_new();
    for (int i = below(random, 2) ? 1 : 2 + below(random, 2); i > 0 && all->len > 0; i--)
        ids_add(ids, g_array_index(all, RecordId, below(random, (int)all->len)));
    document_select_objects(desk->document, ids);
    return (int)all->len;
}

static void drag_from(Desk *desk, GRand *random, Vec from)
{
    Vec to = any_point(desk, random);
    desk_press(desk, from.x, from.y);
    desk_move(desk, to.x, to.y);
    if (below(random, 8) == 0)
        tools_key(desk->tools, TOOL_KEY_ESCAPE);
    tools_overlay(desk->tools);
    tools_release(desk->tools);
}

static void place(Desk *desk, GRand *random)
{
    const Record *type = any_type(desk, random);
    tools_carry(desk->tools, type ? type->id : 0);
    desk->pointer.at = any_point(desk, random);
    tools_drop(desk->tools, desk->pointer);
}

static void draw(Desk *desk, GRand *random)
{
    PenKind pen = (PenKind)below(random, PEN_COUNT);
    tools_choose(desk->tools, (ToolKind)(TOOL_PATH + below(random, 3)));
    tools_choose_pen(desk->tools, pen);
    tools_set_smooth(desk->tools, below(random, 4) == 0);
    for (int i = 0, count = 2 + below(random, 2); i < count; i++) {
        Vec at = any_point(desk, random);
        if (pen == PEN_POINTS || i == 0)
            desk_press(desk, at.x, at.y);
        desk_move(desk, at.x, at.y);
        tools_overlay(desk->tools);
    }
    tools_release(desk->tools);
    tools_key(desk->tools, TOOL_KEY_ENTER);
}

/* On a marker or a node. */
static Vec any_spot(Desk *desk, GRand *random)
{
    const Sheet *sheet = tools_sheet(desk->tools);
    int count = sheet->markers.count + sheet->traces.count;
    if (count == 0)
        return vec(0, 0);
    int index = below(random, count);
    if (index < sheet->markers.count)
        return marker_place(sheet->layout, &sheet->markers.items[index], sheet->ground);
    const Trace *trace = &sheet->traces.items[index - sheet->markers.count];
    Line line = line_of(&trace->record->line);
    return vec_add(line.points[below(random, line.count)], trace_shift(trace, sheet->ground));
}

static void drag_object(Desk *desk, GRand *random)
{
    desk->pointer.beneath = below(random, 4) == 0;
    drag_from(desk, random, any_spot(desk, random));
}

static void drag_handle(Desk *desk, GRand *random)
{
    Handles handles = tools_overlay(desk->tools).handles;
    desk->pointer.extend = below(random, 4) == 0;
    if (handles.count > 0)
        drag_from(desk, random, handles.items[below(random, handles.count)].at);
}

static void arrange(Desk *desk, GRand *random)
{
    const Sheet *sheet = tools_sheet(desk->tools);
    int axis = below(random, 2);
    int kind = below(random, 6);
    if (kind == 0)
        edit_flip(sheet, axis);
    else if (kind == 1)
        edit_turn(sheet, axis ? 90 : -15);
    else if (kind == 2)
        edit_scale(sheet, axis ? 1.25 : 0.8);
    else if (kind == 3)
        edit_align(sheet, axis, below(random, 3) / 2.0);
    else if (kind == 4)
        edit_distribute(sheet, axis);
    else
        tools_nudge(desk->tools, vec(axis, 1 - axis));
}

static void edit_nodes(Desk *desk, GRand *random)
{
    Tools *tools = desk->tools;
    Vec spot = any_spot(desk, random);
    desk_click(desk, spot.x, spot.y);
    tools_choose(tools, TOOL_NODES);
    desk_click(desk, spot.x, spot.y);
    int kind = below(random, 5);
    if (kind == 0)
        drag_from(desk, random, spot);
    else if (kind == 1)
        tools_add_node(tools);
    else if (kind == 2)
        tools_delete(tools);
    else if (kind == 3)
        tools_split(tools);
    else
        tools_nudge(tools, vec(0, -1));
}

static void edit_lines(Desk *desk, GRand *random)
{
    Document *document = desk->document;
    for (int i = 0; i < 4 && !edit_can_join(document) && !edit_can_follow(document); i++)
        select_some(desk, random);
    if (edit_can_join(document))
        tools_join(desk->tools);
    else if (edit_can_follow(document))
        edit_follow(document);
    else if (below(random, 3) == 0)
        edit_reverse(document);
    else
        (below(random, 2) ? edit_set_closed : edit_set_smooth)(document, below(random, 2));
}

static void copy(Desk *desk, GRand *random)
{
    if (below(random, 2)) {
        edit_duplicate(desk->document, vec(20, 20));
        return;
    }
    g_autoptr(GameRecord) clip = clip_copy(desk->document);
    g_autoptr(GString) text = game_write(clip);
    g_autoptr(GameRecord) read = test_game(text->str);
    Vec at = below(random, 3) ? any_point(desk, random) : vec(NAN, NAN);
    edit_paste(tools_sheet(desk->tools), read, at, 10, NULL);
}

static void discard(Desk *desk, GRand *random)
{
    tools_delete(desk->tools);
}

void random_canvas_edit(Desk *desk, GRand *random)
{
    static void (*const kinds[])(Desk *, GRand *) = {
        place,   place,      draw,       draw,       drag_object, drag_handle, drag_handle,
        arrange, edit_nodes, edit_nodes, edit_lines, copy,        discard};
    const Record *type = below(random, 6) == 0 ? any_type(desk, random) : NULL;
    Pointer before = desk->pointer;
    tools_choose(desk->tools, TOOL_SELECT);
    if (type)
        document_select_look(desk->document, type->id);
    tools_set_symmetric(desk->tools, below(random, 2));
    desk->pointer = (Pointer){.pixel = type ? 0.1 : 1};
    desk->pointer.grid = below(random, 2) ? 0 : 10 * desk->pointer.pixel;
    desk->pointer.attract = below(random, 2);
    tools_set_pixel(desk->tools, desk->pointer.pixel);
    if (select_some(desk, random) > CROWD)
        discard(desk, random);
    else
        kinds[below(random, G_N_ELEMENTS(kinds))](desk, random);
    tools_choose(desk->tools, TOOL_SELECT);
    if (type)
        document_select_type(desk->document, document_selection(desk->document)->look);
    desk->pointer = before;
    /* The document would hide an edit that goes out of range, by taking it back. */
    g_assert_cmpstr(document_refusal(desk->document), ==, NULL);
}
