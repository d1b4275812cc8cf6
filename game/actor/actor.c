/* The Actor: its sheet, its position, its animation, how it is drawn, and what it collides with.
 * The collision tests themselves are in box.c. */
#include <actor/actor.h>

#include "overlay/listener.h"

#include <midp/graphics.h>
#include <midp/image.h>

/* ---- Making an Actor ---- */

static MidpStatus check_array(MidpPhone *phone, const char *name, const void *array, int32_t count)
{
    if (count < 0)
        return midp_throw(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the number of %s is %d", name,
                          count);
    if (count > 0 && !array)
        return midp_throw(phone, MIDP_NULL_POINTER_EXCEPTION, "the array of %s is NULL", name);
    return MIDP_OK;
}

static bool margins_fit(int32_t before, int32_t after, int32_t size)
{
    return before >= 0 && after >= 0 && before <= size - after;
}

static MidpStatus check_shapes(MidpPhone *phone, const ActorSheet *sheet, const ActorShape *shapes)
{
    for (int32_t frame = 0; shapes && frame < sheet->frame_count; frame++) {
        ActorMargins margins = shapes[frame].margins;
        if (!margins_fit(margins.left, margins.right, sheet->frame_width) ||
            !margins_fit(margins.top, margins.bottom, sheet->frame_height))
            return midp_throw(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                              "the margins of frame %d do not fit in %dx%d", frame,
                              sheet->frame_width, sheet->frame_height);
        MIDP_TRY(check_array(phone, "boxes", shapes[frame].boxes, shapes[frame].box_count));
    }
    return MIDP_OK;
}

static MidpStatus check_animation(MidpPhone *phone, const ActorSheet *sheet, int32_t number)
{
    const ActorAnimation *animation = &sheet->animations[number];
    MIDP_TRY(check_array(phone, "steps", animation->steps, animation->step_count));
    for (int32_t index = 0; index < animation->step_count; index++) {
        ActorStep step = animation->steps[index];
        if (step.frame < 0 || step.frame >= sheet->frame_count)
            return midp_throw(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                              "animation %d shows frame %d, but the sheet has %d frames", number,
                              step.frame, sheet->frame_count);
        if (step.duration < 1)
            return midp_throw(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                              "animation %d has a step of %d ms", number, step.duration);
    }
    return MIDP_OK;
}

/* The sheet is checked once, here, so the other functions can trust it. */
MidpStatus actor_init(MidpPhone *phone, const ActorSheet *sheet, Actor *actor)
{
    if (!sheet)
        return midp_throw(phone, MIDP_NULL_POINTER_EXCEPTION, "the sheet is NULL");
    if (sheet->frame_width < 1 || sheet->frame_height < 1 || sheet->frame_count < 1)
        return midp_throw(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                          "a sheet of %d frames of %dx%d is empty", sheet->frame_count,
                          sheet->frame_width, sheet->frame_height);
    MIDP_TRY(check_shapes(phone, sheet, sheet->shapes));
    MIDP_TRY(check_shapes(phone, sheet, sheet->left_shapes));
    MIDP_TRY(check_array(phone, "animations", sheet->animations, sheet->animation_count));
    for (int32_t number = 0; number < sheet->animation_count; number++)
        MIDP_TRY(check_animation(phone, sheet, number));

    *actor = (Actor){.phone = phone, .sheet = sheet, .animation = ACTOR_NO_ANIMATION};
    return MIDP_OK;
}

/* ---- Position and facing ---- */

static int32_t wrapping_sum(int64_t a, int64_t b)
{
    return (int32_t)(a + b);
}

void actor_set_position(Actor *actor, int32_t x, int32_t y)
{
    actor->x = x;
    actor->y = y;
}

void actor_move(Actor *actor, int32_t dx, int32_t dy)
{
    actor_set_position(actor, wrapping_sum(actor->x, dx), wrapping_sum(actor->y, dy));
}

int32_t actor_get_x(const Actor *actor)
{
    return actor->x;
}

int32_t actor_get_y(const Actor *actor)
{
    return actor->y;
}

int32_t actor_get_actor_width(const Actor *actor)
{
    return actor->sheet->frame_width;
}

int32_t actor_get_actor_height(const Actor *actor)
{
    return actor->sheet->frame_height;
}

void actor_set_facing(Actor *actor, ActorFacing facing)
{
    actor->facing = facing;
}

ActorFacing actor_get_facing(const Actor *actor)
{
    return actor->facing;
}

static bool shows_left_frame(const Actor *actor)
{
    return actor->facing == ACTOR_FACING_LEFT && actor->sheet->has_left_frames;
}

/* ---- Animation ---- */

static int64_t total_duration(const ActorAnimation *animation)
{
    int64_t length = 0;
    for (int32_t step = 0; step < animation->step_count; step++)
        length += animation->steps[step].duration;
    return length;
}

static int32_t step_at(const ActorAnimation *animation, int64_t time)
{
    int64_t length = total_duration(animation);
    if (animation->loops && length > 0)
        time %= length;
    int32_t step = 0;
    while (step < animation->step_count - 1 && time >= animation->steps[step].duration)
        time -= animation->steps[step++].duration;
    return step;
}

static void start(Actor *actor, int32_t animation, int32_t frame)
{
    actor->animation = animation;
    actor->frame = frame;
    actor->step = 0;
    actor->time = 0;
}

MidpStatus actor_play(Actor *actor, int32_t animation)
{
    const ActorSheet *sheet = actor->sheet;
    if (animation < 0 || animation >= sheet->animation_count ||
        sheet->animations[animation].step_count == 0)
        return midp_throw(actor->phone, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                          "the sheet has no animation %d", animation);
    start(actor, animation, sheet->animations[animation].steps[0].frame);
    return MIDP_OK;
}

MidpStatus actor_set_frame(Actor *actor, int32_t frame)
{
    if (frame < 0 || frame >= actor->sheet->frame_count)
        return midp_throw(actor->phone, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                          "the sheet has no frame %d", frame);
    start(actor, ACTOR_NO_ANIMATION, frame);
    return MIDP_OK;
}

/* The frame follows from the time alone, so a slow phone skips frames but never plays an animation
 * more slowly. */
void actor_advance(Actor *actor, int32_t milliseconds)
{
    if (actor->animation == ACTOR_NO_ANIMATION || milliseconds <= 0)
        return;
    const ActorAnimation *animation = &actor->sheet->animations[actor->animation];
    actor->time += milliseconds;
    actor->step = step_at(animation, actor->time);
    actor->frame = animation->steps[actor->step].frame;
}

int32_t actor_get_frame(const Actor *actor)
{
    return actor->frame;
}

int32_t actor_get_animation(const Actor *actor)
{
    return actor->animation;
}

int32_t actor_get_step(const Actor *actor)
{
    return actor->step;
}

int64_t actor_get_time(const Actor *actor)
{
    return actor->time;
}

bool actor_is_finished(const Actor *actor)
{
    if (actor->animation == ACTOR_NO_ANIMATION)
        return false;
    const ActorAnimation *animation = &actor->sheet->animations[actor->animation];
    return !animation->loops && actor->time >= total_duration(animation);
}

/* ---- Drawing ---- */

/* MIDP 1.0 can only draw a whole image. To draw a part, make the clip a window of that size and
 * slide the image behind it. */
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
    if (shows_left_frame(actor))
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

/* ---- Hit boxes and collision ---- */

static ActorShape current_shape(const Actor *actor)
{
    const ActorSheet *sheet = actor->sheet;
    if (shows_left_frame(actor) && sheet->left_shapes)
        return sheet->left_shapes[actor->frame];
    return sheet->shapes ? sheet->shapes[actor->frame] : (ActorShape){.box_count = 0};
}

/* From a box in the frame to a box in the world. Mirrored, a box is as far from the frame's right
 * edge as it was from the left. */
static ActorBox to_world(const Actor *actor, ActorBox box)
{
    tell_overlay_of_frame(actor_get_frame_box(actor));
    bool mirrored = shows_left_frame(actor) && !actor->sheet->left_shapes;
    int64_t x = mirrored ? (int64_t)actor->sheet->frame_width - box.x - box.w : box.x;
    return (ActorBox){wrapping_sum(actor->x, x), wrapping_sum(actor->y, box.y), box.w, box.h};
}

ActorBox actor_get_frame_box(const Actor *actor)
{
    return (ActorBox){actor->x, actor->y, actor->sheet->frame_width, actor->sheet->frame_height};
}

ActorBox actor_get_shrunk_box(const Actor *actor)
{
    ActorMargins margins = current_shape(actor).margins;
    int32_t width = actor->sheet->frame_width - margins.left - margins.right;
    int32_t height = actor->sheet->frame_height - margins.top - margins.bottom;
    return to_world(actor, (ActorBox){margins.left, margins.top, width, height});
}

int32_t actor_get_hit_box_count(const Actor *actor)
{
    int32_t listed = current_shape(actor).box_count;
    return listed > 0 ? listed : 1;
}

ActorBox actor_get_hit_box(const Actor *actor, int32_t index)
{
    if (index < 0 || index >= actor_get_hit_box_count(actor))
        return (ActorBox){actor->x, actor->y, 0, 0};
    ActorShape shape = current_shape(actor);
    return shape.box_count > 0 ? to_world(actor, shape.boxes[index]) : actor_get_shrunk_box(actor);
}

bool actor_hits(const Actor *a, const Actor *b, ActorBoxTest test)
{
    /* The centre test wants centres, and finding them would round an odd size. With exact centres
     * it gives the same answers as the edge test, so that one stands in for it. */
    if (test == actor_box_hits_centres)
        test = actor_box_hits_edges;
    for (int32_t in_a = 0; in_a < actor_get_hit_box_count(a); in_a++)
        for (int32_t in_b = 0; in_b < actor_get_hit_box_count(b); in_b++)
            if (test(actor_get_hit_box(a, in_a), actor_get_hit_box(b, in_b)))
                return true;
    return false;
}

bool actor_is_colliding_with_point(const Actor *actor, int32_t px, int32_t py)
{
    return actor_box_has_point(actor_get_frame_box(actor), px, py);
}

bool actor_is_colliding_with(const Actor *actor, const Actor *other)
{
    return actor_box_hits_corners(actor_get_frame_box(actor), actor_get_frame_box(other));
}

bool actor_is_intersecting_rect(int32_t ax, int32_t ay, int32_t aw, int32_t ah, int32_t bx,
                                int32_t by, int32_t bw, int32_t bh)
{
    return actor_box_hits_edges((ActorBox){ax, ay, aw, ah}, (ActorBox){bx, by, bw, bh});
}
