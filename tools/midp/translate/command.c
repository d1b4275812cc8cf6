/* `midp translate`: makes a project with the whole game in C, or writes that C again. */
#include "command.h"

#include "../commands.h"

#include "host/util/arguments.h"

typedef struct {
    Port port;
    const Names *names; /* NULL in a new project, whose names are still the port's */
    Translation translation;
} Job;

static const char *name_of(void *context, const char *class_name, const VmMember *member)
{
    const Job *job = context;
    if (!job->names)
        return port_name(&job->port, class_name, member);
    VmKey key;
    vm_key(class_name, member, &key);
    return names_find(job->names, key.text);
}

static void take_file(void *context, const TranslatedFile *file)
{
    Job *job = context;
    VmKey key;
    if (file->class_name)
        vm_key(file->class_name, NULL, &key);
    record_add(&job->translation.files, (Entry){.hash = hash_of_text(file->text, file->size),
                                                .name = file->name,
                                                .class_key = file->class_name ? key.text : NULL,
                                                .text = file->text,
                                                .size = file->size});
}

static bool translate(Job *job)
{
    const Port *port = &job->port;
    TranslatorJob translator_job = {.suite = port->suite,
                                    .device = port->handset.device,
                                    .midlet = port->midlet,
                                    .context = job,
                                    .name_of = name_of,
                                    .take_file = take_file};
    VmProblem problem;
    if (translate_game(&translator_job, &job->translation.figures, &problem))
        return true;
    midp_complain(TRANSLATE, "%s: %s; nothing was written", vm_jar_path(port->jar), problem.text);
    return false;
}

static void print_figures(const TranslatorFigures *figures)
{
    if (figures->optional.text[0])
        midp_complain(TRANSLATE,
                      "the game seems to do without this, and the port throws where the "
                      "JAR would: %s",
                      figures->optional.text);
    printf("Translated %d class%s with %d method%s", (int)figures->classes,
           figures->classes == 1 ? "" : "es", (int)figures->methods,
           figures->methods == 1 ? "" : "s");
}

static bool make_project(Job *job, const char *folder, const PortRequest *request)
{
    static const char *const templates[] = {"/c/", "/port/", "/translation/", NULL};
    Project *project = job->port.project;
    if (!port_open(&job->port, request) || !port_add_files(&job->port) || !translate(job))
        return false;
    for (const Entry *file = job->translation.files.first; file; file = file->next)
        project_add(project, file->name, file->text, file->size);
    project_print(project, RECORD_FILE, print_record, &job->translation.files);
    project_add_templates(project, templates);
    if (!project_write(project, folder))
        return false;
    print_figures(&job->translation.figures);
    puts(".\nIn the project's folder, read README.md and try `make -j run` and `make verify`.");
    return true;
}

static bool translate_with_names(Job *job, const char *folder)
{
    FilePath path = path_in(folder, "names.txt");
    if (!is_in_folder(folder, "names.txt")) {
        midp_complain(TRANSLATE, "%s is gone. Restore it, or copy that of a new project",
                      path.text);
        return false;
    }
    Names names;
    job->names = &names;
    bool is_read = names_read(TRANSLATE, path.text, &names);
    if (is_read)
        check_names(&job->port, &names, path.text);
    bool is_done = is_read && translate(job);
    job->names = NULL;
    names_free(&names);
    return is_done;
}

static bool translate_again(Job *job, const char *folder, const PortRequest *request)
{
    UpdateCounts counts;
    if (!reopen_port(&job->port, folder, request) || !translate_with_names(job, folder) ||
        !update_project(job->port.project, folder, &job->translation, &counts))
        return false;
    print_figures(&job->translation.figures);
    if (counts.written + counts.removed + counts.set_aside == 0)
        puts(" again. The C is up to date.");
    else
        printf(" again. Files: %d written, %d removed, %d left as you had them.\n",
               (int)counts.written, (int)counts.removed, (int)counts.set_aside);
    return true;
}

int translate_command(int argc, char **argv)
{
    PortRequest request = {0};
    const MidpProgramOption options[] = {
        {"--midlet", "N", "which MIDlet to translate; the first by default", &request.midlet},
        {"--device", "NAME", "the port's handset; chosen from the JAR by default", &request.device},
        {NULL, NULL, NULL, NULL},
    };
    MidpSyntax syntax = {
        .program = TRANSLATE,
        .usage = "GAME.jar DIR",
        .about = "Makes a project in DIR with the whole game in C. GAME may be a JAD.\n"
                 "If DIR has that project already, it writes the C again with the names in\n"
                 "names.txt. A file that was edited is kept, with the new text beside it.\n"
                 "Exit status: 0, or 2 if nothing was written.",
        .options = options,
        .operand_count = 2};
    const char *operands[2];
    int status = midp_arguments_read(&syntax, argc, argv, operands);
    if (status != MIDP_PROGRAM_RUN)
        return status;
    request.game = operands[0];
    const char *folder = operands[1];
    if (!folder[0]) {
        midp_complain(TRANSLATE, "the folder's name is empty");
        return MIDP_EXIT_UNUSABLE;
    }
    Project project = project_begin(TRANSLATE);
    Job job = {.port = {.project = &project, .is_translated = true},
               .translation.files.arena = &project.arena};
    bool is_done = is_translated_project(folder) ? translate_again(&job, folder, &request)
                                                 : make_project(&job, folder, &request);
    port_close(&job.port);
    project_free(&project);
    return is_done ? 0 : MIDP_EXIT_UNUSABLE;
}
