/* File names for suites and stores. Each is the letters and digits of the real name, for people,
 * and a hash of all of it, which keeps apart what those or the file system would confuse. */
#ifndef MIDP_HOST_SAVES_NAMES_H
#define MIDP_HOST_SAVES_NAMES_H

#include <midp/midlet.h>

typedef struct {
    char text[128];
} MidpFileName;

MidpFileName midp_name_of_suite(const MidpMidletDescriptor *midlet, const char *program);
MidpFileName midp_name_of_store(const char *store);

bool midp_name_is_of_a_store(const char *file);

#endif
