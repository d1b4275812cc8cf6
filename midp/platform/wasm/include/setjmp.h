/* wasi-libc has no long jumps, and libpng reports its errors by one. See ../long_jump.c. */
#ifndef MIDP_PLATFORM_WASM_SETJMP_H
#define MIDP_PLATFORM_WASM_SETJMP_H

#include <stdint.h>

typedef uintptr_t jmp_buf[1];
typedef jmp_buf sigjmp_buf;

__attribute__((returns_twice)) int setjmp(jmp_buf place);
_Noreturn void longjmp(jmp_buf place, int value);

#endif
