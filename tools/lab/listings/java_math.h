/* Java's Math, for the listings when they are C. Like Java's, these take an int or a long. Include
 * this last, because <stdlib.h> has an abs too: one that is undefined for the least int. */
#ifndef LAB_LISTINGS_JAVA_MATH_H
#define LAB_LISTINGS_JAVA_MATH_H

#define abs(value) ((value) < 0 ? -(value) : (value))
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))

#endif
