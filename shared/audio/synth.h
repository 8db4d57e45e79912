/* Makes a clip from a sound's few numbers, so that a game needs no files. */
#pragma once

#include "look.h"
#include "sample.h"

#include <glib.h>

enum {
    SYNTH_MOST_SECONDS = 10,
    SYNTH_EDGE_SAMPLES = SAMPLE_RATE / 500, /* the shortest attack or decay: any less clicks */
};

/* The clip, which depends on nothing but the numbers. Unref it. */
GBytes *synth_render(const Sound *sound);

/* In Hz, that many seconds in. */
double synth_pitch(const Sound *sound, double time);
