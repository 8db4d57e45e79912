/* The flights of the selection, for drawing. They hold steady while an edit is surveyed afresh. */
#pragma once

#include "preview.h"

typedef struct {
    RecordId spawn;
    int first_tick;
    Polyline line; /* a point every FLIGHT_TICKS; NAN while a player is away */
} Trail;

/* Starts as all zeros. */
typedef ARRAY(Trail) Trails;

/* Where the survey has not reached yet, a trail goes on as it did before the edit. */
void trails_update(Trails *trails, Preview *preview, IdSet *spawns);
void trails_clear(Trails *trails);
