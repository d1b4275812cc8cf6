/* The command line that every MIDlet shares, and how it is merged with the header of a key script
 * before a run. */
#ifndef MIDP_HOST_SESSION_OPTIONS_H
#define MIDP_HOST_SESSION_OPTIONS_H

#include "host/saves/saves.h"
#include "host/script/script.h"
#include "host/util/messages.h"

#include <midp/main.h>
#include <midp/phone.h>

enum { MIDP_MAX_SCALE = 16 };

/* What is not given is NULL or 0, except that the limits are MIDP_NEVER. `midp run` passes this
 * struct to midp_main_run, so what only that command needs belongs here, and not in the public
 * MidpProgram. */
typedef struct {
    const char *program; /* the name that messages begin with */
    const MidpProgram *own;
    int32_t timing_model; /* of a state or a key script; 0 for the latest */
    const MidpDevice *device;
    bool device_is_auto; /* --device auto, which leaves the choice to the program */
    int32_t canvas_width, canvas_height;
    int32_t scale;
    bool headless;
    int64_t time, frames;
    const char *keys, *record, *screenshot, *audio, *trace, *locale;
    const char *saves, *extract_saves, *restore_saves, *resume, *save_state, *watch;
    bool trace_is_brief;
    bool holds_unasked_end; /* whether the window stays if the game quits before any input */
    /* Is offered a file that was dropped on the window. If it takes the file, the run ends as if
     * the window were closed. Otherwise it tells the messenger why not. */
    bool (*take_drop)(void *context, const char *path, MidpMessenger messenger);
    void *drop_context;
    /* What `keys` and `resume` name, once they have been read. They outlast the session. */
    MidpScript *script, *state;
    const MidpBuild *build;            /* of a JAR, filled in by `prepare`; NULL for a game in C */
    const bool *lacks_collision_tests; /* likewise: whether none was found in it */
    const bool *uses_full_canvas;      /* likewise: whether it draws on Nokia's FullCanvas */
    const char *notice;                /* for the player to read when the run begins */
} MidpOptions;

typedef enum {
    MIDP_OPTIONS_RUN,
    MIDP_OPTIONS_ANSWERED, /* --help and the like have been printed */
    MIDP_OPTIONS_BAD,      /* the cause has been printed */
} MidpOptionsResult;

MidpOptionsResult midp_options_parse(int argc, char **argv, const MidpProgram *own,
                                     MidpOptions *options);

/* main.c: what midp_main_program does once it has read the options. The key script is read only if
 * `given->script` is NULL. */
int midp_main_run(const MidpOptions *given);

/* A C program drops from a script the options that only choose how a JAR is run. */
void midp_setup_drop_jar_options(const MidpOptions *options, MidpScript *script);

/* Calls midp_setup_drop_jar_options, and gives the program's recorded options the script's values,
 * which last as long as the script. An option that the program lacks, or that the command line
 * contradicts, is printed as an error. */
bool midp_setup_take_options(const MidpOptions *options, MidpScript *script);

/* Fills in the device and the Canvas size. A recording plays on the phone that it was made on, so
 * an option that says otherwise is printed as an error. */
bool midp_setup_take_header(MidpOptions *options, const MidpScript *script);

int64_t midp_setup_start_date(const MidpOptions *options, const MidpScript *script);
MidpRunLimits midp_setup_limits(const MidpOptions *options, const MidpScript *script);

#endif
