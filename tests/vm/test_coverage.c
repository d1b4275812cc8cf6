/* What the coverage counters count, and that counting changes nothing. */
#include "vm/samples.h"
#include "vm/trial.h"

#include <midp/string.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Trial *trial;
    VmCoverage coverage;
} Counted;

static void run_counted(Counted *counted, const char *source)
{
    counted->trial = trial_open(source);
    ck_assert(vm_coverage_open(&counted->coverage, &counted->trial->suite));
    counted->coverage.counters = calloc(counted->coverage.counter_count, sizeof(VmCounter));
    counted->trial->settings.coverage = &counted->coverage;
    trial_run(counted->trial, 1000);
}

static void close_counted(Counted *counted)
{
    trial_close(counted->trial);
    free(counted->coverage.counters);
    vm_coverage_close(&counted->coverage);
}

static MidpFormatted hits_from(const Counted *counted, int32_t first, int32_t count)
{
    MidpFormatted text = {""};
    for (int32_t index = 0; index < count; index++)
        append(text.text, sizeof text.text, "%d",
               (int)counted->coverage.counters[first + index].hits);
    return text;
}

static const VmBranch *first_branch(const Counted *counted, size_t method)
{
    ck_assert_int_gt(counted->coverage.methods[method].branch_count, 0);
    return counted->coverage.methods[method].branches;
}

TEST_EACH(every_instruction_does_the_same_in_as_many_steps, samples)
{
    Counted counted;
    run_counted(&counted, samples[_i].source);
    Trial *plain = trial_open(samples[_i].source);
    trial_run(plain, 1000);
    ck_assert_str_eq(counted.trial->outcome, plain->outcome);
    ck_assert_int_eq(counted.trial->vm->threads->slice, plain->vm->threads->slice);
    trial_close(plain);
    close_counted(&counted);
}

#define END " end: iconst_0 ireturn"

static const struct {
    const char *source, *hits;
    VmBranchKind kind;
    uint32_t least_gap, widest_gap; /* below */
} comparisons[] = {
    {MAIN "bipush -5 istore_0 top: iinc 0 1 iload_0 iconst_2 if_icmple top" END, "51110",
     VM_BRANCH_ORDER, 2, 6},
    {MAIN "ldc 2147483647 istore_0 ldc -2147483648 iload_0 if_icmpeq end" END, "10000",
     VM_BRANCH_EQUALITY, UINT32_MAX, UINT32_MAX},
    {MAIN "ldc 'a ldc 'b if_acmpeq end" END, "00010", VM_BRANCH_OTHER, 0, 0},
    {MAIN "aconst_null ifnull end" END, "00100", VM_BRANCH_OTHER, 0, 0},
    {MAIN "lconst_0 ldc2_w 700 lcmp iflt end" END, "01000", VM_BRANCH_OTHER, 0, 0},
};

TEST_EACH(a_comparison_is_counted_by_the_distance_of_its_operands, comparisons)
{
    Counted counted;
    run_counted(&counted, comparisons[_i].source);
    const VmBranch *branch = first_branch(&counted, 0);
    const VmCounter *below = &counted.coverage.counters[branch->first_counter + VM_BELOW];
    ck_assert_int_eq(branch->kind, comparisons[_i].kind);
    ck_assert_str_eq(hits_from(&counted, branch->first_counter, VM_RANGE_COUNT).text,
                     comparisons[_i].hits);
    ck_assert_uint_eq(below->least_gap, comparisons[_i].least_gap);
    ck_assert_uint_eq(below->widest_gap, comparisons[_i].widest_gap);
    close_counted(&counted);
}

TEST(the_cases_of_a_switch_that_share_a_target_are_one_outcome)
{
    Counted counted;
    run_counted(&counted, MAIN "iconst_3 tableswitch end 1 4 a end a b a: nop b: nop" END);
    const VmBranch *branch = first_branch(&counted, 0);
    ck_assert_int_eq(branch->outcome_count, 3);
    static const int32_t outcomes[] = {0, 1, 0, 1, 2};
    for (int index = 0; index < COUNT(outcomes); index++)
        ck_assert_int_eq(branch->outcomes[index], outcomes[index]);
    ck_assert_str_eq(hits_from(&counted, branch->first_counter, branch->counter_count).text,
                     "00010");
    close_counted(&counted);
}

TEST(calls_and_catches_are_counted)
{
    Counted counted;
    run_counted(&counted, MAIN "from: aconst_null athrow to: pop iconst_0 ireturn "
                               "catch from to to java/lang/Error catch from to to any "
                               "static method unused ()V return");
    ck_assert_str_eq(hits_from(&counted, 0, 4).text, "1010");
    close_counted(&counted);
}

/* Each is the rest of `if (x < 5 && REST)`, where y is the argument and REST holds only for a y
 * of 1. The method runs with an x of 4 and each y from 0 to 2, and then the same with an x of 5. */
static const struct {
    const char *rest, *decisive;
} chains[] = {
    {"iload_1 iconst_1 if_icmpne end", "110"},
    {"iload_1 iconst_3 imul iconst_1 ishr iconst_1 isub ifne end", "110"},
    {"getstatic T a [I iload_1 iaload ifeq end", "110"},
    {"iload_1 iconst_2 irem iconst_2 ior getstatic T a [I arraylength if_icmpne end", "110"},
    {"iload_1 iconst_1 isub invokestatic java/lang/Math abs (I)I ifne end", "110"},
    {"getstatic T u LU; invokevirtual U getX ()I iconst_1 iadd iload_1 if_icmpne end", "110"},
    {"iload_1 ifeq end iload_1 iconst_2 if_icmpge end", "110"},
    /* As in `x >= 5 || y != 1`, whose last part goes on to where the first jumps. */
    {"iload_1 iconst_1 if_icmpeq body", "110"},
    /* What would throw makes a difference too. */
    {"iconst_1 iload_1 idiv ifeq end", "220"},
    /* So does what has an effect, or is not understood. */
    {"iinc 0 1 iload_1 iconst_1 if_icmpne end", "330"},
    {"iload_1 iconst_0 invokestatic java/lang/Math max (II)I iconst_1 if_icmpne end", "330"},
};

TEST_EACH(a_boundary_is_decisive_only_if_the_rest_of_the_condition_lets_it_be, chains)
{
    char source[2000] = MAIN "iconst_3 newarray 10 dup putstatic T a [I iconst_1 iconst_1 iastore ";
    append(source, sizeof source,
           NEW("U") "putstatic T u LU; iconst_0 iconst_1 invokestatic T f (II)V ");
    for (int call = 0; call < 6; call++)
        append(source, sizeof source, "bipush %d bipush %d invokestatic T f (II)V ", 4 + call / 3,
               call % 3);
    append(source, sizeof source,
           "iconst_0 ireturn static field a [I static field u LU; static method f (II)V "
           "from: iload_0 iconst_5 if_icmpge end %s %s end: return body: return to: pop return "
           "catch from end to any class U field x I" CONSTRUCTOR(
               OBJECT) "method getX ()I aload_0 getfield U x I ireturn",
           chains[_i].rest, strstr(chains[_i].rest, "body") ? "" : "return");
    Counted counted;
    run_counted(&counted, source);
    ck_assert_str_eq(counted.trial->outcome, "0");
    const VmBranch *branch = first_branch(&counted, 1);
    ck_assert_str_eq(hits_from(&counted, branch->first_counter + VM_ONE_BELOW, 3).text, "330");
    ck_assert_str_eq(hits_from(&counted, branch->first_decisive, 3).text, chains[_i].decisive);
    close_counted(&counted);
}
