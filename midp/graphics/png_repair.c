#include "graphics/png_repair.h"

#include "base/data_format.h"
#include "base/integers.h"

#include <png.h>
#include <stdbool.h>
#include <string.h>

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
    return (int64_t)midp_big_endian_read(chunk, 4);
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
    size_t length = (size_t)midp_smaller(length_of(chunk), longest);
    memcpy(repair->end, chunk, length + CHUNK_OVERHEAD);
    midp_big_endian_write(length, repair->end, 4);
    repair->end += length + CHUNK_OVERHEAD;
}

static void write_palette(Repair *repair, const uint8_t *chunk)
{
    int32_t bits = midp_clamp(repair->bit_depth, 1, 8);
    repair->colors = midp_smaller(length_of(chunk) / 3, 1 << bits);
    write_chunk(repair, chunk, 3 * repair->colors);
}

/* It has a byte for each colour of a palette, or else two for each sample of a colour key. */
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

size_t midp_png_repair(const uint8_t *bytes, size_t size, uint8_t *repaired)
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
