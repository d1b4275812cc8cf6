/* Files that are not as they were written. */
#include "host/saves/store_file.h"
#include "saves/game.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <xxhash.h>

typedef struct {
    Text path;
    char *bytes;
    size_t size, ends[5]; /* of the header with the first entry, and of each change */
} Sample;

/* The store after each change, and without each one. */
static const char *const after[] = {"[s v0 next 1] ", "[s v1 next 2] 1=one ",
                                    "[s v2 next 3] 1=one 2=two ", "[s v3 next 3] 1=one 2=TWO ",
                                    "[s v4 next 4] 1=one 2=TWO 3=three "};
static const char *const without[] = {
    "", "[s v4 next 4] 2=TWO 3=three ", "[s v4 next 4] 1=one 2=TWO 3=three ",
    "[s v4 next 4] 1=one 2=two 3=three ", "[s v3 next 3] 1=one 2=TWO "};

static void make_sample(Sample *sample)
{
    static const char *const texts[] = {NULL, "one", "two", "TWO", "three"};
    begin();
    Game *game = game_open();
    for (int part = 0; part < COUNT(texts); part++) {
        ASSERT_OK(part == 3 ? set(game->phone, "s", 2, texts[part])
                            : add(game->phone, "s", texts[part]));
        sample->ends[part] = (size_t)disk.bytes;
    }
    game_close(game);
    sample->path = path_of("s");
    sample->bytes = read_file(sample->path.text, &sample->size);
}

static int part_at(const Sample *sample, size_t offset)
{
    int part = 0;
    while (offset >= sample->ends[part])
        part++;
    return part;
}

static void assert_holds(const char *path, const char *bytes, size_t size)
{
    size_t found_size;
    char *found = read_file(path, &found_size);
    ck_assert(found_size == size && memcmp(found, bytes, size) == 0);
    free(found);
}

/* The first start reports it and keeps a copy; the second finds all well. */
static void assert_set_aside(const Sample *sample, size_t size, int number, const char *left)
{
    write_bytes(sample->path.text, sample->bytes, size);
    ASSERT_SAVED(left);
    char aside[300];
    snprintf(aside, sizeof aside, "%.200s.damaged-%d", sample->path.text, number);
    const char *printed = messages();
    ASSERT_HAS(printed, "is damaged");
    ASSERT_HAS(printed, strrchr(aside, '/') + 1);
    assert_holds(aside, sample->bytes, size);
    ASSERT_SAVED(left);
    ck_assert_str_eq(messages(), "");
}

/* Each head is sound, and claims the rest of the file. To sum each one's data would take minutes,
 * and would come to the sound entry that the last bytes spell. */
TEST(a_file_of_entries_that_overlap_is_read_once)
{
    enum { COPIES = 200000, SIZE_AT = 16, CHECK_AT = MIDP_ENTRY_HEAD_SIZE - 4 };
    Sample sample;
    make_sample(&sample);
    size_t size = sample.size + (size_t)COPIES * MIDP_ENTRY_HEAD_SIZE;
    char *bytes = sample.bytes = realloc(sample.bytes, size);
    ck_assert_ptr_nonnull(bytes);
    for (size_t at = sample.size; at < size; at += MIDP_ENTRY_HEAD_SIZE) {
        uint32_t claimed = (uint32_t)(size - at - MIDP_ENTRY_HEAD_SIZE);
        memcpy(bytes + at, bytes + sample.ends[0], MIDP_ENTRY_HEAD_SIZE);
        memcpy(bytes + at + SIZE_AT, &claimed, 4);
        uint32_t check = (uint32_t)XXH3_64bits_withSeed(bytes + at, CHECK_AT, at);
        memcpy(bytes + at + CHECK_AT, &check, 4);
    }
    size_t last = size - MIDP_ENTRY_HEAD_SIZE;
    MidpStoreChange deletion = {.kind = MIDP_STORE_DELETE_RECORD, .next_id = 4, .id = 1};
    midp_format_write_entry((uint8_t *)bytes + last, last, &deletion);
    assert_set_aside(&sample, size, 1, after[4]);
    free(bytes);
}

static const uint8_t flips[] = {0x01, 0x80, 0xFF};

TEST_EACH(a_flipped_byte_at_any_offset_is_reported_and_costs_only_its_entry, flips)
{
    Sample sample;
    make_sample(&sample);
    uint8_t *bytes = (uint8_t *)sample.bytes;
    for (size_t offset = 0; offset < sample.size; offset++) {
        bytes[offset] ^= flips[_i];
        assert_set_aside(&sample, sample.size, (int)offset + 1,
                         offset < MIDP_STORE_HEADER_SIZE ? after[4]
                                                         : without[part_at(&sample, offset)]);
        bytes[offset] ^= flips[_i];
    }
    free(sample.bytes);
}

TEST(a_torn_last_entry_is_an_unfinished_write)
{
    Sample sample;
    make_sample(&sample);
    for (int whole = 0; whole < 4; whole++) {
        for (size_t size = sample.ends[whole]; size < sample.ends[whole + 1]; size++) {
            write_bytes(sample.path.text, sample.bytes, size);
            ASSERT_SAVED(after[whole]);
        }
    }
    memset(sample.bytes + sample.ends[3], 0, sample.size - sample.ends[3]);
    write_bytes(sample.path.text, sample.bytes, sample.size);
    ASSERT_SAVED(after[3]);
    ck_assert_str_eq(messages(), "");
    free(sample.bytes);
}

TEST(a_cut_in_what_was_written_whole_is_damage)
{
    Sample sample;
    make_sample(&sample);
    sample.bytes[0] ^= 1; /* so that the file is written afresh */
    assert_set_aside(&sample, sample.size, 1, after[4]);
    free(sample.bytes);
    sample.bytes = read_file(sample.path.text, &sample.size);
    assert_set_aside(&sample, sample.size - 1, 2, "[s v4 next 4] 1=one 2=TWO ");
    assert_set_aside(&sample, sample.ends[1], 3, "[s v4 next 4] 1=one ");
    for (size_t size = 0; size < sample.ends[0]; size++)
        assert_set_aside(&sample, size, 4 + (int)size, "");
    free(sample.bytes);
}

TEST(a_crash_while_setting_aside_loses_nothing)
{
    Sample sample;
    make_sample(&sample);
    sample.bytes[sample.size - 1] ^= 1;
    bool has_crashed = true;
    for (int step = 0; has_crashed; step++) {
        write_bytes(sample.path.text, sample.bytes, sample.size);
        disk = (DiskState){.fail_from = step, .fail_until = INT64_MAX, .error = EIO};
        game_close(game_open());
        has_crashed = disk.steps > step;
        disk = (DiskState){0};
        ASSERT_SAVED(without[4]);
        int copies = count_files("saves/*/*.damaged-*");
        ck_assert_int_ge(copies, 1);
        for (int number = 1; number <= copies; number++) {
            char aside[300];
            snprintf(aside, sizeof aside, "%.200s.damaged-%d", sample.path.text, number);
            assert_holds(aside, sample.bytes, sample.size);
            remove(aside);
        }
    }
    free(sample.bytes);
}

TEST(a_file_of_a_later_format_is_left_alone)
{
    Sample sample;
    make_sample(&sample);
    sample.bytes[8] = 2;
    uint64_t check = XXH3_64bits(sample.bytes, 12);
    for (int index = 0; index < 4; index++)
        sample.bytes[12 + index] = (char)(check >> 8 * index);
    write_bytes(sample.path.text, sample.bytes, sample.size);
    Game *game = game_open();
    ck_assert_int_eq(midp_saves_access(game->saves), MIDP_SAVES_UNUSABLE);
    ASSERT_THROWS(create(game->phone, "s"), RECORD_STORE);
    game_close(game);
    const char *printed = messages();
    ASSERT_HAS(printed, "is in format 2, and is left alone");
    assert_holds(sample.path.text, sample.bytes, sample.size);
    ck_assert_int_eq(count_files("saves/*/*.rms*"), 1);
    free(sample.bytes);
}

TEST(a_file_under_another_name_is_neither_used_nor_replaced)
{
    Sample sample;
    make_sample(&sample);
    Text other = path_of("other");
    write_bytes(other.text, sample.bytes, sample.ends[1]);
    Game *game = game_open();
    ASSERT_THROWS(create(game->phone, "other"), RECORD_STORE);
    game_close(game);
    ASSERT_SAVED(after[4]);
    const char *printed = messages();
    ASSERT_HAS(printed, "is not used");
    assert_holds(other.text, sample.bytes, sample.ends[1]);
    free(sample.bytes);
}
