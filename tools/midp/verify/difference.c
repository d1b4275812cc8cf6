/* What `midp verify` does at a difference: cuts the script down, reports, and saves the evidence.
 */
#include "verify.h"

#include "graphics/graphics.h"
#include "host/util/files.h"
#include "host/util/overwrite.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* ---- The names of the files that show a difference ---- */

typedef struct {
    Path keys, picture;
} Output;

static bool is_input(const Verification *verification, const char *path)
{
    const char *const inputs[] = {verification->files[ORIGINAL], verification->files[PORT],
                                  verification->recording_file, verification->names_file};
    for (size_t index = 0; index < sizeof inputs / sizeof inputs[0]; index++)
        if (midp_file_is_same(path, inputs[index]))
            return true;
    for (size_t index = 0; index < verification->scripts.count; index++)
        if (midp_file_is_same(path, verification->scripts.at[index].path))
            return true;
    return false;
}

static bool is_free_for(const Verification *verification, const char *path,
                        const MidpFileKind *kind)
{
    bool is_read_only = access(path, F_OK) == 0 && access(path, W_OK) != 0;
    return !is_read_only && !is_input(verification, path) && midp_overwrite_is_harmless(path, kind);
}

/* difference.keys, difference-2.keys, and so on. */
static Path path_of(const char *folder, int number, const char *ending)
{
    Path path;
    char suffix[16] = "";
    if (number > 1)
        snprintf(suffix, sizeof suffix, "-%d", number);
    snprintf(path.text, sizeof path.text, "%.4000s%sdifference%s.%s", folder ? folder : "",
             folder ? "/" : "", suffix, ending);
    return path;
}

/* Makes the folder, and chooses a pair of names of which neither is an input or a file of another
 * kind. */
static Output output_prepare(const Verification *verification)
{
    const char *folder = verification->out;
    if (folder)
        mkdir(folder, 0777);
    for (int number = 1;; number++) {
        Output output = {path_of(folder, number, "keys"), path_of(folder, number, "png")};
        if (is_free_for(verification, output.keys.text, &midp_key_script_kind) &&
            is_free_for(verification, output.picture.text, &midp_png_kind))
            return output;
    }
}

/* ---- The picture: the original's frame, the port's, and the pixels in which they differ ---- */

enum { ZOOM = 2, GAP = 8, LARGEST_FILE = 64 << 20 };

#define OPAQUE UINT32_C(0xFF000000)
#define BACKGROUND (OPAQUE | 0x808080)
#define DIFFERENT (OPAQUE | 0xFF0000)

static MidpPng take_screenshot(Verification *verification, int side, int64_t frame)
{
    MidpPng png = {.rgba = NULL};
    size_t size;
    const char *path = scratch_file(side, SCRATCH_PICTURE);
    trial_screenshot(verification, side, frame);
    char *bytes = midp_file_read(VERIFY, path, LARGEST_FILE, &size);
    if (bytes)
        midp_png_decode((const uint8_t *)bytes, size, &png);
    free(bytes);
    return png;
}

static uint32_t pixel_of(const MidpPng *png, int32_t x, int32_t y)
{
    if (x >= png->width || y >= png->height)
        return BACKGROUND;
    const uint8_t *rgba = png->rgba + 4 * ((size_t)y * (size_t)png->width + (size_t)x);
    return OPAQUE | (uint32_t)rgba[0] << 16 | (uint32_t)rgba[1] << 8 | rgba[2];
}

/* In the third panel, what is the same is pale and grey. */
static uint32_t panel_pixel(const MidpPng *frames, int32_t panel, int32_t x, int32_t y)
{
    uint32_t original = pixel_of(&frames[ORIGINAL], x, y), port = pixel_of(&frames[PORT], x, y);
    if (panel <= PORT || x >= frames[ORIGINAL].width)
        return panel == ORIGINAL ? original : port;
    return original == port ? OPAQUE | (0xC0 + (original >> 10 & 0x3F)) * 0x010101 : DIFFERENT;
}

static bool write_panels(const MidpPng *frames, const char *path)
{
    int32_t panel_width = frames[ORIGINAL].width + GAP;
    int32_t width = (3 * panel_width - GAP) * ZOOM, height = frames[ORIGINAL].height * ZOOM;
    uint32_t *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    for (int32_t y = 0; pixels && y < height; y++)
        for (int32_t x = 0; x < width; x++)
            pixels[y * width + x] =
                panel_pixel(frames, x / ZOOM / panel_width, x / ZOOM % panel_width, y / ZOOM);
    bool is_written = pixels && midp_whole_file_write_png(
                                    VERIFY, path, (MidpPixels){pixels, width, height, width});
    free(pixels);
    return is_written;
}

/* Returns false if there is nothing to show. */
static bool picture_write(Verification *verification, int64_t frame, const char *path)
{
    MidpPng frames[] = {take_screenshot(verification, ORIGINAL, frame),
                        take_screenshot(verification, PORT, frame)};
    bool is_written = frames[ORIGINAL].rgba && frames[PORT].rgba && write_panels(frames, path);
    free(frames[ORIGINAL].rgba);
    free(frames[PORT].rgba);
    return is_written;
}

/* ---- Reporting ---- */

/* A wrong value may take this long to show on the screen. */
enum { TIME_TO_SHOW = 3000 };

static void print_port_failure(const Trial *trial)
{
    MidpProcessEnd end = trial->ends[PORT];
    if (trial_port_crashed(trial) && end.signal)
        printf("\nThe port crashed: %s.\n", strsignal(end.signal));
    else if (trial_port_crashed(trial))
        printf("\nThe port exited with status %d.\n", end.status);
    if (!trial->comparison.lines[PORT])
        trial_print_errors(PORT, "\nThe port's standard error:\n", stdout);
}

/* Shows the first frame in which the difference can be seen, or else the one in which it arose. */
static void save_picture(Verification *verification, MidpScript keys, Trial *trial,
                         const char *path)
{
    int64_t frame = trial->comparison.frames + 1;
    keys.stop_time += TIME_TO_SHOW;
    *trial = (Trial){.pixels_only = true};
    bool shows = trial_run(verification, &keys, trial) == TRACES_DIFFER;
    if (verification->original_has_failed || trial->traces[PORT].state == TRACE_STALLED ||
        trial_port_crashed(trial))
        return;
    frame = shows ? trial->comparison.frames + 1 : frame;
    if (picture_write(verification, frame, path))
        printf("%s shows frame %" PRId64 ": the original, the port, and %s.\n", path, frame,
               shows ? "in red any pixels that differ" : "that no pixel differs yet");
}

static bool save_evidence(Verification *verification, const MidpScript *keys, Trial *trial,
                          bool has_picture)
{
    Output output = output_prepare(verification);
    if (!midp_script_save(VERIFY, output.keys.text, keys))
        return false;
    midp_remove_target(output.picture.text); /* which would show an earlier difference */
    printf("\n%s leads there, with %zu input%s; give it to --keys.\n", output.keys.text,
           keys->count, keys->count == 1 ? "" : "s");
    if (has_picture)
        save_picture(verification, *keys, trial, output.picture.text);
    return !verification->original_has_failed;
}

Verdict difference_run_again(Verification *verification, const MidpScript *keys, Trial *trial)
{
    bool hung = trial->expects_hang || trial->traces[PORT].state == TRACE_STALLED;
    *trial = (Trial){.has_places = true, .pixels_only = trial->pixels_only, .expects_hang = hung};
    return trial_run(verification, keys, trial);
}

/* Whether the port does the same when the trial is run again. */
static bool repeats(Verification *verification, const MidpScript *keys, const Trial *first)
{
    Trial *second = first->comparison.lines[PORT] ? calloc(1, sizeof *second) : NULL;
    if (!second)
        return true;
    second->pixels_only = first->pixels_only;
    second->has_places = true;
    bool is_same =
        trial_run(verification, keys, second) == TRACES_DIFFER && second->comparison.lines[PORT] &&
        strcmp(first->comparison.lines[PORT]->call, second->comparison.lines[PORT]->call) == 0;
    free(second);
    return is_same;
}

Verdict difference_investigate(Verification *verification, MidpScript *keys, Trial *trial)
{
    fflush(stdout);
    shrink(verification, keys, trial);
    Verdict verdict = difference_run_again(verification, keys, trial);
    if (verdict == TRACES_UNREADABLE)
        return verdict;
    if (verdict == TRACES_DIFFER) {
        puts("\nWith the script cut down:");
        explain(stdout, &trial->comparison, &verification->report);
        print_port_failure(trial);
    }
    bool is_erratic = verdict == TRACES_AGREE || !repeats(verification, keys, trial);
    if (verification->original_has_failed)
        return TRACES_UNREADABLE;
    if (is_erratic)
        puts("\nPlayed again, the port does something else. So it depends on more than its input: "
             "on a variable that is never set, rand, or the real clock.");
    bool has_picture = verdict == TRACES_DIFFER && trial->traces[PORT].state != TRACE_STALLED;
    return save_evidence(verification, keys, trial, has_picture) ? TRACES_DIFFER
                                                                 : TRACES_UNREADABLE;
}
