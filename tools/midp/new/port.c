#include "port.h"

#include "../midlet_choice.h"
#include "host/files.h"
#include "vm/jar/handset.h"

#include <stdlib.h>
#include <string.h>

static void complain(void *context, const char *message)
{
    (void)context;
    midp_complain(NEW, "%s", message);
}

static bool choose_device(Port *port, const VmJar *jar, const char *name)
{
    VmHandset handset = name ? (VmHandset){.device = midp_device_find(name)} : vm_jar_handset(jar);
    if (!handset.device)
        midp_complain(NEW, "--device: '%s' is not known; see midp run --list-devices", name);
    else if (handset.reason[0])
        midp_complain(NEW, "the port will run on %s, since %s; --device chooses another",
                      handset.title, handset.reason);
    port->handset = handset;
    port->user_named_device = name != NULL;
    return handset.device != NULL;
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
    MidpArena *arena = &port->project->arena;
    VmProblem problem;
    class->name = file->name;
    class->is_unreadable =
        !vm_class_file_read(file->bytes, file->size, arena, &class->declaration, &problem) ||
        strcmp(class->declaration.name, file->name) != 0;
    if (!class->is_unreadable)
        midp_table_put(&port->declarations_by_name, arena, class->name, &class->declaration);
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

/* The game's own name may be what chose its device and size, and the copy has to get the same. */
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

static bool add_original(Port *port, const VmJar *jar)
{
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
             "ORIGINAL_DEVICE = %s%s\n",
             name_of_copy(port, "jar").text, midlet,
             port->user_named_device ? "" : handset->device->name, canvas);
    project_add(port->project, "original/game.mk", settings, strlen(settings));
    return copy_file(port->project, vm_jar_path(jar), name_of_copy(port, "jar").text) &&
           (!jad || copy_file(port->project, jad, name_of_copy(port, "jad").text));
}

/* A port needs every class. Nothing tells whether the game reads a resource, so the port does
 * without a damaged one, as the original does. */
static bool check_damage(const VmJar *jar)
{
    const VmSuite *suite = vm_jar_suite(jar);
    for (const MidpResource *file = suite->classes; file->name; file++) {
        if (vm_suite_damage(suite, file)) {
            midp_complain(NEW, "%s: %s", vm_jar_path(jar), vm_suite_damage(suite, file));
            return false;
        }
    }
    for (const VmDamage *damage = suite->damage; damage->name; damage++)
        midp_complain(NEW, "%s: %s; the port lacks that file", vm_jar_path(jar), damage->message);
    return true;
}

static void add_generated_files(Port *port)
{
    void (*const steps[])(Port *) = {read_classes, port_add_resources, port_add_names,
                                     port_add_worklist};
    for (size_t index = 0; index < sizeof steps / sizeof steps[0]; index++)
        if (!port->project->arena.is_exhausted)
            steps[index](port);
}

bool port_add(Project *project, const char *game_path, const char *midlet_number,
              const char *device_name)
{
    VmJar *jar = vm_jar_open(game_path, &(VmJarMessages){NULL, complain, complain});
    if (!jar)
        return false;
    Port port = {.project = project, .suite = vm_jar_suite(jar)};
    port.midlet = midlet_choose(NEW, jar, midlet_number ? midlet_number : "1");
    bool is_good = port.midlet != 0 && check_damage(jar) &&
                   choose_device(&port, jar, device_name) && add_original(&port, jar);
    if (is_good)
        add_generated_files(&port);
    vm_jar_close(jar);
    return is_good;
}
