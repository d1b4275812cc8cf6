/* Decoding a PNG, through libpng. */
#ifndef MIDP_GRAPHICS_PNG_H
#define MIDP_GRAPHICS_PNG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MIDP_IMAGE_MAX_PIXELS = 4096 * 4096 };

typedef struct {
    int32_t width, height;
    uint8_t *rgba; /* four bytes a pixel, for the caller to free; NULL after a failure */
    char error[128];
    bool is_too_large; /* the failure is one of size or memory, and not the file's fault */
} MidpPng;

/* Samples are cut to 8 bits, with no gamma. Wrong checksums and bytes after the end are ignored, as
 * phones did, because games patched their palettes and packed their images. Also forgiven are a
 * zlib header that declares too small a window, and a palette or a tRNS chunk that is too long. */
bool midp_png_decode(const uint8_t *bytes, size_t size, MidpPng *png);

/* For timing model 1, which forgives only the checksums and the bytes after the end. */
bool midp_png_decode_unrepaired(const uint8_t *bytes, size_t size, MidpPng *png);

#endif
