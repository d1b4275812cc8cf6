#include "spelling.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void print_name(const char *name)
{
    VmKey key;
    vm_key_text(name, &key);
    fputs(key.text, stdout);
}

static void print_local(const VmCollisionTest *test, int32_t slot)
{
    const VmMember *member = test->method->member;
    const char *name = vm_name_of_local(test, slot);
    int32_t next = !(member->access & VM_STATIC), number = 1;
    const char *type = member->descriptor + 1;
    for (; *type != ')' && next < slot; type = vm_type_end(type), number++)
        next += vm_type_slots(type);
    if (name)
        print_name(name);
    else if (slot == 0 && !(member->access & VM_STATIC))
        printf("this");
    else if (*type != ')')
        printf("arg%d", number);
    else
        printf("local%d", slot);
}

static void print_operand(const VmCollisionTest *test, const VmFormula *formula)
{
    bool is_enclosed = vm_formula_is_arithmetic(formula);
    printf("%s", is_enclosed ? "(" : "");
    print_formula(test, formula);
    printf("%s", is_enclosed ? ")" : "");
}

static void print_arithmetic(const VmCollisionTest *test, const VmFormula *formula)
{
    static const char *const for_four_types[] = {"+", "-", "*", "/", "%", "-"};
    static const char *const for_two_types[] = {"<<", ">>", ">>>", "&", "|", "^"};
    static const char *const others[JAVA_OPCODE_COUNT] = {[JAVA_L2I] = "(int) ",
                                                          [JAVA_I2B] = "(byte) ",
                                                          [JAVA_I2C] = "(char) ",
                                                          [JAVA_I2S] = "(short) ",
                                                          [JAVA_LCMP] = "<=>"};
    VmOpcode opcode = formula->opcode;
    const char *sign = opcode < JAVA_ISHL    ? for_four_types[(opcode - JAVA_IADD) / 4]
                       : opcode <= JAVA_LXOR ? for_two_types[(opcode - JAVA_ISHL) / 2]
                                             : others[opcode];
    if (formula->operands[1]) {
        print_operand(test, formula->operands[0]);
        printf(" %s ", sign);
        print_operand(test, formula->operands[1]);
    } else {
        printf("%s", sign);
        print_operand(test, formula->operands[0]);
    }
}

/* A field, an element or the like, after the object that it belongs to. */
static void print_member(const VmCollisionTest *test, const VmFormula *formula)
{
    if (vm_formula_is_element(formula)) {
        printf("[");
        print_formula(test, formula->operands[1]);
        printf("]");
    } else if (formula->opcode == JAVA_ARRAYLENGTH) {
        printf(".length");
    } else if (formula->opcode == JAVA_INSTANCEOF) {
        printf(" instanceof ");
        print_name(((const VmClass *)formula->member)->name);
    } else if (formula->opcode == JAVA_INVOKEVIRTUAL) {
        printf(".");
        print_name(((const VmMethod *)formula->member)->member->name);
        printf("()");
    } else {
        printf(".");
        print_name(((const VmField *)formula->member)->member->name);
    }
}

void print_formula(const VmCollisionTest *test, const VmFormula *formula)
{
    if (vm_formula_is_number(formula)) {
        printf("%" PRId64, formula->number);
    } else if (vm_formula_is_arithmetic(formula)) {
        print_arithmetic(test, formula);
    } else if (formula->opcode <= JAVA_ALOAD) {
        print_local(test, (int32_t)formula->number);
    } else {
        if (formula->opcode == JAVA_GETSTATIC)
            print_name(((const VmField *)formula->member)->owner->name);
        else
            print_formula(test, formula->operands[0]);
        print_member(test, formula);
    }
}

static bool is_object(const VmFormula *formula)
{
    bool is_field = formula->opcode == JAVA_GETFIELD || formula->opcode == JAVA_GETSTATIC;
    return is_field ? vm_type_is_reference(((const VmField *)formula->member)->member->descriptor)
                    : formula->opcode == JAVA_ALOAD || formula->opcode == JAVA_AALOAD;
}

/* `0 < n` is turned round, as Java has n > 0. */
void print_comparison(const VmCollisionTest *test, const VmFormula *comparison, bool holds)
{
    static const char *const signs[][2] = {{"!=", "=="}, {">=", "<"}, {"<=", ">"}};
    bool is_turned = vm_formula_is_number(comparison->operands[0]);
    const VmFormula *left = comparison->operands[is_turned],
                    *right = comparison->operands[!is_turned];
    print_operand(test, left);
    printf(" %s ", signs[comparison->opcode == JAVA_IF_ICMPEQ ? 0 : 1 + is_turned][holds]);
    if (is_object(left) && vm_formula_is_number(right))
        printf("null");
    else
        print_operand(test, right);
}

/* `input` is NULL for the constant. `whole` is a power of two. */
static void print_term(const VmCollisionTest *test, const VmFormula *input, int64_t factor,
                       int64_t whole)
{
    for (; whole > 1 && factor % 2 == 0; whole /= 2)
        factor /= 2;
    if (!input || factor != 1)
        printf("%" PRId64 "%s", factor, input ? " * " : "");
    if (input)
        print_operand(test, input);
    if (whole > 1)
        printf(" / %" PRId64, whole);
}

/* What is added comes before what is taken away. */
void print_sum(const VmCollisionTest *test, const VmSum *sum, int64_t whole)
{
    bool is_first = true;
    for (int64_t sign = 1; sign >= -1; sign -= 2) {
        for (int32_t term = 0; term <= VM_CONSTANT_TERM; term++) {
            if (sum->terms[term] * sign <= 0)
                continue;
            printf("%s", is_first ? (sign > 0 ? "" : "-") : (sign > 0 ? " + " : " - "));
            print_term(test, term == VM_CONSTANT_TERM ? NULL : test->boxes.inputs.at[term],
                       llabs(sum->terms[term]), whole);
            is_first = false;
        }
    }
    if (is_first)
        printf("0");
}
