/* The fast path draws what a plain loop would, however a width divides into blocks and columns. */
#include "graphics/graphics.h"
#include "support/suite.h"

#include <string.h>

enum { WIDTH = 56, HEIGHT = 3, SOURCE_WIDTH = WIDTH + 1, PIXELS = WIDTH * HEIGHT };

typedef enum { FILL, COPY, OVERLAY, OPERATION_COUNT } Operation;

static bool equals_a_plain_loop(Operation operation, MidpArea area)
{
    const uint32_t color = MIDP_OPAQUE | 0x123456;
    uint32_t drawn[PIXELS], expected[PIXELS], picture[SOURCE_WIDTH * HEIGHT];
    for (uint32_t i = 0; i < PIXELS; i++)
        drawn[i] = expected[i] = MIDP_OPAQUE | i << 12 | 0xFFF;
    for (uint32_t i = 0; i < SOURCE_WIDTH * HEIGHT; i++)
        picture[i] = i % 3 == 0 || i % 7 == 0 ? 0 : MIDP_OPAQUE | (i - 1);

    /* From the picture's bottom right corner, where a sanitizer sees any read that goes too far. */
    int32_t source_x = SOURCE_WIDTH - (area.right - area.left);
    int32_t source_y = HEIGHT - (area.bottom - area.top);
    for (int32_t y = area.top; y < area.bottom; y++) {
        for (int32_t x = area.left; x < area.right; x++) {
            uint32_t pixel =
                picture[(source_y + y - area.top) * SOURCE_WIDTH + source_x + x - area.left];
            if (operation != OVERLAY || pixel)
                expected[y * WIDTH + x] = operation == FILL ? color : pixel;
        }
    }

    MidpSurface target = {drawn, WIDTH, HEIGHT}, source = {picture, SOURCE_WIDTH, HEIGHT};
    if (operation == FILL)
        midp_pixels_fill(&target, area, color);
    else if (operation == COPY)
        midp_pixels_copy(&target, area, &source, source_x, source_y);
    else
        midp_pixels_overlay(&target, area, &source, source_x, source_y);
    return memcmp(drawn, expected, sizeof drawn) == 0;
}

TEST_TIMES(every_area_is_drawn_as_by_a_plain_loop, OPERATION_COUNT)
{
    for (int32_t left = 0; left < WIDTH; left++)
        for (int32_t right = left + 1; right <= WIDTH; right++)
            for (int32_t top = 0; top < HEIGHT; top++)
                for (int32_t bottom = top + 1; bottom <= HEIGHT; bottom++)
                    if (!equals_a_plain_loop((Operation)_i, (MidpArea){left, top, right, bottom}))
                        ck_abort_msg("the area %d, %d to %d, %d", left, top, right, bottom);
}
