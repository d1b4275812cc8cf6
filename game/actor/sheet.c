/* Making an Actor. The sheet is checked here, once, so that nothing else need doubt it. */
#include <actor/actor.h>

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
