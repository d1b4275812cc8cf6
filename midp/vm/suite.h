/* A MIDlet suite, unpacked: all that the machine needs of a JAR and its JAD. */
#ifndef MIDP_VM_SUITE_H
#define MIDP_VM_SUITE_H

#include <midp/midlet.h>

typedef struct {
    const char *name;
    const char *icon;       /* a resource's name; NULL if there is none */
    const char *class_name; /* such as "game/Main" */
} VmMidletEntry;

/* The arrays of resources and properties end with a NULL name. All text is UTF-8. */
typedef struct {
    const char *name;
    const MidpResource *classes;   /* named as "game/Main" */
    const MidpResource *resources; /* every other file, named as "/art/hero.png" */
    const MidpProperty *properties;
    const VmMidletEntry *midlets;
    int32_t midlet_count;
} VmSuite;

#endif
