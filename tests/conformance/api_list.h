/* One of Sun's lists of classes and members. */
#ifndef TESTS_CONFORMANCE_API_LIST_H
#define TESTS_CONFORMANCE_API_LIST_H

#include "conformance/naming.h"

typedef struct {
    char *text;
    Member members[1024];
    int count;
} List;

List *read_list(const char *name);
void free_list(List *list);

bool equal(const char *a, const char *b);
bool is_type(const Member *member);
bool is_field(const Member *member);

/* The members of its class that have its name. */
int count_named(const List *list, const Member *member);

/* NULL if the class is not in the list. */
const char *superclass_of(const List *list, const char *class_name);

#endif
