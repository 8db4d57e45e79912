/* The state of every device, which gives one Input for each tick. It needs no toolkit. Keys go by
 * their place on the keyboard, so every layout plays alike. */
#pragma once

#include "scheme.h"
#include "world.h"

/* Hardware codes, as X11 and Wayland give them, named for an American keyboard. */
typedef enum {
    KEY_NONE = 0,
    KEY_Q = 24,
    KEY_W = 25,
    KEY_E = 26,
    KEY_I = 31,
    KEY_P = 33,
    KEY_A = 38,
    KEY_S = 39,
    KEY_D = 40,
    KEY_LEFT_SHIFT = 50,
    KEY_Z = 52,
    KEY_X = 53,
    KEY_M = 58,
    KEY_SPACE = 65,
    KEY_UP = 111,
    KEY_LEFT = 113,
    KEY_RIGHT = 114,
    KEY_DOWN = 116,
    KEY_COUNT = 256,
} Key;

/* In the order of the Buttons' bits. */
typedef enum {
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_UP,
    CONTROL_DOWN,
    CONTROL_SPIN_LEFT,
    CONTROL_SPIN_RIGHT,
    CONTROL_FIRE,
    CONTROL_FIRE2,
    CONTROL_COUNT,
} Control;

/* Each control has two keys. They do the same, except that where a level aims apart from steering
 * the first set's directions aim, and in a drifting ship the second set's left and right spin. */
enum { KEY_SETS = 2 };

typedef struct {
    unsigned keys[CONTROL_COUNT][KEY_SETS];
} Bindings;

extern const Bindings DEFAULT_BINDINGS;

/* Whatever had that key takes the one that it replaces, so that nothing is left without. */
void bindings_set(Bindings *bindings, Control control, int set, unsigned key);

bool bindings_use(const Bindings *bindings, unsigned key);

/* What a gamepad or the on-screen controls are doing. Each axis of a stick runs from -1 to 1. */
typedef struct {
    unsigned buttons; /* of Button */
    Vec left, right;
} Grip;

typedef enum { DEVICE_GAMEPAD, DEVICE_TOUCH, DEVICE_COUNT } Device;

/* How long a shot at the crosshair must be held before it repeats. */
enum { CLICK_REPEAT_TICKS = 20 };

/* All zeros but for `bindings` is nothing held. Change the rest only through these functions. */
typedef struct {
    Bindings bindings;
    Scheme scheme;
    bool held[KEY_COUNT];
    bool tapped[KEY_COUNT]; /* since the last tick */
    Grip grips[DEVICE_COUNT];
    unsigned pressed; /* Buttons of the grips and the pointer, since the last tick */
    unsigned dragged; /* Buttons of the pointer, still held */
    int firing_ticks, sweeping_ticks; /* for which fire has been held, and the crosshair pushed */
    bool has_pointer, pointer_moved, pointer_aims, clicked;
    Vec pointer, click;
} Controls;

/* For a new level. What is held stays held, and the level learns where the pointer is. */
void controls_begin(Controls *controls, Scheme scheme, Box field);

/* False if the key was down already, as when it repeats. */
bool controls_press_key(Controls *controls, unsigned key);
void controls_release_key(Controls *controls, unsigned key);

void controls_set_grip(Controls *controls, Device device, Grip grip);

/* Places are in field coordinates. */
void controls_move_pointer(Controls *controls, Vec at);
void controls_press_pointer(Controls *controls, Button button, Vec at);
void controls_release_pointer(Controls *controls, Button button);

/* Forgets presses that are over, so that what was tapped during a pause does not act after it. */
void controls_forget_taps(Controls *controls);

/* For when the focus goes, after which no release would arrive. */
void controls_release_all(Controls *controls);

/* The input for that world's next tick, with whatever was pressed since the last, however briefly.
 */
Input controls_take(Controls *controls, const World *world);
