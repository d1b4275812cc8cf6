#include "graphics/sheet.h"

Sheet sheet_open(const char *device, int32_t width, int32_t height)
{
    return sheet_on(rig_open((Scenario){.device = device, .untraced = true})->phone, width, height);
}

Sheet sheet_on(MidpPhone *phone, int32_t width, int32_t height)
{
    Sheet sheet = {.phone = phone};
    ASSERT_OK(midp_image_create_image_with_size(phone, width, height, &sheet.image));
    ASSERT_OK(midp_image_get_graphics(sheet.image, &sheet.g));
    sheet.pixels = midp_inspect_image(sheet.image);
    return sheet;
}

Sheet sheet_like(Sheet other)
{
    return sheet_on(other.phone, other.pixels.width, other.pixels.height);
}

void sheet_wipe(Sheet sheet)
{
    MidpGraphics *g = sheet.g;
    midp_graphics_translate(g, (int32_t)(0U - (uint32_t)midp_graphics_get_translate_x(g)),
                            (int32_t)(0U - (uint32_t)midp_graphics_get_translate_y(g)));
    midp_graphics_set_clip(g, 0, 0, sheet.pixels.width, sheet.pixels.height);
    midp_graphics_set_color(g, WHITE);
    midp_graphics_fill_rect(g, 0, 0, sheet.pixels.width, sheet.pixels.height);
    midp_graphics_set_color(g, 0);
}

uint32_t sheet_color(Sheet sheet, int32_t x, int32_t y)
{
    return sheet.pixels.pixels[y * sheet.pixels.stride + x] & 0xFFFFFF;
}

bool sheet_inked(Sheet sheet, int32_t x, int32_t y)
{
    return x >= 0 && y >= 0 && x < sheet.pixels.width && y < sheet.pixels.height &&
           sheet_color(sheet, x, y) != WHITE;
}

int sheet_ink_count(Sheet sheet)
{
    int count = 0;
    for (int32_t y = 0; y < sheet.pixels.height; y++)
        for (int32_t x = 0; x < sheet.pixels.width; x++)
            count += sheet_inked(sheet, x, y);
    return count;
}

bool sheets_match(Sheet one, Sheet other)
{
    for (int32_t y = 0; y < one.pixels.height; y++)
        for (int32_t x = 0; x < one.pixels.width; x++)
            if (sheet_color(one, x, y) != sheet_color(other, x, y))
                return false;
    return true;
}

bool sheet_shows(Sheet sheet, const char *rows)
{
    int32_t row_length = sheet.pixels.width + 1;
    ck_assert_int_eq(strlen(rows), row_length * sheet.pixels.height - 1);
    for (int32_t y = 0; y < sheet.pixels.height; y++)
        for (int32_t x = 0; x < sheet.pixels.width; x++)
            if (sheet_inked(sheet, x, y) != (rows[y * row_length + x] == '#'))
                return false;
    return true;
}
