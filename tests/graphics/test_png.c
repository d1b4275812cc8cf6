/* Images from PNG files, sound and damaged. */
#include "graphics/image_cache.h"
#include "graphics/sheet.h"

#include <png.h>
#include <stdlib.h>

typedef struct {
    uint8_t bytes[1024];
    int32_t size;
} File;

typedef struct {
    int width, color_type, bit_depth;
    const uint8_t *row;
    const png_color_16 *key;
    const png_color *palette; /* of two colours */
    const uint8_t *palette_alpha;
} Picture;

static void append(png_structp writer, png_bytep bytes, size_t size)
{
    File *file = png_get_io_ptr(writer);
    ck_assert_uint_le(file->size + size, sizeof file->bytes);
    memcpy(file->bytes + file->size, bytes, size);
    file->size += (int32_t)size;
}

/* A PNG of one row. */
static File encode(Picture picture)
{
    File file = {0};
    png_structp writer = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(writer);
    png_set_write_fn(writer, &file, append, NULL);
    png_set_IHDR(writer, info, picture.width, 1, picture.bit_depth, picture.color_type, 0, 0, 0);
    if (picture.palette)
        png_set_PLTE(writer, info, picture.palette, 2);
    if (picture.key || picture.palette_alpha)
        png_set_tRNS(writer, info, picture.palette_alpha, picture.key ? 1 : 2,
                     (png_color_16 *)picture.key);
    png_write_info(writer, info);
    png_write_row(writer, picture.row);
    png_write_end(writer, info);
    png_destroy_write_struct(&writer, &info);
    return file;
}

/* From memory of exactly the file's size, so that a sanitizer sees a read past the end. */
static MidpStatus decode(MidpPhone *phone, const File *file, MidpImage **image)
{
    int8_t *bytes = malloc(file->size ? file->size : 1);
    memcpy(bytes, file->bytes, file->size);
    MidpStatus status =
        midp_image_create_image_from_bytes(phone, bytes, file->size, 0, file->size, image);
    free(bytes);
    return status;
}

static MidpPhone *new_phone(void)
{
    return rig_open((Scenario){0})->phone;
}

#define ROW(...)                                                                                   \
    .row = (const uint8_t[])                                                                       \
    {                                                                                              \
        __VA_ARGS__                                                                                \
    }

/* Each is one transparent pixel and then an opaque one of 0x505050. */
static const Picture keyed[] = {
    {2, PNG_COLOR_TYPE_PALETTE, 1, ROW(0x40),
     .palette = (const png_color[]){{1, 2, 3}, {80, 80, 80}},
     .palette_alpha = (const uint8_t[]){127, 128}},
    {2, PNG_COLOR_TYPE_GRAY, 8, ROW(81, 80), .key = &(const png_color_16){.gray = 81}},
    {2, PNG_COLOR_TYPE_GRAY, 16, ROW(80, 1, 80, 255), .key = &(const png_color_16){.gray = 0x5001}},
    {2, PNG_COLOR_TYPE_RGB, 8, ROW(80, 80, 81, 80, 80, 80),
     .key = &(const png_color_16){.red = 80, .green = 80, .blue = 81}},
    {2, PNG_COLOR_TYPE_GRAY_ALPHA, 8, ROW(9, 127, 80, 128)},
    {2, PNG_COLOR_TYPE_RGBA, 8, ROW(9, 9, 9, 127, 80, 80, 80, 128)},
};

static void assert_decodes_as_keyed(const File *file)
{
    MidpImage *image;
    ASSERT_OK(decode(new_phone(), file, &image));
    MidpPixels pixels = midp_inspect_image(image);
    ck_assert(pixels.width == 2 && pixels.height == 1 && !midp_image_is_mutable(image));
    ck_assert_uint_eq(pixels.pixels[0], 0);
    ck_assert_uint_eq(pixels.pixels[1], 0xFF505050);
}

TEST_EACH(a_color_key_or_an_alpha_below_128_is_transparent, keyed)
{
    File file = encode(keyed[_i]);
    assert_decodes_as_keyed(&file);
}

TEST(a_wrong_checksum_on_any_chunk_is_forgiven)
{
    File sound = encode(keyed[0]);
    for (int32_t end = 8; end < sound.size;) {
        end += 12 + (int32_t)png_get_uint_32(sound.bytes + end);
        File file = sound;
        file.bytes[end - 1] ^= 0x55;
        assert_decodes_as_keyed(&file);
    }
}

TEST(a_wrong_checksum_inside_the_compressed_data_is_forgiven)
{
    File file = encode(keyed[0]);
    file.bytes[file.size - 12 - 4 - 1] ^= 0x55; /* before IEND and IDAT's own checksum */
    assert_decodes_as_keyed(&file);
}

TEST(bytes_after_the_end_are_ignored)
{
    File file = encode(keyed[0]);
    memset(file.bytes + file.size, 0x89, 100);
    file.size += 100;
    assert_decodes_as_keyed(&file);
}

TEST(a_file_cut_at_any_length_is_refused_and_leaves_nothing)
{
    MidpPhone *phone = new_phone();
    int64_t objects = midp_inspect_object_count(phone);
    File file = encode(keyed[0]);
    while (file.size-- > 0) {
        MidpImage *image = NULL;
        ck_assert_msg(decode(phone, &file, &image) == MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                      "%d bytes were not refused", file.size);
        ck_assert_ptr_null(image);
        ck_assert_str_ne(midp_status_message(phone), "");
    }
    ck_assert_int_eq(midp_inspect_object_count(phone), objects);
}

TEST_EACH(any_damaged_byte_gives_an_image_or_an_exception, keyed)
{
    MidpPhone *phone = new_phone();
    int64_t objects = midp_inspect_object_count(phone);
    File sound = encode(keyed[_i]);
    for (int32_t index = 0; index < sound.size * 2; index++) {
        File file = sound;
        file.bytes[index / 2] ^= index % 2 ? 0x01 : 0x7F;
        MidpImage *image = NULL;
        MidpStatus status = decode(phone, &file, &image);
        ck_assert(status == MIDP_OK ? image != NULL
                                    : status == MIDP_ILLEGAL_ARGUMENT_EXCEPTION ||
                                          status == MIDP_OUT_OF_MEMORY_ERROR);
        midp_release(image);
    }
    ck_assert_int_eq(midp_inspect_object_count(phone), objects);
}

TEST(a_header_that_claims_too_many_pixels_is_out_of_memory)
{
    File file = encode(keyed[0]);
    png_save_uint_32(file.bytes + 16, 5000);
    png_save_uint_32(file.bytes + 20, 5000);
    MidpImage *image;
    ck_assert_int_eq(decode(new_phone(), &file, &image), MIDP_OUT_OF_MEMORY_ERROR);
}

TEST(an_image_can_be_cut_from_a_pack_but_not_from_outside_it)
{
    File file = encode(keyed[0]);
    int8_t pack[300] = {0};
    memcpy(pack + 50, file.bytes, file.size);
    MidpPhone *phone = new_phone();
    MidpImage *image;
    ASSERT_OK(midp_image_create_image_from_bytes(phone, pack, 300, 50, file.size, &image));
    static const int32_t ranges[][2] = {{-1, 9}, {50, -1}, {50, 251}, {301, 0}, {50, INT32_MAX}};
    for (int row = 0; row < COUNT(ranges); row++)
        ASSERT_THROWS(midp_image_create_image_from_bytes(phone, pack, 300, ranges[row][0],
                                                         ranges[row][1], &image),
                      ARRAY_INDEX_OUT_OF_BOUNDS);
}

TEST(a_resource_is_found_by_name_or_named_in_the_io_exception)
{
    File file = encode(keyed[0]);
    const MidpResource resources[] = {
        {"/art/a.png", file.bytes, file.size}, {"/cut.png", file.bytes, 40}, {0}};
    MidpPhone *phone = rig_open((Scenario){.resources = resources})->phone;
    MidpImage *image;
    ASSERT_OK(midp_image_create_image(phone, "/art/a.png", &image));
    ASSERT_OK(midp_image_create_image(phone, "art/a.png", &image));
    static const char *const unusable[] = {"/cut.png", "/art/A.png", "/art", "/%s%n.png"};
    for (int row = 0; row < COUNT(unusable); row++) {
        ASSERT_THROWS(midp_image_create_image(phone, unusable[row], &image), IO);
        ASSERT_HAS(midp_status_message(phone), unusable[row]);
    }
    ASSERT_THROWS(midp_image_create_image(phone, "", &image), IO);
    ASSERT_THROWS(midp_image_create_image(new_phone(), "/art/a.png", &image), IO);
}

TEST(transparent_pixels_leave_the_target_alone_at_every_width_and_offset)
{
    Sheet sheet = sheet_open(NULL, 40, 1);
    uint8_t row[37];
    for (int x = 0; x < COUNT(row); x++)
        row[x] = x * x % 7 < 2 ? 200 : (uint8_t)x;
    for (int width = 1; width <= COUNT(row); width++) {
        File file = encode((Picture){width, PNG_COLOR_TYPE_GRAY, 8, row,
                                     .key = &(const png_color_16){.gray = 200}});
        MidpImage *image;
        ASSERT_OK(decode(sheet.phone, &file, &image));
        for (int left = -9; left <= 9; left++) {
            sheet_wipe(sheet);
            midp_graphics_draw_image(sheet.g, image, left, 0, 0);
            for (int x = 0; x < 40; x++) {
                bool shows = x >= left && x - left < width && row[x - left] != 200;
                if (sheet_color(sheet, x, 0) != (shows ? row[x - left] * 0x010101U : WHITE))
                    ck_abort_msg("width %d at %d is wrong at %d", width, left, x);
            }
        }
    }
}

TEST(a_decoded_color_is_reduced_as_a_drawn_one_is)
{
    File file =
        encode((Picture){2, PNG_COLOR_TYPE_RGBA, 8, ROW(0x9A, 0xC7, 0x35, 255, 0, 0, 0, 0)});
    for (size_t index = 0; midp_device_at(index); index++) {
        Sheet drawn = sheet_open(midp_device_at(index)->name, 2, 1), decoded = sheet_like(drawn);
        midp_graphics_set_color(drawn.g, 0x9AC735);
        midp_graphics_fill_rect(drawn.g, 0, 0, 1, 1);
        MidpImage *image;
        ASSERT_OK(decode(drawn.phone, &file, &image));
        ASSERT_OK(midp_graphics_draw_image(decoded.g, image, 0, 0, 0));
        ck_assert(sheets_match(drawn, decoded));
    }
}

static uint32_t first_pixel(MidpPhone *phone, const File *file)
{
    MidpImage *image;
    ASSERT_OK(decode(phone, file, &image));
    return midp_inspect_image(image).pixels[0];
}

TEST(a_cache_tells_files_and_screens_apart_and_gives_copies)
{
    static const uint8_t colors[][3] = {{0x12, 0x34, 0x56}, {0xFE, 0xDC, 0xBA}};
    static const char *const devices[] = {NULL, "nokia-3410", NULL};
    MidpImageCache cache = {0};
    for (size_t index = 0; index < 6; index++) {
        File file = encode((Picture){1, PNG_COLOR_TYPE_RGB, 8, .row = colors[index % 2]});
        MidpPhone *phone = sheet_open(devices[index / 2], 1, 1).phone;
        uint32_t expected = first_pixel(phone, &file);
        MidpImage *image;
        phone->image_cache = &cache;
        ASSERT_OK(decode(phone, &file, &image));
        *(uint32_t *)midp_inspect_image(image).pixels = 0; /* as Siemens' classes can */
        ck_assert_uint_eq(first_pixel(phone, &file), expected);
        file.size -= 20;
        ASSERT_THROWS(decode(phone, &file, &image), ILLEGAL_ARGUMENT);
    }
    ck_assert_uint_eq(cache.images.count, 4);
    midp_image_cache_free(&cache);
}
