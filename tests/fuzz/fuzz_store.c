/* A record store's file is loaded, used and loaded again, which must give what was left. Each input
 * is tried as it is, and with its checksums put right, or few would get past them. */
#include "fuzz/host/folders.h"
#include "fuzz/host/phone.h"
#include "host/saves/names.h"
#include "host/saves/saves.h"
#include "host/saves/store_file.h"
#include "phone/phone.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

/* ---- The file ---- */

/* Each entry that can be read up to its checksums gets the right ones. */
static void seal(const uint8_t *data, size_t size, uint8_t *sealed)
{
    memcpy(sealed, data, size);
    if (size >= MIDP_STORE_HEADER_SIZE)
        midp_format_write_header(sealed);
    for (size_t offset = MIDP_STORE_HEADER_SIZE; offset + MIDP_ENTRY_HEAD_SIZE <= size; offset++) {
        MidpStoreChange entry;
        midp_format_read_entry(data, size, offset, &entry);
        if (data[offset] && entry.kind <= MIDP_STORE_DELETE_RECORD && entry.size >= 0 &&
            (size_t)entry.size <= size - offset - MIDP_ENTRY_HEAD_SIZE) {
            midp_format_write_entry(sealed + offset, offset, &entry);
            offset += MIDP_ENTRY_HEAD_SIZE + (size_t)entry.size - 1;
        }
    }
}

/* Under the name that its store must have. */
static void put_file(const MidpMidletDescriptor *midlet, const uint8_t *data, size_t size)
{
    MidpContents contents;
    char name[300];
    FUZZ_REQUIRE(midp_contents_read(data, size, &contents));
    snprintf(name, sizeof name, "%s/%s", midp_name_of_suite(midlet, "fuzz").text,
             midp_name_of_store(contents.store.name ? contents.store.name : "").text);
    free(contents.entries);
    make_empty_folder(midp_name_of_suite(midlet, "fuzz").text);
    fuzz_write(name, data, size);
}

/* ---- A game's calls. Only a change may fail: the store may be full, or out of ids. ---- */

static MidpStatus by_size(void *context, const int8_t *first, int32_t first_length,
                          const int8_t *second, int32_t second_length, int32_t *order)
{
    (void)context, (void)first, (void)second;
    *order = (first_length > second_length) - (first_length < second_length);
    return MIDP_OK;
}

static MidpStatus change_records(MidpRecordStore *store, MidpRecordEnumeration *records)
{
    static const int8_t filler[3000] = {1, 2, 3};
    int32_t id;
    while (midp_record_enumeration_next_record_id(records, &id) == MIDP_OK) {
        const int8_t *data;
        int32_t size;
        FUZZ_REQUIRE(midp_record_store_get_record(store, id, &data, &size) == MIDP_OK);
        MIDP_TRY(size % 2 ? midp_record_store_delete_record(store, id)
                          : midp_record_store_set_record(store, id, data, size, 0, size / 2));
    }
    /* Enough history for the file to be written afresh. */
    MIDP_TRY(midp_record_store_add_record(store, filler, sizeof filler, 0, sizeof filler, &id));
    MIDP_TRY(midp_record_store_set_record(store, id, filler, sizeof filler, 0, sizeof filler));
    MIDP_TRY(midp_record_store_set_record(store, id, filler, sizeof filler, 0, 1));
    return midp_record_store_add_record(store, NULL, 0, 0, 0, &id);
}

static void use_store(MidpPhone *phone, const char *name)
{
    MidpRecordStore *store;
    MidpRecordEnumeration *records;
    int32_t available;
    FUZZ_REQUIRE(midp_record_store_open_record_store(phone, name, false, &store) == MIDP_OK);
    FUZZ_REQUIRE(midp_record_store_get_size_available(store, &available) == MIDP_OK &&
                 available >= 0);
    FUZZ_REQUIRE(midp_record_store_enumerate_records(store, NULL, NULL, by_size, NULL, false,
                                                     &records) == MIDP_OK);
    MidpStatus status = change_records(store, records);
    FUZZ_REQUIRE(status == MIDP_OK || status == MIDP_RECORD_STORE_FULL_EXCEPTION);
    FUZZ_REQUIRE(midp_record_store_close_record_store(store) == MIDP_OK);
}

/* ---- Runs ---- */

static MidpStatus add_to_hash(void *context, const MidpStoreChange *change)
{
    uint64_t *hash = context;
    int64_t numbers[] = {change->version, change->next_id, change->last_modified, change->id};
    *hash = XXH3_64bits_withSeed(numbers, sizeof numbers, *hash);
    *hash = XXH3_64bits_withSeed(change->name, strlen(change->name), *hash);
    *hash = XXH3_64bits_withSeed(change->data, (size_t)change->size, *hash);
    return MIDP_OK;
}

static MidpStatus save_change(void *saves, const MidpStoreChange *change)
{
    return midp_saves_change(saves, change);
}

static int skip_waiting(int file)
{
    (void)file;
    return 0;
}

/* Returns a hash of the stores that it ends with, or 0 if the folder was refused. */
static uint64_t run(const MidpMidletDescriptor *midlet, bool makes_changes)
{
    MidpDisk disk = midp_disk_real();
    disk.sync = skip_waiting;
    MidpPhone *phone = open_phone(midlet, NULL);
    MidpSavesSettings settings = {
        .messenger.program = "fuzz", .root = fuzz_folder(), .midlet = midlet, .disk = &disk};
    MidpSaves *saves = midp_saves_open(&settings, phone);
    phone->host.context = saves;
    phone->host.store_changed = save_change;

    uint64_t hash = saves && midp_saves_access(saves) == MIDP_SAVES_WRITABLE;
    const char *const *names;
    int32_t count;
    FUZZ_REQUIRE(midp_record_store_list_record_stores(phone, &names, &count) == MIDP_OK);
    if (hash && makes_changes && count > 0)
        use_store(phone, names[0]);
    if (hash)
        midp_storage_describe(phone, NULL, add_to_hash, &hash);
    midp_phone_close(phone);
    midp_saves_close(saves);
    return hash;
}

static void try_file(const uint8_t *data, size_t size)
{
    static const MidpMidletDescriptor midlet = {.name = "Demo"};
    put_file(&midlet, data, size);
    uint64_t left = run(&midlet, true);
    FUZZ_REQUIRE(run(&midlet, false) == left);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint8_t *sealed = malloc(size + 1);
    FUZZ_REQUIRE(sealed);
    seal(data, size, sealed);
    try_file(sealed, size);
    if (memcmp(sealed, data, size) != 0)
        try_file(data, size);
    free(sealed);
    return 0;
}
