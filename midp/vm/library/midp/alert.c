/* javax.microedition.lcdui.Alert and AlertType. */
#include "vm/library/midp/displayable.h"

#include <midp/alert.h>

#define ALERT_TYPE "L" LCDUI "AlertType;"

/* ---- AlertType ---- */

typedef struct {
    VmObject object;
    int32_t value; /* MIDP_ALERT_TYPE_NONE in a game's own subclass */
} AlertType;

static MidpAlertType value_of(const AlertType *type)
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
    call->result.int32 = midp_alert_type_play_sound(value_of(call->self), CORE(0));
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

static MidpStatus construct(VmCall *call)
{
    MidpAlert *alert;
    UTF8(title, 0);
    MIDP_TRY(midp_alert_new(call->phone, title, &alert));
    return vm_attach_labelled(call, alert, OBJECT(0), NULL);
}

static MidpStatus construct_with_content(VmCall *call)
{
    Alert *self = call->self;
    MidpAlert *alert;
    UTF8(title, 0);
    UTF8(text, 1);
    MIDP_TRY(midp_alert_new_with_content(call->phone, title, text, CORE(2), value_of(OBJECT(3)),
                                         &alert));
    self->type = vm_reference(call->thread, OBJECT(3));
    return vm_attach_labelled(call, alert, OBJECT(0), OBJECT(1));
}

static MidpStatus set_type(VmCall *call)
{
    ((Alert *)call->self)->type = vm_reference(call->thread, OBJECT(0));
    midp_alert_set_type(SELF, value_of(OBJECT(0)));
    return MIDP_OK;
}

DOES(get_type, call->result.object = vm_load(call->thread, ((Alert *)call->self)->type))
TRIES(set_timeout, midp_alert_set_timeout(SELF, INT(0)))
GETS(get_timeout, midp_alert_get_timeout(SELF))
GETS(get_default_timeout, midp_alert_get_default_timeout(SELF))
SETS_STRING(set_string, text, midp_alert_set_string(SELF, text))
GETS_STRING(get_string, text, midp_alert_get_string(SELF))
TRIES(set_image, midp_alert_set_image(SELF, CORE(0)))
GETS_LENT(get_image, "Image", midp_alert_get_image(SELF))

static const VmMember alert_members[] = {
    VM_HIDDEN_REFERENCE(Alert, type),
    VM_INT("FOREVER", MIDP_ALERT_FOREVER),
    VM_CONSTRUCTOR("(" STRING ")V", construct),
    VM_CONSTRUCTOR("(" STRING STRING IMAGE ALERT_TYPE ")V", construct_with_content),
    COMMAND_METHODS,
    VM_METHOD("setType", "(" ALERT_TYPE ")V", set_type),
    VM_METHOD("getType", "()" ALERT_TYPE, get_type),
    VM_METHOD("setTimeout", "(I)V", set_timeout),
    VM_METHOD("getTimeout", "()I", get_timeout),
    VM_METHOD("getDefaultTimeout", "()I", get_default_timeout),
    VM_METHOD("setString", "(" STRING ")V", set_string),
    VM_METHOD("getString", "()" STRING, get_string),
    VM_METHOD("setImage", "(" IMAGE ")V", set_image),
    VM_METHOD("getImage", "()" IMAGE, get_image),
    VM_END,
};

const VmDeclaration vm_alert_classes[] = {
    VM_CLASS(LCDUI "AlertType", VM_OBJECT, .members = type_members, .size = sizeof(AlertType)),
    VM_CLASS(LCDUI "Alert", LCDUI "Screen", .members = alert_members, .size = sizeof(Alert)),
    VM_END,
};
