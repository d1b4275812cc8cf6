/* Looks for a circle in a method's flow, by a depth-first search that stops at every call. */
#include "port.h"

#include "vm/classfile/bytecode.h"

#include <stdlib.h>

typedef struct {
    enum { UNSEEN, ON_PATH, DONE } state;
    int32_t parent, edges_taken;
} Visit;

enum { NO_EDGE = -1, NO_MORE_EDGES = -2 };

static bool ends_search(VmOpcode opcode, bool may_count)
{
    if (opcode >= JAVA_INVOKEVIRTUAL && opcode <= JAVA_INVOKEINTERFACE)
        return true;
    return !may_count && (opcode == JAVA_IINC || opcode == JAVA_IADD || opcode == JAVA_ISUB);
}

/* Edge 0 is to the next instruction, edge 1 to the target, and the rest to a switch's cases. */
static int32_t follow_edge(const VmCode *code, int32_t offset, int32_t edge, bool may_count)
{
    VmBytecode bytecode;
    if (!vm_bytecode_read(code, offset, &bytecode) || ends_search(bytecode.opcode, may_count) ||
        edge >= 2 + bytecode.case_count)
        return NO_MORE_EDGES;
    if (edge > 0)
        return edge == 1 ? bytecode.target : vm_bytecode_case(&bytecode, edge - 2).target;
    return vm_opcode_goes_on(bytecode.opcode) && bytecode.next < code->length ? bytecode.next
                                                                              : NO_EDGE;
}

static int32_t search_from(const VmCode *code, Visit *visits, int32_t offset, bool may_count)
{
    visits[offset] = (Visit){ON_PATH, -1, 0};
    while (offset >= 0) {
        int32_t next = follow_edge(code, offset, visits[offset].edges_taken++, may_count);
        if (next == NO_MORE_EDGES) {
            visits[offset].state = DONE;
            offset = visits[offset].parent;
        } else if (next != NO_EDGE && visits[next].state == ON_PATH) {
            return next;
        } else if (next != NO_EDGE && visits[next].state == UNSEEN) {
            visits[next] = (Visit){ON_PATH, offset, 0};
            offset = next;
        }
    }
    return -1;
}

int32_t port_find_quiet_loop(Port *port, const VmCode *code, bool may_count)
{
    Visit *visits = calloc((size_t)code->length + 1, sizeof *visits);
    if (!visits) {
        port->project->is_incomplete = true;
        return -1;
    }
    int32_t found = -1;
    VmBytecode bytecode;
    for (int32_t offset = 0;
         found < 0 && offset < code->length && vm_bytecode_read(code, offset, &bytecode);
         offset = bytecode.next)
        if (visits[offset].state == UNSEEN)
            found = search_from(code, visits, offset, may_count);
    free(visits);
    return found;
}
