#include "vm/classfile/key.h"

#include <stdio.h>
#include <string.h>
#include <xxhash.h>

/* Each of the three parts has this much room, before its hash. */
enum { PART_SIZE = 140 };

static char *append(char *end, const char *text, const char *reserved)
{
    const char *start = end, *whole = text;
    for (; *text && end - start < PART_SIZE; text++) {
        if (*text > ' ' && *text <= '~' && !strchr(reserved, *text))
            *end++ = *text;
        else
            end += snprintf(end, sizeof "\\xNN", "\\x%02x", (unsigned char)*text);
    }
    *end = '\0';
    return *text ? end + snprintf(end, sizeof "~12345678", "~%08x",
                                  (unsigned)XXH3_64bits(whole, strlen(whole)))
                 : end;
}

void vm_key(const char *class_name, const VmMember *member, VmKey *key)
{
    char *end = append(key->text, class_name, "\\#,=.:(");
    if (!member)
        return;
    *end++ = '.';
    end = append(end, member->name, "\\#,=.:(");
    if (!vm_member_is_method(member))
        *end++ = ':';
    append(end, member->descriptor, "\\#,=");
}

void vm_key_text(const char *text, VmKey *key)
{
    append(key->text, text, "\\");
}
