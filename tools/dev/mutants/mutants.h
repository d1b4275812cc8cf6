/* Mutation testing of `midp verify`. A mutant is a copy of a JAR with one integer comparison
 * changed. It stands in for a port with one mistake, which `midp verify` should catch. */
#ifndef TOOLS_DEV_MUTANTS_MUTANTS_H
#define TOOLS_DEV_MUTANTS_MUTANTS_H

#include "dev/common/batch.h"

#define PROGRAM "mutants"

/* ---- Changing a JAR: mutation.c ---- */

typedef enum { NEGATE, MOVE_BOUNDARY } Change;

/* An if_icmp instruction, and what it becomes. */
typedef struct {
    const VmCoveredMethod *method;
    const VmBranch *branch;
    VmOpcode right, wrong;
} Mutation;

/* Chooses from all of the JAR's comparisons alike, dead code included, and none twice. Lowers
 * `count` if there are too few. The caller frees the result, which is NULL if there is no memory.
 */
Mutation *mutations_choose(const VmCoverage *coverage, Change change, uint64_t seed, size_t *count);

/* Writes the suite as a JAR. `mutation` is NULL for an unchanged copy. */
bool mutant_write(const VmSuite *suite, const Mutation *mutation, const char *path);

/* ---- Trying one game's mutants: trial.c ---- */

typedef enum {
    CAUGHT,
    UNCALLABLE,
    METHOD_NEVER_RAN,
    COMPARISON_NEVER_RAN,
    NEVER_EQUAL,
    NO_EFFECT,
    NO_VERDICT,
    RESULT_COUNT
} Result;

typedef struct {
    const char *midp, *jars, *output, *effort;
    Change change;
    int64_t count, seed;

    FILE *table;
    int64_t totals[RESULT_COUNT], games, games_left_out;
} Experiment;

/* Adds a row for each mutant. Prints the cause and returns false if the game cannot be tried. */
bool try_game(Experiment *experiment, const char *name);

/* ---- The results: table.c ---- */

/* Each row is written to the disk and shown at once, since an experiment may take hours. */
bool table_open(Experiment *experiment);
void table_add(Experiment *experiment, const char *name, const Mutation *mutation, Result result);
/* Prints the totals. */
bool table_close(Experiment *experiment);

#endif
