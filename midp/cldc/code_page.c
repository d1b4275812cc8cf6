#include "cldc/code_page.h"

#include "base/unicode.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

/* A uint32_t. With both encodings named, and no "//TRANSLIT", iconv ignores the locale. */
#define CHARACTERS "UCS-4LE"

enum { INVALID = -1, INCOMPLETE = -2 };

/* Returns how many bytes it wrote, or one of the above. */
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
static bool is_stray_control(const MidpCodePage *page, uint32_t character, int32_t count)
{
    return page->max_bytes > 1 && count == 1 && character < 0xA0;
}

/* Returns the character, INVALID or INCOMPLETE. */
static int32_t character_of(const MidpCodePage *page, uint8_t *bytes, int32_t count)
{
    if (count == 1 && bytes[0] < 0x80)
        return bytes[0];
    int32_t character;
    int32_t size =
        convert(CHARACTERS, &character, sizeof character, page->iconv_name, bytes, (size_t)count);
    if (size == INCOMPLETE && count < page->max_bytes)
        return INCOMPLETE;
    return size > 0 && !is_stray_control(page, (uint32_t)character, count) ? character : INVALID;
}

bool midp_code_page_is_installed(const MidpCodePage *page)
{
    uint32_t character;
    return convert(CHARACTERS, &character, sizeof character, page->iconv_name, &(char){'A'}, 1) > 0;
}

int32_t midp_code_page_decode(const MidpCodePage *page, MidpPendingBytes *pending, uint8_t byte,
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
        return 1 + midp_code_page_decode(page, pending, byte, units + 1);
    return 1;
}

int32_t midp_code_page_encode(const MidpCodePage *page, uint32_t character, uint8_t *bytes)
{
    if (character >= 0x80) {
        int32_t count = convert(page->iconv_name, bytes, (size_t)page->max_bytes, CHARACTERS,
                                &character, sizeof character);
        if (count > 0 && !is_stray_control(page, character, count))
            return count;
    }
    bytes[0] = character < 0x80 ? (uint8_t)character : '?';
    return 1;
}
