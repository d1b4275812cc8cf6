/* Reads a GIF by the standard's own words, with no code in common with the writer. Anything amiss
 * fails the test. */
#ifndef TESTS_WINDOW_ANIMATION_H
#define TESTS_WINDOW_ANIMATION_H

#include <stdint.h>

enum { MOST_PICTURES = 2048 };

typedef struct {
    int32_t width, height, count;
    int32_t delays[MOST_PICTURES], duration; /* in milliseconds */
    uint32_t *pixels;                        /* 0xFFRRGGBB; for the caller to free */
} Animation;

/* The pixels are what a viewer shows after picture number `shown`, from 0, or after the last. */
Animation read_gif(const char *path, int32_t shown);

#endif
