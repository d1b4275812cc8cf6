#include "oem/huffman.h"

/* A node below LEAVES is that byte. Any other is a branch. */
enum { LEAVES = 256, MAX_BRANCHES = LEAVES - 1 };

typedef struct {
    MidpCursor data;
    uint8_t byte, bits_left;
    int16_t children[MAX_BRANCHES][2];
    int16_t branch_count;
    bool is_damaged;
} Decoder;

static int read_bit(Decoder *decoder)
{
    if (decoder->bits_left == 0) {
        decoder->byte = midp_cursor_byte(&decoder->data);
        decoder->bits_left = 8;
    }
    return decoder->byte >> --decoder->bits_left & 1;
}

static int16_t read_tree(Decoder *decoder)
{
    if (!read_bit(decoder)) {
        int leaf = 0;
        for (int bit = 0; bit < 8; bit++)
            leaf = leaf << 1 | read_bit(decoder);
        return (int16_t)leaf;
    }
    if (decoder->branch_count == MAX_BRANCHES) {
        decoder->is_damaged = true;
        return 0;
    }
    int16_t branch = decoder->branch_count++;
    for (int side = 0; side < 2; side++)
        decoder->children[branch][side] = read_tree(decoder);
    return (int16_t)(LEAVES + branch);
}

size_t midp_huffman_decode(MidpCursor data, uint8_t *bytes, size_t size)
{
    Decoder decoder = {.data = data};
    int16_t root = read_tree(&decoder);
    for (size_t count = 0; count < size; count++) {
        int16_t node = root;
        while (node >= LEAVES)
            node = decoder.children[node - LEAVES][read_bit(&decoder)];
        if (decoder.is_damaged || decoder.data.has_overrun)
            return count;
        bytes[count] = (uint8_t)node;
    }
    return size;
}
