/* The switch between stacks keeps what a call must keep, and a stack is as deep as promised. */
#include "platform/coroutine.h"
#include "support/suite.h"

#include <stdalign.h>
#include <stddef.h>
#include <stdint.h>

enum { COROUTINES = 40, TURNS = 50 };

typedef struct {
    MidpCoroutine *coroutine; /* NULL to run without pauses */
    uint64_t value;
} Task;

/* More values live across the pause than any processor has registers that a call preserves. */
static void mix(void *argument)
{
    Task *task = argument;
    uint64_t a = task->value, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7, h = 8, i = 9, j = 10;
    uint64_t k = 11, l = 12;
    double x = (double)a, y = 1;
    for (int turn = 0; turn < TURNS; turn++) {
        if (task->coroutine)
            midp_coroutine_suspend(task->coroutine);
        a += l, b ^= a * 3, c += b, d ^= c * 5, e += d, f ^= e * 7;
        g += f, h ^= g * 9, i += h, j ^= i * 11, k += j, l ^= k * 13;
        x += turn, y += x;
    }
    task->value = a + b + c + d + e + f + g + h + i + j + k + l + (uint64_t)y;
}

TEST(coroutines_that_take_turns_keep_their_values)
{
    Task tasks[COROUTINES];
    for (int index = 0; index < COROUTINES; index++)
        tasks[index] = (Task){midp_coroutine_new(mix, &tasks[index]), (uint64_t)index};
    for (int turn = 0; turn <= TURNS; turn++)
        for (int index = 0; index < COROUTINES; index++)
            ck_assert(midp_coroutine_resume(tasks[index].coroutine) == (turn < TURNS));
    for (int index = 0; index < COROUTINES; index++) {
        Task alone = {NULL, (uint64_t)index};
        mix(&alone);
        ck_assert_uint_eq(tasks[index].value, alone.value);
        midp_coroutine_free(tasks[index].coroutine);
    }
}

static void fill_the_stack(void *argument)
{
    alignas(max_align_t) volatile char bytes[950 * 1024];
    for (size_t index = sizeof bytes; index > 0; index -= 1024)
        bytes[index - 1024] = 1;
    volatile uintptr_t address = (uintptr_t)bytes; /* or the compiler takes the answer on trust */
    ((Task *)argument)->value = address % alignof(max_align_t);
}

TEST(every_stack_is_aligned_and_holds_most_of_a_mebibyte)
{
    Task tasks[COROUTINES];
    for (int index = 0; index < COROUTINES; index++) {
        tasks[index] = (Task){midp_coroutine_new(fill_the_stack, &tasks[index]), 1};
        ck_assert(!midp_coroutine_resume(tasks[index].coroutine));
        ck_assert_uint_eq(tasks[index].value, 0);
    }
    for (int index = 0; index < COROUTINES; index++)
        midp_coroutine_free(tasks[index].coroutine);
}

TEST(a_coroutine_can_be_freed_before_it_starts_and_while_it_is_suspended)
{
    Task task = {midp_coroutine_new(mix, &task), 0};
    ck_assert(midp_coroutine_resume(task.coroutine));
    midp_coroutine_free(task.coroutine);
    midp_coroutine_free(midp_coroutine_new(mix, &task));
    midp_coroutine_free(NULL);
}
