/* What is on the disk: names, sizes, and the lock. */
#include "host/saves/names.h"
#include "saves/game.h"

#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *const names[] = {
    "",
    "_",
    ".",
    "..",
    "../x",
    "/res/Game.sav",
    "_res_Game_sav",
    "a",
    "A",
    "a\n\"",
    "lock",
    "temporary",
    "-rf",
    "\xC0\x80",
    "é",
    "e\xCC\x81",
    "Очки",
    "очки",
    "\xED\xA0\x80",
    "\xF0\x9F\x98\x80",
    "点点点点点点点点点点点点点点点点点点点点点点点点点点点点点点点点",
};

TEST(any_name_is_an_ordinary_separate_store)
{
    begin();
    Game *game = game_open();
    for (int index = 0; index < COUNT(names); index++) {
        ASSERT_OK(add(game->phone, names[index], names[index]));
        MidpFileName file = midp_name_of_store(names[index]);
        for (int earlier = 0; earlier < index; earlier++) {
            MidpFileName other = midp_name_of_store(names[earlier]);
            ck_assert_str_ne(strrchr(file.text, '-'), strrchr(other.text, '-'));
        }
    }
    Text stores = stores_of(game->phone);
    game_close(game);
    ASSERT_SAVED(stores.text);
    ck_assert_str_eq(messages(), "");
    ck_assert_int_eq(count_files("saves/Demo-*/*.rms"), COUNT(names));
    ck_assert_int_eq(count_files("saves/*/Очки-*"), 1);
    ck_assert_int_eq(count_files("saves/*/_res_Game_sav-*"), 2);
}

TEST(a_suite_is_known_by_its_vendor_and_its_name)
{
    static char long_name[1000];
    memset(long_name, 'n', sizeof long_name - 1);
    const char *const suites[][2] = {{"ab", "c"},      {"a", "bc"},         {"A", "bc"},
                                     {"a", "BC"},      {"..", ".."},        {"", ""},
                                     {"a", long_name}, {"a", long_name + 1}};
    begin();
    for (int round = 1; round <= 2; round++) {
        for (int index = 0; index < COUNT(suites); index++) {
            MidpProperty properties[] = {{"MIDlet-Vendor", suites[index][0]},
                                         {"MIDlet-Name", suites[index][1]},
                                         {NULL, NULL}};
            MidpMidletDescriptor midlet = {.name = round == 1 ? "One MIDlet" : "Another",
                                           .properties = properties};
            Game *game = game_open_suite(&midlet);
            ASSERT_OK(add(game->phone, "s", "x"));
            Text stores = stores_of(game->phone);
            ck_assert_int_eq(count_occurrences(stores.text, "=x"), round);
            game_close(game);
        }
    }
    ck_assert_int_eq(count_files("saves/*/*.rms"), COUNT(suites));
    /* If this name changes, people lose their saves. */
    ck_assert_int_eq(count_files("saves/c-4c899f77fd0366c6"), 1);
}

static int64_t size_of(const char *store)
{
    Text path = path_of(store);
    struct stat status;
    return stat(path.text, &status) == 0 ? status.st_size : -1;
}

static const char twenty_bytes[] = "12345678901234567890";

/* Adds the records, and then changes each of them three times. */
static int64_t bytes_for(int records)
{
    Game *game = game_open();
    int failures = 0;
    for (int index = 0; index < records; index++)
        failures += add(game->phone, "s", twenty_bytes) != MIDP_OK;
    for (int index = 0; index < 3 * records; index++)
        failures += set(game->phone, "s", 1 + index % records, twenty_bytes) != MIDP_OK;
    ck_assert_int_eq(failures, 0);
    game_close(game);
    printf("%d records: %ld bytes written\n", records, (long)disk.bytes);
    return disk.bytes;
}

static const int record_counts[] = {1000, 3000, 10000};

TEST_EACH(the_bytes_written_are_in_proportion_to_the_changes, record_counts)
{
    begin();
    int64_t for_each_change = bytes_for(record_counts[_i]) / 4 / record_counts[_i];
    ck_assert_int_ge(for_each_change, 60); /* its entry */
    ck_assert_int_le(for_each_change, 100);
}

TEST(a_store_that_is_rewritten_again_and_again_stays_small)
{
    begin();
    Game *game = game_open();
    ASSERT_OK(add(game->phone, "s", ""));
    int64_t largest = 0;
    for (int round = 1; round <= 10000; round++) {
        ASSERT_OK(set(game->phone, "s", 1, twenty_bytes));
        if (size_of("s") > largest)
            largest = size_of("s");
        if (round > 9000 && round % 10 == 0) { /* short sittings must not add up either */
            game_close(game);
            game = game_open();
        }
    }
    game_close(game);
    printf("rewritten 10000 times: at most %ld bytes\n", (long)largest);
    ck_assert_int_lt(largest, 5000);
    ASSERT_SAVED("[s v10001 next 2] 1=12345678901234567890 ");
}

TEST(stores_load_although_their_histories_would_not_fit_together)
{
    static char most[MIDP_STORAGE_CAPACITY / 4 * 3];
    memset(most, 'x', sizeof most - 1);
    begin();
    Game *game = game_open();
    ASSERT_OK(add(game->phone, "b", most));
    ASSERT_OK(set(game->phone, "b", 1, "little"));
    ASSERT_OK(add(game->phone, "a", most));
    game_close(game);
    game = game_open();
    ASSERT_OK(midp_record_store_delete_record_store(game->phone, "a"));
    game_close(game);
    ASSERT_SAVED("[b v2 next 2] 1=little ");
}

/* Another process, which saves and then keeps the game open until it is killed. */
static pid_t start_first_copy(void)
{
    pid_t child = fork();
    ck_assert_int_ge(child, 0);
    if (child == 0) {
        if (add(game_open()->phone, "s", "first") == MIDP_OK)
            raise(SIGSTOP);
        _exit(1);
    }
    int status;
    ck_assert(waitpid(child, &status, WUNTRACED) == child && WIFSTOPPED(status));
    return child;
}

static void end_copy(pid_t child)
{
    ck_assert(kill(child, SIGKILL) == 0 && waitpid(child, NULL, 0) == child);
}

/* Each change is in the kept copy when its call returns. */
static void assert_saves_apart(Game *second)
{
    ASSERT_OK(add(second->phone, "s", "second"));
    ASSERT_OK(create(second->phone, "other"));
    const char *printed = messages();
    ck_assert_int_eq(count_occurrences(printed, "another copy of this game"), 1);
    ck_assert_int_eq(count_occurrences(printed, "--restore-saves saves/Demo-"), 1);
    ck_assert_int_eq(count_files("saves/*/kept-*"), 1);
    Outcome kept = run_command("cat saves/*/kept-1.saves");
    ASSERT_HAS(kept.output, " 7365636f6e64\n");
    ASSERT_HAS(kept.output, "store \"other\"");
}

TEST(a_second_copy_reads_the_saves_and_puts_its_changes_in_a_kept_copy)
{
    begin();
    pid_t first = start_first_copy();
    Game *second = game_open();
    Text seen = stores_of(second->phone);
    end_copy(first);
    ck_assert_str_eq(seen.text, "[s v1 next 2] 1=first ");
    assert_saves_apart(second);
    ASSERT_OK(midp_record_store_delete_record_store(second->phone, "s"));

    Game *third = game_open();
    ASSERT_OK(add(third->phone, "s", "third"));
    game_close(third);
    game_close(second);
    ASSERT_SAVED("[s v2 next 3] 1=first 2=third ");
}

TEST_TIMES(if_neither_copy_has_saved_the_first_to_do_so_wins_even_once_it_has_ended, 2)
{
    begin();
    Game *second = game_open();
    pid_t first = start_first_copy();
    if (_i == 0)
        end_copy(first);
    MidpStatus status = create(second->phone, "s");
    if (_i == 1)
        end_copy(first);
    ASSERT_OK(status);
    assert_saves_apart(second);
    game_close(second);
    ASSERT_SAVED("[s v1 next 2] 1=first ");
}
