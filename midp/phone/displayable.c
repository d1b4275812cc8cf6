/* Displayable: a screen's list of commands, and the delivery of each kind of event to it. */
#include "phone/phone.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_COMMANDS = 1024 };

void midp_displayable_visit(const void *object, const MidpVisitor *visitor)
{
    const MidpDisplayable *displayable = object;
    for (size_t index = 0; index < displayable->command_count; index++)
        midp_visit_object(visitor, displayable->commands[index]);
    midp_visit_context(visitor, displayable->listener_context);
}

void midp_displayable_free(void *object)
{
    MidpDisplayable *displayable = object;
    free(displayable->commands);
}

MidpDisplayableKind midp_displayable_get_kind(const MidpDisplayable *displayable)
{
    return displayable->methods->kind;
}

bool midp_displayable_is_shown(const MidpDisplayable *displayable)
{
    return displayable->object.phone->display->shown == displayable;
}

/* Returns `command_count` if the command is absent. */
static size_t index_of(const MidpDisplayable *displayable, const MidpCommand *command)
{
    size_t index = 0;
    while (index < displayable->command_count && displayable->commands[index] != command)
        index++;
    return index;
}

static bool has_command(const MidpDisplayable *displayable, const MidpCommand *command)
{
    return index_of(displayable, command) < displayable->command_count;
}

void midp_displayable_cover_screen(MidpDisplayable *displayable)
{
    displayable->area = midp_surface_area(&displayable->object.phone->display->screen);
    displayable->takes_no_commands = true;
}

static MidpStatus check_takes_commands(const MidpDisplayable *displayable)
{
    if (!displayable->takes_no_commands)
        return MIDP_OK;
    MidpPhone *phone = displayable->object.phone;
    return midp_note_if_relaxed(phone, displayable->methods->kind == MIDP_DISPLAYABLE_KIND_ALERT,
                                midp_fail(phone, MIDP_ILLEGAL_STATE_EXCEPTION,
                                          "an Alert or a full-screen Canvas takes no commands"));
}

MidpStatus midp_displayable_add_command(MidpDisplayable *displayable, MidpCommand *command)
{
    MidpPhone *phone = displayable->object.phone;
    MIDP_TRY(check_takes_commands(displayable));
    if (!command)
        return midp_fail_null(phone, "the command");
    if (has_command(displayable, command))
        return MIDP_OK;
    if (displayable->command_count == MAX_COMMANDS)
        return midp_fail(phone, MIDP_OUT_OF_MEMORY_ERROR, "a screen can have at most %d commands",
                         MAX_COMMANDS);
    MidpCommand **commands =
        midp_array_make_room(displayable->commands, displayable->command_count,
                             &displayable->command_capacity, sizeof(MidpCommand *));
    if (!commands)
        return midp_fail_memory(phone);
    displayable->commands = commands;

    size_t place = displayable->command_count++;
    for (; place > 0 &&
           midp_command_get_priority(commands[place - 1]) > midp_command_get_priority(command);
         place--)
        commands[place] = commands[place - 1];
    commands[place] = midp_retain(command);
    midp_display_commands_changed(displayable);
    return MIDP_OK;
}

void midp_displayable_remove_command(MidpDisplayable *displayable, MidpCommand *command)
{
    size_t index = index_of(displayable, command);
    if (index == displayable->command_count)
        return;
    displayable->command_count--;
    memmove(displayable->commands + index, displayable->commands + index + 1,
            (displayable->command_count - index) * sizeof(MidpCommand *));
    midp_release(command);
    midp_display_commands_changed(displayable);
}

MidpStatus midp_displayable_set_command_listener(MidpDisplayable *displayable,
                                                 MidpCommandListener listener, void *context)
{
    MIDP_TRY(check_takes_commands(displayable));
    displayable->listener = listener;
    displayable->listener_context = listener ? context : NULL;
    return MIDP_OK;
}

/* ---- Delivering events ---- */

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
    if (displayable && has_command(displayable, command))
        midp_displayable_tell_listener(displayable, command);
}

void midp_displayable_tell_listener(MidpDisplayable *displayable, MidpCommand *command)
{
    if (!displayable->listener)
        return;
    MidpPhone *phone = displayable->object.phone;
    MIDP_TRACE(phone, "commandAction %s",
               midp_trace_quote_string(midp_command_get_label(command)).literal);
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
        displayable->got_pointer_press = !midp_area_is_empty(midp_area_intersect(area, x, y, 1, 1));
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
