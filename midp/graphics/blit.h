/* The loops that nearly all drawing time goes to. pixels.h has the calls that others use. */
#ifndef MIDP_GRAPHICS_BLIT_H
#define MIDP_GRAPHICS_BLIT_H

#include <stddef.h>
#include <stdint.h>

typedef enum {
    MIDP_BLIT_FILL, /* `from` is a single pixel, and its stride is 0 */
    MIDP_BLIT_COPY,
    MIDP_BLIT_OVERLAY /* a pixel that is 0 leaves the target alone */
} MidpBlitMode;

typedef struct {
    int32_t width, height; /* at least 1 */
} MidpBlitSize;

/* Draws a rectangle of pixels, with the widest vectors that the processor has. A stride is the
 * number of pixels from one row to the next. The two rectangles must not overlap. */
void midp_blit(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride,
               MidpBlitSize size, MidpBlitMode mode);

/* What midp_blit does on a processor without AVX2. The pixels are the same. */
void midp_blit_portably(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from,
                        ptrdiff_t from_stride, MidpBlitSize size, MidpBlitMode mode);

#endif
