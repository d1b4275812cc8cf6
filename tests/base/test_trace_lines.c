/* The trace formats its commonest conversions itself. The text must be what snprintf gives. */
#include "base/base.h"
#include "support/suite.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define FORMAT "a%d %s|%06x|%d %08x %" PRId64 "%%"

static const int numbers[] = {0,  1,   -1,       9,         10,        -10,
                              99, 100, 0xFFFFFF, 0x1000000, INT32_MAX, INT32_MIN};

/* The line is filled up by degrees, so that its end falls in every part of the format. */
TEST_EACH(a_line_is_what_snprintf_makes_cut_to_fit, numbers)
{
    int number = numbers[_i];
    char whole[128];
    size_t length = (size_t)snprintf(whole, sizeof whole, FORMAT, number, "a string of some length",
                                     (unsigned)number, number, (unsigned)number, INT64_MIN);
    for (size_t room = 0; room <= 2 * length; room++) {
        MidpTraceLine line = {.length = sizeof line.text - 1 - room};
        size_t start = line.length;
        midp_trace_add(&line, FORMAT, number, "a string of some length", (unsigned)number, number,
                       (unsigned)number, INT64_MIN);
        ck_assert_uint_eq(line.length - start, room < length ? room : length);
        ck_assert(memcmp(line.text + start, whole, line.length - start) == 0);
    }
}
