#include "blend.h"

#ifdef __x86_64__

#include <immintrin.h>

enum { ROWS_AHEAD = 4, WIDEST_FETCHED = 128, LINE_PIXELS = 16 };

#define WIDE __attribute__((target("avx2")))

/* NOLINTBEGIN(portability-simd-intrinsics): other processors use pixman */

/* a × b / 255 for 16-bit lanes, rounded as pixman does. */
WIDE static inline __m256i scale(__m256i a, __m256i b)
{
    __m256i product = _mm256_add_epi16(_mm256_mullo_epi16(a, b), _mm256_set1_epi16(0x80));
    return _mm256_mulhi_epu16(product, _mm256_set1_epi16(0x101));
}

WIDE static inline __m256i over(__m256i above, __m256i below)
{
    const __m256i low_bytes = _mm256_set1_epi16(0xff);
    const __m256i spread_alpha = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(3, -1, 3, -1, 7, -1, 7, -1, 11, -1, 11, -1, 15, -1, 15, -1));
    __m256i showing = _mm256_xor_si256(_mm256_shuffle_epi8(above, spread_alpha), low_bytes);
    __m256i even = scale(_mm256_and_si256(below, low_bytes), showing);
    __m256i odd = scale(_mm256_srli_epi16(below, 8), showing);
    return _mm256_adds_epu8(above, _mm256_or_si256(even, _mm256_slli_epi16(odd, 8)));
}

WIDE static void blend_avx2(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from,
                            ptrdiff_t from_stride, int width, int height)
{
    int whole = width / 8 * 8;
    __m256i rest = _mm256_cmpgt_epi32(_mm256_set1_epi32(width - whole),
                                      _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
    for (ptrdiff_t y = 0; y < height; y++) {
        uint32_t *below = to + y * to_stride;
        const uint32_t *above = from + y * from_stride;
        /* A sprite's rows lie too far apart in the frame for the processor to foresee them. */
        if (y + ROWS_AHEAD < height && width <= WIDEST_FETCHED) {
            const uint32_t *ahead = below + ROWS_AHEAD * to_stride;
            for (int x = 0; x < width; x += LINE_PIXELS)
                __builtin_prefetch(ahead + x);
            __builtin_prefetch(ahead + width - 1);
        }
        for (int x = 0; x < whole; x += 8)
            _mm256_storeu_si256((void *)(below + x),
                                over(_mm256_loadu_si256((const void *)(above + x)),
                                     _mm256_loadu_si256((const void *)(below + x))));
        if (whole < width)
            _mm256_maskstore_epi32((int *)below + whole, rest,
                                   over(_mm256_maskload_epi32((const int *)above + whole, rest),
                                        _mm256_maskload_epi32((const int *)below + whole, rest)));
    }
}

/* NOLINTEND(portability-simd-intrinsics) */

Blend blend_widest(void)
{
    return __builtin_cpu_supports("avx2") ? blend_avx2 : NULL;
}

#else

Blend blend_widest(void)
{
    return NULL;
}

#endif
