#include "vm/library/oem/makers.h"

#include "base/model.h"
#include "vm/library/library.h"

#include <string.h>

extern const VmDeclaration vm_nokia_ui_classes[], vm_nokia_sound_classes[], vm_samsung_classes[],
    vm_siemens_classes[], vm_siemens_sound_and_file_classes[], vm_lg_classes[], vm_media_classes[];

typedef struct {
    const char *maker; /* NULL for the media API */
    const VmDeclaration *classes;
} Part;

static const Part parts[] = {
    {"Nokia", vm_nokia_ui_classes},
    {"Nokia", vm_nokia_sound_classes},
    {"Samsung", vm_samsung_classes},
    {"Siemens", vm_siemens_classes},
    {"Siemens", vm_siemens_sound_and_file_classes},
    {"LG", vm_lg_classes},
    {NULL, vm_media_classes},
};

enum { PART_COUNT = sizeof parts / sizeof parts[0] };

/* Both members are NULL if no part has the class. */
typedef struct {
    const Part *part;
    const VmDeclaration *class;
} Found;

static Found find(const char *name)
{
    for (const Part *part = parts; part < parts + PART_COUNT; part++)
        for (const VmDeclaration *class = part->classes; class->name; class ++)
            if (strcmp(class->name, name) == 0)
                return (Found){part, class};
    return (Found){NULL, NULL};
}

static bool is_by(const Part *part, const char *maker)
{
    return part && part->maker && maker && strcmp(part->maker, maker) == 0;
}

static bool has_part(const MidpDevice *device, const Part *part)
{
    if (part->classes == vm_media_classes)
        return device->has_media_api;
    if (part->classes == vm_siemens_sound_and_file_classes &&
        !midp_model(device->timing_model)->has_siemens_sound_and_files)
        return false;
    return is_by(part, device->maker);
}

const VmDeclaration *vm_find_on_device(const MidpDevice *device, const char *name)
{
    Found found = find(name);
    return device && found.part && has_part(device, found.part) ? found.class : NULL;
}

const VmDeclaration *vm_maker_find(const char *maker, const char *name)
{
    Found found = find(name);
    return is_by(found.part, maker) ? found.class : NULL;
}

const char *vm_maker_of(const char *name)
{
    const Part *part = find(name).part;
    return part ? part->maker : NULL;
}

bool vm_is_media_class(const char *name)
{
    const Part *part = find(name).part;
    return part && part->classes == vm_media_classes;
}

const MidpDevice *vm_device_with(int32_t timing_model, const char *name)
{
    const Part *part = find(name).part;
    for (const MidpDevice *device = midp_model(timing_model)->devices; part && device->name;
         device++)
        if (has_part(device, part) && (device->is_usual || !part->maker))
            return device;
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
    return class ? class : find(name).class;
}
