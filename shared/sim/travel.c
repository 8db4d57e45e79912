/* Moves an actor through one tick among the walls and the field's edges.
 *
 * Nothing gets through a wall because no move is ever made unswept: the actor goes as far as its
 * first impact, is turned, and goes on. If the impacts are too many, or get it nowhere, it loses
 * the rest of its move.
 */
#include "travel.h"

#include "sweep.h"

enum { MOST_IMPACTS = 64, EFFORT_OF_AN_IMPACT = 20 };

/* After this many impacts in a row with no headway between them, it is wedged. Getting out of a
 * corner of 45° or more takes no more than four. */
enum { MOST_STALLS = 5 };
static const double least_headway = 0.001; /* pixels */

/* Even a point is kept this far from a wall, so that rounding cannot put it on the other side. */
static const double least_radius = 0.01;
/* Less approach than this, in pixels, is rounding in a slide along the wall. */
static const double grazing = 1e-9;
/* Slower than this, in pixels a second, it is resting on the wall and not striking it. */
static const double least_blow = 20;

typedef struct {
    double share; /* of the move, or INFINITY for no impact */
    Vec normal;
    int segment; /* or NONE for an edge */
} Impact;

double wall_radius(const ActorType *type, int age)
{
    Vec extent = hit_extent(hit_shape(type, age));
    return greater(lesser(extent.x, extent.y), least_radius);
}

static void meet_segment(Impact *first, const Stage *stage, int index, Vec from, Vec move,
                         double radius)
{
    if (first->share == 0 && index > first->segment)
        return;
    Segment segment = stage->segments.items[index].segment;
    double share = sweep_capsule(from, move, segment, radius);
    if (share > 1 || share > first->share || (share == first->share && index > first->segment))
        return;
    Vec centre = vec_along(from, move, share);
    Vec normal = vec_unit(vec_sub(centre, segment_nearest(segment, centre)));
    /* One that overlaps a wall may move off it, since it then never comes nearer. */
    if (vec_dot(move, normal) < -grazing)
        *first = (Impact){share, normal, index};
}

/* In the ground's frame. */
static inline Impact meet_walls(World *world, Vec from, Vec move, double radius)
{
    Impact first = {INFINITY, {0, 0}, NONE};
    Box reach = box_grow(box_between(from, vec_add(from, move)), vec(radius, radius));
    GridSearch search = grid_search(&world->stage->segment_grid, reach);
    /* A smooth wall has a great many short segments, and this test is far cheaper than a sweep. */
    Vec middle = vec_along(from, move, 0.5);
    double range = radius + vec_length(move) / 2 + least_radius;
    for (int index; (index = grid_next(&search)) >= 0;) {
        Vec gap = vec_sub(middle, box_clamp(search.grid->boxes.items[index], middle));
        if (vec_dot(gap, gap) <= range * range)
            meet_segment(&first, world->stage, index, from, move, radius);
    }
    world->step->effort += search.effort;
    return first;
}

static inline void meet_edge(Impact *first, double room, double advance, Vec normal)
{
    if (advance > 0 && advance > room && greater(room, 0) / advance < first->share)
        *first = (Impact){greater(room, 0) / advance, normal, NONE};
}

/* `inner` is where its centre may be. */
static inline void meet_edges(Impact *first, Box inner, Vec from, Vec move)
{
    meet_edge(first, from.x - inner.min.x, -move.x, vec(1, 0));
    meet_edge(first, inner.max.x - from.x, move.x, vec(-1, 0));
    meet_edge(first, from.y - inner.min.y, -move.y, vec(0, 1));
    meet_edge(first, inner.max.y - from.y, move.y, vec(0, -1));
}

static void add_bend(World *world, Trail *trail, double time, Vec at)
{
    ARRAY_PUSH(world->step->bends, (Bend){time, at});
    trail->bend_count++;
}

void travel_cut_short(World *world, Trail *trail, double time, Vec at)
{
    add_bend(world, trail, time, at);
    trail->cut_short = true;
    ARRAY_PUSH(world->step->doomed, trail->actor);
}

/* `surface` is the velocity of what it strikes, as the actor's own is measured. */
static void rebound(World *world, Actor *actor, Impact impact, Vec surface, double bounce)
{
    double blow = -vec_dot(vec_sub(actor->velocity, surface), impact.normal);
    if (motion_steers(world, actor))
        bounce = 0;
    actor->velocity =
        vec_limit(vec_along(actor->velocity, impact.normal, (1 + bounce) * blow), MOST_SPEED);
    motion_deflect(world, actor, impact.normal, bounce > 0);
    if (bounce > 0 && blow > least_blow)
        event_add(world, EVENT_BOUNCE, actor, impact.segment,
                  world_type(world, actor)->sounds.bounce, 0);
}

/* Whether it travels on. */
static bool strike(World *world, Actor *actor, Impact impact, double time, Trail *trail)
{
    const Stage *stage = world->stage;
    const ActorType *type = world_type(world, actor);
    Vec carried = type->grounded ? stage->scroll : vec(0, 0);
    world->step->effort += EFFORT_OF_AN_IMPACT;
    if (impact.segment != NONE && type->on_wall == ON_WALL_DIE) {
        event_add(world, EVENT_BOUNCE, actor, impact.segment, NONE, 0);
        travel_cut_short(world, trail, time, actor->at);
        return false;
    }
    add_bend(world, trail, time, actor->at);
    if (impact.segment == NONE) {
        rebound(world, actor, impact, vec_scale(carried, -1), type->on_edge == ON_EDGE_BOUNCE);
        return true;
    }
    const Wall *wall = &stage->walls.items[stage->segments.items[impact.segment].wall];
    rebound(world, actor, impact, vec_sub(stage->scroll, carried), wall->bounce);
    if (type->role != ROLE_SHOT && actor->hurt_at != world->state.tick)
        harm_hurt(world, actor, wall->damage, false);
    return actor->fate == FATE_ALIVE;
}

/* The walls have the last word, so it rides on with them. That may crush it against an edge. */
static void give_up(World *world, Actor *actor, double span, bool meets_walls, bool meets_edges)
{
    if (!meets_walls)
        return;
    actor->at = vec_along(actor->at, per_tick(world->stage->scroll), span);
    if (meets_edges && !box_contains(world->stage->field, actor->at))
        death_of(world, actor, FATE_DESTROYED);
}

void travel(World *world, Actor *actor, const ActorType *type, double until, Trail *trail)
{
    const Stage *stage = world->stage;
    bool walls = heeds_walls(stage, type), edges = heeds_edges(actor, type);
    Vec carried = type->grounded ? stage->scroll : vec(0, 0);
    actor->velocity = vec_limit(actor->velocity, MOST_SPEED);

    double time = 0;
    for (int i = 0, stalls = 0; i < MOST_IMPACTS && stalls < MOST_STALLS; i++) {
        if ((walls || i > 0) && world->step->effort >= MOST_EFFORT)
            break;
        Vec velocity = vec_add(actor->velocity, carried);
        Vec move = vec_scale(per_tick(velocity), until - time);
        Vec over_ground = vec_along(move, per_tick(stage->scroll), time - until);
        Impact impact = {INFINITY, {0, 0}, NONE};
        if (walls && !vec_is_zero(over_ground))
            impact = meet_walls(
                world, vec_sub(actor->at, stage_ground(stage, world->state.tick - 1 + time)),
                over_ground, wall_radius(type, actor->age));
        if (edges)
            meet_edges(
                &impact,
                box_grow(stage->field, vec_scale(hit_extent(hit_shape(type, actor->age)), -1)),
                actor->at, move);
        actor->at = vec_along(actor->at, move, lesser(impact.share, 1));
        if (impact.share > 1)
            return;
        time += (until - time) * impact.share;
        Vec closing = impact.segment == NONE ? move : over_ground;
        stalls = vec_length(closing) * impact.share < least_headway ? stalls + 1 : 0;
        if (!strike(world, actor, impact, time, trail))
            return;
    }
    give_up(world, actor, until - time, walls, edges);
}

Vec travel_reach(World *world, const ActorType *type, Vec from, Vec to)
{
    if (type->on_wall == ON_WALL_PASS || vec_equal(from, to))
        return to;
    if (world->step->effort >= MOST_EFFORT)
        return from;
    Impact impact = meet_walls(world, vec_sub(from, stage_ground(world->stage, world->state.tick)),
                               vec_sub(to, from), wall_radius(type, 0));
    return impact.share > 1 ? to : vec_mix(from, to, impact.share);
}
