#include "host/whole_file.h"

#include "host/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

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

static bool cannot_write(const char *program, const char *path)
{
    midp_complain(program, "%s: cannot write: %s", path, strerror(errno));
    return false;
}

bool midp_whole_file_write(const char *program, const char *path, const void *bytes, size_t size)
{
    FILE *stream = midp_standard_stream_at(path);
    if (!stream)
        return midp_file_replace(program, path, bytes, size);
    return (fwrite(bytes, 1, size, stream) == size && fflush(stream) == 0) ||
           cannot_write(program, path);
}

bool midp_whole_file_print(const char *program, const char *path,
                           void (*print)(FILE *file, void *context), void *context)
{
    char *bytes = NULL;
    size_t size;
    FILE *memory = open_memstream(&bytes, &size);
    if (!memory)
        return cannot_write(program, path);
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
        return cannot_write(program, path);
    bool good = midp_file_write_png(program, path, memory, pixels) &&
                midp_whole_file_write(program, path, bytes, size);
    free(bytes);
    return good;
}
