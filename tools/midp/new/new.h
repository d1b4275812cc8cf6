/* What the parts of `midp new` share: the project's files, which are gathered in memory and then
 * written all together or not at all, and the game that a port is made from. */
#ifndef TOOLS_MIDP_NEW_NEW_H
#define TOOLS_MIDP_NEW_NEW_H

#include "base/base.h"
#include "vm/classfile/classfile.h"
#include "vm/jar/jar.h"

#include <stdio.h>

#define NEW "midp new"

/* ---- project.c ---- */

typedef struct ProjectFile ProjectFile;

/* All zero but the arena's limit is an empty project. A lack of memory is remembered, and reported
 * by project_write, so callers that add files need not check. */
typedef struct {
    MidpArena arena;
    ProjectFile *newest;
    bool is_incomplete;
} Project;

/* Copies the path and the bytes. The path is relative, and never a name taken from a JAR. */
void project_add(Project *project, const char *path, const void *bytes, size_t size);
void project_print(Project *project, const char *path, void (*print)(FILE *file, void *context),
                   void *context);

/* Makes the folder if need be. If a file is in the way or cannot be written, it says so and leaves
 * the disk as it was. */
bool project_write(Project *project, const char *folder);

/* ---- port.c ---- */

/* A member of a disjoint set. All zero is a set of its own. */
typedef struct Group {
    struct Group *parent;
} Group;

/* A set of names that must differ, as those of one class's members must. */
typedef struct {
    MidpTable claims, taken;
} Scope;

typedef struct PortMember {
    const VmMember *member;
    struct PortClass *class;
    const char *signature; /* the name and descriptor of a virtual method; else NULL */
    Group family;
    struct PortMember *next_in_family; /* a list that begins at the family's leader */

    /* In a leader, these are for the whole family. */
    bool overrides_library;
    int32_t family_number;
} PortMember;

typedef struct PortClass {
    const char *name;
    VmDeclaration declaration;
    bool is_unreadable;

    /* Set by find_families. */
    PortMember *members;
    int32_t member_count;
    MidpTable virtuals; /* by signature */
    Group hierarchy;    /* the game's classes that are linked by `extends` and `implements` */

    Scope scope, hierarchy_scope; /* the second is used only in the hierarchy's leader */
} PortClass;

typedef struct {
    Project *project;
    const VmSuite *suite;
    VmHandset handset;
    bool user_named_device;
    int32_t midlet;            /* counting from 1 */
    PortClass *classes;        /* ends with a NULL name */
    MidpTable classes_by_name; /* of those that are readable */
    MidpTable names_by_key;
} Port;

/* Adds the files that come from the JAR. Fails, and says why, if the game cannot be read, or there
 * is no such MIDlet or device. `midlet_number` and `device_name` may be NULL. */
bool port_add(Project *project, const char *game_path, const char *midlet_number,
              const char *device_name);

/* ---- families.c ---- */

/* A family is the methods that override or implement one another. Any other member is alone in its
 * family. Two methods that only override the same one of the library's are not related. */
void find_families(Port *port);
PortMember *family_leader(PortMember *member);

/* The one member of the set that stands for it. */
Group *group_leader(Group *group);
bool is_virtual(const VmMember *member);

/* ---- naming.c ---- */

/* Gives out the names, and prints names.txt for the Port in `context`. */
void print_names(FILE *file, void *context);

/* The name in names.txt. `member` is NULL for the class's own name. */
const char *port_name(const Port *port, const char *class_name, const VmMember *member);

/* ---- worklist.c ---- */

/* Prints worklist.txt for the Port in `context`. Call it after the names have been given out. */
void print_worklist(FILE *file, void *context);

#endif
