/* midp verify, on the walker and its port. */
#include "graphics/graphics.h"
#include "support/process.h"
#include "support/rig.h"
#include "support/suite.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define MIDP BUILD_FOLDER "/bin/midp"
#define WALKER BUILD_FOLDER "/tests/verify/walker/walker"
#define RANDOM "--random 2 --time 8000 "
#define ALL_FIELDS "'Walker.x,Walker.distance,Walker.trail,Walker$Print.age,Walker$Print.place'"

static const char walk[] = "100 tap RIGHT\n600 tap RIGHT\n1500 tap RIGHT\n2000 stop\n";

static void prepare(void)
{
    enter_scratch_folder();
    write_text("walk.keys", walk);
    ck_assert_int_eq(run_command("mkdir tmp && ln -s '" WALKER "' port").status, 0);
    setenv("TMPDIR", "tmp", 1);
}

static void assert_no_files_are_left(void)
{
    ck_assert_str_eq(run_command("ls tmp").output, "");
}

static Outcome verify(const char *mistake, const char *options, int status)
{
    Outcome outcome = run_command("MISTAKE=%s '" MIDP "' verify '" WALKER ".jar' port --screen "
                                  "40x20 %s",
                                  mistake, options);
    ck_assert_msg(outcome.status == status, "%d: %.900s%.900s", outcome.status, outcome.output,
                  outcome.errors);
    assert_no_files_are_left();
    return outcome;
}

TEST(a_true_port_agrees_and_what_never_ran_is_listed)
{
    prepare();
    write_text("names", "Walker Hiker\nWalker.giveUp()V quit\nWalker.x:I steps\n");
    Outcome outcome = verify("", RANDOM "--out unused --names names --watch Hiker.steps", 0);
    ASSERT_HAS(outcome.output, "The port agrees with the original on 2 scripts");
    ASSERT_HAS(outcome.output, "16.0 s of play");
    ASSERT_HAS(outcome.output, "They run 9 of its 11 methods.\n");
    ASSERT_HAS(outcome.output, "Hiker.quit()V  Walker.java:78  never ran\n");
    ck_assert_int_ne(access("unused", F_OK), 0);
    ck_assert_ptr_null(strstr(outcome.output, "quit early"));
}

TEST(the_verdict_counts_the_outcomes_that_the_keys_reached_and_names_the_lines_of_the_rest)
{
    prepare();
    Outcome outcome = verify("", "--keys walk.keys", 0);
    ASSERT_HAS(outcome.output, "The scripts reach 6 of the game's 10 branch outcomes (60%).\n");
    ASSERT_HAS(outcome.output, "     2  Walker$View.keyPressed(I)V  Walker.java:32, 37\n");
}

/* Early in a port the first difference comes before the first frame, and so does its script's end.
 */
TEST(a_script_that_stops_before_the_first_frame_is_compared)
{
    prepare();
    write_text("early.keys", "0 stop\n");
    Outcome outcome = verify("", "--keys early.keys", 0);
    ASSERT_HAS(outcome.output, "on 1 script: 0 frames");
    ASSERT_HAS(outcome.output, "The scripts reach 0 of");
}

TEST(a_script_of_another_game_gets_a_warning)
{
    prepare();
    write_text("other.keys", "suite Other-0123456789abcdef\n500 stop\n");
    ASSERT_HAS(verify("", "--keys other.keys", 0).errors, "other.keys: is for the game Other-");
}

TEST(with_no_keys_it_explores_first)
{
    prepare();
    Outcome outcome = verify("", "--effort 1", 0);
    ASSERT_HAS(outcome.errors, "Exploring: 100%");
    ASSERT_HAS(outcome.output, "The scripts reach 10 of the game's 10 branch outcomes (100%).\n");
    ASSERT_HAS(verify("width", "--effort 1", 1).output, "They differ on explored script ");
    verify("width", "--keys difference.keys", 1);
}

TEST(a_folders_scripts_are_all_played_and_none_is_overwritten)
{
    prepare();
    expect_status(0,
                  "mkdir kept && echo 500 stop >kept/a.keys && cp walk.keys kept/difference.keys");
    ASSERT_HAS(verify("", "--scripts kept", 0).output, "on 2 scripts: ");
    ASSERT_HAS(verify("", "--scripts kept --keys walk.keys", 0).output, "on 3 scripts: ");
    ASSERT_HAS(verify("", "--scripts kept " RANDOM, 0).output, "on 4 scripts: ");
    Outcome outcome = verify("width", "--scripts kept --out kept", 1);
    ASSERT_HAS(outcome.output, "They differ on kept/difference.keys, ");
    ASSERT_HAS(outcome.output, "kept/difference-2.keys leads there");
    expect_status(0, "cmp walk.keys kept/difference.keys");
}

TEST(scripts_that_the_game_cut_short_are_counted)
{
    prepare();
    expect_status(0, "mkdir kept && cp walk.keys kept");
    write_text("full.keys", "saves included\nrefused 1 full\n");
    ASSERT_HAS(verify("", "--scripts kept " RANDOM "--keys full.keys", 0).output,
               "quit early in 2 of them");
}

static const struct {
    const char *mistake, *options, *report, *detail;
} mistakes[] = {
    {"width", "--keys walk.keys", "at Walker$View.paint (Walker.java:27)",
     "at paint (walker.c:40)"},
    {"width", "--keys walk.keys --pixels", "The frames' pixels differ", "in red any pixels"},
    {"overdraw", RANDOM, "the width is 200 in the original but 300", "no pixel differs yet"},
    {"gc", RANDOM, "A gc is missing", "with 0 inputs"},
    {"spin", RANDOM, "A spin is missing", "the port hangs"},
    {"crash", "--keys walk.keys", "The port crashed: Killed", "after agreeing on 5 frames"},
    {"free", "--keys walk.keys", "The port crashed", "destroyApp"},
    {"unfinished", "--keys walk.keys", "notifyDestroyed", "in 0.6 s of play"},
    {"chance", "--keys walk.keys", "it depends on more than its input", "color is 000000"},
    {"trail", RANDOM "--watch Walker.trail", "trail[1] is -100 in the original but -99",
     "1 input;"},
    {"unwatched", RANDOM "--watch Walker.x", "the port has not called MIDP_WATCH", "Walker.x"},
};

TEST_EACH(a_mistake_is_named, mistakes)
{
    prepare();
    Outcome outcome = verify(mistakes[_i].mistake, mistakes[_i].options, 1);
    ASSERT_HAS(outcome.output, mistakes[_i].report);
    ASSERT_HAS(outcome.output, mistakes[_i].detail);
}

/* The library's own files lie in folders of these names. */
static const char *const port_folders[] = {"midp", "midp/host", "midp/graphics", "game/actor",
                                           "include/midp"};

TEST_EACH(the_ports_own_line_is_named_whatever_its_folder_is_called, port_folders)
{
    prepare();
    setenv("FOLDER", port_folders[_i], 1);
    Outcome built = run_command(
        "rm port && mkdir -p $FOLDER && cp '" SOURCE_FOLDER "/tests/verify/walker/walker.c' $FOLDER"
        " && export PKG_CONFIG_PATH='" BUILD_FOLDER "/lib/pkgconfig' && eval \"" BUILD_CC
        " " BUILD_CFLAGS " -O0 -g $FOLDER/walker.c $(pkg-config --cflags --libs midp) -o port\"");
    ck_assert_msg(built.status == 0, "%.2000s", built.errors);
    Outcome outcome = verify("width", "--keys walk.keys", 1);
    ASSERT_HAS(outcome.output, "      at paint (walker.c:40)\n");
    for (const char *file = outcome.output; (file = strstr(file, ".c:")); file++)
        ck_assert_msg(strncmp(file - strlen("walker"), "walker", strlen("walker")) == 0, "%.2000s",
                      outcome.output);
}

TEST(pixels_lets_a_port_draw_in_another_way)
{
    prepare();
    ASSERT_HAS(verify("overdraw", RANDOM "--pixels", 0).output, "agrees with the original");
}

TEST(the_saved_script_is_short_and_shows_the_difference_and_is_never_overwritten)
{
    prepare();
    ASSERT_HAS(verify("width", "--time 4000 --heap 1M --out .", 1).output,
               "random script 1 (--seed 1)");
    ck_assert_str_eq(run_command("grep -c press difference.keys").output, "3\n");
    ASSERT_HAS(run_command("cp difference.keys copy && cat copy").output,
               "format 1\ntiming 2\ndevice generic\nscreen 40x20\noption --heap \"1M\"\n");
    ck_assert_int_eq(run_command("./port --headless --keys copy && cp difference.png first").status,
                     0);

    Outcome outcome = verify("width", "--keys ./difference.keys", 1);
    ASSERT_HAS(outcome.output, "the width is 4 in the original but 5 in the port");
    ASSERT_HAS(outcome.output, "difference-2.keys leads there");
    ASSERT_HAS(outcome.output, "difference-2.png shows");
    ck_assert_int_eq(run_command("cmp difference.keys copy && cmp difference.png first").status, 0);
    ck_assert_str_eq(run_command("grep -c -e ^format -e ^timing difference-2.keys").output, "2\n");
    verify("", "--keys difference.keys", 0);
}

TEST(the_picture_has_both_frames_and_marks_what_differs)
{
    enum { ZOOM = 2, PANEL = 40 + 8 };
    prepare();
    verify("width", "--keys walk.keys --out found", 1);
    size_t size;
    char *bytes = read_file("found/difference.png", &size);
    MidpPng png = {.rgba = NULL};
    midp_png_decode((const uint8_t *)bytes, size, &png);
    ck_assert(png.rgba);
    const uint8_t colors[][3] = {{255, 255, 255}, {0, 0, 0}, {255, 0, 0}};
    for (size_t panel = 0; panel < 3; panel++)
        ck_assert_mem_eq(png.rgba + (3 * (size_t)png.width + panel * PANEL + 7) * ZOOM * 4,
                         colors[panel], 3);
    free(png.rgba);
    free(bytes);
}

TEST(an_earlier_picture_goes_when_there_is_no_new_one_unless_it_is_an_input)
{
    prepare();
    write_text("difference.png", walk);
    verify("crash", "--keys difference.png", 1);
    ck_assert_str_eq(run_command("ls difference*").output, "difference-2.keys\ndifference.png\n");
    unlink("difference.png");
    verify("width", "--keys walk.keys", 1);
    ck_assert_int_eq(access("difference.png", F_OK), 0);
    verify("crash", "--keys walk.keys", 1);
    ck_assert_int_eq(access("difference.keys", F_OK), 0);
    ck_assert_int_ne(access("difference.png", F_OK), 0);
}

TEST(a_port_plays_and_resumes_a_recording_of_the_jar)
{
    prepare();
    Outcome jar = run_command("'" MIDP "' run '" WALKER ".jar' --headless --keys walk.keys "
                              "--midlet 1 --heap 1M --collect-always --record r.keys");
    Outcome port = run_command("./port --headless --keys r.keys");
    ck_assert_int_eq(port.status, 0);
    ASSERT_HAS(port.errors, " hash ");
    ASSERT_HAS(jar.errors, port.errors);
    port = run_command("./port --headless --resume r.keys --time 3000");
    ck_assert_msg(port.status == 0, "%s", port.errors);
    ASSERT_HAS(port.errors, " 3000 ms");
}

TEST(of_several_midlets_one_has_to_be_named)
{
    static const char command[] = "'" MIDP "' verify --keys %s -- -two.jad port";
    prepare();
    write_text("-two.jad", "MIDlet-Jar-URL: -two.jar\nMIDlet-2: Again, , Walker\n");
    run_command("cp '" WALKER ".jar' ./-two.jar; echo option --midlet 2 | cat - walk.keys >2.keys");
    Outcome outcome = run_command(command, "walk.keys");
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.errors, "has several MIDlets; choose one with --midlet N");
    ASSERT_HAS(outcome.errors, "  2  Again\n");
    ck_assert_int_eq(run_command(command, "walk.keys --midlet 2").status, 0);
    ck_assert_int_eq(run_command(command, "2.keys").status, 0);
}

TEST(a_recording_brings_its_saves_and_options_and_may_lead_into_random_keys)
{
    prepare();
    write_text("saved.keys", "format 1\noption --heap \"1M\"\nsaves included\n"
                             "store \"steps\" 1 2 0\nrecord 1 ff\n100 tap RIGHT\n1000 stop\n");
    ASSERT_HAS(verify("", "--keys saved.keys", 0).output, "in 1.0 s of play");
    ASSERT_HAS(verify("", "--keys saved.keys " RANDOM, 0).output, "in 18.0 s of play");
    ASSERT_HAS(verify("saves", "--keys saved.keys", 1).output, "x is 1 in the original but 0");
    ASSERT_HAS(run_command("cat difference.keys").output, "record 1 ff\n");
}

TEST(statics_objects_and_arrays_are_watched_whenever_garbage_is_collected)
{
    prepare();
    write_text("prints.keys", "100 tap RIGHT\n300 tap FIRE\n600 tap RIGHT\n900 tap FIRE\n"
                              "1200 tap FIRE\n2000 stop\n");
    run_command("echo option --collect-always | cat - prints.keys >always.keys");
    verify("", "--keys prints.keys --watch " ALL_FIELDS, 0);
    verify("", "--keys always.keys " RANDOM "--watch " ALL_FIELDS, 0);
    Outcome outcome = run_command("'" MIDP "' run '" WALKER ".jar' --headless --keys always.keys "
                                  "--brief-trace trace --watch %s && grep watch trace",
                                  ALL_FIELDS);
    ASSERT_HAS(outcome.output, "100 watch Walker.x 1\n100 watch Walker.distance -5000000000\n"
                               "100 watch Walker.trail[1] -100\n");
    ASSERT_HAS(outcome.output, "900 watch Walker$Print.place#2[1] 2\n");
    ASSERT_HAS(outcome.output, " watch Walker$Print.age#3 2\n");
}

static const struct {
    const char *before, *options, *complaint;
} refusals[] = {
    {"rm port", "", "port: cannot run it: No such file"},
    {"rm port; echo '#!/bin/sh' >port; chmod +x port", "", "a port is a program that calls"},
    {":", "--watch Walker.y", "Walker.y: the game has no such field"},
    {":", "--watch Walker.canvas", "only numbers, booleans and plain arrays"},
    {":", "--device nothing", "'nothing' is not a known device"},
    {":", "--random 0", "--random: '0' is not a whole number"},
    {":", "--seed 1 --seed 2", "--seed is given twice"},
    {":", "--midlet 2", "  1  Walker\n"},
    {":", "--out missing/folder", "--out: missing/folder: No such file"},
    {":", "--out walk.keys", "--out: walk.keys: Not a directory"},
    {":", "more", "too many names"},
    {":", "--scripts missing", "missing: No such file"},
    {":", "--scripts tmp", "tmp: has no .keys files"},
    {":", "--scripts . --effort 5", "--effort is for exploring"},
    {"echo screen 50x50 >other.keys", "--scripts .", "./other.keys: "},
    {"echo 5 jump >bad.keys", "--keys bad.keys", "bad.keys"},
};

TEST_EACH(what_cannot_be_compared_is_refused, refusals)
{
    prepare();
    ck_assert_int_eq(run_command("%s", refusals[_i].before).status, 0);
    ASSERT_HAS(verify("", refusals[_i].options, 2).errors, refusals[_i].complaint);
}

#ifdef __linux__
/* The port first signals the command's other child, which a full pipe keeps from finishing. */
static void signal_the_original(const char *name)
{
    prepare();
    setenv("SIGNAL", name, 1);
    run_command("mv port walker");
    write_text("port", "#!/bin/sh\n"
                       "for file in $(grep -ls \"^PPid:.$PPID\\$\" /proc/[0-9]*/status); do\n"
                       "    child=$(basename ${file%/status})\n"
                       "    [ $child = $$ ] || kill -$SIGNAL $child\n"
                       "done\n"
                       "exec ./walker \"$@\"\n");
    ck_assert_int_eq(run_command("chmod +x port").status, 0);
}

TEST(the_port_is_not_blamed_when_the_original_is_killed)
{
    signal_the_original("KILL");
    Outcome outcome = verify("", "--keys walk.keys --time 200000", 2);
    ASSERT_HAS(outcome.errors, "walker.jar: the original did not finish its run: Killed");
    ck_assert_str_eq(outcome.output, "");
}

TEST(nor_can_the_original_be_asked_to_stop_half_way)
{
    signal_the_original("TERM");
    ASSERT_HAS(verify("", "--keys walk.keys --time 200000", 0).output, "in 202.0 s of play");
}
#endif

/* The port is a script that says who it is, and then waits. */
TEST(an_interruption_leaves_no_child_and_no_file)
{
    prepare();
    write_text("idle", "#!/bin/sh\necho $$ >pid\nexec sleep 20\n");
    ck_assert_int_eq(run_command("chmod +x idle && mkfifo pid").status, 0);
    pid_t command = fork();
    if (command == 0) {
        signal(SIGINT, SIG_DFL);
        execl(MIDP, MIDP, "verify", WALKER ".jar", "idle", "--random", "1", (char *)NULL);
        _exit(127);
    }
    pid_t port = (pid_t)strtol(run_command("cat pid").output, NULL, 10);
    int status;
    ck_assert_int_gt(port, 0);
    kill(command, SIGINT);
    waitpid(command, &status, 0);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
    ck_assert(kill(port, 0) == -1 && errno == ESRCH);
    assert_no_files_are_left();
}
