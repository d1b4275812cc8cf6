/* Which methods can be called: compared with what runs, and on class files that no compiler writes.
 */
#include "midp/common/reachable.h"
#include "support/process.h"
#include "support/suite.h"
#include "vm/jar/jar.h"
#include "vm/trial.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define JAR BUILD_FOLDER "/tests/reachable/calls.jar"

typedef struct {
    MidpArena arena;
    MidpTable keys;
} Found;

static Found find(const VmSuite *suite, int32_t midlet)
{
    Found found = {.arena.limit = 64 << 20};
    ck_assert(reachable_find(suite, NULL, midlet, &found.arena, &found.keys));
    return found;
}

static Found find_in_jar(int32_t midlet)
{
    VmJar *jar = vm_jar_open(JAR, &(VmJarMessages){NULL, NULL, NULL});
    ck_assert_ptr_nonnull(jar);
    Found found = find(vm_jar_suite(jar), midlet);
    vm_jar_close(jar);
    return found;
}

static bool has(const Found *found, const char *key)
{
    return midp_table_get(&found->keys, key) != NULL;
}

/* ---- Java ---- */

/* Returns how many methods ran. */
static size_t assert_has_all_that_run(const Found *found, int32_t midlet)
{
    enter_scratch_folder();
    write_text("all.keys", "100 tap 5\n300 pause\n400 resume\n500 stop\n");
    Outcome run = run_command("'" BUILD_FOLDER "/bin/midp' run '" JAR "' --headless --midlet %d "
                              "--keys all.keys --trace t && sed -n 's/^# ran //p' t",
                              midlet);
    ck_assert_msg(run.status == 0, "%s", run.errors);
    size_t count = 0;
    for (const char *key = strtok(run.output, "\n"); key; key = strtok(NULL, "\n"), count++)
        ck_assert_msg(has(found, key), "%s ran", key);
    return count;
}

TEST(exactly_the_methods_that_run_are_reachable)
{
    Found found = find_in_jar(1);
    ck_assert_uint_eq(found.keys.count, assert_has_all_that_run(&found, 1));
    ck_assert(has(&found, "Ellipse.area()I") && has(&found, "View.keyPressed(I)V"));
    ck_assert(!has(&found, "Shape.area()I") && !has(&found, "Unrelated.move()V"));
    midp_arena_free(&found.arena);
}

TEST(reflection_may_make_any_class_that_needs_no_arguments)
{
    Found found = find_in_jar(2);
    assert_has_all_that_run(&found, 2);
    ck_assert(has(&found, "Level1.<clinit>()V") && has(&found, "Level1.move()V"));
    ck_assert(has(&found, "Swimmer.move()V") && has(&found, "Child.<clinit>()V"));
    ck_assert(!has(&found, "Level1.<init>(I)V") && !has(&found, "Calls.uncalled()V"));
    midp_arena_free(&found.arena);
}

TEST(too_small_an_arena_is_a_failure)
{
    VmJar *jar = vm_jar_open(JAR, &(VmJarMessages){NULL, NULL, NULL});
    Found found = {.arena.limit = 1};
    ck_assert(!reachable_find(vm_jar_suite(jar), NULL, 1, &found.arena, &found.keys));
    midp_arena_free(&found.arena);
    vm_jar_close(jar);
}

/* ---- Assembled classes ---- */

#define MIDLET "javax/microedition/midlet/MIDlet"
#define GAME "class T extends " MIDLET CONSTRUCTOR(MIDLET) "method startApp ()V "

/* The suite's MIDlets are T and U. */
static Found find_in_classes(const MidpResource *classes, int32_t midlet)
{
    static const VmMidletEntry midlets[] = {{"T", NULL, "T"}, {"U", NULL, "U"}};
    return find(&(VmSuite){.classes = classes, .midlets = midlets, .midlet_count = 2}, midlet);
}

static Found find_in_source(const char *source, int32_t midlet)
{
    MidpResource *classes = assemble(source);
    Found found = find_in_classes(classes, midlet);
    free_classes(classes);
    return found;
}

TEST_TIMES(one_midlet_or_any_is_the_start, 3)
{
    Found found = find_in_source(GAME "return class U extends " MIDLET CONSTRUCTOR(MIDLET), _i);
    ck_assert(has(&found, "T.startApp()V") == (_i != 2));
    ck_assert(has(&found, "U.<init>()V") == (_i != 1));
    midp_arena_free(&found.arena);
}

#define RUNNER " class R" CONSTRUCTOR(OBJECT) "method run ()V return "

static const struct {
    const char *source, *key;
    bool is_reachable;
} oddities[] = {
    /* An object passes as an interface that it does not implement. */
    {GAME "new java/lang/Thread" NEW("R") "invokespecial java/lang/Thread <init> "
                                          "(Ljava/lang/Runnable;)V return" RUNNER,
     "R.run()V", true},
    {GAME NEW("R") "return" RUNNER, "R.run()V", false},
    /* A call to super that names a class further up. */
    {GAME NEW("C") "return class A" CONSTRUCTOR(
         OBJECT) "method f ()V return "
                 "class B extends A" CONSTRUCTOR(
                     "A") "method f ()V return "
                          "class C extends B method <init> ()V aload_0 invokespecial B <init> ()V "
                          "aload_0 invokespecial A f ()V return",
     "B.f()V", true},
    /* An abstract class that only inherits the method from its interface. */
    {GAME NEW("B") "invokevirtual A f ()V return interface class I abstract method f ()V "
                   "abstract class A implements I" CONSTRUCTOR(
                       OBJECT) "class B extends A" CONSTRUCTOR("A") "method f ()V return",
     "B.f()V", true},
    /* A method of another package does not override one that is not public or protected. */
    {GAME NEW("q/B") "invokevirtual p/A f ()V return class p/A" CONSTRUCTOR(
         OBJECT) "package method f ()V return class q/B extends p/A" CONSTRUCTOR("p/A") "method f "
                                                                                        "()V "
                                                                                        "return",
     "p/A.f()V", true},
    /* Missing classes and members, and a class that is its own superclass, stop nothing. */
    {GAME "new Gone new A getstatic T gone I invokestatic T gone ()V invokestatic T f ()V return "
          "static method f ()V return class A extends A",
     "T.f()V", true},
};

TEST_EACH(calls_are_resolved_as_the_machine_resolves_them, oddities)
{
    Found found = find_in_source(oddities[_i].source, 1);
    ck_assert(has(&found, oddities[_i].key) == oddities[_i].is_reachable);
    midp_arena_free(&found.arena);
}

TEST(a_class_with_any_byte_changed_is_analysed_safely)
{
    MidpResource *classes = assemble(GAME NEW("T") "invokevirtual T f ()V getstatic T n I return "
                                                   "static field n I method f ()V return");
    size_t whole = 0, less = 0;
    for (uint8_t *byte = (uint8_t *)classes->bytes; byte < classes->bytes + classes->size; byte++) {
        for (int bit = 1; bit < 256; bit *= 8) {
            *byte ^= bit;
            Found found = find_in_classes(classes, 1);
            ++*(has(&found, "T.f()V") ? &whole : &less);
            midp_arena_free(&found.arena);
            *byte ^= bit;
        }
    }
    ck_assert(whole > 0 && less > 0);
    free_classes(classes);
}

/* Each of an interface's methods is called on each of the classes. */
static Found find_in_tangle(int methods, int classes)
{
    char *source;
    size_t size;
    FILE *file = open_memstream(&source, &size);
    fputs(GAME, file);
    for (int index = 0; index < classes; index++)
        fprintf(file, "new C%d ", index);
    fputs("invokestatic Caller call ()V return method uncalled ()V return "
          "class Caller static method call ()V ",
          file);
    for (int index = 0; index < methods; index++)
        fprintf(file, "invokeinterface I m%d ()V ", index);
    fputs("return interface class I ", file);
    for (int index = 0; index < methods; index++)
        fprintf(file, "abstract method m%d ()V ", index);
    fputs("abstract class Base implements I ", file);
    for (int index = 0; index < methods; index++)
        fprintf(file, "abstract method m%d ()V ", index);
    for (int index = 0; index < classes; index++)
        fprintf(file, "class C%d extends Base ", index);
    fclose(file);
    Found found = find_in_source(source, 1);
    free(source);
    return found;
}

TEST(where_the_work_is_too_much_every_method_counts_as_reachable)
{
    Found small = find_in_tangle(50, 50), large = find_in_tangle(350, 600);
    ck_assert(has(&small, "Caller.call()V") && !has(&small, "T.uncalled()V"));
    ck_assert(has(&large, "Caller.call()V") && has(&large, "T.uncalled()V"));
    midp_arena_free(&small.arena);
    midp_arena_free(&large.arena);
}
