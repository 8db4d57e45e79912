/* The state of the keyboard and the pointer, which gives one Input for each tick. It needs no
 * toolkit. Keys go by their place on the keyboard, so every layout plays alike. */
#pragma once

#include "input.h"
#include "stage.h"

/* Hardware codes, as X11 and Wayland give them, named for an American keyboard. */
typedef enum {
    KEY_Q = 24,
    KEY_W = 25,
    KEY_E = 26,
    KEY_P = 33,
    KEY_ENTER = 36,
    KEY_A = 38,
    KEY_S = 39,
    KEY_D = 40,
    KEY_LEFT_SHIFT = 50,
    KEY_Z = 52,
    KEY_X = 53,
    KEY_M = 58,
    KEY_RIGHT_SHIFT = 62,
    KEY_SPACE = 65,
    KEY_PAD_ENTER = 104,
    KEY_UP = 111,
    KEY_LEFT = 113,
    KEY_RIGHT = 114,
    KEY_DOWN = 116,
    KEY_COUNT = 256,
} Key;

typedef enum {
    STEERING_PLAIN,      /* the arrows and WASD both move */
    STEERING_DRIFT,      /* A and D spin instead */
    STEERING_TWIN_STICK, /* the arrows aim instead */
    STEERING_COUNT,
} Steering;

/* How a level is controlled. */
typedef struct {
    Steering steering;
    bool targets; /* each click is one shot at that point */
} Scheme;

/* How long a click on a target must be held before it repeats. */
enum { CLICK_REPEAT_TICKS = 20 };

/* All zeros is nothing held. Change it only through these functions. */
typedef struct {
    Scheme scheme;
    bool held[KEY_COUNT];
    bool tapped[KEY_COUNT];    /* since the last tick */
    unsigned clicked, dragged; /* Buttons of the pointer: since the last tick, and still held */
    int drag_ticks;
    bool has_pointer, pointer_moved, pointer_aims;
    Vec pointer, click;
} Controls;

Scheme scheme_of(const Stage *stage);

/* For a new level. What is held stays held, and the level learns where the pointer is. */
void controls_begin(Controls *controls, Scheme scheme);

/* Whether the key steers or fires. */
bool controls_uses_key(const Controls *controls, unsigned key);

/* False if the key was down already, as when it repeats. */
bool controls_press_key(Controls *controls, unsigned key);
void controls_release_key(Controls *controls, unsigned key);

/* Places are in field coordinates. */
void controls_move_pointer(Controls *controls, Vec at);
void controls_press_pointer(Controls *controls, Button button, Vec at);
void controls_release_pointer(Controls *controls, Button button);

/* Forgets presses that are over, so that what was tapped during a pause does not act after it. */
void controls_forget_taps(Controls *controls);

/* For when the focus goes, after which no release would arrive. */
void controls_release_all(Controls *controls);

/* The input for the next tick, with whatever was pressed since the last, however briefly. */
Input controls_take(Controls *controls);
