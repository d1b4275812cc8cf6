/* `midp new`: writes a project from the templates, and for a port from a JAR as well. */
#include "../commands.h"
#include "worklist.h"

#include "host/util/arguments.h"

#define NEW "midp new"

typedef struct {
    const char *folder, *java;
    PortRequest port;
} Request;

static bool add_port(Project *project, const PortRequest *request)
{
    Port port = {.project = project};
    bool is_open = port_open(&port, request) && port_add_files(&port);
    if (is_open)
        project_print(project, "worklist.txt", print_worklist, &port);
    port_close(&port);
    return is_open;
}

static bool gather(Project *project, const Request *request)
{
    static const char *const game[] = {"/c/", "/game/", NULL};
    static const char *const java[] = {"/java/", NULL};
    static const char *const port[] = {"/c/", "/port/", "/skeleton/", NULL};
    if (request->port.game && !add_port(project, &request->port))
        return false;
    project_add_templates(project, request->port.game ? port : request->java ? java : game);
    return true;
}

static const char *fault_in(const Request *request)
{
    if (!request->folder[0])
        return "the folder's name is empty";
    if (request->port.game && request->java)
        return "--from and --java make different projects; choose one";
    if (request->port.device && !request->port.game)
        return "--device needs --from";
    return request->port.midlet && !request->port.game ? "--midlet needs --from" : NULL;
}

int new_command(int argc, char **argv)
{
    Request request = {0};
    const MidpProgramOption options[] = {
        {"--from", "GAME.jar", "a port of this JAR, or of a JAD's, to C", &request.port.game},
        {"--midlet", "N", "which of its MIDlets to port; the first by default",
         &request.port.midlet},
        {"--device", "NAME", "the port's handset; chosen from the JAR by default",
         &request.port.device},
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
    Project project = project_begin(NEW);
    bool is_made = gather(&project, &request) && project_write(&project, request.folder);
    project_free(&project);
    if (is_made)
        puts("The project is ready. In its folder, read README.md and try `make run`.");
    return is_made ? 0 : MIDP_EXIT_UNUSABLE;
}
