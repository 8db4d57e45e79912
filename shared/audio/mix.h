/* Adds up the clips that are playing. However many start, its work is bounded and its output never
 * clips, and whatever it stops, it fades first. It knows no device, and threads may share it. */
#pragma once

#include "sample.h"

#include <glib.h>
#include <stdbool.h>

enum {
    MOST_VOICES = 32,
    MOST_VOICES_OF_A_CLIP = 4,
    MIX_FADE_SAMPLES = 256,
};

/* The loudest that it ever is. */
#define MIX_CEILING 0.95F

typedef struct Mix Mix;

/* With both volumes at 1. */
Mix *mix_new(void);
void mix_free(Mix *mix);

/* Starts the clip, and keeps a reference while it plays. `pan` runs from -1, the left, to 1. Past
 * either limit, the voice that is nearest its end gives way. */
void mix_play(Mix *mix, GBytes *clip, double pan, double gain);

void mix_stop_all(Mix *mix);

/* While paused, every clip keeps its place, even one that starts meanwhile. */
void mix_set_paused(Mix *mix, bool paused);

/* Factors, from 0 to 1. */
void mix_set_volumes(Mix *mix, double effects, double music);

/* Takes the next `count` samples of music, and leaves the whole mix in their place. */
void mix_render(Mix *mix, Sample *samples, int count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mix, mix_free)
