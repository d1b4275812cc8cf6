#include "vm/library/oem/makers.h"

#include "vm/library/library.h"

#include <string.h>

extern const VmDeclaration vm_nokia_ui_classes[], vm_nokia_sound_classes[], vm_samsung_classes[],
    vm_siemens_classes[];

static const struct {
    const char *maker;
    const VmDeclaration *classes;
} parts[] = {{"Nokia", vm_nokia_ui_classes},
             {"Nokia", vm_nokia_sound_classes},
             {"Samsung", vm_samsung_classes},
             {"Siemens", vm_siemens_classes}};

enum { PART_COUNT = sizeof parts / sizeof parts[0] };

const VmDeclaration *vm_maker_find(const char *maker, const char *name)
{
    for (size_t index = 0; maker && index < PART_COUNT; index++)
        for (const VmDeclaration *class = parts[index].classes; class->name; class ++)
            if (strcmp(parts[index].maker, maker) == 0 && strcmp(class->name, name) == 0)
                return class;
    return NULL;
}

const char *vm_maker_of(const char *name)
{
    for (size_t index = 0; index < PART_COUNT; index++)
        if (vm_maker_find(parts[index].maker, name))
            return parts[index].maker;
    return NULL;
}

const VmDeclaration *vm_maker_class_at(size_t index)
{
    for (size_t part = 0; part < PART_COUNT; part++)
        for (const VmDeclaration *class = parts[part].classes; class->name; class ++)
            if (index-- == 0)
                return class;
    return NULL;
}

const VmDeclaration *vm_find_on_any_device(const char *name)
{
    const VmDeclaration *class = vm_library_find(name);
    return class ? class : vm_maker_find(vm_maker_of(name), name);
}
