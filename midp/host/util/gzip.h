/* gzip in memory. Each function returns bytes for the caller to free, or NULL. */
#ifndef MIDP_HOST_UTIL_GZIP_H
#define MIDP_HOST_UTIL_GZIP_H

#include <stdbool.h>
#include <stddef.h>

bool midp_is_gzip(const char *bytes, size_t size);

/* `size` is that of the input, and becomes that of the result. */
char *midp_gzip(const char *bytes, size_t *size);

/* The result ends with a zero byte. After a failure, `fault` is the cause. */
char *midp_gunzip(const char *bytes, size_t *size, size_t limit, const char **fault);

#endif
