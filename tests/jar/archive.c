#include "jar/archive.h"

#include <stdio.h>
#include <stdlib.h>

zip_t *begin_jar(const char *path, const char *manifest)
{
    zip_t *jar = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    ck_assert_ptr_nonnull(jar);
    if (manifest)
        add_text(jar, "META-INF/MANIFEST.MF", manifest);
    return jar;
}

void add_bytes(zip_t *jar, const char *name, const void *bytes, size_t size)
{
    /* libzip reads the bytes only when the JAR is closed. */
    static char copies[1 << 20];
    static size_t used;
    ck_assert_uint_lt(used + size, sizeof copies);
    zip_source_t *source = zip_source_buffer(jar, memcpy(copies + used, bytes, size), size, 0);
    used += size;
    zip_int64_t index = zip_file_add(jar, name, source, 0);
    ck_assert_msg(index >= 0, "%s: %s", name, zip_strerror(jar));
    zip_set_file_compression(jar, (zip_uint64_t)index, size < 1000 ? ZIP_CM_STORE : ZIP_CM_DEFLATE,
                             1);
}

void add_text(zip_t *jar, const char *name, const char *text)
{
    add_bytes(jar, name, text, strlen(text));
}

void add_class(zip_t *jar, const char *name, const char *super_name, bool is_abstract)
{
    enum { TEXT = 1, CLASS = 7, PUBLIC_SUPER = 0x21, ABSTRACT_HIGH_BYTE = 4 };
    uint8_t bytes[512] = {0xCA, 0xFE, 0xBA, 0xBE, 0, 3, 0, 45, 0, 5}, *end = bytes + 10;
    for (int index = 0; index < 2; index++) {
        const char *text = index == 0 ? name : super_name;
        end += snprintf((char *)end, 200, "%c%c%c%s%c%c%c", TEXT, 0, (int)strlen(text), text, CLASS,
                        0, 1 + 2 * index);
    }
    /* Its access, itself, its superclass, and four counts of 0. */
    const uint8_t rest[14] = {is_abstract ? ABSTRACT_HIGH_BYTE : 0, PUBLIC_SUPER, 0, 2, 0, 4};
    memcpy(end, rest, sizeof rest);
    char path[128];
    snprintf(path, sizeof path, "%s.class", name);
    add_bytes(jar, path, bytes, (size_t)(end - bytes) + sizeof rest);
}

void end_jar(zip_t *jar)
{
    ck_assert_int_eq(zip_close(jar), 0);
}

void write_game(const char *path, const char *manifest)
{
    zip_t *jar = begin_jar(path, manifest);
    add_class(jar, "game/Main", MIDLET, false);
    end_jar(jar);
}

void patch(const char *path, const void *from, const void *to, size_t size)
{
    size_t length, count = 0;
    char *bytes = read_file(path, &length);
    for (size_t at = 0; at + size <= length; at++) {
        if (memcmp(bytes + at, from, size) == 0) {
            memcpy(bytes + at, to, size);
            count++;
        }
    }
    ck_assert_uint_gt(count, 0);
    write_bytes(path, bytes, length);
    free(bytes);
}
