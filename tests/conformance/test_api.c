/* midp.h against Sun's lists: it has every member of MIDP 1.0's classes, by the name and with the
 * types that a porter would guess, and nothing that came later. Nokia's headers are held to their
 * list in the same way. */
#include "conformance/api_list.h"
#include "support/process.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

/* How a class's overridable methods are given: as a struct of callbacks, or as one function. */
static const struct {
    const char *class_name, *type;
} callbacks[] = {
    {"Canvas", "MidpCanvasCallbacks*"},
    {"MIDlet", "MidpMidletDescriptor*"},
    {"RecordListener", "MidpRecordListener*"},
    {"TimerTask", "MidpRunnable"},
};

/* Members with no meaning in C. NULL is the whole class, and the superclass's name is its type
 * alone. The test fails when one gains a meaning. */
static const struct {
    const char *class_name, *name, *reason;
} exceptions[] = {
    {"AlertType", "<init>", "the types are an enum, to which a game cannot add"},
    {"DirectUtils", "java/lang/Object", "it has only static methods, so it needs no type"},
    {"DeviceControl", "java/lang/Object", "the same"},
    {"FullCanvas", "javax/microedition/lcdui/Canvas", "it is a plain MidpCanvas"},
    {"FullCanvas", "<init>", "midp_full_canvas_new gives that"},
    {"FullCanvas", "addCommand", "Displayable's function refuses"},
    {"FullCanvas", "setCommandListener", "the same"},
    {"HttpConnection", NULL, "the phone has no network"},
    {"MIDlet", "<init>", "the phone makes the MIDlet, and calls the descriptor's `create`"},
};

static const char *callbacks_of(const Member *member)
{
    for (int i = 0; i < COUNT(callbacks); i++)
        if (equal(callbacks[i].class_name, member->class_name))
            return callbacks[i].type;
    return NULL;
}

/* It gives its result directly, or else a status, and the result through the last arguments. */
static bool has_types(const Function *function, const char *first, const Member *method)
{
    Text parameters = c_parameters(method), plain = {0}, throwing = {0};
    APPEND(plain, "%s(%s%s)", c_result(method).text, first, parameters.text);
    APPEND(throwing, "MidpStatus(%s%s%s)", first, parameters.text,
           c_result_parameters(method).text);
    return equal(function->signature, plain.text) || equal(function->signature, throwing.text);
}

static Text leading_parameters(const Member *method)
{
    if (equal(method->kind, "method"))
        return c_type(method->class_name);
    Text leading = {"MidpPhone*"};
    if (equal(method->kind, "constructor") && callbacks_of(method))
        APPEND(leading, ",%s,void*", callbacks_of(method));
    return leading;
}

/* A member of the class's struct of callbacks; for an interface of one method, the type itself. */
static Text callback_name(const Member *method)
{
    const char *type = callbacks_of(method);
    if (!type)
        return c_type_name(method->class_name);
    Text name = {0};
    APPEND(name, "%.*s.%s", (int)strcspn(type, "*"), type, c_callback_name(method).text);
    return name;
}

static Function *find_method(const Header *header, const Member *method, bool is_overloaded)
{
    Text name = c_function_name(method), leading = leading_parameters(method);
    Text callback = callback_name(method);
    size_t length = strlen(name.text);
    for (int i = 0; i < header->count; i++) {
        Function *function = &header->functions[i];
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

/* An override, such as Gauge.setLabel, is served by the function of the method that it overrides,
 * which has a line of its own. There has to be a cast to that class. */
static bool is_served_above(const Header *header, const List *list, const Member *method)
{
    if (!equal(method->kind, "method"))
        return false;
    for (const char *above = method->class_name; (above = superclass_of(list, above));)
        for (const Member *other = list->members; other < list->members + list->count; other++)
            if (equal(other->class_name, above) && equal(other->name, method->name) &&
                equal(other->descriptor, method->descriptor))
                return has_identifier(header, c_cast_name(method->class_name, above).text);
    return false;
}

static bool has_method(Header *header, const List *list, const Member *method, FILE *probe)
{
    bool is_overloaded = count_named(list, method) > 1;
    Function *function = find_method(header, method, is_overloaded);
    if (!function)
        return is_served_above(header, list, method);
    function->signature[0] = '\0'; /* so that it cannot pass for a second member */
    if (strncmp(function->name, "midp_", 5) != 0)
        return true;
    fprintf(probe, "void (*use_%s)(void) = (void (*)(void))%s;\n", function->name, function->name);
    return has_identifier(header, c_function_name(method).text); /* one overload is plain */
}

/* Whether there is a counterpart. What only a compiler and a linker can tell goes to `probe`. */
static bool has_counterpart(Header *header, const List *list, const Member *member, FILE *probe)
{
    /* An exception is a status, and to construct one is to return that, or to call midp_throw. */
    if (strstr(member->class_name, "Exception"))
        return has_identifier(header, c_status_name(member->class_name).text);
    if (is_type(member))
        return has_identifier(header, c_type_name(member->class_name).text);
    if (!is_field(member))
        return has_method(header, list, member, probe);

    /* A field that holds an object has no value to compare. It is an enum's member for AlertType,
     * and a macro of the phone for List.SELECT_COMMAND. */
    Text name = c_constant_name(member);
    bool is_defined = has_identifier(header, name.text);
    if (is_defined && *member->value)
        fprintf(probe, "_Static_assert(%s == %s, \"%s\");\n", name.text, member->value, name.text);
    return is_defined;
}

static bool is_exception(const Member *member)
{
    for (int i = 0; i < COUNT(exceptions); i++)
        if (equal(member->class_name, exceptions[i].class_name) &&
            (!exceptions[i].name || equal(member->name, exceptions[i].name)))
            return true;
    return false;
}

static void report(const Member *member, const char *fault)
{
    printf("%s.%s %s: %s\n", member->class_name, member->name, member->descriptor, fault);
    fflush(stdout);
}

typedef struct {
    const char *list;
    int count;
    const char *headers; /* besides midp.h */
} Api;

static const Api apis[] = {
    {"spec/api-midp-1.0.txt", 476, ""},
    {"spec/api-nokia-ui.txt", 77, MAKERS_HEADERS},
};

/* Walks the whole list, as if the header lacked the function `hidden`, and writes probe.c. */
static int count_faults(Api api, const char *hidden)
{
    Header header = read_header(api.headers);
    for (int i = 0; i < header.count; i++)
        if (equal(header.functions[i].name, hidden))
            header.functions[i].name[0] = '\0';
    List *list = read_list(api.list);
    ck_assert_int_eq(list->count, api.count);
    FILE *probe = fopen("probe.c", "w");
    ck_assert_ptr_nonnull(probe);
    fprintf(probe, "#include <midp/midp.h>\n%sint main(void) { return 0; }\n", api.headers);
    int faults = 0;
    for (const Member *member = list->members; member < list->members + list->count; member++) {
        if (has_counterpart(&header, list, member, probe) != is_exception(member))
            continue;
        faults++;
        if (!*hidden)
            report(member, is_exception(member) ? "is no longer an exception" : "is missing");
    }
    fclose(probe);
    free_list(list);
    free_header(&header);
    return faults;
}

static const char *const hidden_functions[] = {
    "midp_item_set_label",
    "midp_timer_schedule_on_date", /* another overload has the same types */
    "MidpRecordListener.record_changed",
};

TEST_EACH(a_missing_counterpart_is_noticed, hidden_functions)
{
    ck_assert_int_eq(count_faults(apis[0], hidden_functions[_i]), 1);
}

TEST_EACH(every_member_of_every_class_has_its_counterpart, apis)
{
    ck_assert_int_eq(count_faults(apis[_i], ""), 0);
    Outcome built = run_command("%s %s -I'%s/midp/include' probe.c '%s/lib/libmidp.a' "
                                "$(pkg-config --libs libpng zlib libxxhash)",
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
