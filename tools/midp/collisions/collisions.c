/* `midp collisions`: lists a game's collision tests, and what each gets wrong. */
#include "../commands.h"
#include "../common/game_file.h"
#include "spelling.h"

#include "host/overlay/overlay.h"
#include "host/util/arguments.h"

#include <string.h>

#define PROGRAM "midp collisions"

enum { EXIT_NONE_FOUND = 1 };

static const MidpSyntax syntax = {
    .program = PROGRAM,
    .usage = "GAME.jar|GAME.jad",
    .operand_count = 1,
    .about =
        "Finds the game's collision tests, and tries each on chosen boxes. It says which kind\n"
        "each is, which values are its boxes, and which lesson of the lab explains it. For a\n"
        "faulty test it gives the command that opens a smallest wrong case. The game is not\n"
        "run. To see the boxes live, press O in `midp run`.\n\n"
        "Exit status: 0 if a test was classified, 1 if none was, 2 for an unusable file.",
};

static void begin_row(const char *label)
{
    printf("  %-11s ", label);
}

static void print_row(const char *label, const char *text)
{
    begin_row(label);
    printf("%s\n", text);
}

/* ---- A test of two boxes ---- */

static void print_box(const VmCollisionTest *test, int32_t box)
{
    const VmSum(*edges)[2] = test->boxes.layout.edges[box];
    bool is_point = test->kind == VM_TEST_POINT && box == 1,
         is_centred = test->boxes.is_centred[box];
    begin_row(is_point ? "point b" : box == 0 ? "box a" : "box b");
    for (int32_t axis = 0; axis < 2; axis++) {
        VmSum doubled =
            vm_sum_add(edges[axis][VM_NEAR], 1, &edges[axis][is_centred ? VM_FAR : VM_NEAR]);
        printf("%s%s%c = ", axis ? ", " : "", is_centred ? "centre " : "", "xy"[axis]);
        print_sum(test, &doubled, 2 * VM_WHOLE);
    }
    for (int32_t axis = 0; !is_point && axis < 2; axis++) {
        VmSum size = vm_sum_add(edges[axis][VM_FAR], -1, &edges[axis][VM_NEAR]);
        printf(", %c = ", "wh"[axis]);
        print_sum(test, &size, VM_WHOLE);
    }
    printf("\n");
}

static const char *const side_names[] = {"left", "top", "right", "bottom"};

static void print_margins(const VmBoxTest *test)
{
    const int32_t *margins = test->margins;
    begin_row("margins");
    if (!margins[0] && !margins[1] && !margins[2] && !margins[3]) {
        printf("none\n");
        return;
    }
    for (int32_t side = 0; side < 4; side++)
        printf("%s%s %d", side ? ", " : "", side_names[side], margins[side]);
    printf(" (of both boxes together, at the sides of a)\n");
}

static int32_t count_sides(const VmBoxTest *test, int32_t reach)
{
    int32_t count = 0;
    for (int32_t side = 0; side < 4; side++)
        count += vm_reach_at(&test->model, side) == reach;
    return count;
}

static void print_touching(const VmBoxTest *test)
{
    int32_t count = count_sides(test, 1);
    begin_row("touching");
    printf("%s", count == 0 ? "does not count" : count == 4 ? "counts" : "counts at a's");
    for (int32_t side = 0, listed = 0; count < 4 && side < 4; side++)
        if (vm_reach_at(&test->model, side) == 1)
            printf("%s %s", listed++ ? " and" : "", side_names[side]);
    printf("\n");
}

/* A size such as `right - left` leaves open whether `right` is inside the box. */
static bool has_given_edges(const VmBoxTest *test)
{
    for (int32_t box = 0; box < 2; box++) {
        const VmSum *edges = test->layout.edges[box][VM_X];
        bool share_an_input = false;
        for (int32_t input = 0; input < VM_MOST_INPUTS; input++)
            share_an_input |= edges[VM_NEAR].terms[input] && edges[VM_FAR].terms[input];
        if (!share_an_input)
            return true;
    }
    return false;
}

static void print_faults(const VmCollisionTest *test)
{
    static const char *const of_margins[] = {
        [VM_MARGINS_GROW] =
            "the box grows: a margin has the wrong sign, unless it is meant as slack",
        [VM_MARGINS_MOVE] = "a margin moves the box, so that only two sides shrink and two grow",
        [VM_MARGINS_ON_TWO_SIDES] = "a margin moves the corner, so that only two sides shrink",
    };
    const VmBoxTest *boxes = &test->boxes;
    bool has_false_hit = boxes->wrong_cases[0].is_wrong, misses = boxes->wrong_cases[1].is_wrong;
    if (boxes->margin_fault != VM_MARGINS_SOUND)
        print_row("fault", of_margins[boxes->margin_fault]);
    if (test->kind == VM_TEST_CORNERS && misses)
        print_row("fault", boxes->model.rule == VM_RULE_CORNERS
                               ? "it misses boxes that meet with no corner of b in a"
                               : "it misses boxes that form a cross");
    if (boxes->model.rule != VM_RULE_EDGES && misses && vm_reach_at(&boxes->model, 0) < 1 &&
        test->kind == VM_TEST_ENDS)
        print_row("fault", "it misses equal starts");
    if (count_sides(boxes, -1) > 0 && misses && boxes->margin_fault == VM_MARGINS_SOUND)
        print_row("fault", "it misses a point in the first row or column of a");
    if (boxes->rounds_halves)
        print_row("fault", "halving an odd size loses half a pixel");
    if (count_sides(boxes, 1) > 0 && has_false_hit && boxes->margin_fault == VM_MARGINS_SOUND)
        print_row("fault",
                  has_given_edges(boxes)
                      ? "a touch is a hit, unless right and bottom are the last pixels inside"
                      : "a touch is a hit, though no pixel is in both");
}

static const char *lesson_of(const VmCollisionTest *test)
{
    static const char *const lessons[] = {
        [VM_TEST_POINT] = "point",      [VM_TEST_CORNERS] = "corners", [VM_TEST_EDGES] = "edges",
        [VM_TEST_OVERLAP] = "touching", [VM_TEST_CENTRES] = "centres", [VM_TEST_ENDS] = "mistakes"};
    const VmBoxTest *boxes = &test->boxes;
    bool is_uneven = test->kind == VM_TEST_EDGES && count_sides(boxes, 1) < 4;
    return boxes->margin_fault != VM_MARGINS_SOUND || is_uneven ? "mistakes" : lessons[test->kind];
}

static void print_box_test(const VmCollisionTest *test)
{
    const VmBoxTest *boxes = &test->boxes;
    print_box(test, 0);
    print_box(test, 1);
    print_margins(boxes);
    print_touching(boxes);
    print_faults(test);
    begin_row("lesson");
    printf("lab --lesson %s\n", lesson_of(test));
    for (int32_t index = 0; index < 2; index++) {
        if (!boxes->wrong_cases[index].is_wrong)
            continue;
        MidpLabCommand command = midp_lab_command(&boxes->wrong_cases[index]);
        print_row(index == 0 ? "false hit" : "missed hit", command.text);
        if (command.shows_right_answer)
            print_row("", "(the lab does not round like this, so it shows the right answer)");
    }
}

/* ---- A test of a box on tiles ---- */

static void print_share(int32_t part)
{
    static const char *const names[] = {[2] = "half", [3] = "third", [4] = "quarter"};
    int32_t times = VM_WHOLE_SIZE / part;
    if (VM_WHOLE_SIZE % part == 0 && 2 <= times && times <= 4)
        printf("%s", names[times]);
    else
        printf("%d%%", 100 * part / VM_WHOLE_SIZE);
}

/* The lab's probes miss a's right third, whichever part this test misses. */
static void print_tile_test(const VmCollisionTest *test)
{
    const VmTileTest *tiles = &test->tiles;
    const VmFormula *parts[] = {tiles->position[VM_X], tiles->position[VM_Y], tiles->size[VM_X],
                                tiles->size[VM_Y]};
    begin_row("box a");
    for (int32_t index = 0; index < 4; index++) {
        if (parts[index]) {
            printf("%s%c = ", index ? ", " : "", "xywh"[index]);
            print_formula(test, parts[index]);
        }
    }
    printf("\n");
    for (int32_t probe = 0; probe < tiles->count; probe++) {
        begin_row("probe");
        print_formula(test, tiles->probes[VM_X][probe]);
        printf(", ");
        print_formula(test, tiles->probes[VM_Y][probe]);
        printf("\n");
    }
    bool is_faulty = false;
    for (int32_t side = 0; side < 4; side++) {
        if (tiles->unreached[side % 2][side / 2] == 0)
            continue;
        begin_row("fault");
        printf("no probe reaches the %s ", side_names[side]);
        print_share(tiles->unreached[side % 2][side / 2]);
        printf(" of a\n");
        is_faulty = true;
    }
    print_row("lesson", is_faulty ? "lab --lesson mistakes" : "lab --lesson tiles");
    if (is_faulty)
        print_row("example", "lab --lesson mistakes --test probes --case 0,0,6,1,5,0,1,1");
}

/* ---- The list ---- */

/* Only a guard that has the same outcome whenever the test applies is named. */
static void print_guards(const VmCollisionTest *test)
{
    for (int32_t guard = 0; guard < test->guard_count; guard++) {
        bool occurs[2] = {false, false};
        for (uint32_t outcomes = 0; outcomes < 1U << test->guard_count; outcomes++)
            occurs[outcomes >> guard & 1] |= test->applies[outcomes];
        if (occurs[0] == occurs[1])
            continue;
        begin_row("tested if");
        print_comparison(test, test->guards[guard], occurs[1]);
        printf("\n");
    }
}

/* A method may as well ask "is the way clear?" */
static void print_result(const VmCollisionTest *test)
{
    if (!test->is_whole_method || test->miss == 0)
        return;
    begin_row("returns");
    if (*vm_result_type(test->method->member->descriptor) == 'Z')
        printf("true for a miss\n");
    else
        printf("%d for a miss\n", midp_to_int(test->miss));
}

static void print_test(const VmCollisionTest *test)
{
    static const char *const kinds[] = {[VM_TEST_NOT_CLASSIFIED] = "not classified",
                                        [VM_TEST_POINT] = "point",
                                        [VM_TEST_CORNERS] = "corners",
                                        [VM_TEST_EDGES] = "edges",
                                        [VM_TEST_OVERLAP] = "overlap",
                                        [VM_TEST_CENTRES] = "centres",
                                        [VM_TEST_ENDS] = "ends",
                                        [VM_TEST_TILES] = "tiles"};
    bool is_both_ways = test->kind == VM_TEST_CORNERS && test->boxes.model.rule != VM_RULE_CORNERS;
    printf("%s  %s%s\n", test->name, kinds[test->kind], is_both_ways ? ", both ways" : "");
    print_guards(test);
    print_result(test);
    if (test->kind == VM_TEST_TILES)
        print_tile_test(test);
    else if (test->kind != VM_TEST_NOT_CLASSIFIED)
        print_box_test(test);
    printf("\n");
}

/* One obstacle that is tested with <= and another with < is a mistake of neither test alone. */
static void print_disagreement(const VmCollisions *found)
{
    const VmCollisionTest *counts = NULL, *does_not = NULL;
    for (const VmCollisionTest *test = found->tests; test; test = test->next) {
        counts = !counts && test->kind == VM_TEST_EDGES ? test : counts;
        does_not = !does_not && test->kind == VM_TEST_OVERLAP ? test : does_not;
    }
    if (counts && does_not)
        printf("A touch is a hit in %s, but not in %s,\nas when a game has <= for one obstacle and "
               "< for another. See:\n"
               "  lab --lesson mistakes --test spikes\n\n",
               counts->name, does_not->name);
}

static int report(const VmCollisions *found)
{
    int32_t classified = 0, others = 0;
    for (const VmCollisionTest *test = found->tests; test; test = test->next) {
        print_test(test);
        *(test->kind == VM_TEST_NOT_CLASSIFIED ? &others : &classified) += 1;
    }
    print_disagreement(found);
    if (classified > 0)
        printf("%d test%s classified", classified, classified == 1 ? "" : "s");
    else
        printf("No collision test was found that is of a known kind");
    if (others > 0)
        printf(", and %d not", others);
    printf(".%s\n", classified > 0
                        ? " In `midp run`, O shows the boxes and X stops at a wrong answer."
                        : "");
    if (found->is_cut_short)
        printf("The game has more code than is searched, so there may be others.\n");
    return classified > 0 ? MIDP_EXIT_OK : EXIT_NONE_FOUND;
}

int collisions_command(int argc, char **argv)
{
    const char *path;
    int status = midp_arguments_read(&syntax, argc, argv, &path);
    if (status != MIDP_PROGRAM_RUN)
        return status;
    VmJarMessages messages = jar_messages(PROGRAM, true);
    VmJar *jar = vm_jar_open(path, &messages);
    VmCollisions *found = jar ? vm_collisions_find(vm_jar_suite(jar)) : NULL;
    if (jar && !found)
        midp_complain(PROGRAM, "%s: there is no memory left for its classes", path);
    status = found ? report(found) : MIDP_EXIT_UNUSABLE;
    vm_collisions_free(found);
    vm_jar_close(jar);
    return status;
}
