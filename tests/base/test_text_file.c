#include "base/base.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define BYTES(literal) literal, sizeof(literal) - 1

typedef struct {
    const char *bytes;
    size_t size;
} File;

/* "aЖ" and U+1F600, which UTF-16 spells as a surrogate pair. */
static const File spellings[] = {
    {BYTES("a\xD0\x96\xF0\x9F\x98\x80")},
    {BYTES("\xFF\xFE\x61\x00\x16\x04\x3D\xD8\x00\xDE")},
    {BYTES("\xFE\xFF\x00\x61\x04\x16\xD8\x3D\xDE\x00")},
};

TEST_EACH(utf8_and_both_orders_of_utf16_give_one_text, spellings)
{
    const char *fault;
    size_t size = spellings[_i].size;
    char *text = midp_text_file_decode(spellings[_i].bytes, &size, &fault);
    ck_assert_str_eq(text, spellings[0].bytes);
    ck_assert_uint_eq(size, spellings[0].size);
    free(text);
}

static const File damaged[] = {{BYTES("\xFF\xFE\x61\x00\x16")},
                               {BYTES("\xFF\xFE\x3D\xD8\x61\x00")}};

TEST_EACH(damaged_utf16_is_refused_with_its_cause, damaged)
{
    const char *fault;
    size_t size = damaged[_i].size;
    ck_assert_ptr_null(midp_text_file_decode(damaged[_i].bytes, &size, &fault));
    ck_assert_ptr_nonnull(strstr(fault, "UTF-16"));
}
