#include "phone/displayable.h"

#include "base/array.h"
#include "phone/state.h"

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
    return displayable->object.phone->display.shown == displayable;
}

/* The count, if the command is absent. */
static size_t index_of(const MidpDisplayable *displayable, const MidpCommand *command)
{
    size_t index = 0;
    while (index < displayable->command_count && displayable->commands[index] != command)
        index++;
    return index;
}

bool midp_displayable_has_command(const MidpDisplayable *displayable, const MidpCommand *command)
{
    return index_of(displayable, command) < displayable->command_count;
}

void midp_displayable_cover_screen(MidpDisplayable *displayable)
{
    displayable->area = midp_surface_area(&displayable->object.phone->display.screen);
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
    if (midp_displayable_has_command(displayable, command))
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
