/* javax.microedition.lcdui.Image: a picture from a PNG, or an off-screen one to draw on.
 *
 * A pixel is opaque or transparent, nothing between: an alpha of 128 or more is opaque. Colours
 * are reduced to the device's when the image is made. An image of more than 16 million pixels
 * (4096 by 4096) is an OutOfMemoryError. NULL is a NullPointerException. */
#ifndef MIDP_IMAGE_H
#define MIDP_IMAGE_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

/* An immutable image from one of the MIDlet's resources; the leading slash is optional.
 * IOException if it is missing or is not a usable PNG. */
MidpStatus midp_image_create_image(MidpPhone *phone, const char *name, MidpImage **image);

/* An immutable image from a PNG in part of an array. ArrayIndexOutOfBoundsException for a range
 * outside the array, IllegalArgumentException if it is not a usable PNG. */
MidpStatus midp_image_create_image_from_bytes(MidpPhone *phone, const int8_t *data,
                                              int32_t data_length, int32_t offset, int32_t length,
                                              MidpImage **image);

/* An immutable copy of `source` as it is now. */
MidpStatus midp_image_create_image_from_image(MidpPhone *phone, MidpImage *source,
                                              MidpImage **image);

/* A mutable image, all white. IllegalArgumentException for a size of 0 or less. */
MidpStatus midp_image_create_image_with_size(MidpPhone *phone, int32_t width, int32_t height,
                                             MidpImage **image);

/* A new Graphics that draws on the image. IllegalStateException if the image is immutable. */
MidpStatus midp_image_get_graphics(MidpImage *image, MidpGraphics **g);

int32_t midp_image_get_width(const MidpImage *image);
int32_t midp_image_get_height(const MidpImage *image);
bool midp_image_is_mutable(const MidpImage *image);

MIDP_END_DECLARATIONS

#endif
