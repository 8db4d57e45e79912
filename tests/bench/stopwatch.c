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
    gint64 median = watch->laps.items[watch->laps.count / 2];
    g_print("%s %.3f %.3f\n", name, (double)median / 1000,
            (double)watch->laps.items[watch->laps.count - 1] / 1000);
    free(watch->laps.items);
    *watch = (Stopwatch){0};
}

double resident_mib(void)
{
    g_autofree char *status = NULL;
    if (!g_file_get_contents("/proc/self/status", &status, NULL, NULL))
        g_error("there is no /proc to read");
    return g_ascii_strtod(strstr(status, "VmRSS:") + strlen("VmRSS:"), NULL) / 1024;
}
