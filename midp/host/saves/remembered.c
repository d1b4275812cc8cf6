#include "host/saves/remembered.h"

#include "host/saves/folder.h"
#include "host/util/files.h"
#include "host/util/values.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* ---- A file of any kind ---- */

typedef struct {
    char folder[PATH_MAX], name[17], path[PATH_MAX + 17];
} Place;

static bool find_place(MidpRememberedFile file, Place *place)
{
    char plural[32];
    snprintf(plural, sizeof plural, "%ss", file.noun);
    if (!midp_user_data_path(plural, place->folder))
        return false;
    snprintf(place->name, sizeof place->name, "%016" PRIx64, file.game);
    snprintf(place->path, sizeof place->path, "%s/%s", place->folder, place->name);
    return true;
}

bool midp_remembered_file_read(MidpRememberedFile file, bool (*parse)(MidpLines *, void *context),
                               void *context)
{
    Place place;
    struct stat status;
    if (!find_place(file, &place) ||
        (stat(place.path, &status) != 0 && (errno == ENOENT || errno == ENOTDIR)))
        return true;
    MidpLines lines;
    bool good = midp_lines_open_telling(&lines, file.messenger, place.path, file.size_limit);
    if (good) {
        good = parse(&lines, context);
        midp_lines_close(&lines);
    }
    if (!good)
        midp_tell(file.messenger, "no %s is remembered for this game until you delete that file",
                  file.noun);
    return good;
}

/* Returns 0, or the errno of its failure. */
static int change_file(Place *place, const char *text)
{
    MidpFolder folder = {midp_disk_real(), place->folder, -1, -1};
    int error = midp_folder_create(&folder);
    if (!error)
        error = midp_folder_lock(&folder);
    if (!error)
        error = text ? midp_folder_put(&folder, place->name, text, strlen(text))
                     : midp_folder_remove(&folder, place->name);
    midp_folder_close(&folder);
    return error;
}

bool midp_remembered_file_write(MidpRememberedFile file, const char *text)
{
    Place place;
    if (!find_place(file, &place)) {
        midp_tell(file.messenger, "there is no place to remember the %s in: set HOME", file.noun);
        return false;
    }
    int error = change_file(&place, text);
    if (error)
        midp_tell(file.messenger, "%s: cannot %s the %s: %s", place.path,
                  text ? "remember" : "forget", file.noun,
                  error == EWOULDBLOCK ? "another midp is writing there" : strerror(error));
    return !error;
}

/* ---- The device ---- */

enum { FORMAT = 1, LARGEST_FILE = 4096 };

static MidpRememberedFile device_file(const MidpMessenger *messenger, uint64_t game)
{
    return (MidpRememberedFile){"device", LARGEST_FILE, game, messenger};
}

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

static bool parse_device(MidpLines *lines, void *choice)
{
    return read_format(lines) && read_choice(lines, choice);
}

MidpDeviceChoice midp_remembered_read(const MidpMessenger *messenger, uint64_t game)
{
    MidpDeviceChoice choice = {0};
    if (midp_remembered_file_read(device_file(messenger, game), parse_device, &choice))
        return choice;
    return (MidpDeviceChoice){0};
}

static bool are_same(MidpDeviceChoice a, MidpDeviceChoice b)
{
    return a.device == b.device &&
           (!a.device || (a.canvas_width == b.canvas_width && a.canvas_height == b.canvas_height));
}

bool midp_remembered_write(const MidpMessenger *messenger, uint64_t game, MidpDeviceChoice choice)
{
    MidpRememberedFile file = device_file(messenger, game);
    MidpDeviceChoice earlier = {0};
    char screen[48] = "", text[256];
    if (!midp_remembered_file_read(file, parse_device, &earlier) || are_same(earlier, choice))
        return false;
    if (!choice.device)
        return midp_remembered_file_write(file, NULL);
    if (choice.canvas_width)
        snprintf(screen, sizeof screen, "screen %dx%d\n", choice.canvas_width,
                 choice.canvas_height);
    snprintf(text, sizeof text, "midp-device %d\ndevice %s\n%s", FORMAT, choice.device->name,
             screen);
    return midp_remembered_file_write(file, text);
}
