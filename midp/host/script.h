/* Key scripts and recordings, which are one format (docs/formats.md). */
#ifndef MIDP_HOST_SCRIPT_H
#define MIDP_HOST_SCRIPT_H

#include "host/rewind/checks.h"
#include "host/saves/names.h"
#include "host/saves/recorded.h"

#include <midp/main.h>
#include <midp/phone.h>
#include <stdio.h>

enum { MIDP_SCRIPT_FORMAT = 1, MIDP_TAP_MILLISECONDS = 100, MIDP_SCRIPT_MAX_OPTIONS = 16 };

/* Of any file in this format, saved states included. */
enum { MIDP_SCRIPT_MAX_BYTES = 64 << 20 };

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

    /* From the header; NULL, 0 or empty where it is silent. */
    int32_t timing_model;
    const MidpDevice *device; /* a row of the latest model, which stands for its name */
    int32_t canvas_width, canvas_height;
    char locale[36];
    MidpFileName suite; /* the game that it belongs to, as midp_name_of_build gives it */
    int64_t start_date;
    MidpRecordedSaves saves;
    MidpScriptOption options[MIDP_SCRIPT_MAX_OPTIONS];
    size_t option_count;
} MidpScript;

/* Prints the file, the line and the cause of a failure, after which there is nothing to free. */
bool midp_script_read(const char *program, const char *path, MidpScript *script);
bool midp_script_read_telling(const MidpMessenger *messenger, const char *path, MidpScript *script);
void midp_script_free(MidpScript *script);

/* Whether it has the whole header, which a script that was typed by hand lacks. */
bool midp_script_is_recording(const MidpScript *script);

/* At the end. False if there is no memory. */
bool midp_script_add_input(MidpScript *script, MidpInput input);
bool midp_script_add_check(MidpScript *script, MidpCheck check);

/* Sends the inputs from `start`, up to but not at `end`. */
MidpStatus midp_script_send(const MidpScript *script, MidpPhone *phone, int64_t start, int64_t end);

void midp_script_write_header(FILE *file, const MidpScript *script);
/* Those of the list that were given. The list may be NULL. */
void midp_script_write_options(FILE *file, const MidpProgramOption *options);
void midp_script_write_input(FILE *file, const MidpInput *input);
void midp_script_write_check(FILE *file, MidpCheck check);
/* `frame` is MIDP_NEVER unless the run stopped at a frame, in the middle of an instant. */
void midp_script_write_stop(FILE *file, int64_t time, int64_t frame);

#endif
