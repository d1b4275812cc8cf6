#include "host/values.h"

#include <errno.h>
#include <midp/device.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

bool midp_value_number(const char *text, int64_t lowest, int64_t highest, int64_t *number)
{
    const char *digits = text[0] == '-' && lowest < 0 ? text + 1 : text;
    if (!digits[0] || digits[strspn(digits, DIGITS)])
        return false;
    errno = 0;
    long long value = strtoll(text, NULL, 10);
    if (errno || value < lowest || value > highest)
        return false;
    *number = value;
    return true;
}

bool midp_value_key_code(const char *text, int32_t *code)
{
    int64_t number;
    if (!midp_value_number(text, INT32_MIN, INT32_MAX, &number) || number == 0)
        return false;
    *code = (int32_t)number;
    return true;
}

bool midp_value_size(const char *text, int32_t *width, int32_t *height)
{
    char first[16];
    size_t length = strcspn(text, "xX");
    if (!text[length] || length >= sizeof first)
        return false;
    snprintf(first, sizeof first, "%.*s", (int)length, text);
    int64_t across, down;
    if (!midp_value_number(first, 1, MIDP_DEVICE_MAX_CANVAS_SIZE, &across) ||
        !midp_value_number(text + length + 1, 1, MIDP_DEVICE_MAX_CANVAS_SIZE, &down))
        return false;
    *width = (int32_t)across;
    *height = (int32_t)down;
    return true;
}

bool midp_value_is_locale(const char *text)
{
    size_t length = strspn(text, DIGITS "-_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return length > 0 && length <= 35 && !text[length];
}

bool midp_value_is_field_list(const char *text)
{
    char previous = ',';
    for (; *text; previous = *text++)
        if (*text <= ' ' || *text > '~' || (*text == ',' && previous == ','))
            return false;
    return previous != ',';
}
