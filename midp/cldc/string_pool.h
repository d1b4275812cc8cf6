/* The strings that the phone keeps for a game in C. Equal strings are kept once, and counted. */
#ifndef MIDP_CLDC_STRING_POOL_H
#define MIDP_CLDC_STRING_POOL_H

#include "base/base.h"

typedef struct MidpStringPool MidpStringPool;

/* Gives the phone's copy of the text. OutOfMemoryError. */
MidpStatus midp_string_keep(MidpPhone *phone, MidpText text, const char **string);

/* The same for a caller that has no status to return: it reports the failure, and gives "". */
const char *midp_string_kept(MidpPhone *phone, MidpText text);

/* Reports an uncaught OutOfMemoryError, and gives "". */
const char *midp_string_lost(MidpPhone *phone);

/* How many different strings the phone keeps. */
size_t midp_string_pool_count(const MidpPhone *phone);

#endif
