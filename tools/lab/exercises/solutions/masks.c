#include "exercise.h"

bool masks_overlap(Mask a, Mask b)
{
    /* This also keeps the shift below 32. */
    int32_t shift = b.x - a.x;
    if (shift >= a.w || -shift >= b.w)
        return false;
    for (int32_t row = 0; row < a.h; row++) {
        int32_t b_row = a.y + row - b.y;
        if (b_row < 0 || b_row >= b.h)
            continue;
        uint32_t lined_up = shift >= 0 ? b.rows[b_row] >> shift : b.rows[b_row] << -shift;
        if (a.rows[row] & lined_up)
            return true;
    }
    return false;
}
