/* Character encodings: between bytes and Java's UTF-16 units, one at a time, so that strings and
 * streams share them.
 *
 *     MidpDecoder decoder = {.encoding = MIDP_ENCODING_UTF_8};
 *     uint16_t units[MIDP_MAX_DECODED];
 *     for (each byte)
 *         use(units, midp_decode(&decoder, byte, units));
 *     use(units, midp_decode_end(&decoder, units));
 *
 * Nothing fails. Bytes that mean nothing read as U+FFFD, and a character that the encoding lacks is
 * written as '?'. A decoder or an encoder starts as zero but for its encoding, and holds no
 * pointer, so it may lie in a Java object. */
#ifndef MIDP_CLDC_ENCODING_H
#define MIDP_CLDC_ENCODING_H

#include "base/text.h"
#include "cldc/code_page.h"

/* The Unicode forms are converted here, and the code pages by iconv. */
typedef enum {
    MIDP_ENCODING_ISO_8859_1, /* the phone's default */
    MIDP_ENCODING_US_ASCII,
    MIDP_ENCODING_UTF_8,  /* reads Java's modified UTF-8 too */
    MIDP_ENCODING_UTF_16, /* big-endian, unless a byte order mark says otherwise; writes a mark */
    MIDP_ENCODING_UTF_16LE_MARKED, /* the same, but little-endian */
    MIDP_ENCODING_UTF_16BE,
    MIDP_ENCODING_UTF_16LE,
    MIDP_ENCODING_FIRST_CODE_PAGE, /* the others follow, in the order of encoding_names.c */
} MidpEncoding;

/* UnsupportedEncodingException for a name that the phone does not know, or a code page that the C
 * library lacks. Letter case, '-' and '_' make no difference. */
MidpStatus midp_encoding_named(MidpPhone *phone, MidpText name, MidpEncoding *encoding);

/* NULL for an encoding that is not a code page. */
const MidpCodePage *midp_encoding_code_page(MidpEncoding encoding);

/* The most that one call writes. */
enum { MIDP_MAX_DECODED = 2, MIDP_MAX_ENCODED = 4 };

typedef struct {
    MidpEncoding encoding;
    uint32_t bits;            /* of the character that is under way, */
    uint8_t length, missing;  /* and how many bytes it has in all, and has yet to get */
    MidpPendingBytes pending; /* the same for a code page */
} MidpDecoder;

/* Each returns how many units it wrote. The end yields one if a character was cut short. */
int32_t midp_decode(MidpDecoder *decoder, uint8_t byte, uint16_t *units);
int32_t midp_decode_end(MidpDecoder *decoder, uint16_t *units);

typedef struct {
    MidpEncoding encoding;
    uint16_t first_half; /* of a surrogate pair, held back until the next unit */
} MidpEncoder;

/* Each returns how many bytes it wrote. The end yields one if half a pair was held back. */
int32_t midp_encode(MidpEncoder *encoder, uint16_t unit, uint8_t *bytes);
int32_t midp_encode_end(MidpEncoder *encoder, uint8_t *bytes);

/* The same for a whole text. Each returns the length of the result, and only measures it if the
 * last argument is NULL. */
int32_t midp_decode_all(MidpEncoding encoding, const uint8_t *bytes, int32_t length,
                        uint16_t *units);
int64_t midp_encode_all(MidpEncoding encoding, MidpText text, uint8_t *bytes);

#endif
