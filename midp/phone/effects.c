#include "phone/phone.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { FLASH_PERIOD = 250, FADE = 5 };

/* ---- The speaker ---- */

/* Synthesised music that is stopped or resumed in the middle of a wave would click. */
static int32_t fade_of(const MidpTune *tune)
{
    return tune->score ? FADE : 0;
}

void midp_speaker_stop(MidpPhone *phone)
{
    MidpPlayback *playback = &phone->effects->playback;
    int64_t now = phone->now, position = 0;
    if (now < playback->ends) {
        MIDP_TRACE(phone, "stopSound");
        playback->ends = now;
        playback->fade_out = now > playback->began ? fade_of(playback->tune) : 0;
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
    if (playback->tune->endless_part > 0)
        return MIDP_NEVER;
    if (duration > 0 && (loops == 0 || loops > MIDP_NEVER / duration))
        return MIDP_NEVER;
    return midp_max(1, duration * loops - playback->position);
}

void midp_speaker_play(MidpPhone *phone, MidpPlayback playback)
{
    MidpEffects *effects = phone->effects;
    midp_retain(playback.tune);
    midp_retain(playback.owner);
    midp_speaker_stop(phone);
    MIDP_TRACE(phone, "playSound %" PRId64 " %d", playback.tune->duration, playback.loops);
    playback.began = phone->now;
    playback.fade_out = 0;
    playback.ends = midp_time_in(phone, length_of(&playback));
    midp_release(effects->previous.tune);
    effects->previous = effects->playback;
    effects->playback = playback;
    midp_events_changed(phone);
}

bool midp_speaker_is_playing(const MidpPhone *phone, const void *owner)
{
    const MidpPlayback *playback = &phone->effects->playback;
    return playback->owner == owner && phone->now < playback->ends;
}

int64_t midp_speaker_due(const MidpPhone *phone)
{
    const MidpPlayback *playback = &phone->effects->playback;
    return playback->owner ? playback->ends : MIDP_NEVER;
}

static void play_nothing(MidpPhone *phone, const char *traced, const char *message)
{
    midp_speaker_stop(phone);
    MIDP_TRACE(phone, "playSound %s", traced);
    if (!phone->effects->has_told_of_silence && phone->host.notice)
        phone->host.notice(phone->host.context, message);
    phone->effects->has_told_of_silence = true;
}

void midp_speaker_play_silence(MidpPhone *phone, const char *format)
{
    char message[96];
    snprintf(message, sizeof message,
             "the game's %s sound is silent: this phone does not play that format", format);
    play_nothing(phone, format, message);
}

void midp_speaker_play_unreadable(MidpPhone *phone, const char *cause)
{
    char message[160];
    snprintf(message, sizeof message, "one of the game's sounds is silent: %s", cause);
    play_nothing(phone, "unreadable", message);
}

/* ---- Listening. Samples are numbered from the opening of the phone. ---- */

/* The samples in which a playback is heard. */
typedef struct {
    int64_t first, end;
    int64_t fade_in, fade_out; /* how many samples each takes */
} Span;

static Span span_of(const MidpPlayback *playback, int32_t rate)
{
    Span span = {.first = playback->began * rate / 1000,
                 .end = MIDP_NEVER,
                 .fade_in =
                     playback->position > 0 ? (int64_t)fade_of(playback->tune) * rate / 1000 : 0,
                 .fade_out = (int64_t)playback->fade_out * rate / 1000};
    if (playback->ends < MIDP_NEVER / rate - 1000)
        span.end = (playback->ends * rate + 999) / 1000 + span.fade_out;
    return span;
}

static int64_t fade(Span span, int64_t number, int64_t sample)
{
    if (span.fade_in > 0 && number - span.first < span.fade_in)
        sample = sample * (number - span.first) / span.fade_in;
    if (span.fade_out > 0 && span.end - number < span.fade_out)
        sample = sample * (span.end - number) / span.fade_out;
    return sample;
}

/* Adds to the samples from `first` to `end`. False if all lie outside the playback. */
static bool mix_playback(const MidpPlayback *playback, int64_t first, int64_t end, int32_t rate,
                         int16_t *samples)
{
    const MidpTune *tune = playback->tune;
    int64_t length = tune ? tune->duration * rate / 1000 : 0;
    if (length == 0)
        return false;
    int64_t loop = tune->endless_part ? midp_max(tune->endless_part * rate / 1000, 1) : length;
    Span span = span_of(playback, rate);
    int64_t start = midp_max(first, span.first);
    end = midp_min(end, span.end);
    for (int64_t number = start; number < end;) {
        int16_t block[MIDP_TUNE_BLOCK];
        int64_t index = playback->position * rate / 1000 + number - span.first;
        if (index >= length)
            index = length - loop + (index - length) % loop;
        int64_t count = midp_min(MIDP_TUNE_BLOCK, midp_min(end - number, length - index));
        midp_tune_render(tune, index, rate, block, (size_t)count);
        for (const int16_t *sample = block; sample < block + count; sample++, number++) {
            int64_t heard = fade(span, number, *sample * playback->volume / MIDP_FULL_VOLUME);
            int16_t *sum = &samples[number - first];
            *sum = (int16_t)midp_clamp(*sum + heard, INT16_MIN, INT16_MAX);
        }
    }
    return start < end;
}

bool midp_inspect_sound(const MidpPhone *phone, int64_t first, int32_t rate, int16_t *samples,
                        size_t count)
{
    int64_t end = first + (int64_t)count;
    if (count == 0)
        return false;
    memset(samples, 0, count * sizeof *samples);
    bool is_heard = mix_playback(&phone->effects->playback, first, end, rate, samples);
    /* One sample may hold both the end of the previous sound and the start of the current one. The
     * previous sound is left out of that sample, unless it is fading out. */
    const MidpPlayback *previous = &phone->effects->previous;
    if (previous->fade_out == 0)
        end = midp_min(end, phone->effects->playback.began * rate / 1000);
    return mix_playback(previous, first, end, rate, samples) || is_heard;
}

/* ---- Light and vibration ---- */

static void last_for(MidpPhone *phone, const char *name, int64_t duration, int64_t *until)
{
    *until = midp_time_in(phone, duration);
    MIDP_TRACE(phone, "%s %" PRId64, name, duration == MIDP_NEVER ? -1 : duration);
}

void midp_effects_light(MidpPhone *phone, int64_t duration)
{
    last_for(phone, "light", duration, &phone->effects->light_until);
}

void midp_effects_flash(MidpPhone *phone, int64_t duration)
{
    last_for(phone, "flash", duration, &phone->effects->flash_until);
}

void midp_effects_vibrate(MidpPhone *phone, int64_t duration)
{
    last_for(phone, "vibrate", duration, &phone->effects->vibrate_until);
}

bool midp_inspect_is_lit(const MidpPhone *phone)
{
    const MidpEffects *effects = phone->effects;
    int64_t now = phone->now;
    return now < effects->flash_until ? now / FLASH_PERIOD % 2 == 0 : now < effects->light_until;
}

bool midp_inspect_is_vibrating(const MidpPhone *phone)
{
    return phone->now < phone->effects->vibrate_until;
}

bool midp_inspect_has_effect(const MidpPhone *phone)
{
    const MidpEffects *effects = phone->effects;
    int64_t now = phone->now;
    return now - effects->playback.fade_out < effects->playback.ends ||
           now < effects->flash_until || now < effects->vibrate_until ||
           (now < effects->light_until && effects->light_until != MIDP_NEVER);
}

void midp_effects_visit(const MidpEffects *effects, const MidpVisitor *visitor)
{
    midp_visit_object(visitor, effects->playback.tune);
    midp_visit_object(visitor, effects->playback.owner);
    midp_visit_object(visitor, effects->previous.tune);
}
