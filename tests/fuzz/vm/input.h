/* The fuzzer's input, read as a series of choices. Once it is used up, every choice is 0. */
#ifndef TESTS_FUZZ_VM_INPUT_H
#define TESTS_FUZZ_VM_INPUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *at, *end;
} FuzzInput;

static inline bool has_input(const FuzzInput *input)
{
    return input->at < input->end;
}

static inline uint64_t consume_bytes(FuzzInput *input, int count)
{
    uint64_t number = 0;
    while (count-- > 0)
        number = number << 8 | (has_input(input) ? *input->at++ : 0);
    return number;
}

/* From 0 to below `limit`, which is at most 65536. */
static inline size_t consume_below(FuzzInput *input, size_t limit)
{
    return limit > 1 ? consume_bytes(input, limit > 256 ? 2 : 1) % limit : 0;
}

#define CONSUME_ONE_OF(input, array)                                                               \
    (array)[consume_below(input, sizeof(array) / sizeof((array)[0]))]

#endif
