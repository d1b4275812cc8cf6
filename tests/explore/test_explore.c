/* midp explore, on a game whose doors each open to one style of play. */
#include "support/process.h"
#include "support/rig.h"
#include "support/suite.h"
#include "vm/assembler.h"

#include <midp/string.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define MIDP "'" BUILD_FOLDER "/bin/midp' "
#define EXPLORE MIDP "explore vault.jar "
#define EXPLORE_MAKERS MIDP "explore makers.jar "
#define SECRET_KEYS "100 tap 1\n300 tap 3\n500 tap 7\n700 tap 9\n900 tap 1\n1100 tap 3\n"

static void prepare(void)
{
    enter_scratch_folder();
    expect_status(0, "cp '" BUILD_FOLDER "/tests/explore/'*.jar .");
}

/* What the game prints when `midp run` plays the folder's scripts, each door once. */
static Outcome doors_opened_by(const char *folder)
{
    return run_command("for keys in %s/*.keys; do " MIDP "run vault.jar --headless --keys $keys "
                       "|| echo failed; done 2>/dev/null | LC_ALL=C sort -u",
                       folder);
}

static long outcomes_reached(Outcome outcome)
{
    ASSERT_HAS(outcome.output, "The scripts reach ");
    return strtol(strstr(outcome.output, "The scripts reach ") + strlen("The scripts reach "), NULL,
                  10);
}

TEST(its_scripts_open_every_door_but_the_one_that_gives_no_clue)
{
    prepare();
    Outcome outcome = expect_status(0, EXPLORE "found --effort 5");
    ck_assert_str_eq(doors_opened_by("found").output,
                     "code\ncombination\nfar walk\nheld key\nidle\nmenu\npause\npointer\n"
                     "second start\ntwo keys\ntyping\n");
    ASSERT_HAS(outcome.errors, "Exploring:  40%, ");
    ASSERT_HAS(outcome.errors, "Exploring: 100%, ");
    ck_assert_int_le(strtol(run_command("ls found | wc -l").output, NULL, 10), 40);
}

TEST(the_scripts_depend_on_the_seed_and_not_on_the_number_of_processes)
{
    prepare();
    Outcome one = expect_status(0, EXPLORE "found --effort 1 --jobs 1 && mv found one");
    Outcome five = expect_status(0, EXPLORE "found --effort 1 --jobs 5");
    ck_assert_str_eq(one.output, five.output);
    expect_status(0, "diff -r one found");
    /* gcc builds `make test`, and clang `make sanitize`. A change to the search changes this sum.
     */
    ck_assert_str_eq(run_command("grep -hv ^suite found/* | cksum").output, "2693780058 222740\n");
    expect_status(1, EXPLORE "other --effort 1 --seed 2 && diff -rq one other");
}

TEST(it_goes_on_from_a_recording_on_that_recordings_phone_and_leaves_it_alone)
{
    prepare();
    write_text("mine.keys", "device nokia-3410\nlocale fr-FR\n" SECRET_KEYS);
    expect_status(0, "cp mine.keys copy && " EXPLORE "found --effort 1 --keys mine.keys");
    ASSERT_HAS(doors_opened_by("found").output, "secret\n");
    ck_assert_str_eq(run_command("grep -h -e ^device -e ^locale found/* | sort -u").output,
                     "device nokia-3410\nlocale fr-FR\n");
    expect_status(0, "cmp mine.keys copy");
}

TEST(going_on_from_a_folder_loses_nothing_and_replaces_only_its_own_scripts)
{
    prepare();
    expect_status(0, "mkdir found && echo notes >found/notes.txt");
    write_text("found/MINE.KEYS", "\xEF\xBB\xBF# mine\r\n" SECRET_KEYS);
    long before = outcomes_reached(expect_status(0, EXPLORE "found --effort 1"));
    expect_status(0, "echo '# edited' >>$(ls found/01-*) && cp -r found before");

    Outcome outcome = expect_status(0, EXPLORE "found --effort 3");
    ck_assert_int_gt(outcomes_reached(outcome), before);
    expect_status(0, "cd before && for file in notes.txt MINE.KEYS 01-*; do "
                     "cmp $file ../found/$file || exit 1; done");
    ASSERT_HAS(run_command("diff -rq before found").output, "Only in before: ");
}

/* The second search begins as the first did, and so finds a script that is due the very same name.
 */
TEST(an_edited_script_keeps_its_name)
{
    prepare();
    write_text("mine.keys", SECRET_KEYS);
    expect_status(0, "mkdir first second && cp mine.keys first && " EXPLORE "first --effort 1");
    expect_status(0, "name=$(basename first/01-*) && cp mine.keys second/$name && " EXPLORE
                     "second --effort 1 && cmp mine.keys second/$name && "
                     "cmp first/$name second/02${name#01}");
}

TEST(a_script_that_is_named_by_keys_stays_and_another_games_folder_is_refused)
{
    prepare();
    expect_status(0, EXPLORE "found --effort 1");
    expect_status(0, "set -- found/*; " EXPLORE "found --effort 2 --keys $1 && test -f $1");
    Outcome outcome = expect_status(2, "cp -r found before && " EXPLORE_MAKERS "found --effort 1");
    ASSERT_HAS(outcome.errors, ".keys: is for the game Vault-");
    expect_status(0, "diff -r before found");
}

TEST(the_report_has_the_porters_names_and_lines_and_lists_dead_code_apart)
{
    prepare();
    write_text("names.txt", "Vault$View Hall\nVault$View.keyPressed(I)V on_key\n");
    Outcome outcome = expect_status(0, EXPLORE "found --effort 1 --names names.txt");
    ASSERT_HAS(outcome.output, " Hall.on_key(I)V  Vault.java:");
    const char *dead = strstr(outcome.output, "Nothing can call these methods");
    ck_assert_ptr_nonnull(dead);
    ASSERT_HAS(dead, "     2  Vault.unused(I)I  Vault.java:");
    ck_assert_ptr_null(strstr(dead, "Hall."));
}

TEST(what_can_be_called_depends_on_the_handset_that_was_played)
{
    prepare();
    Outcome nokia = expect_status(0, EXPLORE_MAKERS "nokia --effort 1 --all --device nokia-7210");
    Outcome generic = expect_status(0, EXPLORE_MAKERS "generic --effort 1 --all --device generic");
    ck_assert_ptr_null(strstr(nokia.output, "Makers$Full.paint"));
    ASSERT_HAS(strstr(generic.output, "Nothing can call"), "Makers$Full.paint");
}

TEST(copying_large_arrays_counts_as_work)
{
    prepare();
    write_text("makers.jad", "Copies: yes\n");
    /* One run copies more than the budget allows. */
    ASSERT_HAS(expect_status(0, EXPLORE_MAKERS "found --effort 1").errors, "100%, 1 runs");
}

TEST(a_comparison_whose_operands_are_never_equal_is_named)
{
    prepare();
    ASSERT_HAS(expect_status(0, EXPLORE_MAKERS "found --effort 1").output,
               "cannot tell < from <= (1):\n     1  Makers.startApp()V  Makers.java:19\n");
}

static const struct {
    const char *midlet, *verdict, *cause;
} blank_games[] = {
    {"Broken", "the game paints nothing: it ends after ", "at Broken.startApp(Broken.java:9)"},
    {"Silent", "the game paints nothing: it shows no screen in ", "did not find: /title.png"},
};

/* The port is the very same game, so the two would agree on everything. */
TEST_EACH(a_game_that_paints_nothing_is_refused_with_the_cause, blank_games)
{
    static const char *const commands[] = {"explore vault.jad found", "verify vault.jad ./port",
                                           "verify vault.jad ./port --random 2",
                                           "verify vault.jad ./port --scripts kept --pixels"};
    prepare();
    run_command("echo 'MIDlet-1: Blank, , %s' >vault.jad", blank_games[_i].midlet);
    write_text("port", "#!/bin/sh\nexec " MIDP "run vault.jad \"$@\"\n");
    expect_status(0, "chmod +x port && mkdir kept && printf '9 pause\\n99 resume\\n' >kept/a.keys");
    for (int index = 0; index < COUNT(commands); index++) {
        Outcome outcome = run_command(MIDP "%s", commands[index]);
        ck_assert_msg(outcome.status == 2, "%s: %.900s", commands[index], outcome.output);
        ck_assert_str_eq(outcome.output, "");
        ASSERT_HAS(outcome.errors, blank_games[_i].verdict);
        ASSERT_HAS(outcome.errors, blank_games[_i].cause);
    }
    ck_assert_int_ne(access("found", F_OK), 0);
}

TEST(of_a_suite_it_explores_the_midlet_that_is_named_or_else_starts_at_the_list)
{
    prepare();
    write_text("vault.jad", "MIDlet-1: Broken, , Broken\nMIDlet-2: Vault, , Vault\n");
    ASSERT_HAS(expect_status(2, EXPLORE "first --effort 1 --midlet 1").errors, "paints nothing");
    expect_status(0, EXPLORE "second --effort 1 --midlet 2");
    ck_assert_str_eq(run_command("grep -L 'option --midlet \"2\"' second/*").output, "");
    expect_status(0, EXPLORE "both --effort 1");
    ASSERT_HAS(doors_opened_by("both").output, "failed\n");
    ASSERT_HAS(doors_opened_by("both").output, "two keys\n");
}

static const struct {
    const char *before, *arguments, *complaint;
} refusals[] = {
    {":", "", "DIR"},
    {":", "missing/found", "missing/found: No such file"},
    {":", "vault.jar", "vault.jar: Not a directory"},
    {":", "found --effort 0", "--effort: '0' is not a whole number"},
    {":", "found --jobs 33", "--jobs: '33' is not a whole number from 1 to 32"},
    {":", "found --device nothing", "'nothing' is not a known device"},
    {":", "found --heap 1", "--heap: '1' is not a size"},
    {":", "found --keys absent", "absent: "},
    {"echo >vault.jar", "found", "vault.jar: "},
    {"mkdir found; echo 5 jump >found/bad.keys", "found", "found/bad.keys"},
    {"mkdir found; echo device sun >found/a.keys", "found --device generic", "found/a.keys: "},
    {"mkdir found; printf 'saves included\\nstore \"a\" 1 2 0\\nrecord 5 ff\\n' >found/a.keys",
     "found", "found/a.keys"},
};

TEST_EACH(what_is_unusable_is_refused_and_nothing_is_written, refusals)
{
    prepare();
    expect_status(0, refusals[_i].before);
    Outcome files = run_command("ls -R");
    Outcome outcome = run_command(EXPLORE "%s", refusals[_i].arguments);
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.errors, refusals[_i].complaint);
    ck_assert_str_eq(run_command("ls -R").output, files.output);
}

TEST(a_game_with_too_many_branches_is_refused)
{
    enum { CLASSES = 5, BRANCHES = 4000 };
    char *source = NULL;
    size_t size;
    FILE *stream = open_memstream(&source, &size);
    fputs("class Vault extends javax/microedition/midlet/MIDlet", stream);
    for (int class = 0; class < CLASSES; class ++) {
        fprintf(stream, " class C%d static method m (I)V", class);
        for (int branch = 0; branch < BRANCHES; branch++)
            fputs(" iload_0 ifeq +3", stream);
        fputs(" return", stream);
    }
    ck_assert_int_eq(fclose(stream), 0);
    MidpResource *classes = assemble(source);
    prepare();
    expect_status(0, "mkdir classes");
    for (const MidpResource *file = classes; file->name; file++)
        write_bytes(midp_format("classes/%s.class", file->name).text, file->bytes, file->size);
    expect_status(0, MIDP "pack large.jar '" SOURCE_FOLDER
                          "/tests/explore/vault/manifest.mf' classes");
    ASSERT_HAS(expect_status(2, MIDP "explore large.jar found").errors,
               "large.jar: has over 20000 branches");
    free_classes(classes);
    free(source);
}

#ifdef __linux__
/* Starts a search that would take hours, and waits for its first line of progress. */
#define WITH_A_SEARCH(commands)                                                                    \
    "mkfifo progress; " EXPLORE "found --effort 100000 --jobs 3 2>progress & search=$!; "          \
    "exec <progress; read line; "                                                                  \
    "workers=$(grep -ls \"^PPid:.$search\\$\" /proc/[0-9]*/status | cut -d/ -f3); " commands

TEST(it_has_one_process_for_each_job_and_says_so_if_one_dies)
{
    prepare();
    Outcome outcome = run_command(
        "%s", WITH_A_SEARCH("set -- $workers; echo $#; kill -KILL $1; cat; wait $search"));
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_str_eq(outcome.output,
                     "3\nmidp explore: a process that played the game has ended: Killed\n");
}

/* The workers hold the pipe too, so it ends only when they have. */
TEST(killing_it_ends_its_workers_and_writes_nothing)
{
    prepare();
    Outcome outcome = run_command("%s", WITH_A_SEARCH("kill -KILL $search; cat; ls"));
    ck_assert_str_eq(outcome.output, "makers.jar\nprogress\nvault.jar\n");
}
#endif
