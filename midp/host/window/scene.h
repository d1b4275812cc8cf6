/* All that the window shows besides the phone's screen, and the functions that draw it. */
#ifndef MIDP_HOST_WINDOW_SCENE_H
#define MIDP_HOST_WINDOW_SCENE_H

#include "host/window/bindings.h"
#include "host/window/brush.h"
#include "host/window/layout.h"

enum { MIDP_SCENE_LINE_SIZE = 128, MIDP_SCENE_MESSAGE_SIZE = 2048 };

/* A plain value, so that two can be compared to find what has to be drawn again. */
typedef struct {
    const MidpDevice *device;
    const MidpBindings *bindings;
    bool lit[MIDP_KEY_COUNT];
    char soft_labels[2][MIDP_SCENE_LINE_SIZE];
    char status[MIDP_SCENE_LINE_SIZE];
    char message[MIDP_SCENE_MESSAGE_SIZE];
    bool message_is_failure;
    bool message_is_low; /* so that it leaves the screen free; it is otherwise at the top */
    int32_t help_page;   /* from 1; 0 for no help */
    bool has_controller;
    bool is_backlit, is_vibrating;
    bool typing; /* the keyboard types, and its letters are no shortcuts */
} MidpScene;

typedef void MidpPainter(const MidpBrush *brush, const MidpLayout *layout, const MidpScene *scene);

/* The two tones of a 1-bit screen, and the second with the backlight on. */
enum { MIDP_LCD_INK = 0x232D20, MIDP_LCD_PAPER = 0xAEC09A, MIDP_LCD_LIT_PAPER = 0xC6F09A };

/* The backlight's glow around the screen, and the waves of a vibration. */
enum { MIDP_GLOW = 0xC8F4FF, MIDP_WAVES = 0xFF8A3C };

enum { MIDP_BEZEL_LETTERING = 0xD4DCEA };

/* body.c: what lies under the screen, which is the backdrop and the handset. */
MidpPainter midp_paint_body;
/* A pair of waves at each end of the area. */
void midp_paint_waves(const MidpBrush *brush, SDL_Rect area);

/* panels.c: what lies over it. Each fills its area, and the status has its own in the layout. */
MidpPainter midp_paint_status, midp_paint_message, midp_paint_help;
SDL_Rect midp_message_area(const MidpBrush *brush, const MidpLayout *layout,
                           const MidpScene *scene);
SDL_Rect midp_help_area(const MidpLayout *layout);
int32_t midp_help_page_count(const MidpBrush *brush, const MidpLayout *layout,
                             const MidpScene *scene);

#endif
