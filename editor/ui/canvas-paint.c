#include "canvas-paint.h"

#include "canvas-painter.h"

#include <glib/gi18n.h>

enum { CELL = 8, LEAST_GRID_PIXELS = 24, LEAST_TICK_PIXELS = 60, LARGEST_CIRCLE = 20000 };

static const Color LOOK_GROUND = 0x080a18ff;
static const Color HIT = 0x57e389ff;
static const Color FAULT = 0xf6b11aff;

typedef enum { MARK_GHOST = 1, MARK_ORIGIN = 2, MARK_BOX = 4, MARK_HIT = 8 } Mark;

static bool claim(const CanvasPainter *p, Vec at, Mark mark)
{
    if (!box_contains(p->frame, at))
        return box_contains(box_grow(p->frame, vec(OVERSCAN, OVERSCAN)), at) && mark != MARK_ORIGIN;
    guint8 *cell = &p->cells[(int)at.y / CELL * p->columns + (int)at.x / CELL];
    bool first = !(*cell & mark);
    *cell |= (guint8)mark;
    return first;
}

/* Within the box, at round multiples of `step`. */
static void paint_grid(const CanvasPainter *p, Box box, double step)
{
    step *= p->view.zoom;
    for (int i = 0; step < LEAST_GRID_PIXELS * p->unit; i++)
        step *= i % 2 ? 2 : 5;
    Vec min = box_clamp(p->frame, painter_place(p, box.min));
    Vec max = box_clamp(p->frame, painter_place(p, box.max));
    Vec first = {p->view.origin.x + (floor((min.x - p->view.origin.x) / step + 0.01) + 1) * step,
                 p->view.origin.y + (floor((min.y - p->view.origin.y) / step + 0.01) + 1) * step};
    cairo_set_color(p->cr, CANVAS_WHITE, 0.07);
    for (int i = 0; first.x + i * step < max.x - 1; i++) {
        cairo_rectangle(p->cr, round(first.x + i * step), round(min.y), p->unit,
                        round(max.y - min.y));
        cairo_fill(p->cr);
    }
    for (int i = 0; first.y + i * step < max.y - 1; i++) {
        cairo_rectangle(p->cr, round(min.x), round(first.y + i * step), round(max.x - min.x),
                        p->unit);
        cairo_fill(p->cr);
    }
}

/* Each mark is where the field's leading edge will be at that time. */
static void paint_times(const CanvasPainter *p, Box strip)
{
    const Stage *stage = p->sheet->layout->stage;
    Vec scroll = stage->scroll;
    bool across = fabs(scroll.x) > fabs(scroll.y);
    double speed = across ? fabs(scroll.x) : fabs(scroll.y);
    double step = 5;
    while (step * speed * p->view.zoom < LEAST_TICK_PIXELS * p->unit)
        step *= 2;
    Vec size = stage->field.max;
    Vec lead = vec_add(p->sheet->ground, vec(across && scroll.x < 0 ? size.x : 0,
                                             !across && scroll.y < 0 ? size.y : 0));
    Vec middle = vec_sub(lead, viewport_to_field(&p->view, box_centre(p->frame)));
    double centre = round((across ? middle.x / scroll.x : middle.y / scroll.y) / step);
    int reach = (int)(greater(p->frame.max.x, p->frame.max.y) / LEAST_TICK_PIXELS);
    for (int i = -reach; i <= reach; i++) {
        double seconds = (centre + i) * step;
        Vec from = vec_along(lead, scroll, -seconds);
        if (seconds <= 0 || !box_contains(box_grow(strip, vec(1, 1)), from))
            continue;
        painter_segment(p, from, vec_add(from, across ? vec(0, size.y) : vec(size.x, 0)));
        painter_stroke(p, CANVAS_PATH, 0.18, 1);
        g_autofree char *time = describe_time(ticks_of(seconds), false);
        cairo_set_color(p->cr, CANVAS_PATH, 0.7);
        painter_text(p, vec_along(painter_place(p, from), vec(4, 2), p->unit), time);
    }
}

static void paint_edges(const CanvasPainter *p)
{
    const Stage *stage = p->sheet->layout->stage;
    if (!vec_is_zero(stage->scroll)) {
        Box strip = box_shift(sheet_strip(p->sheet), p->sheet->ground);
        paint_times(p, strip);
        painter_box(p, strip, 0);
        painter_stroke(p, CANVAS_PATH, 0.35, 1);
    }
    painter_box(p, stage->field, 0);
    painter_stroke(p, CANVAS_WHITE, 0.25, 1);
    painter_box(p, stage->margin, 0);
    painter_dashes(p, CANVAS_WHITE, 0.18);
}

/* To show which way a path is flown: at its end, or halfway round a ring. */
static void add_arrow(const CanvasPainter *p, const Trace *trace, Vec shift)
{
    const Polyline *line = &trace->line;
    const LineKeys *keys = &trace->record->line;
    int last = line->count - 1;
    if (keys->closed)
        last = last / 2 + 1;
    Vec from = line->items[last - 1];
    Vec tip = vec_mix(from, line->items[last], keys->closed ? 0.5 : 1);
    painter_arrow(p, painter_place(p, vec_add(tip, shift)), vec_unit(vec_sub(tip, from)));
}

static void paint_trace(const CanvasPainter *p, const Trace *trace)
{
    const Record *record = &trace->record->record;
    bool flown = record->table == &path_table || record->table == &track_table;
    Vec shift = trace_shift(trace, p->sheet->ground);
    Box shown = box_shift(trace->bounds, shift);
    if (!box_overlaps((Box){painter_place(p, shown.min), painter_place(p, shown.max)}, p->frame))
        return;
    bool lit = ids_has(p->selected, record->id) || record->id == p->overlay.hover;
    if ((!lit && !flown) || document_is_hidden(p->sheet->document, record->id))
        return;
    painter_line(p, &trace->line, shift);
    if (flown)
        add_arrow(p, trace, shift);
    painter_stroke(p, CANVAS_PATH, lit ? 1 : 0.4, lit ? 2 : 1.25);
}

static void paint_hit_shape(const CanvasPainter *p, HitShape shape, Vec centre, double opacity)
{
    Vec at = painter_place(p, centre);
    if (shape.radius == 0)
        painter_box(p, box_around(centre, shape.half), 0);
    else if (shape.radius * p->view.zoom < LARGEST_CIRCLE &&
             box_overlaps(p->frame,
                          box_around(at, vec_scale(vec(1, 1), shape.radius * p->view.zoom))))
        cairo_arc(p->cr, at.x, at.y, shape.radius * p->view.zoom, 0, 2 * G_PI);
    painter_stroke(p, HIT, opacity, 1.25);
}

static void paint_highlight(const CanvasPainter *p, RecordId id, Box box)
{
    bool selected = ids_has(p->selected, id);
    if ((!selected && id != p->overlay.hover) ||
        !claim(p, painter_place(p, box_centre(box)), MARK_BOX))
        return;
    painter_box(p, box, 3 * p->unit);
    painter_stroke(p, selected ? CANVAS_ACCENT : CANVAS_WHITE, selected ? 1 : 0.45, 1);
}

typedef enum { SPAWN_ABSENT, SPAWN_IN_PLACE, SPAWN_AWAY } Presence;

/* For each spawn of the stage, a Presence. Free it. */
static guint8 *find_presence(const CanvasPainter *p)
{
    const Stage *stage = p->sheet->layout->stage;
    guint8 *presence = g_malloc0((gsize)stage->spawns.count + 1);
    if (!p->sheet->world)
        return presence;
    EACH (const Actor, actor, p->sheet->world->actors) {
        bool still = actor->age == 0 || stage->motions.items[actor->motion].kind == MOTION_STILL ||
                     stage->types.items[actor->type].role == ROLE_PLAYER;
        if (!(actor->flags & ACTOR_FIRED))
            presence[actor->spawn] = still ? SPAWN_IN_PLACE : SPAWN_AWAY;
    }
    return presence;
}

static void paint_markers(const CanvasPainter *p)
{
    guint8 *presence = find_presence(p);
    Box near = box_grow(p->frame, vec(OVERSCAN, OVERSCAN));
    EACH (const Marker, marker, p->sheet->layout->markers) {
        const Spawn *spawn = marker_spawn(p->sheet->layout, marker);
        Box box = marker_box(p->sheet->layout, marker, p->sheet->ground);
        Vec at = painter_place(p, box_centre(box));
        if (!box_contains(near, at) || document_is_hidden(p->sheet->document, spawn->source))
            continue;
        Presence here = presence[marker->spawn];
        if (here != SPAWN_IN_PLACE && claim(p, at, MARK_GHOST))
            ghosts_draw(p->ghosts, p->renderer, p->cr,
                        &p->sheet->layout->stage->types.items[spawn->type], marker->direction, at,
                        here == SPAWN_AWAY ? 0.45 : 0.3);
        if (claim(p, at, MARK_ORIGIN)) {
            cairo_set_color(p->cr, CANVAS_WHITE, here == SPAWN_ABSENT ? 0.35 : 0.9);
            painter_dot(p, at, 1);
        }
        paint_highlight(p, spawn->source, box);
    }
    g_free(presence);
}

static void paint_actors(const CanvasPainter *p)
{
    const World *world = p->sheet->world;
    if (!world || (ids_count(p->selected) == 0 && !p->overlay.hover && !p->hit_shapes))
        return;
    EACH (const Actor, actor, world->actors) {
        const ActorType *type = &world->stage->types.items[actor->type];
        if (p->hit_shapes && type->role != ROLE_DECORATION &&
            claim(p, painter_place(p, actor->at), MARK_HIT))
            paint_hit_shape(p, hit_shape(type, actor->age), actor->at, 0.9);
        if (!(actor->flags & ACTOR_FIRED))
            paint_highlight(p, world->stage->spawns.items[actor->spawn].source,
                            box_around(actor->at, p->sheet->layout->extents.items[actor->type]));
    }
}

static void paint_traces(const CanvasPainter *p)
{
    EACH (const Trace, trace, p->sheet->traces)
        paint_trace(p, trace);
}

/* A warning sign, up and to the right of the point. */
static void paint_fault(const CanvasPainter *p, Vec point)
{
    Vec at = vec_along(painter_place(p, point), vec(4, -6), p->unit);
    if (!box_contains(p->frame, at))
        return;
    cairo_save(p->cr);
    cairo_translate(p->cr, round(at.x), round(at.y));
    cairo_scale(p->cr, p->unit, p->unit);
    cairo_move_to(p->cr, 0, -8);
    cairo_line_to(p->cr, 8, 6);
    cairo_line_to(p->cr, -8, 6);
    cairo_set_color(p->cr, FAULT, 1);
    cairo_fill(p->cr);
    cairo_rectangle(p->cr, -1, -3, 2, 5);
    cairo_rectangle(p->cr, -1, 3, 2, 2);
    cairo_set_color(p->cr, CANVAS_SURROUND, 1);
    cairo_fill(p->cr);
    cairo_restore(p->cr);
}

static void paint_faults(const CanvasPainter *p)
{
    const Sheet *sheet = p->sheet;
    int last_spawn = NONE;
    if (ids_count(p->faulty) == 0)
        return;
    EACH (const Marker, marker, sheet->markers) {
        Box box = marker_box(sheet->layout, marker, sheet->ground);
        if (marker->spawn != last_spawn &&
            ids_has(p->faulty, marker_spawn(sheet->layout, marker)->source))
            paint_fault(p, vec(box.max.x, box.min.y));
        last_spawn = marker->spawn;
    }
    EACH (const Trace, trace, sheet->traces)
        if (ids_has(p->faulty, trace->record->record.id))
            paint_fault(p, vec_add(trace->line.items[0], trace_shift(trace, sheet->ground)));
}

static void paint_level(const CanvasPainter *p, bool grid)
{
    if (grid)
        paint_grid(p, p->sheet->layout->stage->field, GRID_STEP);
    paint_edges(p);
    paint_traces(p);
    paint_markers(p);
    paint_actors(p);
    paint_faults(p);
}

static void paint_look(const CanvasPainter *p, bool grid)
{
    const ActorType *type = layout_type(p->sheet->layout, p->sheet->look->record.id);
    Box all = {viewport_to_field(&p->view, p->frame.min),
               viewport_to_field(&p->view, p->frame.max)};
    cairo_set_color(p->cr, LOOK_GROUND, 1);
    cairo_paint(p->cr);
    if (grid)
        paint_grid(p, all, 1);
    painter_cross(p, vec(0, 0));
    painter_stroke(p, CANVAS_WHITE, 0.2, 1);
    if (type->look.shapes.count > 0 || type->look.sprite.image) {
        /* A glow this large would blur the lines that are being worked on. */
        ActorType sharp = *type;
        sharp.look.glow = 0;
        sharp.look.digest = ~type->look.digest;
        cairo_save(p->cr);
        cairo_translate(p->cr, p->view.origin.x, p->view.origin.y);
        cairo_scale(p->cr, p->view.zoom, p->view.zoom);
        renderer_draw_look(p->renderer, p->cr, &sharp, 0);
        cairo_restore(p->cr);
    }
    if (p->sheet->symmetric) {
        painter_cross(p, vec(0, NAN));
        painter_dashes(p, CANVAS_GUIDE, 0.8);
    }
    paint_traces(p);
    HitShape hit = hit_shape(type, 0);
    paint_hit_shape(p, hit, vec(0, 0), 1);
    Vec corner = hit.radius > 0 ? vec_scale(vec(1, 1), hit.radius * G_SQRT2 / 2) : hit.half;
    painter_text(p, vec_along(painter_place(p, corner), vec(4, 2), p->unit), _("Hit shape"));
}

void canvas_paint(SortieSession *session, CanvasCaches *caches, cairo_surface_t *frame,
                  const Viewport *viewport, int density, CanvasAids aids)
{
    int width = cairo_image_surface_get_width(frame);
    int height = cairo_image_surface_get_height(frame);
    CanvasPainter p = {
        .view = {vec_scale(viewport->origin, density), viewport->zoom * density},
        .unit = density,
        .frame = {{0, 0}, {width, height}},
        .renderer = session_renderer(session),
        .ghosts = caches->ghosts,
        .faulty = audit_faulty(session_audit(session)),
        .selected = document_selection(session_document(session))->objects,
        .hit_shapes = aids & AID_HIT_SHAPES,
        .columns = width / CELL + 1,
    };
    p.overlay = tools_overlay(session_tools(session));
    p.sheet = tools_sheet(session_tools(session));
    if (!p.sheet->look)
        renderer_draw(p.renderer, frame, preview_world(session_preview(session)),
                      &(View){p.view.zoom, p.view.origin, .beyond = true, .calm = true,
                              .surround = CANVAS_SURROUND});
    ghosts_set_scale(p.ghosts, p.view.zoom);
    p.cr = cairo_create(frame);
    p.cells = g_malloc0_n((gsize)p.columns, (gsize)height / CELL + 1);
    (p.sheet->look ? paint_look : paint_level)(&p, aids & AID_GRID);
    if (!p.sheet->look && (aids & AID_TRAILS)) {
        trails_update(&caches->trails, session_preview(session), p.selected);
        paint_trails(&p, &caches->trails, preview_playhead(session_preview(session)));
    }
    paint_overlay(&p);
    g_free(p.cells);
    cairo_destroy(p.cr);
}
