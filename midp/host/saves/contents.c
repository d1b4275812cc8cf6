#include "host/saves/contents.h"

#include "base/array.h"
#include "host/saves/format.h"

#include <stdlib.h>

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
