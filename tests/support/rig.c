#include "support/rig.h"

#include "base/base.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static Rig *open_rigs;

static void append(RigText *text, const char *more)
{
    size_t length = strlen(more);
    if (text->length + length >= text->capacity) {
        text->capacity = 2 * (text->length + length) + 1;
        char *grown = realloc(text->text, text->capacity);
        if (!grown)
            abort();
        text->text = grown;
    }
    memcpy(text->text + text->length, more, length + 1);
    text->length += length;
}

MidpStatus rig_note(Rig *rig, const char *format, ...)
{
    char note[256];
    int used = snprintf(note, sizeof note, "%s%" PRId64 " ", rig->log.length ? ", " : "",
                        midp_phone_time(rig->phone));
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note + used, sizeof note - (size_t)used, format, arguments);
    va_end(arguments);
    append(&rig->log, note);
    return MIDP_OK;
}

static MidpStatus note_and_take(Rig *rig, int kind, const char *note, RigStep step)
{
    if (rig->scenario.notes & kind)
        rig_note(rig, "%s", note);
    return step ? step(rig) : MIDP_OK;
}

/* ---- The Canvas ---- */

static MidpStatus paint(void *context, MidpGraphics *g)
{
    Rig *rig = context;
    rig->g = g;
    return note_and_take(rig, NOTE_PAINT, "paint", rig->scenario.paint);
}

static MidpStatus note_key(Rig *rig, const char *what, int32_t code)
{
    return rig->scenario.notes & NOTE_INPUT ? rig_note(rig, "%s %d", what, code) : MIDP_OK;
}

static MidpStatus key_pressed(void *context, int32_t code)
{
    Rig *rig = context;
    note_key(rig, "press", code);
    return rig->scenario.press ? rig->scenario.press(rig) : MIDP_OK;
}

static MidpStatus key_repeated(void *context, int32_t code)
{
    return note_key(context, "repeat", code);
}

static MidpStatus key_released(void *context, int32_t code)
{
    Rig *rig = context;
    note_key(rig, "release", code);
    return rig->scenario.release ? rig->scenario.release(rig) : MIDP_OK;
}

static MidpStatus note_pointer(Rig *rig, const char *what, int32_t x, int32_t y)
{
    return rig->scenario.notes & NOTE_INPUT ? rig_note(rig, "%s %d %d", what, x, y) : MIDP_OK;
}

static MidpStatus pointer_pressed(void *context, int32_t x, int32_t y)
{
    return note_pointer(context, "down", x, y);
}

static MidpStatus pointer_dragged(void *context, int32_t x, int32_t y)
{
    return note_pointer(context, "drag", x, y);
}

static MidpStatus pointer_released(void *context, int32_t x, int32_t y)
{
    return note_pointer(context, "up", x, y);
}

static MidpStatus show_notify(void *context)
{
    Rig *rig = context;
    return note_and_take(rig, NOTE_SHOW, "show", rig->scenario.show);
}

static MidpStatus hide_notify(void *context)
{
    Rig *rig = context;
    return note_and_take(rig, NOTE_SHOW, "hide", rig->scenario.hide);
}

static MidpStatus command_action(void *context, MidpCommand *command, MidpDisplayable *displayable)
{
    Rig *rig = context;
    ck_assert_ptr_eq(displayable, rig->screen);
    rig_note(rig, "command %s", midp_command_get_label(command));
    return rig->scenario.command ? rig->scenario.command(rig) : MIDP_OK;
}

static const MidpCanvasCallbacks canvas_callbacks = {
    .paint = paint,
    .key_pressed = key_pressed,
    .key_repeated = key_repeated,
    .key_released = key_released,
    .pointer_pressed = pointer_pressed,
    .pointer_dragged = pointer_dragged,
    .pointer_released = pointer_released,
    .show_notify = show_notify,
    .hide_notify = hide_notify,
};

/* ---- The MIDlet ---- */

typedef struct {
    Rig *rig;
    bool started;
} Context;

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    Rig *rig = midp_midlet_get_descriptor(midlet)->data;
    ((Context *)context)->rig = rig;
    rig->midlet = midlet;
    rig->display = midp_display_get_display(phone, midlet);
    MIDP_TRY(midp_monitor_new(phone, &rig->lock));
    MIDP_TRY(midp_monitor_new(phone, &rig->other_lock));
    MIDP_TRY(midp_canvas_new(phone, &canvas_callbacks, rig, &rig->canvas));
    rig->screen = midp_canvas_as_displayable(rig->canvas);
    MIDP_TRY(midp_displayable_set_command_listener(rig->screen, command_action, rig));
    return note_and_take(rig, NOTE_LIFE, "create", rig->scenario.create);
}

static MidpStatus start_app(void *context)
{
    Context *own = context;
    Rig *rig = own->rig;
    if (!own->started) {
        own->started = true;
        if (rig->scenario.shown)
            midp_display_set_current(rig->display, rig->screen);
        for (int index = 0; index < RIG_THREADS && rig->scenario.threads[index]; index++)
            rig->threads[index] = rig_start_thread(rig, rig->scenario.threads[index]);
    }
    return note_and_take(rig, NOTE_LIFE, "start", rig->scenario.start);
}

static MidpStatus pause_app(void *context)
{
    Rig *rig = ((Context *)context)->rig;
    return note_and_take(rig, NOTE_LIFE, "pause", rig->scenario.pause);
}

static MidpStatus destroy_app(void *context, bool unconditional)
{
    Rig *rig = ((Context *)context)->rig;
    const char *note = unconditional ? "destroy true" : "destroy false";
    return note_and_take(rig, NOTE_LIFE, note, rig->scenario.destroy);
}

/* ---- The host ---- */

static void keep_line(RigText *lines, const char *line)
{
    if (strpbrk(line, "\r\n"))
        ck_abort_msg("a line of the trace is broken: %.200s", line);
    append(lines, line);
    append(lines, "\n");
}

static void keep_trace(void *context, const char *line)
{
    keep_line(&((Rig *)context)->trace, line);
}

static void keep_report(void *context, const char *message)
{
    Rig *rig = context;
    append(&rig->reports, message);
    append(&rig->reports, "\n");
}

static void keep_input(void *context, const MidpInput *input)
{
    Rig *rig = context;
    if (rig->taken_count < RIG_INPUTS)
        rig->taken[rig->taken_count++] = *input;
}

static void close_all(void)
{
    while (open_rigs)
        rig_close(open_rigs);
}

Rig *rig_open(Scenario scenario)
{
    Rig *rig = calloc(1, sizeof *rig);
    ck_assert_ptr_nonnull(rig);
    rig->scenario = scenario;
    append(&rig->log, "");
    append(&rig->trace, "");
    append(&rig->reports, "");
    rig->descriptor = (MidpMidletDescriptor){
        .name = "Rig",
        .resources = scenario.resources,
        .properties = scenario.properties,
        .data = rig,
        .context_size = sizeof(Context),
        .create = create,
        .start_app = start_app,
        .pause_app = pause_app,
        .destroy_app = destroy_app,
    };
    MidpPhoneSettings settings = scenario.settings;
    settings.midlet = &rig->descriptor;
    settings.host = (MidpHost){.context = rig,
                               .report = keep_report,
                               .trace = scenario.untraced ? NULL : keep_trace,
                               .input_taken = keep_input};
    if (scenario.device || scenario.timing_model) {
        settings.device = midp_model_device(midp_model(scenario.timing_model),
                                            scenario.device ? scenario.device : "generic");
        ck_assert_ptr_nonnull(settings.device);
    }
    ASSERT_OK(midp_phone_open(&settings, &rig->phone));

    if (!open_rigs)
        atexit(close_all);
    rig->next_open = open_rigs;
    open_rigs = rig;
    return rig;
}

void rig_close(Rig *rig)
{
    Rig **link = &open_rigs;
    while (*link != rig)
        link = &(*link)->next_open;
    *link = rig->next_open;
    midp_phone_close(rig->phone);
    free(rig->log.text);
    free(rig->trace.text);
    free(rig->reports.text);
    free(rig);
}

MidpRunResult rig_run(Rig *rig, int64_t time)
{
    return midp_phone_run(rig->phone, (MidpRunLimits){.time = time, .frames = MIDP_NEVER});
}

void rig_send(Rig *rig, int64_t time, MidpInputKind kind, MidpKey key)
{
    ASSERT_OK(midp_phone_send(rig->phone, (MidpInput){.time = time, .kind = kind, .key = key}));
}

void rig_tap(Rig *rig, int64_t time, MidpKey key)
{
    rig_send(rig, time, MIDP_INPUT_PRESS, key);
    rig_send(rig, time + 10, MIDP_INPUT_RELEASE, key);
}

void rig_point(Rig *rig, int64_t time, MidpInputKind kind, int32_t x, int32_t y)
{
    ASSERT_OK(midp_phone_send(rig->phone, (MidpInput){.time = time, .kind = kind, .x = x, .y = y}));
}

static MidpStatus run_task(void *context)
{
    const RigTask *task = context;
    return task->step(task->rig);
}

static RigTask *task_for(Rig *rig, RigStep step)
{
    for (int index = 0; index < rig->task_count; index++)
        if (rig->tasks[index].step == step)
            return &rig->tasks[index];
    ck_assert_int_lt(rig->task_count, RIG_TASKS);
    rig->tasks[rig->task_count] = (RigTask){rig, step};
    return &rig->tasks[rig->task_count++];
}

MidpThread *rig_start_thread(Rig *rig, RigStep step)
{
    MidpThread *thread;
    ASSERT_OK(midp_thread_new(rig->phone, run_task, task_for(rig, step), &thread));
    ASSERT_OK(midp_thread_start(thread));
    return thread;
}

MidpStatus rig_call_serially(Rig *rig, RigStep step)
{
    return midp_display_call_serially(rig->display, run_task, task_for(rig, step));
}

MidpCommand *rig_add_command(Rig *rig, const char *label, int32_t type, int32_t priority)
{
    MidpCommand *command;
    ASSERT_OK(midp_command_new(rig->phone, label, type, priority, &command));
    ASSERT_OK(midp_displayable_add_command(rig->screen, command));
    return command;
}

uint32_t rig_screen_color(const Rig *rig, int32_t x, int32_t y)
{
    MidpPixels screen = midp_inspect_screen(rig->phone);
    return screen.pixels[y * screen.stride + x] & 0xFFFFFF;
}

int count_occurrences(const char *text, const char *part)
{
    ck_assert_str_ne(part, "");
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}
