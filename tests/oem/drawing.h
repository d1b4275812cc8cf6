/* A small image to draw on, whose pixels are read back as letters. */
#ifndef TESTS_OEM_DRAWING_H
#define TESTS_OEM_DRAWING_H

#include "support/rig.h"

#define RED ((int32_t)0xFFFF0000)
#define GREEN ((int32_t)0xFF00FF00)
#define BLUE ((int32_t)0xFF0000FF)
#define BLACK ((int32_t)0xFF000000)

typedef struct {
    MidpPhone *phone;
    MidpImage *image;
    MidpGraphics *g;
} Drawing;

/* All white, on a new phone with 24-bit colour. */
Drawing drawing_open(int32_t width, int32_t height);

/* A picture is rows with a space between. White is '.', black '#' and transparent '_'; r, g, b, c,
 * m and y are the pure colours, and '?' is any other. */
typedef struct {
    char text[1024];
} Picture;

Picture picture_of(const MidpImage *image);
MidpImage *image_of(MidpPhone *phone, const char *picture);

#define ASSERT_PICTURE(image, expected)                                                            \
    do {                                                                                           \
        Picture actual = picture_of(image);                                                        \
        ck_assert_str_eq(actual.text, expected);                                                   \
    } while (0)

#endif
