#include "classroom.h"

#include <check.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void enter_handout(void)
{
    enter_scratch_folder();
    ck_assert_int_eq(run_command(LAB " --exercises 'class 1/hand out'").status, 0);
    ck_assert_int_eq(chdir("class 1/hand out"), 0);
}

void write_answer(const char *path, const char *exercise, const char *body)
{
    write_answer_after("#include <stdio.h>", path, exercise, body);
}

void write_answer_after(const char *helpers, const char *path, const char *exercise,
                        const char *body)
{
    char *skeleton = read_file(exercise, NULL), text[8192];
    const char *gap = strstr(skeleton, "not_written_yet();");
    ck_assert_ptr_nonnull(gap);
    snprintf(text, sizeof text, "%s\n%.*s%s\n}\n", helpers, (int)(gap - skeleton), skeleton, body);
    write_text(path, text);
    free(skeleton);
}

void assert_says(const char *text, const char *words)
{
    char *joined = calloc(strlen(text) + 1, 1), *end = joined;
    ck_assert_ptr_nonnull(joined);
    for (const char *next = text; *next; next++)
        if (!isspace((unsigned char)*next))
            *end++ = *next;
        else if (!isspace((unsigned char)next[1]))
            *end++ = ' ';
    ck_assert_msg(strstr(joined, words), "no \"%s\" in:\n%.1500s", words, text);
    free(joined);
}

void assert_opens_in_lab(const char *report)
{
    const char *options = strstr(report, " --lesson ");
    ck_assert_msg(options, "no lab command in:\n%.1500s", report);
    int length = (int)strcspn(options, "\n");
    Outcome lab = run_command(LAB "%.*s --headless --frames 1", length, options);
    ck_assert_msg(lab.status == 0, "lab%.*s: %s", length, options, lab.errors);
}
