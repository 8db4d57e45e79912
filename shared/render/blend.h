/* Lays premultiplied pixels over others. This is most of the work of a crowded frame, and pixman's
 * widest instructions for it are SSE2. With AVX2 the same bits take less than half the time. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Strides are in pixels. */
typedef void (*Blend)(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from,
                      ptrdiff_t from_stride, int width, int height);

/* NULL if this processor has nothing faster than pixman. */
Blend blend_widest(void);
