/* Nokia's Sound, which plays a tone, a ringtone or a WAV file. */
#include <midp/nokia_sound.h>

#include "oem/oem.h"
#include "phone/phone.h"

#include <inttypes.h>

/* ---- Ringtones, in Nokia's Smart Messaging or "over the air" format ----
 *
 * A ringtone is a string of bits: a header, then patterns, which are lists of instructions. Only a
 * note instruction sounds; the others set the octave, style, tempo and volume for those to come. */

enum { PROGRAMMING = 0x25, UNICODE = 0x22, SOUND = 0x1D };
enum { BASIC_SONG = 1, TEMPORARY_SONG = 2, FOR_EVER = 15 };
enum { NOTE = 1, SCALE, STYLE, TEMPO, VOLUME };

typedef struct {
    const uint8_t *bytes;
    size_t position, end; /* in bits */
    MidpTune *tune;
    int32_t scale, style, beats_per_minute;
    bool is_muted;
    struct {
        size_t position;
        int32_t count;
    } patterns[4]; /* A to D */
} Reader;

/* Reads zeros past the end. */
static int32_t read_bits(Reader *reader, int count)
{
    int32_t value = 0;
    for (; count > 0; count--, reader->position++) {
        bool is_inside = reader->position < reader->end;
        value = value << 1 |
                (is_inside && reader->bytes[reader->position / 8] & 0x80 >> reader->position % 8);
    }
    return value;
}

static MidpStatus read_note(Reader *reader)
{
    /* Both in twelfths. A note is plain, dotted, double dotted or one of a triplet. The part of it
     * that sounds depends on the style: natural, continuous, staccato or reserved. */
    static const int32_t lengths[] = {12, 18, 21, 8}, soundings[] = {11, 12, 6, 11};
    int32_t value = read_bits(reader, 4); /* a rest, and then from C to B */
    int32_t halvings = read_bits(reader, 3);
    int32_t length = lengths[read_bits(reader, 2)];
    if (reader->position > reader->end)
        return MIDP_OK;
    int64_t duration = (MIDP_WHOLE_NOTE / 12 * length >> halvings) / reader->beats_per_minute;
    bool is_rest = reader->is_muted || value < 1 || value > 12;
    int32_t frequency = is_rest ? 0 : midp_note_frequency(12 * reader->scale + value - 1);
    return midp_tune_add_note(reader->tune, frequency, duration * soundings[reader->style] / 12,
                              duration);
}

/* Real ringtones are often cut short, so the instructions are played as far as they go. */
static MidpStatus read_instructions(Reader *reader, int32_t count)
{
    static const int16_t tempos[] = {25,  28,  31,  35,  40,  45,  50,  56,  63,  70,  80,
                                     90,  100, 112, 125, 140, 160, 180, 200, 225, 250, 285,
                                     320, 355, 400, 450, 500, 565, 635, 715, 800, 900};
    for (; count > 0 && reader->position < reader->end; count--) {
        int32_t kind = read_bits(reader, 3);
        if (kind == NOTE)
            MIDP_TRY(read_note(reader));
        else if (kind == SCALE)
            reader->scale = read_bits(reader, 2);
        else if (kind == STYLE)
            reader->style = read_bits(reader, 2);
        else if (kind == TEMPO)
            reader->beats_per_minute = tempos[read_bits(reader, 5)];
        else if (kind == VOLUME)
            reader->is_muted = read_bits(reader, 4) == 0;
    }
    return MIDP_OK;
}

static MidpStatus play_pattern(Reader *reader, int32_t letter)
{
    reader->position = reader->patterns[letter].position;
    return read_instructions(reader, reader->patterns[letter].count);
}

/* A pattern's first round may leave another octave or tempo behind, so it is the second round that
 * repeats. */
static MidpStatus repeat_for_ever(Reader *reader, int32_t letter)
{
    size_t first = reader->tune->note_count;
    MIDP_TRY(play_pattern(reader, letter));
    midp_tune_repeat_for_ever(reader->tune, first);
    return MIDP_OK;
}

/* A pattern of no instructions stands for the earlier one with the same letter. */
static MidpStatus read_pattern(Reader *reader)
{
    read_bits(reader, 3); /* the mark of a pattern */
    int32_t letter = read_bits(reader, 2);
    int32_t repeats = read_bits(reader, 4);
    int32_t count = read_bits(reader, 8);
    size_t after_header = reader->position;
    if (count > 0) {
        reader->patterns[letter].position = after_header;
        reader->patterns[letter].count = count;
    }
    for (int32_t round = 0; round <= (repeats == FOR_EVER ? 0 : repeats); round++)
        MIDP_TRY(play_pattern(reader, letter));
    if (repeats == FOR_EVER && reader->tune->object.phone->model->plays_whole_tunes)
        MIDP_TRY(repeat_for_ever(reader, letter));
    if (count == 0)
        reader->position = after_header;
    return MIDP_OK;
}

static bool read_header(Reader *reader)
{
    read_bits(reader, 8); /* the number of commands */
    if (read_bits(reader, 8) >> 1 != PROGRAMMING)
        return false;
    int32_t command = read_bits(reader, 7), letter_size = 8;
    if (command == UNICODE) {
        letter_size = 16;
        read_bits(reader, 1); /* a command fills its byte */
        command = read_bits(reader, 7);
    }
    int32_t type = read_bits(reader, 3);
    for (int32_t title = type == BASIC_SONG ? read_bits(reader, 4) : 0; title > 0; title--)
        read_bits(reader, letter_size);
    return command == SOUND && (type == BASIC_SONG || type == TEMPORARY_SONG);
}

static MidpStatus read_ringtone(const uint8_t *bytes, size_t size, MidpTune *tune)
{
    Reader reader = {
        .bytes = bytes, .end = 8 * size, .tune = tune, .scale = 1, .beats_per_minute = 63};
    if (!read_header(&reader))
        return midp_fail(tune->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "the data is not a ringtone");
    for (int32_t count = read_bits(&reader, 8);
         count > 0 && reader.position < reader.end && tune->endless_part == 0; count--)
        MIDP_TRY(read_pattern(&reader));
    return MIDP_OK;
}

/* ---- The class ---- */

enum { MAX_FREQUENCY = 13288, DEFAULT_GAIN = 255 };

struct MidpSound {
    MidpObject object;
    MidpTune *tune; /* NULL while it is uninitialised */
    bool is_silent, was_started;
    int32_t gain, loops;
    int64_t position; /* at which it was stopped */

    MidpSoundListener listener;
    void *context;
    MidpQueue states; /* of int32_t, that the listener has yet to hear of */
};

static void visit_sound(const void *object, const MidpVisitor *visitor)
{
    const MidpSound *sound = object;
    midp_visit_object(visitor, sound->tune);
    midp_visit_context(visitor, sound->context);
}

static void free_sound(void *object)
{
    midp_queue_free(&((MidpSound *)object)->states);
}

static const MidpClass sound_class = {
    .size = sizeof(MidpSound), .visit = visit_sound, .free = free_sound};

/* ---- The listener ---- */

static MidpStatus deliver_state(void *context)
{
    MidpSound *sound = context;
    const int32_t *state = sound->states.count > 0 ? midp_queue_pop(&sound->states) : NULL;
    MidpStatus status =
        state && sound->listener ? sound->listener(sound->context, sound, *state) : MIDP_OK;
    midp_release(sound);
    return status;
}

/* Queues a call of the listener. Without memory, the listener misses it. */
static void post_state(MidpSound *sound, int32_t state)
{
    MidpDisplay *display = sound->object.phone->display;
    if (!sound->listener || midp_display_call_serially(display, deliver_state, sound) != MIDP_OK)
        return;
    midp_retain(sound);
    int32_t *place = midp_queue_push(&sound->states, sizeof state);
    if (place)
        *place = state;
}

void midp_sound_set_sound_listener(MidpSound *sound, MidpSoundListener listener, void *context)
{
    sound->listener = listener;
    sound->context = listener ? context : NULL;
}

/* ---- Its contents ---- */

static MidpStatus check_type(MidpPhone *phone, int32_t type)
{
    if (type == MIDP_SOUND_FORMAT_TONE || type == MIDP_SOUND_FORMAT_WAV)
        return MIDP_OK;
    return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a format of sound", type);
}

/* Gives the Sound the tune if `status`, the result of filling it, is MIDP_OK. Otherwise frees it.
 */
static MidpStatus set_tune(MidpSound *sound, MidpTune *tune, MidpStatus status)
{
    MIDP_TRY(midp_object_check(tune, status));
    sound->tune = tune;
    post_state(sound, MIDP_SOUND_SOUND_STOPPED);
    return MIDP_OK;
}

MidpStatus midp_sound_init(MidpSound *sound, const int8_t *data, int32_t data_length, int32_t type)
{
    MidpPhone *phone = sound->object.phone;
    MidpTune *tune;
    midp_sound_release(sound);
    if (!data)
        return midp_fail_null(phone, "the array");
    MIDP_TRY(check_type(phone, type));
    MIDP_TRY(midp_tune_new(phone, &tune));
    const uint8_t *bytes = (const uint8_t *)data;
    size_t size = (size_t)midp_max(data_length, 0);
    return set_tune(sound, tune,
                    type == MIDP_SOUND_FORMAT_TONE
                        ? read_ringtone(bytes, size, tune)
                        : midp_wav_read(bytes, size, tune, &sound->is_silent));
}

MidpStatus midp_sound_init_tone(MidpSound *sound, int32_t frequency, int64_t duration)
{
    MidpPhone *phone = sound->object.phone;
    MidpTune *tune;
    midp_sound_release(sound);
    if (frequency < 0 || frequency > MAX_FREQUENCY || duration <= 0)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "there is no tone of %d Hz for %" PRId64 " ms", frequency, duration);
    MIDP_TRY(midp_tune_new(phone, &tune));
    return set_tune(sound, tune, midp_tune_add_note(tune, frequency, duration, duration));
}

static MidpSound *new_sound(MidpPhone *phone)
{
    MidpSound *sound = midp_object_new(phone, &sound_class);
    if (sound)
        sound->gain = DEFAULT_GAIN;
    return sound;
}

MidpStatus midp_sound_new(MidpPhone *phone, const int8_t *data, int32_t data_length, int32_t type,
                          MidpSound **sound)
{
    MidpSound *made = new_sound(phone);
    MIDP_TRY(made ? midp_object_check(made, midp_sound_init(made, data, data_length, type))
                  : midp_fail_memory(phone));
    *sound = made;
    return MIDP_OK;
}

MidpStatus midp_sound_new_tone(MidpPhone *phone, int32_t frequency, int64_t duration,
                               MidpSound **sound)
{
    MidpSound *made = new_sound(phone);
    MIDP_TRY(made ? midp_object_check(made, midp_sound_init_tone(made, frequency, duration))
                  : midp_fail_memory(phone));
    *sound = made;
    return MIDP_OK;
}

void midp_sound_release(MidpSound *sound)
{
    if (!sound->tune)
        return;
    midp_sound_stop(sound);
    midp_release(sound->tune);
    sound->tune = NULL;
    sound->is_silent = sound->was_started = false;
    post_state(sound, MIDP_SOUND_SOUND_UNINITIALIZED);
}

/* ---- Playing ---- */

static void stopped(void *owner, int64_t position)
{
    MidpSound *sound = owner;
    sound->position = sound->tune->samples ? position : 0; /* tones always start afresh */
    post_state(sound, MIDP_SOUND_SOUND_STOPPED);
}

static void play_from(MidpSound *sound, int64_t position)
{
    MidpPhone *phone = sound->object.phone;
    if (sound->is_silent)
        midp_speaker_play_silence(phone, "compressed WAV");
    midp_speaker_play(phone, (MidpPlayback){.tune = sound->tune,
                                            .loops = sound->loops,
                                            .volume = sound->gain,
                                            .position = position,
                                            .owner = sound,
                                            .stopped = stopped});
    sound->was_started = true;
    post_state(sound, MIDP_SOUND_SOUND_PLAYING);
}

MidpStatus midp_sound_play(MidpSound *sound, int32_t loop)
{
    if (loop < 0)
        return midp_fail(sound->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "a sound cannot play %d times", loop);
    sound->loops = loop;
    if (sound->tune)
        play_from(sound, 0);
    return MIDP_OK;
}

static bool has_speaker(const MidpSound *sound)
{
    return sound->object.phone->effects->playback.owner == sound;
}

void midp_sound_stop(MidpSound *sound)
{
    if (has_speaker(sound))
        midp_speaker_stop(sound->object.phone);
}

void midp_sound_resume(MidpSound *sound)
{
    if (!sound->was_started || midp_sound_get_state(sound) != MIDP_SOUND_SOUND_STOPPED)
        return;
    midp_sound_stop(sound); /* it may have ended this very instant */
    play_from(sound, sound->position);
}

int32_t midp_sound_get_state(const MidpSound *sound)
{
    if (!sound->tune)
        return MIDP_SOUND_SOUND_UNINITIALIZED;
    return midp_speaker_is_playing(sound->object.phone, sound) ? MIDP_SOUND_SOUND_PLAYING
                                                               : MIDP_SOUND_SOUND_STOPPED;
}

void midp_sound_set_gain(MidpSound *sound, int32_t gain)
{
    sound->gain = midp_clamp(gain, 0, MIDP_FULL_VOLUME);
    if (has_speaker(sound))
        sound->object.phone->effects->playback.volume = sound->gain;
}

int32_t midp_sound_get_gain(const MidpSound *sound)
{
    return sound->gain;
}

MidpStatus midp_sound_get_concurrent_sound_count(MidpPhone *phone, int32_t type, int32_t *count)
{
    MIDP_TRY(check_type(phone, type));
    *count = 1;
    return MIDP_OK;
}

MidpStatus midp_sound_get_supported_formats(MidpPhone *phone, const int32_t **formats,
                                            int32_t *count)
{
    static const int32_t supported[] = {MIDP_SOUND_FORMAT_TONE, MIDP_SOUND_FORMAT_WAV};
    (void)phone;
    *formats = supported;
    *count = sizeof supported / sizeof supported[0];
    return MIDP_OK;
}
