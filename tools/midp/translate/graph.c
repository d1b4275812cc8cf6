/* Cuts a method's bytecode into basic blocks, which are entered only at the start and left only at
 * the end.
 *
 * Old compilers made a `finally` into a subroutine, called with jsr. Each call gets its own copy of
 * the subroutine's blocks, so that no later step needs to know of them. */
#include "code.h"

/* A copy of the method's own code, or of a subroutine's. */
typedef struct Copy {
    struct Copy *caller;
    int32_t subroutine; /* the offset at which it begins; OWN_CODE for the method's */
    int32_t return_offset;
    Block **blocks; /* by offset */
} Copy;

enum { NOBODY = 0, OWN_CODE = -1 };

typedef struct {
    Method *method;
    Program *program;
    const VmCode *code;
    bool *is_leader; /* by offset: whether a block must begin there */
    int32_t *owners; /* by offset: the subroutine; NULL if the method has none */
    Blocks unfilled;
} Builder;

static bool read_reached(const Builder *builder, int32_t offset, VmBytecode *bytecode)
{
    return offset < builder->code->length && builder->method->loaded->points[offset].is_reached &&
           vm_bytecode_read(builder->code, offset, bytecode);
}

/* ---- Where blocks begin ---- */

/* Returns whether the method has a subroutine. */
static bool find_leaders(Builder *builder)
{
    const VmCode *code = builder->code;
    bool *is_leader = builder->is_leader, has_subroutine = false;
    VmBytecode bytecode;
    for (int32_t offset = 0; offset < code->length; offset++) {
        if (!read_reached(builder, offset, &bytecode) || bytecode.target < 0)
            continue;
        has_subroutine |= bytecode.opcode == JAVA_JSR;
        is_leader[bytecode.target] = is_leader[bytecode.next] = true;
        for (int32_t index = 0; index < bytecode.case_count; index++)
            is_leader[vm_bytecode_case(&bytecode, index).target] = true;
    }
    for (const VmCatch *catch = code->catches; catch < code->catches + code->catch_count; catch ++)
        is_leader[catch->start] = is_leader[catch->end] = is_leader[catch->handler] = true;
    return has_subroutine;
}

/* ---- Which subroutine each instruction belongs to ---- */

typedef LIST(int32_t) Offsets;

static void add_next_offsets(const Builder *builder, const VmBytecode *bytecode, Offsets *offsets)
{
    Program *program = builder->program;
    const VmCode *code = builder->code;
    if (vm_opcode_goes_on(bytecode->opcode) || bytecode->opcode == JAVA_JSR)
        APPEND(program, *offsets, bytecode->next);
    if (bytecode->target >= 0 && bytecode->opcode != JAVA_JSR)
        APPEND(program, *offsets, bytecode->target);
    for (int32_t index = 0; index < bytecode->case_count; index++)
        APPEND(program, *offsets, vm_bytecode_case(bytecode, index).target);
    spend(program, code->catch_count);
    for (const VmCatch *catch = code->catches; catch < code->catches + code->catch_count; catch ++)
        if (catch->start <= bytecode->offset && bytecode->offset < catch->end)
            APPEND(program, *offsets, catch->handler);
}

/* Code that a subroutine jumps out to, as a `break` in a `finally` does, is its caller's. So the
 * method claims its code first, and then each subroutine in the order in which they are found. */
static void find_owners(Builder *builder)
{
    Program *program = builder->program;
    Offsets starts = {NULL, 0, 0}, offsets = {NULL, 0, 0};
    builder->owners = allocate(program, (size_t)builder->code->length, sizeof(int32_t));
    APPEND(program, starts, 0);
    for (int32_t index = 0; index < starts.count; index++) {
        APPEND(program, offsets, starts.at[index]);
        while (offsets.count > 0) {
            int32_t offset = offsets.at[--offsets.count];
            VmBytecode bytecode;
            if (!read_reached(builder, offset, &bytecode) || builder->owners[offset] != NOBODY)
                continue;
            builder->owners[offset] = index == 0 ? OWN_CODE : starts.at[index];
            if (bytecode.opcode == JAVA_JSR)
                APPEND(program, starts, bytecode.target);
            add_next_offsets(builder, &bytecode, &offsets);
        }
    }
}

static Copy *new_copy(Builder *builder, Copy *caller, int32_t subroutine, int32_t return_offset)
{
    Copy *copy = allocate(builder->program, 1, sizeof *copy);
    *copy = (Copy){caller, subroutine, return_offset,
                   allocate(builder->program, (size_t)builder->code->length, sizeof(Block *))};
    return copy;
}

static Block *block_at(Builder *builder, Copy *copy, int32_t offset)
{
    while (copy->caller && copy->subroutine != builder->owners[offset])
        copy = copy->caller;
    if (!copy->blocks[offset]) {
        Block *block = copy->blocks[offset] = new_block(builder->program, NULL);
        block->start = offset;
        block->note = copy;
        APPEND(builder->program, builder->unfilled, block);
    }
    return copy->blocks[offset];
}

/* ---- Catches ---- */

/* The handler that a compiler adds to `synchronized`: it unlocks, and throws again. The C needs
 * none, because a throw gives up the locks by itself. */
static bool only_unlocks(const Builder *builder, int32_t offset)
{
    static const VmOpcode plain[] = {JAVA_ALOAD, JAVA_MONITOREXIT, JAVA_ATHROW};
    static const VmOpcode stored[] = {JAVA_ASTORE, JAVA_ALOAD, JAVA_MONITOREXIT, JAVA_ALOAD,
                                      JAVA_ATHROW};
    VmBytecode bytecode;
    if (!read_reached(builder, offset, &bytecode))
        return false;
    int32_t exception = bytecode.index;
    const VmOpcode *expected = bytecode.opcode == JAVA_ASTORE ? stored : plain;
    for (; read_reached(builder, offset, &bytecode) && bytecode.opcode == *expected; expected++) {
        if (expected == &stored[3] && bytecode.index != exception)
            return false;
        if (*expected == JAVA_ATHROW)
            return true;
        offset = bytecode.next;
    }
    return false;
}

/* The phone never interrupts a thread, so only the game itself could make this exception. */
static bool is_never_thrown(const Program *program, const char *class_name)
{
    return strcmp(class_name, "java/lang/InterruptedException") == 0 && !program->probes_classes &&
           !program->makes_interruptions;
}

/* NULL if the catch is not needed. */
static Class *class_caught(const Builder *builder, const VmCatch *catch)
{
    if (!catch->class_name)
        return only_unlocks(builder, catch->handler)
                   ? NULL
                   : class_named(builder->program, "java/lang/Throwable");
    return is_never_thrown(builder->program, catch->class_name)
               ? NULL
               : class_named(builder->program, catch->class_name);
}

static void add_catches(Builder *builder, Block *block, Class *const *classes)
{
    const VmCode *code = builder->code;
    spend(builder->program, code->catch_count);
    for (int32_t index = 0; index < code->catch_count; index++) {
        const VmCatch *catch = &code->catches[index];
        if (!classes[index] || block->start < catch->start || block->start >= catch->end)
            continue;
        APPEND(builder->program, block->catches,
               ((Catch){classes[index], block_at(builder, block->note, catch->handler),
                        !catch->class_name, true}));
    }
}

/* ---- Filling in a block ---- */

static void go_to(Builder *builder, Block *block, Copy *copy, int32_t offset)
{
    APPEND(builder->program, block->successors, block_at(builder, copy, offset));
}

static void call_subroutine(Builder *builder, Block *block, const VmBytecode *jsr)
{
    if (builder->owners[jsr->target] != jsr->target || jsr->target == NOBODY)
        fail_in(builder->method, "it jumps into a subroutine, as no Java compiler does");
    go_to(builder, block, new_copy(builder, block->note, jsr->target, jsr->next), jsr->target);
}

static void return_from_subroutine(Builder *builder, Block *block)
{
    const Copy *copy = block->note;
    VmBytecode next;
    if (!copy->caller || !read_reached(builder, copy->return_offset, &next))
        fail_in(builder->method, "it returns from a subroutine as no Java compiler does");
    go_to(builder, block, copy->caller, copy->return_offset);
}

static void add_exit(Builder *builder, Block *block, const VmBytecode *last)
{
    VmOpcode opcode = last->opcode;
    bool goes_on = vm_opcode_goes_on(opcode);
    if (opcode == JAVA_JSR) {
        call_subroutine(builder, block, last);
    } else if (opcode == JAVA_RET) {
        return_from_subroutine(builder, block);
    } else if (last->target >= 0) {
        block->exit = goes_on ? EXIT_IF : opcode == JAVA_GOTO ? EXIT_GOTO : EXIT_SWITCH;
        go_to(builder, block, block->note, last->target);
    } else if (!goes_on) {
        block->exit = opcode == JAVA_ATHROW ? EXIT_THROW : EXIT_RETURN;
    }
    if (goes_on)
        go_to(builder, block, block->note, last->next);
    for (int32_t index = 0; index < last->case_count; index++) {
        VmCase one = vm_bytecode_case(last, index);
        APPEND(builder->program, block->cases, one.value);
        go_to(builder, block, block->note, one.target);
    }
}

static void fill(Builder *builder, Block *block)
{
    VmBytecode bytecode;
    block->end = block->start;
    do {
        spend(builder->program, 8);
        if (!read_reached(builder, block->end, &bytecode))
            fail_in(builder->method, "it runs into code that was not verified");
        block->lack = link_instruction(builder->method, &bytecode).lack;
        if (block->lack.error_name) {

            block->exit = EXIT_MISSING;
            return;
        }
        block->end = bytecode.next;
    } while (vm_opcode_goes_on(bytecode.opcode) && !builder->is_leader[block->end]);
    add_exit(builder, block, &bytecode);
}

void build_graph(Method *method)
{
    Program *program = method->program;
    const VmCode *code = method->member->code;
    Builder builder = {.method = method, .program = program, .code = code};
    builder.is_leader = allocate(program, (size_t)code->length + 1, sizeof(bool));
    if (find_leaders(&builder))
        find_owners(&builder);
    Class **classes = allocate(program, (size_t)code->catch_count, sizeof(Class *));
    for (int32_t index = 0; index < code->catch_count; index++)
        classes[index] = class_caught(&builder, &code->catches[index]);

    /* Nothing jumps to the entry, so it is never a loop's header. */
    Block *entry = new_block(program, NULL);
    go_to(&builder, entry, new_copy(&builder, NULL, OWN_CODE, 0), 0);
    FOR_EACH (Block, block, builder.unfilled) {
        fill(&builder, block);
        add_catches(&builder, block, classes);
    }
    order_blocks(method, entry);
}
