#include "figure.h"

#include <string.h>

typedef struct {
    const char *rows[FIGURE_SIZE];
    ActorMargins margins;
    ActorBox boxes[FIGURE_BOXES];
} Picture;

/* clang-format off */
static const Picture knight = {
    {"............",
     "...##.......",
     "..####......",
     "..####......",
     "...##...#...",
     ".###########",
     ".#####..#...",
     "..####......",
     "..####......",
     "..#..#......",
     "..#..#......",
     ".##..##....."},
    {1, 1, 5, 0},
    {{2, 1, 4, 4}, {1, 5, 11, 1}, {1, 6, 5, 6}}};

static const Picture bat = {
    {"............",
     "............",
     "#..........#",
     "##..#..#..##",
     "###.####.###",
     "############",
     ".##########.",
     ".#..####..#.",
     ".....##.....",
     "............",
     "............",
     "............"},
    {1, 3, 1, 4},
    {{0, 2, 2, 4}, {1, 4, 10, 4}, {10, 2, 2, 4}}};
/* clang-format on */

static const Picture *picture_of(Shape figure)
{
    return figure.kind == SHAPE_KNIGHT ? &knight : &bat;
}

static int32_t scale_of(Shape figure)
{
    return figure.box.w / FIGURE_SIZE;
}

bool figure_has_pixel(Shape figure, int64_t x, int64_t y)
{
    return picture_of(figure)->rows[y / scale_of(figure)][x / scale_of(figure)] == '#';
}

ActorMargins figure_margins(Shape figure)
{
    ActorMargins margins = picture_of(figure)->margins;
    int32_t scale = scale_of(figure);
    return (ActorMargins){margins.left * scale, margins.top * scale, margins.right * scale,
                          margins.bottom * scale};
}

ActorCompound figure_compound(Shape figure, ActorBox boxes[FIGURE_BOXES])
{
    int32_t scale = scale_of(figure);
    for (int32_t index = 0; index < FIGURE_BOXES; index++) {
        ActorBox box = picture_of(figure)->boxes[index];
        boxes[index] = (ActorBox){box.x * scale, box.y * scale, box.w * scale, box.h * scale};
    }
    return actor_compound(boxes, FIGURE_BOXES);
}

ActorMask figure_mask(Shape figure, uint32_t words[FIGURE_MASK_WORDS])
{
    int32_t size = figure.box.w, words_per_row = (size + 31) / 32;
    memset(words, 0, FIGURE_MASK_WORDS * sizeof *words);
    for (int32_t y = 0; y < size; y++)
        for (int32_t x = 0; x < size; x++)
            if (figure_has_pixel(figure, x, y))
                words[y * words_per_row + x / 32] |= UINT32_C(1) << (31 - x % 32);
    return (ActorMask){size, size, words};
}
