/* Every gamepad that is plugged in, as one. SDL is started and read on a thread of its own, and
 * each change is told on the main thread, so no press is too short. */
#pragma once

#include "controls.h"

/* The face buttons go by their place. */
typedef enum {
    PAD_LEFT = 1 << 0,
    PAD_RIGHT = 1 << 1,
    PAD_UP = 1 << 2,
    PAD_DOWN = 1 << 3,
    PAD_SOUTH = 1 << 4,
    PAD_EAST = 1 << 5,
    PAD_WEST = 1 << 6,
    PAD_NORTH = 1 << 7,
    PAD_START = 1 << 8,
    PAD_BACK = 1 << 9,
} PadButton;

typedef struct {
    Grip grip;        /* for play */
    unsigned pressed; /* for menus: PadButtons that have just gone down. The left stick gives
                         directions too, and a held one repeats */
    bool unplugged;   /* one has just gone */
} PadEvent;

/* Returns whether it took the event, in which case no other listener hears it. */
typedef bool (*PadListener)(void *data, const PadEvent *event);

/* Gamepads are read while anything listens, beginning a moment after it does. */
void gamepad_listen(PadListener listener, void *data);

/* Does nothing unless something listens with that data. */
void gamepad_forget(void *data);
