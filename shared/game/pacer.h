/* Turns the times of a display's frames into whole ticks, so that a game's speed never depends on
 * the display. Times are microseconds on any steady clock. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Below 12 frames a second the game slows down, and so a stall is not followed by a leap. */
enum { MOST_TICKS_A_FRAME = 5 };

/* All zeros is one that has not seen a frame. */
typedef struct {
    bool running;
    int64_t last; /* the time of the last frame */
    int64_t owed; /* millionths of a tick */
} Pacer;

/* How many ticks to step for a frame at that time. */
int pacer_advance(Pacer *pacer, int64_t now);

/* The time from now until the next frame will not count. */
void pacer_rest(Pacer *pacer);

/* The moment to draw, in ticks after the last one stepped: from -1 up to 0. */
double pacer_offset(const Pacer *pacer);
