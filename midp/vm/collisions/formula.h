/* A formula: what a piece of bytecode computes, as a tree over its locals and fields.
 *
 *     return x < b.x + b.w;       IFNE(IF_ICMPLT(this.x, IADD(b.x, b.w)), 1, 0)
 *
 * A formula can be worked out for any values without running the game, and so without harming it.
 * Its kinds are named by Java's opcodes:
 *
 *     LDC                      `number`
 *     ILOAD, LLOAD, ALOAD      the local whose slot is `number`
 *     GETSTATIC, GETFIELD      the VmField `member`, of the operand if there is one
 *     IALOAD to SALOAD         an array and an index; ARRAYLENGTH has only the array
 *     INSTANCEOF               whether the operand is of the VmClass `member`
 *     INVOKEVIRTUAL            what the getter `member` returns, by the operand's class
 *     IADD to LCMP             arithmetic
 *     IF_ICMPLT, IF_ICMPEQ     a comparison
 *     IFNE                     a choice: a comparison, the formula if it holds, and the one if not
 *
 * Choices are only ever at the top, and comparisons only in choices. Equal formulas are one and the
 * same, so they can be compared as pointers. */
#ifndef MIDP_VM_COLLISIONS_FORMULA_H
#define MIDP_VM_COLLISIONS_FORMULA_H

#include "vm/classfile/classfile.h"

typedef struct VmFormula VmFormula;

struct VmFormula {
    VmOpcode opcode;
    int64_t number;
    const void *member;
    VmFormula *operands[3];

    int32_t size; /* of the tree, or for a choice its depth */
    VmFormula *next_in_bucket;
    uint32_t walk;     /* the latest walk that has come by, */
    VmFormula *result; /* and what that walk made of it */
};

static inline bool vm_formula_is_number(const VmFormula *formula)
{
    return formula->opcode == JAVA_LDC;
}

static inline bool vm_formula_is_choice(const VmFormula *formula)
{
    return formula->opcode == JAVA_IFNE;
}

static inline bool vm_formula_is_arithmetic(const VmFormula *formula)
{
    return JAVA_IADD <= formula->opcode && formula->opcode <= JAVA_LCMP;
}

static inline bool vm_formula_is_element(const VmFormula *formula)
{
    return JAVA_IALOAD <= formula->opcode && formula->opcode <= JAVA_SALOAD;
}

/* ---- Making formulas ---- */

enum { VM_MOST_FORMULAS = 1 << 15, VM_MOST_NEW_FORMULAS = 2048, VM_FORMULA_BUCKETS = 1 << 12 };

/* A pool starts as zeros, is given its work, and goes back to 0. Once it has failed, by being full
 * or out of work, the formulas that it gives mean nothing. */
typedef struct {
    int64_t work_left;
    bool has_failed;
    uint32_t walk;
    size_t count, room;
    VmFormula *buckets[VM_FORMULA_BUCKETS];
    VmFormula formulas[VM_MOST_FORMULAS];
} VmFormulaPool;

/* Returns false if the pool has failed. */
bool vm_pool_spend(VmFormulaPool *pool, int64_t work);

/* Forgets a failure, and the formulas that were made since the pool had `count`. There is then
 * room for VM_MOST_NEW_FORMULAS. */
void vm_pool_go_back(VmFormulaPool *pool, size_t count);

VmFormula *vm_formula_number(VmFormulaPool *pool, int64_t number);

/* Any kind but a choice. Arithmetic on numbers gives a number. A comparison gives a truth: a
 * formula whose outcomes are 1 and 0. */
VmFormula *vm_formula_make(VmFormulaPool *pool, VmFormula wanted);

VmFormula *vm_formula_choose(VmFormulaPool *pool, VmFormula *comparison, VmFormula *yes,
                             VmFormula *no);
VmFormula *vm_formula_if(VmFormulaPool *pool, VmFormula *truth, VmFormula *yes, VmFormula *no);

/* ---- Using formulas ---- */

/* Where the values come from. `read` is asked about every part of a formula, from the top down. It
 * returns false to have that part worked out from its operands; a part that has none is then 0. */
typedef struct VmSource VmSource;
struct VmSource {
    bool (*read)(VmSource *source, const VmFormula *part, int64_t *value);
};

/* As Java would work it out, except that dividing by 0 gives 0. */
int64_t vm_formula_value(const VmFormula *formula, VmSource *source);

/* Lists the different comparisons that a formula has. Returns -1 if there are more than `room`. */
int32_t vm_formula_comparisons(VmFormulaPool *pool, VmFormula *formula, VmFormula **comparisons,
                               int32_t room);

/* Whether the formula has just two outcomes, which are numbers. */
bool vm_formula_is_yes_or_no(VmFormulaPool *pool, VmFormula *formula);

/* The formula that is left if comparison n of the list is known to give bit n of `outcomes`. */
VmFormula *vm_formula_assuming(VmFormulaPool *pool, VmFormula *formula,
                               VmFormula *const *comparisons, int32_t count, uint32_t outcomes);

/* The first local, field or element that goes into a value. */
const VmFormula *vm_formula_origin(const VmFormula *formula);

/* The object that a value belongs to: `b` for b.x >> 8 and for b[2], and `i` for xs[i]. NULL for a
 * local or a static field. */
const VmFormula *vm_formula_owner(const VmFormula *formula);

/* A number that puts values in the order of their declaration: locals by slot, and after each local
 * its fields. */
uint64_t vm_formula_rank(const VmFormula *formula);

#endif
