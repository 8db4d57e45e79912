/* What users see a time or a record called, translated. Free each. Indices count from 0. */
#pragma once

#include "records.h"

char *describe_time(int tick, bool hundredths);

/* To the nearest second, where a clock would show the last whole one. */
char *describe_duration(int ticks);

char *describe_level(const LevelRecord *level, int index);
char *describe_wave(const WaveRecord *wave, int index);

/* A spawn, wall, path or track. */
char *describe_object(const Record *record);
