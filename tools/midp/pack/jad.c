#include "jad.h"

#include "host/files.h"
#include "lang/path.h"
#include "vm/jar/loading.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

enum { MEMORY_LIMIT = 16 << 20 };

static void print_error(void *program, const char *message)
{
    midp_complain(program, "%s", message);
}

static bool is_copied(const char *name)
{
    if (strcasecmp(name, "MIDlet-Jar-URL") == 0 || strcasecmp(name, "MIDlet-Jar-Size") == 0)
        return false;
    return strncmp(name, "MIDlet-", strlen("MIDlet-")) == 0 ||
           strncmp(name, "MicroEdition-", strlen("MicroEdition-")) == 0;
}

static void print_as_url(FILE *file, const char *name)
{
    for (const unsigned char *byte = (const unsigned char *)name; *byte; byte++) {
        if (*byte <= '~' && (isalnum(*byte) || strchr("-._~", *byte)))
            fputc(*byte, file);
        else
            fprintf(file, "%%%02X", *byte);
    }
}

static bool print(const char *program, const char *path, const VmJar *jar, size_t jar_size)
{
    FILE *file = midp_file_create(program, path);
    if (!file)
        return false;
    for (const MidpProperty *property = jar->suite.properties; property->name; property++)
        if (is_copied(property->name))
            fprintf(file, "%s: %s\n", property->name, property->value);
    fputs("MIDlet-Jar-URL: ", file);
    print_as_url(file, midp_path_last_part(jar->path));
    fprintf(file, "\nMIDlet-Jar-Size: %zu\n", jar_size);
    return midp_file_close(program, path, file);
}

bool jad_write(const char *program, const char *path, const char *manifest, const char *jar)
{
    /* A manifest has a JAD's syntax. vm_jar_open would also read the JAD of the last build. */
    VmJar read = {.arena.limit = MEMORY_LIMIT,
                  .messages = {.context = (void *)program, .error = print_error},
                  .path = jar,
                  .jad_path = manifest};
    size_t jar_size;
    bool is_written = vm_jar_read_jad(&read) && vm_jar_list_properties(&read) &&
                      vm_jar_check_file(&read, jar, VM_JAR_MAX_SIZE, &jar_size) &&
                      print(program, path, &read, jar_size);
    vm_arena_free(&read.arena);
    return is_written;
}
