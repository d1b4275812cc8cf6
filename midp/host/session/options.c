#include "host/session/options.h"

#include "base/base.h"
#include "host/util/arguments.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

/* ---- The command line ---- */

typedef enum {
    DEVICE,
    LIST_DEVICES,
    SCREEN,
    SCALE,
    HEADLESS,
    TIME,
    FRAMES,
    KEYS,
    RECORD,
    RESUME,
    SAVE_STATE,
    SCREENSHOT,
    AUDIO,
    TRACE,
    BRIEF_TRACE,
    WATCH,
    LOCALE,
    SAVES,
    EXTRACT_SAVES,
    RESTORE_SAVES,
    OPTION_COUNT
} Option;

static const MidpProgramOption table[OPTION_COUNT + 1] = {
    [DEVICE] = {"--device", "NAME", "the handset; auto leaves the choice to the program", NULL},
    [LIST_DEVICES] = {"--list-devices", NULL, "list the handsets", NULL},
    [SCREEN] = {"--screen", "WxH", "another Canvas size, up to 1024x1024", NULL},
    [SCALE] = {"--scale", "N", "the window's zoom, from 1 to 16", NULL},
    [HEADLESS] = {"--headless", NULL, "no window and no waiting, with a fixed start date", NULL},
    [TIME] = {"--time", "MS", "stop at this virtual time", NULL},
    [FRAMES] = {"--frames", "N", "stop after this many frames", NULL},
    [KEYS] = {"--keys", "FILE", "play a key script, with lines like '500 tap FIRE'", NULL},
    [RECORD] = {"--record", "FILE", "write the run's input as a key script", NULL},
    [RESUME] = {"--resume", "FILE", "go on from a saved state, or the end of a recording", NULL},
    [SAVE_STATE] = {"--save-state", "FILE", "save the state in which the run stops", NULL},
    [SCREENSHOT] = {"--screenshot", "FILE.png", "save the last screen", NULL},
    [AUDIO] = {"--audio", "FILE.wav", "with --headless, save the run's sound", NULL},
    [TRACE] = {"--trace", "FILE", "write a line for each drawing call, event and frame", NULL},
    [BRIEF_TRACE] = {"--brief-trace", "FILE", "the same without places in the source, and quicker",
                     NULL},
    [WATCH] = {"--watch", "Class.field,...", "trace the changes of these fields too", NULL},
    [LOCALE] = {"--locale", "NAME", "microedition.locale; en-US by default", NULL},
    [SAVES] = {"--saves", "DIR", "where record stores live; your data directory by default", NULL},
    [EXTRACT_SAVES] = {"--extract-saves", "DIR", "copy the saves in the --keys recording to DIR",
                       NULL},
    [RESTORE_SAVES] = {"--restore-saves", "FILE", "bring back saves that were kept", NULL},
};

static void print_devices(void)
{
    static const char *const colors[] = {"24-bit", "65536", "4096", "256", "256 greys", "1-bit"};
    printf("%-19s %-8s %-8s %-10s %-6s %s\n", "NAME", "SCREEN", "CANVAS", "COLOURS", "FRAME",
           "HANDSET");
    const MidpDevice *device;
    for (size_t index = 0; (device = midp_device_at(index)); index++) {
        char screen[32], canvas[32], frame[32];
        snprintf(screen, sizeof screen, "%dx%d", device->screen_width, device->screen_height);
        snprintf(canvas, sizeof canvas, "%dx%d", device->canvas.width, device->canvas.height);
        snprintf(frame, sizeof frame, "%d ms", device->frame_interval);
        printf("%-19s %-8s %-8s %-10s %-6s %s", device->name, screen, canvas,
               colors[device->colors], frame, device->description);
        if (device->unconfirmed[0])
            printf(" (unconfirmed: %s)", device->unconfirmed);
        printf("\n");
    }
    printf("No frame interval is confirmed against a handset.\n");
}

static bool read_scale(const char *value, int32_t *scale)
{
    int64_t number;
    if (!midp_value_number(value, 1, MIDP_MAX_SCALE, &number))
        return false;
    *scale = (int32_t)number;
    return true;
}

static const char *read_path(const char *value, const char **path)
{
    *path = value;
    return value[0] ? NULL : "a file name";
}

/* Returns what the value should have been, or NULL if it is good. */
static const char *read_value(MidpOptions *options, Option option, const char *value)
{
    switch (option) {
    case DEVICE:
        options->device = midp_device_find(value);
        options->device_is_auto = strcmp(value, "auto") == 0;
        return options->device || options->device_is_auto ? NULL
                                                          : "a known device; see --list-devices";
    case SCREEN:
        return midp_value_size(value, &options->canvas_width, &options->canvas_height)
                   ? NULL
                   : "a size from 1x1 to 1024x1024";
    case SCALE:
        return read_scale(value, &options->scale) ? NULL : "a whole number from 1 to 16";
    case HEADLESS:
        options->headless = true;
        return NULL;
    case TIME:
        return midp_value_number(value, 0, MIDP_MAX_TIME, &options->time)
                   ? NULL
                   : "a time in whole milliseconds, from 0 to 10^15";
    case FRAMES:
        return midp_value_number(value, 0, MIDP_MAX_TIME, &options->frames)
                   ? NULL
                   : "a whole number from 0 to 10^15";
    case KEYS:
        return read_path(value, &options->keys);
    case RECORD:
        return read_path(value, &options->record);
    case RESUME:
        return read_path(value, &options->resume);
    case SAVE_STATE:
        return read_path(value, &options->save_state);
    case RESTORE_SAVES:
        return read_path(value, &options->restore_saves);
    case SCREENSHOT:
        return read_path(value, &options->screenshot);
    case AUDIO:
        return read_path(value, &options->audio);
    case TRACE:
    case BRIEF_TRACE:
        options->trace_is_brief = option == BRIEF_TRACE;
        return read_path(value, &options->trace);
    case WATCH:
        options->watch = value;
        return midp_value_is_field_list(value) ? NULL
                                               : "a list of fields, such as Game.score,Ship.x";
    case SAVES:
        return read_path(value, &options->saves) ? "a folder's name" : NULL;
    case EXTRACT_SAVES:
        return read_path(value, &options->extract_saves) ? "a folder's name" : NULL;
    default:
        options->locale = value;
        return midp_value_is_locale(value) ? NULL : "a locale such as en-US";
    }
}

static int take_common(MidpOptions *options, Option option, const char *value)
{
    if (option == LIST_DEVICES) {
        print_devices();
        return MIDP_EXIT_OK;
    }
    const char *expected = read_value(options, option, value);
    if (expected)
        midp_complain(options->program, "%s: '%s' is not %s", table[option].name, value, expected);
    return expected ? MIDP_EXIT_UNUSABLE : MIDP_PROGRAM_RUN;
}

/* Only the program's own options have a variable. Of an option that is repeated, the last counts.
 */
static int take(void *context, const MidpProgramOption *option, const char *value)
{
    MidpOptions *options = context;
    if (option && !option->value)
        return take_common(options, (Option)(option - table), value);
    const char **variable = option ? option->value : options->own->operand;
    if (!option && (!variable || *variable)) {
        midp_complain(options->program, "unexpected argument '%s'; see --help", value);
        return MIDP_EXIT_UNUSABLE;
    }
    *variable = value;
    return MIDP_PROGRAM_RUN;
}

static bool are_complete(const MidpOptions *options)
{
    const MidpProgram *own = options->own;
    if (own->operand && !*own->operand) {
        midp_complain(options->program, "needs %s; see --help", own->operand_name);
        return false;
    }
    /* In a window the player may rewind, and a sound track cannot. */
    if (options->audio && !options->headless) {
        midp_complain(options->program, "--audio needs --headless; to hear a played run again, "
                                        "--record it and give that file to --keys");
        return false;
    }
    return true;
}

MidpOptionsResult midp_options_parse(int argc, char **argv, const MidpProgram *own,
                                     MidpOptions *options)
{
    const char *file = argc > 0 ? midp_path_last_part(argv[0]) : "midp";
    *options = (MidpOptions){.program = own->name ? own->name : file,
                             .own = own,
                             .time = MIDP_NEVER,
                             .frames = MIDP_NEVER};
    MidpSyntax syntax = {
        .program = options->program,
        .usage = own->operand_name,
        .notes =
            "In the window, H shows the keys, and T opens the menu.\n"
            "Exit status: 0 if all went well, 1 if the MIDlet failed, 2 for a bad option or file.",
        /* The program's own come first, so that a new common option cannot take one away. */
        .options = own->options,
        .more_options = {own->recorded_options, table},
        .take = take,
        .context = options,
    };
    int status = midp_arguments_read(&syntax, argc, argv, NULL);
    if (status == MIDP_PROGRAM_RUN && are_complete(options))
        return MIDP_OPTIONS_RUN;
    return status == MIDP_EXIT_OK ? MIDP_OPTIONS_ANSWERED : MIDP_OPTIONS_BAD;
}

/* ---- The options that a script has recorded ---- */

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

/* These options choose how `midp run` runs a JAR. A C port that plays the recording ignores
 * them. */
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

/* ---- The device, the date and the limits ---- */

static void default_to_size(MidpOptions *options, int32_t width, int32_t height)
{
    if (options->canvas_width)
        return;
    options->canvas_width = width;
    options->canvas_height = height;
}

/* For a program that chooses no device. If it sets its own Canvas size, it gets "desktop", whose
 * fonts do not grow with the Canvas and so do not break its layout. */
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

    /* After --resume, the saved state's timing model applies to the key script too. */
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
        /* A stop frame was painted at stop_time itself, so that millisecond has to run too. */
        limits.time = midp_min(limits.time, script->stop_time + (script->stop_frame != MIDP_NEVER));
        limits.frames = midp_min(limits.frames, script->stop_frame);
    }
    /* A script with a stop line runs up to it, even if the game falls idle before. */
    limits.stop_when_idle = options->headless && script->stop_time == MIDP_NEVER;
    return limits;
}
