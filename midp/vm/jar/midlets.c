/* Finds the MIDlets: by the MIDlet-1, MIDlet-2... properties, or else among the classes. */
#include "base/path.h"
#include "vm/classfile/classfile.h"
#include "vm/jar/loading.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A JAR's classes can extend each other in a circle. */
enum { MAX_ANCESTORS = 64, SCRATCH_MEMORY = 32 << 20 };

/* What a class file says of its class. Each is read when first asked for. */
typedef struct {
    bool has_been_read, is_abstract;
    const char *super_name; /* NULL if the file is faulty */
} Lineage;

typedef struct {
    VmJar *jar;
    size_t class_count;
    Lineage *lineages;
    VmMidletEntry *midlets;
    int32_t count;
    const char *damage; /* of the first damaged class that was asked for */
} Finder;

static int compare_name(const void *name, const void *file)
{
    return strcmp(name, ((const MidpResource *)file)->name);
}

/* NULL if the JAR has no such class. */
static const Lineage *lineage_of(Finder *finder, const char *name)
{
    const MidpResource *classes = finder->jar->suite.classes;
    const MidpResource *file =
        bsearch(name, classes, finder->class_count, sizeof *file, compare_name);
    Lineage *lineage = file ? &finder->lineages[file - classes] : NULL;
    if (!lineage || lineage->has_been_read)
        return lineage;
    MidpArena scratch = {.limit = SCRATCH_MEMORY};
    VmDeclaration class;
    lineage->has_been_read = true;
    if (!finder->damage)
        finder->damage = vm_suite_damage(&finder->jar->suite, file);
    if (vm_class_file_read(file->bytes, file->size, &scratch, &class, &(VmProblem){""}) &&
        class.super_name) {
        lineage->is_abstract = class.access & VM_ABSTRACT;
        lineage->super_name = vm_jar_format(finder->jar, "%s", class.super_name);
    }
    midp_arena_free(&scratch);
    return lineage;
}

static bool is_midlet(Finder *finder, const char *name)
{
    const Lineage *class = lineage_of(finder, name);
    if (!class || class->is_abstract)
        return false;
    for (int32_t depth = 0; class && class->super_name && depth < MAX_ANCESTORS; depth++) {
        if (strcmp(class->super_name, "javax/microedition/midlet/MIDlet") == 0)
            return true;
        class = lineage_of(finder, class->super_name);
    }
    return false;
}

/* Cuts the last field off. They are taken from the end, since a name may hold a comma. */
static char *take_last_field(char *fields)
{
    char *comma = strrchr(fields, ',');
    if (!comma)
        return NULL;
    *comma = '\0';
    return vm_jar_trim(comma + 1);
}

/* `fields` is "Name, /icon.png, game.Main", or the same with fewer fields before the class. */
static VmMidletEntry parse_entry(VmJar *jar, char *fields)
{
    char *class_name = take_last_field(fields);
    const char *icon = class_name ? take_last_field(fields) : NULL;
    const char *name = class_name ? vm_jar_trim(fields) : "";
    class_name = class_name ? class_name : fields;
    vm_jar_replace(class_name, '.', '/');
    return (VmMidletEntry){
        .name = name[0] ? name : midp_path_last_part(class_name),
        .icon = icon && icon[0] ? vm_jar_format(jar, "/%s", icon + (icon[0] == '/')) : NULL,
        .class_name = class_name};
}

static void list_declared(Finder *finder)
{
    while (finder->count < VM_JAR_MAX_MIDLETS) {
        char key[32];
        snprintf(key, sizeof key, "MIDlet-%d", finder->count + 1);
        const char *value = vm_jar_property(finder->jar, key);
        char *fields = value && value[0] ? vm_jar_format(finder->jar, "%s", value) : NULL;
        if (!fields)
            return;
        finder->midlets[finder->count++] = parse_entry(finder->jar, fields);
    }
}

/* A faulty class file counts, as does a damaged superclass, so that the machine gets to say what is
 * wrong with it. */
static bool declares_a_midlet(Finder *finder)
{
    for (int32_t index = 0; index < finder->count; index++) {
        const char *name = finder->midlets[index].class_name;
        const Lineage *class = lineage_of(finder, name);
        if (class && (!class->super_name || is_midlet(finder, name) || finder->damage))
            return true;
    }
    return false;
}

/* Replaces the list, unless it finds nothing. */
static bool list_discovered(Finder *finder)
{
    int32_t count = 0;
    for (const MidpResource *file = finder->jar->suite.classes; file->name; file++)
        if (count < VM_JAR_MAX_MIDLETS && is_midlet(finder, file->name))
            finder->midlets[count++] =
                (VmMidletEntry){midp_path_last_part(file->name), NULL, file->name};
    finder->count = count > 0 ? count : finder->count;
    return count > 0;
}

static bool make_do(Finder *finder)
{
    VmJar *jar = finder->jar;
    char fault[300] = "it has no MIDlet-1 property";
    if (finder->count > 0)
        snprintf(fault, sizeof fault, "MIDlet-1 names %.200s, which is %s",
                 finder->midlets[0].class_name,
                 lineage_of(finder, finder->midlets[0].class_name) ? "no MIDlet"
                                                                   : "not in the JAR");
    if (!list_discovered(finder)) {
        /* Its superclass may be one that this phone lacks, which the machine will name. */
        if (finder->count > 0 && lineage_of(finder, finder->midlets[0].class_name))
            return true;
        if (finder->damage)
            return vm_jar_fail(jar, jar->path, "%s", finder->damage);
        return vm_jar_fail(jar, jar->path, "is not a phone game: %s, and %s", fault,
                           finder->class_count ? "no class extends MIDlet" : "it holds no classes");
    }
    if (finder->damage) /* that class may be the MIDlet that was meant */
        vm_jar_warn(jar, "%s", finder->damage);
    if (finder->count == 1)
        vm_jar_warn(jar, "%s; using %.200s, its only MIDlet", fault, finder->midlets[0].class_name);
    else
        vm_jar_warn(jar, "%s; using its %d MIDlet classes", fault, finder->count);
    return true;
}

bool vm_jar_find_midlets(VmJar *jar)
{
    Finder finder = {.jar = jar};
    while (jar->suite.classes[finder.class_count].name)
        finder.class_count++;
    finder.lineages = midp_arena_allocate(&jar->arena, finder.class_count, sizeof(Lineage));
    finder.midlets = midp_arena_allocate(&jar->arena, VM_JAR_MAX_MIDLETS, sizeof(VmMidletEntry));
    if (!finder.lineages || !finder.midlets)
        return vm_jar_fail_memory(jar);
    list_declared(&finder);
    if (!declares_a_midlet(&finder) && !make_do(&finder))
        return false;
    jar->suite.midlets = finder.midlets;
    jar->suite.midlet_count = finder.count;
    return !jar->arena.is_exhausted || vm_jar_fail_memory(jar);
}
