/* The encodings that extend ASCII by a table, such as windows-1251 and Shift_JIS, through iconv.
 *
 * iconv is asked about one character at a time and keeps no state, so a decoder can be copied, and
 * nothing has to be closed. ASCII never reaches it. */
#ifndef MIDP_CLDC_CODE_PAGE_H
#define MIDP_CLDC_CODE_PAGE_H

#include <stdbool.h>
#include <stdint.h>

enum { MIDP_CODE_PAGE_MAX_BYTES = 4 };

typedef struct {
    const char *iconv_name;
    int32_t max_bytes; /* to a character */
    /* Java takes a pair that means nothing as one bad character, instead of reading its second
     * byte again. */
    bool skips_bad_pairs;
} MidpCodePage;

/* The first bytes of a character that is under way. */
typedef struct {
    uint8_t count, bytes[MIDP_CODE_PAGE_MAX_BYTES];
} MidpPendingBytes;

/* Whether the C library has it. */
bool midp_code_page_is_installed(const MidpCodePage *page);

/* Returns how many units it wrote, from 0 to 2. Bytes that mean nothing read as U+FFFD. */
int32_t midp_code_page_decode(const MidpCodePage *page, MidpPendingBytes *pending, uint8_t byte,
                              uint16_t *units);

/* Returns how many bytes it wrote. A character that the page lacks is written as '?'. */
int32_t midp_code_page_encode(const MidpCodePage *page, uint32_t character, uint8_t *bytes);

#endif
