/* A MIDlet suite, unpacked: all that the machine needs of a JAR and its JAD. */
#ifndef MIDP_VM_SUITE_H
#define MIDP_VM_SUITE_H

#include <midp/midlet.h>

typedef struct {
    const char *name;
    const char *icon;       /* a resource's name; NULL if there is none */
    const char *class_name; /* such as "game/Main" */
} VmMidletEntry;

/* An entry of the JAR that could not be unpacked. It is still among the classes or the resources,
 * as an empty file, so that it fails only if it is read. */
typedef struct {
    const char *name;    /* as that class or resource is named */
    const char *message; /* such as "cannot unpack art/hero.png: CRC error" */
} VmDamage;

/* The arrays of files, damage and properties end with a NULL name. All text is UTF-8. */
typedef struct {
    const char *name;
    const MidpResource *classes;   /* named as "game/Main" */
    const MidpResource *resources; /* every other file, named as "/art/hero.png" */
    const VmDamage *damage;        /* may be NULL if there is none */
    const MidpProperty *properties;
    const VmMidletEntry *midlets;
    int32_t midlet_count;
} VmSuite;

/* The message for a damaged class or resource, or NULL if it is sound or is NULL itself. Whoever
 * reads a file of the suite asks this, or would take a damaged file for an empty one. */
const char *vm_suite_damage(const VmSuite *suite, const MidpResource *file);

#endif
