#include "vm/library/resource.h"

#include "base/resource.h"
#include "vm/machine/machine.h"

MidpStatus vm_check_resource(VmThread *thread, const MidpResource *resource)
{
    const char *damage = vm_suite_damage(thread->vm->settings.suite, resource);
    if (!damage)
        return MIDP_OK;
    VmProblem problem;
    vm_problem(&problem, "%s", damage);
    return vm_throw_lack(thread, "java/io/IOException", &problem);
}

MidpStatus vm_check_resource_named(VmThread *thread, const char *name)
{
    if (!name)
        return MIDP_OK;
    return vm_check_resource(thread, midp_resource_resolve(thread->vm->core_midlet, NULL, name));
}
