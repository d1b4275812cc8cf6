#include "host/setup.h"

#include "base/integers.h"
#include "base/model.h"
#include "host/util/files.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

static bool contradicts(const MidpOptions *options, const char *option, const char *recorded)
{
    midp_complain(options->program, "%s: was recorded with %s %s; leave that option out",
                  options->keys, option, recorded);
    return false;
}

/* In a script, letter case never counts. */
static const MidpProgramOption *find_recorded(const MidpOptions *options, const char *name)
{
    const MidpProgramOption *option = options->own->recorded_options;
    for (; option && option->name; option++)
        if (strcasecmp(option->name, name) == 0)
            return option;
    return NULL;
}

static bool take_option(const MidpOptions *options, const MidpScriptOption *recorded)
{
    const MidpProgramOption *option = find_recorded(options, recorded->name);
    if (!option || !option->value_name != !recorded->value) {
        midp_complain(options->program,
                      "%s: this program has no option '%.40s' that takes %s value", options->keys,
                      recorded->name, recorded->value ? "a" : "no");
        return false;
    }
    const char *value = recorded->value ? recorded->value : option->name;
    if (*option->value && strcmp(*option->value, value) != 0)
        return contradicts(options, option->name, value);
    *option->value = value;
    return true;
}

/* They choose how `midp run` runs a JAR, and mean nothing to the port that plays its recording. */
static bool is_only_for_a_jar(const MidpOptions *options, const char *name)
{
    static const char *const names[] = {"--midlet", "--heap", "--collect-always"};
    for (size_t index = 0; index < sizeof names / sizeof names[0]; index++)
        if (strcasecmp(name, names[index]) == 0)
            return !find_recorded(options, name);
    return false;
}

void midp_setup_drop_jar_options(const MidpOptions *options, MidpScript *script)
{
    size_t kept = 0;
    for (size_t index = 0; index < script->option_count; index++) {
        MidpScriptOption option = script->options[index];
        if (is_only_for_a_jar(options, option.name)) {
            free(option.name);
            free(option.value);
        } else {
            script->options[kept++] = option;
        }
    }
    script->option_count = kept;
}

bool midp_setup_take_options(const MidpOptions *options, MidpScript *script)
{
    midp_setup_drop_jar_options(options, script);
    for (size_t index = 0; index < script->option_count; index++)
        if (!take_option(options, &script->options[index]))
            return false;
    return true;
}

static void default_to_size(MidpOptions *options, int32_t width, int32_t height)
{
    if (options->canvas_width)
        return;
    options->canvas_width = width;
    options->canvas_height = height;
}

/* For a program that chooses no device. One that lays out a Canvas of its own size counts on fonts
 * that do not grow with it. */
static const MidpDevice *default_device(const MidpOptions *options)
{
    return options->own->canvas_width ? midp_device_find("desktop") : midp_device_at(0);
}

static bool is_resized(const MidpDevice *device, const MidpDevice *row)
{
    return device->canvas.width != row->canvas.width || device->canvas.height != row->canvas.height;
}

/* The program's choice is a row of the table, or a row with another Canvas size. */
static bool choose_device(MidpOptions *options)
{
    const MidpProgram *own = options->own;
    const MidpDevice *chosen = own->choose_device ? own->choose_device(own->context) : NULL;
    chosen = chosen ? chosen : default_device(options);
    options->device = midp_device_find(chosen->name);
    if (chosen == options->device)
        return true;
    if (options->device && is_resized(chosen, options->device)) {
        default_to_size(options, chosen->canvas.width, chosen->canvas.height);
        return true;
    }
    midp_complain(options->program,
                  "the device '%s' is not a row of the table, so no recording could name it",
                  chosen->name);
    return false;
}

bool midp_setup_take_header(MidpOptions *options, const MidpScript *script)
{
    char size[32];
    snprintf(size, sizeof size, "%dx%d", script->canvas_width, script->canvas_height);
    if (script->device && options->device && script->device != options->device)
        return contradicts(options, "--device", script->device->name);
    if (script->canvas_width && options->canvas_width &&
        (script->canvas_width != options->canvas_width ||
         script->canvas_height != options->canvas_height))
        return contradicts(options, "--screen", size);
    if (script->locale[0] && options->locale && strcmp(script->locale, options->locale) != 0)
        return contradicts(options, "--locale", script->locale);

    /* The keys that follow a state are played under the state's model. */
    if (!options->timing_model)
        options->timing_model = script->timing_model;
    if (!options->device)
        options->device = script->device;
    default_to_size(options, script->canvas_width, script->canvas_height);
    const MidpModel *model = midp_model(options->timing_model);
    if (!options->device) {
        if (!choose_device(options))
            return false;
        options->device = midp_device_find(midp_model_nearest_device(model, options->device)->name);
    }
    const MidpDevice *row = midp_model_device(model, options->device->name);
    if (!row) {
        midp_complain(options->program,
                      "%s: timing model %d has no device %s; --device chooses another",
                      options->keys, options->timing_model, options->device->name);
        return false;
    }
    default_to_size(options, options->own->canvas_width, options->own->canvas_height);
    default_to_size(options, row->canvas.width, row->canvas.height);
    return true;
}

int64_t midp_setup_start_date(const MidpOptions *options, const MidpScript *script)
{
    if (script->start_date)
        return script->start_date;
    /* A script that names no date plays alike with and without a window. */
    struct timespec now;
    if (options->headless || options->keys || clock_gettime(CLOCK_REALTIME, &now) != 0)
        return MIDP_DEFAULT_START_DATE;
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

MidpRunLimits midp_setup_limits(const MidpOptions *options, const MidpScript *script)
{
    MidpRunLimits limits = {options->time, options->frames, false};
    if (options->headless && script->stop_time != MIDP_NEVER) {
        /* The frame was painted during the instant, so that instant has to run. */
        limits.time =
            midp_smaller(limits.time, script->stop_time + (script->stop_frame != MIDP_NEVER));
        limits.frames = midp_smaller(limits.frames, script->stop_frame);
    }
    /* A recording ends when the run that it was made of did, idle or not. */
    limits.stop_when_idle = options->headless && script->stop_time == MIDP_NEVER;
    return limits;
}
