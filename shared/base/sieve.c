#include "sieve.h"

enum { CELLS = 1 << 16, MOST_ALONG_A_SIDE = 2000, RIM = 2 };

/* In pixels: far more than a point along a segment is out by rounding. */
static const double slack = 0.001;

void sieve_start(Sieve *sieve, Box focus)
{
    Vec extent = vec_sub(focus.max, focus.min);
    double side = greater(sqrt(extent.x * extent.y / CELLS),
                          greater((extent.x + extent.y) / MOST_ALONG_A_SIDE, 4));
    sieve->cells_per_pixel = 1 / side;
    /* The rim stays unmarked, so that all beyond the focus is clear unless something is there. */
    sieve->area = box_grow(focus, vec(RIM * side, RIM * side));
    sieve->stride = sieve_column(sieve, INFINITY) / SIEVE_RUN + 1;
    ARRAY_RESIZE(sieve->words, (int)(sieve->stride * (sieve_row(sieve, INFINITY) + 1)));
    memset(sieve->words.items, 0, ARRAY_BYTES(sieve->words));
}

void sieve_mark_box(Sieve *sieve, Box box)
{
    unsigned left = sieve_column(sieve, box.min.x), right = sieve_column(sieve, box.max.x);
    unsigned top = sieve_row(sieve, box.min.y), bottom = sieve_row(sieve, box.max.y);
    for (unsigned word = left / SIEVE_RUN; word <= right / SIEVE_RUN; word++) {
        unsigned first = word * SIEVE_RUN;
        uint64_t run = UINT32_MAX;
        if (right - first < SIEVE_RUN)
            run >>= SIEVE_RUN - 1 - (right - first);
        if (left > first)
            run &= UINT64_MAX << (left - first);
        for (size_t row = top; row <= bottom; row++) {
            uint64_t *words = sieve->words.items + row * sieve->stride;
            words[word] |= run;
            if (word > 0)
                words[word - 1] |= run << SIEVE_RUN;
        }
    }
}

void sieve_mark_segment(Sieve *sieve, Segment segment)
{
    double cells = vec_distance(segment.a, segment.b) * sieve->cells_per_pixel;
    int pieces = (int)lesser(cells, MOST_ALONG_A_SIDE) + 1;
    Vec from = segment.a;
    for (int i = 1; i <= pieces; i++) {
        Vec to = vec_mix(segment.a, segment.b, (double)i / pieces);
        sieve_mark_box(sieve, box_grow(box_between(from, to), vec(slack, slack)));
        from = to;
    }
}

void sieve_clear(Sieve *sieve)
{
    free(sieve->words.items);
    *sieve = (Sieve){0};
}
