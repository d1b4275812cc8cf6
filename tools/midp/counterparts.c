#include "counterparts.h"

#include "base/failure.h"
#include "base/path.h"
#include "counterpart_rows.h"
#include "declarations.h"
#include "vm/library/library.h"
#include "vm/library/oem/makers.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    char text[COUNTERPART_SIZE];
} Text;

static void add(Text *to, const char *part, size_t length)
{
    size_t used = strlen(to->text);
    snprintf(to->text + used, sizeof to->text - used, "%.*s", (int)length, part);
}

static void add_all(Text *to, const char *part)
{
    add(to, part, strlen(part));
}

/* ---- Mechanical names ---- */

/* readUTF is read_utf, and InvalidRecordIDException is invalid_record_id_exception. */
static void add_words(Text *to, const char *name)
{
    if (strcmp(name, "<init>") == 0)
        name = "new";
    if (strcmp(name, "MIDlet") == 0)
        name = "Midlet";
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        if (at != (const unsigned char *)name && isupper(*at) &&
            (!isupper(at[-1]) || islower(at[1])))
            add_all(to, "_");
        add(to, &(char){(char)tolower(*at)}, 1);
    }
}

static void capitalise(Text *name)
{
    for (char *at = name->text; *at; at++)
        *at = (char)toupper((unsigned char)*at);
}

/* The second column of the first row whose first column begins the class's name, or else "". */
static const char *look_up(const char *const (*rows)[2], const VmDeclaration *class)
{
    for (; (*rows)[0]; rows++)
        if (strncmp(class->name, (*rows)[0], strlen((*rows)[0])) == 0)
            return (*rows)[1];
    return "";
}

static Text mechanical_name(const VmDeclaration *class, const VmMember *member)
{
    /* For classes whose own names are taken. */
    static const char *const prefixes[][2] = {
        {"mmpp/", "lg_"},
        {"com/siemens/mp/io/", "siemens_"},
        {"com/siemens/mp/game/Sound", "siemens_"},
        {NULL, NULL},
    };
    Text name = {"midp_"};
    add_all(&name, look_up(prefixes, class));
    add_words(&name, midp_path_last_part(class->name));
    add_all(&name, "_");
    if (vm_member_is_method(member)) {
        add_words(&name, member->name);
    } else {
        add_all(&name, member->name);
        capitalise(&name);
    }
    return name;
}

/* ---- Exceptions ---- */

static const VmDeclaration *superclass_of(const VmDeclaration *class)
{
    return class->super_name ? vm_find_on_any_device(class->super_name) : NULL;
}

static bool is_throwable(const VmDeclaration *class)
{
    while (class && strcmp(class->name, "java/lang/Throwable") != 0)
        class = superclass_of(class);
    return class != NULL;
}

/* That of the nearest class that has one. */
static Text status_of(const VmDeclaration *class)
{
    for (; class; class = superclass_of(class)) {
        VmName dotted;
        vm_dotted_name(class->name, &dotted);
        MidpStatus status = midp_status_named(dotted.text);
        if (status == MIDP_MIDLET_STATE_CHANGE_EXCEPTION)
            return (Text){"MIDP_MIDLET_STATE_CHANGE_EXCEPTION"};
        if (status != MIDP_OK) {
            Text name = {"midp_"};
            add_words(&name, midp_path_last_part(class->name));
            capitalise(&name);
            return name;
        }
    }
    return (Text){"MIDP_EXCEPTION"};
}

static Text throwing(const VmDeclaration *class, const VmMember *constructor)
{
    bool has_message = constructor->descriptor[1] != ')';
    Text idiom = {""};
    add_all(&idiom, has_message ? "return midp_throw(phone, " : "return ");
    add_all(&idiom, status_of(class).text);
    add_all(&idiom, has_message ? ", \"%s\", message)" : "");
    return idiom;
}

/* ---- The rows ---- */

/* As the rows write it: "indexOf(String;I)I". */
static Text short_signature(const VmMember *member)
{
    Text signature = {""};
    add_all(&signature, member->name);
    for (const char *at = member->descriptor; vm_member_is_method(member) && *at; at++) {
        size_t length = *at == 'L' ? strcspn(at, ";") + 1 : 1;
        Text type = {""};
        add(&type, at, length);
        add_all(&signature, midp_path_last_part(type.text));
        at += length - 1;
    }
    return signature;
}

static bool is_listed(const char *list, const char *wanted)
{
    for (size_t length; *list; list += length + (list[length] == ' ')) {
        length = strcspn(list, " ");
        if (strncmp(list, wanted, length) == 0 &&
            (memchr(list, '(', length) || wanted[length] == '(' || wanted[length] == '\0'))
            return true;
    }
    return false;
}

/* A row's text, "@" if the name is mechanical, or NULL. */
static const char *pattern_of(const VmDeclaration *class, const VmMember *member)
{
    Text signature = short_signature(member);
    bool is_instance_field = !vm_member_is_method(member) && !(member->access & VM_STATIC);
    if (is_instance_field)
        return NULL;
    for (const CounterpartRow *row = counterpart_rows; row->classes; row++)
        if (is_listed(row->classes, midp_path_last_part(class->name)) &&
            (strcmp(row->members, "*") == 0 || is_listed(row->members, signature.text)))
            return row->text;
    return strstr(class->name, "javax/microedition/io/") ? NULL : "@";
}

/* midp.h leaves out the makers' classes and the media API. */
static void add_header(Text *to, const VmDeclaration *class)
{
    static const char *const headers[][2] = {
        {"com/nokia/mid/ui/", " (nokia_ui.h)"},
        {"com/nokia/mid/sound/", " (nokia_sound.h)"},
        {"com/samsung/", " (samsung.h)"},
        {"com/siemens/", " (siemens.h)"},
        {"mmpp/", " (lg.h)"},
        {"javax/microedition/media/", " (media.h)"},
        {NULL, NULL},
    };
    add_all(to, look_up(headers, class));
}

static Text describe(const VmDeclaration *class, const VmMember *member)
{
    if (is_throwable(class) && strcmp(member->name, "<init>") == 0)
        return throwing(class, member);
    Text answer = {""};
    for (const char *at = pattern_of(class, member); at && *at; at++)
        if (*at == '@')
            add_all(&answer, mechanical_name(class, member).text);
        else if (*at == '$')
            add_words(&answer, member->name);
        else
            add(&answer, at, 1);
    if (answer.text[0])
        add_header(&answer, class);
    return answer;
}

static const VmMember *find_member(const VmDeclaration *class, const char *name,
                                   const char *descriptor)
{
    const VmMember *member = declared_member(class, name, descriptor);
    return member && member->access & (VM_PUBLIC | VM_PROTECTED) ? member : NULL;
}

bool counterpart_of(const char *class_name, const char *name, const char *descriptor, char *text,
                    size_t size)
{
    const VmDeclaration *class = vm_find_on_any_device(class_name);
    const VmMember *member = NULL;
    while (class && !(member = find_member(class, name, descriptor)))
        class = strcmp(name, "<init>") == 0 ? NULL : superclass_of(class);
    Text answer = member && !(class->access & VM_HIDDEN) ? describe(class, member) : (Text){""};
    snprintf(text, size, "%s", answer.text);
    return answer.text[0] != '\0';
}
