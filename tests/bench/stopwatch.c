#include "stopwatch.h"

void stopwatch_start(Stopwatch *watch)
{
    watch->began = g_get_monotonic_time();
}

void stopwatch_lap(Stopwatch *watch)
{
    ARRAY_PUSH(watch->laps, g_get_monotonic_time() - watch->began);
}

static int compare_laps(const void *a, const void *b)
{
    return COMPARE(*(const gint64 *)a, *(const gint64 *)b);
}

void stopwatch_report(Stopwatch *watch, const char *name)
{
    ARRAY_SORT(watch->laps, compare_laps);
    g_print("%s %.3f %.3f\n", name, (double)watch->laps.items[watch->laps.count / 2] / 1000,
            (double)watch->laps.items[watch->laps.count - 1] / 1000);
    free(watch->laps.items);
    *watch = (Stopwatch){0};
}
