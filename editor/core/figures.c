#include "figures.h"

#include "trig.h"

enum { ELLIPSE_POINTS = 12, CORNER_POINTS = 3 };

Polyline figure_rectangle(Box box)
{
    Polyline points = {0};
    ARRAY_PUSH(points, box.min);
    ARRAY_PUSH(points, vec(box.max.x, box.min.y));
    ARRAY_PUSH(points, box.max);
    ARRAY_PUSH(points, vec(box.min.x, box.max.y));
    return points;
}

Polyline figure_rounded(Box box, double radius)
{
    Vec size = vec_sub(box.max, box.min);
    radius = lesser(radius, lesser(size.x, size.y) * 0.3);
    Polyline centres = figure_rectangle(box_grow(box, vec(-radius, -radius)));
    Polyline points = {0};
    for (int i = 0; i < centres.count; i++) {
        Vec in = heading_of(270 + 90 * i);
        Vec out = vec_right(in);
        Vec centre = centres.items[i];
        /* Two points on each side, close to the corner, keep the curve from bulging there. */
        ARRAY_PUSH(points, vec_along(vec_along(centre, in, radius), out, -radius * 0.6));
        ARRAY_PUSH(points, vec_along(vec_along(centre, in, radius), out, -radius * 0.15));
        for (int step = 0; step < CORNER_POINTS; step++)
            ARRAY_PUSH(points,
                       vec_along(centre, heading_of(270 + 90 * i + 18 + 27 * step), radius));
        ARRAY_PUSH(points, vec_along(vec_along(centre, out, radius), in, -radius * 0.15));
        ARRAY_PUSH(points, vec_along(vec_along(centre, out, radius), in, -radius * 0.6));
    }
    free(centres.items);
    return points;
}

Polyline figure_ellipse(Box box)
{
    Vec centre = box_centre(box);
    Vec half = vec_sub(box.max, centre);
    Polyline points = {0};
    for (int i = 0; i < ELLIPSE_POINTS; i++) {
        Vec way = heading_of(360.0 * i / ELLIPSE_POINTS);
        ARRAY_PUSH(points, vec_add(centre, vec(way.x * half.x, way.y * half.y)));
    }
    return points;
}

/* Douglas and Peucker's way. It adds what it keeps after `from`, up to and with `to`. */
static void keep_corners(const Vec *from, const Vec *to, double tolerance, Polyline *kept)
{
    const Vec *farthest = NULL;
    double most = tolerance;
    for (const Vec *point = from + 1; point < to; point++) {
        double distance = vec_distance(*point, segment_nearest((Segment){*from, *to}, *point));
        if (distance > most) {
            most = distance;
            farthest = point;
        }
    }
    if (!farthest) {
        ARRAY_PUSH(*kept, *to);
        return;
    }
    keep_corners(from, farthest, tolerance, kept);
    keep_corners(farthest, to, tolerance, kept);
}

Polyline figure_simplify(const Polyline *stroke, double tolerance)
{
    Polyline kept = {0};
    if (stroke->count > 0)
        ARRAY_PUSH(kept, stroke->items[0]);
    if (stroke->count > 1)
        keep_corners(stroke->items, stroke->items + stroke->count - 1, tolerance, &kept);
    return kept;
}

int line_nearest_point(const Line *line, Vec point)
{
    int nearest = 0;
    for (int i = 1; i < line->count; i++)
        if (vec_distance(line->points[i], point) < vec_distance(line->points[nearest], point))
            nearest = i;
    return nearest;
}

static bool holds_images(const Line *line, const Line *of)
{
    for (int i = 0; i < of->count; i++) {
        Vec image = vec_mirror(of->points[i]);
        if (!vec_equal(line->points[line_nearest_point(line, image)], image))
            return false;
    }
    return true;
}

bool lines_mirror(const Line *a, const Line *b)
{
    return holds_images(a, b) && holds_images(b, a);
}

Vec line_nearest_place(const Line *line, Vec point, int *after)
{
    Polyline flat = line_flatten(line);
    Vec nearest = line->points[0];
    *after = 0;
    for (int i = 1; i < flat.count; i++) {
        Vec place = segment_nearest((Segment){flat.items[i - 1], flat.items[i]}, point);
        if (vec_distance(place, point) < vec_distance(nearest, point)) {
            nearest = place;
            *after = (i - 1) / line_flat_index(line, 1);
        }
    }
    free(flat.items);
    return nearest;
}

bool line_symmetrize(const Line *line, Polyline *points, Line *result)
{
    int last = line->count - 1;
    bool starts = line->points[0].x == 0;
    bool ends = line->points[last].x == 0;
    bool already = lines_mirror(line, line);
    bool half = !already && (line->closed ? starts && ends : starts || ends);
    points->count = 0;
    for (int i = 0; i <= last; i++) {
        Vec point = line->points[half && !ends ? last - i : i];
        ARRAY_PUSH(*points, already || half ? point : vec_mirror(point));
    }
    for (int i = last - 1; half && i >= (starts && ends ? 1 : 0); i--) {
        Vec image = vec_mirror(points->items[i]);
        ARRAY_PUSH(*points, image);
    }
    *result = line_through(points, half ? starts && ends : line->closed, line->smooth);
    return already || half;
}
