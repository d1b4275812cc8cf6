#include "host/saves/remembered.h"

#include "host/saves/folder.h"
#include "host/util/files.h"
#include "host/util/lines.h"
#include "host/util/values.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { FORMAT = 1, LARGEST_FILE = 4096 };

typedef struct {
    char folder[PATH_MAX], name[17], path[PATH_MAX + 17];
} Place;

static bool find_place(uint64_t game, Place *place)
{
    if (!midp_user_data_path("devices", place->folder))
        return false;
    snprintf(place->name, sizeof place->name, "%016" PRIx64, game);
    snprintf(place->path, sizeof place->path, "%s/%s", place->folder, place->name);
    return true;
}

/* ---- Reading ---- */

/* What follows the word and a space; NULL if the line is another, or there is none. */
static const char *value_after(const char *word, const char *line)
{
    size_t length = strlen(word);
    return line && strncmp(line, word, length) == 0 && line[length] == ' ' ? line + length + 1
                                                                           : NULL;
}

static bool read_format(MidpLines *lines)
{
    const char *value = value_after("midp-device", midp_lines_next(lines));
    int64_t format;
    if (!value || !midp_value_number(value, 1, INT32_MAX, &format))
        return midp_lines_fail(lines, "expected 'midp-device %d'", FORMAT);
    return format == FORMAT ||
           midp_lines_fail(lines, "format %" PRId64 " needs a later version of midp", format);
}

static bool read_choice(MidpLines *lines, MidpDeviceChoice *choice)
{
    const char *name = value_after("device", midp_lines_next(lines));
    choice->device = name ? midp_device_find(name) : NULL;
    if (!choice->device)
        return midp_lines_fail(lines, "expected 'device' and a name from --list-devices");
    for (const char *line; (line = midp_lines_next(lines));) {
        const char *size = choice->canvas_width ? NULL : value_after("screen", line);
        if (line[0] &&
            !(size && midp_value_size(size, &choice->canvas_width, &choice->canvas_height)))
            return midp_lines_fail(lines, "expected one 'screen WxH' at most");
    }
    return true;
}

/* A missing file is not an error: it means that no device was chosen. */
static bool read_file(const char *program, const char *path, MidpDeviceChoice *choice)
{
    *choice = (MidpDeviceChoice){NULL, 0, 0};
    struct stat status;
    if (stat(path, &status) != 0 && (errno == ENOENT || errno == ENOTDIR))
        return true;
    MidpLines lines;
    bool good = midp_lines_open(&lines, program, path, LARGEST_FILE);
    if (good) {
        good = read_format(&lines) && read_choice(&lines, choice);
        midp_lines_close(&lines);
    }
    if (!good)
        midp_complain(program, "no device is remembered for this game until you delete that file");
    return good;
}

MidpDeviceChoice midp_remembered_read(const char *program, uint64_t game)
{
    Place place;
    MidpDeviceChoice choice;
    if (find_place(game, &place) && read_file(program, place.path, &choice))
        return choice;
    return (MidpDeviceChoice){NULL, 0, 0};
}

/* ---- Writing ---- */

static int put_choice(const MidpFolder *folder, const char *name, MidpDeviceChoice choice)
{
    char screen[48] = "", text[256];
    if (choice.canvas_width)
        snprintf(screen, sizeof screen, "screen %dx%d\n", choice.canvas_width,
                 choice.canvas_height);
    snprintf(text, sizeof text, "midp-device %d\ndevice %s\n%s", FORMAT, choice.device->name,
             screen);
    return midp_folder_put(folder, name, text, strlen(text));
}

/* Returns 0, or the errno of its failure. */
static int change_file(Place *place, MidpDeviceChoice choice)
{
    MidpFolder folder = {midp_disk_real(), place->folder, -1, -1};
    int error = midp_folder_create(&folder);
    if (!error)
        error = midp_folder_lock(&folder);
    if (!error)
        error = choice.device ? put_choice(&folder, place->name, choice)
                              : midp_folder_remove(&folder, place->name);
    midp_folder_close(&folder);
    return error;
}

static bool are_same(MidpDeviceChoice a, MidpDeviceChoice b)
{
    return a.device == b.device &&
           (!a.device || (a.canvas_width == b.canvas_width && a.canvas_height == b.canvas_height));
}

bool midp_remembered_write(const char *program, uint64_t game, MidpDeviceChoice choice)
{
    Place place;
    if (!find_place(game, &place)) {
        if (choice.device)
            midp_complain(program, "there is no place to remember the device in: set HOME");
        return false;
    }
    MidpDeviceChoice earlier;
    if (!read_file(program, place.path, &earlier) || are_same(earlier, choice))
        return false;
    int error = change_file(&place, choice);
    if (error)
        midp_complain(program, "%s: cannot %s the device: %s", place.path,
                      choice.device ? "remember" : "forget",
                      error == EWOULDBLOCK ? "another midp is writing there" : strerror(error));
    return !error;
}
