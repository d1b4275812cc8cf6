/* mistakes.c. Each hazard has a round, so the learner meets the five mistakes one at a time. */
#include "../catalogue.h"

#include <stdio.h>

enum { HAZARD }; /* the case's number */
enum { MARGIN = 2, SMALLEST_HERO = 2 * MARGIN + 1 };

static Answer ask(Function function, const Case *it)
{
    Hazard hazard = (Hazard)it->numbers[HAZARD];
    return (Answer){.yes = ((bool (*)(Box, Box, Hazard))function)(it->a, it->b, hazard)};
}

/* The part of the hero that this hazard can hurt. */
static Box tender_part(const Case *it)
{
    Box a = it->a;
    switch (it->numbers[HAZARD]) {
    case HAZARD_BAT:
    case HAZARD_FIREBALL:
        return box_grown(a, -MARGIN);
    case HAZARD_SPIKES:
        return (Box){a.x, a.y + a.h - 1, a.w, 1};
    default:
        return a;
    }
}

static Answer truth(const Case *it)
{
    return (Answer){.yes = share_a_pixel(tender_part(it), it->b)};
}

static Case small_case(Chooser *chooser, const Round *round)
{
    Case it = small_boxes(chooser, round);
    it.numbers[HAZARD] = round->variant;
    return it;
}

static Case large_case(Chooser *chooser, const Round *round)
{
    Case it = large_boxes(chooser, round);
    it.a.w = (int32_t)greater(it.a.w, SMALLEST_HERO);
    it.a.h = (int32_t)greater(it.a.h, SMALLEST_HERO);
    it.numbers[HAZARD] = (int32_t)choose(chooser, HAZARD_BAT, HAZARD_SPIKES);
    return it;
}

static const Round bat = {small_case, .apart = 8, 5, 6, .variant = HAZARD_BAT};
static const Round fireball = {small_case, .apart = 8, 5, 6, .variant = HAZARD_FIREBALL};
static const Round rock = {small_case, .apart = 7, 5, 6, .variant = HAZARD_ROCK};
static const Round fence = {small_case, .apart = 7, 5, 6, .variant = HAZARD_FENCE};
static const Round spikes = {small_case, .apart = 7, 5, 6, .variant = HAZARD_SPIKES};
static const Round any_size = {large_case, 10000, .largest = USUAL_LIMIT,
                               .hint = "Shapes of about one size pass. A hazard may be far smaller "
                                       "or larger than the hero: does your test look at only a few "
                                       "points, or does a number overflow its type?"};

static bool is_about(const Failure *failure, Hazard hazard)
{
    return failure->it.numbers[HAZARD] == (int32_t)hazard;
}

static bool bat_hits_too_soon(const Failure *failure)
{
    return is_about(failure, HAZARD_BAT) && failure->given.yes;
}

static bool fireball_hits_too_soon(const Failure *failure)
{
    return is_about(failure, HAZARD_FIREBALL) && failure->given.yes;
}

static bool rock_is_missed(const Failure *failure)
{
    return is_about(failure, HAZARD_ROCK) && !failure->given.yes;
}

static bool spikes_are_missed(const Failure *failure)
{
    return is_about(failure, HAZARD_SPIKES) && !failure->given.yes;
}

static const Hint hints[] = {
    {bat_hits_too_soon, "The bat bites from too far away. Does the margin make the hero's box "
                        "smaller, or larger?"},
    {fireball_hits_too_soon, "The fireball burns too far to the right, or too far down. Adding to "
                             "x and y moves a box. What has to happen to its size?"},
    {rock_is_missed, "The rock is missed. If both boxes start at the same x, or the same y, which "
                     "of them starts within the other?"},
    {spikes_are_missed, "The hero's foot is on the spikes, but no probe is. Probes leave gaps: "
                        "test the whole of his bottom row."},
    {hits_when_touching, hint_touching},
    {NULL, hint_by_hand},
};

static char mark_at(const Case *it, int64_t x, int64_t y)
{
    return mark_of(covers(tender_part(it), x, y), covers(it->b, x, y),
                   covers(it->a, x, y) ? '-' : '.');
}

static void show_case(const Case *it)
{
    static const char *const names[] = {"BAT", "FIREBALL", "ROCK", "FENCE", "SPIKES"};
    show_box("a", it->a);
    show_box("b", it->b);
    printf("    hazard = HAZARD_%s\n", names[it->numbers[HAZARD]]);
    show_picture(it, mark_at, (Box[]){it->a, tender_part(it), it->b}, 3,
                 "Each mark is 1 pixel wide. a is the part of the hero that can be hurt, - is the "
                 "rest of him, and # is in both a and b.");
}

/* How the box that the unmended code tests differs from the tender part. */
static Margins mistake_in(const Case *it)
{
    switch (it->numbers[HAZARD]) {
    case HAZARD_BAT:
        return (Margins){-2 * MARGIN, -2 * MARGIN, -2 * MARGIN, -2 * MARGIN};
    case HAZARD_FIREBALL:
        return (Margins){0, 0, -2 * MARGIN, -2 * MARGIN};
    case HAZARD_FENCE:
        return (Margins){-1, -1, -1, -1};
    default:
        return (Margins){0, 0, it->a.w - 2 * it->a.w / 3 - 1, 0};
    }
}

static void show_in_lab(const char *lesson, const Case *it)
{
    Box a = tender_part(it), b = it->b;
    Margins m = mistake_in(it);
    int32_t numbers[] = {a.x, a.y, a.w, a.h, b.x, b.y, b.w, b.h, m.left, m.top, m.right, m.bottom};
    bool is_rock = it->numbers[HAZARD] == HAZARD_ROCK;
    char options[64];
    snprintf(options, sizeof options, "%s --test %s", lesson, is_rock ? "ends" : "margins");
    show_lab_command(options, numbers, is_rock ? 8 : COUNT_OF(numbers));
    printf("    There, a is the part that can be hurt, and the test is the unmended one.\n");
}

const Exercise exercise_mistakes = {
    .file = "mistakes.c",
    .function = "hazard_hurts",
    .lesson = "mistakes",
    .ask = ask,
    .truth = truth,
    .rounds = {&bat, &fireball, &rock, &fence, &spikes, &any_size},
    .hints = hints,
    .show_case = show_case,
    .show_answer = show_yes_or_no,
    .show_in_lab = show_in_lab,
    .moral = "Each of those five mistakes was in a game that was sold. One test of overlap, "
             "written once and called for every hazard, leaves no room for most of them.",
};
