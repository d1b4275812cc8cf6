/* CLDC's strings, numbers, collections, calendar and streams, for games in C.
 *
 * A game calls them through the public headers. This header has the rules that the Java library
 * shares with them, so that a JAR and its port to C behave alike. */
#ifndef MIDP_CLDC_CLDC_H
#define MIDP_CLDC_CLDC_H

#include "base/base.h"

#include <midp/calendar.h>

/* ---- Vector and Hashtable (collections.c) ----
 *
 * How a Vector and a Hashtable grow, and the order in which a Hashtable gives its keys.
 *
 * Games depend on that order without knowing it, so it is the same as on a phone:
 * - A new entry goes to the head of its bucket, after the table has grown if it was full.
 * - A walk goes from the last bucket down, and through each bucket from its head.
 * - Growing walks the old table in that way, and puts each entry at the head of its new bucket. */

enum { MIDP_VECTOR_DEFAULT_CAPACITY = 10, MIDP_HASHTABLE_DEFAULT_CAPACITY = 11 };

/* The messages of exceptions. A game may draw one, so a JAR and its port get the same. */
#define MIDP_BAD_CAPACITY_MESSAGE "the capacity is %d"
#define MIDP_OUTSIDE_VECTOR_MESSAGE "index %d is outside the Vector"
#define MIDP_PAST_VECTOR_MESSAGE "index %d is past the Vector's end"
#define MIDP_NO_ELEMENT_MESSAGE "there is no element to give"
#define MIDP_EMPTY_STACK_MESSAGE "the Stack is empty"

static inline int64_t midp_vector_grown_capacity(int32_t capacity, int32_t increment,
                                                 int64_t needed)
{
    return midp_max((int64_t)capacity + (increment > 0 ? increment : capacity), needed);
}

/* The capacity is the number of buckets. */
static inline int32_t midp_hashtable_first_capacity(int32_t asked)
{
    return asked > 0 ? asked : 1;
}

static inline bool midp_hashtable_is_full(int32_t count, int32_t capacity)
{
    return count >= (int64_t)capacity * 3 / 4;
}

static inline int64_t midp_hashtable_grown_capacity(int32_t capacity)
{
    return (int64_t)capacity * 2 + 1;
}

static inline int32_t midp_hashtable_bucket(int32_t hash, int32_t capacity)
{
    return (hash & INT32_MAX) % capacity;
}

/* ---- Integers to and from text, as Integer and Long do it (number.c) ---- */

enum { MIDP_MIN_RADIX = 2, MIDP_MAX_RADIX = 36 };

/* Room for a sign and 64 binary digits. */
typedef struct {
    uint16_t units[65];
} MidpDigits;

/* The text lies in `digits`. A radix out of range counts as 10. */
MidpText midp_format_number(int64_t value, int32_t radix, MidpDigits *digits);

/* An optional '-', then one digit or more; CLDC takes no '+'. False for anything else, for a radix
 * out of range, and for a value outside -largest - 1 to largest. */
bool midp_parse_number(MidpText text, int32_t radix, int64_t largest, int64_t *value);

/* For a NumberFormatException: takes the string and the radix. */
#define MIDP_BAD_NUMBER_MESSAGE "\"%s\" is no number in radix %d, or is out of range"

/* The value of an ASCII digit or letter; -1 if it has none in that radix. */
int32_t midp_digit(uint16_t unit, int32_t radix);

/* ---- Character encodings (encoding.c) ----
 *
 * These convert between bytes and Java's UTF-16 units one at a time, so that strings and streams
 * can share them.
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

/* The Unicode forms are converted here, and the code pages by iconv. */
typedef enum {
    MIDP_ENCODING_ISO_8859_1, /* the phone's default */
    MIDP_ENCODING_US_ASCII,
    MIDP_ENCODING_UTF_8,  /* reads Java's modified UTF-8 too */
    MIDP_ENCODING_UTF_16, /* big-endian, unless a byte order mark says otherwise; writes a mark */
    MIDP_ENCODING_UTF_16LE_MARKED, /* the same, but little-endian */
    MIDP_ENCODING_UTF_16BE,
    MIDP_ENCODING_UTF_16LE,
    MIDP_ENCODING_FIRST_CODE_PAGE, /* the others follow, in the order of encoding.c's table */
} MidpEncoding;

/* UnsupportedEncodingException for a name that the phone does not know, or a code page that the C
 * library lacks. Letter case, '-' and '_' make no difference. */
MidpStatus midp_encoding_named(MidpPhone *phone, MidpText name, MidpEncoding *encoding);

/* The most units that one call decodes, and the most bytes that one call encodes. */
enum { MIDP_MAX_DECODED = 2, MIDP_MAX_ENCODED = 4 };

/* The first bytes of a code page's character that is not yet complete. */
typedef struct {
    uint8_t count, bytes[MIDP_MAX_ENCODED];
} MidpPendingBytes;

typedef struct {
    MidpEncoding encoding;
    uint32_t bits;            /* of the character being decoded */
    uint8_t length, missing;  /* that character's bytes: in all, and still to come */
    MidpPendingBytes pending; /* the same for a code page */
} MidpDecoder;

/* Each returns how many units it wrote. The end yields one if a character was cut short. */
int32_t midp_decode(MidpDecoder *decoder, uint8_t byte, uint16_t *units);
int32_t midp_decode_end(MidpDecoder *decoder, uint16_t *units);

typedef struct {
    MidpEncoding encoding;
    uint16_t high_surrogate; /* held back until the next unit */
} MidpEncoder;

/* Each returns how many bytes it wrote. The end yields one if a surrogate was held back. */
int32_t midp_encode(MidpEncoder *encoder, uint16_t unit, uint8_t *bytes);
int32_t midp_encode_end(MidpEncoder *encoder, uint8_t *bytes);

/* The same for a whole text. Each returns the length of the result, and only measures it if the
 * last argument is NULL. */
int32_t midp_decode_all(MidpEncoding encoding, const uint8_t *bytes, int32_t length,
                        uint16_t *units);
int64_t midp_encode_all(MidpEncoding encoding, MidpText text, uint8_t *bytes);

/* ---- A Calendar's fields (calendar.c) ----
 *
 * A time as the fields of java.util.Calendar. Times are in milliseconds since 1970, and local: the
 * caller adds the zone's offset. The year before 1 is 0. */

/* A field is known by its MIDP_CALENDAR_ number. The gaps are fields that CLDC lacks. */
enum { MIDP_FIELD_COUNT = MIDP_CALENDAR_MILLISECOND + 1 };

typedef struct {
    int32_t values[MIDP_FIELD_COUNT];
    bool uses_am_pm; /* HOUR or AM_PM was set later than HOUR_OF_DAY, so they give the hour */
} MidpCalendarFields;

/* ArrayIndexOutOfBoundsException unless the field exists. */
MidpStatus midp_calendar_check_field(MidpPhone *phone, int32_t field);

MidpCalendarFields midp_calendar_fields_from_time(int64_t time);

/* The field must exist. The value may be anything. */
void midp_calendar_fields_set(MidpCalendarFields *fields, int32_t field, int32_t value);

/* A value that is out of range carries over, so 32 January is 1 February. The day of the week plays
 * no part. A time that does not fit wraps, as Java's long does. */
int64_t midp_calendar_fields_time(const MidpCalendarFields *fields);

/* ---- What String and StringBuffer do with their UTF-16 units (units.c) ----
 *
 * Any index may be given, as in Java. */

/* Each throws StringIndexOutOfBoundsException, untraced. A slice narrows the text. */
MidpStatus midp_units_check_index(MidpPhone *phone, int32_t index, int64_t length);
MidpStatus midp_units_check_length(MidpPhone *phone, int32_t length);
MidpStatus midp_units_at(MidpPhone *phone, MidpText text, int32_t index, uint16_t *unit);
MidpStatus midp_units_slice(MidpPhone *phone, int32_t start, int32_t end, MidpText *text);

void midp_units_copy(MidpText text, uint16_t *units);

bool midp_units_equal(MidpText first, MidpText second);

/* Whether `part` stands in `text` at that offset. */
bool midp_units_match(MidpText text, int64_t offset, MidpText part);

bool midp_units_regions_match(MidpText first, int32_t first_offset, MidpText second,
                              int32_t second_offset, int32_t length, bool ignore_case);

/* Each searches from `start` on, or from there back, and returns -1 if it finds nothing. */
int32_t midp_units_find(MidpText text, MidpText part, int32_t start);
int32_t midp_units_find_unit(MidpText text, int32_t unit, int32_t start);
int32_t midp_units_find_last_unit(MidpText text, int32_t unit, int32_t start);

/* Without the spaces and control characters at its ends. */
MidpText midp_units_trim(MidpText text);

/* CLDC knows no surrogate pairs, so their halves change places too. */
void midp_units_reverse(uint16_t *units, int32_t length);

/* A new StringBuffer's room beyond its text, and what its capacity becomes when it is too small. */
enum { MIDP_SPARE_CAPACITY = 16 };
int64_t midp_units_grown_capacity(int32_t capacity, int64_t needed);

/* ---- The strings that the phone keeps for a game in C (string.c) ----
 *
 * Equal strings are kept once, and counted. */

typedef struct MidpStringPool MidpStringPool;

/* Gives the phone's copy of the text. May throw OutOfMemoryError. */
MidpStatus midp_string_keep(MidpPhone *phone, MidpText text, const char **string);

/* The same for a caller that has no status to return: it reports the failure, and gives "". */
const char *midp_string_kept(MidpPhone *phone, MidpText text);

/* Reports an uncaught OutOfMemoryError, and gives "". */
const char *midp_string_lost(MidpPhone *phone);

/* How many different strings the phone keeps. */
size_t midp_string_pool_count(const MidpPhone *phone);

/* ---- How DataOutputStream lays values out as bytes (data_format.c) ----
 *
 * Numbers have their highest byte first. Text is in modified UTF-8, where U+0000 takes two bytes
 * and each surrogate takes three. */

enum { MIDP_LONGEST_UTF = 65535 }; /* in bytes, after a count of two bytes */

/* `size` is from 1 to 8. Reading does not extend the sign. */
uint64_t midp_big_endian_read(const uint8_t *bytes, int32_t size);
void midp_big_endian_write(uint64_t value, uint8_t *bytes, int32_t size);

int64_t midp_modified_utf8_size(MidpText text);
void midp_modified_utf8_encode(MidpText text, uint8_t *bytes);

/* Returns the number of units, or -1 if the bytes are malformed. With NULL it only counts. */
int32_t midp_modified_utf8_decode(const uint8_t *bytes, int32_t size, uint16_t *units);

#endif
