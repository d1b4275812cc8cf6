/* What checks.c shares with the two analyses that it asks. */
#ifndef TOOLS_MIDP_TRANSLATE_CHECKS_H
#define TOOLS_MIDP_TRANSLATE_CHECKS_H

#include "facts.h"

typedef struct {
    Program *program;
    Method *method;
    FactTable table;
    int64_t writes_seen;
    bool initialises_fields; /* in a constructor that sets its class's fields, or a static
                                initialiser */
    bool has_changed;
} Checker;

static inline void keep_assumption_if(Checker *checker, bool *assumption, bool is_true)
{
    checker->has_changed |= *assumption && !is_true;
    *assumption &= is_true;
}

/* ---- fields.c ---- */

/* Gives each field's `is_always_set` its first value. */
void assume_fields_are_set(const Class *class);
/* A static initialiser, or a constructor that does not call another of its own class. */
bool initialises_fields(const Method *method);
/* Whether the field is one that the method being checked has to set. */
bool is_being_initialised(const Checker *checker, const Expression *place);

/* From here on other code can see the fields: those in `read`, or all if that is NULL. */
void expose_fields(Checker *checker, const State *state, const Places *read);
void let_self_escape(Checker *checker, const State *known);
/* Calls let_self_escape if `self` escapes as one of the operands. */
void watch_self(Checker *checker, const Expression *user, const State *known);

/* ---- ranges.c ---- */

int64_t least_length(const Expression *array);
bool is_not_negative(const Checker *checker, const State *known, const Expression *value);
bool is_inside(const Checker *checker, const State *known, const Expression *array,
               const Expression *index);
/* Whether the target, if it is a variable, is sure not to be negative afterwards. */
bool stays_non_negative(const Checker *checker, const Expression *assignment, const State *known);

#endif
