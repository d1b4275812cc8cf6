#include "host/recording.h"

static const char *const verbs[] = {
    [MIDP_INPUT_PRESS] = "press",
    [MIDP_INPUT_RELEASE] = "release",
    [MIDP_INPUT_POINTER_PRESS] = "pointer-press",
    [MIDP_INPUT_POINTER_DRAG] = "pointer-drag",
    [MIDP_INPUT_POINTER_RELEASE] = "pointer-release",
    [MIDP_INPUT_PAUSE] = "pause",
    [MIDP_INPUT_RESUME] = "resume",
    [MIDP_INPUT_TEXT] = "type",
    [MIDP_INPUT_CODE_PRESS] = "press",
    [MIDP_INPUT_CODE_RELEASE] = "release",
};

const char *midp_input_verb(MidpInputKind kind)
{
    return kind < sizeof verbs / sizeof verbs[0] ? verbs[kind] : NULL;
}

bool midp_input_has_key(MidpInputKind kind)
{
    return kind == MIDP_INPUT_PRESS || kind == MIDP_INPUT_RELEASE;
}

bool midp_input_has_code(MidpInputKind kind)
{
    return kind == MIDP_INPUT_CODE_PRESS || kind == MIDP_INPUT_CODE_RELEASE;
}

bool midp_input_has_point(MidpInputKind kind)
{
    return kind >= MIDP_INPUT_POINTER_PRESS && kind <= MIDP_INPUT_POINTER_RELEASE;
}
