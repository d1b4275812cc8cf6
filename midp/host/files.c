#include "host/files.h"

#include "lang/array.h"
#include "lang/text.h"
#include "lang/unicode.h"

#include <errno.h>
#include <limits.h>
#include <png.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Controls could start a new line or command the terminal. */
static bool is_safe_to_print(uint16_t unit)
{
    return unit >= ' ' && !(unit >= 0x7F && unit < 0xA0) && unit != 0x2028 && unit != 0x2029;
}

void midp_complain(const char *program, const char *format, ...)
{
    char message[2048], visible[6 * sizeof message], *end = visible;
    int used = snprintf(message, sizeof message, "%.100s: ", program);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message + used, sizeof message - (size_t)used, format, arguments);
    va_end(arguments);

    for (MidpText text = midp_text_from_string(message); text.length > 0;) {
        uint16_t unit = midp_text_next(&text);
        if (is_safe_to_print(unit))
            end = midp_text_append_unit(visible, end, unit);
        else
            end += snprintf(end, 7, "\\u%04x", unit);
    }
    fprintf(stderr, "%.*s\n", (int)(end - visible), visible);
}

/* Returns how many bytes it took. Those of a broken character are shown as numbers, or a control
 * that takes two bytes could be written in halves. */
static size_t write_character(FILE *file, const char *bytes, size_t size)
{
    char start[5] = "";
    memcpy(start, bytes, size < 4 ? size : 4);
    MidpText text = {.length = 1, .bytes = (const uint8_t *)start};
    uint16_t unit = midp_text_next(&text);
    size_t length = (size_t)(text.bytes - (const uint8_t *)start);
    if (unit == MIDP_REPLACEMENT && length == 1)
        fprintf(file, "\\x%02x", (uint8_t)start[0]);
    else if (unit == '\t' || unit == '\n' || is_safe_to_print(unit))
        fwrite(start, 1, length, file);
    else
        fprintf(file, "\\u%04x", unit);
    return length;
}

void midp_file_write_harmless(FILE *file, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;)
        done += write_character(file, bytes + done, size - done);
}

/* Reads on to the end rather than ask for the size, which a pipe does not have. */
static char *read_all(FILE *file, size_t limit, size_t *size)
{
    char *bytes = NULL;
    size_t capacity = 0;
    *size = 0;
    while (*size == capacity && *size <= limit) {
        char *grown = midp_array_make_room(bytes, *size, &capacity, 1);
        if (!grown)
            break;
        bytes = grown;
        *size += fread(bytes + *size, 1, (capacity <= limit ? capacity : limit + 1) - *size, file);
    }
    if (!bytes || *size == capacity || *size > limit || ferror(file)) {
        free(bytes);
        return NULL;
    }
    bytes[*size] = '\0';
    return bytes;
}

char *midp_file_read(const char *program, const char *path, size_t limit, size_t *size)
{
    *size = 0;
    FILE *file = fopen(path, "rb");
    char *bytes = file ? read_all(file, limit, size) : NULL;
    if (*size > limit)
        midp_complain(program, "%s: larger than the limit of %zu bytes", path, limit);
    else if (!bytes)
        midp_complain(program, "%s: %s", path, strerror(errno));
    if (file)
        fclose(file);
    return bytes;
}

static bool cannot_write(const char *program, const char *path, const char *cause)
{
    midp_complain(program, "%s: cannot write: %s", path, cause);
    return false;
}

bool midp_file_is_same(const char *one, const char *other)
{
    struct stat a, b;
    return one && other && stat(one, &a) == 0 && stat(other, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

FILE *midp_file_create(const char *program, const char *path)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        cannot_write(program, path, strerror(errno));
    return file;
}

bool midp_file_close(const char *program, const char *path, FILE *file)
{
    if (!file)
        return true;
    bool lost_earlier = ferror(file);
    if (fclose(file) != 0)
        return cannot_write(program, path, strerror(errno));
    return !lost_earlier || cannot_write(program, path, "part of it was lost; is the disk full?");
}

bool midp_file_replace(const char *program, const char *path, const void *bytes, size_t size)
{
    struct stat status;
    char temporary[PATH_MAX + 32];
    bool is_plain = lstat(path, &status) != 0 || S_ISREG(status.st_mode);
    snprintf(temporary, sizeof temporary, "%s.%ld.new", path, (long)getpid());
    FILE *file = is_plain ? fopen(temporary, "wbx") : fopen(path, "wb");
    if (!file)
        return cannot_write(program, path, strerror(errno));
    fwrite(bytes, 1, size, file);
    if (fflush(file) == 0)
        fsync(fileno(file));
    bool good = midp_file_close(program, path, file);
    if (good && is_plain && rename(temporary, path) != 0)
        good = cannot_write(program, path, strerror(errno));
    if (!good && is_plain)
        remove(temporary);
    return good;
}

bool midp_file_write_png(const char *program, const char *path, FILE *file, MidpPixels pixels)
{
    /* 0xAARRGGBB lies in memory as blue, green, red, alpha. */
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)pixels.width,
                       .height = (png_uint_32)pixels.height,
                       .format = PNG_FORMAT_BGRA};
    if (png_image_write_to_stdio(&image, file, 0, pixels.pixels, 4 * pixels.stride, NULL))
        return midp_file_close(program, path, file);
    cannot_write(program, path, ferror(file) ? strerror(errno) : image.message);
    fclose(file);
    return false;
}
