/* Character encodings: their names, and the conversion between their bytes and Java's UTF-16. */
#include "cldc/cldc.h"

#include "base/base.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

/* ---- The encodings that the phone knows, under the names of Java and of IANA ---- */

typedef struct {
    const char *iconv_name;
    int32_t max_bytes; /* to a character */
    /* Java takes a pair that means nothing as one bad character, instead of reading its second
     * byte again. */
    bool skips_bad_pairs;
} CodePage;

/* Names are in lower case, without '-' and '_', and each is followed by a space. */
typedef struct {
    const char *names;
    CodePage code_page;
} Row;

static const Row rows[] = {
    [MIDP_ENCODING_ISO_8859_1] = {.names =
                                      "iso88591 88591 latin1 isolatin1 iso88591:1987 l1 isoir100 "
                                      "cp819 ibm819 csisolatin1 "},
    [MIDP_ENCODING_US_ASCII] = {.names =
                                    "usascii ascii us iso646us 646 ansix3.41968 cp367 csascii "},
    [MIDP_ENCODING_UTF_8] = {.names = "utf8 unicode11utf8 "},
    [MIDP_ENCODING_UTF_16] = {.names = "utf16 unicode unicodebig "},
    [MIDP_ENCODING_UTF_16LE_MARKED] = {.names = "unicodelittle xutf16lebom "},
    [MIDP_ENCODING_UTF_16BE] = {.names = "utf16be unicodebigunmarked xutf16be iso10646ucs2 ucs2 "},
    [MIDP_ENCODING_UTF_16LE] = {.names = "utf16le unicodelittleunmarked xutf16le "},

    [MIDP_ENCODING_FIRST_CODE_PAGE] = {"gb2312 gb231280 gb23121980 euccn xeuccn csgb2312 ",
                                       {"GB2312", .max_bytes = 2}},
    {"gbk cp936 ms936 windows936 xmswin936 ", {"GBK", .max_bytes = 2, .skips_bad_pairs = true}},
    {"gb18030 gb180302000 ", {"GB18030", .max_bytes = 4}},
    {"big5 csbig5 cp950 ms950 windows950 xwindows950 ", {"BIG5", .max_bytes = 2}},
    {"big5hkscs big5hk ", {"BIG5-HKSCS", .max_bytes = 2, .skips_bad_pairs = true}},
    {"shiftjis sjis xsjis mskanji csshiftjis ", {"SHIFT_JIS", .max_bytes = 2}},
    {"windows31j ms932 cp932 windows932 cswindows31j ", {"CP932", .max_bytes = 2}},
    {"eucjp xeucjp eucjis cseucpkdfmtjapanese ",
     {"EUC-JP", .max_bytes = 3, .skips_bad_pairs = true}},
    {"euckr ksc5601 ksc56011987 5601 cseuckr ", {"EUC-KR", .max_bytes = 2}},
    {"ms949 cp949 windows949 xwindows949 ", {"CP949", .max_bytes = 2}},

    {"iso88592 88592 iso88592:1987 latin2 l2 ", {"ISO-8859-2", .max_bytes = 1}},
    {"iso88593 88593 iso88593:1988 latin3 l3 ", {"ISO-8859-3", .max_bytes = 1}},
    {"iso88594 88594 iso88594:1988 latin4 l4 ", {"ISO-8859-4", .max_bytes = 1}},
    {"iso88595 88595 iso88595:1988 cyrillic ", {"ISO-8859-5", .max_bytes = 1}},
    {"iso88596 88596 iso88596:1987 arabic ", {"ISO-8859-6", .max_bytes = 1}},
    {"iso88597 88597 iso88597:1987 greek greek8 ", {"ISO-8859-7", .max_bytes = 1}},
    {"iso88598 88598 iso88598:1988 hebrew ", {"ISO-8859-8", .max_bytes = 1}},
    {"iso88599 88599 iso88599:1989 latin5 l5 ", {"ISO-8859-9", .max_bytes = 1}},
    {"iso885913 885913 latin7 l7 ", {"ISO-8859-13", .max_bytes = 1}},
    {"iso885915 885915 iso885915fdis latin9 latin0 l9 ", {"ISO-8859-15", .max_bytes = 1}},
    {"iso885916 885916 latin10 l10 ", {"ISO-8859-16", .max_bytes = 1}},
    {"windows1250 cp1250 ", {"CP1250", .max_bytes = 1}},
    {"windows1251 cp1251 win1251 ansi1251 ", {"CP1251", .max_bytes = 1}},
    {"windows1252 cp1252 ", {"CP1252", .max_bytes = 1}},
    {"windows1253 cp1253 ", {"CP1253", .max_bytes = 1}},
    {"windows1254 cp1254 ", {"CP1254", .max_bytes = 1}},
    {"windows1255 cp1255 ", {"CP1255", .max_bytes = 1}},
    {"windows1256 cp1256 ", {"CP1256", .max_bytes = 1}},
    {"windows1257 cp1257 ", {"CP1257", .max_bytes = 1}},
    {"windows1258 cp1258 ", {"CP1258", .max_bytes = 1}},
    {"windows874 ms874 xwindows874 cp874 ", {"CP874", .max_bytes = 1}},
    {"tis620 ", {"TIS-620", .max_bytes = 1}},
    {"koi8r koi8 cskoi8r ", {"KOI8-R", .max_bytes = 1}},
    {"koi8u ", {"KOI8-U", .max_bytes = 1}},
    {"ibm437 cp437 437 ", {"CP437", .max_bytes = 1}},
    {"ibm850 cp850 850 ", {"CP850", .max_bytes = 1}},
    {"ibm852 cp852 852 ", {"CP852", .max_bytes = 1}},
    {"ibm866 cp866 866 ", {"CP866", .max_bytes = 1}},
};

/* All that a model without has_iconv_encodings knows. */
static const char basic_names[] =
    "iso88591 88591 latin1 isolatin1 usascii ascii windows1251 cp1251 windows1252 cp1252 utf8 "
    "utf16 unicode utf16be unicodebigunmarked utf16le unicodelittleunmarked ";

/* ---- Code pages ----
 *
 * These extend ASCII by a table, as windows-1251 and Shift_JIS do. iconv is asked about one
 * character at a time and keeps no state, so a decoder can be copied, and nothing has to be
 * closed. ASCII never reaches iconv. */

/* iconv's name for a uint32_t. With both encodings named, and no "//TRANSLIT", iconv ignores the
 * locale. */
#define CODE_POINTS "UCS-4LE"

enum { INVALID = -1, INCOMPLETE = -2 };

/* Returns how many bytes it wrote, INVALID or INCOMPLETE. */
static int32_t convert(const char *to, void *output, size_t room, const char *from, void *input,
                       size_t size)
{
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return INVALID;
    char *in = input, *out = output;
    int32_t result = INVALID;
    size_t inexact = iconv(converter, &in, &size, &out, &room);
    if (inexact == (size_t)-1 && errno == EINVAL)
        result = INCOMPLETE;
    /* The second call yields a letter that was held back in case an accent followed. */
    if (inexact == 0 && iconv(converter, NULL, NULL, &out, &room) == 0)
        result = (int32_t)(out - (char *)output);
    iconv_close(converter);
    return result;
}

/* Some of iconv's East Asian tables let the bytes 0x80 to 0x9F through. Java's do not. */
static bool is_stray_control(const CodePage *page, uint32_t character, int32_t count)
{
    return page->max_bytes > 1 && count == 1 && character < 0xA0;
}

/* Returns the character, INVALID or INCOMPLETE. */
static int32_t character_of(const CodePage *page, uint8_t *bytes, int32_t count)
{
    if (count == 1 && bytes[0] < 0x80)
        return bytes[0];
    int32_t character;
    int32_t size =
        convert(CODE_POINTS, &character, sizeof character, page->iconv_name, bytes, (size_t)count);
    if (size == INCOMPLETE && count < page->max_bytes)
        return INCOMPLETE;
    return size > 0 && !is_stray_control(page, (uint32_t)character, count) ? character : INVALID;
}

/* Whether the C library's iconv has this code page. */
static bool is_installed(const CodePage *page)
{
    uint32_t character;
    return convert(CODE_POINTS, &character, sizeof character, page->iconv_name, &(char){'A'}, 1) >
           0;
}

/* Returns how many units it wrote, from 0 to 2. */
static int32_t decode_code_page(const CodePage *page, MidpPendingBytes *pending, uint8_t byte,
                                uint16_t *units)
{
    pending->bytes[pending->count++] = byte;
    int32_t count = pending->count, character = character_of(page, pending->bytes, count);
    if (character == INCOMPLETE)
        return 0;
    pending->count = 0;
    if (character != INVALID)
        return midp_utf16_write((uint32_t)character, units);
    units[0] = MIDP_REPLACEMENT;
    /* As in Java, the byte that spoilt a character is read again if it can begin another. */
    bool is_skipped = count == 1 || (page->skips_bad_pairs && byte >= 0x80);
    if (!is_skipped && character_of(page, &byte, 1) != INVALID)
        return 1 + decode_code_page(page, pending, byte, units + 1);
    return 1;
}

static int32_t encode_code_page(const CodePage *page, uint32_t character, uint8_t *bytes)
{
    if (character >= 0x80) {
        int32_t count = convert(page->iconv_name, bytes, (size_t)page->max_bytes, CODE_POINTS,
                                &character, sizeof character);
        if (count > 0 && !is_stray_control(page, character, count))
            return count;
    }
    bytes[0] = character < 0x80 ? (uint8_t)character : '?';
    return 1;
}

/* ---- Finding an encoding by its name ---- */

enum { NAME_SIZE = 32 };

static bool is_listed(const char *names, const char *name)
{
    size_t length = strlen(name);
    for (; *names; names = strchr(names, ' ') + 1)
        if (strncmp(names, name, length) == 0 && names[length] == ' ')
            return true;
    return false;
}

/* Writes the name as the table would have it. False if it cannot be there. */
static bool normalize(MidpText name, char *plain)
{
    size_t length = 0;
    while (name.length > 0) {
        uint16_t unit = midp_text_next(&name);
        if (unit <= ' ' || unit >= 0x80 || length == NAME_SIZE - 1)
            return false;
        if (unit != '-' && unit != '_')
            plain[length++] = (char)midp_to_lower_case(unit);
    }
    plain[length] = '\0';
    return true;
}

static bool find(MidpText name, MidpEncoding *encoding)
{
    char plain[NAME_SIZE];
    if (!normalize(name, plain))
        return false;
    for (*encoding = 0; *encoding < sizeof rows / sizeof *rows; ++*encoding)
        if (is_listed(rows[*encoding].names, plain))
            return true;
    return false;
}

static bool model_has(const MidpModel *model, MidpText name)
{
    char plain[NAME_SIZE];
    return model->has_iconv_encodings || (normalize(name, plain) && is_listed(basic_names, plain));
}

static MidpStatus throw_unsupported(MidpPhone *phone, MidpText name, const char *reason)
{
    char *string = malloc(midp_text_size(name));
    if (!string)
        return midp_fail_memory(phone);
    midp_text_write(name, string);
    MidpStatus status =
        midp_throw(phone, MIDP_UNSUPPORTED_ENCODING_EXCEPTION, "%s%s", string, reason);
    free(string);
    return status;
}

MidpStatus midp_encoding_named(MidpPhone *phone, MidpText name, MidpEncoding *encoding)
{
    if (!find(name, encoding) || !model_has(phone->model, name))
        return throw_unsupported(phone, name, "");
    const CodePage *page = &rows[*encoding].code_page;
    if (page->iconv_name && !is_installed(page))
        return throw_unsupported(phone, name, " (this computer's iconv lacks it)");
    return MIDP_OK;
}

/* ---- The Unicode forms ---- */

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

/* For ISO-8859-1 and US-ASCII, in which a byte is its own character. */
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
        return decode_code_page(&rows[decoder->encoding].code_page, &decoder->pending, byte, units);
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
        return encode_code_page(&rows[encoding].code_page, character, bytes);
    bytes[0] = character <= last_character(encoding) ? (uint8_t)character : '?';
    return 1;
}

int32_t midp_encode(MidpEncoder *encoder, uint16_t unit, uint8_t *bytes)
{
    if (is_utf16(encoder->encoding))
        return encode_utf16(encoder, unit, bytes);
    if (encoder->high_surrogate && midp_is_low_surrogate(unit)) {
        uint32_t character = midp_join_surrogates(encoder->high_surrogate, unit);
        encoder->high_surrogate = 0;
        return encode_character(encoder->encoding, character, bytes);
    }
    int32_t count = midp_encode_end(encoder, bytes);
    if (midp_is_high_surrogate(unit)) {
        encoder->high_surrogate = unit;
        return count;
    }
    return count + encode_character(encoder->encoding, midp_is_low_surrogate(unit) ? '?' : unit,
                                    bytes + count);
}

int32_t midp_encode_end(MidpEncoder *encoder, uint8_t *bytes)
{
    if (!encoder->high_surrogate)
        return 0;
    encoder->high_surrogate = 0;
    bytes[0] = '?';
    return 1;
}

int64_t midp_encode_all(MidpEncoding encoding, MidpText text, uint8_t *bytes)
{
    MidpEncoder encoder = {.encoding = encoding};
    uint8_t scratch[MIDP_MAX_ENCODED];
    int64_t total = 0;
    while (text.length > 0)
        total += midp_encode(&encoder, midp_text_next(&text), bytes ? bytes + total : scratch);
    return total + midp_encode_end(&encoder, bytes ? bytes + total : scratch);
}
