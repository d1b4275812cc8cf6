/* Runs the translator's steps in order. */
#include "code.h"

#include <stdlib.h>

enum { MEMORY_LIMIT = 512 << 20 };

static void decompile(Method *method)
{
    build_graph(method);
    check_lacks(method);
    split_variables(method);
    build_regions(method);
    remove_stack(method);
    join_conditions(method);
    infer_types(method);
    fold_idioms(method);
    find_loops(method);
}

static void analyse(Program *program)
{
    inline_accessors(program);
    survey_program(program);
    plan_startup(program);
    summarise_effects(program);
    find_waiting_loops(program);
    summarise_effects(program); /* other threads run in those loops */
    remove_checks(program);
    summarise_effects(program); /* with fewer checks, less can throw */
    find_recursion(program);
    find_meanings(program);
}

static void compose(Method *method)
{
    find_volatile_variables(method);
    build_statements(method);
    tidy_statements(method);
    keep_order(method);
    declare_variables(method);
    name_variables(method);
}

static bool run_steps(Program *program)
{
    if (setjmp(program->failure) != 0)
        return false;
    load_program(program);
    FOR_EACH (Method, method, program->methods)
        decompile(method);
    analyse(program);
    name_program(program);
    suggest_names(program);
    FOR_EACH (Method, method, program->methods)
        compose(method);
    print_files(program);
    return true;
}

bool translate_game(const TranslatorJob *job, TranslatorFigures *figures, VmProblem *problem)
{
    Program *program = calloc(1, sizeof *program);
    if (!program)
        return vm_problem(problem, "out of memory");
    program->job = job;
    program->problem = problem;
    program->arena.limit = MEMORY_LIMIT;
    bool is_done = run_steps(program);
    for (int32_t index = 0; is_done && index < program->files.count; index++)
        job->take_file(job->context, &program->files.at[index]);
    *figures = program->figures;
    vm_loader_close(&program->loader);
    midp_arena_free(&program->arena);
    free(program);
    return is_done;
}
