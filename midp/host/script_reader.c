/* Reads a key script. */
#include "base/model.h"
#include "host/lines.h"
#include "host/quoted.h"
#include "host/recording.h"
#include "host/script.h"
#include "host/values.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_WORDS = 5 };

/* More than a recording of that size holds. A 'type' line has one for each of its characters. */
enum { MAX_INPUTS = 4000000 };

typedef struct {
    MidpLines lines;
    MidpScript *script;
    char *words[MAX_WORDS + 1]; /* of one line; those that it lacks are empty */
} Reader;

static bool is(const char *word, const char *name)
{
    return strcasecmp(word, name) == 0;
}

/* Text pasted from a web page has no-break spaces. */
static size_t space_length(const char *text)
{
    return text[0] == ' ' || text[0] == '\t' ? 1 : strncmp(text, "\xC2\xA0", 2) == 0 ? 2 : 0;
}

static void split(Reader *reader, char *line)
{
    for (int index = 0; index <= MAX_WORDS; index++) {
        for (size_t length; (length = space_length(line)) > 0; line += length)
            *line = '\0';
        reader->words[index] = line;
        if (*line == '"')
            line += midp_quoted_length(line);
        while (*line && *line != '#' && !space_length(line))
            line++;
        if (*line == '#')
            *line = '\0';
    }
}

static bool ends_after(const Reader *reader, int count)
{
    return !reader->words[count][0] ||
           midp_lines_fail(&reader->lines, "unexpected '%.40s' at the end of the line",
                           reader->words[count]);
}

/* Until they are sorted, times count in halves. A tap's release gets the earlier half, so that it
 * precedes a press of the same time, whichever line came first. */
static bool add(Reader *reader, MidpInput input, bool ends_tap)
{
    if (reader->script->count == MAX_INPUTS)
        return midp_lines_fail(&reader->lines, "more than the limit of %d inputs", MAX_INPUTS);
    input.time = 2 * input.time + !ends_tap;
    return midp_script_add_input(reader->script, input) ||
           midp_lines_fail(&reader->lines, "out of memory");
}

static bool read_code(const Reader *reader, MidpInput *input)
{
    if (!midp_value_key_code(reader->words[3], &input->code))
        return midp_lines_fail(&reader->lines, MIDP_BAD_KEY_CODE);
    input->kind = input->kind == MIDP_INPUT_PRESS ? MIDP_INPUT_CODE_PRESS : MIDP_INPUT_CODE_RELEASE;
    return ends_after(reader, 4);
}

static bool read_key(const Reader *reader, MidpInput *input)
{
    if (is(reader->words[2], "code"))
        return read_code(reader, input);
    const char *word = is(reader->words[2], "*") ? "STAR" : reader->words[2];
    for (input->key = 0; input->key < MIDP_KEY_COUNT; input->key++)
        if (is(word, midp_key_name(input->key)))
            return ends_after(reader, 3);
    const char *keys =
        "the keys are 0 to 9, STAR, POUND, UP, DOWN, LEFT, RIGHT, FIRE, SOFT1 and SOFT2";
    if (!word[0])
        return midp_lines_fail(&reader->lines, "'%s' needs a key; %s", reader->words[1], keys);
    return midp_lines_fail(&reader->lines, "unknown key '%.40s'; %s", word, keys);
}

static bool read_tap(Reader *reader, MidpInput input)
{
    if (!read_key(reader, &input) || !add(reader, input, false))
        return false;
    input.time += MIDP_TAP_MILLISECONDS;
    input.kind = input.kind == MIDP_INPUT_PRESS ? MIDP_INPUT_RELEASE : MIDP_INPUT_CODE_RELEASE;
    return add(reader, input, true);
}

static bool read_point(const Reader *reader, MidpInput *input)
{
    int64_t x, y;
    if (!midp_value_number(reader->words[2], INT32_MIN, INT32_MAX, &x) ||
        !midp_value_number(reader->words[3], INT32_MIN, INT32_MAX, &y))
        return midp_lines_fail(&reader->lines, "'%s' needs X and Y, as whole numbers",
                               reader->words[1]);
    input->x = (int32_t)x;
    input->y = (int32_t)y;
    return ends_after(reader, 4);
}

static bool read_text(Reader *reader, MidpInput input)
{
    const char *fault = midp_quoted_read(reader->words[2]);
    if (fault)
        return midp_lines_fail(&reader->lines, "%s", fault);
    for (MidpText text = midp_text_from_string(reader->words[2]); text.length > 0;) {
        input.character = midp_text_next(&text);
        if (!add(reader, input, false))
            return false;
    }
    return ends_after(reader, 3);
}

static bool read_stop(Reader *reader, int64_t time)
{
    MidpScript *script = reader->script;
    if (script->stop_time != MIDP_NEVER)
        return midp_lines_fail(&reader->lines, "a second 'stop'");
    script->stop_time = time;
    if (!is(reader->words[2], "frame"))
        return ends_after(reader, 2);
    if (!midp_value_number(reader->words[3], 0, MIDP_MAX_TIME, &script->stop_frame))
        return midp_lines_fail(&reader->lines, "'stop frame' needs the number of a frame");
    return ends_after(reader, 4);
}

static bool read_check(Reader *reader, int64_t time)
{
    enum { DIGITS = 16 };
    const char *hash = reader->words[3];
    MidpCheck check = {.time = time, .hash = strtoull(hash, NULL, 16)};
    if (!midp_value_number(reader->words[2], 1, MIDP_MAX_TIME, &check.frame) ||
        strspn(hash, "0123456789abcdefABCDEF") != DIGITS || hash[DIGITS])
        return midp_lines_fail(&reader->lines,
                               "'check' needs the number of a frame, and 16 hexadecimal digits");
    return ends_after(reader, 4) && (midp_script_add_check(reader->script, check) ||
                                     midp_lines_fail(&reader->lines, "out of memory"));
}

static bool read_action(Reader *reader, int64_t time)
{
    const char *verb = reader->words[1];
    MidpInput input = {.time = time, .kind = MIDP_INPUT_PRESS};
    if (is(verb, "stop"))
        return read_stop(reader, time);
    if (is(verb, "check"))
        return read_check(reader, time);
    if (is(verb, "tap"))
        return read_tap(reader, input);

    while (midp_input_verb(input.kind) && !is(verb, midp_input_verb(input.kind)))
        input.kind++;
    if (!verb[0])
        return midp_lines_fail(&reader->lines,
                               "the time needs an action after it: press, release, tap or type");
    if (!midp_input_verb(input.kind))
        return midp_lines_fail(&reader->lines,
                               "unknown action '%.40s'; write press, release, tap or type", verb);
    if (input.kind == MIDP_INPUT_TEXT)
        return read_text(reader, input);
    if (midp_input_has_key(input.kind))
        return read_key(reader, &input) && add(reader, input, false);
    return (midp_input_has_point(input.kind) ? read_point(reader, &input)
                                             : ends_after(reader, 2)) &&
           add(reader, input, false);
}

static bool read_version(const Reader *reader, int64_t known, int32_t *version)
{
    int64_t number;
    if (midp_value_number(reader->words[1], 1, known, &number)) {
        *version = (int32_t)number;
        return true;
    }
    return midp_lines_fail(&reader->lines,
                           "unknown %s '%.40s'; this version of midp goes up to %" PRId64,
                           reader->words[0], reader->words[1], known);
}

static bool model_has_device(const Reader *reader)
{
    const MidpScript *script = reader->script;
    return !script->device ||
           midp_model_device(midp_model(script->timing_model), script->device->name) ||
           midp_lines_fail(&reader->lines, "timing model %d has no device %s", script->timing_model,
                           script->device->name);
}

static bool read_header(Reader *reader)
{
    MidpScript *script = reader->script;
    const MidpLines *lines = &reader->lines;
    const char *name = reader->words[0], *value = reader->words[1];
    int32_t format;
    if (is(name, "format"))
        return read_version(reader, MIDP_SCRIPT_FORMAT, &format);
    if (is(name, "timing"))
        return read_version(reader, MIDP_TIMING_MODEL, &script->timing_model) &&
               model_has_device(reader);
    if (is(name, "saves")) {
        script->saves.are_included = true;
        return is(value, "included") || midp_lines_fail(lines, "write 'saves included'");
    }
    if (is(name, "device")) {
        script->device = midp_device_find(value);
        return script->device
                   ? model_has_device(reader)
                   : midp_lines_fail(lines, "unknown device '%.40s'; see --list-devices", value);
    }
    if (is(name, "screen"))
        return midp_value_size(value, &script->canvas_width, &script->canvas_height) ||
               midp_lines_fail(lines, "'%.40s' is not a screen size from 1x1 to 1024x1024", value);
    if (is(name, "locale")) {
        snprintf(script->locale, sizeof script->locale, "%s", value);
        return midp_value_is_locale(value) ||
               midp_lines_fail(lines, "'%.40s' is not a locale such as en-US", value);
    }
    if (is(name, "suite")) {
        snprintf(script->suite.text, sizeof script->suite.text, "%s", value);
        return value[0] || midp_lines_fail(lines, "'suite' needs a name");
    }
    if (is(name, "date"))
        return midp_value_number(value, 1, MIDP_MAX_TIME, &script->start_date) ||
               midp_lines_fail(lines, "'%.40s' is not a date in milliseconds since 1970", value);
    return midp_lines_fail(
        lines, "'%.40s' is not a time in whole milliseconds; a line reads like '500 tap FIRE'",
        name);
}

static bool read_option(Reader *reader)
{
    MidpScript *script = reader->script;
    char *name = reader->words[1], *value = reader->words[2];
    bool has_value = value[0];
    const char *fault = value[0] == '"' ? midp_quoted_read(value) : NULL;
    if (!name[0])
        fault = "'option' needs a name, as in: option --level \"cave\"";
    if (script->option_count == MIDP_SCRIPT_MAX_OPTIONS)
        fault = "too many options";
    if (fault)
        return midp_lines_fail(&reader->lines, "%s", fault);
    MidpScriptOption *option = &script->options[script->option_count++];
    *option = (MidpScriptOption){strdup(name), has_value ? strdup(value) : NULL};
    if (!option->name || (has_value && !option->value))
        return midp_lines_fail(&reader->lines, "out of memory");
    return ends_after(reader, 3);
}

static bool read_line(Reader *reader, char *line)
{
    int64_t time;
    split(reader, line);
    if (!reader->words[0][0])
        return true;
    if (midp_value_number(reader->words[0], 0, MIDP_MAX_TIME, &time))
        return read_action(reader, time);
    MidpRecordedSaves *saves = &reader->script->saves;
    char **rest = reader->words + 1;
    if (is(reader->words[0], "store"))
        return midp_recorded_read_store(saves, &reader->lines, rest) && ends_after(reader, 5);
    if (is(reader->words[0], "record"))
        return midp_recorded_read_record(saves, &reader->lines, rest) && ends_after(reader, 3);
    if (is(reader->words[0], "refused"))
        return midp_recorded_read_refusal(saves, &reader->lines, rest) && ends_after(reader, 3);
    if (is(reader->words[0], "option"))
        return read_option(reader);
    return read_header(reader) && ends_after(reader, 2);
}

/* A merge sort, because inputs of one time must keep their order and qsort need not. */
static void sort(MidpInput *inputs, size_t count, MidpInput *spare)
{
    if (count < 2)
        return;
    size_t half = count / 2;
    sort(inputs, half, spare);
    sort(inputs + half, count - half, spare);
    memcpy(spare, inputs, half * sizeof *spare);
    for (size_t left = 0, right = half, to = 0; left < half; to++)
        inputs[to] = right < count && inputs[right].time < spare[left].time ? inputs[right++]
                                                                            : spare[left++];
}

static bool sort_inputs(const Reader *reader)
{
    MidpInput *spare = malloc((reader->script->count / 2 + 1) * sizeof *spare);
    if (!spare)
        return midp_lines_fail(&reader->lines, "out of memory");
    sort(reader->script->inputs, reader->script->count, spare);
    free(spare);
    for (size_t index = 0; index < reader->script->count; index++)
        reader->script->inputs[index].time /= 2;
    return true;
}

static int compare_checks(const void *one, const void *other)
{
    int64_t a = ((const MidpCheck *)one)->frame, b = ((const MidpCheck *)other)->frame;
    return (a > b) - (a < b);
}

bool midp_script_read_telling(const MidpMessenger *messenger, const char *path, MidpScript *script)
{
    *script = (MidpScript){.stop_time = MIDP_NEVER, .stop_frame = MIDP_NEVER};
    Reader reader = {.script = script};
    if (!midp_lines_open_telling(&reader.lines, messenger, path, MIDP_SCRIPT_MAX_BYTES))
        return false;
    bool good = true;
    for (char *line; good && (line = midp_lines_next(&reader.lines));)
        good = read_line(&reader, line);
    good = good && sort_inputs(&reader);
    if (script->check_count > 0)
        qsort(script->checks, script->check_count, sizeof *script->checks, compare_checks);
    midp_lines_close(&reader.lines);
    if (!good)
        midp_script_free(script);
    return good;
}

bool midp_script_read(const char *program, const char *path, MidpScript *script)
{
    return midp_script_read_telling(&(MidpMessenger){.program = program}, path, script);
}
