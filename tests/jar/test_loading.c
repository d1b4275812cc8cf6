/* JARs and JADs as they are found, and those that have to be refused. */
#include "jar/archive.h"
#include "vm/jar/jar.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAIN "MIDlet-1: Game, , game.Main\n"

static VmJar *opened;
static char error[2048], warning[2048];

static void keep_error(void *context, const char *message)
{
    (void)context;
    ck_assert_str_eq(error, "");
    snprintf(error, sizeof error, "%s", message);
}

static void keep_warning(void *context, const char *message)
{
    (void)context;
    snprintf(warning, sizeof warning, "%s", message);
}

static VmJar *try_to_open(const char *path)
{
    vm_jar_close(opened);
    error[0] = warning[0] = '\0';
    return opened = vm_jar_open(path, &(VmJarMessages){NULL, keep_error, keep_warning});
}

static const VmSuite *open_suite(const char *path)
{
    ck_assert_msg(try_to_open(path), "%s", error);
    return vm_jar_suite(opened);
}

static void assert_refused(const char *path, const char *cause)
{
    ck_assert_ptr_null(try_to_open(path));
    ASSERT_HAS(error, cause);
}

static const char *property(const VmSuite *suite, const char *name)
{
    for (const MidpProperty *each = suite->properties; each->name; each++)
        if (strcmp(each->name, name) == 0)
            return each->value;
    return "(none)";
}

static void assert_names(const MidpResource *file, const char *expected)
{
    char names[512] = "";
    for (; file->name; file++)
        snprintf(names + strlen(names), sizeof names - strlen(names), "%s ", file->name);
    ck_assert_str_eq(names, expected);
}

/* ---- Properties ---- */

static const char *const spellings[] = {
    "MIDlet-Name: Café\n",
    "MIDlet-Name: Café",
    "\xEF\xBB\xBFMIDlet-Name: Café\r\n",
    "\r\n\r\nA: b\r\n\r\nMIDlet-Name: Café\r\n\x1A",
    "A: b\rMIDlet-Name: Café\rC: d\r",
    "MIDlet-Name: Caf\xE9\n",
    "Other: Gr\xFC\xDF\nMIDlet-Name: Café\n",
    "MIDlet-Na\r\n me: Caf\xC3\r\n \xA9\r\n",
    "no colon here\nMIDlet-Name \t:Café \t\n",
    "\n MIDlet-Name: Café\nMIDlet-Name: Second\n",
    "\tMIDlet-Name:\tCafé\n",
    "  A: b\n  MIDlet-Name: Café\n  C: d\n",
    "\u00A0MIDlet-Name:\u00A0Café\u00A0\n",
    "midlet-name: Café\n",
    "MIDLET-NAME: Café\n",
};

TEST_EACH(a_manifest_and_a_jad_load_however_they_were_saved, spellings)
{
    enter_scratch_folder();
    write_game("manifest.jar", spellings[_i]);
    ck_assert_str_eq(open_suite("manifest.jar")->name, "Café");
    write_game("game.jar", MAIN);
    write_text("game.jad", spellings[_i]);
    ck_assert_str_eq(open_suite("game.jad")->name, "Café");
}

TEST(a_jad_may_be_in_utf16)
{
    enter_scratch_folder();
    write_game("game.jar", MAIN);
    write_bytes("game.jad", "\xFF\xFEK\0:\0\x16\x04", 8);
    ck_assert_str_eq(property(open_suite("game.jad"), "K"), "Ж");
    write_bytes("game.jad", "\xFE\xFF\0K\0:\x04\x16", 8);
    ck_assert_str_eq(property(open_suite("game.jad"), "K"), "Ж");
}

TEST(utf16_that_is_unmarked_or_cut_short_is_refused_with_the_cause)
{
    enter_scratch_folder();
    write_game("game.jar", MAIN);
    write_bytes("game.jad", "K\0:\0\x16\x04", 6);
    assert_refused("game.jad", "game.jad: it seems to be UTF-16, but has no byte-order mark");
    write_bytes("game.jad", "\0K\0:\x04\x16", 6);
    assert_refused("game.jar", "game.jad: it seems to be UTF-16, but has no byte-order mark");
    write_bytes("game.jad", "\xFF\xFEK\0:\0\x16", 7);
    assert_refused("game.jad", "game.jad: it begins as UTF-16, but is cut short or damaged");
}

static void write_game_with_manifest(const char *path, const void *bytes, size_t size)
{
    zip_t *jar = begin_jar(path, NULL);
    add_bytes(jar, "META-INF/MANIFEST.MF", bytes, size);
    add_class(jar, "game/Main", MIDLET, false);
    end_jar(jar);
}

TEST(a_manifest_may_be_in_utf16_only_with_its_mark)
{
    enter_scratch_folder();
    write_game_with_manifest("marked.jar", "\xFF\xFEK\0:\0\x16\x04", 8);
    ck_assert_str_eq(property(open_suite("marked.jar"), "K"), "Ж");
    write_game_with_manifest("bare.jar", "K\0:\0\x16\x04", 6);
    assert_refused("bare.jar", "bare.jar: cannot read its manifest: it seems to be UTF-16");
}

TEST(a_zero_ends_a_line)
{
    enter_scratch_folder();
    write_game("game.jar", MAIN);
    write_bytes("game.jad", "J:1\0K:2\0\0", 9);
    ck_assert_str_eq(property(open_suite("game.jad"), "K"), "2");
    write_bytes("game.jad", "\xFF\xFEJ\0:\0\0\0K\0:\0x\0", 14);
    ck_assert_str_eq(property(open_suite("game.jad"), "K"), "x");
}

TEST(properties_can_be_read_without_a_jar)
{
    enter_scratch_folder();
    write_text("manifest.mf", "Level: 3\n");
    VmJar *jar = vm_jar_open_properties("manifest.mf", &(VmJarMessages){0});
    ck_assert_ptr_nonnull(jar);
    ck_assert_str_eq(property(vm_jar_suite(jar), "Level"), "3");
    vm_jar_close(jar);
    ck_assert_ptr_null(
        vm_jar_open_properties("absent.mf", &(VmJarMessages){NULL, keep_error, NULL}));
    ASSERT_HAS(error, "absent.mf: ");
}

TEST(the_phone_reads_its_names_in_any_case_and_the_game_gets_them_as_written)
{
    enter_scratch_folder();
    write_game("other.jar", "");
    write_text("game.jad", "MIDLET-JAR-url: other.jar\nmidlet-1: Mine, , game.Main\nLevel: 3\n");
    const VmSuite *suite = open_suite("game.jad");
    ck_assert_str_eq(suite->midlets[0].name, "Mine");
    ck_assert_str_eq(property(suite, "MIDLET-JAR-url"), "other.jar");
    ck_assert_str_eq(property(suite, "level"), "(none)");
    ck_assert_str_eq(warning, "");
}

#define FULL "This fills the line, which a tool then breaks just before the word"

TEST(a_full_line_goes_on_even_where_the_rest_looks_like_a_property)
{
    enter_scratch_folder();
    write_game("game.jar", MAIN "Ad: " FULL "\r\n  Keys: 2 and 8\r\n");
    ck_assert_str_eq(property(open_suite("game.jar"), "Ad"), FULL " Keys: 2 and 8");
}

static const char *const jad_names[] = {"in/game.jad", "in/game.JAD", "in/GAME.Jad"};

TEST_EACH(the_jad_beside_a_jar_overrides_its_manifest, jad_names)
{
    enter_scratch_folder();
    mkdir("in", 0777);
    write_game("in/game.jar", MAIN "Both: manifest\nInside: 1\n");
    write_text(jad_names[_i], "Both: jad\nOutside: http://a:b/\n");
    const VmSuite *suite = open_suite("in/game.jar");
    ck_assert_str_eq(property(suite, "Both"), "jad");
    ck_assert_str_eq(property(suite, "Inside"), "1");
    ck_assert_str_eq(property(suite, "Outside"), "http://a:b/");
    ck_assert_str_eq(warning, "");
}

static const struct {
    const char *url, *found;
} urls[] = {
    {"My Game.jar", "named"},
    {"../dist/My Game.jar", "named"},
    {"C:\\WTK\\bin\\MY GAME.JAR", "named"},
    {"http://example.com/a/My%20Game.jar?from=a/b", "named"},
    {"renamed.jar", "own"},
    {"http://example.com/", "own"},
    {"../outside.jar", "own"},
    {"..%2Foutside.jar", "own"},
    {"..", "own"},
    {"own.jad", "own"},
    {"", "own"},
};

TEST_EACH(a_jad_finds_the_jar_beside_it, urls)
{
    enter_scratch_folder();
    mkdir("in", 0777);
    write_game("outside.jar", MAIN "MIDlet-Name: outside");
    write_game("in/My Game.jar", MAIN "MIDlet-Name: named");
    write_game("in/own.jar", MAIN "MIDlet-Name: own");
    char jad[256];
    snprintf(jad, sizeof jad, "MIDlet-Jar-Size: 1\nMIDlet-Jar-URL: %s\n", urls[_i].url);
    write_text("in/own.jad", jad);
    ck_assert_str_eq(open_suite("in/own.jad")->name, urls[_i].found);
}

TEST(suites_with_no_name_are_told_apart_by_their_contents)
{
    enter_scratch_folder();
    write_game("game.jar", MAIN "MIDlet-Name:\nLevel: 1");
    char first[64];
    snprintf(first, sizeof first, "%s", open_suite("game.jar")->name);
    ck_assert_str_eq(property(vm_jar_suite(opened), "MIDlet-Name"), "(none)");
    rename("game.jar", "renamed.jar");
    ck_assert_str_eq(open_suite("renamed.jar")->name, first);
    write_game("game.jar", MAIN "MIDlet-Name:\nLevel: 2");
    ck_assert_str_ne(open_suite("game.jar")->name, first);
}

/* ---- MIDlets ---- */

static const struct {
    const char *manifest, *name, *icon, *warning;
} declarations[] = {
    {"MIDlet-1: Run, Jump, a.png , game.Main", "Run, Jump", "/a.png", NULL},
    {"MIDlet-1: Game,/a.png,game/Main", "Game", "/a.png", NULL},
    {"MIDlet-1: Game, game.Main", "Game", NULL, NULL},
    {"MIDlet-1: game.Main", "Main", NULL, NULL},
    {NULL, "Main", NULL, "game.jar: it has no MIDlet-1 property; using game/Main"},
    {"MIDlet-1: Game, , Main", "Main", NULL, "names Main, which is not in the JAR"},
    {"MIDlet-1: ,,", "Main", NULL, "which is not in the JAR"},
    {"MIDlet-1: Game, , Base", "Main", NULL, "names Base, which is no MIDlet"},
    {"MIDlet-1: Game, , Egg", "Main", NULL, "names Egg, which is no MIDlet"},
};

TEST_EACH(the_only_midlet_is_found, declarations)
{
    enter_scratch_folder();
    zip_t *jar = begin_jar("game.jar", declarations[_i].manifest);
    add_class(jar, "Base", MIDLET, true);
    add_class(jar, "game/Main", "Base", false);
    add_class(jar, "Egg", "Hen", false);
    add_class(jar, "Hen", "Egg", false);
    add_text(jar, "Broken.class", "nonsense");
    end_jar(jar);
    const VmSuite *suite = open_suite("game.jar");
    ck_assert_int_eq(suite->midlet_count, 1);
    ck_assert_str_eq(suite->midlets[0].class_name, "game/Main");
    ck_assert_str_eq(suite->midlets[0].name, declarations[_i].name);
    ck_assert_pstr_eq(suite->midlets[0].icon, declarations[_i].icon);
    if (declarations[_i].warning)
        ASSERT_HAS(warning, declarations[_i].warning);
    else
        ck_assert_str_eq(warning, "");
}

TEST_TIMES(several_midlets_are_listed_whether_declared_or_not, 2)
{
    enter_scratch_folder();
    zip_t *jar = begin_jar("game.jar", _i ? "MIDlet-2: Two,,A\nMIDlet-1: One,,B\n" : NULL);
    add_class(jar, "B", MIDLET, false);
    add_class(jar, "A", MIDLET, false);
    end_jar(jar);
    const VmSuite *suite = open_suite("game.jar");
    ck_assert_int_eq(suite->midlet_count, 2);
    ck_assert_str_eq(suite->midlets[1].class_name, _i ? "A" : "B");
}

TEST(a_declared_class_with_an_unknown_superclass_is_left_to_the_machine)
{
    enter_scratch_folder();
    zip_t *jar = begin_jar("game.jar", MAIN);
    add_class(jar, "game/Main", "com/maker/Application", false);
    end_jar(jar);
    ck_assert_str_eq(open_suite("game.jar")->midlets[0].class_name, "game/Main");
}

/* ---- Entries ---- */

TEST(entries_become_classes_or_resources)
{
    enter_scratch_folder();
    zip_t *jar = begin_jar("game.jar", NULL);
    add_text(jar, "meta-inf/manifest.mf", "MIDlet-Name: Lower\nMIDlet-1: Game,,a");
    add_class(jar, "a", MIDLET, false);
    add_class(jar, "A", "java/lang/Object", false);
    const char *names[] = {"art/", "art\\b.png", "/c", "./d", "../e", "caf?", "f1", "f2", "/f1"};
    for (int index = 0; index < COUNT(names); index++)
        add_text(jar, names[index], index == 6 ? "first" : "");
    end_jar(jar);
    patch("game.jar", "caf?", "caf\xE9", 4);
    patch("game.jar", "\0f2", "\0f1", 3);

    const VmSuite *suite = open_suite("game.jar");
    ck_assert_str_eq(suite->name, "Lower");
    assert_names(suite->classes, "A a ");
    assert_names(suite->resources, "/../e /art/b.png /c /café /d /f1 /meta-inf/manifest.mf ");
    ck_assert_uint_eq(suite->resources[5].size, 5);
    ck_assert_mem_eq(suite->resources[5].bytes, "first", 5);
}

/* ---- Refusals ---- */

TEST(what_is_no_game_is_refused_with_the_cause)
{
    enter_scratch_folder();
    assert_refused("absent.jar", "absent.jar: No such file");
    assert_refused(".", "is a folder");
    mkfifo("pipe.jar", 0600);
    assert_refused("pipe.jar", "not an ordinary file");
    write_text("empty.jar", "");
    assert_refused("empty.jar", "is empty");
    write_text("page.jar", "<html>This download is no longer available.</html>");
    assert_refused("page.jar", "is not a JAR");
    write_text("alone.jad", "MIDlet-Jar-URL: other.jar");
    assert_refused("alone.jad", "not beside it: other.jar or alone.jar");
    end_jar(begin_jar("source.jar", MAIN));
    assert_refused("source.jar", "it holds no classes");
    zip_t *jar = begin_jar("desktop.jar", "Main-Class: Main");
    add_class(jar, "Main", "java/lang/Object", false);
    end_jar(jar);
    assert_refused("desktop.jar", "no class extends MIDlet");
    write_game("damaged.jar", MAIN);
    patch("damaged.jar", "Game, ", "Gone, ", 6);
    assert_refused("damaged.jar", "cannot unpack META-INF/MANIFEST.MF");
}

TEST(a_jar_with_any_one_byte_wrong_opens_or_gives_one_error)
{
    enter_scratch_folder();
    write_game("game.jar", MAIN);
    size_t size;
    char *bytes = read_file("game.jar", &size);
    for (size_t at = 0; at < size; at++) {
        bytes[at] = (char)~bytes[at];
        remove("game.jar");
        write_bytes("game.jar", bytes, size);
        bytes[at] = (char)~bytes[at];
        bool has_opened = try_to_open("game.jar") != NULL;
        ck_assert(has_opened == !error[0]);
    }
    free(bytes);
}

static const uint8_t lies[][4] = {
    {0x10, 0, 0, 0}, {0, 0, 0x10, 0}, {0, 0, 0, 4}, {0xF0, 0xFF, 0xFF, 0xFF}};

TEST_EACH(a_declared_size_is_not_trusted, lies)
{
    static const char zeros[0x12345];
    enter_scratch_folder();
    zip_t *zip = begin_jar("game.jar", MAIN);
    add_class(zip, "game/Main", MIDLET, false);
    add_bytes(zip, "big", zeros, sizeof zeros);
    end_jar(zip);
    patch("game.jar", "\x45\x23\x01\0", lies[_i], 4);
    const VmSuite *suite = open_suite("game.jar");
    const MidpResource *big = &suite->resources[1];
    ck_assert_uint_eq(big->size, 0);
    ASSERT_HAS(vm_suite_damage(suite, big), "cannot unpack big");
}

TEST(files_past_the_limits_are_refused)
{
    enter_scratch_folder();
    write_game("large.jar", MAIN);
    ck_assert_int_eq(truncate("large.jar", VM_JAR_MAX_SIZE + 1), 0);
    assert_refused("large.jar", "larger than the limit of 32768 KiB");

    static char wordy[VM_JAR_MAX_DESCRIPTOR_SIZE + 2];
    write_game("wordy.jar", memset(wordy, 'a', sizeof wordy - 1));
    assert_refused("wordy.jar", "its manifest is larger than the limit of 256 KiB");
    write_text("wordy.jad", wordy);
    assert_refused("wordy.jad", "wordy.jad: is larger than the limit of 256 KiB");

    zip_t *jar = begin_jar("many.jar", MAIN);
    for (int index = 0; index < VM_JAR_MAX_ENTRIES; index++) {
        char name[16];
        snprintf(name, sizeof name, "%d", index);
        add_text(jar, name, "");
    }
    end_jar(jar);
    assert_refused("many.jar", "more than the limit of 10000 entries");
}
