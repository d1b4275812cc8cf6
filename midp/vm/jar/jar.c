/* Opens a game: it reads the JAD, the archive and the manifest in turn, and finds the MIDlets. */
#include "base/base.h"
#include "vm/jar/internal.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

/* Besides the unpacked files, the arena holds names, tables and (if libzip refuses the JAR) a copy
 * of the whole JAR. It also wastes some of each chunk. */
enum { MEMORY_LIMIT = 3 * VM_JAR_MAX_UNPACKED_SIZE };

/* A JAR's classes can extend each other in a circle, so the search for MIDlet has a bound. */
enum { MAX_ANCESTORS = 64, SCRATCH_MEMORY = 32 << 20 };

/* ---- Messages ---- */

typedef struct {
    char text[1536];
} Message;

__attribute__((format(printf, 2, 0))) static Message compose(const char *path, const char *format,
                                                             va_list arguments)
{
    Message message;
    int used = snprintf(message.text, sizeof message.text, "%.700s: ", path);
    vsnprintf(message.text + used, sizeof message.text - (size_t)used, format, arguments);
    return message;
}

bool vm_jar_fail(const VmJar *jar, const char *path, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Message message = compose(path, format, arguments);
    va_end(arguments);
    if (jar->messages.error)
        jar->messages.error(jar->messages.context, message.text);
    return false;
}

__attribute__((format(printf, 2, 3))) static void warn(const VmJar *jar, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Message message = compose(jar->path, format, arguments);
    va_end(arguments);
    if (jar->messages.warning)
        jar->messages.warning(jar->messages.context, message.text);
}

bool vm_jar_fail_memory(const VmJar *jar)
{
    return vm_jar_fail(jar, jar->path, "out of memory");
}

/* ---- Finding the MIDlets ---- */

/* What a class file says of its class. Each is read when first asked for. */
typedef struct {
    bool has_been_read, is_abstract;
    const char *super_name; /* NULL if the file is faulty */
} ClassHeader;

typedef struct {
    VmJar *jar;
    size_t class_count;
    ClassHeader *headers;
    VmMidletEntry *midlets;
    int32_t count;
    const char *damage; /* of the first damaged class that was asked for */
} Finder;

static int compare_name(const void *name, const void *file)
{
    return strcmp(name, ((const MidpResource *)file)->name);
}

/* NULL if the JAR has no such class. */
static const ClassHeader *header_of(Finder *finder, const char *name)
{
    const MidpResource *classes = finder->jar->suite.classes;
    const MidpResource *file =
        bsearch(name, classes, finder->class_count, sizeof *file, compare_name);
    ClassHeader *header = file ? &finder->headers[file - classes] : NULL;
    if (!header || header->has_been_read)
        return header;
    MidpArena scratch = {.limit = SCRATCH_MEMORY};
    VmDeclaration class;
    header->has_been_read = true;
    if (!finder->damage)
        finder->damage = vm_suite_damage(&finder->jar->suite, file);
    if (vm_class_file_read(file->bytes, file->size, &scratch, &class, &(VmProblem){""}) &&
        class.super_name) {
        header->is_abstract = class.access & VM_ABSTRACT;
        header->super_name = vm_jar_format(finder->jar, "%s", class.super_name);
    }
    midp_arena_free(&scratch);
    return header;
}

static bool is_midlet(Finder *finder, const char *name)
{
    const ClassHeader *class = header_of(finder, name);
    if (!class || class->is_abstract)
        return false;
    for (int32_t depth = 0; class && class->super_name && depth < MAX_ANCESTORS; depth++) {
        if (strcmp(class->super_name, "javax/microedition/midlet/MIDlet") == 0)
            return true;
        class = header_of(finder, class->super_name);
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

/* A faulty class file, or a class with a damaged superclass, counts as a MIDlet here, so that the
 * loader later reports what is wrong with it. */
static bool declares_a_midlet(Finder *finder)
{
    for (int32_t index = 0; index < finder->count; index++) {
        const char *name = finder->midlets[index].class_name;
        const ClassHeader *class = header_of(finder, name);
        if (class && (!class->super_name || is_midlet(finder, name) || finder->damage))
            return true;
    }
    return false;
}

/* Replaces the list with the classes that extend MIDlet, unless there are none. */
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

/* For a JAR whose properties name no usable MIDlet. */
static bool fall_back_on_classes(Finder *finder)
{
    VmJar *jar = finder->jar;
    char fault[300] = "it has no MIDlet-1 property";
    if (finder->count > 0)
        snprintf(fault, sizeof fault, "MIDlet-1 names %.200s, which is %s",
                 finder->midlets[0].class_name,
                 header_of(finder, finder->midlets[0].class_name) ? "no MIDlet" : "not in the JAR");
    if (!list_discovered(finder)) {
        /* Its superclass may be one that this phone lacks, which the machine will name. */
        if (finder->count > 0 && header_of(finder, finder->midlets[0].class_name))
            return true;
        if (finder->damage)
            return vm_jar_fail(jar, jar->path, "%s", finder->damage);
        return vm_jar_fail(jar, jar->path, "is not a phone game: %s, and %s", fault,
                           finder->class_count ? "no class extends MIDlet" : "it holds no classes");
    }
    if (finder->damage) /* that class may be the MIDlet that was meant */
        warn(jar, "%s", finder->damage);
    if (finder->count == 1)
        warn(jar, "%s; using %.200s, its only MIDlet", fault, finder->midlets[0].class_name);
    else
        warn(jar, "%s; using its %d MIDlet classes", fault, finder->count);
    return true;
}

/* By the properties MIDlet-1, MIDlet-2 and so on, or else among the classes. */
static bool find_midlets(VmJar *jar)
{
    Finder finder = {.jar = jar};
    while (jar->suite.classes[finder.class_count].name)
        finder.class_count++;
    finder.headers = midp_arena_allocate(&jar->arena, finder.class_count, sizeof(ClassHeader));
    finder.midlets = midp_arena_allocate(&jar->arena, VM_JAR_MAX_MIDLETS, sizeof(VmMidletEntry));
    if (!finder.headers || !finder.midlets)
        return vm_jar_fail_memory(jar);
    list_declared(&finder);
    if (!declares_a_midlet(&finder) && !fall_back_on_classes(&finder))
        return false;
    jar->suite.midlets = finder.midlets;
    jar->suite.midlet_count = finder.count;
    return !jar->arena.is_exhausted || vm_jar_fail_memory(jar);
}

/* ---- Opening ---- */

static uint64_t hash_files(const MidpResource *file, uint64_t hash)
{
    for (; file->name; file++)
        hash = XXH3_64bits_withSeed(file->bytes, file->size, hash);
    return hash;
}

uint64_t vm_jar_checksum(const VmJar *jar)
{
    return hash_files(jar->suite.classes, hash_files(jar->suite.resources, 0));
}

/* Saves are stored under the suite's name. A suite with none is named by its checksum, since only
 * the contents tell one "game.jar" from the next. */
static bool name_suite(VmJar *jar)
{
    VmSuite *suite = &jar->suite;
    suite->name = vm_jar_property(jar, "MIDlet-Name");
    if (!suite->name)
        suite->name = vm_jar_format(jar, "%s %08" PRIx32, suite->midlets[0].name,
                                    (uint32_t)vm_jar_checksum(jar));
    return suite->name || vm_jar_fail_memory(jar);
}

/* The JAD is read first, so that it overrides the manifest. */
static bool load_game(VmJar *jar)
{
    bool is_jad = vm_jar_is_jad(jar->path);
    jar->jad_path = is_jad ? jar->path : vm_jar_find_jad(jar);
    return (!jar->jad_path || vm_jar_read_jad(jar)) && (!is_jad || vm_jar_find_archive(jar)) &&
           vm_jar_unpack(jar) &&
           (!jar->manifest ||
            vm_jar_read_properties(jar, jar->manifest->bytes, jar->manifest->size, false)) &&
           vm_jar_list_properties(jar) && find_midlets(jar) && name_suite(jar);
}

/* The path of a ZIP file stands for the only game in it. */
static bool find_only_game(VmJar *jar)
{
    VmJarFolder folder;
    const char *failure = vm_jar_folder_open(jar->path, &folder);
    if (failure)
        return vm_jar_fail(jar, jar->path, "%s", failure);
    size_t count = folder.game_count;
    const char *first = vm_jar_format(jar, "%s", folder.games[0]);
    vm_jar_folder_close(&folder);
    if (!first)
        return vm_jar_fail_memory(jar);
    if (count > 1)
        return vm_jar_fail(jar, jar->path, "holds %zu games; name one, such as %.700s", count,
                           first);
    jar->path = first;
    return true;
}

static bool load(VmJar *jar)
{
    if (vm_jar_is_zip(jar->path) && !find_only_game(jar))
        return false;
    const char *failure = vm_jar_zip_open_around(jar->path, &jar->zip);
    jar->is_in_zip = jar->zip.archive != NULL;
    bool is_loaded = failure ? vm_jar_fail(jar, jar->path, "%s", failure) : load_game(jar);
    vm_jar_zip_close(&jar->zip);
    return is_loaded;
}

static bool load_properties(VmJar *jar)
{
    jar->jad_path = jar->path;
    return vm_jar_read_jad(jar) && vm_jar_list_properties(jar);
}

static VmJar *open_with(const char *path, const VmJarMessages *messages, bool (*fill)(VmJar *))
{
    VmJar empty = {.arena.limit = MEMORY_LIMIT, .messages = *messages, .path = path};
    VmJar *jar = malloc(sizeof *jar);
    if (jar) {
        *jar = empty;
        jar->path = vm_jar_format(jar, "%s", path);
    }
    if (!jar || !jar->path)
        vm_jar_fail_memory(&empty);
    else if (fill(jar))
        return jar;
    vm_jar_close(jar);
    return NULL;
}

VmJar *vm_jar_open(const char *path, const VmJarMessages *messages)
{
    return open_with(path, messages, load);
}

VmJar *vm_jar_open_properties(const char *path, const VmJarMessages *messages)
{
    return open_with(path, messages, load_properties);
}

const VmSuite *vm_jar_suite(const VmJar *jar)
{
    return &jar->suite;
}

const char *vm_jar_path(const VmJar *jar)
{
    return jar->path;
}

const char *vm_jar_jad_path(const VmJar *jar)
{
    return jar->jad_path;
}

bool vm_jar_is_in_zip(const VmJar *jar)
{
    return jar->is_in_zip;
}

void vm_jar_close(VmJar *jar)
{
    if (jar)
        midp_arena_free(&jar->arena);
    free(jar);
}
