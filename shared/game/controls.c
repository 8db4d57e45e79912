#include "controls.h"

#include <glib.h>

/* What a key can do, beyond the Buttons. */
enum {
    AIM_LEFT = 1 << 8,
    AIM_RIGHT = 1 << 9,
    AIM_UP = 1 << 10,
    AIM_DOWN = 1 << 11,
    ANY_AIM = AIM_LEFT | AIM_RIGHT | AIM_UP | AIM_DOWN,
};

/* What each key does under each Steering. Ctrl is left alone: beside W, S or Q it would close, save
 * or quit. */
static const unsigned BINDINGS[KEY_COUNT][STEERING_COUNT] = {
    [KEY_LEFT] = {BUTTON_LEFT, BUTTON_LEFT, AIM_LEFT},
    [KEY_RIGHT] = {BUTTON_RIGHT, BUTTON_RIGHT, AIM_RIGHT},
    [KEY_UP] = {BUTTON_UP, BUTTON_UP, AIM_UP},
    [KEY_DOWN] = {BUTTON_DOWN, BUTTON_DOWN, AIM_DOWN},
    [KEY_A] = {BUTTON_LEFT, BUTTON_SPIN_LEFT, BUTTON_LEFT},
    [KEY_D] = {BUTTON_RIGHT, BUTTON_SPIN_RIGHT, BUTTON_RIGHT},
    [KEY_W] = {BUTTON_UP, BUTTON_UP, BUTTON_UP},
    [KEY_S] = {BUTTON_DOWN, BUTTON_DOWN, BUTTON_DOWN},
    [KEY_Q] = {BUTTON_SPIN_LEFT, BUTTON_SPIN_LEFT, BUTTON_SPIN_LEFT},
    [KEY_E] = {BUTTON_SPIN_RIGHT, BUTTON_SPIN_RIGHT, BUTTON_SPIN_RIGHT},
    [KEY_SPACE] = {BUTTON_FIRE, BUTTON_FIRE, BUTTON_FIRE},
    [KEY_Z] = {BUTTON_FIRE, BUTTON_FIRE, BUTTON_FIRE},
    [KEY_X] = {BUTTON_FIRE2, BUTTON_FIRE2, BUTTON_FIRE2},
    [KEY_LEFT_SHIFT] = {BUTTON_FIRE2, BUTTON_FIRE2, BUTTON_FIRE2},
    [KEY_RIGHT_SHIFT] = {BUTTON_FIRE2, BUTTON_FIRE2, BUTTON_FIRE2},
};

static bool players_move_by(const Stage *stage, MotionKind kind)
{
    EACH (const Spawn, spawn, stage->spawns)
        if (stage->types.items[spawn->type].role == ROLE_PLAYER &&
            stage->motions.items[spawn->motion].kind == kind)
            return true;
    return false;
}

static bool fires_at_pointer(const Stage *stage, const ActorType *type)
{
    for (int i = 0; i < type->weapon_count; i++) {
        const Weapon *weapon = &stage->weapons.items[type->first_weapon + i];
        if (weapon->aim == AIM_POINTER &&
            (weapon->trigger == TRIGGER_FIRE || weapon->trigger == TRIGGER_FIRE2))
            return true;
    }
    return false;
}

Scheme scheme_of(const Stage *stage)
{
    /* Such a ship sprays where it points, and a pause after the first shot would feel broken. */
    if (players_move_by(stage, MOTION_TWIN_STICK))
        return (Scheme){STEERING_TWIN_STICK, false};
    Scheme scheme = {players_move_by(stage, MOTION_DRIFT) ? STEERING_DRIFT : STEERING_PLAIN, false};
    EACH (const ActorType, type, stage->types)
        scheme.targets |= type->used && fires_at_pointer(stage, type);
    return scheme;
}

void controls_begin(Controls *controls, Scheme scheme)
{
    controls->scheme = scheme;
    controls->pointer_aims = false;
    controls->pointer_moved = controls->has_pointer;
    controls_forget_taps(controls);
}

bool controls_uses_key(const Controls *controls, unsigned key)
{
    return key < KEY_COUNT && BINDINGS[key][controls->scheme.steering] != 0;
}

bool controls_press_key(Controls *controls, unsigned key)
{
    if (key >= KEY_COUNT || controls->held[key])
        return false;
    controls->held[key] = controls->tapped[key] = true;
    return true;
}

void controls_release_key(Controls *controls, unsigned key)
{
    if (key < KEY_COUNT)
        controls->held[key] = false;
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
    controls->clicked |= button;
    controls->dragged |= button;
    controls->drag_ticks = 0;
}

void controls_release_pointer(Controls *controls, Button button)
{
    controls->dragged &= ~(unsigned)button;
}

void controls_forget_taps(Controls *controls)
{
    memset(controls->tapped, 0, sizeof controls->tapped);
    controls->clicked = 0;
}

void controls_release_all(Controls *controls)
{
    memset(controls->held, 0, sizeof controls->held);
    controls->dragged = 0;
    controls_forget_taps(controls);
}

static int axis(unsigned actions, unsigned less, unsigned more)
{
    return STICK_FULL * (((actions & more) != 0) - ((actions & less) != 0));
}

static Input keyboard_input(const Controls *controls)
{
    unsigned actions = 0;
    for (int key = 0; key < KEY_COUNT; key++)
        if (controls->held[key] || controls->tapped[key])
            actions |= BINDINGS[key][controls->scheme.steering];
    return (Input){
        .buttons = actions & ~(unsigned)ANY_AIM,
        .aim = {axis(actions, AIM_LEFT, AIM_RIGHT), axis(actions, AIM_UP, AIM_DOWN)},
    };
}

/* A click lasts several ticks, in each of which another base would fire. */
static unsigned pointer_buttons(const Controls *controls)
{
    bool repeats = !controls->scheme.targets || controls->drag_ticks >= CLICK_REPEAT_TICKS;
    return controls->clicked | (repeats ? controls->dragged : 0);
}

Input controls_take(Controls *controls)
{
    Input input = keyboard_input(controls);
    input.buttons |= pointer_buttons(controls);
    /* A twin-stick ship turns to the pointer as it flies, until the keys take over the aim. */
    if (controls->scheme.steering == STEERING_TWIN_STICK)
        controls->pointer_aims =
            (controls->pointer_aims || controls->pointer_moved) && !input.aim.x && !input.aim.y;
    if (controls->clicked || controls->pointer_moved || controls->pointer_aims) {
        input.has_pointer = true;
        /* A shot goes to where the click was, even if the pointer has moved on since. */
        input.pointer = controls->clicked ? controls->click : controls->pointer;
        controls->pointer_moved = !vec_equal(input.pointer, controls->pointer);
    }
    controls->drag_ticks = MIN(controls->drag_ticks + 1, CLICK_REPEAT_TICKS);
    controls_forget_taps(controls);
    return input;
}
