/* The Huffman coding of a compressed SMAF track. Its bits, highest first, are a tree and then the
 * codes. In the tree, 1 is a branch followed by its two subtrees, and 0 a leaf followed by a byte.
 */
#ifndef MIDP_OEM_HUFFMAN_H
#define MIDP_OEM_HUFFMAN_H

#include "oem/cursor.h"

/* Returns how many bytes it made, which is less than `size` if the data is damaged or cut short. */
size_t midp_huffman_decode(MidpCursor data, uint8_t *bytes, size_t size);

#endif
