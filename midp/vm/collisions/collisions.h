/* Finds the collision tests in a game's bytecode, whatever they are called, and tells the overlay
 * of each answer that they give in a run.
 *
 *     VmCollisions *found = vm_collisions_find(suite);
 *     ... list found->tests, or run the game with found->breakpoints in its VmSettings ...
 *     vm_collisions_free(found);
 *
 * The steps, in the order to read them in:
 *
 *     search.c    picks the candidates: each pure method, and each condition inside the others
 *     reader.c    reads a candidate into a formula (formula.h), which can be worked out safely
 *     layout.c    guesses from the formula's comparisons which values are x, y, w and h
 *     probe.c     tries a guess on chosen boxes, and finds the classic test with the same answers
 *     model.c     those classic tests, and the truth
 *     axes.c      tells x from y
 *     tiles.c     classifies a candidate that looks at a tile map
 *     live.c      works out a test's boxes while the game runs
 *
 * Only the answers decide what a test is called, so a wrong guess is dropped and not reported. */
#ifndef MIDP_VM_COLLISIONS_COLLISIONS_H
#define MIDP_VM_COLLISIONS_COLLISIONS_H

#include "vm/collisions/formula.h"
#include "vm/machine/machine.h"

#include <midp/overlay.h>

/* ---- Boxes, as sums of a test's inputs ---- */

/* An input is a part of a formula that is no sum itself: b.x, or x >> 8. */
enum { VM_MOST_INPUTS = 32 };

typedef struct {
    VmFormula *at[VM_MOST_INPUTS];
    int32_t count;
} VmInputs;

/* A factor for each input, and then a constant. They count in quarters, for a test may halve a
 * size, and that half may be shared between two boxes. */
enum { VM_CONSTANT_TERM = VM_MOST_INPUTS, VM_WHOLE = 4 };

typedef struct {
    int64_t terms[VM_MOST_INPUTS + 1];
} VmSum;

/* `sum` + `times` x `other`. */
VmSum vm_sum_add(VmSum sum, int64_t times, const VmSum *other);
bool vm_sum_has_inputs(const VmSum *sum);

/* Arrays are indexed by box (a, then b), by axis, and by edge, in that order. The far edge is the
 * right or the bottom one. */
enum { VM_X, VM_Y };
enum { VM_NEAR, VM_FAR };

typedef struct {
    VmSum edges[2][2][2];
} VmLayout;

/* ---- A test ---- */

typedef enum {
    VM_RULE_EDGES,   /* a hit unless one box is wholly beyond an edge of the other */
    VM_RULE_CORNERS, /* a has a corner of b */
    VM_RULE_CORNERS_BOTH_WAYS,
    VM_RULE_STARTS, /* along each axis, one box starts within the other */
    VM_RULE_ENDS,   /* along each axis, one box starts or ends within the other */
    VM_RULE_COUNT
} VmRule;

/* A classic test. `reach` is how far a box's far edge may be from the other's near edge, and still
 * hit: 0 if they must overlap, 1 if touching counts, and -1 if an overlap of 1 is too little. */
typedef struct {
    VmRule rule;
    int32_t reach[2][2];
} VmModel;

/* The reach at a's left, top, right or bottom, for a side of 0 to 3. At a's left, it is b's. */
static inline int32_t vm_reach_at(const VmModel *model, int32_t side)
{
    return model->reach[side < 2][side % 2];
}

typedef enum {
    VM_TEST_NOT_CLASSIFIED,
    VM_TEST_POINT,
    VM_TEST_CORNERS,
    VM_TEST_EDGES,
    VM_TEST_OVERLAP,
    VM_TEST_CENTRES,
    VM_TEST_ENDS,
    VM_TEST_TILES,
} VmTestKind;

typedef enum {
    VM_MARGINS_SOUND, /* or there are none */
    VM_MARGINS_GROW,
    VM_MARGINS_MOVE,
    VM_MARGINS_ON_TWO_SIDES,
} VmMarginFault;

typedef struct {
    VmInputs inputs;
    VmLayout layout; /* with its margins taken off if they are sound, and otherwise without them */
    VmModel model;
    bool is_centred[2];
    bool rounds_halves; /* so its answers are the model's only for even sizes */

    /* Those of both boxes, as if all were taken off a's left, top, right and bottom. */
    int32_t margins[4];
    VmMarginFault margin_fault;

    /* A smallest false hit, and a smallest missed hit. One that does not exist is not `is_wrong`.
     */
    MidpCollision wrong_cases[2];
} VmBoxTest;

enum { VM_MOST_PROBES = 12, VM_WHOLE_SIZE = 48 };

/* A test that looks at a tile map at several points of one box. Each array is by axis first. */
typedef struct {
    VmFormula *probes[2][VM_MOST_PROBES];
    int32_t count;
    const VmFormula *position[2], *size[2]; /* a size is NULL if no probe depends on one */
    int32_t unreached[2][2];                /* at each edge of a box of VM_WHOLE_SIZE, by mistake */
} VmTileTest;

/* A guard is a comparison that is not about the boxes, such as `alive != 0`. */
enum { VM_MOST_GUARDS = 8 };

typedef struct VmCollisions VmCollisions;
typedef struct VmCollisionTest VmCollisionTest;

struct VmCollisionTest {
    VmBreakpoint breakpoint; /* where the test begins */
    const VmCollisions *all;
    VmCollisionTest *next;
    const VmMethod *method;
    bool is_whole_method;
    int32_t first_comparison; /* for a test inside a method, the offset that names it */
    const char *name;         /* the method's key, and for a test inside it its place */

    VmTestKind kind;
    VmFormula *formula;
    int64_t miss; /* the formula's outcome for a miss */
    union {
        VmBoxTest boxes;
        VmTileTest tiles;
    };

    /* The code is this test only if applies[n], where bit k of n is whether guard k holds. */
    VmFormula *guards[VM_MOST_GUARDS];
    int32_t guard_count;
    bool applies[1 << VM_MOST_GUARDS];
};

/* NULL unless the class file has kept the names of its locals. */
const char *vm_name_of_local(const VmCollisionTest *test, int32_t slot);

/* ---- All of a game's tests ---- */

struct VmCollisions {
    VmCollisionTest *tests; /* whole methods first, each kind in the suite's order */
    bool is_cut_short;      /* the game has more code than is searched */
    MidpTable breakpoints;  /* for VmSettings */

    VmLoader loader; /* of its own, so that the search leaves no mark on any run */
    VmFormulaPool *pool;
    MidpTable getters; /* the formula of each, by the address of its bytecode */
    MidpTable clues;   /* see axes.c */
};

/* Runs none of the game's code. The suite must outlive the result. NULL if there is no memory. */
VmCollisions *vm_collisions_find(const VmSuite *suite);
/* Ignores NULL. */
void vm_collisions_free(VmCollisions *collisions);

#endif
