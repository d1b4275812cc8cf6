/* midp.h against Sun's lists: it has every member of MIDP 1.0's classes, by the name and with the
 * types that a porter would guess, and nothing that came later. */
#include "conformance/naming.h"
#include "conformance/reference.h"
#include "support/process.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The classes that have a C API. `members` counts their lines in the list. */
static const struct {
    const char *name;
    int members;
    const char *callbacks; /* the struct that holds the methods which a subclass overrides */
} classes[] = {
    {"Canvas", 44, "MidpCanvasCallbacks"},
    {"Command", 13, NULL},
    {"CommandListener", 2, NULL},
    {"Display", 8, NULL},
    {"Displayable", 5, NULL},
    {"Font", 26, NULL},
    {"Graphics", 43, NULL},
    {"Image", 9, NULL},
    {"MIDlet", 9, "MidpMidletDescriptor"},
};

/* Members with no counterpart by the rule. The test fails when one of them gains it. */
static const struct {
    const char *class_name, *name, *descriptor_start, *reason;
} exceptions[] = {
    {"Display", "setCurrent", "(Ljavax/microedition/lcdui/Alert;", "it belongs with Alert"},
    {"MIDlet", "<init>", "()", "the phone makes the MIDlet, and calls the descriptor's `create`"},
};

typedef struct {
    char *text;
    Member members[1024];
    int count;
} List;

static bool equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

static List *read_list(const char *name)
{
    List *list = calloc(1, sizeof *list);
    ck_assert_ptr_nonnull(list);
    char *rest = list->text = read_reference(name, NULL);
    for (char *line; (line = next_line(&rest));) {
        ck_assert_int_lt(list->count, COUNT(list->members));
        Member *member = &list->members[list->count++];
        member->class_name = strrchr(strsep(&line, "\t"), '/') + 1;
        member->kind = strsep(&line, "\t");
        member->name = strsep(&line, "\t");
        member->descriptor = strsep(&line, "\t");
        member->value = line;
        ck_assert_ptr_nonnull(member->value);
    }
    return list;
}

static void free_list(List *list)
{
    free(list->text);
    free(list);
}

static bool is_type(const Member *member)
{
    return equal(member->kind, "class") || equal(member->kind, "interface");
}

static bool is_field(const Member *member)
{
    return strstr(member->kind, "field");
}

static int count_named(const List *list, const Member *member)
{
    int count = 0;
    for (int i = 0; i < list->count; i++)
        count += equal(list->members[i].class_name, member->class_name) &&
                 equal(list->members[i].name, member->name);
    return count;
}

static const char *callbacks_of(const Member *member)
{
    for (int i = 0; i < COUNT(classes); i++)
        if (equal(classes[i].name, member->class_name))
            return classes[i].callbacks;
    return NULL;
}

/* It gives its result directly, or else a status, and the result through a last argument. */
static bool has_types(const Function *function, const char *first, const Member *method)
{
    Text parameters = c_parameters(method), result = c_result(method), plain = {0}, throwing = {0};
    APPEND(plain, "%s(%s%s)", result.text, first, parameters.text);
    if (equal(result.text, "void"))
        APPEND(throwing, "MidpStatus(%s%s)", first, parameters.text);
    else
        APPEND(throwing, "MidpStatus(%s%s,%s*)", first, parameters.text, result.text);
    return equal(function->signature, plain.text) || equal(function->signature, throwing.text);
}

static Text leading_parameters(const Member *method)
{
    Text leading = {0};
    if (equal(method->kind, "method"))
        APPEND(leading, "%s*", c_type_name(method->class_name).text);
    else if (equal(method->kind, "constructor") && callbacks_of(method))
        APPEND(leading, "MidpPhone*,%s*,void*", callbacks_of(method));
    else
        APPEND(leading, "MidpPhone*");
    return leading;
}

/* A member of the class's struct of callbacks; for an interface, the type itself. */
static Text callback_name(const Member *method)
{
    if (!callbacks_of(method))
        return c_type_name(method->class_name);
    Text name = {0};
    APPEND(name, "%s.%s", callbacks_of(method), c_callback_name(method).text);
    return name;
}

static const Function *find_method(const Header *header, const Member *method, bool is_overloaded)
{
    Text name = c_function_name(method), leading = leading_parameters(method);
    Text callback = callback_name(method);
    size_t length = strlen(name.text);
    for (int i = 0; i < header->count; i++) {
        const Function *function = &header->functions[i];
        bool is_named =
            strncmp(function->name, name.text, length) == 0 &&
            (!function->name[length] || (is_overloaded && function->name[length] == '_'));
        if (is_named && has_types(function, leading.text, method))
            return function;
        if (equal(function->name, callback.text) && has_types(function, "void*", method))
            return function;
    }
    return NULL;
}

/* Whether there is a counterpart. What only a compiler and a linker can tell goes to `probe`. */
static bool has_counterpart(const Header *header, const List *list, const Member *member,
                            FILE *probe)
{
    if (is_type(member))
        return has_identifier(header, c_type_name(member->class_name).text);
    if (is_field(member)) {
        Text name = c_constant_name(member);
        fprintf(probe, "_Static_assert(%s == %s, \"%s\");\n", name.text, member->value, name.text);
        return has_identifier(header, name.text);
    }
    const Function *function = find_method(header, member, count_named(list, member) > 1);
    if (!function || strncmp(function->name, "midp_", 5) != 0)
        return function;
    fprintf(probe, "void (*use_%s)(void) = (void (*)(void))%s;\n", function->name, function->name);
    return has_identifier(header, c_function_name(member).text); /* one overload is plain */
}

static bool is_exception(const Member *member)
{
    for (int i = 0; i < COUNT(exceptions); i++)
        if (equal(member->class_name, exceptions[i].class_name) &&
            equal(member->name, exceptions[i].name) &&
            strstr(member->descriptor, exceptions[i].descriptor_start) == member->descriptor)
            return true;
    return false;
}

static void report(const Member *member, const char *fault)
{
    printf("%s.%s %s: %s\n", member->class_name, member->name, member->descriptor, fault);
    fflush(stdout);
}

TEST_EACH(every_member_of_a_class_has_its_counterpart, classes)
{
    Header header = read_header("");
    List *list = read_list("spec/api-midp-1.0.txt");
    FILE *probe = fopen("probe.c", "w");
    ck_assert_ptr_nonnull(probe);
    fputs("#include <midp/midp.h>\nint main(void) { return 0; }\n", probe);
    int members = 0, faults = 0;
    for (const Member *member = list->members; member < list->members + list->count; member++) {
        if (!equal(member->class_name, classes[_i].name))
            continue;
        members++;
        if (has_counterpart(&header, list, member, probe) == is_exception(member)) {
            report(member, is_exception(member) ? "is no longer an exception" : "is missing");
            faults++;
        }
    }
    fclose(probe);
    free_list(list);
    free_header(&header);
    ck_assert_int_eq(faults, 0);
    ck_assert_int_eq(members, classes[_i].members);

    Outcome built = run_command("%s %s -I'%s/midp/include' probe.c '%s/lib/libmidp.a' "
                                "$(pkg-config --libs libpng libxxhash)",
                                BUILD_CC, BUILD_CFLAGS, SOURCE_FOLDER, BUILD_FOLDER);
    ck_assert_msg(built.status == 0, "%.3000s", built.errors);
}

/* A later overload of an old method is known by its types; anything else by its name alone. */
static bool has_later_member(const Header *header, const Member *member, bool is_overload)
{
    if (is_type(member))
        return has_identifier(header, c_type_name(member->class_name).text);
    if (is_field(member))
        return has_identifier(header, c_constant_name(member).text);
    return find_method(header, member, true) ||
           (!is_overload && has_identifier(header, c_function_name(member).text));
}

static int count_later_members(const char *planted)
{
    Header header = read_header(planted);
    List *later = read_list("spec/api-later.txt");
    List *midp = read_list("spec/api-midp-1.0.txt"), *cldc = read_list("spec/api-cldc-1.0.txt");
    ck_assert_int_eq(later->count, 488);
    int found = 0;
    for (const Member *member = later->members; member < later->members + later->count; member++) {
        bool is_overload = count_named(midp, member) + count_named(cldc, member) > 0;
        if (!has_later_member(&header, member, is_overload))
            continue;
        found++;
        if (!*planted)
            report(member, "is not in MIDP 1.0 or CLDC 1.0");
    }
    free_list(later);
    free_list(midp);
    free_list(cldc);
    free_header(&header);
    return found;
}

TEST(nothing_comes_from_midp_2_or_cldc_1_1)
{
    ck_assert_int_eq(count_later_members(""), 0);
}

static const char *const planted_members[] = {
    "typedef struct MidpSprite MidpSprite;",
    "enum { MIDP_FONT_FONT_INPUT_TEXT = 1 };",
    "#define MIDP_DISPLAY_ALERT 3\n",
    "void midp_graphics_draw_rgb(MidpGraphics *g);",
    "int32_t midp_random_next_int_below(MidpRandom *random, int32_t bound);",
    "MidpStatus midp_font_get_font_for(MidpPhone *phone, int32_t use, const MidpFont **font);",
};

TEST_EACH(a_planted_later_member_is_found, planted_members)
{
    ck_assert_int_eq(count_later_members(planted_members[_i]), 1);
}
