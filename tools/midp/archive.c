#include "archive.h"

#include "host/files.h"

#include <stdlib.h>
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

static bool save(const Archive *archive)
{
    if (zip_source_open(archive->memory) != 0)
        return fail(archive, archive->path);
    FILE *file = midp_file_create(archive->program, archive->path);
    char block[4096];
    zip_int64_t size;
    while (file && (size = zip_source_read(archive->memory, block, sizeof block)) > 0)
        fwrite(block, 1, (size_t)size, file);
    zip_source_close(archive->memory);
    return file && midp_file_close(archive->program, archive->path, file);
}

bool archive_write(const char *program, const char *path,
                   bool (*fill)(Archive *archive, void *context), void *context)
{
    Archive archive = {program, path, zip_source_buffer_create(NULL, 0, 0, NULL), NULL};
    archive.zip = archive.memory ? zip_open_from_source(archive.memory, ZIP_TRUNCATE, NULL) : NULL;
    if (!archive.zip) {
        zip_source_free(archive.memory);
        return fail(&archive, path);
    }
    zip_source_keep(archive.memory);
    bool is_made = fill(&archive, context) && (zip_close(archive.zip) == 0 || fail(&archive, path));
    if (!is_made)
        zip_discard(archive.zip);
    archive.zip = NULL;
    bool is_saved = is_made && save(&archive);
    zip_source_free(archive.memory);
    return is_saved;
}
