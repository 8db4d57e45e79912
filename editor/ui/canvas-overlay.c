/* Paints what the tool shows over the sheet. */
#include "canvas-painter.h"

#include "corridor.h"
#include "figures.h"

/* More nodes than this would only hide what they are on. */
enum { MOST_NODES_SHOWN = 5000 };

static const Color HANDLE_DARK = 0x101014ff;

static void paint_node(const CanvasPainter *p, Vec point, Color color, double radius)
{
    Vec at = painter_to_frame(p, point);
    set_cairo_color(p->cr, color == CANVAS_WHITE ? HANDLE_DARK : CANVAS_WHITE, 1);
    painter_dot(p, at, radius + 1);
    set_cairo_color(p->cr, color, 1);
    painter_dot(p, at, radius);
}

static void paint_nodes(const CanvasPainter *p)
{
    const Overlay *overlay = &p->overlay;
    int shown = 0;
    EACH (const Trace, trace, p->sheet->traces) {
        RecordId id = trace->record->record.id;
        Line line = line_of(&trace->record->line);
        for (int i = 0; ids_has(p->selected, id) && i < line.count; i++) {
            Vec point = vec_add(line.points[i], trace_shift(trace, p->sheet->ground));
            if (!box_contains(p->frame, painter_to_frame(p, point)))
                continue;
            if (shown++ > MOST_NODES_SHOWN)
                return;
            bool hot = overlay->hot_node.line == id && overlay->hot_node.index == i;
            bool chosen = nodes_has(overlay->nodes, (Node){id, i});
            paint_node(p, point, chosen ? ACCENT_BLUE : CANVAS_WHITE, hot || chosen ? 4 : 3);
        }
    }
}

static void add_tick(const CanvasPainter *p, Vec at, Vec half)
{
    cairo_move_to(p->cr, at.x - half.x * p->unit, at.y - half.y * p->unit);
    cairo_line_to(p->cr, at.x + half.x * p->unit, at.y + half.y * p->unit);
}

/* A two-headed arrow. */
static void add_span(const CanvasPainter *p, Vec at, Vec way)
{
    add_tick(p, at, vec_scale(way, 4));
    for (int end = -1; end <= 1; end += 2) {
        Vec tip = vec_along(at, way, end * 4.5 * p->unit);
        Vec base = vec_along(at, way, end * 2 * p->unit);
        Vec left = vec_along(base, vec_right(way), 2.5 * p->unit);
        Vec right = vec_along(base, vec_right(way), -2.5 * p->unit);
        cairo_move_to(p->cr, left.x, left.y);
        cairo_line_to(p->cr, tip.x, tip.y);
        cairo_line_to(p->cr, right.x, right.y);
    }
}

static void paint_knob(const CanvasPainter *p, const Handle *handle, bool hot)
{
    Vec at = painter_to_frame(p, handle->at);
    at = vec(round(at.x), round(at.y));
    cairo_arc(p->cr, at.x, at.y, (hot ? 8.5 : 7.5) * p->unit, 0, 2 * G_PI);
    set_cairo_color(p->cr, hot ? CANVAS_PATH : ACCENT_BLUE, 1);
    cairo_fill(p->cr);
    if (handle->kind == HANDLE_COLUMNS || handle->kind == HANDLE_ROWS) {
        add_tick(p, at, vec(4, 0));
        add_tick(p, at, vec(0, 4));
    } else if (handle->kind == HANDLE_ROTATE) {
        cairo_arc(p->cr, at.x, at.y, 3.5 * p->unit, 0, 1.5 * G_PI);
    } else {
        add_span(p, at, handle->kind == HANDLE_WIDTH ? handle->side : vec_unit(vec(1, 1)));
    }
    painter_stroke(p, CANVAS_WHITE, 1, 1.5);
}

static void paint_direction(const CanvasPainter *p, const Handle *handle, bool hot)
{
    Color color = hot ? CANVAS_WHITE : CANVAS_PATH;
    painter_segment(p, handle->root, handle->at);
    painter_dashes(p, color, 0.6);
    painter_arrow(p, vec_along(painter_to_frame(p, handle->at), handle->side, 6 * p->unit),
                  handle->side);
    set_cairo_color(p->cr, color, 1);
    cairo_fill(p->cr);
}

static void paint_handles(const CanvasPainter *p)
{
    const Overlay *overlay = &p->overlay;
    if (!box_is_empty(overlay->frame)) {
        painter_box(p, overlay->frame, 0);
        painter_dashes(p, ACCENT_BLUE, 0.9);
    }
    EACH (const Handle, handle, overlay->handles)
        if (handle->kind == HANDLE_DIRECTION)
            paint_direction(p, handle, handle == overlay->hot);
    EACH (const Handle, handle, overlay->handles) {
        bool hot = handle == overlay->hot;
        if (handle->kind == HANDLE_SCALE)
            paint_node(p, handle->at, ACCENT_BLUE, hot ? 4 : 3);
        else if (handle->kind != HANDLE_DIRECTION &&
                 box_contains(p->frame, painter_to_frame(p, handle->at)))
            paint_knob(p, handle, hot);
    }
}

static void paint_corridor(const CanvasPainter *p, const Polyline *centre)
{
    Polylines sides = {0};
    corridor_sides(centre, p->overlay.width, &sides, NULL);
    EACH (Polyline, side, sides) {
        painter_line(p, side, vec(0, 0));
        free(side->items);
    }
    free(sides.items);
    painter_stroke(p, CANVAS_WHITE, 0.7, 1.5);
}

static void paint_line(const CanvasPainter *p, const Line *line, double opacity)
{
    Polyline flat = line_flatten(line);
    painter_line(p, &flat, vec(0, 0));
    painter_stroke(p, CANVAS_PATH, opacity, 2);
    if (p->overlay.width > 0)
        paint_corridor(p, &flat);
    free(flat.items);
}

static void paint_sketch(const CanvasPainter *p)
{
    const Line *sketch = &p->overlay.sketch;
    if (sketch->count >= 2 && p->sheet->symmetric) {
        Line image;
        Polyline points = {0};
        line_symmetrize(sketch, &points, &image);
        paint_line(p, &image, 0.5);
        free(points.items);
    }
    if (sketch->count >= 2)
        paint_line(p, sketch, 1);
    for (int i = 0; p->overlay.sketch_nodes && i < sketch->count; i++)
        paint_node(p, sketch->points[i], CANVAS_WHITE, 3);
}

static void paint_ghost(const CanvasPainter *p)
{
    const ActorType *type = layout_type(p->sheet->layout, p->overlay.ghost);

    ghosts_draw(p->ghosts, p->renderer, p->cr, type,
                role_direction(type->role, p->sheet->layout->stage->forward),
                painter_to_frame(p, p->overlay.cursor), 0.7);
}

void paint_overlay(const CanvasPainter *p)
{
    const Overlay *overlay = &p->overlay;
    painter_cross(p, overlay->guide);
    painter_stroke(p, CANVAS_GUIDE, 0.55, 1);
    if (!box_is_empty(overlay->band)) {
        painter_box(p, overlay->band, 0);
        set_cairo_color(p->cr, ACCENT_BLUE, 0.15);
        cairo_fill_preserve(p->cr);
        painter_stroke(p, ACCENT_BLUE, 1, 1);
    }
    if (overlay->nodes)
        paint_nodes(p);
    paint_handles(p);
    paint_sketch(p);
    if (overlay->ghost)
        paint_ghost(p);
}
