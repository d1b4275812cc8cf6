/* A short table of dead keys for Xlib, whose own takes a quarter of the time to the first frame. */
#ifndef MIDP_HOST_WINDOW_DEAD_KEYS_H
#define MIDP_HOST_WINDOW_DEAD_KEYS_H

#include <stdio.h>

/* Xlib reads the table if it starts between these two calls. It reads the usual one, and the
 * table is NULL, if the user has set XCOMPOSEFILE or no temporary file can be made. */
FILE *midp_dead_keys_offer(void);
void midp_dead_keys_withdraw(FILE *table);

#endif
