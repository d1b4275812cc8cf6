/* A folder's games as a list on the phone. The launcher is a MIDlet like any other, which ends when
 * the user has chosen a game. */
#ifndef TOOLS_MIDP_RUN_LAUNCHER_H
#define TOOLS_MIDP_RUN_LAUNCHER_H

#include "vm/jar/jar.h"

#include <midp/midp.h>

enum { LAUNCHER_ICON_SIZE = 24 };

typedef enum {
    LAUNCHER_PLAIN,
    LAUNCHER_ON_A_DEVICE,
    LAUNCHER_LACKING,
    LAUNCHER_UNREADABLE
} LauncherVerdict;

typedef struct {
    char name[128], summary[48];
    LauncherVerdict verdict;
    char details[2048];
    bool has_icon;
    uint32_t icon[LAUNCHER_ICON_SIZE]
                 [LAUNCHER_ICON_SIZE]; /* 0xFFRRGGBB, or 0 where it is transparent */
} LauncherGame;

typedef struct {
    int32_t selected, top; /* the numbers of games; `top` is in the first row */
} LauncherPlace;

typedef struct {
    VmJarFolder folder;
    int32_t count;
    LauncherGame **games; /* each is NULL until its JAR has been read */

    /* The list opens at this position, which is updated when a game is chosen. */
    LauncherPlace place;
    bool has_choice;
    int64_t choice_time; /* on the phone's clock */
} Launcher;

/* From the top: the title, the rows with the scroll bar on their right, and the file's name. */
enum { TITLE_HEIGHT = 16, ROW_HEIGHT = 30, FOOT_HEIGHT = 12, SCROLL_BAR_WIDTH = 8 };

typedef enum { GESTURE_NONE, GESTURE_TAP, GESTURE_ROWS, GESTURE_SCROLL_BAR } Gesture;

/* The MIDlet's context, which lasts for one showing of the list. */
typedef struct {
    Launcher *launcher;
    MidpPhone *phone;
    MidpMidlet *midlet;
    MidpCanvas *canvas;
    MidpCommand *exit;
    int32_t width, height, row_count;
    LauncherPlace place;

    /* What the pointer is doing, and where it and the list were when it came down. */
    Gesture gesture;
    int32_t press_y, press_top;
} LauncherView;

/* Opens no JAR. Returns NULL, or the cause of a failure, after which there is nothing to close. */
const char *launcher_open(const char *path, Launcher *launcher);
void launcher_close(Launcher *launcher);

const char *launcher_file_name(const Launcher *launcher, int32_t index);

MidpMidletDescriptor launcher_midlet(Launcher *launcher);

#endif
