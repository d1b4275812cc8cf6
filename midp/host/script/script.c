/* The text format of key scripts: in memory, read from a file, and written to one. */
#include "host/script/script.h"

#include "base/base.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* ---- A script in memory ---- */

MidpScript midp_script_empty(void)
{
    return (MidpScript){.stop_time = MIDP_NEVER, .stop_frame = MIDP_NEVER};
}

void midp_script_free(MidpScript *script)
{
    midp_recorded_free(&script->saves);
    for (; script->option_count > 0; script->option_count--) {
        free(script->options[script->option_count - 1].name);
        free(script->options[script->option_count - 1].value);
    }
    free(script->options);
    script->options = NULL;
    script->option_capacity = 0;
    free(script->inputs);
    free(script->checks);
    script->inputs = NULL;
    script->checks = NULL;
    script->count = script->capacity = script->check_count = script->check_capacity = 0;
}

bool midp_script_copy(MidpScript *copy, const MidpScript *script)
{
    *copy = *script;
    copy->inputs = NULL;
    copy->checks = NULL;
    copy->options = NULL;
    copy->count = copy->check_count = copy->option_count = 0;
    copy->capacity = copy->check_capacity = copy->option_capacity = 0;
    bool good = midp_recorded_duplicate(&copy->saves, &script->saves);
    for (size_t index = 0; good && index < script->count; index++)
        good = midp_script_add_input(copy, script->inputs[index]);
    for (size_t index = 0; good && index < script->option_count; index++)
        good =
            midp_script_add_option(copy, script->options[index].name, script->options[index].value);
    return good;
}

void midp_script_cut(MidpScript *script, int64_t time)
{
    script->stop_time = time;
    script->stop_frame = MIDP_NEVER;
    while (script->count > 0 && script->inputs[script->count - 1].time >= time)
        script->count--;
}

MidpDevice midp_script_device(const MidpScript *script)
{
    const MidpDevice *row =
        midp_model_device(midp_model(script->timing_model), script->device->name);
    return midp_device_resized(row, script->canvas_width, script->canvas_height);
}

bool midp_script_is_recording(const MidpScript *script)
{
    return script->device && script->canvas_width && script->locale[0] && script->start_date &&
           script->saves.are_included;
}

bool midp_script_add_input(MidpScript *script, MidpInput input)
{
    MidpInput *inputs =
        midp_array_make_room(script->inputs, script->count, &script->capacity, sizeof input);
    if (!inputs)
        return false;
    script->inputs = inputs;
    inputs[script->count++] = input;
    return true;
}

bool midp_script_insert_input(MidpScript *script, MidpInput input)
{
    if (!midp_script_add_input(script, input))
        return false;
    size_t place = script->count - 1;
    for (; place > 0 && script->inputs[place - 1].time > input.time; place--)
        script->inputs[place] = script->inputs[place - 1];
    script->inputs[place] = input;
    return true;
}

bool midp_script_add_check(MidpScript *script, MidpCheck check)
{
    MidpCheck *checks = midp_array_make_room(script->checks, script->check_count,
                                             &script->check_capacity, sizeof check);
    if (!checks)
        return false;
    script->checks = checks;
    checks[script->check_count++] = check;
    return true;
}

bool midp_script_add_option(MidpScript *script, const char *name, const char *value)
{
    MidpScriptOption *options = midp_array_make_room(script->options, script->option_count,
                                                     &script->option_capacity, sizeof *options);
    if (!options)
        return false;
    script->options = options;
    MidpScriptOption option = {strdup(name), value ? strdup(value) : NULL};
    if (option.name && (option.value || !value)) {
        script->options[script->option_count++] = option;
        return true;
    }
    free(option.name);
    free(option.value);
    return false;
}

const MidpScriptOption *midp_script_find_option(const MidpScript *script, const char *name)
{
    for (size_t index = 0; index < script->option_count; index++)
        if (strcasecmp(script->options[index].name, name) == 0)
            return &script->options[index];
    return NULL;
}

MidpStatus midp_script_send(const MidpScript *script, MidpPhone *phone, int64_t start, int64_t end)
{
    for (size_t index = 0; index < script->count && script->inputs[index].time < end; index++)
        if (script->inputs[index].time >= start)
            MIDP_TRY(midp_phone_send(phone, script->inputs[index]));
    return MIDP_OK;
}

/* ---- How each kind of input is spelt ---- */

static const char *const verbs[] = {
    [MIDP_INPUT_PRESS] = "press",
    [MIDP_INPUT_RELEASE] = "release",
    [MIDP_INPUT_POINTER_PRESS] = "pointer-press",
    [MIDP_INPUT_POINTER_DRAG] = "pointer-drag",
    [MIDP_INPUT_POINTER_RELEASE] = "pointer-release",
    [MIDP_INPUT_PAUSE] = "pause",
    [MIDP_INPUT_RESUME] = "resume",
    [MIDP_INPUT_TEXT] = "type",
    [MIDP_INPUT_CODE_PRESS] = "press",
    [MIDP_INPUT_CODE_RELEASE] = "release",
};

/* NULL past the last kind. */
static const char *verb_of(MidpInputKind kind)
{
    return kind < sizeof verbs / sizeof verbs[0] ? verbs[kind] : NULL;
}

bool midp_input_has_key(MidpInputKind kind)
{
    return kind == MIDP_INPUT_PRESS || kind == MIDP_INPUT_RELEASE;
}

static bool has_code(MidpInputKind kind)
{
    return kind == MIDP_INPUT_CODE_PRESS || kind == MIDP_INPUT_CODE_RELEASE;
}

static bool has_point(MidpInputKind kind)
{
    return kind >= MIDP_INPUT_POINTER_PRESS && kind <= MIDP_INPUT_POINTER_RELEASE;
}

/* ---- Reading the lines that have a time ---- */

/* Bounds memory, since a 'type' line makes an input of each of its characters. */
enum { MAX_INPUTS = 4000000 };

typedef struct {
    MidpLines lines;
    MidpScript *script;
} Reader;

static bool word_is(const Reader *reader, int index, const char *word)
{
    return midp_lines_word_is(&reader->lines, index, word);
}

static bool ends_after(const Reader *reader, int count)
{
    return midp_lines_ends_after(&reader->lines, count);
}

/* Until sort_inputs, a time is stored doubled, plus 1 unless the input is a tap's release. So such
 * a release precedes a press of the same time, whichever line came first. */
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
    if (!midp_value_key_code(reader->lines.words[3], &input->code))
        return midp_lines_fail(&reader->lines, MIDP_BAD_KEY_CODE);
    input->kind = input->kind == MIDP_INPUT_PRESS ? MIDP_INPUT_CODE_PRESS : MIDP_INPUT_CODE_RELEASE;
    return ends_after(reader, 4);
}

static bool read_key(const Reader *reader, MidpInput *input)
{
    if (word_is(reader, 2, "code"))
        return read_code(reader, input);
    const char *word = word_is(reader, 2, "*") ? "STAR" : reader->lines.words[2];
    for (input->key = 0; input->key < MIDP_KEY_COUNT; input->key++)
        if (strcasecmp(word, midp_key_name(input->key)) == 0)
            return ends_after(reader, 3);
    const char *keys =
        "the keys are 0 to 9, STAR, POUND, UP, DOWN, LEFT, RIGHT, FIRE, SOFT1 and SOFT2";
    if (!word[0])
        return midp_lines_fail(&reader->lines, "'%s' needs a key; %s", reader->lines.words[1],
                               keys);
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
    if (!midp_value_number(reader->lines.words[2], INT32_MIN, INT32_MAX, &x) ||
        !midp_value_number(reader->lines.words[3], INT32_MIN, INT32_MAX, &y))
        return midp_lines_fail(&reader->lines, "'%s' needs X and Y, as whole numbers",
                               reader->lines.words[1]);
    input->x = (int32_t)x;
    input->y = (int32_t)y;
    return ends_after(reader, 4);
}

static bool read_text(Reader *reader, MidpInput input)
{
    const char *fault = midp_quoted_read(reader->lines.words[2]);
    if (fault)
        return midp_lines_fail(&reader->lines, "%s", fault);
    for (MidpText text = midp_text_from_string(reader->lines.words[2]); text.length > 0;) {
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
    if (!word_is(reader, 2, "frame"))
        return ends_after(reader, 2);
    if (!midp_value_number(reader->lines.words[3], 0, MIDP_MAX_TIME, &script->stop_frame))
        return midp_lines_fail(&reader->lines, "'stop frame' needs the number of a frame");
    return ends_after(reader, 4);
}

static bool read_check(Reader *reader, int64_t time)
{
    enum { DIGITS = 16 };
    const char *hash = reader->lines.words[3];
    MidpCheck check = {.time = time, .hash = strtoull(hash, NULL, 16)};
    if (!midp_value_number(reader->lines.words[2], 1, MIDP_MAX_TIME, &check.frame) ||
        strspn(hash, "0123456789abcdefABCDEF") != DIGITS || hash[DIGITS])
        return midp_lines_fail(&reader->lines,
                               "'check' needs the number of a frame, and 16 hexadecimal digits");
    return ends_after(reader, 4) && (midp_script_add_check(reader->script, check) ||
                                     midp_lines_fail(&reader->lines, "out of memory"));
}

static bool read_action(Reader *reader, int64_t time)
{
    const char *verb = reader->lines.words[1];
    MidpInput input = {.time = time, .kind = MIDP_INPUT_PRESS};
    if (word_is(reader, 1, "stop"))
        return read_stop(reader, time);
    if (word_is(reader, 1, "check"))
        return read_check(reader, time);
    if (word_is(reader, 1, "tap"))
        return read_tap(reader, input);

    while (verb_of(input.kind) && !word_is(reader, 1, verb_of(input.kind)))
        input.kind++;
    if (!verb[0])
        return midp_lines_fail(&reader->lines,
                               "the time needs an action after it: press, release, tap or type");
    if (!verb_of(input.kind))
        return midp_lines_fail(&reader->lines,
                               "unknown action '%.40s'; write press, release, tap or type", verb);
    if (input.kind == MIDP_INPUT_TEXT)
        return read_text(reader, input);
    if (midp_input_has_key(input.kind))
        return read_key(reader, &input) && add(reader, input, false);
    return (has_point(input.kind) ? read_point(reader, &input) : ends_after(reader, 2)) &&
           add(reader, input, false);
}

/* ---- Reading the lines that have no time ---- */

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
    const char *name = reader->lines.words[0], *value = reader->lines.words[1];
    if (word_is(reader, 0, "timing"))
        return midp_recorded_read_version(lines, MIDP_TIMING_MODEL, &script->timing_model) &&
               model_has_device(reader);
    if (word_is(reader, 0, "device")) {
        script->device = midp_device_find(value);
        return script->device
                   ? model_has_device(reader)
                   : midp_lines_fail(lines, "unknown device '%.40s'; see --list-devices", value);
    }
    if (word_is(reader, 0, "screen"))
        return midp_value_size(value, &script->canvas_width, &script->canvas_height) ||
               midp_lines_fail(lines, "'%.40s' is not a screen size from 1x1 to 1024x1024", value);
    if (word_is(reader, 0, "locale")) {
        snprintf(script->locale, sizeof script->locale, "%s", value);
        return midp_value_is_locale(value) ||
               midp_lines_fail(lines, "'%.40s' is not a locale such as en-US", value);
    }
    if (word_is(reader, 0, "date"))
        return midp_value_number(value, 1, MIDP_MAX_TIME, &script->start_date) ||
               midp_lines_fail(lines, "'%.40s' is not a date in milliseconds since 1970", value);
    return midp_lines_fail(
        lines, "'%.40s' is not a time in whole milliseconds; a line reads like '500 tap FIRE'",
        name);
}

static bool read_option(Reader *reader)
{
    MidpScript *script = reader->script;
    char *name = reader->lines.words[1], *value = reader->lines.words[2];
    bool has_value = value[0];
    const char *fault = value[0] == '"' ? midp_quoted_read(value) : NULL;
    if (!name[0])
        fault = "'option' needs a name, as in: option --level \"cave\"";
    if (script->option_count == MIDP_SCRIPT_MAX_OPTIONS)
        fault = "too many options";
    if (fault)
        return midp_lines_fail(&reader->lines, "%s", fault);
    if (!midp_script_add_option(script, name, has_value ? value : NULL))
        return midp_lines_fail(&reader->lines, "out of memory");
    return ends_after(reader, 3);
}

/* ---- Reading a file ---- */

static bool read_line(Reader *reader)
{
    int64_t time;
    if (midp_value_number(reader->lines.words[0], 0, MIDP_MAX_TIME, &time))
        return read_action(reader, time);
    if (midp_recorded_has_line(&reader->lines))
        return midp_recorded_read_line(&reader->script->saves, &reader->lines);
    if (word_is(reader, 0, "option"))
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
    *script = midp_script_empty();
    Reader reader = {.script = script};
    if (!midp_lines_open_telling(&reader.lines, messenger, path, MIDP_SCRIPT_MAX_BYTES))
        return false;
    bool good = true;
    while (good && midp_lines_next_words(&reader.lines))
        good = read_line(&reader);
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

/* ---- Writing ---- */

static void write_option(FILE *file, const MidpScriptOption *option)
{
    fprintf(file, "option %s%s", option->name, option->value ? " " : "");
    if (option->value)
        midp_quoted_write(file, midp_text_from_string(option->value));
    fputc('\n', file);
}

static void write_header(FILE *file, const MidpScript *script)
{
    if (midp_script_is_recording(script))
        fputs("# A midp recording. Play it with --keys.\n", file);
    fprintf(file, "format %d\n", MIDP_SCRIPT_FORMAT);
    if (script->timing_model)
        fprintf(file, "timing %d\n", script->timing_model);
    if (script->device)
        fprintf(file, "device %s\n", script->device->name);
    if (script->canvas_width)
        fprintf(file, "screen %dx%d\n", script->canvas_width, script->canvas_height);
    if (script->locale[0])
        fprintf(file, "locale %s\n", script->locale);
    if (script->start_date)
        fprintf(file, "date %" PRId64 "\n", script->start_date);
    if (script->saves.suite.text[0])
        fprintf(file, "suite %s\n", script->saves.suite.text);
    for (size_t index = 0; index < script->option_count; index++)
        write_option(file, &script->options[index]);
    midp_recorded_write(file, &script->saves);
}

void midp_script_write_input(FILE *file, const MidpInput *input)
{
    fprintf(file, "%" PRId64 " %s", input->time, verb_of(input->kind));
    if (midp_input_has_key(input->kind))
        fprintf(file, " %s", midp_key_name(input->key));
    if (has_code(input->kind))
        fprintf(file, " code %d", input->code);
    if (has_point(input->kind))
        fprintf(file, " %d %d", input->x, input->y);
    if (input->kind == MIDP_INPUT_TEXT) {
        fputc(' ', file);
        midp_quoted_write(file, midp_text_from_units(&input->character, 1));
    }
    fputc('\n', file);
}

void midp_script_write_check(FILE *file, MidpCheck check)
{
    fprintf(file, "%" PRId64 " check %" PRId64 " %016" PRIx64 "\n", check.time, check.frame,
            check.hash);
}

void midp_script_write_stop(FILE *file, int64_t time, int64_t frame)
{
    fprintf(file, "%" PRId64 " stop", time);
    if (frame != MIDP_NEVER)
        fprintf(file, " frame %" PRId64, frame);
    fputc('\n', file);
}

void midp_script_write(FILE *file, const MidpScript *script)
{
    write_header(file, script);
    for (size_t input = 0, check = 0; input < script->count || check < script->check_count;) {
        if (input < script->count && (check == script->check_count ||
                                      script->inputs[input].time <= script->checks[check].time))
            midp_script_write_input(file, &script->inputs[input++]);
        else
            midp_script_write_check(file, script->checks[check++]);
    }
    if (script->stop_time != MIDP_NEVER)
        midp_script_write_stop(file, script->stop_time, script->stop_frame);
}

static void print_script(FILE *file, void *script)
{
    midp_script_write(file, script);
}

bool midp_script_save(const char *program, const char *path, const MidpScript *script)
{
    return midp_whole_file_print(program, path, print_script, (void *)script);
}
