#include "phone/effects.h"

#include "phone/trace.h"

#include <inttypes.h>
#include <stdio.h>

enum { FLASH_PERIOD = 250 };

/* ---- The speaker ---- */

void midp_speaker_stop(MidpPhone *phone)
{
    MidpEffects *effects = &phone->effects;
    MidpPlayback playback = effects->playback;
    int64_t now = phone->scheduler.now;
    if (!playback.tune)
        return;
    if (now < effects->ends)
        MIDP_TRACE(phone, "stopSound");
    effects->playback = (MidpPlayback){.tune = NULL};
    if (playback.owner)
        playback.stopped(playback.owner, now < effects->ends ? now - effects->began : 0);
    midp_release(playback.tune);
    midp_release(playback.owner);
    midp_events_changed(phone);
}

void midp_speaker_play(MidpPhone *phone, MidpPlayback playback)
{
    MidpEffects *effects = &phone->effects;
    int64_t duration = playback.tune->duration, loops = playback.loops;
    midp_retain(playback.tune);
    midp_retain(playback.owner);
    midp_speaker_stop(phone);
    MIDP_TRACE(phone, "playSound %" PRId64 " %d", duration, playback.loops);
    effects->playback = playback;
    effects->began = phone->scheduler.now - playback.position;
    if (duration > 0 && (loops == 0 || loops > MIDP_NEVER / 2 / duration))
        effects->ends = MIDP_NEVER;
    else
        effects->ends =
            midp_scheduler_time_in(phone, midp_larger(1, duration * loops - playback.position));
    midp_events_changed(phone);
}

bool midp_speaker_is_playing(const MidpPhone *phone, const void *owner)
{
    const MidpEffects *effects = &phone->effects;
    return effects->playback.tune && effects->playback.owner == owner &&
           phone->scheduler.now < effects->ends;
}

int64_t midp_speaker_due(const MidpPhone *phone)
{
    return phone->effects.playback.owner ? phone->effects.ends : MIDP_NEVER;
}

void midp_speaker_play_silence(MidpPhone *phone, const char *format)
{
    char message[96];
    midp_speaker_stop(phone);
    MIDP_TRACE(phone, "playSound %s", format);
    snprintf(message, sizeof message,
             "the game's %s sound is silent: this phone does not play that format", format);
    if (!phone->effects.has_told_of_silence && phone->host.notice)
        phone->host.notice(phone->host.context, message);
    phone->effects.has_told_of_silence = true;
}

bool midp_inspect_sound(const MidpPhone *phone, int64_t first, int32_t rate, int16_t *samples,
                        size_t count)
{
    const MidpEffects *effects = &phone->effects;
    const MidpTune *tune = effects->playback.tune;
    int64_t lap = tune ? tune->duration * rate / 1000 : 0;
    bool is_heard = false;
    for (size_t index = 0; index < count; index++) {
        int64_t number = first + (int64_t)index, played = number - effects->began * rate / 1000;
        bool is_inside = lap > 0 && played >= 0 && number * 1000 / rate < effects->ends;
        samples[index] = (int16_t)(is_inside ? midp_tune_sample(tune, played % lap, rate) *
                                                   effects->playback.volume / MIDP_FULL_VOLUME
                                             : 0);
        is_heard |= is_inside;
    }
    return is_heard;
}

/* ---- Light and vibration ---- */

static void last_for(MidpPhone *phone, const char *name, int64_t duration, int64_t *until)
{
    *until = midp_scheduler_time_in(phone, duration);
    MIDP_TRACE(phone, "%s %" PRId64, name, duration == MIDP_NEVER ? -1 : duration);
}

void midp_effects_light(MidpPhone *phone, int64_t duration)
{
    last_for(phone, "light", duration, &phone->effects.light_until);
}

void midp_effects_flash(MidpPhone *phone, int64_t duration)
{
    last_for(phone, "flash", duration, &phone->effects.flash_until);
}

void midp_effects_vibrate(MidpPhone *phone, int64_t duration)
{
    last_for(phone, "vibrate", duration, &phone->effects.vibrate_until);
}

bool midp_inspect_is_lit(const MidpPhone *phone)
{
    const MidpEffects *effects = &phone->effects;
    int64_t now = phone->scheduler.now;
    return now < effects->flash_until ? now / FLASH_PERIOD % 2 == 0 : now < effects->light_until;
}

bool midp_inspect_is_vibrating(const MidpPhone *phone)
{
    return phone->scheduler.now < phone->effects.vibrate_until;
}

bool midp_inspect_has_effect(const MidpPhone *phone)
{
    const MidpEffects *effects = &phone->effects;
    int64_t now = phone->scheduler.now;
    return (effects->playback.tune && now < effects->ends) || now < effects->flash_until ||
           now < effects->vibrate_until ||
           (now < effects->light_until && effects->light_until != MIDP_NEVER);
}

void midp_effects_visit(const MidpEffects *effects, const MidpVisitor *visitor)
{
    midp_visit_object(visitor, effects->playback.tune);
    midp_visit_object(visitor, effects->playback.owner);
}
