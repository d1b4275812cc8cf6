#include "host/window/captures.h"

#include "host/saves/folder.h"
#include "host/util/files.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

_Static_assert(MIDP_GIF_MOST_MINUTES * 60000 < MIDP_GIF_LONGEST_PICTURE, "a game may stand still");

static const char *program_of(const MidpPlay *play)
{
    return midp_session_options(play->session)->program;
}

__attribute__((format(printf, 2, 3))) static void tell(MidpPlay *play, const char *format, ...)
{
    char message[MIDP_PLAY_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    midp_complain(program_of(play), "%s", message);
    midp_play_show(play, message);
}

/* Creates the first STEM-NNN.TYPE that does not exist. Mode "x" fails if the name is taken, even by
 * another program at the same moment. */
static FILE *create_numbered(char path[PATH_MAX], const char *stem, const char *type)
{
    FILE *file;
    unsigned number = 1;
    do {
        snprintf(path, PATH_MAX, "%.4000s-%03u.%s", stem, number++, type);
        file = fopen(path, "wbx");
    } while (!file && errno == EEXIST);
    return file;
}

/* ---- Screenshots ---- */

static void write_screenshot(MidpPlay *play, MidpPixels screen)
{
    char folder[PATH_MAX], name[PATH_MAX];
    const char *where = getcwd(folder, sizeof folder) ? folder : ".";
    FILE *file = create_numbered(name, "screenshot", "png");
    if (!file) {
        tell(play, "cannot create %s/%s: %s", where, name, strerror(errno));
    } else if (midp_file_write_png(program_of(play), name, file, screen)) {
        tell(play, "saved %s/%s", where, name);
    } else {
        remove(name);
        tell(play, "could not save %s/%s", where, name);
    }
}

void midp_save_screenshot(MidpPlay *play, int32_t zoom)
{
    MidpRewindView view = midp_rewind_view(play->rewinder);
    MidpSurface marked = view.overlay
                             ? midp_overlay_picture(view.screen, &view.overlay->marks, zoom)
                             : (MidpSurface){0};
    write_screenshot(
        play, marked.pixels ? (MidpPixels){marked.pixels, marked.width, marked.height, marked.width}
                            : view.screen);
    free(marked.pixels);
}

/* ---- Where GIFs go ---- */

typedef struct {
    char text[3800]; /* leaves room in PATH_MAX for a file's name */
} Folder;

/* A line of user-dirs.dirs, such as XDG_PICTURES_DIR="$HOME/Bilder". */
static void read_user_folder(const char *line, const char *home, Folder *folder)
{
    char path[1024];
    if (sscanf(line, " XDG_PICTURES_DIR=\"$HOME%1023[^\"]", path) == 1)
        snprintf(folder->text, sizeof folder->text, "%s%s/midp", home, path);
    else if (sscanf(line, " XDG_PICTURES_DIR=\"/%1023[^\"]", path) == 1)
        snprintf(folder->text, sizeof folder->text, "/%s/midp", path);
}

/* A desktop calls the folder of pictures by a name in the user's language. */
static Folder folder_for_gifs(const char *program)
{
    enum { LARGEST_FILE = 1 << 16 };
    const char *home = getenv("HOME");
    char list[PATH_MAX];
    Folder folder;
    MidpLines lines;
    home = home && home[0] ? home : ".";
    snprintf(folder.text, sizeof folder.text, "%s/Pictures/midp", home);
    if (!midp_user_config_path("", list))
        return folder;
    snprintf(list + strlen(list) - strlen("midp/"), sizeof list - strlen(list), "user-dirs.dirs");
    if (access(list, F_OK) != 0 || !midp_lines_open(&lines, program, list, LARGEST_FILE))
        return folder;
    for (const char *line; (line = midp_lines_next(&lines));)
        read_user_folder(line, home, &folder);
    midp_lines_close(&lines);
    return folder;
}

/* The game's name, as far as any file system can take it. */
static MidpFileName stem_for(const char *title)
{
    enum { LONGEST = 60 };
    MidpFileName stem = {""};
    size_t length = 0;
    for (const char *next = midp_text_is_utf8(title) ? title : ""; *next; next++) {
        unsigned char byte = (unsigned char)*next;
        bool is_plain = byte >= 0x80 || (byte >= '0' && byte <= '9') ||
                        ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
        if (length >= LONGEST && (byte & 0xC0) != 0x80)
            break;
        if (is_plain)
            stem.text[length++] = *next;
        else if (length > 0 && stem.text[length - 1] != '-')
            stem.text[length++] = '-';
    }
    if (length > 0 && stem.text[length - 1] == '-')
        stem.text[length - 1] = '\0';
    return stem.text[0] ? stem : (MidpFileName){"game"};
}

/* NULL, with errno, after a failure. `path` then names what could not be made. */
static FILE *create_gif_file(const MidpPlay *play, char path[PATH_MAX])
{
    char stem[PATH_MAX];
    Folder place = folder_for_gifs(program_of(play));
    MidpFolder folder = {midp_disk_real(), place.text, -1, -1};
    int error = midp_folder_create(&folder);
    midp_folder_close(&folder);
    snprintf(path, PATH_MAX, "%s", place.text);
    snprintf(stem, sizeof stem, "%s/%s", place.text,
             stem_for(midp_session_title(play->session)).text);
    errno = error;
    return error ? NULL : create_numbered(path, stem, "gif");
}

/* ---- Recording a GIF ---- */

static void watch_frame(void *recorder, MidpPlay *play)
{
    midp_gif_recorder_watch(recorder, play);
}

void midp_gif_recorder_start(MidpGifRecorder *recorder, MidpPlay *play)
{
    recorder->start = play->time_played;
    recorder->file = create_gif_file(play, recorder->path);
    if (recorder->file)
        recorder->gif =
            midp_gif_open(recorder->file, midp_rewind_view(play->rewinder).screen, recorder->start);
    if (recorder->gif) {
        play->watch_frame = watch_frame;
        play->watcher = recorder;
        tell(play, "Recording a GIF to %s. %s stops it.", recorder->path,
             midp_play_key_for(play, MIDP_ACTION_GIF).text);
        return;
    }
    tell(play, "%s: cannot record a GIF: %s", recorder->path, strerror(errno));
    if (recorder->file) {
        fclose(recorder->file);
        remove(recorder->path);
    }
    *recorder = (MidpGifRecorder){0};
}

/* `cause` is empty, or a sentence and a space. Most viewers play a GIF that was cut short, so the
 * file stays after a failure. */
static void finish(MidpGifRecorder *recorder, MidpPlay *play, const char *cause)
{
    int error = midp_gif_close(recorder->gif, play->time_played) ? 0 : errno;
    if (fclose(recorder->file) != 0 && !error)
        error = errno;
    if (error)
        tell(play, "%s: the GIF is cut short: %s", recorder->path, strerror(error));
    else
        tell(play, "%sSaved the GIF as %s", cause, recorder->path);
    play->watch_frame = NULL;
    *recorder = (MidpGifRecorder){0};
}

static bool is_at_limit(const MidpGifRecorder *recorder, const MidpPlay *play)
{
    return play->time_played - recorder->start >= MIDP_GIF_MOST_MINUTES * INT64_C(60000) ||
           ftell(recorder->file) >= (long)MIDP_GIF_MOST_MEBIBYTES << 20;
}

void midp_gif_recorder_watch(MidpGifRecorder *recorder, MidpPlay *play)
{
    if (!recorder->gif)
        return;
    MidpRewindView view = midp_rewind_view(play->rewinder);
    char cause[80];
    if (view.is_past || view.call)
        return;
    if (!midp_gif_fits(recorder->gif, view.screen)) {
        finish(recorder, play, "The screen has changed its size. ");
    } else if (!midp_gif_add(recorder->gif, view.screen, play->time_played - view.age)) {
        finish(recorder, play, "");
    } else if (is_at_limit(recorder, play)) {
        snprintf(cause, sizeof cause, "A GIF holds %d minutes or %d MiB at most. ",
                 MIDP_GIF_MOST_MINUTES, MIDP_GIF_MOST_MEBIBYTES);
        finish(recorder, play, cause);
    }
}

void midp_gif_recorder_stop(MidpGifRecorder *recorder, MidpPlay *play)
{
    if (recorder->gif)
        finish(recorder, play, "");
}
