#include "oem/drawing.h"

#include "graphics/graphics.h"

#include <string.h>

static const char letters[] = ".#_rgbcmy?";
static const uint32_t colors[] = {0xFFFFFFFF, 0xFF000000, 0,          0xFFFF0000, 0xFF00FF00,
                                  0xFF0000FF, 0xFF00FFFF, 0xFFFF00FF, 0xFFFFFF00};

Drawing drawing_open(int32_t width, int32_t height)
{
    Drawing drawing = {.phone = rig_open((Scenario){0})->phone};
    ASSERT_OK(midp_image_create_image_with_size(drawing.phone, width, height, &drawing.image));
    ASSERT_OK(midp_image_get_graphics(drawing.image, &drawing.g));
    return drawing;
}

static char letter_of(uint32_t pixel)
{
    int index = 0;
    while (index < COUNT(colors) && colors[index] != pixel)
        index++;
    return letters[index];
}

Picture picture_of(const MidpImage *image)
{
    MidpPixels pixels = midp_inspect_image(image);
    Picture picture = {""};
    ck_assert_int_lt((pixels.width + 1) * pixels.height, sizeof picture.text);
    char *at = picture.text;
    for (int32_t y = 0; y < pixels.height; y++) {
        for (int32_t x = 0; x < pixels.width; x++)
            *at++ = letter_of(pixels.pixels[y * pixels.stride + x]);
        *at++ = y + 1 < pixels.height ? ' ' : '\0';
    }
    return picture;
}

MidpImage *image_of(MidpPhone *phone, const char *picture)
{
    int32_t width = (int32_t)strcspn(picture, " ");
    MidpImage *image;
    ASSERT_OK(midp_image_create_image_with_size(phone, width, count_occurrences(picture, " ") + 1,
                                                &image));
    uint32_t *pixel = image->surface.pixels;
    for (const char *at = picture; *at; at++)
        if (*at != ' ')
            *pixel++ = colors[strchr(letters, *at) - letters];
    image->has_transparency = strchr(picture, '_') != NULL;
    return image;
}
