/* The words for a class or a member that a game wants and this phone lacks. */
#include "base/model.h"
#include "base/path.h"
#include "vm/classfile/descriptor.h"
#include "vm/library/library.h"
#include "vm/library/oem/makers.h"

#include <stdio.h>
#include <string.h>

static void append(VmName *title, const char *text)
{
    size_t used = strlen(title->text);
    snprintf(title->text + used, sizeof title->text - used, "%.100s", text);
}

/* As Java's source writes it, but without its package. */
static void append_type(VmName *title, const char *type)
{
    static const char letters[] = "ZBCSIJFD";
    static const char *const primitives[] = {"boolean", "byte", "char",  "short",
                                             "int",     "long", "float", "double"};
    size_t dimensions = strspn(type, "[");
    type += dimensions;
    if (*type == 'L') {
        VmName name;
        vm_type_class_name(type, &name);
        append(title, midp_path_last_part(name.text));
    } else {
        append(title, primitives[strchr(letters, *type) - letters]);
    }
    while (dimensions-- > 0)
        append(title, "[]");
}

static void append_parameters(VmName *title, const char *descriptor)
{
    append(title, "(");
    for (const char *type = descriptor + 1; *type != ')'; type = vm_type_end(type)) {
        append(title, type > descriptor + 1 ? ", " : "");
        append_type(title, type);
    }
    append(title, ")");
}

static bool has_method_named(const VmClass *class, const char *name)
{
    for (; class; class = class->super)
        for (int32_t index = 0; index < class->method_count; index++)
            if (strcmp(class->methods[index].member->name, name) == 0)
                return true;
    return false;
}

/* The class, or else the nearest of its ancestors, that a later standard gives the member to. */
static const VmClass *later_owner(const VmClass *class, const char *name, const char *descriptor)
{
    /* A constructor is not inherited. */
    if (name[0] == '<' || vm_later_standard(class->name, name, descriptor))
        return class;
    for (const VmClass *owner = class->super; owner; owner = owner->super)
        if (vm_later_standard(owner->name, name, descriptor))
            return owner;
    for (int32_t index = 0; index < class->interface_count; index++)
        if (vm_later_standard(class->interfaces[index]->name, name, descriptor))
            return class->interfaces[index];
    return class;
}

const char *vm_name_missing_member(const VmClass *class, const char *name, const char *descriptor,
                                   VmName *title)
{
    const VmClass *owner = later_owner(class, name, descriptor);
    bool is_constructor = strcmp(name, "<init>") == 0;
    VmName dotted = {""};
    if (owner->element_type)
        append_type(&dotted, owner->name);
    else
        vm_dotted_name(owner->name, &dotted);
    snprintf(title->text, sizeof title->text, "%s%.100s%s%.50s", is_constructor ? "new " : "",
             dotted.text, is_constructor ? "" : ".", is_constructor ? "" : name);
    if (descriptor[0] == '(' && (is_constructor || has_method_named(class, name)))
        append_parameters(title, descriptor);
    return vm_later_standard(owner->name, vm_maker_of(owner->name) ? NULL : name, descriptor);
}

/* A game can read these messages, so they speak only of its own timing model's devices. */
static int32_t model_of(const MidpDevice *device)
{
    return device ? device->timing_model : 0;
}

static bool is_partly_here(const char *standard, int32_t timing_model)
{
    const MidpDevice *device = midp_model(timing_model)->devices;
    while (device->name && !vm_standard_is_on_device(standard, device))
        device++;
    return device->name != NULL;
}

static void explain(const VmName *title, const char *standard, int32_t timing_model,
                    VmProblem *problem)
{
    if (standard && is_partly_here(standard, timing_model))
        vm_problem(problem, "%.160s belongs to a part of %s that no device here has", title->text,
                   standard);
    else if (standard)
        vm_problem(problem, "%.160s belongs to %s; this phone has MIDP 1.0 and CLDC 1.0",
                   title->text, standard);
    else
        vm_problem(problem, "%.160s is missing", title->text);
}

void vm_explain_missing_class(const MidpDevice *device, const char *class_name, VmProblem *problem)
{
    VmName title;
    vm_dotted_name(class_name, &title);
    const MidpDevice *other = vm_device_with(model_of(device), class_name);
    bool is_media = vm_is_media_class(class_name);
    if (other && is_media)
        vm_problem(problem, "%.160s is only on devices with the media API; try --device %s",
                   title.text, other->name);
    else if (other)
        vm_problem(problem, "%.160s is only on %s devices; try --device %s", title.text,
                   other->maker, other->name);
    else /* MIDP 2.0 took in those same classes of the media API */
        explain(&title, is_media ? "MIDP 2.0" : vm_later_standard(class_name, NULL, NULL),
                model_of(device), problem);
}

void vm_explain_missing_member(const VmClass *class, const char *name, const char *descriptor,
                               VmProblem *problem)
{
    VmName title;
    const char *standard = vm_name_missing_member(class, name, descriptor, &title);
    explain(&title, standard, model_of(class->vm->device), problem);
}
