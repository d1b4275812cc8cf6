#include "host/window/holds.h"

#include "host/script.h"

#include <SDL.h>

enum { REPEAT_DELAY = 400 };

static bool is_among_first(const MidpHolds *holds, int32_t count, MidpMeaning meaning)
{
    for (int32_t index = 0; index < count; index++)
        if (midp_meanings_are_equal(holds->items[index].meaning, meaning))
            return true;
    return false;
}

bool midp_holds_include(const MidpHolds *holds, MidpMeaning meaning)
{
    return is_among_first(holds, holds->count, meaning);
}

static void press(MidpHolds *holds, MidpSession *session, int32_t index)
{
    MidpHold *hold = &holds->items[index];
    MidpMeaning meaning = hold->meaning;
    if (meaning.action == MIDP_ACTION_PHONE_KEY && !is_among_first(holds, index, meaning))
        midp_session_send(
            session, (MidpInput){.kind = meaning.code ? MIDP_INPUT_CODE_PRESS : MIDP_INPUT_PRESS,
                                 .key = meaning.key,
                                 .code = meaning.code});
}

static void release(MidpSession *session, MidpHold hold)
{
    MidpInput input = {.kind = MIDP_INPUT_RELEASE, .key = hold.meaning.key};
    if (hold.meaning.code)
        input = (MidpInput){.kind = MIDP_INPUT_CODE_RELEASE, .code = hold.meaning.code};
    midp_session_send(session, input);
}

void midp_holds_begin(MidpHolds *holds, MidpSession *session, int32_t holder, MidpMeaning meaning)
{
    midp_holds_end(holds, session, holder);
    if (holds->count == MIDP_MAX_HOLDS)
        return;
    holds->items[holds->count] = (MidpHold){
        .holder = holder, .meaning = meaning, .repeat_due = SDL_GetTicks() + REPEAT_DELAY};
    press(holds, session, holds->count++);
}

void midp_holds_end(MidpHolds *holds, MidpSession *session, int32_t holder)
{
    MidpHold *hold = holds->items, *end = hold + holds->count;
    while (hold < end && hold->holder != holder)
        hold++;
    if (hold == end)
        return;
    MidpHold ended = *hold;
    memmove(hold, hold + 1, (size_t)(end - hold - 1) * sizeof *hold);
    holds->count--;
    if (ended.meaning.action == MIDP_ACTION_PHONE_KEY && !midp_holds_include(holds, ended.meaning))
        release(session, ended);
}

void midp_holds_end_all(MidpHolds *holds, MidpSession *session)
{
    while (holds->count > 0)
        midp_holds_end(holds, session, holds->items[0].holder);
}

void midp_holds_resend(MidpHolds *holds, MidpSession *session)
{
    for (int32_t index = 0; index < holds->count; index++)
        press(holds, session, index);
}

/* ---- Repeats ---- */

/* The latest hold of an action that repeats, or -1. */
static int32_t repeating_index(const MidpHolds *holds)
{
    int32_t index = holds->count - 1;
    while (index >= 0 && !midp_action_facts(holds->items[index].meaning.action)->repeat_interval)
        index--;
    return index;
}

int32_t midp_holds_time_to_repeat(const MidpHolds *holds, uint32_t now)
{
    int32_t index = repeating_index(holds);
    return index < 0 ? INT32_MAX : SDL_max((int32_t)(holds->items[index].repeat_due - now), 0);
}

MidpAction midp_holds_take_repeat(MidpHolds *holds, uint32_t now)
{
    if (midp_holds_time_to_repeat(holds, now) > 0)
        return MIDP_ACTION_NONE;
    MidpHold *hold = &holds->items[repeating_index(holds)];
    hold->repeat_due = now + midp_action_facts(hold->meaning.action)->repeat_interval;
    return hold->meaning.action;
}
