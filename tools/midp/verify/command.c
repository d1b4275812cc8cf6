/* midp verify GAME.jar PORT */
#include "../arguments.h"
#include "../commands.h"
#include "../midlet_choice.h"
#include "host/files.h"
#include "host/values.h"
#include "verify.h"
#include "vm/jar/handset.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_SCRIPTS = 20,
    DEFAULT_DURATION = 60000,
    LONGEST_DURATION = 24 * 60 * 60 * 1000,
    MEMORY_LIMIT = 256 << 20
};

static bool read_number(const char *option, const char *text, int64_t lowest, int64_t highest,
                        int64_t *number)
{
    if (!text || midp_value_number(text, lowest, highest, number))
        return true;
    midp_complain(VERIFY, "%s: '%s' is not a whole number from %lld to %lld", option, text,
                  (long long)lowest, (long long)highest);
    return false;
}

static int read_options(Verification *verification, int argc, char **argv)
{
    const char *random = NULL, *seed = NULL, *time = NULL;
    const MidpProgramOption options[] = {
        {"--keys", "FILE", "play this recording; with --random, each script begins with it",
         &verification->recording},
        {"--random", "N", "play N random scripts; 20 unless there is a recording", &random},
        {"--seed", "N", "the seed of the first random script; 1 by default", &seed},
        {"--time", "MS", "how long to go on after any recording; a minute for random keys", &time},
        {"--watch", "Class.field,...",
         "compare these fields too; the port names them in MIDP_WATCH", &verification->watch},
        {"--pixels", NULL, "compare the frames only, and not how or when they were drawn",
         &verification->pixels},
        {"--names", "FILE", "the names that you gave to the game's classes and members",
         &verification->names_file},
        {"--out", "DIR", "where to save a difference; the working directory by default",
         &verification->out},
        {"--device", "NAME", "the handset, for both", &verification->device},
        {"--screen", "WxH", "another Canvas size, for both", &verification->screen},
        {"--locale", "NAME", "microedition.locale, for both", &verification->locale},
        {"--midlet", "N", "which of the JAR's MIDlets was ported, if it has several",
         &verification->midlet},
        {"--heap", "SIZE", "the JAR's heap limit", &verification->heap},
        {NULL, NULL, NULL, NULL},
    };
    Syntax syntax = {
        VERIFY,
        "GAME.jar PORT",
        "Runs a JAR and its port in C on the same keys, and compares all that they do.\n"
        "Exit status: 0 if they are the same, 1 if they differ, 2 if one is unusable.",
        options,
        2,
        false};
    int status = arguments_read(&syntax, argc, argv, verification->files);
    if (status != MIDP_PROGRAM_RUN)
        return status;
    verification->scripts = verification->recording ? 0 : DEFAULT_SCRIPTS;
    verification->duration = verification->recording && !random ? 0 : DEFAULT_DURATION;
    verification->seed = 1;
    bool is_good = read_number("--random", random, 1, 1000000, &verification->scripts) &&
                   read_number("--seed", seed, 0, MIDP_MAX_TIME, &verification->seed) &&
                   read_number("--time", time, 1, LONGEST_DURATION, &verification->duration) &&
                   (!verification->names_file ||
                    names_read(VERIFY, verification->names_file, &verification->names)) &&
                   (!verification->recording || keys_read_recording(verification)) &&
                   output_check(verification);
    return is_good ? MIDP_PROGRAM_RUN : EXIT_UNUSABLE;
}

/* The port knows a field by the porter's name. The original is told its key too, as NAME=KEY. */
static bool translate_watches(Verification *verification)
{
    size_t size;
    char *list = verification->watch_options[PORT] = strdup(verification->watch);
    FILE *option = list ? open_memstream(&verification->watch_options[ORIGINAL], &size) : NULL;
    for (const char *rest = list; option && *rest; rest += *rest == ',') {
        Name name;
        snprintf(name.text, sizeof name.text, "%.*s", (int)strcspn(rest, ","), rest);
        const char *key = midp_table_get(&verification->names.keys_by_name, name.text);
        fprintf(option, "%s%s%s%s", rest > list ? "," : "", name.text, key ? "=" : "",
                key ? key : "");
        rest += strcspn(rest, ",");
    }
    return option && midp_file_close(VERIFY, "--watch", option);
}

static void complain(void *context, const char *message)
{
    (void)context;
    midp_complain(VERIFY, "%s", message);
}

/* With none named, the original would show a list of its MIDlets, which no port has. */
static bool knows_midlet(const Verification *verification, const VmJar *jar)
{
    return verification->recording_names_midlet ||
           midlet_choose(VERIFY, jar, verification->midlet) != 0;
}

/* The original would choose its own, and the port has to be on the same. */
static void choose_device(Verification *verification, const VmJar *jar)
{
    VmHandset handset = vm_jar_handset(jar);
    verification->device = handset.device->name;
    if (!handset.is_resized || verification->screen || verification->recording_names_screen)
        return;
    snprintf(verification->chosen_screen, sizeof verification->chosen_screen, "%dx%d",
             handset.resized.canvas.width, handset.resized.canvas.height);
    verification->screen = verification->chosen_screen;
}

static int verify(Verification *verification)
{
    VmJar *jar = vm_jar_open(verification->files[ORIGINAL], &(VmJarMessages){.error = complain});
    int status = EXIT_UNUSABLE;
    if (jar && !verification->device && !verification->recording_names_device)
        choose_device(verification, jar);
    if (jar && knows_midlet(verification, jar) &&
        (!verification->watch || translate_watches(verification)) && scratch_make()) {
        status = (int)verify_all(verification);
        scratch_remove();
    }
    if (status == TRACES_AGREE)
        coverage_print(verification, vm_jar_suite(jar));
    vm_jar_close(jar);
    return status;
}

int verify_command(int argc, char **argv)
{
    Verification verification = {.arena.limit = MEMORY_LIMIT};
    int status = read_options(&verification, argc, argv);
    if (status == MIDP_PROGRAM_RUN)
        status = verify(&verification);
    names_free(&verification.names);
    midp_arena_free(&verification.arena);
    free(verification.watch_options[ORIGINAL]);
    free(verification.watch_options[PORT]);
    free(verification.header);
    free(verification.lead_in.inputs);
    return status;
}
