/* The points of what the drawing tools draw, and other geometry of drawn lines. */
#pragma once

#include "line.h"

/* Each gives a closed line's points, clockwise. Free the items. */
Polyline figure_rectangle(Box box);

/* For a smooth line: straight sides, and corners of up to that radius. */
Polyline figure_rounded(Box box, double radius);
Polyline figure_ellipse(Box box);

/* The few of the stroke's points that stay within `tolerance` of it. Free the items. */
Polyline figure_simplify(const Polyline *stroke, double tolerance);

static inline Line line_through(const Polyline *points, bool closed, bool smooth)
{
    return (Line){points->items, points->count, closed, smooth};
}

/* The mirror image across a look's upright axis. */
static inline Vec vec_mirror(Vec point)
{
    return vec(0.0 - point.x, point.y);
}

/* The index of the drawn point that is nearest. */
int line_nearest_point(const Line *line, Vec point);

/* Whether each point of either has its mirror image in the other. */
bool lines_mirror(const Line *a, const Line *b);

/* The nearest place on the line, and the drawn point that comes before it. */
Vec line_nearest_place(const Line *line, Vec point, int *after);

/* If the line is symmetric or has an end on the axis, gives the whole symmetric line and true; else
 * its mirror image and false. The result borrows `points`, which this fills. */
bool line_symmetrize(const Line *line, Polyline *points, Line *result);
