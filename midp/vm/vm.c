/* Puts the machine, its interpreter and the class library together, and runs them as a MIDlet of
 * the phone's. */
#include "vm/vm.h"

#include "phone/phone.h"
#include "vm/library/library.h"
#include "vm/life_cycle.h"

#include <midp/midp.h>

/* ---- The class library ---- */

bool vm_open_classes(VmLoader *loader, const VmSuite *suite, const MidpDevice *device)
{
    *loader = (VmLoader){.device = device, .library = &vm_library, .suite = suite};
    return vm_loader_open(loader);
}

static const VmDeclaration *find_on_any_device(const MidpDevice *device, const char *name)
{
    (void)device;
    return vm_find_on_any_device(name);
}

bool vm_open_classes_of_any_device(VmLoader *loader, const VmSuite *suite)
{
    static const VmLibrary whole = {.find = find_on_any_device,
                                    .explain_missing_class = vm_explain_missing_class,
                                    .explain_missing_member = vm_explain_missing_member,
                                    .do_nothing = vm_do_nothing};
    *loader = (VmLoader){.library = &whole, .suite = suite};
    return vm_loader_open(loader);
}

bool vm_can_watch(const VmSuite *suite, const char *list, VmProblem *problem)
{
    VmLoader loader;
    MidpWatches watches = {NULL, NULL, 0};
    bool can = (vm_open_classes_of_any_device(&loader, suite) &&
                midp_watches_set_up(&watches, list) == MIDP_OK) ||
               vm_problem(problem, "out of memory");
    for (size_t index = 0; can && index < watches.count; index++) {
        VmField *field;
        const char *fault = vm_find_watched_field(&loader, watches.fields[index].key, &field);
        can = !fault || vm_problem(problem, "%.100s: %s", watches.fields[index].name, fault);
    }
    midp_watches_free(&watches);
    vm_loader_close(&loader);
    return can;
}

/* ---- The MIDlet ---- */

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    const VmSettings *settings = midp_midlet_get_descriptor(midlet)->data;
    if (!vm_open(context, phone, midlet, settings, &vm_library, &vm_interpreter))
        return midp_fail_memory(phone);
    return vm_construct_midlet(context);
}

MidpMidletDescriptor vm_midlet(const VmSettings *settings)
{
    MidpMidletDescriptor midlet = vm_describe_midlet(settings->suite);
    midlet.data = (void *)settings;
    midlet.context_size = sizeof(Vm);
    midlet.create = create;
    return midlet;
}
