/* `make translations`, on a folder of the project's own JARs. */
#include "support/process.h"
#include "support/rig.h"
#include "translate/ports.h"

static Outcome survey(const char *compilers)
{
    Outcome outcome =
        run_command("'" BUILD_FOLDER "/bin/translations' -- " MIDP
                    " $(command -v gmake || command -v make) jars out scripts '%s' '%s' 1 1",
                    compilers, BUILD_CFLAGS " -O0");
    ck_assert_msg(outcome.status == 0, "%.1000s", outcome.errors);
    return outcome;
}

static void add_shooter(void)
{
    enter_scratch_folder();
    expect_status(0, "mkdir -p jars scripts/shooter.jar && cp '" BUILD_FOLDER "/shooter.jar' jars");
    write_text("scripts/shooter.jar/1.keys", "100 tap FIRE\n2000 stop\n");
}

TEST(each_jar_gets_the_step_at_which_it_stopped)
{
    add_shooter();
    write_text("jars/junk.jar", "This is no JAR.");
    expect_status(0, "cp '" BUILD_FOLDER "/tests/java/phone.jar' jars && "
                     "cp -R scripts/shooter.jar scripts/phone.jar");
    Outcome outcome = survey(BUILD_CC);
    ASSERT_HAS(outcome.output, "junk.jar\tdoes not play\t");
    ASSERT_HAS(outcome.output, "phone.jar\tnot translated\t");
    ASSERT_HAS(outcome.output, "shooter.jar\tpassed\t39\t0\t");
    ASSERT_HAS(outcome.output, "1 of       2   50.00%\nMethods with a goto");
    expect_status(0,
                  "grep -q 'agrees with the original on 1 script' out/logs/shooter.jar.verify.out");

    /* The project is kept from one survey to the next, and so is this edit. */
    expect_status(
        0, "cd out/projects/shooter.jar && sed s/0xff6070/0xff6071/ sky.c >new && mv new sky.c");
    ASSERT_HAS(survey(BUILD_CC).output,
               "shooter.jar\tnot verified\t39\t0\tout/logs/shooter.jar.verify.out\n");
}

TEST(every_compiler_has_to_succeed)
{
    add_shooter();
    ASSERT_HAS(survey(BUILD_CC " false").output, "shooter.jar\tnot compiled\t");
}
