/* What becomes of a colour on a screen that has fewer. */
#ifndef MIDP_GRAPHICS_COLOR_H
#define MIDP_GRAPHICS_COLOR_H

#include <midp/device.h>

/* The pixel that shows 0xRRGGBB. Reducing it again changes nothing. */
uint32_t midp_color_reduce(MidpColors colors, uint32_t color);

/* From 0 to 255. */
uint32_t midp_color_brightness(uint32_t color);

#endif
