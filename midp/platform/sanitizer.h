/* Tells AddressSanitizer about memory that it does not manage. Without it, these do nothing. */
#ifndef MIDP_PLATFORM_SANITIZER_H
#define MIDP_PLATFORM_SANITIZER_H

#if defined(__SANITIZE_ADDRESS__)
#define MIDP_HAS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define MIDP_HAS_SANITIZER
#endif
#endif

#ifdef MIDP_HAS_SANITIZER
#include <sanitizer/asan_interface.h>
#define MIDP_ALLOW_MEMORY(start, size) __asan_unpoison_memory_region(start, size)
#define MIDP_FORBID_MEMORY(start, size) __asan_poison_memory_region(start, size)
#else
#define MIDP_ALLOW_MEMORY(start, size) ((void)(start), (void)(size))
#define MIDP_FORBID_MEMORY(start, size) ((void)(start), (void)(size))
#endif

#endif
