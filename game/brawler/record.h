/* A saved record, read and written as a Java game would through DataInputStream and its twin. */
#ifndef BRAWLER_RECORD_H
#define BRAWLER_RECORD_H

#include <midp/midp.h>

enum { RECORD_CAPACITY = 256 };

/* Starts as all zero. The version, which comes first in the store, is not among the bytes. */
typedef struct {
    uint8_t bytes[RECORD_CAPACITY];
    int32_t length, position;
    bool is_damaged; /* a read went past the end, or found a value out of range */
} Record;

/* RecordStoreNotFoundException if nothing was ever saved under that name. */
MidpStatus record_load(MidpPhone *phone, const char *name, Record *record);
MidpStatus record_save(MidpPhone *phone, const char *name, const Record *record);

/* A number of `size` bytes, from 0 to `most`. Anything else marks the record, and gives 0. */
int32_t record_read_number(Record *record, int32_t size, int32_t most);
void record_read_text(Record *record, char *text, int32_t text_size);
/* Whether all of it has been read, and made sense. */
bool record_was_sound(const Record *record);

/* The caller sees to it that there is room. */
void record_write_number(Record *record, int32_t size, int32_t number);
void record_write_text(Record *record, const char *text);

#endif
