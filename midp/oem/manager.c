/* The media API's Manager: it tells what kind of sound it is given, and makes a Player of it. */
#include "base/integers.h"
#include "base/resource.h"
#include "base/trace.h"
#include "oem/formats.h"
#include "oem/player.h"
#include "oem/tones.h"

#include <midp/input_stream.h>
#include <stdlib.h>
#include <string.h>

/* ---- Formats ---- */

#define IMELODY_TYPE "audio/imelody"

/* The first row whose signature fits counts. The first four can be heard, and are the types that
 * the phone says it supports. MP3 has no one signature. */
static const struct {
    const char *signature, *content_type;
} formats[] = {
    {"\xFE\x01", MIDP_TONE_SEQUENCE_TYPE},
    {"MThd", "audio/midi"},
    {"RIFF", "audio/x-wav"},
    {"MMMD", "application/vnd.smaf"},
    {"#!AMR", "audio/amr"},
    {"BEGIN:IMELODY", IMELODY_TYPE},
    {"", "audio/mpeg"},
};

enum { SUPPORTED_COUNT = 4 };

static const char *content_type_of(const uint8_t *bytes, size_t size)
{
    for (size_t row = 0;; row++) {
        size_t length = strlen(formats[row].signature);
        if (length == 0 || (size >= length && memcmp(bytes, formats[row].signature, length) == 0))
            return formats[row].content_type;
    }
}

static MidpStatus read_media(const uint8_t *bytes, size_t size, MidpMedia *media)
{
    if (strcmp(media->content_type, MIDP_TONE_SEQUENCE_TYPE) == 0)
        return midp_tone_sequence_read((const int8_t *)bytes, size, media->tune);
    if (strcmp(media->content_type, IMELODY_TYPE) != 0)
        return midp_sound_file_read(bytes, size, media->tune, &media->silent_format);
    media->silent_format = "iMelody";
    return MIDP_OK;
}

static bool passes(const char *filter, const char *value)
{
    return !filter || strcmp(filter, value) == 0;
}

const char *midp_manager_get_supported_content_types(const char *protocol, int32_t index)
{
    int32_t count = passes(protocol, "resource") ? SUPPORTED_COUNT : passes(protocol, "device");
    return 0 <= index && index < count ? formats[index].content_type : NULL;
}

const char *midp_manager_get_supported_protocols(const char *content_type, int32_t index)
{
    static const char *const protocols[] = {"resource", "device"};
    int32_t row = 0;
    while (row < SUPPORTED_COUNT && !passes(content_type, formats[row].content_type))
        row++;
    int32_t count = row == 0 ? 2 : row < SUPPORTED_COUNT;
    return 0 <= index && index < count ? protocols[index] : NULL;
}

/* ---- Players ---- */

static MidpQuoted quote(const char *text)
{
    return midp_trace_quote(midp_text_from_string(text));
}

static MidpStatus check_size(MidpPhone *phone, size_t size)
{
    if (size <= MIDP_MANAGER_MAX_MEDIA_SIZE)
        return MIDP_OK;
    return midp_fail(phone, MIDP_MEDIA_EXCEPTION, "the sound has more than %d bytes",
                     MIDP_MANAGER_MAX_MEDIA_SIZE);
}

static MidpStatus create_player(MidpPhone *phone, const uint8_t *bytes, size_t size,
                                MidpPlayer **player)
{
    MIDP_TRY(check_size(phone, size));
    MidpMedia media = {.content_type = content_type_of(bytes, size)};
    MIDP_TRY(midp_tune_new(phone, &media.tune));
    MidpStatus status = read_media(bytes, size, &media);
    if (status == MIDP_ILLEGAL_ARGUMENT_EXCEPTION)
        status = midp_fail(phone, MIDP_MEDIA_EXCEPTION, "%s", midp_status_message(phone));
    MIDP_TRY(midp_object_check(media.tune, status));
    return midp_player_new(media, player);
}

MidpStatus midp_manager_create_player_from_bytes(MidpPhone *phone, const int8_t *data,
                                                 int32_t data_length, const char *type,
                                                 MidpPlayer **player)
{
    (void)type;
    if (!data)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the sound is null");
    return create_player(phone, (const uint8_t *)data, (size_t)midp_larger(data_length, 0), player);
}

MidpStatus midp_manager_create_player(MidpPhone *phone, MidpInputStream *stream, const char *type,
                                      MidpPlayer **player)
{
    if (!stream)
        return midp_manager_create_player_from_bytes(phone, NULL, 0, type, player);
    int32_t size = midp_clamp(midp_input_stream_available(stream), 0, INT32_MAX);
    MIDP_TRY(check_size(phone, (size_t)size));
    int8_t *data = malloc((size_t)size + 1);
    (void)type;
    if (!data)
        return midp_fail_memory(phone);
    midp_data_input_stream_read_fully(stream, data, size);
    MidpStatus status = midp_input_stream_check(stream);
    if (status == MIDP_OK)
        status = midp_manager_create_player_from_bytes(phone, data, size, type, player);
    free(data);
    return status;
}

const char *midp_locator_resource(const char *locator)
{
    static const char scheme[] = "resource:";
    return locator && strncmp(locator, scheme, strlen(scheme)) == 0 ? locator + strlen(scheme)
                                                                    : NULL;
}

static MidpStatus create_from_resource(MidpPhone *phone, const char *name, MidpPlayer **player)
{
    const MidpResource *resource = midp_resource_resolve(&phone->midlet, NULL, name);
    if (!resource)
        return midp_fail(phone, MIDP_IO_EXCEPTION, "there is no resource %s", quote(name).literal);
    return create_player(phone, resource->bytes, resource->size, player);
}

MidpStatus midp_manager_create_player_from_locator(MidpPhone *phone, const char *locator,
                                                   MidpPlayer **player)
{
    if (!locator)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the locator is null");
    if (midp_locator_resource(locator))
        return create_from_resource(phone, midp_locator_resource(locator), player);
    if (strncmp(locator, "http:", strlen("http:")) == 0)
        return midp_fail(phone, MIDP_IO_EXCEPTION, "this phone has no network");
    if (strcmp(locator, MIDP_MANAGER_TONE_DEVICE_LOCATOR) != 0)
        return midp_fail(phone, MIDP_MEDIA_EXCEPTION, "this phone cannot play %s",
                         quote(locator).literal);
    MidpMedia media = {.content_type = MIDP_TONE_SEQUENCE_TYPE};
    MIDP_TRY(midp_tune_new(phone, &media.tune));
    return midp_player_new(media, player);
}

MidpStatus midp_manager_play_tone(MidpPhone *phone, int32_t note, int32_t duration, int32_t volume)
{
    if (note < 0 || note > 127 || duration <= 0)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "there is no note %d of %d ms",
                         note, duration);
    return midp_tone_play(phone, midp_tone_frequency(note), duration,
                          midp_clamp(volume, 0, 100) * MIDP_FULL_VOLUME / 100);
}
