#include "vm/machine/operands.h"

/* Compilers leave few values waiting. The bound keeps other code from taking quadratic time. */
enum { MAX_AWAY = 16 };

void vm_emit(VmEmitter *emitter, VmInstruction instruction)
{
    if (emitter->instructions) {
        emitter->instructions[emitter->count] = instruction;
        emitter->offsets[emitter->count] = (uint16_t)emitter->bytecode.offset;
    }
    emitter->count++;
    emitter->last_made_top = false;
}

static uint16_t home_of(const VmEmitter *emitter, int32_t place)
{
    return (uint16_t)(emitter->stack_base + place);
}

static VmOperand operand_at(const VmEmitter *emitter, int32_t place)
{
    return place < emitter->settled ? (VmOperand){false, home_of(emitter, place)}
                                    : emitter->stack[place];
}

static void copy(VmEmitter *emitter, int32_t slot, VmOperand from)
{
    if (from.is_number)
        vm_emit(emitter, (VmInstruction){VM_SET, .a = (uint16_t)slot, .value = from.value});
    else if (from.value != slot)
        vm_emit(emitter, (VmInstruction){VM_MOVE, .a = (uint16_t)slot, .b = (uint16_t)from.value});
}

static void send_home(VmEmitter *emitter, int32_t place)
{
    copy(emitter, home_of(emitter, place), operand_at(emitter, place));
    emitter->stack[place] = (VmOperand){false, home_of(emitter, place)};
}

static void drop(VmEmitter *emitter, int32_t count)
{
    emitter->depth -= count;
    emitter->settled = emitter->settled < emitter->depth ? emitter->settled : emitter->depth;
    emitter->last_made_top = false;
}

void vm_operands_push(VmEmitter *emitter, VmOperand operand)
{
    if (emitter->depth - emitter->settled == MAX_AWAY) {
        send_home(emitter, emitter->settled);
        emitter->settled++;
    }
    emitter->stack[emitter->depth++] = operand;
    emitter->last_made_top = false;
}

void vm_emit_result(VmEmitter *emitter, VmInstruction instruction, int32_t size)
{
    instruction.a = home_of(emitter, emitter->depth);
    for (int32_t index = 0; index < size; index++)
        vm_operands_push(emitter, (VmOperand){false, instruction.a + index});
    vm_emit(emitter, instruction);
    emitter->last_made_top = size > 0;
}

uint16_t vm_operands_pop_at_home(VmEmitter *emitter, int32_t count)
{
    for (int32_t place = emitter->depth - count; place < emitter->depth; place++)
        send_home(emitter, place);
    drop(emitter, count);
    return home_of(emitter, emitter->depth);
}

uint16_t vm_operands_pop(VmEmitter *emitter, int32_t size)
{
    VmOperand first = operand_at(emitter, emitter->depth - size),
              last = operand_at(emitter, emitter->depth - 1);
    if (first.is_number || last.is_number || last.value != first.value + size - 1)
        return vm_operands_pop_at_home(emitter, size);
    drop(emitter, size);
    return (uint16_t)first.value;
}

bool vm_operands_pop_number(VmEmitter *emitter, int32_t *number)
{
    VmOperand top = operand_at(emitter, emitter->depth - 1);
    if (!top.is_number)
        return false;
    *number = top.value;
    drop(emitter, 1);
    return true;
}

void vm_operands_go_home(VmEmitter *emitter)
{
    for (; emitter->settled < emitter->depth; emitter->settled++)
        send_home(emitter, emitter->settled);
    emitter->last_made_top = false;
}

void vm_operands_reset(VmEmitter *emitter, int32_t depth)
{
    emitter->depth = emitter->settled = depth;
    emitter->last_made_top = false;
}

void vm_operands_spare(VmEmitter *emitter, int32_t local, int32_t size)
{
    for (int32_t place = emitter->settled; place < emitter->depth; place++) {
        VmOperand operand = emitter->stack[place];
        if (!operand.is_number && local <= operand.value && operand.value < local + size)
            send_home(emitter, place);
    }
}

void vm_operands_store(VmEmitter *emitter, int32_t local, int32_t size)
{
    int32_t number, count = emitter->count;
    bool was_just_made = emitter->last_made_top;
    bool is_number = size == 1 && vm_operands_pop_number(emitter, &number);
    uint16_t from = is_number ? 0 : vm_operands_pop(emitter, size);
    vm_operands_spare(emitter, local, size);
    if (was_just_made && emitter->count == count) {
        if (emitter->instructions)
            emitter->instructions[count - 1].a = (uint16_t)local;
    } else if (size == 2) {
        vm_emit(emitter, (VmInstruction){VM_MOVE_LONG, .a = (uint16_t)local, .b = from});
    } else {
        copy(emitter, local, (VmOperand){is_number, is_number ? number : from});
    }
}

static void move(VmEmitter *emitter, int32_t to_place, int32_t from_place)
{
    copy(emitter, home_of(emitter, to_place), (VmOperand){false, home_of(emitter, from_place)});
}

/* A plain dup is noted like a local: the original lies below, so it outlasts the copy. The rest
 * are rare, and really move things. */
void vm_operands_shuffle(VmEmitter *emitter)
{
    VmOpcode opcode = emitter->bytecode.opcode;
    int32_t depth = emitter->depth;
    if (opcode == JAVA_POP || opcode == JAVA_POP2) {
        drop(emitter, opcode == JAVA_POP ? 1 : 2);
    } else if (opcode == JAVA_DUP || opcode == JAVA_DUP2) {
        for (int32_t place = depth - vm_duplication(opcode).count; place < depth; place++)
            vm_operands_push(emitter, operand_at(emitter, place));
    } else {
        /* A swap is a dup_x1 and a pop, for which the frame has a slot to spare. */
        VmDuplication how = vm_duplication(opcode == JAVA_SWAP ? JAVA_DUP_X1 : opcode);
        vm_operands_go_home(emitter);
        for (int32_t place = depth - 1; place >= depth - how.reach; place--)
            move(emitter, place + how.count, place);
        for (int32_t index = 0; index < how.count; index++)
            move(emitter, depth - how.reach + index, depth + index);
        vm_operands_reset(emitter, opcode == JAVA_SWAP ? depth : depth + how.count);
    }
}
