/* Slow and plain answers to "is this pixel part of that shape?", for any int32_t arguments. */
#ifndef TESTS_GRAPHICS_ORACLE_H
#define TESTS_GRAPHICS_ORACLE_H

#include <midp/device.h>

bool line_has_pixel(int64_t x1, int64_t y1, int64_t x2, int64_t y2, int64_t x, int64_t y);
bool fill_has_pixel(MidpRectangle box, int64_t x, int64_t y);
bool outline_has_pixel(MidpRectangle box, int64_t x, int64_t y);

/* MIDP leaves the pixels of a curve to the device, so those near it may go either way. */
typedef enum { WELL_INSIDE, NEAR_THE_EDGE, WELL_OUTSIDE } Place;

/* An ellipse is the round rectangle whose corners are as large as its box. */
Place place_in_round_rect(MidpRectangle box, int32_t arc_width, int32_t arc_height, int32_t x,
                          int32_t y);

/* In the endless wedge between an arc's two radii. */
Place place_in_wedge(MidpRectangle box, int32_t start, int32_t sweep, int32_t x, int32_t y);

#endif
