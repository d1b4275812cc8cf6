#include <midp/command.h>

#include "base/failure.h"
#include "base/object.h"
#include "base/text.h"

#include <stdlib.h>

struct MidpCommand {
    MidpObject object;
    char *label;
    int32_t type, priority;
};

static void free_command(void *object)
{
    MidpCommand *command = object;
    free(command->label);
}

static const MidpClass command_class = {.size = sizeof(MidpCommand), .free = free_command};

MidpStatus midp_command_new(MidpPhone *phone, const char *label, int32_t command_type,
                            int32_t priority, MidpCommand **command)
{
    if (!label)
        return midp_fail_null(phone, "the label");
    if (command_type < MIDP_COMMAND_SCREEN || command_type > MIDP_COMMAND_ITEM)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a type of command",
                         command_type);
    MidpCommand *made = midp_object_new(phone, &command_class);
    if (!made)
        return midp_fail_memory(phone);
    MIDP_TRY(midp_object_check(made, midp_text_replace(made, &made->label, label)));
    made->type = command_type;
    made->priority = priority;
    *command = made;
    return MIDP_OK;
}

const char *midp_command_get_label(const MidpCommand *command)
{
    return command->label;
}

int32_t midp_command_get_command_type(const MidpCommand *command)
{
    return command->type;
}

int32_t midp_command_get_priority(const MidpCommand *command)
{
    return command->priority;
}
