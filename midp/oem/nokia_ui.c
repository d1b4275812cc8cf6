/* Nokia's UI API: FullCanvas, DirectUtils, DeviceControl and DirectGraphics. */
#include <midp/nokia_ui.h>

#include "oem/oem.h"
#include "phone/phone.h"

#include <stdlib.h>

/* ---- FullCanvas, DirectUtils, and a DirectGraphics' colour ---- */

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

/* ---- Triangles and polygons ---- */

typedef struct {
    const int32_t *xs, *ys;
    int32_t count;
} Polygon;

/* A Graphics like the caller's, in another colour, whose calls are not traced. */
static MidpGraphics untraced_copy(const MidpGraphics *g, int32_t argb)
{
    MidpGraphics copy = *g;
    copy.is_traced = false;
    midp_direct_graphics_set_argb_color(&copy, argb);
    return copy;
}

static void draw_edges(MidpGraphics *g, Polygon polygon)
{
    for (int32_t index = 0; index < polygon.count; index++) {
        int32_t next = (index + 1) % polygon.count;
        midp_graphics_draw_line(g, polygon.xs[index], polygon.ys[index], polygon.xs[next],
                                polygon.ys[next]);
    }
}

/* The part of the clip that lies between the outermost points. */
static MidpArea visible_bounds(const MidpGraphics *g, Polygon polygon)
{
    int64_t left = INT32_MAX, top = INT32_MAX, right = INT32_MIN, bottom = INT32_MIN;
    for (int32_t index = 0; index < polygon.count; index++) {
        left = midp_min(left, polygon.xs[index]);
        right = midp_max(right, polygon.xs[index]);
        top = midp_min(top, polygon.ys[index]);
        bottom = midp_max(bottom, polygon.ys[index]);
    }
    return midp_graphics_visible(g, left, top, right - left, bottom - top);
}

/* A flag for each pixel of an area: whether an odd number of edges pass just to its left. */
typedef struct {
    MidpArea area;
    bool *flags;
} Crossings;

static bool *flag_at(Crossings crossings, int64_t x, int64_t y)
{
    MidpArea area = crossings.area;
    return &crossings.flags[(y - area.top) * (area.right - area.left) + x - area.left];
}

typedef struct {
    int64_t x, y;
} Point;

static Point point_at(const MidpGraphics *g, Polygon polygon, int32_t index)
{
    return (Point){(int64_t)polygon.xs[index] + g->origin_x,
                   (int64_t)polygon.ys[index] + g->origin_y};
}

/* Only the visible rows are visited, however long the edge. Its lowest row is left to the next
 * edge, so that a corner counts once. */
static void mark_crossings(Crossings crossings, Point upper, Point lower)
{
    MidpArea area = crossings.area;
    for (int64_t y = midp_max(upper.y, area.top); y < midp_min(lower.y, area.bottom); y++) {
        /* The product of two distances can take all 64 bits, so the sign is kept apart. */
        uint64_t product = (uint64_t)llabs(lower.x - upper.x) * (uint64_t)(y - upper.y);
        int64_t moved = (int64_t)(product / (uint64_t)(lower.y - upper.y));
        int64_t x = lower.x < upper.x ? upper.x - moved : upper.x + moved + 1;
        if (x < area.right)
            *flag_at(crossings, midp_max(x, area.left), y) ^= true;
    }
}

static MidpStatus fill_inside(const MidpGraphics *g, Polygon polygon)
{
    MidpArea area = visible_bounds(g, polygon);
    if (midp_area_is_empty(area))
        return MIDP_OK;
    Crossings crossings = {area, calloc((size_t)(area.right - area.left),
                                        (size_t)(area.bottom - area.top) * sizeof(bool))};
    if (!crossings.flags)
        return midp_fail_memory(g->object.phone);
    for (int32_t index = 0; index < polygon.count; index++) {
        Point from = point_at(g, polygon, index),
              to = point_at(g, polygon, (index + 1) % polygon.count);
        mark_crossings(crossings, from.y < to.y ? from : to, from.y < to.y ? to : from);
    }
    for (int32_t y = area.top; y < area.bottom; y++) {
        bool is_inside = false;
        for (int32_t x = area.left; x < area.right; x++) {
            is_inside ^= *flag_at(crossings, x, y);
            if (is_inside)
                midp_graphics_plot(g, x, y);
        }
    }
    free(crossings.flags);
    return MIDP_OK;
}

static bool begin_polygon(const MidpGraphics *g, const char *call, Polygon polygon, int32_t argb)
{
    uint32_t hash = 0;
    for (int32_t index = 0; g->is_traced && index < polygon.count; index++)
        hash = (hash * 31 + (uint32_t)polygon.xs[index]) * 31 + (uint32_t)polygon.ys[index];
    return MIDP_BEGIN_DRAWING(g, MIDP_USES_NO_COLOR, "%s %d:%08x %08x", call, polygon.count, hash,
                              (unsigned)argb);
}

static void draw_polygon(const MidpGraphics *g, Polygon polygon, int32_t argb)
{
    if (!begin_polygon(g, "drawPolygon", polygon, argb))
        return;
    MidpGraphics copy = untraced_copy(g, argb);
    draw_edges(&copy, polygon);
}

static MidpStatus fill_polygon(const MidpGraphics *g, Polygon polygon, int32_t argb)
{
    if (!begin_polygon(g, "fillPolygon", polygon, argb))
        return MIDP_OK;
    MidpGraphics copy = untraced_copy(g, argb);
    copy.is_dotted = false;
    draw_edges(&copy, polygon);
    return fill_inside(&copy, polygon);
}

/* One coordinate of every point: `count` elements of a game's array. */
static MidpStatus get_coordinates(const MidpGraphics *g, const int32_t *array, int32_t length,
                                  int32_t offset, int32_t count, const int32_t **coordinates)
{
    MIDP_TRY(midp_oem_check_array(g->object.phone, array, length, offset, count));
    *coordinates = array + offset;
    return MIDP_OK;
}

void midp_direct_graphics_draw_triangle(MidpDirectGraphics *g, int32_t x1, int32_t y1, int32_t x2,
                                        int32_t y2, int32_t x3, int32_t y3, int32_t argb)
{
    draw_polygon(g, (Polygon){(int32_t[]){x1, x2, x3}, (int32_t[]){y1, y2, y3}, 3}, argb);
}

MidpStatus midp_direct_graphics_fill_triangle(MidpDirectGraphics *g, int32_t x1, int32_t y1,
                                              int32_t x2, int32_t y2, int32_t x3, int32_t y3,
                                              int32_t argb)
{
    return fill_polygon(g, (Polygon){(int32_t[]){x1, x2, x3}, (int32_t[]){y1, y2, y3}, 3}, argb);
}

MidpStatus midp_direct_graphics_draw_polygon(MidpDirectGraphics *g, const int32_t *xs,
                                             int32_t xs_length, int32_t x_offset, const int32_t *ys,
                                             int32_t ys_length, int32_t y_offset, int32_t count,
                                             int32_t argb)
{
    Polygon polygon = {.count = count};
    MIDP_TRY(get_coordinates(g, xs, xs_length, x_offset, count, &polygon.xs));
    MIDP_TRY(get_coordinates(g, ys, ys_length, y_offset, count, &polygon.ys));
    draw_polygon(g, polygon, argb);
    return MIDP_OK;
}

MidpStatus midp_direct_graphics_fill_polygon(MidpDirectGraphics *g, const int32_t *xs,
                                             int32_t xs_length, int32_t x_offset, const int32_t *ys,
                                             int32_t ys_length, int32_t y_offset, int32_t count,
                                             int32_t argb)
{
    Polygon polygon = {.count = count};
    MIDP_TRY(get_coordinates(g, xs, xs_length, x_offset, count, &polygon.xs));
    MIDP_TRY(get_coordinates(g, ys, ys_length, y_offset, count, &polygon.ys));
    return fill_polygon(g, polygon, argb);
}

/* ---- Rasters: rectangles of pixels in a game's array, in one of Nokia's formats ---- */

typedef struct {
    int32_t number, element_size, bits;
    int32_t alpha, red, green, blue; /* the bits of each, from the highest; all 0 for a grey */
} PixelFormat;

typedef struct {
    void *elements;
    int32_t length, element_size;
    int32_t offset, scanlength, width, height;
    const PixelFormat *format; /* set by check_raster */
} Raster;

static const PixelFormat formats[] = {
    {MIDP_DIRECT_GRAPHICS_TYPE_BYTE_1_GRAY, 1, 1, 0, 0, 0, 0},
    {MIDP_DIRECT_GRAPHICS_TYPE_BYTE_1_GRAY_VERTICAL, 1, 1, 0, 0, 0, 0},
    {MIDP_DIRECT_GRAPHICS_TYPE_BYTE_2_GRAY, 1, 2, 0, 0, 0, 0},
    {MIDP_DIRECT_GRAPHICS_TYPE_BYTE_4_GRAY, 1, 4, 0, 0, 0, 0},
    {MIDP_DIRECT_GRAPHICS_TYPE_BYTE_8_GRAY, 1, 8, 0, 0, 0, 0},
    {MIDP_DIRECT_GRAPHICS_TYPE_BYTE_332_RGB, 1, 8, 0, 3, 3, 2},
    {MIDP_DIRECT_GRAPHICS_TYPE_USHORT_4444_ARGB, 2, 16, 4, 4, 4, 4},
    {MIDP_DIRECT_GRAPHICS_TYPE_USHORT_444_RGB, 2, 16, 0, 4, 4, 4},
    {MIDP_DIRECT_GRAPHICS_TYPE_USHORT_555_RGB, 2, 16, 0, 5, 5, 5},
    {MIDP_DIRECT_GRAPHICS_TYPE_USHORT_1555_ARGB, 2, 16, 1, 5, 5, 5},
    {MIDP_DIRECT_GRAPHICS_TYPE_USHORT_565_RGB, 2, 16, 0, 5, 6, 5},
    {MIDP_DIRECT_GRAPHICS_TYPE_INT_888_RGB, 4, 32, 0, 8, 8, 8},
    {MIDP_DIRECT_GRAPHICS_TYPE_INT_8888_ARGB, 4, 32, 8, 8, 8, 8},
};

typedef struct {
    int64_t element;
    int32_t shift;
} Location;

static bool is_vertical(const Raster *raster)
{
    return raster->format->number == MIDP_DIRECT_GRAPHICS_TYPE_BYTE_1_GRAY_VERTICAL;
}

static Location locate(const Raster *raster, int32_t x, int32_t y)
{
    int64_t scanlength = raster->scanlength, index = y * scanlength + raster->offset + x;
    if (is_vertical(raster)) {
        int64_t row = raster->offset / scanlength + y;
        return (Location){row / 8 * scanlength + raster->offset % scanlength + x,
                          (int32_t)(row % 8)};
    }
    int32_t bits = raster->format->bits, in_each = 8 * raster->element_size / bits;
    if (index < 0)
        return (Location){.element = -1};
    return (Location){index / in_each, (in_each - 1 - (int32_t)(index % in_each)) * bits};
}

/* No pixel lies further out in the array than one of the four corners. */
static bool has_corner(const Raster *raster, int corner)
{
    int64_t element =
        locate(raster, corner & 1 ? raster->width - 1 : 0, corner & 2 ? raster->height - 1 : 0)
            .element;
    return 0 <= element && element < raster->length;
}

/* Gives the first format if none has the number. */
static const PixelFormat *format_numbered(int32_t number)
{
    size_t index = sizeof formats / sizeof formats[0] - 1;
    while (index > 0 && formats[index].number != number)
        index--;
    return &formats[index];
}

/* Throws what DirectGraphics specifies, unless every pixel lies inside the array. */
static MidpStatus check_raster(MidpPhone *phone, Raster *raster, int32_t format)
{
    raster->format = format_numbered(format);
    if (!raster->elements)
        return midp_fail_null(phone, "the array");
    if (raster->format->number != format || raster->format->element_size != raster->element_size ||
        raster->width < 0 || raster->height < 0)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "this array cannot hold %d by %d pixels of format %d", raster->width,
                         raster->height, format);

    bool fits = raster->offset >= 0 && (!is_vertical(raster) || raster->scanlength > 0);
    for (int corner = 0; fits && corner < 4; corner++)
        fits = has_corner(raster, corner);
    if (fits || raster->width == 0 || raster->height == 0)
        return MIDP_OK;
    return midp_fail(phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                     "the pixels lie outside the array");
}

static uint32_t low_bits(int32_t bits)
{
    return (uint32_t)((UINT64_C(1) << bits) - 1);
}

static uint32_t raster_get(const Raster *raster, int32_t x, int32_t y)
{
    Location location = locate(raster, x, y);
    if (raster->element_size == 4)
        return ((const uint32_t *)raster->elements)[location.element];
    if (raster->element_size == 2)
        return ((const uint16_t *)raster->elements)[location.element];
    return (uint32_t)((const uint8_t *)raster->elements)[location.element] >> location.shift &
           low_bits(raster->format->bits);
}

static void raster_set(const Raster *raster, int32_t x, int32_t y, uint32_t value)
{
    Location location = locate(raster, x, y);
    if (raster->element_size == 4) {
        ((uint32_t *)raster->elements)[location.element] = value;
    } else if (raster->element_size == 2) {
        ((uint16_t *)raster->elements)[location.element] = (uint16_t)value;
    } else {
        uint8_t *byte = (uint8_t *)raster->elements + location.element;
        uint32_t mask = low_bits(raster->format->bits) << location.shift;
        *byte = (uint8_t)((*byte & ~mask) | (value << location.shift & mask));
    }
}

/* ---- Between a pixel's bits and 0xAARRGGBB ---- */

static uint32_t pixel_to_argb(const PixelFormat *format, uint32_t value)
{
    if (format->red == 0)
        return 0xFF000000 | (255 - value * 255 / low_bits(format->bits)) * 0x010101;
    const int32_t sizes[] = {format->blue, format->green, format->red, format->alpha};
    uint32_t argb = 0;
    for (int channel = 0; channel < 4; channel++) {
        uint32_t full = low_bits(sizes[channel]);
        uint32_t level = full > 0 ? (value & full) * 255 / full : 255; /* no alpha is opaque */
        argb |= level << 8 * channel;
        value >>= sizes[channel];
    }
    return argb;
}

static uint32_t pixel_from_argb(const PixelFormat *format, uint32_t argb)
{
    if (format->red == 0)
        return (255 - midp_color_brightness(argb)) >> (8 - format->bits);
    const int32_t sizes[] = {format->blue, format->green, format->red, format->alpha};
    uint32_t value = 0;
    for (int channel = 3; channel >= 0; channel--)
        value = value << sizes[channel] | (argb >> 8 * channel & 255) >> (8 - sizes[channel]);
    return value;
}

/* ---- Drawing images, rotated and flipped ---- */

enum { FLIPS = MIDP_DIRECT_GRAPHICS_FLIP_HORIZONTAL | MIDP_DIRECT_GRAPHICS_FLIP_VERTICAL };

/* Either an image's pixels, or a raster with perhaps a mask. */
typedef struct {
    int32_t width, height;
    const uint32_t *pixels;
    const Raster *raster, *mask;
    bool is_opaque;
} Source;

static uint32_t pixel_of(const MidpGraphics *g, const Source *source, int32_t x, int32_t y)
{
    if (!source->raster)
        return source->pixels[y * source->width + x];
    uint32_t argb = pixel_to_argb(source->raster->format, raster_get(source->raster, x, y));
    bool is_clear =
        source->mask ? raster_get(source->mask, x, y) == 0 : !source->is_opaque && argb >> 24 == 0;
    return is_clear ? 0 : midp_color_reduce(g->object.phone->device.colors, argb & 0xFFFFFF);
}

static MidpStatus check_manipulation(const MidpGraphics *g, int32_t manipulation)
{
    int32_t degrees = manipulation & ~FLIPS;
    if (degrees == 0 || degrees == 90 || degrees == 180 || degrees == 270)
        return MIDP_OK;
    return midp_fail(g->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a manipulation",
                     manipulation);
}

/* Finds the source of each visible pixel by undoing the flips and then the rotation. */
static void draw_transformed(const MidpGraphics *g, const Source *source, int32_t x, int32_t y,
                             int32_t anchor, int32_t manipulation)
{
    int32_t degrees = manipulation & ~FLIPS;
    bool is_sideways = degrees % 180 != 0;
    bool mirrors_x = (manipulation & MIDP_DIRECT_GRAPHICS_FLIP_HORIZONTAL) != 0;
    bool mirrors_y = (manipulation & MIDP_DIRECT_GRAPHICS_FLIP_VERTICAL) != 0;
    mirrors_x ^= degrees == 180 || degrees == 270;
    mirrors_y ^= degrees == 180 || degrees == 90;
    int32_t width = is_sideways ? source->height : source->width,
            height = is_sideways ? source->width : source->height;
    int64_t left = midp_anchored_left(anchor, x, width) + g->origin_x;
    int64_t top = midp_anchored_top(anchor, y, height, height / 2) + g->origin_y;

    MidpArea area = midp_area_intersect(g->clip, left, top, width, height);
    midp_graphics_note_figure(g, area, NULL, 0, 0);
    for (int32_t row = area.top; row < area.bottom; row++) {
        int32_t down = (int32_t)(mirrors_y ? top + height - 1 - row : row - top);
        for (int32_t column = area.left; column < area.right; column++) {
            int32_t across = (int32_t)(mirrors_x ? left + width - 1 - column : column - left);
            uint32_t pixel =
                is_sideways ? pixel_of(g, source, down, across) : pixel_of(g, source, across, down);
            if (pixel)
                g->target.pixels[row * g->target.width + column] = pixel;
        }
    }
}

MidpStatus midp_direct_graphics_draw_image(MidpDirectGraphics *g, const MidpImage *image, int32_t x,
                                           int32_t y, int32_t anchor, int32_t manipulation)
{
    if (!image || manipulation == 0)
        return midp_graphics_draw_image(g, image, x, y, anchor);
    MIDP_TRY(check_manipulation(g, manipulation));
    MIDP_TRY(midp_graphics_check_anchor(g, anchor, MIDP_GRAPHICS_VCENTER));
    if (!MIDP_BEGIN_DRAWING(g, MIDP_USES_NO_COLOR, "drawImage %s %d %d %d manipulation=%d",
                            image->trace_name, x, y, anchor, manipulation))
        return MIDP_OK;

    /* An image that is drawn on itself would overwrite pixels that are still to be read. */
    MidpSurface surface = image->surface;
    if (image == g->image) {
        surface = midp_surface_new(surface.width, surface.height);
        if (!surface.pixels)
            return midp_fail_memory(g->object.phone);
        midp_pixels_copy(&surface, midp_surface_area(&surface), &image->surface, 0, 0);
    }
    draw_transformed(g, &(Source){surface.width, surface.height, .pixels = surface.pixels}, x, y,
                     anchor, manipulation);
    if (image == g->image)
        free(surface.pixels);
    return MIDP_OK;
}

/* ---- drawPixels and getPixels ---- */

/* `mask` gets the same shape as the raster. */
static MidpStatus check_raster_and_mask(const MidpGraphics *g, Raster *raster, Raster *mask,
                                        int32_t format)
{
    MIDP_TRY(check_raster(g->object.phone, raster, format));
    Raster shaped = *raster;
    shaped.elements = mask->elements;
    shaped.length = mask->length;
    *mask = shaped;
    return mask->elements ? check_raster(g->object.phone, mask, format) : MIDP_OK;
}

static MidpStatus draw_raster(const MidpGraphics *g, Raster raster, Raster mask, bool transparency,
                              int32_t x, int32_t y, int32_t manipulation, int32_t format)
{
    MIDP_TRY(check_raster_and_mask(g, &raster, &mask, format));
    MIDP_TRY(check_manipulation(g, manipulation));
    if (!MIDP_BEGIN_DRAWING(g, MIDP_USES_NO_COLOR, "drawPixels %d %d %d %d manipulation=%d", x, y,
                            raster.width, raster.height, manipulation))
        return MIDP_OK;
    Source source = {raster.width, raster.height, .raster = &raster,
                     .mask = mask.elements ? &mask : NULL, .is_opaque = !transparency};
    draw_transformed(g, &source, x, y, 0, manipulation);
    return MIDP_OK;
}

static MidpStatus get_raster(const MidpGraphics *g, Raster raster, Raster mask, int32_t x,
                             int32_t y, int32_t format)
{
    MIDP_TRY(check_raster_and_mask(g, &raster, &mask, format));
    if (x < 0 || y < 0)
        return midp_fail(g->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "there are no pixels to get at %d, %d", x, y);
    int64_t left = (int64_t)x + g->origin_x, top = (int64_t)y + g->origin_y;
    MidpArea area =
        midp_area_intersect(midp_surface_area(&g->target), left, top, raster.width, raster.height);
    for (int32_t row = area.top; row < area.bottom; row++) {
        for (int32_t column = area.left; column < area.right; column++) {
            uint32_t pixel = g->target.pixels[row * g->target.width + column];
            int32_t across = (int32_t)(column - left), down = (int32_t)(row - top);
            raster_set(&raster, across, down, pixel_from_argb(raster.format, pixel));
            if (mask.elements)
                raster_set(&mask, across, down, pixel ? UINT32_MAX : 0);
        }
    }
    return MIDP_OK;
}

/* These gather the arguments that the six functions below have in common. */
#define RASTER                                                                                     \
    ((Raster){(void *)pixels, pixels_length, sizeof *pixels, offset, scanlength, width, height,    \
              NULL})
#define MASK ((Raster){.elements = (void *)mask, .length = mask_length})
#define NO_MASK ((Raster){.elements = NULL})

MidpStatus midp_direct_graphics_draw_pixels(MidpDirectGraphics *g, const int16_t *pixels,
                                            int32_t pixels_length, bool transparency,
                                            int32_t offset, int32_t scanlength, int32_t x,
                                            int32_t y, int32_t width, int32_t height,
                                            int32_t manipulation, int32_t format)
{
    return draw_raster(g, RASTER, NO_MASK, transparency, x, y, manipulation, format);
}

MidpStatus midp_direct_graphics_draw_pixels_ints(MidpDirectGraphics *g, const int32_t *pixels,
                                                 int32_t pixels_length, bool transparency,
                                                 int32_t offset, int32_t scanlength, int32_t x,
                                                 int32_t y, int32_t width, int32_t height,
                                                 int32_t manipulation, int32_t format)
{
    return draw_raster(g, RASTER, NO_MASK, transparency, x, y, manipulation, format);
}

MidpStatus midp_direct_graphics_draw_pixels_bytes(MidpDirectGraphics *g, const int8_t *pixels,
                                                  int32_t pixels_length, const int8_t *mask,
                                                  int32_t mask_length, int32_t offset,
                                                  int32_t scanlength, int32_t x, int32_t y,
                                                  int32_t width, int32_t height,
                                                  int32_t manipulation, int32_t format)
{
    return draw_raster(g, RASTER, MASK, true, x, y, manipulation, format);
}

MidpStatus midp_direct_graphics_get_pixels(MidpDirectGraphics *g, int16_t *pixels,
                                           int32_t pixels_length, int32_t offset,
                                           int32_t scanlength, int32_t x, int32_t y, int32_t width,
                                           int32_t height, int32_t format)
{
    return get_raster(g, RASTER, NO_MASK, x, y, format);
}

MidpStatus midp_direct_graphics_get_pixels_ints(MidpDirectGraphics *g, int32_t *pixels,
                                                int32_t pixels_length, int32_t offset,
                                                int32_t scanlength, int32_t x, int32_t y,
                                                int32_t width, int32_t height, int32_t format)
{
    return get_raster(g, RASTER, NO_MASK, x, y, format);
}

MidpStatus midp_direct_graphics_get_pixels_bytes(MidpDirectGraphics *g, int8_t *pixels,
                                                 int32_t pixels_length, int8_t *mask,
                                                 int32_t mask_length, int32_t offset,
                                                 int32_t scanlength, int32_t x, int32_t y,
                                                 int32_t width, int32_t height, int32_t format)
{
    return get_raster(g, RASTER, MASK, x, y, format);
}
