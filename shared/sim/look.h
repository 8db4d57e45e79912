/* How things look and sound. The stage carries these for the renderer and the mixer, and the step
 * never reads them. Each member is the format's key of that name. */
#pragma once

#include "line.h"

#include <stdint.h>

/* 0xRRGGBBAA, not premultiplied. */
typedef int64_t Color;
#define COLOR_UNSET ((Color)-1)

typedef struct {
    Line line;
    Color stroke, fill; /* at least one is set */
    double width;
} Shape;

/* An image, or a run of frames on one: left to right from `from`, and then on the rows below. */
typedef struct {
    const char *image; /* for assets_load(), or NULL */
    Vec from;
    Vec frame; /* NAN: what lies right of and below `from`, split into `frames` columns */
    int frames;
    double fps;
    double scale;
    bool sharp;
} Sprite;

typedef struct {
    Vec at;        /* in the look's own frame, pointing up */
    double length; /* 0: no flame */
    Color color;
} Flame;

typedef struct {
    double size; /* its radius; 0 is none, and NAN suits the role and the hit shape */
    int sparks;
    Color color;  /* unset: the look's own */
    double shake; /* pixels */
} Explosion;

/* With neither shapes nor an image, the role's plain look is drawn. The image lies under the
 * shapes. A look swells and shrinks with a hit shape that grows, but its strokes do not. */
typedef struct {
    ARRAY(Shape) shapes;
    Sprite sprite;
    bool rotate;
    double spin; /* degrees a second */
    double glow; /* pixels */
    int layer;   /* higher is drawn later; walls lie under layer 0 */
    bool flash;  /* when hurt */
    bool wear;   /* lost health, not time, picks the frame; shapes fade */
    Flame flame;
    Explosion explosion;
    Sprite death;    /* played once */
    uint64_t digest; /* equal for types that draw alike, in any stage: a key for caches */
} Look;

/* Stars and images drift against the level's `forward`. */
typedef struct {
    double speed, opacity;
    int count;
    double size;
    Color color;
} Stars;

/* An image that is tiled across the field. */
typedef struct {
    const char *image;
    double speed, opacity, scale;
    bool sharp;
} Backdrop;

/* Drawn in this order. With no colours the renderer picks a dark one. */
typedef struct {
    ARRAY(Color) colors;
    ARRAY(Backdrop) images;
    ARRAY(Stars) stars;
} Background;

typedef enum {
    WAVEFORM_SQUARE,
    WAVEFORM_SAW,
    WAVEFORM_TRIANGLE,
    WAVEFORM_SINE,
    WAVEFORM_NOISE,
} Waveform;

/* A file, or else numbers for the synthesizer. */
typedef struct {
    const char *file; /* for assets_load(), or NULL */
    Waveform waveform;
    double pitch;                 /* Hz */
    double slide;                 /* octaves a second */
    double attack, hold, decay;   /* seconds */
    double jump, jump_every;      /* semitones added, and the seconds between */
    double vibrato, vibrato_rate; /* semitones, Hz */
    double cutoff;                /* Hz, of a low-pass filter; INFINITY for none */
    double volume;
} Sound;
