/* javax.microedition.lcdui.Item, and the simple ones: StringItem, ImageItem, Gauge, DateField. */
#include "vm/library/midp/item.h"

#include "vm/library/util/date.h"

#include <midp/date_field.h>
#include <midp/gauge.h>
#include <midp/image_item.h>
#include <midp/string_item.h>

/* ---- Item ---- */

MidpStatus vm_item_set_label(VmCall *call)
{
    UTF8(label, 0);
    return vm_keep_string(call, &LABELLED->label, OBJECT(0), midp_item_set_label(SELF, label));
}

GETS_STRING(get_label, label, midp_item_get_label(SELF))

static const VmMember item_members[] = {
    LABELLED_MEMBERS, VM_HIDDEN_REFERENCE(VmItem, form),
    SET_LABEL_METHOD, VM_METHOD("getLabel", "()" STRING, get_label),
    VM_END,
};

/* ---- StringItem ---- */

static MidpStatus construct_string_item(VmCall *call)
{
    MidpStringItem *item;
    UTF8(label, 0);
    UTF8(text, 1);
    MIDP_TRY(midp_string_item_new(call->phone, label, text, &item));
    return vm_attach_labelled(call, item, OBJECT(0), OBJECT(1));
}

SETS_STRING(set_text, text, midp_string_item_set_text(SELF, text))
GETS_STRING(get_text, text, midp_string_item_get_text(SELF))

static const VmMember string_item_members[] = {
    VM_CONSTRUCTOR("(" STRING STRING ")V", construct_string_item),
    SET_LABEL_METHOD,
    VM_METHOD("setText", "(" STRING ")V", set_text),
    VM_METHOD("getText", "()" STRING, get_text),
    VM_END,
};

/* ---- ImageItem ---- */

static MidpStatus construct_image_item(VmCall *call)
{
    MidpImageItem *item;
    UTF8(label, 0);
    UTF8(alt_text, 3);
    MIDP_TRY(midp_image_item_new(call->phone, label, CORE(1), INT(2), alt_text, &item));
    return vm_attach_labelled(call, item, OBJECT(0), OBJECT(3));
}

TRIES(set_image, midp_image_item_set_image(SELF, CORE(0)))
GETS_LENT(get_image, "Image", midp_image_item_get_image(SELF))
TRIES(set_layout, midp_image_item_set_layout(SELF, INT(0)))
GETS(get_layout, midp_image_item_get_layout(SELF))
SETS_STRING(set_alt_text, text, midp_image_item_set_alt_text(SELF, text))
GETS_STRING(get_alt_text, text, midp_image_item_get_alt_text(SELF))

static const VmMember image_item_members[] = {
    VM_INT("LAYOUT_DEFAULT", MIDP_IMAGE_ITEM_LAYOUT_DEFAULT),
    VM_INT("LAYOUT_LEFT", MIDP_IMAGE_ITEM_LAYOUT_LEFT),
    VM_INT("LAYOUT_RIGHT", MIDP_IMAGE_ITEM_LAYOUT_RIGHT),
    VM_INT("LAYOUT_CENTER", MIDP_IMAGE_ITEM_LAYOUT_CENTER),
    VM_INT("LAYOUT_NEWLINE_BEFORE", MIDP_IMAGE_ITEM_LAYOUT_NEWLINE_BEFORE),
    VM_INT("LAYOUT_NEWLINE_AFTER", MIDP_IMAGE_ITEM_LAYOUT_NEWLINE_AFTER),
    VM_CONSTRUCTOR("(" STRING IMAGE "I" STRING ")V", construct_image_item),
    SET_LABEL_METHOD,
    VM_METHOD("setImage", "(" IMAGE ")V", set_image),
    VM_METHOD("getImage", "()" IMAGE, get_image),
    VM_METHOD("setLayout", "(I)V", set_layout),
    VM_METHOD("getLayout", "()I", get_layout),
    VM_METHOD("setAltText", "(" STRING ")V", set_alt_text),
    VM_METHOD("getAltText", "()" STRING, get_alt_text),
    VM_END,
};

/* ---- Gauge ---- */

static MidpStatus construct_gauge(VmCall *call)
{
    MidpGauge *gauge;
    UTF8(label, 0);
    MIDP_TRY(midp_gauge_new(call->phone, label, INT(1), INT(2), INT(3), &gauge));
    return vm_attach_labelled(call, gauge, OBJECT(0), NULL);
}

DOES(set_value, midp_gauge_set_value(SELF, INT(0)))
GETS(get_value, midp_gauge_get_value(SELF))
TRIES(set_max_value, midp_gauge_set_max_value(SELF, INT(0)))
GETS(get_max_value, midp_gauge_get_max_value(SELF))
GETS(is_interactive, midp_gauge_is_interactive(SELF))

static const VmMember gauge_members[] = {
    VM_CONSTRUCTOR("(" STRING "ZII)V", construct_gauge),
    SET_LABEL_METHOD,
    VM_METHOD("setValue", "(I)V", set_value),
    VM_METHOD("getValue", "()I", get_value),
    VM_METHOD("setMaxValue", "(I)V", set_max_value),
    VM_METHOD("getMaxValue", "()I", get_max_value),
    VM_METHOD("isInteractive", "()Z", is_interactive),
    VM_END,
};

/* ---- DateField ---- */

static MidpStatus construct_with_time_zone(VmCall *call)
{
    MidpDateField *field;
    int32_t offset;
    UTF8(label, 0);
    MIDP_TRY(vm_time_zone_raw_offset(call->thread, OBJECT(2), &offset));
    MIDP_TRY(midp_date_field_new_with_time_zone(call->phone, label, INT(1), offset, &field));
    return vm_attach_labelled(call, field, OBJECT(0), NULL);
}

static MidpStatus construct_date_field(VmCall *call)
{
    OBJECT(2) = NULL;
    return construct_with_time_zone(call);
}

static MidpStatus set_date(VmCall *call)
{
    int64_t time;
    if (OBJECT(0))
        MIDP_TRY(vm_date_time(call->thread, OBJECT(0), &time));
    midp_date_field_set_date(SELF, OBJECT(0) ? &time : NULL);
    return MIDP_OK;
}

static MidpStatus get_date(VmCall *call)
{
    const int64_t *time = midp_date_field_get_date(SELF);
    return time ? vm_new_date(call->thread, *time, &call->result.object) : MIDP_OK;
}

TRIES(set_input_mode, midp_date_field_set_input_mode(SELF, INT(0)))
GETS(get_input_mode, midp_date_field_get_input_mode(SELF))

static const VmMember date_field_members[] = {
    VM_INT("DATE", MIDP_DATE_FIELD_DATE),
    VM_INT("TIME", MIDP_DATE_FIELD_TIME),
    VM_INT("DATE_TIME", MIDP_DATE_FIELD_DATE_TIME),
    VM_CONSTRUCTOR("(" STRING "I)V", construct_date_field),
    VM_CONSTRUCTOR("(" STRING "I" VM_TIME_ZONE_TYPE ")V", construct_with_time_zone),
    SET_LABEL_METHOD,
    VM_METHOD("setDate", "(" VM_DATE_TYPE ")V", set_date),
    VM_METHOD("getDate", "()" VM_DATE_TYPE, get_date),
    VM_METHOD("setInputMode", "(I)V", set_input_mode),
    VM_METHOD("getInputMode", "()I", get_input_mode),
    VM_END,
};

const VmDeclaration vm_item_classes[] = {
    VM_ABSTRACT_CLASS(LCDUI "Item", VM_OBJECT, .members = item_members, .size = sizeof(VmItem)),
    VM_CLASS(LCDUI "StringItem", LCDUI "Item", .members = string_item_members),
    VM_CLASS(LCDUI "ImageItem", LCDUI "Item", .members = image_item_members),
    VM_CLASS(LCDUI "Gauge", LCDUI "Item", .members = gauge_members),
    VM_CLASS(LCDUI "DateField", LCDUI "Item", .members = date_field_members),
    VM_END,
};
