/* Groups a game's methods into families: those that override or implement one another.
 *
 * Ancestors are followed by their declarations alone. Unlike the Java machine's loader, this copes
 * with a class whose superclass is missing, which has to be ported too. */
#include "../common/declarations.h"
#include "port.h"

#include "vm/library/library.h"

#include <string.h>

/* ---- A class's ancestors ---- */

/* More than a class that loads can have. A bad JAR's ancestors may also form a circle. */
enum { MAX_ANCESTORS = 330 };

typedef struct {
    const VmDeclaration *declaration;
    PortClass *class; /* NULL for one of the library's */
} Ancestor;

typedef struct {
    Ancestor at[MAX_ANCESTORS]; /* the class itself comes first */
    int count;
} Lineage;

static void add_ancestor(const Port *port, Lineage *lineage, const char *name)
{
    const VmDeclaration *library = name ? vm_find_on_any_device(name) : NULL;
    PortClass *class = name && !library ? midp_table_get(&port->classes_by_name, name) : NULL;
    const VmDeclaration *declaration = class ? &class->declaration : library;
    for (int index = 0; index < lineage->count; index++)
        if (lineage->at[index].declaration == declaration)
            return;
    if (declaration && lineage->count < MAX_ANCESTORS)
        lineage->at[lineage->count++] = (Ancestor){declaration, class};
}

static void find_lineage(const Port *port, PortClass *class, Lineage *lineage)
{
    lineage->at[0] = (Ancestor){&class->declaration, class};
    lineage->count = 1;
    for (int index = 0; index < lineage->count; index++) {
        const VmDeclaration *declaration = lineage->at[index].declaration;
        add_ancestor(port, lineage, declaration->super_name);
        for (const char *const *name = declaration->interfaces; name && *name; name++)
            add_ancestor(port, lineage, *name);
    }
}

/* ---- Methods ---- */

bool is_virtual(const VmMember *member)
{
    return vm_member_is_method(member) && member->name[0] != '<' &&
           !(member->access & (VM_STATIC | VM_PRIVATE));
}

static bool share_package(const char *a, const char *b)
{
    size_t length = (size_t)(midp_path_last_part(a) - a);
    return length == (size_t)(midp_path_last_part(b) - b) && strncmp(a, b, length) == 0;
}

static bool is_inherited_by(const PortMember *method, const VmDeclaration *class)
{
    return method->member->access & (VM_PUBLIC | VM_PROTECTED) ||
           share_package(method->class->name, class->name);
}

static bool is_in_library(const Lineage *lineage, const VmMember *method)
{
    for (int index = 0; index < lineage->count; index++) {
        const Ancestor *ancestor = &lineage->at[index];
        const VmMember *other = ancestor->class ? NULL
                                                : declared_member(ancestor->declaration,
                                                                  method->name, method->descriptor);
        if (other && is_virtual(other))
            return true;
    }
    return false;
}

/* Joins the method to each one with its name and descriptor that the lineage's class has. */
static void join_alike(const Lineage *lineage, PortMember *method)
{
    for (int index = 0; index < lineage->count; index++) {
        const PortClass *class = lineage->at[index].class;
        PortMember *other = class ? midp_table_get(&class->virtuals, method->signature) : NULL;
        if (other && is_inherited_by(other, lineage->at[0].declaration))
            group_join(&method->family, &other->family);
    }
    method->overrides_library |= is_in_library(lineage, method->member);
}

/* A class may implement an interface with a method that it inherits. That joins two methods, though
 * neither's class knows of the other's. */
static void join_interface(const Lineage *lineage, Ancestor interface)
{
    for (int32_t index = 0; interface.class && index < interface.class->member_count; index++)
        if (interface.class->members[index].signature)
            join_alike(lineage, &interface.class->members[index]);
}

static void join_class(const Port *port, PortClass *class)
{
    Lineage lineage;
    find_lineage(port, class, &lineage);
    for (int32_t index = 0; index < class->member_count; index++)
        if (class->members[index].signature)
            join_alike(&lineage, &class->members[index]);
    bool has_interfaces = class->declaration.interfaces && class->declaration.interfaces[0];
    for (int index = 1; index < lineage.count; index++) {
        Ancestor ancestor = lineage.at[index];
        if (ancestor.class)
            group_join(&class->hierarchy, &ancestor.class->hierarchy);
        if (has_interfaces && ancestor.declaration->access & VM_INTERFACE)
            join_interface(&lineage, ancestor);
    }
}

static void list_members(MidpArena *arena, PortClass *class)
{
    const VmMember *members = class->declaration.members;
    int32_t count = 0;
    while (members && members[count].name)
        count++;
    class->members = midp_arena_allocate(arena, (size_t)count + 1, sizeof(PortMember));
    class->member_count = class->members ? count : 0;
    for (int32_t index = 0; index < class->member_count; index++) {
        PortMember *member = &class->members[index];
        *member = (PortMember){.member = &members[index], .class = class};
        if (!is_virtual(member->member))
            continue;
        VmKey key;
        vm_key("", member->member, &key);
        member->signature = midp_arena_copy(arena, key.text, strlen(key.text));
        if (member->signature)
            midp_table_put(&class->virtuals, arena, member->signature, member);
    }
}

PortMember *family_leader(PortMember *member)
{
    return MIDP_NODE_OWNER(group_leader(&member->family), PortMember, family);
}

/* Puts the member in its leader's list. */
static void enrol(PortMember *member)
{
    PortMember *leader = family_leader(member);
    if (leader == member)
        return;
    member->next_in_family = leader->next_in_family;
    leader->next_in_family = member;
    leader->overrides_library |= member->overrides_library;
}

void find_families(Port *port)
{
    for (PortClass *class = port->classes; class->name; class ++)
        if (!class->is_unreadable)
            list_members(&port->project->arena, class);
    for (PortClass *class = port->classes; class->name; class ++)
        if (!class->is_unreadable)
            join_class(port, class);
    for (PortClass *class = port->classes; class->name; class ++)
        for (int32_t index = 0; index < class->member_count; index++)
            enrol(&class->members[index]);
}
