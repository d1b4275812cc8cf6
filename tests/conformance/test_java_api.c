/* The Java machine's class table against Sun's lists of classes and members. */
#include "conformance/reference.h"
#include "support/suite.h"
#include "vm/library/library.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In the line of a class, `name` is its superclass and `value` its interfaces. */
typedef struct {
    const char *class_name, *kind, *name, *descriptor, *value;
} Line;

typedef struct {
    char *text;
    Line lines[1024];
    int count;
} Api;

static Api *read_api(const char *name)
{
    Api *api = calloc(1, sizeof *api);
    ck_assert_ptr_nonnull(api);
    char *rest = api->text = read_reference(name, NULL);
    for (char *text; (text = next_line(&rest));) {
        ck_assert_int_lt(api->count, COUNT(api->lines));
        Line *line = &api->lines[api->count++];
        line->class_name = strsep(&text, "\t");
        line->kind = strsep(&text, "\t");
        line->name = strsep(&text, "\t");
        line->descriptor = strsep(&text, "\t");
        line->value = text;
        ck_assert_ptr_nonnull(line->value);
    }
    ck_assert_int_gt(api->count, 0);
    return api;
}

static void free_api(Api *api)
{
    free(api->text);
    free(api);
}

static bool same(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

static bool is_class_line(const Line *line)
{
    return same(line->kind, "class") || same(line->kind, "interface");
}

/* Faults are printed as they are found, so that one run shows them all. */
static int report(const char *class_name, const char *name, const char *descriptor,
                  const char *fault)
{
    if (fault)
        fprintf(stderr, "%s %s %s: %s\n", class_name, name, descriptor, fault);
    return fault != NULL;
}

static bool is_visible(const VmMember *member)
{
    return member->access & (VM_PUBLIC | VM_PROTECTED);
}

static const VmMember *own_member(const VmDeclaration *class, const Line *line)
{
    for (const VmMember *member = class->members; member && member->name; member++)
        if (is_visible(member) && vm_member_is(member, line->name, line->descriptor))
            return member;
    return NULL;
}

static const char *fault_of_class(const VmDeclaration *class, const Line *line)
{
    char interfaces[512] = "";
    for (const char *const *name = class->interfaces; name && *name; name++)
        snprintf(interfaces + strlen(interfaces), sizeof interfaces - strlen(interfaces), "%s%s",
                 interfaces[0] ? "," : "", *name);
    if (!(class->access & VM_PUBLIC) || class->access & VM_HIDDEN)
        return "is not public";
    if (same(line->kind, "interface") != ((class->access & VM_INTERFACE) != 0))
        return "is of the wrong kind";
    if (!same(class->super_name ? class->super_name : "-", line->name))
        return "has another superclass";
    return same(interfaces, line->value) ? NULL : "has other interfaces";
}

static const char *fault_of_member(const VmMember *member, const Line *line)
{
    if (!member)
        return "is missing";
    if ((strncmp(line->kind, "static", 6) == 0) != ((member->access & VM_STATIC) != 0))
        return "is of the wrong kind";
    if (vm_member_is_method(member))
        return member->native || member->access & VM_ABSTRACT ? NULL : "has no body";
    char value[256] = "";
    if (member->constant.kind == VM_CONSTANT_STRING)
        snprintf(value, sizeof value, "\"%s\"", member->constant.text);
    else if (member->constant.kind != VM_CONSTANT_NONE)
        snprintf(value, sizeof value, "%" PRId64, member->constant.number);
    return same(value, line->value) ? NULL : "has another value";
}

static const char *fault_of_present(const Line *line)
{
    const VmDeclaration *class = vm_library_find(line->class_name);
    if (!class)
        return "is missing";
    if (vm_later_standard(line->class_name, is_class_line(line) ? NULL : line->name,
                          line->descriptor))
        return "is said to be of a later standard";
    return is_class_line(line) ? fault_of_class(class, line)
                               : fault_of_member(own_member(class, line), line);
}

static void assert_no_faults(const char *list, const char *(*fault_of)(const Line *))
{
    Api *api = read_api(list);
    int faults = 0;
    for (const Line *line = api->lines; line < api->lines + api->count; line++)
        faults += report(line->class_name, line->name, line->descriptor, fault_of(line));
    free_api(api);
    ck_assert_int_eq(faults, 0);
}

static const char *const lists[] = {"spec/api-cldc-1.0.txt", "spec/api-midp-1.0.txt"};

TEST_EACH(the_table_has_every_class_and_member, lists)
{
    assert_no_faults(lists[_i], fault_of_present);
}

static const char *fault_of_nokias(const Line *line)
{
    const VmDeclaration *class = vm_maker_find("Nokia", line->class_name);
    if (!class)
        return "is missing";
    if (vm_library_find(line->class_name))
        return "is on every device";
    return is_class_line(line) ? fault_of_class(class, line)
                               : fault_of_member(own_member(class, line), line);
}

TEST(nokias_devices_have_every_class_and_member_of_nokias)
{
    assert_no_faults("spec/api-nokia-ui.txt", fault_of_nokias);
}

/* MIDP 2.0 took in the audio part of the media API, which the handsets that had it have whole. */
static const char *fault_of_media(const Line *line)
{
    const VmDeclaration *class = vm_find_on_any_device(line->class_name);
    if (!vm_is_media_class(line->class_name))
        return "is missing from the media API";
    if (vm_library_find(line->class_name))
        return "is on every device";
    const VmMember *member = is_class_line(line) ? NULL : own_member(class, line);
    return is_class_line(line) || member ? NULL : "is missing from the media API";
}

static const char *fault_of_later(const Line *line)
{
    if (strstr(line->class_name, "javax/microedition/media/"))
        return fault_of_media(line);
    const VmDeclaration *class = vm_library_find(line->class_name);
    if (class && (is_class_line(line) ? !(class->access & VM_HIDDEN) : !!own_member(class, line)))
        return "is in the table";
    const char *standard = vm_later_standard(
        line->class_name, is_class_line(line) ? NULL : line->name, line->descriptor);
    bool is_configuration = strncmp(line->class_name, "java/", 5) == 0;
    return same(standard, is_configuration ? "CLDC 1.1" : "MIDP 2.0") ? NULL
                                                                      : "is not given its standard";
}

TEST(what_came_later_is_absent_and_is_named_by_its_standard)
{
    assert_no_faults("spec/api-later.txt", fault_of_later);
}

/* With no member, whether the class is. */
static bool is_listed(Api *const *apis, const char *class_name, const VmMember *member)
{
    for (int list = 0; list < COUNT(lists); list++)
        for (const Line *line = apis[list]->lines; line < apis[list]->lines + apis[list]->count;
             line++)
            if (same(line->class_name, class_name) &&
                (!member || vm_member_is(member, line->name, line->descriptor)))
                return true;
    return false;
}

/* To override a listed method adds nothing to the API. */
static bool is_listed_or_inherited(Api *const *apis, const VmDeclaration *class,
                                   const VmMember *member)
{
    if (is_listed(apis, class->name, member))
        return true;
    if (!vm_member_is_method(member) || member->name[0] == '<' || !class->super_name)
        return false;
    for (const char *const *name = class->interfaces; name && *name; name++)
        if (is_listed_or_inherited(apis, vm_library_find(*name), member))
            return true;
    return is_listed_or_inherited(apis, vm_library_find(class->super_name), member);
}

TEST(the_table_shows_nothing_else)
{
    Api *apis[] = {read_api(lists[0]), read_api(lists[1])};
    int faults = 0;
    const VmDeclaration *class;
    for (size_t index = 0; (class = vm_library_at(index)); index++) {
        if (class->access & VM_HIDDEN)
            continue;
        if (!is_listed(apis, class->name, NULL))
            faults += report(class->name, "", "", "is not listed");
        for (const VmMember *member = class->members; member && member->name; member++)
            if (is_visible(member) && !is_listed_or_inherited(apis, class, member))
                faults += report(class->name, member->name, member->descriptor, "is not listed");
    }
    free_api(apis[0]);
    free_api(apis[1]);
    ck_assert_int_eq(faults, 0);
}
