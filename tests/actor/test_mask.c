/* Bit masks, against lists of their pixels. */
#include "actor/cases.h"
#include "support/suite.h"

#include <actor/mask.h>

#include <stdlib.h>

enum { MOST_PIXELS = 8 };

/* The words are allocated exactly, so that a sanitizer sees a read past them. */
typedef struct {
    ActorMask mask;
    uint32_t *words;
    int32_t count, xs[MOST_PIXELS], ys[MOST_PIXELS];
} Figure;

static int64_t words_in_row(int64_t width)
{
    return (width + 31) / 32;
}

/* The bits past the width are all set, because they must be ignored. */
static Figure blank_figure(int32_t width, int32_t height)
{
    uint32_t *words = calloc((size_t)(words_in_row(width) * height), sizeof *words);
    if (!words)
        abort();
    for (int32_t row = 1; row <= height && width % 32; row++)
        words[row * words_in_row(width) - 1] = UINT32_MAX >> width % 32;
    return (Figure){.mask = {width, height, words}, .words = words};
}

static void add_pixel(Figure *figure, int32_t x, int32_t y)
{
    figure->words[y * words_in_row(figure->mask.width) + x / 32] |= UINT32_C(1) << (31 - x % 32);
    figure->xs[figure->count] = x;
    figure->ys[figure->count++] = y;
}

static bool has_pixel_in(const Figure *figure, WideBox box)
{
    for (int32_t i = 0; i < figure->count; i++)
        if (wide_has_pixel(box, figure->xs[i], figure->ys[i]))
            return true;
    return false;
}

static bool check_masks(const Figure *a, int32_t ax, int32_t ay, const Figure *b, int32_t bx,
                        int32_t by)
{
    bool is_hit = false;
    for (int32_t i = 0; i < b->count; i++)
        is_hit |=
            has_pixel_in(a, (WideBox){(Wide)bx + b->xs[i] - ax, (Wide)by + b->ys[i] - ay, 1, 1});
    EXPECT(actor_mask_overlaps(&a->mask, ax, ay, &b->mask, bx, by) == is_hit &&
               actor_mask_overlaps(&b->mask, bx, by, &a->mask, ax, ay) == is_hit,
           "%dx%d at %d, %d and %dx%d at %d, %d", a->mask.width, a->mask.height, ax, ay,
           b->mask.width, b->mask.height, bx, by);
    return is_hit;
}

static bool check_box(const Figure *figure, int32_t x, int32_t y, ActorBox box)
{
    const ActorMask *mask = &figure->mask;
    bool is_hit = has_pixel_in(figure, wide_box(box, -(Wide)x, -(Wide)y));
    EXPECT(actor_mask_overlaps_box(mask, x, y, box) == is_hit, "%dx%d at %d, %d and " BOX_FORMAT,
           mask->width, mask->height, x, y, BOX_FIELDS(box));
    EXPECT(actor_mask_has_pixel(mask, box.x, box.y) ==
               has_pixel_in(figure, (WideBox){box.x, box.y, 1, 1}),
           "pixel %d, %d of %dx%d", box.x, box.y, mask->width, mask->height);
    return is_hit;
}

static Figure figure_of_bits(int32_t width, int32_t height, int32_t bits)
{
    Figure figure = blank_figure(width, height);
    for (int32_t bit = 0; bit < width * height; bit++)
        if (bits >> bit & 1)
            add_pixel(&figure, bit % width, bit / width);
    return figure;
}

TEST(every_small_mask_agrees_with_its_pixels)
{
    for (int32_t pair = 0; pair < 64 * 64; pair++) {
        Figure a = figure_of_bits(3, 2, pair / 64), b = figure_of_bits(2, 3, pair % 64);
        for (int32_t x = -3; x <= 4; x++)
            for (int32_t y = -4; y <= 3; y++) {
                check_masks(&a, 0, 0, &b, x, y);
                check_box(&a, 1, -1, (ActorBox){x, y, pair % 8 - 1, pair / 8 % 8 - 1});
            }
        free(a.words);
        free(b.words);
    }
}

static const int32_t widths[] = {31, 32, 33, 64, 70};

TEST_EACH(every_bit_meets_every_other_across_the_ends_of_words, widths)
{
    int32_t width = widths[_i];
    for (int32_t pair = 0; pair < width * 70; pair++) {
        Figure a = blank_figure(width, 2), b = blank_figure(70, 1);
        add_pixel(&a, pair % width, 1);
        add_pixel(&b, pair / width, 0);
        for (int32_t slip = -33; slip <= 33; slip++)
            check_masks(&a, 0, 0, &b, a.xs[0] - b.xs[0] + slip, 1);
        for (int32_t x = -1; x <= width; x += 1 + pair % 3)
            check_box(&a, 0, 0, (ActorBox){x, 1, pair / width, 1});
        free(a.words);
        free(b.words);
    }
}

static Figure roll_figure(Dice *dice)
{
    int32_t width = (int32_t)roll(dice, 1, 130), height = (int32_t)roll(dice, 1, 4);
    Figure figure = blank_figure(width, height);
    for (int64_t left = roll(dice, 1, MOST_PIXELS); left > 0; left--) {
        int32_t x = (int32_t)roll(dice, 0, width - 1);
        add_pixel(&figure, x, (int32_t)roll(dice, 0, height - 1));
    }
    return figure;
}

TEST(masks_anywhere_agree_with_their_pixels)
{
    enum { CASES = 50000 };
    Dice dice = {8};
    int32_t masks = 0, boxes = 0;
    for (int32_t i = 0; i < CASES; i++) {
        Figure a = roll_figure(&dice), b = roll_figure(&dice);
        int32_t x = roll_int32(&dice), y = roll_int32(&dice);
        ActorBox box = roll_box(&dice);
        check_masks(&a, x, y, &b, box.x, box.y);
        check_box(&a, x, y, box);
        Wide pixel_x = (Wide)x + a.xs[0], pixel_y = (Wide)y + a.ys[0];
        masks += check_masks(&a, x, y, &b, roll_near(&dice, pixel_x - b.xs[0]),
                             fitted(pixel_y - b.ys[0]));
        box.x = fitted(roll_beside(&dice, box.w, pixel_x, 1));
        box.y = fitted(roll_beside(&dice, box.h, pixel_y, 1));
        boxes += check_box(&a, x, y, box);
        free(a.words);
        free(b.words);
    }
    assert_mixed(masks, CASES);
    assert_mixed(boxes, CASES);
}

TEST(the_widest_mask_has_its_last_pixel)
{
    Figure widest = blank_figure(INT32_MAX, 1), dot = figure_of_bits(1, 1, 1);
    add_pixel(&widest, INT32_MAX - 1, 0);
    ck_assert(check_masks(&widest, 1, 0, &dot, INT32_MAX, 0));
    ck_assert(!check_masks(&widest, 0, 0, &dot, INT32_MAX, 0));
    ck_assert(check_box(&widest, 0, 0, (ActorBox){INT32_MAX - 1, 0, INT32_MAX, 1}));
    free(widest.words);
    free(dot.words);
}

static const ActorMask empty_masks[] = {
    {0, 4, NULL}, {4, 0, NULL}, {-4, 4, NULL}, {4, -4, NULL}, {INT32_MIN, INT32_MIN, NULL}};

TEST_EACH(a_mask_of_no_size_hits_nothing, empty_masks)
{
    static const uint32_t words[] = {UINT32_MAX, UINT32_MAX};
    const ActorMask *empty = &empty_masks[_i], full = {32, 2, words};
    ck_assert(!actor_mask_has_pixel(empty, 0, 0));
    ck_assert(!actor_mask_overlaps(empty, 8, 1, &full, 0, 0));
    ck_assert(!actor_mask_overlaps(&full, 0, 0, empty, 8, 1));
    ck_assert(!actor_mask_overlaps_box(empty, 0, 0, (ActorBox){-9, -9, 18, 18}));
}
