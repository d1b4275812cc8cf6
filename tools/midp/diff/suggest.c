/* Suggests the fields to --watch when an argument differs: those that feed it in the original. */
#include "flow.h"
#include "report.h"

#include "host/util/values.h"
#include "vm/vm.h"

#include <stdlib.h>
#include <string.h>

/* ---- The call's place ---- */

enum { MAX_DEPTH = 16 };

static VmMethod *method_with_key(VmLoader *loader, const char *wanted)
{
    VmKey key;
    size_t class_length = strcspn(wanted, ".");
    for (const MidpResource *file = loader->suite->classes; file->name; file++) {
        vm_key(file->name, NULL, &key);
        bool is_named =
            strlen(key.text) == class_length && strncmp(key.text, wanted, class_length) == 0;
        VmClass *class = is_named ? vm_loader_find(loader, file->name) : NULL;
        for (int32_t index = 0; class && index < class->method_count; index++) {
            vm_key(class->name, class->methods[index].member, &key);
            if (strcmp(key.text, wanted) == 0)
                return &class->methods[index];
        }
    }
    return NULL;
}

static bool calls(CallSite site, const VmMethod *inner)
{
    const VmMethod *callee = site.method ? flow_callee(site) : NULL;
    return callee &&
           (!inner || vm_member_is(callee->member, inner->member->name, inner->member->descriptor));
}

/* Reads "KEY +OFFSET ...", and returns the depth. It stops at a frame that did not call the one
 * inside it, as when a class's initialiser runs. */
static int read_stack(VmLoader *loader, const char *text, CallSite *stack)
{
    char copy[COMMENT_SIZE], *rest = copy;
    snprintf(copy, sizeof copy, "%s", text);
    for (int depth = 0;; depth++) {
        const char *key = strsep(&rest, " "), *offset = strsep(&rest, " ");
        int64_t number;
        if (depth == MAX_DEPTH || !offset || offset[0] != '+' ||
            !midp_value_number(offset + 1, 0, UINT16_MAX, &number))
            return depth;
        stack[depth] = (CallSite){method_with_key(loader, key), (int32_t)number};
        if (!calls(stack[depth], depth > 0 ? stack[depth - 1].method : NULL))
            return depth;
    }
}

/* ---- From the arguments in the trace to those in Java ---- */

/* For each argument in the trace, a word of the Java arguments that make it, counting from 0. */
static const struct {
    const char *call, *method, *arguments;
} traced_methods[] = {
    {"drawLine", "drawLine", "0 1 2 3"},
    {"drawRect", "drawRect", "0 1 2 3"},
    {"fillRect", "fillRect", "0 1 2 3"},
    {"drawArc", "drawArc", "0 1 2 3 4 5"},
    {"fillArc", "fillArc", "0 1 2 3 4 5"},
    {"drawRoundRect", "drawRoundRect", "0 1 2 3 4 5"},
    {"fillRoundRect", "fillRoundRect", "0 1 2 3 4 5"},
    {"drawImage", "drawImage", "0 1 2 3 4"},
    {"drawString", "drawString", "0 1 2 3"},
    {"drawString", "drawChar", "0 1 2 3"},
    {"drawString", "drawSubstring", "012 3 4 5"},
    {"drawString", "drawChars", "012 3 4 5"},
    {"drawPolygon", "drawTriangle", "012345 6"},
    {"fillPolygon", "fillTriangle", "012345 6"},
    {"drawPolygon", "drawPolygon", "01234 5"},
    {"fillPolygon", "fillPolygon", "01234 5"},
    {"blitToScreen", "blitToScreen", "- 0 1"},
    {"createImage", "createImage", "012"},
    {"sleep", "sleep", "0"},
    {"wait", "wait", "0"},
    {"schedule", "schedule", "1 2"},
    {"scheduleAtFixedRate", "scheduleAtFixedRate", "1 2"},
    {"addRecord", "addRecord", "- - 012"},
    {"setRecord", "setRecord", "- 0 123"},
    {"deleteRecord", "deleteRecord", "- 0"},
    {"openRecordStore", "openRecordStore", "0"},
    {"deleteRecordStore", "deleteRecordStore", "0"},
};

/* NULL if the line does not show the arguments of that method. */
static const char *arguments_of(const Line *line, const VmMethod *method)
{
    for (size_t index = 0; index < sizeof traced_methods / sizeof traced_methods[0]; index++)
        if (line_is(line, traced_methods[index].call) && method->owner->is_library &&
            strcmp(method->member->name, traced_methods[index].method) == 0)
            return traced_methods[index].arguments;
    return NULL;
}

/* Both the `positions` and the result have a bit for each argument. */
static unsigned java_arguments(const char *words, unsigned positions)
{
    unsigned arguments = 0;
    for (; *words; words++) {
        if (*words == ' ')
            positions >>= 1;
        else if (*words != '-' && positions & 1)
            arguments |= 1U << (*words - '0');
    }
    return arguments;
}

/* A wrong origin moves the clip too, so the origin comes first. */
static GraphicsState state_that_differs(Differences differences)
{
    return differences.origin  ? STATE_ORIGIN
           : differences.clip  ? STATE_CLIP
           : differences.color ? STATE_COLOR
                               : STATE_NONE;
}

static Sources find_sources(VmLoader *loader, const Comparison *comparison)
{
    CallSite stack[MAX_DEPTH];
    int depth = read_stack(loader, comparison->traces[0]->history->stack, stack);
    const char *words = depth ? arguments_of(comparison->lines[0], flow_callee(stack[0])) : NULL;
    if (!words)
        return (Sources){.count = 0};
    Differences differences = find_differences(comparison);
    unsigned arguments = java_arguments(words, differences.positions);
    return flow_find_sources(stack, depth, arguments,
                             arguments ? STATE_NONE : state_that_differs(differences));
}

/* ---- The fields' names ---- */

/* The field that --watch takes a name for; NULL if it would refuse the name. */
static const VmField *field_named(VmLoader *loader, const Names *names, const char *name)
{
    const char *key = midp_table_get(&names->keys_by_name, name);
    VmField *field;
    return vm_find_watched_field(loader, key ? key : name, &field) ? NULL : field;
}

/* The porter's name if there is one, or else Java's, or the key if other fields share that. */
static Name name_to_watch(VmLoader *loader, const Names *names, const VmField *field)
{
    VmKey key;
    vm_key(field->owner->name, field->member, &key);
    Name name = names_show(names, key.text);
    if (field_named(loader, names, name.text) != field)
        name = names_show(&(Names){.arena.limit = 0}, key.text);
    if (field_named(loader, names, name.text) != field)
        snprintf(name.text, sizeof name.text, "%s", key.text);
    return name;
}

static bool is_watched(VmLoader *loader, const Report *report, const VmField *field)
{
    Name name;
    for (const char *rest = report->watched; names_take_next(&rest, &name);)
        if (field_named(loader, report->names, name.text) == field)
            return true;
    return false;
}

/* An inner class has a $ in its name, which a shell would expand. */
static void print_for_shell(FILE *file, const char *text)
{
    bool is_plain = !text[strspn(text, NAME_CHARACTERS ".,:/")];
    fputs(is_plain ? "" : "'", file);
    for (; *text; text++)
        if (*text == '\'')
            fputs("'\\''", file);
        else
            fputc(*text, file);
    fputs(is_plain ? "" : "'", file);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const Name *)a)->text, ((const Name *)b)->text);
}

static void print_sources(FILE *file, VmLoader *loader, const Report *report, Sources sources)
{
    Name names[MAX_SOURCES];
    size_t count = 0;
    for (int index = 0; index < sources.count; index++)
        if (!is_watched(loader, report, sources.fields[index]))
            names[count++] = name_to_watch(loader, report->names, sources.fields[index]);
    qsort(names, count, sizeof *names, compare_names);
    char list[sizeof names + MAX_SOURCES] = "";
    for (size_t index = 0; index < count; index++)
        snprintf(list + strlen(list), sizeof list - strlen(list), "%s%s", index > 0 ? "," : "",
                 names[index].text);
    if (!list[0])
        return;
    fputs("\nIn the original, that value comes from these fields. To find the step in which one "
          "goes\nwrong, name them in MIDP_WATCH, and verify with:\n    --watch ",
          file);
    print_for_shell(file, list);
    fputc('\n', file);
}

void suggest_watches(FILE *file, const Comparison *comparison, const Report *report)
{
    VmLoader loader;
    if (vm_open_classes_of_any_device(&loader, report->suite))
        print_sources(file, &loader, report, find_sources(&loader, comparison));
    vm_loader_close(&loader);
}
