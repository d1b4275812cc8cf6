/* The original's frame, the port's, and the pixels in which they differ. */
#include "graphics/png.h"
#include "host/files.h"
#include "host/whole_file.h"
#include "verify.h"

#include <stdlib.h>

enum { ZOOM = 2, GAP = 8, LARGEST_FILE = 64 << 20 };

#define OPAQUE UINT32_C(0xFF000000)
#define BACKGROUND (OPAQUE | 0x808080)
#define DIFFERENT (OPAQUE | 0xFF0000)

static MidpPng take_screenshot(Verification *verification, int side, int64_t frame)
{
    MidpPng png = {.rgba = NULL};
    size_t size;
    const char *path = scratch_file(side, SCRATCH_PICTURE);
    trial_screenshot(verification, side, frame);
    char *bytes = midp_file_read(VERIFY, path, LARGEST_FILE, &size);
    if (bytes)
        midp_png_decode((const uint8_t *)bytes, size, &png);
    free(bytes);
    return png;
}

static uint32_t pixel_of(const MidpPng *png, int32_t x, int32_t y)
{
    if (x >= png->width || y >= png->height)
        return BACKGROUND;
    const uint8_t *rgba = png->rgba + 4 * ((size_t)y * (size_t)png->width + (size_t)x);
    return OPAQUE | (uint32_t)rgba[0] << 16 | (uint32_t)rgba[1] << 8 | rgba[2];
}

/* In the third panel, what is the same is pale and grey. */
static uint32_t panel_pixel(const MidpPng *frames, int32_t panel, int32_t x, int32_t y)
{
    uint32_t original = pixel_of(&frames[ORIGINAL], x, y), port = pixel_of(&frames[PORT], x, y);
    if (panel <= PORT || x >= frames[ORIGINAL].width)
        return panel == ORIGINAL ? original : port;
    return original == port ? OPAQUE | (0xC0 + (original >> 10 & 0x3F)) * 0x010101 : DIFFERENT;
}

static bool write_panels(const MidpPng *frames, const char *path)
{
    int32_t panel_width = frames[ORIGINAL].width + GAP;
    int32_t width = (3 * panel_width - GAP) * ZOOM, height = frames[ORIGINAL].height * ZOOM;
    uint32_t *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    for (int32_t y = 0; pixels && y < height; y++)
        for (int32_t x = 0; x < width; x++)
            pixels[y * width + x] =
                panel_pixel(frames, x / ZOOM / panel_width, x / ZOOM % panel_width, y / ZOOM);
    bool is_written = pixels && midp_whole_file_write_png(
                                    VERIFY, path, (MidpPixels){pixels, width, height, width});
    free(pixels);
    return is_written;
}

bool picture_write(Verification *verification, int64_t frame, const char *path)
{
    MidpPng frames[] = {take_screenshot(verification, ORIGINAL, frame),
                        take_screenshot(verification, PORT, frame)};
    bool is_written = frames[ORIGINAL].rgba && frames[PORT].rgba && write_panels(frames, path);
    free(frames[ORIGINAL].rgba);
    free(frames[PORT].rgba);
    return is_written;
}
