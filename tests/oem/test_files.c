/* Siemens' files, and how they lie among the record stores. */
#include "rms/rms.h"
#include "support/rig.h"

#include <midp/siemens.h>
#include <stdio.h>

static MidpPhone *phone;

static int32_t open_file(const char *name)
{
    int32_t descriptor;
    phone = phone ? phone : rig_open((Scenario){0})->phone;
    ASSERT_OK(midp_siemens_file_open(phone, name, &descriptor));
    ck_assert_int_gt(descriptor, 0);
    return descriptor;
}

static MidpStatus write_text(int32_t descriptor, const char *text)
{
    int32_t length = (int32_t)strlen(text), count = 0;
    MIDP_TRY(midp_siemens_file_write(phone, descriptor, (const int8_t *)text, length, 0, length,
                                     &count));
    ck_assert_int_eq(count, length);
    return MIDP_OK;
}

static void make_file(const char *name, const char *text)
{
    int32_t descriptor = open_file(name);
    ASSERT_OK(write_text(descriptor, text));
    ck_assert_int_eq(midp_siemens_file_close(phone, descriptor), 0);
}

/* A zero byte is shown as a dot. */
static void assert_file(const char *name, const char *expected)
{
    char text[64] = "";
    int32_t descriptor = open_file(name), count;
    ASSERT_OK(midp_siemens_file_read(phone, descriptor, (int8_t *)text, 63, 0, 63, &count));
    ck_assert_int_eq(midp_siemens_file_length(phone, descriptor), count);
    for (int32_t index = 0; index < count; index++)
        text[index] = (char)(text[index] ? text[index] : '.');
    ck_assert_str_eq(text, expected);
    midp_siemens_file_close(phone, descriptor);
}

static int32_t exists(const char *name)
{
    int32_t result;
    ASSERT_OK(midp_siemens_file_exists(phone, name, &result));
    return result;
}

TEST(writes_replace_extend_and_fill_gaps)
{
    int32_t file = open_file("a"), count;
    ASSERT_OK(write_text(file, "hello"));
    ck_assert_int_eq(midp_siemens_file_seek(phone, file, 1), 1);
    ASSERT_OK(write_text(file, "EL"));
    ck_assert_int_eq(midp_siemens_file_seek(phone, file, -1), -1);
    ck_assert_int_eq(midp_siemens_file_seek(phone, file, 7), 7);
    ASSERT_OK(midp_siemens_file_read(phone, file, (int8_t[1]){0}, 1, 0, 1, &count));
    ck_assert_int_eq(count, 0);
    ASSERT_OK(write_text(file, "!"));
    ASSERT_OK(midp_siemens_file_debug_write(phone, "a", "?", &count));
    assert_file("a", "hELlo..!?");
    ASSERT_OK(midp_siemens_file_truncate(phone, file, 2));
    assert_file("a", "hE");
}

TEST(files_are_copied_renamed_and_deleted)
{
    int32_t result;
    make_file("a", "one");
    make_file("b", "three");
    ASSERT_OK(midp_siemens_file_rename(phone, "a", "b", &result));
    ck_assert_int_eq(result, -1);
    ASSERT_OK(midp_siemens_file_copy(phone, "a", "b", &result));
    ASSERT_OK(midp_siemens_file_copy(phone, "a", "d", &result));
    int32_t file = open_file("a");
    ASSERT_OK(midp_siemens_file_rename(phone, "a", "c", &result));
    ASSERT_OK(write_text(file, "O"));
    assert_file("b", "one");
    assert_file("c", "One");
    assert_file("d", "one");
    ck_assert_int_eq(exists("a"), -1);
    ASSERT_OK(midp_siemens_file_delete(phone, "c", &result));
    ck_assert_int_eq(result, 1);
    ASSERT_OK(midp_siemens_file_delete(phone, "c", &result));
    ck_assert_int_eq(result, -1);
    ck_assert_int_eq(midp_siemens_file_length(phone, file), -1);
    ck_assert_int_eq(midp_siemens_file_close(phone, file), 0);
}

static const int32_t bad_descriptors[] = {INT32_MIN, 0, 2, 64, 65};

TEST_EACH(a_descriptor_that_is_not_open_gives_minus_1, bad_descriptors)
{
    int32_t bad = bad_descriptors[_i], count;
    open_file("a");
    ck_assert_int_eq(midp_siemens_file_seek(phone, bad, 0), -1);
    ck_assert_int_eq(midp_siemens_file_close(phone, bad), -1);
    ASSERT_OK(midp_siemens_file_write(phone, bad, (int8_t[1]){0}, 1, 0, 1, &count));
    ck_assert_int_eq(count, -1);
    ASSERT_THROWS(midp_siemens_file_truncate(phone, bad, 0), IO);
}

TEST(paths_ignore_case_and_the_kind_of_slash_and_make_folders)
{
    MidpSiemensFileList list;
    bool is_folder;
    make_file("Saves/Очки", "1");
    make_file("savesX", "2");
    make_file("/saves//deep\\b", "3");
    assert_file("SAVES\\очки", "1");
    ASSERT_OK(midp_siemens_file_list(phone, "saves/", &list));
    ck_assert_int_eq(list.count, 1);
    ck_assert_str_eq(list.names[0], "Очки");
    ASSERT_OK(midp_siemens_file_list(phone, "", &list));
    ck_assert_int_eq(list.count, 1);
    ASSERT_OK(midp_siemens_file_is_directory(phone, "saves/deep", &is_folder));
    ck_assert(is_folder);
    ASSERT_OK(midp_siemens_file_is_directory(phone, "savesX", &is_folder));
    ck_assert(!is_folder);
}

TEST(bad_paths_are_refused)
{
    char name[MIDP_SIEMENS_FILE_MAX_PATH + 2] = "";
    int32_t result;
    memset(name, 'x', MIDP_SIEMENS_FILE_MAX_PATH);
    open_file(name);
    name[MIDP_SIEMENS_FILE_MAX_PATH] = 'x';
    ASSERT_THROWS(midp_siemens_file_open(phone, name, &result), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_siemens_file_open(phone, "../a", &result), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_siemens_file_open(phone, "/", &result), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_siemens_file_open(phone, NULL, &result), NULL_POINTER);
}

TEST(sizes_files_and_descriptors_are_limited)
{
    char name[16];
    int32_t file = open_file("0"), result;
    midp_siemens_file_seek(phone, file, INT32_MAX);
    ASSERT_THROWS(write_text(file, "x"), IO);
    midp_siemens_file_seek(phone, file, MIDP_SIEMENS_FILE_MAX_SIZE - 1);
    ASSERT_OK(write_text(file, "x"));
    ASSERT_THROWS(write_text(file, "x"), IO);
    for (int count = 1; count < MIDP_SIEMENS_FILE_MAX_FILES; count++) {
        snprintf(name, sizeof name, "%d", count);
        make_file(name, "");
    }
    ASSERT_THROWS(midp_siemens_file_open(phone, "more", &result), IO);
    for (int count = 1; count < 64; count++)
        open_file("0");
    ASSERT_THROWS(midp_siemens_file_open(phone, "0", &result), IO);
}

TEST(files_share_the_room_of_the_record_stores)
{
    char name[] = "a";
    int32_t file = open_file("0"), result;
    ASSERT_OK(midp_siemens_file_truncate(phone, file, MIDP_SIEMENS_FILE_MAX_SIZE));
    for (; midp_siemens_file_space_available(phone) > MIDP_SIEMENS_FILE_MAX_SIZE; name[0]++)
        ASSERT_OK(midp_siemens_file_copy(phone, "0", name, &result));
    ASSERT_THROWS(midp_siemens_file_copy(phone, "0", name, &result), IO);
    ASSERT_HAS(midp_status_message(phone), "bytes left");
    ck_assert_int_eq(exists(name), -1);
}

TEST(record_stores_cannot_see_or_touch_the_files)
{
    const char *const *names;
    int32_t count;
    MidpRecordStore *store;
    make_file("a", "one");
    ASSERT_OK(midp_record_store_list_record_stores(phone, &names, &count));
    ck_assert(!names && count == 0);
    ASSERT_THROWS(midp_record_store_open_record_store(phone, MIDP_STORE_OF_FILES, true, &store),
                  RECORD_STORE);
    ASSERT_THROWS(midp_record_store_delete_record_store(phone, MIDP_STORE_OF_FILES),
                  RECORD_STORE_NOT_FOUND);
    ASSERT_OK(midp_record_store_open_record_store(phone, "a", true, &store));
    ASSERT_OK(midp_record_store_list_record_stores(phone, &names, &count));
    ck_assert_int_eq(count, 1);
    ck_assert_str_eq(names[0], "a");
    assert_file("a", "one");
}

static MidpStatus restore_into(void *other, const MidpStoreChange *change)
{
    return midp_storage_restore(other, change);
}

TEST(files_are_restored_with_the_stores_and_a_record_without_a_path_is_no_file)
{
    MidpSiemensFileList list;
    make_file("a", "one");
    MidpPhone *other = rig_open((Scenario){0})->phone;
    ASSERT_OK(midp_storage_describe(phone, NULL, restore_into, other));
    phone = other;
    MidpStoreChange junk = {MIDP_STORE_PUT_RECORD,
                            MIDP_STORE_OF_FILES,
                            .next_id = 3,
                            .id = 2,
                            .data = (const int8_t *)"b",
                            .size = 1};
    ASSERT_OK(midp_storage_restore(phone, &junk));
    assert_file("a", "one");
    ASSERT_OK(midp_siemens_file_list(phone, "", &list));
    ck_assert_int_eq(list.count, 1);
}
