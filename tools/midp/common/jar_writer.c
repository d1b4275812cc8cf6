#include "jar_writer.h"

#include "host/util/files.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

static bool fail(const Archive *archive, const char *what)
{
    midp_complain(archive->program, "%s: %s", what,
                  archive->zip && zip_error_code_zip(zip_get_error(archive->zip)) != ZIP_ER_OK
                      ? zip_strerror(archive->zip)
                      : "out of memory");
    return false;
}

/* A zip file holds local times, so this is the same date in every time zone. */
static time_t fixed_date(void)
{
    return mktime(&(struct tm){.tm_year = 103, .tm_mday = 1, .tm_hour = 12, .tm_isdst = -1});
}

/* The fixed date is what tells these JARs from those of other tools. */
bool archive_starts_with(const MidpFileStart *start, const char *first_entry)
{
    enum { DATE_AT = 10, NAME_AT = 30 }; /* in an entry's header */
    static const char fixed_date_in_zip[] = {0x00, 0x60, 0x21, 0x2E};
    return memcmp(start->bytes, "PK\3\4", 4) == 0 &&
           memcmp(start->bytes + DATE_AT, fixed_date_in_zip, sizeof fixed_date_in_zip) == 0 &&
           memcmp(start->bytes + NAME_AT, first_entry, strlen(first_entry)) == 0;
}

bool archive_add(Archive *archive, const char *name, char *bytes, size_t size)
{
    /* libzip would never free an empty buffer, so it is not given one. */
    char *given = size > 0 ? bytes : NULL;
    zip_source_t *source = bytes ? zip_source_buffer(archive->zip, given, size, 1) : NULL;
    if (!source || !given)
        free(bytes);
    if (!source)
        return fail(archive, name);
    zip_int64_t index = zip_file_add(archive->zip, name, source, ZIP_FL_ENC_GUESS);
    if (index < 0) {
        zip_source_free(source);
        return fail(archive, name);
    }
    return zip_file_set_mtime(archive->zip, (zip_uint64_t)index, fixed_date(), 0) == 0 ||
           fail(archive, name);
}

static char *copy_bytes(const Archive *archive, size_t *size)
{
    zip_stat_t status;
    char *bytes = NULL;
    if (zip_source_stat(archive->memory, &status) == 0 && zip_source_open(archive->memory) == 0) {
        *size = (size_t)status.size;
        bytes = malloc(*size);
        if (bytes && zip_source_read(archive->memory, bytes, *size) != (zip_int64_t)*size) {
            free(bytes);
            bytes = NULL;
        }
        zip_source_close(archive->memory);
    }
    if (!bytes)
        fail(archive, archive->path);
    return bytes;
}

char *archive_make(const char *program, const char *path,
                   bool (*fill)(Archive *archive, void *context), void *context, size_t *size)
{
    Archive archive = {program, path, zip_source_buffer_create(NULL, 0, 0, NULL), NULL};
    archive.zip = archive.memory ? zip_open_from_source(archive.memory, ZIP_TRUNCATE, NULL) : NULL;
    if (!archive.zip) {
        zip_source_free(archive.memory);
        fail(&archive, path);
        return NULL;
    }
    zip_source_keep(archive.memory);
    bool is_made = fill(&archive, context) && (zip_close(archive.zip) == 0 || fail(&archive, path));
    if (!is_made)
        zip_discard(archive.zip);
    archive.zip = NULL;
    char *bytes = is_made ? copy_bytes(&archive, size) : NULL;
    zip_source_free(archive.memory);
    return bytes;
}
