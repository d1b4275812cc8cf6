/* LG's API: mmpp.media and mmpp.phone. */
#include "vm/library/midp/lcdui.h"

#include <midp/lg.h>

#define MEDIA "mmpp/media/"

/* ---- MediaPlayer ---- */

CONSTRUCTS(construct, MidpLgMediaPlayer *, midp_lg_media_player_new(call->phone, &made))

static MidpStatus set_location(VmCall *call)
{
    UTF8(name, 0);
    MIDP_TRY(vm_check_resource_named(call->thread, name));
    MIDP_TRY(midp_lg_media_player_set_media_location(SELF, name));
    return vm_charge_for_sound(call->thread, SELF);
}

static MidpStatus set_source(VmCall *call)
{
    MIDP_TRY(midp_lg_media_player_set_media_source(SELF, ARRAY(0)));
    return vm_charge_for_sound(call->thread, SELF);
}

static MidpStatus set_source_range(VmCall *call)
{
    MIDP_TRY(midp_lg_media_player_set_media_source_range(SELF, ARRAY(0), INT(1), INT(2)));
    return vm_charge_for_sound(call->thread, SELF);
}

DOES(set_loop, midp_lg_media_player_set_play_back_loop(SELF, INT(0)))
GETS(is_loop, midp_lg_media_player_is_play_back_loop(SELF))
SETS_STRING(set_level, text, (midp_lg_media_player_set_volume_level(SELF, text), MIDP_OK))
GETS_STRING(get_level, text, midp_lg_media_player_get_volume_level(SELF))
DOES(start, midp_lg_media_player_start(SELF))
DOES(stop, midp_lg_media_player_stop(SELF))
DOES(pause_player, midp_lg_media_player_pause(SELF))
DOES(resume, midp_lg_media_player_resume(SELF))

static const VmMember player_members[] = {
    LABELLED_MEMBERS,
    VM_CONSTRUCTOR("()V", construct),
    VM_METHOD("setMediaLocation", "(" STRING ")V", set_location, .throws = VM_IO_EXCEPTION),
    VM_METHOD("setMediaSource", "([B)V", set_source),
    VM_METHOD("setMediaSource", "([BII)V", set_source_range),
    VM_METHOD("setPlayBackLoop", "(Z)V", set_loop),
    VM_METHOD("isPlayBackLoop", "()Z", is_loop),
    VM_METHOD("setVolumeLevel", "(" STRING ")V", set_level),
    VM_METHOD("getVolumeLevel", "()" STRING, get_level),
    VM_METHOD("start", "()V", start),
    VM_METHOD("stop", "()V", stop),
    VM_METHOD("pause", "()V", pause_player),
    VM_METHOD("resume", "()V", resume),
    VM_END,
};

/* ---- Beep ---- */

TRIES(play_beep, midp_lg_beep_play_beep(call->phone, INT(0), INT(1)))

/* clang-format off */
#define TONE(octave, name, semitones) VM_INT("SND_" #octave "OCT_" #name, 12 * (octave) + (semitones) - 57)
#define FROM_C_TO_GS(octave) \
    TONE(octave, C, 0), TONE(octave, CS, 1), TONE(octave, D, 2), TONE(octave, DS, 3), \
    TONE(octave, E, 4), TONE(octave, F, 5), TONE(octave, FS, 6), TONE(octave, G, 7), \
    TONE(octave, GS, 8)
#define FROM_A_TO_B(octave) TONE(octave, A, 9), TONE(octave, AS, 10), TONE(octave, B, 11)
/* clang-format on */

static const VmMember beep_members[] = {
    FROM_A_TO_B(4),
    FROM_C_TO_GS(5),
    FROM_A_TO_B(5),
    FROM_C_TO_GS(6),
    FROM_A_TO_B(6),
    FROM_C_TO_GS(7),
    TONE(7, A, 9),
    VM_CONSTRUCTOR("()V", vm_do_nothing),
    VM_STATIC_METHOD("playBeep", "(II)V", play_beep),
    VM_END,
};

/* ---- Lights and vibration ---- */

DOES(light_on, midp_lg_back_light_on(call->phone, INT(0)))
DOES(light_off, midp_lg_back_light_off(call->phone))
GETS(count_colors, 1)
GETS(get_color, MIDP_LG_BACK_LIGHT_COLOR)

static const VmMember light_members[] = {
    VM_STATIC_METHOD("on", "(I)V", light_on),
    VM_STATIC_METHOD("off", "()V", light_off),
    VM_STATIC_METHOD("numColors", "()I", count_colors),
    VM_STATIC_METHOD("getColor", "()I", get_color),
    VM_STATIC_METHOD("setColor", "(I)V", vm_do_nothing),
    VM_END,
};

/* The phone has no LED, so every number is 0. */
static const VmMember led_members[] = {
    VM_STATIC_METHOD("getNumber", "()I", vm_do_nothing),
    VM_STATIC_METHOD("getColorDepth", "()I", vm_do_nothing),
    VM_STATIC_METHOD("getColor", "(I)I", vm_do_nothing),
    VM_STATIC_METHOD("setColor", "(II)V", vm_do_nothing),
    VM_END,
};

GETS(count_levels, MIDP_LG_VIBRATION_LEVELS)
DOES(start_vibration, midp_lg_vibration_start(call->phone, INT(0), INT(1)))
DOES(stop_vibration, midp_lg_vibration_stop(call->phone))

static const VmMember vibration_members[] = {
    VM_STATIC_METHOD("getLevelNum", "()I", count_levels),
    VM_STATIC_METHOD("start", "(II)V", start_vibration),
    VM_STATIC_METHOD("stop", "()V", stop_vibration),
    VM_END,
};

/* ---- Phone ---- */

static MidpStatus get_property(VmCall *call)
{
    const char *value;
    UTF8(key, 0);
    MIDP_TRY(midp_lg_phone_get_property(call->phone, key, &value));
    return vm_return_string(call, value);
}

TRIES_TEXT(place_call, 0, midp_lg_phone_place_call(call->phone, text))
TRIES_TEXT(invoke_browser, 0, midp_lg_phone_invoke_wap_browser(call->phone, text))

static const VmMember phone_members[] = {
    VM_CONSTRUCTOR("()V", vm_do_nothing),
    VM_STATIC_METHOD("getProperty", "(" STRING ")" STRING, get_property),
    VM_STATIC_METHOD("placeCall", "(" STRING ")V", place_call),
    VM_STATIC_METHOD("invokeWAPBrowser", "(" STRING ")V", invoke_browser),
    VM_END,
};

const VmDeclaration vm_lg_classes[] = {
    VM_CLASS(MEDIA "MediaPlayer", VM_OBJECT, .members = player_members, .size = sizeof(VmLabelled)),
    VM_FINAL_CLASS(MEDIA "Beep", VM_OBJECT, .members = beep_members),
    VM_FINAL_CLASS(MEDIA "BackLight", VM_OBJECT, .members = light_members),
    VM_FINAL_CLASS(MEDIA "LED", VM_OBJECT, .members = led_members),
    VM_FINAL_CLASS(MEDIA "Vibration", VM_OBJECT, .members = vibration_members),
    VM_FINAL_CLASS("mmpp/phone/Phone", VM_OBJECT, .members = phone_members),
    VM_END,
};
