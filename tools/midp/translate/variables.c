/* Splits a method's slots into variables.
 *
 * A compiler reuses one slot for many variables, of any types. Stores that can reach the same load
 * belong to one variable, and together with their loads are called a web. Each load is followed
 * backwards through the graph, and the stores that it meets are joined. */
#include "code.h"

/* A store, or the value that a slot has as a block begins. They form disjoint sets. */
typedef struct {
    Group group;
    Block *block;
    int32_t slot, offset;
    char kind;
    bool is_in_catch_range; /* a store that a handler can see: its block goes on after it */
    Variable *variable;     /* of a set's leader */
} Web;

typedef LIST(Web *) Webs;

typedef struct {
    Web **entry, **exit; /* by slot; NULL if it is not needed, or not stored */
    Webs uses;           /* for each load, store and iinc, one that has its offset */
    Webs stores;
    Blocks covered; /* the blocks whose exceptions come here */
} Slots;

typedef struct {
    Method *method;
    Program *program;
    Webs unfollowed; /* values at the start of a block */
} Splitter;

/* ---- Webs ---- */

static Web *leader_of(Web *web)
{
    return MIDP_NODE_OWNER(group_leader(&web->group), Web, group);
}

static void join(Web *a, Web *b)
{
    group_join(&a->group, &b->group);
}

static Web *new_web(Splitter *splitter, Block *block, int32_t slot)
{
    Web *web = allocate(splitter->program, 1, sizeof *web);
    web->block = block;
    web->slot = slot;
    return web;
}

static Web *value_at_entry(Splitter *splitter, Block *block, int32_t slot)
{
    Slots *slots = block->note;
    if (!slots->entry[slot]) {
        slots->entry[slot] = new_web(splitter, block, slot);
        APPEND(splitter->program, splitter->unfollowed, slots->entry[slot]);
    }
    return slots->entry[slot];
}

/* While the block is being read, this is the value so far. */
static Web *value_at_exit(Splitter *splitter, Block *block, int32_t slot)
{
    Web *stored = ((Slots *)block->note)->exit[slot];
    return stored ? stored : value_at_entry(splitter, block, slot);
}

/* ---- Loads and stores ---- */

static char kind_of_opcode(VmOpcode opcode)
{
    if (opcode == JAVA_ALOAD || opcode == JAVA_ASTORE)
        return 'A';
    bool is_wide = opcode == JAVA_LLOAD || opcode == JAVA_LSTORE || opcode == JAVA_DLOAD ||
                   opcode == JAVA_DSTORE;
    return is_wide ? 'J' : 'I';
}

static void read_block(Splitter *splitter, Block *block)
{
    Slots *slots = block->note;
    VmBytecode bytecode;
    for (int32_t offset = block->start; offset < block->end; offset = bytecode.next) {
        vm_bytecode_read(splitter->method->member->code, offset, &bytecode);
        VmOpcode opcode = bytecode.opcode;
        bool is_store = JAVA_ISTORE <= opcode && opcode <= JAVA_ASTORE;
        if (!is_store && opcode != JAVA_IINC && (opcode < JAVA_ILOAD || opcode > JAVA_ALOAD))
            continue;
        Web *use = new_web(splitter, block, bytecode.index);
        use->offset = offset;
        use->kind = kind_of_opcode(opcode);
        APPEND(splitter->program, slots->uses, use);
        if (is_store) {
            use->is_in_catch_range = bytecode.next < block->end || block->exit == EXIT_MISSING;
            slots->exit[use->slot] = use;
            APPEND(splitter->program, slots->stores, use);
        } else {
            join(use, value_at_exit(splitter, block, use->slot));
        }
    }
}

static void follow_backwards(Splitter *splitter, Web *value)
{
    FOR_EACH (Block, predecessor, value->block->predecessors)
        join(value, value_at_exit(splitter, predecessor, value->slot));
    FOR_EACH (Block, covered, ((Slots *)value->block->note)->covered) {
        const Slots *slots = covered->note;
        spend(splitter->program, 1 + slots->stores.count);
        join(value, value_at_entry(splitter, covered, value->slot));
        FOR_EACH (Web, store, slots->stores)
            if (store->slot == value->slot && store->is_in_catch_range)
                join(value, store);
    }
}

/* ---- The names in the class file ---- */

static int32_t find_row(const Splitter *splitter, int32_t slot, int32_t offset)
{
    const VmCode *code = splitter->method->member->code;
    spend(splitter->program, vm_variable_count(code));
    return vm_variable_find(code, slot, offset);
}

/* A variable's range begins after the store that first sets it. */
static int32_t row_of_use(const Splitter *splitter, const Web *use)
{
    VmBytecode bytecode;
    vm_bytecode_read(splitter->method->member->code, use->offset, &bytecode);
    bool is_store = JAVA_ISTORE <= bytecode.opcode && bytecode.opcode <= JAVA_ASTORE;
    int32_t row = is_store ? find_row(splitter, use->slot, bytecode.next) : -1;
    return row >= 0 ? row : find_row(splitter, use->slot, use->offset);
}

static void take_name(const Method *method, Variable *variable, int32_t row)
{
    if (row < 0 || variable->java_name)
        return;
    VmVariable declared =
        vm_variable(method->owner->loaded->declaration, method->member->code, row);
    variable->java_name = declared.name;
    variable->java_type = declared.descriptor;
}

/* Where the source had one variable of a primitive type, so does the C, even if it is two webs.
 * Objects stay apart, because the table's word for their types is not verified. */
static void join_by_rows(Splitter *splitter)
{
    const Method *method = splitter->method;
    Web **first_uses =
        allocate(splitter->program, (size_t)vm_variable_count(method->member->code), sizeof(Web *));
    FOR_EACH (Block, block, method->blocks) {
        FOR_EACH (Web, use, ((Slots *)block->note)->uses) {
            int32_t row = use->kind == 'A' ? -1 : row_of_use(splitter, use);
            if (row >= 0 && !first_uses[row])
                first_uses[row] = use;
            else if (row >= 0 && first_uses[row]->kind == use->kind)
                join(use, first_uses[row]);
        }
    }
}

/* ---- Variables ---- */

static void add_parameters(Splitter *splitter)
{
    Method *method = splitter->method;
    int32_t slot = 0;
    FOR_EACH (Type, type, method->parameter_types) {
        Variable *parameter = new_variable(method, kind_of_type(type));
        parameter->type = type;
        parameter->is_parameter = true;
        parameter->is_self = slot == 0 && !method->is_static;
        take_name(method, parameter, find_row(splitter, slot, 0));
        leader_of(value_at_entry(splitter, method->blocks.at[0], slot))->variable = parameter;
        slot += type->letter == 'J' ? 2 : 1;
    }
}

static void give_variables(Splitter *splitter, Block *block)
{
    Method *method = splitter->method;
    block->variables =
        allocate(splitter->program, (size_t)(block->end - block->start), sizeof(Variable *));
    FOR_EACH (Web, use, ((Slots *)block->note)->uses) {
        Web *leader = leader_of(use);
        if (!leader->variable)
            leader->variable = new_variable(method, use->kind);
        if (leader->variable->kind != use->kind)
            fail_in(method, "it uses one variable for several types, as no Java compiler does");
        take_name(method, leader->variable, row_of_use(splitter, use));
        block->variables[use->offset - block->start] = leader->variable;
    }
}

void split_variables(Method *method)
{
    Program *program = method->program;
    Splitter splitter = {.method = method, .program = program};
    size_t slot_count = (size_t)method->member->code->max_locals;
    FOR_EACH (Block, block, method->blocks) {
        Slots *slots = block->note = allocate(program, 1, sizeof *slots);
        slots->entry = allocate(program, slot_count, sizeof(Web *));
        slots->exit = allocate(program, slot_count, sizeof(Web *));
    }
    FOR_EACH (Block, block, method->blocks) {
        for (int32_t index = 0; index < block->catches.count; index++)
            APPEND(program, ((Slots *)block->catches.at[index].handler->note)->covered, block);
        read_block(&splitter, block);
    }
    FOR_EACH (Web, value, splitter.unfollowed)
        follow_backwards(&splitter, value);
    join_by_rows(&splitter);
    add_parameters(&splitter);
    FOR_EACH (Block, block, method->blocks)
        give_variables(&splitter, block);
}
