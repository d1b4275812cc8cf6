/* The fields that --watch names, and the variables that are watched under each name. */
#ifndef MIDP_PHONE_WATCH_H
#define MIDP_PHONE_WATCH_H

#include <midp/status.h>

/* A variable or an array. `type` is Java's letter for the element type, such as 'I' for int. */
typedef struct {
    const void *place;
    char type;
    int32_t length; /* -1 for a single value */
} MidpWatched;

typedef struct {
    MidpWatched watched;
    /* If it is not NULL, says what `watched` stands for now: a Java array may be replaced. */
    MidpWatched (*follow)(void *context, MidpWatched watched);
    void *context;
    int64_t number;       /* counts from 1 among the watches of one name */
    int64_t *seen, *last; /* the values last traced; the final values, once it has ended */
    int32_t seen_count, last_count;
    bool has_ended;
} MidpWatch;

typedef struct {
    const char *name;
    const char *key; /* what followed an equals sign, or else the name */
    MidpWatch *watches;
    size_t count, capacity;
    int64_t made;
} MidpWatchedField;

typedef struct MidpWatches {
    char *text;
    MidpWatchedField *fields;
    size_t count;
} MidpWatches;

/* `list` is NULL, or NAME[=KEY] with commas between. */
MidpStatus midp_watches_set_up(MidpWatches *watches, const char *list);
void midp_watches_free(MidpWatches *watches);

void midp_watch_add(MidpWatchedField *field, MidpWatch watch);
void midp_watch_end(MidpWatch *watch);

/* Traces each value that has changed since the last time. */
void midp_watches_look(MidpPhone *phone);

#endif
