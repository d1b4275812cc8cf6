/* Numbers as a person would write them: by name, as characters, or in hexadecimal. */
#include "../library.h"
#include "print.h"

#include <inttypes.h>

static Code word(const char *text)
{
    return (Code){text, POSTFIX_LEVEL, false};
}

static Code print_decimal(Printer *printer, int64_t number, bool is_long)
{
    if (number == INT64_MIN || number == INT64_MAX)
        return word(number < 0 ? "INT64_MIN" : "INT64_MAX");
    if (is_long || number != (int32_t)number)
        return code(printer, POSTFIX_LEVEL, "INT64_C(%" PRId64 ")", number);
    if (number == INT32_MIN || number == INT32_MAX)
        return word(number < 0 ? "INT32_MIN" : "INT32_MAX");
    return code(printer, number < 0 ? UNARY_LEVEL : POSTFIX_LEVEL, "%" PRId64, number);
}

/* Without the cast, C would take a number of eight digits to be unsigned. */
static Code print_hexadecimal(Printer *printer, const Expression *constant, int digits)
{
    int64_t number = constant->number;
    if (constant->type->letter == 'J' && number != (int32_t)number)
        return code(printer, UNARY_LEVEL, "(int64_t)0x%" PRIx64, (uint64_t)number);
    return number < 0 ? code(printer, UNARY_LEVEL, "(int32_t)0x%08" PRIx32, (uint32_t)number)
                      : code(printer, POSTFIX_LEVEL, "0x%0*" PRIx32, digits, (uint32_t)number);
}

static Code print_character(Printer *printer, int64_t unit)
{
    if (unit == '\n' || unit == '\r' || unit == '\t')
        return word(unit == '\n' ? "'\\n'" : unit == '\r' ? "'\\r'" : "'\\t'");
    if (unit < ' ' || unit > '~')
        return print_decimal(printer, unit, false);
    return code(printer, POSTFIX_LEVEL, "'%s%c'", unit == '\'' || unit == '\\' ? "\\" : "",
                (int)unit);
}

Code print_constant(Printer *printer, const Expression *constant, bool is_exact)
{
    const Constants *constants = constant->constants;
    int64_t number = constant->number;
    char letter = constant->type->letter;
    if (letter == 'Z')
        return word(number ? "true" : "false");
    if (letter == 'C')
        return print_character(printer, number);
    /* -1 is more often "none" than white. */
    if (constants && !constants->class_name && letter == 'I' && number != -1)
        return print_hexadecimal(printer, constant, 6);
    const char *name = constants && constants->class_name && letter != 'J'
                           ? constant_name(printer->program, constants, number)
                           : NULL;
    if (name)
        return (Code){name, strchr(name, '|') ? BIT_OR_LEVEL : POSTFIX_LEVEL, false};
    return print_decimal(printer, number, letter == 'J' && is_exact);
}

Code print_mask(Printer *printer, const Expression *constant)
{
    int64_t number = constant->number;
    if (constant->constants || constant->type->letter == 'Z' || (-1 <= number && number <= 9))
        return print_constant(printer, constant, false);
    if (-256 <= number && number < 0)
        return code(printer, UNARY_LEVEL, number >= -10 ? "~%d" : "~0x%x", (int)~number);
    return print_hexadecimal(printer, constant, 1);
}
