#include "judge.h"

#include "floating.h"
#include "learner.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

enum { MAX_PRINTED_LINES = 10, MAX_COMPILER_LINES = 30 };

typedef struct {
    const Workshop *workshop;
    const char *path, *name; /* `name` is the path, fit to print */
    Style style;
    Learner learner;
    const Exercise *exercise;
    const Round *round;
    int passed; /* cases so far */
} Check;

/* ---- Reports ---- */

static const struct {
    const char *verdict, *hint;
} endings[] = {
    [NOT_WRITTEN] = {"not written yet",
                     "The line not_written_yet(); is still there. Do what its comment says."},
    [EXITED] = {"ends the program", "Return the answer. Do not call exit."},
    [CRASHED] = {"crashes", "Look for a bad pointer or index, a failed assert, or a function that "
                            "calls itself for ever."},
    [TIMED_OUT] = {"endless loop, or far too slow",
                   "Does each loop end for these numbers? A loop over every pixel, every moment of "
                   "a move or every pair of boxes takes too long when there are many."},
};

static void show_file(const char *heading, const char *margin, const char *path, int max_lines)
{
    size_t size = 0;
    char *text = read_whole_file(path, &size);
    if (text)
        show_quoted(heading, margin, text, max_lines);
    free(text);
}

static void show_case(const Check *check, const Case *it)
{
    printf("\nThe smallest case that fails, in %s:\n\n", check->exercise->function);
    check->exercise->show_case(it);
}

/* Runs the case again, by itself, for a learner who debugs with printf. */
static void show_help(const Check *check, Case it, const char *hint)
{
    Cases one = {&it, 1};
    run_free(learner_run(check->learner, check->round, one, check->workshop->printed), one);
    show_file("For this case your code prints:", "    | ", check->workshop->printed,
              MAX_PRINTED_LINES);
    show_paragraph("Hint:", hint);
    check->exercise->show_in_lab(check->exercise->lesson, &it);
}

/* `fatal` is NULL if the run ended before it came to a case. */
static Mark report_ending(const Check *check, const Run *run, const Case *fatal)
{
    Mark mark = run->ending == NOT_WRITTEN ? MARK_NOT_BEGUN : MARK_FAIL;
    if (mark == MARK_NOT_BEGUN && check->style == STYLE_FAILURES)
        return mark;
    printf("FAIL %s: %s", check->name,
           run->ending == NOT_LOADED ? run->problem : endings[run->ending].verdict);
    if (run->ending == CRASHED)
        printf(" (%s)", strsignal(run->signal));
    printf("\n");
    if (check->style != STYLE_EXPLAIN || !fatal || run->ending == NOT_LOADED)
        return mark;
    if (run->ending == NOT_WRITTEN) {
        show_paragraph("Hint:", endings[NOT_WRITTEN].hint);
        return mark;
    }
    show_case(check, fatal);
    show_help(check, *fatal,
              run->signal == SIGFPE ? "Do you divide by zero?" : endings[run->ending].hint);
    return mark;
}

static bool answers_are_equal(Answer first, Answer second)
{
    Monster one = first.monster, other = second.monster;
    return first.yes == second.yes && first.number == second.number &&
           memcmp(&first.box, &second.box, sizeof(Box)) == 0 && first.move.dx == second.move.dx &&
           first.move.dy == second.move.dy && one.state == other.state &&
           one.health == other.health && one.timer == other.timer && one.is_shown == other.is_shown;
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
    printf("FAIL %s: wrong answer from %s\n", check->name, exercise->function);
    if (check->style != STYLE_EXPLAIN)
        return;
    show_case(check, &failures->it);
    printf("\n");
    exercise->show_answer("your answer ", failures->given);
    exercise->show_answer("right answer", failures->truth);
    const char *hint = check->round->hint;
    if (check->passed == 0 && is_always_the_same(run))
        hint = "Your function gives this same answer for every case.";
    show_help(check, failures->it, hint ? hint : hint_for(exercise->hints, failures, count));
}

static void report_pass(const Check *check)
{
    if (check->style != STYLE_FAILURES)
        printf("PASS %s: %s is right in all %d cases\n", check->name, check->exercise->function,
               check->passed);
    if (check->style != STYLE_EXPLAIN)
        return;
    if (check->exercise->moral)
        show_paragraph("So:", check->exercise->moral);
    if (check->learner.exercise + 1 < EXERCISE_COUNT)
        printf("\nThe next exercise is %s\n", exercises[check->learner.exercise + 1]->file);
}

/* ---- Checks. Each reports what it finds wrong ---- */

static bool answers_are_right(const Check *check, Cases cases, const Run *run)
{
    const Exercise *exercise = check->exercise;
    Failure *failures = allocate(run->count, sizeof *failures);
    int count = 0;
    for (int index = 0; index < run->count; index++) {
        const Case *it = &cases.at[index];
        Answer given = run->answers[index], truth = exercise->truth(it);
        if (!answers_are_equal(given, truth) &&
            !(exercise->is_as_good && exercise->is_as_good(it, given, truth)))
            failures[count++] = (Failure){*it, given, truth};
    }
    if (count)
        report_failures(check, run, failures, count);
    free(failures);
    return count == 0;
}

static Mark play_round(Check *check)
{
    Cases cases = cases_of(check->round);
    Run *run = learner_run(check->learner, check->round, cases, NULL);
    bool is_slow = run->ending == TIMED_OUT;
    Mark mark = MARK_PASS;
    /* Of a slow answer that is also wrong, the wrong case says more. */
    if ((run->ending == RETURNED || is_slow) && !answers_are_right(check, cases, run))
        mark = MARK_FAIL;
    else if (run->ending != RETURNED && !(is_slow && check->round->may_be_slow))
        mark = report_ending(check, run, &cases.at[run->count]);
    check->passed += run->count;
    run_free(run, cases);
    free(cases.at);
    return mark;
}

static bool keeps_to_integers(const Check *check)
{
    char *text = preprocess(check->workshop, check->path);
    FloatingPoint found;
    bool is_found = find_floating_point(text, &found);
    free(text);
    if (!is_found)
        return true;
    printf("FAIL %s: uses floating point, which %s forbids: %s in line %d\n", check->name,
           check->exercise->file, found.word, found.line);
    if (check->style == STYLE_EXPLAIN)
        show_paragraph("Hint:", "The phones had only integers. Multiply both sides of a comparison "
                                "instead of dividing one, and square both instead of taking a "
                                "root. If you do not see that word in the line, a macro hides it.");
    return false;
}

/* A run without cases only loads the file. */
static bool identify(Check *check)
{
    Cases none = {NULL, 0};
    Run *run = learner_run(check->learner, NULL, none, NULL);
    if (run->ending == RETURNED) {
        check->learner.exercise = run->exercise;
        check->exercise = exercises[run->exercise];
    } else {
        report_ending(check, run, NULL);
    }
    run_free(run, none);
    return check->exercise != NULL;
}

static Mark mark_of_file(Check *check)
{
    const char *problem = compile(check->workshop, check->path);
    if (problem) {
        printf("FAIL %s: %s\n", check->name, problem);
        return MARK_FAIL;
    }
    if (!identify(check) || (check->exercise->forbids_floating_point && !keeps_to_integers(check)))
        return MARK_FAIL;
    for (const Round *const *round = check->exercise->rounds; *round; round++) {
        check->round = *round;
        Mark mark = play_round(check);
        if (mark != MARK_PASS)
            return mark;
    }
    report_pass(check);
    return MARK_PASS;
}

Verdict judge(const Workshop *workshop, const char *path, Style style)
{
    char *name = printable(path);
    Check check = {workshop, path, name, style,
                   .learner = {workshop->library, exercise_named(path)}};
    Mark mark = mark_of_file(&check);
    if (style == STYLE_EXPLAIN)
        show_file("The compiler says:", "    ", workshop->messages, MAX_COMPILER_LINES);
    free(name);
    return (Verdict){check.learner.exercise, mark};
}
