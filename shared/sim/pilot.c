/* The motions that the player's input steers. */
#include "step.h"

static double held(const Input *input, Button negative, Button positive)
{
    return (double)((input->buttons & positive) != 0) - ((input->buttons & negative) != 0);
}

/* Each axis runs from -1 to 1. */
static Vec push_of(const Input *input)
{
    Vec buttons = vec(held(input, BUTTON_LEFT, BUTTON_RIGHT), held(input, BUTTON_UP, BUTTON_DOWN));
    Vec stick = vec((double)input->move.x / STICK_FULL, (double)input->move.y / STICK_FULL);
    return box_clamp((Box){{-1, -1}, {1, 1}}, vec_add(buttons, stick));
}

static Vec along_axes(Vec v, Axes axes)
{
    return vec(axes == AXES_Y ? 0 : v.x, axes == AXES_X ? 0 : v.y);
}

static void turn_by(Actor *actor, double degrees_per_second)
{
    actor->direction = angle_wrap(actor->direction + degrees_per_second / TICKS_PER_SECOND);
}

static void slide(Actor *actor, const Motion *motion, Vec push)
{
    actor->velocity =
        vec_scale(vec_limit(along_axes(push, motion->axes), 1), motion->speed * actor->pace);
    set_flag(actor, ACTOR_THRUSTING, !vec_is_zero(actor->velocity));
}

static void accelerate(Actor *actor, const Motion *motion, Vec push)
{
    Vec gain = per_tick(vec_along(motion->gravity, push, motion->accel * actor->pace));
    actor->velocity = vec_limit(vec_add(actor->velocity, gain), motion->max_speed * actor->pace);
    set_flag(actor, ACTOR_THRUSTING, !vec_is_zero(push));
}

static void face_aim(const World *world, Actor *actor, double spin)
{
    const Input *input = &world->step->input;
    Vec aim = vec(input->aim.x, input->aim.y);
    if (vec_is_zero(aim) && input->has_pointer)
        aim = vec_sub(world->state.pointer, actor->at);
    if (vec_is_zero(aim))
        turn_by(actor, spin);
    else
        actor->direction = angle_of(aim);
}

static void follow(const World *world, Actor *actor, const Motion *motion)
{
    Vec pointer = world->state.pointer;
    Vec gap = isnan(pointer.x) ? vec(0, 0) : along_axes(vec_sub(pointer, actor->at), motion->axes);
    actor->velocity = vec_limit(vec_scale(gap, TICKS_PER_SECOND), motion->speed * actor->pace);
    set_flag(actor, ACTOR_THRUSTING, vec_length(gap) > 0.5);
}

void pilot_steer(const World *world, Actor *actor, const Motion *motion)
{
    Vec push = push_of(&world->step->input);
    double spin = held(&world->step->input, BUTTON_SPIN_LEFT, BUTTON_SPIN_RIGHT);
    switch (motion->kind) {
    case MOTION_DRIFT:
        accelerate(actor, motion, push);
        actor->rate += spin * motion->spin_accel / TICKS_PER_SECOND;
        turn_by(actor, actor->rate);
        actor->rate *= 1 - motion->spin_drag / TICKS_PER_SECOND;
        break;
    case MOTION_THRUST:
        turn_by(actor, clamp(spin + push.x, -1, 1) * motion->turn);
        accelerate(actor, motion, vec_scale(heading_of(actor->direction), greater(-push.y, 0)));
        break;
    case MOTION_TWIN_STICK:
        slide(actor, motion, push);
        face_aim(world, actor, spin * motion->turn);
        break;
    case MOTION_FOLLOW:
        follow(world, actor, motion);
        break;
    default:
        slide(actor, motion, push);
        break;
    }
}
