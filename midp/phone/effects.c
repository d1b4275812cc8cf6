#include "phone/effects.h"

#include "phone/trace.h"

#include <inttypes.h>
#include <stdio.h>

enum { FLASH_PERIOD = 250 };

/* ---- The speaker ---- */

void midp_speaker_stop(MidpPhone *phone)
{
    MidpPlayback *playback = &phone->effects.playback;
    int64_t now = phone->scheduler.now, position = 0;
    if (now < playback->ends) {
        MIDP_TRACE(phone, "stopSound");
        playback->ends = now;
        position = playback->position + now - playback->began;
    }
    void *owner = playback->owner;
    playback->owner = NULL;
    if (owner)
        playback->stopped(owner, position);
    midp_release(owner);
    midp_events_changed(phone);
}

/* Even an empty tune takes a moment, or a listener that plays it again would stop the clock. */
static int64_t length_of(const MidpPlayback *playback)
{
    int64_t duration = playback->tune->duration, loops = playback->loops;
    if (duration > 0 && (loops == 0 || loops > MIDP_NEVER / duration))
        return MIDP_NEVER;
    return midp_larger(1, duration * loops - playback->position);
}

void midp_speaker_play(MidpPhone *phone, MidpPlayback playback)
{
    MidpEffects *effects = &phone->effects;
    midp_retain(playback.tune);
    midp_retain(playback.owner);
    midp_speaker_stop(phone);
    MIDP_TRACE(phone, "playSound %" PRId64 " %d", playback.tune->duration, playback.loops);
    playback.began = phone->scheduler.now;
    playback.ends = midp_scheduler_time_in(phone, length_of(&playback));
    midp_release(effects->previous.tune);
    effects->previous = effects->playback;
    effects->playback = playback;
    midp_events_changed(phone);
}

bool midp_speaker_is_playing(const MidpPhone *phone, const void *owner)
{
    const MidpPlayback *playback = &phone->effects.playback;
    return playback->owner == owner && phone->scheduler.now < playback->ends;
}

int64_t midp_speaker_due(const MidpPhone *phone)
{
    const MidpPlayback *playback = &phone->effects.playback;
    return playback->owner ? playback->ends : MIDP_NEVER;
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

/* Sample number `number` of the whole run. False if it lies outside the playback. */
static bool sample_of(const MidpPlayback *playback, int64_t number, int32_t rate, int16_t *sample)
{
    int64_t played = number - playback->began * rate / 1000;
    int64_t in_one_loop = playback->tune ? playback->tune->duration * rate / 1000 : 0;
    if (in_one_loop == 0 || played < 0 || number * 1000 / rate >= playback->ends)
        return false;
    int64_t index = (playback->position * rate / 1000 + played) % in_one_loop;
    *sample = (int16_t)(midp_tune_sample(playback->tune, index, rate) * playback->volume /
                        MIDP_FULL_VOLUME);
    return true;
}

bool midp_inspect_sound(const MidpPhone *phone, int64_t first, int32_t rate, int16_t *samples,
                        size_t count)
{
    const MidpEffects *effects = &phone->effects;
    bool is_heard = false;
    for (size_t index = 0; index < count; index++) {
        int64_t number = first + (int64_t)index;
        samples[index] = 0;
        is_heard |= sample_of(&effects->playback, number, rate, &samples[index]) ||
                    sample_of(&effects->previous, number, rate, &samples[index]);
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
    return now < effects->playback.ends || now < effects->flash_until ||
           now < effects->vibrate_until ||
           (now < effects->light_until && effects->light_until != MIDP_NEVER);
}

void midp_effects_visit(const MidpEffects *effects, const MidpVisitor *visitor)
{
    midp_visit_object(visitor, effects->playback.tune);
    midp_visit_object(visitor, effects->playback.owner);
    midp_visit_object(visitor, effects->previous.tune);
}
