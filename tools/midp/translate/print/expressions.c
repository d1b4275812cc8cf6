/* Expressions in C. Parentheses go wherever C needs them, and also where gcc or clang would warn
 * that a reader might. */
#include "print.h"

static const struct {
    const char *sign;
    Level level;
} operators[] = {
    [EQUAL] = {"==", RELATION_LEVEL},   [UNEQUAL] = {"!=", RELATION_LEVEL},
    [LESS] = {"<", RELATION_LEVEL},     [AT_LEAST] = {">=", RELATION_LEVEL},
    [GREATER] = {">", RELATION_LEVEL},  [AT_MOST] = {"<=", RELATION_LEVEL},
    [NO_OPERATOR] = {"", ASSIGN_LEVEL}, [ADD] = {"+", SUM_LEVEL},
    [SUBTRACT] = {"-", SUM_LEVEL},      [MULTIPLY] = {"*", PRODUCT_LEVEL},
    [DIVIDE] = {"/", PRODUCT_LEVEL},    [REMAINDER] = {"%", PRODUCT_LEVEL},
    [SHIFT_LEFT] = {"<<", SHIFT_LEVEL}, [SHIFT_RIGHT] = {">>", SHIFT_LEVEL},
    [BIT_AND] = {"&", BIT_AND_LEVEL},   [BIT_OR] = {"|", BIT_OR_LEVEL},
    [BIT_XOR] = {"^", BIT_XOR_LEVEL},
};

const char *sign_of(Operator operation)
{
    return operators[operation].sign;
}

const char *print_at(Printer *printer, const Expression *expression, Level level)
{
    return at_level(printer, print_expression(printer, expression), level);
}

Code print_loosely(Printer *printer, const Expression *expression)
{
    if (expression->kind == CONSTANT)
        return print_constant(printer, expression, false);
    bool is_widened = expression->kind == CONVERT && expression->type->letter == 'J';
    return print_expression(printer, is_widened ? operand(expression, 0) : expression);
}

static Code print_converted(Printer *printer, const Expression *expression, const Type *type)
{
    return convert(printer, print_loosely(printer, expression), expression->type, type,
                   expression->is_never_null);
}

const char *print_as(Printer *printer, const Expression *expression, const Type *type)
{
    return at_level(printer, print_converted(printer, expression, type), ASSIGN_LEVEL);
}

/* ---- Places ---- */

static Code print_typed(Printer *printer, const Expression *pointer, const Type *type)
{
    Code value = print_expression(printer, pointer);
    if (!value.is_void_pointer && pointer->type->letter != 'N')
        return value;
    return code(printer, UNARY_LEVEL, "(%s)%s", c_type(printer, type),
                at_level(printer, value, UNARY_LEVEL));
}

Code print_object(Printer *printer, const Expression *user, const Type *type)
{
    const Expression *object = operand(user, 0);
    const Type *own = object->type->letter == 'N' ? type : object->type;
    Code value = print_typed(printer, object, own);
    if (user->checks & CHECK_NULL)
        value = code_with_app(printer, "REF(%s)", at_level(printer, value, ASSIGN_LEVEL));
    return convert(printer, value, own, type, true);
}

static Code print_field(Printer *printer, const Expression *place)
{
    const Class *owner = place->field->owner, *class = operand(place, 0)->type->class;
    class = class && is_subclass(class, owner) ? class : owner;
    return code(printer, POSTFIX_LEVEL, "%s->%s%s",
                at_level(printer, print_object(printer, place, &class->type), POSTFIX_LEVEL),
                path_to(printer, class, owner), place->field->name);
}

static Code print_static(Printer *printer, const Expression *place)
{
    const Class *owner = place->field->owner;
    if (!(place->checks & CHECK_CLASS))
        return code_with_app(printer, "app->%s.%s", owner->name, place->field->name);
    return code_with_app(printer, "STATICS(%s).%s", owner->name, place->field->name);
}

static Code print_array(Printer *printer, const Expression *user)
{
    const Expression *array = operand(user, 0);
    Type *element = user->kind == ELEMENT ? user->type : primitive(printer->program, 'I');
    return print_typed(printer, array,
                       array->type->element ? array->type : array_of(printer->program, element));
}

static Code print_element(Printer *printer, const Expression *place)
{
    Code array = print_array(printer, place);
    const char *index = print_at(printer, operand(place, 1), ASSIGN_LEVEL);
    if (place->checks)
        return code_with_app(printer, "AT(" OPEN "%s," BREAK "%s" CLOSE ")",
                             at_level(printer, array, ASSIGN_LEVEL), index);
    return code(printer, POSTFIX_LEVEL, "%s[" OPEN "%s" CLOSE "]",
                at_level(printer, array, POSTFIX_LEVEL), index);
}

/* ---- Arithmetic ---- */

static bool is_shift(Operator operation)
{
    return SHIFT_LEFT <= operation && operation <= SHIFT_UNSIGNED;
}

/* Java takes the count modulo the width, and C does not. */
static Code print_count(Printer *printer, const Expression *count, const Expression *shifted)
{
    int32_t most = kind_of(shifted) == 'J' ? 63 : 31;
    if (count->kind == CONSTANT)
        return code(printer, POSTFIX_LEVEL, "%d", (int)(count->number & most));
    const Expression *mask =
        count->kind == ARITHMETIC && count->operation == BIT_AND ? operand(count, 1) : NULL;
    if (mask && mask->kind == CONSTANT && 0 <= mask->number && mask->number <= most)
        return print_expression(printer, count);
    return code(printer, BIT_AND_LEVEL, "%s & %d", print_at(printer, count, UNARY_LEVEL),
                (int)most);
}

static Code print_right(Printer *printer, Operator operation, const Expression *left,
                        const Expression *right)
{
    if (is_shift(operation))
        return print_count(printer, right, left);
    if (is_bitwise(operation) && right->kind == CONSTANT)
        return print_mask(printer, right);
    return print_loosely(printer, right);
}

static Code print_as_function(Printer *printer, const Expression *sum)
{
    bool is_long = kind_of(sum) == 'J';
    const char *a = at_level(printer, print_loosely(printer, operand(sum, 0)), ASSIGN_LEVEL);
    const char *b = at_level(printer, print_loosely(printer, operand(sum, 1)), ASSIGN_LEVEL);
    if (!is_shift(sum->operation))
        return code_with_app(printer, "%s%s(" OPEN "%s," BREAK "%s" CLOSE ")",
                             sum->operation == DIVIDE ? "DIVIDE" : "REMAINDER",
                             is_long ? "_LONG" : "", a, b);
    return code(printer, POSTFIX_LEVEL, "midp_%s_shift_%s(" OPEN "%s," BREAK "%s" CLOSE ")",
                is_long ? "long" : "int", sum->operation == SHIFT_LEFT ? "left" : "right_unsigned",
                a, b);
}

/* As a C compiler sees it, to which reading a volatile variable is an effect. */
static bool may_have_effects(const Expression *value)
{
    FOR_EACH (Expression, part, value->operands)
        if (may_have_effects(part))
            return true;
    return !is_local(value) || (value->variable && value->variable->is_volatile);
}

static Code print_arithmetic(Printer *printer, const Expression *sum)
{
    Operator operation = sum->operation;
    const Expression *a = operand(sum, 0), *b = operand(sum, 1);
    if (sum->checks || operation == SHIFT_UNSIGNED ||
        (operation == SHIFT_LEFT && a->kind == CONSTANT && a->number < 0))
        return print_as_function(printer, sum);
    /* gcc warns if the complement of anything unsigned is compared. */
    if (operation == BIT_XOR && is_number(b, -1) && a->type->letter == 'C')
        return code(printer, UNARY_LEVEL, "~midp_to_int(%s)", print_at(printer, a, ASSIGN_LEVEL));
    if (operation == BIT_XOR && is_number(b, -1) && a->type->letter != 'Z')
        return code(printer, UNARY_LEVEL, "~%s", print_at(printer, a, UNARY_LEVEL));
    Level level = operators[operation].level;
    /* Sums in shifts and masks, and masks in one another, get parentheses for the reader's sake. */
    Level inner = level < SUM_LEVEL ? UNARY_LEVEL : level;
    bool is_loose = a->kind == CONSTANT && !is_shift(operation) && b->kind != CONVERT;
    Code left = is_loose && is_bitwise(operation) ? print_mask(printer, a)
                : is_loose                        ? print_loosely(printer, a)
                                                  : print_expression(printer, a);
    Code right = is_loose ? print_expression(printer, b) : print_right(printer, operation, a, b);
    /* clang takes & of two truth values with effects for a mistyped &&. */
    if (sum->type->letter == 'Z' && may_have_effects(a) && may_have_effects(b))
        left = code(printer, UNARY_LEVEL, "(int32_t)%s", at_level(printer, left, UNARY_LEVEL));
    bool is_run = left.level == level && is_bitwise(operation);
    return code(printer, level, "%s %s" BREAK "%s", at_level(printer, left, is_run ? level : inner),
                operators[operation].sign,
                at_level(printer, right, (Level)midp_max(inner, level + 1)));
}

/* ---- Assignments ---- */

static Code print_store(Printer *printer, const Expression *assignment, const char *macro,
                        const Type *as)
{
    const Expression *target = operand(assignment, 0);
    return code_with_app(printer, "%s(" OPEN "%s," BREAK "%s," BREAK "%s" CLOSE ")", macro,
                         at_level(printer, print_array(printer, target), ASSIGN_LEVEL),
                         print_at(printer, operand(target, 1), ASSIGN_LEVEL),
                         print_as(printer, operand(assignment, 1), as));
}

static Code print_assignment(Printer *printer, const Expression *assignment, bool is_used)
{
    const Expression *target = operand(assignment, 0), *value = operand(assignment, 1);
    Operator operation = assignment->operation;
    if (assignment->checks & CHECK_STORE) {
        Code store = print_store(printer, assignment, "STORE", printer->program->object_type);
        store.is_void_pointer = true;
        return store;
    }
    if (assignment->is_ordered)
        return print_store(printer, assignment, "PUT", target->type);
    const char *place = print_at(printer, target, POSTFIX_LEVEL),
               *step = operation == ADD ? "++" : "--";
    if ((operation == ADD || operation == SUBTRACT) && is_number(value, 1) &&
        target->type->letter != 'Z')
        return code(printer, UNARY_LEVEL, "%s%s", is_used ? step : place, is_used ? place : step);
    /* gcc takes a number that is assigned, and then stored in a bool, for a mistyped ==. */
    if (operation == NO_OPERATOR && target->type->letter == 'Z' && value->kind == ASSIGN &&
        value->type->letter != 'Z')
        return code(printer, ASSIGN_LEVEL, "%s = %s", place, print_at(printer, value, UNARY_LEVEL));
    const char *text =
        operation == NO_OPERATOR
            ? print_as(printer, value, target->type)
            : at_level(printer, print_right(printer, operation, target, value), ASSIGN_LEVEL);
    return code(printer, ASSIGN_LEVEL, "%s %s=" LAST_RESORT OPEN "%s" CLOSE, place,
                operators[operation].sign, text);
}

/* ---- Making things ---- */

static Code print_new_array(Printer *printer, const Expression *array)
{
    Text list = {NULL, 0, 0};
    const Type *element = array->type->element;
    int32_t dimensions = dimensions_of(array->type);
    bool has_elements = array->kind == ARRAY_OF;
    bool is_nested = has_elements ? element->element != NULL : array->operands.count < dimensions;
    add_item(printer->program, &list, type_word(printer, element));
    if (is_nested)
        add_item(printer->program, &list, format_text(printer->program, "%d", (int)dimensions));
    FOR_EACH (Expression, part, array->operands)
        add_item(printer->program, &list,
                 print_as(printer, part, has_elements ? element : part->type));
    const char *macro = !has_elements           ? is_nested ? "NEW_NESTED_ARRAY" : "NEW_ARRAY"
                        : is_nested             ? "NESTED_ARRAY_OF"
                        : is_reference(element) ? "OBJECT_ARRAY_OF"
                                                : "ARRAY_OF";
    Code made = code_with_app(printer, "%s(" OPEN "%s" CLOSE ")", macro, text_of(&list));
    made.is_void_pointer = true;
    return made;
}

static Code print_format(Printer *printer, const Expression *format)
{
    Text list = {NULL, 0, 0};
    add_item(printer->program, &list, string_literal(printer->program, format->text));
    FOR_EACH (Expression, part, format->operands)
        add_item(printer->program, &list, print_at(printer, part, ASSIGN_LEVEL));
    return code_with_app(printer, "FORMAT(" OPEN "%s" CLOSE ")", text_of(&list));
}

static Code print_class_test(Printer *printer, const Expression *test)
{
    const Expression *object = operand(test, 0);
    const Type *type = test->named;
    if (test->kind == CAST && !test->checks)
        return print_converted(printer, object, type);
    const char *text = print_at(printer, object, ASSIGN_LEVEL);
    if (type->letter == 'N')
        return code_with_app(printer, test->kind == CAST ? "CAST(Missing, %s)" : "IS(Missing, %s)",
                             text);
    if (test->kind == CAST)
        return checked_cast(printer, print_expression(printer, object), type);
    if (type->element)
        return code_with_app(printer, "IS_ARRAY(%s, %d, %s)", type_word(printer, type),
                             (int)dimensions_of(type), text);
    return code_with_app(printer, "IS(%s, %s)", type_word(printer, type), text);
}

/* ---- Any expression ---- */

static Code print_choice(Printer *printer, const Expression *choice)
{
    const char *arms[2];
    for (int32_t index = 0; index < 2; index++) {
        const Expression *arm = operand(choice, index + 1);
        Code value = kind_of(arm) == 'J' ? print_expression(printer, arm)
                                         : print_converted(printer, arm, choice->type);
        if (is_untyped(choice->type) && !is_untyped(arm->type) && arm->kind != NULL_POINTER)
            value =
                code(printer, UNARY_LEVEL, "(Object *)%s", at_level(printer, value, UNARY_LEVEL));
        arms[index] = at_level(printer, value, index == 0 ? OR_LEVEL : CHOICE_LEVEL);
    }
    Code condition = print_expression(printer, operand(choice, 0));
    bool is_mask = BIT_OR_LEVEL <= condition.level && condition.level <= BIT_AND_LEVEL;
    Code whole =
        code(printer, CHOICE_LEVEL, "%s" BREAK "? " OPEN "%s" CLOSE BREAK ": " OPEN "%s" CLOSE,
             at_level(printer, condition, is_mask ? UNARY_LEVEL : OR_LEVEL), arms[0], arms[1]);
    whole.is_void_pointer = choice->type->element != NULL;
    return whole;
}

static Code print_sequence(Printer *printer, const Expression *sequence)
{
    Text list = {NULL, 0, 0};
    int32_t last = sequence->operands.count - 1;
    for (int32_t index = 0; index < last; index++)
        add_item(printer->program, &list, print_effect(printer, operand(sequence, index)));
    Code value = print_expression(printer, operand(sequence, last));
    add_item(printer->program, &list, at_level(printer, value, ASSIGN_LEVEL));
    return (Code){text_of(&list), COMMA_LEVEL, value.is_void_pointer};
}

static Code print_unary(Printer *printer, const Expression *expression)
{
    const char *text = print_at(printer, operand(expression, 0), UNARY_LEVEL);
    if (expression->kind == CONVERT)
        return code(printer, UNARY_LEVEL, "(%s)%s", c_type(printer, expression->type), text);
    return code(printer, UNARY_LEVEL, text[0] == '-' ? "-(%s)" : "-%s", text);
}

static Code print_macro(Printer *printer, const Expression *expression)
{
    switch (expression->kind) {
    case CAUGHT:
        printer->uses_app = true;
        return (Code){"CAUGHT", POSTFIX_LEVEL, true};
    case CLASS_OBJECT:
        return code_with_app(
            printer, "(%s)java_class_object(app, &%s_class, %d)", c_type(printer, expression->type),
            type_word(printer, expression->named), (int)dimensions_of(expression->named));
    case LENGTH:
        return code_with_app(printer, "LENGTH(%s)",
                             at_level(printer, print_array(printer, expression), ASSIGN_LEVEL));
    case ALLOCATE:
        return code_with_app(printer, "NEW(%s)", type_word(printer, expression->type));
    case INITIALISE:
        return code_with_app(printer, "INITIALISE(%s)", expression->lazy->name);
    case COMPARE_LONG:
        return code(printer, POSTFIX_LEVEL, "java_compare(%s, %s)",
                    print_at(printer, operand(expression, 0), ASSIGN_LEVEL),
                    print_at(printer, operand(expression, 1), ASSIGN_LEVEL));
    default:
        return code_with_app(printer, "%s(%s)", expression->kind == LOCK ? "LOCK" : "UNLOCK",
                             print_at(printer, operand(expression, 0), ASSIGN_LEVEL));
    }
}

Code print_expression(Printer *printer, const Expression *expression)
{
    switch (expression->kind) {
    case CONSTANT:
        return print_constant(printer, expression, true);
    case NULL_POINTER:
        return (Code){"NULL", POSTFIX_LEVEL, true};
    case TEXT:
        return (Code){string_literal(printer->program, expression->text), POSTFIX_LEVEL, false};
    case VARIABLE:
        return (Code){expression->variable->name, POSTFIX_LEVEL, false};
    case STATIC_FIELD:
        return print_static(printer, expression);
    case FIELD:
        return print_field(printer, expression);
    case ELEMENT:
        return print_element(printer, expression);
    case NEGATE:
    case CONVERT:
        return print_unary(printer, expression);
    case ARITHMETIC:
        return print_arithmetic(printer, expression);
    case RELATION:
    case AND:
    case OR:
        return print_condition(printer, expression);
    case CHOICE:
        return print_choice(printer, expression);
    case SEQUENCE:
        return print_sequence(printer, expression);
    case ASSIGN:
        return print_assignment(printer, expression, true);
    case POST_STEP:
        return code(printer, POSTFIX_LEVEL, "%s%s",
                    print_at(printer, operand(expression, 0), POSTFIX_LEVEL),
                    expression->number > 0 ? "++" : "--");
    case CALL:
    case NEW:
        return print_call(printer, expression, true);
    case NEW_ARRAY:
    case ARRAY_OF:
        return print_new_array(printer, expression);
    case CAST:
    case INSTANCE_OF:
        return print_class_test(printer, expression);
    case FORMAT:
        return print_format(printer, expression);
    default:
        return print_macro(printer, expression);
    }
}

const char *print_effect(Printer *printer, const Expression *expression)
{
    ExpressionKind kind = expression->kind;
    if (kind == ASSIGN)
        return print_assignment(printer, expression, false).text;
    if (kind == CALL || kind == NEW)
        return print_call(printer, expression, false).text;
    if (kind == POST_STEP || expression->type->letter == 'V')
        return print_expression(printer, expression).text;
    if (kind != SEQUENCE)
        return format_text(printer->program, "(void)%s",
                           print_at(printer, expression, UNARY_LEVEL));
    Text list = {NULL, 0, 0};
    FOR_EACH (Expression, part, expression->operands)
        add_item(printer->program, &list, print_effect(printer, part));
    return text_of(&list);
}
