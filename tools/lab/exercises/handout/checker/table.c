#include "table.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* The column of each student's total follows those of the exercises. */
enum { TOTAL = EXERCISE_COUNT, COLUMN_COUNT, MAX_CELL = 32 };

typedef struct {
    const Student *students;
    int count;
} Class;

typedef struct {
    char text[MAX_CELL];
} Cell;

int exercises_passed(const Student *student)
{
    int passed = 0;
    for (int exercise = 0; exercise < EXERCISE_COUNT; exercise++)
        passed += student->marks[exercise] == MARK_PASS;
    return passed;
}

static int passes_in(const Student *student, int column)
{
    return column == TOTAL ? exercises_passed(student) : student->marks[column] == MARK_PASS;
}

static int column_total(Class class, int column)
{
    int total = 0;
    for (int row = 0; row < class.count; row++)
        total += passes_in(&class.students[row], column);
    return total;
}

/* Row -1 has the headings, and the row after the last student has the totals. */
static const char *name_in(Class class, int row)
{
    if (row < 0)
        return "student";
    return row < class.count ? class.students[row].name : "total";
}

static Cell cell_in(Class class, int row, int column, const char *const words[])
{
    Cell cell = {"total"};
    if (row == class.count)
        snprintf(cell.text, MAX_CELL, "%d", column_total(class, column));
    else if (row >= 0 && column == TOTAL)
        snprintf(cell.text, MAX_CELL, "%d", exercises_passed(&class.students[row]));
    else if (row >= 0)
        snprintf(cell.text, MAX_CELL, "%s", words[class.students[row].marks[column]]);
    else if (column != TOTAL)
        snprintf(cell.text, MAX_CELL, "%.*s", (int)strcspn(exercises[column]->file, "."),
                 exercises[column]->file);
    return cell;
}

/* ---- For a reader ---- */

static const char *const table_words[] = {
    [MARK_NOT_BEGUN] = "-", [MARK_FAIL] = "FAIL", [MARK_PASS] = "pass"};

/* With the space before it. */
static int width_of(Class class, int column)
{
    return 1 + (int)greater((int)strlen(cell_in(class, -1, column, table_words).text),
                            (int)strlen(table_words[MARK_PASS]));
}

static int terminal_width(void)
{
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : INT_MAX;
}

static void print_columns(Class class, int name_width, int first, int end)
{
    printf("\n");
    for (int row = -1; row <= class.count; row++) {
        const char *name = name_in(class, row);
        printf("%s%*s", name, name_width - columns_of(name), "");
        for (int column = first; column < end; column++)
            printf("%*s", width_of(class, column), cell_in(class, row, column, table_words).text);
        printf("\n");
    }
}

void print_table(const Student *students, int count)
{
    Class class = {students, count};
    int name_width = 0;
    for (int row = -1; row <= count; row++)
        name_width = (int)greater(name_width, columns_of(name_in(class, row)) + 1);
    for (int first = 0, end = 1; first < COLUMN_COUNT; first = end++) {
        int room = terminal_width() - name_width - width_of(class, first);
        for (; end < COLUMN_COUNT && width_of(class, end) <= room; end++)
            room -= width_of(class, end);
        print_columns(class, name_width, first, end);
    }
    printf("\nA total counts passes, of %d exercises. A - is missing, or not written yet.\n",
           EXERCISE_COUNT);
}

/* ---- For a spreadsheet ---- */

/* A spreadsheet takes a cell that starts with one of these signs for a formula, and runs it. */
static void print_csv_text(const char *text)
{
    char first = text[strspn(text, " ")];
    fputs(first && strchr("=+-@", first) ? "\"'" : "\"", stdout);
    for (; *text; text++)
        printf(*text == '"' ? "\"%c" : "%c", *text);
    putchar('"');
}

void print_csv(const Student *students, int count)
{
    static const char *const words[] = {
        [MARK_NOT_BEGUN] = "", [MARK_FAIL] = "0", [MARK_PASS] = "1"};
    Class class = {students, count};
    for (int row = -1; row <= count; row++) {
        print_csv_text(name_in(class, row));
        for (int column = 0; column < COLUMN_COUNT; column++)
            printf(",%s", cell_in(class, row, column, words).text);
        printf("\n");
    }
}
