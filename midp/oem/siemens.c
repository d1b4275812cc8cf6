#include <midp/siemens.h>

#include "lcdui/image.h"
#include "phone/trace.h"

void midp_light_set_light_on(MidpPhone *phone)
{
    midp_effects_light(phone, MIDP_NEVER);
}

void midp_light_set_light_off(MidpPhone *phone)
{
    midp_effects_light(phone, 0);
}

void midp_vibrator_start_vibrator(MidpPhone *phone)
{
    midp_effects_vibrate(phone, MIDP_NEVER);
}

void midp_vibrator_stop_vibrator(MidpPhone *phone)
{
    midp_effects_vibrate(phone, 0);
}

void midp_vibrator_trigger_vibrator(MidpPhone *phone, int32_t duration)
{
    midp_effects_vibrate(phone, midp_larger(duration, 0));
}

/* ---- Melodies ---- */

struct MidpMelody {
    MidpTune tune;
};

static MidpStatus add_note(MidpTune *tune, int32_t tone, int32_t length, int32_t beats_per_minute)
{
    if (tone < 0 || tone > MIDP_MELODY_COMPOSER_TONE_PAUSE)
        return MIDP_OK;
    if (length < 0 || length > MIDP_MELODY_COMPOSER_TONELENGTH_DOTTED_1_64 || beats_per_minute <= 0)
        return midp_fail(tune->object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "there is no note of length %d at %d beats a minute", length,
                         beats_per_minute);
    int32_t halves = length < MIDP_MELODY_COMPOSER_TONELENGTH_DOTTED_1_1 ? 2 : 3;
    int64_t duration =
        (4 * 60000 * halves / 2 >> length % MIDP_MELODY_COMPOSER_TONELENGTH_DOTTED_1_1) /
        beats_per_minute;
    return midp_tune_add_note(
        tune, tone == MIDP_MELODY_COMPOSER_TONE_PAUSE ? 0 : midp_note_frequency(tone),
        duration * 11 / 12, duration);
}

MidpStatus midp_melody_new(MidpPhone *phone, const int32_t *notes, int32_t notes_length,
                           int32_t beats_per_minute, MidpMelody **melody)
{
    MidpTune *tune;
    if (!notes)
        return midp_fail_null(phone, "the array");
    MIDP_TRY(midp_tune_new(phone, &tune));
    for (int32_t index = 0;
         index < notes_length - 1 && notes[index] != MIDP_MELODY_COMPOSER_TONE_STOP; index += 2)
        MIDP_TRY(midp_object_check(
            tune, add_note(tune, notes[index], notes[index + 1], beats_per_minute)));
    *melody = (MidpMelody *)tune;
    return MIDP_OK;
}

void midp_melody_play(MidpMelody *melody)
{
    midp_speaker_play(
        melody->tune.object.phone,
        (MidpPlayback){.tune = &melody->tune, .loops = 1, .volume = MIDP_FULL_VOLUME});
}

void midp_melody_stop(MidpPhone *phone)
{
    midp_speaker_stop(phone);
}

/* ---- Images ---- */

static MidpStatus image_from_bits(MidpPhone *phone, const int8_t *bits, int32_t bits_length,
                                  int32_t width, int32_t height, int32_t depth, MidpImage **image)
{
    static const uint32_t palettes[2][4] = {{MIDP_OPAQUE | 0xFFFFFF, MIDP_OPAQUE},
                                            {0, MIDP_OPAQUE | 0xFFFFFF, MIDP_OPAQUE, MIDP_OPAQUE}};
    int64_t row_size = ((int64_t)width * depth + 7) / 8;
    if (!bits)
        return midp_fail_null(phone, "the array");
    if (width > 0 && row_size * height > bits_length)
        return midp_fail(phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                         "%d bytes are too few for %d by %d pixels", bits_length, width, height);
    MIDP_TRY(midp_image_create_image_with_size(phone, width, height, image));
    uint32_t *pixel = (*image)->surface.pixels;
    for (int32_t y = 0; y < height; y++)
        for (int32_t bit = 0; bit < width * depth; bit += depth)
            *pixel++ =
                palettes[depth - 1][(uint8_t)bits[y * row_size + bit / 8] >> (8 - depth - bit % 8) &
                                    (2 * depth - 1)];
    (*image)->is_mutable = false;
    (*image)->has_transparency = depth == 2;
    return MIDP_OK;
}

MidpStatus midp_siemens_image_create_image_from_bitmap(MidpPhone *phone, const int8_t *bits,
                                                       int32_t bits_length, int32_t width,
                                                       int32_t height, MidpImage **image)
{
    return image_from_bits(phone, bits, bits_length, width, height, 1, image);
}

MidpStatus midp_siemens_image_create_transparent_image_from_bitmap(MidpPhone *phone,
                                                                   const int8_t *bits,
                                                                   int32_t bits_length,
                                                                   int32_t width, int32_t height,
                                                                   MidpImage **image)
{
    return image_from_bits(phone, bits, bits_length, width, height, 2, image);
}

static MidpStatus mirror(MidpPhone *phone, MidpImage *image, bool is_horizontal)
{
    if (!image)
        return midp_fail_null(phone, "the image");
    MIDP_TRACE(phone, "mirrorImage%s %s", is_horizontal ? "Horizontally" : "Vertically",
               image->trace_name);
    MidpSurface surface = image->surface;
    for (int32_t y = 0; y < (is_horizontal ? surface.height : surface.height / 2); y++) {
        for (int32_t x = 0; x < (is_horizontal ? surface.width / 2 : surface.width); x++) {
            uint32_t *near = &surface.pixels[y * surface.width + x], kept = *near;
            uint32_t *far = is_horizontal ? near + surface.width - 1 - 2 * x
                                          : near + (surface.height - 1 - 2 * y) * surface.width;
            *near = *far;
            *far = kept;
        }
    }
    return MIDP_OK;
}

MidpStatus midp_siemens_image_mirror_image_horizontally(MidpPhone *phone, MidpImage *image)
{
    return mirror(phone, image, true);
}

MidpStatus midp_siemens_image_mirror_image_vertically(MidpPhone *phone, MidpImage *image)
{
    return mirror(phone, image, false);
}
