/* Comparisons, && and ||.
 *
 * Games have tests that always come out one way, such as a byte compared with 200. They stay, being
 * the game's own, but are written so that the C compiler does not warn of them. */
#include "print.h"

/* ---- Tests that a compiler can see through ---- */

static bool compare(Operator relation, int64_t a, int64_t b)
{
    bool holds = relation <= UNEQUAL ? a == b : relation <= AT_LEAST ? a < b : a > b;
    return holds != (relation & 1);
}

typedef struct {
    int64_t least, most;
} Range;

static Range range_of(const Expression *value)
{
    if (value->kind == CONVERT && value->type->letter == 'J')
        return range_of(operand(value, 0));
    switch (value->type->letter) {
    case 'Z':
        return (Range){0, 1};
    case 'B':
        return (Range){INT8_MIN, INT8_MAX};
    case 'C':
        return (Range){0, UINT16_MAX};
    case 'S':
        return (Range){INT16_MIN, INT16_MAX};
    default:
        return value->type->letter == 'I' ? (Range){INT32_MIN, INT32_MAX}
                                          : (Range){INT64_MIN, INT64_MAX};
    }
}

static bool is_settled_by_range(Operator relation, Range range, int64_t number, bool is_reversed)
{
    int64_t inside = midp_max(range.least, midp_min(number, range.most));
    const int64_t samples[] = {range.least, inside, range.most};
    int32_t holding = 0;
    for (int32_t index = 0; index < 3; index++)
        holding += is_reversed ? compare(relation, number, samples[index])
                               : compare(relation, samples[index], number);
    return holding % 3 == 0;
}

static bool is_settled_by_mask(const Expression *value, int64_t number)
{
    if (value->kind != ARITHMETIC || (value->operation != BIT_AND && value->operation != BIT_OR))
        return false;
    const Expression *mask = operand(value, operand(value, 1)->kind == CONSTANT);
    return mask->kind == CONSTANT &&
           (value->operation == BIT_AND ? number & ~mask->number : mask->number & ~number) != 0;
}

static bool is_obvious(const Expression *relation)
{
    const Expression *a = operand(relation, 0), *b = operand(relation, 1);
    bool is_reversed = a->kind == CONSTANT;
    const Expression *value = is_reversed ? b : a, *constant = is_reversed ? a : b;
    if (constant->kind != CONSTANT)
        return is_same(a, b);
    return value->kind != CONSTANT && (is_settled_by_range(relation->operation, range_of(value),
                                                           constant->number, is_reversed) ||
                                       is_settled_by_mask(value, constant->number));
}

static bool is_with_constant(const Expression *relation)
{
    return relation->kind == RELATION && operand(relation, 1)->kind == CONSTANT;
}

/* x != 1 || x != 2 */
static bool overlap_obviously(const Expression *both)
{
    const Expression *a = operand(both, 0), *b = operand(both, 1);
    if (!is_with_constant(a) || !is_with_constant(b) || !is_same(operand(a, 0), operand(b, 0)))
        return false;
    int32_t holding = 0;
    for (int32_t sample = 0; sample < 6; sample++) {
        int64_t x = midp_long_add(operand(sample < 3 ? a : b, 1)->number, sample % 3 - 1);
        bool first = compare(a->operation, x, operand(a, 1)->number);
        bool second = compare(b->operation, x, operand(b, 1)->number);
        holding += both->kind == AND ? first && second : first || second;
    }
    return holding % 6 == 0;
}

/* ---- Numbers ---- */

static Code print_without_warning(Printer *printer, const Expression *relation)
{
    const Expression *a = operand(relation, 0), *b = operand(relation, 1);
    const char *sign = sign_of(relation->operation);
    if (kind_of(a) == 'J' || a->kind == CONSTANT)
        return code(printer, RELATION_LEVEL, "java_compare(%s, %s) %s 0",
                    print_at(printer, a, ASSIGN_LEVEL), print_at(printer, b, ASSIGN_LEVEL), sign);
    return code(printer, RELATION_LEVEL, "midp_to_int(%s) %s %s",
                print_at(printer, a, ASSIGN_LEVEL), sign, print_at(printer, b, SHIFT_LEVEL));
}

static Code print_comparison(Printer *printer, const Expression *relation)
{
    const Expression *a = operand(relation, 0), *b = operand(relation, 1);
    Operator operation = relation->operation;
    if (is_obvious(relation))
        return print_without_warning(printer, relation);
    if (a->type->letter == 'Z' && b->kind == CONSTANT && is_equality(operation)) {
        if ((operation == EQUAL) == (b->number == 0))
            return code(printer, UNARY_LEVEL, "!%s", print_at(printer, a, UNARY_LEVEL));
        Code truth = print_expression(printer, a);
        return truth.level < OR_LEVEL
                   ? (Code){at_level(printer, truth, OR_LEVEL), POSTFIX_LEVEL, false}
                   : truth;
    }
    bool is_masked =
        a->kind == ARITHMETIC && a->operation == BIT_AND && b->kind == CONSTANT && b->number > 9;
    Code left = print_loosely(printer, a);
    Code right = is_masked ? print_mask(printer, b) : print_loosely(printer, b);
    const char *text = at_level(printer, left, SHIFT_LEVEL);
    return code(printer, RELATION_LEVEL,
                text[0] == '!' ? "(%s) %s" BREAK "%s" : OPEN "%s" CLOSE " %s" BREAK "%s", text,
                sign_of(operation), at_level(printer, right, SHIFT_LEVEL));
}

/* ---- Pointers ---- */

static bool has_core(const Type *type)
{
    return type->class && type->class->core;
}

/* Whether an object of that type may be held by more than one pointer. */
static bool may_have_aliases(const Printer *printer, const Type *type)
{
    return is_untyped(type) || has_core(type) || type == printer->program->string_type;
}

/* The type as which the two can be compared with ==; NULL if it takes SAME. */
static const Type *common_type(const Printer *printer, const Type *a, const Type *b)
{
    if (a->letter == 'N' || b->letter == 'N')
        return a->letter == 'N' ? b : a;
    bool is_plain = !may_have_aliases(printer, a) || !may_have_aliases(printer, b);
    if (!is_plain && !(has_core(a) && has_core(b)))
        return NULL;
    if (!a->element && !b->element && (is_subtype(a, b) || is_subtype(b, a)))
        return is_subtype(a, b) ? b : a;
    return a == b ? a : is_plain ? printer->program->object_type : NULL;
}

static const char *print_pointer(Printer *printer, const Expression *pointer, const Type *as)
{
    /* An address that is taken is never null, and the compiler would say so. */
    Code value = convert(printer, print_expression(printer, pointer), pointer->type, as,
                         pointer->is_never_null && has_core(as));
    return at_level(printer, value, UNARY_LEVEL);
}

static Code print_identity(Printer *printer, const Expression *relation)
{
    const Expression *a = operand(relation, 0), *b = operand(relation, 1);
    const Type *type = common_type(printer, a->type, b->type);
    if (!type || a->kind == TEXT || b->kind == TEXT || is_same(a, b)) {
        Code same =
            code_with_app(printer, "SAME(" OPEN "%s," BREAK "%s" CLOSE ")",
                          print_at(printer, a, ASSIGN_LEVEL), print_at(printer, b, ASSIGN_LEVEL));
        return relation->operation == EQUAL ? same : code(printer, UNARY_LEVEL, "!%s", same.text);
    }
    bool needs_cast = is_untyped(type) && !is_untyped(a->type) && !is_untyped(b->type);
    return code(printer, RELATION_LEVEL, "%s%s %s" BREAK "%s", needs_cast ? "(Object *)" : "",
                print_pointer(printer, a, type), sign_of(relation->operation),
                print_pointer(printer, b, type));
}

/* ---- Any condition ---- */

static const char *print_side(Printer *printer, const Expression *both, int32_t side)
{
    const Expression *part = operand(both, side);
    Code value = side == 1 && overlap_obviously(both) ? print_without_warning(printer, part)
                                                      : print_expression(printer, part);
    if (part->kind == both->kind)
        return value.text;
    return format_text(printer->program, OPEN "%s" CLOSE, at_level(printer, value, RELATION_LEVEL));
}

Code print_condition(Printer *printer, const Expression *condition)
{
    if (condition->kind == RELATION)
        return kind_of(operand(condition, 0)) == 'A' ? print_identity(printer, condition)
                                                     : print_comparison(printer, condition);
    bool is_and = condition->kind == AND;
    return code(printer, is_and ? AND_LEVEL : OR_LEVEL, "%s %s" BREAK "%s",
                print_side(printer, condition, 0), is_and ? "&&" : "||",
                print_side(printer, condition, 1));
}
