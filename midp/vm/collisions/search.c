/* Picks the candidates for a collision test, and keeps those that can be classified.
 *
 * A candidate is a whole method that only works out a yes or no. Many games have no such method,
 * and write the comparisons where they need them. So a run of `if`s that leads to just two places
 * is a candidate too. */
#include "vm/collisions/internal.h"
#include "vm/verifier/verifier.h"
#include "vm/vm.h"

#include <stdlib.h>
#include <string.h>

/* These take about a second, and a real game needs a small part of them. */
enum { MOST_WORK = 100 * 1000 * 1000 };

typedef struct {
    VmCollisions *found;
    VmCollisionTest **last;
    VmReader reader;
    VmOutline outline, outline_through_halves;
    MidpTable judged; /* the methods that are a test as a whole, classified or not */
    int32_t round;    /* of clues */
    bool lacks_memory;
} Search;

static void put(Search *search, MidpTable *table, const void *key, void *value)
{
    search->lacks_memory |= !midp_table_put(table, &search->found->loader.arena, key, value);
}

/* ---- Keeping a test ---- */

static const char *name_of(Search *search, const VmCollisionTest *test)
{
    char name[VM_PLACE_SIZE];
    vm_describe_place((VmLocation){test->method, test->first_comparison}, name, sizeof name);
    if (test->is_whole_method)
        name[strcspn(name, " ")] = '\0';
    return midp_arena_copy(&search->found->loader.arena, name, strlen(name));
}

static VmCollisionTest *keep(Search *search, const VmCollisionTest *candidate)
{
    VmCollisions *found = search->found;
    const void *code = candidate->method->member->code->bytes;
    VmCollisionTest *test = midp_arena_allocate(&found->loader.arena, 1, sizeof *test);
    const char *name = test ? name_of(search, candidate) : NULL;
    search->lacks_memory |= !name;
    if (!name)
        return NULL;
    *test = *candidate;
    test->name = name;
    *search->last = test;
    search->last = &test->next;
    if (test->kind != VM_TEST_NOT_CLASSIFIED) {
        test->breakpoint.reached = vm_tell_overlay;
        test->breakpoint.next = midp_table_get(&found->breakpoints, code);
        put(search, &found->breakpoints, code, &test->breakpoint);
    }
    return test;
}

/* ---- Guards ---- */

static bool list_guards(const VmOutline *outline, VmCollisionTest *test)
{
    for (int32_t index = 0; index < outline->count; index++) {
        if (!vm_is_guard(outline, index))
            continue;
        if (test->guard_count == VM_MOST_GUARDS)
            return false;
        test->guards[test->guard_count++] = outline->comparisons[index];
    }
    return true;
}

/* `kind == 1` and `kind == 2` cannot both hold. */
static bool is_possible(const VmCollisionTest *test, uint32_t outcomes)
{
    for (int32_t one = 0; one < test->guard_count; one++) {
        for (int32_t other = 0; other < one; other++) {
            const VmFormula *a = test->guards[one], *b = test->guards[other];
            if (outcomes >> one & outcomes >> other & 1 && a->opcode == JAVA_IF_ICMPEQ &&
                b->opcode == JAVA_IF_ICMPEQ && a->operands[0] == b->operands[0] &&
                vm_formula_is_number(a->operands[1]) && vm_formula_is_number(b->operands[1]))
                return false;
        }
    }
    return true;
}

/* `x - w / 2` only places a box that keeps its whole width. But the centre test makes both edges
 * from halves, and so can lose some of it. That shows only if the halves are seen through. */
static bool classify_boxes(Search *search, VmFormula *whole, VmCollisionTest *test)
{
    VmFormulaPool *pool = search->found->pool;
    VmOutline *through = &search->outline_through_halves;
    bool is_classified = vm_classify_boxes(pool, &search->outline, test);
    const bool *is_centred = test->boxes.is_centred;
    if (!search->outline.has_halves || (is_classified && !is_centred[0] && !is_centred[1]))
        return is_classified;
    VmCollisionTest other = *test;
    through->sees_through_halves = true;
    if (!vm_outline(pool, whole, through) || through->axis_count != 2 ||
        !vm_classify_boxes(pool, through, &other))
        return is_classified;
    *test = other;
    return true;
}

/* The guards may choose among several tests, such as one for rocks and one for trees. Each formula
 * that they can leave is classified by itself. */
static bool classify_variants(Search *search, VmCollisionTest *test)
{
    enum { MOST_VARIANTS = 8 };
    VmFormulaPool *pool = search->found->pool;
    VmFormula *whole = test->formula, *variants[1 << VM_MOST_GUARDS];
    uint32_t count = 1U << test->guard_count;
    for (uint32_t outcomes = 0; outcomes < count; outcomes++)
        variants[outcomes] =
            is_possible(test, outcomes)
                ? vm_formula_assuming(pool, whole, test->guards, test->guard_count, outcomes)
                : NULL;
    bool has_any = false;
    for (uint32_t first = 0, tried = 0; first < count && tried < MOST_VARIANTS; first++) {
        test->formula = variants[first];
        if (!test->formula || !vm_formula_is_choice(test->formula))
            continue;
        for (uint32_t outcomes = 0; outcomes < count; outcomes++) {
            test->applies[outcomes] = variants[outcomes] == test->formula;
            variants[outcomes] = test->applies[outcomes] ? NULL : variants[outcomes];
        }
        tried++;
        if (classify_boxes(search, whole, test))
            has_any |= keep(search, test) != NULL;
    }
    return has_any;
}

/* ---- Judging a candidate ---- */

typedef enum { NO_TEST, NOT_CLASSIFIED, CLASSIFIED } Verdict;

/* As in a test of two circles. */
static bool has_squares(const VmInputs *inputs)
{
    int32_t squares = 0;
    for (int32_t input = 0; input < inputs->count; input++) {
        const VmFormula *formula = inputs->at[input];
        squares += (formula->opcode == JAVA_IMUL || formula->opcode == JAVA_LMUL) &&
                   formula->operands[0] == formula->operands[1];
    }
    return squares >= 2;
}

static bool has_guard(const VmCollisionTest *test, const VmFormula *comparison)
{
    for (int32_t guard = 0; guard < test->guard_count; guard++)
        if (test->guards[guard] == comparison)
            return true;
    return false;
}

/* Code with four axes or more has several tests, which are then found one by one. So has a
 * condition whose `last` comparison is a guard: it has run on into what follows the test. */
static Verdict judge(Search *search, VmCollisionTest test, const VmFormula *last)
{
    VmFormulaPool *pool = search->found->pool;
    const VmOutline *outline = &search->outline;
    if (!test.formula || !vm_formula_is_yes_or_no(pool, test.formula))
        return NO_TEST;
    test.all = search->found;
    test.applies[0] = true;
    if (vm_classify_tiles(pool, &test))
        return keep(search, &test) ? CLASSIFIED : NO_TEST;
    if (!vm_outline(pool, test.formula, &search->outline))
        return NO_TEST;
    if (outline->axis_count == 2 && list_guards(outline, &test) && !has_guard(&test, last) &&
        classify_variants(search, &test))
        return CLASSIFIED;
    bool looks_like_one =
        outline->axis_count == 2 || outline->axis_count == 3 || has_squares(&outline->inputs);
    return looks_like_one ? NOT_CLASSIFIED : NO_TEST;
}

/* Frees the formulas that were made since `mark`, unless they are needed. */
static void clean_up(Search *search, size_t mark, bool are_needed)
{
    VmFormulaPool *pool = search->found->pool;
    search->found->is_cut_short |= pool->room == VM_MOST_FORMULAS;
    vm_pool_go_back(pool, are_needed ? pool->count : mark);
}

/* ---- Whole methods ---- */

static void keep_if_getter(Search *search, VmMethod *method)
{
    size_t mark = search->found->pool->count;
    VmFormula *body = vm_is_getter(method) ? vm_read_method(&search->reader, method) : NULL;
    if (body)
        put(search, &search->found->getters, method->member->code->bytes, body);
    clean_up(search, mark, body != NULL);
}

static VmFormula *as_truth(VmFormulaPool *pool, VmFormula *value)
{
    VmFormula *zero = vm_formula_number(pool, 0), *one = vm_formula_number(pool, 1);
    VmFormula *is_zero =
        vm_formula_make(pool, (VmFormula){JAVA_IF_ICMPEQ, .operands = {value, zero}});
    return vm_formula_if(pool, is_zero, zero, one);
}

static void try_method(Search *search, VmMethod *method)
{
    VmFormulaPool *pool = search->found->pool;
    char result = *vm_result_type(method->member->descriptor);
    if (!strchr("ZBSI", result))
        return;
    size_t mark = pool->count;
    VmCollisionTest test = {.method = method, .is_whole_method = true};
    test.formula = vm_read_method(&search->reader, method);
    if (test.formula && result == 'Z')
        test.formula = as_truth(pool, test.formula);
    Verdict verdict = judge(search, test, NULL);
    if (verdict == CLASSIFIED)
        put(search, &search->reader.known_tests, method, method);
    if (verdict == NOT_CLASSIFIED)
        keep(search, &(VmCollisionTest){.method = method, .is_whole_method = true});
    if (verdict != NO_TEST)
        put(search, &search->judged, method, method);
    clean_up(search, mark, verdict == CLASSIFIED);
}

/* ---- Conditions inside a method ---- */

enum { MOST_IFS = 40 }; /* the corner test, both ways round, has 32 */

/* An instruction, and the offsets of the first and the last instruction that jump to it. */
typedef struct {
    VmBytecode bytecode;
    int32_t first_jump, last_jump; /* `last_jump` is -1 if none does */
} Step;

/* By offset. Only those of instructions are filled in. */
typedef struct {
    const VmMethod *method;
    Step *at;
} Steps;

static void note_jump(Step *target, int32_t from)
{
    target->first_jump = (int32_t)midp_min(target->first_jump, from);
    target->last_jump = (int32_t)midp_max(target->last_jump, from);
}

static void list_steps(const Steps *steps)
{
    const VmCode *code = steps->method->member->code;
    for (int32_t offset = 0; offset < code->length; offset++)
        steps->at[offset] = (Step){.first_jump = INT32_MAX, .last_jump = -1};
    for (int32_t offset = 0; offset < code->length; offset = steps->at[offset].bytecode.next) {
        VmBytecode *bytecode = &steps->at[offset].bytecode;
        vm_bytecode_read(code, offset, bytecode);
        if (bytecode->target >= 0)
            note_jump(&steps->at[bytecode->target], offset);
        for (int32_t index = 0; index < bytecode->case_count; index++)
            note_jump(&steps->at[vm_bytecode_case(bytecode, index).target], offset);
    }
    for (int32_t index = 0; index < code->catch_count; index++)
        note_jump(&steps->at[code->catches[index].handler], code->length);
}

static bool is_if(const VmBytecode *bytecode)
{
    return bytecode->target >= 0 && vm_opcode_goes_on(bytecode->opcode);
}

static bool has_empty_stack(const Steps *steps, int32_t offset)
{
    return steps->method->points[offset].is_reached && steps->method->points[offset].depth == 0;
}

/* A breakpoint at `start` sees every run of the code up to `end` only if nothing jumps into it. */
static bool is_entered_only_at_start(const Steps *steps, int32_t start, int32_t end)
{
    for (int32_t at = steps->at[start].bytecode.next; at < end; at = steps->at[at].bytecode.next)
        if (steps->at[at].first_jump < start || steps->at[at].last_jump >= end)
            return false;
    return true;
}

/* Tries the longest condition first, since part of a corner test is a point test. Returns the
 * offset after the test that begins at `start`, or else 0. */
static int32_t try_conditions(Search *search, const Steps *steps, int32_t start)
{
    VmFormulaPool *pool = search->found->pool;
    const VmMethod *method = steps->method;
    int32_t ifs[MOST_IFS], count = 0;
    for (int32_t at = start; at < method->member->code->length && count < MOST_IFS &&
                             vm_can_read(steps->at[at].bytecode.opcode) && vm_pool_spend(pool, 1);
         at = steps->at[at].bytecode.next)
        if (is_if(&steps->at[at].bytecode))
            ifs[count++] = at;
    while (--count >= 1) {
        int32_t end = steps->at[ifs[count]].bytecode.next;
        if (!vm_pool_spend(pool, (end - start) / 4) || !has_empty_stack(steps, end) ||
            !is_entered_only_at_start(steps, start, end))
            continue;
        size_t mark = pool->count;
        VmCollisionTest test = {
            .breakpoint.offset = start, .method = method, .first_comparison = ifs[0]};
        VmCondition condition = vm_read_condition(&search->reader, method, start, end);
        test.formula = condition.place;
        Verdict verdict = judge(search, test, condition.last_comparison);
        clean_up(search, mark, verdict == CLASSIFIED);
        if (verdict == CLASSIFIED)
            return end;
    }
    return 0;
}

/* A condition is read from as far back as plain code leads straight to it, so that the locals that
 * are set just before it are seen through. A call there may not be pure, so it ends that code. */
static void try_method_inside(Search *search, VmMethod *method)
{
    const VmCode *code = method->member->code;
    if (midp_table_get(&search->judged, method) ||
        !vm_pool_spend(search->found->pool, code->length))
        return;
    Steps steps = {method, calloc((size_t)code->length, sizeof(Step))};
    search->lacks_memory |= !steps.at;
    if (!steps.at)
        return;
    list_steps(&steps);
    int32_t start = -1;
    bool starts_afresh = true;
    for (int32_t offset = 0; offset < code->length;) {
        const Step *step = &steps.at[offset];
        starts_afresh |= step->last_jump >= 0;
        if (starts_afresh && has_empty_stack(&steps, offset)) {
            start = offset;
            starts_afresh = false;
        }
        VmOpcode opcode = step->bytecode.opcode;
        int32_t end =
            is_if(&step->bytecode) && start >= 0 ? try_conditions(search, &steps, start) : 0;
        if (step->bytecode.target >= 0 || !vm_can_read(opcode) || !vm_opcode_goes_on(opcode))
            start = -1;
        starts_afresh |= start < 0 || vm_opcode_is_call(opcode);
        offset = end ? end : step->bytecode.next;
    }
    free(steps.at);
}

/* ---- The whole game ---- */

static void verify(Search *search, VmMethod *method)
{
    VmProblem problem;
    const VmClass *super = method->owner->super;
    if (vm_pool_spend(search->found->pool, method->member->code->length))
        vm_verify(method, &problem);
    if (super && 0 <= method->table_index && method->table_index < super->table_size)
        put(search, &search->reader.overridden, super->table[method->table_index], method);
}

static void collect_clues(Search *search, VmMethod *method)
{
    vm_collect_clues(search->found, method, search->round);
}

static void for_each_method(Search *search, void (*visit)(Search *, VmMethod *))
{
    VmLoader *loader = &search->found->loader;
    for (const MidpResource *file = loader->suite->classes; file->name; file++) {
        VmClass *class = vm_loader_find(loader, file->name);
        for (int32_t index = 0; class && !class->is_library && index < class->method_count;
             index++) {
            VmMethod *method = &class->methods[index];
            if (method->member->code && (method->points || visit == verify))
                visit(search, method);
        }
    }
}

static bool search_suite(VmCollisions *found)
{
    Search *search = calloc(1, sizeof *search);
    if (!search)
        return false;
    search->found = found;
    search->last = &found->tests;
    search->reader.pool = found->pool;
    search->reader.overridden.keys_are_addresses = search->reader.known_tests.keys_are_addresses =
        search->judged.keys_are_addresses = true;
    found->pool->work_left = MOST_WORK;
    vm_pool_go_back(found->pool, 0);
    vm_formula_number(found->pool, 0);
    for_each_method(search, verify);
    for_each_method(search, keep_if_getter);
    for (; search->round < VM_ROUNDS_OF_CLUES; search->round++)
        for_each_method(search, collect_clues);
    for_each_method(search, try_method);
    for_each_method(search, try_method_inside);
    found->is_cut_short |= found->pool->work_left < 0 || search->lacks_memory ||
                           found->loader.verifier_effort >= VM_MAX_VERIFIER_EFFORT;
    free(search);
    return true;
}

VmCollisions *vm_collisions_find(const VmSuite *suite)
{
    VmCollisions *found = calloc(1, sizeof *found);
    if (!found)
        return NULL;
    found->breakpoints.keys_are_addresses = found->getters.keys_are_addresses =
        found->clues.keys_are_addresses = true;
    found->pool = calloc(1, sizeof *found->pool);
    if (found->pool && vm_open_classes_of_any_device(&found->loader, suite) && search_suite(found))
        return found;
    vm_collisions_free(found);
    return NULL;
}

void vm_collisions_free(VmCollisions *collisions)
{
    if (!collisions)
        return;
    vm_loader_close(&collisions->loader);
    free(collisions->pool);
    free(collisions);
}
