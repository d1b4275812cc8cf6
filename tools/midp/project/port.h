/* The game that a port is made from, and the files that every port has: original/, suite.c, res/
 * and names.txt.
 *
 *     Port port = {.project = &project};
 *     if (port_open(&port, &request) && port_add_files(&port))
 *         ... add more files ...
 *     port_close(&port);
 */
#ifndef TOOLS_MIDP_PROJECT_PORT_H
#define TOOLS_MIDP_PROJECT_PORT_H

#include "../common/groups.h"
#include "project.h"

#include "vm/classfile/classfile.h"
#include "vm/jar/jar.h"

/* ---- port.c ---- */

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

    Scope scope;
    Scope field_scope; /* used only in a translation, where fields are named apart from methods */
    Scope hierarchy_scope; /* used only in the hierarchy's leader */
} PortClass;

typedef struct {
    /* The caller sets these, and zeroes the rest. */
    Project *project;
    bool is_translated; /* rather than ported by hand */

    VmJar *jar;
    const VmSuite *suite;
    VmHandset handset;
    bool user_named_device;
    int32_t midlet;            /* counting from 1 */
    PortClass *classes;        /* ends with a NULL name */
    MidpTable classes_by_name; /* of those that are readable */
    MidpTable names_by_key;
} Port;

/* The JAR or JAD, and the values of --midlet and --device, which may be NULL. */
typedef struct {
    const char *game, *midlet, *device;
    bool is_quiet; /* leaves out the JAR's warnings and the choice of handset */
} PortRequest;

/* Fails, and says why, if the game cannot be read, or there is no such MIDlet or device. Close the
 * port either way. */
bool port_open(Port *port, const PortRequest *request);
void port_close(Port *port);

/* Prints the cause of a failure. */
bool port_add_files(Port *port);

/* ---- families.c ---- */

/* A family is the methods that override or implement one another. Any other member is alone in its
 * family. Two methods that only override the same one of the library's are not related. */
void find_families(Port *port);
PortMember *family_leader(PortMember *member);

bool is_virtual(const VmMember *member);

/* ---- naming.c ---- */

/* Gives out the names, and prints names.txt for the Port in `context`. */
void print_names(FILE *file, void *context);

/* The name in names.txt. `member` is NULL for the class's own name. */
const char *port_name(const Port *port, const char *class_name, const VmMember *member);

/* Whether C accepts the word as a name. */
bool is_legal_name(const char *word);

#endif
