#include "lang/encoding.h"

#include "lang/unicode.h"

#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF, SWAPPED_MARK = 0xFFFE, CYRILLIC_A = 0x410 };

/* ---- Names ---- */

bool midp_encoding_find(MidpText name, MidpEncoding *encoding)
{
    static const struct {
        char name[24];
        MidpEncoding encoding;
    } known[] = {
        {"iso88591", MIDP_ENCODING_ISO_8859_1},
        {"88591", MIDP_ENCODING_ISO_8859_1},
        {"latin1", MIDP_ENCODING_ISO_8859_1},
        {"isolatin1", MIDP_ENCODING_ISO_8859_1},
        {"usascii", MIDP_ENCODING_US_ASCII},
        {"ascii", MIDP_ENCODING_US_ASCII},
        {"windows1251", MIDP_ENCODING_WINDOWS_1251},
        {"cp1251", MIDP_ENCODING_WINDOWS_1251},
        {"windows1252", MIDP_ENCODING_WINDOWS_1252},
        {"cp1252", MIDP_ENCODING_WINDOWS_1252},
        {"utf8", MIDP_ENCODING_UTF_8},
        {"utf16", MIDP_ENCODING_UTF_16},
        {"unicode", MIDP_ENCODING_UTF_16},
        {"utf16be", MIDP_ENCODING_UTF_16BE},
        {"unicodebigunmarked", MIDP_ENCODING_UTF_16BE},
        {"utf16le", MIDP_ENCODING_UTF_16LE},
        {"unicodelittleunmarked", MIDP_ENCODING_UTF_16LE},
    };
    char plain[sizeof known[0].name] = "";
    for (size_t length = 0; name.length > 0;) {
        uint16_t unit = midp_text_next(&name);
        if (unit == 0 || unit >= 0x80 || length == sizeof plain - 1)
            return false;
        if (unit != '-' && unit != '_')
            plain[length++] = (char)midp_to_lower_case(unit);
    }
    for (size_t index = 0; index < sizeof known / sizeof *known; index++) {
        if (strcmp(known[index].name, plain) == 0) {
            *encoding = known[index].encoding;
            return true;
        }
    }
    return false;
}

/* ---- One byte to a character ---- */

/* From 0x80 on, as far as they follow no rule. */
static const uint16_t windows_1251[] = {
    0x0402, 0x0403, 0x201A, 0x0453, 0x201E, 0x2026, 0x2020, 0x2021, 0x20AC, 0x2030, 0x0409,
    0x2039, 0x040A, 0x040C, 0x040B, 0x040F, 0x0452, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0xFFFD, 0x2122, 0x0459, 0x203A, 0x045A, 0x045C, 0x045B, 0x045F, 0x00A0,
    0x040E, 0x045E, 0x0408, 0x00A4, 0x0490, 0x00A6, 0x00A7, 0x0401, 0x00A9, 0x0404, 0x00AB,
    0x00AC, 0x00AD, 0x00AE, 0x0407, 0x00B0, 0x00B1, 0x0406, 0x0456, 0x0491, 0x00B5, 0x00B6,
    0x00B7, 0x0451, 0x2116, 0x0454, 0x00BB, 0x0458, 0x0405, 0x0455, 0x0457,
};
static const uint16_t windows_1252[] = {
    0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
};

static uint16_t unit_of_byte(MidpEncoding encoding, uint8_t byte)
{
    if (byte < 0x80 || encoding == MIDP_ENCODING_ISO_8859_1)
        return byte;
    if (encoding == MIDP_ENCODING_WINDOWS_1251)
        return byte < 0xC0 ? windows_1251[byte - 0x80] : (uint16_t)(CYRILLIC_A + byte - 0xC0);
    if (encoding == MIDP_ENCODING_WINDOWS_1252)
        return byte < 0xA0 ? windows_1252[byte - 0x80] : byte;
    return MIDP_REPLACEMENT;
}

static uint8_t byte_of_character(MidpEncoding encoding, uint32_t character)
{
    if (character == MIDP_REPLACEMENT)
        return '?';
    if (unit_of_byte(encoding, (uint8_t)character) == character)
        return (uint8_t)character;
    for (int byte = 0xFF; byte >= 0x80; byte--)
        if (unit_of_byte(encoding, (uint8_t)byte) == character)
            return (uint8_t)byte;
    return '?';
}

/* ---- Decoding ---- */

static int32_t begin_utf8(MidpDecoder *decoder, uint8_t byte, uint16_t *units)
{
    if (byte < 0xC0 || byte > 0xF4) {
        units[0] = byte < 0x80 ? byte : MIDP_REPLACEMENT;
        return 1;
    }
    decoder->missing = (uint8_t)midp_utf8_continuations(byte);
    decoder->length = (uint8_t)(decoder->missing + 1);
    decoder->bits = byte & (0x3FU >> decoder->missing);
    return 0;
}

static int32_t decode_utf8(MidpDecoder *decoder, uint8_t byte, uint16_t *units)
{
    if (!decoder->missing || (byte & 0xC0) != 0x80) {
        int32_t count = midp_decode_end(decoder, units);
        return count + begin_utf8(decoder, byte, units + count);
    }
    uint32_t character = decoder->bits = decoder->bits << 6 | (byte & 0x3FU);
    if (--decoder->missing)
        return 0;
    if (!midp_utf8_is_valid(character, decoder->length - 1))
        character = MIDP_REPLACEMENT;
    if (character < MIDP_FIRST_PAIRED) {
        units[0] = (uint16_t)character;
        return 1;
    }
    units[0] = midp_first_half(character);
    units[1] = midp_second_half(character);
    return 2;
}

static int32_t decode_utf16(MidpDecoder *decoder, uint8_t byte, uint16_t *units)
{
    decoder->missing = !decoder->missing;
    if (decoder->missing) {
        decoder->bits = byte;
        return 0;
    }
    bool is_little = decoder->encoding == MIDP_ENCODING_UTF_16LE;
    units[0] =
        (uint16_t)(is_little ? (uint32_t)byte << 8 | decoder->bits : decoder->bits << 8 | byte);
    if (decoder->encoding != MIDP_ENCODING_UTF_16)
        return 1;
    decoder->encoding = units[0] == SWAPPED_MARK ? MIDP_ENCODING_UTF_16LE : MIDP_ENCODING_UTF_16BE;
    return units[0] != SWAPPED_MARK && units[0] != BYTE_ORDER_MARK;
}

int32_t midp_decode(MidpDecoder *decoder, uint8_t byte, uint16_t *units)
{
    if (decoder->encoding == MIDP_ENCODING_UTF_8)
        return decode_utf8(decoder, byte, units);
    if (decoder->encoding >= MIDP_ENCODING_UTF_16)
        return decode_utf16(decoder, byte, units);
    units[0] = unit_of_byte(decoder->encoding, byte);
    return 1;
}

int32_t midp_decode_end(MidpDecoder *decoder, uint16_t *units)
{
    if (!decoder->missing)
        return 0;
    decoder->missing = 0;
    units[0] = MIDP_REPLACEMENT;
    return 1;
}

int32_t midp_decode_all(MidpEncoding encoding, const uint8_t *bytes, int32_t length,
                        uint16_t *units)
{
    MidpDecoder decoder = {.encoding = encoding};
    int32_t total = 0;
    for (int64_t index = 0; index <= length; index++) {
        uint16_t some[MIDP_MAX_DECODED];
        int32_t count = index < length ? midp_decode(&decoder, bytes[index], some)
                                       : midp_decode_end(&decoder, some);
        if (units)
            memcpy(units + total, some, (size_t)count * sizeof *units);
        total += count;
    }
    return total;
}

/* ---- Encoding ---- */

static int32_t encode_utf16(MidpEncoder *encoder, uint16_t unit, uint8_t *bytes)
{
    int32_t count = 0;
    if (encoder->encoding == MIDP_ENCODING_UTF_16) {
        encoder->encoding = MIDP_ENCODING_UTF_16BE;
        count = encode_utf16(encoder, BYTE_ORDER_MARK, bytes);
    }
    bool is_little = encoder->encoding == MIDP_ENCODING_UTF_16LE;
    bytes[count + is_little] = (uint8_t)(unit >> 8);
    bytes[count + !is_little] = (uint8_t)unit;
    return count + 2;
}

static int32_t encode_character(MidpEncoding encoding, uint32_t character, uint8_t *bytes)
{
    if (encoding == MIDP_ENCODING_UTF_8 && character >= 0x80)
        return midp_utf8_write(character, bytes);
    bytes[0] = byte_of_character(encoding, character);
    return 1;
}

int32_t midp_encode(MidpEncoder *encoder, uint16_t unit, uint8_t *bytes)
{
    if (encoder->encoding >= MIDP_ENCODING_UTF_16)
        return encode_utf16(encoder, unit, bytes);
    if (encoder->first_half && midp_is_second_half(unit)) {
        uint32_t character = midp_join_halves(encoder->first_half, unit);
        encoder->first_half = 0;
        return encode_character(encoder->encoding, character, bytes);
    }
    int32_t count = midp_encode_end(encoder, bytes);
    if (midp_is_first_half(unit)) {
        encoder->first_half = unit;
        return count;
    }
    return count + encode_character(encoder->encoding, midp_is_second_half(unit) ? '?' : unit,
                                    bytes + count);
}

int32_t midp_encode_end(MidpEncoder *encoder, uint8_t *bytes)
{
    if (!encoder->first_half)
        return 0;
    encoder->first_half = 0;
    bytes[0] = '?';
    return 1;
}

int64_t midp_encode_all(MidpEncoding encoding, MidpText text, uint8_t *bytes)
{
    MidpEncoder encoder = {.encoding = encoding};
    uint8_t unwanted[MIDP_MAX_ENCODED];
    int64_t total = 0;
    while (text.length > 0)
        total += midp_encode(&encoder, midp_text_next(&text), bytes ? bytes + total : unwanted);
    return total + midp_encode_end(&encoder, bytes ? bytes + total : unwanted);
}
