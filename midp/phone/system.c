#include <midp/system.h>

#include "base/integers.h"
#include "base/string_pool.h"
#include "base/trace.h"
#include "phone/state.h"

#include <string.h>

void midp_system_gc(MidpPhone *phone)
{
    MIDP_TRACE(phone, "gc");
    midp_pacing_rest(phone, 1);
}

/* Some makers gave the language alone: "de" for "de-DE". */
static MidpStatus get_locale(MidpPhone *phone, const char **locale)
{
    *locale = phone->locale;
    if (!phone->device.has_short_locale)
        return MIDP_OK;
    MidpText language = midp_text_from_string(phone->locale);
    language.length = midp_smaller(language.length, (int64_t)strcspn(phone->locale, "-_"));
    return midp_string_keep(phone, language, locale);
}

MidpStatus midp_system_get_property(MidpPhone *phone, const char *key, const char **value)
{
    if (!key)
        return midp_fail_null(phone, "the key");
    if (!key[0])
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "the key is empty");
    if (strcmp(key, "microedition.locale") == 0)
        return get_locale(phone, value);
    const char *media_lacks = phone->device.has_media_api ? "false" : NULL;
    const MidpProperty properties[] = {
        {"microedition.configuration", "CLDC-1.0"},
        {"microedition.profiles", "MIDP-1.0"},
        {"microedition.platform", phone->device.platform},
        {"microedition.encoding", "ISO-8859-1"},
        {"microedition.media.version", phone->device.has_media_api ? "1.0" : NULL},
        {"supports.mixing", media_lacks},
        {"supports.audio.capture", media_lacks},
        {"supports.video.capture", media_lacks},
        {"supports.recording", media_lacks},
        {NULL, NULL},
    };
    const MidpProperty *property = properties;
    while (property->name && strcmp(property->name, key) != 0)
        property++;
    *value = property->value;
    return MIDP_OK;
}
