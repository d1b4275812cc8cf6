/* Item, and the two kinds that take no input: StringItem and ImageItem. */
#include "screens/screens.h"

#include "base/base.h"

#include <midp/image.h>
#include <midp/image_item.h>
#include <midp/string_item.h>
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

/* ---- StringItem ---- */

struct MidpStringItem {
    MidpItem item;
    char *text;
};

static void flow_string(MidpItem *item, MidpFlow *flow)
{
    bool has_label = item->label && item->label[0];
    if (has_label) {
        midp_item_flow_heading(item, flow);
        if (flow->x > flow->left)
            flow->x += midp_line_unit_width(flow->g.font, ' ');
    }
    midp_flow_text(flow, ((MidpStringItem *)item)->text);
    if (has_label)
        midp_flow_end_line(flow);
}

static void free_string_item(void *object)
{
    MidpStringItem *item = object;
    midp_item_free(object);
    free(item->text);
}

static const MidpClass string_item_class = {.size = sizeof(MidpStringItem),
                                            .free = free_string_item};
static const MidpItemMethods string_item_methods = {.kind = MIDP_ITEM_KIND_STRING_ITEM,
                                                    .flow = flow_string};

MidpStatus midp_string_item_new(MidpPhone *phone, const char *label, const char *text,
                                MidpStringItem **item)
{
    MidpStringItem *made = midp_item_new(phone, &string_item_class, &string_item_methods, label);
    if (!made)
        return midp_latest_failure(phone);
    MIDP_TRY(midp_object_check(made, midp_string_item_set_text(made, text)));
    *item = made;
    return MIDP_OK;
}

MidpItem *midp_string_item_as_item(MidpStringItem *item)
{
    return (MidpItem *)item;
}

MidpStringItem *midp_item_as_string_item(MidpItem *item)
{
    return midp_item_cast(item, MIDP_ITEM_KIND_STRING_ITEM);
}

MidpStatus midp_string_item_set_text(MidpStringItem *item, const char *text)
{
    return midp_item_set_text(&item->item, &item->text, text);
}

const char *midp_string_item_get_text(const MidpStringItem *item)
{
    return item->text;
}

/* ---- ImageItem ---- */

enum {
    ALIGNMENTS = MIDP_IMAGE_ITEM_LAYOUT_CENTER,
    NEWLINES = MIDP_IMAGE_ITEM_LAYOUT_NEWLINE_BEFORE | MIDP_IMAGE_ITEM_LAYOUT_NEWLINE_AFTER,
    MIDP_2_LAYOUTS = 0x7F33, /* with the vertical alignments, shrinking, expanding and LAYOUT_2 */
};

struct MidpImageItem {
    MidpItem item;
    MidpImage *image;
    int32_t layout;
    char *alt_text;
};

static void flow_picture(const MidpImageItem *item, MidpFlow *flow)
{
    int32_t width = midp_image_get_width(item->image), alignment = item->layout & ALIGNMENTS;
    int32_t spare = flow->right - flow->left - width;
    if (width > flow->g.target.width && item->alt_text && item->alt_text[0]) {
        midp_flow_text(flow, item->alt_text);
        return;
    }
    if (spare < 0) {
        /* A wide image covers the margins too, so that one as wide as the screen is seen whole. */
        midp_flow_end_line(flow);
        flow->x = midp_clamp((flow->g.target.width - width) / 2, 0, flow->left);
    } else if (alignment == MIDP_IMAGE_ITEM_LAYOUT_RIGHT) {
        flow->x += spare;
    } else if (alignment == MIDP_IMAGE_ITEM_LAYOUT_CENTER) {
        flow->x += spare / 2;
    }
    midp_flow_image(flow, item->image);
}

static void flow_image_item(MidpItem *base, MidpFlow *flow)
{
    const MidpImageItem *item = (MidpImageItem *)base;
    bool has_label = base->label && base->label[0];
    if (has_label)
        midp_item_flow_heading(base, flow);
    if (has_label ||
        (item->image && item->layout & (ALIGNMENTS | MIDP_IMAGE_ITEM_LAYOUT_NEWLINE_BEFORE)))
        midp_flow_end_line(flow);
    if (!item->image)
        return;
    flow_picture(item, flow);
    if (has_label || item->layout & (ALIGNMENTS | MIDP_IMAGE_ITEM_LAYOUT_NEWLINE_AFTER))
        midp_flow_end_line(flow);
}

static void visit_image_item(const void *object, const MidpVisitor *visitor)
{
    const MidpImageItem *item = object;
    midp_visit_object(visitor, item->image);
}

static void free_image_item(void *object)
{
    MidpImageItem *item = object;
    midp_item_free(object);
    free(item->alt_text);
}

static const MidpClass image_item_class = {
    .size = sizeof(MidpImageItem), .visit = visit_image_item, .free = free_image_item};
static const MidpItemMethods image_item_methods = {.kind = MIDP_ITEM_KIND_IMAGE_ITEM,
                                                   .flow = flow_image_item};

MidpStatus midp_image_item_new(MidpPhone *phone, const char *label, MidpImage *image,
                               int32_t layout, const char *alt_text, MidpImageItem **item)
{
    MidpImageItem *made = midp_item_new(phone, &image_item_class, &image_item_methods, label);
    if (!made)
        return midp_latest_failure(phone);
    MIDP_TRY(midp_object_check(made, midp_image_item_set_image(made, image)));
    MIDP_TRY(midp_object_check(made, midp_image_item_set_layout(made, layout)));
    MIDP_TRY(midp_object_check(made, midp_image_item_set_alt_text(made, alt_text)));
    *item = made;
    return MIDP_OK;
}

MidpItem *midp_image_item_as_item(MidpImageItem *item)
{
    return (MidpItem *)item;
}

MidpImageItem *midp_item_as_image_item(MidpItem *item)
{
    return midp_item_cast(item, MIDP_ITEM_KIND_IMAGE_ITEM);
}

MidpStatus midp_image_item_set_image(MidpImageItem *item, MidpImage *image)
{
    MIDP_TRY(midp_item_check_image(item->item.object.phone, image));
    midp_retain(image);
    midp_release(item->image);
    item->image = image;
    midp_item_changed(&item->item);
    return MIDP_OK;
}

MidpImage *midp_image_item_get_image(const MidpImageItem *item)
{
    return item->image;
}

MidpStatus midp_image_item_set_layout(MidpImageItem *item, int32_t layout)
{
    MidpPhone *phone = item->item.object.phone;
    if (layout & ~(ALIGNMENTS | NEWLINES))
        return midp_note_if_relaxed(
            phone, !(layout & ~MIDP_2_LAYOUTS),
            midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a layout", layout));
    item->layout = layout;
    midp_item_changed(&item->item);
    return MIDP_OK;
}

int32_t midp_image_item_get_layout(const MidpImageItem *item)
{
    return item->layout;
}

MidpStatus midp_image_item_set_alt_text(MidpImageItem *item, const char *text)
{
    return midp_item_set_text(&item->item, &item->alt_text, text);
}

const char *midp_image_item_get_alt_text(const MidpImageItem *item)
{
    return item->alt_text;
}
