/* The input of a run, tick by tick, kept as the changes in each of its parts. */
#pragma once

#include "array.h"
#include "input.h"

typedef enum { LANE_BUTTONS, LANE_MOVE, LANE_AIM, LANE_POINTER, LANE_COUNT } Lane;

/* The value holds from that tick on. Buttons are in its x. NAN is no input. */
typedef struct {
    int tick;
    Vec value;
} TapeChange;

/* All zeros is a tape with no input. */
typedef struct {
    ARRAY(TapeChange) lanes[LANE_COUNT];
} Tape;

/* Both set the input from that tick on, in place of all that was recorded there and later. */
void tape_record(Tape *tape, int tick, const Input *input);
void tape_record_lane(Tape *tape, Lane lane, int tick, Vec value);

/* The input for the step from `tick` to the next. */
Input tape_input(const Tape *tape, int tick);

void tape_assign(Tape *to, const Tape *from);

/* Frees its memory, and leaves it empty. */
void tape_clear(Tape *tape);
