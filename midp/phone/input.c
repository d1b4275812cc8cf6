/* Keys and the pointer: input that waits for its time, short taps, and key repeats. */
#include "phone/phone.h"

#include <midp/canvas.h>
#include <string.h>

static bool is_valid(MidpInput input)
{
    bool is_key = input.kind == MIDP_INPUT_PRESS || input.kind == MIDP_INPUT_RELEASE;
    if (input.kind == MIDP_INPUT_CODE_PRESS || input.kind == MIDP_INPUT_CODE_RELEASE)
        return input.code != 0;
    return (unsigned)input.kind <= MIDP_INPUT_TEXT &&
           (!is_key || (unsigned)input.key < MIDP_KEY_COUNT);
}

MidpStatus midp_phone_send(MidpPhone *phone, MidpInput input)
{
    if (!is_valid(input))
        return MIDP_ILLEGAL_ARGUMENT_EXCEPTION;
    MidpInput *place = midp_queue_push(&phone->input->waiting, sizeof input);
    if (!place)
        return MIDP_OUT_OF_MEMORY_ERROR;

    input.time = midp_max(input.time, midp_time_in(phone, phone->scheduler->instant_has_begun));
    const MidpInput *first = midp_queue_at(&phone->input->waiting, 0);
    for (; place > first && place[-1].time > input.time; place--)
        *place = place[-1];
    *place = input;
    midp_events_changed(phone);
    return MIDP_OK;
}

static int64_t queued_due(const MidpInputQueue *queue)
{
    const MidpInput *first = midp_queue_at(&queue->waiting, 0);
    return first ? first->time : MIDP_NEVER;
}

static int64_t held_due(const MidpInputQueue *queue)
{
    return queue->held_count > 0 ? queue->pressed_at[queue->held[0]] + queue->hold_time
                                 : MIDP_NEVER;
}

int64_t midp_input_due(const MidpPhone *phone)
{
    const MidpInputQueue *queue = phone->input;
    /* Input for time 0 waits for the MIDlet to start, and none follows the end of the run. */
    if (!phone->midlet->has_begun || phone->midlet->must_end)
        return MIDP_NEVER;
    return midp_min(midp_min(queued_due(queue), held_due(queue)),
                    queue->is_repeating ? queue->repeat_due : MIDP_NEVER);
}

/* ---- Holding a tap until the game has had a step in which to see it ---- */

/* Many games set a flag in keyPressed, clear it in keyReleased, and look at it once a step. A
 * phone's stiff keys stayed down for long enough; a keyboard's do not. So a Canvas is told of a
 * release no sooner than one step after the press. Wherever in its step the game looks, it then
 * sees the tap once. */

/* What a thread does within this many milliseconds belongs to one step. */
enum { SAME_STEP = 10 };

/* Estimates the length of a thread's step; 0 if unknown. A loop that repaints only after a change
 * has no steady period, so the time until the thread wakes is used too. */
static int64_t step_of(const MidpPhone *phone, const MidpThread *thread)
{
    int64_t now = phone->now, period = thread->repaint_rate.period;
    if (now - thread->repaint_rate.step_began > period + SAME_STEP)
        period = 0;
    if (thread == phone->events->thread || thread->due - now > phone->model->longest_tap)
        return period;
    return midp_max(period, midp_max(thread->due - now, 0) + (period ? 1 : SAME_STEP));
}

static int64_t shortest_step(const MidpPhone *phone, bool has_repainted)
{
    int64_t shortest = 0;
    for (const MidpThread *thread = phone->scheduler->threads; thread; thread = thread->next) {
        int64_t step =
            thread->repaint_rate.has_repainted == has_repainted ? step_of(phone, thread) : 0;
        if (step > 0 && (shortest == 0 || step < shortest))
            shortest = step;
    }
    return shortest;
}

/* The game's loop is the fastest thread that repaints, or if none does, the fastest of the rest. */
static int64_t hold_time(const MidpPhone *phone)
{
    int64_t step = shortest_step(phone, true);
    return midp_min(step ? step : shortest_step(phone, false), phone->model->longest_tap);
}

void midp_input_note_repaint(MidpPhone *phone)
{
    MidpThread *thread = phone->scheduler->running;
    MidpRepaintRate *rate = &thread->repaint_rate;
    int64_t now = phone->now, step = now - rate->step_began;
    bool is_for_input = thread == phone->events->thread && phone->input->is_delivering;
    if (is_for_input || (rate->has_repainted && step < SAME_STEP))
        return;
    if (rate->has_repainted) {
        /* The game has made a step of this length, so no release needs to be held for longer. */
        phone->input->hold_time = midp_min(phone->input->hold_time, step);
        if (phone->input->held_count > 0)
            midp_events_changed(phone);
        /* A step with a key press in it may have ended because of that press. */
        if (phone->input->last_press <= rate->step_began)
            rate->period = step;
    }
    rate->has_repainted = true;
    rate->step_began = now;
}

static void deliver_release(MidpPhone *phone, int32_t tap)
{
    const MidpInput *pointer = &phone->input->pointer_release;
    if (tap == MIDP_POINTER_TAP)
        midp_displayable_pointer(phone->display->shown, pointer->kind, pointer->x, pointer->y);
    else
        midp_displayable_key(phone->display->shown, MIDP_KEY_RELEASED, (MidpKey)tap);
}

static void deliver_held(MidpPhone *phone)
{
    MidpInputQueue *queue = phone->input;
    int32_t tap = queue->held[0];
    memmove(queue->held, queue->held + 1, (size_t)--queue->held_count);
    deliver_release(phone, tap);
}

static void begin_tap(MidpPhone *phone, int32_t tap)
{
    bool is_canvas = midp_displayable_as_canvas(phone->display->shown) != NULL;
    phone->input->pressed_at[tap] = phone->input->last_press = phone->now;
    phone->input->hold_time = is_canvas ? hold_time(phone) : 0;
}

static void end_tap(MidpPhone *phone, int32_t tap)
{
    MidpInputQueue *queue = phone->input;
    if (phone->now - queue->pressed_at[tap] >= queue->hold_time)
        deliver_release(phone, tap);
    else if (!memchr(queue->held, tap, (size_t)queue->held_count))
        queue->held[queue->held_count++] = (uint8_t)tap;
}

/* ---- Delivery ---- */

static void release(MidpPhone *phone, MidpKey key)
{
    MidpInputQueue *queue = phone->input;
    if (!queue->is_down[key])
        return;
    queue->is_down[key] = false;
    if (queue->repeating_key == key)
        queue->is_repeating = false;
    end_tap(phone, key);
}

static void press(MidpPhone *phone, MidpKey key)
{
    MidpInputQueue *queue = phone->input;
    queue->hold_time = 0;
    release(phone, key); /* a key cannot go down twice without coming up */
    if (phone->midlet->state == MIDP_MIDLET_DESTROYED)
        return;
    queue->is_down[key] = queue->is_repeating = true;
    queue->repeating_key = key;
    queue->repeat_due = midp_time_in(phone, phone->device.repeat_delay);
    begin_tap(phone, key);
    midp_displayable_key(phone->display->shown, MIDP_KEY_PRESSED, key);
}

static void release_code(MidpPhone *phone, int32_t code)
{
    for (int32_t index = 0; index < MIDP_MAX_CODES_DOWN; index++)
        if (phone->input->codes[index] == code)
            release(phone, (MidpKey)(MIDP_KEY_COUNT + index));
}

static void press_code(MidpPhone *phone, int32_t code)
{
    MidpInputQueue *queue = phone->input;
    queue->hold_time = 0;
    release_code(phone, code);
    for (int32_t index = 0; index < MIDP_MAX_CODES_DOWN; index++) {
        if (queue->is_down[MIDP_KEY_COUNT + index])
            continue;
        queue->codes[index] = code;
        queue->has_had_code = true;
        press(phone, (MidpKey)(MIDP_KEY_COUNT + index));
        return;
    }
}

/* Repeats that nobody takes come to an end, so that a held key does not keep a phone awake. */
static void repeat(MidpPhone *phone)
{
    MidpInputQueue *queue = phone->input;
    queue->repeat_due = midp_time_in(phone, phone->device.repeat_interval);
    queue->is_repeating =
        midp_displayable_key(phone->display->shown, MIDP_KEY_REPEATED, queue->repeating_key);
}

static void point(MidpPhone *phone, MidpInput input)
{
    if (input.kind == MIDP_INPUT_POINTER_RELEASE) {
        phone->input->pointer_release = input;
        end_tap(phone, MIDP_POINTER_TAP);
        return;
    }
    if (input.kind == MIDP_INPUT_POINTER_PRESS)
        begin_tap(phone, MIDP_POINTER_TAP);
    midp_displayable_pointer(phone->display->shown, input.kind, input.x, input.y);
}

static void take(MidpPhone *phone, MidpInput input)
{
    if (phone->host.input_taken)
        phone->host.input_taken(phone->host.context, &input);

    if (input.kind == MIDP_INPUT_PRESS)
        press(phone, input.key);
    else if (input.kind == MIDP_INPUT_RELEASE)
        release(phone, input.key);
    else if (input.kind == MIDP_INPUT_CODE_PRESS)
        press_code(phone, input.code);
    else if (input.kind == MIDP_INPUT_CODE_RELEASE)
        release_code(phone, input.code);
    else if (input.kind == MIDP_INPUT_PAUSE)
        midp_midlet_begin_incoming_call(phone->midlet);
    else if (input.kind == MIDP_INPUT_RESUME)
        midp_midlet_end_incoming_call(phone->midlet);
    else if (input.kind == MIDP_INPUT_TEXT)
        midp_displayable_type(phone->display->shown, input.character);
    else if (phone->device.has_pointer)
        point(phone, input);
}

static bool is_release(const MidpInput *input)
{
    return input->kind == MIDP_INPUT_RELEASE || input->kind == MIDP_INPUT_CODE_RELEASE ||
           input->kind == MIDP_INPUT_POINTER_RELEASE;
}

/* Before any input but a release, all held releases are delivered early. So a press is never late,
 * and keys keep their order. */
void midp_input_deliver(MidpPhone *phone)
{
    MidpInputQueue *queue = phone->input;
    int64_t now = phone->now;
    const MidpInput *next = queued_due(queue) <= now ? midp_queue_at(&queue->waiting, 0) : NULL;
    queue->is_delivering = true;
    if (held_due(queue) <= now || (queue->held_count > 0 && next && !is_release(next)))
        deliver_held(phone);
    else if (next)
        take(phone, *(MidpInput *)midp_queue_pop(&queue->waiting));
    else
        repeat(phone);
    queue->is_delivering = false;
}

int32_t midp_input_key_code(const MidpPhone *phone, MidpKey key)
{
    return key < MIDP_KEY_COUNT ? midp_device_key_code(&phone->device, key)
                                : phone->input->codes[key - MIDP_KEY_COUNT];
}

int32_t midp_phone_codes_down(const MidpPhone *phone, int32_t codes[MIDP_MAX_CODES_DOWN])
{
    int32_t count = 0;
    for (int32_t index = 0; index < MIDP_MAX_CODES_DOWN; index++)
        if (phone->input->is_down[MIDP_KEY_COUNT + index])
            codes[count++] = phone->input->codes[index];
    return count;
}

bool midp_inspect_key_is_down(const MidpPhone *phone, MidpKey key)
{
    return (unsigned)key < MIDP_KEY_COUNT && phone->input->is_down[key];
}
