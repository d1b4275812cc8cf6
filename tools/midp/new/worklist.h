/* The work list of a port by hand. */
#ifndef TOOLS_MIDP_NEW_WORKLIST_H
#define TOOLS_MIDP_NEW_WORKLIST_H

#include "../project/port.h"

/* Prints worklist.txt for the Port in `context`. Call it after port_add_files. */
void print_worklist(FILE *file, void *context);

#endif
