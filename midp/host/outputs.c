#include "host/outputs.h"

#include "host/util/files.h"
#include "host/util/overwrite.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* ---- Checking ---- */

static const char *config_path(char usual[PATH_MAX])
{
    const char *named = getenv("MIDP_CONFIG");
    return named ? named : midp_user_config_path("config", usual) ? usual : NULL;
}

/* The program's own inputs follow the `count` files. */
static bool check_with_inputs(const MidpOptions *options, const MidpFileUse *files, size_t count)
{
    const char *const *inputs = options->own->inputs;
    size_t input_count = 0;
    while (inputs && inputs[input_count])
        input_count++;
    MidpFileUse *all = calloc(count + input_count, sizeof *all);
    if (!all) {
        midp_complain(options->program, "out of memory");
        return false;
    }
    memcpy(all, files, count * sizeof *all);
    for (size_t index = 0; index < input_count; index++)
        all[count + index] = (MidpFileUse){"the game", inputs[index], NULL};
    bool good = midp_overwrite_check(options->program, all, count + input_count);
    free(all);
    return good;
}

bool midp_outputs_check(const MidpOptions *options)
{
    char usual[PATH_MAX];
    /* To play on, --save-state replaces the state that --resume has read. */
    bool plays_on = midp_file_is_same(options->resume, options->save_state);
    const MidpFileUse files[] = {
        {"--keys", options->keys, NULL},
        {"--resume", plays_on ? NULL : options->resume, NULL},
        {"the config file", config_path(usual), NULL},
        {"--record", options->record, &midp_key_script_kind},
        {options->trace_is_brief ? "--brief-trace" : "--trace", options->trace, &midp_trace_kind},
        {"--screenshot", options->screenshot, &midp_png_kind},
        {"--audio", options->audio, &midp_sound_track_kind},
        {"--save-state", options->save_state, &midp_state_kind},
    };
    return check_with_inputs(options, files, sizeof files / sizeof files[0]);
}

/* ---- Opening ---- */

bool midp_outputs_is_plain(FILE *file)
{
    struct stat status;
    return fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) &&
           !midp_standard_stream_to(&status);
}

bool midp_outputs_start_again(FILE *file)
{
    if (!file)
        return true;
    fflush(file);
    return !midp_outputs_is_plain(file) || ftruncate(fileno(file), 0) == 0;
}

static bool cannot_write(const MidpOptions *options, const char *path)
{
    midp_complain(options->program, "%s: cannot write: %s", path, strerror(errno));
    return false;
}

/* For appending, which does not yet throw the old contents away. A standard stream is duplicated,
 * so that the two share a position and do not write over each other. */
static bool open_one(const MidpOptions *options, const char *path, FILE **file)
{
    if (!path)
        return true;
    FILE *stream = midp_standard_stream_at(path);
    *file = stream ? fdopen(dup(fileno(stream)), "wb") : fopen(path, "ab");
    return *file || cannot_write(options, path);
}

static bool empty(const MidpOptions *options, const char *path, FILE *file)
{
    return options->resume || midp_outputs_start_again(file) || cannot_write(options, path);
}

bool midp_outputs_open(const MidpOptions *options, MidpOutputs *outputs)
{
    *outputs = (MidpOutputs){0};
    return open_one(options, options->record, &outputs->record) &&
           open_one(options, options->trace, &outputs->trace) &&
           empty(options, options->record, outputs->record) &&
           empty(options, options->trace, outputs->trace);
}
