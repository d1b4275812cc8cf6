/* Turns a method's bytecode into the interpreter's instructions, in one walk from top to bottom.
 *
 * The walk is made twice: first to count, and to learn where each branch will land. */
#include "vm/classfile/descriptor.h"
#include "vm/machine/operands.h"

#include <stdlib.h>

typedef struct {
    VmEmitter emitter;
    const VmMethod *method;
    const VmCode *code;
    int32_t *starts; /* for each offset, the number of its first instruction */
} Translator;

static int32_t size_of_letter(char letter)
{
    return vm_type_slots(&letter);
}

static const VmConstant *constant_of(const Translator *translator)
{
    return &translator->method->owner->declaration->constants[translator->emitter.bytecode.index];
}

static void push_number(VmEmitter *emitter, int32_t number)
{
    vm_operands_push(emitter, (VmOperand){true, number});
}

static void push_long(VmEmitter *emitter, int64_t number)
{
    vm_emit_result(emitter, (VmInstruction){VM_SET_LONG, .long_value = number}, 2);
}

static void translate_constant(Translator *translator)
{
    VmEmitter *emitter = &translator->emitter;
    VmOpcode opcode = emitter->bytecode.opcode;
    if (opcode == JAVA_ACONST_NULL || opcode == JAVA_SIPUSH)
        push_number(emitter, emitter->bytecode.value);
    else if (opcode == JAVA_LCONST_0 || opcode == JAVA_LCONST_1)
        push_long(emitter, opcode == JAVA_LCONST_1);
    else if (constant_of(translator)->kind == VM_CONSTANT_INT)
        push_number(emitter, (int32_t)constant_of(translator)->number);
    else if (constant_of(translator)->kind == VM_CONSTANT_LONG)
        push_long(emitter, constant_of(translator)->number);
    else
        vm_emit_result(emitter, (VmInstruction){.operation = VM_LINK}, opcode == JAVA_LDC ? 1 : 2);
}

/* ---- Locals and arrays ---- */

static void translate_local(VmEmitter *emitter)
{
    VmOpcode opcode = emitter->bytecode.opcode;
    uint16_t local = (uint16_t)emitter->bytecode.index;
    if (opcode == JAVA_IINC) {
        vm_operands_spare(emitter, local, 1);
        vm_emit(emitter, (VmInstruction){VM_ADD_VALUE, .a = local, .b = local,
                                         .value = emitter->bytecode.value});
    } else if (opcode >= JAVA_ISTORE) {
        vm_operands_store(emitter, local, size_of_letter("IJFDA"[opcode - JAVA_ISTORE]));
    } else {
        for (int32_t half = 0; half < size_of_letter("IJFDA"[opcode - JAVA_ILOAD]); half++)
            vm_operands_push(emitter, (VmOperand){false, local + half});
    }
}

static void translate_element(VmEmitter *emitter)
{
    static const VmOperation loads[] = {VM_LOAD_SLOT, VM_LOAD_LONG, VM_LOAD_SLOT, VM_LOAD_LONG,
                                        VM_LOAD_SLOT, VM_LOAD_BYTE, VM_LOAD_CHAR, VM_LOAD_SHORT};
    static const VmOperation stores[] = {VM_STORE_SLOT,  VM_STORE_LONG,   VM_STORE_SLOT,
                                         VM_STORE_LONG,  VM_STORE_OBJECT, VM_STORE_BYTE,
                                         VM_STORE_SHORT, VM_STORE_SHORT};
    bool is_store = emitter->bytecode.opcode >= JAVA_IASTORE;
    int32_t type = (int32_t)emitter->bytecode.opcode - (is_store ? JAVA_IASTORE : JAVA_IALOAD);
    int32_t size = loads[type] == VM_LOAD_LONG ? 2 : 1;
    VmInstruction instruction = {.operation = (uint16_t)(is_store ? stores : loads)[type]};
    if (is_store)
        instruction.a = vm_operands_pop(emitter, size);
    instruction.c = vm_operands_pop(emitter, 1);
    instruction.b = vm_operands_pop(emitter, 1);
    if (is_store)
        vm_emit(emitter, instruction);
    else
        vm_emit_result(emitter, instruction, size);
}

/* ---- Arithmetic ---- */

static VmOperation arithmetic_of(VmOpcode opcode)
{
    static const VmOperation others[JAVA_OPCODE_COUNT] = {
        [JAVA_I2L] = VM_TO_LONG, [JAVA_L2I] = VM_MOVE,     [JAVA_I2B] = VM_TO_BYTE,
        [JAVA_I2C] = VM_TO_CHAR, [JAVA_I2S] = VM_TO_SHORT, [JAVA_LCMP] = VM_COMPARE_LONG};
    if (opcode > JAVA_LXOR)
        return others[opcode];
    /* Java has each of the first six for four types, and the rest for two. */
    int32_t number = opcode < JAVA_ISHL ? (int32_t)(opcode - JAVA_IADD) / 4
                                        : 6 + (int32_t)(opcode - JAVA_ISHL) / 2;
    return (VmOperation)((vm_opcode_effect(opcode)[0] == 'J' ? VM_ADD_LONG : VM_ADD) + number);
}

static void translate_arithmetic(VmEmitter *emitter)
{
    const char *effect = vm_opcode_effect(emitter->bytecode.opcode);
    VmOperation operation = arithmetic_of(emitter->bytecode.opcode);
    VmInstruction instruction = {.operation = (uint16_t)operation};
    bool is_binary = effect[1] != ':';
    if (is_binary && operation <= VM_XOR && vm_operands_pop_number(emitter, &instruction.value))
        instruction.operation =
            (uint16_t)(VM_ADD_VALUE + operation - VM_ADD - (operation > VM_NEGATE));
    else if (is_binary)
        instruction.c = vm_operands_pop(emitter, size_of_letter(effect[1]));
    instruction.b = vm_operands_pop(emitter, size_of_letter(effect[0]));
    vm_emit_result(emitter, instruction, size_of_letter(effect[is_binary ? 3 : 2]));
}

/* ---- Branches ---- */

static void emit_jump(Translator *translator, VmInstruction instruction, int32_t target)
{
    vm_operands_go_home(&translator->emitter);
    instruction.jump = translator->starts[target] - translator->emitter.count;
    vm_emit(&translator->emitter, instruction);
}

static void translate_if(Translator *translator)
{
    VmEmitter *emitter = &translator->emitter;
    VmOpcode opcode = emitter->bytecode.opcode;
    int32_t relation =
        opcode >= JAVA_IFNULL ? (int32_t)opcode - JAVA_IFNULL : (int32_t)(opcode - JAVA_IFEQ) % 6;
    VmInstruction instruction = {.operation = (uint16_t)(VM_IF_EQUAL_VALUE + relation)};
    if (vm_opcode_effect(opcode)[1] != ':' &&
        !vm_operands_pop_number(emitter, &instruction.value)) {
        instruction.operation = (uint16_t)(VM_IF_EQUAL + relation);
        instruction.c = vm_operands_pop(emitter, 1);
    }
    instruction.b = vm_operands_pop(emitter, 1);
    emit_jump(translator, instruction, emitter->bytecode.target);
}

static void translate_jump(Translator *translator)
{
    VmEmitter *emitter = &translator->emitter;
    const VmBytecode *bytecode = &emitter->bytecode;
    if (bytecode->opcode == JAVA_GOTO) {
        emit_jump(translator, (VmInstruction){.operation = VM_GO_TO}, bytecode->target);
    } else if (bytecode->opcode == JAVA_JSR) {
        emit_jump(
            translator,
            (VmInstruction){VM_SUBROUTINE, .a = (uint16_t)(emitter->stack_base + emitter->depth)},
            bytecode->target);
    } else if (bytecode->opcode == JAVA_RET) {
        vm_operands_go_home(emitter);
        vm_emit(emitter, (VmInstruction){VM_END_SUBROUTINE, .b = (uint16_t)bytecode->index});
    } else {
        emit_jump(translator,
                  (VmInstruction){VM_SWITCH, .b = vm_operands_pop(emitter, 1),
                                  .value = bytecode->case_count},
                  bytecode->target);
        for (int32_t index = 0; index < bytecode->case_count; index++) {
            VmCase one = vm_bytecode_case(bytecode, index);
            emit_jump(translator, (VmInstruction){VM_CASE, .value = one.value}, one.target);
        }
    }
}

static void translate_return(Translator *translator)
{
    VmEmitter *emitter = &translator->emitter;
    int32_t size = size_of_letter("IJFDAV"[emitter->bytecode.opcode - JAVA_IRETURN]);
    uint16_t value = size > 0 ? vm_operands_pop(emitter, size) : 0;
    if (translator->method->member->access & VM_SYNCHRONIZED)
        vm_emit(emitter, (VmInstruction){.operation = VM_UNLOCK_METHOD});
    vm_emit(emitter, (VmInstruction){.operation = (uint16_t)(VM_RETURN + size), .a = value});
}

/* ---- Objects ---- */

static void translate_field(Translator *translator)
{
    VmEmitter *emitter = &translator->emitter;
    VmOpcode opcode = emitter->bytecode.opcode;
    int32_t size = vm_type_slots(constant_of(translator)->descriptor);
    bool is_put = opcode == JAVA_PUTSTATIC || opcode == JAVA_PUTFIELD;
    VmInstruction instruction = {VM_LINK, .a = is_put ? vm_operands_pop(emitter, size) : 0};
    if (opcode >= JAVA_GETFIELD)
        instruction.b = vm_operands_pop(emitter, 1);
    if (is_put)
        vm_emit(emitter, instruction);
    else
        vm_emit_result(emitter, instruction, size);
}

static void translate_call(Translator *translator)
{
    VmEmitter *emitter = &translator->emitter;
    const char *descriptor = constant_of(translator)->descriptor;
    int32_t count = vm_argument_slots(descriptor) + (emitter->bytecode.opcode != JAVA_INVOKESTATIC);
    int32_t size = vm_type_slots(vm_result_type(descriptor));
    vm_emit_result(
        emitter,
        (VmInstruction){VM_LINK, .b = vm_operands_pop_at_home(emitter, count), .c = (uint16_t)size},
        size);
}

static void translate_object(VmEmitter *emitter)
{
    VmOpcode opcode = emitter->bytecode.opcode;
    VmInstruction instruction = {.operation = opcode == JAVA_ARRAYLENGTH ? VM_LENGTH : VM_LINK};
    if (opcode == JAVA_ATHROW || opcode == JAVA_MONITORENTER || opcode == JAVA_MONITOREXIT) {
        instruction.operation = opcode == JAVA_ATHROW         ? VM_THROW
                                : opcode == JAVA_MONITORENTER ? VM_LOCK
                                                              : VM_UNLOCK;
        instruction.a = vm_operands_pop(emitter, 1);
        vm_emit(emitter, instruction);
        return;
    }
    if (opcode == JAVA_MULTIANEWARRAY) {
        instruction.c = (uint16_t)emitter->bytecode.value;
        instruction.b = vm_operands_pop_at_home(emitter, instruction.c);
    } else if (opcode != JAVA_NEW) {
        instruction.b = vm_operands_pop(emitter, 1);
    }
    vm_emit_result(emitter, instruction, 1);
}

/* ---- The walk ---- */

static void translate_one(Translator *translator)
{
    VmOpcode opcode = translator->emitter.bytecode.opcode;
    if (opcode <= JAVA_LDC2_W)
        translate_constant(translator);
    else if (opcode <= JAVA_ALOAD || (JAVA_ISTORE <= opcode && opcode <= JAVA_ASTORE) ||
             opcode == JAVA_IINC)
        translate_local(&translator->emitter);
    else if (opcode <= JAVA_SASTORE)
        translate_element(&translator->emitter);
    else if (opcode <= JAVA_SWAP)
        vm_operands_shuffle(&translator->emitter);
    else if (opcode <= JAVA_LCMP)
        translate_arithmetic(&translator->emitter);
    else if (opcode <= JAVA_IF_ACMPNE || opcode >= JAVA_IFNULL)
        translate_if(translator);
    else if (opcode <= JAVA_LOOKUPSWITCH)
        translate_jump(translator);
    else if (opcode <= JAVA_RETURN)
        translate_return(translator);
    else if (opcode <= JAVA_PUTFIELD)
        translate_field(translator);
    else if (opcode <= JAVA_INVOKEINTERFACE)
        translate_call(translator);
    else
        translate_object(&translator->emitter);
}

static void walk(Translator *translator)
{
    VmEmitter *emitter = &translator->emitter;
    const VmBytecode *bytecode = &emitter->bytecode;
    emitter->count = emitter->bytecode.offset = 0;
    if (translator->method->member->access & VM_SYNCHRONIZED)
        vm_emit(emitter, (VmInstruction){.operation = VM_LOCK_METHOD});

    bool comes_from_above = false;
    for (int32_t offset = 0; offset < translator->code->length; offset = bytecode->next) {
        VmPoint point = translator->method->points[offset];
        if (!comes_from_above)
            vm_operands_reset(emitter, point.depth);
        else if (point.starts_block)
            vm_operands_go_home(emitter);
        vm_bytecode_read(translator->code, offset, &emitter->bytecode);
        translator->starts[offset] = emitter->count;

        /* The linker throws for what this phone cannot do, so nothing comes after that. */
        bool always_fails = point.is_reached &&
                            (point.needs_missing_class || vm_opcode_uses_floats(bytecode->opcode));
        if (always_fails)
            vm_emit(emitter, (VmInstruction){.operation = VM_LINK});
        else if (point.is_reached && bytecode->opcode != JAVA_NOP)
            translate_one(translator);
        comes_from_above = point.is_reached && !always_fails && vm_opcode_goes_on(bytecode->opcode);
    }
}

static bool translate(Translator *translator, VmMethod *method)
{
    VmEmitter *emitter = &translator->emitter;
    MidpArena *arena = &method->owner->vm->arena;
    const VmCode *code = translator->code;
    walk(translator);
    emitter->instructions =
        midp_arena_allocate(arena, (size_t)emitter->count, sizeof(VmInstruction));
    emitter->offsets = midp_arena_allocate(arena, (size_t)emitter->count, sizeof(uint16_t));
    int32_t *handlers = midp_arena_allocate(arena, (size_t)code->catch_count, sizeof *handlers);
    if (!handlers)
        return false;
    walk(translator);
    for (int32_t index = 0; index < code->catch_count; index++)
        handlers[index] = translator->starts[code->catches[index].handler];
    method->instructions = emitter->instructions;
    method->offsets = emitter->offsets;
    method->handlers = handlers;
    method->frame_size = emitter->stack_base + code->max_stack + 1;
    return true;
}

bool vm_translate(VmMethod *method)
{
    const VmCode *code = method->member->code;
    Translator translator = {
        .emitter = {.stack = calloc((size_t)code->max_stack + 1, sizeof(VmOperand)),
                    .stack_base = code->max_locals + 1},
        .method = method,
        .code = code,
        .starts = calloc((size_t)code->length, sizeof(int32_t)),
    };
    bool is_done = translator.emitter.stack && translator.starts && translate(&translator, method);
    free(translator.emitter.stack);
    free(translator.starts);
    return is_done;
}
