/* The parts of a port that come from the JAR: suite.c and res/, and original/. */
#include "port.h"

#include "../common/game_file.h"
#include "base/base.h"
#include "host/util/files.h"
#include "vm/classfile/classfile.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* ---- suite.c and res/: the game's files and properties ----
 *
 * A file gets a plain name on the disk. Only a string in suite.c holds its name in the JAR. */

enum { LONGEST_NAME = 80 };

typedef struct {
    char text[LONGEST_NAME + 32];
} FileName;

/* Prints a C string literal. Escapes are octal, because a hexadecimal one would swallow the digits
 * after it. A question mark is escaped because two of them begin a trigraph. */
static void print_string(FILE *file, const char *text)
{
    fputc('"', file);
    for (; *text; text++) {
        if (*text < ' ' || *text > '~')
            fprintf(file, "\\%03o", (unsigned char)*text);
        else
            fprintf(file, "%s%c", strchr("\"\\?", *text) ? "\\" : "", *text);
    }
    fputc('"', file);
}

/* In lower case, since some disks take no notice of case. A long name keeps its end. */
static FileName plain_name(const char *name)
{
    FileName plain = {""};
    name += strspn(name, "/");
    if (strlen(name) > LONGEST_NAME)
        name += strlen(name) - LONGEST_NAME;
    for (size_t index = 0; name[index]; index++) {
        unsigned char byte = (unsigned char)name[index];
        bool is_plain = byte <= '~' && (isalnum(byte) || (index > 0 && strchr(".-", byte)));
        plain.text[index] = (char)(is_plain ? tolower(byte) : '_');
    }
    return plain;
}

/* No plain name has a '+', so a numbered name cannot clash with one. */
static FileName choose_path(Port *port, MidpTable *taken, const char *name, int number)
{
    MidpArena *arena = &port->project->arena;
    FileName plain = plain_name(name), path;
    if (midp_table_get(taken, plain.text))
        snprintf(path.text, sizeof path.text, "res/%d+%.*s", number, LONGEST_NAME, plain.text);
    else
        snprintf(path.text, sizeof path.text, "res/%.*s", LONGEST_NAME, plain.text);
    char *copy = midp_arena_copy(arena, plain.text, strlen(plain.text));
    if (copy)
        midp_table_put(taken, arena, copy, copy);
    return path;
}

static void print_resources(FILE *file, Port *port)
{
    const MidpResource *resources = port->suite->resources;
    MidpTable taken = {0};
    for (int index = 0; resources[index].name; index++) {
        if (vm_suite_damage(port->suite, &resources[index]))
            continue;
        FileName path = choose_path(port, &taken, resources[index].name, index);
        project_add(port->project, path.text, resources[index].bytes, resources[index].size);
        fprintf(file, "static const uint8_t file_%d[] = {\n#include \"%s.bytes\"\n};\n", index,
                path.text);
    }
    fputs("\nconst MidpResource suite_resources[] = {\n", file);
    for (int index = 0; resources[index].name; index++) {
        if (vm_suite_damage(port->suite, &resources[index]))
            continue;
        fputs("    {", file);
        print_string(file, resources[index].name);
        fprintf(file, ", file_%d, sizeof file_%d - 1},\n", index, index);
    }
    fputs("    {NULL, NULL, 0},\n};\n", file);
}

static void print_properties(FILE *file, const MidpProperty *property)
{
    fputs("\nconst MidpProperty suite_properties[] = {\n", file);
    for (; property->name; property++) {
        fputs("    {", file);
        print_string(file, property->name);
        fputs(", ", file);
        print_string(file, property->value);
        fputs("},\n", file);
    }
    fputs("    {NULL, NULL},\n};\n", file);
}

/* The port's Makefile reads the name and the size from these lines. */
static void print_device(FILE *file, const VmHandset *handset)
{
    fputs("const MidpDevice *suite_choose_device(void *context)\n{\n    (void)context;\n", file);
    if (handset->is_resized)
        fprintf(file,
                "    static MidpDevice device;\n"
                "    device = midp_device_resized(midp_device_find(\"%s\"), %d, %d);\n"
                "    return &device;\n}\n\n",
                handset->device->name, handset->resized.canvas.width,
                handset->resized.canvas.height);
    else
        fprintf(file, "    return midp_device_find(\"%s\");\n}\n\n", handset->device->name);
}

static void print_suite(FILE *file, void *context)
{
    Port *port = context;
    fputs("/* The game's name, handset, files and properties. make turns each file in res/ into a\n"
          " * list of its bytes and a zero. */\n"
          "#include \"suite.h\"\n\n"
          "const char suite_name[] = ",
          file);
    print_string(file, port->suite->name);
    fputs(";\n\n", file);
    print_device(file, &port->handset);
    print_resources(file, port);
    print_properties(file, port->suite->properties);
}

/* ---- original/, and the port as a whole ---- */

static bool choose_device(Port *port, const char *name, bool is_quiet)
{
    const char *program = port->project->program;
    VmHandset handset =
        name ? (VmHandset){.device = midp_device_find(name)} : vm_jar_handset(port->jar);
    if (!handset.device)
        midp_complain(program, "--device: '%s' is not known; see midp run --list-devices", name);
    else if (handset.reason[0] && !is_quiet)
        midp_complain(program, "the port will run on %s, since %s; --device chooses another",
                      handset.title, handset.reason);
    port->handset = handset;
    port->user_named_device = name != NULL;
    return handset.device != NULL;
}

static bool copy_file(Project *project, const char *from, const char *to)
{
    size_t size;
    char *bytes = midp_file_read(project->program, from, VM_JAR_MAX_SIZE, &size);
    if (!bytes)
        return false;
    project_add(project, to, bytes, size);
    free(bytes);
    return true;
}

static void read_class(Port *port, const MidpResource *file, PortClass *class)
{
    MidpArena *arena = &port->project->arena;
    VmProblem problem;
    class->name = file->name;
    class->is_unreadable =
        !vm_class_file_read(file->bytes, file->size, arena, &class->declaration, &problem) ||
        strcmp(class->declaration.name, file->name) != 0;
    if (!class->is_unreadable)
        midp_table_put(&port->classes_by_name, arena, class->name, class);
}

static void read_classes(Port *port)
{
    size_t count = 0;
    while (port->suite->classes[count].name)
        count++;
    port->classes = midp_arena_allocate(&port->project->arena, count + 1, sizeof(PortClass));
    for (size_t index = 0; port->classes && index < count; index++)
        read_class(port, &port->suite->classes[index], &port->classes[index]);
}

typedef struct {
    char text[96];
} CopyName;

/* The JAR's file name may be what chose its device and size, so the copy's name states both. */
static CopyName name_of_copy(const Port *port, const char *extension)
{
    CopyName name;
    const VmHandset *handset = &port->handset;
    bool is_handset = handset->device->maker != NULL;
    char size[32] = "";
    if (handset->is_resized || (!is_handset && handset->reason[0]))
        snprintf(size, sizeof size, "-%dx%d", handset->size.width, handset->size.height);
    snprintf(name.text, sizeof name.text, "original/game%s%s%s.%s", is_handset ? "-" : "",
             is_handset ? handset->device->name : "", size, extension);
    return name;
}

static bool add_original(Port *port)
{
    const VmJar *jar = port->jar;
    const char *jad = vm_jar_jad_path(jar);
    const VmHandset *handset = &port->handset;
    char midlet[32] = "", canvas[32] = "", settings[512];
    if (handset->is_resized)
        snprintf(canvas, sizeof canvas, "/%dx%d", handset->resized.canvas.width,
                 handset->resized.canvas.height);
    if (port->suite->midlet_count > 1)
        snprintf(midlet, sizeof midlet, " --midlet %d", port->midlet);
    snprintf(settings, sizeof settings,
             "# The game, and which of its MIDlets is being ported if it has several.\n"
             "ORIGINAL = %s%s\n\n"
             "# The handset that it is known to get with no --device.\n"
             "ORIGINAL_DEVICE = %s%s\n\n"
             "# The handset that the project began with, whose scripts are in scripts/ itself.\n"
             "FIRST_DEVICE = %s%s\n",
             name_of_copy(port, "jar").text, midlet,
             port->user_named_device ? "" : handset->device->name, canvas, handset->device->name,
             canvas);
    project_add(port->project, "original/game.mk", settings, strlen(settings));
    return copy_file(port->project, vm_jar_path(jar), name_of_copy(port, "jar").text) &&
           (!jad || copy_file(port->project, jad, name_of_copy(port, "jad").text));
}

/* A port needs every class. Nothing tells whether the game reads a resource, so a port by hand does
 * without a damaged one, as the original does. A translation has to equal the original unedited,
 * and would not, since reading a damaged file fails otherwise than reading an absent one. */
static bool check_damage(const Port *port)
{
    const char *program = port->project->program, *path = vm_jar_path(port->jar);
    const VmSuite *suite = port->suite;
    const char *fatal = port->is_translated ? suite->damage->message : NULL;
    for (const MidpResource *file = suite->classes; !fatal && file->name; file++)
        fatal = vm_suite_damage(suite, file);
    if (fatal) {
        midp_complain(program, "%s: %s", path, fatal);
        return false;
    }
    for (const VmDamage *damage = suite->damage; damage->name; damage++)
        midp_complain(program, "%s: %s; the port lacks that file", path, damage->message);
    return true;
}

static bool has_memory(const Project *project)
{
    if (project->arena.is_exhausted)
        midp_complain(project->program, "out of memory; nothing was written");
    return !project->arena.is_exhausted;
}

bool port_open(Port *port, const PortRequest *request)
{
    const char *program = port->project->program;
    VmJarMessages messages = jar_messages(program, !request->is_quiet);
    port->jar = vm_jar_open(request->game, &messages);
    if (!port->jar)
        return false;
    if (vm_jar_is_in_zip(port->jar)) {
        midp_complain(program,
                      "%s: unpack the ZIP file first, since a project keeps a copy of its JAR",
                      request->game);
        return false;
    }
    port->suite = vm_jar_suite(port->jar);
    port->midlet = midlet_choose(program, port->jar, request->midlet ? request->midlet : "1");
    if (port->midlet == 0 || !check_damage(port) ||
        !choose_device(port, request->device, request->is_quiet))
        return false;
    read_classes(port);
    return has_memory(port->project);
}

void port_close(Port *port)
{
    vm_jar_close(port->jar);
}

bool port_add_files(Port *port)
{
    Project *project = port->project;
    if (!add_original(port))
        return false;
    if (!project->arena.is_exhausted)
        project_print(project, "suite.c", print_suite, port);
    if (!project->arena.is_exhausted)
        project_print(project, "names.txt", print_names, port);
    return has_memory(project);
}
