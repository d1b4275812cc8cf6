#include "vm/classfile/classfile.h"
#include "vm/samples.h"
#include "vm/trial.h"

#include <string.h>

TEST_EACH(valid_code_runs_however_it_is_written, samples)
{
    assert_outcome(samples[_i].source, samples[_i].outcome);
}

/* By its full form, for which "FLOAD" stands for fload_0 as well. */
static bool is_in_cldc(int number)
{
    uint8_t bytes[32] = {(uint8_t)number, JAVA_ILOAD};
    VmBytecode bytecode;
    vm_bytecode_read(&(VmCode){.bytes = bytes, .length = sizeof bytes}, 0, &bytecode);
    const char *name = vm_opcode_name(bytecode.opcode);
    return name[0] != '?' && name[0] != 'F' && (name[0] != 'D' || name[1] == 'U') &&
           !vm_opcode_uses_floats(bytecode.opcode);
}

static void note_opcodes(const VmMethod *method, bool is_used[])
{
    const VmCode *code = method->member->code;
    for (int32_t offset = 0; method->instructions && offset < code->length; offset++)
        is_used[code->bytes[offset]] |= method->points[offset].is_reached;
}

TEST(the_samples_have_every_instruction_on_a_path_of_a_method_that_runs)
{
    bool is_used[256] = {false};
    for (int index = 0; index < SAMPLE_COUNT; index++) {
        Trial *trial = trial_open(samples[index].source);
        trial_run(trial, 1);
        const VmClass *class = vm_loader_find(&trial->vm->loader, "T");
        for (int32_t method = 0; method < class->method_count; method++)
            note_opcodes(&class->methods[method], is_used);
        trial_close(trial);
    }
    int count = 0;
    for (int opcode = 0; opcode < JAVA_OPCODE_COUNT; opcode++) {
        ck_assert_msg(is_used[opcode] == is_in_cldc(opcode), "opcode %d", opcode);
        count += is_used[opcode];
    }
    ck_assert_int_eq(count, 201 - 57); /* Java's, less those for float and double */
}
