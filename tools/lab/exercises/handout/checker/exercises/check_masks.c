/* masks.c. Boxes a and b are the masks' frames. */
#include "../catalogue.h"

#include <stdio.h>

/* The case's numbers: what each frame holds, and which pixels of it. */
enum { PATTERN, SEED };
enum { FIGURES, ONE_PIXEL_EACH, SPECKLES };
enum { FIGURE_SIZE = 12 };

/* The lab's two figures, so that the lab can show a case. */
/* clang-format off */
static const char figures[FIGURE_SIZE][2][FIGURE_SIZE + 1] = {
    {"............", "............"},
    {"...##.......", "............"},
    {"..####......", "#..........#"},
    {"..####......", "##..#..#..##"},
    {"...##...#...", "###.####.###"},
    {".###########", "############"},
    {".#####..#...", ".##########."},
    {"..####......", ".#..####..#."},
    {"..####......", ".....##....."},
    {"..#..#......", "............"},
    {"..#..#......", "............"},
    {".##..##.....", "............"},
};
/* clang-format on */

static uint32_t bit_of(int64_t column)
{
    return UINT32_C(1) << (31 - column);
}

static void draw_figure(Mask *mask, int which)
{
    for (int row = 0; row < FIGURE_SIZE; row++)
        for (int column = 0; column < FIGURE_SIZE; column++)
            mask->rows[row] |= figures[row][which][column] == '#' ? bit_of(column) : 0;
}

/* Mistakes show at the rim, so half of the choices lie there. */
static int64_t choose_line(Chooser *chooser, int32_t size)
{
    return clamped(choose(chooser, -size / 2, size + size / 2), 0, size - 1);
}

static Mask mask_of(const Case *it, int which)
{
    Box frame = which ? it->b : it->a;
    Mask mask = {.x = frame.x, .y = frame.y, .w = frame.w, .h = frame.h};
    if (it->numbers[PATTERN] == FIGURES) {
        draw_figure(&mask, which);
        return mask;
    }
    Chooser chooser = chooser_from_seed(2 * it->numbers[SEED] + which);
    int count = it->numbers[PATTERN] == SPECKLES ? frame.w + frame.h : 1;
    for (int pixel = 0; pixel < count; pixel++) {
        int64_t row = choose_line(&chooser, frame.h);
        mask.rows[row] |= bit_of(choose_line(&chooser, frame.w));
    }
    return mask;
}

static bool is_opaque(const Mask *mask, int64_t x, int64_t y)
{
    int64_t column = x - mask->x, row = y - mask->y;
    return column >= 0 && column < mask->w && row >= 0 && row < mask->h &&
           mask->rows[row] & bit_of(column);
}

static Answer ask(Function function, const Case *it)
{
    return (Answer){.yes = ((bool (*)(Mask, Mask))function)(mask_of(it, 0), mask_of(it, 1))};
}

static Answer truth(const Case *it)
{
    if (!share_a_pixel(it->a, it->b))
        return (Answer){.yes = false};
    Mask a = mask_of(it, 0), b = mask_of(it, 1);
    for (int32_t y = a.y; y < a.y + a.h; y++)
        for (int32_t x = a.x; x < a.x + a.w; x++)
            if (is_opaque(&a, x, y) && is_opaque(&b, x, y))
                return (Answer){.yes = true};
    return (Answer){.yes = false};
}

static Case speckled_case(Chooser *chooser, const Round *round)
{
    Case it = large_boxes(chooser, round);
    it.numbers[PATTERN] = (int32_t)choose(chooser, ONE_PIXEL_EACH, SPECKLES);
    it.numbers[SEED] = (int32_t)choose(chooser, 0, USUAL_LIMIT);
    return it;
}

/* A shift by 32 more, or by any power of two more, is the same shift to a processor. */
static Case far_case(Chooser *chooser, const Round *round)
{
    Case it = speckled_case(chooser, round);
    Move both = {0, 0};
    both.dx = choose_signed(chooser, USUAL_LIMIT / 3);
    both.dy = choose_signed(chooser, USUAL_LIMIT / 3);
    it.a = box_moved(it.a, both);
    it.b = box_moved(it.b, both);
    int32_t sign = choose(chooser, 0, 1) ? 1 : -1, distance = sign * (1 << choose(chooser, 5, 16));
    int32_t *parted[] = {&it.b.x, &it.b.y, &both.dx};
    *parted[choose(chooser, 0, COUNT_OF(parted) - 1)] += distance;
    return it;
}

static const Round knight_and_bat = {small_boxes, .apart = 13, FIGURE_SIZE, FIGURE_SIZE};
static const Round narrow = {speckled_case, 1000, .largest = 4};
static const Round wide = {speckled_case, 2500, .largest = 32,
                           .hint = "Narrow masks pass. A row has 32 bits, and its top bit is a "
                                   "pixel like any other: keep rows in uint32_t. A shift by 32 or "
                                   "more is undefined, so rule it out first."};
static const Round far = {far_case, 1500, .largest = 32,
                          .hint = "Masks near each other and near 0, 0 pass. A shift by 32 or "
                                  "more does not clear a row: it is undefined. Test the frames "
                                  "first, and keep positions in 32 bits."};

static bool answers_as_frames_do(const Failure *failure)
{
    return failure->given.yes == share_a_pixel(failure->it.a, failure->it.b) && failure->given.yes;
}

static bool answers_as_if_b_lay_at(const Failure *failure, int32_t x, int32_t y)
{
    Case moved = failure->it;
    moved.b.x = x;
    moved.b.y = y;
    return failure->given.yes == truth(&moved).yes;
}

static bool shifts_the_wrong_way(const Failure *failure)
{
    return answers_as_if_b_lay_at(failure, 2 * failure->it.a.x - failure->it.b.x, failure->it.b.y);
}

static bool does_not_shift(const Failure *failure)
{
    return answers_as_if_b_lay_at(failure, failure->it.a.x, failure->it.b.y);
}

static bool fails_with_b_on_the_left(const Failure *failure)
{
    return failure->it.b.x < failure->it.a.x;
}

/* The mask further right starts a row with an opaque pixel, and the other has one left of it. */
static bool copies_the_top_bit(const Failure *failure)
{
    bool b_is_right = failure->it.b.x > failure->it.a.x;
    Mask left = mask_of(&failure->it, !b_is_right), right = mask_of(&failure->it, b_is_right);
    for (int32_t y = right.y; y < right.y + right.h; y++)
        for (int32_t x = left.x; x < right.x; x++)
            if (is_opaque(&right, right.x, y) && is_opaque(&left, x, y))
                return failure->given.yes;
    return false;
}

static const Hint hints[] = {
    {copies_the_top_bit, "Your shift invents pixels. On a signed number, >> copies the top bit, so "
                         "keep rows in uint32_t."},
    {shifts_the_wrong_way,
     "You shift the wrong way. The top bit is the leftmost pixel, so >> moves "
     "a row to the right."},
    {fails_with_b_on_the_left, "It goes wrong when b is left of a. A shift by a negative number is "
                               "undefined: shift the other way, or shift the other row."},
    {does_not_shift, "The frames do not start in the same column. Shift one row by the difference "
                     "of the two x, and then AND them."},
    {answers_as_frames_do, "The frames overlap, but no pixel is opaque in both. AND the rows that "
                           "lie on each other, with &, not &&."},
    {NULL, "Row y of the screen is a.rows[y - a.y] and b.rows[y - b.y]. Look at every row that "
           "both frames have, and at no other."},
};

static char mark_at(const Case *it, int64_t x, int64_t y)
{
    Mask a = mask_of(it, 0), b = mask_of(it, 1);
    return mark_of(is_opaque(&a, x, y), is_opaque(&b, x, y),
                   covers(it->a, x, y) || covers(it->b, x, y) ? '-' : '.');
}

static void show_mask(const char *name, Mask mask)
{
    show_box(name, (Box){mask.x, mask.y, mask.w, mask.h});
    for (int row = 0; row < mask.h; row++)
        printf("%s 0x%08X",
               row == 0  ? "        rows"
               : row % 6 ? ""
                         : "\n            ",
               mask.rows[row]);
    printf("\n");
}

static void show_case(const Case *it)
{
    show_mask("a", mask_of(it, 0));
    show_mask("b", mask_of(it, 1));
    show_picture(it, mark_at, (Box[]){it->a, it->b}, 2,
                 "Each mark is 1 pixel wide. - is a transparent pixel of a frame, and # is opaque "
                 "in both a and b.");
}

static void show_in_lab(const char *lesson, const Case *it)
{
    show_lab_command(lesson, (int32_t[]){it->a.x, it->a.y, 1, it->b.x, it->b.y, 1},
                     it->numbers[PATTERN] == FIGURES ? 6 : 0);
}

const Exercise exercise_masks = {
    .file = "masks.c",
    .function = "masks_overlap",
    .lesson = "masks",
    .ask = ask,
    .truth = truth,
    .rounds = {&knight_and_bat, &narrow, &wide, &far},
    .hints = hints,
    .show_case = show_case,
    .show_answer = show_yes_or_no,
    .show_in_lab = show_in_lab,
};
