/* What a resource's name means. */
#ifndef MIDP_BASE_RESOURCE_H
#define MIDP_BASE_RESOURCE_H

#include <midp/midlet.h>

enum { MIDP_LONGEST_RESOURCE_PATH = 1023 };

/* Finds a resource as Class.getResourceAsStream does, or returns NULL.
 *
 * A name with no leading slash is looked for beside the class, such as "game/Main", and then at the
 * top, since phones did either. With NULL for the class, it is looked for at the top alone.
 * "." and ".." and doubled slashes are resolved, and nothing lies above the top. */
const MidpResource *midp_resource_resolve(const MidpMidlet *midlet, const char *class_name,
                                          const char *name);

#endif
