/* Points, displacements and upright boxes in the plane. x runs right and y runs down. */
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y;
} Vec;

typedef struct {
    Vec min, max;
} Box;

/* Unlike fmin and fmax these are one instruction, and treat the two zeros alike everywhere. */
static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high)
{
    return lesser(greater(value, low), high);
}

static inline Vec vec(double x, double y)
{
    return (Vec){x, y};
}

static inline Vec vec_add(Vec a, Vec b)
{
    return vec(a.x + b.x, a.y + b.y);
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return vec(a.x - b.x, a.y - b.y);
}

static inline Vec vec_scale(Vec a, double factor)
{
    return vec(a.x * factor, a.y * factor);
}

/* a + b × factor */
static inline Vec vec_along(Vec a, Vec b, double factor)
{
    return vec(a.x + b.x * factor, a.y + b.y * factor);
}

static inline Vec vec_mix(Vec a, Vec b, double share)
{
    return vec_along(a, vec_sub(b, a), share);
}

static inline double vec_dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive when b lies clockwise of a. */
static inline double vec_cross(Vec a, Vec b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double vec_length(Vec a)
{
    return sqrt(vec_dot(a, a));
}

static inline double vec_distance(Vec a, Vec b)
{
    return vec_length(vec_sub(a, b));
}

static inline bool vec_equal(Vec a, Vec b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool vec_is_zero(Vec a)
{
    return a.x == 0 && a.y == 0;
}

/* Zero stays zero. */
static inline Vec vec_unit(Vec a)
{
    double length = vec_length(a);
    return length > 0 ? vec(a.x / length, a.y / length) : vec(0, 0);
}

static inline Vec vec_limit(Vec a, double length)
{
    return vec_dot(a, a) > length * length ? vec_scale(vec_unit(a), length) : a;
}

/* A quarter turn clockwise. */
static inline Vec vec_right(Vec a)
{
    return vec(-a.y, a.x);
}

/* Turns a by as much as takes "up" to the unit vector `heading`. */
static inline Vec vec_turn(Vec a, Vec heading)
{
    return vec_along(vec_scale(vec_right(heading), a.x), heading, -a.y);
}

static inline Box box_around(Vec centre, Vec half)
{
    return (Box){vec_sub(centre, half), vec_add(centre, half)};
}

static inline Box box_between(Vec a, Vec b)
{
    return (Box){{lesser(a.x, b.x), lesser(a.y, b.y)}, {greater(a.x, b.x), greater(a.y, b.y)}};
}

/* Overlaps nothing, and leaves any box that it is joined to as it was. */
static inline Box box_empty(void)
{
    return (Box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
}

static inline Box box_shift(Box box, Vec by)
{
    return (Box){vec_add(box.min, by), vec_add(box.max, by)};
}

static inline bool box_is_empty(Box box)
{
    return box.min.x > box.max.x;
}

static inline Box box_join(Box a, Box b)
{
    return (Box){{lesser(a.min.x, b.min.x), lesser(a.min.y, b.min.y)},
                 {greater(a.max.x, b.max.x), greater(a.max.y, b.max.y)}};
}

static inline Box box_grow(Box box, Vec by)
{
    return (Box){vec_sub(box.min, by), vec_add(box.max, by)};
}

static inline Vec box_centre(Box box)
{
    return vec_mix(box.min, box.max, 0.5);
}

/* The point of the box that is nearest to `point`. */
static inline Vec box_clamp(Box box, Vec point)
{
    return vec(clamp(point.x, box.min.x, box.max.x), clamp(point.y, box.min.y, box.max.y));
}

/* Touching counts. Without branches, since in a crowd they cannot be predicted. */
static inline bool box_overlaps(Box a, Box b)
{
    return lesser(lesser(b.max.x - a.min.x, a.max.x - b.min.x),
                  lesser(b.max.y - a.min.y, a.max.y - b.min.y)) >= 0;
}

static inline bool box_contains(Box box, Vec point)
{
    return box_overlaps(box, (Box){point, point});
}
