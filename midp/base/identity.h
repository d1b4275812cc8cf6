/* Object.hashCode for a C game's pointers. Addresses differ from run to run, so each pointer gets
 * the next code of the sequence that a JAR's objects get theirs from. */
#ifndef MIDP_BASE_IDENTITY_H
#define MIDP_BASE_IDENTITY_H

#include <midp/status.h>

typedef struct {
    MidpHashtable *codes; /* by address; NULL until one is asked for */
    uint32_t given;
    bool is_changing; /* its own entries are objects too, and have no codes */
} MidpIdentities;

MidpStatus midp_identity_hash(MidpPhone *phone, const void *pointer, int32_t *hash);

/* For memory that is freed, since the next object at its address is another one. */
void midp_identity_forget(MidpPhone *phone, const void *pointer);

#endif
