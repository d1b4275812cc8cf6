/* Mending the chunks of a PNG that phones read, and that libpng refuses or reads in part. */
#ifndef MIDP_GRAPHICS_PNG_REPAIR_H
#define MIDP_GRAPHICS_PNG_REPAIR_H

#include <stddef.h>
#include <stdint.h>

/* Writes a copy of the file to `repaired`, which has room for `size` bytes, and returns its size.
 * In the copy:
 *
 * - PLTE holds whole colours, and no more than a pixel can name;
 * - tRNS is no longer than the palette or the colour key, and comes just before the pixels;
 * - no other optional chunk is left, so none can stand between two IDATs.
 *
 * Checksums are not corrected. A file that is cut short stays so. */
size_t midp_png_repair(const uint8_t *bytes, size_t size, uint8_t *repaired);

#endif
