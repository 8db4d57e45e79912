/* Paints where the selection has flown and will fly, with a mark for each second. */
#include "canvas-painter.h"
#include "describe.h"

enum { LEAST_MARK_PIXELS = 7, LEAST_LABEL_PIXELS = 44, LEAP_PIXELS = 100 };

/* Points each way from the playhead. What bounces about for minutes would scribble over everything.
 */
enum { REACH = 10 * TICKS_PER_SECOND / FLIGHT_TICKS };

static const Color TRAIL = 0xd7e6ffff;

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

static bool has_room(const Polyline *labels, Vec at, double unit)
{
    EACH (const Vec, label, *labels)
        if (vec_distance(*label, at) < LEAST_LABEL_PIXELS * unit)
            return false;
    return true;
}

static void paint_seconds(const CanvasPainter *p, const Trail *trail, int playhead,
                          Polyline *labels)
{
    Vec marked = painter_to_frame(p, trail->line.items[0]);
    ARRAY_PUSH(*labels, marked);
    for (int i = 0; i < trail->line.count; i++) {
        int tick = trail->first_tick + i * FLIGHT_TICKS;
        Vec at = painter_to_frame(p, trail->line.items[i]);
        if (tick % TICKS_PER_SECOND != 0 || isnan(at.x) ||
            vec_distance(at, marked) < LEAST_MARK_PIXELS * p->unit)
            continue;
        bool level = fabs(at.x - marked.x) > fabs(at.y - marked.y);
        marked = at;
        set_cairo_color(p->cr, TRAIL, tick < playhead ? 0.5 : 1);
        painter_dot(p, at, 2);
        if (!has_room(labels, at, p->unit))
            continue;
        ARRAY_PUSH(*labels, at);
        g_autofree char *time = describe_time(tick, false);
        painter_text(p, vec_along(at, level ? vec(-12, -19) : vec(6, -8), p->unit), time);
    }
}

static Trail near_playhead(Trail trail, int playhead)
{
    int now = CLAMP((playhead - trail.first_tick) / FLIGHT_TICKS, 0, trail.line.count - 1);
    int first = MAX(now - REACH, 0);
    trail.first_tick += first * FLIGHT_TICKS;
    trail.line =
        (Polyline){trail.line.items + first, MIN(now + REACH + 1, trail.line.count) - first, 0};
    return trail;
}

void paint_trails(const CanvasPainter *p, const Trails *trails, int playhead)
{
    Polyline labels = {0};
    EACH (const Trail, whole, *trails) {
        if (whole->line.count < 2)
            continue;
        Trail trail = near_playhead(*whole, playhead);
        int last = trail.line.count - 1;
        int now = CLAMP((playhead - trail.first_tick) / FLIGHT_TICKS, 0, last);
        add_stretch(p, &trail.line, 0, now);
        painter_stroke(p, TRAIL, 0.35, 1.25);
        add_stretch(p, &trail.line, now, last);
        painter_stroke(p, TRAIL, 0.8, 1.25);
        paint_seconds(p, &trail, playhead, &labels);
    }
    free(labels.items);
}
