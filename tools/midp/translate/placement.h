/* Where each block goes among a method's nested statements.
 *
 * A block is written inside the code of its dominator: in an arm of that block's `if`, if nothing
 * else leads to it, and otherwise after the `if`, as a follower. A block that leaves a loop or a
 * TRY follows that instead. Any placement is correct, since an edge that is not a fall through, a
 * `break` or a `continue` can always be a goto. The rules only aim at what the source was. */
#ifndef TOOLS_MIDP_TRANSLATE_PLACEMENT_H
#define TOOLS_MIDP_TRANSLATE_PLACEMENT_H

#include "code.h"

typedef enum {
    IN_PLACE,   /* where its one predecessor branches to it */
    FOLLOWER,   /* after its home's last statement */
    AFTER_LOOP, /* of which its home is the header */
    IN_SWITCH,  /* as a case of its home's */
    LOOP_END,   /* as the step of a `for`, or the condition of a `do` */
} Slot;

typedef struct Construct Construct;

/* A block's `note`, after place_blocks. */
typedef struct {
    Slot slot;
    Block *home;
    Blocks followers, after_loop, cases;

    /* Of a loop's header. Each may be NULL. */
    Block *exit; /* where `break` goes */
    Block *end;  /* in the slot LOOP_END */
    bool tests_first;
    bool is_loop_exit; /* it is some loop's `exit` */

    /* The outermost TRY that it is written inside of, though it is not covered. It ends in a return
     * or a throw, and would otherwise take a goto. */
    const Block *leaves_try;

    int32_t size;               /* of all the code that it dominates */
    bool has_way_out;           /* of that code, other than a return or a throw */
    Construct *around, *inside; /* its place, and that of its own code */
    Block *last_dominated;      /* of those whose immediate dominator it is */
} Placement;

static inline Placement *placement_of(const Block *block)
{
    return block->note;
}

/* It returns a constant or a variable at once, so a copy of it is better than a goto. */
static inline bool is_bare_return(const Block *block)
{
    return block->exit == EXIT_RETURN && block->statements.count == 0 &&
           (!block->value || is_leaf(block->value));
}

void place_blocks(Method *method);

#endif
