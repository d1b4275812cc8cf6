/* Tells x from y, which no answer of a test can do.
 *
 * Names tell if they have survived. Otherwise the drawing does: a field that reaches drawImage as
 * its x is an x. Failing both, x is taken to be declared first. */
#include "vm/collisions/internal.h"

#include <stdlib.h>
#include <string.h>

/* ---- Following variables to the drawing ----
 *
 * A variable is a field or a parameter. A value is known by the first variable that went into it,
 * so `(x >> 8) - scroll` counts as x. Each round over the game's code passes on what the earlier
 * rounds have learnt, through assignments and calls. */

typedef struct {
    int32_t votes; /* above 0 for x, and below for y */
    int32_t round; /* in which they were cast */
} Clue;

typedef struct {
    VmCollisions *game;
    const VmMethod *method;
    int32_t round;
    const void **locals, **stack; /* the variable in each slot, or NULL */
} Scan;

/* A parameter has no object of its own, so a byte of its method stands for it. */
static const void *parameter_of(const VmMethod *method, int64_t slot)
{
    int32_t count =
        vm_argument_slots(method->member->descriptor) + !(method->member->access & VM_STATIC);
    return slot < count && slot < (int64_t)sizeof *method ? (const char *)method + slot : NULL;
}

static const void *variable_of(const VmMethod *method, const VmFormula *formula)
{
    const VmFormula *origin = vm_formula_origin(formula);
    if (vm_formula_is_element(origin))
        return variable_of(method, origin->operands[0]);
    return origin->opcode == JAVA_ILOAD ? parameter_of(method, origin->number) : origin->member;
}

/* 1 for an x, -1 for a y, and 0 if the rounds before `round` did not tell. */
static int32_t axis_of(const VmCollisions *game, const void *variable, int32_t round)
{
    const Clue *clue = variable ? midp_table_get(&game->clues, variable) : NULL;
    return !clue || clue->round >= round ? 0 : (clue->votes > 0) - (clue->votes < 0);
}

static void vote(const Scan *scan, const void *variable, int32_t axis)
{
    VmCollisions *game = scan->game;
    if (!variable || axis == 0)
        return;
    Clue *clue = midp_table_get(&game->clues, variable);
    if (!clue && (clue = midp_arena_allocate(&game->loader.arena, 1, sizeof *clue))) {
        clue->round = scan->round;
        midp_table_put(&game->clues, &game->loader.arena, variable, clue);
    }
    if (clue && clue->round == scan->round)
        clue->votes += axis;
}

static void link_variables(const Scan *scan, const void *one, const void *other)
{
    vote(scan, one, axis_of(scan->game, other, scan->round));
    vote(scan, other, axis_of(scan->game, one, scan->round));
}

/* Where a method of Graphics that places something has its x, counting the Graphics as 0. */
static int32_t slot_of_x(const VmConstant *call)
{
    static const char *const names[] = {"drawImage", "drawString", "setClip",  "clipRect",
                                        "translate", "fillRect",   "drawRect", "fillArc"};
    for (size_t index = 0; strstr(call->text, "Graphics") && index < sizeof names / sizeof names[0];
         index++)
        if (strcmp(call->name, names[index]) == 0 &&
            vm_argument_slots(call->descriptor) >= 2 + (index < 2))
            return index < 2 ? 2 : 1;
    return 0;
}

static const VmConstant *constant_of(const Scan *scan, const VmBytecode *bytecode)
{
    return &scan->method->owner->declaration->constants[bytecode->index];
}

/* `top` is just above the arguments. The result of a getter is its field. */
static void scan_call(const Scan *scan, const VmBytecode *bytecode, const void **top)
{
    const VmConstant *call = constant_of(scan, bytecode);
    int32_t count = vm_argument_slots(call->descriptor) + (bytecode->opcode != JAVA_INVOKESTATIC);
    const void **arguments = top - count;
    const VmMethod *callee = vm_method_named_by(scan->game->pool, scan->method, call);
    bool is_own = callee && callee->member->code;
    int32_t x = callee && !is_own && bytecode->opcode != JAVA_INVOKESTATIC ? slot_of_x(call) : 0;
    if (x > 0) {
        vote(scan, arguments[x], 1);
        vote(scan, arguments[x + 1], -1);
    }
    for (int32_t slot = 0; is_own && slot < count; slot++)
        link_variables(scan, arguments[slot], parameter_of(callee, slot));
    const VmFormula *getter =
        is_own ? midp_table_get(&scan->game->getters, callee->member->code->bytes) : NULL;
    arguments[0] = getter ? variable_of(callee, getter) : NULL;
}

static void scan_field(const Scan *scan, const VmBytecode *bytecode, const void **top)
{
    const VmField *field =
        vm_field_named_by(scan->game->pool, scan->method, constant_of(scan, bytecode));
    if (bytecode->opcode == JAVA_GETSTATIC || bytecode->opcode == JAVA_GETFIELD)
        top[bytecode->opcode == JAVA_GETFIELD ? -1 : 0] = field;
    else
        link_variables(scan, field, top[-1]);
}

/* An element is known by its array, and most else by its first operand, so those slots stay. */
static void scan_step(const Scan *scan, const VmBytecode *bytecode, const void **top)
{
    VmOpcode opcode = bytecode->opcode;
    if (opcode == JAVA_ILOAD || opcode == JAVA_ALOAD)
        top[0] = scan->locals[bytecode->index];
    else if (opcode == JAVA_ISTORE || opcode == JAVA_ASTORE)
        scan->locals[bytecode->index] = top[-1];
    else if (JAVA_GETSTATIC <= opcode && opcode <= JAVA_PUTFIELD)
        scan_field(scan, bytecode, top);
    else if (vm_opcode_is_call(opcode))
        scan_call(scan, bytecode, top);
    else if ((opcode == JAVA_IADD || opcode == JAVA_IMUL) && !top[-2])
        top[-2] = top[-1];
    else
        top[0] = opcode == JAVA_DUP ? top[-1] : NULL;
}

void vm_collect_clues(VmCollisions *game, const VmMethod *method, int32_t round)
{
    const VmCode *code = method->member->code;
    size_t size = (size_t)code->max_locals + (size_t)code->max_stack + 1;
    const void **slots = vm_pool_spend(game->pool, code->length + (int64_t)size)
                             ? calloc(size, sizeof *slots)
                             : NULL;
    if (!slots)
        return;
    Scan scan = {game, method, round, slots, slots + code->max_locals};
    for (int32_t slot = 0; slot < code->max_locals && slot < VM_MAX_ARGUMENT_SLOTS; slot++)
        slots[slot] = parameter_of(method, slot);
    VmBytecode bytecode;
    for (int32_t offset = 0; offset < code->length && !game->pool->has_failed;
         offset = bytecode.next) {
        vm_bytecode_read(code, offset, &bytecode);
        if (method->points[offset].is_reached)
            scan_step(&scan, &bytecode, scan.stack + method->points[offset].depth);
    }
    free(slots);
}

/* ---- Deciding ---- */

const char *vm_name_of_local(const VmCollisionTest *test, int32_t slot)
{
    const VmCode *code = test->method->member->code;
    int32_t row = vm_variable_find(code, slot, test->breakpoint.offset);
    return vm_variable(test->method->owner->declaration, code, row).name;
}

static const char *name_of(const VmCollisionTest *test, const VmFormula *formula)
{
    const VmFormula *origin = vm_formula_origin(formula);
    if (JAVA_ILOAD <= origin->opcode && origin->opcode <= JAVA_ALOAD) {
        const char *name = vm_name_of_local(test, (int32_t)origin->number);
        return name ? name : "";
    }
    if (origin->opcode == JAVA_GETSTATIC || origin->opcode == JAVA_GETFIELD)
        return ((const VmField *)origin->member)->member->name;
    if (origin->opcode == JAVA_INVOKEVIRTUAL)
        return ((const VmMethod *)origin->member)->member->name;
    return vm_formula_is_element(origin) ? name_of(test, origin->operands[0]) : "";
}

static int32_t axis_by_name(const VmCollisionTest *test, const VmFormula *formula)
{
    const char *name = name_of(test, formula);
    if (strstr(name, "left") || strstr(name, "Left"))
        return 1;
    if (strstr(name, "top") || strstr(name, "Top"))
        return -1;
    return (name[strcspn(name, "xX")] != '\0') - (name[strcspn(name, "yY")] != '\0');
}

/* Above 0 if the two are x and y, and below if they are y and x. An obfuscator may hand out the
 * name x too, so names count only as a pair. The order of locals says least. */
static int32_t evidence_for(const VmCollisionTest *test, const VmFormula *one,
                            const VmFormula *other)
{
    enum { BY_NAMES = 64, BY_DRAWING = 8, BY_ORDER = 2, BY_ORDER_OF_LOCALS = 1 };
    const void *variable = variable_of(test->method, one);
    int32_t names = (axis_by_name(test, one) - axis_by_name(test, other)) / 2;
    int32_t drawing = axis_of(test->all, variable, INT32_MAX) -
                      axis_of(test->all, variable_of(test->method, other), INT32_MAX);
    int32_t order = vm_formula_rank(one) <= vm_formula_rank(other) ? 1 : -1;
    return BY_NAMES * names + BY_DRAWING * drawing +
           (variable ? BY_ORDER : BY_ORDER_OF_LOCALS) * order;
}

bool vm_are_x_and_y(const VmCollisionTest *test, const VmFormula *positions[][2], int32_t count)
{
    int32_t evidence = 0;
    for (int32_t box = 0; box < count; box++)
        evidence += evidence_for(test, positions[box][0], positions[box][1]);
    return evidence >= 0;
}
