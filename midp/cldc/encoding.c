#include "cldc/encoding.h"

#include "base/unicode.h"

#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF, SWAPPED_MARK = 0xFFFE };

static bool is_utf16(MidpEncoding encoding)
{
    return encoding >= MIDP_ENCODING_UTF_16 && encoding <= MIDP_ENCODING_UTF_16LE;
}

static bool is_little_endian(MidpEncoding encoding)
{
    return encoding == MIDP_ENCODING_UTF_16LE || encoding == MIDP_ENCODING_UTF_16LE_MARKED;
}

static bool has_byte_order_mark(MidpEncoding encoding)
{
    return encoding == MIDP_ENCODING_UTF_16 || encoding == MIDP_ENCODING_UTF_16LE_MARKED;
}

static MidpEncoding unmarked_utf16(bool is_little)
{
    return is_little ? MIDP_ENCODING_UTF_16LE : MIDP_ENCODING_UTF_16BE;
}

/* Of the two encodings in which a byte is its own character. */
static uint32_t last_character(MidpEncoding encoding)
{
    return encoding == MIDP_ENCODING_ISO_8859_1 ? 0xFF : 0x7F;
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
    return midp_utf16_write(character, units);
}

static int32_t decode_utf16(MidpDecoder *decoder, uint8_t byte, uint16_t *units)
{
    decoder->missing = !decoder->missing;
    if (decoder->missing) {
        decoder->bits = byte;
        return 0;
    }
    bool is_little = is_little_endian(decoder->encoding);
    units[0] =
        (uint16_t)(is_little ? (uint32_t)byte << 8 | decoder->bits : decoder->bits << 8 | byte);
    if (!has_byte_order_mark(decoder->encoding))
        return 1;
    decoder->encoding = unmarked_utf16(is_little != (units[0] == SWAPPED_MARK));
    return units[0] != SWAPPED_MARK && units[0] != BYTE_ORDER_MARK;
}

int32_t midp_decode(MidpDecoder *decoder, uint8_t byte, uint16_t *units)
{
    if (decoder->encoding == MIDP_ENCODING_UTF_8)
        return decode_utf8(decoder, byte, units);
    if (is_utf16(decoder->encoding))
        return decode_utf16(decoder, byte, units);
    if (decoder->encoding >= MIDP_ENCODING_FIRST_CODE_PAGE)
        return midp_code_page_decode(midp_encoding_code_page(decoder->encoding), &decoder->pending,
                                     byte, units);
    units[0] = byte <= last_character(decoder->encoding) ? byte : MIDP_REPLACEMENT;
    return 1;
}

int32_t midp_decode_end(MidpDecoder *decoder, uint16_t *units)
{
    if (!decoder->missing && !decoder->pending.count)
        return 0;
    decoder->missing = decoder->pending.count = 0;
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
    if (has_byte_order_mark(encoder->encoding)) {
        encoder->encoding = unmarked_utf16(is_little_endian(encoder->encoding));
        count = encode_utf16(encoder, BYTE_ORDER_MARK, bytes);
    }
    bool is_little = is_little_endian(encoder->encoding);
    bytes[count + is_little] = (uint8_t)(unit >> 8);
    bytes[count + !is_little] = (uint8_t)unit;
    return count + 2;
}

static int32_t encode_character(MidpEncoding encoding, uint32_t character, uint8_t *bytes)
{
    if (encoding == MIDP_ENCODING_UTF_8 && character >= 0x80)
        return midp_utf8_write(character, bytes);
    if (encoding >= MIDP_ENCODING_FIRST_CODE_PAGE)
        return midp_code_page_encode(midp_encoding_code_page(encoding), character, bytes);
    bytes[0] = character <= last_character(encoding) ? (uint8_t)character : '?';
    return 1;
}

int32_t midp_encode(MidpEncoder *encoder, uint16_t unit, uint8_t *bytes)
{
    if (is_utf16(encoder->encoding))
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
