#include "fuzz/host/drawing_input.h"

#include <stdlib.h>

uint8_t take_byte(DrawingInput *input)
{
    return input->next < input->end ? *input->next++ : 0;
}

static int32_t take_number(DrawingInput *input)
{
    enum { NEGATIVE = 128, NEAR_A_POWER = 176, ANY = 240 };
    uint32_t first = take_byte(input), number = 0;
    if (first < NEGATIVE)
        return (int32_t)first;
    if (first < NEAR_A_POWER)
        return NEGATIVE - 1 - (int32_t)first;
    if (first < ANY) {
        number = (1U << (first - NEAR_A_POWER) % 32) + take_byte(input) - 128;
        return (int32_t)(first - NEAR_A_POWER < 32 ? number : 0 - number);
    }
    for (int count = 0; count < 4; count++)
        number = number << 8 | take_byte(input);
    return (int32_t)number;
}

Numbers take_numbers(DrawingInput *input, int count)
{
    Numbers numbers = {{0}};
    for (int index = 0; index < count; index++)
        numbers.at[index] = take_number(input);
    return numbers;
}

void *take_array(DrawingInput *input, size_t element_size, bool is_string, int32_t *length)
{
    *length = take_byte(input);
    size_t size = (size_t)*length * element_size;
    uint8_t *bytes = calloc(size + is_string, 1);
    FUZZ_REQUIRE(bytes);
    if (element_size == sizeof(int32_t))
        for (int32_t index = 0; index < *length; index++)
            ((int32_t *)bytes)[index] = take_number(input);
    else
        for (size_t index = 0; index < size; index++)
            bytes[index] = take_byte(input);
    return bytes;
}

int32_t take_choice(DrawingInput *input, const int32_t *choices, size_t count)
{
    uint8_t byte = take_byte(input);
    return byte < 240 ? choices[byte % count] : take_number(input);
}

int32_t take_anchor(DrawingInput *input)
{
    static const int32_t anchors[] = {0, 20, 17, 24, 36, 33, 40, 6, 3, 10, 68, 65, 72};
    return TAKE_CHOICE(input, anchors);
}

MidpImage *take_image(DrawingInput *input)
{
    return input->images[take_byte(input) % IMAGE_SLOTS];
}

void keep_image(DrawingInput *input, MidpStatus status, MidpImage *const *image)
{
    if (status != MIDP_OK)
        return;
    MidpImage **slot = &input->images[take_byte(input) % IMAGE_SLOTS];
    midp_release(*slot);
    *slot = *image;
}

bool is_quick_size(int64_t width, int64_t height)
{
    return width <= 0 || height <= 0 || width * height <= 128 * 128 ||
           width * height > INT64_C(4096) * 4096;
}
