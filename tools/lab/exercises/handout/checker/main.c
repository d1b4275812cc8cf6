/* Judges one compiled answer. check.sh builds and runs this program. */
#include "learner.h"
#include "show.h"

#include <ctype.h>
#include <signal.h>
#include <string.h>

enum { MAX_PRINTED_LINES = 10 };

typedef struct {
    Learner learner;
    bool explains;
    const Exercise *exercise;
    const Round *round;
} Check;

static const struct {
    const char *verdict, *hint;
} endings[] = {
    [NOT_WRITTEN] = {"not written yet", "Replace the line not_written_yet(); with your answer."},
    [EXITED] = {"ends the program", "Return the answer. Do not call exit."},
    [CRASHED] = {"crashes", "Look for a bad pointer or index, a failed assert, or a function that "
                            "calls itself for ever."},
    [TIMED_OUT] = {"endless loop, or far too slow",
                   "Does each loop end for these numbers? The answer needs no loop over pixels."},
};

/* Runs the case again, by itself, for a learner who debugs with printf. */
static void show_printed(const Check *check, Case it)
{
    FILE *printed = tmpfile();
    require(printed != NULL, "checker: tmpfile");
    Cases one = {&it, 1};
    run_free(learner_run(&check->learner, check->round, one, printed), one);
    rewind(printed);
    char line[100];
    for (int count = 0; count < MAX_PRINTED_LINES && fgets(line, sizeof line, printed); count++) {
        printf("%s    | ", count ? "" : "\nFor this case your code prints:\n");
        for (const char *next = line; *next && *next != '\n'; next++)
            putchar(iscntrl((unsigned char)*next) ? ' ' : *next);
        putchar('\n');
    }
    fclose(printed);
}

static void show_case(const Check *check, Case it)
{
    show_call(check->exercise, case_scaled(it, check->round));
    show_picture(it, check->exercise->form, check->round);
}

static void show_help(const Check *check, Case it, const char *hint)
{
    show_printed(check, it);
    show_paragraph("Hint:", hint);
    show_lab_command(check->exercise, case_scaled(it, check->round));
}

/* `fatal` is NULL if the run ended before it came to a case. */
static void report_ending(const Check *check, const Run *run, const Case *fatal)
{
    printf("FAIL %s: %s", check->learner.name,
           run->ending == NOT_LOADED ? run->problem : endings[run->ending].verdict);
    if (run->ending == CRASHED)
        printf(" (%s)", strsignal(run->signal));
    printf("\n");
    if (!check->explains || !fatal || run->ending == NOT_LOADED)
        return;
    if (run->ending == NOT_WRITTEN) {
        show_paragraph("Hint:", endings[NOT_WRITTEN].hint);
        return;
    }
    show_case(check, *fatal);
    show_help(check, *fatal,
              run->signal == SIGFPE ? "Do you divide by zero?" : endings[run->ending].hint);
}

static bool is_always_the_same(const Run *run)
{
    for (int index = 1; index < run->count; index++)
        if (!answers_are_equal(run->answers[index], run->answers[0]))
            return false;
    return true;
}

static void report_failures(const Check *check, const Run *run, const Failure *failures, int count)
{
    const Exercise *exercise = check->exercise;
    printf("FAIL %s: wrong answer from %s\n", check->learner.name, exercise->function);
    if (!check->explains)
        return;
    show_case(check, failures->it);
    printf("\n");
    show_answer("your answer ", failures->given, exercise->form);
    show_answer("right answer", failures->truth, exercise->form);
    const char *hint = check->round->hint;
    if (!hint && is_always_the_same(run))
        hint = "Your function gives this same answer for every case.";
    show_help(check, failures->it, hint ? hint : hint_for(exercise->hints, failures, count));
}

static bool judge(const Check *check, Cases cases, const Run *run)
{
    Failure *failures = calloc((size_t)cases.count, sizeof *failures);
    require(failures != NULL, "checker: calloc");
    Form form = check->exercise->form;
    int count = 0;
    for (int index = 0; index < cases.count; index++) {
        Case it = cases.at[index];
        Answer given = run->answers[index], truth = check->exercise->truth(it, form);
        if (!answer_is_right(it, given, truth))
            failures[count++] = (Failure){it, form, given, truth};
    }
    if (count)
        report_failures(check, run, failures, count);
    free(failures);
    return count == 0;
}

/* Returns the number of cases, or 0 after it has reported a failure. */
static int play_round(const Check *check)
{
    Cases cases = cases_of(check->round, check->exercise->form);
    require(cases.at != NULL, "checker: calloc");
    Run *run = learner_run(&check->learner, check->round, cases, NULL);
    if (run->ending != RETURNED)
        report_ending(check, run, &cases.at[run->count]);
    bool has_passed = run->ending == RETURNED && judge(check, cases, run);
    run_free(run, cases);
    free(cases.at);
    return has_passed ? cases.count : 0;
}

/* A run without cases only loads the file. Returns NULL after it has reported a failure. */
static const Exercise *identify(const Check *check)
{
    Cases none = {NULL, 0};
    Run *run = learner_run(&check->learner, NULL, none, NULL);
    const Exercise *exercise = run->ending == RETURNED ? &exercises[run->exercise] : NULL;
    if (!exercise)
        report_ending(check, run, NULL);
    run_free(run, none);
    return exercise;
}

static bool passes(Check check)
{
    check.exercise = identify(&check);
    if (!check.exercise)
        return false;
    int total = 0;
    for (const Round *const *round = check.exercise->rounds; *round; round++) {
        check.round = *round;
        int count = play_round(&check);
        if (!count)
            return false;
        total += count;
    }
    printf("PASS %s: %s is right in all %d cases\n", check.learner.name, check.exercise->function,
           total);
    if (check.explains && check.exercise + 1 < exercises + EXERCISE_COUNT)
        printf("\nThe next exercise is %s\n", check.exercise[1].file);
    return true;
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--list") == 0) {
        for (int index = 0; index < EXERCISE_COUNT; index++)
            puts(exercises[index].file);
        return EXIT_SUCCESS;
    }
    if (argc != 4) {
        fprintf(stderr, "usage: checker --list | checker (--brief | --explain) NAME LIBRARY\n");
        return EXIT_CANNOT_CHECK;
    }
    Check check = {.learner = {argv[2], argv[3]}, .explains = strcmp(argv[1], "--explain") == 0};
    return passes(check) ? EXIT_SUCCESS : EXIT_FAILURE;
}
