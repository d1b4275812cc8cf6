/* File names for suites and stores. Each is the letters and digits of the real name, for people,
 * and a hash of the whole name, since two names may differ only in punctuation or letter case. */
#ifndef MIDP_HOST_SAVES_NAMES_H
#define MIDP_HOST_SAVES_NAMES_H

#include <midp/midlet.h>

typedef struct {
    char text[144];
} MidpFileName;

const char *midp_property_or(const MidpMidletDescriptor *midlet, const char *key,
                             const char *otherwise);

MidpFileName midp_name_of_suite(const MidpMidletDescriptor *midlet, const char *program);
/* The suite's name, a dot and the JAR's checksum. With a checksum of 0 it is the suite's name. */
MidpFileName midp_name_of_build(MidpFileName suite, uint64_t jar);
/* Takes such a name apart: leaves the suite's name, and returns the checksum. */
uint64_t midp_name_split(MidpFileName *name);

/* Both are names of builds. `saved` comes from a file, and is empty if that names no game. */
bool midp_name_is_of_another_game(MidpFileName saved, MidpFileName own);

/* Whether the name has the form that midp_name_of_build gives, unlike a user's copy of a folder. */
bool midp_name_is_of_a_build(const char *folder);

MidpFileName midp_name_of_store(const char *store);

bool midp_name_is_of_a_store(const char *file);

#endif
