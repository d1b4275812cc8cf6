/* The options that move record stores about, and play nothing. Each returns the exit status. */
#ifndef MIDP_HOST_SAVES_COMMANDS_H
#define MIDP_HOST_SAVES_COMMANDS_H

#include "host/options.h"

int midp_saves_extract(const MidpOptions *options, const MidpMidletDescriptor *midlet);
int midp_saves_restore(const MidpOptions *options, const MidpMidletDescriptor *midlet);

#endif
