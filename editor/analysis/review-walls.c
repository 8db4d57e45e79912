/* Finds what does not fit among the walls: spawns that overlap one, tracks too narrow to fly, and
 * starts that a wall scrolls over. */
#include "placement.h"
#include "review-private.h"

#include "describe.h"

#include <glib/gi18n.h>

/* Less overlap than this, in pixels, is a spawn that was set against the wall. */
static const double least_overlap = 1;

double review_clearance(Review *review, Vec point, double most)
{
    const Stage *stage = review->stage;
    GridSearch search = grid_search(&stage->segment_grid, box_around(point, vec(most, most)));
    int64_t measured = 0;
    for (int i; (i = grid_next(&search)) >= 0; measured++) {
        Vec nearest = segment_nearest(stage->segments.items[i].segment, point);
        most = lesser(most, vec_distance(nearest, point));
    }
    return review_spend(review, search.effort + 2 * measured) ? most : NAN;
}

/* How near its centre a wall must be to count, or 0 if walls are nothing to it. */
static double wall_tolerance(const Review *review, const Spawn *spawn)
{
    const ActorType *type = type_of(review, spawn);
    const Motion *motion = spawn_motion(review, spawn);
    if (type->on_wall == ON_WALL_PASS || ignores_walls(motion) || type->role == ROLE_DECORATION ||
        spawn->formation.kind == FORMATION_SCATTER)
        return 0;
    if (motion->kind != MOTION_STILL)
        return greater(wall_radius(type, 0) - least_overlap, wall_radius(type, 0) / 2);
    /* Turrets, bases and bunkers are mounted on walls on purpose. */
    bool mounted = type->grounded || type->role == ROLE_BASE || type->role == ROLE_OBSTACLE;
    return mounted ? 0 : wall_radius(type, 0) / 2;
}

/* How far the ground has moved under that member when it arrives; NAN if play decides. */
static Vec ground_on_arrival(const Review *review, const Spawn *spawn, int member)
{
    const Stage *stage = review->stage;
    const Wave *wave = &stage->waves.items[spawn->wave];
    if (vec_is_zero(stage->scroll) || type_of(review, spawn)->grounded)
        return vec(0, 0);
    if (wave->after != NONE)
        return vec(NAN, NAN);
    return stage_ground(stage, (double)ticks_of(wave->start) + spawn_member_delay(spawn, member));
}

static bool starts_in_wall(Review *review, const Spawn *spawn)
{
    double tolerance = wall_tolerance(review, spawn);
    Spot spot;
    for (int i = 0; tolerance > 0 && i < spot_count(spawn); i++) {
        Vec ground = ground_on_arrival(review, spawn, i);
        if (isnan(ground.x) || !review_spot(review, spawn, i, &spot))
            return false;
        if (review_clearance(review, vec_sub(spot.at, ground), tolerance) < tolerance)
            return true;
    }
    return false;
}

void review_overlaps(Review *review)
{
    if (review->stage->segments.count == 0)
        return;
    EACH (const Spawn, spawn, review->stage->spawns) {
        if (starts_in_wall(review, spawn))
            WARN(review, "in-wall", review_spawn_record(review, spawn),
                 _("\"%s\" starts inside a wall; move it clear, or let it pass walls"),
                 type_of(review, spawn)->name);
    }
}

/* The least gap that any of the level's ships needs; 0 if one needs none, or there is no ship. */
static double ship_width(const Stage *stage)
{
    double width = INFINITY;
    EACH (const ActorType, type, stage->types) {
        if (!type->used || type->role != ROLE_PLAYER)
            continue;
        bool slips = type->on_wall == ON_WALL_PASS || type->grow < 0;
        width = lesser(width, slips ? 0 : 2 * wall_radius(type, 0));
    }
    EACH (const Spawn, spawn, stage->spawns) {
        if (stage->types.items[spawn->type].role == ROLE_PLAYER &&
            ignores_walls(&stage->motions.items[spawn->motion]))
            return 0;
    }
    return isinf(width) ? 0 : width;
}

/* A lane that enemies follow may be meant to keep the ship out, unless the ship starts in it. */
static bool is_for_the_ship(Review *review, const Path *track)
{
    const Stage *stage = review->stage;
    int index = (int)(track - stage->paths.items);
    if (!review_spend(review, stage->motions.count + stage->spawns.count))
        return false;
    bool followed = false;
    EACH (const Motion, motion, stage->motions)
        followed |= motion->path == index;
    if (!followed)
        return true;
    EACH (const Spawn, spawn, stage->spawns) {
        if (type_of(review, spawn)->role == ROLE_PLAYER &&
            review_spend(review, 2 * (int64_t)track->line.count) &&
            polyline_distance(&track->line, spawn->at) <= track->width / 2)
            return true;
    }
    return false;
}

void review_tracks(Review *review)
{
    double needed = ship_width(review->stage);
    EACH (const Path, path, review->stage->paths) {
        if (path->width > 0 && path->width < needed && is_for_the_ship(review, path))
            WARN(review, "narrow-track", record_list_find(review->level->tracks, path->name),
                 _("the ship does not fit in this track; make it wider than %g px"), needed);
    }
}

/* The seconds until the ground brings a closed wall over a point that starts outside it, or
 * INFINITY. In the ground's frame the point moves along a ray. */
static double time_to_cover(const Polyline *line, Vec point, Vec scroll)
{
    double soonest = INFINITY;
    bool inside = false;
    for (int i = 1; i < line->count; i++) {
        Vec a = vec_sub(line->items[i - 1], point);
        Vec b = vec_sub(line->items[i], point);
        double from = vec_cross(scroll, a);
        double to = vec_cross(scroll, b);
        if ((from > 0) == (to > 0))
            continue;
        double time = -vec_dot(vec_mix(a, b, from / (from - to)), scroll) / vec_dot(scroll, scroll);
        if (time > 0) {
            inside = !inside;
            soonest = lesser(soonest, time);
        }
    }
    return inside ? INFINITY : soonest;
}

static void check_start(Review *review, Vec start)
{
    const Stage *stage = review->stage;
    const GPtrArray *drawn = review->level->walls;
    for (guint i = 0; i < drawn->len; i++) {
        const LineRecord *wall = drawn->pdata[i];
        if (!wall->line.closed || !review_spend(review, 40 * (int64_t)wall->line.points->len))
            continue;
        Line line = line_of(&wall->line);
        Polyline flat = line_flatten(&line);
        double seconds = time_to_cover(&flat, start, stage->scroll);
        free(flat.items);
        if (isinf(seconds))
            continue;
        g_autofree char *time = describe_time(ticks_of(seconds), false);
        WARN(review, "returns-in-wall", wall,
             _("at %s this wall covers the ship's start; a ship lost then comes back inside it"),
             time);
    }
}

void review_returns(Review *review)
{
    if (vec_is_zero(review->stage->scroll))
        return;
    EACH (const Spawn, spawn, review->stage->spawns) {
        const ActorType *type = type_of(review, spawn);
        if (type->role != ROLE_PLAYER || type->grounded || wall_tolerance(review, spawn) == 0)
            continue;
        Spot spot;
        for (int i = 0; i < spot_count(spawn) && review_spot(review, spawn, i, &spot); i++)
            check_start(review, spot.at);
    }
}
