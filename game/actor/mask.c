/* Collision by pixels: find the area that both shapes cover, and AND it 32 pixels at a time. */
#include <actor/mask.h>

#include "edges.h"

enum { WORD_BITS = 32 };

static Edges bounds_at(const ActorMask *mask, int32_t x, int32_t y)
{
    return edges_of((ActorBox){x, y, mask->width, mask->height});
}

/* The pixels from x, y rightward, as one word, but none from `end` on. They lie across two words
 * of the mask unless x is a multiple of 32. */
static uint32_t word_at(const ActorMask *mask, int64_t x, int64_t y, int64_t end)
{
    int64_t words_per_row = ((int64_t)mask->width + WORD_BITS - 1) / WORD_BITS;
    const uint32_t *word = mask->words + y * words_per_row + x / WORD_BITS;
    int64_t shift = x % WORD_BITS, count = min(end - x, WORD_BITS);

    uint32_t pixels = word[0] << shift;
    if (shift + count > WORD_BITS)
        pixels |= word[1] >> (WORD_BITS - shift);
    return pixels & (UINT32_MAX << (WORD_BITS - count));
}

bool actor_mask_has_pixel(const ActorMask *mask, int32_t x, int32_t y)
{
    return actor_mask_overlaps_box(mask, 0, 0, (ActorBox){x, y, 1, 1});
}

bool actor_mask_overlaps(const ActorMask *a, int32_t ax, int32_t ay, const ActorMask *b, int32_t bx,
                         int32_t by)
{
    Edges both = intersection(bounds_at(a, ax, ay), bounds_at(b, bx, by));
    if (is_empty(both))
        return false;

    for (int64_t y = both.top; y < both.bottom; y++) {
        for (int64_t x = both.left; x < both.right; x += WORD_BITS) {
            uint32_t a_pixels = word_at(a, x - ax, y - ay, both.right - ax);
            uint32_t b_pixels = word_at(b, x - bx, y - by, both.right - bx);
            if ((a_pixels & b_pixels) != 0)
                return true;
        }
    }
    return false;
}

bool actor_mask_overlaps_box(const ActorMask *mask, int32_t x, int32_t y, ActorBox box)
{
    Edges part =
        translated(intersection(bounds_at(mask, x, y), edges_of(box)), -(int64_t)x, -(int64_t)y);
    if (is_empty(part))
        return false;

    for (int64_t row = part.top; row < part.bottom; row++)
        for (int64_t column = part.left; column < part.right; column += WORD_BITS)
            if (word_at(mask, column, row, part.right) != 0)
                return true;
    return false;
}
