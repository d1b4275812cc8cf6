/* The launcher: a window of the player's games, which ends when one is chosen.
 *
 *     library.c   the folders and recent games that are remembered
 *     catalog.c   the games in those folders, each an entry (entry.c)
 *     chooser.c   the disk, for choosing a folder to add
 *     launcher.c  what the launcher shows, and what each action does to that
 *     layout.c    where things are, and what they say
 *     pointer.c   the mouse
 *     paint.c     the picture
 *     show.c      one showing: in a window or headless, for the player or a key script
 *
 * Only show.c knows of a window or of real time. */
#ifndef TOOLS_MIDP_LAUNCHER_LAUNCHER_H
#define TOOLS_MIDP_LAUNCHER_LAUNCHER_H

#include "catalog.h"
#include "chooser.h"

#include "host/session/options.h"
#include "host/window/launcher_window.h"
#include "host/window/painter.h"

/* The sidebar's sections. The catalog's sources follow these. */
enum { SECTION_ALL, SECTION_RECENT, SECTION_FIRST_FOLDER };

/* The rows that match the search: games, or items of the chooser. */
typedef struct {
    int32_t *indexes; /* into the section's games, or the chooser's items */
    int32_t count, selected;
    int32_t scroll, target; /* in pixels. `scroll` glides towards `target` */
} Rows;

typedef struct {
    bool is_open;
    bool asks_to_remove; /* the section's folder; otherwise it only tells */
    char title[128], text[20 << 10];
    int32_t first_line;
} Dialog;

typedef enum { GESTURE_NONE, GESTURE_CLICK, GESTURE_ROWS, GESTURE_SCROLL_BAR } Gesture;

typedef struct {
    SDL_Point point, pressed_at;
    int32_t scroll_at_press;
    Gesture gesture;
    bool has_selected; /* the last click did no more than select a row */
    bool is_in_use;    /* since the last key; what it rests on is then lit */
} Pointer;

/* It points into itself, so it must not be copied. */
typedef struct {
    bool remembers;
    Library library;
    Catalog catalog;
    Chooser chooser;
    bool is_choosing_folder;
    int32_t section;
    char search[96];
    Rows rows;
    Dialog dialog;
    Pointer pointer;
    bool uses_controller, key_is_repeating;
    int32_t next_to_read; /* of all the games, for the search */

    MidpSize size;
    MidpWindowPlace place;
    MidpPainter painter;
    uint32_t *pixels;
    bool needs_painting;

    bool is_over;          /* this showing is */
    char choice[PATH_MAX]; /* the game to play; empty if the player has quit */
} Launcher;

/* ---- launcher.c ---- */

/* With `remembers`, it reads and changes the player's library. NULL, and a message, if memory runs
 * out. */
Launcher *launcher_open(const char *program, bool remembers);
void launcher_close(Launcher *launcher);

/* Adds a folder or a ZIP file, and shows its games. Returns NULL, or why it has none. */
const char *launcher_add_folder(Launcher *launcher, const char *path);

/* Each makes a game the most recent. The second is for a run that has no launcher. */
void launcher_remember(Launcher *launcher, const char *path);
void remember_game(Library *library, const char *path);

/* Shows a message until the player dismisses it. */
void launcher_tell(Launcher *launcher, const char *title, const char *message);

void launcher_handle(Launcher *launcher, const MidpUiEvent *event);
void launcher_act(Launcher *launcher, MidpUiAction action);
void launcher_resize(Launcher *launcher, MidpSize size);

void launcher_select(Launcher *launcher, int64_t row);
void launcher_scroll_to(Launcher *launcher, int64_t pixels);
void launcher_show_section(Launcher *launcher, int32_t section);

/* The section's folder; NULL for the other sections. */
const Source *launcher_source(const Launcher *launcher);
/* NULL if that row is no game, or is not there. */
Entry *launcher_entry(const Launcher *launcher, int32_t row);

/* Moves the rows for a frame that took so many milliseconds. */
void launcher_glide(Launcher *launcher, int64_t elapsed);

/* Reads one more JAR, those in sight first. `reads_ahead` allows the titles of those out of sight,
 * which the search needs. Returns false if there is none to read. */
bool launcher_read_more(Launcher *launcher, bool reads_ahead);

/* ---- pointer.c ---- */

void launcher_point(Launcher *launcher, const MidpUiEvent *event);

/* ---- paint.c ---- */

/* The picture lasts until the next call. It has no pixels if memory runs out. */
MidpPixels launcher_paint(Launcher *launcher);

/* ---- show.c ---- */

/* Runs the launcher until it is over, or a limit in the options is reached. It takes from the
 * script what it has played, and returns an exit status. Unless the run is headless, the video has
 * been started (video.h), and this stops it. */
int launcher_show(Launcher *launcher, const MidpOptions *options, MidpScript *script);

#endif
