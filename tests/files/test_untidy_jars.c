/* A JAR plays in spite of junk around it, and a damaged entry fails only when it is read. */
#include "files/shell.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RUN "midp run game.jar --headless --time 100 --device samsung-s300"

/* Where the fields are in an entry of the central directory, and in the end record. */
enum { FLAGS = 8, METHOD = 10, CRC = 16, PACKED_SIZE = 20, SIZE = 24, OFFSET = 42, NAME = 46 };
enum { DIRECTORY_OFFSET = 16, COMMENT_LENGTH = 20, END_SIZE = 22 };

/* ---- Spoiling game.jar ---- */

static void add_to(char *field, uint32_t amount)
{
    uint32_t value;
    memcpy(&value, field, sizeof value);
    value += amount;
    memcpy(field, &value, sizeof value);
}

/* Changes each entry whose name begins so. */
static void change_entries(const char *name, int field, uint32_t amount)
{
    size_t size, count = 0;
    char *bytes = read_file("game.jar", &size);
    for (char *entry = bytes; entry + NAME < bytes + size; entry++) {
        if (memcmp(entry, "PK\1\2", 4) == 0 && strncmp(entry + NAME, name, strlen(name)) == 0) {
            add_to(entry + field, amount);
            count++;
        }
    }
    ck_assert_uint_gt(count, 0);
    write_bytes("game.jar", bytes, size);
    free(bytes);
}

static void change_end(uint32_t added_offset, uint16_t comment_length)
{
    size_t size;
    char *bytes = read_file("game.jar", &size), *end = bytes + size - END_SIZE;
    add_to(end + DIRECTORY_OFFSET, added_offset);
    memcpy(end + COMMENT_LENGTH, &comment_length, sizeof comment_length);
    write_bytes("game.jar", bytes, size);
    free(bytes);
}

/* With what looks like the start of an entry and an end record in it. */
static void write_junk(FILE *file, uint32_t size)
{
    static const char junk[] = "PK\3\4<html>Visit us again!</html>PK\5\6";
    for (uint32_t index = 0; index < size; index++)
        fputc(junk[index % (sizeof junk - 1)], file);
}

static void surround(uint32_t before, uint32_t after)
{
    size_t size;
    char *bytes = read_file("game.jar", &size);
    FILE *file = fopen("game.jar", "wb");
    ck_assert_ptr_nonnull(file);
    write_junk(file, before);
    fwrite(bytes, 1, size, file);
    write_junk(file, after);
    fclose(file);
    free(bytes);
}

static void assert_plays_as(const Outcome *clean)
{
    Outcome outcome = expect_status(0, RUN);
    ck_assert_str_eq(outcome.output, "read\n");
    ck_assert_str_eq(outcome.errors, clean->errors); /* which end in the hash */
}

/* ---- The archive ---- */

static const struct {
    uint32_t before, after;
    bool offsets_are_adjusted;
    uint16_t comment_length;
} wrappings[] = {
    {.before = 1},
    {.before = 100000},
    {.comment_length = 1},
    {.comment_length = 65535, .after = 10},
    {.after = 100000},
    {.before = 128, .after = 50, .comment_length = 3},
    {.before = 128, .after = 50, .comment_length = 300},
    {.before = 128, .offsets_are_adjusted = true, .comment_length = 300},
    {.before = 128, .offsets_are_adjusted = true},
    {.after = 50, .comment_length = 3},
};

TEST_EACH(junk_around_the_archive_changes_nothing, wrappings)
{
    enter_folder_with_game();
    Outcome clean = expect_status(0, RUN);
    uint32_t shift = wrappings[_i].offsets_are_adjusted ? wrappings[_i].before : 0;
    change_entries("", OFFSET, shift);
    change_end(shift, wrappings[_i].comment_length);
    surround(wrappings[_i].before, wrappings[_i].after);
    assert_plays_as(&clean);
}

TEST(a_jar_that_is_cut_short_is_not_taken_for_one_inside_it)
{
    enter_folder_with_game();
    expect_status(0, "(head -c 40 game.jar && cat game.jar && head -c 40 game.jar) >cut.jar");
    ASSERT_HAS(expect_status(2, "midp check cut.jar").errors, "is cut short");
}

/* ---- Entries ---- */

static const struct {
    int field;
    uint32_t amount;
} faults[] = {
    {CRC, 1},           {SIZE, 1},
    {SIZE, UINT32_MAX}, {SIZE, UINT32_C(1) << 31},
    {METHOD, 50},       {PACKED_SIZE, UINT32_MAX - 99},
    {OFFSET, 1},        {FLAGS, 1}, /* encrypted */
};

TEST_EACH(damage_that_is_never_read_changes_nothing, faults)
{
    enter_folder_with_game();
    Outcome clean = expect_status(0, RUN);
    change_entries("Thumbs.db", faults[_i].field, faults[_i].amount);
    change_entries("Plugin.class", faults[_i].field, faults[_i].amount);
    assert_plays_as(&clean);
}

TEST_EACH(any_damage_fails_when_it_is_read, faults)
{
    enter_folder_with_game();
    change_entries("picture.png", faults[_i].field, faults[_i].amount);
    Outcome outcome = expect_status(0, RUN);
    ck_assert_str_eq(outcome.output, "java.io.IOException\n");
    ASSERT_HAS(outcome.errors, "cannot unpack picture.png: ");
}

static const struct {
    const char *way, *entry, *thrown;
} readings[] = {
    {"byte", "picture.png", "java.io.IOException\n"},
    {"array", "picture.png", "java.io.IOException\n"},
    {"data", "picture.png", "java.io.IOException\n"},
    {"skip", "picture.png", "java.io.IOException\n"},
    {"available", "picture.png", "java.io.IOException\n"},
    {"clip", "picture.png", "java.io.IOException\n"},
    {"class", "Level.class", "java.lang.ClassFormatError\n"},
    {"name", "Plugin.class", "java.lang.ClassNotFoundException\n"},
};

TEST_EACH(the_entry_is_named_once_though_the_game_swallows_the_failure, readings)
{
    enter_folder_with_game();
    run_command("echo 'Way: %s' >game.jad", readings[_i].way);
    ck_assert_str_eq(expect_status(0, RUN).output, "read\n");
    change_entries(readings[_i].entry, CRC, 1);
    Outcome outcome = expect_status(0, RUN);
    ck_assert_str_eq(outcome.output, readings[_i].thrown);
    ck_assert_int_eq(count_occurrences(outcome.errors, readings[_i].entry), 1);
}

static const struct {
    const char *entry, *jad;
    int status;
    const char *message;
} starts[] = {
    {"Reader.class", "", 1, "cannot unpack Reader.class: CRC error"},
    {"Base.class", "", 1, "cannot unpack Base.class: CRC error"},
    {"Reader.class", "MIDlet-1: Absent", 2, "cannot unpack Reader.class: CRC error"},
    {"Plugin.class", "MIDlet-1: Absent", 0, "cannot unpack Plugin.class: CRC error"},
    {"picture.png", "MIDlet-2: Reader", 0, "cannot unpack picture.png: CRC error"},
    {"META-INF", "MIDlet-1: Reader", 2, "cannot unpack META-INF/MANIFEST.MF: CRC error"},
};

TEST_EACH(damage_that_is_read_to_start_the_game_is_named, starts)
{
    enter_folder_with_game();
    write_text("game.jad", starts[_i].jad);
    change_entries(starts[_i].entry, CRC, 1);
    ASSERT_HAS(expect_status(starts[_i].status, RUN).errors, starts[_i].message);
}

/* ---- Tools ---- */

TEST(check_lists_each_damaged_entry_once)
{
    enter_folder_with_game();
    change_entries("Thumbs.db", FLAGS, 1);
    change_entries("Base.class", CRC, 1);
    Outcome outcome = expect_status(1, "midp check game.jar");
    ASSERT_HAS(outcome.output, "Damaged in the JAR:\n  cannot unpack Base.class: CRC error\n"
                               "  cannot unpack Thumbs.db: it is encrypted\n");
    ASSERT_LACKS(outcome.output, "Refused");
}

TEST(a_port_does_without_a_damaged_resource_but_needs_every_class)
{
    enter_folder_with_game();
    change_entries("Thumbs.db", CRC, 1);
    ASSERT_HAS(expect_status(0, "midp new port --from game.jar").errors, "cannot unpack Thumbs.db");
    ck_assert_str_eq(expect_status(0, "LC_ALL=C ls port/res").output,
                     "meta-inf_manifest.mf\npicture.png\n");
    expect_status(1, "grep -i thumbs port/suite.c");
    change_entries("Level.class", CRC, 1);
    ASSERT_HAS(expect_status(2, "midp new other --from game.jar").errors,
               "cannot unpack Level.class");
    expect_status(1, "test -e other");
}

/* ---- Limits ---- */

TEST_TIMES(a_bomb_is_refused_whether_or_not_its_entries_are_damaged, 2)
{
    enter_folder_with_game();
    expect_status(0, "mkdir big && dd if=/dev/null of=big/zeros-1 bs=1048576 seek=33 && "
                     "cp big/zeros-1 big/zeros-2 && "
                     "midp pack game.jar \"$TESTS/files/java/manifest.mf\" big");
    change_entries("zeros", CRC, (uint32_t)_i);
    ASSERT_HAS(expect_status(2, RUN).errors, "unpacks to more than the limit of 64 MiB");
}
