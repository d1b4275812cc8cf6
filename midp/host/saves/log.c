#include "host/saves/log.h"

#include "host/saves/format.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* History that is not worth a rewrite, however small the store. */
enum { SLACK = 4096 };

/* A whole file. It is described twice: without bytes to measure it, and then to fill them. */
typedef struct {
    uint8_t *bytes;
    size_t size;
    int32_t records;
} Snapshot;

static MidpStatus add_to_snapshot(void *context, const MidpStoreChange *change)
{
    Snapshot *snapshot = context;
    MidpStoreChange entry = *change;
    if (entry.kind == MIDP_STORE_CREATE) {
        snapshot->size = MIDP_STORE_HEADER_SIZE;
        entry.id = snapshot->records;
        entry.data = (const int8_t *)entry.name;
        entry.size = (int32_t)strlen(entry.name) + 1;
    }
    if (snapshot->bytes)
        midp_format_write_entry(snapshot->bytes + snapshot->size, snapshot->size, &entry);
    else
        snapshot->records += entry.kind == MIDP_STORE_PUT_RECORD;
    snapshot->size += MIDP_ENTRY_HEAD_SIZE + (size_t)entry.size;
    return MIDP_OK;
}

/* A store that is about to be created is not in the phone yet. */
static void describe(Snapshot *snapshot, const MidpPhone *phone, const MidpStoreChange *change)
{
    if (change->kind == MIDP_STORE_CREATE)
        add_to_snapshot(snapshot, change);
    else
        midp_storage_describe(phone, change->name, add_to_snapshot, snapshot);
}

static int write_afresh(MidpLog *log, const MidpFolder *folder, const MidpPhone *phone,
                        const MidpStoreChange *change)
{
    Snapshot snapshot = {.size = MIDP_STORE_HEADER_SIZE};
    describe(&snapshot, phone, change);
    snapshot.bytes = malloc(snapshot.size);
    if (!snapshot.bytes)
        return ENOMEM;
    midp_format_write_header(snapshot.bytes);
    describe(&snapshot, phone, change);
    int error = midp_folder_put(folder, log->file.text, snapshot.bytes, snapshot.size);
    free(snapshot.bytes);
    if (!error)
        *log = (MidpLog){.file = log->file, .size = snapshot.size};
    return error;
}

int midp_log_rewrite(MidpLog *log, const MidpFolder *folder, const MidpPhone *phone,
                     const char *name)
{
    return write_afresh(log, folder, phone,
                        &(MidpStoreChange){.kind = MIDP_STORE_PUT_RECORD, .name = name});
}

/* Measuring takes time in proportion to the store, so it waits until as much has been written. */
static bool is_mostly_history(MidpLog *log, const MidpPhone *phone, const MidpStoreChange *change)
{
    if (log->size < log->next_review)
        return false;
    Snapshot live = {0};
    describe(&live, phone, change);
    log->next_review = log->size + live.size / 2;
    return log->size > 2 * live.size + SLACK;
}

/* Not so after an unfinished write, nor if the file was removed under the running game. */
static bool can_append(const MidpLog *log, const MidpFolder *folder)
{
    return !log->is_in_doubt && midp_folder_size_of(folder, log->file.text) == (int64_t)log->size;
}

static int append(MidpLog *log, const MidpFolder *folder, const MidpPhone *phone,
                  const MidpStoreChange *change)
{
    log->is_in_doubt = !can_append(log, folder);
    if (log->is_in_doubt || is_mostly_history(log, phone, change)) {
        int error = write_afresh(log, folder, phone, change);
        /* A disk with no room for a second copy may still have room for one entry. */
        if (error && !can_append(log, folder)) {
            log->is_in_doubt = true;
            return error;
        }
    }
    size_t size = MIDP_ENTRY_HEAD_SIZE + (size_t)change->size;
    uint8_t *entry = malloc(size);
    if (!entry)
        return ENOMEM;
    midp_format_write_entry(entry, log->size, change);
    int error = midp_folder_append(folder, log->file.text, log->size, entry, size);
    free(entry);
    if (!error)
        log->size += size;
    return error;
}

static int create(MidpLog *log, const MidpFolder *folder, const MidpStoreChange *change)
{
    if (!log->is_in_doubt && midp_folder_has(folder, log->file.text))
        return EEXIST;
    int error = write_afresh(log, folder, NULL, change);
    if (error)
        log->is_in_doubt = midp_folder_remove(folder, log->file.text) != 0;
    return error;
}

int midp_log_change(MidpLog *log, const MidpFolder *folder, const MidpPhone *phone,
                    const MidpStoreChange *change)
{
    if (change->kind == MIDP_STORE_CREATE)
        return create(log, folder, change);
    if (change->kind != MIDP_STORE_DELETE)
        return append(log, folder, phone, change);
    int error = midp_folder_remove(folder, log->file.text);
    log->is_in_doubt = error != 0;
    return error;
}
