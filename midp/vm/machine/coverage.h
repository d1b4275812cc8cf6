/* Coverage: counters for every method, `catch` and branch of a game, which a run fills in.
 *
 *     VmCoverage coverage;
 *     vm_coverage_open(&coverage, suite);
 *     coverage.counters = calloc(coverage.counter_count, sizeof(VmCounter));
 *     VmSettings settings = {.suite = suite, .coverage = &coverage};
 *     ... run a phone, and read the counters ...
 *
 * The compiler emits counting instructions only for a machine that has a VmCoverage, so any other
 * run pays nothing. Counting changes nothing that a game can see.
 *
 * Reaching both outcomes of `x < y` does not tell it from `x <= y`. So a comparison has a counter
 * for each of five ranges of x - y, and its two outcomes follow from those. */
#ifndef MIDP_VM_MACHINE_COVERAGE_H
#define MIDP_VM_MACHINE_COVERAGE_H

#include "vm/classfile/classfile.h"

typedef enum { VM_BELOW, VM_ONE_BELOW, VM_EQUAL, VM_ONE_ABOVE, VM_ABOVE, VM_RANGE_COUNT } VmRange;

/* The middle three ranges are its boundary. */
enum { VM_BOUNDARY_RANGES = 3 };

/* All zero until it is hit. A gap is the distance between a comparison's operands, and is 0 for any
 * other counter. The times are virtual, and that of a gap is of its first hit. */
typedef struct {
    uint64_t hits;
    uint32_t least_gap, widest_gap;
    int64_t least_gap_time, widest_gap_time, last_time;
} VmCounter;

typedef enum {
    VM_BRANCH_EQUALITY, /* == or != of ints */
    VM_BRANCH_ORDER,    /* <, <=, > or >= of ints */
    VM_BRANCH_OTHER,    /* of references or longs, where the gap is only 0 or 1 */
    VM_BRANCH_SWITCH,   /* which has a counter for the default, and then one for each case */
} VmBranchKind;

/* An `if` has two outcomes: 0 goes on and 1 jumps. A switch has one for each place that it can jump
 * to. */
typedef struct {
    VmBranchKind kind;
    int32_t offset;
    int32_t first_counter, counter_count;
    int32_t outcome_count;
    const int32_t *outcomes; /* for each counter, the outcome that it stands for, from 0 */

    /* A comparison of order has three counters from `first_decisive`, for the times when it is one
     * below, equal or one above, and also decides its whole condition. Unless && or || follows it
     * in a chain, it always decides, and they are the middle three of its ranges. */
    int32_t first_decisive;
    bool is_in_chain;
} VmBranch;

typedef struct {
    const VmDeclaration *class;
    const VmMember *member;
    int32_t first_counter; /* counts its calls; one for each of its catches follows */
    VmBranch *branches;    /* in order of offset */
    int32_t branch_count;
} VmCoveredMethod;

typedef struct {
    VmCoveredMethod *methods; /* all that have code, by class in the suite's order */
    size_t method_count, method_capacity;
    size_t counter_count;
    MidpTable by_code; /* by the address of their bytecode, which lies in the suite */
    MidpArena arena;

    /* The owner provides the counters, as zeros. Runs add to these until the owner clears them. */
    VmCounter *counters;
    /* Totals, from which a tool can judge what the runs have cost. */
    int64_t hits;        /* on all counters */
    int64_t calls;       /* of all methods, the library's too */
    int64_t array_bytes; /* made or copied */
} VmCoverage;

/* Lists the suite's branches, leaving out any class that cannot be read. It then serves any number
 * of runs of that very VmSuite. Returns false if there is no memory; close it even then. */
bool vm_coverage_open(VmCoverage *coverage, const VmSuite *suite);
void vm_coverage_close(VmCoverage *coverage);

/* ---- For the compiler and the interpreter ---- */

/* Each returns NULL if there is none. */
const VmCoveredMethod *vm_coverage_method(const VmCoverage *coverage, const VmCode *code);
const VmBranch *vm_coverage_branch(const VmCoveredMethod *method, int32_t offset);

static inline void vm_counter_hit(VmCounter *counter, uint32_t gap, int64_t now)
{
    if (counter->hits++ == 0 || gap < counter->least_gap) {
        counter->least_gap = gap;
        counter->least_gap_time = now;
    }
    if (gap > counter->widest_gap) {
        counter->widest_gap = gap;
        counter->widest_gap_time = now;
    }
    counter->last_time = now;
}

#endif
