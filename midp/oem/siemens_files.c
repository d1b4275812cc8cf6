/* Siemens' File. Each file is one record of a store that RecordStore cannot name: the file's path,
 * a zero byte, and then its contents. So whatever keeps record stores keeps the files, and every
 * call changes one record, wholly or not at all. */
#include <midp/siemens.h>

#include "oem/oem.h"
#include "phone/phone.h"
#include "rms/rms.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum { FAILED = -1, DONE = 1 };

/* ---- Paths, which are only ever compared ---- */

/* With backslashes between its parts, and none at either end. */
typedef struct {
    char text[3 * MIDP_SIEMENS_FILE_MAX_PATH + 1];
} Path;

static MidpStatus read_folder(MidpPhone *phone, const char *name, Path *path)
{
    MidpText units;
    *path = (Path){""};
    MIDP_TRY(midp_text_of_string(phone, name, &units));
    if (units.length > MIDP_SIEMENS_FILE_MAX_PATH)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "a path has at most %d characters",
                         MIDP_SIEMENS_FILE_MAX_PATH);
    if (strstr(name, ".."))
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the path %s has \"..\" in it",
                         midp_trace_quote_string(name).literal);
    char *end = path->text;
    for (bool follows_slash = false; units.length > 0;) {
        uint16_t unit = midp_text_next(&units);
        bool is_slash = unit == '/' || unit == '\\';
        if (!is_slash && follows_slash && end > path->text)
            *end++ = '\\';
        if (!is_slash)
            end = midp_text_append_unit(path->text, end, unit);
        follows_slash = is_slash;
    }
    *end = '\0';
    return MIDP_OK;
}

static MidpStatus read_path(MidpPhone *phone, const char *name, Path *path)
{
    MIDP_TRY(read_folder(phone, name, path));
    return path->text[0] ? MIDP_OK
                         : midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the path is empty");
}

/* What follows `start` in the path, in any letter case; NULL if the path begins otherwise. */
static const char *skip_prefix(const char *start, const char *path)
{
    MidpText wanted = midp_text_from_string(start), rest = midp_text_from_string(path);
    while (wanted.length > 0)
        if (rest.length == 0 || midp_to_lower_case(midp_text_next(&wanted)) !=
                                    midp_to_lower_case(midp_text_next(&rest)))
            return NULL;
    return (const char *)rest.bytes;
}

/* ---- Files as records ---- */

/* A File points into its record, so it is valid until the file changes. */
typedef struct {
    int32_t id; /* 0 if there is no such file */
    const char *path;
    const int8_t *data;
    int32_t size;
} File;

static MidpStoreContents *store_of(const MidpPhone *phone)
{
    return midp_storage_find(phone->storage, MIDP_STORE_OF_FILES);
}

static size_t file_count(const MidpPhone *phone)
{
    return store_of(phone) ? store_of(phone)->count : 0;
}

/* A saved record may hold anything, and one without a path is no file. */
static File file_in(const MidpRecord *record)
{
    size_t room = record ? (size_t)midp_min(record->size, sizeof(Path)) : 0;
    const int8_t *zero = room > 0 ? memchr(record->data, 0, room) : NULL;
    if (!zero)
        return (File){.path = ""};
    return (File){record->id, (const char *)record->data, zero + 1,
                  (int32_t)(record->data + record->size - (zero + 1))};
}

static File find(const MidpPhone *phone, const Path *path)
{
    const MidpStoreContents *store = store_of(phone);
    for (size_t index = 0; store && index < store->count; index++) {
        File file = file_in(store->records[index]);
        const char *rest = skip_prefix(path->text, file.path);
        if (rest && !*rest)
            return file;
    }
    return (File){.path = path->text};
}

/* The caller fills in the change's kind, id and data. This adds the store's part. */
static MidpStatus change_store(MidpPhone *phone, MidpStoreChange change)
{
    const MidpStoreContents *store = store_of(phone);
    change.name = MIDP_STORE_OF_FILES;
    change.version = store ? midp_int_add(store->version, 1) : 0;
    change.next_id = store ? store->next_id + (change.id == store->next_id) : 1;
    change.last_modified = midp_phone_date(phone);
    MidpStatus status = midp_storage_change(phone, &change);
    if (midp_status_is(status, MIDP_RECORD_STORE_EXCEPTION))
        return midp_fail(phone, MIDP_IO_EXCEPTION, "%s", midp_status_message(phone));
    return status;
}

static MidpStatus choose_id(MidpPhone *phone, int32_t *id)
{
    if (!store_of(phone))
        MIDP_TRY(change_store(phone, (MidpStoreChange){.kind = MIDP_STORE_CREATE}));
    *id = store_of(phone)->next_id;
    if (file_count(phone) < MIDP_SIEMENS_FILE_MAX_FILES && *id < INT32_MAX)
        return MIDP_OK;
    return midp_fail(phone, MIDP_IO_EXCEPTION, "a game can have at most %d files",
                     MIDP_SIEMENS_FILE_MAX_FILES);
}

/* Bytes to write over a file's contents. */
typedef struct {
    const void *data;
    int32_t position, length;
} Patch;

/* Stores the file, which is new if it has no id, with that size. Zeros fill any gap. */
static MidpStatus store_file(MidpPhone *phone, File file, int64_t size, Patch patch)
{
    if (size > MIDP_SIEMENS_FILE_MAX_SIZE)
        return midp_fail(phone, MIDP_IO_EXCEPTION, "a file can have at most %d bytes",
                         MIDP_SIEMENS_FILE_MAX_SIZE);
    if (!file.id)
        MIDP_TRY(choose_id(phone, &file.id));
    size_t head = strlen(file.path) + 1;
    int8_t *bytes = calloc(1, head + (size_t)size);
    if (!bytes)
        return midp_fail_memory(phone);
    memcpy(bytes, file.path, head);
    if (file.data)
        memcpy(bytes + head, file.data, (size_t)midp_min(file.size, size));
    if (patch.data)
        memcpy(bytes + head + patch.position, patch.data, (size_t)patch.length);
    MidpStatus status = change_store(phone, (MidpStoreChange){.kind = MIDP_STORE_PUT_RECORD,
                                                              .id = file.id,
                                                              .size = (int32_t)head + (int32_t)size,
                                                              .data = bytes});
    if (status == MIDP_OK)
        MIDP_TRACE(phone, "writeFile %s %" PRId64 ":%016" PRIx64,
                   midp_trace_quote_string((char *)bytes).literal, size,
                   (uint64_t)XXH3_64bits(bytes + head, (size_t)size));
    free(bytes);
    return status;
}

static MidpStatus store_patched(MidpPhone *phone, File file, Patch patch)
{
    return store_file(phone, file, midp_max(file.size, (int64_t)patch.position + patch.length),
                      patch);
}

/* ---- Calls that take a path ---- */

MidpStatus midp_siemens_file_check_file_name(MidpPhone *phone, const char *name, int32_t *place)
{
    Path path;
    MIDP_TRY(read_path(phone, name, &path));
    *place = skip_prefix(MIDP_SIEMENS_FILE_STORAGE_DRIVE, path.text)
                 ? MIDP_SIEMENS_FILE_OUTSIDE_STORAGE_PATH
                 : MIDP_SIEMENS_FILE_INSIDE_STORAGE_PATH;
    return MIDP_OK;
}

MidpStatus midp_siemens_file_exists(MidpPhone *phone, const char *name, int32_t *result)
{
    Path path;
    MIDP_TRY(read_path(phone, name, &path));
    *result = find(phone, &path).id ? DONE : FAILED;
    return MIDP_OK;
}

MidpStatus midp_siemens_file_delete(MidpPhone *phone, const char *name, int32_t *result)
{
    Path path;
    MIDP_TRY(read_path(phone, name, &path));
    int32_t id = find(phone, &path).id;
    if (id) {
        MIDP_TRY(
            change_store(phone, (MidpStoreChange){.kind = MIDP_STORE_DELETE_RECORD, .id = id}));
        MIDP_TRACE(phone, "deleteFile %s", midp_trace_quote_string(path.text).literal);
    }
    *result = id ? DONE : FAILED;
    return MIDP_OK;
}

static MidpStatus copy_or_rename(MidpPhone *phone, const char *source, const char *target,
                                 bool is_copy, int32_t *result)
{
    Path from, to;
    MIDP_TRY(read_path(phone, source, &from));
    MIDP_TRY(read_path(phone, target, &to));
    File file = find(phone, &from);
    int32_t target_id = find(phone, &to).id;
    bool is_possible = file.id && (is_copy || !target_id || target_id == file.id);
    file.id = is_copy ? target_id : file.id;
    file.path = to.text;
    if (is_possible)
        MIDP_TRY(store_file(phone, file, file.size, (Patch){0}));
    *result = is_possible ? DONE : FAILED;
    return MIDP_OK;
}

MidpStatus midp_siemens_file_copy(MidpPhone *phone, const char *source, const char *target,
                                  int32_t *result)
{
    return copy_or_rename(phone, source, target, true, result);
}

MidpStatus midp_siemens_file_rename(MidpPhone *phone, const char *source, const char *target,
                                    int32_t *result)
{
    return copy_or_rename(phone, source, target, false, result);
}

MidpStatus midp_siemens_file_debug_write(MidpPhone *phone, const char *name, const char *text,
                                         int32_t *result)
{
    Path path;
    MidpText units;
    MIDP_TRY(read_path(phone, name, &path));
    MIDP_TRY(midp_text_of_string(phone, text, &units));
    File file = find(phone, &path);
    int32_t length = midp_clamp((int64_t)strlen(text), 0, INT32_MAX);
    MIDP_TRY(store_patched(phone, file, (Patch){text, file.size, length}));
    *result = DONE;
    return MIDP_OK;
}

int32_t midp_siemens_file_space_available(const MidpPhone *phone)
{
    return MIDP_STORAGE_CAPACITY - phone->storage->size;
}

/* The rest of the path of the file at that index, if it lies below the folder; or else NULL. */
static const char *path_below(const MidpPhone *phone, const Path *folder, size_t index)
{
    const char *rest = skip_prefix(folder->text, file_in(store_of(phone)->records[index]).path);
    if (rest && folder->text[0])
        return *rest == '\\' ? rest + 1 : NULL;
    return rest && *rest ? rest : NULL;
}

MidpStatus midp_siemens_file_is_directory(MidpPhone *phone, const char *name, bool *is_directory)
{
    Path folder;
    MIDP_TRY(read_folder(phone, name, &folder));
    const char *rest = skip_prefix(MIDP_SIEMENS_FILE_STORAGE_DRIVE, folder.text);
    *is_directory = !folder.text[0] || (rest && !*rest);
    for (size_t index = 0; index < file_count(phone); index++)
        *is_directory |= path_below(phone, &folder, index) != NULL;
    return MIDP_OK;
}

MidpStatus midp_siemens_file_list(MidpPhone *phone, const char *name, MidpSiemensFileList *list)
{
    Path folder;
    MIDP_TRY(read_folder(phone, name, &folder));
    list->count = 0;
    for (size_t index = 0; index < file_count(phone) && index < MIDP_SIEMENS_FILE_MAX_FILES;
         index++) {
        const char *rest = path_below(phone, &folder, index);
        if (rest && !strchr(rest, '\\'))
            list->names[list->count++] = rest;
    }
    return MIDP_OK;
}

/* ---- Calls that take a descriptor, which is its place in the table plus 1 ---- */

/* NULL if it is not open, or if its file has been deleted. */
static MidpOpenFile *look_up(MidpPhone *phone, int32_t descriptor, File *file)
{
    if (descriptor < 1 || descriptor > MIDP_MAX_OPEN_FILES || !store_of(phone))
        return NULL;
    MidpOpenFile *open = &phone->storage->open_files[descriptor - 1];
    *file = file_in(midp_storage_find_record(store_of(phone), open->id));
    return file->id ? open : NULL;
}

MidpStatus midp_siemens_file_open(MidpPhone *phone, const char *name, int32_t *descriptor)
{
    Path path;
    File file;
    MIDP_TRY(read_path(phone, name, &path));
    int32_t place = 0;
    while (place < MIDP_MAX_OPEN_FILES && phone->storage->open_files[place].id)
        place++;
    if (place == MIDP_MAX_OPEN_FILES)
        return midp_fail(phone, MIDP_IO_EXCEPTION, "%d files are open already", place);
    if (!(file = find(phone, &path)).id)
        MIDP_TRY(store_file(phone, file, 0, (Patch){0}));
    phone->storage->open_files[place] = (MidpOpenFile){.id = find(phone, &path).id};
    *descriptor = place + 1;
    return MIDP_OK;
}

int32_t midp_siemens_file_close(MidpPhone *phone, int32_t descriptor)
{
    if (descriptor < 1 || descriptor > MIDP_MAX_OPEN_FILES ||
        !phone->storage->open_files[descriptor - 1].id)
        return FAILED;
    phone->storage->open_files[descriptor - 1].id = 0;
    return 0;
}

int32_t midp_siemens_file_length(MidpPhone *phone, int32_t descriptor)
{
    File file;
    return look_up(phone, descriptor, &file) ? file.size : FAILED;
}

int32_t midp_siemens_file_seek(MidpPhone *phone, int32_t descriptor, int32_t position)
{
    File file;
    MidpOpenFile *open = look_up(phone, descriptor, &file);
    if (!open || position < 0)
        return FAILED;
    open->position = position;
    return position;
}

MidpStatus midp_siemens_file_read(MidpPhone *phone, int32_t descriptor, int8_t *data,
                                  int32_t data_length, int32_t offset, int32_t length,
                                  int32_t *count)
{
    File file;
    MIDP_TRY(midp_oem_check_array(phone, data, data_length, offset, length));
    MidpOpenFile *open = look_up(phone, descriptor, &file);
    *count = open ? midp_clamp(file.size - open->position, 0, length) : FAILED;
    if (open && *count > 0) {
        memcpy(data + offset, file.data + open->position, (size_t)*count);
        open->position += *count;
    }
    return MIDP_OK;
}

MidpStatus midp_siemens_file_write(MidpPhone *phone, int32_t descriptor, const int8_t *data,
                                   int32_t data_length, int32_t offset, int32_t length,
                                   int32_t *count)
{
    File file;
    MIDP_TRY(midp_oem_check_array(phone, data, data_length, offset, length));
    MidpOpenFile *open = look_up(phone, descriptor, &file);
    if (open && length > 0) {
        MIDP_TRY(store_patched(phone, file, (Patch){data + offset, open->position, length}));
        open->position += length;
    }
    *count = open ? length : FAILED;
    return MIDP_OK;
}

MidpStatus midp_siemens_file_truncate(MidpPhone *phone, int32_t descriptor, int32_t size)
{
    File file;
    if (!look_up(phone, descriptor, &file))
        return midp_fail(phone, MIDP_IO_EXCEPTION, "%d is not an open file", descriptor);
    if (size < 0)
        return midp_fail(phone, MIDP_IO_EXCEPTION, "a file cannot have %d bytes", size);
    return store_file(phone, file, size, (Patch){0});
}
