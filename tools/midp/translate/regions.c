/* Turns the ranges of a method's exception table into blocks that stand for `try`.
 *
 * A TRY in C is entered at its top, but a range is any set of blocks. So the blocks that have the
 * same handlers form a region, and a region with several ways in is cut into parts with one each. A
 * part gets a block with EXIT_TRY before it, which leads to its body and to a landing for each
 * handler. After that, exceptions are ordinary edges of the graph. */
#include "code.h"

/* Regions form a tree, in which an outer handler is the parent of an inner one. */
typedef struct Region {
    struct Region *parent;
    LIST(struct Region *) children;
    LIST(Catch) catches; /* the last to be tried comes first */
    Blocks landings;     /* one for each catch, for the region's first part */
    bool has_own_blocks;
} Region;

typedef struct {
    Region *region;
    Block *part; /* the entry of the part that it is in, of the region that is being cut */
} Place;

typedef struct {
    Method *method;
    Program *program;
    Blocks blocks; /* all of them, the new ones too */
} Cutter;

static Place *place_of(const Block *block)
{
    return block->note;
}

static void put_in(Cutter *cutter, Block *block, Region *region)
{
    block->note = allocate(cutter->program, 1, sizeof(Place));
    place_of(block)->region = region;
    APPEND(cutter->program, cutter->blocks, block);
}

static bool is_inside(const Block *block, const Region *region)
{
    const Region *around = place_of(block)->region;
    while (around && around != region)
        around = around->parent;
    return around != NULL;
}

/* ---- Catches with nothing to catch ---- */

static bool opcode_can_throw(VmOpcode opcode)
{
    bool is_array_access = (JAVA_IALOAD <= opcode && opcode <= JAVA_SALOAD) ||
                           (JAVA_IASTORE <= opcode && opcode <= JAVA_SASTORE);
    return is_array_access || (JAVA_IDIV <= opcode && opcode <= JAVA_DREM) || opcode == JAVA_LDC ||
           (JAVA_GETSTATIC <= opcode && opcode <= JAVA_MULTIANEWARRAY);
}

static bool can_throw(const Method *method, const Block *block)
{
    VmBytecode bytecode;
    for (int32_t offset = block->start; offset < block->end; offset = bytecode.next)
        if (!vm_bytecode_read(method->member->code, offset, &bytecode) ||
            opcode_can_throw(bytecode.opcode))
            return true;
    return block->exit == EXIT_MISSING;
}

static bool any_needs(const Blocks *blocks, Catch wanted)
{
    FOR_EACH (Block, block, *blocks)
        for (const Catch *catch = block->catches.at;
             catch && catch < block->catches.at + block->catches.count; catch ++)
            if (catch->is_needed && catch->class == wanted.class &&
                catch->handler == wanted.handler)
                return true;
    return false;
}

static bool spread_needs(const Method *method, bool goes_forwards)
{
    bool has_changed = false;
    FOR_EACH (Block, block, method->blocks) {
        const Blocks *neighbours = goes_forwards ? &block->predecessors : &block->successors;
        for (int32_t index = 0; index < block->catches.count; index++) {
            Catch *catch = &block->catches.at[index];
            spend(method->program, 1 + (int64_t)neighbours->count * block->catches.count);
            if (!catch->is_needed && any_needs(neighbours, *catch))
                has_changed = catch->is_needed = true;
        }
    }
    return has_changed;
}

/* Compilers cover the odd instruction between two copies of a `finally`, and each such scrap would
 * become a TRY. So a block that cannot throw keeps a catch only if it leads to or from one that
 * can. */
static void drop_idle_catches(const Method *method)
{
    FOR_EACH (Block, block, method->blocks) {
        bool is_needed = block->catches.count > 0 && can_throw(method, block);
        for (int32_t index = 0; index < block->catches.count; index++)
            block->catches.at[index].is_needed = is_needed;
    }
    while (spread_needs(method, false))
        continue;
    while (spread_needs(method, true))
        continue;
    FOR_EACH (Block, block, method->blocks) {
        int32_t count = 0;
        for (int32_t index = 0; index < block->catches.count; index++)
            if (block->catches.at[index].is_needed)
                block->catches.at[count++] = block->catches.at[index];
        block->catches.count = count;
    }
}

/* ---- The tree of regions ---- */

enum { DEEPEST_TRY = 64 };

static Region *child_for(Program *program, Region *parent, Catch catch)
{
    spend(program, parent->children.count);
    FOR_EACH (Region, child, parent->children)
        if (child->catches.at[0].class == catch.class &&
            child->catches.at[0].handler == catch.handler)
            return child;
    Region *child = allocate(program, 1, sizeof *child);
    child->parent = parent;
    APPEND(program, child->catches, catch);
    APPEND(program, parent->children, child);
    return child;
}

static void add_to_tree(Cutter *cutter, Region *root, Block *block)
{
    Region *region = root;
    if (block->catches.count > DEEPEST_TRY)
        fail_in(cutter->method, "more than 64 catches cover one instruction");
    while (block->catches.count > 0)
        region = child_for(cutter->program, region, block->catches.at[--block->catches.count]);
    region->has_own_blocks = true;
    put_in(cutter, block, region);
}

/* Handlers that cover just the same blocks are the catches of one `try`. */
static Region *merge_catches(Program *program, Region *region)
{
    while (region->parent && !region->has_own_blocks && region->children.count == 1) {
        Region *inner = region->children.at[0];
        APPEND(program, region->catches, inner->catches.at[0]);
        inner->catches = region->catches;
        inner->parent = region->parent;
        region = inner;
    }
    for (int32_t index = 0; index < region->children.count; index++)
        region->children.at[index] = merge_catches(program, region->children.at[index]);
    return region;
}

static Block *new_landing(Cutter *cutter, const Region *region, Catch catch)
{
    Block *landing = new_block(cutter->program, NULL);
    landing->start = landing->end = catch.handler->start;
    landing->caught = catch.class;
    APPEND(cutter->program, landing->successors, catch.handler);
    put_in(cutter, landing, region->parent);
    return landing;
}

/* They are made in advance, since a handler may be one of the ways into another region. */
static void add_landings(Cutter *cutter, Region *region)
{
    for (int32_t index = region->catches.count - 1; index >= 0; index--)
        APPEND(cutter->program, region->landings,
               new_landing(cutter, region, region->catches.at[index]));
    FOR_EACH (Region, child, region->children)
        add_landings(cutter, child);
}

/* ---- Cutting a region into parts ---- */

/* Puts all that the entry leads to in its part, as far as the other entries. Returns a block that
 * another part has already, and so has two ways in; or NULL. */
static Block *fill_part(Cutter *cutter, const Region *region, Block *entry)
{
    Blocks found = {NULL, 0, 0};
    APPEND(cutter->program, found, entry);
    FOR_EACH (Block, block, found) {
        FOR_EACH (Block, successor, block->successors) {
            Block **part = &place_of(successor)->part;
            if (*part == entry || *part == successor || !is_inside(successor, region))
                continue;
            if (*part)
                return successor;
            *part = entry;
            APPEND(cutter->program, found, successor);
        }
    }
    return NULL;
}

/* Returns false if it had to make another entry, and must begin again. */
static bool fill_parts(Cutter *cutter, const Region *region)
{
    spend(cutter->program, 4 * (int64_t)cutter->blocks.count);
    FOR_EACH (Block, block, cutter->blocks)
        if (place_of(block)->part != block)
            place_of(block)->part = NULL;
    FOR_EACH (Block, block, cutter->blocks) {
        Block *shared = place_of(block)->part == block ? fill_part(cutter, region, block) : NULL;
        if (shared) {
            place_of(shared)->part = shared;
            return false;
        }
    }
    return true;
}

static void find_parts(Cutter *cutter, const Region *region)
{
    FOR_EACH (Block, block, cutter->blocks)
        place_of(block)->part = NULL;
    FOR_EACH (Block, block, cutter->blocks) {
        if (is_inside(block, region))
            continue;
        FOR_EACH (Block, successor, block->successors)
            if (is_inside(successor, region))
                place_of(successor)->part = successor;
    }
    while (!fill_parts(cutter, region))
        continue;
}

static Block *copy_landing(Cutter *cutter, const Region *region, const Block *landing)
{
    return new_landing(cutter, region,
                       (Catch){.class = landing->caught, .handler = landing->successors.at[0]});
}

static Block *new_try(Cutter *cutter, const Region *region, Block *entry, bool is_first)
{
    Block *try_block = new_block(cutter->program, NULL);
    try_block->start = try_block->end = entry->start;
    try_block->exit = EXIT_TRY;
    APPEND(cutter->program, try_block->successors, entry);
    FOR_EACH (Block, landing, region->landings)
        APPEND(cutter->program, try_block->successors,
               is_first ? landing : copy_landing(cutter, region, landing));
    put_in(cutter, try_block, region->parent);
    return try_block;
}

static void enclose_part(Cutter *cutter, const Block *entry, Block *try_block)
{
    spend(cutter->program, cutter->blocks.count);
    FOR_EACH (Block, block, cutter->blocks) {
        bool is_in_part = place_of(block)->part == entry;
        if (is_in_part && !block->try_block)
            block->try_block = try_block;
        if (!is_in_part && block != try_block)
            redirect(block, entry, try_block);
    }
}

/* Inner regions come first, and their TRY blocks are then part of the outer one. */
static void cut(Cutter *cutter, const Region *region)
{
    FOR_EACH (Region, child, region->children)
        cut(cutter, child);
    if (!region->parent)
        return;
    find_parts(cutter, region);
    bool is_first = true;
    FOR_EACH (Block, block, cutter->blocks) {
        if (place_of(block)->part != block)
            continue;
        enclose_part(cutter, block, new_try(cutter, region, block, is_first));
        is_first = false;
    }
}

void build_regions(Method *method)
{
    Cutter cutter = {.method = method, .program = method->program};
    Region root = {.has_own_blocks = true};
    drop_idle_catches(method);
    order_blocks(method, method->blocks.at[0]);
    FOR_EACH (Block, block, method->blocks)
        add_to_tree(&cutter, &root, block);
    merge_catches(method->program, &root);
    add_landings(&cutter, &root);
    cut(&cutter, &root);
    method->has_try = root.children.count > 0;
    order_blocks(method, method->blocks.at[0]);
}
