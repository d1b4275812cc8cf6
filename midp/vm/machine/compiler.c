/* Compiles a method's bytecode into the interpreter's instructions, which instruction.h lists. It
 * makes two passes: the first only counts, and learns where each branch will land.
 *
 * Each entry of Java's stack has a slot of its own in the frame. But pushing a local or a number
 * emits nothing: the compiler notes where the value is, and the instruction that pops it reads it
 * from there. An entry is spilled to its own slot only when it must be: before the local changes,
 * for a call's arguments, and where paths meet. */
#include "vm/machine/internal.h"

#include <stdlib.h>

/* javac leaves few entries unspilled. The bound keeps other code from taking quadratic time. */
enum { MAX_UNSPILLED = 16 };

/* Where the value of an entry of Java's stack is to be found. */
typedef struct {
    bool is_number;
    int32_t value; /* the number, or the slot */
} Operand;

typedef struct {
    const VmMethod *method;
    const VmCode *code;
    int32_t *starts;                /* for each offset, the number of its first instruction */
    const VmCoveredMethod *covered; /* NULL unless the machine counts coverage */
    const VmBreakpoint *breakpoints;

    VmBytecode bytecode; /* the one being compiled */
    Operand *stack;
    int32_t depth, stack_base;
    int32_t spilled; /* the entries below this one are all in their own slots */

    /* While `instructions` is NULL they are only counted. */
    VmInstruction *instructions;
    uint16_t *offsets;
    int32_t count;
    bool last_made_top; /* the last instruction wrote the top entry, so a store can retarget it */
} Compiler;

/* ---- Java's stack, at compile time ---- */

static void emit(Compiler *compiler, VmInstruction instruction)
{
    if (compiler->instructions) {
        compiler->instructions[compiler->count] = instruction;
        compiler->offsets[compiler->count] = (uint16_t)compiler->bytecode.offset;
    }
    compiler->count++;
    compiler->last_made_top = false;
}

static uint16_t own_slot(const Compiler *compiler, int32_t entry)
{
    return (uint16_t)(compiler->stack_base + entry);
}

static Operand operand_at(const Compiler *compiler, int32_t entry)
{
    return entry < compiler->spilled ? (Operand){false, own_slot(compiler, entry)}
                                     : compiler->stack[entry];
}

static void copy(Compiler *compiler, int32_t slot, Operand from)
{
    if (from.is_number)
        emit(compiler, (VmInstruction){VM_SET, .a = (uint16_t)slot, .value = from.value});
    else if (from.value != slot)
        emit(compiler, (VmInstruction){VM_MOVE, .a = (uint16_t)slot, .b = (uint16_t)from.value});
}

static void spill(Compiler *compiler, int32_t entry)
{
    copy(compiler, own_slot(compiler, entry), operand_at(compiler, entry));
    compiler->stack[entry] = (Operand){false, own_slot(compiler, entry)};
}

static void drop(Compiler *compiler, int32_t count)
{
    compiler->depth -= count;
    compiler->spilled = compiler->spilled < compiler->depth ? compiler->spilled : compiler->depth;
    compiler->last_made_top = false;
}

static void push(Compiler *compiler, Operand operand)
{
    if (compiler->depth - compiler->spilled == MAX_UNSPILLED) {
        spill(compiler, compiler->spilled);
        compiler->spilled++;
    }
    compiler->stack[compiler->depth++] = operand;
    compiler->last_made_top = false;
}

/* Emits the instruction with `a` as a new top of the stack, of that many slots. */
static void emit_result(Compiler *compiler, VmInstruction instruction, int32_t size)
{
    instruction.a = own_slot(compiler, compiler->depth);
    for (int32_t index = 0; index < size; index++)
        push(compiler, (Operand){false, instruction.a + index});
    emit(compiler, instruction);
    compiler->last_made_top = size > 0;
}

/* Spills and pops the top `count` entries, and returns the first one's slot. */
static uint16_t pop_spilled(Compiler *compiler, int32_t count)
{
    for (int32_t entry = compiler->depth - count; entry < compiler->depth; entry++)
        spill(compiler, entry);
    drop(compiler, count);
    return own_slot(compiler, compiler->depth);
}

/* Returns the slot that the value is in, or the first of its two. */
static uint16_t pop(Compiler *compiler, int32_t size)
{
    Operand first = operand_at(compiler, compiler->depth - size),
            last = operand_at(compiler, compiler->depth - 1);
    if (first.is_number || last.is_number || last.value != first.value + size - 1)
        return pop_spilled(compiler, size);
    drop(compiler, size);
    return (uint16_t)first.value;
}

/* If the top is a number, pops it. */
static bool pop_number(Compiler *compiler, int32_t *number)
{
    Operand top = operand_at(compiler, compiler->depth - 1);
    if (!top.is_number)
        return false;
    *number = top.value;
    drop(compiler, 1);
    return true;
}

static void spill_all(Compiler *compiler)
{
    for (; compiler->spilled < compiler->depth; compiler->spilled++)
        spill(compiler, compiler->spilled);
    compiler->last_made_top = false;
}

/* Begins again, with that many entries, all spilled. */
static void reset_stack(Compiler *compiler, int32_t depth)
{
    compiler->depth = compiler->spilled = depth;
    compiler->last_made_top = false;
}

/* To be called before an instruction that changes those locals. */
static void spill_readers_of(Compiler *compiler, int32_t local, int32_t size)
{
    for (int32_t entry = compiler->spilled; entry < compiler->depth; entry++) {
        Operand operand = compiler->stack[entry];
        if (!operand.is_number && local <= operand.value && operand.value < local + size)
            spill(compiler, entry);
    }
}

static void store(Compiler *compiler, int32_t local, int32_t size)
{
    int32_t number, count = compiler->count;
    bool was_just_made = compiler->last_made_top;
    bool is_number = size == 1 && pop_number(compiler, &number);
    uint16_t from = is_number ? 0 : pop(compiler, size);
    spill_readers_of(compiler, local, size);
    if (was_just_made && compiler->count == count) {
        if (compiler->instructions)
            compiler->instructions[count - 1].a = (uint16_t)local;
    } else if (size == 2) {
        emit(compiler, (VmInstruction){VM_MOVE_LONG, .a = (uint16_t)local, .b = from});
    } else {
        copy(compiler, local, (Operand){is_number, is_number ? number : from});
    }
}

static void move(Compiler *compiler, int32_t to_entry, int32_t from_entry)
{
    copy(compiler, own_slot(compiler, to_entry), (Operand){false, own_slot(compiler, from_entry)});
}

/* pop, dup, swap and their variants. A plain dup emits nothing: the copy refers to the original,
 * which lies below it and so outlasts it. The other forms are rare, and emit moves. */
static void shuffle(Compiler *compiler)
{
    VmOpcode opcode = compiler->bytecode.opcode;
    int32_t depth = compiler->depth;
    if (opcode == JAVA_POP || opcode == JAVA_POP2) {
        drop(compiler, opcode == JAVA_POP ? 1 : 2);
    } else if (opcode == JAVA_DUP || opcode == JAVA_DUP2) {
        for (int32_t entry = depth - vm_duplication(opcode).count; entry < depth; entry++)
            push(compiler, operand_at(compiler, entry));
    } else {
        /* A swap is a dup_x1 and a pop, for which the frame has a slot to spare. */
        VmDuplication how = vm_duplication(opcode == JAVA_SWAP ? JAVA_DUP_X1 : opcode);
        spill_all(compiler);
        for (int32_t entry = depth - 1; entry >= depth - how.reach; entry--)
            move(compiler, entry + how.count, entry);
        for (int32_t index = 0; index < how.count; index++)
            move(compiler, depth - how.reach + index, depth + index);
        reset_stack(compiler, opcode == JAVA_SWAP ? depth : depth + how.count);
    }
}

/* ---- Constants ---- */

static int32_t size_of_letter(char letter)
{
    return vm_type_slots(&letter);
}

static const VmConstant *constant_of(const Compiler *compiler)
{
    return &compiler->method->owner->declaration->constants[compiler->bytecode.index];
}

static void push_number(Compiler *compiler, int32_t number)
{
    push(compiler, (Operand){true, number});
}

static void push_long(Compiler *compiler, int64_t number)
{
    emit_result(compiler, (VmInstruction){VM_SET_LONG, .long_value = number}, 2);
}

static void compile_constant(Compiler *compiler)
{
    VmOpcode opcode = compiler->bytecode.opcode;
    if (opcode == JAVA_ACONST_NULL || opcode == JAVA_SIPUSH)
        push_number(compiler, compiler->bytecode.value);
    else if (opcode == JAVA_LCONST_0 || opcode == JAVA_LCONST_1)
        push_long(compiler, opcode == JAVA_LCONST_1);
    else if (constant_of(compiler)->kind == VM_CONSTANT_INT)
        push_number(compiler, (int32_t)constant_of(compiler)->number);
    else if (constant_of(compiler)->kind == VM_CONSTANT_LONG)
        push_long(compiler, constant_of(compiler)->number);
    else
        emit_result(compiler, (VmInstruction){.operation = VM_LINK}, opcode == JAVA_LDC ? 1 : 2);
}

/* ---- Locals and arrays ---- */

static void compile_local(Compiler *compiler)
{
    VmOpcode opcode = compiler->bytecode.opcode;
    uint16_t local = (uint16_t)compiler->bytecode.index;
    if (opcode == JAVA_IINC) {
        spill_readers_of(compiler, local, 1);
        emit(compiler, (VmInstruction){VM_ADD_VALUE, .a = local, .b = local,
                                       .value = compiler->bytecode.value});
    } else if (opcode >= JAVA_ISTORE) {
        store(compiler, local, size_of_letter("IJFDA"[opcode - JAVA_ISTORE]));
    } else {
        for (int32_t half = 0; half < size_of_letter("IJFDA"[opcode - JAVA_ILOAD]); half++)
            push(compiler, (Operand){false, local + half});
    }
}

static void compile_element(Compiler *compiler)
{
    static const VmOperation loads[] = {VM_LOAD_SLOT, VM_LOAD_LONG, VM_LOAD_SLOT, VM_LOAD_LONG,
                                        VM_LOAD_SLOT, VM_LOAD_BYTE, VM_LOAD_CHAR, VM_LOAD_SHORT};
    static const VmOperation stores[] = {VM_STORE_SLOT,  VM_STORE_LONG,   VM_STORE_SLOT,
                                         VM_STORE_LONG,  VM_STORE_OBJECT, VM_STORE_BYTE,
                                         VM_STORE_SHORT, VM_STORE_SHORT};
    bool is_store = compiler->bytecode.opcode >= JAVA_IASTORE;
    int32_t type = (int32_t)compiler->bytecode.opcode - (is_store ? JAVA_IASTORE : JAVA_IALOAD);
    int32_t size = loads[type] == VM_LOAD_LONG ? 2 : 1;
    VmInstruction instruction = {.operation = (uint16_t)(is_store ? stores : loads)[type]};
    if (is_store)
        instruction.a = pop(compiler, size);
    instruction.c = pop(compiler, 1);
    instruction.b = pop(compiler, 1);
    if (is_store)
        emit(compiler, instruction);
    else
        emit_result(compiler, instruction, size);
}

/* ---- Arithmetic ---- */

static VmOperation arithmetic_of(VmOpcode opcode)
{
    static const VmOperation others[JAVA_OPCODE_COUNT] = {
        [JAVA_I2L] = VM_TO_LONG, [JAVA_L2I] = VM_MOVE,     [JAVA_I2B] = VM_TO_BYTE,
        [JAVA_I2C] = VM_TO_CHAR, [JAVA_I2S] = VM_TO_SHORT, [JAVA_LCMP] = VM_COMPARE_LONG};
    if (opcode > JAVA_LXOR)
        return others[opcode];
    /* Java has add, sub, mul, div, rem and neg for four types, and shifts and logic for two. */
    int32_t number = opcode < JAVA_ISHL ? (int32_t)(opcode - JAVA_IADD) / 4
                                        : 6 + (int32_t)(opcode - JAVA_ISHL) / 2;
    return (VmOperation)((vm_opcode_effect(opcode)[0] == 'J' ? VM_ADD_LONG : VM_ADD) + number);
}

static void compile_arithmetic(Compiler *compiler)
{
    const char *effect = vm_opcode_effect(compiler->bytecode.opcode);
    VmOperation operation = arithmetic_of(compiler->bytecode.opcode);
    VmInstruction instruction = {.operation = (uint16_t)operation};
    bool is_binary = effect[1] != ':';
    if (is_binary && operation <= VM_XOR && pop_number(compiler, &instruction.value))
        instruction.operation =
            (uint16_t)(VM_ADD_VALUE + operation - VM_ADD - (operation > VM_NEGATE));
    else if (is_binary)
        instruction.c = pop(compiler, size_of_letter(effect[1]));
    instruction.b = pop(compiler, size_of_letter(effect[0]));
    emit_result(compiler, instruction, size_of_letter(effect[is_binary ? 3 : 2]));
}

/* ---- Branches ---- */

static void emit_jump(Compiler *compiler, VmInstruction instruction, int32_t target)
{
    spill_all(compiler);
    instruction.jump = compiler->starts[target] - compiler->count;
    emit(compiler, instruction);
}

/* For coverage: emits `count`, which reads the operands of the branch that is emitted next. */
static void count_branch(Compiler *compiler, VmOperation count, VmInstruction branch)
{
    if (!compiler->covered)
        return;
    const VmBranch *covered = vm_coverage_branch(compiler->covered, compiler->bytecode.offset);
    uint16_t jumps = 0;
    for (int32_t range = 0; count != VM_COUNT_SWITCH && range < VM_RANGE_COUNT; range++)
        jumps |= (uint16_t)(covered->outcomes[range] << range);
    spill_all(compiler);
    if (covered->is_in_chain)
        emit(compiler, (VmInstruction){VM_COUNT_DECISIVE, .value = covered->first_decisive});
    emit(compiler, (VmInstruction){(uint16_t)count, jumps, branch.b, branch.c,
                                   .value = covered->first_counter});
}

static void compile_if(Compiler *compiler)
{
    VmOpcode opcode = compiler->bytecode.opcode;
    int32_t relation = vm_opcode_relation(opcode);
    VmInstruction instruction = {.operation = (uint16_t)(VM_IF_EQUAL_VALUE + relation)};
    if (vm_opcode_effect(opcode)[1] != ':' && !pop_number(compiler, &instruction.value)) {
        instruction.operation = (uint16_t)(VM_IF_EQUAL + relation);
        instruction.c = pop(compiler, 1);
    }
    instruction.b = pop(compiler, 1);
    bool has_value = instruction.operation >= VM_IF_EQUAL_VALUE;
    if (vm_opcode_effect(opcode)[0] == 'A')
        count_branch(compiler, has_value ? VM_COUNT_IF_NULL : VM_COUNT_IF_OBJECT, instruction);
    else
        count_branch(compiler, has_value ? VM_COUNT_IF_VALUE : VM_COUNT_IF, instruction);
    emit_jump(compiler, instruction, compiler->bytecode.target);
}

static void compile_jump(Compiler *compiler)
{
    const VmBytecode *bytecode = &compiler->bytecode;
    if (bytecode->opcode == JAVA_GOTO) {
        emit_jump(compiler, (VmInstruction){.operation = VM_GO_TO}, bytecode->target);
    } else if (bytecode->opcode == JAVA_JSR) {
        emit_jump(
            compiler,
            (VmInstruction){VM_SUBROUTINE, .a = (uint16_t)(compiler->stack_base + compiler->depth)},
            bytecode->target);
    } else if (bytecode->opcode == JAVA_RET) {
        spill_all(compiler);
        emit(compiler, (VmInstruction){VM_END_SUBROUTINE, .b = (uint16_t)bytecode->index});
    } else {
        VmInstruction jump = {VM_SWITCH, .b = pop(compiler, 1), .value = bytecode->case_count};
        count_branch(compiler, VM_COUNT_SWITCH, jump);
        emit_jump(compiler, jump, bytecode->target);
        for (int32_t index = 0; index < bytecode->case_count; index++) {
            VmCase one = vm_bytecode_case(bytecode, index);
            emit_jump(compiler, (VmInstruction){VM_CASE, .value = one.value}, one.target);
        }
    }
}

static void compile_return(Compiler *compiler)
{
    int32_t size = size_of_letter("IJFDAV"[compiler->bytecode.opcode - JAVA_IRETURN]);
    uint16_t value = size > 0 ? pop(compiler, size) : 0;
    if (compiler->method->member->access & VM_SYNCHRONIZED)
        emit(compiler, (VmInstruction){.operation = VM_UNLOCK_METHOD});
    emit(compiler, (VmInstruction){.operation = (uint16_t)(VM_RETURN + size), .a = value});
}

/* ---- Objects ---- */

static void compile_field(Compiler *compiler)
{
    VmOpcode opcode = compiler->bytecode.opcode;
    int32_t size = vm_type_slots(constant_of(compiler)->descriptor);
    bool is_put = opcode == JAVA_PUTSTATIC || opcode == JAVA_PUTFIELD;
    VmInstruction instruction = {VM_LINK, .a = is_put ? pop(compiler, size) : 0};
    if (opcode >= JAVA_GETFIELD)
        instruction.b = pop(compiler, 1);
    if (is_put)
        emit(compiler, instruction);
    else
        emit_result(compiler, instruction, size);
}

static void compile_call(Compiler *compiler)
{
    const char *descriptor = constant_of(compiler)->descriptor;
    int32_t count =
        vm_argument_slots(descriptor) + (compiler->bytecode.opcode != JAVA_INVOKESTATIC);
    int32_t size = vm_type_slots(vm_result_type(descriptor));
    if (compiler->covered)
        emit(compiler, (VmInstruction){.operation = VM_COUNT_CALL});
    emit_result(compiler,
                (VmInstruction){VM_LINK, .b = pop_spilled(compiler, count), .c = (uint16_t)size},
                size);
}

static void compile_object(Compiler *compiler)
{
    VmOpcode opcode = compiler->bytecode.opcode;
    VmInstruction instruction = {.operation = opcode == JAVA_ARRAYLENGTH ? VM_LENGTH : VM_LINK};
    if (opcode == JAVA_ATHROW || opcode == JAVA_MONITORENTER || opcode == JAVA_MONITOREXIT) {
        instruction.operation = opcode == JAVA_ATHROW         ? VM_THROW
                                : opcode == JAVA_MONITORENTER ? VM_LOCK
                                                              : VM_UNLOCK;
        instruction.a = pop(compiler, 1);
        emit(compiler, instruction);
        return;
    }
    if (opcode == JAVA_MULTIANEWARRAY) {
        instruction.c = (uint16_t)compiler->bytecode.value;
        instruction.b = pop_spilled(compiler, instruction.c);
    } else if (opcode != JAVA_NEW) {
        instruction.b = pop(compiler, 1);
    }
    emit_result(compiler, instruction, 1);
}

/* ---- A whole method ---- */

static void compile_one(Compiler *compiler)
{
    VmOpcode opcode = compiler->bytecode.opcode;
    if (opcode <= JAVA_LDC2_W)
        compile_constant(compiler);
    else if (opcode <= JAVA_ALOAD || (JAVA_ISTORE <= opcode && opcode <= JAVA_ASTORE) ||
             opcode == JAVA_IINC)
        compile_local(compiler);
    else if (opcode <= JAVA_SASTORE)
        compile_element(compiler);
    else if (opcode <= JAVA_SWAP)
        shuffle(compiler);
    else if (opcode <= JAVA_LCMP)
        compile_arithmetic(compiler);
    else if (opcode <= JAVA_IF_ACMPNE || opcode >= JAVA_IFNULL)
        compile_if(compiler);
    else if (opcode <= JAVA_LOOKUPSWITCH)
        compile_jump(compiler);
    else if (opcode <= JAVA_RETURN)
        compile_return(compiler);
    else if (opcode <= JAVA_PUTFIELD)
        compile_field(compiler);
    else if (opcode <= JAVA_INVOKEINTERFACE)
        compile_call(compiler);
    else
        compile_object(compiler);
}

static void compile_pass(Compiler *compiler)
{
    const VmBytecode *bytecode = &compiler->bytecode;
    compiler->count = compiler->bytecode.offset = 0;
    if (compiler->method->member->access & VM_SYNCHRONIZED)
        emit(compiler, (VmInstruction){.operation = VM_LOCK_METHOD});
    if (compiler->covered)
        emit(compiler, (VmInstruction){VM_COUNT, .value = compiler->covered->first_counter});

    bool falls_through = false;
    for (int32_t offset = 0; offset < compiler->code->length; offset = bytecode->next) {
        VmPoint point = compiler->method->points[offset];
        if (!falls_through)
            reset_stack(compiler, point.depth);
        else if (point.starts_block)
            spill_all(compiler);
        vm_bytecode_read(compiler->code, offset, &compiler->bytecode);
        compiler->starts[offset] = compiler->count;
        for (const VmBreakpoint *each = compiler->breakpoints; each; each = each->next)
            if (each->offset == offset)
                emit(compiler, (VmInstruction){VM_BREAK, .breakpoint = each});

        /* A float or a missing class becomes a LINK that always throws, and so ends the path. */
        bool always_fails = point.is_reached &&
                            (point.needs_missing_class || vm_opcode_uses_floats(bytecode->opcode));
        if (always_fails)
            emit(compiler, (VmInstruction){.operation = VM_LINK});
        else if (point.is_reached && bytecode->opcode != JAVA_NOP)
            compile_one(compiler);
        falls_through = point.is_reached && !always_fails && vm_opcode_goes_on(bytecode->opcode);
    }
}

static bool compile(Compiler *compiler, VmMethod *method)
{
    MidpArena *arena = &method->owner->loader->arena;
    const VmCode *code = compiler->code;
    compile_pass(compiler);
    compiler->instructions =
        midp_arena_allocate(arena, (size_t)compiler->count, sizeof(VmInstruction));
    compiler->offsets = midp_arena_allocate(arena, (size_t)compiler->count, sizeof(uint16_t));
    int32_t *handlers = midp_arena_allocate(arena, (size_t)code->catch_count, sizeof *handlers);
    if (!handlers)
        return false;
    compile_pass(compiler);
    for (int32_t index = 0; index < code->catch_count; index++)
        handlers[index] = compiler->starts[code->catches[index].handler];
    method->instructions = compiler->instructions;
    method->instruction_count = compiler->count;
    method->offsets = compiler->offsets;
    method->handlers = handlers;
    method->frame_size = compiler->stack_base + code->max_stack + 1;
    return true;
}

bool vm_compile(VmMethod *method, const VmCoverage *coverage, const MidpTable *breakpoints)
{
    const VmCode *code = method->member->code;
    Compiler compiler = {
        .covered = coverage ? vm_coverage_method(coverage, code) : NULL,
        .breakpoints = breakpoints ? midp_table_get(breakpoints, code->bytes) : NULL,
        .stack = calloc((size_t)code->max_stack + 1, sizeof(Operand)),
        .stack_base = code->max_locals + 1,
        .method = method,
        .code = code,
        .starts = calloc((size_t)code->length, sizeof(int32_t)),
    };
    bool is_done = compiler.stack && compiler.starts && compile(&compiler, method);
    free(compiler.stack);
    free(compiler.starts);
    return is_done;
}
