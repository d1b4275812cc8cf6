/* What the files of this folder need of one another. Nothing outside it includes this. */
#ifndef MIDP_VM_COLLISIONS_INTERNAL_H
#define MIDP_VM_COLLISIONS_INTERNAL_H

#include "vm/collisions/collisions.h"
#include "vm/collisions/reader.h"

/* ---- layout.c ---- */

enum { VM_MOST_COMPARISONS = 64, VM_MOST_AXES = 4 };

/* A set of comparisons, with a bit for each. */
typedef uint64_t VmComparisonSet;

/* The comparisons along one axis. `positions` are the inputs that place the two boxes, or -1 for a
 * box that is given by its edges. */
typedef struct {
    VmComparisonSet comparisons;
    int32_t positions[2];
} VmAxis;

/* A formula's comparisons, each with its two sides as sums. */
typedef struct {
    VmInputs inputs;
    VmFormula *comparisons[VM_MOST_COMPARISONS];
    VmSum sides[VM_MOST_COMPARISONS][2];
    int32_t count;
    bool sees_through_halves; /* or else `w / 2` is an input of its own; for the caller to set */
    bool has_halves;
    VmAxis axes[VM_MOST_AXES];
    int32_t axis_count;
} VmOutline;

/* Returns false if the formula has too many comparisons or inputs. */
bool vm_outline(VmFormulaPool *pool, VmFormula *formula, VmOutline *outline);

/* These two take an outline that has two axes. */
bool vm_is_guard(const VmOutline *outline, int32_t comparison);

/* Offers `accepts` each layout that the comparisons in `used` allow, until it returns true. Its
 * axes may be the wrong way round. */
typedef bool VmLayoutJudge(void *context, const VmLayout *layout);
bool vm_try_layouts(const VmOutline *outline, VmComparisonSet used, VmLayoutJudge *accepts,
                    void *context);

VmSum vm_size_of(const VmLayout *layout, int32_t box, int32_t axis);
int64_t vm_sum_value(const VmSum *sum, const int64_t values[VM_MOST_INPUTS]);

/* ---- axes.c ---- */

enum { VM_ROUNDS_OF_CLUES = 3 };

/* To be called for every verified method in each round, once the getters are known. */
void vm_collect_clues(VmCollisions *game, const VmMethod *method, int32_t round);

/* Whether the two coordinates of each of `count` boxes are x and y, and not y and x. */
bool vm_are_x_and_y(const VmCollisionTest *test, const VmFormula *positions[][2], int32_t count);

/* ---- model.c ---- */

/* Two boxes, in quarters. */
typedef struct {
    int64_t edges[2][2][2];
} VmBoxes;

VmBoxes vm_boxes_of(const VmLayout *layout, const int64_t values[VM_MOST_INPUTS]);
bool vm_model_hits(const VmModel *model, const VmBoxes *boxes);

/* The boxes that a classified test has for those values of its inputs, and whether its answer is
 * right. */
MidpCollision vm_judge_answer(const VmCollisionTest *test, const int64_t values[VM_MOST_INPUTS],
                              bool is_hit);

/* ---- probe.c and tiles.c ---- */

/* Each takes a test that has its method and its formula, and fills in the rest or returns false. */
bool vm_classify_boxes(VmFormulaPool *pool, const VmOutline *outline, VmCollisionTest *test);
bool vm_classify_tiles(VmFormulaPool *pool, VmCollisionTest *test);

/* ---- live.c ---- */

/* For a test's breakpoint. */
void vm_tell_overlay(const VmBreakpoint *breakpoint, const VmThread *thread);

#endif
