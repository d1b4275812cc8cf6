/* The game's files and properties. A file gets a plain name on the disk, and only a string in
 * suite.c holds the name that the JAR gave it. */
#include "port.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_NAME = 80 };

typedef struct {
    char text[LONGEST_NAME + 32];
} FileName;

/* In octal, because a hexadecimal escape would swallow the digits after it. "??" begins a trigraph.
 */
static void print_string(FILE *file, const char *text)
{
    fputc('"', file);
    for (; *text; text++) {
        if (*text < ' ' || *text > '~')
            fprintf(file, "\\%03o", (unsigned char)*text);
        else
            fprintf(file, "%s%c", strchr("\"\\?", *text) ? "\\" : "", *text);
    }
    fputc('"', file);
}

/* In lower case, since some disks take no notice of case. A long name keeps its end. */
static FileName plain_name(const char *name)
{
    FileName plain = {""};
    name += strspn(name, "/");
    if (strlen(name) > LONGEST_NAME)
        name += strlen(name) - LONGEST_NAME;
    for (size_t index = 0; name[index]; index++) {
        unsigned char byte = (unsigned char)name[index];
        bool is_plain = byte <= '~' && (isalnum(byte) || (index > 0 && strchr(".-", byte)));
        plain.text[index] = (char)(is_plain ? tolower(byte) : '_');
    }
    return plain;
}

/* No plain name has a '+', so a numbered one cannot be taken. */
static FileName choose_path(Port *port, MidpTable *taken, const char *name, int number)
{
    MidpArena *arena = &port->project->arena;
    FileName plain = plain_name(name), path;
    if (midp_table_get(taken, plain.text))
        snprintf(path.text, sizeof path.text, "res/%d+%.*s", number, LONGEST_NAME, plain.text);
    else
        snprintf(path.text, sizeof path.text, "res/%.*s", LONGEST_NAME, plain.text);
    char *copy = midp_arena_copy(arena, plain.text, strlen(plain.text));
    if (copy)
        midp_table_put(taken, arena, copy, copy);
    return path;
}

static void print_resources(FILE *file, Port *port)
{
    const MidpResource *resources = port->suite->resources;
    MidpTable taken = {0};
    for (int index = 0; resources[index].name; index++) {
        if (vm_suite_damage(port->suite, &resources[index]))
            continue;
        FileName path = choose_path(port, &taken, resources[index].name, index);
        project_add(port->project, path.text, resources[index].bytes, resources[index].size);
        fprintf(file, "static const uint8_t file_%d[] = {\n#include \"%s.bytes\"\n};\n", index,
                path.text);
    }
    fputs("\nconst MidpResource suite_resources[] = {\n", file);
    for (int index = 0; resources[index].name; index++) {
        if (vm_suite_damage(port->suite, &resources[index]))
            continue;
        fputs("    {", file);
        print_string(file, resources[index].name);
        fprintf(file, ", file_%d, sizeof file_%d - 1},\n", index, index);
    }
    fputs("    {NULL, NULL, 0},\n};\n", file);
}

static void print_properties(FILE *file, const MidpProperty *property)
{
    fputs("\nconst MidpProperty suite_properties[] = {\n", file);
    for (; property->name; property++) {
        fputs("    {", file);
        print_string(file, property->name);
        fputs(", ", file);
        print_string(file, property->value);
        fputs("},\n", file);
    }
    fputs("    {NULL, NULL},\n};\n", file);
}

/* The port's Makefile reads the name and the size from these lines. */
static void print_device(FILE *file, const VmHandset *handset)
{
    fputs("const MidpDevice *suite_choose_device(void *context)\n{\n    (void)context;\n", file);
    if (handset->is_resized)
        fprintf(file,
                "    static MidpDevice device;\n"
                "    device = midp_device_resized(midp_device_find(\"%s\"), %d, %d);\n"
                "    return &device;\n}\n\n",
                handset->device->name, handset->resized.canvas.width,
                handset->resized.canvas.height);
    else
        fprintf(file, "    return midp_device_find(\"%s\");\n}\n\n", handset->device->name);
}

static void print_suite(FILE *file, void *context)
{
    Port *port = context;
    fputs("/* The game's name, handset, files and properties. make turns each file in res/ into a\n"
          " * list of its bytes and a zero. */\n"
          "#include \"suite.h\"\n\n"
          "const char suite_name[] = ",
          file);
    print_string(file, port->suite->name);
    fputs(";\n\n", file);
    print_device(file, &port->handset);
    print_resources(file, port);
    print_properties(file, port->suite->properties);
}

void port_add_resources(Port *port)
{
    project_print(port->project, "suite.c", print_suite, port);
}
