/* A text of properties, once as a JAD and once as a manifest. The two must say the same. */
#include "fuzz/support/fuzz.h"
#include "fuzz/vm/open_jar.h"

#include <stdio.h>
#include <string.h>
#include <zip.h>

static const char midlet_class[] = "\xCA\xFE\xBA\xBE\0\3\0\55\0\5"
                                   "\1\0\11game/Main\7\0\1"
                                   "\1\0\40javax/microedition/midlet/MIDlet\7\0\3"
                                   "\0\41\0\2\0\4\0\0\0\0\0\0\0\0";

static void add_file(zip_t *zip, const char *name, const void *bytes, size_t size)
{
    zip_int64_t index = zip_file_add(zip, name, zip_source_buffer(zip, bytes, size, 0), 0);
    FUZZ_REQUIRE(index >= 0);
    zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_STORE, 0);
}

static FuzzPath write_jar(const char *name, const void *manifest, size_t size)
{
    FuzzPath path = fuzz_write(name, "", 0);
    remove(path.text);
    zip_t *zip = zip_open(path.text, ZIP_CREATE, NULL);
    FUZZ_REQUIRE(zip);
    add_file(zip, "META-INF/MANIFEST.MF", manifest, size);
    add_file(zip, "game/Main.class", midlet_class, sizeof midlet_class - 1);
    FUZZ_REQUIRE(zip_close(zip) == 0);
    return path;
}

static void compare(const MidpProperty *first, const MidpProperty *second)
{
    for (; first->name && second->name; first++, second++)
        FUZZ_REQUIRE(strcmp(first->name, second->name) == 0 &&
                     strcmp(first->value, second->value) == 0);
    FUZZ_REQUIRE(!first->name && !second->name);
}

/* Such a text is refused if it lacks its byte-order mark, or is damaged. */
static bool may_be_utf16(const uint8_t *data, size_t size)
{
    return size >= 2 && (memchr(data, 0, 2) || memcmp(data, "\xFF\xFE", 2) == 0 ||
                         memcmp(data, "\xFE\xFF", 2) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static FuzzPath bare_jar;
    if (!bare_jar.text[0])
        bare_jar = write_jar("game.jar", "", 0);
    VmJar *by_jad = open_and_check(fuzz_write("game.jad", data, size).text);
    FuzzPath path = write_jar("with-manifest.jar", data, size);
    VmJar *by_manifest = open_and_check(path.text);
    remove(path.text); /* or the next JAD could name it */

    FUZZ_REQUIRE(!by_jad == !by_manifest);
    FUZZ_REQUIRE(by_jad || size > VM_JAR_MAX_DESCRIPTOR_SIZE || may_be_utf16(data, size));
    if (by_jad && by_manifest)
        compare(vm_jar_suite(by_jad)->properties, vm_jar_suite(by_manifest)->properties);
    vm_jar_close(by_jad);
    vm_jar_close(by_manifest);
    return 0;
}
