/* Games in ZIP files and in subfolders. */
#include "jar/archive.h"
#include "vm/jar/jar.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAIN "MIDlet-Name: Inner\nMIDlet-1: Game, , game.Main\n"

static void add_game(zip_t *zip, const char *name)
{
    size_t size;
    write_game(".game", MAIN);
    char *bytes = read_file(".game", &size);
    zip_source_t *source = zip_source_buffer(zip, bytes, size, true);
    zip_int64_t index = zip_file_add(zip, name, source, 0);
    ck_assert_int_eq(zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_STORE, 0), 0);
    unlink(".game");
}

static void write_zip_of_one(const char *path, const char *name)
{
    zip_t *zip = begin_jar(path, NULL);
    add_game(zip, name);
    end_jar(zip);
}

static void assert_games(const char *path, const char *expected)
{
    VmJarFolder folder;
    char games[1024] = "";
    ck_assert_pstr_eq(vm_jar_folder_open(path, &folder), NULL);
    for (const char **game = folder.games; *game; game++)
        snprintf(games + strlen(games), sizeof games - strlen(games), "%s ", *game);
    ck_assert_str_eq(games, expected);
    ck_assert(!folder.is_cut_short);
    vm_jar_folder_close(&folder);
}

static void assert_opens(const char *path, const char *jar_path, const char *name)
{
    VmJar *jar = vm_jar_open(path, &(VmJarMessages){0});
    ck_assert_msg(jar, "%s", path);
    ck_assert_str_eq(vm_jar_path(jar), jar_path);
    ck_assert_str_eq(vm_jar_suite(jar)->name, name);
    vm_jar_close(jar);
}

static void assert_run_says(const char *arguments, const char *message)
{
    Outcome outcome = run_command(MIDP_RUN "--headless --time 10 %s", arguments);
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.errors, message);
}

TEST(a_zip_lists_each_game_once_and_each_opens_with_its_jad)
{
    enter_scratch_folder();
    zip_t *zip = begin_jar("all.ZIP", NULL);
    static const char *const names[] = {"a.jar",   "sub/B.JAR",  "./sub/c.jar",    "win\\d.jar",
                                        "._a.jar", "../out.jar", "__MACOSX/a.jar", "/a.jar"};
    for (int index = 0; index < COUNT(names); index++)
        add_game(zip, names[index]);
    add_text(zip, "sub/b.jad", "\xEF\xBB\xBFMIDlet-Name: Paired\r\n");
    add_text(zip, "sub/other.jad", "MIDlet-Name: Named\nMIDlet-Jar-URL: http://x/C.jar\n");
    add_text(zip, "readme.txt", "");
    end_jar(zip);
    ck_assert(vm_jar_is_folder("all.ZIP"));
    assert_games("all.ZIP",
                 "all.ZIP/a.jar all.ZIP/sub/B.JAR all.ZIP/sub/other.jad all.ZIP/win/d.jar ");
    assert_opens("all.ZIP/a.jar", "all.ZIP/a.jar", "Inner");
    assert_opens("all.ZIP/sub/B.JAR", "all.ZIP/sub/B.JAR", "Paired");
    assert_opens("all.ZIP/sub/other.jad", "all.ZIP/sub/c.jar", "Named");
    assert_opens("all.ZIP/win/d.jar", "all.ZIP/win/d.jar", "Inner");
    ck_assert_ptr_null(vm_jar_open("all.ZIP", &(VmJarMessages){0}));
    assert_run_says("all.ZIP/absent.jar", "all.ZIP/absent.jar: the ZIP file holds no such file");
}

TEST(a_zip_of_one_game_or_a_jar_named_zip_is_that_game)
{
    enter_scratch_folder();
    write_zip_of_one("one.zip", "deep/game.jar");
    zip_t *jar = begin_jar("jar.zip", MAIN);
    add_class(jar, "game/Main", MIDLET, false);
    add_text(jar, "level.jar", "a resource");
    end_jar(jar);
    ck_assert(!vm_jar_is_folder("one.zip") && !vm_jar_is_folder("jar.zip"));
    assert_opens("one.zip", "one.zip/deep/game.jar", "Inner");
    assert_opens("jar.zip", "jar.zip", "Inner");
    assert_games("jar.zip", "jar.zip ");
}

TEST(a_folder_is_searched_to_any_depth_and_a_circle_of_links_once)
{
    enter_scratch_folder();
    ck_assert_int_eq(
        run_command("mkdir -p g/a/b.zip g/.hidden g/__MACOSX far && ln -s .. g/a/up && "
                    "ln -s ../far g/link && mkfifo g/pipe.zip && echo no >g/bad.zip")
            .status,
        0);
    static const char *const paths[] = {"g/a/b.zip/1.jar", "g/.hidden/2.jar", "g/__MACOSX/3.jar",
                                        "far/4.jar"};
    for (int index = 0; index < COUNT(paths); index++)
        write_game(paths[index], MAIN);
    write_zip_of_one("g/a/one.zip", "5.jar");
    write_zip_of_one("g/photos.zip", "photo.png");
    assert_games("g/", "g/a/b.zip/1.jar g/a/one.zip/5.jar g/bad.zip g/link/4.jar ");
    assert_opens("g/a/b.zip/1.jar", "g/a/b.zip/1.jar", "Inner");
}

TEST(a_zip_with_nothing_to_play_says_why)
{
    enter_scratch_folder();
    write_zip_of_one("photos.zip", "photo.png");
    assert_run_says("photos.zip", "photos.zip: this ZIP file holds no .jar or .jad file\n");
    write_zip_of_one("nested.zip", "inner.zip");
    assert_run_says("nested.zip", "but other ZIP files; unpack it first");
    write_bytes("empty.zip", (char[22]){"PK\5\6"}, 22);
    assert_run_says("empty.zip", "empty.zip: this ZIP file is empty");
    write_text("page.zip", "<html>");
    assert_run_says("page.zip", "page.zip: is not a ZIP file, or is cut short");
}

TEST(a_damaged_or_encrypted_game_in_a_zip_says_so)
{
    enter_scratch_folder();
    write_zip_of_one("damaged.zip", "game.jar");
    patch("damaged.zip", "game/Main", "game/Pain", 9);
    assert_run_says("damaged.zip", "damaged.zip/game.jar: cannot be unpacked, since the ZIP file");
    zip_t *zip = begin_jar("locked.zip", NULL);
    add_game(zip, "game.jar");
    ck_assert_int_eq(zip_file_set_encryption(zip, 0, ZIP_EM_AES_128, "secret"), 0);
    end_jar(zip);
    assert_run_says("locked.zip", "locked.zip/game.jar: is encrypted");
}

TEST(the_limits_hold_before_anything_is_unpacked)
{
    static const char zeros[VM_JAR_MAX_DESCRIPTOR_SIZE + 1];
    enter_scratch_folder();
    zip_t *zip = begin_jar("big.zip", NULL);
    add_bytes(zip, "a.jad", zeros, sizeof zeros);
    add_bytes(zip, "b.jar", zeros, 0x12345);
    end_jar(zip);
    patch("big.zip", "\x45\x23\x01\x00", "\x45\x23\x01\x70", 4); /* the size that it declares */
    assert_run_says("big.zip/a.jad", "is larger than the limit of 256 KiB");
    assert_run_says("big.zip/b.jar", "is larger than the limit of 32768 KiB");
}

TEST(no_output_replaces_the_zip_and_no_project_lacks_its_jar)
{
    enter_scratch_folder();
    write_zip_of_one("one.zip", "game.jar");
    assert_run_says("one.zip --screenshot one.zip", "--screenshot will not replace it");
    assert_opens("one.zip", "one.zip/game.jar", "Inner");
    Outcome outcome = run_command("'" BUILD_FOLDER "/bin/midp' translate one.zip port");
    ASSERT_HAS(outcome.errors, "one.zip: unpack the ZIP file first");
    ck_assert_int_ne(access("port", F_OK), 0);
}

TEST(a_search_stops_at_its_limit_and_says_so)
{
    enter_scratch_folder();
    ck_assert_int_eq(mkdir("g", 0777), 0);
    zip_t *zip = begin_jar("g/0.zip", NULL);
    enum { GAMES = 2000 };
    char name[32];
    for (int index = 0; index < GAMES; index++) {
        snprintf(name, sizeof name, "%d.jar", index);
        add_text(zip, name, "");
    }
    end_jar(zip);
    for (int index = 1; index <= VM_JAR_MAX_SEARCHED_NAMES / GAMES; index++) {
        snprintf(name, sizeof name, "g/%d.zip", index);
        ck_assert_int_eq(link("g/0.zip", name), 0);
    }
    VmJarFolder folder;
    ck_assert_pstr_eq(vm_jar_folder_open("g", &folder), NULL);
    ck_assert(folder.is_cut_short && folder.game_count < VM_JAR_MAX_SEARCHED_NAMES);
    vm_jar_folder_close(&folder);
}
