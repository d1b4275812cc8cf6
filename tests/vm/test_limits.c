/* What happens to a game that asks for too much, or for what is not there. */
#include "vm/trial.h"

#include <stdio.h>
#include <string.h>

#define ONE " iconst_1 ireturn "
#define THREAD "java/lang/Thread"
#define START " invokevirtual " THREAD " start ()V "
#define YIELD " invokestatic " THREAD " yield ()V "
#define WORKER(run) " class W extends " THREAD CONSTRUCTOR(THREAD) "method run ()V " run
#define NOW " invokestatic java/lang/System currentTimeMillis ()J l2i "
#define TO_STRING " invokevirtual " OBJECT " toString ()Ljava/lang/String; "
/* Repeats the body, with local 0 for a counter. */
#define TIMES(count, body) " ldc " #count " istore_0 again: " body " iinc 0 -1 iload_0 ifgt again "

/* Each `endless` is the body of T.f()V. */
static const struct {
    const char *endless, *error;
} excesses[] = {
    {"invokestatic T f ()V return", "StackOverflowError"},
    {"locals 5000 invokestatic T f ()V return", "StackOverflowError"},
    {"invokestatic T g ()V return static synchronized method g ()V invokestatic T g ()V return",
     "StackOverflowError"},
    {NEW("T") TO_STRING "return" CONSTRUCTOR(OBJECT) "method hashCode ()I aload_0" TO_STRING ONE,
     "StackOverflowError"},
    {"aconst_null a: iconst_1 anewarray " OBJECT " dup_x1 swap iconst_0 swap aastore goto a",
     "OutOfMemoryError"},
    {"a:" NEW(OBJECT) "monitorenter goto a", "OutOfMemoryError"},
    {"ldc 2147483647 newarray 11 return", "OutOfMemoryError"},
    {"sipush 999 dup dup multianewarray [[[J 3 return", "OutOfMemoryError"},
    {"a:" NEW(THREAD) START "goto a", "OutOfMemoryError"},
};

TEST_EACH(an_excess_is_an_error_that_can_be_caught_again_and_again, excesses)
{
    char source[1024] = "";
    append(source, sizeof source,
           MAIN TIMES(3, "a: invokestatic T f ()V b: iconst_0 ireturn c: instanceof java/lang/%s "
                         "ifeq b") ONE "catch a b c java/lang/Error static method f ()V %s",
           excesses[_i].error, excesses[_i].endless);
    Trial *trial = trial_open(source);
    trial_run(trial, 1000);
    ck_assert_str_eq(trial->outcome, "1");
    trial_close(trial);
}

/* What was on the stack when the error struck must not keep the hoard alive. */
TEST(the_heap_is_free_again_once_a_hoard_is_dropped)
{
    Trial *trial = trial_open(
        MAIN
        "aconst_null astore_0 a: iconst_0 iconst_0 iconst_0 aload_0 "
        "invokestatic T link (L" OBJECT ";)L" OBJECT "; astore_0 pop2 pop goto a "
        "b: pop aconst_null astore_0 ldc 900000 newarray 8 arraylength ireturn catch a b b any "
        "static method link (L" OBJECT ";)L" OBJECT "; "
        "sipush 100 anewarray " OBJECT " dup iconst_0 aload_0 aastore areturn");
    trial_run(trial, 1);
    ck_assert_str_eq(trial->outcome, "900000");
    trial_close(trial);
}

TEST(garbage_with_locks_hashes_and_threads_takes_no_more_room_as_time_goes_by)
{
    Trial *trial = trial_open(MAIN TIMES(
        20000, NEW("W") "dup monitorenter dup monitorexit invokevirtual W hashCode ()I pop "
                        "sipush 300 newarray 8 pop") ONE WORKER("return"));
    trial_run(trial, 1);
    ck_assert_str_eq(trial->outcome, "1");
    ck_assert_uint_lt(trial->vm->heap.blocks_used, 64);
    ck_assert_uint_lt(trial->vm->identity_count, 1000);
    trial_close(trial);
}

TEST(a_thread_that_only_the_phone_knows_of_is_not_collected)
{
    assert_outcome(
        MAIN NEW("W") START TIMES(
            5, NEW(OBJECT) "pop" YIELD) "getstatic T n I ireturn "
                                        "static field n I" WORKER(
                                            "ldc 'a" YIELD
                                            "aload_0 instanceof W putstatic T n I return"),
        "1");
}

/* ---- The depth of C's own stack ---- */

enum { LONG_SOURCE = 1 << 18 };

TEST(initialisers_that_nest_through_long_lines_of_superclasses_overflow_only_javas_stack)
{
    static char source[LONG_SOURCE] = MAIN "new C0x60" ONE;
    for (int line = 0; line < 60; line++) {
        append(source, sizeof source, "class C%dx0 static method <clinit> ()V new C%dx60 return ",
               line, line + 1);
        for (int depth = 1; depth <= 60; depth++)
            append(source, sizeof source, "class C%dx%d extends C%dx%d ", line, depth, line,
                   depth - 1);
    }
    assert_outcome(source, "StackOverflowError");
}

/* Loads the class from inside as many natives as the machine allows. */
static void load_when_nested(const char *name, const char *classes, const char *outcome)
{
    static char source[LONG_SOURCE];
    snprintf(source, sizeof source,
             MAIN NEW("T") TO_STRING ONE CONSTRUCTOR(
                 OBJECT) "method hashCode ()I a: aload_0" TO_STRING ONE
                         "b: ldc '%s invokestatic java/lang/Class forName "
                         "(Ljava/lang/String;)Ljava/lang/Class;" ONE
                         "catch a b b java/lang/StackOverflowError %s",
             name, classes);
    assert_outcome(source, outcome);
}

TEST(the_deepest_array_loads_at_the_deepest_nesting)
{
    char name[260] = "";
    memset(name, '[', 255);
    append(name, sizeof name, "LT;");
    load_when_nested(name, "", "1");
}

TEST(an_endless_line_of_interfaces_is_refused_at_the_deepest_nesting)
{
    static char classes[LONG_SOURCE / 2];
    for (int depth = 0; depth < 1000; depth++)
        append(classes, sizeof classes, "interface class I%d implements I%d ", depth, depth + 1);
    load_when_nested("I0", classes, "ClassNotFoundException");
}

/* ---- Time ---- */

TEST(a_busy_wait_is_preempted_for_as_long_as_a_spin)
{
    assert_outcome(MAIN NOW NEW("W") START
                   "a: getstatic T flag Z ifeq a" NOW "swap isub ireturn "
                   "static field flag Z" WORKER("iconst_1 putstatic T flag Z return"),
                   "10");
}

/* Counts its rounds, modulo 7, until another thread gets a turn. */
static Trial *run_busy_wait(const char *step, const char *write)
{
    char source[1024] = "";
    append(source, sizeof source,
           MAIN NEW("W") START "iconst_0 istore_1 "
                               "a: iload_1 iconst_1 iadd bipush 7 irem istore_1 %s %s getstatic T "
                               "flag Z ifeq a iload_1 ireturn "
                               "static method same (I)I iload_0 ireturn static field unused I "
                               "static field flag Z" WORKER("iconst_1 putstatic T flag Z return"),
           step, write);
    Trial *trial = trial_open(source);
    trial_run(trial, 100);
    return trial;
}

static const char *const reading_steps[] = {"", "iconst_0 invokestatic T same (I)I pop"};

TEST_EACH(skipping_the_laps_of_a_busy_wait_changes_nothing, reading_steps)
{
    Trial *skipped = run_busy_wait(reading_steps[_i], "");
    Trial *run = run_busy_wait(reading_steps[_i], "iconst_0 putstatic T unused I");
    ck_assert_uint_eq(strlen(run->outcome), 1);
    ck_assert_str_eq(skipped->outcome, run->outcome);
    trial_close(skipped);
    trial_close(run);
}

TEST(a_long_sum_in_locals_is_not_taken_for_a_busy_wait)
{
    assert_outcome(MAIN
                   "iconst_0 istore_1 a: iinc 1 1 iload_1 ldc 100000 if_icmplt a iload_1 ireturn",
                   "100000");
}

static const char *const endless_loops[] = {
    MAIN "a: goto a",
    MAIN "a: iconst_0 tableswitch a 0 1 a",
    MAIN "jsr b a: ret 0 b: astore_0 goto a",
    MAIN NEW("java/lang/Error") "a: athrow b: nop catch a b a any",
};

TEST_EACH(a_run_ends_at_its_time_inside_an_endless_loop, endless_loops)
{
    Trial *trial = trial_open(endless_loops[_i]);
    trial_run(trial, 5);
    ck_assert_int_eq(midp_phone_time(trial->phone), 5);
    ck_assert_str_eq(trial->outcome, "");
    trial_close(trial);
}

static const char *const slow_steps[] = {
    "ldc 100000 newarray 8 pop",
    "aload_1 iconst_0 aload_1 iconst_0 ldc 100000 invokestatic java/lang/System arraycopy "
    "(L" OBJECT ";IL" OBJECT ";II)V",
    "aconst_null athrow",
};

TEST_EACH(a_loop_of_slow_steps_is_preempted_after_fewer_of_them, slow_steps)
{
    char source[512] = "";
    append(source, sizeof source,
           MAIN "ldc 100000 newarray 8 astore_1 a: getstatic T n I iconst_1 iadd putstatic T n I "
                "%s goto a b: pop goto a catch a b b any static field n I",
           slow_steps[_i]);
    Trial *trial = trial_open(source);
    trial_run(trial, 1);
    uint32_t rounds = vm_loader_find(&trial->vm->loader, "T")->fields->value[0];
    ck_assert(1000 < rounds && rounds < VM_TIME_SLICE / 40);
    trial_close(trial);
}

/* Each is quick enough alone. */
TEST(many_methods_that_are_slow_to_verify_are_refused_together)
{
    static char source[LONG_SOURCE] = MAIN ONE;
    for (int method = 0; method < 8; method++) {
        append(source, sizeof source, "static method m%d ()V locals 16000 ", method);
        for (int copy = 0; copy < 20; copy++)
            append(source, sizeof source, "catch +0 a a any ");
        for (int store = 0; store < 30; store++)
            append(source, sizeof source, "iconst_0 istore_0 ");
        append(source, sizeof source, "return a: return ");
        if (method == 0)
            assert_outcome(source, "1");
    }
    Trial *trial = trial_open(source);
    trial_run(trial, 1);
    ASSERT_HAS(trial->outcome, "too complex");
    trial_close(trial);
}

TEST_TIMES(a_method_may_have_1024_subroutine_calls_and_no_more, 2)
{
    static char source[LONG_SOURCE];
    strcpy(source, MAIN);
    for (int call = 0; call < 1024 + _i; call++)
        append(source, sizeof source, "jsr a ");
    append(source, sizeof source, ONE " a: astore_0 ret 0");
    assert_outcome(source, _i == 0 ? "1" : "too complex");
}

/* ---- Reports ---- */

TEST(a_deadlock_is_reported_with_each_lock_and_place)
{
    Trial *trial =
        trial_open(MAIN "iconst_1 newarray 10 dup putstatic T lock [I monitorenter" NEW("W")
                       START YIELD "ldc 'a monitorenter" ONE "static field lock [I" WORKER(
                           "ldc 'a monitorenter getstatic T lock [I monitorenter return"));
    trial_run(trial, 100);
    ASSERT_HAS(trial->reports, "deadlock");
    ASSERT_HAS(trial->reports, "(the lock of a java.lang.String)\n    at T.main(offset");
    ASSERT_HAS(trial->reports, "(the lock of a [I)\n    at W.run(offset 6)");
    trial_close(trial);
}

TEST(an_uncaught_exception_is_reported_with_its_stack_and_its_text_escaped)
{
    Trial *trial = trial_open(MAIN NEW("W") START ONE WORKER(
        "line 4 nop line 5 invokestatic W f ()V line 6 return "
        "static method f ()V new java/lang/Error dup ldc 'a\033b "
        "invokespecial java/lang/Error <init> (Ljava/lang/String;)V athrow"));
    trial_run(trial, 100);
    ASSERT_HAS(trial->reports, "java.lang.Error in ");
    ASSERT_HAS(trial->reports, ": a\\u001bb\n    at W.f(offset 6)\n    at W.run(Game.java:5)\n");
    trial_close(trial);
}

static const struct {
    const char *use, *warning;
} lacks[] = {
    {"new javax/microedition/lcdui/game/Sprite pop", "Sprite belongs to MIDP 2.0"},
    {"aconst_null invokevirtual " THREAD " interrupt ()V", "interrupt belongs to CLDC 1.1"},
    {"getstatic T gone I pop", "T.gone is missing"},
    {"iconst_1 i2f f2i pop", "belong to CLDC 1.1"},
    {"ldc float pop", "belong to CLDC 1.1"},
    {"ldc2_w float pop2", "belong to CLDC 1.1"},
    {"iconst_1 newarray 7 pop", "belong to CLDC 1.1"},
};

TEST_EACH(what_the_phone_lacks_fails_only_when_used_and_is_named_once, lacks)
{
    for (int is_used = 0; is_used < 2; is_used++) {
        char source[512] = "";
        append(source, sizeof source,
               MAIN TIMES(2, "iconst_%d ifeq b a: %s b: iconst_0 ireturn c: pop") ONE
               "catch a b c java/lang/Error",
               is_used, lacks[_i].use);
        Trial *trial = trial_open(source);
        trial_run(trial, 1);
        ck_assert_str_eq(trial->outcome, is_used ? "1" : "0");
        ck_assert_int_eq(count_occurrences(trial->warnings, lacks[_i].warning), is_used);
        trial_close(trial);
    }
}

/* Both are closed with a thread asleep inside a lock, which the sanitizer checks for leaks. */
TEST(two_machines_share_nothing)
{
    static const char source[] = MAIN NEW("W") START ONE "static field n I" WORKER(
        "aload_0 monitorenter a: getstatic T n I iconst_1 iadd putstatic T n I" YIELD "goto a");
    Trial *trials[] = {trial_open(source), trial_open(source)};
    for (int step = 1; step <= 10; step++) {
        trial_run(trials[0], step);
        trial_run(trials[1], 3 * step);
    }
    for (int index = 0; index < 2; index++) {
        ck_assert_uint_eq(vm_loader_find(&trials[index]->vm->loader, "T")->fields->value[0],
                          index ? 30 : 10);
        trial_close(trials[index]);
    }
}
