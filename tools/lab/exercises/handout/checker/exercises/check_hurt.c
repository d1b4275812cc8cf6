/* hurt.c. The right answer comes from a monster's whole life, laid out as one line of time. */
#include "../catalogue.h"

#include <stdio.h>

/* The case's numbers: the monster's health, and the time since the blow that it last took. */
enum { HEALTH, SINCE_THE_BLOW, IS_STRUCK, MILLISECONDS };
enum { WALKING = -1 }; /* a time for a monster that is over its last blow */
enum { DAMAGE = 10, HURT_ENDS = 400, DYING_ENDS = 800, BLINKING_ENDS = 3800, LONGEST_STEP = 10000 };

/* `health` is what the monster had when the blow landed. */
static Monster monster_at(int32_t health, int32_t time)
{
    if (time == WALKING)
        return (Monster){MONSTER_WALKING, health, 0, true};
    if (time < HURT_ENDS)
        return (Monster){MONSTER_HURT, health, time, true};
    if (health > DAMAGE)
        return (Monster){MONSTER_WALKING, health - DAMAGE, 0, true};
    if (time < DYING_ENDS)
        return (Monster){MONSTER_DYING, 0, time - HURT_ENDS, true};
    if (time < BLINKING_ENDS)
        return (Monster){MONSTER_BLINKING, 0, time - DYING_ENDS, (time - DYING_ENDS) / 250 % 2};
    return (Monster){MONSTER_REMOVED, 0, 0, false};
}

static Monster monster_before(const Case *it)
{
    return monster_at(it->numbers[HEALTH], it->numbers[SINCE_THE_BLOW]);
}

static Monster monster_later(const Case *it, int32_t ms)
{
    int32_t health = it->numbers[HEALTH], time = it->numbers[SINCE_THE_BLOW];
    if (time == WALKING)
        return monster_at(health, it->numbers[IS_STRUCK] ? ms : WALKING);
    return monster_at(health, time + ms);
}

static Answer ask(Function function, const Case *it)
{
    return (Answer){.monster = ((Monster(*)(Monster, bool, int32_t))function)(
                        monster_before(it), it->numbers[IS_STRUCK], it->numbers[MILLISECONDS])};
}

static Answer truth(const Case *it)
{
    return (Answer){.monster = monster_later(it, it->numbers[MILLISECONDS])};
}

/* ---- Cases ---- */

/* A time at which something changes, give or take `apart`. */
static int32_t choose_time(Chooser *chooser, const Round *round)
{
    int64_t time = 50 * choose(chooser, 0, BLINKING_ENDS / 50);
    if (choose(chooser, 0, 1))
        time = (int64_t[]){0, HURT_ENDS, DYING_ENDS, BLINKING_ENDS}[choose(chooser, 0, 3)];
    return (int32_t)greater(time + choose(chooser, -round->apart, round->apart), 0);
}

/* `largest` is the longest step. */
static Case any_case(Chooser *chooser, const Round *round)
{
    int32_t start = choose(chooser, 0, 3) ? choose_time(chooser, round) : WALKING;
    int32_t health = DAMAGE;
    if (start < HURT_ENDS && choose(chooser, 0, 1))
        health *= (int32_t)choose(chooser, 2, 10);
    int32_t ms = round->largest;
    if (ms > round->smallest)
        ms = choose_time(chooser, round) - (int32_t)greater(start, 0);
    if (ms < 0)
        ms = choose_size(chooser, round->largest);
    if (round->largest == round->smallest && start > 0)
        start -= (int32_t)choose(chooser, 0, 1) * ms;
    return (Case){.weight = 100 * (int64_t)ms + greater(start, 0) + health / DAMAGE,
                  .numbers = {health, start, (int32_t)choose(chooser, 0, 1), ms}};
}

static const Round even_steps = {any_case, 3000, .smallest = 50, .largest = 50};
static const Round uneven_steps = {any_case, 6000, .apart = 1, .largest = LONGEST_STEP,
                                   .hint = "Steps of 50 ms pass, but a phone's steps are uneven. "
                                           "Time that is left over when a state ends belongs to "
                                           "the next, and one long step may end several."};

/* ---- Hints ---- */

static bool heeds_a_needless_blow(const Failure *failure)
{
    return failure->it.numbers[IS_STRUCK] && monster_before(&failure->it).state != MONSTER_WALKING;
}

static bool has_the_wrong_health(const Failure *failure)
{
    return failure->given.monster.health != failure->truth.monster.health;
}

static bool stays_too_long(const Failure *failure)
{
    MonsterState before = monster_before(&failure->it).state;
    return before != MONSTER_WALKING && failure->given.monster.state == before &&
           failure->truth.monster.state != before;
}

static bool has_the_wrong_timer(const Failure *failure)
{
    Monster given = failure->given.monster, right = failure->truth.monster;
    return given.state == right.state && given.timer != right.timer;
}

static bool is_wrongly_shown(const Failure *failure)
{
    Monster given = failure->given.monster, right = failure->truth.monster;
    return given.state == right.state && given.is_shown != right.is_shown;
}

static const Hint hints[] = {
    {heeds_a_needless_blow, "Only a walking monster can be struck. An attack lasts many steps, and "
                            "without that time of safety one punch would kill."},
    {stays_too_long, "A state is over as soon as its timer reaches its length. Look at your > and "
                     ">=."},
    {has_the_wrong_health, "The monster loses its 10 health once, when the hurt ends, and not when "
                           "the blow lands."},
    {has_the_wrong_timer, "The timer starts from 0 in each state, and stays 0 while the monster "
                          "walks or is removed. The blow lands before the time passes."},
    {is_wrongly_shown, "A blinking monster is hidden for the first 250 ms of each 500, and a "
                       "removed one for good. Any other is shown."},
    {NULL, "Follow the picture from left to right: which state comes next, and when?"},
};

/* ---- Showing a case ---- */

static void show_monster(const char *label, Monster monster)
{
    static const char *const names[] = {"WALKING", "HURT", "DYING", "BLINKING", "REMOVED"};
    printf("    %s = {MONSTER_%s, health = %d, timer = %d, is_shown = %s}\n", label,
           (unsigned)monster.state < COUNT_OF(names) ? names[monster.state] : "?", monster.health,
           monster.timer, monster.is_shown ? "true" : "false");
}

static void show_answer(const char *label, Answer answer)
{
    show_monster(label, answer.monster);
}

static char mark_of_monster(Monster monster)
{
    if (monster.state == MONSTER_BLINKING && !monster.is_shown)
        return '_';
    return "whdb."[monster.state];
}

static void show_case(const Case *it)
{
    enum { MOST_MARKS = 25 };
    int32_t ms = it->numbers[MILLISECONDS], marks = (int32_t)clamped(ms, 1, MOST_MARKS);
    show_monster("monster", monster_before(it));
    printf("    is_struck = %s, ms = %d\n\n        0 ms ",
           it->numbers[IS_STRUCK] ? "true" : "false", ms);
    for (int32_t mark = 0; mark <= marks; mark++)
        printf(" %c", mark_of_monster(monster_later(it, ms * mark / marks)));
    printf("  %d ms\n", ms);
    show_paragraph("   ", "Time runs to the right. The monster is w while it walks, h while it is "
                          "hurt, d while it dies, b or _ while it blinks, and . once removed.");
}

/* The lab's monster starts from full health, so it cannot start where a case does. */
static void show_in_lab(const char *lesson, const Case *it)
{
    (void)it;
    show_lab_command(lesson, NULL, 0);
}

const Exercise exercise_hurt = {
    .file = "hurt.c",
    .function = "monster_after",
    .lesson = "hurt",
    .ask = ask,
    .truth = truth,
    .rounds = {&even_steps, &uneven_steps},
    .hints = hints,
    .show_case = show_case,
    .show_answer = show_answer,
    .show_in_lab = show_in_lab,
    .forbids_floating_point = true,
};
