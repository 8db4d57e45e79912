/* All that a player tells the simulation in one tick, whatever the device. */
#pragma once

#include "vec.h"

typedef enum {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_UP = 1 << 2,
    BUTTON_DOWN = 1 << 3,
    BUTTON_SPIN_LEFT = 1 << 4,
    BUTTON_SPIN_RIGHT = 1 << 5,
    BUTTON_FIRE = 1 << 6,
    BUTTON_FIRE2 = 1 << 7,
} Button;

enum { STICK_FULL = 100 };

/* Each axis runs from -STICK_FULL to STICK_FULL. */
typedef struct {
    int x, y;
} Stick;

/* All zeros is no input. */
typedef struct {
    unsigned buttons;
    Stick move, aim;
    bool has_pointer; /* without it, the pointer stays where it last was */
    Vec pointer;      /* in field coordinates */
} Input;
