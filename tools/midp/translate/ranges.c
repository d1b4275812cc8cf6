/* Range analysis: whether an index is sure to be inside its array. */
#include "checks.h"

/* No heap holds a longer array, so an index below that can take a small step without overflow. */
enum { LONGEST_ARRAY = 1 << 30, LARGEST_STEP = 1 << 16 };

int64_t least_length(const Expression *array)
{
    if (array->kind == NULL_POINTER)
        return INT32_MAX;
    if (array->kind == NEW_ARRAY)
        return operand(array, 0)->kind == CONSTANT ? operand(array, 0)->number : 0;
    if (array->kind == ARRAY_OF)
        return array->operands.count;
    if (array->kind == ASSIGN)
        return least_length(operand(array, 1));
    return array->field ? array->field->least_length : 0;
}

static bool is_masked(const Expression *value)
{
    return value->kind == ARITHMETIC && value->operation == BIT_AND &&
           operand(value, 1)->kind == CONSTANT && operand(value, 1)->number >= 0;
}

bool is_not_negative(const Checker *checker, const State *known, const Expression *value)
{
    if (value->kind == CONSTANT)
        return value->number >= 0;
    return value->kind == LENGTH || is_masked(value) ||
           (value->kind == VARIABLE &&
            holds(&checker->table, known, (Fact){NOT_NEGATIVE, value, NULL, 0}));
}

bool is_inside(const Checker *checker, const State *known, const Expression *array,
               const Expression *index)
{
    if (!is_not_negative(checker, known, index))
        return false;
    int64_t bound = index->kind == CONSTANT ? index->number + 1
                    : is_masked(index)      ? operand(index, 1)->number + 1
                                            : known_bound(&checker->table, known, index, INT64_MAX);
    return bound <= least_length(array) ||
           holds(&checker->table, known, (Fact){BELOW_LENGTH, index, array, 0});
}

bool stays_non_negative(const Checker *checker, const Expression *assignment, const State *known)
{
    const Expression *target = operand(assignment, 0);
    if (assignment->operation == NO_OPERATOR)
        return is_not_negative(checker, known, operand(assignment, 1));
    const Expression *step = assignment->kind == ASSIGN ? operand(assignment, 1) : assignment;
    return assignment->operation == ADD && (step->kind == CONSTANT || step->kind == POST_STEP) &&
           0 < step->number && step->number < LARGEST_STEP &&
           is_not_negative(checker, known, target) &&
           known_bound(&checker->table, known, target, LONGEST_ARRAY) <= LONGEST_ARRAY;
}
