#include "pacer.h"

#include "stage.h"

#include <glib.h>

enum { TICK = G_USEC_PER_SEC }; /* in the units of `owed` */

int pacer_advance(Pacer *pacer, int64_t now)
{
    int64_t passed = pacer->running ? (now - pacer->last) * TICKS_PER_SECOND : 0;
    pacer->running = true;
    pacer->last = now;
    pacer->owed += CLAMP(passed, 0, (int64_t)MOST_TICKS_A_FRAME * TICK);
    int ticks = (int)(pacer->owed / TICK);
    pacer->owed %= TICK;
    return ticks;
}

void pacer_rest(Pacer *pacer)
{
    pacer->running = false;
}

double pacer_offset(const Pacer *pacer)
{
    return (double)pacer->owed / TICK - 1;
}
