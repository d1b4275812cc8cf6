/* Image: making one from a PNG, from another image, or blank. graphics.c draws it. */
#include "graphics/graphics.h"

#include "graphics/image_cache.h"
#include "graphics/png.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void free_image(void *object)
{
    MidpImage *image = object;
    free(image->surface.pixels);
}

static const MidpClass image_class = {.size = sizeof(MidpImage), .free = free_image};

static void trace_creation(MidpImage *image)
{
    MidpPhone *phone = image->object.phone;
    const MidpSurface *surface = &image->surface;
    if (image->is_mutable)
        snprintf(image->trace_name, sizeof image->trace_name, "%dx%d#%" PRId64, surface->width,
                 surface->height, ++phone->mutable_images);
    else
        snprintf(image->trace_name, sizeof image->trace_name, "%dx%d:%016" PRIx64, surface->width,
                 surface->height, midp_surface_hash(surface));
    midp_trace(phone, "createImage %s", image->trace_name);
}

/* Makes an image with those fields. It takes over `pixels`, even if it fails. NULL pixels mean that
 * their allocation failed, and throw OutOfMemoryError. */
static MidpStatus new_image(MidpPhone *phone, MidpImage fields, uint32_t *pixels, MidpImage **image)
{
    MidpImage *made = pixels ? midp_object_new(phone, &image_class) : NULL;
    if (!made) {
        free(pixels);
        return midp_fail_memory(phone);
    }
    fields.object = made->object;
    *made = fields;
    made->surface.pixels = pixels;
    made->object.extra_size = midp_surface_size(&made->surface);
    if (midp_is_tracing(phone))
        trace_creation(made);
    *image = made;
    return MIDP_OK;
}

static MidpStatus take_snapshot(MidpPhone *phone, MidpImage fields, MidpImage **image)
{
    uint32_t *pixels = midp_pixels_allocate(fields.surface.width, fields.surface.height);
    if (pixels)
        memcpy(pixels, fields.surface.pixels, midp_surface_size(&fields.surface));
    fields.is_mutable = false;
    return new_image(phone, fields, pixels, image);
}

/* Turns red, green, blue and alpha bytes into pixels, in place. Returns whether any is
 * transparent. */
static bool to_device_pixels(const MidpSurface *surface, MidpColors colors)
{
    uint32_t common_bits = MIDP_OPAQUE;
    uint32_t *end = surface->pixels + (size_t)surface->width * (size_t)surface->height;
    for (uint32_t *pixel = surface->pixels; pixel < end; pixel++) {
        uint32_t color = __builtin_bswap32(*pixel) >> 8, alpha = *pixel >> 24;
        if (colors != MIDP_COLORS_24_BIT && alpha >= 128)
            color = midp_color_reduce(colors, color);
        *pixel = alpha >= 128 ? MIDP_OPAQUE | color : 0;
        common_bits &= *pixel;
    }
    return common_bits == 0;
}

/* `status` is what a bad file throws, which differs between a resource and a byte array. */
static MidpStatus decode(MidpPhone *phone, const MidpResource *file, MidpStatus status,
                         MidpImage **image)
{
    const MidpImage *cached = midp_image_cache_find(phone, file);
    if (cached)
        return take_snapshot(phone, *cached, image);

    MidpPng png;
    bool decoded = phone->model->forgives_png_faults
                       ? midp_png_decode(file->bytes, file->size, &png)
                       : midp_png_decode_unrepaired(file->bytes, file->size, &png);
    if (!decoded)
        return midp_fail(phone, png.is_too_large ? MIDP_OUT_OF_MEMORY_ERROR : status, "%s: %s",
                         file->name, png.error);

    MidpImage fields = {.surface = {(uint32_t *)(void *)png.rgba, png.width, png.height}};
    fields.has_transparency = to_device_pixels(&fields.surface, midp_phone_colors(phone));
    MIDP_TRY(new_image(phone, fields, fields.surface.pixels, image));
    midp_image_cache_add(*image, file);
    return MIDP_OK;
}

MidpStatus midp_image_create_image(MidpPhone *phone, const char *name, MidpImage **image)
{
    if (!name)
        return midp_fail_null(phone, "the name");
    const MidpResource *resource = midp_resource_resolve(phone, NULL, name);
    if (!resource)
        return midp_fail(phone, MIDP_IO_EXCEPTION, "%s: no such resource", name);
    midp_loading_note_file(phone, resource->name);
    return decode(phone, resource, MIDP_IO_EXCEPTION, image);
}

MidpStatus midp_image_create_image_from_bytes(MidpPhone *phone, const int8_t *data,
                                              int32_t data_length, int32_t offset, int32_t length,
                                              MidpImage **image)
{
    if (!data)
        return midp_fail_null(phone, "the array");
    MIDP_TRY(midp_check_range(phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION, data_length, offset,
                              length));
    MidpResource file = {"the image data", (const uint8_t *)data + offset, (size_t)length};
    midp_loading_note_bytes(phone, file.bytes, file.size);
    return decode(phone, &file, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, image);
}

MidpStatus midp_image_create_image_from_image(MidpPhone *phone, MidpImage *source,
                                              MidpImage **image)
{
    if (!source)
        return midp_fail_null(phone, "the image");
    /* The pixels are copied even from an immutable image, because Siemens' classes can change one.
     */
    return take_snapshot(phone, *source, image);
}

MidpStatus midp_image_create_image_with_size(MidpPhone *phone, int32_t width, int32_t height,
                                             MidpImage **image)
{
    if (width <= 0 || height <= 0)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "an image cannot be %d by %d pixels", width, height);
    if ((int64_t)width * height > MIDP_IMAGE_MAX_PIXELS)
        return midp_fail(phone, MIDP_OUT_OF_MEMORY_ERROR,
                         "an image of %d by %d pixels is too large", width, height);
    MidpSurface surface = midp_surface_new(width, height);
    return new_image(phone, (MidpImage){.surface = surface, .is_mutable = true}, surface.pixels,
                     image);
}

static void visit_graphics(const void *object, const MidpVisitor *visitor)
{
    const MidpGraphics *g = object;
    midp_visit_object(visitor, g->image);
}

static const MidpClass graphics_class = {.size = sizeof(MidpGraphics), .visit = visit_graphics};

MidpStatus midp_image_get_graphics(MidpImage *image, MidpGraphics **g)
{
    MidpPhone *phone = image->object.phone;
    if (!image->is_mutable)
        return midp_fail(phone, MIDP_ILLEGAL_STATE_EXCEPTION, "the image is immutable");
    MidpGraphics *made = midp_object_new(phone, &graphics_class);
    if (!made)
        return midp_fail_memory(phone);
    made->target = image->surface;
    made->image = midp_retain(image);
    made->is_traced = midp_is_tracing(phone);
    midp_graphics_reset(made, midp_surface_area(&image->surface));
    *g = made;
    return MIDP_OK;
}

int32_t midp_image_get_width(const MidpImage *image)
{
    return image->surface.width;
}

int32_t midp_image_get_height(const MidpImage *image)
{
    return image->surface.height;
}

bool midp_image_is_mutable(const MidpImage *image)
{
    return image->is_mutable;
}

MidpPixels midp_inspect_image(const MidpImage *image)
{
    const MidpSurface *surface = &image->surface;
    return (MidpPixels){surface->pixels, surface->width, surface->height, surface->width};
}
