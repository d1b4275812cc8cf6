/* TiledBackground, and the GraphicObjectManager that paints it. */
#include <midp/siemens.h>

#include "base/trace.h"
#include "graphics/image.h"

#include <string.h>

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
        pixels[WHITE_TILE * TILE_PIXELS + index] = MIDP_OPAQUE | 0xFFFFFF;
        pixels[BLACK_TILE * TILE_PIXELS + index] = MIDP_OPAQUE;
    }
    for (int32_t index = 0; index < (tile_count - FIRST_OWN_TILE) * TILE_PIXELS; index++)
        if (!mask || mask->surface.pixels[index] != (MIDP_OPAQUE | 0xFFFFFF))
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
    for (int64_t row = midp_larger(top, 0); row < target.height; row++) {
        int64_t y = wrapped(background->y + row - top, background->rows);
        for (int64_t column = midp_larger(left, 0); column < target.width; column++) {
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
