/* The command line. */
#include "../arguments.h"
#include "hitbox.h"

#include "base/path.h"
#include "host/files.h"
#include "host/values.h"

#include <midp/device.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define NAME_CHARACTERS LETTERS "0123456789_"

enum { DEFAULT_BOXES = 3 };

void request_print_help(void)
{
    printf("usage: midp hitbox SHEET.png [options] >shapes.c\n\n"
           "Prints C for the Actor library: each frame's margins, and boxes that cover all its\n"
           "opaque pixels (alpha of 128 or more) and as few clear ones as can be found.\n\n"
           "  --frame WxH         the size of a frame (default: the whole picture)\n"
           "  --count N           only the first N frames, counted along the rows\n"
           "  --boxes N           at most N boxes a frame, from 1 to %d (default: %d).\n"
           "                      1 and 2 give the best possible; more are a heuristic\n"
           "  --mask              print bit masks instead of boxes\n"
           "  --name NAME         call the table NAME_shapes or NAME_masks (default: the file's)\n"
           "  --preview FILE.png  also draw the frames, enlarged, with their boxes or masks\n"
           "  --help              show this text\n"
           "  --version           show the version\n",
           MAX_BOXES, DEFAULT_BOXES);
}

static bool read_number(const char *option, const char *text, int32_t highest, int32_t *number)
{
    int64_t value;
    if (!midp_value_number(text, 1, highest, &value)) {
        midp_complain(PROGRAM, "%s %s: expected a number from 1 to %d", option, text, highest);
        return false;
    }
    *number = (int32_t)value;
    return true;
}

static bool read_boxes(const char *text, Request *request)
{
    return read_number("--boxes", text, MAX_BOXES, &request->box_limit);
}

static bool read_count(const char *text, Request *request)
{
    return read_number("--count", text, MAX_FRAMES, &request->frame_limit);
}

static bool read_frame(const char *text, Request *request)
{
    if (midp_value_size(text, &request->frame_width, &request->frame_height))
        return true;
    midp_complain(PROGRAM, "--frame %s: expected a size such as 16x24, from 1 to %d each way", text,
                  MIDP_DEVICE_MAX_CANVAS_SIZE);
    return false;
}

static bool read_name(const char *text, Request *request)
{
    size_t length = strspn(text, NAME_CHARACTERS);
    if (strspn(text, LETTERS) == 0 || text[length] || length > MAX_NAME_LENGTH) {
        midp_complain(PROGRAM,
                      "--name %s: expected up to %d letters, digits and underscores, with a letter "
                      "first",
                      text, MAX_NAME_LENGTH);
        return false;
    }
    memcpy(request->name, text, length + 1);
    return true;
}

static bool read_preview(const char *text, Request *request)
{
    request->preview_path = text;
    return true;
}

/* `value` is the next argument, or NULL if there is none. */
static bool read_option(const char *option, const char *value, Request *request)
{
    static const struct {
        const char *name;
        bool (*read)(const char *text, Request *request);
    } options[] = {{"--frame", read_frame},
                   {"--count", read_count},
                   {"--boxes", read_boxes},
                   {"--name", read_name},
                   {"--preview", read_preview}};

    for (size_t index = 0; index < sizeof options / sizeof options[0]; index++) {
        if (strcmp(option, options[index].name) != 0)
            continue;
        if (value && strncmp(value, "--", 2) != 0)
            return options[index].read(value, request);
        midp_complain(PROGRAM, "%s needs a value", option);
        return false;
    }
    midp_complain(PROGRAM, "%s: no such option; try midp hitbox --help", option);
    return false;
}

/* art/big-boss.png gives big_boss, and 2.png gives sheet_2. */
static void name_after_file(Request *request)
{
    const char *file = midp_path_last_part(request->path);
    const char *dot = strrchr(file, '.');
    int length = (int)(dot ? (size_t)(dot - file) : strlen(file));
    snprintf(request->name, sizeof request->name, "%s%.*s", strspn(file, LETTERS) ? "" : "sheet_",
             length, file);
    for (char *character = request->name; *character; character++)
        if (!strchr(NAME_CHARACTERS, *character))
            *character = '_';
}

static bool complete(Request *request)
{
    if (!request->path) {
        midp_complain(PROGRAM, "name a PNG file; try midp hitbox --help");
        return false;
    }
    if (request->wants_masks && request->box_limit) {
        midp_complain(PROGRAM, "--mask prints no boxes, so it cannot go with --boxes");
        return false;
    }
    if (!request->box_limit)
        request->box_limit = request->wants_masks ? 1 : DEFAULT_BOXES;
    if (!request->name[0])
        name_after_file(request);
    return true;
}

bool request_read(int argc, char **argv, Request *request)
{
    *request = (Request){.path = NULL};
    bool options_ended = false;
    for (int index = 1; index < argc; index++) {
        const char *argument = argv[index];
        if (options_ended || argument[0] != '-') {
            if (request->path) {
                midp_complain(PROGRAM, "%s: one sheet at a time", argument);
                return false;
            }
            request->path = argument;
        } else if (strcmp(argument, "--") == 0) {
            options_ended = true;
        } else if (arguments_asks_for_help(argument)) {
            request->wants_help = true;
            return true;
        } else if (strcmp(argument, "--version") == 0) {
            request->wants_version = true;
            return true;
        } else if (strcmp(argument, "--mask") == 0) {
            request->wants_masks = true;
        } else if (!read_option(argument, argv[++index], request)) {
            return false;
        }
    }
    return complete(request);
}
