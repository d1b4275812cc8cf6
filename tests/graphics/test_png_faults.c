/* PNGs with faults that phones forgave, put together chunk by chunk. */
#include "support/rig.h"

#include <png.h>
#include <string.h>
#include <zlib.h>

typedef struct {
    uint8_t bytes[4096];
    int32_t size;
} File;

/* The checksum is left 0. */
static void add_chunk(File *file, const char *type, const void *data, size_t length)
{
    uint8_t *chunk = file->bytes + file->size;
    ck_assert_uint_le(file->size + length + 12, sizeof file->bytes);
    png_save_uint_32(chunk, (png_uint_32)length);
    memcpy(chunk + 4, type, 4);
    memcpy(chunk + 8, data, length);
    file->size += (int32_t)length + 12;
}

static File begin(uint32_t width, uint32_t height, uint8_t bit_depth, uint8_t color_type)
{
    File file = {"\x89PNG\r\n\x1A\n", 8};
    uint8_t header[13] = {[8] = bit_depth, color_type};
    png_save_uint_32(header, width);
    png_save_uint_32(header + 4, height);
    add_chunk(&file, "IHDR", header, sizeof header);
    return file;
}

static File deflated(const uint8_t *rows, size_t size)
{
    File data;
    uLongf length = sizeof data.bytes;
    ck_assert_int_eq(compress(data.bytes, &length, rows, size), Z_OK);
    data.size = (int32_t)length;
    return data;
}

/* NULL if it is refused. */
static const uint32_t *decode(File file, int32_t model)
{
    MidpImage *image;
    add_chunk(&file, "IEND", "", 0);
    MidpStatus status =
        midp_image_create_image_from_bytes(rig_open((Scenario){.timing_model = model})->phone,
                                           (int8_t *)file.bytes, file.size, 0, file.size, &image);
    return status == MIDP_OK ? midp_inspect_image(image).pixels : NULL;
}

TEST(compressed_data_may_reach_further_back_than_its_window)
{
    enum { WIDTH = 99, HEIGHT = 8, PERIOD = 6 };
    uint8_t rows[HEIGHT][1 + WIDTH] = {{0}};
    uint32_t noise = 1;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 1; x <= WIDTH; x++)
            rows[y][x] =
                y < PERIOD ? (noise = noise * 1664525 + 1013904223) >> 24 : rows[y - PERIOD][x];
    File data = deflated((uint8_t *)rows, sizeof rows),
         file = begin(WIDTH, HEIGHT, 8, PNG_COLOR_TYPE_GRAY);
    data.bytes[0] = 0x08; /* a window of 256 bytes */
    data.bytes[1] = 0x1D;
    add_chunk(&file, "IDAT", data.bytes, data.size);
    const uint32_t *pixels = decode(file, 2);
    ck_assert_ptr_nonnull(pixels);
    ck_assert_uint_eq(pixels[WIDTH * HEIGHT - 1], 0xFF000000 | rows[HEIGHT - 1][WIDTH] * 0x010101U);
    ck_assert_ptr_null(decode(file, 1));
}

/* Each is a pixel of colour 0, which is transparent, and then one of 0x505050. In `chunks`, P is
 * the palette, T the transparency, 1 and 2 the halves of the pixels, and x a comment. */
static const struct {
    uint8_t color_type, bit_depth, row[7];
    size_t row_size, palette_size, transparency_size;
    const char *chunks;
} faulty[] = {
    {PNG_COLOR_TYPE_PALETTE, 8, {0, 0, 1}, 3, 6, 3, "PT12"},
    {PNG_COLOR_TYPE_PALETTE, 8, {0, 0, 1}, 3, 6, 300, "PT12"},
    {PNG_COLOR_TYPE_PALETTE, 1, {0, 0x40}, 2, 12, 4, "PT12"},
    {PNG_COLOR_TYPE_PALETTE, 8, {0, 0, 1}, 3, 6, 2, "TP12"},
    {PNG_COLOR_TYPE_PALETTE, 8, {0, 0, 1}, 3, 7, 2, "PT12"},
    {PNG_COLOR_TYPE_PALETTE, 8, {0, 0, 1}, 3, 900, 2, "PT12"},
    {PNG_COLOR_TYPE_PALETTE, 8, {0, 0, 1}, 3, 6, 2, "PT1x2"},
    {PNG_COLOR_TYPE_GRAY, 8, {0, 0, 80}, 3, 0, 6, "T12"},
    {PNG_COLOR_TYPE_RGB, 8, {0, 0, 0, 0, 80, 80, 80}, 7, 0, 8, "T12"},
};

TEST_EACH(a_chunk_of_the_wrong_length_or_in_the_wrong_place_keeps_the_transparency, faulty)
{
    uint8_t palette[900] = {[3] = 80, 80, 80};
    uint8_t transparency[300] = {0, faulty[_i].palette_size ? 255 : 0};
    File data = deflated(faulty[_i].row, faulty[_i].row_size);
    File file = begin(2, 1, faulty[_i].bit_depth, faulty[_i].color_type);
    for (const char *chunk = faulty[_i].chunks; *chunk; chunk++) {
        if (*chunk == 'P')
            add_chunk(&file, "PLTE", palette, faulty[_i].palette_size);
        else if (*chunk == 'T')
            add_chunk(&file, "tRNS", transparency, faulty[_i].transparency_size);
        else if (*chunk == '1')
            add_chunk(&file, "IDAT", data.bytes, 3);
        else if (*chunk == '2')
            add_chunk(&file, "IDAT", data.bytes + 3, data.size - 3);
        else
            add_chunk(&file, "tEXt", "a\0b", 3);
    }
    const uint32_t *pixels = decode(file, 2), *old = decode(file, 1);
    ck_assert_ptr_nonnull(pixels);
    ck_assert_uint_eq(pixels[0], 0);
    ck_assert_uint_eq(pixels[1], 0xFF505050);
    ck_assert_msg(!old || old[0] == 0xFF000000, "model 1 forgave it");
}
