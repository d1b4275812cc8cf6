#include "conformance/naming.h"

#include "support/suite.h"

#include <ctype.h>
#include <string.h>

/* The types that do not become a pointer to the Midp type of the same name. */
static const struct {
    const char *java, *c;
} types[] = {
    {"V", "void"},
    {"Z", "bool"},
    {"B", "int8_t"},
    {"C", "uint16_t"},
    {"S", "int16_t"},
    {"I", "int32_t"},
    {"J", "int64_t"},
    {"F", "float"},
    {"D", "double"},
    {"String", "char*"},
    {"Object", "void*"},
    {"Date", "int64_t"},     /* milliseconds since 1970 */
    {"TimeZone", "int32_t"}, /* its raw offset */
    {"AlertType", "MidpAlertType"},
    /* An interface of one method is a function and its context. */
    {"Runnable", "MidpRunnable,void*"},
    {"CommandListener", "MidpCommandListener,void*"},
    {"ItemStateListener", "MidpItemStateListener,void*"},
    {"RecordComparator", "MidpRecordComparator,void*"},
    {"RecordFilter", "MidpRecordFilter,void*"},
    {"SoundListener", "MidpSoundListener,void*"},
    /* One of several is a struct of them. */
    {"RecordListener", "MidpRecordListener*,void*"},
};

/* MIDlet is spelt as one word. */
static Text spelling(const char *class_name)
{
    Text name = {0};
    bool is_midlet = strncmp(class_name, "MIDlet", strlen("MIDlet")) == 0;
    APPEND(name, "%s%s", is_midlet ? "Mid" : "", class_name + (is_midlet ? strlen("MID") : 0));
    return name;
}

/* drawRGB is draw_rgb, and createRGBImage is create_rgb_image. */
static Text snake_case(const char *name)
{
    Text snake = {0};
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        bool starts_word = snake.text[0] && isupper(*at) && (!isupper(at[-1]) || islower(at[1]));
        APPEND(snake, "%s%c", starts_word ? "_" : "", tolower(*at));
    }
    return snake;
}

Text c_type_name(const char *class_name)
{
    Text name = {0};
    APPEND(name, "Midp%s", spelling(class_name).text);
    return name;
}

static Text upper_case(Text name)
{
    for (char *at = name.text; *at; at++)
        *at = (char)toupper((unsigned char)*at);
    return name;
}

Text c_status_name(const char *class_name)
{
    Text name = {0};
    APPEND(name, "MIDP_%s", snake_case(spelling(class_name).text).text);
    return upper_case(name);
}

Text c_constant_name(const Member *field)
{
    Text name = c_status_name(field->class_name);
    APPEND(name, "_%s", field->name);
    return upper_case(name);
}

Text c_cast_name(const char *from, const char *to)
{
    Text name = {0};
    APPEND(name, "midp_%s_as_%s", snake_case(from).text, snake_case(to).text);
    return name;
}

Text c_callback_name(const Member *method)
{
    return snake_case(method->name);
}

static bool is_constructor(const Member *method)
{
    return strcmp(method->kind, "constructor") == 0;
}

Text c_function_name(const Member *method)
{
    Text name = {0};
    APPEND(name, "midp_%s_%s", snake_case(spelling(method->class_name).text).text,
           snake_case(is_constructor(method) ? "new" : method->name).text);
    return name;
}

Text c_type(const char *java)
{
    Text c = {0};
    for (int i = 0; i < COUNT(types); i++)
        if (strcmp(java, types[i].java) == 0)
            APPEND(c, "%s", types[i].c);
    if (!c.text[0])
        APPEND(c, "%s*", c_type_name(java).text);
    return c;
}

/* Translates the type at `*descriptor`, and steps past it. An array is its elements and number. */
static Text read_type(const Member *method, const char **descriptor)
{
    const char *at = *descriptor + strspn(*descriptor, "[");
    const char *array = at == *descriptor ? "" : "*,int32_t";
    bool is_class = *at == 'L';
    const char *end = is_class ? strchr(at, ';') : at + 1, *start = end - 1;
    while (is_class && start[-1] != '/')
        start--;
    *descriptor = end + is_class;

    Text java = {0};
    APPEND(java, "%.*s", (int)(end - start), start);
    /* A DateField's Date may be null. */
    bool by_pointer =
        strcmp(java.text, "Date") == 0 && strcmp(method->class_name, "DateField") == 0;
    Text c = c_type(java.text);
    APPEND(c, "%s%s", by_pointer ? "*" : "", array);
    return c;
}

Text c_parameters(const Member *method)
{
    Text parameters = {0};
    for (const char *at = method->descriptor + 1; *at != ')';)
        APPEND(parameters, ",%s", read_type(method, &at).text);
    return parameters;
}

Text c_result(const Member *method)
{
    const char *at = strchr(method->descriptor, ')') + 1;
    if (!is_constructor(method))
        return read_type(method, &at);
    Text result = c_type_name(method->class_name);
    APPEND(result, "*");
    return result;
}

Text c_result_parameters(const Member *method)
{
    Text result = c_result(method), parameters = {0};
    char *rest = strcmp(result.text, "void") == 0 ? NULL : result.text;
    while (rest)
        APPEND(parameters, ",%s*", strsep(&rest, ","));
    return parameters;
}
