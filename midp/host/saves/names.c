#include "host/saves/names.h"

#include "base/base.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum { MAX_SHOWN_UNITS = 32 };

static const char store_suffix[] = ".rms";

/* Digits, and the letters that every file system takes: Latin, Greek, Cyrillic, Japanese, Chinese
 * and Korean. Changing this table would lose people their saves. */
static bool is_shown(uint16_t unit)
{
    static const uint16_t ranges[][2] = {{'0', '9'},       {'A', 'Z'},       {'a', 'z'},
                                         {0xC0, 0x17F},    {0x391, 0x3A1},   {0x3A3, 0x3CE},
                                         {0x400, 0x45F},   {0x3041, 0x3094}, {0x30A1, 0x30FA},
                                         {0x4E00, 0x9FA5}, {0xAC00, 0xD7A3}};
    for (size_t index = 0; index < sizeof ranges / sizeof ranges[0]; index++)
        if (unit >= ranges[index][0] && unit <= ranges[index][1])
            return true;
    return false;
}

/* Hashes UTF-16 units and not bytes, since UTF-8 and modified UTF-8 spell some names in two
 * ways. */
static uint64_t hash_of(const char *name, uint64_t hash)
{
    for (MidpText text = midp_text_from_string(name); text.length > 0;) {
        uint16_t unit = midp_text_next(&text);
        hash = XXH3_64bits_withSeed((uint8_t[]){(uint8_t)unit, (uint8_t)(unit >> 8)}, 2, hash);
    }
    return hash;
}

static MidpFileName file_name(const char *name, uint64_t seed, const char *suffix)
{
    MidpFileName file = {""};
    char *end = file.text;
    MidpText text = midp_text_from_string(name[0] ? name : "_");
    for (int count = 0; count < MAX_SHOWN_UNITS && text.length > 0; count++) {
        uint16_t unit = midp_text_next(&text);
        end = midp_text_append_unit(file.text, end, is_shown(unit) ? unit : '_');
    }
    snprintf(end, sizeof file.text - (size_t)(end - file.text), "-%016" PRIx64 "%s",
             hash_of(name, seed), suffix);
    return file;
}

const char *midp_property_or(const MidpMidletDescriptor *midlet, const char *key,
                             const char *otherwise)
{
    for (const MidpProperty *property = midlet->properties; property && property->name; property++)
        if (strcmp(property->name, key) == 0 && property->value)
            return property->value;
    return otherwise;
}

MidpFileName midp_name_of_suite(const MidpMidletDescriptor *midlet, const char *program)
{
    const char *name =
        midp_property_or(midlet, "MIDlet-Name", midlet->name ? midlet->name : program);
    /* The vendor's hash is inverted, or vendor "ab" with name "c" would be vendor "a" with name
     * "bc". */
    return file_name(name, ~hash_of(midp_property_or(midlet, "MIDlet-Vendor", ""), 0), "");
}

MidpFileName midp_name_of_build(MidpFileName suite, uint64_t jar)
{
    size_t used = strlen(suite.text);
    if (jar)
        snprintf(suite.text + used, sizeof suite.text - used, ".%016" PRIx64, jar);
    return suite;
}

uint64_t midp_name_split(MidpFileName *name)
{
    char *dot = strchr(name->text, '.');
    if (!dot)
        return 0;
    *dot = '\0';
    return strtoull(dot + 1, NULL, 16);
}

static const char *after_hash(const char *text)
{
    enum { DIGITS = 16 };
    return strspn(text, "0123456789abcdef") == DIGITS ? text + DIGITS : NULL;
}

bool midp_name_is_of_a_build(const char *folder)
{
    const char *rest = folder + strcspn(folder, "-. ");
    rest = *rest == '-' ? after_hash(rest + 1) : NULL;
    if (rest && *rest == '.')
        rest = after_hash(rest + 1);
    return rest && !*rest;
}

MidpFileName midp_name_of_store(const char *store)
{
    return file_name(store, 0, store_suffix);
}

bool midp_name_is_of_a_store(const char *file)
{
    const char *dot = strrchr(file, '.');
    return file[0] != '.' && dot && strcmp(dot, store_suffix) == 0;
}

/* A JAR that has lost its JAD may have another name, but has the same checksum. */
bool midp_name_is_of_another_game(MidpFileName saved, MidpFileName own)
{
    uint64_t saved_jar = midp_name_split(&saved), own_jar = midp_name_split(&own);
    return saved.text[0] && strcmp(saved.text, own.text) != 0 && (!own_jar || saved_jar != own_jar);
}
