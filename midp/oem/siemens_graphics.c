/* Siemens' graphics: bitmaps, mirrors, ExtendedImage, TiledBackground and GraphicObjectManager. */
#include <midp/siemens.h>

#include "phone/phone.h"

#include <midp/canvas.h>
#include <string.h>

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

/* The image goes on the surface that the Canvas paints on, so that a later paint draws over it. */
static void blit(MidpDisplay *display, const MidpImage *image, int32_t x, int32_t y)
{
    MidpArea area = display->shown->area;
    MidpSurface canvas = {display->canvas_graphics.target.pixels, area.right - area.left,
                          area.bottom - area.top};
    MidpGraphics g = midp_graphics_on(display->object.phone, canvas);
    midp_graphics_draw_image(&g, image, x, y, 0);
    if (display->is_painting)
        return; /* the paint in progress will show the image */
    midp_display_show_canvas(display, area);
    midp_display_commands_changed(display->shown); /* which brings a frame without a paint */
}

void midp_extended_image_blit_to_screen(MidpExtendedImage *extended, int32_t x, int32_t y)
{
    MidpPhone *phone = extended->object.phone;
    MidpDisplay *display = phone->display;
    midp_retain(extended); /* another thread may drop it while this one waits */
    midp_pacing_before_repaint(phone, display->paint_due != MIDP_NEVER, true);
    MIDP_TRACE(phone, "blitToScreen %s %d %d", extended->image->trace_name, x, y);
    if (midp_displayable_as_canvas(display->shown))
        blit(display, extended->image, x, y);
    midp_release(extended);
}

enum { TILE = 8, TILE_PIXELS = TILE * TILE };
enum { CLEAR_TILE, WHITE_TILE, BLACK_TILE, FIRST_OWN_TILE };

/* ---- TiledBackground ---- */

struct MidpTiledBackground {
    MidpObject object;
    bool is_visible;
    int32_t columns, rows;
    int32_t x, y;      /* in the map, in pixels */
    uint8_t *map;      /* lies after the tiles */
    uint32_t pixels[]; /* of one tile after another, the built-in ones first, already masked */
};

static const MidpClass background_class = {.size = sizeof(MidpTiledBackground)};

static MidpStatus check_tiles(MidpPhone *phone, const MidpImage *image, int32_t height)
{
    if (image->surface.width == TILE && image->surface.height == height && !image->has_transparency)
        return MIDP_OK;
    return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                     "the tiles and their mask must be opaque, 8 pixels wide, and of one height");
}

static MidpStatus check_map(MidpPhone *phone, const int8_t *map, int32_t map_length,
                            int32_t columns, int32_t rows, int32_t tile_count)
{
    if (columns <= 0 || rows <= 0 || (int64_t)columns * rows > map_length)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "%d bytes are not a map of %d by %d tiles", map_length, columns, rows);
    for (int32_t index = 0; index < columns * rows; index++)
        if ((uint8_t)map[index] >= tile_count)
            return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "there is no tile %d",
                             (uint8_t)map[index]);
    return MIDP_OK;
}

static void cut_tiles(uint32_t *pixels, int32_t tile_count, const MidpImage *tiles,
                      const MidpImage *mask)
{
    for (int32_t index = 0; index < TILE_PIXELS; index++) {
        pixels[WHITE_TILE * TILE_PIXELS + index] = WHITE;
        pixels[BLACK_TILE * TILE_PIXELS + index] = BLACK;
    }
    for (int32_t index = 0; index < (tile_count - FIRST_OWN_TILE) * TILE_PIXELS; index++)
        if (!mask || mask->surface.pixels[index] != WHITE)
            pixels[FIRST_OWN_TILE * TILE_PIXELS + index] = tiles->surface.pixels[index];
}

MidpStatus midp_tiled_background_new(MidpPhone *phone, const MidpImage *tiles,
                                     const MidpImage *mask, const int8_t *map, int32_t map_length,
                                     int32_t columns, int32_t rows,
                                     MidpTiledBackground **background)
{
    if (!tiles || !map)
        return midp_fail_null(phone, tiles ? "the map" : "the image");
    int32_t tile_count = FIRST_OWN_TILE + tiles->surface.height / TILE;
    MIDP_TRY(check_tiles(phone, tiles, tiles->surface.height));
    MIDP_TRY(check_tiles(phone, mask ? mask : tiles, tiles->surface.height));
    MIDP_TRY(check_map(phone, map, map_length, columns, rows, tile_count));

    size_t pixel_count = (size_t)tile_count * TILE_PIXELS,
           map_size = (size_t)columns * (size_t)rows;
    MidpTiledBackground *made = midp_object_new_with_extra(
        phone, &background_class, pixel_count * sizeof *made->pixels + map_size);
    if (!made)
        return midp_fail_memory(phone);
    made->is_visible = true;
    made->columns = columns;
    made->rows = rows;
    made->map = memcpy(made->pixels + pixel_count, map, map_size);
    cut_tiles(made->pixels, tile_count, tiles, mask);
    *background = made;
    return MIDP_OK;
}

void midp_tiled_background_set_position_in_map(MidpTiledBackground *background, int32_t x,
                                               int32_t y)
{
    background->x = x;
    background->y = y;
}

void midp_graphic_object_set_visible(MidpGraphicObject *object, bool visible)
{
    object->is_visible = visible;
}

bool midp_graphic_object_get_visible(const MidpGraphicObject *object)
{
    return object->is_visible;
}

/* The map repeats in all directions. */
static int64_t wrapped(int64_t place, int64_t tiles)
{
    int64_t remainder = place % (tiles * TILE);
    return remainder < 0 ? remainder + tiles * TILE : remainder;
}

static void paint(const MidpTiledBackground *background, MidpSurface target, int64_t left,
                  int64_t top)
{
    for (int64_t row = midp_max(top, 0); row < target.height; row++) {
        int64_t y = wrapped(background->y + row - top, background->rows);
        for (int64_t column = midp_max(left, 0); column < target.width; column++) {
            int64_t x = wrapped(background->x + column - left, background->columns);
            int64_t tile = background->map[y / TILE * background->columns + x / TILE];
            uint32_t pixel = background->pixels[tile * TILE_PIXELS + y % TILE * TILE + x % TILE];
            if (pixel)
                target.pixels[row * target.width + column] = pixel;
        }
    }
}

/* ---- GraphicObjectManager ---- */

struct MidpGraphicObjectManager {
    MidpObject object;
    int32_t count;
    MidpGraphicObject *layers[MIDP_GRAPHIC_OBJECT_MANAGER_CAPACITY];
};

static void visit_manager(const void *object, const MidpVisitor *visitor)
{
    const MidpGraphicObjectManager *manager = object;
    for (int32_t index = 0; index < manager->count; index++)
        midp_visit_object(visitor, manager->layers[index]);
}

static const MidpClass manager_class = {.size = sizeof(MidpGraphicObjectManager),
                                        .visit = visit_manager};

MidpStatus midp_graphic_object_manager_new(MidpPhone *phone, MidpGraphicObjectManager **manager)
{
    MidpGraphicObjectManager *made = midp_object_new(phone, &manager_class);
    if (!made)
        return midp_fail_memory(phone);
    *manager = made;
    return MIDP_OK;
}

MidpStatus midp_graphic_object_manager_add_object(MidpGraphicObjectManager *manager,
                                                  MidpGraphicObject *object)
{
    MidpPhone *phone = manager->object.phone;
    if (!object)
        return midp_fail_null(phone, "the object");
    if (manager->count == MIDP_GRAPHIC_OBJECT_MANAGER_CAPACITY)
        return midp_fail(phone, MIDP_OUT_OF_MEMORY_ERROR, "the manager has %d objects already",
                         manager->count);
    manager->layers[manager->count++] = midp_retain(object);
    return MIDP_OK;
}

MidpStatus midp_graphic_object_manager_paint(MidpGraphicObjectManager *manager, MidpImage *image,
                                             int32_t x, int32_t y)
{
    MidpPhone *phone = manager->object.phone;
    if (!image)
        return midp_fail_null(phone, "the image");
    if (image->has_transparency)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the image is not opaque");
    for (int32_t index = 0; index < manager->count; index++) {
        const MidpTiledBackground *layer = manager->layers[index];
        if (!layer->is_visible)
            continue;
        MIDP_TRACE(phone, "paintTiles %s %d %d from %d %d", image->trace_name, x, y, layer->x,
                   layer->y);
        if (!phone->skips_pixels)
            paint(layer, image->surface, x, y);
    }
    return MIDP_OK;
}

MidpStatus midp_graphic_object_manager_paint_extended(MidpGraphicObjectManager *manager,
                                                      MidpExtendedImage *extended, int32_t x,
                                                      int32_t y)
{
    return midp_graphic_object_manager_paint(
        manager, extended ? midp_extended_image_get_image(extended) : NULL, x, y);
}
