#include "host/rewind/slot_picture.h"

#include "host/saves/folder.h"
#include "host/util/files.h"
#include "platform/pages.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>
#include <xxhash.h>

enum { HASH_DIGITS = 16 };

MidpSavesPath midp_slot_picture_path(const MidpSaves *saves, int32_t number, const void *state,
                                     size_t size)
{
    char file[48];
    snprintf(file, sizeof file, "slot-%d.%0*" PRIx64 ".png", number, HASH_DIGITS,
             (uint64_t)XXH3_64bits(state, size));
    return midp_saves_path_of(saves, file);
}

/* ---- Writing ---- */

typedef struct {
    const char *folder;
    char pattern[48]; /* matches every picture of one slot */
} OldPictures;

static int remove_if_old(void *context, const char *file)
{
    const OldPictures *old = context;
    MidpSavesPath path;
    if (fnmatch(old->pattern, file, 0) == 0 &&
        snprintf(path.text, sizeof path.text, "%s/%s", old->folder, file) < (int)sizeof path.text)
        unlink(path.text);
    return 0;
}

static void remove_old_pictures(MidpSavesPath path)
{
    char *slash = strrchr(path.text, '/');
    OldPictures old = {.folder = path.text};
    *slash = '\0';
    snprintf(old.pattern, sizeof old.pattern, "%s", slash + 1);
    memset(strchr(old.pattern, '.') + 1, '?', HASH_DIGITS);
    midp_folder_visit(old.folder, remove_if_old, &old);
}

bool midp_slot_picture_write(const char *program, const MidpSavesPath *path, MidpPixels screen)
{
    remove_old_pictures(*path);
    return midp_whole_file_write_png(program, path->text, screen);
}

/* ---- Replaying ---- */

typedef struct {
    int64_t first_frame; /* that is worth copying: a state's last check is of its last frame */
    uint32_t *pixels;
} Camera;

static void copy_frame(void *context, const MidpPhone *phone)
{
    const Camera *camera = context;
    const MidpSurface *screen = &phone->display->screen;
    MidpSurface copy = {camera->pixels, screen->width, screen->height};
    if (midp_inspect_frame_count(phone) >= camera->first_frame)
        midp_pixels_copy(&copy, midp_surface_area(&copy), screen, 0, 0);
}

bool midp_slot_picture_replay(const MidpSavesPath *path, MidpReplay replay)
{
    const MidpScript *state = replay.script;
    if (state->check_count == 0)
        return false;
    MidpDevice device = midp_script_device(state);
    int32_t width = device.screen_width, height = device.screen_height;
    size_t size = (size_t)width * (size_t)height * sizeof(uint32_t);
    Camera camera = {state->checks[state->check_count - 1].frame, midp_pages_share(size)};
    MidpReplayed replayed;
    replay.observer = (MidpObserver){.context = &camera, .frame_painted = copy_frame};
    bool is_good = camera.pixels && midp_replay_trial(&replay, &replayed) &&
                   midp_slot_picture_write(replay.options->program, path,
                                           (MidpPixels){camera.pixels, width, height, width});
    midp_pages_free(camera.pixels, size);
    return is_good;
}
