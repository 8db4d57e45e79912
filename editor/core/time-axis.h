/* Which stretch of time a timeline shows, and what a drag along it snaps to. */
#pragma once

#include "preview.h"

typedef struct {
    double first; /* the tick at its left end */
    double scale; /* pixels to a tick */
} TimeAxis;

static inline double axis_x(const TimeAxis *axis, double tick)
{
    return (tick - axis->first) * axis->scale;
}

static inline double axis_tick(const TimeAxis *axis, double x)
{
    return axis->first + x / axis->scale;
}

/* Keeps the tick at `x` where it is, and never shows less than a few ticks or goes before 0. */
void axis_zoom(TimeAxis *axis, double factor, double x);

/* The least round number of ticks that takes that many pixels. */
int axis_step(const TimeAxis *axis, double pixels);

/* The nearest of the playhead and the ends of the waves but `except`, if one is within reach; or
 * else the nearest round time. */
int axis_snap(const TimeAxis *axis, const Outlook *outlook, int except, int playhead, double tick);

/* The whole second that a click at that tick was likely meant for, or else the tick itself. */
double axis_near_second(const TimeAxis *axis, double tick);
