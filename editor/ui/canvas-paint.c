#include "canvas-paint.h"

#include "tree.h"
#include "widgets.h"

enum { CELL = 8, LEAST_GRID_PIXELS = 24, OVERSCAN = 200 };

static const Color SURROUND = 0x17171bff;
static const Color WHITE = 0xffffffff;
static const Color ACCENT = 0x3584e4ff;
static const Color PATH = 0x78aeedff;

/* It paints in device pixels, so that fine lines are sharp. */
typedef struct {
    cairo_t *cr;
    Viewport view;
    double unit; /* device pixels to a screen pixel */
    Box frame;
    Vec ground;
    const Layout *layout;
    const World *world;
    Renderer *renderer;
    Ghosts *ghosts;
    IdSet *selected;
    Overlay overlay;
    /* In a crowd, one mark of a kind for each small cell looks the same and bounds the work. */
    guint8 *cells;
    int columns;
} Painter;

typedef enum { MARK_GHOST = 1, MARK_ORIGIN = 2, MARK_BOX = 4 } Mark;

static Vec place(const Painter *p, Vec point)
{
    return viewport_to_screen(&p->view, point);
}

static bool claim(const Painter *p, Vec at, Mark mark)
{
    if (!box_contains(p->frame, at))
        return box_contains(box_grow(p->frame, vec(OVERSCAN, OVERSCAN)), at) && mark != MARK_ORIGIN;
    guint8 *cell = &p->cells[(int)at.y / CELL * p->columns + (int)at.x / CELL];
    bool first = !(*cell & mark);
    *cell |= (guint8)mark;
    return first;
}

/* On whole pixels, and cut to near the frame, since cairo's coordinates wrap far out. */
static void add_box(const Painter *p, Box box, double padding)
{
    Box limit = box_grow(p->frame, vec(OVERSCAN, OVERSCAN));
    Box shown = box_grow((Box){place(p, box.min), place(p, box.max)}, vec(padding, padding));
    Vec min = box_clamp(limit, vec(round(shown.min.x), round(shown.min.y)));
    Vec max = box_clamp(limit, vec(round(shown.max.x), round(shown.max.y)));
    cairo_rectangle(p->cr, min.x - p->unit / 2, min.y - p->unit / 2, max.x - min.x + p->unit,
                    max.y - min.y + p->unit);
}

static void stroke(const Painter *p, Color color, double opacity, double width)
{
    cairo_set_color(p->cr, color, opacity);
    cairo_set_line_width(p->cr, width * p->unit);
    cairo_stroke(p->cr);
}

static void paint_grid(const Painter *p)
{
    double step = GRID_STEP * p->view.zoom;
    for (int i = 0; step < LEAST_GRID_PIXELS * p->unit; i++)
        step *= i % 2 ? 2 : 5;
    Vec min = box_clamp(p->frame, place(p, p->layout->stage->field.min));
    Vec max = box_clamp(p->frame, place(p, p->layout->stage->field.max));
    Vec origin = p->view.origin;
    cairo_set_color(p->cr, WHITE, 0.07);
    for (int i = (int)((min.x - origin.x) / step) + 1; origin.x + i * step < max.x - 1; i++) {
        cairo_rectangle(p->cr, round(origin.x + i * step), round(min.y), p->unit,
                        round(max.y - min.y));
        cairo_fill(p->cr);
    }
    for (int i = (int)((min.y - origin.y) / step) + 1; origin.y + i * step < max.y - 1; i++) {
        cairo_rectangle(p->cr, round(min.x), round(origin.y + i * step), round(max.x - min.x),
                        p->unit);
        cairo_fill(p->cr);
    }
}

static void paint_edges(const Painter *p)
{
    add_box(p, p->layout->stage->field, 0);
    stroke(p, WHITE, 0.25, 1);
    cairo_set_dash(p->cr, (double[]){4 * p->unit}, 1, 0);
    add_box(p, p->layout->stage->margin, 0);
    stroke(p, WHITE, 0.18, 1);
    cairo_set_dash(p->cr, NULL, 0, 0);
}

/* Brings `a` along the segment until it is within the box on one axis. */
static Vec pull_in(Vec a, Vec b, double from, double to, double low, double high)
{
    double limit = clamp(from, low, high);
    return limit == from ? a : vec_mix(a, b, (limit - from) / (to - from));
}

static Vec cut_end(Vec a, Vec b, Box box)
{
    a = pull_in(a, b, a.x, b.x, box.min.x, box.max.x);
    return a.y == b.y ? a : pull_in(a, b, a.y, b.y, box.min.y, box.max.y);
}

static void add_line(const Painter *p, const Polyline *line, Vec shift)
{
    Box limit = box_grow(p->frame, vec(OVERSCAN, OVERSCAN));
    Vec last = {NAN, NAN};
    for (int i = 1; i < line->count; i++) {
        Vec a = place(p, vec_add(line->items[i - 1], shift));
        Vec b = place(p, vec_add(line->items[i], shift));
        if (!box_overlaps(box_between(a, b), p->frame))
            continue;
        Vec from = cut_end(a, b, limit);
        if (!vec_equal(from, last))
            cairo_move_to(p->cr, from.x, from.y);
        last = cut_end(b, a, limit);
        cairo_line_to(p->cr, last.x, last.y);
    }
}

static void paint_dot(const Painter *p, Vec at, double radius)
{
    if (!box_contains(p->frame, at))
        return;
    radius *= p->unit;
    cairo_rectangle(p->cr, round(at.x) - radius, round(at.y) - radius, 2 * radius, 2 * radius);
    cairo_fill(p->cr);
}

static void paint_nodes(const Painter *p, const Line *line, Vec shift)
{
    cairo_set_color(p->cr, WHITE, 1);
    for (int i = 0; i < line->count; i++)
        paint_dot(p, place(p, vec_add(line->points[i], shift)), 3);
}

/* At the end of a path, to show which way it is flown. */
static void add_arrow(const Painter *p, const Polyline *line)
{
    if (line->count < 2)
        return;
    Vec tip = place(p, line->items[line->count - 1]);
    Vec heading = vec_unit(vec_sub(tip, place(p, line->items[line->count - 2])));
    if (!box_contains(p->frame, tip))
        return;
    Vec left = vec_along(tip, vec_turn(vec(-5, 10), heading), p->unit);
    Vec right = vec_along(tip, vec_turn(vec(5, 10), heading), p->unit);
    cairo_move_to(p->cr, left.x, left.y);
    cairo_line_to(p->cr, tip.x, tip.y);
    cairo_line_to(p->cr, right.x, right.y);
}

static void paint_trace(const Painter *p, const Trace *trace)
{
    const Record *record = &trace->record->record;
    bool selected = ids_has(p->selected, record->id);
    bool lit = selected || record->id == p->overlay.hover;
    if (!lit && record->table == &wall_table)
        return;
    Vec shift = trace_shift(trace, p->ground);
    add_line(p, &trace->line, shift);
    if (record->table == &path_table)
        add_arrow(p, &trace->line);
    stroke(p, PATH, lit ? 1 : 0.4, lit ? 2 : 1.25);
    Line line = line_of(&trace->record->line);
    if (selected)
        paint_nodes(p, &line, shift);
}

static void paint_highlight(const Painter *p, RecordId id, Box box)
{
    bool selected = ids_has(p->selected, id);
    if ((!selected && id != p->overlay.hover) || !claim(p, place(p, box_centre(box)), MARK_BOX))
        return;
    add_box(p, box, 3 * p->unit);
    stroke(p, selected ? ACCENT : WHITE, selected ? 1 : 0.45, 1);
}

typedef enum { SPAWN_ABSENT, SPAWN_IN_PLACE, SPAWN_AWAY } Presence;

/* For each spawn of the stage, a Presence. Free it. */
static guint8 *find_presence(const Painter *p)
{
    const Stage *stage = p->layout->stage;
    guint8 *presence = g_malloc0((gsize)stage->spawns.count + 1);
    if (p->world->stage != stage)
        return presence;
    EACH (const Actor, actor, p->world->actors) {
        bool still = actor->age == 0 || stage->motions.items[actor->motion].kind == MOTION_STILL ||
                     stage->types.items[actor->type].role == ROLE_PLAYER;
        if (!(actor->flags & ACTOR_FIRED))
            presence[actor->spawn] = still ? SPAWN_IN_PLACE : SPAWN_AWAY;
    }
    return presence;
}

static void paint_markers(const Painter *p)
{
    guint8 *presence = find_presence(p);
    EACH (const Marker, marker, p->layout->markers) {
        const Spawn *spawn = marker_spawn(p->layout, marker);
        Box box = marker_box(p->layout, marker, p->ground);
        Vec at = place(p, box_centre(box));
        Presence here = presence[marker->spawn];
        if (here != SPAWN_IN_PLACE && claim(p, at, MARK_GHOST))
            ghosts_draw(p->ghosts, p->renderer, p->cr, &p->layout->stage->types.items[spawn->type],
                        marker->direction, at, here == SPAWN_AWAY ? 0.45 : 0.3);
        if (claim(p, at, MARK_ORIGIN)) {
            cairo_set_color(p->cr, WHITE, here == SPAWN_ABSENT ? 0.35 : 0.9);
            paint_dot(p, at, 1);
        }
        paint_highlight(p, spawn->source, box);
    }
    g_free(presence);
}

static void paint_actors(const Painter *p)
{
    if (p->world->stage != p->layout->stage || (ids_count(p->selected) == 0 && !p->overlay.hover))
        return;
    EACH (const Actor, actor, p->world->actors)
        if (!(actor->flags & ACTOR_FIRED))
            paint_highlight(p, p->world->stage->spawns.items[actor->spawn].source,
                            box_around(actor->at, p->layout->extents.items[actor->type]));
}

static void paint_ghost(const Painter *p)
{
    const Stage *stage = p->layout->stage;
    EACH (const ActorType, type, stage->types) {
        bool friendly = type->role == ROLE_PLAYER || type->role == ROLE_BASE;
        if (type->source == p->overlay.ghost)
            ghosts_draw(p->ghosts, p->renderer, p->cr, type, stage->forward + (friendly ? 0 : 180),
                        place(p, p->overlay.cursor), 0.7);
    }
}

static void paint_overlay(const Painter *p)
{
    const Overlay *overlay = &p->overlay;
    if (overlay->band.min.x <= overlay->band.max.x) {
        add_box(p, overlay->band, 0);
        cairo_set_color(p->cr, ACCENT, 0.15);
        cairo_fill_preserve(p->cr);
        stroke(p, ACCENT, 1, 1);
    }
    if (overlay->sketch.count >= 2) {
        Polyline line = line_flatten(&overlay->sketch);
        add_line(p, &line, vec(0, 0));
        stroke(p, PATH, 1, 2);
        free(line.items);
    }
    paint_nodes(p, &overlay->sketch, vec(0, 0));
    if (overlay->ghost)
        paint_ghost(p);
}

void canvas_paint(SortieSession *session, Ghosts *ghosts, cairo_surface_t *frame,
                  const Viewport *viewport, int density, bool grid)
{
    Preview *preview = session_preview(session);
    int width = cairo_image_surface_get_width(frame);
    int height = cairo_image_surface_get_height(frame);
    Painter p = {
        .view = {vec_scale(viewport->origin, density), viewport->zoom * density},
        .unit = density,
        .frame = {{0, 0}, {width, height}},
        .renderer = session_renderer(session),
        .ghosts = ghosts,
        .selected = document_selection(session_document(session))->objects,
        .columns = width / CELL + 1,
    };
    p.overlay = tools_overlay(session_tools(session));
    p.ground = preview_ground(preview);
    p.layout = preview_layout(preview);
    p.world = preview_world(preview);
    renderer_draw(
        p.renderer, frame, p.world,
        &(View){p.view.zoom, p.view.origin, .beyond = true, .calm = true, .surround = SURROUND});
    ghosts_set_scale(ghosts, p.view.zoom);
    p.cr = cairo_create(frame);
    p.cells = g_malloc0_n((gsize)p.columns, (gsize)height / CELL + 1);
    if (grid)
        paint_grid(&p);
    paint_edges(&p);
    EACH (const Trace, trace, p.layout->traces)
        paint_trace(&p, trace);
    paint_markers(&p);
    paint_actors(&p);
    paint_overlay(&p);
    g_free(p.cells);
    cairo_destroy(p.cr);
}
