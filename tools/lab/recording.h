/* A function's source, and what its comparisons saw on one run. instrument/instrument.c writes the
 * listings, and the copies that record. */
#ifndef LAB_RECORDING_H
#define LAB_RECORDING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A comparison in a listing. */
typedef struct {
    int32_t line, column, length;
    const char *sign; /* such as "<=". Empty if this is a bool that is set without comparing */
    bool is_bits;     /* its operands read best in binary */
    bool is_loop;     /* it only counts the rounds of a `for`, and so is shown but never marked */
} Site;

typedef struct {
    const char *name, *path;
    const char *const *lines;
    int32_t line_count;
    const Site *sites;
    int32_t site_count;
} Listing;

/* One site, reached once. */
typedef struct {
    const Listing *listing;
    const Site *site;
    int32_t call; /* the steps of one call of a function share this number */
    int64_t left, right;
    bool is_unsigned, result;
} Step;

enum { MAX_STEPS = 4096, NO_STEP = -1 };

/* When it is full, each new step replaces the last. */
typedef struct {
    Step steps[MAX_STEPS];
    int32_t count, calls;
} Recording;

/* How a function comes to its answer. */
typedef enum {
    DECIDED_BY_LAST,        /* it returns as soon as it knows */
    DECIDED_BY_FIRST_TRUE,  /* it lists the ways to miss */
    DECIDED_BY_FIRST_FALSE, /* all must hold, in at least one call */
} DecidedBy;

bool recording_add(Recording *recording, Step step);

/* Drops the steps of all other functions. */
void recording_keep_only(Recording *recording, const Listing *const *listings, int32_t count);

/* The step of that function which settled the answer. Where it took all of them, this is the one
 * that came closest to going the other way. If the function never ran, the last step of any, or
 * NO_STEP. */
int32_t recording_deciding_step(const Recording *recording, const Listing *listing, DecidedBy rule);

/* The step to mark after (1) or before (-1) `from`, going round at the ends. */
int32_t recording_next_step(const Recording *recording, int32_t from, int32_t direction);

/* How many of the steps before `end` can be marked. */
int32_t recording_count_steps(const Recording *recording, int32_t end);

/* What to show at a site while step `now` is marked; NULL if that call did not reach the site. */
const Step *recording_step_at(const Recording *recording, const Listing *listing, const Site *site,
                              int32_t now);

/* Such as "12 < 9 no". */
void step_describe(const Step *step, char *text, size_t size);

/* ---- For the generated copies ---- */

#define ENTER(entered)                                                                             \
    __attribute__((unused)) const Listing *listing = &(entered);                                   \
    __attribute__((unused)) const int32_t call = ++recording->calls

#define IS_UNSIGNED(number) _Generic((number) + 0, uint64_t : true, default : false)

/* An int, as the comparison itself is. */
#define COMPARE(site, left, sign, right)                                                           \
    ((int)recording_add(recording,                                                                 \
                        (Step){listing, &listing->sites[site], call, (int64_t)(left),              \
                               (int64_t)(right), IS_UNSIGNED(left), (left)sign(right)}))

#define VALUE(site, value)                                                                         \
    recording_add(recording, (Step){listing, &listing->sites[site], call, 0, 0, false, (value)})

#endif
