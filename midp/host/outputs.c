#include "host/outputs.h"

#include "host/files.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { STATE = 3, OUTPUT_COUNT };

typedef struct {
    const char *option, *path;
    FILE **file;
    bool is_new;
} Output;

/* For appending, which does not yet throw the old contents away. */
static bool open_one(const MidpOptions *options, Output *outputs, int index)
{
    Output *output = &outputs[index];
    const char *rival = midp_file_is_same(output->path, options->keys) ? "--keys" : NULL;
    if (index != STATE && midp_file_is_same(output->path, options->resume))
        rival = "--resume";
    for (const char *const *input = options->own->inputs; input && *input; input++)
        if (midp_file_is_same(output->path, *input))
            rival = "the game";
    for (int earlier = 0; earlier < index; earlier++)
        if (midp_file_is_same(output->path, outputs[earlier].path))
            rival = outputs[earlier].option;
    if (rival) {
        midp_complain(options->program, "%s: %s and %s name the same file", output->path, rival,
                      output->option);
        return false;
    }
    output->is_new = access(output->path, F_OK) != 0;
    *output->file = fopen(output->path, "ab");
    if (!*output->file)
        midp_complain(options->program, "%s: cannot write: %s", output->path, strerror(errno));
    return *output->file != NULL;
}

bool midp_outputs_is_plain(FILE *file)
{
    struct stat status;
    return fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode);
}

bool midp_outputs_start_again(FILE *file)
{
    if (!file)
        return true;
    fflush(file);
    return !midp_outputs_is_plain(file) || ftruncate(fileno(file), 0) == 0;
}

static bool empty(const MidpOptions *options, const Output *output)
{
    if (midp_outputs_start_again(*output->file))
        return true;
    midp_complain(options->program, "%s: cannot write: %s", output->path, strerror(errno));
    return false;
}

static void abandon(const Output *output)
{
    fclose(*output->file);
    *output->file = NULL;
    if (output->is_new)
        remove(output->path);
}

bool midp_outputs_open(const MidpOptions *options, MidpOutputs *outputs)
{
    *outputs = (MidpOutputs){0};
    FILE *state = NULL;
    Output all[OUTPUT_COUNT] = {
        {"--record", options->record, &outputs->record, false},
        {"--trace", options->trace, &outputs->trace, false},
        {"--screenshot", options->screenshot, &outputs->screenshot, false},
        [STATE] = {"--save-state", options->save_state, &state, false},
    };
    bool good = true;
    for (int index = 0; good && index < OUTPUT_COUNT; index++)
        good = !all[index].path || open_one(options, all, index);
    if (state)
        abandon(&all[STATE]); /* it was only tried, and is replaced whole at the end */
    for (int index = 0; good && !options->resume && index < STATE; index++)
        good = !all[index].path || empty(options, &all[index]);
    for (int index = 0; !good && index < OUTPUT_COUNT; index++)
        if (*all[index].file)
            abandon(&all[index]);
    return good;
}
