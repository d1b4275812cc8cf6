/* The screen that a game's pictures were drawn for. */
#include "vm/jar/clues.h"

#include <string.h>

/* A chunk of a PNG file is a length, a name, that many bytes and a checksum. The first is IHDR,
 * which begins with the width, the height and the bits in a pixel. */
enum { NAME_AT = 4, DATA_AT = 8, CHUNK_OVERHEAD = 12, MOST_CHUNKS = 32 };
enum { WIDTH_AT = DATA_AT, HEIGHT_AT = DATA_AT + 4, DEPTH_AT = DATA_AT + 8 };

static uint32_t read_number(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

static bool is_chunk(const uint8_t *chunk, const char *name)
{
    return memcmp(chunk + NAME_AT, name, 4) == 0;
}

/* A sheet of sprites has a transparent colour, and a backdrop needs none. */
static bool has_transparent_color(const uint8_t *chunk, const uint8_t *end)
{
    for (int count = 0; count < MOST_CHUNKS && !is_chunk(chunk, "IDAT"); count++) {
        if (is_chunk(chunk, "tRNS"))
            return true;
        int64_t length = (int64_t)read_number(chunk) + CHUNK_OVERHEAD;
        if (length + DATA_AT > end - chunk)
            break;
        chunk += length;
    }
    return false;
}

static void note_picture(VmPictureClues *clues, const uint8_t *header, const uint8_t *end)
{
    uint32_t width = read_number(header + WIDTH_AT), height = read_number(header + HEIGHT_AT);
    if (width > MIDP_DEVICE_MAX_CANVAS_SIZE || height > MIDP_DEVICE_MAX_CANVAS_SIZE)
        return;
    VmSize size = {(int32_t)width, (int32_t)height};
    bool is_exact = vm_size_is_of_a_screen(size), is_opaque = !has_transparent_color(header, end);
    if (!is_exact && !is_opaque)
        return;
    VmSize screen = vm_screen_nearly_filled(size, 1);
    clues->likely = vm_size_union(clues->likely, screen);
    clues->has_color |= screen.width > 0 && header[DEPTH_AT] > 1;
    if (is_exact && is_opaque)
        clues->exact = vm_size_union(clues->exact, size);
    MidpRectangle canvas = midp_device_at(0)->canvas;
    if (vm_size_fits(size, (VmSize){canvas.width, canvas.height}))
        clues->others = vm_size_union(clues->others, size);
}

/* Many games keep their PNG files inside packs, so every file is searched for their headers. */
VmPictureClues vm_picture_clues(const VmSuite *suite)
{
    VmPictureClues clues = {0};
    for (const MidpResource *file = suite->resources; file->name; file++) {
        const uint8_t *bytes = file->bytes;
        for (size_t at = 0; at + DEPTH_AT < file->size; at++)
            if (is_chunk(bytes + at, "IHDR"))
                note_picture(&clues, bytes + at, bytes + file->size);
    }
    return clues;
}
