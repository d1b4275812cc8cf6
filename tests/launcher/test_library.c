/* The file in which the launcher remembers folders and recent games. */
#include "launcher/games.h"
#include "midp/launcher/library.h"

#include <stdlib.h>
#include <string.h>

#define STORED ".data/midp/launcher/library"
#define FIXTURE "'" SOURCE_FOLDER "/tests/launcher/fixtures/library-1'"
#define STRANGE "/media/ana/STICK/100% \xD0\x96\xFF\n#\".zip"

static char told[4096];

static void keep(void *context, const char *message)
{
    (void)context;
    snprintf(told + strlen(told), sizeof told - strlen(told), "%s\n", message);
}

static void enter(void)
{
    enter_scratch_folder();
    ck_assert_ptr_nonnull(freopen("errors", "w", stderr));
    shell("mkdir -p .data/midp/launcher");
}

static Library open_library(void)
{
    Library library;
    library_open(&library, (MidpMessenger){"test", keep, NULL}, true);
    return library;
}

static const char *const copies[] = {
    "cp " FIXTURE " " STORED,
    "{ printf '\\357\\273\\277'; sed 's/$/ \\r/' " FIXTURE "; echo; } >" STORED,
};

TEST_EACH(format_1_is_read_and_written, copies)
{
    enter();
    shell(copies[_i]);
    Library library = open_library();
    ck_assert(library.folders.count == 2 && library.recent.count == 1);
    ck_assert_str_eq(library.folders.paths[0], "/home/ana/Phone games");
    ck_assert_str_eq(library.folders.paths[1], STRANGE);
    library_add_folder(&library, STRANGE);
    shell("cmp " FIXTURE " " STORED);
    ck_assert_str_eq(told, "");
    library_close(&library);
}

TEST(two_launchers_keep_each_others_changes)
{
    enter();
    Library one = open_library(), other = open_library();
    library_add_folder(&one, "/a");
    library_add_folder(&other, "/b");
    library_add_recent(&one, "/c.jar");
    library_remove_folder(&other, "/a");
    ck_assert_str_eq(run_command("cat " STORED).output,
                     "midp-library 1\nfolder /b\nrecent /c.jar\n");
    library_close(&one);
    library_close(&other);
}

TEST(the_oldest_recent_game_makes_room_but_no_folder_does)
{
    enter();
    shell("{ echo midp-library 1; seq -f 'folder /%g' 64; seq -f 'recent /%g' 20; } >" STORED);
    Library library = open_library();
    library_add_recent(&library, "/new");
    library_add_folder(&library, "/new");
    ASSERT_HAS(told, "/new: the launcher holds 64 folders at most");
    ck_assert(library.recent.count == 20 && library.folders.count == 64);
    ck_assert_str_eq(library.recent.paths[0], "/new");
    ck_assert_str_eq(library.recent.paths[19], "/19");
    library_close(&library);
}

static const char *const faults[][2] = {
    {"midp-library 2\nshelf /a\n", "library:1: it needs a later version"},
    {"folder /a\n", "library:1: expected 'midp-library 1'"},
    {"midp-library 1\nfolder /a\nfolder /b c\n", "library:3: expected 'folder' or 'recent'"},
    {"midp-library 1\nrecent a\n", "library:2: expected"},
};

TEST_EACH(a_bad_file_is_reported_and_never_changed, faults)
{
    enter();
    Library early = open_library();
    write_text(STORED, faults[_i][0]);
    Library late = open_library();
    ASSERT_HAS(told, faults[_i][1]);
    library_add_folder(&early, "/new");
    library_add_folder(&late, "/new");
    ck_assert(early.folders.count == 1 && late.folders.count == 1);
    ck_assert_str_eq(run_command("cat " STORED).output, faults[_i][0]);
    library_close(&early);
    library_close(&late);
}

TEST(where_nothing_can_be_written_the_player_is_told_once)
{
    enter();
    shell("rmdir .data/midp/launcher && touch .data/midp/launcher");
    Library library = open_library();
    library_add_folder(&library, "/a");
    library_add_folder(&library, "/b");
    ck_assert_int_eq(count_occurrences(told, "cannot remember your folders"), 1);
    ck_assert_int_eq(library.folders.count, 2);
    library_close(&library);
}
