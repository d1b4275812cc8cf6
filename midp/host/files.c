#include "host/files.h"

#include "base/array.h"
#include "base/text.h"
#include "base/unicode.h"
#include "host/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <png.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Controls could start a new line or command the terminal. */
static bool is_safe_to_print(uint16_t unit)
{
    return unit >= ' ' && !(unit >= 0x7F && unit < 0xA0) && unit != 0x2028 && unit != 0x2029;
}

MidpVisibleText midp_make_visible(const char *text)
{
    enum { LONGEST_SPELLING = 6 };
    MidpVisibleText visible;
    char *end = visible.text, *full = visible.text + sizeof visible.text - LONGEST_SPELLING;
    for (MidpText rest = midp_text_from_string(text); rest.length > 0 && end < full;) {
        uint16_t unit = midp_text_next(&rest);
        if (is_safe_to_print(unit))
            end = midp_text_append_unit(visible.text, end, unit);
        else
            end += snprintf(end, LONGEST_SPELLING + 1, "\\u%04x", unit);
    }
    *end = '\0';
    return visible;
}

__attribute__((format(printf, 2, 0))) static void tell(const MidpMessenger *messenger,
                                                       const char *format, va_list arguments)
{
    char line[2048];
    int used = snprintf(line, sizeof line, "%.100s: ", messenger->program);
    vsnprintf(line + used, sizeof line - (size_t)used, format, arguments);
    fprintf(stderr, "%s\n", midp_make_visible(line).text);
    if (messenger->show)
        messenger->show(messenger->context, midp_make_visible(line + used).text);
}

void midp_tell(const MidpMessenger *messenger, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    tell(messenger, format, arguments);
    va_end(arguments);
}

void midp_complain(const char *program, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    tell(&(MidpMessenger){.program = program}, format, arguments);
    va_end(arguments);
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

char *midp_file_read_telling(const MidpMessenger *messenger, const char *path, size_t limit,
                             size_t *size)
{
    *size = 0;
    FILE *file = fopen(path, "rb");
    char *bytes = file ? read_all(file, limit, size) : NULL;
    if (*size > limit)
        midp_tell(messenger, "%s: larger than the limit of %zu bytes", path, limit);
    else if (!bytes)
        midp_tell(messenger, "%s: %s", path, strerror(errno));
    if (file)
        fclose(file);
    return bytes;
}

char *midp_file_read(const char *program, const char *path, size_t limit, size_t *size)
{
    return midp_file_read_telling(&(MidpMessenger){.program = program}, path, limit, size);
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
    return !lost_earlier ||
           cannot_write(program, path,
                        "part of it was lost; is the disk full, or the pipe closed?");
}

bool midp_file_replace(const char *program, const char *path, const void *bytes, size_t size)
{
    MidpDisk disk = midp_disk_real();
    int error = midp_disk_replace(&disk, AT_FDCWD, path, bytes, size);
    return !error || cannot_write(program, path, strerror(error));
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
