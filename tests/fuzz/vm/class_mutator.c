/* Mostly changes one instruction into another that may fit there, so that the class gets past the
 * reader, and often past the verifier. */
#include "fuzz/vm/mutator.h"
#include "vm/classfile/classfile.h"

#include <stdlib.h>
#include <string.h>

enum { CLASS_MEMORY = 32 << 20, TRIES = 200 };

typedef struct {
    unsigned seed;
    VmDeclaration class;
    const VmCode *code;
    VmBytecode bytecode;
    uint8_t *bytes; /* of that instruction */
} Change;

static int32_t below(Change *change, int32_t limit)
{
    return rand_r(&change->seed) % limit;
}

/* A longer method is chosen more often. */
static const VmCode *pick_code(Change *change)
{
    const VmCode *code = NULL;
    int32_t total = 0;
    for (const VmMember *member = change->class.members; member->name; member++)
        if (member->code && below(change, total += member->code->length) < member->code->length)
            code = member->code;
    return code;
}

static bool pick_instruction(Change *change, VmBytecode *bytecode)
{
    int32_t wanted = below(change, change->code->length), offset = 0;
    for (; offset <= wanted; offset = bytecode->next)
        if (!vm_bytecode_read(change->code, offset, bytecode))
            return false;
    return offset > 0;
}

static int32_t length_of(const VmBytecode *bytecode)
{
    return bytecode->next - bytecode->offset;
}

static void set_operand(Change *change, int32_t value)
{
    bool is_short = length_of(&change->bytecode) > 2;
    change->bytes[1] = (uint8_t)(value >> 8);
    change->bytes[1 + is_short] = (uint8_t)value;
}

/* To one that is near it, and has the same effect on the stack if that is known. */
static void change_opcode(Change *change)
{
    const char *effect = vm_opcode_effect(change->bytes[0]);
    for (int tries = 0; tries < TRIES; tries++) {
        uint8_t opcode = (uint8_t)(change->bytes[0] + below(change, 17) - 8);
        const char *other = vm_opcode_effect(opcode);
        if (opcode != change->bytes[0] && (!effect || (other && strcmp(effect, other) == 0))) {
            change->bytes[0] = opcode;
            return;
        }
    }
}

/* To one of the same kind, and of the same type if there is one. */
static void change_constant(Change *change)
{
    const VmConstant *old = &change->class.constants[change->bytecode.index];
    for (int tries = 0; tries < 2 * TRIES; tries++) {
        int32_t index = below(change, change->class.constant_count);
        const VmConstant *new = &change->class.constants[index];
        if (new != old &&new->kind == old->kind &&
            (tries > TRIES || !old->descriptor || strcmp(old->descriptor, new->descriptor) == 0)) {
            set_operand(change, index);
            return;
        }
    }
}

static bool names_a_constant(const Change *change)
{
    VmOpcode opcode = change->bytecode.opcode;
    return change->bytecode.index < change->class.constant_count &&
           (opcode == JAVA_LDC || opcode == JAVA_LDC2_W ||
            (opcode >= JAVA_GETSTATIC && change->bytecode.index > 0));
}

static void change_operand(Change *change, const VmBytecode *other)
{
    static const int32_t edges[] = {-1, 0, 1, 127, -128, 255, 256, INT16_MAX, INT16_MIN};
    if (names_a_constant(change))
        change_constant(change);
    else if (change->bytecode.target >= 0)
        set_operand(change, other->offset - change->bytecode.offset);
    else
        set_operand(change, below(change, 2) ? edges[below(change, sizeof edges / sizeof *edges)]
                                             : below(change, 8));
}

static void copy_instruction(Change *change, const VmBytecode *other)
{
    int32_t length = length_of(other), own_length = length_of(&change->bytecode);
    if (change->bytecode.offset + length > change->code->length)
        return;
    memmove(change->bytes, change->code->bytes + other->offset, (size_t)length);
    if (length < own_length)
        memset(change->bytes + length, JAVA_NOP, (size_t)(own_length - length));
}

static bool change_code(Change *change)
{
    VmBytecode other;
    change->code = pick_code(change);
    if (!change->code || !pick_instruction(change, &change->bytecode) ||
        !pick_instruction(change, &other))
        return false;
    change->bytes = (uint8_t *)change->code->bytes + change->bytecode.offset;
    size_t rest = (size_t)(change->code->length - change->bytecode.offset);
    int32_t kind = below(change, 8);
    if (kind == 0)
        LLVMFuzzerMutate(change->bytes, rest, rest);
    else if (kind == 1)
        copy_instruction(change, &other);
    else if (kind == 2 || length_of(&change->bytecode) == 1)
        change_opcode(change);
    else
        change_operand(change, &other);
    return true;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    Change change = {.seed = seed};
    MidpArena arena = {.limit = CLASS_MEMORY};
    bool is_changed = below(&change, 3) > 0 &&
                      vm_class_file_read(data, size, &arena, &change.class, &(VmProblem){""}) &&
                      change_code(&change);
    midp_arena_free(&arena);
    return is_changed ? size : LLVMFuzzerMutate(data, size, max_size);
}
