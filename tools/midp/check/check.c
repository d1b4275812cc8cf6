/* `midp check`: what a game needs that this phone lacks. */
#include "../commands.h"
#include "../usage.h"
#include "survey.h"

#include "host/files.h"
#include "vm/jar/jar.h"
#include "vm/machine/state.h"

enum { EXIT_SOMETHING_FOUND = 1 };

static const Usage usage = {
    .program = "midp check",
    .arguments = "GAME.jar|GAME.jad",
    .least = 1,
    .most = 1,
    .help = "Lists what the game's code uses beyond MIDP 1.0 and CLDC 1.0, and the classes that\n"
            "would be refused. The game is not run; it may play well without what is listed.\n\n"
            "Exit status: 0 if there is nothing to list, 1 if there is, 2 for an unusable file.",
};

static void complain(void *context, const char *message)
{
    (void)context;
    midp_complain(usage.program, "%s", message);
}

static int check_suite(const char *path, const VmSuite *suite)
{
    Vm vm = {.settings.suite = suite};
    Findings findings = {.arena = &vm.arena};
    if (vm_classes_open(&vm))
        for (const MidpResource *file = suite->classes; file->name; file++)
            survey_class(&vm, file->name, &findings);
    bool is_whole = findings_print(&findings);
    vm_classes_close(&vm);
    if (!is_whole) {
        midp_complain(usage.program, "%s: there is no memory left for its classes", path);
        return EXIT_UNUSABLE;
    }
    if (findings.count > 0)
        return EXIT_SOMETHING_FOUND;
    puts("It uses nothing beyond MIDP 1.0 and CLDC 1.0.");
    return 0;
}

int check_command(int argc, char **argv)
{
    int status;
    if (!usage_is_met(&usage, argc, argv, &status))
        return status;
    VmJar *jar = vm_jar_open(argv[1], &(VmJarMessages){NULL, complain, complain});
    status = jar ? check_suite(argv[1], vm_jar_suite(jar)) : EXIT_UNUSABLE;
    vm_jar_close(jar);
    return status;
}
