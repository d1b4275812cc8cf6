/* `midp verify`: tries script after script, and at the first difference saves the evidence. */
#include "verify.h"
#include "../commands.h"
#include "../common/game_file.h"

#include "graphics/graphics.h"
#include "host/util/arguments.h"
#include "host/util/files.h"
#include "host/util/overwrite.h"
#include "host/util/values.h"
#include "vm/classfile/classfile.h"
#include "vm/jar/jar.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* ---- The names of the files that show a difference ---- */

typedef struct {
    Path keys, picture;
} Output;

/* Returns 0 if the folder can be written to or made, or else an errno value. It leaves nothing
 * behind. */
static int fault_of_folder(const char *path)
{
    struct stat folder;
    if (mkdir(path, 0777) == 0) {
        rmdir(path);
        return 0;
    }
    int cause = errno;
    if (stat(path, &folder) != 0)
        return cause;
    if (!S_ISDIR(folder.st_mode))
        return ENOTDIR;
    return access(path, W_OK | X_OK) == 0 ? 0 : errno;
}

static bool output_check(const Verification *verification)
{
    int fault = verification->out ? fault_of_folder(verification->out) : 0;
    if (fault)
        midp_complain(VERIFY, "--out: %s: %s", verification->out, strerror(fault));
    return !fault;
}

static bool is_input(const Verification *verification, const char *path)
{
    const char *const inputs[] = {verification->files[ORIGINAL], verification->files[PORT],
                                  verification->recording_file, verification->names_file};
    for (size_t index = 0; index < sizeof inputs / sizeof inputs[0]; index++)
        if (midp_file_is_same(path, inputs[index]))
            return true;
    return false;
}

static bool is_free_for(const Verification *verification, const char *path,
                        const MidpFileKind *kind)
{
    bool is_read_only = access(path, F_OK) == 0 && access(path, W_OK) != 0;
    return !is_read_only && !is_input(verification, path) && midp_overwrite_is_harmless(path, kind);
}

/* difference.keys, difference-2.keys, and so on. */
static Path path_of(const char *folder, int number, const char *ending)
{
    Path path;
    char suffix[16] = "";
    if (number > 1)
        snprintf(suffix, sizeof suffix, "-%d", number);
    snprintf(path.text, sizeof path.text, "%.4000s%sdifference%s.%s", folder ? folder : "",
             folder ? "/" : "", suffix, ending);
    return path;
}

/* Makes the folder, and chooses a pair of names of which neither is an input or a file of another
 * kind. */
static Output output_prepare(const Verification *verification)
{
    const char *folder = verification->out;
    if (folder)
        mkdir(folder, 0777);
    for (int number = 1;; number++) {
        Output output = {path_of(folder, number, "keys"), path_of(folder, number, "png")};
        if (is_free_for(verification, output.keys.text, &midp_key_script_kind) &&
            is_free_for(verification, output.picture.text, &midp_png_kind))
            return output;
    }
}

/* ---- The picture: the original's frame, the port's, and the pixels in which they differ ---- */

enum { ZOOM = 2, GAP = 8, LARGEST_FILE = 64 << 20 };

#define OPAQUE UINT32_C(0xFF000000)
#define BACKGROUND (OPAQUE | 0x808080)
#define DIFFERENT (OPAQUE | 0xFF0000)

static MidpPng take_screenshot(Verification *verification, int side, int64_t frame)
{
    MidpPng png = {.rgba = NULL};
    size_t size;
    const char *path = scratch_file(side, SCRATCH_PICTURE);
    trial_screenshot(verification, side, frame);
    char *bytes = midp_file_read(VERIFY, path, LARGEST_FILE, &size);
    if (bytes)
        midp_png_decode((const uint8_t *)bytes, size, &png);
    free(bytes);
    return png;
}

static uint32_t pixel_of(const MidpPng *png, int32_t x, int32_t y)
{
    if (x >= png->width || y >= png->height)
        return BACKGROUND;
    const uint8_t *rgba = png->rgba + 4 * ((size_t)y * (size_t)png->width + (size_t)x);
    return OPAQUE | (uint32_t)rgba[0] << 16 | (uint32_t)rgba[1] << 8 | rgba[2];
}

/* In the third panel, what is the same is pale and grey. */
static uint32_t panel_pixel(const MidpPng *frames, int32_t panel, int32_t x, int32_t y)
{
    uint32_t original = pixel_of(&frames[ORIGINAL], x, y), port = pixel_of(&frames[PORT], x, y);
    if (panel <= PORT || x >= frames[ORIGINAL].width)
        return panel == ORIGINAL ? original : port;
    return original == port ? OPAQUE | (0xC0 + (original >> 10 & 0x3F)) * 0x010101 : DIFFERENT;
}

static bool write_panels(const MidpPng *frames, const char *path)
{
    int32_t panel_width = frames[ORIGINAL].width + GAP;
    int32_t width = (3 * panel_width - GAP) * ZOOM, height = frames[ORIGINAL].height * ZOOM;
    uint32_t *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    for (int32_t y = 0; pixels && y < height; y++)
        for (int32_t x = 0; x < width; x++)
            pixels[y * width + x] =
                panel_pixel(frames, x / ZOOM / panel_width, x / ZOOM % panel_width, y / ZOOM);
    bool is_written = pixels && midp_whole_file_write_png(
                                    VERIFY, path, (MidpPixels){pixels, width, height, width});
    free(pixels);
    return is_written;
}

/* Returns false if there is nothing to show. */
static bool picture_write(Verification *verification, int64_t frame, const char *path)
{
    MidpPng frames[] = {take_screenshot(verification, ORIGINAL, frame),
                        take_screenshot(verification, PORT, frame)};
    bool is_written = frames[ORIGINAL].rgba && frames[PORT].rgba && write_panels(frames, path);
    free(frames[ORIGINAL].rgba);
    free(frames[PORT].rgba);
    return is_written;
}

/* ---- Coverage: the port's versions of methods that never ran are unproven ---- */

typedef struct {
    size_t methods, unrun;
} Tally;

static void list_class(Verification *verification, const MidpResource *file, Tally *tally)
{
    VmDeclaration class;
    VmProblem problem;
    if (!vm_class_file_read(file->bytes, file->size, &verification->arena, &class, &problem))
        return;
    for (const VmMember *member = class.members; member->name; member++) {
        VmKey key;
        vm_key(class.name, member, &key);
        tally->methods += member->code != NULL;
        if (!member->code || midp_table_get(&verification->methods_run, key.text))
            continue;
        if (tally->unrun++ == 0)
            puts("\nThese methods of the original never ran, so their ports are unproven:");
        printf("    %s%s\n", names_show(&verification->names, key.text).text,
               strchr(strchr(key.text, '.'), '('));
    }
}

static void coverage_print(Verification *verification, const VmSuite *suite)
{
    Tally tally = {0, 0};
    for (const MidpResource *file = suite->classes; file->name; file++)
        list_class(verification, file, &tally);
    printf("%zu of the original's %zu methods ran.\n", tally.methods - tally.unrun, tally.methods);
    fflush(stdout);
    for (const VmDamage *damage = suite->damage; damage->name; damage++)
        midp_complain(VERIFY, "%s: %s; that file is left out of the comparison",
                      verification->files[ORIGINAL], damage->message);
}

/* ---- Comparing, and reporting ---- */

/* A wrong value may take this long to show on the screen. */
enum { TIME_TO_SHOW = 3000 };

typedef struct {
    int64_t scripts, frames, calls, time;
    int64_t cut_short; /* scripts in which the game quit */
} Totals;

static void add_to(Totals *totals, const Comparison *comparison)
{
    totals->frames += comparison->frames;
    totals->calls += comparison->calls;
    totals->time += comparison->time;
}

static void print_totals(const char *start, Totals totals)
{
    printf("%s %" PRId64 " frames and %" PRId64 " calls, in %" PRId64 ".%" PRId64 " s of play.\n",
           start, totals.frames, totals.calls, totals.time / 1000, totals.time % 1000 / 100);
}

static void print_port_failure(const Trial *trial)
{
    MidpProcessEnd end = trial->ends[PORT];
    if (trial_port_crashed(trial) && end.signal)
        printf("\nThe port crashed: %s.\n", strsignal(end.signal));
    else if (trial_port_crashed(trial))
        printf("\nThe port exited with status %d.\n", end.status);
    if (!trial->comparison.lines[PORT])
        trial_print_errors(PORT, "\nThe port's standard error:\n", stdout);
}

/* Shows the first frame in which the difference can be seen, or else the one in which it arose. */
static void save_picture(Verification *verification, MidpScript keys, Trial *trial,
                         const char *path)
{
    int64_t frame = trial->comparison.frames + 1;
    keys.stop_time += TIME_TO_SHOW;
    *trial = (Trial){.pixels_only = true};
    bool shows = trial_run(verification, &keys, trial) == TRACES_DIFFER;
    if (verification->original_has_failed || trial->traces[PORT].state == TRACE_STALLED ||
        trial_port_crashed(trial))
        return;
    frame = shows ? trial->comparison.frames + 1 : frame;
    if (picture_write(verification, frame, path))
        printf("%s shows frame %" PRId64 ": the original, the port, and %s.\n", path, frame,
               shows ? "in red any pixels that differ" : "that no pixel differs yet");
}

static bool save_evidence(Verification *verification, const MidpScript *keys, Trial *trial,
                          bool has_picture)
{
    Output output = output_prepare(verification);
    if (!keys_save(verification, keys, output.keys.text))
        return false;
    midp_remove_target(output.picture.text); /* which would show an earlier difference */
    printf("\n%s leads there, with %zu input%s; give it to --keys.\n", output.keys.text,
           keys->count, keys->count == 1 ? "" : "s");
    if (has_picture)
        save_picture(verification, *keys, trial, output.picture.text);
    return !verification->original_has_failed;
}

static Verdict run_again_with_places(Verification *verification, const MidpScript *keys,
                                     Trial *trial)
{
    bool hung = trial->expects_hang || trial->traces[PORT].state == TRACE_STALLED;
    *trial = (Trial){.has_places = true, .pixels_only = trial->pixels_only, .expects_hang = hung};
    return trial_run(verification, keys, trial);
}

/* Whether the port does the same when the trial is run again. */
static bool repeats(Verification *verification, const MidpScript *keys, const Trial *first)
{
    Trial *second = first->comparison.lines[PORT] ? calloc(1, sizeof *second) : NULL;
    if (!second)
        return true;
    second->pixels_only = first->pixels_only;
    second->has_places = true;
    bool is_same =
        trial_run(verification, keys, second) == TRACES_DIFFER && second->comparison.lines[PORT] &&
        strcmp(first->comparison.lines[PORT]->call, second->comparison.lines[PORT]->call) == 0;
    free(second);
    return is_same;
}

static Verdict investigate(Verification *verification, MidpScript *keys, Trial *trial)
{
    fflush(stdout);
    shrink(verification, keys, trial);
    Verdict verdict = run_again_with_places(verification, keys, trial);
    if (verdict == TRACES_UNREADABLE)
        return verdict;
    if (verdict == TRACES_DIFFER) {
        puts("\nWith the script cut down:");
        explain(stdout, &trial->comparison, &verification->report);
        print_port_failure(trial);
    }
    bool is_erratic = verdict == TRACES_AGREE || !repeats(verification, keys, trial);
    if (verification->original_has_failed)
        return TRACES_UNREADABLE;
    if (is_erratic)
        puts("\nPlayed again, the port does something else. So it depends on more than its input: "
             "on a variable that is never set, rand, or the real clock.");
    bool has_picture = verdict == TRACES_DIFFER && trial->traces[PORT].state != TRACE_STALLED;
    return save_evidence(verification, keys, trial, has_picture) ? TRACES_DIFFER
                                                                 : TRACES_UNREADABLE;
}

static void print_agreement(const Verification *verification, Totals before,
                            const Comparison *comparison)
{
    Totals here = {0};
    add_to(&here, comparison);
    if (verification->scripts > 0)
        printf("They differ on random script %" PRId64 " (--seed %" PRId64 ")", before.scripts + 1,
               verification->seed + before.scripts);
    else
        printf("They differ on the recording");
    print_totals(", after agreeing on", here);
    if (before.scripts > 0)
        print_totals("On the scripts before it they agree:", before);
}

static Verdict verify_all(Verification *verification)
{
    Trial *trial = malloc(sizeof *trial);
    MidpScript keys = midp_script_empty();
    Totals totals = {0};
    Verdict verdict = trial ? TRACES_AGREE : TRACES_UNREADABLE;
    while (verdict == TRACES_AGREE &&
           (totals.scripts == 0 || totals.scripts < verification->scripts)) {
        *trial = (Trial){.pixels_only = verification->pixels != NULL};
        bool has_keys = keys_make(verification, verification->seed + totals.scripts, &keys);
        verdict = has_keys ? trial_run(verification, &keys, trial) : TRACES_UNREADABLE;
        if (verdict == TRACES_AGREE) {
            add_to(&totals, &trial->comparison);
            totals.scripts++;
            totals.cut_short += !trial->pixels_only && trial->comparison.time < keys.stop_time;
        }
    }
    if (verdict == TRACES_AGREE) {
        printf("The port equals the original on %" PRId64 " script%s", totals.scripts,
               totals.scripts == 1 ? "" : "s");
        print_totals(":", totals);
        if (totals.cut_short > 0)
            printf("The game quit early in %" PRId64 " of them, so those prove less.\n",
                   totals.cut_short);
    } else if (verdict == TRACES_DIFFER) {
        /* A brief trace is buffered, so a hang or crash loses its end. A full trace is not. */
        if (!trial->comparison.lines[PORT])
            run_again_with_places(verification, &keys, trial);
        if (!verification->original_has_failed)
            print_agreement(verification, totals, &trial->comparison);
        verdict = investigate(verification, &keys, trial);
    }
    midp_script_free(&keys);
    free(trial);
    return verdict;
}

/* ---- The command line ---- */

enum {
    DEFAULT_SCRIPTS = 20,
    DEFAULT_DURATION = 60000,
    LONGEST_DURATION = 24 * 60 * 60 * 1000,
    MEMORY_LIMIT = 256 << 20
};

static int read_options(Verification *verification, int argc, char **argv)
{
    const char *random = NULL, *seed = NULL, *time = NULL, *context = NULL;
    const MidpProgramOption options[] = {
        {"--keys", "FILE", "play this recording; with --random, each script begins with it",
         &verification->recording_file},
        {"--random", "N", "play N random scripts; 20 unless there is a recording", &random},
        {"--seed", "N", "the seed of the first random script; 1 by default", &seed},
        {"--time", "MS", "how long to go on after any recording; a minute for random keys", &time},
        {"--watch", "Class.field,...",
         "compare these fields too; the port names them in MIDP_WATCH", &verification->watch},
        {"--pixels", NULL, "compare the frames only, and not how or when they were drawn",
         &verification->pixels},
        {"--names", "FILE", "the names that you gave to the game's classes and members",
         &verification->names_file},
        {"--context", "N", CONTEXT_HELP, &context},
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
    MidpSyntax syntax = {
        .program = VERIFY,
        .usage = "GAME.jar PORT",
        .about = "Runs a JAR and its port in C on the same keys, and compares all that they do.\n"
                 "Exit status: 0 if they are the same, 1 if they differ, 2 if one is unusable.",
        .options = options,
        .operand_count = 2};
    int status = midp_arguments_read(&syntax, argc, argv, verification->files);
    if (status != MIDP_PROGRAM_RUN)
        return status;
    verification->scripts = verification->recording_file ? 0 : DEFAULT_SCRIPTS;
    verification->duration = verification->recording_file && !random ? 0 : DEFAULT_DURATION;
    verification->seed = 1;
    bool is_good =
        midp_arguments_number(VERIFY, "--random", random, 1, 1000000, &verification->scripts) &&
        midp_arguments_number(VERIFY, "--seed", seed, 0, MIDP_MAX_TIME, &verification->seed) &&
        midp_arguments_number(VERIFY, "--time", time, 1, LONGEST_DURATION,
                              &verification->duration) &&
        report_open(&verification->report, VERIFY, context, &verification->names) &&
        (!verification->names_file ||
         names_read(VERIFY, verification->names_file, &verification->names)) &&
        (!verification->recording_file || keys_read_recording(verification)) &&
        output_check(verification);
    return is_good ? MIDP_PROGRAM_RUN : MIDP_EXIT_UNUSABLE;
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

/* With no MIDlet named, the original would show a list of its MIDlets, which no port has. */
static bool knows_midlet(const Verification *verification, const VmJar *jar)
{
    return midp_script_find_option(&verification->recording, "--midlet") ||
           midlet_choose(VERIFY, jar, verification->midlet) != 0;
}

/* Chooses the device that the original would choose for itself, so that the port gets it too. */
static void choose_device(Verification *verification, const VmJar *jar)
{
    VmHandset handset = vm_jar_handset(jar);
    verification->device = handset.device->name;
    if (!handset.is_resized || verification->screen || verification->recording.canvas_width)
        return;
    snprintf(verification->chosen_screen, sizeof verification->chosen_screen, "%dx%d",
             handset.resized.canvas.width, handset.resized.canvas.height);
    verification->screen = verification->chosen_screen;
}

static int verify(Verification *verification)
{
    VmJarMessages messages = jar_messages(VERIFY, false);
    VmJar *jar = vm_jar_open(verification->files[ORIGINAL], &messages);
    int status = MIDP_EXIT_UNUSABLE;
    verification->report.suite = jar ? vm_jar_suite(jar) : NULL;
    if (jar && !verification->device && !verification->recording.device)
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
    report_close(&verification.report);
    names_free(&verification.names);
    midp_arena_free(&verification.arena);
    free(verification.watch_options[ORIGINAL]);
    free(verification.watch_options[PORT]);
    midp_script_free(&verification.recording);
    return status;
}
