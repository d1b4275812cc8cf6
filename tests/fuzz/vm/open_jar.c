#include "fuzz/vm/open_jar.h"

#include "fuzz/support/fuzz.h"
#include "vm/jar/jar.h"

#include <string.h>

static void count_error(void *count, const char *message)
{
    FUZZ_REQUIRE(strstr(message, fuzz_folder()) == message);
    ++*(int *)count;
}

static void check_order(const MidpResource *file)
{
    for (; file->name && file[1].name; file++)
        FUZZ_REQUIRE(strcmp(file->name, file[1].name) < 0);
}

static size_t count_damaged(const VmSuite *suite, const MidpResource *file)
{
    size_t count = 0;
    for (; file->name; file++) {
        FUZZ_REQUIRE(file->bytes);
        count += vm_suite_damage(suite, file) != NULL;
    }
    return count;
}

/* Each damaged entry is found by whoever reads it. */
static void check_damage(const VmSuite *suite)
{
    size_t count = count_damaged(suite, suite->classes) + count_damaged(suite, suite->resources);
    FUZZ_REQUIRE(!suite->damage[count].name);
}

static void check_suite(const VmSuite *suite)
{
    FUZZ_REQUIRE(suite->name[0]);
    FUZZ_REQUIRE(suite->midlet_count > 0 && suite->midlet_count <= VM_JAR_MAX_MIDLETS);
    for (const VmMidletEntry *entry = suite->midlets; entry < suite->midlets + suite->midlet_count;
         entry++)
        FUZZ_REQUIRE(entry->name && entry->class_name && (!entry->icon || entry->icon[0] == '/'));
    for (const MidpProperty *property = suite->properties; property->name; property++)
        FUZZ_REQUIRE(!strpbrk(property->name, ":\r\n") && !strpbrk(property->value, "\r\n"));
    check_order(suite->classes);
    check_order(suite->resources);
    check_damage(suite);
}

VmJar *open_and_check(const char *path)
{
    int errors = 0;
    VmJar *jar = vm_jar_open(path, &(VmJarMessages){.context = &errors, .error = count_error});
    FUZZ_REQUIRE(errors == (jar ? 0 : 1));
    if (jar) {
        check_suite(vm_jar_suite(jar));
        FUZZ_REQUIRE(vm_jar_handset(jar).device);
    }
    return jar;
}
