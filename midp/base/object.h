/* Counted objects: the part that every object of the phone begins with. */
#ifndef MIDP_BASE_OBJECT_H
#define MIDP_BASE_OBJECT_H

#include <midp/inspect.h>
#include <midp/object.h>

typedef struct MidpObject MidpObject;

typedef struct {
    size_t size;
    /* Lists what the object holds. Freeing an object releases just these, so a garbage collector
     * and the reference counts cannot disagree. May be NULL. */
    void (*visit)(const void *object, const MidpVisitor *visitor);
    /* Frees the object's own memory, and touches no other object. May be NULL. */
    void (*free)(void *object);
    /* Called at the last release, while the objects that it holds still exist. May be NULL. */
    void (*finalize)(void *object);
} MidpClass;

struct MidpObject {
    const MidpClass *type; /* NULL in an uncounted object, such as a Font */
    MidpPhone *phone;
    int64_t references;
    MidpObject *previous, *next;
    size_t extra_size; /* of the pixels or text that it owns, which count towards a heap's limit */

    /* For the Java machine's garbage collector. The core never looks at these. */
    struct {
        void *peer; /* the Java object that stands for this one */
        MidpObject *next;
        int64_t unexplained; /* references that the collector has not found a holder for */
        bool is_marked;
    } collector;
};

size_t midp_object_size(const void *object);

/* A zeroed object with one reference, or NULL. */
void *midp_object_new(MidpPhone *phone, const MidpClass *type);
/* The same, followed by `extra` zeroed bytes. */
void *midp_object_new_with_extra(MidpPhone *phone, const MidpClass *type, size_t extra);

/* For a constructor's steps: returns the status, and releases the object after a failure. */
MidpStatus midp_object_check(void *object, MidpStatus status);

/* Frees every object, whatever its count. */
void midp_object_free_all(MidpPhone *phone);

void midp_visit_object(const MidpVisitor *visitor, void *object);
void midp_visit_context(const MidpVisitor *visitor, void *context);

/* Object.hashCode. Addresses differ from run to run, so objects get the codes of one fixed sequence
 * in the order of asking. `given` counts the codes so far. A code is never 0. */
int32_t midp_next_identity_hash(uint32_t *given);

/* The hash code of a C game's pointer, which stays the same until that memory is freed. May throw
 * OutOfMemoryError. */
MidpStatus midp_identity_hash(MidpPhone *phone, const void *pointer, int32_t *hash);

#endif
