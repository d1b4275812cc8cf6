/* Plants each `<` for `<=` and each off-by-one mistake in the code that the shooter collides with,
 * and checks that `midp verify` catches it on the scripts of `midp explore`.
 *
 * One port holds all the mistakes, and the variable MISTAKE switches one of them on. */
#include "dev/mutants/verdict.h"
#include "shooter/faulty_port.h"
#include "shooter/programs.h"
#include "support/process.h"
#include "support/suite.h"

#include <midp/string.h>
#include <stdio.h>
#include <stdlib.h>

/* An edge, a size or a comparison: the first such code after `within` in that file. */
typedef struct {
    const char *file, *within, *code;
} Site;

#define HAS_POINT "actor/box.c", "bool has_point("
#define CORNERS "actor/box.c", "bool actor_box_hits_corners("
#define EDGES "actor/box.c", "bool actor_box_hits_edges("
#define FRAME_BOX "actor/actor.c", "ActorBox actor_get_frame_box("
#define WORLD(within) "shooter/c/world.c", within

/* Those of one file are in the file's order. */
static const Site sites[] = {
    {HAS_POINT, "a.x"},
    {HAS_POINT, "left + a.w"},
    {HAS_POINT, "a.y"},
    {HAS_POINT, "top + a.h"},
    {HAS_POINT, "left <= px"},
    {HAS_POINT, "px <= right"},
    {HAS_POINT, "top <= py"},
    {HAS_POINT, "py <= bottom"},
    {CORNERS, "b.x"},
    {CORNERS, "b_left + b.w"},
    {CORNERS, "b.y"},
    {CORNERS, "b_top + b.h"},
    {EDGES, "a.x"},
    {EDGES, "a_left + a.w"},
    {EDGES, "a.y"},
    {EDGES, "a_top + a.h"},
    {EDGES, "b.x"},
    {EDGES, "b_left + b.w"},
    {EDGES, "b.y"},
    {EDGES, "b_top + b.h"},
    {EDGES, "b_bottom < a_top"},
    {EDGES, "b_top > a_bottom"},
    {EDGES, "b_right < a_left"},
    {EDGES, "b_left > a_right"},
    {FRAME_BOX, "actor->x"},
    {FRAME_BOX, "actor->y"},
    {FRAME_BOX, "actor->sheet->frame_width"},
    {FRAME_BOX, "actor->sheet->frame_height"},
    {WORLD("bool world_is_flying("), "actor_get_y(shot) > -actor_get_actor_height(shot)"},
    {WORLD("midp_math_max("), "0"},
    {WORLD("midp_math_max("), "world->width - SIZE"},
    {WORLD("MidpStatus collide("), "i < SHOTS"},
    {WORLD("bool rammed"), "ship.x + 4"},
    {WORLD("bool rammed"), "ship.y + 4"},
    {WORLD("bool rammed"), "SIZE - 8"},
    {WORLD("SIZE - 8, "), "SIZE - 8"},
    {WORLD("bool rammed"), "box.x"},
    {WORLD("bool rammed"), "box.y"},
    {WORLD("box.y, "), "SIZE"},
    {WORLD("box.y, SIZE, "), "SIZE"},
    {WORLD("if (rammed"), "box.y > world->height - SIZE"},
    {WORLD("lives--"), "box.y > world->height"},
    {WORLD("MidpStatus world_step("), "enemy->armour > 0"},
};

/* Mistakes 2n and 2n + 1 are at site n. */
enum { MISTAKE_COUNT = 2 * COUNT(sites) };

/* An edge or a size becomes one less, or one more. A comparison has its boundary moved one way by
 * the other operator, and the other way by an added or subtracted 1. */
static MidpFormatted wrong_code(int mistake)
{
    static const struct {
        const char *right, *wrong, *other_way;
    } operators[] = {{" <= ", " < ", "+ 1"}, {" < ", " <= ", "- 1"}, {" > ", " >= ", "+ 1"}};
    const char *code = sites[mistake / 2].code;
    for (int index = 0; index < COUNT(operators); index++) {
        const char *found = strstr(code, operators[index].right);
        if (found && mistake % 2)
            return midp_format("%s %s", code, operators[index].other_way);
        if (found)
            return midp_format("%.*s%s%s", (int)(found - code), code, operators[index].wrong,
                               found + strlen(operators[index].right));
    }
    return midp_format("%s %c 1", code, mistake % 2 ? '+' : '-');
}

static MidpFormatted describe(int mistake)
{
    const Site *site = &sites[mistake / 2];
    return midp_format("%s: after '%s', '%s'", site->file, site->within, wrong_code(mistake).text);
}

/* ---- The port with every mistake in it ---- */

static void copy_with_mistakes(const char *file)
{
    char *source = read_game_source(file);
    FILE *copy = create_copy(file);
    fputs("int planted_mistake(void);\n", copy);
    const char *rest = source;
    for (int index = 0; index < COUNT(sites); index++) {
        const Site *site = &sites[index];
        if (strcmp(site->file, file) != 0)
            continue;
        const char *start = strstr(source, site->within);
        const char *code = start ? strstr(start + strlen(site->within), site->code) : NULL;
        ck_assert_msg(code && code >= rest, "%s no longer has '%s'", file, site->code);
        fprintf(copy, "%.*s(planted_mistake() == %d ? %s : planted_mistake() == %d ? %s : %s)",
                (int)(code - rest), rest, 2 * index, wrong_code(2 * index).text, 2 * index + 1,
                wrong_code(2 * index + 1).text, site->code);
        rest = code + strlen(site->code);
    }
    fputs(rest, copy);
    ck_assert_int_eq(fclose(copy), 0);
    free(source);
}

static void build_port_with_every_mistake(void)
{
    copy_with_mistakes("actor/box.c");
    copy_with_mistakes("actor/actor.c");
    copy_with_mistakes("shooter/c/world.c");
    write_text("planted.c",
               "#include <stdlib.h>\n"
               "int planted_mistake(void)\n"
               "{\n"
               "    static int number = -2;\n"
               "    return number = number < -1 ? atoi(getenv(\"MISTAKE\")) : number;\n"
               "}\n");
    build_port_from_copies();
}

/* ---- The screen on which each mistake can show ---- */

/* Until the score reaches 300, a saucer's y is always even, a rock's is 2 more than a multiple of
 * 3, and a shot rises in steps of 10 from the ship. So the screen's height decides which edges can
 * be level with each other, and no one height lets every mistake show. */
typedef enum { USUAL, ODD, EVEN, SCREEN_COUNT } Screen;

/* The efforts are below the default of 100, so that the whole test takes under a minute. */
static const struct {
    const char *option;
    int effort;
} screens[SCREEN_COUNT] = {
    [USUAL] = {"", 10}, /* 176x208 */
    [ODD] = {"--screen 96x53", 10},
    [EVEN] = {"--screen 96x52", 1},
};

/* Each mistake matters only at the y in its comment, which is that on the usual screen. */
static const struct {
    const char *file, *within, *wrong_code;
    Screen screen;
} other_screens[] = {
    /* An enemy at 177, just clear of the ship's top. */
    {EDGES, "a.y - 1", ODD},
    {EDGES, "b_top + b.h + 1", ODD},
    {EDGES, "b_bottom < a_top - 1", ODD},
    {WORLD("bool rammed"), "ship.y + 4 - 1", ODD},
    {WORLD("box.y, SIZE, "), "SIZE + 1", ODD},
    /* A rock at 202, level with the ship's bottom. The next two also matter at 177. */
    {EDGES, "b.y + 1", ODD},
    {WORLD("bool rammed"), "box.y + 1", ODD},
    {EDGES, "a_top + a.h - 1", ODD},
    {EDGES, "b_top >= a_bottom", ODD},
    {WORLD("SIZE - 8, "), "SIZE - 8 - 1", ODD},
    /* A saucer at 193, and a rock at 208. */
    {WORLD("if (rammed"), "box.y > world->height - SIZE + 1", ODD},
    {WORLD("lives--"), "box.y >= world->height", ODD},
    /* A shot at -5, and at -6. On the usual screen these two can never show, at any score. */
    {WORLD("bool world_is_flying("), "actor_get_y(shot) > -actor_get_actor_height(shot) + 1", ODD},
    {WORLD("bool world_is_flying("), "actor_get_y(shot) >= -actor_get_actor_height(shot)", EVEN},
};

static Screen screen_for(int mistake)
{
    const Site *site = &sites[mistake / 2];
    for (int index = 0; index < COUNT(other_screens); index++)
        if (strcmp(other_screens[index].file, site->file) == 0 &&
            strcmp(other_screens[index].within, site->within) == 0 &&
            strcmp(other_screens[index].wrong_code, wrong_code(mistake).text) == 0)
            return other_screens[index].screen;
    return USUAL;
}

/* ---- The test ---- */

enum { NO_MISTAKE = -1 };

static Verdict verify(int mistake)
{
    setenv("MISTAKE", midp_format("%d", mistake).text, 1);
    const char *command[] = {MIDP_PATH, "verify", JAR_PATH, "./port", "--scripts", "scripts", NULL};
    return verdict_of(command);
}

static void explore(Screen screen, int effort)
{
    Outcome outcome =
        run_command(MIDP " explore " JAR " scripts --effort %d %s", effort, screens[screen].option);
    ck_assert_msg(outcome.status == 0, "%.1000s", outcome.errors);
}

/* An instrumented build is many times slower, and one plain mistake runs all of the same code. */
TEST_TIMES(explored_scripts_catch_every_mistake, is_instrumented() ? 1 : SCREEN_COUNT)
{
    enter_scratch_folder();
    build_port_with_every_mistake();
    explore(_i, is_instrumented() ? 1 : screens[_i].effort);
    ck_assert_int_eq(verify(NO_MISTAKE), VERDICT_SAME);

    MidpFormatted missed = {""};
    for (int mistake = is_instrumented() ? MISTAKE_COUNT - 1 : 0; mistake < MISTAKE_COUNT;
         mistake++)
        if (screen_for(mistake) == (Screen)_i && verify(mistake) != VERDICT_DIFFERENT)
            missed = midp_format("%.3000s\n%s", missed.text, describe(mistake).text);
    ck_assert_msg(!missed.text[0], "midp verify misses:%s", missed.text);
}
