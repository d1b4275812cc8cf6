/* Finds the fields that feed a value, by following it backwards through a game's bytecode.
 *
 *     int left = actor.getX() - scroll;        the x of drawImage comes from Actor.x and
 *     g.drawImage(image, left, 0, 0);          from Game.scroll
 *
 * A value is followed through locals, arithmetic, array elements and their indices, the results of
 * the game's methods, and arguments. The search ends at a field, a constant, or a result of the
 * phone's. A field that only decides a branch does not count. */
#ifndef TOOLS_MIDP_DIFF_FLOW_H
#define TOOLS_MIDP_DIFF_FLOW_H

#include "vm/classfile/classfile.h"

/* A method, and the offset of a call in it. */
typedef struct {
    VmMethod *method;
    int32_t offset;
} CallSite;

/* What a Graphics remembers from earlier calls. It is followed back to the calls that set it. */
typedef enum { STATE_NONE, STATE_COLOR, STATE_CLIP, STATE_ORIGIN } GraphicsState;

enum { MAX_SOURCES = 6 };

/* The game's fields that can be watched, with the nearest to the call first. */
typedef struct {
    const VmField *fields[MAX_SOURCES];
    int count;
} Sources;

/* The method that the site calls; NULL if there is no call at that offset of verified code. */
const VmMethod *flow_callee(CallSite site);

/* `stack` holds the call in question and then its callers, each of which has a flow_callee. Bit N
 * of `arguments` stands for the call's argument N, not counting `this`. */
Sources flow_find_sources(const CallSite *stack, int depth, unsigned arguments,
                          GraphicsState state);

#endif
