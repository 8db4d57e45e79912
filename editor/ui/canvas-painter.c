#include "canvas-painter.h"

#include <pixman.h>

void painter_begin(CanvasPainter *p, cairo_surface_t *frame)
{
    int width = cairo_image_surface_get_width(frame);
    int height = cairo_image_surface_get_height(frame);
    p->cr = cairo_create(frame);
    p->frame = (Box){{0, 0}, {width, height}};
    p->columns = width / CELL + 1;
    p->cells = g_malloc0_n((gsize)p->columns, (gsize)height / CELL + 1);
}

void painter_end(CanvasPainter *p)
{
    g_free(p->cells);
    cairo_destroy(p->cr);
}

/* In whole device pixels. */
static Box shown_box(const CanvasPainter *p, Box box, double padding)
{
    Box limit = box_grow(p->frame, vec(OVERSCAN, OVERSCAN));
    Box shown = box_grow((Box){painter_to_frame(p, box.min), painter_to_frame(p, box.max)},
                         vec(padding, padding));
    return (Box){box_clamp(limit, vec(round(shown.min.x), round(shown.min.y))),
                 box_clamp(limit, vec(round(shown.max.x), round(shown.max.y)))};
}

void painter_box(const CanvasPainter *p, Box box, double padding)
{
    box = box_grow(shown_box(p, box, padding), vec(p->unit / 2, p->unit / 2));
    cairo_rectangle(p->cr, box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y);
}

static void fill_pixels(const CanvasPainter *p, Vec min, Vec max, Color color)
{
    cairo_surface_t *frame = cairo_get_target(p->cr);
    min = box_clamp(p->frame, min);
    max = box_clamp(p->frame, max);
    if (min.x < max.x && min.y < max.y)
        pixman_fill((uint32_t *)(void *)cairo_image_surface_get_data(frame),
                    cairo_image_surface_get_stride(frame) / 4, 32, (int)min.x, (int)min.y,
                    (int)(max.x - min.x), (int)(max.y - min.y),
                    0xff000000 | (uint32_t)(color >> 8));
}

void painter_frame(const CanvasPainter *p, Box box, double padding, Color color)
{
    Box inner = shown_box(p, box, padding);
    Box outer = box_grow(inner, vec(p->unit, p->unit));
    fill_pixels(p, outer.min, vec(outer.max.x, inner.min.y), color);
    fill_pixels(p, outer.min, vec(inner.min.x, outer.max.y), color);
    fill_pixels(p, vec(outer.min.x, inner.max.y), outer.max, color);
    fill_pixels(p, vec(inner.max.x, outer.min.y), outer.max, color);
}

void painter_stroke(const CanvasPainter *p, Color color, double opacity, double width)
{
    set_cairo_color(p->cr, color, opacity);
    cairo_set_line_width(p->cr, width * p->unit);
    cairo_stroke(p->cr);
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

void painter_line(const CanvasPainter *p, const Polyline *line, Vec shift)
{
    Box limit = box_grow(p->frame, vec(OVERSCAN, OVERSCAN));
    Vec last = {NAN, NAN};
    for (int i = 1; i < line->count; i++) {
        Vec a = painter_to_frame(p, vec_add(line->items[i - 1], shift));
        Vec b = painter_to_frame(p, vec_add(line->items[i], shift));
        if (!box_overlaps(box_between(a, b), p->frame))
            continue;
        Vec from = cut_end(a, b, limit);
        if (!vec_equal(from, last))
            cairo_move_to(p->cr, from.x, from.y);
        last = cut_end(b, a, limit);
        cairo_line_to(p->cr, last.x, last.y);
    }
}

void painter_dot(const CanvasPainter *p, Vec at, double radius)
{
    if (!box_contains(p->frame, at))
        return;
    radius *= p->unit;
    cairo_rectangle(p->cr, round(at.x) - radius, round(at.y) - radius, 2 * radius, 2 * radius);
    cairo_fill(p->cr);
}

void painter_segment(const CanvasPainter *p, Vec from, Vec to)
{
    painter_line(p, &(Polyline){(Vec[]){from, to}, 2, 2}, vec(0, 0));
}

void painter_cross(const CanvasPainter *p, Vec at)
{
    at = painter_to_frame(p, at);
    if (at.x >= 0 && at.x <= p->frame.max.x) {
        cairo_move_to(p->cr, floor(at.x) + p->unit / 2, 0);
        cairo_rel_line_to(p->cr, 0, p->frame.max.y);
    }
    if (at.y >= 0 && at.y <= p->frame.max.y) {
        cairo_move_to(p->cr, 0, floor(at.y) + p->unit / 2);
        cairo_rel_line_to(p->cr, p->frame.max.x, 0);
    }
}

void painter_arrow(const CanvasPainter *p, Vec tip, Vec heading)
{
    if (!box_contains(p->frame, tip))
        return;
    Vec left = vec_along(tip, vec_turn(vec(-5, 10), heading), p->unit);
    Vec right = vec_along(tip, vec_turn(vec(5, 10), heading), p->unit);
    cairo_move_to(p->cr, left.x, left.y);
    cairo_line_to(p->cr, tip.x, tip.y);
    cairo_line_to(p->cr, right.x, right.y);
}

void painter_dashes(const CanvasPainter *p, Color color, double opacity)
{
    cairo_set_dash(p->cr, (double[]){4 * p->unit}, 1, 0);
    painter_stroke(p, color, opacity, 1);
    cairo_set_dash(p->cr, NULL, 0, 0);
}

PangoLayout *painter_lay_out(const CanvasPainter *p, const char *text)
{
    PangoLayout *layout = pango_cairo_create_layout(p->cr);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Cantarell,Sans");
    pango_font_description_set_absolute_size(font, CANVAS_TEXT_PIXELS * p->unit * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

void painter_text(const CanvasPainter *p, Vec at, const char *text)
{
    if (!box_contains(p->frame, at))
        return;
    g_autoptr(PangoLayout) layout = painter_lay_out(p, text);
    /* A shadow keeps it legible on a bright look. */
    cairo_save(p->cr);
    set_cairo_color(p->cr, CANVAS_SURROUND, 0.9);
    cairo_move_to(p->cr, round(at.x) + p->unit, round(at.y) + p->unit);
    pango_cairo_show_layout(p->cr, layout);
    cairo_restore(p->cr);
    cairo_move_to(p->cr, round(at.x), round(at.y));
    pango_cairo_show_layout(p->cr, layout);
    cairo_new_path(p->cr);
}
