/* Nokia's com.nokia.mid.ui: FullCanvas, DirectGraphics, DirectUtils and DeviceControl.
 *
 * These are not MIDP, so <midp/midp.h> leaves them out. A JAR finds them only on a Nokia device; a
 * C game may call them on any. There is no blending: in a colour or an array of pixels, an alpha
 * of 0 is transparent and any other is opaque. A PNG is read as in image.h. */
#ifndef MIDP_NOKIA_UI_H
#define MIDP_NOKIA_UI_H

#include <midp/canvas.h>
#include <midp/image.h>

MIDP_BEGIN_DECLARATIONS

/* ---- FullCanvas ---- */

enum {
    MIDP_FULL_CANVAS_KEY_UP_ARROW = -1,
    MIDP_FULL_CANVAS_KEY_DOWN_ARROW = -2,
    MIDP_FULL_CANVAS_KEY_LEFT_ARROW = -3,
    MIDP_FULL_CANVAS_KEY_RIGHT_ARROW = -4,
    MIDP_FULL_CANVAS_KEY_SOFTKEY3 = -5,
    MIDP_FULL_CANVAS_KEY_SOFTKEY1 = -6,
    MIDP_FULL_CANVAS_KEY_SOFTKEY2 = -7,
    MIDP_FULL_CANVAS_KEY_SEND = -10,
    MIDP_FULL_CANVAS_KEY_END = -11,
};

/* A Canvas that covers the whole screen. Adding a command or a listener to it is an
 * IllegalStateException, so the soft keys always reach key_pressed. */
MidpStatus midp_full_canvas_new(MidpPhone *phone, const MidpCanvasCallbacks *callbacks,
                                void *context, MidpCanvas **canvas);

/* ---- DirectUtils ---- */

/* Another way to call the same Graphics. */
typedef MidpGraphics MidpDirectGraphics;

MidpStatus midp_direct_utils_get_direct_graphics(MidpPhone *phone, MidpGraphics *g,
                                                 MidpDirectGraphics **direct);

/* Mutable images that may have transparent pixels. They fail as Image's own constructors do. */
MidpStatus midp_direct_utils_create_image(MidpPhone *phone, int32_t width, int32_t height,
                                          int32_t argb, MidpImage **image);
MidpStatus midp_direct_utils_create_image_from_bytes(MidpPhone *phone, const int8_t *data,
                                                     int32_t data_length, int32_t offset,
                                                     int32_t length, MidpImage **image);

/* ---- DirectGraphics ---- */

/* A manipulation is 0, or a rotation and flips joined with `|`. The picture is turned
 * counter-clockwise, then flipped, and then placed. Any other is an IllegalArgumentException. */
enum {
    MIDP_DIRECT_GRAPHICS_ROTATE_90 = 90,
    MIDP_DIRECT_GRAPHICS_ROTATE_180 = 180,
    MIDP_DIRECT_GRAPHICS_ROTATE_270 = 270,
    MIDP_DIRECT_GRAPHICS_FLIP_HORIZONTAL = 0x2000,
    MIDP_DIRECT_GRAPHICS_FLIP_VERTICAL = 0x4000,
};

/* In the grey formats 0 is white. The first pixel of a byte is its highest bits, except that
 * VERTICAL holds a column of eight with the lowest bit on top. */
enum {
    MIDP_DIRECT_GRAPHICS_TYPE_BYTE_1_GRAY = 1,
    MIDP_DIRECT_GRAPHICS_TYPE_BYTE_1_GRAY_VERTICAL = -1,
    MIDP_DIRECT_GRAPHICS_TYPE_BYTE_2_GRAY = 2,
    MIDP_DIRECT_GRAPHICS_TYPE_BYTE_4_GRAY = 4,
    MIDP_DIRECT_GRAPHICS_TYPE_BYTE_8_GRAY = 8,
    MIDP_DIRECT_GRAPHICS_TYPE_BYTE_332_RGB = 332,
    MIDP_DIRECT_GRAPHICS_TYPE_USHORT_4444_ARGB = 4444,
    MIDP_DIRECT_GRAPHICS_TYPE_USHORT_444_RGB = 444,
    MIDP_DIRECT_GRAPHICS_TYPE_USHORT_555_RGB = 555,
    MIDP_DIRECT_GRAPHICS_TYPE_USHORT_1555_ARGB = 1555,
    MIDP_DIRECT_GRAPHICS_TYPE_USHORT_565_RGB = 565,
    MIDP_DIRECT_GRAPHICS_TYPE_INT_888_RGB = 888,
    MIDP_DIRECT_GRAPHICS_TYPE_INT_8888_ARGB = 8888,
};

/* For the Graphics' own lines, fills and text, until its colour is next set. */
void midp_direct_graphics_set_argb_color(MidpDirectGraphics *g, int32_t argb);
int32_t midp_direct_graphics_get_alpha_component(const MidpDirectGraphics *g);

/* 1_GRAY_VERTICAL on a black-and-white screen, and otherwise USHORT_4444_ARGB. */
int32_t midp_direct_graphics_get_native_pixel_format(const MidpDirectGraphics *g);

MidpStatus midp_direct_graphics_draw_image(MidpDirectGraphics *g, const MidpImage *image, int32_t x,
                                           int32_t y, int32_t anchor, int32_t manipulation);

/* A fill includes its outline, and follows the even-odd rule. NullPointerException, and
 * ArrayIndexOutOfBoundsException for points outside an array. A fill may run out of memory. */
void midp_direct_graphics_draw_triangle(MidpDirectGraphics *g, int32_t x1, int32_t y1, int32_t x2,
                                        int32_t y2, int32_t x3, int32_t y3, int32_t argb);
MidpStatus midp_direct_graphics_fill_triangle(MidpDirectGraphics *g, int32_t x1, int32_t y1,
                                              int32_t x2, int32_t y2, int32_t x3, int32_t y3,
                                              int32_t argb);
MidpStatus midp_direct_graphics_draw_polygon(MidpDirectGraphics *g, const int32_t *xs,
                                             int32_t xs_length, int32_t x_offset, const int32_t *ys,
                                             int32_t ys_length, int32_t y_offset, int32_t count,
                                             int32_t argb);
MidpStatus midp_direct_graphics_fill_polygon(MidpDirectGraphics *g, const int32_t *xs,
                                             int32_t xs_length, int32_t x_offset, const int32_t *ys,
                                             int32_t ys_length, int32_t y_offset, int32_t count,
                                             int32_t argb);

/* `offset` and `scanlength` count pixels, however many a byte holds. A mask may be NULL, and is 0
 * where the pixel is transparent. NullPointerException; ArrayIndexOutOfBoundsException;
 * IllegalArgumentException for a negative size, or a format that is not one of the array's type. */
MidpStatus midp_direct_graphics_draw_pixels(MidpDirectGraphics *g, const int16_t *pixels,
                                            int32_t pixels_length, bool transparency,
                                            int32_t offset, int32_t scanlength, int32_t x,
                                            int32_t y, int32_t width, int32_t height,
                                            int32_t manipulation, int32_t format);
MidpStatus midp_direct_graphics_draw_pixels_ints(MidpDirectGraphics *g, const int32_t *pixels,
                                                 int32_t pixels_length, bool transparency,
                                                 int32_t offset, int32_t scanlength, int32_t x,
                                                 int32_t y, int32_t width, int32_t height,
                                                 int32_t manipulation, int32_t format);
MidpStatus midp_direct_graphics_draw_pixels_bytes(MidpDirectGraphics *g, const int8_t *pixels,
                                                  int32_t pixels_length, const int8_t *mask,
                                                  int32_t mask_length, int32_t offset,
                                                  int32_t scanlength, int32_t x, int32_t y,
                                                  int32_t width, int32_t height,
                                                  int32_t manipulation, int32_t format);

/* These ignore the clip, and leave the array alone where the region lies outside the picture. They
 * fail as those above do, and with an IllegalArgumentException for a negative x or y. */
MidpStatus midp_direct_graphics_get_pixels(MidpDirectGraphics *g, int16_t *pixels,
                                           int32_t pixels_length, int32_t offset,
                                           int32_t scanlength, int32_t x, int32_t y, int32_t width,
                                           int32_t height, int32_t format);
MidpStatus midp_direct_graphics_get_pixels_ints(MidpDirectGraphics *g, int32_t *pixels,
                                                int32_t pixels_length, int32_t offset,
                                                int32_t scanlength, int32_t x, int32_t y,
                                                int32_t width, int32_t height, int32_t format);
MidpStatus midp_direct_graphics_get_pixels_bytes(MidpDirectGraphics *g, int8_t *pixels,
                                                 int32_t pixels_length, int8_t *mask,
                                                 int32_t mask_length, int32_t offset,
                                                 int32_t scanlength, int32_t x, int32_t y,
                                                 int32_t width, int32_t height, int32_t format);

/* ---- DeviceControl ---- */

/* Light 0 is the backlight, and the only one. A level or a frequency is from 0 to 100, and a
 * duration is 0 or more milliseconds; else IllegalArgumentException. None of these blocks. */
MidpStatus midp_device_control_set_lights(MidpPhone *phone, int32_t number, int32_t level);
MidpStatus midp_device_control_flash_lights(MidpPhone *phone, int64_t duration);
MidpStatus midp_device_control_start_vibra(MidpPhone *phone, int32_t frequency, int64_t duration);
void midp_device_control_stop_vibra(MidpPhone *phone);

MIDP_END_DECLARATIONS

#endif
