/* What a store file comes to: the last word on each record, from every entry that is sound. */
#ifndef MIDP_HOST_SAVES_CONTENTS_H
#define MIDP_HOST_SAVES_CONTENTS_H

#include <midp/storage.h>

/* It points into the file's bytes. */
typedef struct {
    MidpStoreChange store;    /* a CREATE; its name is NULL if that could not be read */
    MidpStoreChange *entries; /* for records, by id and then by age; the caller frees them */
    size_t count, capacity;
    size_t end; /* of the last sound entry */
    bool is_damaged;
} MidpContents;

/* Returns false if there is no memory. */
bool midp_contents_read(const uint8_t *file, size_t size, MidpContents *contents);

/* Gives the phone the store as it was in the end. Its history might not fit beside the others. */
MidpStatus midp_contents_restore(const MidpContents *contents, MidpPhone *phone);

#endif
