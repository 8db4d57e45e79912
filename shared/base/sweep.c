#include "sweep.h"

/* A disc about the origin. */
static double sweep_disc(Vec from, Vec travel, double radius)
{
    double clearance = vec_dot(from, from) - radius * radius;
    if (clearance <= 0)
        return 0;
    double approach = -vec_dot(from, travel);
    /* The discriminant by the cross product, which keeps its digits on a long, fast flight. */
    double aside = vec_cross(from, travel);
    double discriminant = radius * radius * vec_dot(travel, travel) - aside * aside;
    if (approach <= 0 || discriminant < 0)
        return INFINITY;
    double share = clearance / (approach + sqrt(discriminant));
    return share <= 1 ? share : INFINITY;
}

/* Narrows `during` to when the coordinate is within `half` of zero. */
static void narrow(Vec *during, double from, double travel, double half)
{
    if (travel == 0) {
        if (fabs(from) > half)
            during->y = -1;
        return;
    }
    double one = (-half - from) / travel;
    double other = (half - from) / travel;
    during->x = greater(during->x, lesser(one, other));
    during->y = lesser(during->y, greater(one, other));
}

double sweep_rounded_box(Vec from, Vec travel, Vec half, double radius)
{
    if (vec_is_zero(half))
        return sweep_disc(from, travel, radius);
    Vec during = {0, 1};
    narrow(&during, from.x, travel.x, half.x + radius);
    narrow(&during, from.y, travel.y, half.y + radius);
    if (during.x > during.y)
        return INFINITY;
    /* It reaches the square-cornered box. By a corner, it must reach that corner's disc too. */
    Vec entry = vec_along(from, travel, during.x);
    if (radius == 0 || fabs(entry.x) <= half.x || fabs(entry.y) <= half.y)
        return during.x;
    Vec corner = vec(copysign(half.x, entry.x), copysign(half.y, entry.y));
    return sweep_disc(vec_sub(from, corner), travel, radius);
}

double sweep_capsule(Vec from, Vec travel, Segment segment, double radius)
{
    Vec span = vec_sub(segment.b, segment.a);
    double length = vec_length(span);
    Vec axis = length > 0 ? vec(span.x / length, span.y / length) : vec(1, 0);
    Vec offset = vec_sub(from, vec_mix(segment.a, segment.b, 0.5));
    return sweep_rounded_box(vec(vec_dot(axis, offset), vec_cross(axis, offset)),
                             vec(vec_dot(axis, travel), vec_cross(axis, travel)),
                             vec(length / 2, 0), radius);
}
