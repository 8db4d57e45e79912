/* Flying along paths: alone, or into a swarm and out on its dives. */
#include "step.h"

static const double slack = 1e-9;    /* pixels that rounding may leave short of a goal */
static const double seat_turn = 360; /* degrees a second, to face the player once seated */

static const Path *path_at(const World *world, int index)
{
    return &world->stage->paths.items[index];
}

/* The segment that it was last on is nearly always the one. Those of no length are passed over. */
static int find_segment(const Path *path, int near, double distance)
{
    if (distance >= path->distances[near] && distance < path->distances[near + 1])
        return near;
    int low = 0;
    int high = path->line.count - 2;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (path->distances[middle] <= distance && path->distances[middle] < path->length)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

/* As drawn. Beyond either end, the path runs straight on. */
static Vec point_on(const Path *path, Actor *actor)
{
    int i = actor->segment = find_segment(path, actor->segment, greater(actor->progress, 0));
    double span = path->distances[i + 1] - path->distances[i];
    return vec_mix(path->line.items[i], path->line.items[i + 1],
                   span > 0 ? (actor->progress - path->distances[i]) / span : 0);
}

static double way_of(const Actor *actor)
{
    return actor->flags & ACTOR_RETURNING ? -1 : 1;
}

static double top_speed(const Actor *actor)
{
    return greater(actor->speed, 0) * actor->pace;
}

static void fly_along(Actor *actor, Vec velocity)
{
    actor->velocity = velocity;
    if (vec_dot(velocity, velocity) > slack)
        actor->direction = angle_of(velocity);
}

static Vec tangent_of(const Path *path, const Actor *actor)
{
    const Vec *ends = &path->line.items[actor->segment];
    return vec_scale(from_frame(actor, vec_unit(vec_sub(ends[1], ends[0]))), way_of(actor));
}

/* Where the path's origin lies for a twin, which flies it mirrored across the field. */
static Vec mirrored_origin(const World *world, const Actor *actor)
{
    Vec centre = box_centre(world->stage->field);
    return vec_sub(centre, from_frame(actor, centre));
}

static double nearest_distance(World *world, const Path *path, const Actor *actor, Vec here)
{
    Vec origin = mirrored_origin(world, actor);
    Vec point = from_frame(actor, vec_sub(here, origin)); /* a mirror is its own inverse */
    double best = INFINITY;
    double distance = 0;
    for (int i = 1; i < path->line.count && best > 0 && world->step->effort++ < MOST_EFFORT; i++) {
        Segment segment = {path->line.items[i - 1], path->line.items[i]};
        double share = segment_nearest_share(segment, point);
        double gap = vec_distance(vec_mix(segment.a, segment.b, share), point);
        if (gap < best) {
            best = gap;
            distance =
                path->distances[i - 1] + share * (path->distances[i] - path->distances[i - 1]);
        }
    }
    return distance;
}

/* A closed path stays where it is drawn, and then the anchor is only the way left to join it. */
static bool is_fixed(const Path *path, const Motion *motion)
{
    return path->closed && !motion->relative;
}

static Vec weave_of(const World *world, const Actor *actor, const Path *path, double weave)
{
    if (path->width > 0)
        weave =
            clamp(path->width / 2 - wall_radius(world_type(world, actor), actor->age), 0, weave);
    double time = seconds_of(actor->age) * actor->pace;
    Vec whim = vec(random_smooth(hash_int(actor->seed, DRAW_WEAVE_X), time),
                   random_smooth(hash_int(actor->seed, DRAW_WEAVE_Y), time));
    return vec_scale(vec_limit(whim, 1), weave * lesser(time, 1));
}

static Vec path_place(const World *world, Actor *actor, const Path *path, const Motion *motion)
{
    Vec at = vec_add(from_frame(actor, point_on(path, actor)), actor->anchor);
    if (is_fixed(path, motion))
        at = vec_add(at, mirrored_origin(world, actor));
    return motion->weave > 0 ? vec_add(at, weave_of(world, actor, path, motion->weave)) : at;
}

/* Halts it if there is a pause at that distance. */
static bool pause_at(Actor *actor, const Motion *motion, double distance)
{
    EACH (const Pause, pause, motion->pauses) {
        if (pause->distance == distance) {
            actor->progress = distance;
            actor->wait = ticks_of(pause->seconds / greater(actor->pace, slack));
            actor->rate = 0;
            return true;
        }
    }
    return false;
}

Vec path_start(World *world, Actor *actor, Vec here, bool may_jump)
{
    const Motion *motion = motion_of(world, actor);
    const Path *path = path_at(world, motion->path);
    actor->phase = PHASE_ON_PATH;
    actor->flags |= motion->backwards ? ACTOR_BOUND | ACTOR_RETURNING : ACTOR_BOUND;
    if (motion->relative)
        actor->frame = heading_of(actor->direction);
    if (is_fixed(path, motion))
        actor->progress = nearest_distance(world, path, actor, here);
    else
        actor->progress = motion->backwards ? path->length : 0;
    Vec drawn = path_place(world, actor, path, motion);
    if (!is_fixed(path, motion) || !may_jump)
        actor->anchor = vec_sub(here, drawn);
    fly_along(actor, tangent_of(path, actor));
    bool from_rest = pause_at(actor, motion, actor->progress) || motion->ease > 0;
    actor->velocity = vec_scale(actor->velocity, from_rest ? 0 : top_speed(actor));
    return vec_is_zero(actor->anchor) ? drawn : here;
}

typedef struct {
    double distance; /* along the path */
    double ahead;    /* of the actor, or INFINITY if there is no halt */
} Halt;

static Halt next_halt(const Actor *actor, const Path *path, const Motion *motion)
{
    Halt halt = {0, INFINITY};
    if (!path->closed && (motion->end == END_STOP || motion->end == END_REVERSE)) {
        halt.distance = way_of(actor) > 0 ? path->length : 0;
        halt.ahead = fabs(halt.distance - actor->progress);
    }
    EACH (const Pause, pause, motion->pauses) {
        double ahead = (pause->distance - actor->progress) * way_of(actor);
        if (ahead <= 0 && path->closed)
            ahead += path->length;
        if (ahead > 0 && ahead < halt.ahead)
            halt = (Halt){pause->distance, ahead};
    }
    return halt;
}

static void advance(Actor *actor, const Path *path, const Motion *motion)
{
    Halt halt = next_halt(actor, path, motion);
    double speed = top_speed(actor);
    if (motion->ease > 0 && speed > 0) {
        double accel = speed * actor->pace / greater(motion->ease, slack);
        speed = lesser(speed, actor->rate + accel / TICKS_PER_SECOND);
        speed = actor->rate = lesser(speed, sqrt(2 * accel * halt.ahead));
    }
    double stride = speed / TICKS_PER_SECOND;
    if (is_fixed(path, motion) && !vec_is_zero(actor->anchor)) {
        double gap = vec_length(actor->anchor);
        actor->anchor = gap > stride ? vec_scale(actor->anchor, 1 - stride / gap) : vec(0, 0);
        stride = greater(stride - gap, 0);
    }
    if (stride + slack < halt.ahead) {
        actor->progress += stride * way_of(actor);
    } else if (!pause_at(actor, motion, halt.distance)) {
        actor->progress = halt.distance;
        actor->rate = 0;
    }
}

static void start_over(Actor *actor, const Path *path, const Motion *motion)
{
    double way = way_of(actor);
    double start = way > 0 ? 0 : path->length;
    double laps = greater(floor(fabs(actor->progress - start) / path->length), 1);
    actor->progress -= way * laps * path->length;
    if (path->closed)
        return;
    Vec span = vec_sub(path->line.items[path->line.count - 1], path->line.items[0]);
    actor->anchor = vec_along(actor->anchor, from_frame(actor, span), way * laps);
    set_flag(actor, ACTOR_BOUND, false);
    pause_at(actor, motion, start);
}

static void reach_end(Actor *actor, const Path *path, const Motion *motion)
{
    if (path->closed || motion->end == END_REPEAT) {
        if (path->length > slack)
            start_over(actor, path, motion);
    } else if (motion->end == END_REVERSE) {
        actor->flags ^= ACTOR_RETURNING;
    } else {
        actor->phase = PHASE_FREE;
        set_flag(actor, ACTOR_BOUND, false);
        if (motion->end != END_STRAIGHT)
            actor->progress = clamp(actor->progress, 0, path->length);
    }
}

Vec path_fly(const World *world, Actor *actor, Vec here)
{
    const Motion *motion = motion_of(world, actor);
    const Path *path = path_at(world, motion->path);
    if (actor->wait > 0) {
        actor->wait--;
    } else {
        advance(actor, path, motion);
        double left = way_of(actor) > 0 ? path->length - actor->progress : actor->progress;
        if (actor->wait == 0 && left <= (path->closed ? 0 : slack))
            reach_end(actor, path, motion);
    }
    Vec there = path_place(world, actor, path, motion);
    fly_along(actor, vec_scale(vec_sub(there, here), TICKS_PER_SECOND));
    if (actor->phase == PHASE_FREE)
        fly_along(actor, vec_scale(tangent_of(path, actor),
                                   motion->end == END_STRAIGHT ? top_speed(actor) : 0));
    return there;
}

static Vec seat_of(const World *world, const Actor *actor, const Motion *motion)
{
    double swing = sine_of(360 * seconds_of(world->state.tick) / motion->period);
    return vec_along(actor->anchor, vec_right(heading_of(world->stage->forward)),
                     motion->sway * swing);
}

static Vec entry_place(const World *world, Actor *actor, const Path *entry)
{
    return vec_add(from_frame(actor, point_on(entry, actor)), mirrored_origin(world, actor));
}

Vec swarm_start(const World *world, Actor *actor, Vec here, bool may_jump)
{
    const Motion *motion = motion_of(world, actor);
    actor->flags |= ACTOR_BOUND;
    actor->anchor = here;
    if (!may_jump) {
        actor->phase = PHASE_SETTLING;
        return here;
    }
    actor->phase = motion->path == NONE ? PHASE_SEATED : PHASE_ENTERING;
    if (actor->phase == PHASE_SEATED)
        return seat_of(world, actor, motion);
    Vec start = entry_place(world, actor, path_at(world, motion->path));
    fly_along(actor, vec_scale(tangent_of(path_at(world, motion->path), actor), top_speed(actor)));
    return start;
}

void swarm_dive(World *world, Actor *actor)
{
    const Polyline *line = &path_at(world, motion_of(world, actor)->dive)->line;
    Vec across = vec_right(heading_of(world->stage->forward));
    Vec player = targets_nearest(world, TARGETS_PLAYERS, actor->at);
    double drawn_side = vec_dot(vec_sub(line->items[line->count - 1], line->items[0]), across);
    bool mirrored = drawn_side * vec_dot(vec_sub(player, actor->at), across) < 0;
    set_flag(actor, ACTOR_MIRRORED, mirrored);
    /* Mirrored across the forward axis, which is left to right and then a turn. */
    actor->frame = heading_of(mirrored ? 2 * world->stage->forward : 0);
    actor->phase = PHASE_DIVING;
    actor->progress = 0;
    actor->segment = 0;
}

/* Whether it has come to the path's end. */
static bool go_along(Actor *actor, const Path *path)
{
    actor->progress = lesser(actor->progress + top_speed(actor) / TICKS_PER_SECOND, path->length);
    return actor->progress >= path->length;
}

/* One that has dived off the field comes back from beyond the forward edge. */
static Vec way_back_in(const World *world, const Actor *actor, Vec here, Vec seat)
{
    const Stage *stage = world->stage;
    Vec shift = vec_sub(actor->at, here);
    if (box_contains(stage->field, actor->at))
        return here;
    Box beyond =
        box_grow(stage->field, hit_extent(hit_shape(world_type(world, actor), actor->age)));
    Vec far = vec_along(vec_add(seat, shift), heading_of(stage->forward), 1e7);
    return vec_sub(box_clamp(box_grow(beyond, vec(1, 1)), far), shift);
}

static Vec swarm_place(const World *world, Actor *actor, const Motion *motion, Vec *here)
{
    Vec seat = seat_of(world, actor, motion);
    if (actor->phase == PHASE_ENTERING) {
        if (go_along(actor, path_at(world, motion->path)))
            actor->phase = PHASE_SETTLING;
        return entry_place(world, actor, path_at(world, motion->path));
    }
    if (actor->phase == PHASE_DIVING) {
        const Path *dive = path_at(world, motion->dive);
        if (actor->progress < dive->length) {
            go_along(actor, dive);
            return vec_add(seat,
                           from_frame(actor, vec_sub(point_on(dive, actor), dive->line.items[0])));
        }
        actor->phase = PHASE_HOMING;
        *here = way_back_in(world, actor, *here, seat);
    }
    double stride = top_speed(actor) / TICKS_PER_SECOND;
    if (vec_distance(*here, seat) <= stride + slack)
        actor->phase = PHASE_SEATED;
    return actor->phase == PHASE_SEATED ? seat
                                        : vec_add(*here, vec_limit(vec_sub(seat, *here), stride));
}

Vec swarm_fly(const World *world, Actor *actor, Vec *here)
{
    Vec there = swarm_place(world, actor, motion_of(world, actor), here);
    Vec velocity = vec_scale(vec_sub(there, *here), TICKS_PER_SECOND);
    if (actor->phase != PHASE_SEATED) {
        fly_along(actor, velocity);
        return there;
    }
    double most = seat_turn / TICKS_PER_SECOND;
    double turn = angle_between(actor->direction, world->stage->forward + 180);
    actor->direction = angle_wrap(actor->direction + clamp(turn, -most, most));
    actor->velocity = velocity;
    return there;
}
