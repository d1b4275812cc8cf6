/* wasi-libc's iconv reads the Chinese and Korean encodings but cannot write them, so a game that
 * saved a name in one would get question marks back. The linker's --wrap sends iconv's calls here,
 * where such an encoding is written by a table that reading it has filled. */
#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier, performance-no-int-to-ptr): the names are the linker's
 */
#pragma clang diagnostic ignored "-Wmissing-prototypes"

iconv_t __real_iconv_open(const char *to, const char *from);
size_t __real_iconv(iconv_t converter, char **in, size_t *size, char **out, size_t *room);
int __real_iconv_close(iconv_t converter);

/* The form in which cldc/encoding.c passes a character, one at a time. */
#define CODE_POINTS "UCS-4LE"

/* For the latest encoding: the two bytes of each character, or zeros. */
static struct {
    char name[16];
    uint8_t bytes[0x10000][2];
} table;

/* Of two codes for one character, the lower stays. */
static void fill_table(const char *name, iconv_t reader)
{
    memset(&table, 0, sizeof table);
    snprintf(table.name, sizeof table.name, "%s", name);
    for (uint32_t code = 0xFEFE; code >= 0x8100; code--) {
        uint8_t pair[2] = {(uint8_t)(code >> 8), (uint8_t)code};
        uint32_t character;
        char *in = (char *)pair, *out = (char *)&character;
        size_t size = sizeof pair, room = sizeof character;
        if (__real_iconv(reader, &in, &size, &out, &room) == 0 && character <= 0xFFFF)
            memcpy(table.bytes[character], pair, sizeof pair);
    }
}

iconv_t __wrap_iconv_open(const char *to, const char *from)
{
    iconv_t converter = __real_iconv_open(to, from);
    if (converter != (iconv_t)-1 || strcmp(from, CODE_POINTS) != 0)
        return converter;
    iconv_t reader = __real_iconv_open(CODE_POINTS, to);
    if (reader == (iconv_t)-1)
        return reader;
    if (strcmp(table.name, to) != 0)
        fill_table(to, reader);
    __real_iconv_close(reader);
    return &table;
}

size_t __wrap_iconv(iconv_t converter, char **in, size_t *size, char **out, size_t *room)
{
    if (converter != &table)
        return __real_iconv(converter, in, size, out, room);
    if (!in)
        return 0;
    uint32_t character;
    memcpy(&character, *in, sizeof character);
    if (character > 0xFFFF || !table.bytes[character][0] || *room < 2) {
        errno = EILSEQ;
        return (size_t)-1;
    }
    memcpy(*out, table.bytes[character], 2);
    *in += sizeof character;
    *size -= sizeof character;
    *out += 2;
    *room -= 2;
    return 0;
}

int __wrap_iconv_close(iconv_t converter)
{
    return converter == &table ? 0 : __real_iconv_close(converter);
}

/* NOLINTEND(bugprone-reserved-identifier, performance-no-int-to-ptr) */
