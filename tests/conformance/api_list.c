#include "conformance/api_list.h"

#include "conformance/reference.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

bool equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

List *read_list(const char *name)
{
    List *list = calloc(1, sizeof *list);
    ck_assert_ptr_nonnull(list);
    char *rest = list->text = read_reference(name, NULL);
    for (char *line; (line = next_line(&rest));) {
        ck_assert_int_lt(list->count, COUNT(list->members));
        Member *member = &list->members[list->count++];
        member->full_class_name = strsep(&line, "\t");
        member->class_name = strrchr(member->full_class_name, '/') + 1;
        member->kind = strsep(&line, "\t");
        member->name = strsep(&line, "\t");
        member->descriptor = strsep(&line, "\t");
        member->value = line;
        ck_assert_ptr_nonnull(member->value);
    }
    return list;
}

void free_list(List *list)
{
    free(list->text);
    free(list);
}

bool is_type(const Member *member)
{
    return equal(member->kind, "class") || equal(member->kind, "interface");
}

bool is_field(const Member *member)
{
    return strstr(member->kind, "field");
}

int count_named(const List *list, const Member *member)
{
    int count = 0;
    for (int i = 0; i < list->count; i++)
        count += equal(list->members[i].class_name, member->class_name) &&
                 equal(list->members[i].name, member->name);
    return count;
}

/* In the line of a class, the name is that of its superclass. */
const char *superclass_of(const List *list, const char *class_name)
{
    for (const Member *member = list->members; member < list->members + list->count; member++)
        if (is_type(member) && equal(member->class_name, class_name))
            return strrchr(member->name, '/') + 1;
    return NULL;
}
