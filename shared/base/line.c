#include "line.h"

static int span_count(const Line *line)
{
    return line->closed && line->count > 1 ? line->count : line->count - 1;
}

int line_flat_index(const Line *line, int index)
{
    return line->smooth ? index * SEGMENTS_PER_SPAN : index;
}

int line_flat_count(const Line *line)
{
    return line->count > 0 ? line_flat_index(line, span_count(line)) + 1 : 0;
}

/* The point that shapes the curve beyond `end`. Where there is none, the span goes straight on. */
static Vec neighbour(const Line *line, int index, Vec end, Vec other_end)
{
    if (line->closed || (index >= 0 && index < line->count)) {
        Vec point = line->points[(index + line->count) % line->count];
        if (vec_distance(point, end) > 0)
            return point;
    }
    return vec_mix(other_end, end, 2);
}

/* The curve's derivative at `at`, for knots spaced by the square root of distance. */
static Vec tangent(Vec before, Vec at, Vec after)
{
    double in = sqrt(vec_distance(before, at));
    double out = sqrt(vec_distance(at, after));
    if (in == 0 || out == 0)
        return vec(0, 0);
    Vec slopes = vec_along(vec_scale(vec_sub(at, before), 1 / in), vec_sub(after, at), 1 / out);
    return vec_along(slopes, vec_sub(after, before), -1 / (in + out));
}

static void add_curve(Polyline *flat, const Line *line, int span)
{
    Vec from = line->points[span];
    Vec to = line->points[(span + 1) % line->count];
    double knots = sqrt(vec_distance(from, to));
    Vec leaving = vec_scale(tangent(neighbour(line, span - 1, from, to), from, to), knots);
    Vec arriving = vec_scale(tangent(from, to, neighbour(line, span + 2, to, from)), knots);
    for (int i = 1; i < SEGMENTS_PER_SPAN; i++) {
        double t = (double)i / SEGMENTS_PER_SPAN;
        Vec point = vec_mix(from, to, t * t * (3 - 2 * t));
        point = vec_along(point, leaving, t * (1 - t) * (1 - t));
        ARRAY_PUSH(*flat, vec_along(point, arriving, t * t * (t - 1)));
    }
}

Polyline line_flatten(const Line *line)
{
    Polyline flat = {0};
    if (line->count == 0)
        return flat;
    ARRAY_PUSH(flat, line->points[0]);
    for (int span = 0; span < span_count(line); span++) {
        if (line->smooth)
            add_curve(&flat, line, span);
        ARRAY_PUSH(flat, line->points[(span + 1) % line->count]);
    }
    return flat;
}

Box polyline_bounds(const Polyline *line)
{
    Box bounds = box_empty();
    EACH (const Vec, point, *line)
        bounds = box_join(bounds, (Box){*point, *point});
    return bounds;
}

double polyline_distance(const Polyline *line, Vec point)
{
    double least = INFINITY;
    for (int i = 1; i < line->count; i++) {
        Vec nearest = segment_nearest((Segment){line->items[i - 1], line->items[i]}, point);
        least = lesser(least, vec_distance(point, nearest));
    }
    return least;
}
