/* Whose saves a JAR or a port finds, and whose it may be given. */
#include "progress/saver.h"

#include <stdio.h>

#define OLD_SAVES SOURCE_FOLDER "/tests/progress/fixtures/without-builds"
#define RESTORE(jar) MIDP_RUN jar " --saves saves --restore-saves "

typedef struct {
    const char *first, *second, *second_version;
} Pair;

static void play_both(const Pair *pair, const char *second_finds)
{
    enter_scratch_folder();
    make_build(pair->first, 'A', "1.0");
    expect_save(pair->first, NULL);
    make_build(pair->second, 'B', pair->second_version);
    expect_save(pair->second, second_finds);
}

static const Pair two_handsets[] = {
    {"Saver_N3410.jar", "Saver_N7210.jar", "1.0"},
    {"Saver_N3410.jar", "Saver_N7210.jar", "1.1"},
    {"Saver_C100.jar", "Saver_X100.jar", "1.1"}, /* which play on one device */
    {"Saver_K700.jar", "Saver_V300.jar", "1.1"}, /* which the table lacks */
    {"Saver_S60_176x208.jar", "Saver_S60_240x320.jar", "1.1"},
    {"Saver_176_220.jar", "Saver_240_320.jar", "1.1"},
    {"Saver_176x220.jar", "game.jar", "1.1\\nMIDxlet-ScreenSize: 240,320"},
    {"Saver_N3410.jar", "game.jar", "1.1\\nMIDlet-Description: for the 7650"},
    {"one/game.jar", "two/game.jar", "1.0"},
    {"one/game.jar", "two/game.jar", "0.9"},
};

TEST_EACH(builds_for_two_handsets_keep_their_saves_apart, two_handsets)
{
    play_both(&two_handsets[_i], NULL);
    expect_save(two_handsets[_i].first, "A1");
    expect_save(two_handsets[_i].second, "B1");
    expect_status(0, "rm -r saves/Saver-????????????????");
    expect_save(two_handsets[_i].second, "B2");
}

static const Pair two_versions[] = {
    {"Saver_N3410.jar", "new/saver-3410.jar", "1.1"},
    {"Saver_N3410.jar", "Saver_N3410_fixed.jar", "1.0"},
    {"Saver_N3410.jar", "game.jar", "1.0.1"},
    {"Saver_240x320.jar", "Saver_240_320.jar", "1.1"},
    {"Saver_240x320.jar", "game.jar", "1.1\\nMIDxlet-ScreenSize: 240,320"},
    {"Saver_v100.jar", "Saver_v110.jar", "1.10"},
    {"one/game.jar", "two/game.jar", "2"},
    {"game.jar", "game.jar", "1.0"}, /* built again */
};

TEST_EACH(a_newer_version_goes_on_from_the_saves_and_a_copy_is_kept, two_versions)
{
    play_both(&two_versions[_i], "A1");
    expect_save(two_versions[_i].second, "B2");
    ck_assert_str_eq(expect_status(0, "grep -c ' 4101$' saves/*/kept-*").output, "16\n");
}

TEST(a_newer_version_finds_its_own_handset_among_several_and_does_not_guess)
{
    play_both(&two_handsets[0], NULL);
    make_build("unknown.jar", 'C', "1.1");
    Outcome outcome = expect_save("unknown.jar", NULL);
    ASSERT_HAS(outcome.errors, "are of another build");
    make_build("new_7210.jar", 'D', "1.1");
    expect_save("new_7210.jar", "B1");
}

TEST(a_jar_keeps_its_saves_under_any_name_and_on_any_device)
{
    play_both(&two_handsets[0], NULL);
    expect_status(
        0, "mkdir far && mv Saver_N7210.jar far/Saver_N3410.jar && mv Saver_N3410.jar a.jar");
    expect_save("far/Saver_N3410.jar --device siemens-s55", "B1");
    expect_save("a.jar --device nokia-7210", "A1");
}

static const char *const backups[] = {"$name.bak", "\"Copy of $name\"", "A$name", "backup"};

TEST_EACH(a_backup_among_the_saves_is_left_alone, backups)
{
    begin_with_a_save();
    run_command("name=$(ls saves) && cp -R saves/$name before && mv saves/$name saves/%s && "
                "ln -s saves/%s copy",
                backups[_i], backups[_i]);
    expect_save("game.jar", NULL);
    expect_save("game.jar", "A1");
    expect_status(0, "diff -r before copy/");
}

TEST(a_jar_keeps_its_saves_when_it_leaves_a_jad_that_renamed_it)
{
    enter_scratch_folder();
    make_build("game.jar", 'A', "1.0");
    set_properties("MIDlet-Vendor: A download site\n");
    expect_save("game.jar", NULL);
    expect_status(0, "cp game.jar renamed.jar");
    expect_save("renamed.jar", "A1");
    expect_save("game.jar", "A2");
    set_properties("MIDlet-Name: Another game on the same engine\n");
    expect_save("game.jar", NULL);
}

TEST(a_newer_version_of_a_suite_with_no_name_goes_on_from_its_saves)
{
    enter_scratch_folder();
    make_build("one.jar", 'A', "1.0");
    make_build("two.jar", 'B', "1.1");
    make_build("other.jar", 'C', "1.2\\nMIDlet-1: Other,,Saver");
    expect_status(0, "for pair in A:one B:two C:other; do letter=${pair%:*} && "
                     "grep -v MIDlet-Name $letter/manifest >nameless && '" BUILD_FOLDER
                     "/bin/midp' pack "
                     "${pair#*:}.jar nameless '" PROGRESS "classes' $letter/res || exit; done");
    expect_save("one.jar", NULL);
    expect_save("two.jar", "A1");
    expect_save("two.jar", "B2");
    expect_save("other.jar", NULL);
}

TEST(a_port_reads_the_saves_of_its_own_original)
{
    play_both(&two_handsets[0], NULL);
    ck_assert_str_eq(expect_status(0, "ORIGINAL=B " PORT).output, "found B1\n");
    ck_assert_str_eq(expect_status(0, "ORIGINAL=A " PORT "--device nokia-7210").output,
                     "found A1\n");
    ck_assert_str_eq(expect_status(0, PORT "--device nokia-7210").output, "found B1\n");
    ck_assert_str_eq(expect_status(0, PORT).output, "found A1\n");
    make_build("Saver_S55.jar", 'C', "1.0");
    ck_assert_str_eq(expect_status(0, "ORIGINAL=C HANDSET=siemens-s55 " PORT).output,
                     "found none\n");
    expect_status(0, "printf 'new art' >B/res/build");
    ck_assert_str_eq(expect_status(0, "ORIGINAL=B HANDSET=nokia-7210 " PORT).output, "found B1\n");
    expect_save("Saver_N7210.jar", "B1");
}

static const char *const bad_lists[] = {"midp-builds 2\\n", "midp-builds 1\\njar ?\\n", ""};

TEST_EACH(a_list_of_builds_that_cannot_be_read_is_named_and_left_alone, bad_lists)
{
    begin_with_a_save();
    run_command("cd saves/* && printf '%s' >builds && cp -R . ../../before", bad_lists[_i]);
    Outcome outcome = expect_status(2, MIDP_RUN "game.jar" BRIEFLY);
    ASSERT_HAS(outcome.errors, "/builds:");
    expect_status(0, "diff -r before saves/* && rm saves/*/builds");
    expect_save("game.jar", "A1");
}

/* ---- Folders of earlier releases. The fixtures are never made again. ---- */

static void copy_old_saves(void)
{
    enter_scratch_folder();
    expect_status(0, "cp -R '" OLD_SAVES "' saves && chmod -R u+w saves");
    make_build("game.jar", 'A', "1.0");
    make_build("Saver_N3410.jar", 'B', "1.0");
}

TEST(a_folder_that_lists_no_build_opens_whole)
{
    copy_old_saves();
    expect_save("game.jar", "A3");
    expect_status(0, "for state in saves/*/*.state; do " MIDP_RUN
                     "game.jar --headless --time 1 --resume $state || exit; done");
    ck_assert_str_eq(expect_status(0, "ls saves/*/*.state | grep -c .").output, "3\n");
    expect_status(0, RESTORE("game.jar") "saves/*/kept-1.saves");
    expect_save("game.jar", "A2");
}

TEST(such_a_folder_is_not_lost_to_the_first_build_that_opens_it)
{
    copy_old_saves();
    expect_save("Saver_N3410.jar", "A3");
    Outcome outcome = expect_save("game.jar", "A3");
    ASSERT_HAS(outcome.errors, "may be another build's");
    expect_save("Saver_N3410.jar", "B4");
    expect_save("game.jar", "A4");
    expect_status(0, "cmp saves/Saver-*.*/slot-1.state '" OLD_SAVES "'/*/slot-1.state");
    expect_status(0, "rm -r saves/Saver-*.*");
    expect_save("game.jar", NULL);
}

TEST(the_build_that_took_such_a_folder_can_start_afresh_without_harm_to_the_others)
{
    copy_old_saves();
    expect_save("Saver_N3410.jar", "A3");
    expect_status(0, "rm -r saves/Saver-*");
    expect_save("Saver_N3410.jar", NULL);
    expect_save("game.jar", "A3");
}

TEST(a_list_of_builds_of_format_1_is_read)
{
    copy_old_saves();
    expect_status(0, "cp '" OLD_SAVES "/../builds-1' \"$(echo saves/*)/builds\"");
    make_build("Saver_N7210.jar", 'C', "1.1");
    expect_save("game.jar", NULL);
    expect_save("Saver_N3410.jar", NULL);
    expect_save("Saver_N7210.jar", "A3");
}

/* ---- Restoring ---- */

static void make_other_game(void)
{
    make_build("other.jar", 'O', "1.0\\nMIDlet-Name: Other");
    expect_save("other.jar", NULL);
    expect_save("other.jar", "O1");
    expect_save("other.jar --save-state other.state --record other.keys", "O2");
}

static const char *const transfers[] = {
    RESTORE("game.jar") "other.state",
    RESTORE("game.jar") "other.keys",
    MIDP_RUN "game.jar --keys other.keys --extract-saves fresh",
    /* A state of the first release names no game, but its folder does. */
    "gzip -dc <other.state | grep -v ^suite >\"$(echo saves/Other*)/slot-1.state\" && " RESTORE(
        "game.jar") "saves/Other*/slot-1.state",
};

TEST_EACH(the_state_of_another_game_is_refused_with_both_names, transfers)
{
    begin_with_a_save();
    make_other_game();
    Outcome outcome = expect_status(2, transfers[_i]);
    ASSERT_HAS(outcome.errors, "another game, Other-");
    ASSERT_HAS(outcome.errors, "this game is Saver");
    expect_status(1, "test -e fresh");
    expect_save("game.jar", "A1");
}

TEST(a_state_that_names_no_game_is_known_by_its_frames)
{
    copy_old_saves();
    expect_status(0, "cp saves/*/slot-1.state old.state && " RESTORE("game.jar") "old.state");
    expect_save("game.jar", "A1");
    Outcome outcome =
        expect_status(2, "'" BUILD_FOLDER "/bin/brawler' --saves saves --restore-saves old.state");
    ASSERT_HAS(outcome.errors, "which it does not name");
}

TEST(the_saves_of_another_build_are_not_restored)
{
    play_both(&two_handsets[0], NULL);
    expect_save("Saver_N3410.jar --save-state a.state", "A1");
    Outcome outcome = expect_status(2, RESTORE("Saver_N7210.jar") "a.state");
    ASSERT_HAS(outcome.errors, "another build");
    expect_save("Saver_N7210.jar", "B1");
}
