/* The translator's memory, its limit on work, and its one way of failing. */
#include "program.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* The largest real games take about a hundredth of this. */
enum { MOST_EFFORT = 400000000 };

void fail(Program *program, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(program->problem->text, sizeof program->problem->text, format, arguments);
    va_end(arguments);
    longjmp(program->failure, 1);
}

void fail_in(const Method *method, const char *reason)
{
    VmName name;
    vm_dotted_name(method->owner->loaded->name, &name);
    fail(method->program, "%.50s.%.30s: %s", name.text, method->member->name, reason);
}

void spend(Program *program, int64_t effort)
{
    program->effort += effort;
    if (program->effort > MOST_EFFORT)
        fail(program, "its code is too large or too tangled to translate");
}

static void *require_memory(Program *program, void *memory)
{
    if (!memory)
        fail(program, "translating it takes more than %zu MiB of memory",
             program->arena.limit >> 20);
    return memory;
}

void *allocate(Program *program, size_t count, size_t size)
{
    return require_memory(program, midp_arena_allocate(&program->arena, count ? count : 1, size));
}

void *make_room(Program *program, void *array, int32_t count, int32_t *capacity, size_t size)
{
    if (count < *capacity)
        return array;
    *capacity = count < 2 ? 2 : 2 * count;
    void *larger = allocate(program, (size_t)*capacity, size);
    return count > 0 ? memcpy(larger, array, (size_t)count * size) : larger;
}

char *keep_text(Program *program, char *text)
{
    char *copy = text ? midp_arena_copy(&program->arena, text, strlen(text)) : NULL;
    free(text);
    return require_memory(program, copy);
}

char *format_text(Program *program, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = midp_format_allocated(format, arguments);
    va_end(arguments);
    return keep_text(program, text);
}

void table_put(Program *program, MidpTable *table, const void *key, void *value)
{
    if (!midp_table_put(table, &program->arena, key, value))
        require_memory(program, NULL);
}
