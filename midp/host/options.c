#include "host/options.h"

#include "base/path.h"
#include "host/util/files.h"
#include "host/util/values.h"

#include <string.h>

/* getopt_long keeps its state in globals, and takes an abbreviation that a later option would make
 * ambiguous, so the few lines that it would save are here. */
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
    HELP,
    VERSION,
    OPTION_COUNT
} Option;

static const MidpProgramOption table[OPTION_COUNT] = {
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
    [HELP] = {"--help", NULL, "show this text", NULL},
    [VERSION] = {"--version", NULL, "show the version", NULL},
};

static void print_option(const MidpProgramOption *option)
{
    printf("  %s %-*s %s\n", option->name, 22 - (int)strlen(option->name),
           option->value_name ? option->value_name : "", option->help ? option->help : "");
}

void midp_options_print(const MidpProgramOption *list)
{
    for (; list && list->name; list++)
        print_option(list);
}

static void print_help(const MidpOptions *options)
{
    const char *operand = options->own->operand_name;
    printf("usage: %s %s%s[options]\n\n", options->program, operand ? operand : "",
           operand ? " " : "");
    midp_options_print(options->own->options);
    midp_options_print(options->own->recorded_options);
    for (Option option = 0; option < OPTION_COUNT; option++)
        print_option(&table[option]);
    printf(
        "\nIn the window, H shows the keys.\n"
        "Exit status: 0 if all went well, 1 if the MIDlet failed, 2 for a bad option or file.\n");
}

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

static MidpOptionsResult apply_flag(MidpOptions *options, Option option)
{
    if (option == HEADLESS) {
        options->headless = true;
        return MIDP_OPTIONS_RUN;
    }
    if (option == HELP)
        print_help(options);
    else if (option == LIST_DEVICES)
        print_devices();
    else
        printf("%s (midp) %s\n", options->program, MIDP_VERSION);
    return MIDP_OPTIONS_ANSWERED;
}

static bool names(const char *argument, const MidpProgramOption *option)
{
    size_t length = strcspn(argument, "=");
    return strncmp(argument, option->name, length) == 0 && !option->name[length];
}

const MidpProgramOption *midp_options_find(const MidpProgramOption *list, const char *argument)
{
    for (; list && list->name; list++)
        if (names(argument, list))
            return list;
    return NULL;
}

/* The program's own come first, so that a new common option cannot take one of theirs away. */
static const MidpProgramOption *find(const MidpOptions *options, const char *argument)
{
    const MidpProgramOption *own = midp_options_find(options->own->options, argument);
    own = own ? own : midp_options_find(options->own->recorded_options, argument);
    if (own)
        return own;
    for (Option option = 0; option < OPTION_COUNT; option++)
        if (names(argument, &table[option]))
            return &table[option];
    return strcmp(argument, "-h") == 0 ? &table[HELP] : NULL;
}

/* Only the program's own options have a place for their value. */
static MidpOptionsResult apply(MidpOptions *options, const MidpProgramOption *option,
                               const char *value)
{
    if (option->value) {
        *option->value = value ? value : option->name;
        return MIDP_OPTIONS_RUN;
    }
    if (!value)
        return apply_flag(options, (Option)(option - table));
    const char *expected = read_value(options, (Option)(option - table), value);
    if (expected)
        midp_complain(options->program, "%s: '%s' is not %s", option->name, value, expected);
    return expected ? MIDP_OPTIONS_BAD : MIDP_OPTIONS_RUN;
}

bool midp_options_take_value(const char *program, const MidpProgramOption *option, int argc,
                             char **argv, int *next, const char **value)
{
    const char *equals = strchr(argv[*next - 1], '=');
    *value = equals ? equals + 1 : NULL;
    if (option->value_name && !equals && *next < argc && strncmp(argv[*next], "--", 2) != 0)
        *value = argv[(*next)++];
    if (*value && !option->value_name)
        midp_complain(program, "%s takes no value", option->name);
    if (!*value && option->value_name)
        midp_complain(program, "%s needs a value: %s %s", option->name, option->name,
                      option->value_name);
    return !*value == !option->value_name;
}

static MidpOptionsResult take_operand(const MidpOptions *options, const char *argument)
{
    const char **operand = options->own->operand;
    if (!operand || *operand) {
        midp_complain(options->program, "unexpected argument '%s'; see --help", argument);
        return MIDP_OPTIONS_BAD;
    }
    *operand = argument;
    return MIDP_OPTIONS_RUN;
}

static MidpOptionsResult take_option(MidpOptions *options, int argc, char **argv, int *next)
{
    const char *argument = argv[(*next)++], *value;
    const MidpProgramOption *option = find(options, argument);
    if (!option)
        midp_complain(options->program, "unknown option '%s'; see --help", argument);
    if (!option || !midp_options_take_value(options->program, option, argc, argv, next, &value))
        return MIDP_OPTIONS_BAD;
    return apply(options, option, value);
}

static MidpOptionsResult take_all(MidpOptions *options, int argc, char **argv)
{
    MidpOptionsResult result = MIDP_OPTIONS_RUN;
    bool options_have_ended = false;
    for (int next = 1; next < argc && result == MIDP_OPTIONS_RUN;) {
        if (options_have_ended || argv[next][0] != '-') {
            result = take_operand(options, argv[next++]);
        } else if (strcmp(argv[next], "--") == 0) {
            options_have_ended = true;
            next++;
        } else {
            result = take_option(options, argc, argv, &next);
        }
    }
    return result;
}

MidpOptionsResult midp_options_parse(int argc, char **argv, const MidpProgram *own,
                                     MidpOptions *options)
{
    const char *file = argc > 0 ? midp_path_last_part(argv[0]) : "midp";
    *options = (MidpOptions){.program = file, .own = own, .time = MIDP_NEVER, .frames = MIDP_NEVER};
    options->program = own->name ? own->name : options->program;
    MidpOptionsResult result = take_all(options, argc, argv);
    if (result == MIDP_OPTIONS_RUN && own->operand && !*own->operand) {
        midp_complain(options->program, "needs %s; see --help", own->operand_name);
        return MIDP_OPTIONS_BAD;
    }
    /* In a window the player may rewind, and a sound track cannot. */
    if (result == MIDP_OPTIONS_RUN && options->audio && !options->headless) {
        midp_complain(options->program, "--audio needs --headless; to hear a played run again, "
                                        "--record it and give that file to --keys");
        return MIDP_OPTIONS_BAD;
    }
    return result;
}
