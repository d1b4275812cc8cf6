#include "host/play/actions.h"

static const MidpActionInfo actions[MIDP_ACTION_COUNT] = {
    [MIDP_ACTION_NONE] = {"nothing", NULL, 0},
    [MIDP_ACTION_SEND_KEY] = {"SEND", "Send key", 0},
    [MIDP_ACTION_END_KEY] = {"END", "End key", 0},
    [MIDP_ACTION_PAUSE] = {"pause", "Pause, or go on", 0},
    [MIDP_ACTION_MENU] = {"menu", "Menu: slots, settings", 0},
    [MIDP_ACTION_STEP] = {"step", "Step one frame", 60},
    [MIDP_ACTION_STEP_BACK] = {"step-back", "Step one frame back", 60},
    [MIDP_ACTION_REWIND] = {"rewind", "Go back 5 seconds", 300},
    [MIDP_ACTION_FAST] = {"fast", "Fast, or not", 0},
    [MIDP_ACTION_SLOW] = {"slow", "Slow, or not", 0},
    [MIDP_ACTION_STUDY] = {"study", "Study the drawing", 0},
    [MIDP_ACTION_OVERLAY] = {"overlay", "Collision boxes, or not", 0},
    [MIDP_ACTION_NEXT_HIT] = {"next-hit", "Stop at the next hit", 0},
    [MIDP_ACTION_NEXT_WRONG] = {"next-wrong", "Stop at a wrong answer", 0},
    [MIDP_ACTION_SAVE] = {"save", "Save to the slot", 0},
    [MIDP_ACTION_LOAD] = {"load", "Load the slot", 0},
    [MIDP_ACTION_SLOT] = {"slot", "Next slot", 0},
    [MIDP_ACTION_UNDO] = {"undo", "Bring back a run", 0},
    [MIDP_ACTION_CALL] = {"call", "Take or end a call", 0},
    [MIDP_ACTION_MUTE] = {"mute", "Sound off, or on", 0},
    [MIDP_ACTION_FULL_SCREEN] = {"full-screen", "Full screen, or not", 0},
    [MIDP_ACTION_GIF] = {"gif", "Record a GIF, or stop", 0},
    [MIDP_ACTION_SCREENSHOT] = {"screenshot", "Save a screenshot", 0},
    [MIDP_ACTION_HELP] = {"help", "This help", 0},
    [MIDP_ACTION_DISMISS] = {"dismiss", "Close help or message", 0},
};

bool midp_targets_are_equal(MidpTarget one, MidpTarget other)
{
    return one.action == other.action && one.key == other.key && one.code == other.code;
}

MidpTarget midp_target_on_device(MidpTarget target, const MidpDevice *device)
{
    if (target.action != MIDP_ACTION_SEND_KEY && target.action != MIDP_ACTION_END_KEY)
        return target;
    int32_t code =
        target.action == MIDP_ACTION_SEND_KEY ? device->send_key_code : device->end_key_code;
    return (MidpTarget){.action = code ? MIDP_ACTION_PHONE_KEY : MIDP_ACTION_NONE, .code = code};
}

const MidpActionInfo *midp_action_info(MidpAction action)
{
    return &actions[action];
}
