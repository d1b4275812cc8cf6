/* Drawing calls whose arguments come from a fuzzer's bytes. */
#ifndef TESTS_FUZZ_HOST_DRAWING_INPUT_H
#define TESTS_FUZZ_HOST_DRAWING_INPUT_H

#include "fuzz/host/phone.h"

enum { IMAGE_SLOTS = 4, MOST_NUMBERS = 10 };

typedef struct {
    const uint8_t *next, *end;
    MidpPhone *phone;
    MidpDisplay *display;
    MidpGraphics *g;
    MidpImage *images[IMAGE_SLOTS]; /* any may be NULL */
} DrawingInput;

/* Past the end of the input, bytes are 0. */
uint8_t take_byte(DrawingInput *input);

/* Mostly small; otherwise near a power of two or an end of the range, or any at all. C evaluates
 * arguments in no fixed order, so a call's numbers are taken first. */
typedef struct {
    int32_t at[MOST_NUMBERS];
} Numbers;
Numbers take_numbers(DrawingInput *input, int count);

/* Up to 255 elements, in a block of just that size and one zero byte if `is_string`. To be freed.
 */
void *take_array(DrawingInput *input, size_t element_size, bool is_string, int32_t *length);

/* One of the choices, or now and then any number. */
int32_t take_choice(DrawingInput *input, const int32_t *choices, size_t count);
#define TAKE_CHOICE(input, choices) take_choice(input, choices, sizeof(choices) / sizeof(int32_t))
int32_t take_anchor(DrawingInput *input);

MidpImage *take_image(DrawingInput *input);
/* If the status is good, `*image` takes the place of one of `images`. */
void keep_image(DrawingInput *input, MidpStatus status, MidpImage *const *image);

/* Whether an image of that size is quickly made, or else quickly refused. */
bool is_quick_size(int64_t width, int64_t height);

/* oem_drawing.c: one of Nokia's or Siemens' calls. */
void call_nokia(DrawingInput *input);
void call_siemens(DrawingInput *input);

#endif
