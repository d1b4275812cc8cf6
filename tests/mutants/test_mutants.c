/* The measurement behind `make mutants`. */
#include "support/process.h"
#include "support/rig.h"
#include "support/suite.h"

#define MUTANTS "'" BUILD_FOLDER "/bin/mutants' "
#define MIDP "'" BUILD_FOLDER "/bin/midp' "
#define OPERANDS MIDP "'my games' out "
#define SCRIPTS "'out/scripts/it'\\''s $x.jar'"

/* With no script, the game is explored. */
static void add_game(const char *script)
{
    enter_scratch_folder();
    expect_status(0, "mkdir 'my games' && cd 'my games' && echo 'Size: 7' >\"it's \\$x.jad\" && "
                     "cp '" BUILD_FOLDER "/tests/mutants/game.jar' \"it's \\$x.jar\"");
    if (script)
        ck_assert_int_eq(
            run_command("mkdir -p " SCRIPTS " && echo '%s' >" SCRIPTS "/mine.keys", script).status,
            0);
}

static Outcome read_table(const char *name)
{
    return run_command("tail -n +2 out/%s.tsv | cut -f 2- | LC_ALL=C sort", name);
}

TEST(each_comparison_is_negated_once_and_each_miss_has_its_reason)
{
    add_game("500 stop");
    Outcome outcome = expect_status(0, MUTANTS OPERANDS);
    ASSERT_HAS(outcome.output, "Caught 2 of 6 mutants (33%) of 1 JARs.\n"
                               "     1 missed: nothing can call the method\n");
    ck_assert_str_eq(
        read_table("negate").output,
        "Game.atBoundary()I\t8\tif_icmpge to lt\tcaught\t\n"
        "Game.farFromBoundary()I\t6\tif_icmple to gt\tcaught\t\n"
        "Game.onKey(I)I\t3\tif_icmpeq to ne\tmissed\tthe method never ran\n"
        "Game.skipped(Z)I\t12\tif_icmpne to eq\tmissed\tthe comparison never ran\n"
        "Game.uncalled()I\t8\tif_icmplt to ge\tmissed\tnothing can call the method\n"
        "Game.unseen()I\t8\tif_icmpgt to le\tmissed\tit ran, and changed nothing in the trace\n");
    ck_assert_str_eq(expect_status(0, "ls out " SCRIPTS " | grep -v :").output,
                     "negate.tsv\nscripts\n\nmine.keys\n");
}

TEST(only_a_comparison_of_order_has_a_boundary_to_move)
{
    add_game("500 stop");
    expect_status(0, MUTANTS OPERANDS "--change boundary");
    ck_assert_str_eq(
        read_table("boundary").output,
        "Game.atBoundary()I\t8\tif_icmpge to gt\tcaught\t\n"
        "Game.farFromBoundary()I\t6\tif_icmple to lt\tmissed\tthe operands were never equal\n"
        "Game.uncalled()I\t8\tif_icmplt to le\tmissed\tnothing can call the method\n"
        "Game.unseen()I\t8\tif_icmpgt to ge\tmissed\tit ran, and changed nothing in the trace\n");
}

TEST(a_game_with_no_scripts_is_explored)
{
    add_game(NULL);
    ASSERT_HAS(expect_status(0, MUTANTS OPERANDS "--effort 1").output, "Caught 3 of 6 mutants");
    ASSERT_HAS(read_table("negate").output, "Game.onKey(I)I\t3\tif_icmpeq to ne\tcaught");
}

TEST(the_seed_chooses_the_comparisons)
{
    add_game("500 stop");
    expect_status(0, MUTANTS OPERANDS "--count 3 --seed 1 >1 && " MUTANTS OPERANDS
                                      "--count 3 --seed 1 >again && " MUTANTS OPERANDS
                                      "--count 3 --seed 3 >3 && cmp 1 again && ! cmp -s 1 3 && "
                                      "grep -q ' of 3 mutants' 3");
}

TEST(a_game_whose_unchanged_copy_differs_is_not_counted)
{
    add_game("500 stop");
    write_text("mock", "#!/bin/sh\n"
                       "[ \"$1\" = run ] && echo 'Size: 8' >\"${2%.jar}.jad\"\n"
                       "exec " MIDP "\"$@\"\n");
    Outcome outcome = expect_status(2, "chmod +x mock && " MUTANTS "./mock 'my games' out");
    ASSERT_HAS(outcome.errors, "an unchanged copy does not verify");
    ASSERT_HAS(outcome.output, "Caught 0 of 0 mutants");
}

static const struct {
    const char *command, *message;
} refusals[] = {
    {MUTANTS OPERANDS "--change swap", "'swap' is neither negate nor boundary"},
    {MUTANTS MIDP "'' out", "name a folder of JARs"},
    {MUTANTS MIDP "nowhere out", "nowhere: No such file"},
    {MUTANTS MIDP ". out", ".: has no .jar files"},
    {"echo notes >out/negate.tsv && " MUTANTS OPERANDS, "negate.tsv: is not a table of mutants"},
};

TEST_EACH(bad_input_is_refused_with_its_cause, refusals)
{
    add_game("500 stop");
    ASSERT_HAS(expect_status(2, refusals[_i].command).errors, refusals[_i].message);
}
