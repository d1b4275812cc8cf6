/* Siemens' bitmaps and mirrors, and ExtendedImage. */
#include <midp/siemens.h>

#include "base/trace.h"
#include "graphics/image.h"

#include <midp/canvas.h>

#define WHITE (MIDP_OPAQUE | 0xFFFFFF)
#define BLACK MIDP_OPAQUE

/* ---- Bitmaps ---- */

typedef struct {
    int32_t bits; /* of each pixel */
    uint32_t colors[4];
} Palette;

static MidpStatus image_from_bits(MidpPhone *phone, const int8_t *bits, int32_t bits_length,
                                  int32_t width, int32_t height, Palette palette, MidpImage **image)
{
    int64_t row_size = ((int64_t)width * palette.bits + 7) / 8;
    if (!bits)
        return midp_fail_null(phone, "the array");
    if (width > 0 && row_size * height > bits_length)
        return midp_fail(phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                         "%d bytes are too few for %d by %d pixels", bits_length, width, height);
    MIDP_TRY(midp_image_create_image_with_size(phone, width, height, image));
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            int32_t bit = x * palette.bits;
            uint8_t from_here = (uint8_t)((uint8_t)bits[y * row_size + bit / 8] << bit % 8);
            (*image)->surface.pixels[y * width + x] =
                palette.colors[from_here >> (8 - palette.bits)];
        }
    }
    (*image)->is_mutable = false;
    (*image)->has_transparency = palette.colors[0] == 0;
    return MIDP_OK;
}

MidpStatus midp_siemens_image_create_image_from_bitmap(MidpPhone *phone, const int8_t *bits,
                                                       int32_t bits_length, int32_t width,
                                                       int32_t height, MidpImage **image)
{
    return image_from_bits(phone, bits, bits_length, width, height, (Palette){1, {WHITE, BLACK}},
                           image);
}

MidpStatus midp_siemens_image_create_transparent_image_from_bitmap(MidpPhone *phone,
                                                                   const int8_t *bits,
                                                                   int32_t bits_length,
                                                                   int32_t width, int32_t height,
                                                                   MidpImage **image)
{
    return image_from_bits(phone, bits, bits_length, width, height,
                           (Palette){2, {0, WHITE, BLACK, BLACK}}, image);
}

/* ---- Mirrors ---- */

static void swap(uint32_t *one, uint32_t *other)
{
    uint32_t kept = *one;
    *one = *other;
    *other = kept;
}

MidpStatus midp_siemens_image_mirror_image_horizontally(MidpPhone *phone, MidpImage *image)
{
    if (!image)
        return midp_fail_null(phone, "the image");
    MIDP_TRACE(phone, "mirrorImageHorizontally %s", image->trace_name);
    MidpSurface surface = image->surface;
    for (int32_t y = 0; y < surface.height; y++)
        for (int32_t left = 0, right = surface.width - 1; left < right; left++, right--)
            swap(&surface.pixels[y * surface.width + left],
                 &surface.pixels[y * surface.width + right]);
    return MIDP_OK;
}

MidpStatus midp_siemens_image_mirror_image_vertically(MidpPhone *phone, MidpImage *image)
{
    if (!image)
        return midp_fail_null(phone, "the image");
    MIDP_TRACE(phone, "mirrorImageVertically %s", image->trace_name);
    MidpSurface surface = image->surface;
    for (int32_t top = 0, bottom = surface.height - 1; top < bottom; top++, bottom--)
        for (int32_t x = 0; x < surface.width; x++)
            swap(&surface.pixels[top * surface.width + x],
                 &surface.pixels[bottom * surface.width + x]);
    return MIDP_OK;
}

/* ---- ExtendedImage ---- */

struct MidpExtendedImage {
    MidpObject object;
    MidpImage *image;
};

static void visit_extended(const void *object, const MidpVisitor *visitor)
{
    const MidpExtendedImage *extended = object;
    midp_visit_object(visitor, extended->image);
}

static const MidpClass extended_class = {.size = sizeof(MidpExtendedImage),
                                         .visit = visit_extended};

MidpStatus midp_extended_image_new(MidpPhone *phone, MidpImage *image, MidpExtendedImage **extended)
{
    if (!image)
        return midp_fail_null(phone, "the image");
    if (image->surface.width % 8 != 0)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "a width of %d is not a multiple of 8", image->surface.width);
    MidpExtendedImage *made = midp_object_new(phone, &extended_class);
    if (!made)
        return midp_fail_memory(phone);
    made->image = midp_retain(image);
    *extended = made;
    return MIDP_OK;
}

MidpImage *midp_extended_image_get_image(const MidpExtendedImage *extended)
{
    return extended->image;
}

/* It goes on the surface that the Canvas paints on, where a later paint finds it. */
static void blit(MidpDisplay *display, const MidpImage *image, int32_t x, int32_t y)
{
    MidpArea area = display->shown->area;
    MidpSurface canvas = {display->canvas_graphics.target.pixels, area.right - area.left,
                          area.bottom - area.top};
    MidpGraphics g = midp_graphics_on(display->object.phone, canvas);
    midp_graphics_draw_image(&g, image, x, y, 0);
    if (display->is_painting)
        return; /* that paint will show it */
    midp_pixels_copy(&display->screen, area, &canvas, 0, 0);
    midp_display_commands_changed(display->shown); /* which brings a frame without a paint */
}

void midp_extended_image_blit_to_screen(MidpExtendedImage *extended, int32_t x, int32_t y)
{
    MidpPhone *phone = extended->object.phone;
    MidpDisplay *display = &phone->display;
    midp_retain(extended); /* another thread may drop it while this one waits */
    midp_pacing_before_repaint(phone, display->paint_due != MIDP_NEVER, true);
    MIDP_TRACE(phone, "blitToScreen %s %d %d", extended->image->trace_name, x, y);
    if (midp_displayable_as_canvas(display->shown))
        blit(display, extended->image, x, y);
    midp_release(extended);
}
