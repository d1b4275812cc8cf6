#include "fuzz/vm/own_jars.h"

#include "fuzz/support/fuzz.h"
#include "vm/jar/jar.h"
#include "vm/library/library.h"

#include <string.h>

enum { JAR_COUNT = 7 };

static const VmSuite *own_suite(int index)
{
    static const char *const paths[JAR_COUNT] = {BUILD_FOLDER "/tests/java/same.jar",
                                                 BUILD_FOLDER "/tests/java/phone.jar",
                                                 BUILD_FOLDER "/tests/oem/midlets.jar",
                                                 BUILD_FOLDER "/tests/jar/suite.jar",
                                                 BUILD_FOLDER "/shooter.jar",
                                                 BUILD_FOLDER "/tests/collisions/trials.jar",
                                                 BUILD_FOLDER "/tests/collisions/scroller.jar"};
    static VmJar *jars[JAR_COUNT];
    if (!jars[index])
        jars[index] = vm_jar_open(paths[index], &(VmJarMessages){0});
    FUZZ_REQUIRE(jars[index]);
    return vm_jar_suite(jars[index]);
}

const VmSuite *home_of(const char *class_name)
{
    for (int index = 0; index < JAR_COUNT; index++)
        for (const MidpResource *file = own_suite(index)->classes; file->name; file++)
            if (strcmp(file->name, class_name) == 0)
                return own_suite(index);
    return own_suite(0);
}

VmSuite home_with(MidpResource file, MidpResource classes[MOST_OWN_CLASSES + 1])
{
    VmSuite suite = *home_of(file.name);
    MidpResource *end = classes;
    *end++ = file;
    for (const MidpResource *other = suite.classes; other->name; other++)
        if (strcmp(other->name, file.name) != 0 && end < classes + MOST_OWN_CLASSES)
            *end++ = *other;
    *end = (MidpResource){0};
    suite.classes = classes;
    return suite;
}

const char *maker_used_by(const VmDeclaration *class)
{
    const char *maker = NULL;
    for (int32_t index = 1; index < class->constant_count && !maker; index++)
        if (class->constants[index].kind == VM_CONSTANT_CLASS)
            maker = vm_maker_of(class->constants[index].text);
    return maker;
}
