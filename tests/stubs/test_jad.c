/* `midp pack --jad`. */
#include "support/process.h"
#include "support/rig.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>

#define PACK "'" BUILD_FOLDER "/bin/midp' pack "

static void write_sources(void)
{
    enter_scratch_folder();
    write_text("plain.mf", "Manifest-Version: 1.0\nMIDlet-Name: 1\n 2\nMIDlet-Vendor: 3\n"
                           "MIDlet-Version: 1.0\nMIDlet-Jar-Size: 1\nMIDlet-1: 4, , 5\n");
    ck_assert_int_eq(run_command("mkdir a && echo >a/x").status, 0);
}

/* Each is a filter for the manifest. */
static const char *const ways_to_save[] = {
    "cat",
    "tr '\\n' '\\r'",
    "(printf '\\377\\376' && awk '{ printf \"%s\\r\\n\", $0 }' | iconv -f UTF-8 -t UTF-16LE)",
    "sed 's/^M/  M/'",
    "LC_ALL=C tr a-z A-Z",
    "LC_ALL=C tr A-Z a-z",
};

TEST_EACH(the_jad_is_the_same_however_the_manifest_was_saved, ways_to_save)
{
    write_sources();
    write_text("a #.jad", "MIDlet-Name: Stale\nMIDlet-Jar-URL: a.jar\nMIDlet-Jar-Size: 1\n");
    Outcome outcome = run_command("cat plain.mf | %s >saved.mf && " PACK "'a #.jar' saved.mf a "
                                  "--jad 'a #.jad' && cat 'a #.jad'",
                                  ways_to_save[_i]);
    size_t size;
    char expected[256];
    free(read_file("a #.jar", &size));
    snprintf(expected, sizeof expected,
             "MIDlet-Name: 12\nMIDlet-Vendor: 3\nMIDlet-Version: 1.0\nMIDlet-1: 4, , 5\n"
             "MIDlet-Jar-URL: a%%20%%23.jar\nMIDlet-Jar-Size: %zu\n",
             size);
    ck_assert_str_eq(outcome.output, expected);
}

static const struct {
    const char *arguments, *cause;
} mistakes[] = {
    {"a --jad ./plain.mf", "the manifest and --jad name the same file"},
    {"a --jad ./game.jar", "the JAR and --jad name the same file"},
    {"a --jad none/game.jad", "none/game.jad: "},
};

TEST_EACH(a_mistake_is_named_and_the_manifest_is_kept, mistakes)
{
    write_sources();
    Outcome outcome = run_command(PACK "game.jar plain.mf %s", mistakes[_i].arguments);
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.errors, mistakes[_i].cause);
    ck_assert_int_eq(run_command("grep Manifest-Version plain.mf").status, 0);
}

/* Java's own tools fill 70 bytes, of which the space is one. */
TEST(a_full_line_is_continued_even_by_what_looks_like_a_property)
{
    write_sources();
    Outcome outcome =
        run_command("printf 'MIDlet-A: %%060d\\n :%%068d\\n b: c\\n' 0 0 >full.mf && " PACK
                    "game.jar full.mf a --jad game.jad && cat game.jad");
    ASSERT_HAS(outcome.output, "000b: c\n");
}
