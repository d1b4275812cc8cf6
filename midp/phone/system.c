#include <midp/system.h>

#include "phone/state.h"
#include "phone/trace.h"

#include <string.h>

void midp_system_gc(MidpPhone *phone)
{
    MIDP_TRACE(phone, "gc");
    midp_pacing_rest(phone, 1);
}

MidpStatus midp_system_get_property(MidpPhone *phone, const char *key, const char **value)
{
    if (!key)
        return midp_fail_null(phone, "the key");
    if (!key[0])
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the key is empty");
    const MidpProperty properties[] = {
        {"microedition.configuration", "CLDC-1.0"},
        {"microedition.profiles", "MIDP-1.0"},
        {"microedition.platform", phone->device.platform},
        {"microedition.encoding", "ISO-8859-1"},
        {"microedition.locale", phone->locale},
        {NULL, NULL},
    };
    const MidpProperty *property = properties;
    while (property->name && strcmp(property->name, key) != 0)
        property++;
    *value = property->value;
    return MIDP_OK;
}
