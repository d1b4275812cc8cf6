/* All that can be clicked outside the stage. One list serves for painting and for the pointer. */
#ifndef LAB_BUTTONS_H
#define LAB_BUTTONS_H

#include "lab.h"

typedef enum { STYLE_PLAIN, STYLE_CHOSEN, STYLE_IDLE, STYLE_CAPTION, STYLE_ROW } ButtonStyle;

/* An idle button has nothing to do in this scene. A caption only names the buttons beside it, but
 * does what its key does. A row is painted by the index. */
typedef struct {
    ActorBox panel, box; /* both on the screen */
    const char *key;     /* that does the same, or NULL */
    char label[64];
    ButtonStyle style;
    Action action;
} Button;

enum { MAX_BUTTONS = 40, INDEX_ROW_HEIGHT = 17, INDEX_TOP = 30, STEP_BUTTONS_WIDTH = 96 };

typedef struct {
    Button at[MAX_BUTTONS];
    int32_t count;
} Buttons;

void buttons_list(const Lab *lab, Buttons *buttons);

/* Those of the panel that the pen has open. */
void buttons_paint(Pen pen, const Buttons *buttons, ActorBox panel);

Action buttons_action_at(const Lab *lab, int32_t x, int32_t y);

#endif
