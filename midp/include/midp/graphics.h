/* javax.microedition.lcdui.Graphics: drawing on a Canvas or a mutable Image.
 *
 * Coordinates name the lines between pixels. A fill inks what lies inside them, and the pen of an
 * outline inks the pixel below and to the right of each point, so an outline is one pixel larger:
 *
 *     fill_rect(0, 0, 3, 2)    ###      draw_rect(0, 0, 3, 2)    ####
 *                              ###                               #..#
 *                                                                ####
 *
 * A negative width or height draws nothing. Every int32_t is a safe argument, and a call costs no
 * more than its visible pixels. There is no Sprite: to draw one frame of a sheet, set the clip to
 * where the frame should appear and draw the whole sheet, shifted:
 *
 *     midp_graphics_set_clip(g, x, y, width, height);
 *     midp_graphics_draw_image(g, sheet, x - frame * width, y, 0);
 */
#ifndef MIDP_GRAPHICS_H
#define MIDP_GRAPHICS_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

/* An anchor says which point of a text or image lies at x, y. It is one horizontal and one
 * vertical constant, or 0 for the top left. Anything else is an IllegalArgumentException. */
enum {
    MIDP_GRAPHICS_HCENTER = 1,
    MIDP_GRAPHICS_VCENTER = 2, /* images only */
    MIDP_GRAPHICS_LEFT = 4,
    MIDP_GRAPHICS_RIGHT = 8,
    MIDP_GRAPHICS_TOP = 16,
    MIDP_GRAPHICS_BOTTOM = 32,
    MIDP_GRAPHICS_BASELINE = 64, /* text only */
};

enum { MIDP_GRAPHICS_SOLID = 0, MIDP_GRAPHICS_DOTTED = 1 };

/* ---- Origin and clip ---- */

/* Moves the origin by x, y. The clip stays where it is on the screen. */
void midp_graphics_translate(MidpGraphics *g, int32_t x, int32_t y);
int32_t midp_graphics_get_translate_x(const MidpGraphics *g);
int32_t midp_graphics_get_translate_y(const MidpGraphics *g);

/* Replaces the clip. */
void midp_graphics_set_clip(MidpGraphics *g, int32_t x, int32_t y, int32_t width, int32_t height);
/* Shrinks the clip to its part inside the rectangle. */
void midp_graphics_clip_rect(MidpGraphics *g, int32_t x, int32_t y, int32_t width, int32_t height);

/* The part of the clip that lies on the target. An empty one is 0 by 0, at the target's corner. */
int32_t midp_graphics_get_clip_x(const MidpGraphics *g);
int32_t midp_graphics_get_clip_y(const MidpGraphics *g);
int32_t midp_graphics_get_clip_width(const MidpGraphics *g);
int32_t midp_graphics_get_clip_height(const MidpGraphics *g);

/* ---- Colour, stroke and font ---- */

/* 0xRRGGBB; the top byte is dropped. The screen shows the nearest colour that it has. */
void midp_graphics_set_color(MidpGraphics *g, int32_t color);
/* IllegalArgumentException outside 0..255. */
MidpStatus midp_graphics_set_color_rgb(MidpGraphics *g, int32_t red, int32_t green, int32_t blue);
MidpStatus midp_graphics_set_gray_scale(MidpGraphics *g, int32_t value);

/* The colour that was set, not the one that is shown. */
int32_t midp_graphics_get_color(const MidpGraphics *g);
int32_t midp_graphics_get_red_component(const MidpGraphics *g);
int32_t midp_graphics_get_green_component(const MidpGraphics *g);
int32_t midp_graphics_get_blue_component(const MidpGraphics *g);
/* The value given to set_gray_scale, or else the colour's brightness. */
int32_t midp_graphics_get_gray_scale(const MidpGraphics *g);

/* DOTTED is two pixels on and one off, for outlines only. IllegalArgumentException for others. */
MidpStatus midp_graphics_set_stroke_style(MidpGraphics *g, int32_t style);
int32_t midp_graphics_get_stroke_style(const MidpGraphics *g);

/* NULL selects the default font. */
void midp_graphics_set_font(MidpGraphics *g, const MidpFont *font);
const MidpFont *midp_graphics_get_font(const MidpGraphics *g);

/* ---- Shapes ---- */

/* Inks both ends. */
void midp_graphics_draw_line(MidpGraphics *g, int32_t x1, int32_t y1, int32_t x2, int32_t y2);

void midp_graphics_draw_rect(MidpGraphics *g, int32_t x, int32_t y, int32_t width, int32_t height);
void midp_graphics_fill_rect(MidpGraphics *g, int32_t x, int32_t y, int32_t width, int32_t height);

/* The corners are quarters of an ellipse with these diameters, capped at the rectangle's size. */
void midp_graphics_draw_round_rect(MidpGraphics *g, int32_t x, int32_t y, int32_t width,
                                   int32_t height, int32_t arc_width, int32_t arc_height);
void midp_graphics_fill_round_rect(MidpGraphics *g, int32_t x, int32_t y, int32_t width,
                                   int32_t height, int32_t arc_width, int32_t arc_height);

/* Part of the ellipse in the rectangle; the fill is a pie slice. Angles are degrees, counter-
 * clockwise from 3 o'clock, and stretch with the rectangle: 45 points at its top right corner.
 * `arc_angle` is the sweep, not the end. */
void midp_graphics_draw_arc(MidpGraphics *g, int32_t x, int32_t y, int32_t width, int32_t height,
                            int32_t start_angle, int32_t arc_angle);
void midp_graphics_fill_arc(MidpGraphics *g, int32_t x, int32_t y, int32_t width, int32_t height,
                            int32_t start_angle, int32_t arc_angle);

/* ---- Images and text. NULL is a NullPointerException. ---- */

MidpStatus midp_graphics_draw_image(MidpGraphics *g, const MidpImage *image, int32_t x, int32_t y,
                                    int32_t anchor);

MidpStatus midp_graphics_draw_string(MidpGraphics *g, const char *string, int32_t x, int32_t y,
                                     int32_t anchor);
/* StringIndexOutOfBoundsException for a range outside the string. */
MidpStatus midp_graphics_draw_substring(MidpGraphics *g, const char *string, int32_t offset,
                                        int32_t length, int32_t x, int32_t y, int32_t anchor);
MidpStatus midp_graphics_draw_char(MidpGraphics *g, uint16_t character, int32_t x, int32_t y,
                                   int32_t anchor);
/* ArrayIndexOutOfBoundsException for a range outside the array. */
MidpStatus midp_graphics_draw_chars(MidpGraphics *g, const uint16_t *data, int32_t data_length,
                                    int32_t offset, int32_t length, int32_t x, int32_t y,
                                    int32_t anchor);

MIDP_END_DECLARATIONS

#endif
