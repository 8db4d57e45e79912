/* Gives each actor its velocity or its place for the tick, by its kind of motion. */
#include "placement.h"
#include "travel.h"

static const double tick_time = 1.0 / TICKS_PER_SECOND;

/* Seconds of its own that pass in a tick. */
static double own_tick(const Actor *actor)
{
    return actor->pace * tick_time;
}

static void head_along(Actor *actor)
{
    actor->velocity = vec_scale(heading_of(actor->direction), actor->speed * actor->pace);
}

static double swing(const Sine *sine, double time)
{
    if (sine->amplitude == 0)
        return sine->base;
    return sine->base + sine->amplitude * sine_of(360 * time / sine->period + sine->phase);
}

static void steer_sine(Actor *actor, const Motion *motion)
{
    double time = seconds_of(actor->age) * actor->pace;
    Vec drawn = vec(swing(&motion->vx, time), swing(&motion->vy, time));
    actor->velocity = vec_scale(from_frame(actor, drawn), actor->pace);
}

static void ramp_speed(Actor *actor, const Motion *motion)
{
    double speed = actor->speed + motion->accel * own_tick(actor);
    actor->speed =
        clamp(clamp(speed, motion->min_speed, motion->max_speed), -MOST_SPEED, MOST_SPEED);
}

static void steer_straight(Actor *actor, const Motion *motion)
{
    double speed = actor->speed;
    bool falls = !vec_is_zero(motion->gravity);
    ramp_speed(actor, motion);
    if (actor->speed == speed && motion->turn == 0 && !falls)
        return;
    actor->direction =
        angle_wrap(actor->direction + motion->turn * handedness(actor) * own_tick(actor));
    if (falls) {
        Vec flight = vec_scale(heading_of(actor->direction), actor->speed);
        flight = vec_along(flight, motion->gravity, own_tick(actor));
        actor->speed = lesser(vec_length(flight), motion->max_speed);
        if (actor->speed > 0)
            actor->direction = angle_of(flight);
    }
    head_along(actor);
}

static bool is_chasing(const Actor *actor, const Motion *motion)
{
    return actor->age <= ticks_of(motion->duration);
}

static Vec find_quarry(World *world, const Actor *actor)
{
    if (actor->flags & ACTOR_FRIENDLY)
        return targets_nearest(world, TARGETS_ENEMIES, actor->at);
    Vec player = targets_nearest(world, TARGETS_PLAYERS, actor->at);
    return isnan(player.x) ? targets_nearest(world, TARGETS_BASES, actor->at) : player;
}

static void steer_chase(World *world, Actor *actor, const Motion *motion)
{
    Vec quarry = is_chasing(actor, motion) ? find_quarry(world, actor) : actor->at;
    if (!isnan(quarry.x) && !vec_equal(quarry, actor->at)) {
        double most = lesser(motion->turn, 1e9) * own_tick(actor);
        double turn = angle_between(actor->direction, angle_of(vec_sub(quarry, actor->at)));
        actor->direction = angle_wrap(actor->direction + clamp(turn, -most, most));
    }
    ramp_speed(actor, motion);
    head_along(actor);
}

static void steer_wander(Actor *actor, const Motion *motion)
{
    double time = seconds_of(actor->age) * actor->pace / motion->period;
    double whim = random_smooth(hash_int(actor->seed, DRAW_WANDER), time);
    actor->direction = angle_wrap(actor->direction + whim * motion->turn * own_tick(actor));
    head_along(actor);
}

static void steer(World *world, Actor *actor, const Motion *motion)
{
    switch (motion->kind) {
    case MOTION_STILL:
        actor->velocity = vec(0, 0);
        break;
    case MOTION_STRAIGHT:
        steer_straight(actor, motion);
        break;
    case MOTION_SINE:
        steer_sine(actor, motion);
        break;
    case MOTION_MARCH:
        actor->velocity =
            vec_scale(world->step->squadrons.items[actor->wave].stride, TICKS_PER_SECOND);
        break;
    case MOTION_CHASE:
        steer_chase(world, actor, motion);
        break;
    case MOTION_WANDER:
        steer_wander(actor, motion);
        break;
    case MOTION_PATH: /* past its end, it keeps the velocity that it had */
        break;
    default:
        pilot_steer(world, actor, motion);
        break;
    }
}

static void turn_arm(Actor *actor, const Motion *orbit)
{
    double turn = orbit->turn * handedness(actor) * own_tick(actor);
    Vec outward = vec_is_zero(actor->frame) ? heading_of(actor->direction) : vec_unit(actor->frame);
    double length = greater(vec_length(actor->frame) + orbit->spiral * own_tick(actor), 0);
    actor->frame = vec_scale(vec_turn(outward, heading_of(turn)), length);
    actor->direction = angle_wrap(actor->direction + turn);
}

void motion_rejoin(Actor *part, Vec parent_at)
{
    Vec jump = vec_sub(parent_at, part->anchor);
    part->at = vec_add(part->at, jump);
    part->from = vec_add(part->from, jump);
    part->anchor = parent_at;
}

static Vec part_place(const Actor *part)
{
    bool swivels = part->flags & ACTOR_SWIVELS;
    return vec_add(part->anchor,
                   swivels ? vec_turn(part->frame, heading_of(part->direction)) : part->frame);
}

static void carry_part(World *world, Actor *part, const Motion *motion)
{
    const Actor *parent = world_find(world, part->parent);
    motion_rejoin(part, parent->from);
    part->anchor = parent->at;
    if (motion->kind == MOTION_ORBIT)
        turn_arm(part, motion);
    if (part->flags & ACTOR_SWIVELS)
        part->direction = actor_facing(parent, world_type(world, parent));
    part->at = part_place(part);
    part->velocity = vec_scale(vec_sub(part->at, part->from), TICKS_PER_SECOND);
}

/* For the motions that say where it is, and so pay no heed to walls or edges. */
static void place(World *world, Actor *actor, const ActorType *type, const Motion *motion)
{
    Vec ground = ground_under(world, type, world->state.tick - 1);
    Vec here = vec_sub(actor->at, ground);
    Vec there;
    if (motion->kind == MOTION_ORBIT) {
        turn_arm(actor, motion);
        there = vec_add(actor->anchor, actor->frame);
        actor->velocity = vec_scale(vec_sub(there, here), TICKS_PER_SECOND);
    } else if (motion->kind == MOTION_SWARM) {
        there = swarm_fly(world, actor, &here);
        actor->from = vec_add(here, ground);
    } else {
        there = path_fly(world, actor, here);
    }
    actor->at = vec_add(there, ground_under(world, type, world->state.tick));
}

/* The time in this tick at which it detonates, or INFINITY. */
static double burn_fuse(Actor *actor)
{
    if (isinf(actor->fuse))
        return INFINITY;
    double stride = vec_length(actor->velocity) * tick_time;
    double left = actor->fuse;
    actor->fuse = greater(left - stride, 0);
    if (actor->fuse > 1e-9)
        return INFINITY;
    return left < stride ? left / stride : 1;
}

static bool is_placed(const Actor *actor, const Motion *motion)
{
    return motion->kind == MOTION_ORBIT || actor->phase != PHASE_FREE;
}

static bool has_ended(const Actor *actor, const Motion *motion, PathEnd end)
{
    return motion->kind == MOTION_PATH && actor->phase == PHASE_FREE && motion->end == end;
}

void motion_move(World *world, Actor *actor, const ActorType *type, Trail *trail)
{
    const Motion *motion = motion_of(world, actor);
    if (actor->flags & ACTOR_ATTACHED) {
        carry_part(world, actor, motion);
        return;
    }
    double detonation = INFINITY;
    if (is_placed(actor, motion)) {
        place(world, actor, type, motion);
        detonation = burn_fuse(actor);
        if (detonation < 1)
            actor->at = vec_mix(actor->from, actor->at, detonation);
        if (has_ended(actor, motion, END_DIE))
            detonation = lesser(detonation, 1);
        if (has_ended(actor, motion, END_LEAVE))
            death_of(world, actor, FATE_LEFT);
    } else {
        steer(world, actor, motion);
        detonation = burn_fuse(actor);
        if (detonation < 1 || !travel_in_the_open(world, actor, type))
            travel(world, actor, type, lesser(detonation, 1), trail);
        if (motion->drag > 0)
            actor->velocity = vec_scale(actor->velocity, 1 - motion->drag * tick_time);
    }
    if (detonation <= 1 && !trail->cut_short)
        travel_cut_short(world, trail, detonation, actor->at);
    if (!motion_is_piloted(motion->kind))
        set_flag(actor, ACTOR_THRUSTING, !vec_is_zero(actor->velocity));
}

/* A twin, and all that comes from it, moves as a mirror image. */
static void reset(const World *world, Actor *actor)
{
    Mirror mirror = spawn_mirror(&world->stage->spawns.items[actor->spawn], actor->member);
    set_flag(actor, ACTOR_MIRRORED, mirror != MIRROR_NONE);
    set_flag(actor, ACTOR_BOUND | ACTOR_RETURNING, false);
    actor->frame = vec(0, mirror == MIRROR_Y ? 1 : -1);
    actor->velocity = actor->anchor = vec(0, 0);
    actor->progress = actor->rate = 0;
    actor->segment = actor->wait = 0;
    actor->phase = PHASE_FREE;
}

static void start_part(Actor *part, const Motion *motion, Vec arm)
{
    part->anchor = part->at;
    part->frame = arm;
    if (motion->kind == MOTION_ORBIT)
        part->frame = vec_along(arm, heading_of(part->flags & ACTOR_SWIVELS ? 0 : part->direction),
                                motion->radius);
    part->at = part_place(part);
}

static Vec start_orbit(Actor *actor, const Motion *motion, Vec here, Vec offset, bool in_place)
{
    actor->frame = vec_along(offset, heading_of(actor->direction), motion->radius);
    actor->anchor = vec_sub(here, in_place ? actor->frame : offset);
    return vec_add(actor->anchor, actor->frame);
}

void motion_start(World *world, Actor *actor, Vec offset, bool may_jump)
{
    const Motion *motion = motion_of(world, actor);
    Vec ground = ground_under(world, world_type(world, actor), world->state.tick);
    Vec here = vec_sub(actor->at, ground);
    reset(world, actor);
    if (actor->flags & ACTOR_ATTACHED)
        start_part(actor, motion, offset);
    else if (motion->kind == MOTION_PATH)
        actor->at = vec_add(path_start(world, actor, here, may_jump), ground);
    else if (motion->kind == MOTION_SWARM)
        actor->at = vec_add(swarm_start(world, actor, here, may_jump), ground);
    else if (motion->kind == MOTION_ORBIT) /* only a newborn has no id yet */
        actor->at = vec_add(start_orbit(actor, motion, here, offset, actor->id != 0), ground);
    else if (motion->kind == MOTION_SINE)
        steer_sine(actor, motion);
    else if (motion->kind == MOTION_MARCH)
        world->waves.items[actor->wave].marchers++;
    else if (motion->kind != MOTION_STILL && !motion_is_piloted(motion->kind))
        head_along(actor);
}

bool motion_steers(const World *world, const Actor *actor)
{
    const Motion *motion = motion_of(world, actor);
    switch (motion->kind) {
    case MOTION_STILL:
    case MOTION_MARCH:
    case MOTION_SLIDE:
    case MOTION_TWIN_STICK:
    case MOTION_FOLLOW:
        return true;
    case MOTION_CHASE:
        return isinf(motion->turn) && is_chasing(actor, motion);
    default:
        return false;
    }
}

void motion_deflect(const World *world, Actor *actor, Vec normal, bool rebounds)
{
    MotionKind kind = motion_of(world, actor)->kind;
    if (motion_steers(world, actor) || motion_is_piloted(kind))
        return;
    if (kind == MOTION_SINE) {
        if (rebounds) {
            actor->frame =
                vec_unit(vec_along(actor->frame, normal, -2 * vec_dot(actor->frame, normal)));
            actor->flags ^= ACTOR_MIRRORED;
        }
        return;
    }
    double way = actor->speed < 0 ? -1 : 1;
    if (!vec_is_zero(actor->velocity))
        actor->direction = angle_of(vec_scale(actor->velocity, way));
    if (kind == MOTION_STRAIGHT && actor->pace > 0)
        actor->speed = way * vec_length(actor->velocity) / actor->pace;
}
