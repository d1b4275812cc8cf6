/* `midp new` as a user meets it: each kind of project is made, built and run. */
#include "new/commands.h"
#include "support/process.h"
#include "support/suite.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <zip.h>

#define PLAIN_MAKE MAKE "-C game CFLAGS='" BUILD_CFLAGS " -O0' "
#define PRINT_WORK_LIST "tr -s ' ' <port/worklist.txt | sed 's/, [0-9]* bytes of code//'"
#define MANIFEST                                                                                   \
    "MIDlet-Name: Sample\nMIDlet-Vendor: Us\nMIDlet-1: One, , Absent\nMIDlet-2: Two, , Sample\n"

static Outcome expect(int status, const char *command)
{
    Outcome outcome = run_command("%s", command);
    ck_assert_msg(outcome.status == status, "%s: status %d\n%.1000s\n%.1000s", command,
                  outcome.status, outcome.output, outcome.errors);
    return outcome;
}

static void assert_has(const char *text, const char *part)
{
    ck_assert_msg(strstr(text, part), "no '%s' in:\n%.2000s", part, text);
}

static void pack_sample(void)
{
    enter_scratch_folder();
    write_text("manifest", MANIFEST);
    expect(0, MIDP "pack sample.jar manifest '" BUILD_FOLDER "/tests/new/classes'");
}

TEST(the_game_plays_and_keys_steer_it)
{
    enter_scratch_folder();
    expect(0, MIDP "new \"a b/it's\"");
    write_text("left.keys", "100 press 4\n");
    assert_has(expect(0, MAKE "-C a*/it* run ARGS='--headless --frames 50'").errors, "50 frames");
    expect(0, "a*/it*/build/game --headless --frames 50 --screenshot still.png && "
              "a*/it*/build/game --headless --frames 50 --screenshot left.png --keys left.keys");
    expect(1, "cmp still.png left.png");
}

TEST(a_warning_does_not_stop_the_build_and_changed_flags_rebuild)
{
    enter_scratch_folder();
    expect(0, MIDP "new game && printf '#warning new\\n' >>game/main.c");
    assert_has(expect(0, PLAIN_MAKE).errors, "warning");
    ck_assert_str_eq(expect(0, PLAIN_MAKE).errors, "");
    assert_has(expect(0, PLAIN_MAKE "LDFLAGS=\"-L'a b'\"").errors, "warning");
}

TEST(java_source_becomes_a_jar_and_a_jad)
{
    enter_scratch_folder();
    expect(0,
           MIDP "new java --java && cd java && "
                "echo 1 >'res/a $b.txt' && printf 'MIDlet-Description: lo\\n ng\\n' >>manifest.mf");
    assert_has(expect(0, MAKE "-C java run ARGS=--headless").errors, "1 frames");
    expect(0, "cd java/build && grep -x \"MIDlet-Jar-Size: $(($(wc -c <game.jar)))\" game.jad && "
              "grep -x 'MIDlet-Description: long' game.jad && grep -F 'a $b.txt' game.jar");
    expect(0, MAKE "-C java ECJ=false");
    expect(2, "rm java/res/a* && " MAKE "-C java ECJ=false");
}

/* A MIDlet that prints the codes of a string's characters, and needs a Nokia with the media API. */
static void write_source(const char *string)
{
    char source[1024];
    snprintf(source, sizeof source,
             "public class Hello extends javax.microedition.midlet.MIDlet {\n"
             "    protected void startApp() {\n"
             "        com.nokia.mid.ui.DeviceControl.stopVibra();\n"
             "        javax.microedition.media.Manager.getSupportedProtocols(null);\n"
             "        String s = \"%s\";\n"
             "        for (int i = 0; i < s.length(); i++)\n"
             "            System.out.print(Integer.toHexString(s.charAt(i)) + ' ');\n"
             "    }\n"
             "    protected void pauseApp() {}\n"
             "    protected void destroyApp(boolean b) {}\n"
             "}\n",
             string);
    enter_scratch_folder();
    expect(0, MIDP "new java --java");
    write_text("java/src/Hello.java", source);
}

static const struct {
    const char *encoding, *string, *codes;
} sources[] = {
    {"GBK", "\xC4\xE3\xBA\xC3", "4f60 597d "},
    {"Shift_JIS", "\x95\x5C\\n", "8868 a "}, /* the second byte is a backslash's */
    {"windows-1251", "\xC4\xE0", "414 430 "},
    {"CP949", "\x8C\x63", "b620 "}, /* these three are not in IBM's tables of the same names */
    {"MS949", "\x8C\x63", "b620 "},
    {"cp932", "\x87\x40", "2460 "},
};

TEST_EACH(source_in_another_encoding_is_refused_until_that_is_named, sources)
{
    write_source(sources[_i].string);
    Outcome outcome = expect(2, MAKE "-C java");
    assert_has(outcome.errors, "src/Hello.java is not in UTF-8.\nSet ENCODING in the Makefile");
    outcome = run_command(MAKE "-C java ENCODING=%s run ARGS='--headless --device nokia-3650'",
                          sources[_i].encoding);
    assert_has(outcome.output, sources[_i].codes);
}

TEST(an_unknown_or_unlikely_encoding_is_pointed_out)
{
    write_source("\xD0\x94");
    assert_has(expect(2, MAKE "-C java ENCODING=martian").errors, "martian is not known");
    assert_has(expect(0, MAKE "-C java ENCODING=windows-1251").errors, "is also good UTF-8");
    write_text("java/manifest.mf", "MIDlet-Name: \xC4\xE0\n");
    assert_has(expect(2, MAKE "-C java ENCODING=windows-1251").errors,
               "manifest.mf is not in UTF-8");
}

TEST(a_setting_holds_the_source_to_plain_midp)
{
    write_source("");
    expect(0, MAKE "-C java");
    assert_has(expect(2, MAKE "-C java STUBS=").errors, "cannot be resolved");
}

TEST(a_port_is_verified_against_the_chosen_midlet_under_the_porters_names)
{
    pack_sample();
    expect(0,
           MIDP "new port --from sample.jar --midlet 2 && cmp sample.jar port/original/game.jar");
    expect(0, "sed 's/ paint$/ draw_all/' port/names.txt >names && mv names port/names.txt");
    Outcome outcome = expect(2, MAKE "-C port verify WATCH=Sample.a_2 ARGS='--random 1 --time 99'");
    assert_has(outcome.output, "View.draw_all");
    assert_has(outcome.output, "main.c:");
}

TEST(a_port_and_its_original_run_on_the_handset_that_the_jar_was_made_for)
{
    static const char *const targets[] = {"run", "original"};
    pack_sample();
    write_text("sample_N6100.jad", "Only-Here: yes\n");
    Outcome made = expect(0, "mv sample.jar sample_N6100.jar && " MIDP
                             "new port --from sample_N6100.jar --midlet 2");
    assert_has(made.errors, "the port will run on nokia-7210, since the file's name has the model");
    expect(0, "cmp sample_N6100.jad port/original/game-nokia-7210.jad");
    for (int index = 0; index < COUNT(targets); index++) {
        Outcome outcome = run_command(MAKE "-C port %s ARGS='--headless --time 9 --record r.keys'; "
                                           "cat port/r.keys && rm port/r.keys",
                                      targets[index]);
        assert_has(outcome.output, "device nokia-7210\n");
    }
    expect(0,
           "port/build/game --headless --device sun --record r.keys && grep 'device sun' r.keys");
    expect(2, MAKE "-C port verify ARGS='--random 1 --time 99'");
    expect(0, "grep -x 'device nokia-7210' port/build/difference.keys");
    expect(0, MAKE "-C port run ARGS='--headless --keys build/difference.keys'");
    expect(0, MAKE "-C port original ARGS='--headless --keys ../r.keys'");

    expect(0, "sed s/nokia-7210/minimum/ port/suite.c >edited && mv edited port/suite.c");
    expect(2, MAKE "-C port verify ARGS='--random 1 --time 99'");
    expect(0, "grep -x 'device minimum' port/build/difference.keys");
}

TEST(a_port_gets_the_screen_of_its_original_unless_another_device_is_named)
{
    static const char *const targets[] = {"run", "original"};
    pack_sample();
    Outcome made = expect(0, "mv sample.jar s_240_320.jar && " MIDP
                             "new port --from s_240_320.jar --midlet 2");
    assert_has(made.errors, "the port will run on generic at 240x320");
    for (int index = 0; index < COUNT(targets); index++) {
        Outcome outcome = run_command(MAKE "-C port %s ARGS='--headless --time 9 --record r.keys'; "
                                           "cat port/r.keys && rm port/r.keys",
                                      targets[index]);
        assert_has(outcome.output, "device generic\nscreen 240x320\n");
    }
    expect(0, "port/build/game --headless --device sun --record r.keys && grep 96x100 r.keys");
    expect(2, MAKE "-C port verify ARGS='--random 1 --time 99'");
    expect(0, "grep -x 'screen 240x320' port/build/difference.keys");

    expect(0, "sed 's/240, 320/208, 208/' port/suite.c >edited && mv edited port/suite.c");
    expect(2, MAKE "-C port verify ARGS='--random 1 --time 99'");
    expect(0, "grep -x 'screen 208x208' port/build/difference.keys");
}

TEST(the_porter_may_name_another_handset)
{
    pack_sample();
    expect(0, "mv sample.jar s_3410.jar && " MIDP
              "new port --from s_3410.jar --midlet 2 --device SUN");
    expect(0, MAKE
           "-C port run ARGS='--headless --record r.keys' && grep -x 'device sun' port/r.keys");
    expect(2, MAKE "-C port verify ARGS='--random 1 --time 99'");
    expect(0, "grep -x 'device sun' port/build/difference.keys");
    expect(2, MAKE "-C port verify ARGS='--random 1 --time 99 --device minimum'");
    expect(0, "grep -x 'device minimum' port/build/difference.keys");
}

TEST(every_name_is_legal_and_unique_and_real_ones_are_kept)
{
    pack_sample();
    assert_has(expect(0, MIDP "new port --from sample.jar && tr -s ' ' <port/names.txt").output,
               "Sample Sample\nSample.LIMIT:I LIMIT\nSample.table:[I table\n"
               "Sample.signed:I field_signed\nSample.a:I a_2\nSample.a_1:I a_1\n"
               "Sample.cost$:I cost_\nSample.ready:Z ready\nSample.<clinit>()V initialise_class\n"
               "Sample.<init>()V construct\nSample.a()V a_3\nSample.a(I)V a_4\n");
    ck_assert_str_eq(expect(0, "head -n 1 port/names.txt").output, "midp-names 1\n");
}

/* The skeleton paints otherwise than the sample, so each `make verify` finds a difference. */
#define VERIFY MAKE "-C port verify EFFORT=1 "

static bool explores(const char *command)
{
    Outcome outcome = expect(2, command);
    assert_has(outcome.output, "The first difference");
    return strstr(outcome.output, "Exploring");
}

TEST(make_verify_explores_once_and_keeps_its_scripts)
{
    pack_sample();
    expect(0, MIDP "new port --from sample.jar --midlet 2");
    ck_assert(!explores(VERIFY "ARGS='--random=1 --time 99'"));
    expect(1, "test -e port/scripts");

    expect(0, "mkdir port/scripts && echo 50 stop >port/scripts/mine.keys");
    expect(2, VERIFY "EFFORT=0");
    ck_assert(explores(VERIFY));
    expect(0, MAKE "-C port clean && grep -x '50 stop' port/scripts/mine.keys");
    ck_assert(!explores(VERIFY "ARGS='--context 0'"));
    assert_has(expect(2, VERIFY).output, "They differ on scripts/");

    expect(0, "rm port/scripts/*.keys");
    ck_assert(explores(VERIFY));
    assert_has(expect(0, MAKE "-C port explore ARGS='--effort 1 --seed 2'").output, "scripts has ");
}

TEST(each_handset_has_scripts_of_its_own)
{
    pack_sample();
    expect(0, MIDP "new port --from sample.jar --midlet 2 --device sun");
    expect(0, MAKE "-C port explore EFFORT=1 && grep -x 'device sun' port/scripts/*.keys");
    ck_assert(!explores(VERIFY "ARGS='--device sun'"));
    ck_assert(explores(VERIFY "ARGS='--device  minimum --screen=90x80'"));
    expect(0, "grep -x 'screen 90x80' port/scripts/minimum-90x80/*.keys && "
              "grep -x 'screen 90x80' port/build/difference.keys");

    expect(0, "sed s/sun/minimum/ port/suite.c >edited && mv edited port/suite.c");
    ck_assert(explores(VERIFY));
    expect(0, "grep -x 'device minimum' port/scripts/minimum/*.keys && "
              "grep -x 'device minimum' port/build/difference.keys");
    expect(1, "grep minimum port/scripts/*.keys");
}

static Outcome name_of(const char *key)
{
    return run_command("awk '$1 == \"%s\" { printf $2 }' port/names.txt", key);
}

TEST(methods_that_override_one_another_share_a_name_that_no_related_method_has)
{
    static const char *const families[][4] = {
        {"Base.a(I)V", "Leaf.a(I)V", "Mover.a(I)V", "Stranger.a(I)V"},
        {"Base.a()V", "Leaf.a()V"},
        {"Base.b()I", "Leaf.b()I", "Sizer.b()I"},
        {"Middle.a(J)V"},
    };
    pack_sample();
    expect(0, MIDP "new port --from sample.jar");
    for (int family = 0; family < COUNT(families); family++) {
        Outcome name = name_of(families[family][0]);
        for (int index = 1; index < 4 && families[family][index]; index++)
            ck_assert_str_eq(name_of(families[family][index]).output, name.output);
        for (int other = 0; other < family; other++)
            ck_assert_str_ne(name_of(families[other][0]).output, name.output);
    }
    ck_assert_str_eq(name_of("Leaf.run()V").output, "run");
    ck_assert_str_eq(name_of("Leaf.run(I)V").output, "run_1");
    ck_assert_str_eq(name_of("Stranger.a_2:I").output, "a_2");
    expect(1, "grep 'c()V.*family' port/names.txt");
    ck_assert_str_eq(expect(0, "awk -F '[. ]' '/^[^#]*\\./ { class = $1; split($0, words, \" \"); "
                               "print class, words[2] }' port/names.txt | sort | uniq -d")
                         .output,
                     "");
}

TEST(renaming_one_method_renames_its_family_in_reports)
{
    pack_sample();
    expect(0, MIDP "new port --from sample.jar");
    expect(0, "awk '$1 == \"Mover.a(I)V\" { $2 = \"move\" } $1 == \"Stranger.a(I)V\" "
              "{ $2 = \"wander\" } 1' port/names.txt >names");
    write_text("a", "midp-trace 1\n0 gc\tjava Leaf.a(I)V +1\n0 gc\tjava Stranger.a(I)V +2\n"
                    "0 gc\tjava Leaf.a()V +3\n");
    Outcome outcome = expect(1, "head -n 3 a >b && " MIDP "diff a b --names names");
    assert_has(outcome.output, "at Leaf.move (offset 1)");
    assert_has(outcome.output, "at Stranger.wander (offset 2)");
    assert_has(outcome.output, "at Leaf.a_");
}

TEST(the_work_list_marks_what_needs_care)
{
    static const char *const parts[] = {
        "class Sample = Sample (the MIDlet: start here)\n",
        "LIMIT:I, always 7\n",
        "<clinit>()V\n ! static initialiser\n",
        "locked()V\n ! synchronized method\n",
        " ! synchronized block: midp_monitor_enter, midp_monitor_exit\n [ ] method rest",
        "rest()V\n ! catches InterruptedException\n",
        " ! moves the clock: Thread.sleep: midp_thread_sleep\n",
        " ! moves the clock: System.gc: midp_system_gc\n",
        "spin()V\n ! possible spin, at offset 0\n",
        "count()V\n ! loop with no call",
        "calls()V\n [ ]",
        "later(I)I\n ! beyond MIDP 1.0 (CLDC 1.1): float and double\n [ ]",
        "floats()Ljava/lang/Object;\n ! beyond MIDP 1.0 (CLDC 1.1): float and double\n",
        "doubles()Ljava/lang/Object;\n ! beyond MIDP 1.0 (CLDC 1.1): float and double\n",
        "constant()V\n ! beyond MIDP 1.0 (CLDC 1.1): float and double\n",
        " overrides Canvas.paint: ",
        " overrides Runnable.run: ",
        " uses Canvas.getWidth: midp_canvas_get_width\n",
    };
    pack_sample();
    Outcome list = expect(0, MIDP "new port --from sample.jar --midlet 2 && " PRINT_WORK_LIST);
    for (int index = 0; index < COUNT(parts); index++)
        assert_has(list.output, parts[index]);
}

TEST(the_work_list_marks_a_class_that_is_nowhere)
{
    pack_sample();
    zip_t *zip = zip_open("sample.jar", 0, NULL);
    zip_delete(zip, (zip_uint64_t)zip_name_locate(zip, "View.class", 0));
    ck_assert_int_eq(zip_close(zip), 0);
    Outcome list = expect(0, MIDP "new port --from sample.jar && " PRINT_WORK_LIST);
    assert_has(list.output, "! beyond MIDP 1.0 (unknown): View.<init>()V\n");
    assert_has(list.output, "grid()Ljava/lang/Object;\n ! beyond MIDP 1.0 (unknown): View\n");
    assert_has(list.output, "Object;)Ljava/lang/Object;\n ! beyond MIDP 1.0 (unknown): View\n");
}

/* ---- Names that are not plain ---- */

#define ODD_VALUE                                                                                  \
    "\"*/ \\ ?\?/ $(shell touch ../../escaped) %s \xc3\xa9"                                        \
    "1"

static const char *const odd_names[] = {
    "../escaped",       "../../escaped", "a b",         "a_b",    "A_B",        "it's \"x\"",
    "$(touch escaped)", "*/?\?/x",       "line\nbreak", "file",   "file/below", "-rf",
    ".hidden",          "caf\xc3\xa9",   "..",          "x%y:z#",
};

/* Prints all that the descriptor gives, in place of the skeleton. */
static const char lister[] =
    "#include \"suite.h\"\n#include <stdio.h>\n"
    "int main(void) {\n"
    "    printf(\"name=%s|\", suite_name);\n"
    "    for (const MidpResource *r = suite_resources; r->name; r++)\n"
    "        printf(\"%s=%.*s|\", r->name, (int)r->size, (const char *)r->bytes);\n"
    "    for (const MidpProperty *p = suite_properties; p->name; p++)\n"
    "        printf(\"%s=%s|\", p->name, p->value);\n"
    "}\n";

static void add_entry(zip_t *zip, const char *name, const char *text)
{
    ck_assert_int_ge(zip_file_add(zip, name, zip_source_buffer(zip, text, strlen(text), 0), 0), 0);
}

TEST(names_from_a_jar_stay_text_and_stay_inside)
{
    pack_sample();
    zip_t *zip = zip_open("sample.jar", 0, NULL);
    for (int index = 0; index < COUNT(odd_names); index++)
        add_entry(zip, odd_names[index], odd_names[index]);
    add_entry(zip, "latin\xe9", "");
    add_entry(zip, "../odd\n\x1b.class", "no class");
    ck_assert_int_eq(zip_close(zip), 0);
    write_text("sample.jad", "MIDlet-Name: " ODD_VALUE "\nOdd\"Key: yes\n");

    expect(0, MIDP "new in/port --from sample.jad && cmp sample.jad in/port/original/game.jad");
    write_text("in/port/main.c", lister);
    Outcome outcome = expect(0, MAKE "-C in/port run");
    for (int index = 0; index < COUNT(odd_names); index++) {
        char wanted[100];
        snprintf(wanted, sizeof wanted, "|/%s=%s|", odd_names[index], odd_names[index]);
        assert_has(outcome.output, wanted);
    }
    assert_has(outcome.output, "|/latin\xc3\xa9=|");
    assert_has(outcome.output, "name=" ODD_VALUE "|");
    assert_has(outcome.output, "|Odd\"Key=yes|");
    expect(0, "grep -F 'odd\\x0a\\x1b' in/port/worklist.txt");
    ck_assert_str_eq(expect(0, "ls in && find . -name escaped").output, "port\n");
}

/* ---- Refusals ---- */

static const struct {
    const char *before, *arguments, *message;
} refusals[] = {
    {"mkdir p && echo mine >p/main.c", "p", "p/main.c: is there already"},
    {"mkdir p && ln -s ../nowhere p/names.txt", "p --from sample.jar", "is there already"},
    {"mkdir p other && ln -s ../other p/res", "p --from sample.jar", "p/res: Not a directory"},
    {"echo mine >p", "p --java", "Not a directory"},
    {"true", "p --from manifest", "is not a JAR"},
    {"true", "p --from sample.jar --midlet 3", "2  Two"},
    {"true", "p --from sample.jar --java", "choose one"},
    {"true", "p --midlet 1", "needs --from"},
    {"true", "p --device sun", "--device needs --from"},
    {"true", "p --from sample.jar --device moon", "'moon' is not known"},
    {"true", "''", "is empty"},
};

TEST_EACH(a_refusal_leaves_the_disk_as_it_was, refusals)
{
    static const char snapshot[] = "find . -name 'p' -o -path './p/*' -o -path './other/*' | sort "
                                   "&& cat p p/* 2>/dev/null; true";
    pack_sample();
    expect(0, refusals[_i].before);
    Outcome before = expect(0, snapshot);
    Outcome outcome = run_command(MIDP "new %s", refusals[_i].arguments);
    ck_assert_int_eq(outcome.status, 2);
    assert_has(outcome.errors, refusals[_i].message);
    Outcome after = expect(0, snapshot);
    ck_assert_str_eq(after.output, before.output);
}

TEST(a_full_disk_leaves_nothing_half_made)
{
    enter_scratch_folder();
    Outcome outcome = expect(2, "trap '' XFSZ; ulimit -f 2; " MIDP "new deep/game");
    assert_has(outcome.errors, "deep/game/sheets.c: File too large");
    expect(1, "test -e deep");
}

TEST(a_project_outlives_the_midp_that_made_it)
{
    enter_scratch_folder();
    expect(0, MAKE "-C '" SOURCE_FOLDER "' -o all install BUILD='" BUILD_FOLDER "' PROGRAMS=" MIDP
                   "PREFIX=\"$PWD/private\"");
    expect(0, "mkdir gone && cp private/bin/midp gone && gone/midp new game && rm -r gone");
    expect(0, "PATH=\"$PWD/private/bin:$PATH\" " MAKE "-C game");
    expect(0, "grep -F private/include/actor/box.h game/build/main.d");
}

TEST(a_project_says_what_it_cannot_find)
{
    enter_scratch_folder();
    expect(0, MIDP "new game");
    assert_has(expect(2, MAKE "-C game MIDP=").errors, "Cannot find midp");
    assert_has(expect(2, MAKE "-C game PACKAGE=absent").errors, "PKG_CONFIG_PATH");
}
