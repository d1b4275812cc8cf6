#include "graphics/png.h"
#include "graphics/pixels.h"

#include <png.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- Mending the chunks that phones read, and that libpng refuses or reads in part ---- */

/* A chunk is its length, its type, its data and a checksum. All but the data take four bytes. */
enum { SIGNATURE_SIZE = 8, TYPE_AT = 4, DATA_AT = 8, CHUNK_OVERHEAD = 12 };
enum { HEADER_LENGTH = 13, BIT_DEPTH_AT = DATA_AT + 8, COLOR_TYPE_AT = DATA_AT + 9 };

typedef struct {
    uint8_t *end; /* of what has been written */
    int32_t bit_depth, color_type;
    int64_t colors;              /* in the palette */
    const uint8_t *transparency; /* the tRNS chunk, until it is written */
} Repair;

static int64_t length_of(const uint8_t *chunk)
{
    return png_get_uint_32(chunk);
}

static bool has_type(const uint8_t *chunk, const char *type)
{
    return memcmp(chunk + TYPE_AT, type, 4) == 0;
}

/* An optional chunk's type begins with a small letter. */
static bool is_optional(const uint8_t *chunk)
{
    return chunk[TYPE_AT] & 0x20;
}

static void write_chunk(Repair *repair, const uint8_t *chunk, int64_t longest)
{
    size_t length = (size_t)midp_min(length_of(chunk), longest);
    memcpy(repair->end, chunk, length + CHUNK_OVERHEAD);
    png_save_uint_32(repair->end, (png_uint_32)length);
    repair->end += length + CHUNK_OVERHEAD;
}

static void write_palette(Repair *repair, const uint8_t *chunk)
{
    int32_t bits = midp_clamp(repair->bit_depth, 1, 8);
    repair->colors = midp_min(length_of(chunk) / 3, 1 << bits);
    write_chunk(repair, chunk, 3 * repair->colors);
}

/* A tRNS chunk has a byte for each colour of a palette, or else two for each sample of a colour
 * key. */
static void write_transparency(Repair *repair)
{
    int64_t longest = repair->color_type == PNG_COLOR_TYPE_PALETTE ? repair->colors
                      : repair->color_type == PNG_COLOR_TYPE_RGB   ? 6
                                                                   : 2;
    write_chunk(repair, repair->transparency, longest);
    repair->transparency = NULL;
}

static void take_chunk(Repair *repair, const uint8_t *chunk)
{
    if (has_type(chunk, "IHDR") && length_of(chunk) == HEADER_LENGTH) {
        repair->bit_depth = chunk[BIT_DEPTH_AT];
        repair->color_type = chunk[COLOR_TYPE_AT];
    }
    if (has_type(chunk, "tRNS") && !repair->transparency)
        repair->transparency = chunk;
    if (has_type(chunk, "IDAT") && repair->transparency)
        write_transparency(repair);

    if (has_type(chunk, "PLTE"))
        write_palette(repair, chunk);
    else if (!is_optional(chunk))
        write_chunk(repair, chunk, INT64_MAX);
}

/* Writes a copy of the file to `repaired`, which has room for `size` bytes, and returns its size.
 * In the copy:
 *
 * - PLTE holds whole colours, and no more than a pixel can name;
 * - tRNS is no longer than the palette or the colour key, and comes just before the pixels;
 * - no other optional chunk is left, so none can stand between two IDATs.
 *
 * Checksums are not corrected. A file that is cut short stays so. */
static size_t repair_chunks(const uint8_t *bytes, size_t size, uint8_t *repaired)
{
    size_t at = size < SIGNATURE_SIZE ? size : SIGNATURE_SIZE;
    memcpy(repaired, bytes, at);
    Repair repair = {.end = repaired + at};
    while (size - at >= CHUNK_OVERHEAD &&
           (size_t)length_of(bytes + at) <= size - at - CHUNK_OVERHEAD) {
        take_chunk(&repair, bytes + at);
        if (has_type(bytes + at, "IEND"))
            break;
        at += CHUNK_OVERHEAD + (size_t)length_of(bytes + at);
    }
    return (size_t)(repair.end - repaired);
}

/* ---- Decoding ---- */

typedef struct {
    const uint8_t *bytes;
    size_t left;
    bool ignores_window; /* the size in the zlib header, which libpng 1.2.6 wrote too small */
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
        png->rgba = (uint8_t *)midp_pixels_allocate(png->width, png->height);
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
     * forgive it once they have the last row. So a second attempt feeds libpng a byte at a time,
     * and it reaches the checksum only after that row. */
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
    Source source = {repaired, repair_chunks(bytes, size, repaired), .ignores_window = true};
    bool decoded = decode(source, png);
    free(repaired);
    return decoded;
}
