#include "phone/soft_keys.h"

#include "phone/state.h"

static bool leads_away(const MidpCommand *command)
{
    int32_t type = midp_command_get_command_type(command);
    return type == MIDP_COMMAND_BACK || type == MIDP_COMMAND_CANCEL || type == MIDP_COMMAND_STOP ||
           type == MIDP_COMMAND_EXIT;
}

/* The count of commands, if the right key has none. */
static size_t right_index(const MidpDisplayable *displayable)
{
    size_t count = displayable->command_count;
    for (size_t index = 0; index < count; index++)
        if (leads_away(displayable->commands[index]))
            return index;
    return count == 2 ? 1 : count;
}

static MidpCommand *command_at(const MidpDisplayable *displayable, size_t index)
{
    return index < displayable->command_count ? displayable->commands[index] : NULL;
}

MidpCommand *midp_soft_key_option(const MidpDisplayable *displayable, size_t index)
{
    return command_at(displayable, index < right_index(displayable) ? index : index + 1);
}

MidpSoftKey midp_soft_key(const MidpDisplayable *displayable, MidpKey key)
{
    if (key == MIDP_KEY_SOFT1 && midp_soft_key_option(displayable, 1))
        return (MidpSoftKey){.label = "Options"};
    MidpCommand *command = NULL;
    if (key == MIDP_KEY_SOFT1)
        command = midp_soft_key_option(displayable, 0);
    else if (key == MIDP_KEY_SOFT2)
        command = command_at(displayable, right_index(displayable));
    if (command)
        return (MidpSoftKey){.label = midp_command_get_label(command), .command = command};
    bool may_fire = key == MIDP_KEY_SOFT1 && displayable->methods->fire_label;
    const char *label = may_fire ? displayable->methods->fire_label(displayable) : NULL;
    return (MidpSoftKey){.label = label, .is_fire = label != NULL};
}

const char *midp_inspect_soft_label(const MidpPhone *phone, MidpKey key)
{
    return phone->display.shown ? midp_soft_key(phone->display.shown, key).label : NULL;
}
