#include "base/text_file.h"

#include <iconv.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* iconv takes the byte order from the mark. */
static bool convert_utf16(char *bytes, size_t *size, char *text, size_t room)
{
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if (converter == (iconv_t)-1) /* NOLINT(performance-no-int-to-ptr) */
        return false;
    char *end = text;
    bool is_converted = iconv(converter, &bytes, size, &end, &room) != (size_t)-1;
    iconv_close(converter);
    *size = (size_t)(end - text);
    return is_converted;
}

char *midp_text_file_decode(const void *bytes, size_t *size, const char **fault)
{
    bool is_utf16 = *size >= 2 && (!memcmp(bytes, "\xFF\xFE", 2) || !memcmp(bytes, "\xFE\xFF", 2));
    size_t room = is_utf16 ? *size / 2 * 3 : *size;
    char *text = calloc(room + 1, 1);
    *fault = text ? "it begins as UTF-16, but is cut short or damaged" : "out of memory";
    if (text && !is_utf16)
        return memcpy(text, bytes, *size);
    if (text && convert_utf16((char *)bytes, size, text, room))
        return text;
    free(text);
    return NULL;
}
