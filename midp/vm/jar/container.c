/* Finds the ZIP archive in a JAR's file. Download sites put bytes before and after it, and spoil
 * the length of its comment. libzip refuses some of that, and is then given the archive alone.
 *
 *     junk | entries | central directory | end record | comment, junk
 *          ^ the offsets count from here, unless someone has adjusted them
 */
#include "vm/jar/loading.h"

#include <string.h>
#include <zip.h>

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

static zip_t *open_without_junk(Span file)
{
    Span archive = find_last_archive(file);
    if (!archive.bytes)
        return NULL;
    memset(archive.bytes + archive.size - END_SIZE + COMMENT_LENGTH_AT, 0, 2);
    zip_source_t *source = zip_source_buffer_create(archive.bytes, archive.size, 0, NULL);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, NULL) : NULL;
    if (!zip)
        zip_source_free(source);
    return zip;
}

static void explain(const VmJar *jar, int code)
{
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    if (code == ZIP_ER_NOZIP)
        vm_jar_fail(jar, jar->path, "is not a JAR, or is cut short");
    else
        vm_jar_fail(jar, jar->path, "cannot be read as a JAR: %s", zip_error_strerror(&error));
    zip_error_fini(&error);
}

zip_t *vm_jar_open_zip(VmJar *jar, size_t size)
{
    int code = 0;
    zip_t *zip = zip_open(jar->path, ZIP_RDONLY, &code);
    if (zip)
        return zip;
    Span file = {vm_jar_read_file(jar, jar->path, size), size};
    if (!file.bytes)
        return NULL;
    zip = open_without_junk(file);
    if (!zip)
        explain(jar, code);
    return zip;
}
