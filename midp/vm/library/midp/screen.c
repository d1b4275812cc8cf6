/* The high-level screens of javax.microedition.lcdui, and the items that a Form holds. */
#include "screens/screens.h"
#include "vm/library/midp/lcdui.h"
#include "vm/library/util/util.h"

#include <midp/alert.h>
#include <midp/choice_group.h>
#include <midp/date_field.h>
#include <midp/form.h>
#include <midp/gauge.h>
#include <midp/image_item.h>
#include <midp/list.h>
#include <midp/screen.h>
#include <midp/string_item.h>
#include <midp/text_box.h>

/* ---- Screen and Ticker ---- */

#define TICKER "L" LCDUI "Ticker;"

SETS_STRING(set_title, label, midp_screen_set_title(SELF, text))
GETS_STRING(get_title, label, midp_screen_get_title(SELF))
DOES(set_ticker, midp_screen_set_ticker(SELF, CORE(0)))
TRIES(get_ticker, vm_return_lent(call, midp_screen_get_ticker(SELF), LCDUI "Ticker"))

static const VmMember screen_members[] = {
    LABELLED_MEMBERS,
    VM_METHOD("setTitle", "(" STRING ")V", set_title),
    VM_METHOD("getTitle", "()" STRING, get_title),
    VM_METHOD("setTicker", "(" TICKER ")V", set_ticker),
    VM_METHOD("getTicker", "()" TICKER, get_ticker),
    VM_END,
};

static MidpStatus construct_ticker(VmCall *call)
{
    MidpTicker *ticker;
    UTF8(text, 0);
    MIDP_TRY(midp_ticker_new(call->phone, text, &ticker));
    return vm_attach_labelled(call, ticker, NULL, OBJECT(0));
}

SETS_STRING(set_ticker_string, text, midp_ticker_set_string(SELF, text))
GETS_STRING(get_ticker_string, text, midp_ticker_get_string(SELF))

static const VmMember ticker_members[] = {
    LABELLED_MEMBERS,
    VM_CONSTRUCTOR("(" STRING ")V", construct_ticker),
    VM_METHOD("setString", "(" STRING ")V", set_ticker_string),
    VM_METHOD("getString", "()" STRING, get_ticker_string),
    VM_END,
};

/* ---- AlertType ---- */

#define ALERT_TYPE "L" LCDUI "AlertType;"

typedef struct {
    VmObject object;
    int32_t value; /* MIDP_ALERT_TYPE_NONE in a game's own subclass */
} AlertType;

static MidpAlertType alert_type_of(const AlertType *type)
{
    return type ? (MidpAlertType)type->value : MIDP_ALERT_TYPE_NONE;
}

static MidpStatus make_type(VmThread *thread, const char *name, MidpAlertType value)
{
    AlertType *type;
    VmReference *field;
    MIDP_TRY(vm_new(thread, LCDUI "AlertType", &type));
    MIDP_TRY(vm_static_field(thread, LCDUI "AlertType", name, &field));
    type->value = (int32_t)value;
    *field = vm_reference(thread, type);
    return MIDP_OK;
}

static MidpStatus make_types(VmCall *call)
{
    MIDP_TRY(make_type(call->thread, "ALARM", MIDP_ALERT_TYPE_ALARM));
    MIDP_TRY(make_type(call->thread, "CONFIRMATION", MIDP_ALERT_TYPE_CONFIRMATION));
    MIDP_TRY(make_type(call->thread, "ERROR", MIDP_ALERT_TYPE_ERROR));
    MIDP_TRY(make_type(call->thread, "INFO", MIDP_ALERT_TYPE_INFO));
    return make_type(call->thread, "WARNING", MIDP_ALERT_TYPE_WARNING);
}

static MidpStatus play_sound(VmCall *call)
{
    MIDP_TRY(vm_require(call->thread, OBJECT(0)));
    call->result.int32 = midp_alert_type_play_sound(alert_type_of(call->self), CORE(0));
    return MIDP_OK;
}

static const VmMember type_members[] = {
    VM_STATIC_FIELD(VM_PUBLIC, "ALARM", ALERT_TYPE),
    VM_STATIC_FIELD(VM_PUBLIC, "CONFIRMATION", ALERT_TYPE),
    VM_STATIC_FIELD(VM_PUBLIC, "ERROR", ALERT_TYPE),
    VM_STATIC_FIELD(VM_PUBLIC, "INFO", ALERT_TYPE),
    VM_STATIC_FIELD(VM_PUBLIC, "WARNING", ALERT_TYPE),
    VM_INITIALISER(make_types),
    VM_PROTECTED_METHOD("<init>", "()V", vm_do_nothing),
    VM_METHOD("playSound", "(L" LCDUI "Display;)Z", play_sound),
    VM_END,
};

/* ---- Alert ---- */

typedef struct {
    VmLabelled labelled;
    VmReference type; /* the core keeps only its value */
} Alert;

CONSTRUCTS_LABELLED(construct_alert, MidpAlert *, midp_alert_new(call->phone, label, &made))

static MidpStatus construct_alert_with_content(VmCall *call)
{
    Alert *self = call->self;
    MidpAlert *alert;
    UTF8(title, 0);
    UTF8(text, 1);
    MIDP_TRY(midp_alert_new_with_content(call->phone, title, text, CORE(2),
                                         alert_type_of(OBJECT(3)), &alert));
    self->type = vm_reference(call->thread, OBJECT(3));
    return vm_attach_labelled(call, alert, OBJECT(0), OBJECT(1));
}

static MidpStatus set_type(VmCall *call)
{
    ((Alert *)call->self)->type = vm_reference(call->thread, OBJECT(0));
    midp_alert_set_type(SELF, alert_type_of(OBJECT(0)));
    return MIDP_OK;
}

GETS_OBJECT(get_type, vm_load(call->thread, ((Alert *)call->self)->type))
TRIES(set_timeout, midp_alert_set_timeout(SELF, INT(0)))
GETS(get_timeout, midp_alert_get_timeout(SELF))
GETS(get_default_timeout, midp_alert_get_default_timeout(SELF))
SETS_STRING(set_alert_string, text, midp_alert_set_string(SELF, text))
GETS_STRING(get_alert_string, text, midp_alert_get_string(SELF))
TRIES(set_image, midp_alert_set_image(SELF, CORE(0)))
TRIES(get_image, vm_return_lent(call, midp_alert_get_image(SELF), LCDUI "Image"))

static const VmMember alert_members[] = {
    VM_HIDDEN_REFERENCE(Alert, type),
    VM_INT("FOREVER", MIDP_ALERT_FOREVER),
    VM_CONSTRUCTOR("(" STRING ")V", construct_alert),
    VM_CONSTRUCTOR("(" STRING STRING IMAGE ALERT_TYPE ")V", construct_alert_with_content),
    COMMAND_METHODS,
    VM_METHOD("setType", "(" ALERT_TYPE ")V", set_type),
    VM_METHOD("getType", "()" ALERT_TYPE, get_type),
    VM_METHOD("setTimeout", "(I)V", set_timeout),
    VM_METHOD("getTimeout", "()I", get_timeout),
    VM_METHOD("getDefaultTimeout", "()I", get_default_timeout),
    VM_METHOD("setString", "(" STRING ")V", set_alert_string),
    VM_METHOD("getString", "()" STRING, get_alert_string),
    VM_METHOD("setImage", "(" IMAGE ")V", set_image),
    VM_METHOD("getImage", "()" IMAGE, get_image),
    VM_END,
};

/* ---- Item ---- */

typedef struct {
    VmLabelled labelled;
    /* The last Form that held the item, which this field keeps alive. The core's Form releases its
     * items when it is freed, and a game must not be able to tell when the collector does that. */
    VmReference form;
} Item;

SETS_STRING(set_label, label, midp_item_set_label(SELF, text))
GETS_STRING(get_label, label, midp_item_get_label(SELF))

/* Every subclass declares setLabel again. */
#define SET_LABEL_METHOD VM_METHOD("setLabel", "(" STRING ")V", set_label)

static const VmMember item_members[] = {
    LABELLED_MEMBERS, VM_HIDDEN_REFERENCE(Item, form),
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

TRIES(set_item_image, midp_image_item_set_image(SELF, CORE(0)))
TRIES(get_item_image, vm_return_lent(call, midp_image_item_get_image(SELF), LCDUI "Image"))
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
    VM_METHOD("setImage", "(" IMAGE ")V", set_item_image),
    VM_METHOD("getImage", "()" IMAGE, get_item_image),
    VM_METHOD("setLayout", "(I)V", set_layout),
    VM_METHOD("getLayout", "()I", get_layout),
    VM_METHOD("setAltText", "(" STRING ")V", set_alt_text),
    VM_METHOD("getAltText", "()" STRING, get_alt_text),
    VM_END,
};

/* ---- Gauge ---- */

CONSTRUCTS_LABELLED(construct_gauge, MidpGauge *,
                    midp_gauge_new(call->phone, label, INT(1), INT(2), INT(3), &made))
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

/* ---- Form ---- */

#define ITEM_STATE_CHANGED "itemStateChanged", "(" ITEM ")V"

/* Room for as many pointers as `array` has elements; NULL for null. */
static MidpStatus new_pointers(VmThread *thread, const VmObject *array, void **pointers)
{
    VmObject *room = NULL;
    if (array)
        MIDP_TRY(vm_new_array(thread, "[J", array->length, &room));
    *pointers = vm_elements(room);
    return MIDP_OK;
}

/* An array of peers as an array of the core's objects, which lasts until the native returns. */
static MidpStatus cores_argument(const VmCall *call, int index, void **cores)
{
    const VmReference *peers = vm_elements(OBJECT(index));
    MIDP_TRY(new_pointers(call->thread, OBJECT(index), cores));
    void **elements = *cores;
    for (int32_t at = 0; elements && at < vm_length(OBJECT(index)); at++)
        elements[at] = vm_core(vm_load(call->thread, peers[at]));
    return MIDP_OK;
}

/* Only an item that the core made, for a String or an Image, can still lack a peer. */
static MidpStatus item_peer(VmThread *thread, const MidpItem *item, void *result)
{
    bool is_image = midp_item_get_kind(item) == MIDP_ITEM_KIND_IMAGE_ITEM;
    return vm_peer_of(thread, item, is_image ? LCDUI "ImageItem" : LCDUI "StringItem", result);
}

/* Notes that the item is in this Form, unless `status` is a failure. */
static MidpStatus note_owner(const VmCall *call, Item *item, MidpStatus status)
{
    if (status == MIDP_OK)
        item->form = vm_reference(call->thread, call->self);
    return status;
}

static MidpStatus construct_with_items(VmCall *call)
{
    MidpForm *form;
    void *items;
    const VmReference *peers = vm_elements(OBJECT(1));
    UTF8(title, 0);
    MIDP_TRY(cores_argument(call, 1, &items));
    MIDP_TRY(midp_form_new_with_items(call->phone, title, items, vm_length(OBJECT(1)), &form));
    for (int32_t index = 0; index < vm_length(OBJECT(1)); index++)
        note_owner(call, vm_load(call->thread, peers[index]), MIDP_OK);
    return vm_attach_labelled(call, form, OBJECT(0), NULL);
}

static MidpStatus construct_form(VmCall *call)
{
    OBJECT(1) = NULL;
    return construct_with_items(call);
}

static MidpStatus get_item(VmCall *call)
{
    MidpItem *item;
    MIDP_TRY(midp_form_get(SELF, INT(0), &item));
    MIDP_TRY(item_peer(call->thread, item, &call->result.object));
    return note_owner(call, call->result.object, MIDP_OK);
}

/* The item that the core makes gets its peer at once, to keep the String in. */
static MidpStatus append_string(VmCall *call)
{
    MidpItem *item;
    Item *peer;
    UTF8(text, 0);
    MIDP_TRY(midp_form_append_string(SELF, text, RESULT));
    if (!vm_keeps_strings(call))
        return MIDP_OK;
    MIDP_TRY(midp_form_get(SELF, call->result.int32, &item));
    MIDP_TRY(item_peer(call->thread, item, &peer));
    return vm_keep_string(call, &peer->labelled.text, OBJECT(0), MIDP_OK);
}

static MidpStatus call_listener(VmCall *call)
{
    MIDP_TRY(item_peer(call->thread, OBJECT(0), &OBJECT(0)));
    return vm_call(call->thread, call->self, ITEM_STATE_CHANGED, call->arguments, NULL);
}

static MidpStatus item_state_changed(void *listener, MidpItem *item)
{
    return vm_enter(&(VmCall){.self = listener, .arguments = {{.object = item}}}, call_listener);
}

TRIES(append_item, note_owner(call, OBJECT(0), midp_form_append(SELF, CORE(0), RESULT)))
TRIES(append_image, midp_form_append_image(SELF, CORE(0), RESULT))
TRIES(insert_item, note_owner(call, OBJECT(1), midp_form_insert(SELF, INT(0), CORE(1))))
TRIES(set_item, note_owner(call, OBJECT(1), midp_form_set(SELF, INT(0), CORE(1))))
TRIES(delete_item, midp_form_delete(SELF, INT(0)))
GETS(count_items, midp_form_size(SELF))
DOES(set_listener,
     midp_form_set_item_state_listener(SELF, OBJECT(0) ? item_state_changed : NULL, OBJECT(0)))

static const VmMember form_members[] = {
    VM_CONSTRUCTOR("(" STRING ")V", construct_form),
    VM_CONSTRUCTOR("(" STRING "[" ITEM ")V", construct_with_items),
    VM_METHOD("append", "(" ITEM ")I", append_item),
    VM_METHOD("append", "(" STRING ")I", append_string),
    VM_METHOD("append", "(" IMAGE ")I", append_image),
    VM_METHOD("insert", "(I" ITEM ")V", insert_item),
    VM_METHOD("set", "(I" ITEM ")V", set_item),
    VM_METHOD("delete", "(I)V", delete_item),
    VM_METHOD("get", "(I)" ITEM, get_item),
    VM_METHOD("size", "()I", count_items),
    VM_METHOD("setItemStateListener", "(L" LCDUI "ItemStateListener;)V", set_listener),
    VM_END,
};

static const VmMember listener_members[] = {VM_ABSTRACT_METHOD(ITEM_STATE_CHANGED, NULL), VM_END};

/* ---- Choice, whose natives List and ChoiceGroup share ---- */

static MidpChoice *choice_of(const VmCall *call)
{
    return vm_is_instance(call->thread, call->self, LCDUI "List")
               ? midp_list_as_choice(SELF)
               : midp_choice_group_as_choice(SELF);
}

/* Stores the String as the context of the core's element, so that it moves and is deleted with
 * the element. Does nothing if `status` is a failure. */
static MidpStatus keep_element_string(const VmCall *call, int32_t index, void *string,
                                      MidpStatus status)
{
    if (status == MIDP_OK && vm_keeps_strings(call))
        choice_of(call)->elements[index].context = string;
    return status;
}

static MidpStatus append_element(VmCall *call)
{
    UTF8(text, 0);
    MIDP_TRY(midp_choice_append(choice_of(call), text, CORE(1), RESULT));
    return keep_element_string(call, call->result.int32, OBJECT(0), MIDP_OK);
}

GETS(count_elements, midp_choice_size(choice_of(call)))
TRIES_TEXT(insert_element, 1,
           keep_element_string(call, INT(0), OBJECT(1),
                               midp_choice_insert(choice_of(call), INT(0), text, CORE(2))))
TRIES_TEXT(set_element, 1,
           keep_element_string(call, INT(0), OBJECT(1),
                               midp_choice_set(choice_of(call), INT(0), text, CORE(2))))
TRIES(delete_element, midp_choice_delete(choice_of(call), INT(0)))
GETS(get_selected_index, midp_choice_get_selected_index(choice_of(call)))
ASKS(is_selected, midp_choice_is_selected(choice_of(call), INT(0), &answer))
TRIES(set_selected_index, midp_choice_set_selected_index(choice_of(call), INT(0), INT(1)))

static MidpStatus get_element_string(VmCall *call)
{
    const char *string;
    MIDP_TRY(midp_choice_get_string(choice_of(call), INT(0), &string));
    return vm_return_kept_string(call, choice_of(call)->elements[INT(0)].context, string);
}

static MidpStatus get_element_image(VmCall *call)
{
    MidpImage *image;
    MIDP_TRY(midp_choice_get_image(choice_of(call), INT(0), &image));
    return vm_return_lent(call, image, LCDUI "Image");
}

/* A boolean[] may hold any byte, and a bool only 0 or 1. NULL for null. */
static MidpStatus copy_flags(VmThread *thread, const VmObject *array, bool **flags)
{
    VmObject *copy = NULL;
    if (array)
        MIDP_TRY(vm_new_array(thread, "[B", array->length, &copy));
    const int8_t *bytes = vm_elements(array);
    *flags = vm_elements(copy);
    for (int32_t index = 0; index < vm_length(copy); index++)
        (*flags)[index] = bytes[index] != 0;
    return MIDP_OK;
}

static MidpStatus get_selected_flags(VmCall *call)
{
    bool *flags;
    int8_t *bytes = vm_elements(OBJECT(0));
    MIDP_TRY(copy_flags(call->thread, OBJECT(0), &flags));
    MIDP_TRY(midp_choice_get_selected_flags(choice_of(call), flags, vm_length(OBJECT(0)), RESULT));
    for (int32_t index = 0; flags && index < vm_length(OBJECT(0)); index++)
        bytes[index] = (int8_t)flags[index];
    return MIDP_OK;
}

static MidpStatus set_selected_flags(VmCall *call)
{
    bool *flags;
    MIDP_TRY(copy_flags(call->thread, OBJECT(0), &flags));
    return midp_choice_set_selected_flags(choice_of(call), flags, vm_length(OBJECT(0)));
}

/* clang-format off */
#define CHOICE_METHODS(METHOD) \
    METHOD("size", "()I", count_elements, NULL), \
    METHOD("append", "(" STRING IMAGE ")I", append_element, NULL), \
    METHOD("insert", "(I" STRING IMAGE ")V", insert_element, NULL), \
    METHOD("set", "(I" STRING IMAGE ")V", set_element, NULL), \
    METHOD("delete", "(I)V", delete_element, NULL), \
    METHOD("getString", "(I)" STRING, get_element_string, NULL), \
    METHOD("getImage", "(I)" IMAGE, get_element_image, NULL), \
    METHOD("getSelectedIndex", "()I", get_selected_index, NULL), \
    METHOD("isSelected", "(I)Z", is_selected, NULL), \
    METHOD("setSelectedIndex", "(IZ)V", set_selected_index, NULL), \
    METHOD("getSelectedFlags", "([Z)I", get_selected_flags, NULL), \
    METHOD("setSelectedFlags", "([Z)V", set_selected_flags, NULL)
/* clang-format on */

static const VmMember choice_members[] = {
    VM_INT("EXCLUSIVE", MIDP_CHOICE_EXCLUSIVE),
    VM_INT("MULTIPLE", MIDP_CHOICE_MULTIPLE),
    VM_INT("IMPLICIT", MIDP_CHOICE_IMPLICIT),
    CHOICE_METHODS(VM_DECLARED),
    VM_END,
};

/* ---- List and ChoiceGroup ---- */

#define WITH_ELEMENTS "(" STRING "I[" STRING "[" IMAGE ")V"

typedef struct {
    const char *label;
    void *strings, *images;
} Elements;

static MidpStatus read_elements(const VmCall *call, Elements *elements)
{
    const VmReference *strings = vm_elements(OBJECT(2));
    MIDP_TRY(vm_string_to_utf8(call->thread, OBJECT(0), &elements->label));
    MIDP_TRY(new_pointers(call->thread, OBJECT(2), &elements->strings));
    const char **texts = elements->strings;
    for (int32_t index = 0; index < vm_length(OBJECT(2)); index++)
        MIDP_TRY(
            vm_string_to_utf8(call->thread, vm_load(call->thread, strings[index]), &texts[index]));
    return cores_argument(call, 3, &elements->images);
}

static MidpStatus attach_with_elements(const VmCall *call, void *core)
{
    const VmReference *strings = vm_elements(OBJECT(2));
    MIDP_TRY(vm_attach_labelled(call, core, OBJECT(0), NULL));
    for (int32_t index = 0; index < vm_length(OBJECT(2)); index++)
        keep_element_string(call, index, vm_load(call->thread, strings[index]), MIDP_OK);
    return MIDP_OK;
}

CONSTRUCTS_LABELLED(construct_list, MidpList *, midp_list_new(call->phone, label, INT(1), &made))

static MidpStatus construct_full_list(VmCall *call)
{
    MidpList *list;
    Elements given;
    MIDP_TRY(read_elements(call, &given));
    MIDP_TRY(midp_list_new_with_elements(call->phone, given.label, INT(1), given.strings,
                                         vm_length(OBJECT(2)), given.images, vm_length(OBJECT(3)),
                                         &list));
    return attach_with_elements(call, list);
}

CONSTRUCTS_LABELLED(construct_group, MidpChoiceGroup *,
                    midp_choice_group_new(call->phone, label, INT(1), &made))

static MidpStatus construct_full_group(VmCall *call)
{
    MidpChoiceGroup *group;
    Elements given;
    MIDP_TRY(read_elements(call, &given));
    MIDP_TRY(midp_choice_group_new_with_elements(call->phone, given.label, INT(1), given.strings,
                                                 vm_length(OBJECT(2)), given.images,
                                                 vm_length(OBJECT(3)), &group));
    return attach_with_elements(call, group);
}

static MidpStatus set_up_select_command(VmCall *call)
{
    VmReference *field;
    VmLabelled *command;
    void *label;
    MIDP_TRY(
        vm_peer_of(call->thread, midp_list_select_command(call->phone), LCDUI "Command", &command));
    MIDP_TRY(vm_static_field(call->thread, LCDUI "List", "SELECT_COMMAND", &field));
    *field = vm_reference(call->thread, command);
    MIDP_TRY(vm_literal(call->thread, midp_command_get_label(vm_core(command)), &label));
    return vm_keep_string(call, &command->label, label, MIDP_OK);
}

static const VmMember list_members[] = {
    VM_STATIC_FIELD(VM_PUBLIC, "SELECT_COMMAND", COMMAND),
    VM_INITIALISER(set_up_select_command),
    VM_CONSTRUCTOR("(" STRING "I)V", construct_list),
    VM_CONSTRUCTOR(WITH_ELEMENTS, construct_full_list),
    CHOICE_METHODS(VM_DEFINED),
    VM_END,
};

static const VmMember group_members[] = {
    VM_CONSTRUCTOR("(" STRING "I)V", construct_group),
    VM_CONSTRUCTOR(WITH_ELEMENTS, construct_full_group),
    SET_LABEL_METHOD,
    CHOICE_METHODS(VM_DEFINED),
    VM_END,
};

/* ---- TextField and TextBox, which share their natives ---- */

/* Calls midp_text_box_METHOD or midp_text_field_METHOD, by the class of `self`. */
#define EITHER(method, ...)                                                                        \
    (vm_is_instance(call->thread, call->self, LCDUI "TextBox")                                     \
         ? midp_text_box_##method(__VA_ARGS__)                                                     \
         : midp_text_field_##method(__VA_ARGS__))

static MidpStatus construct_field(VmCall *call)
{
    MidpTextField *field;
    UTF8(label, 0);
    UTF8(text, 1);
    MIDP_TRY(midp_text_field_new(call->phone, label, text, INT(2), INT(3), &field));
    return vm_attach_labelled(call, field, OBJECT(0), OBJECT(1));
}

static MidpStatus construct_box(VmCall *call)
{
    MidpTextBox *box;
    UTF8(title, 0);
    UTF8(text, 1);
    MIDP_TRY(midp_text_box_new(call->phone, title, text, INT(2), INT(3), &box));
    return vm_attach_labelled(call, box, OBJECT(0), OBJECT(1));
}

GETS_STRING(get_content, text, EITHER(get_string, SELF))
TRIES(get_chars, EITHER(get_chars, SELF, ARRAY(0), RESULT))
GETS(size, EITHER(size, SELF))
GETS(get_caret_position, EITHER(get_caret_position, SELF))
SETS_STRING(set_content, text, EITHER(set_string, SELF, text))
TRIES(set_chars, EITHER(set_chars, SELF, ARRAY(0), INT(1), INT(2)))
TRIES_TEXT(insert, 0, EITHER(insert, SELF, text, INT(1)))
TRIES(insert_chars, EITHER(insert_chars, SELF, ARRAY(0), INT(1), INT(2), INT(3)))
TRIES(delete_range, EITHER(delete, SELF, INT(0), INT(1)))
TRIES(set_max_size, EITHER(set_max_size, SELF, INT(0), RESULT))
GETS(get_max_size, EITHER(get_max_size, SELF))
TRIES(set_constraints, EITHER(set_constraints, SELF, INT(0)))
GETS(get_constraints, EITHER(get_constraints, SELF))

/* clang-format off */
#define TEXT_METHODS \
    VM_METHOD("getString", "()" STRING, get_content), \
    VM_METHOD("getChars", "([C)I", get_chars), \
    VM_METHOD("size", "()I", size), \
    VM_METHOD("getCaretPosition", "()I", get_caret_position), \
    VM_METHOD("setString", "(" STRING ")V", set_content), \
    VM_METHOD("setChars", "([CII)V", set_chars), \
    VM_METHOD("insert", "(" STRING "I)V", insert), \
    VM_METHOD("insert", "([CIII)V", insert_chars), \
    VM_METHOD("delete", "(II)V", delete_range), \
    VM_METHOD("setMaxSize", "(I)I", set_max_size), \
    VM_METHOD("getMaxSize", "()I", get_max_size), \
    VM_METHOD("setConstraints", "(I)V", set_constraints), \
    VM_METHOD("getConstraints", "()I", get_constraints)
/* clang-format on */

static const VmMember field_members[] = {
    VM_INT("ANY", MIDP_TEXT_FIELD_ANY),
    VM_INT("EMAILADDR", MIDP_TEXT_FIELD_EMAILADDR),
    VM_INT("NUMERIC", MIDP_TEXT_FIELD_NUMERIC),
    VM_INT("PHONENUMBER", MIDP_TEXT_FIELD_PHONENUMBER),
    VM_INT("URL", MIDP_TEXT_FIELD_URL),
    VM_INT("CONSTRAINT_MASK", MIDP_TEXT_FIELD_CONSTRAINT_MASK),
    VM_INT("PASSWORD", MIDP_TEXT_FIELD_PASSWORD),
    VM_CONSTRUCTOR("(" STRING STRING "II)V", construct_field),
    SET_LABEL_METHOD,
    TEXT_METHODS,
    VM_END,
};

static const VmMember box_members[] = {
    VM_CONSTRUCTOR("(" STRING STRING "II)V", construct_box),
    TEXT_METHODS,
    VM_END,
};

const VmDeclaration vm_screen_classes[] = {
    VM_ABSTRACT_CLASS(LCDUI "Screen", LCDUI "Displayable", .members = screen_members,
                      .size = sizeof(VmLabelled)),
    VM_CLASS(LCDUI "Ticker", VM_OBJECT, .members = ticker_members, .size = sizeof(VmLabelled)),
    VM_CLASS(LCDUI "AlertType", VM_OBJECT, .members = type_members, .size = sizeof(AlertType)),
    VM_CLASS(LCDUI "Alert", LCDUI "Screen", .members = alert_members, .size = sizeof(Alert)),
    VM_ABSTRACT_CLASS(LCDUI "Item", VM_OBJECT, .members = item_members, .size = sizeof(Item)),
    VM_CLASS(LCDUI "StringItem", LCDUI "Item", .members = string_item_members),
    VM_CLASS(LCDUI "ImageItem", LCDUI "Item", .members = image_item_members),
    VM_CLASS(LCDUI "Gauge", LCDUI "Item", .members = gauge_members),
    VM_CLASS(LCDUI "DateField", LCDUI "Item", .members = date_field_members),
    VM_CLASS(LCDUI "Form", LCDUI "Screen", .members = form_members),
    VM_INTERFACE_CLASS(LCDUI "ItemStateListener", VM_OBJECT, .members = listener_members),
    VM_INTERFACE_CLASS(LCDUI "Choice", VM_OBJECT, .members = choice_members),
    VM_CLASS(LCDUI "List", LCDUI "Screen", VM_IMPLEMENTS(LCDUI "Choice"), .members = list_members),
    VM_CLASS(LCDUI "ChoiceGroup", LCDUI "Item", VM_IMPLEMENTS(LCDUI "Choice"),
             .members = group_members),
    VM_CLASS(LCDUI "TextField", LCDUI "Item", .members = field_members),
    VM_CLASS(LCDUI "TextBox", LCDUI "Screen", .members = box_members),
    VM_END,
};
