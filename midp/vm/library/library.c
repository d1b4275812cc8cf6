/* Joins the tables of the library's files, and finds a class in them. */
#include "vm/library/library.h"

#include "base/base.h"

#include <string.h>

static const VmDeclaration *find_in(const VmDeclaration *classes, const char *name)
{
    for (; classes->name; classes++)
        if (strcmp(classes->name, name) == 0)
            return classes;
    return NULL;
}

/* ---- The classes that every phone has ---- */

extern const VmDeclaration vm_object_classes[], vm_throwable_classes[], vm_system_classes[],
    vm_thread_classes[], vm_string_classes[], vm_primitive_classes[], vm_enumeration_classes[],
    vm_vector_classes[], vm_hashtable_classes[], vm_random_classes[], vm_calendar_classes[],
    vm_timer_classes[], vm_stream_classes[], vm_data_stream_classes[],
    vm_character_stream_classes[], vm_print_stream_classes[], vm_connector_classes[],
    vm_graphics_classes[], vm_display_classes[], vm_screen_classes[], vm_record_store_classes[],
    vm_midlet_classes[];

/* `midp stubs` writes the classes in this order. */
static const VmDeclaration *const parts[] = {
    vm_object_classes,
    vm_throwable_classes,
    vm_system_classes,
    vm_thread_classes,
    vm_string_classes,
    vm_primitive_classes,
    vm_enumeration_classes,
    vm_vector_classes,
    vm_hashtable_classes,
    vm_random_classes,
    vm_calendar_classes,
    vm_timer_classes,
    vm_stream_classes,
    vm_data_stream_classes,
    vm_character_stream_classes,
    vm_print_stream_classes,
    vm_connector_classes,
    vm_graphics_classes,
    vm_display_classes,
    vm_screen_classes,
    vm_record_store_classes,
    vm_midlet_classes,
    NULL,
};

const VmDeclaration *vm_library_find(const char *name)
{
    const VmDeclaration *class = NULL;
    for (const VmDeclaration *const *part = parts; !class && *part; part++)
        class = find_in(*part, name);
    return class;
}

const VmDeclaration *vm_library_at(size_t index)
{
    for (const VmDeclaration *const *part = parts; *part; part++)
        for (const VmDeclaration *class = *part; class->name; class ++)
            if (index-- == 0)
                return class;
    return NULL;
}

/* ---- The makers' classes and the media API ---- */

extern const VmDeclaration vm_nokia_classes[], vm_samsung_classes[], vm_siemens_classes[],
    vm_siemens_sound_and_file_classes[], vm_lg_classes[], vm_media_classes[];

typedef struct {
    const char *maker; /* NULL for the media API */
    const VmDeclaration *classes;
} Extension;

static const Extension extensions[] = {
    {"Nokia", vm_nokia_classes},
    {"Samsung", vm_samsung_classes},
    {"Siemens", vm_siemens_classes},
    {"Siemens", vm_siemens_sound_and_file_classes},
    {"LG", vm_lg_classes},
    {NULL, vm_media_classes},
    {NULL, NULL},
};

/* The extension that has the class, or NULL. */
static const Extension *extension_with(const char *name)
{
    for (const Extension *extension = extensions; extension->classes; extension++)
        if (find_in(extension->classes, name))
            return extension;
    return NULL;
}

static bool is_by(const Extension *extension, const char *maker)
{
    return extension && extension->maker && maker && strcmp(extension->maker, maker) == 0;
}

static bool has_extension(const MidpDevice *device, const Extension *extension)
{
    if (extension->classes == vm_media_classes)
        return device->has_media_api;
    if (extension->classes == vm_siemens_sound_and_file_classes &&
        !midp_model(device->timing_model)->has_siemens_sound_and_files)
        return false;
    return is_by(extension, device->maker);
}

const VmDeclaration *vm_find_on_device(const MidpDevice *device, const char *name)
{
    const Extension *extension = extension_with(name);
    return device && extension && has_extension(device, extension)
               ? find_in(extension->classes, name)
               : NULL;
}

const VmDeclaration *vm_maker_find(const char *maker, const char *name)
{
    const Extension *extension = extension_with(name);
    return is_by(extension, maker) ? find_in(extension->classes, name) : NULL;
}

const char *vm_maker_of(const char *name)
{
    const Extension *extension = extension_with(name);
    return extension ? extension->maker : NULL;
}

bool vm_is_media_class(const char *name)
{
    const Extension *extension = extension_with(name);
    return extension && extension->classes == vm_media_classes;
}

const MidpDevice *vm_device_with(int32_t timing_model, const char *name)
{
    const Extension *extension = extension_with(name);
    for (const MidpDevice *device = midp_model(timing_model)->devices; extension && device->name;
         device++)
        if (has_extension(device, extension) && (device->is_usual || !extension->maker))
            return device;
    return NULL;
}

const VmDeclaration *vm_maker_class_at(size_t index)
{
    for (const Extension *extension = extensions; extension->classes; extension++)
        for (const VmDeclaration *class = extension->classes; class->name; class ++)
            if (index-- == 0)
                return class;
    return NULL;
}

const VmDeclaration *vm_find_on_any_device(const char *name)
{
    const VmDeclaration *class = vm_library_find(name);
    for (const Extension *extension = extensions; !class && extension->classes; extension++)
        class = find_in(extension->classes, name);
    return class;
}

static const VmDeclaration *find_in_library(const MidpDevice *device, const char *name)
{
    const VmDeclaration *declaration = vm_library_find(name);
    return declaration ? declaration : vm_find_on_device(device, name);
}

const VmLibrary vm_library = {.find = find_in_library,
                              .explain_missing_class = vm_explain_missing_class,
                              .explain_missing_member = vm_explain_missing_member,
                              .do_nothing = vm_do_nothing};
