/* Unpacks the ZIP archive that a JAR is. An entry that cannot be unpacked is noted as damage. */
#include "base/base.h"
#include "vm/jar/internal.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <zip.h>

/* ---- Finding the archive in the file ---- */

/* Download sites put bytes before and after the archive, and spoil the length of its comment.
 * libzip refuses some of that, and is then given the archive alone.
 *
 *     junk | entries | central directory | end record | comment, junk
 *          ^ the offsets count from here, unless someone has adjusted them
 */

/* The end record's size, and where its fields are. */
enum { END_SIZE = 22, DIRECTORY_SIZE_AT = 12, DIRECTORY_OFFSET_AT = 16, COMMENT_LENGTH_AT = 20 };

enum { SIGNATURE_SIZE = 4 };

#define ENTRY_SIGNATURE "PK\3\4"
#define DESCRIPTOR_SIGNATURE "PK\7\10"
#define DIRECTORY_SIGNATURE "PK\1\2"
#define END_SIGNATURE "PK\5\6"

typedef struct {
    uint8_t *bytes;
    size_t size;
} Span;

static bool has_signature(Span file, size_t at, const char *signature)
{
    return at + SIGNATURE_SIZE <= file.size &&
           memcmp(file.bytes + at, signature, SIGNATURE_SIZE) == 0;
}

static uint32_t little_endian(const uint8_t *bytes, int size)
{
    uint32_t number = 0;
    while (size-- > 0)
        number = number << 8 | bytes[size];
    return number;
}

/* A JAR that is cut short has no end record, but an archive that is stored in it may have one. */
static bool ends_inner_archive(Span file, size_t end)
{
    size_t next = end + END_SIZE + little_endian(file.bytes + end + COMMENT_LENGTH_AT, 2);
    return has_signature(file, next, ENTRY_SIGNATURE) ||
           has_signature(file, next, DESCRIPTOR_SIGNATURE) ||
           has_signature(file, next, DIRECTORY_SIGNATURE);
}

/* The archive whose end record is at `end`, without its comment. Empty if there is none. */
static Span archive_ending_at(Span file, size_t end)
{
    if (!has_signature(file, end, END_SIGNATURE))
        return (Span){0};
    size_t size = little_endian(file.bytes + end + DIRECTORY_SIZE_AT, 4);
    size_t offset = little_endian(file.bytes + end + DIRECTORY_OFFSET_AT, 4);
    if (size > end || offset > end - size || !has_signature(file, end - size, DIRECTORY_SIGNATURE))
        return (Span){0};
    size_t start = end - size - offset;
    if (start > 0 && ends_inner_archive(file, end))
        return (Span){0};
    return (Span){file.bytes + start, end + END_SIZE - start};
}

static Span find_last_archive(Span file)
{
    Span archive = {0};
    for (size_t after = file.size; after >= END_SIZE && !archive.bytes; after--)
        archive = archive_ending_at(file, after - END_SIZE);
    return archive;
}

static zip_t *open_in_memory(Span archive, int *code)
{
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = zip_source_buffer_create(archive.bytes, archive.size, 0, &error);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    if (!zip)
        zip_source_free(source);
    *code = zip_error_code_zip(&error);
    zip_error_fini(&error);
    return zip;
}

static zip_t *open_without_junk(Span file)
{
    Span archive = find_last_archive(file);
    if (!archive.bytes)
        return NULL;
    memset(archive.bytes + archive.size - END_SIZE + COMMENT_LENGTH_AT, 0, 2);
    return open_in_memory(archive, &(int){0});
}

static void report_zip_error(const VmJar *jar, int code)
{
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    if (code == ZIP_ER_NOZIP)
        vm_jar_fail(jar, jar->path, "is not a JAR, or is cut short");
    else
        vm_jar_fail(jar, jar->path, "cannot be read as a JAR: %s", zip_error_strerror(&error));
    zip_error_fini(&error);
}

/* `size` is the file's. The caller frees the result with zip_discard. */
static zip_t *open_zip(VmJar *jar, size_t size)
{
    int code = 0;
    zip_t *zip = jar->is_in_zip ? NULL : zip_open(jar->path, ZIP_RDONLY, &code);
    if (zip)
        return zip;
    Span file = {vm_jar_read_file(jar, jar->path, size), size};
    if (!file.bytes)
        return NULL;
    zip = jar->is_in_zip ? open_in_memory(file, &code) : NULL;
    zip = zip ? zip : open_without_junk(file);
    if (!zip)
        report_zip_error(jar, code);
    return zip;
}

/* ---- One entry's bytes ---- */

typedef struct {
    VmJar *jar;
    zip_t *zip;
    size_t file_size;
    MidpResource *classes, *resources;
    VmDamage *damage;
    size_t class_count, resource_count, damage_count;
    MidpTable class_names, resource_names;
    size_t room; /* what may still be unpacked */

    /* The latest entry. The buffer grows as bytes come, since a declared size may be wrong. */
    uint8_t *buffer;
    size_t size, capacity;
} Unpacker;

/* Lists the entry as damaged, unless the error is a lack of memory, which fails the whole JAR. */
static bool note_damage(Unpacker *unpacker, MidpResource *file, const zip_stat_t *entry,
                        zip_error_t *error)
{
    VmJar *jar = unpacker->jar;
    int code = zip_error_code_zip(error);
    const char *cause = code == ZIP_ER_OK         ? "its size is not the one that it declares"
                        : code == ZIP_ER_NOPASSWD ? "it is encrypted"
                                                  : zip_error_strerror(error);
    const char *name = vm_jar_decode(jar, entry->name);
    const char *message = name ? vm_jar_format(jar, "cannot unpack %.200s: %s", name, cause) : NULL;
    if (!message || code == ZIP_ER_MEMORY)
        return vm_jar_fail_memory(jar);
    unpacker->damage[unpacker->damage_count++] = (VmDamage){file->name, message};
    file->bytes = (const uint8_t *)"";
    return true;
}

static size_t at_most(zip_uint64_t size, size_t limit)
{
    return size < limit ? (size_t)size : limit;
}

/* Reads until the end, an error, or `limit` bytes. */
static bool fill_buffer(Unpacker *unpacker, zip_file_t *stream, size_t limit)
{
    for (unpacker->size = 0; unpacker->size < limit;) {
        uint8_t *buffer =
            midp_array_make_room(unpacker->buffer, unpacker->size, &unpacker->capacity, 1);
        if (!buffer)
            return vm_jar_fail_memory(unpacker->jar);
        unpacker->buffer = buffer;
        zip_int64_t count = zip_fread(stream, buffer + unpacker->size,
                                      at_most(unpacker->capacity, limit) - unpacker->size);
        if (count <= 0)
            break;
        unpacker->size += (size_t)count;
    }
    return true;
}

static bool use_room(Unpacker *unpacker, size_t size)
{
    if (size > unpacker->room)
        return vm_jar_fail(unpacker->jar, unpacker->jar->path,
                           "unpacks to more than the limit of %d MiB",
                           VM_JAR_MAX_UNPACKED_SIZE >> 20);
    unpacker->room -= size;
    return true;
}

static bool keep_buffer(Unpacker *unpacker, MidpResource *file)
{
    MidpArena *arena = &unpacker->jar->arena;
    file->bytes = (uint8_t *)midp_arena_copy(arena, (char *)unpacker->buffer, unpacker->size);
    file->size = unpacker->size;
    return file->bytes || vm_jar_fail_memory(unpacker->jar);
}

/* What a damaged entry may have cost to read, beyond the bytes that came out. It counts towards the
 * limit, so that thousands of them cannot take minutes. bzip2 unpacks a whole block at once. */
static size_t wasted_work(const Unpacker *unpacker, const zip_stat_t *entry)
{
    enum { BZIP2_BLOCK_SIZE = 900000 };
    return at_most(entry->comp_size, unpacker->file_size) +
           (entry->comp_method == ZIP_CM_BZIP2 ? BZIP2_BLOCK_SIZE : 0);
}

/* Stops one byte past the declared size or the room left: a small entry may unpack to gigabytes. */
static bool read_stream(Unpacker *unpacker, const zip_stat_t *entry, zip_file_t *stream,
                        MidpResource *file)
{
    if (!fill_buffer(unpacker, stream, at_most(entry->size, unpacker->room) + 1) ||
        !use_room(unpacker, unpacker->size))
        return false;
    zip_error_t *error = zip_file_get_error(stream);
    if (zip_error_code_zip(error) == ZIP_ER_OK && unpacker->size == entry->size)
        return keep_buffer(unpacker, file);
    return use_room(unpacker, wasted_work(unpacker, entry)) &&
           note_damage(unpacker, file, entry, error);
}

static bool read_entry(Unpacker *unpacker, const zip_stat_t *entry, MidpResource *file)
{
    zip_file_t *stream = zip_fopen_index(unpacker->zip, entry->index, 0);
    if (!stream)
        return note_damage(unpacker, file, entry, zip_get_error(unpacker->zip));
    bool good = read_stream(unpacker, entry, stream, file);
    zip_fclose(stream);
    return good;
}

/* ---- The lists of files ---- */

/* An entry's name in the form of a resource's. Some tools write backslashes, or begin with "/" or
 * "./". */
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
    if (!dot || strcmp(dot, ".class") != 0)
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
        return vm_jar_fail(jar, jar->path, "cannot unpack an entry: %s",
                           zip_strerror(unpacker->zip));
    char *name = normal_name(jar, entry.name);
    if (!name)
        return vm_jar_fail_memory(jar);
    bool is_folder = name[strlen(name) - 1] == '/';
    const char *class_name = to_class_name(name), *key = class_name ? class_name : name;
    MidpTable *names = class_name ? &unpacker->class_names : &unpacker->resource_names;
    if (is_folder || midp_table_get(names, key))
        return true;

    MidpResource *file = class_name ? &unpacker->classes[unpacker->class_count++]
                                    : &unpacker->resources[unpacker->resource_count++];
    file->name = key;
    return (midp_table_put(names, &jar->arena, key, file) || vm_jar_fail_memory(jar)) &&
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
    const char *damage = vm_suite_damage(&jar->suite, jar->manifest);
    if (damage)
        return vm_jar_fail(jar, jar->path, "%s", damage);
    return !jar->manifest || jar->manifest->size <= VM_JAR_MAX_DESCRIPTOR_SIZE ||
           vm_jar_fail(jar, jar->path, "its manifest is larger than the limit of %d KiB",
                       VM_JAR_MAX_DESCRIPTOR_SIZE >> 10);
}

static bool unpack(Unpacker *unpacker)
{
    VmJar *jar = unpacker->jar;
    size_t count = (size_t)zip_get_num_entries(unpacker->zip, 0);
    if (count > VM_JAR_MAX_ENTRIES)
        return vm_jar_fail(jar, jar->path, "has more than the limit of %d entries",
                           VM_JAR_MAX_ENTRIES);
    unpacker->classes = midp_arena_allocate(&jar->arena, count + 1, sizeof(MidpResource));
    unpacker->resources = midp_arena_allocate(&jar->arena, count + 1, sizeof(MidpResource));
    unpacker->damage = midp_arena_allocate(&jar->arena, count + 1, sizeof(VmDamage));
    if (!unpacker->classes || !unpacker->resources || !unpacker->damage)
        return vm_jar_fail_memory(jar);
    for (size_t index = 0; index < count; index++)
        if (!add_entry(unpacker, index))
            return false;

    qsort(unpacker->classes, unpacker->class_count, sizeof(MidpResource), by_name);
    qsort(unpacker->resources, unpacker->resource_count, sizeof(MidpResource), by_name);
    jar->suite.classes = unpacker->classes;
    jar->suite.resources = unpacker->resources;
    jar->suite.damage = unpacker->damage;
    return find_manifest(jar);
}

bool vm_jar_unpack(VmJar *jar)
{
    Unpacker unpacker = {.jar = jar, .room = VM_JAR_MAX_UNPACKED_SIZE};
    if (!vm_jar_check_file(jar, jar->path, VM_JAR_MAX_SIZE, &unpacker.file_size))
        return false;
    unpacker.zip = open_zip(jar, unpacker.file_size);
    if (!unpacker.zip)
        return false;
    bool good = unpack(&unpacker);
    zip_discard(unpacker.zip);
    free(unpacker.buffer);
    return good;
}
