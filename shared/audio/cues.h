/* Boils a tick's events down to the few sounds worth starting. */
#pragma once

#include "world.h"

enum { MOST_CUES = 16 };

typedef struct {
    int sound;   /* in the stage's sounds */
    double pan;  /* from -1, the left, to 1 */
    double gain; /* 1 for a single event, and a little more for a crowd */
} Cue;

typedef struct {
    Cue items[MOST_CUES];
    int count;
} Cues;

/* One cue for each sound of the world's last step, panned to the middle of its events. */
Cues cues_gather(const World *world);
