/* Paints where the selection has flown and will fly, with a mark for each second. */
#include "canvas-painter.h"

enum { LEAST_MARK_PIXELS = 7, LEAST_LABEL_PIXELS = 44, MOST_LABELLED = 4, LEAP_PIXELS = 100 };

static const Color TRAIL = 0xffd35cff;

/* Points from `first` to `last`. A wrap round the field or a respawn breaks the line. */
static void add_stretch(const CanvasPainter *p, const Polyline *line, int first, int last)
{
    for (int i = first; i <= last; i++) {
        if (i < last && vec_distance(line->items[i], line->items[i + 1]) < LEAP_PIXELS)
            continue;
        painter_line(p, &(Polyline){line->items + first, i - first + 1, 0}, vec(0, 0));
        first = i + 1;
    }
}

static void paint_seconds(const CanvasPainter *p, const Trail *trail, int playhead, bool labelled)
{
    Vec marked = painter_place(p, trail->line.items[0]);
    Vec named = marked;
    for (int i = 0; i < trail->line.count; i++) {
        int tick = trail->first_tick + i * FLIGHT_TICKS;
        Vec at = painter_place(p, trail->line.items[i]);
        if (tick % TICKS_PER_SECOND != 0 || isnan(at.x) ||
            vec_distance(at, marked) < LEAST_MARK_PIXELS * p->unit)
            continue;
        marked = at;
        cairo_set_color(p->cr, TRAIL, tick < playhead ? 0.5 : 1);
        painter_dot(p, at, 2);
        if (!labelled || vec_distance(at, named) < LEAST_LABEL_PIXELS * p->unit)
            continue;
        named = at;
        g_autofree char *time = describe_time(tick, false);
        painter_text(p, vec_along(at, vec(6, -7), p->unit), time);
    }
}

void paint_trails(const CanvasPainter *p, const Trails *trails, int playhead)
{
    EACH (const Trail, trail, *trails) {
        int last = trail->line.count - 1;
        if (last < 1)
            continue;
        int now = CLAMP((playhead - trail->first_tick) / FLIGHT_TICKS, 0, last);
        add_stretch(p, &trail->line, 0, now);
        painter_stroke(p, TRAIL, 0.35, 1.25);
        add_stretch(p, &trail->line, now, last);
        painter_stroke(p, TRAIL, 0.8, 1.25);
        paint_seconds(p, trail, playhead, trails->count <= MOST_LABELLED);
    }
}
