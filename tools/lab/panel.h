/* The parts of the screen, and writing in them.
 *
 *     TITLE
 *     PROSE
 *     STAGE    TABS
 *              SOURCE
 *              STEP
 *     VERDICT  REASON
 *     FACTS
 *     KEYS
 *
 * At twice this size, the window with its title bar just fits a screen of 1366x768. */
#ifndef LAB_PANEL_H
#define LAB_PANEL_H

#include <actor/box.h>
#include <midp/midp.h>

enum { LAB_WIDTH = 680, LAB_HEIGHT = 340, STAGE_WIDTH = 228, STAGE_HEIGHT = 192 };

enum { CODE_WIDTH = LAB_WIDTH - STAGE_WIDTH };

#define TITLE_PANEL ((ActorBox){0, 0, LAB_WIDTH, 16})
#define PROSE_PANEL ((ActorBox){0, 16, LAB_WIDTH, 54})
#define STAGE_PANEL ((ActorBox){0, 70, STAGE_WIDTH, STAGE_HEIGHT})
#define VERDICT_PANEL ((ActorBox){0, 262, STAGE_WIDTH, 52})
#define TABS_PANEL ((ActorBox){STAGE_WIDTH, 70, CODE_WIDTH, 14})
#define SOURCE_PANEL ((ActorBox){STAGE_WIDTH, 84, CODE_WIDTH, 190})
#define STEP_PANEL ((ActorBox){STAGE_WIDTH, 274, CODE_WIDTH, 14})
#define REASON_PANEL ((ActorBox){STAGE_WIDTH, 288, CODE_WIDTH, 26})
#define FACTS_PANEL ((ActorBox){0, 314, LAB_WIDTH, 12})
#define KEYS_PANEL ((ActorBox){0, 326, LAB_WIDTH, 14})
/* The index of lessons takes the place of all but the title. */
#define INDEX_PANEL ((ActorBox){0, 16, LAB_WIDTH, LAB_HEIGHT - 16})

/* Dark on light, which a projector in a lit room shows best. */
enum {
    COLOR_PAPER = 0xFFFFFF,
    COLOR_INK = 0x000000,
    COLOR_FAINT = 0xE4E4E4,
    COLOR_GRAY = 0x606060,
    COLOR_BAR = 0x1C2B4A,
    COLOR_CODE = 0xF7F5EC,
    COLOR_LEFT = 0xFFE14D, /* the operands of the marked comparison, in the code and on the stage */
    COLOR_RIGHT = 0xFF8AD8,
    COLOR_NUMBERS = 0x0040C0,
    COLOR_TRUE = 0x00662E,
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

/* Prints an ASCII text in the medium font from the panel's left, broken at spaces to fit its width.
 * Returns the y of the line after it. */
int32_t pen_wrap(Pen pen, int32_t y, int32_t color, const char *text);

/* In the small or the medium font. */
int32_t text_width(const char *text);

static inline bool is_in(ActorBox box, int32_t x, int32_t y)
{
    return box.x <= x && x < box.x + box.w && box.y <= y && y < box.y + box.h;
}

static inline ActorBox grown(ActorBox box, int32_t by)
{
    return (ActorBox){box.x - by, box.y - by, box.w + 2 * by, box.h + 2 * by};
}

#endif
