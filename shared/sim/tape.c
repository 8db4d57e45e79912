#include "tape.h"

/* How many of the lane's changes have come by that tick. */
static int changes_by(const Tape *tape, Lane lane, int tick)
{
    int low = 0;
    int high = tape->lanes[lane].count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (tape->lanes[lane].items[middle].tick <= tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Vec value_at(const Tape *tape, Lane lane, int tick)
{
    int count = changes_by(tape, lane, tick);
    return count > 0 ? tape->lanes[lane].items[count - 1].value : vec(NAN, NAN);
}

void tape_record_lane(Tape *tape, Lane lane, int tick, Vec value)
{
    if (lane != LANE_POINTER && vec_is_zero(value))
        value = vec(NAN, NAN);
    tape->lanes[lane].count = changes_by(tape, lane, tick - 1);
    Vec last = value_at(tape, lane, tick);
    if (isnan(value.x) ? !isnan(last.x) : !vec_equal(value, last))
        ARRAY_PUSH(tape->lanes[lane], (TapeChange){tick, value});
}

void tape_record(Tape *tape, int tick, const Input *input)
{
    tape_record_lane(tape, LANE_BUTTONS, tick, vec(input->buttons, 0));
    tape_record_lane(tape, LANE_MOVE, tick, vec(input->move.x, input->move.y));
    tape_record_lane(tape, LANE_AIM, tick, vec(input->aim.x, input->aim.y));
    tape_record_lane(tape, LANE_POINTER, tick, input->has_pointer ? input->pointer : vec(NAN, NAN));
}

static Stick stick_at(const Tape *tape, Lane lane, int tick)
{
    Vec axes = value_at(tape, lane, tick);
    return isnan(axes.x) ? (Stick){0, 0} : (Stick){(int)axes.x, (int)axes.y};
}

Input tape_input(const Tape *tape, int tick)
{
    Vec pointer = value_at(tape, LANE_POINTER, tick);
    return (Input){.buttons = (unsigned)stick_at(tape, LANE_BUTTONS, tick).x,
                   .move = stick_at(tape, LANE_MOVE, tick),
                   .aim = stick_at(tape, LANE_AIM, tick),
                   .has_pointer = !isnan(pointer.x),
                   .pointer = isnan(pointer.x) ? vec(0, 0) : pointer};
}

void tape_assign(Tape *to, const Tape *from)
{
    for (int lane = 0; lane < LANE_COUNT; lane++)
        ARRAY_COPY(to->lanes[lane], from->lanes[lane]);
}

void tape_clear(Tape *tape)
{
    for (int lane = 0; lane < LANE_COUNT; lane++)
        free(tape->lanes[lane].items);
    *tape = (Tape){0};
}
