#include "port.h"

#include "host/files.h"
#include "host/values.h"
#include "vm/jar/jar.h"

#include <stdlib.h>
#include <string.h>

static void complain(void *context, const char *message)
{
    (void)context;
    midp_complain(NEW, "%s", message);
}

static bool choose_midlet(Port *port, const char *text)
{
    int64_t number = 1;
    if (text && !midp_value_number(text, 1, port->suite->midlet_count, &number)) {
        midp_complain(NEW, "--midlet: '%s' is not the number of one of the game's MIDlets:", text);
        for (int32_t index = 0; index < port->suite->midlet_count; index++)
            midp_complain(NEW, "  %d  %s", index + 1, port->suite->midlets[index].name);
        return false;
    }
    port->midlet = (int32_t)number;
    return true;
}

static bool copy_file(Project *project, const char *from, const char *to)
{
    size_t size;
    char *bytes = midp_file_read(NEW, from, VM_JAR_MAX_SIZE, &size);
    if (!bytes)
        return false;
    project_add(project, to, bytes, size);
    free(bytes);
    return true;
}

static void read_class(Port *port, const MidpResource *file, PortClass *class)
{
    VmArena *arena = &port->project->arena;
    VmProblem problem;
    class->name = file->name;
    class->is_unreadable =
        !vm_class_file_read(file->bytes, file->size, arena, &class->declaration, &problem) ||
        strcmp(class->declaration.name, file->name) != 0;
    if (!class->is_unreadable)
        vm_table_put(&port->declarations_by_name, arena, class->name, &class->declaration);
}

static void read_classes(Port *port)
{
    size_t count = 0;
    while (port->suite->classes[count].name)
        count++;
    port->classes = vm_arena_allocate(&port->project->arena, count + 1, sizeof(PortClass));
    for (size_t index = 0; port->classes && index < count; index++)
        read_class(port, &port->suite->classes[index], &port->classes[index]);
}

static bool add_original(Port *port, const VmJar *jar)
{
    const char *jad = vm_jar_jad_path(jar);
    char settings[128];
    snprintf(settings, sizeof settings,
             "# The game, and which of its MIDlets is being ported.\n"
             "ORIGINAL = original/game.jar --midlet %d\n",
             port->midlet);
    project_add(port->project, "original/game.mk", settings, strlen(settings));
    return copy_file(port->project, vm_jar_path(jar), "original/game.jar") &&
           (!jad || copy_file(port->project, jad, "original/game.jad"));
}

static void add_generated_files(Port *port)
{
    void (*const steps[])(Port *) = {read_classes, port_add_resources, port_add_names,
                                     port_add_worklist};
    for (size_t index = 0; index < sizeof steps / sizeof steps[0]; index++)
        if (!port->project->arena.is_exhausted)
            steps[index](port);
}

bool port_add(Project *project, const char *game_path, const char *midlet_number)
{
    VmJar *jar = vm_jar_open(game_path, &(VmJarMessages){NULL, complain, complain});
    if (!jar)
        return false;
    Port port = {.project = project, .suite = vm_jar_suite(jar)};
    bool is_good = choose_midlet(&port, midlet_number) && add_original(&port, jar);
    if (is_good)
        add_generated_files(&port);
    vm_jar_close(jar);
    return is_good;
}
