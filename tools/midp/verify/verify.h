/* midp verify: runs a JAR and its port on the same keys, and compares their traces as they come. */
#ifndef TOOLS_MIDP_VERIFY_VERIFY_H
#define TOOLS_MIDP_VERIFY_VERIFY_H

#include "../diff/compare.h"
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
    int64_t scripts, seed, duration;

    Names names;
    char *watch_options[2]; /* as each side is to be told */
    char *headers[2];       /* of the recording: all but its input and its end */
    Keys lead_in;
    Path scratch; /* a folder of our own */

    VmArena arena;
    VmTable methods_run;
} Verification;

/* ---- verify.c ---- */

/* Prints the outcome. */
Verdict verify_all(Verification *verification);

/* ---- keys.c ---- */

/* Sets `headers` and `lead_in`. These three print the cause of a failure. */
bool keys_read_recording(Verification *verification);
bool keys_make(const Verification *verification, int64_t seed, Keys *keys);
bool keys_write(const Verification *verification, const Keys *keys, int side, const char *path);

/* ---- trial.c ---- */

/* One run of both programs. */
typedef struct {
    /* The caller sets these, and zeroes the rest. */
    bool has_places, pixels_only, is_hasty;

    Comparison comparison;
    Trace traces[2];
    pid_t children[2];
    int statuses[2]; /* as from waitpid */
} Trial;

/* Prints the cause if that is TRACES_UNREADABLE. */
Verdict trial_run(Verification *verification, const Keys *keys, Trial *trial);

/* Runs one side up to a frame, and returns the path of its screenshot, which may not exist. */
Path trial_screenshot(Verification *verification, int side, int64_t frame);

/* Passes on what a side wrote to its standard error in the last trial. */
void trial_print_errors(const Verification *verification, int side, FILE *file);

Path scratch_file(const Verification *verification, const char *name);
void scratch_remove(const Verification *verification);

/* ---- shrink.c ---- */

/* Drops as much of the keys as it can while the programs still differ. `trial` is where they did,
 * and is used up. */
void shrink(Verification *verification, Keys *keys, Trial *trial);

/* ---- picture.c ---- */

/* The two frames and their difference, side by side. False if there is nothing to show. */
bool picture_write(Verification *verification, int64_t frame, const char *path);

/* ---- coverage.c ---- */

void coverage_note(void *verification, const char *key);
void coverage_print(Verification *verification, const VmSuite *suite);

#endif
