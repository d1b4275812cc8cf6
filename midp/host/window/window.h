/* The front end with a window. It is the only part of the library that uses SDL, and this is the
 * only one of its headers that other folders include.
 *
 *     window.c    the loop around MidpPlay (host/play), and the window's own actions
 *     menu.c      the game's menu, which changes the game's settings (settings.c)
 *     captures.c  screenshots, and GIFs by gif.c
 *     controls.c  keyboard, mouse and controllers, through bindings.c and config.c
 *     view.c      the SDL window: it places things by layout.c, and draws a scene (scene.h) with
 *                 handset.c, panels.c and painter.c
 *     audio.c     the speaker
 *     video.c     starting SDL, and errors from the display */
#ifndef MIDP_HOST_WINDOW_WINDOW_H
#define MIDP_HOST_WINDOW_WINDOW_H

#include "host/session/options.h"

/* Opens the window and a session, plays it in real time, and returns the exit status. The menu may
 * start the game again, in a new session. With no display it says so, before any file is written.
 */
int midp_window_run(const MidpOptions *options, const MidpMidletDescriptor *midlet);

#endif
