/* A coarse map of where there is anything at all. It is small enough to stay in the processor's
 * nearest cache, and spares most of a crowd the search of a grid. */
#pragma once

#include "array.h"
#include "line.h"

#include <stdint.h>

enum { SIEVE_RUN = 32 }; /* cells from one word to the next */

typedef struct {
    Box area;
    double cells_per_pixel;
    unsigned stride; /* words to a row */
    /* A bit for each cell. Each word overlaps the next by half, so that one holds any short run. */
    ARRAY(uint64_t) words;
} Sieve;

/* Begins anew, with nothing marked. The cells divide `focus`, and the outermost reach on without
 * end. */
void sieve_start(Sieve *sieve, Box focus);
void sieve_mark_box(Sieve *sieve, Box box);
void sieve_mark_segment(Sieve *sieve, Segment segment);
void sieve_clear(Sieve *sieve);

static inline unsigned sieve_column(const Sieve *sieve, double x)
{
    return (unsigned)((clamp(x, sieve->area.min.x, sieve->area.max.x) - sieve->area.min.x) *
                      sieve->cells_per_pixel);
}

static inline unsigned sieve_row(const Sieve *sieve, double y)
{
    return (unsigned)((clamp(y, sieve->area.min.y, sieve->area.max.y) - sieve->area.min.y) *
                      sieve->cells_per_pixel);
}

/* False only if the box touches nothing that was marked. */
static inline bool sieve_catches(const Sieve *sieve, Box box)
{
    unsigned left = sieve_column(sieve, box.min.x), across = sieve_column(sieve, box.max.x) - left;
    unsigned top = sieve_row(sieve, box.min.y), bottom = sieve_row(sieve, box.max.y);
    if (across >= SIEVE_RUN || bottom - top >= SIEVE_RUN)
        return true;
    const uint64_t *words = sieve->words.items + left / SIEVE_RUN;
    size_t stride = sieve->stride;
    /* Most boxes lie in one row or two, and which it is cannot be predicted. */
    uint64_t marks = words[top * stride] | words[bottom * stride];
    for (size_t row = top + 1; row < bottom; row++)
        marks |= words[row * stride];
    return marks >> left % SIEVE_RUN & ((UINT64_C(2) << across) - 1);
}
