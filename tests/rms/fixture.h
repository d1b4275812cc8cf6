/* A phone with one open store, and records that are text. */
#ifndef TESTS_RMS_FIXTURE_H
#define TESTS_RMS_FIXTURE_H

#include "support/rig.h"

typedef struct {
    Rig *rig;
    MidpPhone *phone;
    MidpRecordStore *store; /* "store" */
} Fixture;

/* The store has a record for each letter. */
Fixture fixture_open(const char *letters);

MidpRecordStore *open_store(MidpPhone *phone, const char *name);
int32_t add_text(MidpRecordStore *store, const char *text);
MidpStatus set_text(MidpRecordStore *store, int32_t id, const char *text);

typedef struct {
    char text[512];
} Line;

Line text_of(MidpRecordStore *store, int32_t id);

/* The records that are left to an enumeration, joined. */
Line rest_of(MidpRecordEnumeration *enumeration);

/* Makes a getter into an expression. */
int32_t value_of(MidpStatus (*get)(MidpRecordStore *, int32_t *), MidpRecordStore *store);

/* A filter and a comparator that go by the first byte. The context, if any, counts the calls. */
MidpStatus is_small_letter(void *calls, const int8_t *data, int32_t length, bool *matches);
MidpStatus by_letter(void *calls, const int8_t *first, int32_t first_length, const int8_t *second,
                     int32_t second_length, int32_t *order);

#define ASSERT_LINE(call, expected)                                                                \
    do {                                                                                           \
        Line line = (call);                                                                        \
        ck_assert_str_eq(line.text, expected);                                                     \
    } while (0)

#endif
