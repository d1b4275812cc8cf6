/* An input, read as a row of decisions. Once it is used up, every throw gives 0. */
#ifndef TESTS_FUZZ_VM_DICE_H
#define TESTS_FUZZ_VM_DICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *at, *end;
} Dice;

static inline bool dice_are_left(const Dice *dice)
{
    return dice->at < dice->end;
}

static inline uint64_t dice_bytes(Dice *dice, int count)
{
    uint64_t number = 0;
    while (count-- > 0)
        number = number << 8 | (dice_are_left(dice) ? *dice->at++ : 0);
    return number;
}

/* From 0 to below `limit`, which is at most 65536. */
static inline size_t dice_below(Dice *dice, size_t limit)
{
    return limit > 1 ? dice_bytes(dice, limit > 256 ? 2 : 1) % limit : 0;
}

#define DICE_PICK(dice, array) (array)[dice_below(dice, sizeof(array) / sizeof((array)[0]))]

#endif
