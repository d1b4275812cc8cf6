/* The parts of the screen, and writing in them.
 *
 *     TITLE
 *     PROSE
 *     STAGE    SOURCE
 *     VERDICT  LEGEND
 *     FACTS
 *     KEYS
 *
 * At twice this size, the window with its title bar just fits a screen of 1366x768. */
#ifndef LAB_PANEL_H
#define LAB_PANEL_H

#include <actor/box.h>
#include <midp/midp.h>

enum { LAB_WIDTH = 680, LAB_HEIGHT = 340, STAGE_WIDTH = 228, STAGE_HEIGHT = 192 };

#define TITLE_PANEL ((ActorBox){0, 0, LAB_WIDTH, 16})
#define PROSE_PANEL ((ActorBox){0, 16, LAB_WIDTH, 55})
#define STAGE_PANEL ((ActorBox){0, 71, STAGE_WIDTH, STAGE_HEIGHT})
#define VERDICT_PANEL ((ActorBox){0, 263, STAGE_WIDTH, 53})
#define SOURCE_PANEL ((ActorBox){STAGE_WIDTH, 71, LAB_WIDTH - STAGE_WIDTH, 233})
#define LEGEND_PANEL ((ActorBox){STAGE_WIDTH, 304, LAB_WIDTH - STAGE_WIDTH, 12})
#define FACTS_PANEL ((ActorBox){0, 316, LAB_WIDTH, 12})
#define KEYS_PANEL ((ActorBox){0, 328, LAB_WIDTH, 12})

/* Dark on light, which a projector in a lit room shows best. */
enum {
    COLOR_PAPER = 0xFFFFFF,
    COLOR_INK = 0x000000,
    COLOR_FAINT = 0xE4E4E4,
    COLOR_GRAY = 0x606060,
    COLOR_BAR = 0x1C2B4A,
    COLOR_CODE = 0xF7F5EC,
    COLOR_MARK = 0xFFE14D,
    COLOR_NUMBERS = 0x0040C0,
    COLOR_RIGHT = 0x00662E,
    COLOR_WRONG = 0xC80000,
};

/* The small and the medium font have letters of one width. */
enum { LETTER_WIDTH = 6, SMALL_HEIGHT = 10, MEDIUM_HEIGHT = 13, INSET = 4 };

typedef struct {
    const MidpFont *small, *medium, *large;
} Fonts;

typedef struct {
    MidpGraphics *g;
    const Fonts *fonts;
} Pen;

MidpStatus fonts_load(MidpPhone *phone, Fonts *fonts);

/* Clears the panel, and makes it the origin and the clip. */
void pen_open(Pen pen, ActorBox panel, int32_t color);
void pen_fill(Pen pen, int32_t color, ActorBox box);
/* On the box's outermost pixels. */
void pen_outline(Pen pen, int32_t color, ActorBox box);
void pen_style(Pen pen, const MidpFont *font, int32_t color);
void pen_print(Pen pen, int32_t x, int32_t y, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* How much of an ASCII text fits in so many columns of a monospaced font, without the space at
 * which it is broken. */
int32_t fitting_length(const MidpFont *font, const char *text, int32_t columns);

#endif
