/* One showing of the list: the MIDlet's context, and where things lie on its Canvas. */
#ifndef TOOLS_MIDP_LAUNCHER_VIEW_H
#define TOOLS_MIDP_LAUNCHER_VIEW_H

#include "shelf.h"

#include <midp/midp.h>

/* From the top: the title, the rows with the scroll bar on their right, and the file's name. */
enum { TITLE_HEIGHT = 16, ROW_HEIGHT = 30, FOOT_HEIGHT = 12, SCROLL_BAR_WIDTH = 8 };

typedef enum { GRIP_NONE, GRIP_TAP, GRIP_ROWS, GRIP_SCROLL_BAR } Grip;

typedef struct {
    Shelf *shelf;
    MidpPhone *phone;
    MidpMidlet *midlet;
    MidpCanvas *canvas;
    MidpCommand *exit;
    int32_t width, height, row_count;
    ShelfPlace place;

    /* What the pointer is doing, and where it and the list were when it came down. */
    Grip grip;
    int32_t grip_y, grip_top;
} ShelfView;

MidpStatus shelf_paint(void *context, MidpGraphics *g);

#endif
