/* The bytes of a store file (docs/saves.md): a header, then one entry for each change. */
#ifndef MIDP_HOST_SAVES_FORMAT_H
#define MIDP_HOST_SAVES_FORMAT_H

#include <midp/storage.h>

enum { MIDP_STORE_FORMAT = 1, MIDP_STORE_HEADER_SIZE = 16, MIDP_ENTRY_HEAD_SIZE = 40 };

void midp_format_write_header(uint8_t *bytes);

/* The file's format version, or 0 if it does not begin with a sound header. */
uint32_t midp_format_read_header(const uint8_t *bytes, size_t size);

/* A change is an entry as it stands, except for a CREATE: its data is the store's name with a zero
 * byte, and its id is the number of records that were written together with it. */
void midp_format_write_entry(uint8_t *bytes, size_t offset_in_file, const MidpStoreChange *entry);

typedef enum {
    MIDP_ENTRY_SOUND,
    MIDP_ENTRY_UNFINISHED, /* the file ends, or is all zeros from here, as after a power cut */
    MIDP_ENTRY_DAMAGED,
    MIDP_ENTRY_DAMAGED_DATA, /* its head is sound, and so says where the next one is */
} MidpEntryState;

/* Reads the entry at `offset` in a file. Its data points into the file, and it has no name. */
MidpEntryState midp_format_read_entry(const uint8_t *file, size_t file_size, size_t offset,
                                      MidpStoreChange *entry);

#endif
