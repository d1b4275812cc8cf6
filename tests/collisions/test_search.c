/* The search and its breakpoints: against the interpreter, and on class files that no compiler
 * writes. */
#include "phone/phone.h"
#include "support/suite.h"
#include "vm/assembler.h"
#include "vm/collisions/collisions.h"
#include "vm/jar/jar.h"
#include "vm/vm.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- Formulas against the interpreter ---- */

/* Trials prints each answer, just after the listener has been told of it. */
typedef struct {
    MidpOverlayListener listener;
    MidpCollision latest;
    int told, printed, hits, wrong;
} Witness;

static bool share_a_pixel(MidpBox a, MidpBox b)
{
    for (int32_t y = a.y; y < a.y + a.h; y++)
        for (int32_t x = a.x; x < a.x + a.w; x++)
            if (b.x <= x && x < b.x + b.w && b.y <= y && y < b.y + b.h)
                return true;
    return false;
}

static void on_tested(MidpOverlayListener *listener, const MidpCollision *test)
{
    Witness *witness = (Witness *)listener;
    ck_assert_msg(witness->told++ == witness->printed, "%s follows %s", test->name,
                  witness->latest.name);
    witness->latest = *test;
    witness->hits += test->is_hit;
    witness->wrong += test->is_wrong;
    if (test->box_count == 2 && !strstr(test->name, "Centres"))
        ck_assert_msg(test->is_wrong ==
                          (test->is_hit != share_a_pixel(test->boxes[0], test->boxes[1])),
                      "%s", test->name);
}

static void on_landmark(MidpOverlayListener *listener, MidpBox place)
{
    (void)listener;
    ck_assert(abs(place.x) <= 18 && abs(place.y) <= 18);
}

static void on_print(void *context, bool is_error, const char *bytes, size_t size)
{
    Witness *witness = context;
    ck_assert(!is_error && size == 1);
    ck_assert_msg(++witness->printed == witness->told, "no test after %s", witness->latest.name);
    ck_assert_msg(witness->latest.is_hit == (bytes[0] == '1'), "%s", witness->latest.name);
}

TEST(the_overlay_is_told_once_of_each_answer_that_the_game_gets)
{
    enum { TRIALS = 300, TESTS = 15 };
    VmJar *jar = vm_jar_open(BUILD_FOLDER "/tests/collisions/trials.jar", &(VmJarMessages){0});
    VmCollisions *found = vm_collisions_find(vm_jar_suite(jar));
    Witness witness = {.listener = {true, on_tested, on_landmark, NULL}};
    VmSettings settings = {.suite = vm_jar_suite(jar),
                           .breakpoints = &found->breakpoints,
                           .context = &witness,
                           .print = on_print};
    MidpMidletDescriptor midlet = vm_midlet(&settings);
    MidpPhone *phone;
    ck_assert_int_eq(midp_phone_open(&(MidpPhoneSettings){.midlet = &midlet}, &phone), MIDP_OK);
    phone->observer.overlay = &witness.listener;
    ck_assert_int_eq(midp_phone_run(phone, (MidpRunLimits){1000, MIDP_NEVER, false}),
                     MIDP_RUN_MIDLET_ENDED);
    ck_assert(!midp_phone_has_failed(phone) && !found->is_cut_short);
    ck_assert_int_eq(witness.told, TRIALS * TESTS);
    ck_assert(witness.hits > TRIALS * TESTS / 5 && witness.wrong > TRIALS / 2);
    midp_phone_close(phone);
    vm_collisions_free(found);
    vm_jar_close(jar);
}

/* ---- Hand-made bytecode ---- */

typedef struct {
    int classified;
    bool is_cut_short;
} Result;

static Result search_classes(const MidpResource *classes)
{
    static const MidpResource none[] = {{0}};
    VmCollisions *found = vm_collisions_find(&(VmSuite){.classes = classes, .resources = none});
    Result result = {0, found->is_cut_short};
    for (const VmCollisionTest *test = found->tests; test; test = test->next)
        result.classified += test->kind != VM_TEST_NOT_CLASSIFIED;
    vm_collisions_free(found);
    return result;
}

static Result search_source(const char *source)
{
    MidpResource *classes = assemble(source);
    Result result = search_classes(classes);
    free_classes(classes);
    return result;
}

/* The edge test on eight arguments, with a place for more code before its first comparison. */
#define EDGES(before)                                                                              \
    "static method t (IIIIIIII)Z stack 8 locals 8 " before                                         \
    " iload 0 iload 2 iadd iload 4 if_icmplt no iload 4 iload 6 iadd iload 0 if_icmplt no "        \
    "iload 1 iload 3 iadd iload 5 if_icmplt no iload 5 iload 7 iadd iload 1 if_icmplt no "         \
    "iconst_1 ireturn no: iconst_0 ireturn "

static const struct {
    const char *source;
    int classified;
} hand_made[] = {
    {"class A " EDGES(""), 1},
    {"class A " EDGES("iload 0 iload 4 swap dup_x1 pop2 pop"), 1},
    {"class A " EDGES("iload 0 iload 4 swap istore 0 istore 4"), 1},
    {"class A " EDGES("iconst_1 iconst_0 idiv pop"), 1},
    /* These are not pure, so only the comparisons after them are a test. */
    {"class A static field f I " EDGES("iconst_1 putstatic A f I"), 1},
    {"class A " EDGES("getstatic Missing f I pop"), 0},
    {"class A " EDGES("again: goto again"), 0},
    /* The verifier refuses these. */
    {"class A " EDGES("pop"), 0},
    {"class A " EDGES("aconst_null astore 0"), 0},
};

TEST_EACH(hand_made_code_is_read_or_passed_over, hand_made)
{
    Result result = search_source(hand_made[_i].source);
    ck_assert_int_eq(result.classified, hand_made[_i].classified);
    ck_assert(!result.is_cut_short);
}

/* Each repeat doubles the formula, or its paths. */
static const char *const doublings[] = {
    "iload 0 dup iadd istore 0 ",
    "iload 0 iload 4 isub invokestatic java/lang/Math abs (I)I istore 0 iinc 0 1 ",
};

TEST_EACH(code_that_doubles_at_each_step_is_given_up, doublings)
{
    char before[8192] = "", source[2 * sizeof before];
    for (int repeat = 0; repeat < 60; repeat++)
        strncat(before, doublings[_i], sizeof before - strlen(before) - 1);
    snprintf(source, sizeof source, "class A " EDGES("%s"), before);
    ck_assert(!search_source(source).is_cut_short);
}

TEST(a_game_with_endless_tests_is_cut_short_and_says_so)
{
    enum { CLASSES = 3000 };
    static MidpResource classes[CLASSES + 1], *each[CLASSES];
    for (int number = 0; number < CLASSES; number++) {
        char source[1024];
        snprintf(source, sizeof source, "class A%04d " EDGES(""), number);
        each[number] = assemble(source);
        classes[number] = each[number][0];
    }
    Result result = search_classes(classes);
    ck_assert(result.is_cut_short && result.classified > 50 && result.classified < CLASSES);
    for (int number = 0; number < CLASSES; number++)
        free_classes(each[number]);
}

/* The field is sought through every superclass, each time that it is named. */
TEST(looking_up_members_counts_as_work)
{
    enum { DEPTH = 60, USERS = 1000, USES = 200 };
    static MidpResource classes[DEPTH + USERS + 1], *each[DEPTH + USERS];
    static char source[USES * 32];
    for (int number = 0; number < DEPTH + USERS; number++) {
        FILE *text = fmemopen(source, sizeof source, "w");
        fprintf(text, "class A%03d ", number);
        if (number == 0)
            fputs("static field f I", text);
        else if (number < DEPTH)
            fprintf(text, "extends A%03d", number - 1);
        else
            fputs("static method m ()V stack 1 locals 0 ", text);
        for (int use = 0; number >= DEPTH && use <= USES; use++)
            fputs(use < USES ? "getstatic A059 f I pop " : "return", text);
        fclose(text);
        each[number] = assemble(source);
        classes[number] = each[number][0];
    }
    ck_assert(search_classes(classes).is_cut_short);
    for (int number = 0; number < DEPTH + USERS; number++)
        free_classes(each[number]);
}
