/* What clang's -enable-emscripten-sjlj turns setjmp and longjmp into. The names are the compiler's.
 *
 * A function that calls setjmp gets a table of its places, and makes its other calls through the
 * script (`invoke_` in tools/web/page/program.ts). A long jump throws an exception there. The
 * script catches it and returns, and the function then finds the jump in __THREW__ and its table.
 */
#include <stdint.h>
#include <stdlib.h>

/* NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming) */
#pragma clang diagnostic ignored "-Wmissing-prototypes"

/* A table has room for `size` places, and ends with an id of 0. */
typedef struct {
    uintptr_t id;
    uint32_t label;
} Place;

__attribute__((import_module("page"), import_name("throw"))) _Noreturn void throw_in_script(void);

uintptr_t __THREW__; /* the jmp_buf that is being jumped to, or 0 */
int __threwValue;
static int second_result;
static uintptr_t latest_id;

int getTempRet0(void)
{
    return second_result;
}

void setTempRet0(int value)
{
    second_result = value;
}

Place *saveSetjmp(uintptr_t *buffer, uint32_t label, Place *table, uint32_t size)
{
    uint32_t used = 0;
    while (table[used].id)
        used++;
    if (used == size) {
        size *= 2;
        table = realloc(table, (size + 1) * sizeof *table);
        if (!table)
            abort();
    }
    *buffer = ++latest_id;
    table[used] = (Place){latest_id, label};
    table[used + 1].id = 0;
    setTempRet0((int)size);
    return table;
}

uint32_t testSetjmp(uintptr_t id, const Place *table, uint32_t size)
{
    for (uint32_t index = 0; index < size && table[index].id; index++)
        if (table[index].id == id)
            return table[index].label;
    return 0;
}

/* The stack pointer is not restored by the jump, but by the catching function's return. */
_Noreturn void emscripten_longjmp(uintptr_t buffer, int value)
{
    __THREW__ = buffer;
    __threwValue = value ? value : 1;
    throw_in_script();
}

/* NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming) */
