#include "host/saves/store_file.h"

#include "base/base.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

/* ---- The bytes ---- */

static const uint8_t magic[8] = {'M', 'I', 'D', 'P', '-', 'R', 'M', 'S'};

static const uint32_t kind_letters[] = {
    [MIDP_STORE_CREATE] = 'S', [MIDP_STORE_PUT_RECORD] = 'P', [MIDP_STORE_DELETE_RECORD] = 'D'};

/* Where the fields are, in the header and in an entry's head. */
enum { FORMAT_AT = 8, HEADER_CHECK_AT = 12 };
enum {
    KIND_AT = 0,
    VERSION_AT = 4,
    NEXT_ID_AT = 8,
    ID_AT = 12,
    SIZE_AT = 16,
    DATE_AT = 20,
    DATA_CHECK_AT = 28,
    HEAD_CHECK_AT = 36,
};

static void put_32(uint8_t *bytes, uint32_t number)
{
    for (int index = 0; index < 4; index++)
        bytes[index] = (uint8_t)(number >> 8 * index);
}

static void put_64(uint8_t *bytes, uint64_t number)
{
    put_32(bytes, (uint32_t)number);
    put_32(bytes + 4, (uint32_t)(number >> 32));
}

static uint32_t get_32(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static uint64_t get_64(const uint8_t *bytes)
{
    return get_32(bytes) | (uint64_t)get_32(bytes + 4) << 32;
}

/* The offset seeds the checksum, so that a copy of an entry inside a record's data is never taken
 * for a real entry. */
static uint32_t check_of(const uint8_t *bytes, size_t size, size_t offset_in_file)
{
    return (uint32_t)XXH3_64bits_withSeed(bytes, size, offset_in_file);
}

void midp_format_write_header(uint8_t *bytes)
{
    memcpy(bytes, magic, sizeof magic);
    put_32(bytes + FORMAT_AT, MIDP_STORE_FORMAT);
    put_32(bytes + HEADER_CHECK_AT, check_of(bytes, HEADER_CHECK_AT, 0));
}

uint32_t midp_format_read_header(const uint8_t *bytes, size_t size)
{
    bool is_sound = size >= MIDP_STORE_HEADER_SIZE && memcmp(bytes, magic, sizeof magic) == 0 &&
                    get_32(bytes + HEADER_CHECK_AT) == check_of(bytes, HEADER_CHECK_AT, 0);
    return is_sound ? get_32(bytes + FORMAT_AT) : 0;
}

void midp_format_write_entry(uint8_t *bytes, size_t offset_in_file, const MidpStoreChange *entry)
{
    uint8_t *data = bytes + MIDP_ENTRY_HEAD_SIZE;
    if (entry->size > 0)
        memcpy(data, entry->data, (size_t)entry->size);
    put_32(bytes + KIND_AT, kind_letters[entry->kind]);
    put_32(bytes + VERSION_AT, (uint32_t)entry->version);
    put_32(bytes + NEXT_ID_AT, (uint32_t)entry->next_id);
    put_32(bytes + ID_AT, (uint32_t)entry->id);
    put_32(bytes + SIZE_AT, (uint32_t)entry->size);
    put_64(bytes + DATE_AT, (uint64_t)entry->last_modified);
    put_64(bytes + DATA_CHECK_AT, XXH3_64bits(data, (size_t)entry->size));
    put_32(bytes + HEAD_CHECK_AT, check_of(bytes, HEAD_CHECK_AT, offset_in_file));
}

static bool read_head(const uint8_t *head, size_t offset_in_file, MidpStoreChange *entry)
{
    *entry = (MidpStoreChange){.version = (int32_t)get_32(head + VERSION_AT),
                               .next_id = (int32_t)get_32(head + NEXT_ID_AT),
                               .last_modified = (int64_t)get_64(head + DATE_AT),
                               .id = (int32_t)get_32(head + ID_AT),
                               .size = (int32_t)get_32(head + SIZE_AT),
                               .data = (const int8_t *)head + MIDP_ENTRY_HEAD_SIZE};
    uint32_t letter = get_32(head + KIND_AT);
    for (; letter && entry->kind <= MIDP_STORE_DELETE_RECORD; entry->kind++)
        if (letter == kind_letters[entry->kind])
            return entry->size >= 0 &&
                   get_32(head + HEAD_CHECK_AT) == check_of(head, HEAD_CHECK_AT, offset_in_file);
    return false;
}

static bool is_all_zeros(const uint8_t *bytes, size_t size)
{
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0;
}

/* The head has a checksum of its own, or a damaged size would pass for an unfinished write. */
MidpEntryState midp_format_read_entry(const uint8_t *file, size_t file_size, size_t offset,
                                      MidpStoreChange *entry)
{
    if (offset + MIDP_ENTRY_HEAD_SIZE > file_size)
        return MIDP_ENTRY_UNFINISHED;
    const uint8_t *head = file + offset;
    size_t left = file_size - offset;
    if (!read_head(head, offset, entry))
        return is_all_zeros(head, left) ? MIDP_ENTRY_UNFINISHED : MIDP_ENTRY_DAMAGED;
    if ((size_t)entry->size > left - MIDP_ENTRY_HEAD_SIZE)
        return MIDP_ENTRY_UNFINISHED;
    return get_64(head + DATA_CHECK_AT) == XXH3_64bits(entry->data, (size_t)entry->size)
               ? MIDP_ENTRY_SOUND
               : MIDP_ENTRY_DAMAGED_DATA;
}

/* ---- Reading ---- */

static bool take_entry(MidpContents *contents, const MidpStoreChange *entry)
{
    MidpStoreChange *store = &contents->store;
    store->version = entry->version;
    store->next_id = entry->next_id;
    store->last_modified = entry->last_modified;
    if (entry->kind == MIDP_STORE_CREATE) {
        if (entry->size > 0 && entry->data[entry->size - 1] == 0)
            store->name = (const char *)entry->data;
        return true;
    }
    MidpStoreChange *entries = midp_array_make_room(contents->entries, contents->count,
                                                    &contents->capacity, sizeof *entry);
    if (!entries)
        return false;
    contents->entries = entries;
    entries[contents->count++] = *entry;
    return true;
}

/* The later of two entries has its data further on in the file. */
static int by_id_and_age(const void *one, const void *other)
{
    const MidpStoreChange *a = one, *b = other;
    if (a->id != b->id)
        return a->id < b->id ? -1 : 1;
    return (a->data > b->data) - (a->data < b->data);
}

/* The offset of the next sound entry, or else the end of the file. The data under a sound head is
 * not searched, so that no byte is summed twice. */
static size_t skip_damage(const uint8_t *file, size_t size, size_t offset)
{
    while (offset < size) {
        MidpStoreChange entry;
        MidpEntryState state =
            file[offset] ? midp_format_read_entry(file, size, offset, &entry) : MIDP_ENTRY_DAMAGED;
        if (state == MIDP_ENTRY_SOUND)
            break;
        offset += state == MIDP_ENTRY_DAMAGED_DATA ? MIDP_ENTRY_HEAD_SIZE + (size_t)entry.size : 1;
    }
    return offset;
}

bool midp_contents_read(const uint8_t *file, size_t size, MidpContents *contents)
{
    *contents = (MidpContents){.store.kind = MIDP_STORE_CREATE,
                               .is_damaged = midp_format_read_header(file, size) == 0};
    size_t offset = MIDP_STORE_HEADER_SIZE, promised = 0;
    MidpStoreChange entry;
    MidpEntryState state;
    while ((state = midp_format_read_entry(file, size, offset, &entry)) != MIDP_ENTRY_UNFINISHED) {
        if (state != MIDP_ENTRY_SOUND) {
            contents->is_damaged = true;
            offset = skip_damage(file, size, offset);
            continue;
        }
        if (!take_entry(contents, &entry))
            return false;
        if (entry.kind == MIDP_STORE_CREATE)
            promised = (size_t)entry.id;
        contents->end = offset += MIDP_ENTRY_HEAD_SIZE + (size_t)entry.size;
    }
    /* Only an append can be unfinished: the rest was whole before the file got its name. */
    contents->is_damaged |= !contents->store.name || contents->count < promised;
    if (contents->count > 0)
        qsort(contents->entries, contents->count, sizeof entry, by_id_and_age);
    return true;
}

MidpStatus midp_contents_restore(const MidpContents *contents, MidpPhone *phone)
{
    MIDP_TRY(midp_storage_restore(phone, &contents->store));
    for (size_t index = 0; index < contents->count; index++) {
        const MidpStoreChange *entry = &contents->entries[index];
        bool is_outdated = index + 1 < contents->count && entry[1].id == entry->id;
        if (is_outdated || entry->kind != MIDP_STORE_PUT_RECORD)
            continue;
        MidpStoreChange put = contents->store;
        put.kind = MIDP_STORE_PUT_RECORD;
        put.id = entry->id;
        put.size = entry->size;
        put.data = entry->data;
        MIDP_TRY(midp_storage_restore(phone, &put));
    }
    return MIDP_OK;
}

/* ---- Writing ---- */

/* Bytes of outdated entries that are not worth a rewrite, however small the store. */
enum { SLACK = 4096 };

/* A whole file, built in two passes: with `bytes` NULL to measure it, and then to fill it. */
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

/* Measuring takes time in proportion to the store's size, so it is repeated only after the file has
 * grown by half that size. */
static bool is_mostly_history(MidpLog *log, const MidpPhone *phone, const MidpStoreChange *change)
{
    if (log->size < log->next_review)
        return false;
    Snapshot live = {0};
    describe(&live, phone, change);
    log->next_review = log->size + live.size / 2;
    return log->size > 2 * live.size + SLACK;
}

/* False after an unfinished write, or if the file was removed under the running game. */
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
