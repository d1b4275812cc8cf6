/* MIDP 1.0 can only draw a whole image. To draw a part, make the clip a window of that size and
 * slide the image behind it. */
#include <actor/actor.h>
#include <midp/graphics.h>
#include <midp/image.h>

MidpStatus actor_draw_part(MidpGraphics *g, const MidpImage *image, ActorBox part, int32_t x,
                           int32_t y)
{
    ActorBox clip = {midp_graphics_get_clip_x(g), midp_graphics_get_clip_y(g),
                     midp_graphics_get_clip_width(g), midp_graphics_get_clip_height(g)};

    /* Narrow the clip rather than replace it, or the part could spill out of the caller's. */
    midp_graphics_clip_rect(g, x, y, part.w, part.h);
    MidpStatus status = midp_graphics_draw_image(g, image, (int32_t)((int64_t)x - part.x),
                                                 (int32_t)((int64_t)y - part.y),
                                                 MIDP_GRAPHICS_TOP | MIDP_GRAPHICS_LEFT);
    midp_graphics_set_clip(g, clip.x, clip.y, clip.w, clip.h);
    return status;
}

MidpStatus actor_draw(const Actor *actor, MidpGraphics *g, const MidpImage *image)
{
    if (!image)
        return midp_throw(actor->phone, MIDP_NULL_POINTER_EXCEPTION, "the sheet's image is NULL");

    const ActorSheet *sheet = actor->sheet;
    int32_t width = sheet->frame_width, height = sheet->frame_height;
    int64_t columns = midp_image_get_width(image) / width;
    int64_t rows = midp_image_get_height(image) / height;
    int64_t cell = actor->frame;
    if (actor->facing == ACTOR_FACING_LEFT && sheet->has_left_frames)
        cell += sheet->frame_count;
    if (columns == 0 || cell / columns >= rows)
        return midp_throw(actor->phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                          "an image of %dx%d is too small for frame %d of %dx%d",
                          midp_image_get_width(image), midp_image_get_height(image), actor->frame,
                          width, height);

    ActorBox part = {(int32_t)(cell % columns) * width, (int32_t)(cell / columns) * height, width,
                     height};
    return actor_draw_part(g, image, part, actor->x, actor->y);
}
