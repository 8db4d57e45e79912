/* The one form that all sound takes here. A clip is a GBytes that holds Samples. */
#pragma once

enum { SAMPLE_RATE = 48000 };

/* Full scale is from -1 to 1. */
typedef struct {
    float left, right;
} Sample;
