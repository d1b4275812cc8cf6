/* The frames, enlarged and in rows: the figure on a chequered ground, the clear pixels that a box
 * takes in tinted pink, and each box outlined. A mask is shown in black. */
#include "hitbox.h"

#include "host/files.h"
#include "host/whole_file.h"

#include <stdlib.h>

enum { MAX_ZOOM = 8, PAGE_WIDTH = 1280, FRAME_SIDE = 192, GAP = 4 };
enum { GAP_COLOR = 0x404040, LIGHT = 0xFFFFFF, DARK = 0xE4E4E4, WASTE = 0xFFB8D0, MASK = 0x000000 };

typedef struct {
    uint32_t *pixels;
    int32_t width, height, zoom, columns;
} Page;

/* Small frames are enlarged most, and a large sheet not at all. */
static Page plan_page(const Sheet *sheet)
{
    int32_t side = most(sheet->frame_width, sheet->frame_height);
    Page page = {.zoom = least(most((FRAME_SIDE + side - 1) / side, 2), MAX_ZOOM)};
    int64_t pixels = (int64_t)sheet->frame_count * sheet->frame_width * sheet->frame_height;
    while (page.zoom > 1 && pixels * page.zoom * page.zoom > MIDP_IMAGE_MAX_PIXELS)
        page.zoom--;
    int32_t across = sheet->frame_width * page.zoom + GAP;
    int32_t down = sheet->frame_height * page.zoom + GAP;
    page.columns = least(most(PAGE_WIDTH / across, 1), sheet->frame_count);
    while (page.columns < sheet->frame_count &&
           (int64_t)sheet->frame_count / page.columns * down > (int64_t)page.columns * across * 2)
        page.columns++;
    page.width = page.columns * across + GAP;
    page.height = (sheet->frame_count + page.columns - 1) / page.columns * down + GAP;
    return page;
}

static void fill(Page page, MidpArea area, uint32_t color)
{
    midp_pixels_fill(&(MidpSurface){page.pixels, page.width, page.height}, area,
                     MIDP_OPAQUE | color);
}

static void outline(Page page, MidpArea area, uint32_t color)
{
    fill(page, (MidpArea){area.left, area.top, area.right, area.top + 1}, color);
    fill(page, (MidpArea){area.left, area.bottom - 1, area.right, area.bottom}, color);
    fill(page, (MidpArea){area.left, area.top, area.left + 1, area.bottom}, color);
    fill(page, (MidpArea){area.right - 1, area.top, area.right, area.bottom}, color);
}

/* Where a part of a frame lies on the page. */
static MidpArea place(Page page, const Sheet *sheet, int32_t index, MidpArea part)
{
    int32_t x = GAP + index % page.columns * (sheet->frame_width * page.zoom + GAP);
    int32_t y = GAP + index / page.columns * (sheet->frame_height * page.zoom + GAP);
    return (MidpArea){x + part.left * page.zoom, y + part.top * page.zoom,
                      x + part.right * page.zoom, y + part.bottom * page.zoom};
}

static uint32_t ground_color(const Cover *cover, int32_t box_count, int32_t x, int32_t y)
{
    for (int32_t index = 0; index < box_count; index++)
        if (area_has(cover->boxes[index], x, y))
            return WASTE;
    return (x + y) % 2 ? DARK : LIGHT;
}

static uint32_t figure_color(const Sheet *sheet, const uint8_t *opaque)
{
    const uint8_t *rgba = sheet->picture.rgba + 4 * (opaque - sheet->opaque);
    return (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
}

static void draw_frame(Page page, const Sheet *sheet, int32_t index, bool as_mask)
{
    static const uint32_t inks[] = {0xFF0000, 0x0060FF, 0x00B000, 0xFF8000, 0xC000FF, 0x00B8B8};
    const Cover *cover = &sheet->covers[index];
    int32_t box_count = as_mask ? 0 : cover->count;
    Frame frame = sheet_frame(sheet, index);
    for (int32_t y = 0; y < frame.height; y++) {
        for (int32_t x = 0; x < frame.width; x++) {
            const uint8_t *opaque = &frame.opaque[y * frame.stride + x];
            uint32_t color = !*opaque  ? ground_color(cover, box_count, x, y)
                             : as_mask ? MASK
                                       : figure_color(sheet, opaque);
            fill(page, place(page, sheet, index, (MidpArea){x, y, x + 1, y + 1}), color);
        }
    }
    for (int32_t box = 0; box < box_count; box++)
        outline(page, place(page, sheet, index, cover->boxes[box]),
                inks[(size_t)box % (sizeof inks / sizeof inks[0])]);
}

bool preview_write(const Request *request, const Sheet *sheet)
{
    Page page = plan_page(sheet);
    page.pixels = malloc((size_t)page.width * (size_t)page.height * sizeof(uint32_t));
    if (!page.pixels) {
        midp_complain(PROGRAM, "%s: out of memory", request->preview_path);
        return false;
    }
    fill(page, (MidpArea){0, 0, page.width, page.height}, GAP_COLOR);
    for (int32_t index = 0; index < sheet->frame_count; index++)
        draw_frame(page, sheet, index, request->wants_masks);

    MidpPixels pixels = {page.pixels, page.width, page.height, page.width};
    bool written = midp_whole_file_write_png(PROGRAM, request->preview_path, pixels);
    free(page.pixels);
    return written;
}
