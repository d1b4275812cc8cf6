/* A rectangle of pixels in a game's array, in one of Nokia's formats. */
#ifndef MIDP_OEM_RASTER_H
#define MIDP_OEM_RASTER_H

#include <midp/status.h>

typedef struct {
    int32_t number, element_size, bits;
    int32_t alpha, red, green, blue; /* the bits of each, from the highest; all 0 for a grey */
} MidpPixelFormat;

typedef struct {
    void *elements;
    int32_t length, element_size;
    int32_t offset, scanlength, width, height;
    const MidpPixelFormat *format; /* set by midp_raster_check */
} MidpRaster;

/* Throws what DirectGraphics specifies, unless every pixel lies inside the array. */
MidpStatus midp_raster_check(MidpPhone *phone, MidpRaster *raster, int32_t format);

/* A pixel's bits. */
uint32_t midp_raster_get(const MidpRaster *raster, int32_t x, int32_t y);
void midp_raster_set(const MidpRaster *raster, int32_t x, int32_t y, uint32_t value);

/* Between those bits and 0xAARRGGBB. */
uint32_t midp_pixel_to_argb(const MidpPixelFormat *format, uint32_t value);
uint32_t midp_pixel_from_argb(const MidpPixelFormat *format, uint32_t argb);

#endif
