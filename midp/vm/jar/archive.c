/* Unpacks the ZIP archive that a JAR is. */
#include "vm/jar/loading.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <zip.h>

static const char class_suffix[] = ".class";

typedef struct {
    VmJar *jar;
    zip_t *zip;
    MidpResource *classes, *resources;
    size_t class_count, resource_count;
    VmTable class_names, resource_names;
    zip_uint64_t room; /* what may still be unpacked */
} Unpacker;

static bool cannot_unpack(const Unpacker *unpacker, const char *name, const char *cause)
{
    return vm_jar_fail(unpacker->jar, unpacker->jar->path, "cannot unpack %.200s: %s", name, cause);
}

/* Reads one byte more than is declared: a small entry may unpack to gigabytes. */
static bool read_entry(Unpacker *unpacker, const zip_stat_t *entry, MidpResource *file)
{
    VmJar *jar = unpacker->jar;
    if (entry->size > unpacker->room)
        return vm_jar_fail(jar, jar->path, "unpacks to more than the limit of %d MiB",
                           VM_JAR_MAX_UNPACKED_SIZE >> 20);
    unpacker->room -= entry->size;
    uint8_t *bytes = vm_arena_allocate(&jar->arena, (size_t)entry->size + 1, 1);
    if (!bytes)
        return vm_jar_fail_memory(jar);
    zip_file_t *stream = zip_fopen_index(unpacker->zip, entry->index, 0);
    if (!stream)
        return cannot_unpack(unpacker, entry->name, zip_strerror(unpacker->zip));

    zip_uint64_t size = 0;
    zip_int64_t count = 1;
    while (size <= entry->size &&
           (count = zip_fread(stream, bytes + size, entry->size + 1 - size)) > 0)
        size += (zip_uint64_t)count;
    if (count < 0)
        cannot_unpack(unpacker, entry->name, zip_file_strerror(stream));
    else if (size != entry->size)
        cannot_unpack(unpacker, entry->name, "its size is not the one that it declares");
    zip_fclose(stream);
    file->bytes = bytes;
    file->size = (size_t)size;
    return count >= 0 && size == entry->size;
}

/* As a resource is named. Some tools write backslashes, or begin with "/" or "./". */
static char *normal_name(VmJar *jar, const char *raw)
{
    char *name = vm_jar_decode(jar, raw);
    if (!name)
        return NULL;
    vm_jar_replace(name, '\\', '/');
    while (name[0] == '/' || strncmp(name, "./", 2) == 0)
        name++;
    return vm_jar_format(jar, "/%s", name);
}

/* Turns "/game/Main.class" into "game/Main", and anything else into NULL. */
static char *to_class_name(char *name)
{
    char *dot = strrchr(name, '.');
    if (!dot || strcmp(dot, class_suffix) != 0)
        return NULL;
    *dot = '\0';
    return name + 1;
}

/* Of two entries with one name, the first counts. */
static bool add_entry(Unpacker *unpacker, zip_uint64_t index)
{
    VmJar *jar = unpacker->jar;
    zip_stat_t entry;
    if (zip_stat_index(unpacker->zip, index, ZIP_FL_ENC_RAW, &entry) != 0)
        return cannot_unpack(unpacker, "an entry", zip_strerror(unpacker->zip));
    char *name = normal_name(jar, entry.name);
    if (!name)
        return vm_jar_fail_memory(jar);
    bool is_folder = name[strlen(name) - 1] == '/';
    const char *class_name = to_class_name(name), *key = class_name ? class_name : name;
    VmTable *names = class_name ? &unpacker->class_names : &unpacker->resource_names;
    if (is_folder || vm_table_get(names, key))
        return true;

    MidpResource *file = class_name ? &unpacker->classes[unpacker->class_count++]
                                    : &unpacker->resources[unpacker->resource_count++];
    file->name = key;
    return (vm_table_put(names, &jar->arena, key, file) || vm_jar_fail_memory(jar)) &&
           read_entry(unpacker, &entry, file);
}

static int by_name(const void *first, const void *second)
{
    return strcmp(((const MidpResource *)first)->name, ((const MidpResource *)second)->name);
}

static bool find_manifest(VmJar *jar)
{
    for (const MidpResource *file = jar->suite.resources; file->name && !jar->manifest; file++)
        if (strcasecmp(file->name, "/META-INF/MANIFEST.MF") == 0)
            jar->manifest = file;
    return !jar->manifest || jar->manifest->size <= VM_JAR_MAX_DESCRIPTOR_SIZE ||
           vm_jar_fail(jar, jar->path, "its manifest is larger than the limit of %d KiB",
                       VM_JAR_MAX_DESCRIPTOR_SIZE >> 10);
}

static bool unpack(VmJar *jar, zip_t *zip)
{
    size_t count = (size_t)zip_get_num_entries(zip, 0);
    if (count > VM_JAR_MAX_ENTRIES)
        return vm_jar_fail(jar, jar->path, "has more than the limit of %d entries",
                           VM_JAR_MAX_ENTRIES);
    Unpacker unpacker = {.jar = jar, .zip = zip, .room = VM_JAR_MAX_UNPACKED_SIZE};
    unpacker.classes = vm_arena_allocate(&jar->arena, count + 1, sizeof(MidpResource));
    unpacker.resources = vm_arena_allocate(&jar->arena, count + 1, sizeof(MidpResource));
    if (!unpacker.classes || !unpacker.resources)
        return vm_jar_fail_memory(jar);
    for (size_t index = 0; index < count; index++)
        if (!add_entry(&unpacker, index))
            return false;

    qsort(unpacker.classes, unpacker.class_count, sizeof(MidpResource), by_name);
    qsort(unpacker.resources, unpacker.resource_count, sizeof(MidpResource), by_name);
    jar->suite.classes = unpacker.classes;
    jar->suite.resources = unpacker.resources;
    return find_manifest(jar);
}

bool vm_jar_unpack(VmJar *jar)
{
    size_t size;
    if (!vm_jar_check_file(jar, jar->path, VM_JAR_MAX_SIZE, &size))
        return false;
    int code = 0;
    zip_t *zip = zip_open(jar->path, ZIP_RDONLY, &code);
    if (!zip && code == ZIP_ER_NOZIP)
        return vm_jar_fail(jar, jar->path, "is not a JAR, or is cut short");
    if (!zip) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        vm_jar_fail(jar, jar->path, "cannot be read as a JAR: %s", zip_error_strerror(&error));
        zip_error_fini(&error);
        return false;
    }
    bool good = unpack(jar, zip);
    zip_discard(zip);
    return good;
}
