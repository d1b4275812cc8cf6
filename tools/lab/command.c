#include "command.h"

#include "case.h"
#include "lab.h"

#include <midp/main.h>

#include <stdio.h>

enum { EXIT_BAD_OPTION = 2 };

typedef struct {
    const char *program, *lesson, *exercises;
    LabExerciseWriter *write_exercises;
    LabStart start;
} Options;

static int refuse_lesson(const char *name)
{
    fprintf(stderr, "lab: there is no lesson \"%s\". The lessons are:\n", name);
    for (int32_t index = 0; index < LESSON_COUNT; index++)
        fprintf(stderr, "  %-9s %s\n", lesson_at(index)->name, lesson_at(index)->title);
    return EXIT_BAD_OPTION;
}

static int refuse_test(const Lesson *lesson, const char *name)
{
    fprintf(stderr, "lab: the lesson \"%s\" has no test \"%s\". Its tests are:\n", lesson->name,
            name);
    for (int32_t index = 0; index < lesson_test_count(lesson); index++)
        fprintf(stderr, "  %-12s %s\n", lesson->tests[index].name, lesson->tests[index].title);
    return EXIT_BAD_OPTION;
}

static int check_case(const Lesson *lesson, const char *numbers)
{
    Scene scene;
    CaseError error;
    if (case_read(lesson->form, numbers, &scene, &error))
        return MIDP_PROGRAM_RUN;
    fprintf(stderr, "lab: --case: %s. The lesson \"%s\" takes %s\n", error.text, lesson->name,
            case_syntax(lesson->form));
    return EXIT_BAD_OPTION;
}

static int prepare(void *context)
{
    Options *options = context;
    LabStart *start = &options->start;
    if (options->exercises)
        return options->write_exercises(options->program, options->exercises);
    if (start->numbers && !options->lesson) {
        fprintf(stderr, "lab: --case needs --lesson, to say what its numbers mean\n");
        return EXIT_BAD_OPTION;
    }
    if (start->test && !options->lesson) {
        fprintf(stderr, "lab: --test needs --lesson, to say whose test it is\n");
        return EXIT_BAD_OPTION;
    }
    start->lesson = options->lesson ? lesson_find(options->lesson) : 0;
    if (start->lesson < 0)
        return refuse_lesson(options->lesson);
    if (start->test && lesson_find_test(lesson_at(start->lesson), start->test) < 0)
        return refuse_test(lesson_at(start->lesson), start->test);
    return start->numbers ? check_case(lesson_at(start->lesson), start->numbers) : MIDP_PROGRAM_RUN;
}

int lab_main(int argc, char **argv, LabExerciseWriter *write_exercises)
{
    Options options = {.program = argv[0], .write_exercises = write_exercises};
    const MidpProgramOption known[] = {
        {"--lesson", "NAME", "open this lesson; a wrong name lists them all", &options.lesson},
        {"--test", "NAME", "open this test of the lesson; a wrong name lists them all",
         &options.start.test},
        {"--case", "N,N,...", "open the lesson with these shapes", &options.start.numbers},
        {write_exercises ? "--exercises" : NULL, "DIR",
         "write the exercises to a folder, to hand out", &options.exercises},
        {NULL, NULL, NULL, NULL},
    };
    MidpMidletDescriptor midlet = lab_midlet(&options.start);
    MidpProgram program = {.midlet = &midlet,
                           .options = known,
                           .canvas_width = LAB_WIDTH,
                           .canvas_height = LAB_HEIGHT,
                           .prepare = prepare,
                           .has_no_globals = true,
                           .context = &options};
    return midp_main_program(argc, argv, &program);
}
