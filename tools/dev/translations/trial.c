/* One JAR's steps. */
#include "translations.h"

#include "platform/process.h"

#include <inttypes.h>
#include <midp/string.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Only a step that hangs should reach this. */
enum { MOST_SECONDS = 1200 };

typedef struct {
    const Survey *survey;
    const char *name;
    Path jar, scripts, project;
    MidpFormatted jobs, midlet;
    Trial trial;
} Steps;

static MidpProcessEnd run_step(Steps *steps, const char *step, const char *const *command)
{
    Path start = path_in(steps->survey->output, path_of("logs/%s.%s", steps->name, step).text);
    Path output = path_of("%s.out", start.text);
    steps->trial.log = path_of("%s.log", start.text);
    MidpProcessSetup setup = {.command = command,
                              .output = output.text,
                              .errors = steps->trial.log.text,
                              .seconds = MOST_SECONDS};
    MidpProcess process;
    MidpProcessEnd end = midp_process_start(&process, &setup)
                             ? midp_process_wait(&process)
                             : (MidpProcessEnd){.status = MIDP_CANNOT_START};
    /* A report of a difference is no error, and is in the output. */
    struct stat errors;
    if (stat(steps->trial.log.text, &errors) == 0 && errors.st_size == 0)
        steps->trial.log = output;
    return end;
}

/* The port is of the MIDlet that the first script starts. False if there is no script. */
static bool read_scripts(Steps *steps)
{
    FileList files;
    MidpScript script;
    bool has_script =
        file_list_read(PROGRAM, steps->scripts.text, ".keys", &files) && files.count > 0 &&
        midp_script_read(PROGRAM, path_in(steps->scripts.text, files.names[0]).text, &script);
    if (has_script) {
        const MidpScriptOption *option = midp_script_find_option(&script, "--midlet");
        steps->midlet = midp_format("%s", option ? option->value : "1");
        midp_script_free(&script);
    }
    file_list_free(&files);
    return has_script;
}

static bool explore(Steps *steps)
{
    MidpFormatted effort = midp_format("%" PRId64, steps->survey->effort);
    const char *command[] = {
        steps->survey->midp, "explore",   steps->jar.text, steps->scripts.text, "--midlet", "1",
        "--effort",          effort.text, "--jobs",        steps->jobs.text,    NULL};
    return run_step(steps, "explore", command).status == 0 && read_scripts(steps);
}

static void ignore_file(void *context, const TranslatedFile *file)
{
    (void)context;
    (void)file;
}

/* The command prints only some of the figures. It has survived this very JAR, so the translator
 * needs no process of its own. */
static bool take_figures(Steps *steps)
{
    VmJar *jar = vm_jar_open(steps->jar.text, &(VmJarMessages){0});
    if (!jar)
        return false;
    TranslatorJob job = {.suite = vm_jar_suite(jar),
                         .device = vm_jar_handset(jar).device,
                         .midlet = (int32_t)strtol(steps->midlet.text, NULL, 10),
                         .take_file = ignore_file};
    bool is_done = translate_game(&job, &steps->trial.figures, &(VmProblem){""});
    vm_jar_close(jar);
    return is_done;
}

/* The project of an earlier survey is brought up to date. */
static bool translate(Steps *steps)
{
    const char *command[] = {
        steps->survey->midp, "translate", steps->jar.text, steps->project.text, "--midlet",
        steps->midlet.text,  NULL};
    MidpProcessEnd end = run_step(steps, "translate", command);
    steps->trial.translation_microseconds = end.processor_microseconds;
    return end.status == 0 && take_figures(steps);
}

/* The first of the compilers goes last, so that its build remains. */
static bool compile(Steps *steps, const char *compilers)
{
    compilers += strspn(compilers, " ");
    int length = (int)strcspn(compilers, " ");
    if (length == 0)
        return true;
    Path compiler = path_of("CC=%.*s", length, compilers);
    Path flags = path_of("CFLAGS=%s -Werror", steps->survey->flags);
    const char *command[] = {
        steps->survey->make, "--always-make", "-C", steps->project.text, "-j", steps->jobs.text,
        compiler.text,       flags.text,      NULL};
    return compile(steps, compilers + length) && run_step(steps, "compile", command).status == 0;
}

static bool verify(Steps *steps)
{
    Path build = path_in(steps->project.text, "build"), port = path_in(build.text, "game");
    const char *command[] = {steps->survey->midp,
                             "verify",
                             steps->jar.text,
                             port.text,
                             "--scripts",
                             steps->scripts.text,
                             "--midlet",
                             steps->midlet.text,
                             "--out",
                             build.text,
                             NULL};
    return run_step(steps, "verify", command).status == 0;
}

Trial try_game(const Survey *survey, const char *name)
{
    Steps steps = {.survey = survey,
                   .name = name,
                   .jar = path_in(survey->jars, name),
                   .scripts = path_in(survey->scripts, name),
                   .project = path_in(survey->output, path_of("projects/%s", name).text),
                   .jobs = midp_format("%" PRId64, survey->jobs)};
    steps.trial.result = !read_scripts(&steps) && !explore(&steps) ? DOES_NOT_PLAY
                         : !translate(&steps)                      ? NOT_TRANSLATED
                         : !compile(&steps, survey->compilers)     ? NOT_COMPILED
                         : !verify(&steps)                         ? NOT_VERIFIED
                                                                   : PASSED;
    return steps.trial;
}
