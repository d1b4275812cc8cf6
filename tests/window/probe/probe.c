/* A MIDlet for the window's tests. It prints each frame and event, paints a picture that depends
 * on all input so far, and throws when 9 is pressed. 3 opens a text field, which prints its
 * text at each change. While 8 is down, the phone is lit and vibrates. */
#include <inttypes.h>
#include <midp/midp.h>
#include <midp/nokia_ui.h>
#include <stdio.h>

typedef struct {
    MidpPhone *phone;
    MidpMidlet *midlet;
    MidpCanvas *canvas;
    MidpForm *form;
    int32_t frames, history;
} Probe;

static MidpStatus note(Probe *probe, const char *event, int32_t first, int32_t second)
{
    probe->history = (probe->history * 31 + event[0] + first * 7 + second) & 0xFFFFFF;
    if (second < 0)
        printf("%s %" PRId32 "\n", event, first);
    else
        printf("%s %" PRId32 ",%" PRId32 "\n", event, first, second);
    return MIDP_OK;
}

/* White, with one black pixel at 3,2 and a stripe that moves. */
static MidpStatus paint(void *context, MidpGraphics *g)
{
    Probe *probe = context;
    int32_t width = midp_canvas_get_width(probe->canvas);
    midp_graphics_set_color(g, 0xFFFFFF);
    midp_graphics_fill_rect(g, 0, 0, width, midp_canvas_get_height(probe->canvas));
    midp_graphics_set_color(g, 0);
    midp_graphics_fill_rect(g, 3, 2, 1, 1);
    midp_graphics_set_color(g, probe->history);
    midp_graphics_fill_rect(g, probe->frames % width, 20, 8, 20);
    printf("frame %" PRId32 "\n", ++probe->frames);
    return MIDP_OK;
}

static void show(Probe *probe, MidpDisplayable *screen)
{
    midp_display_set_current(midp_display_get_display(probe->phone, probe->midlet), screen);
}

static MidpStatus set_effects(Probe *probe, int32_t level)
{
    MIDP_TRY(midp_device_control_set_lights(probe->phone, 0, level));
    return midp_device_control_start_vibra(probe->phone, level, 60000);
}

static MidpStatus key_pressed(void *context, int32_t key_code)
{
    Probe *probe = context;
    note(probe, "press", key_code, -1);
    if (key_code == MIDP_CANVAS_KEY_NUM3)
        show(probe, midp_form_as_displayable(probe->form));
    if (key_code == MIDP_CANVAS_KEY_NUM8)
        return set_effects(probe, 100);
    if (key_code == MIDP_CANVAS_KEY_NUM9)
        return midp_throw(probe->phone, MIDP_ILLEGAL_STATE_EXCEPTION, "the probe was told to fail");
    return MIDP_OK;
}

static MidpStatus key_released(void *context, int32_t key_code)
{
    if (key_code == MIDP_CANVAS_KEY_NUM8)
        MIDP_TRY(set_effects(context, 0));
    return note(context, "release", key_code, -1);
}

static MidpStatus pointer_pressed(void *context, int32_t x, int32_t y)
{
    return note(context, "touch", x, y);
}

static MidpStatus pointer_dragged(void *context, int32_t x, int32_t y)
{
    return note(context, "drag", x, y);
}

static MidpStatus pointer_released(void *context, int32_t x, int32_t y)
{
    return note(context, "lift", x, y);
}

static MidpStatus command_action(void *context, MidpCommand *command, MidpDisplayable *displayable)
{
    Probe *probe = context;
    if (displayable == midp_form_as_displayable(probe->form))
        show(probe, midp_canvas_as_displayable(probe->canvas));
    return note(context, "command", midp_command_get_command_type(command), -1);
}

static MidpStatus text_changed(void *context, MidpItem *item)
{
    (void)context;
    printf("text [%s]\n", midp_text_field_get_string(midp_item_as_text_field(item)));
    return MIDP_OK;
}

static MidpStatus add_back_command(Probe *probe, MidpDisplayable *screen)
{
    MidpCommand *back;
    MIDP_TRY(midp_command_new(probe->phone, "Back", MIDP_COMMAND_BACK, 1, &back));
    MIDP_TRY(midp_displayable_add_command(screen, back));
    return midp_displayable_set_command_listener(screen, command_action, probe);
}

static MidpStatus create_form(Probe *probe)
{
    MidpTextField *field;
    MIDP_TRY(midp_text_field_new(probe->phone, NULL, NULL, 100, MIDP_TEXT_FIELD_ANY, &field));
    MIDP_TRY(midp_form_new(probe->phone, "Text", &probe->form));
    MIDP_TRY(midp_form_append(probe->form, midp_text_field_as_item(field), NULL));
    midp_form_set_item_state_listener(probe->form, text_changed, probe);
    return add_back_command(probe, midp_form_as_displayable(probe->form));
}

static MidpStatus run(void *context)
{
    Probe *probe = context;
    for (;;) {
        midp_canvas_repaint(probe->canvas);
        MIDP_TRY(midp_thread_sleep(probe->phone, 40));
    }
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    static const MidpCanvasCallbacks callbacks = {.paint = paint,
                                                  .key_pressed = key_pressed,
                                                  .key_released = key_released,
                                                  .pointer_pressed = pointer_pressed,
                                                  .pointer_dragged = pointer_dragged,
                                                  .pointer_released = pointer_released};
    Probe *probe = context;
    *probe = (Probe){.phone = phone, .midlet = midlet};
    MIDP_TRY(midp_canvas_new(phone, &callbacks, probe, &probe->canvas));
    MidpDisplayable *screen = midp_canvas_as_displayable(probe->canvas);
    MIDP_TRY(add_back_command(probe, screen));
    MIDP_TRY(create_form(probe));
    show(probe, screen);
    MidpThread *thread;
    MIDP_TRY(midp_thread_new(phone, run, probe, &thread));
    return midp_thread_start(thread);
}

static MidpStatus start_app(void *context)
{
    (void)context;
    puts("start");
    return MIDP_OK;
}

static MidpStatus pause_app(void *context)
{
    (void)context;
    puts("pause");
    return MIDP_OK;
}

static MidpStatus destroy_app(void *context, bool unconditional)
{
    (void)context, (void)unconditional;
    puts("destroy");
    return MIDP_OK;
}

int main(int argc, char **argv)
{
    static const MidpMidletDescriptor probe = {.name = "Probe",
                                               .context_size = sizeof(Probe),
                                               .create = create,
                                               .start_app = start_app,
                                               .pause_app = pause_app,
                                               .destroy_app = destroy_app};
    setvbuf(stdout, NULL, _IOLBF, 0);
    return midp_main(argc, argv, &probe);
}
