/* The on-screen controls: where they lie for a level, and what the fingers on them do. It needs no
 * toolkit. Places are in the widget's own pixels. */
#pragma once

#include "controls.h"

#include <cairo.h>

enum { MOST_ZONES = 8, MOST_FINGERS = 10 };

typedef enum { ZONE_BUTTON, ZONE_LEFT_STICK, ZONE_RIGHT_STICK, ZONE_PAUSE } ZoneKind;

typedef struct {
    ZoneKind kind;
    Button button;
    Vec centre;
    double radius;
} Zone;

typedef struct {
    const void *id; /* NULL for none */
    int zone;       /* or NONE for a finger on the field, which is the pointer */
    Vec at;
} Finger;

/* All zeros has no zones and no fingers. */
typedef struct {
    Zone zones[MOST_ZONES];
    int zone_count;
    Finger fingers[MOST_FINGERS];
} Touch;

typedef enum { TOUCH_BEGIN, TOUCH_MOVE, TOUCH_END } TouchPhase;

/* What a finger's news is about. */
typedef enum { TOUCHED_NOTHING, TOUCHED_CONTROL, TOUCHED_FIELD, TOUCHED_PAUSE } Touched;

void touch_lay_out(Touch *touch, Scheme scheme, Vec size);

/* A finger keeps the stick that it began on, and may slide from one button to another. */
Touched touch_feel(Touch *touch, const void *finger, TouchPhase phase, Vec at);

void touch_release_all(Touch *touch);

Grip touch_grip(const Touch *touch);

void touch_draw(const Touch *touch, cairo_t *cr);
