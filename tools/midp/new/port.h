/* The parts of a port's project that come from the JAR. */
#ifndef TOOLS_MIDP_NEW_PORT_H
#define TOOLS_MIDP_NEW_PORT_H

#include "project.h"

#include "base/table.h"
#include "vm/classfile/declaration.h"
#include "vm/jar/handset.h"
#include "vm/suite.h"

#include <midp/device.h>

typedef struct {
    const char *name;
    VmDeclaration declaration;
    bool is_unreadable;
} PortClass;

typedef struct {
    Project *project;
    const VmSuite *suite;
    VmHandset handset;
    bool user_named_device;
    int32_t midlet;     /* counting from 1 */
    PortClass *classes; /* ends with a NULL name */
    MidpTable declarations_by_name;
    MidpTable names_by_key;
} Port;

/* port.c. Fails, and says why, if the game cannot be read, or there is no such MIDlet or device.
 * Either of those two may be NULL. */
bool port_add(Project *project, const char *game_path, const char *midlet_number,
              const char *device_name);

/* resources.c: res/ and suite.c. */
void port_add_resources(Port *port);

/* naming.c: names.txt. `member` is NULL for the class's own name. */
void port_add_names(Port *port);
const char *port_name(const Port *port, const char *class_name, const VmMember *member);

/* worklist.c: worklist.txt, once all have names. */
void port_add_worklist(Port *port);

/* members.c: where a member is declared. */
typedef struct {
    const char *class_name;
    enum { ORIGIN_GAME, ORIGIN_LIBRARY, ORIGIN_MISSING } kind;
    const char *standard; /* of one that is missing, such as "MIDP 2.0"; NULL if it is not known */
} Origin;

Origin port_find_class(const Port *port, const char *class_name);
Origin port_find_member(const Port *port, const VmConstant *member);
/* The library's class with the method that this one overrides or implements, or NULL. */
const char *port_find_overridden(const Port *port, const VmDeclaration *class,
                                 const VmMember *method);

/* loops.c: the offset of a loop that can go round without a call, or -1. Unless `may_count`, it
 * must also do so without adding or subtracting, as most loops that end by themselves do. */
int32_t port_find_quiet_loop(Port *port, const VmCode *code, bool may_count);

#endif
