#include "host/util/files.h"

#include "base/base.h"
#include "host/util/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

/* ---- Reading ---- */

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

bool midp_file_is_same(const char *one, const char *other)
{
    struct stat a, b;
    return one && other && stat(one, &a) == 0 && stat(other, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

/* ---- Writing through a stream ---- */

static bool cannot_write(const char *program, const char *path, const char *cause)
{
    midp_complain(program, "%s: cannot write: %s", path, cause);
    return false;
}

bool midp_file_cannot_write(const char *program, const char *path)
{
    return cannot_write(program, path, strerror(errno));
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

/* ---- Writing whole ---- */

static bool writes_to(FILE *stream, const struct stat *file)
{
    struct stat status;
    return fstat(fileno(stream), &status) == 0 && status.st_dev == file->st_dev &&
           status.st_ino == file->st_ino;
}

FILE *midp_standard_stream_to(const struct stat *file)
{
    if (!S_ISREG(file->st_mode))
        return NULL;
    return writes_to(stdout, file) ? stdout : writes_to(stderr, file) ? stderr : NULL;
}

FILE *midp_standard_stream_at(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 ? midp_standard_stream_to(&file) : NULL;
}

bool midp_whole_file_write(const char *program, const char *path, const void *bytes, size_t size)
{
    FILE *stream = midp_standard_stream_at(path);
    if (stream)
        return (fwrite(bytes, 1, size, stream) == size && fflush(stream) == 0) ||
               midp_file_cannot_write(program, path);
    MidpDisk disk = midp_disk_real();
    int error = midp_disk_replace(&disk, AT_FDCWD, path, bytes, size);
    return !error || cannot_write(program, path, strerror(error));
}

bool midp_whole_file_print(const char *program, const char *path,
                           void (*print)(FILE *file, void *context), void *context)
{
    char *bytes = NULL;
    size_t size;
    FILE *memory = open_memstream(&bytes, &size);
    if (!memory)
        return midp_file_cannot_write(program, path);
    print(memory, context);
    bool good =
        midp_file_close(program, path, memory) && midp_whole_file_write(program, path, bytes, size);
    free(bytes);
    return good;
}

bool midp_whole_file_write_png(const char *program, const char *path, MidpPixels pixels)
{
    char *bytes = NULL;
    size_t size;
    FILE *memory = open_memstream(&bytes, &size);
    if (!memory)
        return midp_file_cannot_write(program, path);
    bool good = midp_file_write_png(program, path, memory, pixels) &&
                midp_whole_file_write(program, path, bytes, size);
    free(bytes);
    return good;
}

/* ---- The user's folders ---- */

/* A relative folder does not count, since it would be in the working directory. */
static bool path_in(const char *variable, const char *below, const char *name, char path[PATH_MAX])
{
    const char *folder = getenv(variable);
    return folder && folder[0] == '/' &&
           snprintf(path, PATH_MAX, "%s%s/midp/%s", folder, below, name) < PATH_MAX;
}

bool midp_user_data_path(const char *name, char path[PATH_MAX])
{
    return path_in("XDG_DATA_HOME", "", name, path) || path_in("HOME", "/.local/share", name, path);
}

bool midp_user_config_path(const char *name, char path[PATH_MAX])
{
    return path_in("XDG_CONFIG_HOME", "", name, path) || path_in("HOME", "/.config", name, path);
}
