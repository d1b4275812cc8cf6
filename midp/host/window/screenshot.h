/* Numbered screenshots in the working directory. */
#ifndef MIDP_HOST_WINDOW_SCREENSHOT_H
#define MIDP_HOST_WINDOW_SCREENSHOT_H

#include <midp/inspect.h>

/* Writes the first screenshot-NNN.png that does not exist. Where it went, or why it did not, is
 * printed and also left in `message`. */
void midp_screenshot_save(const char *program, MidpPixels screen, char *message, size_t capacity);

#endif
