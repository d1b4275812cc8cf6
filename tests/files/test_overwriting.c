/* No command replaces an input, or a file that is not its own kind of output. */
#include "files/shell.h"

#include <stdlib.h>

#define RUN "midp run game.jar --headless --time 100 "
#define PACK "midp pack built.jar built.mf classes "
#define VERIFY                                                                                     \
    "MISTAKE=width midp verify \"$BUILT/verify/walker/walker.jar\" "                               \
    "\"$BUILT/verify/walker/walker\" --screen 40x20 --keys walk.keys"
#define COMPAT "compat \"$(command -v midp)\" . out 500 1 2 1"

/* Those called old.* were written by version 0.1.0. */
static void make_files(void)
{
    enter_folder_with_game();
    write_text("notes.txt", "# To do\ndate of the release\n");
    write_text("photo.jpg", "\xFF\xD8\xFF\xE0 JFIF");
    write_text("config", "format 1\nkey X = FIRE\n");
    write_text("walk.keys", "100 tap RIGHT\n600 tap RIGHT\n1500 tap RIGHT\n2000 stop\n");
    write_text("built.mf", "MIDlet-Name: Built\n");
    write_text("other.jad", "MIDlet-Jar-Size: 9\nMIDlet-Jar-URL: other.jar\nLevel: 1\n");
    expect_status(0, "mkdir classes && echo data >classes/level.txt && : >empty && "
                     "cp \"$TESTS\"/files/fixtures/* . && "
                     "cp \"$TESTS/../docs/pictures/point.png\" sheet.png && "
                     "cp \"$TESTS/rewind/fixtures/format-1.state\" old.state && "
                     "cp \"$TESTS/rewind/fixtures/format-1.saves\" old.saves && "
                     "cp \"$TESTS/saves/fixtures/format-1.keys\" old.keys && "
                     "cp \"$TESTS/verify/fixtures/format-1.trace\" old.trace && "
                     "cp \"$(ls \"$TESTS\"/saves/fixtures/format-1/*/*.rms | head -n 1)\" old.rms");
}

/* Every file's checksum, and every link and its target. */
static Outcome list_files(void)
{
    return expect_status(0, "(find . -type f -exec cksum {} + && "
                            "find . -type l -print -exec readlink {} ';') | sort");
}

/* As another tool's JAR has, it gets a date that is not the fixed one. */
#define MAKE_FOREIGN_JAR                                                                           \
    "cp game.jar other.jar && printf '\\1' | dd of=other.jar bs=1 seek=10 conv=notrunc"

static const struct {
    const char *set_up, *command, *message;
} accidents[] = {
    {"", "midp stubs game.jar", "game.jar: is not a JAR of stubs"},
    {"ln -s game.jar soft", "midp stubs soft", "soft: is not a JAR of stubs"},
    {"ln game.jar hard", "midp stubs hard", "hard: is not a JAR of stubs"},
    {"", "midp stubs notes.txt", "notes.txt: is not a JAR of stubs"},

    {MAKE_FOREIGN_JAR, "midp pack other.jar built.mf classes", "other.jar: is not a JAR that"},
    {"midp stubs api.jar", "midp pack api.jar built.mf classes", "api.jar: is not a JAR that"},
    {"", "midp pack notes.txt built.mf classes", "notes.txt: is not a JAR that"},
    {"", PACK "--jad game.jar", "game.jar: is not a JAD"},
    {"", PACK "--jad other.jad", "other.jad: is not a JAD"},
    {"", PACK "--jad classes/level.txt", "level.txt: is not a JAD"},
    {"", PACK "--jad built.mf", "the manifest and --jad name the same file"},
    {"", PACK "--jad ./built.jar", "the JAR and --jad name the same file"},
    {"", "midp pack old.jar built.mf classes --jad none/old.jad", "none/old.jad: cannot write"},

    {"", "midp hitbox sheet.png --preview photo.jpg", "photo.jpg: is not a PNG"},
    {"", "midp hitbox sheet.png --preview game.jar", "game.jar: is not a PNG"},

    {"", RUN "--record old.state", "old.state: is not a recording"},
    {"", RUN "--record old.saves", "old.saves: is not a recording"},
    {"", RUN "--record old.rms", "old.rms: is not a recording"},
    {"", RUN "--record config", "config: is not a recording"},
    {"", RUN "--record notes.txt", "notes.txt: is not a recording"},
    {"", RUN "--trace old.keys", "old.keys: is not a trace, so --trace"},
    {"", RUN "--brief-trace old.jar", "old.jar: is not a trace, so --brief-trace"},
    {"", RUN "--screenshot photo.jpg", "photo.jpg: is not a PNG"},
    {"", RUN "--save-state old.keys", "old.keys: is not a saved state"},
    {"gzip old.keys", RUN "--save-state old.keys.gz", "old.keys.gz: is not a saved state"},
    {"gzip -n notes.txt", RUN "--save-state notes.txt.gz", "notes.txt.gz: is not a saved state"},
    {RUN "--record r", RUN "--resume r --save-state r", "r: is not a saved state"},
    {"", RUN "--record old.keys --trace new --screenshot notes.txt", "notes.txt: is not a PNG"},
    {"", "MIDP_CONFIG=empty " RUN "--trace empty", "the config file and --trace name the same"},
    {"mkdir midp", "unset MIDP_CONFIG; XDG_CONFIG_HOME=$PWD " RUN "--record midp/config",
     "the config file and --record name the same"},
    {"ln -s target link", RUN "--record link --trace none/trace", "none/trace: cannot write"},
    {"cp \"$(command -v brawler)\" .", "./brawler --headless --time 100 --save-state brawler",
     "brawler: is not a saved state"},
    {"", "brawler --headless --time 100 --trace game.jar", "game.jar: is not a trace"},

    {"mkdir -p mine/build && cp notes.txt mine/build/game", "midp new mine",
     "mine/build: holds files"},

    {"mkdir out && cp notes.txt out/table.tsv", COMPAT, "table.tsv: is not a survey's table"},
    {"mkdir out && cp photo.jpg out/sheet-02.png", COMPAT, "sheet-02.png: is not a PNG"},
    {"mkdir -p out/runs && cp walk.keys game.keys && ln game.keys out/runs/game.jar.keys", COMPAT,
     "the game's key script and the survey name the same file"},
    {"mkdir -p out/runs out/scripts/game.jar && cp notes.txt out/scripts/game.jar/notes.keys",
     COMPAT, "notes.keys: is not a recording or a key script"},
    {"mkdir -p out/runs && ln old.jar out/runs/game.jar.1.log", COMPAT, "is not a run's output"},
};

TEST_EACH(an_accident_is_refused_and_every_file_stays_as_it_was, accidents)
{
    make_files();
    expect_status(0, accidents[_i].set_up);
    Outcome before = list_files();
    Outcome outcome = expect_status(2, accidents[_i].command);
    ck_assert_str_eq(list_files().output, before.output);
    ASSERT_HAS(outcome.errors, accidents[_i].message);
}

/* Each command writes to $OUT. */
static const struct {
    const char *command, *earlier_output;
} writers[] = {
    {"midp stubs --makers $OUT", "midp stubs out"},
    {"midp pack $OUT built.mf classes", "cp old.jar out"},
    {PACK "--jad $OUT", "cp old.jad out"},
    {PACK "--jad $OUT", "cp old.jad out && echo 'Level: 1' >>out"},
    {RUN "--record $OUT", "cp old.keys out"},
    {RUN "--record $OUT", "cp walk.keys out"},
    {RUN "--trace $OUT", "cp old.trace out"},
    {RUN "--brief-trace $OUT", "cp old.trace out"},
    {RUN "--screenshot $OUT", "cp sheet.png out"},
    {RUN "--save-state $OUT", "cp old.state out"},
    {"midp hitbox sheet.png --boxes 1 --preview $OUT", "cp sheet.png out"},
};

TEST_EACH(earlier_output_an_empty_file_and_a_device_are_written_to, writers)
{
    static const char *const names[] = {"new", "out", "out", "empty", "/dev/null"};
    make_files();
    expect_status(0, writers[_i].earlier_output);
    for (int index = 0; index < COUNT(names); index++) {
        setenv("OUT", names[index], 1);
        expect_status(0, writers[_i].command);
    }
    expect_status(0, "test -s new && cmp new out && cmp new empty");
}

TEST_EACH(a_named_pipe_gets_the_whole_output, writers)
{
    make_files();
    setenv("COMMAND", writers[_i].command, 1);
    expect_status(0, "mkfifo pipe && { cat pipe >piped & } && "
                     "OUT=pipe timeout 10 sh -c \"$COMMAND\" && wait && "
                     "OUT=new sh -c \"$COMMAND\" && cmp new piped");
}

TEST_EACH(a_dangling_link_stays_and_its_target_is_written, writers)
{
    make_files();
    setenv("OUT", "link", 1);
    expect_status(0, "ln -s target link");
    expect_status(0, writers[_i].command);
    expect_status(0, "test -L link && test -s target");
}

static const char *const printers[] = {
    RUN "--brief-trace /dev/stdout",
    RUN "--record /dev/stdout",
    PACK "--jad /dev/stdout",
};

TEST_EACH(a_log_that_standard_output_goes_to_is_added_to, printers)
{
    make_files();
    setenv("COMMAND", printers[_i], 1);
    expect_status(0, "sh -c \"$COMMAND\" | (echo before && cat && echo after) | sort >piped");
    expect_status(0, "(echo before && sh -c \"$COMMAND\" && echo after) >log && "
                     "sort log | cmp - piped");
}

/* The signal is ignored, so that the write fails as on a full disk. */
static const char *const large_writers[] = {
    "midp stubs out",
    "brawler --headless --time 100 --screenshot out",
    "midp pack out built.mf \"$TESTS/files\"",
    "midp hitbox sheet.png --boxes 1 --preview out",
};

TEST_EACH(a_write_that_fails_leaves_the_earlier_output, large_writers)
{
    make_files();
    setenv("COMMAND", large_writers[_i], 1);
    expect_status(0, large_writers[_i]);
    Outcome before = list_files();
    expect_status(2, "trap '' XFSZ && ulimit -f 1 && sh -c \"$COMMAND\"");
    ck_assert_str_eq(list_files().output, before.output);
}

TEST(a_state_that_is_sent_to_a_log_does_not_replace_it)
{
    make_files();
    expect_status(0, RUN "--save-state /dev/stdout >>notes.txt && grep -q 'To do' notes.txt");
}

TEST(a_jad_in_a_packed_folder_is_not_packed)
{
    make_files();
    expect_status(0, PACK "--jad classes/built.jad && cp built.jar first.jar");
    expect_status(0, PACK "--jad classes/built.jad && cmp built.jar first.jar");
}

TEST(verify_saves_a_difference_beside_files_of_another_kind)
{
    make_files();
    expect_status(0, "cp old.saves difference.keys && cp photo.jpg difference-2.png");
    for (int time = 0; time < 2; time++)
        ASSERT_HAS(expect_status(1, VERIFY).output, "difference-3.png shows");
    expect_status(0, "cmp old.saves difference.keys && cmp photo.jpg difference-2.png");
}

TEST(a_survey_replaces_an_earlier_one)
{
    make_files();
    expect_status(0, COMPAT " && " COMPAT);
}
