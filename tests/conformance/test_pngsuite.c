/* Willem van Schaik's PngSuite: every colour type, depth, filter and kind of transparency. */
#include "conformance/reference.h"
#include "graphics/graphics.h"
#include "support/suite.h"

#include <midp/inspect.h>
#include <midp/midp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { FILES = 161 };

typedef struct {
    long width, height;
    unsigned long crc; /* of 8-bit RGBA, with fully transparent pixels all zero */
} Expected;

static unsigned long checksum(const MidpPng *png)
{
    static const uint8_t clear[4] = {0};
    unsigned long crc = 0;
    for (int i = 0; i < (int)(png->width * png->height); i++) {
        const uint8_t *pixel = &png->rgba[4 * i];
        crc = crc32(crc, pixel[3] ? pixel : clear, 4);
    }
    return crc;
}

static bool is_thresholded(MidpPixels image, const uint8_t *rgba)
{
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++, rgba += 4) {
            uint32_t opaque = 0xFF000000 | (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
            if (image.pixels[y * image.stride + x] != (rgba[3] >= 128 ? opaque : 0))
                return false;
        }
    }
    return true;
}

static const char *check_create_image(MidpPhone *phone, const char *bytes, int32_t size,
                                      const MidpPng *png)
{
    MidpImage *image;
    if (midp_image_create_image_from_bytes(phone, (const int8_t *)bytes, size, 0, size, &image))
        return midp_status_message(phone);
    MidpPixels pixels = midp_inspect_image(image);
    if (pixels.width != (int32_t)png->width || pixels.height != (int32_t)png->height)
        return "createImage gives another size";
    return is_thresholded(pixels, png->rgba) ? NULL : "createImage gives other pixels";
}

static bool passes(MidpPhone *phone, const char *name, Expected expected)
{
    char path[256];
    snprintf(path, sizeof path, "reference/pngsuite/%s", name);
    size_t size;
    char *bytes = read_reference(path, &size);
    MidpPng png = {0};
    const char *fault;
    if (!midp_png_decode((const uint8_t *)bytes, size, &png))
        fault = png.error;
    else if (png.width != expected.width || png.height != expected.height)
        fault = "the size differs";
    else if (checksum(&png) != expected.crc)
        fault = "the pixels differ";
    else
        fault = check_create_image(phone, bytes, (int32_t)size, &png);
    if (fault)
        printf("%s: %s\n", name, fault);
    free(png.rgba);
    free(bytes);
    return !fault;
}

TEST(every_file_decodes_to_the_expected_pixels)
{
    char *table = read_reference("reference/pngsuite/expected.tsv", NULL), *rest = table;
    ck_assert_str_eq(next_line(&rest), "file\twidth\theight\tcrc32");
    MidpPhone *phone = open_idle_phone();
    int passed = 0, count = 0;
    for (char *line; (line = next_line(&rest)); count++) {
        const char *name = strsep(&line, "\t");
        ck_assert_ptr_nonnull(line);
        Expected expected;
        expected.width = strtol(line, &line, 10);
        expected.height = strtol(line, &line, 10);
        expected.crc = strtoul(line, &line, 16);
        passed += passes(phone, name, expected);
    }
    midp_phone_close(phone);
    free(table);

    printf("PngSuite: %d of %d files pass\n", passed, count);
    fflush(stdout);
    ck_assert_int_eq(count, FILES);
    ck_assert_int_eq(passed, FILES);
}
