/* Draws the marks as thin outlines, just inside the pixels that each box covers. */
#include "host/overlay/overlay.h"

enum { FAR_OFF = 1 << 12 }; /* in the phone's pixels; no screen is as large */

typedef struct {
    MidpOverlayFill *fill;
    void *context;
    uint32_t color;
    int32_t width, zoom;
    MidpArea clip;
} Pen;

static void fill_box(const Pen *pen, MidpBox box)
{
    MidpArea area = midp_area_intersect(pen->clip, box.x, box.y, box.w, box.h);
    if (!midp_area_is_empty(area))
        pen->fill(pen->context, midp_box_of_area(area), pen->color);
}

static void draw_box(const Pen *pen, MidpBox box)
{
    int32_t across = (int32_t)midp_min(pen->width, box.w),
            down = (int32_t)midp_min(pen->width, box.h);
    const MidpBox sides[] = {{box.x, box.y, box.w, down},
                             {box.x, box.y + box.h - down, box.w, down},
                             {box.x, box.y, across, box.h},
                             {box.x + box.w - across, box.y, across, box.h}};
    for (size_t side = 0; side < sizeof sides / sizeof sides[0]; side++)
        fill_box(pen, sides[side]);
}

/* Walks an eighth of the circle, and mirrors each step to the other seven. */
static void draw_circle(const Pen *pen, MidpBox box)
{
    int64_t radius = (box.w - pen->width) / 2;
    for (int64_t across = radius, down = 0; down <= across; down++) {
        across -= across * across + down * down > radius * radius + radius;
        for (int32_t part = 0; part < 8; part++) {
            int64_t dx = part & 4 ? down : across, dy = part & 4 ? across : down;
            MidpBox dot = {(int32_t)(box.x + radius + (part & 1 ? dx : -dx)),
                           (int32_t)(box.y + radius + (part & 2 ? dy : -dy)), pen->width,
                           pen->width};
            fill_box(pen, dot);
        }
    }
}

/* For a point, whose outline would be too small to see. */
static void draw_cross(const Pen *pen, MidpBox box)
{
    int32_t arm = 3 * pen->zoom, aside = (pen->zoom - pen->width) / 2;
    fill_box(pen, (MidpBox){box.x - arm, box.y + aside, 2 * arm + pen->zoom, pen->width});
    fill_box(pen, (MidpBox){box.x + aside, box.y - arm, pen->width, 2 * arm + pen->zoom});
}

static MidpBox zoomed(MidpBox box, int32_t zoom)
{
    int32_t left = midp_clamp(box.x, -FAR_OFF, FAR_OFF), top = midp_clamp(box.y, -FAR_OFF, FAR_OFF);
    int32_t right = midp_clamp((int64_t)box.x + box.w, left, FAR_OFF);
    int32_t bottom = midp_clamp((int64_t)box.y + box.h, top, FAR_OFF);
    /* A box of no size still shows, as a line. */
    return (MidpBox){left * zoom, top * zoom, (int32_t)midp_max((right - left) * zoom, 1),
                     (int32_t)midp_max((bottom - top) * zoom, 1)};
}

/* A dark line inside the bright one keeps it in sight on any picture. The verdicts differ in the
 * width of their lines as well as in colour. */
static void draw_mark(Pen pen, const MidpMark *mark)
{
    static const uint32_t colors[] = {
        [MIDP_MARK_MISS] = 0x30D0FF, [MIDP_MARK_HIT] = 0xFFE030, [MIDP_MARK_WRONG] = 0xFF2848};
    int32_t zoom = pen.zoom, width = (int32_t)midp_min(1 + mark->verdict, zoom);
    void (*draw)(const Pen *, MidpBox) = mark->is_round ? draw_circle : draw_box;
    if (mark->box.w <= 1 && mark->box.h <= 1)
        draw = draw_cross;
    pen.color = 0x101018;
    pen.width = width + 1;
    if (zoom > 1)
        draw(&pen, zoomed(mark->box, zoom));
    pen.color = colors[mark->verdict];
    pen.width = width;
    draw(&pen, zoomed(mark->box, zoom));
}

void midp_overlay_draw(const MidpMarks *marks, int32_t zoom, MidpOverlayFill *fill, void *context)
{
    MidpBox canvas = zoomed(marks->canvas, zoom);
    Pen pen = {fill, context, .zoom = zoom,
               .clip = {canvas.x, canvas.y, canvas.x + canvas.w, canvas.y + canvas.h}};
    for (int32_t index = marks->count; index-- > 0;)
        draw_mark(pen, &marks->at[index]);
}

static void fill_picture(void *picture, MidpBox box, uint32_t color)
{
    MidpArea area = midp_area_intersect(midp_surface_area(picture), box.x, box.y, box.w, box.h);
    if (!midp_area_is_empty(area))
        midp_pixels_fill(picture, area, MIDP_OPAQUE | color);
}

MidpSurface midp_overlay_picture(MidpPixels screen, const MidpMarks *marks, int32_t zoom)
{
    MidpSurface picture = midp_surface_new(screen.width * zoom, screen.height * zoom);
    if (!picture.pixels)
        return picture;
    for (int32_t y = 0; y < picture.height; y++)
        for (int32_t x = 0; x < picture.width; x++)
            *midp_surface_at(&picture, x, y) = screen.pixels[y / zoom * screen.stride + x / zoom];
    midp_overlay_draw(marks, zoom, fill_picture, &picture);
    return picture;
}
