/* Finds enemies that never enter the field. Each flight is bounded by a box that drifts one way for
 * ever; a flight that chance, walls or other actors could steer has no such bound. */
#include "review-private.h"
#include "sweep.h"
#include "trig.h"

#include <glib/gi18n.h>

static const double far_enough = 1e9; /* pixels: beyond any coordinate */
static const double spare = 0.01;     /* pixels, for rounding */
/* Faster swings than this, in seconds, fall in step with the ticks and may not cancel out. */
static const double least_period = 0.25;

typedef struct {
    Box box; /* of its centre */
    Vec drift;
    bool may_end; /* by its motion */
} Flight;

static Vec mirrored(Vec v, Mirror mirror)
{
    return vec(mirror == MIRROR_X ? -v.x : v.x, mirror == MIRROR_Y ? -v.y : v.y);
}

static bool bound_straight(const Spawn *spawn, const Motion *motion, const Spot *spot,
                           Flight *flight)
{
    bool reverses =
        motion->speed < 0 || motion->max_speed < 0 || (motion->accel < 0 && motion->min_speed < 0);
    bool fans_out = spawn->formation.kind == FORMATION_SCATTER && spawn->formation.spread != 0;
    if (motion->speed > 0 || motion->accel > 0 || motion->min_speed > 0)
        flight->drift = heading_of(spot->direction);
    return !reverses && !fans_out && motion->turn == 0 && vec_is_zero(motion->gravity);
}

/* A third is more than the true 1/π, which leaves room for the ticks' rough sum. */
static double swing_of(const Sine *sine)
{
    return fabs(sine->amplitude) * sine->period / 3;
}

static bool bound_sine(const Stage *stage, const Motion *motion, const Spot *spot, Flight *flight)
{
    flight->box = box_grow(flight->box, vec(swing_of(&motion->vx), swing_of(&motion->vy)));
    flight->drift = mirrored(vec(motion->vx.base, motion->vy.base), spot->mirror);
    return lesser(motion->vx.period, motion->vy.period) >= least_period &&
           (stage->endless.peak == 0 || stage->endless.speed <= 1);
}

static bool bound_path(Review *review, const Motion *motion, const Spot *spot, Flight *flight)
{
    const Path *path = &review->stage->paths.items[motion->path];
    const Vec *points = path->line.items;
    int last = path->line.count - 1;
    if (motion->relative || (!path->closed && motion->end == END_REPEAT) ||
        !review_spend(review, last))
        return false;
    /* A closed path stays where it is drawn, and an open one is shifted to start at the spot. */
    Vec centre = box_centre(review->stage->field);
    Vec from = path->closed ? centre : points[motion->backwards ? last : 0];
    Vec to = path->closed ? centre : spot->at;
    Box drawn = polyline_bounds(&path->line);
    Box flown = box_between(vec_add(to, mirrored(vec_sub(drawn.min, from), spot->mirror)),
                            vec_add(to, mirrored(vec_sub(drawn.max, from), spot->mirror)));
    double stray = spot->doubt + 2 * motion->weave;
    flight->box = box_grow(flown, vec(stray, stray));
    flight->may_end = motion->end == END_LEAVE || motion->end == END_DIE;
    if (path->closed || motion->end != END_STRAIGHT)
        return true;
    Vec way =
        motion->backwards ? vec_sub(points[0], points[1]) : vec_sub(points[last], points[last - 1]);
    flight->drift = mirrored(way, spot->mirror);
    return !vec_is_zero(way);
}

static bool bound_motion(Review *review, const Spawn *spawn, const Spot *spot, Flight *flight)
{
    const Motion *motion = spawn_motion(review, spawn);
    *flight = (Flight){.box = box_around(spot->at, vec(spot->doubt, spot->doubt))};
    switch (motion->kind) {
    case MOTION_STILL:
        return true;
    case MOTION_STRAIGHT:
        return bound_straight(spawn, motion, spot, flight);
    case MOTION_SINE:
        return bound_sine(review->stage, motion, spot, flight);
    case MOTION_PATH:
        return bound_path(review, motion, spot, flight);
    default:
        return false;
    }
}

static bool may_touch(const Flight *flight, const ActorType *type, Box target)
{
    Vec own = vec_sub(flight->box.max, box_centre(flight->box));
    Vec half = vec_add(vec_add(own, hit_extent(hit_shape(type, 0))),
                       vec_sub(target.max, box_centre(target)));
    return sweep_rounded_box(vec_sub(box_centre(flight->box), box_centre(target)),
                             vec_scale(vec_unit(flight->drift), far_enough),
                             vec_add(half, vec(spare, spare)), 0) <= 1;
}

static bool bound_flight(Review *review, const Spawn *spawn, const Spot *spot, Flight *flight)
{
    const Stage *stage = review->stage;
    const ActorType *type = type_of(review, spawn);
    bool scrolls = !vec_is_zero(stage->scroll);
    if (!bound_motion(review, spawn, spot, flight))
        return false;
    if (stage->segments.count > 0 && type->on_wall != ON_WALL_PASS) {
        bool rests = spawn_motion(review, spawn)->kind == MOTION_STILL;
        if ((scrolls && !type->grounded) ||
            (!rests && may_touch(flight, type, stage->segment_grid.bounds)))
            return false;
    }
    if (!scrolls || !type->grounded)
        return true;
    bool drifts_twice = !vec_is_zero(flight->drift);
    flight->drift = stage->scroll;
    return !drifts_twice;
}

/* From outside the field, an enemy can still send in its parts or what it fires when it dies. */
static bool may_act_from_outside(const Stage *stage, const ActorType *type)
{
    for (int i = 0; i < type->weapon_count; i++) {
        if (stage->weapons.items[type->first_weapon + i].trigger != TRIGGER_AUTO)
            return true;
    }
    return type->parts.count > 0 || type->become.type != NONE || type->grow > 0;
}

static bool lives_for_ever(const Review *review, const Spawn *spawn, const Flight *flight)
{
    const ActorType *type = type_of(review, spawn);
    return type_lasts(type) && !flight->may_end &&
           (type->on_edge != ON_EDGE_LEAVE || review_is_motionless(review, spawn) ||
            !may_touch(flight, type, review->stage->margin));
}

static void check_spawn(Review *review, const Spawn *spawn)
{
    const ActorType *type = type_of(review, spawn);
    if (type->role != ROLE_ENEMY || !review_spend(review, type->weapon_count) ||
        may_act_from_outside(review->stage, type))
        return;
    int absent = 0;
    Spot spot;
    for (int i = 0; i < spot_count(spawn) && review_spot(review, spawn, i, &spot); i++) {
        Flight flight;
        if (!bound_flight(review, spawn, &spot, &flight) ||
            may_touch(&flight, type, review->stage->field))
            continue;
        absent++;
        if (lives_for_ever(review, spawn, &flight))
            review_stick(review, spawn, &spot);
    }
    if (absent == 0 || !review_spend(review, 0))
        return;
    WARN(review, "never-enters", review_spawn_record(review, spawn),
         absent == spot_count(spawn)
             ? _("\"%s\" never enters the field; move it, or turn it towards the field")
             : _("part of this group of \"%s\" never enters the field; move it, or close it up"),
         type->name);
}

void review_absentees(Review *review)
{
    EACH (const Spawn, spawn, review->stage->spawns)
        check_spawn(review, spawn);
}
