/* All that the window shows besides the phone's screen, and the functions that draw it. */
#ifndef MIDP_HOST_WINDOW_SCENE_H
#define MIDP_HOST_WINDOW_SCENE_H

#include "host/play/play.h"
#include "host/window/bindings.h"
#include "host/window/layout.h"
#include "host/window/menu_page.h"
#include "host/window/painter.h"

enum { MIDP_SCENE_LINE_SIZE = 128 };

/* A plain value, so that two can be compared to find what has to be drawn again. */
typedef struct {
    const MidpDevice *device;
    const MidpBindings *bindings;
    bool lit[MIDP_KEY_COUNT]; /* the keys that are down */
    char soft_labels[2][MIDP_SCENE_LINE_SIZE];
    MidpPlayText text;
    int32_t help_page;        /* from 1; 0 for no help */
    const MidpMenuPage *menu; /* NULL while it is closed */
    bool is_recording;        /* a GIF */
    int32_t recorded_seconds;
    bool has_controller;
    bool is_backlit, is_vibrating;
    bool typing;     /* the keyboard types, and its letters are no shortcuts */
    MidpMarks marks; /* of the collision overlay */
} MidpScene;

typedef void MidpPaintFunction(const MidpPainter *painter, const MidpLayout *layout,
                               const MidpScene *scene);

/* The two tones of a 1-bit screen, and the second with the backlight on. */
enum { MIDP_LCD_INK = 0x232D20, MIDP_LCD_PAPER = 0xAEC09A, MIDP_LCD_LIT_PAPER = 0xC6F09A };

/* The backlight's glow around the screen, and the waves of a vibration. */
enum { MIDP_GLOW = 0xC8F4FF, MIDP_WAVES = 0xFF8A3C };

enum { MIDP_BEZEL_LETTERING = 0xD4DCEA };

/* The panels and the menu. */
enum {
    MIDP_PANEL = 0x12151B,
    MIDP_BORDER = 0x6C8CC4,
    MIDP_TEXT = 0xE8ECF4,
    MIDP_QUIET_TEXT = 0x9AA4B6,
    MIDP_ACCENT = 0xFFC850,
    MIDP_BUTTON = 0x2A303C,
    MIDP_RECORDING = 0xFF4040,
};

/* ---- handset.c: the backdrop and the handset, around the screen ---- */

MidpPaintFunction midp_paint_handset;

/* The sign of vibration: a pair of arcs at each end of the area. */
void midp_paint_waves(const MidpPainter *painter, SDL_Rect area);

/* ---- panels.c: the status line, a message and the help, over all else ---- */

/* Each paints its whole area: layout->status, midp_message_area or midp_help_area. */
MidpPaintFunction midp_paint_status, midp_paint_message, midp_paint_help;
SDL_Rect midp_message_area(const MidpPainter *painter, const MidpLayout *layout,
                           const MidpScene *scene);
SDL_Rect midp_help_area(const MidpLayout *layout);
int32_t midp_help_page_count(const MidpPainter *painter, const MidpLayout *layout,
                             const MidpScene *scene);

enum { MIDP_HELP_KEYS_WIDTH = 128, MIDP_HELP_MOST_ROWS = 30 };

typedef struct {
    char keys[64], description[32];
} MidpHelpLine;

typedef struct {
    const char *heading;
    MidpHelpLine lines[MIDP_HELP_MOST_ROWS];
    int32_t line_count;
    int32_t page_count; /* of the whole help */
} MidpHelpPage;

/* The help's text, made from the bindings in force and cut into pages of `rows` lines. Returns the
 * page that the scene asks for, or else the last. */
MidpHelpPage midp_help_page(const MidpPainter *painter, const MidpLayout *layout,
                            const MidpScene *scene, int32_t rows);

#endif
