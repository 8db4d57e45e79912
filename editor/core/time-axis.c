#include "time-axis.h"

#include "value.h"

enum { REACH_PIXELS = 6, MOST_PIXELS_PER_TICK = 40 };

void axis_zoom(TimeAxis *axis, double factor, double x)
{
    double pivot = axis_tick(axis, x);
    axis->scale = clamp(axis->scale * factor, 1e-5, MOST_PIXELS_PER_TICK);
    axis->first = greater(pivot - x / axis->scale, 0);
}

int axis_step(const TimeAxis *axis, double pixels)
{
    static const int steps[] = {3, 6, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 18000, 36000};
    int step = steps[0];
    for (size_t i = 1; step * axis->scale < pixels && step < NEVER / 2; i++)
        step = i < G_N_ELEMENTS(steps) ? steps[i] : 3 * MIN(step, NEVER / 3);
    return step;
}

int axis_snap(const TimeAxis *axis, const Outlook *outlook, int except, int playhead, double tick)
{
    int step = axis_step(axis, REACH_PIXELS);
    int nearest = playhead;
    for (int i = 0; i < outlook->waves.count; i++) {
        const WaveLife *life = &outlook->waves.items[i];
        const int ends[] = {life->start, life->out, life->end};
        for (size_t j = 0; i != except && j < G_N_ELEMENTS(ends); j++)
            if (fabs(ends[j] - tick) < fabs(nearest - tick))
                nearest = ends[j];
    }
    if (fabs(nearest - tick) * axis->scale <= REACH_PIXELS)
        return nearest;
    return (int)clamp(round(tick / step) * step, 0, NEVER);
}

double axis_near_second(const TimeAxis *axis, double tick)
{
    double second = round_to(tick, TICKS_PER_SECOND);
    return fabs(second - tick) * axis->scale <= REACH_PIXELS ? second : tick;
}
