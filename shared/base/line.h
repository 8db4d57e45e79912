/* Lines as designers draw them, and the straight segments that they flatten to. */
#pragma once

#include "array.h"
#include "vec.h"

enum { SEGMENTS_PER_SPAN = 64 };

/* Borrows its points. */
typedef struct {
    const Vec *points;
    int count;
    bool closed;
    bool smooth; /* a centripetal Catmull-Rom curve through the points */
} Line;

/* Owns its points. A closed one ends with its first point again. */
typedef ARRAY(Vec) Polyline;

typedef struct {
    Vec a, b;
} Segment;

/* Where in the flattened line the drawn point `index` comes. A closed line's last is `count`. */
int line_flat_index(const Line *line, int index);

/* How many points the flattened line has. */
int line_flat_count(const Line *line);

/* Free the result's items. Points drawn twice over give segments of no length. */
Polyline line_flatten(const Line *line);

Box polyline_bounds(const Polyline *line);
double polyline_distance(const Polyline *line, Vec point);

/* How far along the segment, from 0 to 1, it comes nearest to `point`. */
static inline double segment_nearest_share(Segment segment, Vec point)
{
    Vec span = vec_sub(segment.b, segment.a);
    double squared = vec_dot(span, span);
    return squared > 0 ? clamp(vec_dot(vec_sub(point, segment.a), span) / squared, 0, 1) : 0;
}

static inline Vec segment_nearest(Segment segment, Vec point)
{
    return vec_mix(segment.a, segment.b, segment_nearest_share(segment, point));
}
