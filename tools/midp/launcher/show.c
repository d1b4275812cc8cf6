/* One showing of the launcher: its clock, its key script, and the loop of its window. */
#include "launcher.h"

#include "host/session/watchdog.h"
#include "host/util/files.h"
#include "host/window/video.h"

#include <string.h>

/* In milliseconds. A signal does not wake the window, so it never sleeps for long. */
enum { FRAME_INTERVAL = 16, LONGEST_SLEEP = 100 };

typedef struct {
    Launcher *launcher;
    const MidpOptions *options;
    MidpScript *script;
    MidpLauncherWindow *window;
    int64_t time, frames; /* since this showing began */
    size_t next_input;
    MidpKey held_key;
    int64_t repeat_time; /* MIDP_NEVER while the script holds no key */
} Showing;

static bool goes_on(const Showing *showing)
{
    return !showing->launcher->is_over && showing->time < showing->options->time &&
           showing->frames < showing->options->frames && !midp_watchdog_saw_signal();
}

/* Reads all that the rows depend on, so that a script gives the same result at any speed. */
static void settle(Launcher *launcher)
{
    do
        launcher->rows.scroll = launcher->rows.target;
    while (launcher_read_more(launcher, launcher->search[0]));
}

/* ---- The key script, whose keys are a phone's ---- */

static MidpUiAction action_of_key(MidpKey key)
{
    static const MidpUiAction actions[MIDP_KEY_COUNT] = {
        [MIDP_KEY_UP] = MIDP_UI_UP,         [MIDP_KEY_2] = MIDP_UI_UP,
        [MIDP_KEY_DOWN] = MIDP_UI_DOWN,     [MIDP_KEY_8] = MIDP_UI_DOWN,
        [MIDP_KEY_LEFT] = MIDP_UI_LEFT,     [MIDP_KEY_4] = MIDP_UI_LEFT,
        [MIDP_KEY_RIGHT] = MIDP_UI_RIGHT,   [MIDP_KEY_6] = MIDP_UI_RIGHT,
        [MIDP_KEY_FIRE] = MIDP_UI_CHOOSE,   [MIDP_KEY_5] = MIDP_UI_CHOOSE,
        [MIDP_KEY_SOFT1] = MIDP_UI_DETAILS, [MIDP_KEY_1] = MIDP_UI_PREVIOUS_LETTER,
        [MIDP_KEY_SOFT2] = MIDP_UI_QUIT,    [MIDP_KEY_3] = MIDP_UI_NEXT_LETTER,
    };
    return actions[key];
}

static MidpUiEvent event_of(const MidpInput *input)
{
    MidpUiEvent event = {.point = {input->x, input->y}};
    if (input->kind == MIDP_INPUT_PRESS)
        event.action = action_of_key(input->key);
    else if (input->kind == MIDP_INPUT_TEXT)
        event.action = input->character == '\b' ? MIDP_UI_ERASE : MIDP_UI_TEXT;
    else if (input->kind == MIDP_INPUT_POINTER_PRESS)
        event.action = MIDP_UI_POINTER_PRESS;
    else if (input->kind == MIDP_INPUT_POINTER_DRAG)
        event.action = MIDP_UI_POINTER_MOVE;
    else if (input->kind == MIDP_INPUT_POINTER_RELEASE)
        event.action = MIDP_UI_POINTER_RELEASE;
    midp_text_append_unit(event.text, event.text, input->character);
    return event;
}

static int64_t time_of_next_line(const Showing *showing)
{
    const MidpScript *script = showing->script;
    return showing->next_input < script->count ? script->inputs[showing->next_input].time
                                               : MIDP_NEVER;
}

static int64_t time_of_next_event(const Showing *showing)
{
    return midp_min(time_of_next_line(showing), showing->repeat_time);
}

/* A held key repeats as on the usual handset. */
static MidpUiEvent take_event(Showing *showing)
{
    const MidpDevice *device = midp_device_at(0);
    if (showing->repeat_time < time_of_next_line(showing)) {
        showing->repeat_time += device->repeat_interval;
        return (MidpUiEvent){action_of_key(showing->held_key), .is_repeat = true};
    }
    const MidpInput *input = &showing->script->inputs[showing->next_input++];
    if (input->kind == MIDP_INPUT_PRESS) {
        showing->held_key = input->key;
        showing->repeat_time = midp_ui_repeats(action_of_key(input->key))
                                   ? input->time + device->repeat_delay
                                   : MIDP_NEVER;
    } else if (input->kind == MIDP_INPUT_RELEASE && input->key == showing->held_key) {
        showing->repeat_time = MIDP_NEVER;
    }
    return event_of(input);
}

static void play_event(Showing *showing)
{
    Launcher *launcher = showing->launcher;
    Rows before = launcher->rows;
    int32_t line_before = launcher->dialog.first_line;
    MidpUiEvent event = take_event(showing);
    launcher_handle(launcher, &event);
    launcher->rows.scroll = launcher->rows.target;
    if (launcher->search[0])
        settle(launcher);
    if (event.is_repeat && launcher->rows.selected == before.selected &&
        launcher->dialog.first_line == line_before)
        showing->repeat_time = MIDP_NEVER; /* at the list's end, it would repeat for ever */
}

/* The clock restarts from 0 at each showing, so the script's times must too. */
static void skip_past(MidpScript *script, int64_t time)
{
    size_t kept = 0;
    for (size_t index = 0; index < script->count; index++) {
        MidpInput input = script->inputs[index];
        input.time -= time;
        if (input.time > 0)
            script->inputs[kept++] = input;
    }
    script->count = kept;
    if (script->stop_time != MIDP_NEVER)
        script->stop_time = midp_max(script->stop_time - time, 0);
}

/* ---- With no window: the clock jumps from event to event, and each change is a frame ---- */

static void run_headless(Showing *showing)
{
    Launcher *launcher = showing->launcher;
    for (showing->frames = 1; goes_on(showing); showing->frames += launcher->needs_painting) {
        showing->time = time_of_next_event(showing);
        if (!goes_on(showing) || showing->time >= showing->script->stop_time)
            return;
        launcher->needs_painting = false;
        play_event(showing);
    }
}

/* ---- In a window ---- */

static bool show_frame(Showing *showing)
{
    Launcher *launcher = showing->launcher;
    launcher_resize(launcher, midp_launcher_window_size(showing->window));
    MidpPixels picture = launcher_paint(launcher);
    showing->frames++;
    if (!picture.pixels)
        midp_complain(showing->options->program, "out of memory");
    return picture.pixels && midp_launcher_window_show(showing->window, picture);
}

static void take_input(Showing *showing, int64_t timeout)
{
    MidpUiEvent event;
    for (; goes_on(showing) && midp_launcher_window_wait(showing->window, (int32_t)timeout, &event);
         timeout = 0)
        launcher_handle(showing->launcher, &event);
}

static void play_script_until(Showing *showing, int64_t now)
{
    while (goes_on(showing) && time_of_next_event(showing) <= now) {
        showing->time = time_of_next_event(showing);
        if (goes_on(showing))
            play_event(showing);
    }
    if (goes_on(showing))
        showing->time = now;
}

/* JARs are read between the frames, one at a time, so input never waits for more than one. */
static bool run_in_window(void *context)
{
    Showing *showing = context;
    Launcher *launcher = showing->launcher;
    showing->window = midp_launcher_window_open(showing->options->program, &launcher->place);
    if (!showing->window || !show_frame(showing))
        return false;
    int64_t start = midp_launcher_window_time(), shown_at = 0;
    while (goes_on(showing) && !midp_video_failure()) {
        bool has_read = launcher_read_more(launcher, true);
        bool wants_frame =
            launcher->needs_painting || launcher->rows.scroll != launcher->rows.target;
        int64_t due = wants_frame ? shown_at + FRAME_INTERVAL : time_of_next_event(showing);
        int64_t sleep =
            midp_min(due, showing->options->time) - (midp_launcher_window_time() - start);
        take_input(showing, has_read ? 0 : midp_clamp(sleep, 0, LONGEST_SLEEP));
        int64_t now = midp_launcher_window_time() - start;
        play_script_until(showing, now);
        if (!goes_on(showing) || now < shown_at + FRAME_INTERVAL)
            continue;
        launcher_glide(launcher, wants_frame ? midp_min(now - shown_at, 50) : FRAME_INTERVAL);
        if (launcher->needs_painting) {
            shown_at = now;
            if (!show_frame(showing))
                return false;
        }
    }
    return true;
}

static bool show_window(Showing *showing)
{
    bool has_worked = midp_video_guard(run_in_window, showing) && !midp_video_failure();
    if (midp_video_failure())
        midp_complain(showing->options->program, "cannot show the window: %s",
                      midp_video_failure());
    midp_launcher_window_close(showing->window);
    return has_worked;
}

/* ---- Either ---- */

static bool save_screenshot(Launcher *launcher, const MidpOptions *options)
{
    settle(launcher);
    MidpPixels picture = launcher_paint(launcher);
    if (!picture.pixels)
        midp_complain(options->program, "%s: out of memory", options->screenshot);
    return picture.pixels &&
           midp_whole_file_write_png(options->program, options->screenshot, picture);
}

int launcher_show(Launcher *launcher, const MidpOptions *options, MidpScript *script)
{
    Showing showing = {launcher, options, script, .repeat_time = MIDP_NEVER};
    launcher->is_over = false;
    launcher->choice[0] = '\0';
    launcher->pointer = (Pointer){0};
    MidpWatchdog *watchdog = midp_watchdog_start(options->program); /* for its signals */
    bool has_worked = true;
    if (options->headless)
        run_headless(&showing);
    else
        has_worked = show_window(&showing);
    if (options->screenshot)
        has_worked &= save_screenshot(launcher, options);
    midp_watchdog_stop(watchdog);
    skip_past(script, showing.time);
    return has_worked ? MIDP_EXIT_OK : MIDP_EXIT_UNUSABLE;
}
