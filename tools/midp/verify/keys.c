/* The key scripts that both programs play. */
#include "base/array.h"
#include "base/integers.h"
#include "host/files.h"
#include "host/lines.h"
#include "host/whole_file.h"
#include "verify.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SCRIPT_SIZE_LIMIT = 64 << 20 };

static bool add(Keys *keys, MidpInput input)
{
    MidpInput *inputs =
        midp_array_make_room(keys->inputs, keys->count, &keys->capacity, sizeof input);
    if (!inputs) {
        midp_complain(VERIFY, "out of memory");
        return false;
    }
    keys->inputs = inputs;
    size_t place = keys->count++;
    for (; place > 0 && inputs[place - 1].time > input.time; place--)
        inputs[place] = inputs[place - 1];
    inputs[place] = input;
    return true;
}

/* ---- The recording ---- */

/* The lines that have no time are kept as they are, whatever they say. */
static bool read_header(Verification *verification)
{
    MidpLines lines;
    size_t size;
    if (!midp_lines_open(&lines, VERIFY, verification->recording, SCRIPT_SIZE_LIMIT))
        return false;
    FILE *header = open_memstream(&verification->header, &size);
    for (const char *line; header && (line = midp_lines_next(&lines));) {
        line += strspn(line, " \t");
        if (isalpha((unsigned char)line[0]))
            fprintf(header, "%s\n", line);
    }
    midp_lines_close(&lines);
    return header && midp_file_close(VERIFY, verification->recording, header);
}

bool keys_read_recording(Verification *verification)
{
    MidpScript script = {.stop_time = MIDP_NEVER, .stop_frame = MIDP_NEVER};
    if (!midp_script_read(VERIFY, verification->recording, &script))
        return false;
    Keys *keys = &verification->lead_in;
    bool is_good = true;
    for (size_t index = 0;
         is_good && index < script.count && script.inputs[index].time <= script.stop_time; index++)
        is_good = add(keys, script.inputs[index]);
    if (script.stop_time != MIDP_NEVER)
        keys->end = script.stop_time + (script.stop_frame != MIDP_NEVER);
    else
        keys->end = keys->count > 0 ? keys->inputs[keys->count - 1].time + 1000 : 1000;
    verification->recording_names_device = script.device != NULL;
    verification->recording_names_screen = script.canvas_width != 0;
    for (size_t index = 0; index < script.option_count; index++)
        verification->recording_names_midlet |= strcmp(script.options[index].name, "--midlet") == 0;
    midp_script_free(&script);
    return is_good && read_header(verification);
}

/* ---- Random keys ---- */

/* SplitMix64. */
static int64_t random_below(uint64_t *state, int64_t bound)
{
    uint64_t mixed = *state += UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return (int64_t)((mixed ^ mixed >> 31) % (uint64_t)bound);
}

/* Mostly the keys that games are played with. The soft keys tend to leave the game. */
static MidpKey random_key(uint64_t *state)
{
    int64_t choice = random_below(state, 100);
    if (choice < 4)
        return choice < 3 ? MIDP_KEY_SOFT1 : MIDP_KEY_SOFT2;
    if (choice < 30)
        return (MidpKey)random_below(state, MIDP_KEY_UP);
    return (MidpKey)(MIDP_KEY_UP + random_below(state, 5));
}

/* Taps and long presses, which may overlap, and now and then a pause or an incoming call. */
static bool add_random(Keys *keys, uint64_t state, int64_t start)
{
    int64_t released[MIDP_KEY_COUNT] = {0};
    for (int64_t time = start + 200; time < keys->end; time += 30 + random_below(&state, 400)) {
        int64_t kind = random_below(&state, 400);
        MidpInput down = {.time = time, .kind = MIDP_INPUT_PRESS, .key = random_key(&state)},
                  up = down;
        up.kind = MIDP_INPUT_RELEASE;
        up.time += 40 + random_below(&state, kind < 100 ? 1200 : 150);
        if (kind == 0) {
            down = (MidpInput){.time = down.time, .kind = MIDP_INPUT_PAUSE};
            up = (MidpInput){.time = time = up.time, .kind = MIDP_INPUT_RESUME};
        } else if (released[down.key] >= time) {
            continue;
        }
        released[down.key] = up.time;
        if (!add(keys, down) || !add(keys, up))
            return false;
        time += kind >= 392 ? random_below(&state, 3000) : 0;
    }
    return true;
}

bool keys_make(const Verification *verification, int64_t seed, Keys *keys)
{
    const Keys *lead_in = &verification->lead_in;
    keys->count = 0;
    keys->end = lead_in->end + verification->duration;
    for (size_t index = 0; index < lead_in->count; index++)
        if (!add(keys, lead_in->inputs[index]))
            return false;
    return verification->scripts == 0 || add_random(keys, (uint64_t)seed, lead_in->end);
}

/* ---- Writing ---- */

static bool has_line(const char *header, const char *start)
{
    for (const char *line = header; line && *line; line = strchr(line, '\n') + 1)
        if (strncasecmp(line, start, strlen(start)) == 0)
            return true;
    return false;
}

static void write_header(FILE *file, const char *header)
{
    if (!has_line(header, "format"))
        fprintf(file, "format %d\n", MIDP_SCRIPT_FORMAT);
    if (!has_line(header, "timing"))
        fprintf(file, "timing %d\n", MIDP_TIMING_MODEL);
    fputs(header ? header : "", file);
}

/* The original has accepted these values, so they are plain. */
static void write_settings(FILE *file, const Verification *verification)
{
    const char *const settings[][3] = {{"device", verification->device, ""},
                                       {"screen", verification->screen, ""},
                                       {"locale", verification->locale, ""},
                                       {"option --midlet", verification->midlet, "\""},
                                       {"option --heap", verification->heap, "\""}};
    for (size_t index = 0; index < sizeof settings / sizeof settings[0]; index++) {
        const char *name = settings[index][0], *value = settings[index][1];
        const char *quote = settings[index][2];
        if (value && !has_line(verification->header, name))
            fprintf(file, "%s %s%s%s\n", name, quote, value, quote);
    }
}

typedef struct {
    const Verification *verification;
    const Keys *keys;
    bool has_settings;
} Script;

static void print_script(FILE *file, void *context)
{
    const Script *script = context;
    const Keys *keys = script->keys;
    write_header(file, script->verification->header);
    if (script->has_settings)
        write_settings(file, script->verification);
    for (size_t index = 0; index < keys->count && keys->inputs[index].time < keys->end; index++)
        midp_script_write_input(file, &keys->inputs[index]);
    midp_script_write_stop(file, keys->end, MIDP_NEVER);
}

/* A scratch file is written for each trial, and is not worth a wait for the disk. */
bool keys_write(const Verification *verification, const Keys *keys, const char *path)
{
    FILE *file = midp_file_create(VERIFY, path);
    if (file)
        print_script(file, &(Script){verification, keys, false});
    return file && midp_file_close(VERIFY, path, file);
}

bool keys_save(const Verification *verification, const Keys *keys, const char *path)
{
    return midp_whole_file_print(VERIFY, path, print_script, &(Script){verification, keys, true});
}
