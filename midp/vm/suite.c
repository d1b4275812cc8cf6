#include "vm/suite.h"

#include <string.h>

const char *vm_suite_damage(const VmSuite *suite, const MidpResource *file)
{
    if (!file || file->size > 0)
        return NULL;
    for (const VmDamage *damage = suite->damage; damage && damage->name; damage++)
        if (strcmp(damage->name, file->name) == 0)
            return damage->message;
    return NULL;
}
