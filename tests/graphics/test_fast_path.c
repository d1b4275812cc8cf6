/* Both the portable loops and those that this processor gets draw what a plain loop would, however
 * a width divides into spans. */
#include "graphics/blit.h"
#include "support/suite.h"

#include <stdbool.h>
#include <string.h>

/* Larger than the 16 by 16 pixels that have code of their own. */
enum { WIDTH = 56, HEIGHT = 18, SOURCE_WIDTH = WIDTH + 1, PIXELS = WIDTH * HEIGHT };

static const struct {
    void (*blit)(uint32_t *, ptrdiff_t, const uint32_t *, ptrdiff_t, MidpBlitSize, MidpBlitMode);
    MidpBlitMode mode;
} ways[] = {
    {midp_blit, MIDP_BLIT_FILL},    {midp_blit_portably, MIDP_BLIT_FILL},
    {midp_blit, MIDP_BLIT_COPY},    {midp_blit_portably, MIDP_BLIT_COPY},
    {midp_blit, MIDP_BLIT_OVERLAY}, {midp_blit_portably, MIDP_BLIT_OVERLAY},
};

static bool equals_a_plain_loop(int way, int32_t left, MidpBlitSize size)
{
    const uint32_t opaque = 0xFF000000, color = opaque | 0x123456;
    MidpBlitMode mode = ways[way].mode;
    uint32_t drawn[PIXELS], expected[PIXELS], picture[SOURCE_WIDTH * HEIGHT];
    for (uint32_t i = 0; i < PIXELS; i++)
        drawn[i] = expected[i] = opaque | i << 12 | 0xFFF;
    for (uint32_t i = 0; i < SOURCE_WIDTH * HEIGHT; i++)
        picture[i] = i % 3 == 0 || i % 7 == 0 ? 0 : opaque | (i - 1);

    /* From the picture's bottom right corner, where a sanitizer sees any read that goes too far. */
    const uint32_t *from = &picture[(HEIGHT - size.height + 1) * SOURCE_WIDTH - size.width];
    int32_t start = (HEIGHT - size.height) / 2 * WIDTH + left;
    for (int32_t y = 0; y < size.height; y++) {
        for (int32_t x = 0; x < size.width; x++) {
            uint32_t pixel = mode == MIDP_BLIT_FILL ? color : from[y * SOURCE_WIDTH + x];
            if (mode != MIDP_BLIT_OVERLAY || pixel)
                expected[start + y * WIDTH + x] = pixel;
        }
    }

    if (mode == MIDP_BLIT_FILL)
        ways[way].blit(drawn + start, WIDTH, &color, 0, size, mode);
    else
        ways[way].blit(drawn + start, WIDTH, from, SOURCE_WIDTH, size, mode);
    return memcmp(drawn, expected, sizeof drawn) == 0;
}

TEST_EACH(every_rectangle_is_drawn_as_by_a_plain_loop, ways)
{
    static const int32_t heights[] = {1, 2, 3, 15, 16, 17, HEIGHT};
    for (int32_t left = 0; left < WIDTH; left++)
        for (int32_t width = 1; left + width <= WIDTH; width++)
            for (int index = 0; index < COUNT(heights); index++)
                if (!equals_a_plain_loop(_i, left, (MidpBlitSize){width, heights[index]}))
                    ck_abort_msg("%d by %d pixels at %d", width, heights[index], left);
}
