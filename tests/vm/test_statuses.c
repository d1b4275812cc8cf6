/* The statuses are related just as the library's classes of the same names are. */
#include "support/suite.h"
#include "vm/classfile/classfile.h"
#include "vm/library/library.h"

#include <string.h>

static bool extends(MidpStatus status, MidpStatus kind)
{
    VmName name, wanted;
    vm_slashed_name(midp_status_name(status), &name);
    vm_slashed_name(midp_status_name(kind), &wanted);
    const char *class = name.text;
    while (class && strcmp(class, wanted.text) != 0)
        class = vm_library_find(class)->super_name;
    return class != NULL;
}

static bool exists(MidpStatus status)
{
    return strcmp(midp_status_name(status), "java.lang.Throwable") != 0;
}

TEST(a_status_is_caught_by_the_kinds_that_would_catch_its_class)
{
    ck_assert(exists(MIDP_EOF_EXCEPTION));
    for (MidpStatus kind = MIDP_EXCEPTION; exists(kind); kind++) {
        ck_assert(!midp_status_is(MIDP_OK, kind));
        for (MidpStatus status = MIDP_EXCEPTION; exists(status); status++)
            ck_assert_msg(midp_status_is(status, kind) == extends(status, kind), "%s and %s",
                          midp_status_name(status), midp_status_name(kind));
    }
}
