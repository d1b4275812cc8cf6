/* A MIDlet as a desktop program. */
#ifndef MIDP_MAIN_H
#define MIDP_MAIN_H

#include <midp/midlet.h>

MIDP_BEGIN_DECLARATIONS

/* Reads the common options (see --help), runs the MIDlet in a window or headless, and returns
 * the exit status: 0 when the run stops or the MIDlet quits, 1 when the MIDlet failed, 2 for a
 * bad option or an unusable file. */
int midp_main(int argc, char **argv, const MidpMidletDescriptor *midlet);

/* An option of the program's own, which hides a common one of the same name. The variable that gets
 * its value has to start as NULL, as has an operand's: apply any default in `prepare`. */
typedef struct {
    const char *name;       /* such as "--lesson" */
    const char *value_name; /* for --help; NULL if it takes no value */
    const char *help;
    const char **value; /* never NULL; gets the value, or the option's name if it takes none */
} MidpProgramOption;

/* What `prepare` returns to have the MIDlet run. */
enum { MIDP_PROGRAM_RUN = -1 };

/* For a program that needs more than midp_main offers. Every field but `midlet` may be left out. */
typedef struct {
    const MidpMidletDescriptor *midlet;
    const MidpProgramOption *options;    /* ends with a NULL name */
    int32_t canvas_width, canvas_height; /* unless --screen or a recording gives them */
    /* Called once the options are read, before any output or window is opened. Returns
     * MIDP_PROGRAM_RUN, or else the status to exit with. */
    int (*prepare)(void *context);
    void *context;
    /* If it is not NULL, gets the value of --watch before `prepare` is called. */
    const char **watch;
    /* Called after `prepare`, unless --device or a recording names one. It returns a row of the
     * table (device.h), a row that midp_device_resized has given another size, or NULL for the
     * default. That is `generic`, or `desktop` for a program with a Canvas size of its own. */
    const MidpDevice *(*choose_device)(void *context);

    const char *name; /* that messages begin with; from argv[0] by default */
    /* One argument that is no option, and must be given: its name for --help, and its variable. */
    const char *operand_name, **operand;
    /* More options, which change how a run goes. A recording carries them, and gives them their
     * values again before `prepare`. */
    const MidpProgramOption *recorded_options;
    /* Files that no output may overwrite. It ends with NULL, and `prepare` may fill it in. */
    const char *const *inputs;
    /* Asked often. It returns a message for the window to show for a while, or NULL. */
    const char *(*take_notice)(void *context);
    /* To rewind or resume, the run so far is played again on a second phone. If this is not NULL,
     * it points to true meanwhile, so that the program can avoid printing everything twice. */
    bool *is_replaying;
    /* A promise that the MIDlet has no state outside its context. Without it, each replay is first
     * tried in a child process, where global variables cannot harm the live run. With it, no
     * process is ever started. */
    bool has_no_globals;
} MidpProgram;

int midp_main_program(int argc, char **argv, const MidpProgram *program);

MIDP_END_DECLARATIONS

#endif
