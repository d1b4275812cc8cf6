#include "graphics/png.h"

#include "graphics/png_repair.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const uint8_t *bytes;
    size_t left;
    bool ignores_window; /* that the compressed data declares: libpng 1.2.6 wrote too small a one */
} Source;

static void read_bytes(png_structp reader, png_bytep bytes, size_t count)
{
    Source *source = png_get_io_ptr(reader);
    if (count > source->left)
        png_error(reader, "the PNG is cut short");
    memcpy(bytes, source->bytes, count);
    source->bytes += count;
    source->left -= count;
}

static void on_error(png_structp reader, const char *message)
{
    MidpPng *png = png_get_error_ptr(reader);
    snprintf(png->error, sizeof png->error, "%s", message);
    png_longjmp(reader, 1);
}

static void on_warning(png_structp reader, const char *message)
{
    (void)reader, (void)message;
}

static void be_lenient(png_structp reader)
{
    png_set_crc_action(reader, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
    png_set_benign_errors(reader, 1);
    png_set_user_limits(reader, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Skips every optional chunk but tRNS, so that none can unpack to a huge size. */
    png_set_keep_unknown_chunks(reader, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
}

static void allocate(png_structp reader, MidpPng *png)
{
    if ((int64_t)png->width * png->height <= MIDP_IMAGE_MAX_PIXELS)
        png->rgba = calloc((size_t)png->width * (size_t)png->height, 4);
    if (png->rgba)
        return;
    char message[sizeof png->error];
    snprintf(message, sizeof message, "a PNG of %d by %d pixels is too large", png->width,
             png->height);
    png->is_too_large = true;
    png_error(reader, message);
}

/* libpng reports an error by jumping back to here. */
static bool read_png(png_structp reader, png_infop info, MidpPng *png)
{
    if (setjmp(png_jmpbuf(reader)))
        return false;
    be_lenient(reader);
    png_read_info(reader, info);
    png->width = (int32_t)png_get_image_width(reader, info);
    png->height = (int32_t)png_get_image_height(reader, info);
    allocate(reader, png);

    png_set_expand(reader);
    png_set_strip_16(reader);
    png_set_gray_to_rgb(reader);
    png_set_add_alpha(reader, 0xFF, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(reader);
    png_read_update_info(reader, info);
    for (int pass = 0; pass < passes; pass++)
        for (int32_t y = 0; y < png->height; y++)
            png_read_row(reader, png->rgba + (size_t)y * (size_t)png->width * 4, NULL);
    png_read_end(reader, NULL);
    return true;
}

static bool attempt(Source source, size_t bytes_at_a_time, MidpPng *png)
{
    *png = (MidpPng){.error = "out of memory"};
    png_structp reader = png_create_read_struct(PNG_LIBPNG_VER_STRING, png, on_error, on_warning);
    png_infop info = png_create_info_struct(reader);
    png_set_read_fn(reader, &source, read_bytes);
    png_set_compression_buffer_size(reader, bytes_at_a_time);
    if (source.ignores_window)
        png_set_option(reader, PNG_MAXIMUM_INFLATE_WINDOW, PNG_OPTION_ON);
    bool decoded = info && read_png(reader, info, png);
    png_destroy_read_struct(&reader, &info, NULL);
    if (!decoded) {
        free(png->rgba);
        png->rgba = NULL;
    }
    return decoded;
}

static bool decode(Source source, MidpPng *png)
{
    if (source.left == 0 || png_sig_cmp(source.bytes, 0, source.left < 8 ? source.left : 8) != 0) {
        *png = (MidpPng){.error = "not a PNG file"};
        return false;
    }
    /* Not every libpng can be told to ignore the checksum that ends the compressed data, but all
     * forgive it once they have the last row. Fed a byte at a time, they meet it only then. */
    return attempt(source, PNG_ZBUF_SIZE, png) || (!png->is_too_large && attempt(source, 1, png));
}

bool midp_png_decode_unrepaired(const uint8_t *bytes, size_t size, MidpPng *png)
{
    return decode((Source){bytes, size, .ignores_window = false}, png);
}

bool midp_png_decode(const uint8_t *bytes, size_t size, MidpPng *png)
{
    if (size == 0)
        return midp_png_decode_unrepaired(bytes, size, png);
    uint8_t *repaired = malloc(size);
    if (!repaired) {
        *png = (MidpPng){.error = "out of memory", .is_too_large = true};
        return false;
    }
    Source source = {repaired, midp_png_repair(bytes, size, repaired), .ignores_window = true};
    bool decoded = decode(source, png);
    free(repaired);
    return decoded;
}
