/* `midp stubs`: the class library as a JAR for a Java compiler. */
#include "../commands.h"
#include "../common/jar_writer.h"
#include "class_writer.h"

#include "host/util/arguments.h"
#include "host/util/files.h"
#include "host/util/overwrite.h"
#include "vm/classfile/classfile.h"
#include "vm/library/library.h"

#include <stdlib.h>

static bool add_table(Archive *archive, const VmDeclaration *(*class_at)(size_t))
{
    const VmDeclaration *class;
    for (size_t index = 0; (class = class_at(index)); index++) {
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

static bool add_classes(Archive *archive, void *context)
{
    const bool *has_makers = context;
    return add_table(archive, vm_library_at) &&
           (!*has_makers || add_table(archive, vm_maker_class_at));
}

static bool is_stubs(const MidpFileStart *start)
{
    return archive_starts_with(start, "java/");
}

static bool write_stubs(const char *program, const char *path, bool has_makers)
{
    static const MidpFileKind kind = {"a JAR of stubs", is_stubs};
    if (!midp_overwrite_check(program, &(MidpFileUse){"the stubs", path, &kind}, 1))
        return false;
    size_t size = 0;
    char *bytes = archive_make(program, path, add_classes, &has_makers, &size);
    bool is_written = bytes && midp_whole_file_write(program, path, bytes, size);
    free(bytes);
    return is_written;
}

int stubs_command(int argc, char **argv)
{
    const char *path, *makers = NULL;
    const MidpProgramOption options[] = {
        {"--makers", NULL, "add the handset makers' classes, and the media API", &makers},
        {.name = NULL},
    };
    const MidpSyntax syntax = {
        .program = "midp stubs",
        .usage = "OUT.jar",
        .about = "Writes the classes of CLDC 1.0 and MIDP 1.0, without their code, for a Java "
                 "compiler:\n\n"
                 "  ecj -source 1.3 -target 1.1 -bootclasspath OUT.jar -d classes Game.java\n\n"
                 "Exit status: 0 if all went well, 2 for a bad argument or file.",
        .options = options,
        .operand_count = 1,
    };
    int status = midp_arguments_read(&syntax, argc, argv, &path);
    if (status != MIDP_PROGRAM_RUN)
        return status;
    return write_stubs(syntax.program, path, makers != NULL) ? 0 : MIDP_EXIT_UNUSABLE;
}
