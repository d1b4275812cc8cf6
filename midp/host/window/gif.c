#include "host/window/gif.h"

#include "base/base.h"
#include "graphics/graphics.h"

#include <cgif.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    TICK = 10,          /* milliseconds, the unit of a GIF's delays */
    SHORTEST_DELAY = 2, /* in ticks; browsers stretch a shorter one to ten */
    MOST_COLORS = 256,
    CELL_COUNT = 1 << 16,
};

/* The colours that are equal in 5, 6 and 5 bits. No handset could tell them apart. */
typedef struct {
    int32_t pixel_count;
    uint32_t color; /* the first that was seen */
    uint8_t index;  /* into the palette */
} Cell;

struct MidpGif {
    CGIF *encoder;
    FILE *file;
    int error;
    int64_t start;

    /* A picture is written only when the next one comes, since that decides its delay. */
    MidpSurface waiting;
    int64_t waiting_tick;

    uint8_t *indices; /* of the picture that is being written */
    Cell cells[CELL_COUNT], *used[CELL_COUNT];
    int32_t used_count;
};

/* ---- A palette for each picture: its commonest colours ---- */

static Cell *cell_of(MidpGif *gif, uint32_t color)
{
    return &gif->cells[(color >> 8 & 0xF800) | (color >> 5 & 0x07E0) | (color >> 3 & 0x001F)];
}

static int32_t count_pixels(const MidpGif *gif)
{
    return gif->waiting.width * gif->waiting.height;
}

static void count_colors(MidpGif *gif)
{
    while (gif->used_count > 0)
        gif->used[--gif->used_count]->pixel_count = 0;
    for (int32_t index = 0; index < count_pixels(gif); index++) {
        Cell *cell = cell_of(gif, gif->waiting.pixels[index]);
        if (cell->pixel_count++ == 0) {
            cell->color = gif->waiting.pixels[index];
            gif->used[gif->used_count++] = cell;
        }
    }
}

static int commonest_first(const void *one, const void *other)
{
    const Cell *a = *(Cell *const *)one, *b = *(Cell *const *)other;
    return a->pixel_count != b->pixel_count ? b->pixel_count - a->pixel_count : (int)(a - b);
}

static int32_t squared_distance(uint32_t one, uint32_t other)
{
    int32_t sum = 0;
    for (int32_t shift = 0; shift < 24; shift += 8) {
        int32_t difference = (int32_t)(one >> shift & 0xFF) - (int32_t)(other >> shift & 0xFF);
        sum += difference * difference;
    }
    return sum;
}

static uint8_t nearest_in_palette(const MidpGif *gif, uint32_t color)
{
    int32_t best = 0, least = INT32_MAX;
    for (int32_t index = 0; index < MOST_COLORS; index++) {
        int32_t distance = squared_distance(color, gif->used[index]->color);
        if (distance < least) {
            least = distance;
            best = index;
        }
    }
    return (uint8_t)best;
}

/* A palette is padded to a power of two, and cgif marks unchanged pixels with its last entry. If
 * that is taken, cgif uses an index past the palette, which not every viewer forgives. */
static int32_t with_a_spare_entry(int32_t count)
{
    while ((count & (count - 1)) == 0)
        count++;
    return count;
}

/* Fills in the palette and `indices`, and returns the number of colours. */
static uint16_t index_picture(MidpGif *gif, uint8_t palette[MOST_COLORS][3])
{
    count_colors(gif);
    qsort((void *)gif->used, (size_t)gif->used_count, sizeof(Cell *), commonest_first);
    for (int32_t index = 0; index < gif->used_count; index++) {
        Cell *cell = gif->used[index];
        cell->index = index < MOST_COLORS ? (uint8_t)index : nearest_in_palette(gif, cell->color);
        for (int32_t channel = 0; channel < 3 && index < MOST_COLORS; channel++)
            palette[index][channel] = (uint8_t)(cell->color >> (16 - 8 * channel));
    }
    for (int32_t index = 0; index < count_pixels(gif); index++)
        gif->indices[index] = cell_of(gif, gif->waiting.pixels[index])->index;
    return (uint16_t)midp_min(with_a_spare_entry(gif->used_count), MOST_COLORS);
}

/* ---- Writing ---- */

static int write_bytes(void *context, const uint8_t *bytes, const size_t size)
{
    MidpGif *gif = context;
    if (fwrite(bytes, 1, size, gif->file) != size && !gif->error)
        gif->error = errno;
    return gif->error ? -1 : 0;
}

/* Apart from writing, cgif can fail only for want of memory. */
static void note_result(MidpGif *gif, int result)
{
    if (result != CGIF_OK && !gif->error)
        gif->error = ENOMEM;
}

static void write_waiting(MidpGif *gif, int64_t delay)
{
    uint8_t palette[MOST_COLORS][3] = {0};
    CGIF_FrameConfig frame = {
        .pLocalPalette = palette[0],
        .numLocalPaletteEntries = index_picture(gif, palette),
        .pImageData = gif->indices,
        .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE,
        .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
        .delay = (uint16_t)midp_clamp(delay, SHORTEST_DELAY, MIDP_GIF_LONGEST_PICTURE / TICK)};
    note_result(gif, cgif_addframe(gif->encoder, &frame));
}

/* Each time is rounded, and not each delay, so that the errors do not add up. */
static int64_t tick_of(const MidpGif *gif, int64_t time)
{
    return (time - gif->start + TICK / 2) / TICK;
}

static void hold(MidpGif *gif, MidpPixels picture)
{
    for (ptrdiff_t y = 0; y < picture.height; y++)
        memcpy(gif->waiting.pixels + y * picture.width, picture.pixels + y * picture.stride,
               (size_t)picture.width * sizeof *picture.pixels);
}

static bool is_held(const MidpGif *gif, MidpPixels picture)
{
    for (ptrdiff_t y = 0; y < picture.height; y++)
        if (memcmp(gif->waiting.pixels + y * picture.width, picture.pixels + y * picture.stride,
                   (size_t)picture.width * sizeof *picture.pixels) != 0)
            return false;
    return true;
}

static void free_gif(MidpGif *gif)
{
    free(gif->waiting.pixels);
    free(gif->indices);
    free(gif);
}

MidpGif *midp_gif_open(FILE *file, MidpPixels first, int64_t time)
{
    MidpGif *gif = calloc(1, sizeof *gif);
    if (!gif)
        return NULL;
    gif->file = file;
    gif->start = time;
    gif->waiting = midp_surface_new(first.width, first.height);
    gif->indices = malloc((size_t)first.width * (size_t)first.height);
    CGIF_Config config = {.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
                          .width = (uint16_t)first.width,
                          .height = (uint16_t)first.height,
                          .pWriteFn = write_bytes,
                          .pContext = gif};
    gif->encoder = gif->waiting.pixels && gif->indices ? cgif_newgif(&config) : NULL;
    if (!gif->encoder) {
        free_gif(gif);
        return NULL;
    }
    hold(gif, first);
    return gif;
}

bool midp_gif_fits(const MidpGif *gif, MidpPixels picture)
{
    return picture.width == gif->waiting.width && picture.height == gif->waiting.height;
}

bool midp_gif_add(MidpGif *gif, MidpPixels picture, int64_t time)
{
    int64_t delay = tick_of(gif, time) - gif->waiting_tick;
    if (!is_held(gif, picture)) {
        if (delay >= SHORTEST_DELAY) {
            write_waiting(gif, delay);
            gif->waiting_tick += delay;
        }
        hold(gif, picture);
    }
    errno = gif->error;
    return !gif->error;
}

bool midp_gif_close(MidpGif *gif, int64_t time)
{
    write_waiting(gif, tick_of(gif, time) - gif->waiting_tick);
    note_result(gif, cgif_close(gif->encoder));
    int error = gif->error;
    free_gif(gif);
    errno = error;
    return !error;
}
