/* midp verify: runs a JAR and its port on the same keys, and compares their traces as they come. */
#ifndef TOOLS_MIDP_VERIFY_VERIFY_H
#define TOOLS_MIDP_VERIFY_VERIFY_H

#include "../diff/compare.h"
#include "base/table.h"
#include "host/script.h"
#include "vm/suite.h"

#include <sys/types.h>

#define VERIFY "midp verify"

enum { ORIGINAL, PORT };

/* A trial's keys: the recording's, and then any random ones. */
typedef struct {
    MidpInput *inputs;
    size_t count, capacity;
    int64_t end; /* when the run stops */
} Keys;

typedef struct {
    char text[4096];
} Path;

typedef struct {
    /* From the command line; NULL where it is silent. */
    const char *files[2];
    const char *recording, *device, *screen, *locale, *midlet, *heap, *watch, *pixels, *out;
    const char *names_file;
    int64_t scripts, seed, duration;

    Names names;
    char *watch_options[2]; /* as each side is to be told */
    char *header;           /* of the recording: all but its input and its end */
    Keys lead_in;
    char chosen_screen[24]; /* `screen` points here if the JAR decides it */
    bool recording_names_device, recording_names_screen, recording_names_midlet;
    bool original_has_failed; /* and that has been printed, so no more trials are run */

    MidpArena arena;
    MidpTable methods_run;
} Verification;

/* ---- verify.c ---- */

/* Prints the outcome. */
Verdict verify_all(Verification *verification);

/* ---- keys.c ---- */

/* Sets `header` and `lead_in`. These three print the cause of a failure. */
bool keys_read_recording(Verification *verification);
bool keys_make(const Verification *verification, int64_t seed, Keys *keys);
bool keys_write(const Verification *verification, const Keys *keys, const char *path);

/* For the user: with the options that the run depends on. */
bool keys_save(const Verification *verification, const Keys *keys, const char *path);

/* ---- output.c ---- */

/* Where a difference is saved. */
typedef struct {
    Path keys, picture;
} Output;

/* Whether --out can be written to. Prints the cause of a failure, and leaves nothing behind. */
bool output_check(const Verification *verification);

/* Makes the folder, and chooses two names that go together, of which neither is an input or a file
 * of another kind. */
Output output_prepare(const Verification *verification);

/* ---- scratch.c ---- */

typedef enum { SCRATCH_KEYS, SCRATCH_ERRORS, SCRATCH_PICTURE, SCRATCH_FILE_COUNT } ScratchFile;

/* Prints the cause of a failure. From now on, a signal that ends the command tidies up first. */
bool scratch_make(void);
void scratch_remove(void);
const char *scratch_file(int side, ScratchFile file);

/* A side has one child at a time. The status is as from waitpid. */
pid_t scratch_fork(int side);
int scratch_wait(int side, bool kills);

/* ---- trial.c ---- */

/* One run of both programs. */
typedef struct {
    /* The caller sets these, and zeroes the rest. */
    bool has_places, pixels_only, is_hasty;

    Comparison comparison;
    Trace traces[2];
    int statuses[2]; /* as from waitpid; 0 for one that was still running */
} Trial;

/* Prints the cause if that is TRACES_UNREADABLE. */
Verdict trial_run(Verification *verification, const Keys *keys, Trial *trial);

/* By a signal, or with a status that midp_main does not give after a run. */
bool trial_port_crashed(const Trial *trial);

/* Runs one side on the last trial's keys up to a frame, and leaves that as its SCRATCH_PICTURE. */
void trial_screenshot(const Verification *verification, int side, int64_t frame);

/* Passes on what a side wrote to its standard error in the last trial, under a heading. */
void trial_print_errors(int side, const char *heading, FILE *file);

/* ---- shrink.c ---- */

/* Drops as much of the keys as it can while the programs still differ. `trial` is where they did,
 * and is used up. */
void shrink(Verification *verification, Keys *keys, Trial *trial);

/* ---- picture.c ---- */

/* The two frames and their difference, side by side. False if there is nothing to show. */
bool picture_write(Verification *verification, int64_t frame, const char *path);

/* ---- coverage.c ---- */

/* The context is the Verification. */
void coverage_note(void *context, const char *key);
void coverage_print(Verification *verification, const VmSuite *suite);

#endif
