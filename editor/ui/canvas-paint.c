#include "canvas-paint.h"

#include "canvas-painter.h"
#include "describe.h"

#include <glib/gi18n.h>

enum { LEAST_GRID_PIXELS = 24, LEAST_TICK_PIXELS = 60, LARGEST_CIRCLE = 20000 };

static const Color LOOK_GROUND = 0x080a18ff;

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
    Vec min = box_clamp(p->frame, painter_to_frame(p, box.min));
    Vec max = box_clamp(p->frame, painter_to_frame(p, box.max));
    Vec first = {p->view.origin.x + (floor((min.x - p->view.origin.x) / step + 0.01) + 1) * step,
                 p->view.origin.y + (floor((min.y - p->view.origin.y) / step + 0.01) + 1) * step};
    set_cairo_color(p->cr, CANVAS_WHITE, 0.07);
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
        set_cairo_color(p->cr, CANVAS_PATH, 0.7);
        painter_text(p, vec_along(painter_to_frame(p, from), vec(4, 2), p->unit), time);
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
    painter_arrow(p, painter_to_frame(p, vec_add(tip, shift)), vec_unit(vec_sub(tip, from)));
}

static void paint_trace(const CanvasPainter *p, const Trace *trace)
{
    const Record *record = &trace->record->record;
    bool flown = record->table == &path_table || record->table == &track_table;
    Vec shift = trace_shift(trace, p->sheet->ground);
    Box shown = box_shift(trace->bounds, shift);
    if (!box_overlaps((Box){painter_to_frame(p, shown.min), painter_to_frame(p, shown.max)},
                      p->frame))
        return;
    bool lit = painter_lights(p, record->id);
    if (ids_has(p->selected, record->id))
        shift = vec_add(shift, p->overlay.carried_by);
    if ((!lit && !flown) || document_is_hidden(p->sheet->document, record->id))
        return;
    painter_line(p, &trace->line, shift);
    if (flown)
        add_arrow(p, trace, shift);
    painter_stroke(p, CANVAS_PATH, lit ? 1 : 0.4, lit ? 2 : 1.25);
}

static void paint_hit_shape(const CanvasPainter *p, HitShape shape, Vec centre, double opacity)
{
    Vec at = painter_to_frame(p, centre);
    if (shape.radius == 0)
        painter_box(p, box_around(centre, shape.half), 0);
    else if (shape.radius * p->view.zoom < LARGEST_CIRCLE &&
             box_overlaps(p->frame,
                          box_around(at, vec_scale(vec(1, 1), shape.radius * p->view.zoom))))
        cairo_arc(p->cr, at.x, at.y, shape.radius * p->view.zoom, 0, 2 * G_PI);
    painter_stroke(p, HIT_SHAPE_GREEN, opacity, 1.25);
}

static void paint_highlight(const CanvasPainter *p, bool selected, Box box)
{
    if (!claim(p, painter_to_frame(p, box_centre(box)), MARK_BOX))
        return;
    if (selected) {
        painter_frame(p, box, 3 * p->unit, ACCENT_BLUE);
    } else {
        painter_box(p, box, 3 * p->unit);
        painter_stroke(p, CANVAS_WHITE, 0.45, 1);
    }
}

static void paint_ghost(const CanvasPainter *p, const Marker *marker, Vec at, double opacity)
{
    ghosts_draw(p->ghosts, p->renderer, p->cr, &p->sheet->layout->stage->types.items[marker->type],
                marker->direction, at, opacity);
}

/* In a crowd, a spawn whose actor stands on its place needs no mark. */
static void paint_markers(const CanvasPainter *p)
{
    const Layout *layout = p->sheet->layout;
    bool crowded = layout_is_crowded(layout);
    if (crowded && !p->sheet->world)
        return;
    const uint8_t *presence = p->sheet->census->presence.items;
    Box near = box_grow(p->frame, vec(OVERSCAN, OVERSCAN));
    EACH (const Marker, marker, layout->markers) {
        Presence here = presence[marker->spawn];
        if (crowded && here == SPAWN_IN_PLACE)
            continue;
        Vec at = painter_to_frame(p, marker_place(layout, marker, p->sheet->ground));
        if (!box_contains(near, at) || document_is_hidden(p->sheet->document, marker->source))
            continue;
        if (here != SPAWN_IN_PLACE && claim(p, at, MARK_GHOST))
            paint_ghost(p, marker, at, here == SPAWN_AWAY ? 0.45 : 0.3);
        if (!crowded && claim(p, at, MARK_ORIGIN)) {
            set_cairo_color(p->cr, CANVAS_WHITE, here == SPAWN_ABSENT ? 0.35 : 0.9);
            painter_dot(p, at, 1);
        }
    }
}

static void paint_hit_shapes(const CanvasPainter *p, const World *world)
{
    EACH (const Actor, actor, world->actors) {
        const ActorType *type = world_type(world, actor);
        if (type->role != ROLE_DECORATION && claim(p, painter_to_frame(p, actor->at), MARK_HIT))
            paint_hit_shape(p, hit_shape(type, actor->age), actor->at, 0.9);
    }
}

static void paint_highlights(const CanvasPainter *p)
{
    const Layout *layout = p->sheet->layout;
    bool carried = !vec_is_zero(p->overlay.carried_by);
    if (ids_count(p->selected) == 0 && !p->overlay.hover)
        return;
    EACH (const Marker, marker, layout->markers) {
        if (!painter_lights(p, marker->source))
            continue;
        Box box = box_shift(marker_box(layout, marker, p->sheet->ground), p->overlay.carried_by);
        Vec at = painter_to_frame(p, box_centre(box));
        if (carried && claim(p, at, MARK_GHOST))
            paint_ghost(p, marker, at, 0.9);
        paint_highlight(p, ids_has(p->selected, marker->source), box);
    }
    if (!p->sheet->world || carried)
        return;
    EACH (const int, stray, p->sheet->census->strays) {
        const Actor *actor = &p->sheet->world->actors.items[*stray];
        RecordId source = layout->sources.items[actor->spawn];
        if (painter_lights(p, source) && !(actor->flags & ACTOR_FIRED))
            paint_highlight(p, ids_has(p->selected, source),
                            box_around(actor->at, layout->extents.items[actor->type]));
    }
}

static void paint_traces(const CanvasPainter *p)
{
    EACH (const Trace, trace, p->sheet->traces)
        paint_trace(p, trace);
}

View canvas_view(const Viewport *viewport, int density)
{
    return (View){viewport->zoom * density, vec_scale(viewport->origin, density), .beyond = true,
                  .calm = true, .surround = CANVAS_SURROUND};
}

/* All of a level that depends on neither the selection nor the tool. */
static void paint_plate(CanvasPainter p, cairo_surface_t *plate, const World *world,
                        CanvasAids aids)
{
    View view = canvas_view(&p.view, 1);
    renderer_draw(p.renderer, plate, world, &view);
    painter_begin(&p, plate);
    if (aids & AID_GRID)
        paint_grid(&p, p.sheet->layout->stage->field, GRID_STEP);
    paint_edges(&p);
    paint_markers(&p);
    if (p.sheet->world && (aids & AID_HIT_SHAPES))
        paint_hit_shapes(&p, p.sheet->world);
    painter_end(&p);
}

static void lay_plate(const CanvasPainter *p, Plate *plate, Preview *preview, CanvasAids aids)
{
    Vec size = p->frame.max;
    if (!plate->surface || !vec_equal(size, plate->size)) {
        cairo_surface_destroy(plate->surface);
        *plate = (Plate){cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)size.x, (int)size.y),
                         .size = size};
    }
    if (plate->revision != preview_revision(preview) || plate->aids != aids ||
        plate->view.zoom != p->view.zoom || !vec_equal(plate->view.origin, p->view.origin))
        paint_plate(*p, plate->surface, preview_world(preview), aids);
    *plate = (Plate){plate->surface, size, p->view, aids, preview_revision(preview)};
    cairo_save(p->cr);
    cairo_set_operator(p->cr, CAIRO_OPERATOR_SOURCE);
    cairo_set_source_surface(p->cr, plate->surface, 0, 0);
    cairo_paint(p->cr);
    cairo_restore(p->cr);
}

static void paint_level(const CanvasPainter *p, CanvasCaches *caches, Preview *preview,
                        CanvasAids aids)
{
    lay_plate(p, &caches->plate, preview, aids);
    paint_traces(p);
    if (aids & AID_TRAILS) {
        trails_update(&caches->trails, preview, p->selected);
        paint_trails(p, &caches->trails, preview_playhead(preview));
    }
    paint_highlights(p);
    paint_faults(p);
}

static void paint_look(const CanvasPainter *p, bool grid)
{
    const ActorType *type = layout_type(p->sheet->layout, p->sheet->look->record.id);
    Box all = {viewport_to_field(&p->view, p->frame.min),
               viewport_to_field(&p->view, p->frame.max)};
    set_cairo_color(p->cr, LOOK_GROUND, 1);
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
        renderer_paint_look(p->renderer, p->cr, &sharp, 0, 1);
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
    painter_text(p, vec_along(painter_to_frame(p, corner), vec(4, 2), p->unit), _("Hit shape"));
}

void canvas_paint(SortieSession *session, CanvasCaches *caches, cairo_surface_t *frame,
                  const Viewport *viewport, int density, CanvasAids aids)
{
    CanvasPainter p = {
        .view = {vec_scale(viewport->origin, density), viewport->zoom * density},
        .unit = density,
        .renderer = session_renderer(session),
        .ghosts = caches->ghosts,
        .faults = audit_faults(session_audit(session)),
        .selected = document_selection(session_document(session))->objects,
    };
    p.overlay = tools_overlay(session_tools(session));
    p.sheet = tools_sheet(session_tools(session));
    ghosts_set_scale(p.ghosts, p.view.zoom);
    painter_begin(&p, frame);
    if (p.sheet->look)
        paint_look(&p, aids & AID_GRID);
    else
        paint_level(&p, caches, session_preview(session), aids);
    paint_overlay(&p);
    painter_end(&p);
}

void canvas_caches_drop(CanvasCaches *caches)
{
    ghosts_set_scale(caches->ghosts, 0);
    trails_clear(&caches->trails);
    g_clear_pointer(&caches->plate.surface, cairo_surface_destroy);
}
