/* Key scripts, recordings and saved states, which are one text format (docs/formats.md): reading
 * and writing it, recording a run in it, and checking a run against it. */
#ifndef MIDP_HOST_SCRIPT_SCRIPT_H
#define MIDP_HOST_SCRIPT_SCRIPT_H

#include "host/saves/recorded.h"

#include <midp/main.h>
#include <midp/phone.h>
#include <stdio.h>

enum { MIDP_TAP_MILLISECONDS = 100, MIDP_SCRIPT_MAX_OPTIONS = 16 };

/* A checkpoint: a recording stores the time, number and hash of one frame in each second. The hash
 * chains all frames so far, so a replay that passes a check has been right up to it. */
typedef struct {
    int64_t time, frame;
    uint64_t hash;
} MidpCheck;

/* One of a program's recorded_options. */
typedef struct {
    char *name, *value; /* the value is NULL if it takes none */
} MidpScriptOption;

typedef struct MidpScript {
    MidpInput *inputs; /* in order of time */
    size_t count, capacity;
    MidpCheck *checks; /* in order of frame */
    size_t check_count, check_capacity;
    int64_t stop_time, stop_frame; /* MIDP_NEVER without a stop line */

    /* From the header; NULL, 0 or empty where the header has no such line. */
    int32_t timing_model;
    const MidpDevice *device; /* from the latest timing model; only its name counts */
    int32_t canvas_width, canvas_height;
    char locale[36];
    int64_t start_date;
    MidpRecordedSaves saves;
    MidpScriptOption *options;
    size_t option_count, option_capacity;
} MidpScript;

/* A script with no lines. */
MidpScript midp_script_empty(void);
void midp_script_free(MidpScript *script);
/* Copies all but the checks. Returns false if there is no memory; free the copy either way. */
bool midp_script_copy(MidpScript *copy, const MidpScript *script);

/* Prints the file, the line and the cause of a failure, after which there is nothing to free. */
bool midp_script_read(const char *program, const char *path, MidpScript *script);
bool midp_script_read_telling(const MidpMessenger *messenger, const char *path, MidpScript *script);

/* Whether the script has the whole header, which a script that was typed by hand lacks. */
bool midp_script_is_recording(const MidpScript *script);

/* The phone of a script whose header names its device and screen. */
MidpDevice midp_script_device(const MidpScript *script);

/* NULL if the script lacks it. Letter case does not count. */
const MidpScriptOption *midp_script_find_option(const MidpScript *script, const char *name);

/* Sends the inputs from `start`, up to but not at `end`. */
MidpStatus midp_script_send(const MidpScript *script, MidpPhone *phone, int64_t start, int64_t end);

/* Whether an input of that kind uses the field `key`. */
bool midp_input_has_key(MidpInputKind kind);

/* Makes the script stop at `time`, and drops its inputs from then on. */
void midp_script_cut(MidpScript *script, int64_t time);

/* ---- Adding to a script. Each returns false if there is no memory ---- */

/* These two append. */
bool midp_script_add_input(MidpScript *script, MidpInput input);
bool midp_script_add_check(MidpScript *script, MidpCheck check);
/* In order of time, after the inputs of the same time. */
bool midp_script_insert_input(MidpScript *script, MidpInput input);
/* Copies both. The value is NULL for an option that takes none. */
bool midp_script_add_option(MidpScript *script, const char *name, const char *value);

/* ---- Writing ---- */

/* Every line that the script has, so that reading them gives the same script. */
void midp_script_write(FILE *file, const MidpScript *script);
/* The same, as a file that is replaced whole or not at all. Prints the cause of a failure. */
bool midp_script_save(const char *program, const char *path, const MidpScript *script);

void midp_script_write_input(FILE *file, const MidpInput *input);
void midp_script_write_check(FILE *file, MidpCheck check);
/* `frame` is MIDP_NEVER unless the run stopped just after that frame, while more was still due in
 * the same millisecond. */
void midp_script_write_stop(FILE *file, int64_t time, int64_t frame);

/* ---- Checking a run (history.c) ---- */

/* The check for the frame that the phone has just painted. */
MidpCheck midp_check_of(const MidpPhone *phone);

/* Compares the frames of a run with a list of checks, which is in order. */
typedef struct {
    const MidpCheck *next, *end;
    int64_t last_good_frame;
    bool has_failed; /* at `next` */
} MidpChecker;

/* Skips the checks that are before `time`. */
MidpChecker midp_checker_begin(const MidpCheck *checks, size_t count, int64_t time);

void midp_checker_see_frame(MidpChecker *checker, MidpCheck frame);

/* To be called between runs of the phone, to notice a frame that was due and never came. */
void midp_checker_see_time(MidpChecker *checker, int64_t time);

typedef struct {
    char text[512];
} MidpDivergence;

/* "takes another course at ...", with the likely cause. */
MidpDivergence midp_checker_explain(const MidpChecker *checker, const char *cause);

/* ---- Recording a run (history.c) ---- */

/* All that it takes to play the run so far again. It is held in memory, and written as a recording
 * while it grows. A saved state is the same text, with a stop line, under gzip. */
typedef struct {
    MidpScript script;
    MidpCheck latest_frame;
    int64_t next_check_time;
    FILE *recording;   /* or NULL */
    bool is_in_memory; /* turns false if memory runs out */
} MidpHistory;

/* Takes the settings and the record stores of a phone that has not yet run, and those of the
 * program's recorded options that were given. False if there is no memory. */
bool midp_history_begin(MidpHistory *history, const MidpPhone *phone, MidpFileName suite,
                        const MidpProgramOption *options);

/* Goes on from a saved state of the same game with the same options. The history takes over all
 * that `state` holds, but keeps its own options, since the program may point to their values. */
void midp_history_adopt(MidpHistory *history, MidpScript *state);

void midp_history_add_input(MidpHistory *history, const MidpInput *input);
void midp_history_add_frame(MidpHistory *history, MidpCheck frame);
void midp_history_add_refusal(MidpHistory *history, MidpRefusal refusal);

/* Forgets all from `time` on. `changes` counts the changes to record stores before that time. */
void midp_history_cut(MidpHistory *history, int64_t time, int64_t changes, MidpCheck latest_frame);

/* The bytes of a saved state, for the caller to free. NULL if there is no memory. */
char *midp_history_pack(const MidpHistory *history, int64_t stop_time, size_t *size);

#endif
