/* The command line that every MIDlet shares. */
#ifndef MIDP_HOST_OPTIONS_H
#define MIDP_HOST_OPTIONS_H

#include <midp/main.h>
#include <midp/phone.h>

enum { MIDP_EXIT_OK = 0, MIDP_EXIT_FAILED = 1, MIDP_EXIT_UNUSABLE = 2, MIDP_MAX_SCALE = 16 };

/* What is not given is NULL or 0, except that the limits are MIDP_NEVER. */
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
    /* What `keys` and `resume` name, once they have been read. They outlast the session. */
    struct MidpScript *script, *state;
    const struct MidpBuild *build; /* a JAR's, which `prepare` fills in */
} MidpOptions;

typedef enum {
    MIDP_OPTIONS_RUN,
    MIDP_OPTIONS_ANSWERED, /* --help and the like have been printed */
    MIDP_OPTIONS_BAD,      /* the cause has been printed */
} MidpOptionsResult;

MidpOptionsResult midp_options_parse(int argc, char **argv, const MidpProgram *own,
                                     MidpOptions *options);

/* In a list of a program's own, which may be NULL. Returns NULL if the option is not there. */
const MidpProgramOption *midp_options_find(const MidpProgramOption *list, const char *argument);

/* Reads the value of the option that is argv[*next - 1]: after an equals sign, or in the next
 * argument. It is NULL for an option that takes none. Prints the cause of a failure. */
bool midp_options_take_value(const char *program, const MidpProgramOption *option, int argc,
                             char **argv, int *next, const char **value);

/* As lines of --help. */
void midp_options_print(const MidpProgramOption *list);

#endif
