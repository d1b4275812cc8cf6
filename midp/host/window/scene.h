/* All that the window shows besides the phone's screen, and the functions that draw it. */
#ifndef MIDP_HOST_WINDOW_SCENE_H
#define MIDP_HOST_WINDOW_SCENE_H

#include "host/window/brush.h"
#include "host/window/layout.h"

enum { MIDP_SCENE_LINE_SIZE = 128, MIDP_SCENE_MESSAGE_SIZE = 1024 };

/* A plain value, so that two can be compared to find what has to be drawn again. */
typedef struct {
    const MidpDevice *device;
    bool lit[MIDP_KEY_COUNT];
    char soft_labels[2][MIDP_SCENE_LINE_SIZE];
    char status[MIDP_SCENE_LINE_SIZE];
    char message[MIDP_SCENE_MESSAGE_SIZE];
    bool message_is_failure;
    bool help;
    bool is_backlit, is_vibrating;
    bool typing; /* the keyboard types, and its letters are no shortcuts */
} MidpScene;

typedef void MidpPainter(const MidpBrush *brush, const MidpLayout *layout, const MidpScene *scene);

/* The two tones of a 1-bit screen. */
enum { MIDP_LCD_INK = 0x232D20, MIDP_LCD_PAPER = 0xAEC09A };

enum { MIDP_BEZEL_LETTERING = 0xD4DCEA };

/* body.c: what lies under the screen, which is the backdrop and the handset. */
MidpPainter midp_paint_body;

/* panels.c: what lies over it. Each fills its area, and the status has its own in the layout. */
MidpPainter midp_paint_status, midp_paint_message, midp_paint_help;
SDL_Rect midp_message_area(const MidpBrush *brush, const MidpLayout *layout, const char *message);
SDL_Rect midp_help_area(const MidpLayout *layout);

#endif
