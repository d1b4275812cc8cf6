/* Mostly changes one file inside the JAR and packs it again, since a changed byte of the archive
 * itself mostly makes just a damaged entry. Now and then it puts junk around the archive. */
#include "fuzz/support/fuzz.h"
#include "fuzz/vm/mutator.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zip.h>

enum { NAME_SIZE = 300, MOST_JUNK = 48, FIXED_DATE = 1041422400 };

static bool change_name(zip_t *zip, zip_uint64_t index)
{
    char name[NAME_SIZE];
    const char *old = zip_get_name(zip, index, ZIP_FL_ENC_RAW);
    snprintf(name, sizeof name, "%s", old ? old : "");
    name[LLVMFuzzerMutate((uint8_t *)name, strlen(name), sizeof name - 1)] = '\0';
    return zip_file_rename(zip, index, name, 0) == 0;
}

/* `bytes` is read when the archive is closed. */
static bool change_file(zip_t *zip, zip_uint64_t index, uint8_t *bytes, size_t room)
{
    zip_file_t *file = zip_fopen_index(zip, index, 0);
    if (!file)
        return false;
    zip_int64_t size = zip_fread(file, bytes, room);
    zip_fclose(file);
    size_t new_size = LLVMFuzzerMutate(bytes, size > 0 ? (size_t)size : 0, room);
    zip_source_t *source = zip_source_buffer(zip, bytes, new_size, 0);
    if (zip_file_replace(zip, index, source, 0) == 0)
        return zip_set_file_compression(zip, index, ZIP_CM_STORE, 0) == 0 &&
               zip_file_set_mtime(zip, index, FIXED_DATE, 0) == 0;
    zip_source_free(source);
    return false;
}

static bool change_entry(zip_t *zip, unsigned *seed, uint8_t *scratch, size_t room)
{
    zip_int64_t count = zip_get_num_entries(zip, 0);
    if (count <= 0)
        return false;
    zip_uint64_t index = (zip_uint64_t)(rand_r(seed) % count);
    switch (rand_r(seed) % 8) {
    case 0:
        return count > 1 && zip_delete(zip, index) == 0;
    case 1:
        return change_name(zip, index);
    default:
        return change_file(zip, index, scratch, room);
    }
}

/* Returns the new size, or 0 if nothing came of it. */
static size_t repack(zip_source_t *archive, unsigned seed, uint8_t *result, size_t room)
{
    zip_t *zip = zip_open_from_source(archive, 0, NULL);
    if (!zip)
        return 0;
    zip_source_keep(archive);
    if (!change_entry(zip, &seed, result, room) || zip_close(zip) != 0) {
        zip_discard(zip);
        return 0;
    }
    if (zip_source_open(archive) != 0)
        return 0;
    zip_int64_t size = zip_source_read(archive, result, room);
    zip_source_close(archive);
    return size > 0 && (size_t)size < room ? (size_t)size : 0;
}

/* The junk is taken from the JAR's own ends, so that it has signatures in it. */
static size_t add_junk(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    size_t before = (size_t)rand_r(&seed) % MOST_JUNK, after = (size_t)rand_r(&seed) % MOST_JUNK;
    if (size < MOST_JUNK || before + size + after > max_size)
        return LLVMFuzzerMutate(data, size, max_size);
    memmove(data + before, data, size);
    memcpy(data + before + size, data + before + size - after, after);
    return before + size + after;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    if (seed % 16 == 1)
        return add_junk(data, size, max_size, seed);
    /* libzip 1.7 frees a buffer that it has rewritten, even one that is only lent to it. */
    uint8_t *copy = malloc(size), *result = malloc(max_size);
    FUZZ_REQUIRE(copy && result);
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the source owns the copy */
    zip_source_t *archive = zip_source_buffer_create(memcpy(copy, data, size), size, 1, NULL);
    size_t new_size = archive && seed % 4 ? repack(archive, seed, result, max_size) : 0;
    zip_source_free(archive);
    if (new_size > 0)
        memcpy(data, result, new_size);
    free(result);
    return new_size > 0 ? new_size : LLVMFuzzerMutate(data, size, max_size);
}
