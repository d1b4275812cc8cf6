/* Lists a suite's methods and branches, and numbers their counters. */
#include "vm/machine/coverage.h"

#include <stdlib.h>
#include <string.h>

enum { MEMORY_LIMIT = 512 << 20 };

/* ---- One branch ---- */

/* For each of Java's relations, in the order of their opcodes: 1 for the ranges where it jumps. */
static const int32_t jumps[][VM_RANGE_COUNT] = {{0, 0, 1, 0, 0}, {1, 1, 0, 1, 1}, {1, 1, 0, 0, 0},
                                                {0, 0, 1, 1, 1}, {0, 0, 0, 1, 1}, {1, 1, 1, 0, 0}};

static bool is_if(VmOpcode opcode)
{
    return (JAVA_IFEQ <= opcode && opcode <= JAVA_IF_ACMPNE) || opcode == JAVA_IFNULL ||
           opcode == JAVA_IFNONNULL;
}

static bool is_switch(VmOpcode opcode)
{
    return opcode == JAVA_TABLESWITCH || opcode == JAVA_LOOKUPSWITCH;
}

static bool may_be_in_a_condition(VmOpcode opcode)
{
    return opcode < JAVA_ISTORE || (JAVA_IADD <= opcode && opcode <= JAVA_LXOR) ||
           opcode == JAVA_GETSTATIC || opcode == JAVA_GETFIELD || opcode == JAVA_ARRAYLENGTH ||
           vm_opcode_is_call(opcode);
}

/* Whether another `if` soon follows, of which either outcome leads to where this one jumps. */
static bool is_in_chain(const VmCode *code, const VmBytecode *first)
{
    enum { MOST_BYTES = 128 };
    int32_t end = (int32_t)midp_min(code->length, first->next + MOST_BYTES);
    for (VmBytecode at = *first; at.next < end && vm_bytecode_read(code, at.next, &at);) {
        if (is_if(at.opcode) && (at.target == first->target || at.next == first->target))
            return true;
        if (!is_if(at.opcode) && !may_be_in_a_condition(at.opcode))
            break;
    }
    return false;
}

static VmBranch describe_if(VmOpcode opcode, VmOpcode previous)
{
    int32_t relation = vm_opcode_relation(opcode);
    bool is_of_ints = opcode < JAVA_IF_ACMPEQ && (previous < JAVA_LCMP || previous > JAVA_DCMPG);
    VmBranchKind kind = relation < JAVA_IFLT - JAVA_IFEQ ? VM_BRANCH_EQUALITY : VM_BRANCH_ORDER;
    return (VmBranch){.kind = is_of_ints ? kind : VM_BRANCH_OTHER,
                      .counter_count = VM_RANGE_COUNT,
                      .outcome_count = 2,
                      .outcomes = jumps[relation]};
}

/* Cases that jump to the same place are one outcome. `outcomes` is NULL if there is no memory. */
static VmBranch describe_switch(MidpArena *arena, const VmCode *code, const VmBytecode *bytecode)
{
    VmBranch branch = {.kind = VM_BRANCH_SWITCH, .counter_count = bytecode->case_count + 1};
    int32_t *outcomes = midp_arena_allocate(arena, (size_t)branch.counter_count, sizeof *outcomes);
    MidpTable by_target = {.keys_are_addresses = true};
    for (int32_t index = 0; outcomes && index < branch.counter_count; index++) {
        int32_t target = index ? vm_bytecode_case(bytecode, index - 1).target : bytecode->target;
        const int32_t *earlier = midp_table_get(&by_target, code->bytes + target);
        outcomes[index] = earlier ? *earlier : branch.outcome_count++;
        if (!midp_table_put(&by_target, NULL, code->bytes + target, &outcomes[index]))
            outcomes = NULL;
    }
    midp_table_free(&by_target);
    branch.outcomes = outcomes;
    return branch;
}

/* ---- The suite ---- */

static size_t count_branches(const VmCode *code)
{
    size_t count = 0;
    for (VmBytecode at = {0}; at.next < code->length && vm_bytecode_read(code, at.next, &at);)
        count += is_if(at.opcode) || is_switch(at.opcode);
    return count;
}

static int32_t take_counters(VmCoverage *coverage, int32_t count)
{
    coverage->counter_count += (size_t)count;
    return (int32_t)coverage->counter_count - count;
}

static bool list_branches(VmCoverage *coverage, VmCoveredMethod *method)
{
    const VmCode *code = method->member->code;
    method->branches =
        midp_arena_allocate(&coverage->arena, count_branches(code), sizeof(VmBranch));
    VmOpcode previous = JAVA_NOP;
    for (VmBytecode at = {0}; at.next < code->length && vm_bytecode_read(code, at.next, &at);
         previous = at.opcode) {
        if (!is_if(at.opcode) && !is_switch(at.opcode))
            continue;
        VmBranch branch = is_if(at.opcode) ? describe_if(at.opcode, previous)
                                           : describe_switch(&coverage->arena, code, &at);
        if (!method->branches || !branch.outcomes)
            return false;
        branch.offset = at.offset;
        branch.first_counter = take_counters(coverage, branch.counter_count);
        branch.is_in_chain = branch.kind == VM_BRANCH_ORDER && is_in_chain(code, &at);
        branch.first_decisive = branch.is_in_chain ? take_counters(coverage, VM_BOUNDARY_RANGES)
                                                   : branch.first_counter + VM_ONE_BELOW;
        method->branches[method->branch_count++] = branch;
    }
    return true;
}

static bool add_method(VmCoverage *coverage, const VmDeclaration *class, const VmMember *member)
{
    VmCoveredMethod *methods = midp_array_make_room(coverage->methods, coverage->method_count,
                                                    &coverage->method_capacity, sizeof *methods);
    if (!methods)
        return false;
    coverage->methods = methods;
    VmCoveredMethod *method = &methods[coverage->method_count++];
    *method = (VmCoveredMethod){
        class, member, .first_counter = take_counters(coverage, 1 + member->code->catch_count)};
    return list_branches(coverage, method);
}

/* The loader refuses a class whose name is not that of its file, and so does this. */
static bool add_class(VmCoverage *coverage, const MidpResource *file)
{
    VmProblem problem;
    VmDeclaration *class = midp_arena_allocate(&coverage->arena, 1, sizeof *class);
    if (!class || !vm_class_file_read(file->bytes, file->size, &coverage->arena, class, &problem) ||
        strcmp(class->name, file->name) != 0)
        return !coverage->arena.is_exhausted;
    for (const VmMember *member = class->members; member && member->name; member++)
        if (member->code && !add_method(coverage, class, member))
            return false;
    return true;
}

bool vm_coverage_open(VmCoverage *coverage, const VmSuite *suite)
{
    *coverage = (VmCoverage){.arena.limit = MEMORY_LIMIT, .by_code.keys_are_addresses = true};
    for (const MidpResource *file = suite->classes; file->name; file++)
        if (!add_class(coverage, file))
            return false;
    for (size_t index = 0; index < coverage->method_count; index++) {
        VmCoveredMethod *method = &coverage->methods[index];
        if (!midp_table_put(&coverage->by_code, &coverage->arena, method->member->code->bytes,
                            method))
            return false;
    }
    return true;
}

void vm_coverage_close(VmCoverage *coverage)
{
    free(coverage->methods);
    midp_arena_free(&coverage->arena);
}

/* ---- Looking up ---- */

const VmCoveredMethod *vm_coverage_method(const VmCoverage *coverage, const VmCode *code)
{
    return midp_table_get(&coverage->by_code, code->bytes);
}

static int by_offset(const void *offset, const void *branch)
{
    return *(const int32_t *)offset - ((const VmBranch *)branch)->offset;
}

const VmBranch *vm_coverage_branch(const VmCoveredMethod *method, int32_t offset)
{
    return bsearch(&offset, method->branches, (size_t)method->branch_count, sizeof(VmBranch),
                   by_offset);
}
