#include "controls.h"

#include <glib.h>

enum {
    SIDEWAYS = BUTTON_LEFT | BUTTON_RIGHT,
    DIRECTIONS = SIDEWAYS | BUTTON_UP | BUTTON_DOWN,
    TRIGGERS = BUTTON_FIRE | BUTTON_FIRE2,
    SWEEP_RAMP_TICKS = 12, /* the crosshair starts slowly, so that a tap is a fine adjustment */
};

static const double SWEEP_SPEED = 0.8; /* of the field's longer side, each second */
static const double AIM_REACH = 0.25;  /* of the same: how far off a stick puts the pointer */

/* Ctrl is left alone: beside W, S or Q it would close, save or quit. */
const Bindings DEFAULT_BINDINGS = {{
    [CONTROL_LEFT] = {KEY_LEFT, KEY_A},
    [CONTROL_RIGHT] = {KEY_RIGHT, KEY_D},
    [CONTROL_UP] = {KEY_UP, KEY_W},
    [CONTROL_DOWN] = {KEY_DOWN, KEY_S},
    [CONTROL_SPIN_LEFT] = {KEY_Q, KEY_NONE},
    [CONTROL_SPIN_RIGHT] = {KEY_E, KEY_NONE},
    [CONTROL_FIRE] = {KEY_SPACE, KEY_Z},
    [CONTROL_FIRE2] = {KEY_X, KEY_LEFT_SHIFT},
}};

void bindings_set(Bindings *bindings, Control control, int set, unsigned key)
{
    unsigned replaced = bindings->keys[control][set];
    for (Control other = 0; other < CONTROL_COUNT; other++)
        for (int i = 0; i < KEY_SETS; i++)
            if (key != KEY_NONE && bindings->keys[other][i] == key)
                bindings->keys[other][i] = replaced;
    bindings->keys[control][set] = key;
}

bool bindings_use(const Bindings *bindings, unsigned key)
{
    for (Control control = 0; key != KEY_NONE && control < CONTROL_COUNT; control++)
        if (bindings->keys[control][0] == key || bindings->keys[control][1] == key)
            return true;
    return false;
}

void controls_begin(Controls *controls, Scheme scheme, Box field)
{
    controls->scheme = scheme;
    controls->pointer_aims = false;
    if (scheme_targets(scheme) && !controls->has_pointer)
        controls_move_pointer(controls, box_centre(field));
    controls->pointer = box_clamp(field, controls->pointer);
    /* A ship that follows or faces the pointer waits for it to stir. */
    controls->pointer_moved = scheme_targets(scheme);
    controls_forget_taps(controls);
}

bool controls_press_key(Controls *controls, unsigned key)
{
    if (key == KEY_NONE || key >= KEY_COUNT || controls->held[key])
        return false;
    controls->held[key] = controls->tapped[key] = true;
    return true;
}

void controls_release_key(Controls *controls, unsigned key)
{
    if (key < KEY_COUNT)
        controls->held[key] = false;
}

void controls_set_grip(Controls *controls, Device device, Grip grip)
{
    controls->pressed |= grip.buttons & ~controls->grips[device].buttons;
    controls->grips[device] = grip;
}

void controls_move_pointer(Controls *controls, Vec at)
{
    controls->pointer_moved |= !controls->has_pointer || !vec_equal(at, controls->pointer);
    controls->has_pointer = true;
    controls->pointer = at;
}

void controls_press_pointer(Controls *controls, Button button, Vec at)
{
    controls_move_pointer(controls, at);
    controls->click = at;
    controls->clicked = true;
    controls->pressed |= button;
    controls->dragged |= button;
}

void controls_release_pointer(Controls *controls, Button button)
{
    controls->dragged &= ~(unsigned)button;
}

void controls_forget_taps(Controls *controls)
{
    memset(controls->tapped, 0, sizeof controls->tapped);
    controls->pressed = 0;
    controls->clicked = false;
}

void controls_release_all(Controls *controls)
{
    memset(controls->held, 0, sizeof controls->held);
    memset(controls->grips, 0, sizeof controls->grips);
    controls->dragged = 0;
    controls_forget_taps(controls);
}

/* The Buttons of one set of keys, given which keys are down. */
static unsigned key_buttons(const Controls *controls, const bool *down, int set)
{
    unsigned buttons = 0;
    for (Control control = 0; control < CONTROL_COUNT; control++)
        if (down[controls->bindings.keys[control][set]])
            buttons |= 1U << control;
    return buttons;
}

static Vec direction_of(unsigned buttons)
{
    return vec(!!(buttons & BUTTON_RIGHT) - !!(buttons & BUTTON_LEFT),
               !!(buttons & BUTTON_DOWN) - !!(buttons & BUTTON_UP));
}

static unsigned spin_of(double push)
{
    return push < -0.4 ? BUTTON_SPIN_LEFT : push > 0.4 ? BUTTON_SPIN_RIGHT : 0;
}

/* Every device as one grip, with the keys sorted by what the level makes of them. */
static Grip gather(const Controls *controls)
{
    unsigned sets[KEY_SETS];
    for (int set = 0; set < KEY_SETS; set++)
        sets[set] = key_buttons(controls, controls->held, set) |
                    key_buttons(controls, controls->tapped, set);
    Grip all = {.buttons = controls->pressed | controls->dragged};
    if (scheme_aims_apart(controls->scheme)) {
        all.right = direction_of(sets[0]);
        sets[0] &= ~(unsigned)DIRECTIONS;
    } else if (controls->scheme.motion == MOTION_DRIFT) {
        all.right.x = direction_of(sets[1]).x;
        sets[1] &= ~(unsigned)SIDEWAYS;
    }
    all.buttons |= sets[0] | sets[1];
    for (const Grip *grip = controls->grips; grip < controls->grips + DEVICE_COUNT; grip++)
        all = (Grip){all.buttons | grip->buttons, vec_add(all.left, grip->left),
                     vec_add(all.right, grip->right)};
    return all;
}

static Stick stick_of(Vec push)
{
    push = vec_scale(box_clamp((Box){{-1, -1}, {1, 1}}, push), STICK_FULL);
    return (Stick){(int)round(push.x), (int)round(push.y)};
}

static const Actor *steered_actor(const World *world, MotionKind kind)
{
    EACH (const Actor, actor, world->actors)
        if (world->stage->motions.items[actor->motion].kind == kind)
            return actor;
    return NULL;
}

static double longer_side(const World *world)
{
    return greater(world->stage->field.max.x, world->stage->field.max.y);
}

static void put_pointer(Controls *controls, const World *world, Vec at)
{
    controls_move_pointer(controls, box_clamp(world->stage->field, at));
}

static void sweep_crosshair(Controls *controls, const World *world, Vec push)
{
    controls->sweeping_ticks =
        vec_is_zero(push) ? 0 : MIN(controls->sweeping_ticks + 1, SWEEP_RAMP_TICKS);
    double step =
        seconds_of(SWEEP_SPEED * longer_side(world)) * controls->sweeping_ticks / SWEEP_RAMP_TICKS;
    if (step > 0)
        put_pointer(controls, world, vec_along(controls->pointer, vec_limit(push, 1), step));
}

/* The pointer is kept one tick's flight ahead, so the ship stops when the key is let go. */
static void lead_ship(Controls *controls, const World *world, Vec push)
{
    const Actor *ship = vec_is_zero(push) ? NULL : steered_actor(world, MOTION_FOLLOW);
    if (!ship)
        return;
    /* A ship made to keep up with a mouse would cross the field in a blink. */
    double speed = lesser(world->stage->motions.items[ship->motion].speed,
                          SWEEP_SPEED * 0.75 * longer_side(world));
    put_pointer(controls, world,
                vec_along(ship->at, vec_limit(push, 1), seconds_of(speed * ship->pace)));
}

/* Aiming fires. The ship turns to the pointer as it flies, until keys or a stick take over. */
static void aim_twin_stick(Controls *controls, const World *world, Vec aim, Input *input)
{
    controls->pointer_aims = vec_is_zero(aim) && (controls->pointer_aims ||
                                                  controls->pointer_moved || controls->clicked);
    if (vec_is_zero(aim))
        return;
    input->aim = stick_of(aim);
    input->buttons |= BUTTON_FIRE;
    const Actor *ship = controls->scheme.points ? steered_actor(world, MOTION_TWIN_STICK) : NULL;
    if (ship)
        controls_move_pointer(controls,
                              vec_along(ship->at, vec_unit(aim), AIM_REACH * longer_side(world)));
}

/* A press lasts several ticks, in each of which another base would fire. */
static unsigned single_shots(Controls *controls, unsigned buttons)
{
    unsigned fresh = controls->pressed;
    for (int set = 0; set < KEY_SETS; set++)
        fresh |= key_buttons(controls, controls->tapped, set);
    controls->firing_ticks =
        fresh & TRIGGERS ? 0 : MIN(controls->firing_ticks + 1, CLICK_REPEAT_TICKS);
    return controls->firing_ticks == CLICK_REPEAT_TICKS ? buttons
                                                        : buttons & (fresh | ~(unsigned)TRIGGERS);
}

static void tell_pointer(Controls *controls, Input *input)
{
    input->has_pointer = controls->clicked || controls->pointer_moved || controls->pointer_aims;
    if (!input->has_pointer)
        return;
    /* A shot goes to where the click was, even if the pointer has moved on since. */
    input->pointer = controls->clicked ? controls->click : controls->pointer;
    controls->pointer_moved = !vec_equal(input->pointer, controls->pointer);
}

Input controls_take(Controls *controls, const World *world)
{
    Scheme scheme = controls->scheme;
    Grip grip = gather(controls);
    Input input = {.buttons = grip.buttons, .move = stick_of(grip.left)};
    Vec push = vec_add(direction_of(grip.buttons), vec_add(grip.left, grip.right));
    if (scheme_targets(scheme)) {
        sweep_crosshair(controls, world, scheme_steers(scheme) ? grip.right : push);
        input.buttons = single_shots(controls, input.buttons);
    } else if (scheme.motion == MOTION_FOLLOW) {
        lead_ship(controls, world, push);
    } else if (scheme.motion == MOTION_TWIN_STICK) {
        aim_twin_stick(controls, world, grip.right, &input);
    } else if (scheme.motion == MOTION_DRIFT) {
        input.buttons |= spin_of(grip.right.x);
    }
    tell_pointer(controls, &input);
    controls_forget_taps(controls);
    return input;
}
