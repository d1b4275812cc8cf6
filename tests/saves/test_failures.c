/* Crashes and full disks, at every step of every kind of write. */
#include "saves/game.h"

#include <errno.h>
#include <stdio.h>
#include <sys/resource.h>

enum { STORY_LENGTH = 8 };

/* Leaves a store whose file is nearly all history, so that the story's first change rewrites it. */
static void prepare_history(void)
{
    static char long_text[5000];
    memset(long_text, 'x', sizeof long_text - 1);
    remove_saves();
    disk = (DiskState){0};
    Game *game = game_open();
    ASSERT_OK(add(game->phone, "old", "kept"));
    ASSERT_OK(add(game->phone, "old", long_text));
    ASSERT_OK(drop(game->phone, "old", 2));
    game_close(game);
}

static MidpStatus tell_story(MidpPhone *phone, int part)
{
    switch (part) {
    case 0:
        return add(phone, "old", "more");
    case 1:
    case 7:
        return create(phone, "new");
    case 2:
        return set(phone, "old", 1, "changed");
    case 3:
        return add(phone, "new", "");
    case 4:
        return drop(phone, "old", 1);
    case 5:
        return midp_record_store_delete_record_store(phone, "new");
    default:
        return add(phone, "old", "last");
    }
}

/* Notes the stores before and after each part, and returns the steps that the story takes. */
static int64_t rehearse(Text states[STORY_LENGTH + 1])
{
    prepare_history();
    Game *game = game_open();
    disk = (DiskState){0};
    states[0] = stores_of(game->phone);
    for (int part = 0; part < STORY_LENGTH; part++) {
        int64_t steps = disk.steps;
        ASSERT_OK(tell_story(game->phone, part));
        ck_assert_int_gt(disk.steps, steps);
        ck_assert(!disk.has_unsynced_bytes && !disk.has_unsynced_name);
        states[part + 1] = stores_of(game->phone);
    }
    game_close(game);
    ck_assert(!disk.renamed_unsynced_bytes);
    ck_assert_int_eq(disk.renames, 4); /* a rewrite, two creations and a deletion */
    return disk.steps;
}

TEST(a_sync_precedes_each_return_and_each_rename)
{
    static Text states[STORY_LENGTH + 1];
    begin();
    rehearse(states);
    ASSERT_SAVED("[new v0 next 1] [old v7 next 5] 3=more 4=last ");
}

TEST(new_folders_are_synced_into_their_parents)
{
    begin();
    Game *game = game_open();
    ASSERT_OK(create(game->phone, "first"));
    ck_assert_int_eq(disk.folder_syncs, 4); /* for "saves", the suite, the lock and the store */
    game_close(game);
}

static Game *open_with_failure(int64_t from, int64_t until, int error)
{
    prepare_history();
    Game *game = game_open();
    disk = (DiskState){.fail_from = from, .fail_until = until, .error = error};
    return game;
}

/* The work is shared among several runs, to keep each far from Check's time limit. */
enum { SHARES = 4 };

TEST_TIMES(a_crash_at_any_step_loses_no_change_that_had_returned, SHARES)
{
    static Text states[STORY_LENGTH + 1];
    begin();
    for (int64_t step = rehearse(states) - 1 - _i; step >= 0; step -= SHARES) {
        Game *game = open_with_failure(step, INT64_MAX, EIO);
        int done = 0;
        MidpStatus status = MIDP_OK;
        while (done < STORY_LENGTH && (status = tell_story(game->phone, done)) == MIDP_OK)
            done++;
        ASSERT_THROWS(status, RECORD_STORE);
        game_close(game);

        disk = (DiskState){0};
        messages();
        game = game_open();
        Text found = stores_of(game->phone);
        ck_assert_msg(strcmp(found.text, states[done].text) == 0 ||
                          strcmp(found.text, states[done + 1].text) == 0,
                      "step %d: %.200s", (int)step, found.text);
        ASSERT_OK(add(game->phone, "old", "after"));
        ASSERT_OK(add(game->phone, "new", "after"));
        found = stores_of(game->phone);
        game_close(game);
        ASSERT_SAVED(found.text);
        ck_assert_str_eq(messages(), "");
    }
}

static const struct {
    int error, steps; /* two steps also fail the attempt to clear up */
} faults[] = {{ENOSPC, 1}, {EDQUOT, 2}};

TEST_TIMES(a_failure_at_any_step_leaves_the_old_data_and_later_changes_work, COUNT(faults) * SHARES)
{
    static Text states[STORY_LENGTH + 1];
    begin();
    int fault = _i / SHARES, failures = 0;
    for (int64_t step = rehearse(states) - 1 - _i % SHARES; step >= 0; step -= SHARES) {
        Game *game = open_with_failure(step, step + faults[fault].steps, faults[fault].error);
        for (int part = 0; part < STORY_LENGTH; part++) {
            for (MidpStatus status; (status = tell_story(game->phone, part)) != MIDP_OK;) {
                ck_assert(status == MIDP_RECORD_STORE_FULL_EXCEPTION && disk.steps < step + 1000);
                failures++;
                if (faults[fault].steps == 1)
                    ASSERT_SAVED(states[part].text);
            }
            ck_assert(!disk.has_unsynced_bytes && !disk.has_unsynced_name);
        }
        game_close(game);
        ASSERT_SAVED(states[STORY_LENGTH].text);
        const char *printed = messages();
        ASSERT_LACKS(printed, "damaged");
    }
    ck_assert_int_gt(failures, 50);
}

TEST(a_limit_on_the_size_of_files_is_a_full_store_and_is_reported_once)
{
    static char long_text[100000];
    memset(long_text, 'x', sizeof long_text - 1);
    begin();
    Game *game = game_open();
    ASSERT_OK(add(game->phone, "s", "small"));
    struct rlimit limit;
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = sizeof long_text / 2;
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &limit), 0);
    ASSERT_THROWS(set(game->phone, "s", 1, long_text), RECORD_STORE_FULL);
    ASSERT_THROWS(add(game->phone, "s", long_text), RECORD_STORE_FULL);
    ASSERT_OK(add(game->phone, "s", "fits"));
    game_close(game);
    ASSERT_SAVED("[s v2 next 3] 1=small 2=fits ");
    ck_assert_int_eq(count_occurrences(messages(), "cannot save: File too large"), 1);
}

TEST(a_file_that_is_removed_under_the_game_comes_back_with_the_next_change)
{
    begin();
    Game *game = game_open();
    ASSERT_OK(add(game->phone, "s", "one"));
    Text path = path_of("s");
    ck_assert_int_eq(remove(path.text), 0);
    ASSERT_OK(add(game->phone, "s", "two"));
    game_close(game);
    ASSERT_SAVED("[s v2 next 3] 1=one 2=two ");
}
