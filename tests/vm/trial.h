/* A machine that runs `static int T.main()` of some assembled classes, in place of startApp.
 *
 *     assert_outcome(MAIN "iconst_2 ireturn", "2"); */
#ifndef TESTS_VM_TRIAL_H
#define TESTS_VM_TRIAL_H

#include "support/rig.h"
#include "vm/assembler.h"
#include "vm/vm.h"

#define MAIN "class T static method main ()I "
#define OBJECT "java/lang/Object"
#define CONSTRUCTOR(super) " method <init> ()V aload_0 invokespecial " super " <init> ()V return "
#define NEW(class) " new " class " dup invokespecial " class " <init> ()V "

enum { TRIAL_TEXT = 1 << 14 };

typedef struct {
    VmSettings settings; /* may be changed until the first run, as may `classes` and `slice` */
    MidpResource *classes;
    int32_t slice; /* the steps until main is first preempted; 0 for the usual */

    MidpPhone *phone;
    Vm *vm;
    char outcome[TRIAL_TEXT];                       /* main's result, or what it threw */
    char reports[TRIAL_TEXT], warnings[TRIAL_TEXT]; /* lines */

    VmSuite suite;
    MidpMidletDescriptor descriptor;
} Trial;

Trial *trial_open(const char *source);
void trial_run(Trial *trial, int64_t time);
/* Begins again on a new phone, with the same classes and settings. */
void trial_restart(Trial *trial);
void trial_close(Trial *trial);

/* `expected` is a number, or else a part of the exception's description. The program is run twice,
 * the second time with a collection at every allocation. */
void assert_outcome(const char *source, const char *expected);

/* Adds to a text in an array of that size. */
void append(char *text, size_t size, const char *format, ...) __attribute__((format(printf, 3, 4)));

/* From 0 to below `limit`. */
uint32_t random_below(uint64_t *seed, uint32_t limit);

#endif
