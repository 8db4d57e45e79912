/* Which controls a level really uses, worked out from its ships and weapons. */
#pragma once

#include "stage.h"

/* All zeros is a level with nothing to control. */
typedef struct {
    MotionKind motion; /* that the player steers, or MOTION_STILL */
    Axes axes;
    bool fire, fire2; /* whether any weapon answers that button */
    bool points;      /* whether any of those aims at the pointer */
} Scheme;

Scheme scheme_of(const Stage *stage);

/* Whether keys and sticks push a ship about, directly or by leading its pointer. */
static inline bool scheme_steers(Scheme scheme)
{
    return scheme.motion != MOTION_STILL;
}

/* Whether there is a crosshair, and each click is one shot at it. A twin-stick ship sprays where it
 * points instead, and a following one sits on the pointer. */
static inline bool scheme_targets(Scheme scheme)
{
    return scheme.points && scheme.motion != MOTION_TWIN_STICK && scheme.motion != MOTION_FOLLOW;
}

/* Whether the first set of keys and the right stick aim, while the others steer. */
static inline bool scheme_aims_apart(Scheme scheme)
{
    return scheme.motion == MOTION_TWIN_STICK || (scheme_targets(scheme) && scheme_steers(scheme));
}
