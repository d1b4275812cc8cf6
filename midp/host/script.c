#include "host/script.h"

#include "base/array.h"

#include <stdlib.h>

bool midp_script_is_recording(const MidpScript *script)
{
    return script->device && script->canvas_width && script->locale[0] && script->start_date &&
           script->saves.are_included;
}

bool midp_script_add_input(MidpScript *script, MidpInput input)
{
    MidpInput *inputs =
        midp_array_make_room(script->inputs, script->count, &script->capacity, sizeof input);
    if (!inputs)
        return false;
    script->inputs = inputs;
    inputs[script->count++] = input;
    return true;
}

bool midp_script_add_check(MidpScript *script, MidpCheck check)
{
    MidpCheck *checks = midp_array_make_room(script->checks, script->check_count,
                                             &script->check_capacity, sizeof check);
    if (!checks)
        return false;
    script->checks = checks;
    checks[script->check_count++] = check;
    return true;
}

MidpStatus midp_script_send(const MidpScript *script, MidpPhone *phone, int64_t start, int64_t end)
{
    for (size_t index = 0; index < script->count && script->inputs[index].time < end; index++)
        if (script->inputs[index].time >= start)
            MIDP_TRY(midp_phone_send(phone, script->inputs[index]));
    return MIDP_OK;
}

void midp_script_free(MidpScript *script)
{
    midp_recorded_free(&script->saves);
    for (; script->option_count > 0; script->option_count--) {
        free(script->options[script->option_count - 1].name);
        free(script->options[script->option_count - 1].value);
    }
    free(script->inputs);
    free(script->checks);
    script->inputs = NULL;
    script->checks = NULL;
    script->count = script->capacity = script->check_count = script->check_capacity = 0;
}
