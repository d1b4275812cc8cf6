/* Follows a class's ancestors by their declarations alone. Unlike the machine's loader, this gets
 * somewhere with a class whose superclass is missing, and a porter must see those too. */
#include "port.h"

#include "../declarations.h"
#include "vm/classfile/class.h"
#include "vm/library/library.h"
#include "vm/library/oem/makers.h"

/* A bad JAR's ancestors may form a circle. */
enum { MAX_VISITS = 256 };

typedef struct {
    const Port *port;
    const char *name, *descriptor;
    bool skips_game;
    int visits;
    Origin missing; /* the best guess so far, in case it is nowhere */
} Search;

static const VmDeclaration *library_class(const char *name)
{
    const VmDeclaration *class = vm_find_on_any_device(name);
    return class && !(class->access & VM_HIDDEN) ? class : NULL;
}

static void note_absence(Search *search, const char *class_name, bool is_class_missing)
{
    const char *standard = is_class_missing
                               ? vm_later_standard(class_name, NULL, NULL)
                               : vm_later_standard(class_name, search->name, search->descriptor);
    if (!search->missing.standard && (standard || is_class_missing))
        search->missing = (Origin){class_name, ORIGIN_MISSING, standard};
}

static const char *find_declarer(Search *search, const char *class_name)
{
    if (!class_name || ++search->visits > MAX_VISITS)
        return NULL;
    const VmDeclaration *library = library_class(class_name);
    const VmDeclaration *class =
        library ? library : midp_table_get(&search->port->declarations_by_name, class_name);
    if (class && (library || !search->skips_game) &&
        declared_member(class, search->name, search->descriptor))
        return class_name;
    if (library || !class)
        note_absence(search, class_name, !class);
    if (!class || search->name[0] == '<') /* constructors are not inherited */
        return NULL;
    const char *found = find_declarer(search, class->super_name);
    for (const char *const *name = class->interfaces; !found && name && *name; name++)
        found = find_declarer(search, *name);
    return found;
}

Origin port_find_class(const Port *port, const char *class_name)
{
    if (library_class(class_name))
        return (Origin){class_name, ORIGIN_LIBRARY, NULL};
    if (midp_table_get(&port->declarations_by_name, class_name))
        return (Origin){class_name, ORIGIN_GAME, NULL};
    return (Origin){class_name, ORIGIN_MISSING, vm_later_standard(class_name, NULL, NULL)};
}

Origin port_find_member(const Port *port, const VmConstant *member)
{
    Search search = {port, member->name, member->descriptor,
                     .missing = {member->text, ORIGIN_MISSING, NULL}};
    const char *found = find_declarer(&search, member->text[0] == '[' ? VM_OBJECT : member->text);
    return found ? port_find_class(port, found) : search.missing;
}

const char *port_find_overridden(const Port *port, const VmDeclaration *class,
                                 const VmMember *method)
{
    if (method->name[0] == '<' || method->access & (VM_STATIC | VM_PRIVATE))
        return NULL;
    Search search = {port, method->name, method->descriptor, .skips_game = true};
    const char *found = find_declarer(&search, class->name);
    /* In C, a Thread and a TimerTask are given their work as a Runnable is. */
    return found && vm_member_is(method, "run", "()V") ? "java/lang/Runnable" : found;
}
