/* Hands each kind of event to the screen that is to get it. */
#include "base/trace.h"
#include "phone/displayable.h"
#include "phone/menu.h"
#include "phone/soft_keys.h"
#include "phone/state.h"

#include <string.h>

void midp_displayable_set_shown(MidpDisplayable *displayable, bool shown)
{
    if (!displayable)
        return;
    memset(displayable->got_press, 0, sizeof displayable->got_press);
    displayable->got_pointer_press = false;
    if (displayable->methods->set_shown)
        midp_report_uncaught(displayable->object.phone,
                             displayable->methods->set_shown(displayable, shown),
                             shown ? "showNotify" : "hideNotify");
}

void midp_displayable_command(MidpDisplayable *displayable, MidpCommand *command)
{
    if (displayable && midp_displayable_has_command(displayable, command))
        midp_displayable_tell_listener(displayable, command);
}

void midp_displayable_tell_listener(MidpDisplayable *displayable, MidpCommand *command)
{
    if (!displayable->listener)
        return;
    MidpPhone *phone = displayable->object.phone;
    MIDP_TRACE(phone, "commandAction %s",
               midp_trace_quote(midp_text_from_string(midp_command_get_label(command))).literal);
    midp_retain(command); /* the listener may remove it */
    midp_report_uncaught(phone,
                         displayable->listener(displayable->listener_context, command, displayable),
                         "commandAction");
    midp_release(command);
}

const char *midp_key_event_name(MidpKeyEvent event)
{
    static const char *const names[] = {"keyPressed", "keyRepeated", "keyReleased"};
    return names[event];
}

const char *midp_pointer_event_name(MidpInputKind event)
{
    static const char *const names[] = {"pointerPressed", "pointerDragged", "pointerReleased"};
    return names[event - MIDP_INPUT_POINTER_PRESS];
}

/* Returns false if the key has no label. */
static bool press_soft_key(MidpDisplayable *displayable, MidpKey key)
{
    MidpSoftKey soft_key = midp_soft_key(displayable, key);
    if (soft_key.command)
        midp_displayable_command(displayable, soft_key.command);
    else if (soft_key.is_fire)
        displayable->methods->key(displayable, MIDP_KEY_PRESSED, MIDP_KEY_FIRE);
    else if (soft_key.label)
        midp_menu_open(displayable);
    return soft_key.label != NULL;
}

bool midp_displayable_key(MidpDisplayable *displayable, MidpKeyEvent event, MidpKey key)
{
    if (!displayable)
        return false;
    if (event == MIDP_KEY_PRESSED)
        displayable->got_press[key] = key < MIDP_KEY_COUNT ? !press_soft_key(displayable, key)
                                                           : displayable->methods->takes_codes;
    if (!displayable->got_press[key] || !displayable->methods->key ||
        (event == MIDP_KEY_REPEATED && !displayable->takes_repeats))
        return false;
    displayable->got_press[key] = event != MIDP_KEY_RELEASED;
    midp_report_uncaught(displayable->object.phone,
                         displayable->methods->key(displayable, event, key),
                         midp_key_event_name(event));
    return true;
}

void midp_displayable_type(MidpDisplayable *displayable, uint16_t character)
{
    if (displayable && displayable->methods->type)
        displayable->methods->type(displayable, character);
}

void midp_displayable_pointer(MidpDisplayable *displayable, MidpInputKind event, int32_t x,
                              int32_t y)
{
    if (!displayable)
        return;
    MidpPhone *phone = displayable->object.phone;
    MidpArea area = displayable->area;
    if (event == MIDP_INPUT_POINTER_PRESS) {
        displayable->got_pointer_press = !midp_area_is_empty(midp_area_within(area, x, y, 1, 1));
        if (y >= area.bottom && y < phone->device.screen_height)
            press_soft_key(displayable,
                           x < phone->device.screen_width / 2 ? MIDP_KEY_SOFT1 : MIDP_KEY_SOFT2);
    }
    if (!displayable->got_pointer_press || !displayable->methods->pointer)
        return;
    displayable->got_pointer_press = event != MIDP_INPUT_POINTER_RELEASE;
    x = midp_clamp(x, area.left, area.right - 1) - area.left;
    y = midp_clamp(y, area.top, area.bottom - 1) - area.top;
    midp_report_uncaught(phone, displayable->methods->pointer(displayable, event, x, y),
                         midp_pointer_event_name(event));
}
