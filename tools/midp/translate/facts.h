/* Facts: what is sure to hold at one point of a method, such as that `self.hero` is not null. */
#ifndef TOOLS_MIDP_TRANSLATE_FACTS_H
#define TOOLS_MIDP_TRANSLATE_FACTS_H

#include "code.h"

typedef enum {
    NOT_NULL,
    NOT_NEGATIVE,
    BELOW_LENGTH, /* of `array` */
    BELOW_NUMBER, /* `bound` */
} FactKind;

typedef struct {
    FactKind kind;
    const Expression *subject, *array;
    int64_t bound;
} Fact;

/* A method has room for this many. Further facts are not learnt, which only leaves more checks. */
enum { FACT_WORDS = 4, MOST_FACTS = 64 * FACT_WORDS };

/* The facts that a method's states speak of. All zero but the program is an empty table. */
typedef struct {
    Program *program;
    int32_t count;
    uint32_t hashes[MOST_FACTS];
    Fact facts[MOST_FACTS];
    Places depends[MOST_FACTS]; /* a write to any of these may make the fact false */
} FactTable;

typedef struct {
    uint64_t facts[FACT_WORDS];
    uint64_t ready; /* the lazy classes that have been initialised */
} State;

/* It does nothing for a subject that calls or assigns. */
void learn(FactTable *table, State *state, Fact fact);
bool holds(const FactTable *table, const State *state, Fact fact);
void forget(const FactTable *table, State *state, const Places *written);

/* The least number that the subject is known to be below; INT64_MAX if there is none. Being below
 * the length of any array gives `any_length`. */
int64_t known_bound(const FactTable *table, const State *state, const Expression *subject,
                    int64_t any_length);

/* What holds in either state, and what holds in both. The second returns whether `state` changed.
 */
void unite(State *state, const State *other);
bool intersect(State *state, const State *other);

#endif
