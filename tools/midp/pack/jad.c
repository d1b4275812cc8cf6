#include "jad.h"

#include "base/path.h"
#include "host/files.h"
#include "vm/jar/loading.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MEMORY_LIMIT = 16 << 20 };

static void print_error(void *program, const char *message)
{
    midp_complain(program, "%s", message);
}

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static bool is_standard(const char *name)
{
    return starts_with(name, "MIDlet-") || starts_with(name, "MicroEdition-");
}

static bool is_copied(const char *name)
{
    return is_standard(name) && strcasecmp(name, "MIDlet-Jar-URL") != 0 &&
           strcasecmp(name, "MIDlet-Jar-Size") != 0;
}

static bool is_own_jad(const MidpFileStart *start)
{
    const char *line = start->bytes, *end;
    for (; is_standard(line) && (end = strpbrk(line, "\r\n")); line = end + 1)
        if (starts_with(line, "MIDlet-Jar-URL: "))
            return starts_with(end, "\nMIDlet-Jar-Size: ");
    return false;
}

const MidpFileKind jad_kind = {"a JAD that midp pack wrote", is_own_jad};

static void print_as_url(FILE *file, const char *name)
{
    for (const unsigned char *byte = (const unsigned char *)name; *byte; byte++) {
        if (*byte <= '~' && (isalnum(*byte) || strchr("-._~", *byte)))
            fputc(*byte, file);
        else
            fprintf(file, "%%%02X", *byte);
    }
}

static void print(FILE *file, const VmJar *jar, size_t jar_size)
{
    for (const MidpProperty *property = jar->suite.properties; property->name; property++)
        if (is_copied(property->name))
            fprintf(file, "%s: %s\n", property->name, property->value);
    fputs("MIDlet-Jar-URL: ", file);
    print_as_url(file, midp_path_last_part(jar->path));
    fprintf(file, "\nMIDlet-Jar-Size: %zu\n", jar_size);
}

static char *text_of(const char *program, const VmJar *jar, size_t jar_size)
{
    char *text = NULL;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    if (!file) {
        vm_jar_fail_memory(jar);
        return NULL;
    }
    print(file, jar, jar_size);
    if (midp_file_close(program, "the JAD", file))
        return text;
    free(text);
    return NULL;
}

char *jad_make(const char *program, const char *manifest, const char *jar, size_t jar_size)
{
    if (jar_size > VM_JAR_MAX_SIZE) {
        midp_complain(program, "%s: would be larger than the limit of %d KiB", jar,
                      VM_JAR_MAX_SIZE >> 10);
        return NULL;
    }
    /* A manifest has a JAD's syntax. vm_jar_open would also read the JAD of the last build. */
    VmJar read = {.arena.limit = MEMORY_LIMIT,
                  .messages = {.context = (void *)program, .error = print_error},
                  .path = jar,
                  .jad_path = manifest};
    bool is_read = vm_jar_read_jad(&read) && vm_jar_list_properties(&read);
    char *text = is_read ? text_of(program, &read, jar_size) : NULL;
    midp_arena_free(&read.arena);
    return text;
}
