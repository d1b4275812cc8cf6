/* javax.microedition.lcdui.Form and ItemStateListener. */
#include "vm/library/midp/item.h"

#include <midp/form.h>

#define ITEM_STATE_CHANGED "itemStateChanged", "(" ITEM ")V"

/* Only an item that the core made, for a String or an Image, can still be without a face. */
static MidpStatus face_of(VmThread *thread, const MidpItem *item, void *result)
{
    bool is_image = midp_item_get_kind(item) == MIDP_ITEM_KIND_IMAGE_ITEM;
    return vm_peer_of(thread, item, is_image ? LCDUI "ImageItem" : LCDUI "StringItem", result);
}

/* Notes that the item is in this Form, unless `status` is a failure. */
static MidpStatus own(const VmCall *call, VmItem *item, MidpStatus status)
{
    if (status == MIDP_OK)
        item->form = vm_reference(call->thread, call->self);
    return status;
}

static MidpStatus construct_with_items(VmCall *call)
{
    MidpForm *form;
    void *items;
    const VmReference *faces = vm_elements(OBJECT(1));
    UTF8(title, 0);
    MIDP_TRY(vm_cores_argument(call, 1, &items));
    MIDP_TRY(midp_form_new_with_items(call->phone, title, items, vm_length(OBJECT(1)), &form));
    for (int32_t index = 0; index < vm_length(OBJECT(1)); index++)
        own(call, vm_load(call->thread, faces[index]), MIDP_OK);
    return vm_attach_labelled(call, form, OBJECT(0), NULL);
}

static MidpStatus construct(VmCall *call)
{
    OBJECT(1) = NULL;
    return construct_with_items(call);
}

static MidpStatus get(VmCall *call)
{
    MidpItem *item;
    MIDP_TRY(midp_form_get(SELF, INT(0), &item));
    MIDP_TRY(face_of(call->thread, item, &call->result.object));
    return own(call, call->result.object, MIDP_OK);
}

/* The item that the core makes gets its face at once, to keep the String in. */
static MidpStatus append_string(VmCall *call)
{
    MidpItem *item;
    VmItem *face;
    UTF8(text, 0);
    MIDP_TRY(midp_form_append_string(SELF, text, RESULT));
    if (!vm_keeps_strings(call))
        return MIDP_OK;
    MIDP_TRY(midp_form_get(SELF, call->result.int32, &item));
    MIDP_TRY(face_of(call->thread, item, &face));
    return vm_keep_string(call, &face->labelled.text, OBJECT(0), MIDP_OK);
}

static MidpStatus call_listener(VmCall *call)
{
    MIDP_TRY(face_of(call->thread, OBJECT(0), &OBJECT(0)));
    return vm_call(call->thread, call->self, ITEM_STATE_CHANGED, call->arguments, NULL);
}

static MidpStatus item_state_changed(void *listener, MidpItem *item)
{
    return vm_enter(&(VmCall){.self = listener, .arguments = {{.object = item}}}, call_listener);
}

TRIES(append, own(call, OBJECT(0), midp_form_append(SELF, CORE(0), RESULT)))
TRIES(append_image, midp_form_append_image(SELF, CORE(0), RESULT))
TRIES(insert, own(call, OBJECT(1), midp_form_insert(SELF, INT(0), CORE(1))))
TRIES(set, own(call, OBJECT(1), midp_form_set(SELF, INT(0), CORE(1))))
TRIES(delete_item, midp_form_delete(SELF, INT(0)))
GETS(size, midp_form_size(SELF))
DOES(set_listener,
     midp_form_set_item_state_listener(SELF, OBJECT(0) ? item_state_changed : NULL, OBJECT(0)))

static const VmMember form_members[] = {
    VM_CONSTRUCTOR("(" STRING ")V", construct),
    VM_CONSTRUCTOR("(" STRING "[" ITEM ")V", construct_with_items),
    VM_METHOD("append", "(" ITEM ")I", append),
    VM_METHOD("append", "(" STRING ")I", append_string),
    VM_METHOD("append", "(" IMAGE ")I", append_image),
    VM_METHOD("insert", "(I" ITEM ")V", insert),
    VM_METHOD("set", "(I" ITEM ")V", set),
    VM_METHOD("delete", "(I)V", delete_item),
    VM_METHOD("get", "(I)" ITEM, get),
    VM_METHOD("size", "()I", size),
    VM_METHOD("setItemStateListener", "(L" LCDUI "ItemStateListener;)V", set_listener),
    VM_END,
};

static const VmMember listener_members[] = {VM_ABSTRACT_METHOD(ITEM_STATE_CHANGED, NULL), VM_END};

const VmDeclaration vm_form_classes[] = {
    VM_CLASS(LCDUI "Form", LCDUI "Screen", .members = form_members),
    VM_INTERFACE_CLASS(LCDUI "ItemStateListener", VM_OBJECT, .members = listener_members),
    VM_END,
};
