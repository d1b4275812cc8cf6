/* `midp new`: writes a project from the templates, and for a port from a JAR as well. */
#include "new.h"
#include "../commands.h"
#include "../common/prefix.h"

#include "host/util/arguments.h"
#include "host/util/files.h"

#include <stdlib.h>
#include <string.h>

enum { MEMORY_LIMIT = 512 << 20 };

/* The build makes this table from templates/. */
extern const MidpResource new_templates[];

typedef struct {
    const char *folder, *from, *midlet, *device, *java;
} Request;

static void add_templates(Project *project, const char *group)
{
    for (const MidpResource *file = new_templates; file->name; file++) {
        const char *name = after(file->name, group);
        if (!name)
            continue;
        /* A template named .gitignore would hide files from this repository. */
        project_add(project, strcmp(name, "gitignore") == 0 ? ".gitignore" : name, file->bytes,
                    file->size);
    }
}

/* Where there is no /proc, the file is left empty, and the project's midp.mk searches PATH. */
static void print_own_path(FILE *file, void *context)
{
    (void)context;
    char *path = realpath("/proc/self/exe", NULL);
    fprintf(file, "%s\n", path ? path : "");
    free(path);
}

static bool gather(Project *project, const Request *request)
{
    if (request->from && !port_add(project, request->from, request->midlet, request->device))
        return false;
    project_print(project, ".midp-path", print_own_path, NULL);
    add_templates(project, "/all/");
    if (!request->java)
        add_templates(project, "/c/");
    add_templates(project, request->from ? "/port/" : request->java ? "/java/" : "/game/");
    return true;
}

static const char *fault_in(const Request *request)
{
    if (!request->folder[0])
        return "the folder's name is empty";
    if (request->from && request->java)
        return "--from and --java make different projects; choose one";
    if (request->device && !request->from)
        return "--device needs --from";
    return request->midlet && !request->from ? "--midlet needs --from" : NULL;
}

int new_command(int argc, char **argv)
{
    Request request = {0};
    const MidpProgramOption options[] = {
        {"--from", "GAME.jar", "a port of this JAR, or of a JAD's, to C", &request.from},
        {"--midlet", "N", "which of its MIDlets to port; the first by default", &request.midlet},
        {"--device", "NAME", "the port's handset; chosen from the JAR by default", &request.device},
        {"--java", NULL, "a project that compiles Java source to a JAR and a JAD", &request.java},
        {NULL, NULL, NULL, NULL},
    };
    MidpSyntax syntax = {
        .program = NEW,
        .usage = "DIR",
        .about = "Makes a project in DIR: by default, a small game in C to start from.\n"
                 "It overwrites nothing. Exit status: 0, or 2 if nothing was written.",
        .options = options,
        .operand_count = 1};
    int status = midp_arguments_read(&syntax, argc, argv, &request.folder);
    if (status != MIDP_PROGRAM_RUN)
        return status;
    if (fault_in(&request)) {
        midp_complain(NEW, "%s", fault_in(&request));
        return MIDP_EXIT_UNUSABLE;
    }
    Project project = {.arena.limit = MEMORY_LIMIT};
    bool is_made = gather(&project, &request) && project_write(&project, request.folder);
    midp_arena_free(&project.arena);
    if (is_made)
        puts("The project is ready. In its folder, read README.md and try `make run`.");
    return is_made ? 0 : MIDP_EXIT_UNUSABLE;
}
