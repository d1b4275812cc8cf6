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
    /* An interface of one method is a function and its context. */
    {"Runnable", "MidpRunnable,void*"},
    {"CommandListener", "MidpCommandListener,void*"},
};

/* MIDlet is spelt as one word. */
static const char *spelling(const char *class_name)
{
    return strcmp(class_name, "MIDlet") == 0 ? "Midlet" : class_name;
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
    APPEND(name, "Midp%s", spelling(class_name));
    return name;
}

Text c_constant_name(const Member *field)
{
    Text name = {0};
    APPEND(name, "MIDP_%s_%s", snake_case(spelling(field->class_name)).text, field->name);
    for (char *at = name.text; *at; at++)
        *at = (char)toupper((unsigned char)*at);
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
    APPEND(name, "midp_%s_%s", snake_case(spelling(method->class_name)).text,
           snake_case(is_constructor(method) ? "new" : method->name).text);
    return name;
}

/* Translates the type at `*descriptor`, and steps past it. An array is its elements and number. */
static Text read_type(const char **descriptor)
{
    const char *at = *descriptor + strspn(*descriptor, "[");
    const char *array = at == *descriptor ? "" : "*,int32_t";
    bool is_class = *at == 'L';
    const char *end = is_class ? strchr(at, ';') : at + 1, *start = end - 1;
    while (is_class && start[-1] != '/')
        start--;
    *descriptor = end + is_class;

    Text java = {0}, c = {0};
    APPEND(java, "%.*s", (int)(end - start), start);
    for (int i = 0; i < COUNT(types); i++)
        if (strcmp(java.text, types[i].java) == 0)
            APPEND(c, "%s%s", types[i].c, array);
    if (!c.text[0])
        APPEND(c, "%s*%s", c_type_name(java.text).text, array);
    return c;
}

Text c_parameters(const Member *method)
{
    Text parameters = {0};
    for (const char *at = method->descriptor + 1; *at != ')';)
        APPEND(parameters, ",%s", read_type(&at).text);
    return parameters;
}

Text c_result(const Member *method)
{
    const char *at = strchr(method->descriptor, ')') + 1;
    if (!is_constructor(method))
        return read_type(&at);
    Text result = c_type_name(method->class_name);
    APPEND(result, "*");
    return result;
}
