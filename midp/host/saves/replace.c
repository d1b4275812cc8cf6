/* Puts another phone's record stores in place of those on disk, after keeping a copy. */
#include "host/files.h"
#include "host/saves/recorded.h"
#include "host/saves/suite.h"
#include "host/script.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* A store's version and date change at every start of some games, and are not worth a copy. */
static bool have_same_records(const MidpRecordedSaves *one, const MidpRecordedSaves *other)
{
    bool are_same = one->count == other->count;
    for (size_t index = 0; are_same && index < one->count; index++) {
        const MidpStoreChange *a = &one->changes[index].change, *b = &other->changes[index].change;
        are_same =
            a->kind == b->kind && strcmp(a->name, b->name) == 0 &&
            (a->kind == MIDP_STORE_CREATE || (a->id == b->id && a->size == b->size &&
                                              memcmp(a->data, b->data, (size_t)a->size) == 0));
    }
    return are_same;
}

/* Of two lists that have the same records. */
static bool have_same_stamps(const MidpRecordedSaves *one, const MidpRecordedSaves *other)
{
    for (size_t index = 0; index < one->count; index++) {
        const MidpStoreChange *a = &one->changes[index].change, *b = &other->changes[index].change;
        if (a->version != b->version || a->next_id != b->next_id ||
            a->last_modified != b->last_modified)
            return false;
    }
    return true;
}

/* As a key script that has nothing but the stores. NULL if there is no memory. */
static char *text_of(const MidpSaves *saves, const MidpRecordedSaves *stores)
{
    char *text = NULL;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    if (!file)
        return NULL;
    fprintf(file, "# Record stores. Bring them back with --restore-saves.\nformat %d\nsuite %s\n",
            MIDP_SCRIPT_FORMAT, strrchr(saves->folder.path, '/') + 1);
    midp_recorded_write(file, stores);
    bool is_whole = !ferror(file);
    if (fclose(file) == 0 && is_whole)
        return text;
    free(text);
    return NULL;
}

static bool holds(const MidpSaves *saves, const char *file, const char *path, const char *text)
{
    size_t size = strlen(text);
    if (midp_folder_size_of(&saves->folder, file) != (int64_t)size)
        return false;
    char *found = midp_file_read(saves->program, path, size, &size);
    bool is_same = found && strcmp(found, text) == 0;
    free(found);
    return is_same;
}

static int keep(const MidpSaves *saves, const MidpRecordedSaves *stores, MidpKeptSaves *kept)
{
    char file[32], *text = text_of(saves, stores);
    int error = text ? 0 : ENOMEM;
    for (int number = 1; text; number++) {
        snprintf(file, sizeof file, "kept-%d.saves", number);
        snprintf(kept->path, sizeof kept->path, "%s/%s", saves->folder.path, file);
        bool is_free = !midp_folder_has(&saves->folder, file);
        if (is_free)
            error = midp_folder_put(&saves->folder, file, text, strlen(text));
        if (is_free || holds(saves, file, kept->path, text))
            break;
    }
    free(text);
    return error;
}

typedef struct {
    MidpSaves *saves;
    int error;
} Writer;

static MidpStatus write_store(void *context, const MidpStoreChange *change)
{
    Writer *writer = context;
    MidpSaves *saves = writer->saves;
    if (change->kind != MIDP_STORE_CREATE || writer->error)
        return MIDP_OK;
    MidpLog *log = midp_saves_log(saves, change->name);
    writer->error =
        log ? midp_log_rewrite(log, &saves->folder, saves->phone, change->name) : ENOMEM;
    return MIDP_OK;
}

/* Writing a log takes it out of doubt, so those that stay in doubt have no store any more. */
int midp_saves_write_all(MidpSaves *saves)
{
    Writer writer = {saves, 0};
    for (size_t index = 0; index < saves->count; index++)
        saves->logs[index].is_in_doubt = true;
    midp_storage_describe(saves->phone, NULL, write_store, &writer);
    for (size_t index = saves->count; index-- > 0 && !writer.error;) {
        if (!saves->logs[index].is_in_doubt)
            continue;
        writer.error = midp_folder_remove(&saves->folder, saves->logs[index].file.text);
        if (!writer.error)
            saves->logs[index] = saves->logs[--saves->count];
    }
    return writer.error;
}

static int replace(MidpSaves *saves, MidpPhone *phone, const MidpRecordedSaves *old,
                   const MidpRecordedSaves *new, MidpKeptSaves *kept)
{
    bool is_same = have_same_records(old, new);
    if (is_same && have_same_stamps(old, new))
        return 0;
    int error = midp_saves_claim(saves);
    if (error || saves->access != MIDP_SAVES_WRITABLE)
        return error;
    error = old->count > 0 && !is_same ? keep(saves, old, kept) : 0;
    if (error)
        return error;
    MidpPhone *old_phone = saves->phone;
    saves->phone = phone;
    error = midp_saves_write_all(saves);
    if (error) {
        saves->phone = old_phone;
        midp_saves_write_all(saves);
    }
    return error;
}

bool midp_saves_replace(MidpSaves *saves, MidpPhone *phone, MidpKeptSaves *kept)
{
    MidpRecordedSaves old = {0}, new = {0};
    kept->path[0] = '\0';
    bool are_copied = midp_recorded_copy(&old, saves->phone) && midp_recorded_copy(&new, phone);
    int error = are_copied ? replace(saves, phone, &old, &new, kept) : ENOMEM;
    midp_recorded_free(&old);
    midp_recorded_free(&new);
    if (error)
        midp_complain(saves->program, "%s: cannot replace the saves: %s", saves->folder.path,
                      strerror(error));
    else
        saves->phone = phone;
    return !error;
}
