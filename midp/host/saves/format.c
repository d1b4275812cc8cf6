#include "host/saves/format.h"

#include <string.h>
#include <xxhash.h>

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

/* The offset counts, so that a record which holds a copy of an entry is never taken for one. */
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
