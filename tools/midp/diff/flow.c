/* A breadth-first search. Each step asks what a slot holds just before an instruction, and looks at
 * every instruction that can come before that one. The verifier gives the depth of the stack at
 * each offset, so a value on the stack has a slot as a local does. */
#include "flow.h"

#include "vm/machine/machine.h"
#include "vm/verifier/verifier.h"

#include <string.h>

enum { MEMORY_LIMIT = 32 << 20, MAX_STEPS = 200000, MAX_NESTED_CALLS = 4 };

typedef struct Number {
    int32_t value;
    struct Number *next;
} Number;

/* One call of a method, so that an argument leads back to that caller alone. */
typedef struct Frame {
    VmMethod *method;
    const struct Frame *caller; /* NULL if it is not known */
    int32_t call_offset;        /* in the caller */
    int nesting;                /* how far it lies below the frames of the real stack */
    Number **predecessors;      /* by offset: the offsets of the instructions that lead there */
    Number **asked;             /* by offset: the slots that have had their step */
} Frame;

/* The slots are the locals and then the stack. Minus a GraphicsState counts as a slot too. */
typedef struct {
    const Frame *frame;
    int32_t offset, slot;
} Step;

typedef struct {
    MidpArena arena;
    MidpTable predecessors_by_method;
    MidpQueue steps;
    int64_t effort;
    Sources sources;
} Search;

/* ---- Methods and their calls ---- */

static bool is_verified(VmMethod *method)
{
    VmProblem problem;
    return method->member->code && (method->points || vm_verify(method, &problem));
}

/* Returns false unless an instruction that can run begins there. */
static bool read_at(const VmMethod *method, int32_t offset, VmBytecode *bytecode)
{
    const VmCode *code = method->member->code;
    return 0 <= offset && offset < code->length && method->points[offset].is_reached &&
           vm_bytecode_read(code, offset, bytecode);
}

static const VmConstant *constant_of(const VmMethod *method, const VmBytecode *bytecode)
{
    return &method->owner->declaration->constants[bytecode->index];
}

static VmMethod *named_method(const VmMethod *caller, const VmBytecode *call)
{
    const VmConstant *name = constant_of(caller, call);
    const VmClass *class = vm_loader_find(caller->owner->loader, name->text);
    return class ? vm_class_find_method(class, name->name, name->descriptor) : NULL;
}

const VmMethod *flow_callee(CallSite site)
{
    VmBytecode call;
    return is_verified(site.method) && read_at(site.method, site.offset, &call) &&
                   vm_opcode_is_call(call.opcode)
               ? named_method(site.method, &call)
               : NULL;
}

/* The first slot above the stack, just before the instruction. */
static int32_t stack_end(const VmMethod *method, int32_t offset)
{
    return method->member->code->max_locals + method->points[offset].depth;
}

/* With `this`, if the method has one. */
static int32_t argument_slots(const VmMethod *method)
{
    return vm_argument_slots(method->member->descriptor) + !(method->member->access & VM_STATIC);
}

/* ---- The control flow ---- */

static void push_number(Search *search, Number **list, int32_t value)
{
    Number *number = midp_arena_allocate(&search->arena, 1, sizeof *number);
    if (number) {
        *number = (Number){value, *list};
        *list = number;
    }
}

/* A jsr is taken to lead to the next instruction too, as if its subroutine changed nothing. */
static void add_edges(Search *search, const VmCode *code, const VmBytecode *from, Number **edges)
{
    if ((vm_opcode_goes_on(from->opcode) || from->opcode == JAVA_JSR) && from->next < code->length)
        push_number(search, &edges[from->next], from->offset);
    if (from->target >= 0)
        push_number(search, &edges[from->target], from->offset);
    for (int32_t index = 0; index < from->case_count; index++)
        push_number(search, &edges[vm_bytecode_case(from, index).target], from->offset);
}

static Number **predecessors_in(Search *search, VmMethod *method)
{
    const VmCode *code = method->member->code;
    Number **edges = midp_table_get(&search->predecessors_by_method, method);
    if (edges)
        return edges;
    edges = midp_arena_allocate(&search->arena, (size_t)code->length, sizeof(Number *));
    if (!edges || !midp_table_put(&search->predecessors_by_method, &search->arena, method, edges))
        return NULL;
    VmBytecode bytecode;
    for (int32_t offset = 0; offset < code->length; offset++)
        if (read_at(method, offset, &bytecode))
            add_edges(search, code, &bytecode, edges);
    return edges;
}

/* NULL if there is no memory. */
static Frame *new_frame(Search *search, VmMethod *method, const Frame *caller, int32_t call_offset)
{
    Frame *frame = midp_arena_allocate(&search->arena, 1, sizeof *frame);
    Number **asked =
        midp_arena_allocate(&search->arena, (size_t)method->member->code->length, sizeof(Number *));
    Number **predecessors = predecessors_in(search, method);
    if (!frame || !asked || !predecessors)
        return NULL;
    *frame = (Frame){method, caller, call_offset, 0, predecessors, asked};
    return frame;
}

/* ---- Asking what a slot holds ---- */

static void ask(Search *search, const Frame *frame, int32_t offset, int32_t slot)
{
    search->effort++;
    for (const Number *asked = frame->asked[offset]; asked; asked = asked->next)
        if (asked->value == slot)
            return;
    push_number(search, &frame->asked[offset], slot);
    Step *step = midp_queue_push(&search->steps, sizeof *step);
    if (step)
        *step = (Step){frame, offset, slot};
}

/* Asks for the top `count` slots of the stack. */
static void ask_operands(Search *search, const Frame *frame, int32_t offset, int32_t count)
{
    int32_t end = stack_end(frame->method, offset);
    for (int32_t slot = end - count; slot < end; slot++)
        ask(search, frame, offset, slot);
}

/* ---- Fields ---- */

static void note_field(Search *search, const VmMethod *method, const VmBytecode *bytecode)
{
    const VmConstant *name = constant_of(method, bytecode);
    const VmClass *class = vm_loader_find(method->owner->loader, name->text);
    const VmField *field = class ? vm_class_find_field(class, name->name, name->descriptor) : NULL;
    if (!field || field->owner->is_library || !vm_type_can_be_watched(name->descriptor))
        return;
    Sources *sources = &search->sources;
    for (int index = 0; index < sources->count; index++)
        if (sources->fields[index] == field)
            return;
    if (sources->count < MAX_SOURCES)
        sources->fields[sources->count++] = field;
}

/* ---- Calls ---- */

/* `call.slot` is a Graphics' state, or anything else for the method's result. */
static void ask_at_returns(Search *search, Step call, VmMethod *callee)
{
    if (call.frame->nesting == MAX_NESTED_CALLS || !is_verified(callee))
        return;
    Frame *frame = new_frame(search, callee, call.frame, call.offset);
    if (!frame)
        return;
    frame->nesting = call.frame->nesting + 1;
    VmBytecode bytecode;
    for (int32_t offset = 0; offset < callee->member->code->length; offset++) {
        if (!read_at(callee, offset, &bytecode) || bytecode.opcode < JAVA_IRETURN ||
            bytecode.opcode > JAVA_RETURN)
            continue;
        if (call.slot < 0)
            ask(search, frame, offset, call.slot);
        else
            ask_operands(search, frame, offset,
                         vm_type_slots(vm_result_type(callee->member->descriptor)));
    }
}

/* A virtual call may run the method that it names, or that of any subclass. */
static void follow_game_call(Search *search, Step call, const VmBytecode *bytecode, VmMethod *named)
{
    VmLoader *loader = named->owner->loader;
    const VmMember *member = named->member;
    ask_at_returns(search, call, named);
    if (bytecode->opcode != JAVA_INVOKEVIRTUAL && bytecode->opcode != JAVA_INVOKEINTERFACE)
        return;
    const VmClass *receiver =
        vm_loader_find(loader, constant_of(call.frame->method, bytecode)->text);
    for (const MidpResource *file = loader->suite->classes; file->name; file++, search->effort++) {
        const VmClass *class = vm_loader_find(loader, file->name);
        VmMethod *method = class && vm_class_is_assignable(receiver, class)
                               ? vm_class_virtual_method(class, member->name, member->descriptor)
                               : NULL;
        if (method && method != named)
            ask_at_returns(search, call, method);
    }
}

static bool is_among(const char *name, const char *const *names)
{
    while (*names && strcmp(name, *names) != 0)
        names++;
    return *names;
}

/* The methods of these classes compute their results from their arguments alone. */
static bool only_computes(const VmMethod *method)
{
    static const char *const classes[] = {"java/lang/Math",
                                          "java/lang/String",
                                          "java/lang/StringBuffer",
                                          "java/lang/Integer",
                                          "java/lang/Long",
                                          "java/lang/Character",
                                          NULL};
    return is_among(method->owner->name, classes);
}

static const struct {
    const char *method;
    GraphicsState state;
    bool keeps_some; /* of what earlier calls have set */
} setters[] = {{"setColor", STATE_COLOR, false},     {"setGrayScale", STATE_COLOR, false},
               {"setARGBColor", STATE_COLOR, false}, {"setClip", STATE_CLIP, false},
               {"clipRect", STATE_CLIP, true},       {"translate", STATE_ORIGIN, true}};

static void follow_state_past_library(Search *search, Step call, const VmMember *callee)
{
    for (size_t index = 0; index < sizeof setters / sizeof setters[0]; index++) {
        if (call.slot != -(int32_t)setters[index].state ||
            strcmp(callee->name, setters[index].method) != 0)
            continue;
        ask_operands(search, call.frame, call.offset, vm_argument_slots(callee->descriptor));
        if (!setters[index].keeps_some)
            return;
    }
    ask(search, call.frame, call.offset, call.slot);
}

static void follow_call(Search *search, Step call, const VmBytecode *bytecode)
{
    const VmConstant *name = constant_of(call.frame->method, bytecode);
    VmMethod *callee = named_method(call.frame->method, bytecode);
    int32_t taken = vm_argument_slots(name->descriptor) + (bytecode->opcode != JAVA_INVOKESTATIC);
    int32_t result = stack_end(call.frame->method, call.offset) - taken;
    bool computes = callee && only_computes(callee);
    if (0 <= call.slot && call.slot < result) {
        ask(search, call.frame, call.offset, call.slot);
        /* `new` and `dup` have left the object just below its constructor's arguments. */
        if (computes && name->name[0] == '<' && call.slot == result - 1)
            ask_operands(search, call.frame, call.offset, taken);
    } else if (callee && !callee->owner->is_library) {
        follow_game_call(search, call, bytecode, callee);
    } else if (callee && call.slot < 0) {
        follow_state_past_library(search, call, callee->member);
    } else if (computes) {
        ask_operands(search, call.frame, call.offset, taken);
    }
}

/* ---- The other instructions ---- */

/* The slots of one side of an effect such as "JI:J". */
static int32_t slots_in(const char *types)
{
    int32_t count = 0;
    for (; *types && *types != ':'; types++)
        count += vm_type_slots(types);
    return count;
}

/* A dup or swap moves slots, and this gives the one whose value ends up in `slot`. */
static int32_t slot_before_shuffle(VmOpcode opcode, int32_t end, int32_t slot)
{
    if (opcode == JAVA_SWAP)
        return slot == end - 1 ? end - 2 : slot == end - 2 ? end - 1 : slot;
    VmDuplication how = vm_duplication(opcode);
    int32_t copy = end - how.reach;
    if (slot < copy)
        return slot;
    return slot < copy + how.count ? end - how.count + (slot - copy) : slot - how.count;
}

static void follow_local(Search *search, Step at, const VmBytecode *bytecode)
{
    VmOpcode opcode = bytecode->opcode;
    int32_t size = opcode == JAVA_LSTORE || opcode == JAVA_DSTORE ? 2 : 1;
    int32_t part = at.slot - bytecode->index;
    bool is_stored = JAVA_ISTORE <= opcode && opcode <= JAVA_ASTORE && 0 <= part && part < size;
    ask(search, at.frame, at.offset,
        is_stored ? stack_end(at.frame->method, at.offset) - size + part : at.slot);
}

/* How many slots an instruction takes off the stack to make what it pushes; 0 if it pushes nothing,
 * since no later step asks for the slots that it has dropped. */
static int32_t operand_slots(const VmBytecode *bytecode)
{
    VmOpcode opcode = bytecode->opcode;
    if (JAVA_IALOAD <= opcode && opcode <= JAVA_SALOAD)
        return 2;
    if (opcode == JAVA_MULTIANEWARRAY)
        return bytecode->value;
    if (opcode == JAVA_GETFIELD || opcode == JAVA_INSTANCEOF ||
        (JAVA_NEWARRAY <= opcode && opcode <= JAVA_ARRAYLENGTH))
        return 1;
    return slots_in(vm_opcode_effect(opcode));
}

static void follow_stack(Search *search, Step at, const VmBytecode *bytecode)
{
    VmOpcode opcode = bytecode->opcode;
    int32_t end = stack_end(at.frame->method, at.offset), taken = operand_slots(bytecode);
    if (JAVA_DUP <= opcode && opcode <= JAVA_SWAP)
        ask(search, at.frame, at.offset, slot_before_shuffle(opcode, end, at.slot));
    else if (at.slot < end - taken)
        ask(search, at.frame, at.offset, at.slot);
    else if (JAVA_ILOAD <= opcode && opcode <= JAVA_ALOAD)
        ask(search, at.frame, at.offset, bytecode->index + at.slot - end);
    else if (opcode == JAVA_GETSTATIC || opcode == JAVA_GETFIELD)
        note_field(search, at.frame->method, bytecode);
    else if (JAVA_IALOAD <= opcode && opcode <= JAVA_DCMPG)
        ask_operands(search, at.frame, at.offset, taken);
}

/* Here `at.slot` is wanted as it is just after the instruction. */
static void follow_instruction(Search *search, Step at)
{
    VmBytecode bytecode;
    if (!read_at(at.frame->method, at.offset, &bytecode))
        return;
    if (vm_opcode_is_call(bytecode.opcode))
        follow_call(search, at, &bytecode);
    else if (at.slot < at.frame->method->member->code->max_locals)
        follow_local(search, at, &bytecode);
    else
        follow_stack(search, at, &bytecode);
}

/* ---- The search ---- */

static void follow_into_caller(Search *search, const Frame *frame, int32_t slot)
{
    int32_t count = argument_slots(frame->method);
    if (!frame->caller || slot >= count)
        return;
    int32_t first = stack_end(frame->caller->method, frame->call_offset) - count;
    if (first >= frame->caller->method->member->code->max_locals)
        ask(search, frame->caller, frame->call_offset, slot < 0 ? slot : first + slot);
}

/* A handler gets the locals of any instruction in its `try`, and a stack of its own. */
static void follow_into_try(Search *search, Step step)
{
    const VmMethod *method = step.frame->method;
    const VmCode *code = method->member->code;
    if (step.slot >= code->max_locals)
        return;
    for (const VmCatch *catch = code->catches; catch < code->catches + code->catch_count;
         catch ++) {
        search->effort++;
        for (int32_t offset = catch->start;
             catch->handler == step.offset && offset < catch->end && search->effort < MAX_STEPS;
             offset++)
            if (method->points[offset].is_reached)
                ask(search, step.frame, offset, step.slot);
    }
}

static void take_step(Search *search, Step step)
{
    for (const Number *before = step.frame->predecessors[step.offset]; before;
         before = before->next)
        follow_instruction(search, (Step){step.frame, before->value, step.slot});
    follow_into_try(search, step);
    if (step.offset == 0)
        follow_into_caller(search, step.frame, step.slot);
}

static void ask_arguments(Search *search, const Frame *frame, CallSite site, unsigned arguments)
{
    const char *descriptor = flow_callee(site)->member->descriptor;
    int32_t slot = stack_end(site.method, site.offset) - vm_argument_slots(descriptor);
    for (const char *type = descriptor + 1; *type != ')'; type = vm_type_end(type)) {
        if (arguments & 1)
            ask(search, frame, site.offset, slot);
        slot += vm_type_slots(type);
        arguments >>= 1;
    }
}

Sources flow_find_sources(const CallSite *stack, int depth, unsigned arguments, GraphicsState state)
{
    Search search = {.arena.limit = MEMORY_LIMIT,
                     .predecessors_by_method.keys_are_addresses = true};
    const Frame *frame = NULL;
    for (int index = depth - 1; index >= 0; index--)
        frame = new_frame(&search, stack[index].method, frame, frame ? stack[index + 1].offset : 0);
    if (frame)
        ask_arguments(&search, frame, stack[0], arguments);
    if (frame && state != STATE_NONE)
        ask(&search, frame, stack[0].offset, -(int32_t)state);
    while (search.steps.count > 0 && search.effort < MAX_STEPS && !search.arena.is_exhausted)
        take_step(&search, *(Step *)midp_queue_pop(&search.steps));
    midp_queue_free(&search.steps);
    midp_arena_free(&search.arena);
    return search.sources;
}
