/* What users see a time or a record called, translated. Free each. Indices count from 0. */
#pragma once

#include "records.h"

char *describe_time(int tick, bool hundredths);
char *describe_level(const LevelRecord *level, int index);
char *describe_wave(const WaveRecord *wave, int index);

/* With their twins. */
static inline int spawn_record_members(const SpawnRecord *spawn)
{
    return spawn->mirror == MIRROR_NONE ? spawn->count : 2 * spawn->count;
}

/* A spawn, wall, path or track. */
char *describe_object(const Record *record);
