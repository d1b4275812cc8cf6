/* Writes many changes as one: those that were deferred, or all of another phone's stores.
 *
 * One store's file is simply replaced. For several, the journal first gets all of the stores. From
 * then on the commit counts, and if it is cut short, load.c finishes it at the next start. */
#include "host/saves/recorded.h"
#include "host/saves/suite.h"

#include <errno.h>
#include <string.h>

/* ---- Writing ---- */

typedef struct {
    MidpSaves *saves;
    int error;
} Writer;

static int visit_stores(MidpSaves *saves, MidpStoreChangeTaker visit)
{
    Writer writer = {saves, 0};
    midp_storage_describe(saves->phone, NULL, visit, &writer);
    return writer.error;
}

static MidpStatus write_if_stale(void *context, const MidpStoreChange *change)
{
    Writer *writer = context;
    MidpSaves *saves = writer->saves;
    if (change->kind != MIDP_STORE_CREATE || writer->error)
        return MIDP_OK;
    MidpLog *log = midp_saves_log(saves, change->name);
    if (!log)
        writer->error = ENOMEM;
    else if (log->is_stale)
        writer->error = midp_log_rewrite(log, &saves->folder, saves->phone, change->name);
    return MIDP_OK;
}

/* Writing a log makes it fresh, so those that stay stale have no store any more. */
static int write_files(MidpSaves *saves)
{
    int error = visit_stores(saves, write_if_stale);
    for (size_t index = saves->count; index-- > 0 && !error;) {
        if (!saves->logs[index].is_stale)
            continue;
        error = midp_folder_remove(&saves->folder, saves->logs[index].file.text);
        if (!error)
            saves->logs[index] = saves->logs[--saves->count];
    }
    return error;
}

static bool needs_journal(const MidpSaves *saves)
{
    size_t stale = 0;
    for (size_t index = 0; index < saves->count; index++)
        stale += saves->logs[index].is_stale;
    return saves->is_behind && (stale > 1 || saves->has_journal);
}

int midp_saves_write_stale(MidpSaves *saves)
{
    if (needs_journal(saves)) {
        saves->has_journal = true;
        int error = midp_saves_put_stores(saves, MIDP_JOURNAL);
        if (error)
            return error;
        saves->is_behind = false;
    }
    int error = write_files(saves);
    if (!error && saves->has_journal)
        error = midp_folder_remove(&saves->folder, MIDP_JOURNAL);
    if (!error)
        saves->is_behind = saves->has_journal = false;
    return error;
}

static MidpStatus add_log(void *context, const MidpStoreChange *change)
{
    Writer *writer = context;
    if (change->kind == MIDP_STORE_CREATE && !midp_saves_log(writer->saves, change->name))
        writer->error = ENOMEM;
    return MIDP_OK;
}

int midp_saves_write_all(MidpSaves *saves)
{
    int error = visit_stores(saves, add_log);
    for (size_t index = 0; index < saves->count; index++)
        saves->logs[index].is_stale = true;
    return error ? error : midp_saves_write_stale(saves);
}

/* A failure after the journal is written loses nothing, and the next change tries again. */
static int unless_journalled(const MidpSaves *saves, int error)
{
    return saves->is_behind ? error : 0;
}

int midp_saves_commit(MidpSaves *saves)
{
    if (!saves->is_behind)
        return 0;
    int error = midp_saves_claim(saves);
    if (error)
        return error;
    return saves->access == MIDP_SAVES_SECOND_COPY
               ? midp_saves_update_copy(saves, saves->phone)
               : unless_journalled(saves, midp_saves_write_stale(saves));
}

/* ---- Replacing ---- */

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

static int write_phone(MidpSaves *saves, MidpPhone *phone)
{
    saves->phone = phone;
    saves->is_behind = true;
    if (saves->access == MIDP_SAVES_SECOND_COPY)
        return midp_saves_update_copy(saves, saves->phone);
    return unless_journalled(saves, midp_saves_write_all(saves));
}

static int replace(MidpSaves *saves, MidpPhone *phone, const MidpRecordedSaves *old,
                   const MidpRecordedSaves *new, MidpKept *kept)
{
    bool is_same = have_same_records(old, new);
    if ((is_same && have_same_stamps(old, new)) || saves->access == MIDP_SAVES_UNUSABLE)
        return 0;
    int error = is_same ? midp_saves_claim(saves) : midp_saves_keep_stores(saves, kept);
    if (error)
        return error;
    MidpPhone *old_phone = saves->phone;
    error = write_phone(saves, phone);
    if (error)
        write_phone(saves, old_phone);
    return error;
}

bool midp_saves_replace(MidpSaves *saves, MidpPhone *phone, MidpKept *kept)
{
    MidpRecordedSaves old = {0}, new = {0};
    *kept = (MidpKept){0};
    bool are_copied = midp_recorded_copy(&old, saves->phone) && midp_recorded_copy(&new, phone);
    int error = are_copied ? replace(saves, phone, &old, &new, kept) : ENOMEM;
    midp_recorded_free(&old);
    midp_recorded_free(&new);
    if (error)
        midp_tell(&saves->messenger, "%s: cannot replace the saves: %s", saves->folder.path,
                  strerror(error));
    else
        saves->phone = phone;
    return !error;
}
