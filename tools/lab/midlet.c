/* The life cycle, and the commands that turn from lesson to lesson. */
#include "lab.h"

static MidpStatus turn_page(void *context, MidpCommand *command, MidpDisplayable *screen)
{
    Lab *lab = context;
    int32_t step = command == lab->next ? 1 : LESSON_COUNT - 1;
    lab_open(lab, (lab->lesson_index + step) % LESSON_COUNT, NULL);
    midp_canvas_repaint(midp_displayable_as_canvas(screen));
    return MIDP_OK;
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    static const MidpCanvasCallbacks callbacks = {.paint = lab_paint,
                                                  .key_pressed = lab_key_pressed,
                                                  .key_repeated = lab_key_pressed,
                                                  .pointer_pressed = lab_pointer_pressed,
                                                  .pointer_dragged = lab_pointer_dragged,
                                                  .pointer_released = lab_pointer_released};
    Lab *lab = context;
    const LabStart *start = midp_midlet_get_descriptor(midlet)->data;
    lab_open(lab, start->lesson, start->numbers);
    lab->display = midp_display_get_display(phone, midlet);
    MIDP_TRY(fonts_load(phone, &lab->fonts));
    MIDP_TRY(midp_canvas_new(phone, &callbacks, lab, &lab->canvas));

    /* The type decides only the place: BACK takes the right soft key. */
    MidpDisplayable *screen = midp_canvas_as_displayable(lab->canvas);
    MIDP_TRY(
        midp_command_new(phone, "F1: previous lesson", MIDP_COMMAND_SCREEN, 1, &lab->previous));
    MIDP_TRY(midp_command_new(phone, "F2: next lesson", MIDP_COMMAND_BACK, 1, &lab->next));
    MIDP_TRY(midp_displayable_add_command(screen, lab->previous));
    MIDP_TRY(midp_displayable_add_command(screen, lab->next));
    return midp_displayable_set_command_listener(screen, turn_page, lab);
}

static MidpStatus start_app(void *context)
{
    Lab *lab = context;
    midp_display_set_current(lab->display, midp_canvas_as_displayable(lab->canvas));
    return MIDP_OK;
}

MidpMidletDescriptor lab_midlet(LabStart *start)
{
    return (MidpMidletDescriptor){.name = "Collision lab",
                                  .data = start,
                                  .context_size = sizeof(Lab),
                                  .create = create,
                                  .start_app = start_app};
}
