/* When a moving point first reaches a shape. Two moving shapes reduce to this: add their sizes and
 * subtract their motions. Each function gives a share of `travel` from 0 to 1, where 0 means that
 * the point starts within the shape, or INFINITY if it never gets there. */
#pragma once

#include "line.h"

/* All that lies within `radius` of the segment. */
double sweep_capsule(Vec from, Vec travel, Segment segment, double radius);

/* All that lies within `radius` of a box about the origin, of twice `half` in size. */
double sweep_rounded_box(Vec from, Vec travel, Vec half, double radius);

static inline bool rounded_box_contains(Vec point, Vec half, double radius)
{
    Vec beyond = vec(greater(fabs(point.x) - half.x, 0), greater(fabs(point.y) - half.y, 0));
    return vec_dot(beyond, beyond) <= radius * radius;
}
