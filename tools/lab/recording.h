/* A function's text, and what its comparisons saw on one run. instrument/instrument.c writes the
 * listings, and the copies that record. */
#ifndef LAB_RECORDING_H
#define LAB_RECORDING_H

#include "mark.h"

#include <stddef.h>

/* ---- Listings ---- */

typedef enum { LANGUAGE_JAVA, LANGUAGE_C, LANGUAGE_COUNT } Language;

typedef enum {
    SITE_COMPARISON,
    SITE_QUIET,    /* a comparison that stepping passes over, such as that of a `for` */
    SITE_CALL,     /* of a listing that answers yes or no */
    SITE_VARIABLE, /* a new number */
} SiteKind;

typedef struct {
    int32_t column, length;
} Span;

/* The operands of a call are its first argument and the others. A variable has one: its name. */
typedef struct {
    Span whole, operands[2];
} Place;

/* A place in a listing that has a value to show. */
typedef struct {
    SiteKind kind;
    int32_t line;
    const char *sign; /* of a comparison, such as "<=" */
    bool is_bits;     /* it reads best in binary */
    Place places[LANGUAGE_COUNT];
} Site;

typedef struct Recording Recording;

typedef struct {
    const char *const *lines[LANGUAGE_COUNT];
    int32_t line_count;
    const Site *sites;
    int32_t site_count;
    /* NULL for a helper. `recording` may be NULL. */
    bool (*run)(const Arguments *arguments, Recording *recording);
} Listing;

/* ---- Recordings ---- */

enum { MAX_LISTINGS = 3, MAX_STEPS = 2048, NO_STEP = -1 };

/* One site, reached once. The step of a call comes before those inside it. */
typedef struct {
    const Listing *listing;
    const Site *site;
    int32_t call; /* the steps of one call of a function share this number */
    int64_t values[2];
    Mark marks[2];
    bool result;
    int32_t caller; /* the step of the call that this one is inside, or NO_STEP */
} Step;

/* When it is full, later steps are left out. */
struct Recording {
    const Listing *const *shown;
    Step steps[MAX_STEPS];
    int32_t count, calls;
    int32_t open_call;    /* the step of the innermost call that has not returned */
    int32_t unseen_calls; /* that are open inside that one, and were left out */
};

/* Empties it. It will take the steps of these listings alone; those left out are NULL. */
void recording_start(Recording *recording, const Listing *const shown[MAX_LISTINGS]);

/* Whether the learner stops there. The other steps only show their values beside the code. */
bool step_is_stop(const Step *step);

/* Which step a test opens on. */
typedef enum {
    /* For a miss, the comparison that ruled a hit out; of several calls, that of the one which
     * came nearest. A hit took all of them, and so has only a closest call. */
    DECIDED_BY_MISS,
    DECIDED_BY_LAST,
    DECIDED_BY_FIRST_CALL, /* the last comparison of the first call that compared two marks */
} DecidedBy;

/* NO_STEP if there is no stop at all. */
int32_t recording_deciding_step(const Recording *recording, DecidedBy rule, bool hit);

/* The stop after (1) or before (-1) `from`, going round at the ends. */
int32_t recording_next_stop(const Recording *recording, int32_t from, int32_t direction);

/* How many of the steps before `end` are stops. */
int32_t recording_count_stops(const Recording *recording, int32_t end);

/* What to show at a site while step `now` is marked; NULL if that call did not reach the site. */
const Step *recording_step_at(const Recording *recording, const Listing *listing, const Site *site,
                              int32_t now);

enum { VALUE_SIZE = 80 };

/* One operand's value, such as "12". */
void step_describe_value(const Step *step, int operand, char text[VALUE_SIZE]);
/* Such as "12 < 9 no", "yes" or "= 4". */
void step_describe(const Step *step, char *text, size_t size);

/* ---- For the generated copies ---- */

/* These two return the result. */
bool recording_add(Recording *recording, Step step);
bool recording_end_call(Recording *recording, bool result);

#define ENTER(entered)                                                                             \
    __attribute__((unused)) const Listing *listing = &(entered);                                   \
    __attribute__((unused)) const int32_t call = recording ? ++recording->calls : 0

#define RECORD(index, ...)                                                                         \
    recording_add(                                                                                 \
        recording,                                                                                 \
        (Step){.listing = listing, .site = &listing->sites[index], .call = call, __VA_ARGS__})

#define COMPARE(index, left, sign, right, left_mark, right_mark)                                   \
    (recording ? RECORD(index, .values = {(left), (right)}, .marks = {(left_mark), (right_mark)},  \
                        .result = (left)sign(right))                                               \
               : (left)sign(right))

#define CALL(index, result, left_mark, right_mark)                                                 \
    (recording ? (RECORD(index, .marks = {(left_mark), (right_mark)}),                             \
                  recording_end_call(recording, (result)))                                         \
               : (result))

#define VARIABLE(index, name, mark)                                                                \
    (void)(recording && RECORD(index, .values = {(name)}, .marks = {(mark)}))

#endif
