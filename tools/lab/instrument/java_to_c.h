/* The C for the little Java that the listings use. Each line stays one line, and comments stay.
 *
 *     boolean, long     bool, int64_t
 *     Box a, a.x        Box *a, a->x
 *     Math.abs          abs
 *     hitsEdges         hits_edges
 *
 * The rest is copied, and so has to mean the same in C. With -fwrapv, sums and products do. */
#ifndef LAB_INSTRUMENT_JAVA_TO_C_H
#define LAB_INSTRUMENT_JAVA_TO_C_H

#include "tokens.h"

/* `tokens` are those of `java`. The caller frees the text. NULL if memory ran out. */
char *java_to_c(const char *java, const Token *tokens);

#endif
