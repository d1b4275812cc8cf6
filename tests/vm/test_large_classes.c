/* Each limit on a class, from both sides. It takes a line of superclasses to reach them. */
#include "vm/trial.h"

#include <stdio.h>
#include <stdlib.h>

enum { MEMBERS_A_CLASS = 200 };

typedef enum { SUPERCLASSES, INTERFACES, METHODS, FIELDS } Kind;

static const struct {
    Kind kind;
    int count;
    const char *outcome;
} sizes[] = {
    {SUPERCLASSES, 63, "1"}, {SUPERCLASSES, 64, "nested too deeply"},
    {INTERFACES, 256, "1"},  {INTERFACES, 257, "too many interfaces"},
    {METHODS, 4080, "1"},    {METHODS, 4097, "more than 4096 virtual methods"},
    {FIELDS, 8180, "1"},     {FIELDS, 8193, "more than 65536 bytes"},
};

/* The last of the line is called Last. */
static void write_line(FILE *source, Kind kind, int count)
{
    int share = kind == SUPERCLASSES ? 1 : kind == INTERFACES ? 8 : MEMBERS_A_CLASS, classes = 0;
    for (int index = 0; index < count; index++) {
        if (index % share == 0)
            fprintf(source, " class C%d", classes++);
        if (index % share == 0 && index > 0)
            fprintf(source, " extends C%d", classes - 2);
        if (kind == INTERFACES)
            fprintf(source, " implements I%d", index);
        else if (kind == METHODS)
            fprintf(source, " method m%d ()V return", index);
        else if (kind == FIELDS)
            fprintf(source, " field f%d J", index);
    }
    fprintf(source, " class Last extends C%d static field x I", classes - 1);
    for (int index = 0; kind == INTERFACES && index < count; index++)
        fprintf(source, " interface class I%d", index);
}

TEST_EACH(a_class_loads_up_to_each_limit_and_is_refused_past_it, sizes)
{
    char *text = NULL;
    size_t size;
    FILE *source = open_memstream(&text, &size);
    ck_assert_ptr_nonnull(source);
    fputs(MAIN "getstatic Last x I pop iconst_1 ireturn", source);
    write_line(source, sizes[_i].kind, sizes[_i].count);
    ck_assert_int_eq(fclose(source), 0);
    assert_outcome(text, sizes[_i].outcome);
    free(text);
}
