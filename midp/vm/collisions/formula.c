#include "vm/collisions/formula.h"

/* This bounds the time that working out a formula takes, and the depth of every recursion here. */
enum { LARGEST_SIZE = 160 };

static bool is_comparison(const VmFormula *formula)
{
    return formula->opcode == JAVA_IF_ICMPLT || formula->opcode == JAVA_IF_ICMPEQ;
}

/* ---- Values ---- */

/* An int is worked on as a long, and cut back afterwards. */
static int64_t calculate_wide(VmOpcode opcode, int64_t a, int64_t b)
{
    int32_t int_shift = (int32_t)(b & 31), long_shift = (int32_t)(b & 63);
    /* clang-format off */
    switch (opcode) {
    case JAVA_IADD: case JAVA_LADD: return midp_long_add(a, b);
    case JAVA_ISUB: case JAVA_LSUB: return midp_long_subtract(a, b);
    case JAVA_IMUL: case JAVA_LMUL: return midp_long_multiply(a, b);
    case JAVA_IDIV: case JAVA_LDIV: return b ? midp_long_divide_unchecked(a, b) : 0;
    case JAVA_IREM: case JAVA_LREM: return b ? midp_long_remainder_unchecked(a, b) : 0;
    case JAVA_INEG: case JAVA_LNEG: return midp_long_negate(a);
    case JAVA_IAND: case JAVA_LAND: return a & b;
    case JAVA_IOR:  case JAVA_LOR:  return a | b;
    case JAVA_IXOR: case JAVA_LXOR: return a ^ b;
    case JAVA_ISHL:  return midp_long_shift_left(a, int_shift);
    case JAVA_LSHL:  return midp_long_shift_left(a, long_shift);
    case JAVA_ISHR:  return midp_long_shift_right(a, int_shift);
    case JAVA_LSHR:  return midp_long_shift_right(a, long_shift);
    case JAVA_IUSHR: return (uint32_t)a >> int_shift;
    case JAVA_LUSHR: return midp_long_shift_right_unsigned(a, long_shift);
    case JAVA_I2B:   return midp_to_byte(a);
    case JAVA_I2C:   return midp_to_char(a);
    case JAVA_I2S:   return midp_to_short(a);
    case JAVA_LCMP:  return (a > b) - (a < b);
    case JAVA_IF_ICMPLT: return a < b;
    case JAVA_IF_ICMPEQ: return a == b;
    default: return a;
    }
    /* clang-format on */
}

static int64_t calculate(VmOpcode opcode, int64_t a, int64_t b)
{
    const char *effect = vm_opcode_effect(opcode);
    bool gives_long = effect[effect[1] == ':' ? 2 : 3] == 'J';
    return gives_long ? calculate_wide(opcode, a, b) : midp_to_int(calculate_wide(opcode, a, b));
}

int64_t vm_formula_value(const VmFormula *formula, VmSource *source)
{
    while (vm_formula_is_choice(formula))
        formula = formula->operands[vm_formula_value(formula->operands[0], source) ? 1 : 2];
    int64_t value = formula->number;
    if (vm_formula_is_number(formula) || source->read(source, formula, &value))
        return value;
    if (!vm_formula_is_arithmetic(formula) && !is_comparison(formula))
        return 0;
    int64_t a = vm_formula_value(formula->operands[0], source);
    int64_t b = formula->operands[1] ? vm_formula_value(formula->operands[1], source) : 0;
    return calculate(formula->opcode, a, b);
}

/* ---- The pool ---- */

bool vm_pool_spend(VmFormulaPool *pool, int64_t work)
{
    pool->work_left -= work;
    pool->has_failed |= pool->work_left < 0;
    return !pool->has_failed;
}

static VmFormula **bucket_of(VmFormulaPool *pool, const VmFormula *formula)
{
    uint64_t hash = (uint64_t)formula->number * 31 + formula->opcode;
    if (formula->opcode == JAVA_GETFIELD)
        hash += ((const VmField *)formula->member)->offset * 257;
    for (int32_t index = 0; index < 3 && formula->operands[index]; index++)
        hash = hash * 1031 + (uint64_t)(formula->operands[index] - pool->formulas);
    return &pool->buckets[hash % VM_FORMULA_BUCKETS];
}

void vm_pool_go_back(VmFormulaPool *pool, size_t count)
{
    while (pool->count > count) {
        const VmFormula *last = &pool->formulas[--pool->count];
        *bucket_of(pool, last) = last->next_in_bucket;
    }
    pool->has_failed = pool->work_left < 0;
    pool->room = (size_t)midp_min((int64_t)count + VM_MOST_NEW_FORMULAS, VM_MOST_FORMULAS);
}

static bool are_equal(const VmFormula *a, const VmFormula *b)
{
    return a->opcode == b->opcode && a->number == b->number && a->member == b->member &&
           a->operands[0] == b->operands[0] && a->operands[1] == b->operands[1] &&
           a->operands[2] == b->operands[2];
}

static int32_t size_of(const VmFormula *formula)
{
    VmFormula *const *operands = formula->operands;
    if (vm_formula_is_choice(formula))
        return 1 + (int32_t)midp_max(operands[1]->size, operands[2]->size);
    return 1 + (operands[0] ? operands[0]->size : 0) + (operands[1] ? operands[1]->size : 0);
}

/* The pool's one copy of the formula. After a failure, its first formula stands in. */
static VmFormula *intern(VmFormulaPool *pool, VmFormula wanted)
{
    VmFormula **bucket = bucket_of(pool, &wanted);
    for (VmFormula *known = *bucket; known && vm_pool_spend(pool, 1); known = known->next_in_bucket)
        if (are_equal(known, &wanted))
            return known;
    wanted.size = size_of(&wanted);
    wanted.next_in_bucket = *bucket;
    pool->has_failed |= pool->count == pool->room || wanted.size > LARGEST_SIZE;
    if (!vm_pool_spend(pool, 1))
        return pool->formulas;
    pool->formulas[pool->count] = wanted;
    return *bucket = &pool->formulas[pool->count++];
}

/* ---- Making formulas ---- */

VmFormula *vm_formula_number(VmFormulaPool *pool, int64_t number)
{
    return intern(pool, (VmFormula){JAVA_LDC, .number = number});
}

VmFormula *vm_formula_choose(VmFormulaPool *pool, VmFormula *comparison, VmFormula *yes,
                             VmFormula *no)
{
    return yes == no ? yes
                     : intern(pool, (VmFormula){JAVA_IFNE, .operands = {comparison, yes, no}});
}

/* A way to replace each outcome of a choice. */
typedef struct Mapping Mapping;
struct Mapping {
    VmFormula *(*replace)(VmFormulaPool *pool, const Mapping *mapping, VmFormula *outcome);
    uint32_t walk;
    VmFormula wanted;
    int32_t index;
};

/* Paths multiply as choices are joined, so each part is mapped once and not once for each path. */
static VmFormula *map_outcomes(VmFormulaPool *pool, const Mapping *mapping, VmFormula *formula)
{
    if (formula->walk == mapping->walk || !vm_pool_spend(pool, 2))
        return formula->walk == mapping->walk ? formula->result : pool->formulas;
    VmFormula *result;
    if (vm_formula_is_choice(formula)) {
        VmFormula *yes = map_outcomes(pool, mapping, formula->operands[1]);
        result = vm_formula_choose(pool, formula->operands[0], yes,
                                   map_outcomes(pool, mapping, formula->operands[2]));
    } else {
        result = mapping->replace(pool, mapping, formula);
    }
    formula->walk = mapping->walk;
    return formula->result = result;
}

static VmFormula *pick(VmFormulaPool *pool, const Mapping *mapping, VmFormula *outcome)
{
    (void)pool;
    return mapping->wanted.operands[!outcome->number];
}

VmFormula *vm_formula_if(VmFormulaPool *pool, VmFormula *truth, VmFormula *yes, VmFormula *no)
{
    return map_outcomes(pool, &(Mapping){pick, ++pool->walk, {.operands = {yes, no}}, 0}, truth);
}

/* So (c ? a : b) + 1 becomes c ? a + 1 : b + 1. */
static VmFormula *make_with(VmFormulaPool *pool, const Mapping *mapping, VmFormula *outcome)
{
    VmFormula wanted = mapping->wanted;
    wanted.operands[mapping->index] = outcome;
    return vm_formula_make(pool, wanted);
}

/* Java compares two longs by comparing their LCMP with 0. */
static VmFormula *make_truth(VmFormulaPool *pool, VmFormula comparison)
{
    VmFormula *one = vm_formula_number(pool, 1), *zero = vm_formula_number(pool, 0);
    for (int32_t side = 0; side < 2; side++) {
        const VmFormula *longs = comparison.operands[side];
        if (longs->opcode == JAVA_LCMP && comparison.operands[!side] == zero) {
            comparison.operands[side] = longs->operands[0];
            comparison.operands[!side] = longs->operands[1];
        }
    }
    return vm_formula_choose(pool, intern(pool, comparison), one, zero);
}

VmFormula *vm_formula_make(VmFormulaPool *pool, VmFormula wanted)
{
    const VmFormula *a = wanted.operands[0], *b = wanted.operands[1];
    if (pool->has_failed)
        return pool->formulas;
    for (int32_t index = 0; index < 2 && wanted.operands[index]; index++)
        if (vm_formula_is_choice(wanted.operands[index]))
            return map_outcomes(pool, &(Mapping){make_with, ++pool->walk, wanted, index},
                                wanted.operands[index]);
    if ((vm_formula_is_arithmetic(&wanted) || is_comparison(&wanted)) && a &&
        vm_formula_is_number(a) && (!b || vm_formula_is_number(b)))
        return vm_formula_number(pool, calculate(wanted.opcode, a->number, b ? b->number : 0));
    return is_comparison(&wanted) && a && b ? make_truth(pool, wanted) : intern(pool, wanted);
}

/* ---- Walks, which come to each part once however many paths lead to it ---- */

static bool is_first_visit(const VmFormulaPool *pool, VmFormula *formula)
{
    bool is_first = formula->walk != pool->walk;
    formula->walk = pool->walk;
    return is_first;
}

typedef struct {
    VmFormula **items;
    int32_t count, room;
} List;

static void add_once(const VmFormulaPool *pool, List *list, VmFormula *formula)
{
    if (is_first_visit(pool, formula) && list->count++ < list->room)
        list->items[list->count - 1] = formula;
}

static void list_parts(VmFormulaPool *pool, VmFormula *formula, List *comparisons, List *outcomes)
{
    if (!vm_formula_is_choice(formula)) {
        add_once(pool, outcomes, formula);
    } else if (is_first_visit(pool, formula) && vm_pool_spend(pool, 1)) {
        add_once(pool, comparisons, formula->operands[0]);
        list_parts(pool, formula->operands[1], comparisons, outcomes);
        list_parts(pool, formula->operands[2], comparisons, outcomes);
    }
}

int32_t vm_formula_comparisons(VmFormulaPool *pool, VmFormula *formula, VmFormula **comparisons,
                               int32_t room)
{
    List list = {comparisons, 0, room};
    pool->walk++;
    list_parts(pool, formula, &list, &(List){0});
    return list.count <= room && !pool->has_failed ? list.count : -1;
}

bool vm_formula_is_yes_or_no(VmFormulaPool *pool, VmFormula *formula)
{
    VmFormula *outcomes[2];
    List list = {outcomes, 0, 2};
    pool->walk++;
    list_parts(pool, formula, &(List){0}, &list);
    return list.count == 2 && vm_formula_is_number(outcomes[0]) &&
           vm_formula_is_number(outcomes[1]);
}

static VmFormula *assume(VmFormulaPool *pool, VmFormula *formula, VmFormula *const *comparisons,
                         int32_t count, uint32_t outcomes)
{
    if (!vm_formula_is_choice(formula) || pool->has_failed)
        return formula;
    if (!is_first_visit(pool, formula))
        return formula->result;
    VmFormula *yes = assume(pool, formula->operands[1], comparisons, count, outcomes);
    VmFormula *no = assume(pool, formula->operands[2], comparisons, count, outcomes);
    for (int32_t index = 0; index < count; index++)
        if (comparisons[index] == formula->operands[0])
            return formula->result = outcomes >> index & 1 ? yes : no;
    return formula->result = vm_formula_choose(pool, formula->operands[0], yes, no);
}

VmFormula *vm_formula_assuming(VmFormulaPool *pool, VmFormula *formula,
                               VmFormula *const *comparisons, int32_t count, uint32_t outcomes)
{
    pool->walk++;
    return assume(pool, formula, comparisons, count, outcomes);
}

/* ---- Where a value comes from ---- */

const VmFormula *vm_formula_origin(const VmFormula *formula)
{
    while (vm_formula_is_arithmetic(formula))
        formula = formula->operands[vm_formula_is_number(formula->operands[0])];
    return formula;
}

const VmFormula *vm_formula_owner(const VmFormula *formula)
{
    const VmFormula *origin = vm_formula_origin(formula);
    if (vm_formula_is_element(origin) && !vm_formula_is_number(origin->operands[1]))
        return vm_formula_origin(origin->operands[1]);
    return origin->operands[0];
}

/* Its place among the locals, the fields of its class or the elements of its array. */
static int64_t place_of(const VmFormula *origin)
{
    enum { AFTER_THE_LOCALS = 256 };
    const VmField *field = origin->member;
    const VmMethod *method = origin->member;
    const VmFormula *index = origin->operands[1];
    switch (origin->opcode) {
    case JAVA_GETSTATIC:
        return AFTER_THE_LOCALS + (field - field->owner->fields);
    case JAVA_GETFIELD:
        return field->offset / (int64_t)sizeof(VmSlot);
    case JAVA_INVOKEVIRTUAL:
        return AFTER_THE_LOCALS + (method - method->owner->methods);
    default:
        if (index && index->opcode == JAVA_IADD) /* data[i + 2] */
            index = index->operands[1];
        return !index ? origin->number : vm_formula_is_number(index) ? index->number : 0;
    }
}

/* The places along its path are the digits of the rank, from the highest down. */
uint64_t vm_formula_rank(const VmFormula *formula)
{
    enum { BITS = 12, TOP_DIGIT = 64 - BITS };
    uint64_t rank = 0;
    for (; formula; formula = formula->operands[0]) {
        formula = vm_formula_origin(formula);
        uint64_t digit = 1 + (uint64_t)midp_clamp(place_of(formula), 0, (1 << BITS) - 2);
        rank = rank >> BITS | digit << TOP_DIGIT;
    }
    return rank;
}
