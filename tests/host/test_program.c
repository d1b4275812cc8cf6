/* A program with options and a Canvas size of its own. */
#include "support/process.h"
#include "support/rig.h"

#include <stdio.h>

typedef struct {
    const char *level, *quiet;
    int prepared, status;
    int32_t width, font_height;
} Program;

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    (void)context;
    Program *program = midp_midlet_get_descriptor(midlet)->data;
    program->width = midp_phone_device(phone)->canvas.width;
    program->font_height = midp_font_get_height(midp_font_get_default_font(phone));
    return MIDP_OK;
}

static int prepare(void *context)
{
    Program *program = context;
    program->prepared++;
    return program->level && strcmp(program->level, "stop") == 0 ? 7 : MIDP_PROGRAM_RUN;
}

static void run(Program *program, const char *first, const char *second)
{
    const MidpProgramOption options[] = {{"--level", "NAME", "where to start", &program->level},
                                         {"--quiet", NULL, "say less", &program->quiet},
                                         {NULL, NULL, NULL, NULL}};
    const MidpMidletDescriptor midlet = {.create = create, .data = program};
    const char *arguments[] = {"demo", "--headless", first, second};
    program->status = midp_main_program(second ? 4 : 3, (char **)arguments,
                                        &(MidpProgram){.midlet = &midlet,
                                                       .options = options,
                                                       .canvas_width = 300,
                                                       .canvas_height = 200,
                                                       .prepare = prepare,
                                                       .context = program});
}

TEST(a_programs_own_options_get_their_values)
{
    Program program = {0};
    run(&program, "--level=cave", "--quiet");
    ck_assert_int_eq(program.status, 0);
    ck_assert_str_eq(program.level, "cave");
    ck_assert_str_eq(program.quiet, "--quiet");
    ck_assert_int_eq(program.width, 300);
}

TEST(a_program_with_a_size_of_its_own_keeps_its_fonts_also_in_a_replay)
{
    Program program = {0};
    enter_scratch_folder();
    run(&program, "--record", "r.keys");
    ck_assert_int_eq(program.font_height, 13);
    ASSERT_HAS(run_command("cat r.keys").output, "device desktop\nscreen 300x200\n");
    write_text("old.keys", "timing 1\n");
    static const char *const scripts[] = {"r.keys", "old.keys"};
    for (int index = 0; index < COUNT(scripts); index++) {
        program = (Program){0};
        run(&program, "--keys", scripts[index]);
        ck_assert_int_eq(program.font_height, 13);
    }
}

TEST(the_screen_option_overrides_a_programs_size)
{
    Program program = {0};
    run(&program, "--screen", "64x64");
    ck_assert_int_eq(program.width, 64);
    ck_assert_ptr_null(program.level);
}

TEST(prepare_can_end_the_program_before_the_midlet_runs)
{
    Program program = {0};
    run(&program, "--level", "stop");
    ck_assert_int_eq(program.status, 7);
    ck_assert_int_eq(program.width, 0);
}

TEST_TIMES(a_misused_option_of_the_programs_own_is_refused, 2)
{
    Program program = {0};
    run(&program, _i ? "--level" : "--quiet=yes", NULL);
    ck_assert_int_eq(program.status, 2);
    ck_assert_int_eq(program.prepared, 0);
}

TEST(a_programs_own_option_hides_a_common_one)
{
    const char *scale = NULL, *arguments[] = {"demo", "--headless", "--scale", "major"};
    const MidpProgramOption options[] = {{"--scale", "NAME", "of the tune", &scale},
                                         {NULL, NULL, NULL, NULL}};
    MidpProgram program = {.midlet = &(MidpMidletDescriptor){.name = "Demo"}, .options = options};
    ck_assert_int_eq(midp_main_program(4, (char **)arguments, &program), 0);
    ck_assert_str_eq(scale, "major");
}

static const MidpDevice *give_context(void *context)
{
    return context;
}

TEST(a_device_that_is_not_in_the_table_is_refused)
{
    const char *arguments[] = {"demo", "--headless"};
    MidpDevice own = *midp_device_at(0);
    MidpProgram program = {.midlet = &(MidpMidletDescriptor){.name = "Demo"},
                           .choose_device = give_context,
                           .context = &own};
    ck_assert_int_eq(midp_main_program(2, (char **)arguments, &program), 2);
}

TEST(a_program_may_choose_a_device_at_another_size_and_its_fonts_follow)
{
    const char *arguments[] = {"demo", "--headless"};
    Program seen = {0};
    MidpDevice resized = midp_device_resized(midp_device_at(0), 240, 320);
    MidpProgram program = {.midlet = &(MidpMidletDescriptor){.create = create, .data = &seen},
                           .choose_device = give_context,
                           .context = &resized};
    ck_assert_int_eq(midp_main_program(2, (char **)arguments, &program), 0);
    ck_assert_int_eq(seen.width, 240);
    ck_assert_int_eq(seen.font_height, 20);
}

typedef struct {
    const char *operand, *level, *watch;
    bool is_replaying;
    int live_starts, replayed_starts, replayed_frees;
    char last_level[8];
} Runner;

static MidpStatus count_start(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    (void)phone;
    Runner *runner = *(Runner **)context = midp_midlet_get_descriptor(midlet)->data;
    ++*(runner->is_replaying ? &runner->replayed_starts : &runner->live_starts);
    return MIDP_OK;
}

static MidpStatus note_level(void *context, bool unconditional)
{
    (void)unconditional;
    Runner *runner = *(Runner **)context;
    snprintf(runner->last_level, sizeof runner->last_level, "%s", runner->level);
    return MIDP_OK;
}

static void count_free(void *context)
{
    Runner *runner = *(Runner **)context;
    if (runner)
        runner->replayed_frees += runner->is_replaying;
}

static const char *no_notice(void *context)
{
    (void)context;
    return NULL;
}

static int run_with_every_field(Runner *runner, const char *first, const char *second)
{
    const char *arguments[] = {"x", "map", "--headless", "--time=10", "--watch=A.b", first, second};
    const MidpProgramOption recorded[] = {{"--level", "NAME", "", &runner->level},
                                          {NULL, NULL, NULL, NULL}};
    MidpMidletDescriptor midlet = {.context_size = sizeof(Runner *),
                                   .create = count_start,
                                   .destroy_app = note_level,
                                   .free = count_free,
                                   .data = runner};
    MidpProgram program = {.midlet = &midlet,
                           .watch = &runner->watch,
                           .name = "runner",
                           .operand_name = "MAP",
                           .operand = &runner->operand,
                           .recorded_options = recorded,
                           .inputs = (const char *[]){"map", NULL},
                           .take_notice = no_notice,
                           .is_replaying = &runner->is_replaying,
                           .has_no_globals = true};
    *runner = (Runner){0};
    return midp_main_program(second ? 7 : 6, (char **)arguments, &program);
}

/* The released header shows them all, so a user's program may rely on any of them. */
TEST(the_fields_that_midp_run_uses_work_for_a_program_in_c_too)
{
    Runner runner;
    enter_scratch_folder();
    write_text("map", "");
    ck_assert_int_eq(run_with_every_field(&runner, "--record=map", NULL), 2);
    ck_assert_int_eq(run_with_every_field(&runner, "--level=cave", "--save-state=s"), 0);
    ck_assert_int_eq(runner.live_starts, 1);

    ck_assert_int_eq(run_with_every_field(&runner, "--resume=s", NULL), 0);
    ck_assert_str_eq(runner.operand, "map");
    ck_assert_str_eq(runner.watch, "A.b");
    ck_assert_str_eq(runner.last_level, "cave");
    ck_assert_int_eq(runner.replayed_starts, 1);
    ck_assert_int_eq(runner.live_starts, 0);
}

/* With a trace, the replay is first tried on a phone that is then thrown away. */
TEST(a_midlet_can_tell_the_end_of_a_trial_from_the_end_of_its_run)
{
    Runner runner;
    enter_scratch_folder();
    write_text("map", "");
    ck_assert_int_eq(run_with_every_field(&runner, "--level=cave", "--save-state=s"), 0);
    ck_assert_int_eq(run_with_every_field(&runner, "--resume=s", "--trace=t"), 0);
    ck_assert_int_eq(runner.replayed_starts, 2);
    ck_assert_int_eq(runner.replayed_frees, 1);
}

TEST(a_program_runs_with_more_recorded_options_than_a_script_may_hold)
{
    enum { GIVEN = 20 };
    char names[GIVEN][8];
    const char *values[GIVEN] = {NULL}, *arguments[3 + GIVEN] = {"x", "--headless", "--time=10"};
    MidpProgramOption recorded[GIVEN + 1] = {{NULL, NULL, NULL, NULL}};
    for (int index = 0; index < GIVEN; index++) {
        snprintf(names[index], sizeof names[index], "--o%d", index);
        recorded[index] = (MidpProgramOption){names[index], NULL, "", &values[index]};
        arguments[3 + index] = names[index];
    }
    MidpProgram program = {.midlet = &(MidpMidletDescriptor){0}, .recorded_options = recorded};
    ck_assert_int_eq(midp_main_program(COUNT(arguments), (char **)arguments, &program), 0);
    ck_assert_str_eq(values[GIVEN - 1], names[GIVEN - 1]);
}
