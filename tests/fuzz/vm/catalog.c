#include "fuzz/vm/catalog.h"

#include "fuzz/support/fuzz.h"
#include "midp/stubs/class_writer.h"
#include "vm/assembler.h"
#include "vm/library/library.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_CLASSES = 256,
    MOST_ENTRIES = 2048,
    MOST_METHODS = 128,
    VISIBLE = VM_PUBLIC | VM_PROTECTED
};

#define MIDLET "javax/microedition/midlet/MIDlet"

static MidpArena arena = {.limit = 64 << 20};

static void *allocate(size_t count, size_t size)
{
    void *memory = midp_arena_allocate(&arena, count, size);
    FUZZ_REQUIRE(memory);
    return memory;
}

static const VmDeclaration *class_at(size_t index)
{
    static size_t standard_count;
    while (vm_library_at(standard_count))
        standard_count++;
    return index < standard_count ? vm_library_at(index)
                                  : vm_maker_class_at(index - standard_count);
}

static const VmDeclaration *super_of(const VmDeclaration *class)
{
    return class->super_name ? vm_find_on_any_device(class->super_name) : NULL;
}

static bool is_constructor(const VmMember *member)
{
    return strcmp(member->name, "<init>") == 0;
}

static void add_entry(Entries *entries, Entry entry)
{
    FUZZ_REQUIRE(entries->count < MOST_ENTRIES);
    entries->at = entries->at ? entries->at : allocate(MOST_ENTRIES, sizeof entry);
    entries->at[entries->count++] = entry;
}

const Entries *catalog_entries(void)
{
    static const VmMember plain = {.access = VM_PUBLIC, .name = "<init>", .descriptor = "()V"};
    static Entries all;
    if (all.count > 0)
        return &all;
    const VmDeclaration *class;
    for (size_t index = 0; (class = class_at(index)); index++) {
        if (class->access & VM_INTERFACE)
            add_entry(&all, (Entry){class, &plain});
        for (const VmMember *member = class->members; member && member->name; member++)
            if (member->access & VISIBLE && member->constant.kind == VM_CONSTANT_NONE)
                add_entry(&all, (Entry){class, member});
    }
    return &all;
}

static bool gives(Entry entry, const char *class_name)
{
    if (is_constructor(entry.member)) {
        while (entry.class && strcmp(entry.class->name, class_name) != 0)
            entry.class = super_of(entry.class);
        return entry.class != NULL;
    }
    const char *type = entry.member->descriptor;
    type = vm_member_is_method(entry.member) ? vm_result_type(type) : type;
    VmName name = {""};
    if (*type == 'L')
        vm_type_class_name(type, &name);
    return strcmp(name.text, class_name) == 0;
}

const Entries *catalog_sources(const char *class_name)
{
    static MidpTable known;
    Entries *sources = midp_table_get(&known, class_name);
    if (sources)
        return sources;
    const Entries *all = catalog_entries();
    sources = allocate(1, sizeof *sources);
    for (size_t index = 0; index < all->count; index++)
        if (gives(all->at[index], class_name))
            add_entry(sources, all->at[index]);
    midp_table_put(&known, &arena, midp_arena_copy(&arena, class_name, strlen(class_name)),
                   sources);
    return sources;
}

/* ---- Subclasses ---- */

/* A final one is listed too, as hidden, so that it keeps out what it overrides. */
static void add_override(VmMember *list, const VmMember *member)
{
    VmMember *end = list;
    for (; end->name; end++)
        if (vm_member_is(end, member->name, member->descriptor))
            return;
    FUZZ_REQUIRE(end < list + MOST_METHODS);
    *end = (VmMember){.access = member->access & VM_FINAL ? 0 : VM_PUBLIC,
                      .name = member->name,
                      .descriptor = member->descriptor};
}

static void add_overrides(VmMember *list, const VmDeclaration *class)
{
    for (const VmMember *member = class->members; member && member->name; member++)
        if (vm_member_is_method(member) && member->access & VISIBLE &&
            !(member->access & VM_STATIC) && !is_constructor(member))
            add_override(list, member);
    if (super_of(class))
        add_overrides(list, super_of(class));
    for (const char *const *name = class->interfaces; name && *name; name++)
        add_overrides(list, vm_find_on_any_device(*name));
}

static MidpResource write_subclass(const VmDeclaration *class)
{
    VmMember members[MOST_METHODS + 1] = {{.name = NULL}};
    add_overrides(members, class);
    char *name = allocate(1, sizeof(VmName));
    snprintf(name, sizeof(VmName), SUBCLASS "%s", class->name);
    bool is_interface = class->access & VM_INTERFACE;
    const char *interfaces[] = {is_interface ? class->name : NULL, NULL};
    VmDeclaration subclass = {.name = name,
                              .access = VM_PUBLIC,
                              .super_name = is_interface ? VM_OBJECT : class->name,
                              .interfaces = interfaces,
                              .members = members};
    MidpResource file = {.name = name};
    file.bytes = (const uint8_t *)class_file_of(&subclass, &file.size);
    FUZZ_REQUIRE(file.bytes);
    return file;
}

const MidpResource *catalog_subclasses(void)
{
    static MidpResource files[MOST_CLASSES + 1];
    if (files[0].name)
        return files;
    static MidpResource *assembled;
    assembled = assemble("class " CATALOG_MIDLET " extends " MIDLET
                         " method <init> ()V aload_0 invokespecial " MIDLET " <init> ()V return"
                         " method pauseApp ()V return method destroyApp (Z)V return"
                         " package method run ()V return");
    files[0] = *assembled;
    const VmDeclaration *class;
    for (size_t index = 0, count = 1; (class = class_at(index)); index++) {
        FUZZ_REQUIRE(count < MOST_CLASSES);
        if (!(class->access & (VM_FINAL | VM_HIDDEN)))
            files[count++] = write_subclass(class);
    }
    return files;
}
