/* Decodes one instruction of a method's code, and turns short and wide forms into the plain one. */
#include "vm/classfile/classfile.h"

#include <string.h>

#define ROW(name, number, length, effect) [number] = {#name, effect, length},
static const struct {
    const char *name, *effect;
    int32_t length;
} opcodes[256] = {VM_OPCODES(ROW)};

static int32_t number_at(const uint8_t *bytes, int32_t size, bool is_signed)
{
    uint32_t number = is_signed && size > 0 && bytes[0] & 0x80 ? UINT32_MAX : 0;
    for (int32_t index = 0; index < size; index++)
        number = number << 8 | bytes[index];
    return (int32_t)number;
}

static bool is_between(VmOpcode opcode, VmOpcode first, VmOpcode last)
{
    return first <= opcode && opcode <= last;
}

/* A target that is negative or overflows becomes INT32_MAX, so one comparison rejects it. */
static int32_t target_at(const VmBytecode *bytecode, const uint8_t *bytes, int32_t size)
{
    int64_t target = (int64_t)bytecode->offset + number_at(bytes, size, true);
    return target < 0 || target > INT32_MAX ? INT32_MAX : (int32_t)target;
}

VmCase vm_bytecode_case(const VmBytecode *bytecode, int32_t index)
{
    if (bytecode->opcode == JAVA_TABLESWITCH)
        return (VmCase){bytecode->value + index,
                        target_at(bytecode, bytecode->cases + 4 * index, 4)};
    const uint8_t *pair = bytecode->cases + 8 * index;
    return (VmCase){number_at(pair, 4, true), target_at(bytecode, pair + 4, 4)};
}

static bool read_switch(const VmCode *code, VmBytecode *bytecode)
{
    bool is_table = bytecode->opcode == JAVA_TABLESWITCH;
    int32_t start = (bytecode->offset + 4) & ~3, first_case = start + (is_table ? 12 : 8);
    if (first_case > code->length)
        return false;
    const uint8_t *words = code->bytes + start;
    bytecode->target = target_at(bytecode, words, 4);
    bytecode->value = number_at(words + 4, 4, true);
    int64_t count =
        is_table ? (int64_t)number_at(words + 8, 4, true) - bytecode->value + 1 : bytecode->value;
    int64_t end = first_case + count * (is_table ? 4 : 8);
    if (count < is_table || end > code->length)
        return false;
    bytecode->next = (int32_t)end;
    bytecode->cases = code->bytes + first_case;
    bytecode->case_count = (int32_t)count;
    for (int32_t index = 0; index < count; index++) {
        VmCase one = vm_bytecode_case(bytecode, index);
        if (one.target >= code->length ||
            (index > 0 && one.value <= vm_bytecode_case(bytecode, index - 1).value))
            return false;
    }
    return true;
}

static bool read_wide(const VmCode *code, VmBytecode *bytecode)
{
    const uint8_t *bytes = code->bytes + bytecode->offset;
    VmOpcode opcode = bytecode->next < code->length ? bytes[1] : JAVA_NOP;
    bytecode->opcode = opcode;
    bytecode->next += opcode == JAVA_IINC ? 5 : 3;
    if (bytecode->next > code->length)
        return false;
    bytecode->index = number_at(bytes + 2, 2, false);
    bytecode->value = opcode == JAVA_IINC ? number_at(bytes + 4, 2, true) : 0;
    return is_between(opcode, JAVA_ILOAD, JAVA_ALOAD) ||
           is_between(opcode, JAVA_ISTORE, JAVA_ASTORE) || opcode == JAVA_IINC ||
           opcode == JAVA_RET;
}

/* Expands a form such as iload_2 or iconst_3. Returns false for any other instruction. */
static bool read_short_form(VmBytecode *bytecode)
{
    VmOpcode opcode = bytecode->opcode;
    bool is_load = is_between(opcode, JAVA_ILOAD_0, JAVA_ALOAD_3);
    if (is_load || is_between(opcode, JAVA_ISTORE_0, JAVA_ASTORE_3)) {
        int32_t number = (int32_t)opcode - (is_load ? JAVA_ILOAD_0 : JAVA_ISTORE_0);
        bytecode->opcode = (VmOpcode)((is_load ? JAVA_ILOAD : JAVA_ISTORE) + number / 4);
        bytecode->index = number % 4;
    } else if (is_between(opcode, JAVA_ICONST_M1, JAVA_ICONST_5)) {
        bytecode->opcode = JAVA_SIPUSH;
        bytecode->value = (int32_t)opcode - JAVA_ICONST_0;
    }
    return bytecode->opcode != opcode;
}

static void read_operands(VmBytecode *bytecode, const uint8_t *operands, int32_t size)
{
    VmOpcode opcode = bytecode->opcode;
    if (is_between(opcode, JAVA_IFEQ, JAVA_JSR) || opcode >= JAVA_IFNULL) {
        bytecode->target = target_at(bytecode, operands, size);
        bytecode->opcode = opcode == JAVA_GOTO_W  ? JAVA_GOTO
                           : opcode == JAVA_JSR_W ? JAVA_JSR
                                                  : opcode;
    } else if (opcode == JAVA_BIPUSH || opcode == JAVA_SIPUSH || opcode == JAVA_NEWARRAY) {
        bytecode->value = number_at(operands, size, true);
        bytecode->opcode = opcode == JAVA_BIPUSH ? JAVA_SIPUSH : opcode;
    } else if (opcode == JAVA_IINC) {
        bytecode->index = operands[0];
        bytecode->value = number_at(operands + 1, 1, true);
    } else {
        bytecode->index = number_at(operands, size < 2 ? size : 2, false);
        bytecode->value = size > 2 ? operands[2] : 0;
        bytecode->opcode = opcode == JAVA_LDC_W ? JAVA_LDC : opcode;
    }
}

bool vm_bytecode_read(const VmCode *code, int32_t offset, VmBytecode *bytecode)
{
    VmOpcode opcode = code->bytes[offset];
    *bytecode = (VmBytecode){.opcode = opcode, .offset = offset, .next = offset + 1, .target = -1};
    if (read_short_form(bytecode))
        return true;
    if (opcode == JAVA_WIDE)
        return read_wide(code, bytecode);
    if (opcode == JAVA_TABLESWITCH || opcode == JAVA_LOOKUPSWITCH)
        return read_switch(code, bytecode) && bytecode->target < code->length;

    bytecode->next = offset + opcodes[opcode].length;
    if (bytecode->next == offset || bytecode->next > code->length)
        return false;
    read_operands(bytecode, code->bytes + offset + 1, opcodes[opcode].length - 1);
    return bytecode->target < code->length;
}

bool vm_opcode_goes_on(VmOpcode opcode)
{
    return !is_between(opcode, JAVA_GOTO, JAVA_RETURN) && opcode != JAVA_ATHROW;
}

bool vm_opcode_uses_floats(VmOpcode opcode)
{
    return strchr(vm_opcode_effect(opcode), 'F') || strchr(vm_opcode_effect(opcode), 'D');
}

const char *vm_opcode_effect(VmOpcode opcode)
{
    return opcodes[opcode].effect;
}

const char *vm_opcode_name(VmOpcode opcode)
{
    return opcodes[opcode].name ? opcodes[opcode].name : "?";
}

const char *vm_primitive_array_name(int32_t value)
{
    static const char *const names[] = {"[Z", "[C", "[F", "[D", "[B", "[S", "[I", "[J"};
    return 4 <= value && value <= 11 ? names[value - 4] : NULL;
}

int32_t vm_code_line(const VmCode *code, int32_t offset)
{
    VmLine best = {0, 0};
    for (int32_t index = 0; index < code->line_count; index++)
        if (best.offset <= code->lines[index].offset && code->lines[index].offset <= offset)
            best = code->lines[index];
    return best.line;
}

/* ---- The LocalVariableTable: a count, and then rows of five 16-bit numbers ---- */

enum { START, SPAN, NAME, DESCRIPTOR, SLOT, ROW_SIZE = 10 };

int32_t vm_variable_count(const VmCode *code)
{
    return code->variable_table_size < 2 ? 0
                                         : (int32_t)((code->variable_table_size - 2) / ROW_SIZE);
}

static int32_t column(const VmCode *code, int32_t row, int32_t which)
{
    return number_at(code->variable_table + 2 + row * ROW_SIZE + 2 * which, 2, false);
}

int32_t vm_variable_find(const VmCode *code, int32_t slot, int32_t offset)
{
    for (int32_t row = 0; row < vm_variable_count(code); row++) {
        int32_t start = column(code, row, START);
        if (column(code, row, SLOT) == slot && start <= offset &&
            offset < start + column(code, row, SPAN))
            return row;
    }
    return -1;
}

static const char *text_at(const VmDeclaration *class, int32_t index)
{
    return index < class->constant_count && class->constants[index].kind == VM_CONSTANT_TEXT
               ? class->constants[index].text
               : NULL;
}

VmVariable vm_variable(const VmDeclaration *class, const VmCode *code, int32_t row)
{
    if (row < 0)
        return (VmVariable){NULL, NULL};
    return (VmVariable){text_at(class, column(code, row, NAME)),
                        text_at(class, column(code, row, DESCRIPTOR))};
}
