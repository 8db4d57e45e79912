#include "way.h"

#include "sweep.h"

enum { MOST_SEGMENTS = 500 }; /* looked at for one question */

bool way_is_clear(const Stage *stage, double tick, Vec from, Vec to, double radius)
{
    if (stage->segments.count == 0)
        return true;
    Vec start = vec_sub(from, stage_ground(stage, tick));
    Vec travel = vec_sub(to, from);
    Box swept = box_grow(box_between(start, vec_add(start, travel)), vec(radius, radius));
    GridSearch search = grid_search(&stage->segment_grid, swept);
    for (int i, seen = 0; seen < MOST_SEGMENTS && (i = grid_next(&search)) >= 0; seen++) {
        if (sweep_capsule(start, travel, stage->segments.items[i].segment, radius) <= 1)
            return false;
    }
    return true;
}
