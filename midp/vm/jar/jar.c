#include "vm/jar/loading.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

/* Names, tables and an untidy JAR's own bytes come on top of the files, and the arena wastes some
 * of each chunk. */
enum { MEMORY_LIMIT = 3 * VM_JAR_MAX_UNPACKED_SIZE };

typedef struct {
    char text[1536];
} Message;

__attribute__((format(printf, 2, 0))) static Message compose(const char *path, const char *format,
                                                             va_list arguments)
{
    Message message;
    int used = snprintf(message.text, sizeof message.text, "%.700s: ", path);
    vsnprintf(message.text + used, sizeof message.text - (size_t)used, format, arguments);
    return message;
}

bool vm_jar_fail(const VmJar *jar, const char *path, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Message message = compose(path, format, arguments);
    va_end(arguments);
    if (jar->messages.error)
        jar->messages.error(jar->messages.context, message.text);
    return false;
}

void vm_jar_warn(const VmJar *jar, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Message message = compose(jar->path, format, arguments);
    va_end(arguments);
    if (jar->messages.warning)
        jar->messages.warning(jar->messages.context, message.text);
}

bool vm_jar_fail_memory(const VmJar *jar)
{
    return vm_jar_fail(jar, jar->path, "out of memory");
}

static uint64_t hash_files(const MidpResource *file, uint64_t hash)
{
    for (; file->name; file++)
        hash = XXH3_64bits_withSeed(file->bytes, file->size, hash);
    return hash;
}

uint64_t vm_jar_checksum(const VmJar *jar)
{
    return hash_files(jar->suite.classes, hash_files(jar->suite.resources, 0));
}

/* Saves go by the name. Without one, only its contents tell one "game.jar" from the next. */
static bool name_suite(VmJar *jar)
{
    VmSuite *suite = &jar->suite;
    suite->name = vm_jar_property(jar, "MIDlet-Name");
    if (!suite->name)
        suite->name = vm_jar_format(jar, "%s %08" PRIx32, suite->midlets[0].name,
                                    (uint32_t)vm_jar_checksum(jar));
    return suite->name || vm_jar_fail_memory(jar);
}

/* The JAD is read first, so that it overrides the manifest. */
static bool load(VmJar *jar)
{
    const char *path = vm_jar_format(jar, "%s", jar->path);
    if (!path)
        return vm_jar_fail_memory(jar);
    jar->path = path;
    bool is_jad = vm_jar_is_jad(path);
    jar->jad_path = is_jad ? path : vm_jar_find_jad(jar);
    return (!jar->jad_path || vm_jar_read_jad(jar)) && (!is_jad || vm_jar_find_archive(jar)) &&
           vm_jar_unpack(jar) &&
           (!jar->manifest ||
            vm_jar_read_properties(jar, jar->manifest->bytes, jar->manifest->size)) &&
           vm_jar_list_properties(jar) && vm_jar_find_midlets(jar) && name_suite(jar);
}

VmJar *vm_jar_open(const char *path, const VmJarMessages *messages)
{
    VmJar empty = {.arena.limit = MEMORY_LIMIT, .messages = *messages, .path = path};
    VmJar *jar = malloc(sizeof *jar);
    if (!jar) {
        vm_jar_fail_memory(&empty);
        return NULL;
    }
    *jar = empty;
    if (load(jar))
        return jar;
    vm_jar_close(jar);
    return NULL;
}

const VmSuite *vm_jar_suite(const VmJar *jar)
{
    return &jar->suite;
}

const char *vm_jar_path(const VmJar *jar)
{
    return jar->path;
}

const char *vm_jar_jad_path(const VmJar *jar)
{
    return jar->jad_path;
}

void vm_jar_close(VmJar *jar)
{
    if (jar)
        midp_arena_free(&jar->arena);
    free(jar);
}
