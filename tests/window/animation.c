#include "window/animation.h"

#include "support/process.h"

#include <check.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CODES = 4096, EXTENSION = 0x21, CONTROL = 0xF9, IMAGE = 0x2C, TRAILER = 0x3B };

typedef struct {
    const uint8_t *next, *end;
    uint8_t *blocks; /* the latest run of sub-blocks, joined */
    size_t block_size;
    int32_t transparent; /* an index, or -1 */
} Reader;

/* Check's own assertions are too slow for each pixel. */
#define REQUIRE(condition) ((condition) ? (void)0 : ck_abort_msg("the GIF fails " #condition))

static const uint8_t *take(Reader *reader, size_t size)
{
    REQUIRE(size <= (size_t)(reader->end - reader->next));
    reader->next += size;
    return reader->next - size;
}

static int32_t word_at(const uint8_t *bytes)
{
    return bytes[0] | bytes[1] << 8;
}

static void take_blocks(Reader *reader)
{
    reader->block_size = 0;
    for (size_t size; (size = *take(reader, 1)) > 0; reader->block_size += size)
        memcpy(reader->blocks + reader->block_size, take(reader, size), size);
}

static int32_t code_at(const Reader *reader, size_t bit, int32_t width)
{
    int32_t code = 0;
    REQUIRE(bit + (size_t)width <= 8 * reader->block_size);
    for (int32_t index = 0; index < width; index++, bit++)
        code |= (reader->blocks[bit / 8] >> bit % 8 & 1) << index;
    return code;
}

/* Each code stands for a stretch of the output so far. */
static void expand(const Reader *reader, int32_t least_width, uint8_t *indices, int32_t count)
{
    struct {
        int32_t start, length;
    } table[MOST_CODES] = {0};
    int32_t clear = 1 << least_width, width = least_width + 1, free_code = clear + 2, done = 0;
    for (size_t bit = 0;;) {
        int32_t code = code_at(reader, bit, width);
        bit += (size_t)width;
        if (code == clear + 1)
            break;
        if (code == clear) {
            width = least_width + 1;
            free_code = clear + 2;
            continue;
        }
        int32_t length = code < clear ? 1 : table[code].length;
        REQUIRE(code < free_code && done + length <= count);
        for (int32_t index = 0; index < length; index++)
            indices[done + index] =
                code < clear ? (uint8_t)code : indices[table[code].start + index];
        if (free_code < MOST_CODES) {
            width += free_code == 1 << width;
            table[free_code].start = done;
            table[free_code++].length = length + 1;
        }
        done += length;
    }
    REQUIRE(done == count);
}

static void read_image(Reader *reader, Animation *animation, bool is_drawn)
{
    const uint8_t *head = take(reader, 9);
    int32_t left = word_at(head), top = word_at(head + 2);
    int32_t width = word_at(head + 4), height = word_at(head + 6), colors = 2 << (head[8] & 7);
    REQUIRE((head[8] & 0xC0) == 0x80); /* a palette of its own, and no interlacing */
    REQUIRE(left + width <= animation->width && top + height <= animation->height);
    const uint8_t *palette = take(reader, 3 * (size_t)colors);
    int32_t least_width = *take(reader, 1);
    take_blocks(reader);
    uint8_t *indices = calloc((size_t)width, (size_t)height);
    expand(reader, least_width, indices, width * height);
    for (int32_t index = 0; is_drawn && index < width * height; index++) {
        const uint8_t *color = &palette[3 * indices[index]];
        REQUIRE(indices[index] < colors);
        if (indices[index] != reader->transparent)
            animation->pixels[(top + index / width) * animation->width + left + index % width] =
                0xFF000000 | (uint32_t)(color[0] << 16 | color[1] << 8 | color[2]);
    }
    free(indices);
    animation->count++;
}

static void read_extension(Reader *reader, Animation *animation)
{
    bool is_control = *take(reader, 1) == CONTROL;
    take_blocks(reader);
    if (!is_control)
        return;
    REQUIRE(reader->block_size == 4 && animation->count < MOST_PICTURES);
    animation->delays[animation->count] = 10 * word_at(reader->blocks + 1);
    animation->duration += animation->delays[animation->count];
    reader->transparent = reader->blocks[0] & 1 ? reader->blocks[3] : -1;
}

Animation read_gif(const char *path, int32_t shown)
{
    size_t size;
    uint8_t *bytes = (uint8_t *)read_file(path, &size);
    Reader reader = {bytes, bytes + size, malloc(size), 0, -1};
    const uint8_t *head = take(&reader, 13);
    REQUIRE(memcmp(head, "GIF89a", 6) == 0 && !(head[10] & 0x80));
    Animation animation = {.width = word_at(head + 6), .height = word_at(head + 8)};
    animation.pixels = calloc((size_t)animation.width * (size_t)animation.height, sizeof(uint32_t));
    for (uint8_t kind; (kind = *take(&reader, 1)) != TRAILER;) {
        REQUIRE(kind == EXTENSION || kind == IMAGE);
        if (kind == EXTENSION)
            read_extension(&reader, &animation);
        else
            read_image(&reader, &animation, animation.count <= shown);
    }
    REQUIRE(reader.next == reader.end);
    free(reader.blocks);
    free(bytes);
    return animation;
}
