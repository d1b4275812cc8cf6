/* What the web page's script does for the C. Each function is a WebAssembly import, and
 * tools/web/page/worker.ts has the other side. Keys and actions cross by name, so the script knows
 * none of our numbers. */
#ifndef MIDP_HOST_WEB_PAGE_H
#define MIDP_HOST_WEB_PAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MIDP_PAGE_IMPORT(name) __attribute__((import_module("page"), import_name(name)))

/* Real milliseconds. */
MIDP_PAGE_IMPORT("now") uint32_t midp_page_now(void);

/* Asks to be resumed after so many real milliseconds, or sooner if there is input. */
MIDP_PAGE_IMPORT("wake") void midp_page_wake_after(int32_t duration);

/* Copies the oldest input, or returns false. It is a word and what that needs, such as "press UP",
 * "pointer-drag 10 20", "text 97" or "act rewind"; input.c has them all. */
MIDP_PAGE_IMPORT("takeInput") bool midp_page_take_input(char *line, size_t capacity);

/* Copies the name of the keyboard's key for an action or a key of the phone. */
MIDP_PAGE_IMPORT("nameKey")
void midp_page_name_key(const char *target, char *name, size_t capacity);

/* Sets one of the texts that the page shows, such as "status". A table has a line for each row,
 * and tabs between its cells. */
MIDP_PAGE_IMPORT("set") void midp_page_set(const char *name, const char *text);

/* The pixels are 0xFFRRGGBB, and `zoom` of them make one of the phone's. */
MIDP_PAGE_IMPORT("draw")
void midp_page_draw(const uint32_t *pixels, int32_t width, int32_t height, int32_t stride,
                    int32_t zoom);

MIDP_PAGE_IMPORT("play") void midp_page_play(const int16_t *samples, size_t count, int32_t rate);

#endif
