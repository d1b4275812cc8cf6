/* Follows the paths. Where they meet, at the start of a block, the types are merged.
 *
 * A subroutine is followed apart for each jsr that calls it, as if it had been copied there. So the
 * locals that it leaves alone come back with the types that they had. */
#include "vm/verifier/verifier.h"

#include "vm/classfile/descriptor.h"
#include "vm/machine/state.h"
#include "vm/verifier/frame.h"

#include <string.h>

/* For one method. Real ones need a thousandth of these. */
enum { MAX_MEMORY = 32 << 20, MAX_SUBROUTINE_CALLS = 1024 };

/* For all of a game's methods together, so that many slow ones cannot freeze the phone either.
 * The largest real games need a hundredth of it. */
enum { MAX_EFFORT = 64 << 20 };

/* Number 0 is the method itself. */
typedef struct {
    uint32_t caller;
    int32_t subroutine, returns_to;
} SubroutineCall;

/* The types with which a block begins, inside one subroutine call. */
typedef struct Block {
    int32_t offset;
    uint32_t call;
    bool is_waiting;
    struct Block *next_here, *next_waiting;
    VmType slots[];
} Block;

typedef struct {
    VmTypeFrame frame;
    MidpArena arena;
    Block **blocks; /* by offset */
    Block *waiting;
    SubroutineCall *calls;
    uint32_t call_count, call;
} Verifier;

static bool spend(Verifier *verifier, int64_t effort)
{
    Vm *vm = verifier->frame.vm;
    vm->verifier_effort += effort;
    return vm_frame_require(&verifier->frame,
                            vm->verifier_effort < MAX_EFFORT && !verifier->arena.is_exhausted,
                            "the code is too complex");
}

/* ---- The shape of the code ---- */

static void mark_block(VmTypeFrame *frame, int32_t offset)
{
    if (vm_frame_require(frame,
                         offset < frame->code->length && frame->points[offset].is_instruction,
                         "offset %d is not the start of an instruction", offset))
        frame->points[offset].starts_block = true;
}

static bool find_blocks(VmTypeFrame *frame)
{
    const VmCode *code = frame->code;
    VmBytecode *bytecode = &frame->bytecode;
    for (int32_t offset = 0; offset < code->length; offset = bytecode->next) {
        if (!vm_frame_require(frame, vm_bytecode_read(code, offset, bytecode),
                              "the instruction is unknown, cut short or aimed outside the code"))
            return false;
        frame->points[offset].is_instruction = true;
    }
    for (int32_t offset = 0; offset < code->length; offset = bytecode->next) {
        vm_bytecode_read(code, offset, bytecode);
        if (bytecode->target >= 0)
            mark_block(frame, bytecode->target);
        if (bytecode->opcode == JAVA_JSR && bytecode->next < code->length)
            mark_block(frame, bytecode->next);
        for (int32_t index = 0; index < bytecode->case_count; index++)
            mark_block(frame, vm_bytecode_case(bytecode, index).target);
    }
    for (const VmCatch *catch = code->catches; catch < code->catches + code->catch_count;
         catch ++) {
        vm_frame_require(frame, catch->start <= catch->end, "a try block ends before it begins");
        mark_block(frame, catch->start);
        mark_block(frame, catch->handler);
        if (catch->end != code->length)
            vm_frame_require(frame,
                             catch->end < code->length && frame->points[catch->end].is_instruction,
                             "a try block ends inside an instruction");
    }
    return !frame->has_failed;
}

/* ---- Merging ---- */

static bool reach(VmTypeFrame *frame, int32_t offset)
{
    if (!vm_frame_require(frame, offset < frame->code->length, "it runs off the end of the code"))
        return false;
    VmPoint *point = &frame->points[offset];
    if (!vm_frame_require(frame, !point->is_reached || point->depth == frame->depth,
                          "the stack's depth at offset %d depends on the path", offset))
        return false;
    point->is_reached = true;
    point->depth = (uint16_t)frame->depth;
    return true;
}

static void queue(Verifier *verifier, Block *block)
{
    if (block->is_waiting)
        return;
    block->is_waiting = true;
    block->next_waiting = verifier->waiting;
    verifier->waiting = block;
}

static void add_block(Verifier *verifier, int32_t offset, uint32_t call, size_t count)
{
    Block *block = midp_arena_allocate(&verifier->arena, 1, sizeof *block + count * sizeof(VmType));
    if (!spend(verifier, 0))
        return;
    *block = (Block){.offset = offset, .call = call, .next_here = verifier->blocks[offset]};
    memcpy(block->slots, verifier->frame.slots, count * sizeof(VmType));
    verifier->blocks[offset] = block;
    queue(verifier, block);
}

static void go_to(Verifier *verifier, int32_t offset, uint32_t call)
{
    VmTypeFrame *frame = &verifier->frame;
    int32_t count = frame->stack_base + frame->depth;
    if (!reach(frame, offset) || !spend(verifier, count + verifier->call_count))
        return;
    Block *block = verifier->blocks[offset];
    while (block && block->call != call)
        block = block->next_here;
    if (!block)
        add_block(verifier, offset, call, (size_t)count);
    for (int32_t index = 0; block && index < count; index++) {
        VmType merged = vm_type_merge(frame->vm, block->slots[index], frame->slots[index]);
        if (merged == block->slots[index])
            continue;
        vm_frame_require(frame, index < frame->stack_base || merged != VM_TYPE_UNUSABLE,
                         "the stack's types at offset %d depend on the path", offset);
        block->slots[index] = merged;
        queue(verifier, block);
    }
}

/* A handler begins with these locals, and the exception alone on the stack. */
static void go_to_handlers(Verifier *verifier)
{
    VmTypeFrame *frame = &verifier->frame;
    const VmCode *code = frame->code;
    VmType bottom = frame->slots[frame->stack_base];
    int32_t depth = frame->depth, offset = frame->bytecode.offset;
    for (const VmCatch *catch = code->catches;
         catch < code->catches + code->catch_count && spend(verifier, 1); catch ++) {
        if (offset < catch->start || offset >= catch->end)
            continue;
        VmClass *throwable = frame->vm->throwable_class;
        VmClass *caught =
            catch->class_name ? vm_class_find(frame->vm, catch->class_name) : throwable;
        vm_frame_require(frame, !caught || vm_class_extends(caught, throwable),
                         "it catches what cannot be thrown");
        frame->depth = 0;
        vm_frame_push(frame, vm_type_of_class(caught));
        go_to(verifier, catch->handler, verifier->call);
    }
    frame->slots[frame->stack_base] = bottom;
    frame->depth = depth;
    frame->locals_have_changed = false;
}

/* ---- Subroutines ---- */

static void call_subroutine(Verifier *verifier)
{
    VmTypeFrame *frame = &verifier->frame;
    SubroutineCall wanted = {verifier->call, frame->bytecode.target, frame->bytecode.next};
    /* If it seems to be running already, it was left by a jump or an exception. */
    for (uint32_t call = verifier->call; call > 0; call = verifier->calls[call].caller)
        if (verifier->calls[call].subroutine == wanted.subroutine)
            wanted.caller = verifier->calls[call].caller;

    uint32_t call = 1;
    while (call < verifier->call_count &&
           memcmp(&verifier->calls[call], &wanted, sizeof wanted) != 0)
        call++;
    if (!vm_frame_require(frame, call <= MAX_SUBROUTINE_CALLS, "the method is too complex"))
        return;
    verifier->calls[call] = wanted;
    verifier->call_count += call == verifier->call_count;
    vm_frame_push(frame, vm_type(VM_TYPE_RETURN_ADDRESS, call));
    go_to(verifier, wanted.subroutine, call);
}

static void return_from_subroutine(Verifier *verifier)
{
    VmTypeFrame *frame = &verifier->frame;
    VmType address = vm_frame_local(frame, frame->bytecode.index);
    if (!vm_frame_require(frame, vm_type_kind(address) == VM_TYPE_RETURN_ADDRESS,
                          "local %d holds no return address", frame->bytecode.index))
        return;
    const SubroutineCall *call = &verifier->calls[vm_type_number(address)];
    go_to(verifier, call->returns_to, call->caller);
}

/* ---- Following ---- */

static void step(Verifier *verifier)
{
    const VmBytecode *bytecode = &verifier->frame.bytecode;
    if (bytecode->opcode == JAVA_JSR) {
        call_subroutine(verifier);
    } else if (bytecode->opcode == JAVA_RET) {
        return_from_subroutine(verifier);
    } else {
        vm_frame_apply(&verifier->frame);
        if (bytecode->target >= 0)
            go_to(verifier, bytecode->target, verifier->call);
        for (int32_t index = 0; index < bytecode->case_count; index++)
            go_to(verifier, vm_bytecode_case(bytecode, index).target, verifier->call);
    }
}

static void follow(Verifier *verifier, const Block *block)
{
    VmTypeFrame *frame = &verifier->frame;
    frame->depth = frame->points[block->offset].depth;
    memcpy(frame->slots, block->slots, (size_t)(frame->stack_base + frame->depth) * sizeof(VmType));
    frame->locals_have_changed = true;
    verifier->call = block->call;
    for (int32_t offset = block->offset;
         spend(verifier, 16 + (frame->stack_base + frame->depth) / 8);) {
        vm_bytecode_read(frame->code, offset, &frame->bytecode);
        if (frame->locals_have_changed)
            go_to_handlers(verifier);
        step(verifier);
        offset = frame->bytecode.next;
        if (!vm_opcode_goes_on(frame->bytecode.opcode) || !reach(frame, offset))
            return;
        if (frame->points[offset].starts_block) {
            go_to(verifier, offset, verifier->call);
            return;
        }
    }
}

static void take_arguments(VmTypeFrame *frame)
{
    const VmMember *member = frame->method->member;
    int32_t index = 0;
    if (strcmp(member->name, "<init>") == 0)
        vm_frame_set_local(frame, index++, frame->slots[frame->stack_base - 1] = VM_TYPE_NEW_THIS);
    else if (!(member->access & VM_STATIC))
        vm_frame_set_local(frame, index++, vm_type_of_class(frame->method->owner));
    for (const char *type = member->descriptor + 1; *type != ')'; type = vm_type_end(type)) {
        vm_frame_set_local(frame, index, vm_type_of(frame->vm, type));
        index += vm_type_slots(type);
    }
}

static bool begin(Verifier *verifier)
{
    VmTypeFrame *frame = &verifier->frame;
    size_t length = (size_t)frame->code->length;
    int32_t size = frame->stack_base + frame->code->max_stack;
    frame->points = midp_arena_allocate(&frame->vm->arena, length, sizeof(VmPoint));
    frame->slots = midp_arena_allocate(&verifier->arena, (size_t)size + 1, sizeof(VmType));
    verifier->blocks = midp_arena_allocate(&verifier->arena, length, sizeof(Block *));
    verifier->calls =
        midp_arena_allocate(&verifier->arena, 1 + MAX_SUBROUTINE_CALLS, sizeof(SubroutineCall));
    if (!vm_frame_require(frame, frame->points && verifier->calls,
                          "there is no memory left for classes") ||
        !vm_frame_require(frame, size <= VM_MAX_FRAME_SLOTS, "the method has too many locals") ||
        !find_blocks(frame))
        return false;
    vm_bytecode_read(frame->code, 0, &frame->bytecode);
    take_arguments(frame);
    go_to(verifier, 0, 0);
    return !frame->has_failed;
}

bool vm_verify(VmMethod *method, VmProblem *problem)
{
    const VmCode *code = method->member->code;
    Verifier verifier = {.frame = {.vm = method->owner->vm,
                                   .method = method,
                                   .code = code,
                                   .problem = problem,
                                   .stack_base = code->max_locals + 1},
                         .arena.limit = MAX_MEMORY,
                         .call_count = 1};
    for (bool is_well = begin(&verifier); is_well && verifier.waiting;
         is_well = !verifier.frame.has_failed) {
        Block *block = verifier.waiting;
        verifier.waiting = block->next_waiting;
        block->is_waiting = false;
        follow(&verifier, block);
    }
    midp_arena_free(&verifier.arena);
    if (!verifier.frame.has_failed)
        method->points = verifier.frame.points;
    return !verifier.frame.has_failed;
}
