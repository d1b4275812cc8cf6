/* java_main: runs a translated game as one of the phone's MIDlets. */
#include "java/runtime.h"

#include "host/util/files.h"
#include "host/util/messages.h"
#include "vm/library/library.h"
#include "vm/life_cycle.h"

#include <midp/main.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Pointers are twice the size of the machine's references. A port must not run out of memory where
 * its JAR does not. */
enum { HEAP_LIMIT = 2 * VM_DEFAULT_HEAP };

/* What all the phones of one program share. Rewinding opens more than one. */
typedef struct {
    const JavaProgram *program;
    VmSettings settings;
    bool is_replaying;
    bool is_terminal[2]; /* the standard output, and the standard error */
} Shared;

/* ---- One phone ---- */

static void close_runtime(Vm *vm)
{
    JavaRuntime *runtime = (JavaRuntime *)vm;
    while (runtime->threads) {
        JavaThread *thread = runtime->threads;
        runtime->threads = thread->next;
        free((void *)thread->locks);
        free(thread);
    }
    midp_table_free(&runtime->methods);
    midp_table_free(&runtime->literals);
    midp_table_free(&runtime->peers);
}

/* A conservative search costs more than an exact one, so a busy game makes it less often. */
static const VmEngine engine = {.close = close_runtime,
                                .mark_roots = java_mark_roots,
                                .scan_foreign = java_scan_foreign,
                                .forget_unmarked = java_forget_unmarked,
                                .busy_allowance = 2 << 20};

static void initialise(App *app, void *context)
{
    const JavaProgram *program = ((JavaRuntime *)context)->program;
    if (program->initialise)
        program->initialise(app);
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    JavaRuntime *runtime = context;
    const Shared *shared = midp_midlet_get_descriptor(midlet)->data;
    runtime->program = shared->program;
    runtime->app = (App *)runtime->app_memory;
    memcpy(runtime->app, &(JavaAppHeader){runtime, phone, midlet}, sizeof(JavaAppHeader));
    runtime->methods.keys_are_addresses = true;
    runtime->literals.keys_are_addresses = true;
    runtime->peers.keys_are_addresses = true;
    if (!vm_open(&runtime->vm, phone, midlet, &shared->settings, &vm_library, &engine) ||
        !java_declare_classes(runtime))
        return midp_fail_memory(phone);
    phone->failure.vm_hooks.place = NULL; /* so that a trace has the lines of the C */
    MIDP_TRY(java_run(runtime->app, initialise, runtime));
    return vm_construct_midlet(&runtime->vm);
}

/* ---- The program ---- */

static void print(void *context, bool is_error, const char *bytes, size_t size)
{
    const Shared *shared = context;
    FILE *file = is_error ? stderr : stdout;
    if (shared->is_replaying)
        return;
    if (shared->is_terminal[is_error])
        midp_file_write_harmless(file, bytes, size);
    else
        fwrite(bytes, 1, size, file);
}

static void warn(void *context, const char *message)
{
    if (!((const Shared *)context)->is_replaying)
        midp_complain("midp", "%s", message);
}

int java_main(int argc, char **argv, const JavaProgram *program)
{
    static const MidpResource no_files[] = {{NULL, NULL, 0}};
    const VmMidletEntry entry = {.name = program->name, .class_name = program->midlet->name};
    const VmSuite suite = {.name = program->name,
                           .classes = no_files,
                           .resources = program->resources,
                           .properties = program->properties,
                           .midlets = &entry,
                           .midlet_count = 1};
    Shared shared = {.program = program,
                     .is_terminal = {isatty(STDOUT_FILENO), isatty(STDERR_FILENO)}};
    shared.settings = (VmSettings){.suite = &suite,
                                   .heap_limit = HEAP_LIMIT,
                                   .collects_always = program->collects_always,
                                   .context = &shared,
                                   .print = print,
                                   .warn = warn};
    MidpMidletDescriptor midlet = vm_describe_midlet(&suite);
    midlet.data = &shared;
    midlet.context_size = sizeof(JavaRuntime) + program->app_size;
    midlet.create = create;
    return midp_main_program(argc, argv,
                             &(MidpProgram){.midlet = &midlet,
                                            .choose_device = program->choose_device,
                                            .is_replaying = &shared.is_replaying});
}
