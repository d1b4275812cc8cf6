#include "screens/item.h"

#include "base/failure.h"
#include "screens/screen.h"

#include <midp/image.h>
#include <stdlib.h>

void *midp_item_new(MidpPhone *phone, const MidpClass *type, const MidpItemMethods *methods,
                    const char *label)
{
    MidpItem *item = midp_object_new(phone, type);
    if (!item) {
        midp_fail_memory(phone);
        return NULL;
    }
    item->methods = methods;
    return midp_object_check(item, midp_item_set_label(item, label)) == MIDP_OK ? item : NULL;
}

void midp_item_free(void *object)
{
    MidpItem *item = object;
    free(item->label);
}

MidpItemKind midp_item_get_kind(const MidpItem *item)
{
    return item->methods->kind;
}

void *midp_item_cast(MidpItem *item, MidpItemKind kind)
{
    return item && item->methods->kind == kind ? item : NULL;
}

void midp_item_changed(MidpItem *item)
{
    if (item->owner)
        midp_screen_changed(item->owner);
}

MidpStatus midp_item_set_text(MidpItem *item, char **place, const char *text)
{
    MIDP_TRY(midp_text_replace(item, place, text));
    midp_item_changed(item);
    return MIDP_OK;
}

MidpStatus midp_item_set_label(MidpItem *item, const char *label)
{
    return midp_item_set_text(item, &item->label, label);
}

const char *midp_item_get_label(const MidpItem *item)
{
    return item->label;
}

bool midp_item_has_focus(const MidpItem *item)
{
    return item->owner && item->owner->focus == item;
}

void midp_item_flow_heading(MidpItem *item, MidpFlow *flow)
{
    midp_flow_end_line(flow);
    item->top = flow->y;
    if (item != item->owner->items[0])
        midp_flow_skip(flow, flow->padding);
    midp_flow_label(flow, item->label);
}

MidpStatus midp_item_check_image(MidpPhone *phone, const MidpImage *image)
{
    if (!image || !midp_image_is_mutable(image))
        return MIDP_OK;
    return midp_note_if_relaxed(
        phone, true,
        midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "a screen takes only immutable images"));
}

MidpKey midp_key_as_arrow(MidpKey key)
{
    static const MidpKey arrows[MIDP_KEY_COUNT] = {[MIDP_KEY_2] = MIDP_KEY_UP,
                                                   [MIDP_KEY_4] = MIDP_KEY_LEFT,
                                                   [MIDP_KEY_5] = MIDP_KEY_FIRE,
                                                   [MIDP_KEY_6] = MIDP_KEY_RIGHT,
                                                   [MIDP_KEY_8] = MIDP_KEY_DOWN};
    return arrows[key] ? arrows[key] : key;
}
