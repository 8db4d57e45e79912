/* Paints a warning sign on each object that has a problem, and says what that is. */
#include "canvas-painter.h"

/* With more problems than this, only those that are selected or pointed at get a caption. */
enum { MOST_CAPTIONS = 3 };

/* In screen pixels. */
enum { CAPTION_WIDTH = 230, CAPTION_GAP = 14, CAPTION_PADDING = 4, LEAST_ROOMY_WIDTH = 600 };
enum { CAPTION_LINES = 4 };

static const Color FAULT = 0xf6b11aff;

typedef struct {
    RecordId id;
    Vec at; /* in device pixels */
} Sign;

typedef ARRAY(Sign) Signs;
typedef ARRAY(Box) Boxes;

static void paint_sign(const CanvasPainter *p, Vec at)
{
    cairo_save(p->cr);
    cairo_translate(p->cr, round(at.x), round(at.y));
    cairo_scale(p->cr, p->unit, p->unit);
    cairo_move_to(p->cr, 0, -8);
    cairo_line_to(p->cr, 8, 6);
    cairo_line_to(p->cr, -8, 6);
    set_cairo_color(p->cr, FAULT, 1);
    cairo_fill(p->cr);
    cairo_rectangle(p->cr, -1, -3, 2, 5);
    cairo_rectangle(p->cr, -1, 3, 2, 2);
    set_cairo_color(p->cr, CANVAS_SURROUND, 1);
    cairo_fill(p->cr);
    cairo_restore(p->cr);
}

/* On the side that has room. It grows upwards, away from the object and its handles. */
static Box fit_caption(const CanvasPainter *p, PangoLayout *layout, Vec at)
{
    double gap = CAPTION_GAP * p->unit;
    double padding = CAPTION_PADDING * p->unit;
    double widest = CAPTION_WIDTH * p->unit;
    double room_right = p->frame.max.x - at.x - gap - padding;
    double room_left = at.x - gap - padding;
    bool rightwards = room_right >= lesser(widest, room_left);
    int width = (int)clamp(rightwards ? room_right : room_left, 1, widest);
    int height = 0;
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_width(layout, width * PANGO_SCALE);
    pango_layout_set_height(layout, -CAPTION_LINES);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_get_pixel_size(layout, &width, &height);
    Vec corner = {round(rightwards ? at.x + gap : at.x - gap - width),
                  round(greater(at.y + CANVAS_TEXT_PIXELS * p->unit / 2 - height, padding))};
    return (Box){corner, vec_add(corner, vec(width, height))};
}

/* Unless it would cover one of those that are `taken`. */
static void paint_caption(const CanvasPainter *p, Sign sign, Boxes *taken)
{
    g_autoptr(PangoLayout) layout =
        painter_lay_out(p, g_hash_table_lookup(p->faults->messages, GUINT_TO_POINTER(sign.id)));
    Box text = fit_caption(p, layout, sign.at);
    Box ground = box_grow(text, vec_scale(vec(1, 0.5), CAPTION_PADDING * p->unit));
    EACH (const Box, other, *taken)
        if (box_overlaps(*other, ground))
            return;
    ARRAY_PUSH(*taken, ground);
    cairo_rectangle(p->cr, ground.min.x, ground.min.y, ground.max.x - ground.min.x,
                    ground.max.y - ground.min.y);
    set_cairo_color(p->cr, CANVAS_SURROUND, 0.85);
    cairo_fill(p->cr);
    set_cairo_color(p->cr, FAULT, 1);
    cairo_move_to(p->cr, text.min.x, text.min.y);
    pango_cairo_show_layout(p->cr, layout);
    cairo_new_path(p->cr);
}

static void paint_captions(const CanvasPainter *p, const Signs *signs)
{
    bool all = ids_count(p->faults->objects) <= MOST_CAPTIONS &&
               p->frame.max.x >= LEAST_ROOMY_WIDTH * p->unit;
    Boxes taken = {0};
    int tried = 0;
    EACH (const Sign, sign, *signs)
        if (painter_lights(p, sign->id) && tried++ < MOST_CAPTIONS)
            paint_caption(p, *sign, &taken);
    EACH (const Sign, sign, *signs)
        if (all && !painter_lights(p, sign->id))
            paint_caption(p, *sign, &taken);
    free(taken.items);
}

/* Up and to the right of the point. */
static void add_sign(const CanvasPainter *p, Signs *signs, RecordId id, Vec point)
{
    Vec at = vec_along(painter_to_frame(p, point), vec(4, -6), p->unit);
    if (box_contains(p->frame, at))
        ARRAY_PUSH(*signs, (Sign){id, at});
}

static Signs find_signs(const CanvasPainter *p)
{
    const Sheet *sheet = p->sheet;
    const IdSet *faulty = p->faults->objects;
    Signs signs = {0};
    int last_spawn = NONE;
    EACH (const Marker, marker, sheet->markers) {
        if (marker->spawn != last_spawn && ids_has(faulty, marker->source)) {
            Box box = marker_box(sheet->layout, marker, sheet->ground);
            add_sign(p, &signs, marker->source, vec(box.max.x, box.min.y));
        }
        last_spawn = marker->spawn;
    }
    EACH (const Trace, trace, sheet->traces)
        if (ids_has(faulty, trace->record->record.id))
            add_sign(p, &signs, trace->record->record.id,
                     vec_add(trace->line.items[0], trace_shift(trace, sheet->ground)));
    return signs;
}

void paint_faults(const CanvasPainter *p)
{
    if (ids_count(p->faults->objects) == 0)
        return;
    Signs signs = find_signs(p);
    paint_captions(p, &signs);
    EACH (const Sign, sign, signs)
        paint_sign(p, sign->at);
    free(signs.items);
}
