/* Coroutines: a stack from mmap, and a switch between stacks.
 *
 * On x86-64 and aarch64 the switch is a few instructions of our own, because musl has no
 * swapcontext, and glibc's makes a system call each time. Elsewhere it is swapcontext. swapcontext
 * is also used in a build for hardware shadow stacks, which only the C library knows how to
 * switch. */
#include "platform/coroutine.h"

#include "platform/sanitizer.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#if defined(__GLIBC__) && ((defined(__CET__) && __CET__ & 2) || defined(__ARM_FEATURE_GCS_DEFAULT))
#define HAS_SHADOW_STACK
#endif

#if defined(__ELF__) && defined(__LP64__) && (defined(__x86_64__) || defined(__aarch64__)) &&      \
    !defined(HAS_SHADOW_STACK)
#define HAS_OWN_SWITCH
typedef void *Context; /* the stack pointer; the registers lie on the stack */
#else
#include <ucontext.h>
typedef ucontext_t Context;
#endif

/* AddressSanitizer has to be told of each change of stack. A game may have it though this library
 * was built without, so where the linker allows, its functions are weak: null unless it is there.
 */
#if defined(MIDP_HAS_SANITIZER)
#define TELL_SANITIZER(function, ...) function(__VA_ARGS__)
#elif defined(__ELF__)
/* NOLINTBEGIN(bugprone-reserved-identifier): the names are the sanitizer's */
__attribute__((weak)) void __sanitizer_start_switch_fiber(void **saved, const void *bottom,
                                                          size_t size);
__attribute__((weak)) void __sanitizer_finish_switch_fiber(void *saved, const void **bottom,
                                                           size_t *size);
__attribute__((weak)) void __asan_unpoison_memory_region(const volatile void *start, size_t size);
/* NOLINTEND(bugprone-reserved-identifier) */
#define TELL_SANITIZER(function, ...) ((function) ? function(__VA_ARGS__) : (void)0)
#else
#define TELL_SANITIZER(function, first, ...) (void)(first)
#endif
#define START_SWITCH(...) TELL_SANITIZER(__sanitizer_start_switch_fiber, __VA_ARGS__)
#define FINISH_SWITCH(...) TELL_SANITIZER(__sanitizer_finish_switch_fiber, __VA_ARGS__)

/* Only the pages that get used take memory. The guard is whole pages on any machine. */
enum { GUARD_SIZE = 64 * 1024, STAGGER_SIZE = 64 * 1024 };

/* Unoptimised, AddressSanitizer pads every local: a call of the interpreter takes 28 KB. */
#if defined(MIDP_HAS_SANITIZER) && !defined(__OPTIMIZE__)
enum { STACK_SIZE = 8 * 1024 * 1024 };
#else
enum { STACK_SIZE = 1024 * 1024 };
#endif

enum { MAPPING_SIZE = GUARD_SIZE + STACK_SIZE + STAGGER_SIZE };

struct MidpCoroutine {
    Context inside, outside;
    void (*function)(void *argument);
    void *argument;
    bool finished;
    char *mapping, *stack; /* what lies below the stack is its guard */
    size_t stack_size;
    const void *outside_stack;
    size_t outside_stack_size;
    const void *stack_pointer; /* where swapcontext is used, which hides its own */
};

/* The first function on each stack. It never returns. */
static void enter(MidpCoroutine *coroutine);

#ifdef HAS_OWN_SWITCH

/* Pushes the registers that a call must preserve, goes over to the other stack, and pops those that
 * lie there, with the address to go on at. `coroutine` stays in its register, to become the
 * argument of `enter`. */
void midp_coroutine_switch(MidpCoroutine *coroutine, Context *from, const Context *to);

#define DEFINE_SWITCH(instructions)                                                                \
    __asm__(".pushsection .text\n"                                                                 \
            ".p2align 4\n"                                                                         \
            ".globl midp_coroutine_switch\n"                                                       \
            ".hidden midp_coroutine_switch\n"                                                      \
            ".type midp_coroutine_switch, %function\n"                                             \
            "midp_coroutine_switch:\n" instructions                                                \
            ".size midp_coroutine_switch, . - midp_coroutine_switch\n"                             \
            ".popsection")

#ifdef __x86_64__
/* Six registers, the address, and a null return address for enter, where a backtrace ends. */
enum { FIRST_FRAME_WORDS = 8, ADDRESS_WORD = 6 };
DEFINE_SWITCH("push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15\n"
              "mov %rsp, (%rsi)\n"
              "mov (%rdx), %rsp\n"
              "pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp\n"
              "ret\n");
#else
/* Twenty registers, with the address in place of x30. A null x30 ends a backtrace in enter. */
enum { FIRST_FRAME_WORDS = 20, ADDRESS_WORD = 1 };
DEFINE_SWITCH("stp x29, x30, [sp, -160]!\n"
              "stp x19, x20, [sp, 16]; stp x21, x22, [sp, 32]; stp x23, x24, [sp, 48]\n"
              "stp x25, x26, [sp, 64]; stp x27, x28, [sp, 80]; stp d8, d9, [sp, 96]\n"
              "stp d10, d11, [sp, 112]; stp d12, d13, [sp, 128]; stp d14, d15, [sp, 144]\n"
              "mov x9, sp; str x9, [x1]\n"
              "ldr x9, [x2]; mov sp, x9\n"
              "ldp x19, x20, [sp, 16]; ldp x21, x22, [sp, 32]; ldp x23, x24, [sp, 48]\n"
              "ldp x25, x26, [sp, 64]; ldp x27, x28, [sp, 80]; ldp d8, d9, [sp, 96]\n"
              "ldp d10, d11, [sp, 112]; ldp d12, d13, [sp, 128]; ldp d14, d15, [sp, 144]\n"
              "ldp x29, x9, [sp], 160\n"
              "mov x30, xzr; ret x9\n");
#endif

/* Makes the new stack, which is all zeros, look as if it had been left just before enter. */
static void prepare_entry(MidpCoroutine *coroutine)
{
    void *top = coroutine->stack + coroutine->stack_size;
    uintptr_t *frame = (uintptr_t *)top - FIRST_FRAME_WORDS;
    frame[ADDRESS_WORD] = (uintptr_t)enter;
    coroutine->inside = frame;
}

const void *midp_coroutine_stack_pointer(const MidpCoroutine *coroutine)
{
    return coroutine->inside;
}

#else

#ifdef __APPLE__ /* macOS has ucontext, but marks it as deprecated */
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif

__attribute__((noinline)) static void note_stack_pointer(MidpCoroutine *coroutine)
{
    coroutine->stack_pointer = __builtin_frame_address(0);
}

const void *midp_coroutine_stack_pointer(const MidpCoroutine *coroutine)
{
    return coroutine->stack_pointer;
}

static void midp_coroutine_switch(MidpCoroutine *coroutine, Context *from, const Context *to)
{
    __builtin_unwind_init(); /* puts the caller's registers on the stack */
    note_stack_pointer(coroutine);
#ifdef MIDP_HAS_SANITIZER /* ASan warns of swapcontext, and forgets the stack's state there. */
    volatile bool has_left = false;
    getcontext(from);
    if (!has_left) {
        has_left = true;
        setcontext(to);
    }
#else
    swapcontext(from, to);
#endif
}

/* makecontext passes only ints, so the pointer comes in halves. */
static void enter_with_halves(unsigned high, unsigned low)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    enter((MidpCoroutine *)(uintptr_t)((uint64_t)high << 32 | low));
}

static void prepare_entry(MidpCoroutine *coroutine)
{
    getcontext(&coroutine->inside);
    coroutine->inside.uc_stack =
        (stack_t){.ss_sp = coroutine->stack, .ss_size = coroutine->stack_size};
    coroutine->inside.uc_link = NULL;
    uint64_t address = (uintptr_t)coroutine;
    makecontext(&coroutine->inside, (void (*)(void))enter_with_halves, 2, (unsigned)(address >> 32),
                (unsigned)address);
}

#endif

static void enter(MidpCoroutine *coroutine)
{
    FINISH_SWITCH(NULL, &coroutine->outside_stack, &coroutine->outside_stack_size);
    coroutine->function(coroutine->argument);
    coroutine->finished = true;
    START_SWITCH(NULL, coroutine->outside_stack, coroutine->outside_stack_size);
    midp_coroutine_switch(coroutine, &coroutine->inside, &coroutine->outside);
}

/* The tops of neighbouring stacks are staggered by a page and seven cache lines. Otherwise the
 * newest frames of all threads would compete for the same few sets of the cache and the TLB. */
static bool map_stack(MidpCoroutine *coroutine)
{
    char *mapping = mmap(NULL, MAPPING_SIZE, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (mapping == MAP_FAILED)
        return false;
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    size_t stagger = (uintptr_t)mapping / MAPPING_SIZE * (4096 + 7 * 64) % STAGGER_SIZE;
    coroutine->mapping = mapping;
    coroutine->stack = mapping + MAPPING_SIZE - STACK_SIZE - stagger / page * page;
    coroutine->stack_size = STACK_SIZE - stagger % page;
    if (mprotect(coroutine->stack, STACK_SIZE, PROT_READ | PROT_WRITE) == 0)
        return true;
    munmap(mapping, MAPPING_SIZE);
    return false;
}

MidpCoroutine *midp_coroutine_new(void (*function)(void *argument), void *argument)
{
    MidpCoroutine *coroutine = calloc(1, sizeof *coroutine);
    if (!coroutine)
        return NULL;
    coroutine->function = function;
    coroutine->argument = argument;
    if (!map_stack(coroutine)) {
        free(coroutine);
        return NULL;
    }
    prepare_entry(coroutine);
    return coroutine;
}

void midp_coroutine_free(MidpCoroutine *coroutine)
{
    if (!coroutine)
        return;
    TELL_SANITIZER(__asan_unpoison_memory_region, coroutine->stack, STACK_SIZE);
    munmap(coroutine->mapping, MAPPING_SIZE);
    free(coroutine);
}

bool midp_coroutine_resume(MidpCoroutine *coroutine)
{
    void *saved = NULL;
    START_SWITCH(&saved, coroutine->stack, STACK_SIZE);
    midp_coroutine_switch(coroutine, &coroutine->outside, &coroutine->inside);
    FINISH_SWITCH(saved, NULL, NULL);
    return !coroutine->finished;
}

void midp_coroutine_suspend(MidpCoroutine *coroutine)
{
    void *saved = NULL;
    START_SWITCH(&saved, coroutine->outside_stack, coroutine->outside_stack_size);
    midp_coroutine_switch(coroutine, &coroutine->inside, &coroutine->outside);
    FINISH_SWITCH(saved, &coroutine->outside_stack, &coroutine->outside_stack_size);
}
