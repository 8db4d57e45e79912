/* Gathers timings, and prints each set as a line for bench.py. */
#pragma once

#include "array.h"

#include <glib.h>

/* All zeros is one with no laps. */
typedef struct {
    gint64 began;
    ARRAY(gint64) laps;
} Stopwatch;

void stopwatch_start(Stopwatch *watch);
void stopwatch_lap(Stopwatch *watch);

/* Prints "NAME MEDIAN WORST", in milliseconds, and forgets the laps. */
void stopwatch_report(Stopwatch *watch, const char *name);

/* The memory that this process holds, in MiB. */
double resident_mib(void);
