/* FullCanvas, DirectUtils, DeviceControl, and the state of a DirectGraphics. */
#include <midp/nokia_ui.h>

#include "graphics/color.h"
#include "graphics/image.h"
#include "phone/state.h"

MidpStatus midp_full_canvas_new(MidpPhone *phone, const MidpCanvasCallbacks *callbacks,
                                void *context, MidpCanvas **canvas)
{
    MIDP_TRY(midp_canvas_new(phone, callbacks, context, canvas));
    midp_displayable_cover_screen(midp_canvas_as_displayable(*canvas));
    return MIDP_OK;
}

MidpStatus midp_direct_utils_get_direct_graphics(MidpPhone *phone, MidpGraphics *g,
                                                 MidpDirectGraphics **direct)
{
    if (!g)
        return midp_fail_null(phone, "the Graphics");
    *direct = g;
    return MIDP_OK;
}

MidpStatus midp_direct_utils_create_image(MidpPhone *phone, int32_t width, int32_t height,
                                          int32_t argb, MidpImage **image)
{
    MIDP_TRY(midp_image_create_image_with_size(phone, width, height, image));
    MidpGraphics g = midp_graphics_on(phone, (*image)->surface);
    midp_direct_graphics_set_argb_color(&g, argb);
    (*image)->has_transparency = g.alpha == 0;
    midp_pixels_fill(&g.target, g.clip, g.pixel);
    return MIDP_OK;
}

/* It is a new image that nobody else holds, so it may simply become mutable. */
MidpStatus midp_direct_utils_create_image_from_bytes(MidpPhone *phone, const int8_t *data,
                                                     int32_t data_length, int32_t offset,
                                                     int32_t length, MidpImage **image)
{
    MIDP_TRY(midp_image_create_image_from_bytes(phone, data, data_length, offset, length, image));
    (*image)->is_mutable = true;
    return MIDP_OK;
}

void midp_direct_graphics_set_argb_color(MidpDirectGraphics *g, int32_t argb)
{
    midp_graphics_set_color(g, argb);
    g->alpha = (int32_t)((uint32_t)argb >> 24);
    g->pixel = g->alpha > 0 ? g->pixel : 0;
}

int32_t midp_direct_graphics_get_alpha_component(const MidpDirectGraphics *g)
{
    return g->alpha;
}

int32_t midp_direct_graphics_get_native_pixel_format(const MidpDirectGraphics *g)
{
    bool is_one_bit = g->object.phone->device.colors == MIDP_COLORS_BLACK_AND_WHITE;
    return is_one_bit ? MIDP_DIRECT_GRAPHICS_TYPE_BYTE_1_GRAY_VERTICAL
                      : MIDP_DIRECT_GRAPHICS_TYPE_USHORT_4444_ARGB;
}

/* ---- DeviceControl ---- */

static MidpStatus check_level(MidpPhone *phone, int32_t level, int64_t duration)
{
    if (level < 0 || level > 100 || duration < 0)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "a level is from 0 to 100, and a duration is not negative");
    return MIDP_OK;
}

MidpStatus midp_device_control_set_lights(MidpPhone *phone, int32_t number, int32_t level)
{
    if (number != 0)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "there is no light %d", number);
    MIDP_TRY(check_level(phone, level, 0));
    midp_effects_light(phone, level > 0 ? MIDP_NEVER : 0);
    return MIDP_OK;
}

MidpStatus midp_device_control_flash_lights(MidpPhone *phone, int64_t duration)
{
    MIDP_TRY(check_level(phone, 0, duration));
    midp_effects_flash(phone, duration);
    return MIDP_OK;
}

MidpStatus midp_device_control_start_vibra(MidpPhone *phone, int32_t frequency, int64_t duration)
{
    MIDP_TRY(check_level(phone, frequency, duration));
    midp_effects_vibrate(phone, frequency > 0 ? duration : 0);
    return MIDP_OK;
}

void midp_device_control_stop_vibra(MidpPhone *phone)
{
    midp_effects_vibrate(phone, 0);
}
