/* The SDL window and its pixels. It remembers what it shows, and draws only what has changed. */
#ifndef MIDP_HOST_WINDOW_VIEW_H
#define MIDP_HOST_WINDOW_VIEW_H

#include "host/window/scene.h"

typedef struct MidpView MidpView;

/* `scale` is 0 to choose one. After a failure here or in `show`, SDL_GetError has the cause. */
MidpView *midp_view_open(const MidpDevice *device, const char *title, int32_t scale);

/* Resizes the window for that device. After a failure the view can only be closed. */
bool midp_view_change_device(MidpView *view, const MidpDevice *device, int32_t scale);

/* Ignores NULL. */
void midp_view_close(MidpView *view);

bool midp_view_show(MidpView *view, const MidpScene *scene, MidpPixels screen);

/* Has the next `show` draw everything, as after the window was covered. */
void midp_view_invalidate(MidpView *view);

/* If the desktop refuses, the window stays as it is. */
void midp_view_toggle_full_screen(MidpView *view);

/* The page of the help that follows `page`; 0 after the last. */
int32_t midp_view_next_help_page(const MidpView *view, int32_t page);

void midp_view_set_title(MidpView *view, const char *title);

const MidpLayout *midp_view_layout(const MidpView *view);

/* Where that page of the menu lies in this window. */
MidpMenuLayout midp_view_menu_layout(const MidpView *view, const MidpMenuPage *page);

#endif
