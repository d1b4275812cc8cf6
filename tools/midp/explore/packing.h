/* A script in one piece of memory, so that processes can share it and one call frees it. */
#ifndef TOOLS_MIDP_EXPLORE_PACKING_H
#define TOOLS_MIDP_EXPLORE_PACKING_H

#include "host/script/script.h"

/* A size, rounded up so that what follows it is aligned. */
size_t packed_size(size_t size);

size_t script_packed_size(const MidpScript *script);

/* Copies the saves and then the inputs into `room`, which has at least script_packed_size bytes.
 * The copy borrows the options. */
MidpScript script_pack(const MidpScript *script, void *room);

#endif
