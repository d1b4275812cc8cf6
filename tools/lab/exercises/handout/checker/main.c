/* The checker of the collision exercises. check.sh builds and runs this program.
 *
 * judge.c takes one file through compiler.c, floating.c and learner.c. student.c does that for each
 * file of a folder, and table.c prints the marks. exercises/ has a file for each exercise. */
#include "table.h"

#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const char *option; /* --brief, --explain, --csv, or empty */
    char **paths;
    int count;
} Request;

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static Style style_for(Request request, Style usual)
{
    if (strcmp(request.option, "--brief") == 0)
        return STYLE_BRIEF;
    return strcmp(request.option, "--explain") == 0 ? STYLE_EXPLAIN : usual;
}

static bool files_pass(const Workshop *workshop, Request request)
{
    Style style = style_for(request, request.count == 1 ? STYLE_EXPLAIN : STYLE_BRIEF);
    bool has_passed = true;
    for (int index = 0; index < request.count; index++) {
        if (is_folder(request.paths[index]))
            continue;
        has_passed &= judge(workshop, request.paths[index], style).mark == MARK_PASS;
        if (style == STYLE_EXPLAIN && request.count > 1)
            printf("\n----\n\n");
    }
    return has_passed;
}

/* Returns the number of students. */
static int mark_folders(const Workshop *workshop, Request request, Student *students)
{
    int count = 0;
    for (int index = 0; index < request.count; index++) {
        char *path = request.paths[index];
        if (!is_folder(path))
            continue;
        for (char *last = path + strlen(path) - 1; last > path && *last == '/'; last--)
            *last = '\0';
        students[count++] = mark_student(workshop, path, style_for(request, STYLE_FAILURES));
    }
    return count;
}

static bool all_pass(const Workshop *workshop, Request request)
{
    /* The lines about single files go to the errors, so that the output is CSV alone. */
    bool wants_csv = strcmp(request.option, "--csv") == 0;
    int output = dup(STDOUT_FILENO);
    if (wants_csv)
        dup2(STDERR_FILENO, STDOUT_FILENO);
    bool has_passed = files_pass(workshop, request);
    Student *students = allocate(request.count, sizeof *students);
    int count = mark_folders(workshop, request, students);
    fflush(stdout);
    dup2(output, STDOUT_FILENO);
    if (wants_csv)
        print_csv(students, count);
    else if (count > 0)
        print_table(students, count);
    for (int index = 0; index < count; index++) {
        has_passed &= exercises_passed(&students[index]) == EXERCISE_COUNT;
        free(students[index].name);
    }
    free(students);
    return has_passed;
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--list") == 0) {
        for (int index = 0; index < EXERCISE_COUNT; index++)
            puts(exercises[index]->file);
        return EXIT_SUCCESS;
    }
    if (argc < 5) {
        fprintf(stderr, "usage: checker --list | checker HANDOUT WORKSHOP OPTION PATH...\n");
        return EXIT_CANNOT_CHECK;
    }
    setlocale(LC_CTYPE, "C.UTF-8"); /* for the widths of students' names */
    Workshop workshop = workshop_open(argv[1], argv[2]);
    bool has_passed = all_pass(&workshop, (Request){argv[3], argv + 4, argc - 4});
    workshop_close(&workshop);
    require(fflush(stdout) == 0 && !ferror(stdout), "checker: cannot write the report");
    return has_passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
