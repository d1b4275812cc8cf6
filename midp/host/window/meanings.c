#include "host/window/meanings.h"

static const MidpActionFacts facts[MIDP_ACTION_COUNT] = {
    [MIDP_ACTION_NONE] = {"nothing", NULL, 0},
    [MIDP_ACTION_SEND_KEY] = {"SEND", "Send key", 0},
    [MIDP_ACTION_END_KEY] = {"END", "End key", 0},
    [MIDP_ACTION_PAUSE] = {"pause", "Pause, or go on", 0},
    [MIDP_ACTION_STEP] = {"step", "Step one frame", 60},
    [MIDP_ACTION_STEP_BACK] = {"step-back", "Step one frame back", 60},
    [MIDP_ACTION_REWIND] = {"rewind", "Go back 5 seconds", 300},
    [MIDP_ACTION_FAST] = {"fast", "Fast, or not", 0},
    [MIDP_ACTION_SLOW] = {"slow", "Slow, or not", 0},
    [MIDP_ACTION_STUDY] = {"study", "Study the drawing", 0},
    [MIDP_ACTION_SAVE] = {"save", "Save to the slot", 0},
    [MIDP_ACTION_LOAD] = {"load", "Load the slot", 0},
    [MIDP_ACTION_SLOT] = {"slot", "Next slot", 0},
    [MIDP_ACTION_UNDO] = {"undo", "Bring back a run", 0},
    [MIDP_ACTION_CALL] = {"call", "Take or end a call", 0},
    [MIDP_ACTION_MUTE] = {"mute", "Sound off, or on", 0},
    [MIDP_ACTION_FULL_SCREEN] = {"full-screen", "Full screen, or not", 0},
    [MIDP_ACTION_SCREENSHOT] = {"screenshot", "Save a screenshot", 0},
    [MIDP_ACTION_HELP] = {"help", "This help", 0},
    [MIDP_ACTION_DISMISS] = {"dismiss", "Close help or message", 0},
};

bool midp_meanings_are_equal(MidpMeaning one, MidpMeaning other)
{
    return one.action == other.action && one.key == other.key && one.code == other.code;
}

MidpMeaning midp_meaning_on_device(MidpMeaning meaning, const MidpDevice *device)
{
    if (meaning.action != MIDP_ACTION_SEND_KEY && meaning.action != MIDP_ACTION_END_KEY)
        return meaning;
    int32_t code =
        meaning.action == MIDP_ACTION_SEND_KEY ? device->send_key_code : device->end_key_code;
    return (MidpMeaning){.action = code ? MIDP_ACTION_PHONE_KEY : MIDP_ACTION_NONE, .code = code};
}

const MidpActionFacts *midp_action_facts(MidpAction action)
{
    return &facts[action];
}
