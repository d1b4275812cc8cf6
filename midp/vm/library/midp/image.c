/* javax.microedition.lcdui.Image. Its pixels count towards the heap, as part of its peer. */
#include "base/resource.h"
#include "phone/midlet.h"
#include "vm/library/midp/graphics.h"
#include "vm/library/resource.h"

#include <midp/image.h>
#include <stdio.h>

static MidpStatus create_image(VmCall *call)
{
    Vm *vm = call->thread->vm;
    MidpImage *image;
    UTF8(name, 0);
    if (name && !midp_resource_resolve(vm->core_midlet, NULL, name))
        snprintf(vm->missing_resource, sizeof vm->missing_resource, "%s", name);
    MIDP_TRY(vm_check_resource_named(call->thread, name));
    MIDP_TRY(midp_image_create_image(call->phone, name, &image));
    return vm_return_made(call, image, LCDUI "Image");
}

static MidpStatus create_from_bytes(VmCall *call)
{
    MidpImage *image;
    MIDP_TRY(midp_image_create_image_from_bytes(call->phone, ARRAY(0), INT(1), INT(2), &image));
    return vm_return_made(call, image, LCDUI "Image");
}

static MidpStatus create_from_image(VmCall *call)
{
    MidpImage *image;
    MIDP_TRY(midp_image_create_image_from_image(call->phone, CORE(0), &image));
    return vm_return_made(call, image, LCDUI "Image");
}

static MidpStatus create_with_size(VmCall *call)
{
    MidpImage *image;
    MIDP_TRY(midp_image_create_image_with_size(call->phone, INT(0), INT(1), &image));
    return vm_return_made(call, image, LCDUI "Image");
}

static MidpStatus get_graphics(VmCall *call)
{
    MidpGraphics *g;
    MIDP_TRY(midp_image_get_graphics(SELF, &g));
    return vm_return_made(call, g, vm_graphics_class_name(call->phone));
}

GETS(get_width, midp_image_get_width(SELF))
GETS(get_height, midp_image_get_height(SELF))
GETS(is_mutable, midp_image_is_mutable(SELF))

static const VmMember image_members[] = {
    VM_STATIC_METHOD("createImage", "(" STRING ")" IMAGE, create_image,
                     .throws = "java/io/IOException"),
    VM_STATIC_METHOD("createImage", "([BII)" IMAGE, create_from_bytes),
    VM_STATIC_METHOD("createImage", "(" IMAGE ")" IMAGE, create_from_image),
    VM_STATIC_METHOD("createImage", "(II)" IMAGE, create_with_size),
    VM_METHOD("getGraphics", "()" GRAPHICS, get_graphics),
    VM_METHOD("getWidth", "()I", get_width),
    VM_METHOD("getHeight", "()I", get_height),
    VM_METHOD("isMutable", "()Z", is_mutable),
    VM_END,
};

const VmDeclaration vm_image_classes[] = {
    VM_CLASS(LCDUI "Image", VM_OBJECT, .members = image_members, .size = sizeof(VmPeer)),
    VM_END,
};
