/* `midp verify` runs a JAR and its port on the same keys, and compares their traces. */
#ifndef TOOLS_MIDP_VERIFY_VERIFY_H
#define TOOLS_MIDP_VERIFY_VERIFY_H

#include "../diff/report.h"
#include "../explore/explore.h"
#include "platform/process.h"

#define VERIFY "midp verify"

enum { ORIGINAL, PORT };

typedef struct {
    char text[4096];
} Path;

typedef struct {
    /* From the command line; NULL if not given. */
    const char *files[2];
    const char *watch, *pixels, *out, *lists_all;
    const char *folder, *recording_file, *names_file;
    int64_t random_count, seed, duration;
    Budget budget;

    Game game;            /* the original */
    ScriptList scripts;   /* from the folder, or from exploring */
    MidpScript recording; /* only a header if there is none */

    Names names;
    Report report;            /* has the history of the last trial with places */
    char *watch_options[2];   /* the value of --watch for each side */
    bool original_has_failed; /* its failure has been printed; no more trials are run */
} Verification;

/* One run of both programs. */
typedef struct {
    /* The caller sets these, and zeroes the rest. */
    bool has_places, pixels_only;
    bool expects_hang; /* the port hung in an earlier trial, so a short timeout will do */

    Comparison comparison;
    Trace traces[2];
    MidpProcessEnd ends[2]; /* all zero for a side that was still running */
} Trial;

/* ---- keys.c ---- */

/* A trial's `keys` own their inputs, and borrow the rest of their header from the script that they
 * began as. These functions print the cause of a failure. */
bool keys_begin(MidpScript *keys, const MidpScript *script, int64_t extra_time);
bool keys_add_random(MidpScript *keys, int64_t seed, int64_t start);

/* For the scratch folder: unlike midp_script_save, this does not sync the file. */
bool keys_write(const MidpScript *keys, const char *path);

/* Drops as many of the keys as it can while the programs still differ. `trial` is the run in which
 * they differed, and is overwritten. */
void shrink(Verification *verification, MidpScript *keys, Trial *trial);

/* ---- difference.c ---- */

/* Runs the trial again, with the place of each call in both traces. */
Verdict difference_run_again(Verification *verification, const MidpScript *keys, Trial *trial);

/* After a trial that differs: shrinks the keys, prints the report, and saves the evidence. */
Verdict difference_investigate(Verification *verification, MidpScript *keys, Trial *trial);

/* ---- trial.c ---- */

typedef enum { SCRATCH_KEYS, SCRATCH_ERRORS, SCRATCH_PICTURE, SCRATCH_FILE_COUNT } ScratchFile;

/* Prints the cause of a failure. From now on, a signal that ends the command tidies up first. */
bool scratch_make(void);
void scratch_remove(void);
const char *scratch_file(int side, ScratchFile file);

/* Prints the cause when it returns TRACES_UNREADABLE. */
Verdict trial_run(Verification *verification, const MidpScript *keys, Trial *trial);

/* Whether the port ended by a signal, or with a status that midp_main never gives after a run. */
bool trial_port_crashed(const Trial *trial);

/* Runs one side on the last trial's keys up to a frame, and leaves that as its SCRATCH_PICTURE. */
void trial_screenshot(const Verification *verification, int side, int64_t frame);

/* Passes on what a side wrote to its standard error in the last trial, under a heading. */
void trial_print_errors(int side, const char *heading, FILE *file);

#endif
