/* `midp stubs`: the class library as a JAR for a Java compiler. */
#include "../commands.h"
#include "../usage.h"
#include "archive.h"
#include "class_writer.h"

#include "host/files.h"
#include "vm/classes/descriptor.h"
#include "vm/library/library.h"

static const Usage usage = {
    .program = "midp stubs",
    .arguments = "OUT.jar",
    .least = 1,
    .most = 1,
    .help =
        "Writes the classes of CLDC 1.0 and MIDP 1.0, without their code, for a Java compiler:\n\n"
        "  ecj -source 1.3 -target 1.1 -bootclasspath OUT.jar -d classes Game.java\n\n"
        "Exit status: 0 if all went well, 2 for a bad argument or file.",
};

static bool add_classes(Archive *archive, void *context)
{
    (void)context;
    const VmDeclaration *class;
    for (size_t index = 0; (class = vm_library_at(index)); index++) {
        if (class->access & VM_HIDDEN)
            continue;
        VmName name;
        size_t size = 0;
        snprintf(name.text, sizeof name.text, "%s.class", class->name);
        char *bytes = class_file_of(class, &size);
        if (!archive_add(archive, name.text, bytes, size))
            return false;
    }
    return true;
}

int stubs_command(int argc, char **argv)
{
    int status;
    if (!usage_is_met(&usage, argc, argv, &status))
        return status;
    return archive_write(usage.program, argv[1], add_classes, NULL) ? 0 : EXIT_UNUSABLE;
}
