/* The code that the lab shows gives the answers that it shows. The screen has the listings' lines;
 * and those lines, compiled as C and as Java, answer as the lab does. */
#include "visit.h"

#include "lab/listings/listings.h"
#include "lab/run.h"
#include "lab/source.h"

#include <ctype.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

/* The lab has an Outcome too. */
#define Outcome ProcessOutcome
#include "support/process.h"
#undef Outcome

#define LISTINGS SOURCE_FOLDER "/tools/lab/listings"

/* ---- The screen ---- */

static void assert_on_screen(const Visit *visit, const Listing *listing, Language language)
{
    for (int32_t number = 0; number < listing->line_count; number++) {
        const char *line = listing->lines[language][number], *comment = strstr(line, "//");
        int length = comment ? (int)(comment - line) : (int)strlen(line);
        while (length > 0 && line[length - 1] == ' ')
            length--;
        char wanted[128];
        snprintf(wanted, sizeof wanted, "\n%.*s\n", length, line);
        if (length > 0)
            ASSERT_HAS(visit->text, wanted);
        ck_assert_msg(strlen(line) <= SOURCE_COLUMNS, "too long: %s", line);
    }
}

TEST_TIMES(each_test_shows_all_of_its_code_in_both_languages, LESSON_COUNT)
{
    const Lesson *lesson = lesson_at(_i);
    for (const Test *test = lesson->tests; test < lesson->tests + lesson_test_count(lesson);
         test++) {
        Visit *visit = visit_open_test(lesson->name, test->name, NULL);
        ck_assert_ptr_eq(visit->lab->test, test);
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            for (int index = 0; index < MAX_LISTINGS && test->listings[index]; index++)
                assert_on_screen(visit, test->listings[index], language);
            visit_tap(visit, MIDP_KEY_POUND);
        }
        visit_close(visit);
    }
}

/* ---- The listings as source files ---- */

static void write_listing(FILE *file, const Listing *listing, Language language)
{
    for (int32_t number = 0; number < listing->line_count; number++)
        fprintf(file, "%s\n", listing->lines[language][number]);
}

/* Up to the opening brace. */
static void read_head(const Listing *listing, Language language, char head[256])
{
    head[0] = '\0';
    for (int32_t number = 0; !strchr(head, '{'); number++)
        snprintf(head + strlen(head), 256 - strlen(head), "%s", listing->lines[language][number]);
    *strchr(head, '{') = '\0';
}

static const char *start_of_name(const char *end)
{
    while (isalnum((unsigned char)end[-1]) || end[-1] == '_')
        end--;
    return end;
}

/* A `case` that calls the listing, with each argument from the object `it`. */
static void write_call(FILE *file, int index, Language language)
{
    char head[256];
    read_head(all_listings[index], language, head);
    bool is_void = strncmp(head, "static void", strlen("static void")) == 0;
    const char *end = strchr(head, '('), *name = start_of_name(end);
    fprintf(file, "case %d: %s%.*s(", index, is_void ? "" : "return ", (int)(end - name), name);
    while ((end = strpbrk(end + 1, ",)")))
        fprintf(file, "it.%.*s", (int)(end + 1 - start_of_name(end)), start_of_name(end));
    fprintf(file, ";%s\n", is_void ? " return false;" : "");
}

static void write_listings_and_calls(FILE *file, Language language, const char *head_of_call)
{
    for (int index = 0; all_listings[index]; index++)
        write_listing(file, all_listings[index], language);
    fprintf(file, "%s {\nswitch (listing) {\n", head_of_call);
    for (int index = 0; all_listings[index]; index++)
        if (all_listings[index]->run)
            write_call(file, index, language);
    fprintf(file, "}\nreturn false;\n}\n");
}

/* ---- Running a test with something else in place of the lab's own copy ---- */

static int running; /* in all_listings */

/* Each test of each lesson, on cases of every spread. */
static void for_many_cases(bool (*run)(const Arguments *arguments, Recording *recording))
{
    static Recording recording;
    const Listing other = {.run = run};
    uint64_t seed = 1;
    for (int32_t index = 0; index < LESSON_COUNT; index++) {
        const Lesson *lesson = lesson_at(index);
        for (const Test *test = lesson->tests; test < lesson->tests + lesson_test_count(lesson);
             test++) {
            Test stand_in = *test;
            stand_in.listings[0] = &other;
            for (running = 0; all_listings[running] != test->listings[0];)
                running++;
            for (int round = 0; round < (lesson->form == FORM_TIME ? 90 : 1500); round++) {
                Scene scene;
                Numbers numbers = random_case(lesson, test, &seed, round % SPREAD_COUNT, &scene);
                Answer shown = run_test(lesson, test, &scene, &recording);
                Answer answer = run_test(lesson, &stand_in, &scene, NULL);
                if (outcome_is_wrong(outcome_of(answer, shown)) || answer.pairs != shown.pairs ||
                    answer.tests != shown.tests)
                    ck_abort_msg("--lesson %s --test %s --case %s", lesson->name, test->name,
                                 numbers.text);
            }
        }
    }
}

/* ---- C ---- */

static bool (*compiled_call)(int listing, Arguments it);

static bool run_compiled(const Arguments *arguments, Recording *recording)
{
    (void)recording;
    return compiled_call(running, *arguments);
}

TEST(the_c_that_is_shown_gives_the_answers_that_are_shown)
{
    enter_scratch_folder();
    FILE *file = fopen("shown.c", "w");
    ck_assert_ptr_nonnull(file);
    fprintf(file, "#include \"types.h\"\n#include \"java_math.h\"\n");
    for (int index = 0; all_listings[index]; index++) {
        char head[256];
        read_head(all_listings[index], LANGUAGE_C, head);
        fprintf(file, "%s;\n", head);
    }
    write_listings_and_calls(file, LANGUAGE_C, "bool call(int listing, Arguments it)");
    ck_assert_int_eq(fclose(file), 0);
    expect_status(0, BUILD_CC " -std=c11 -O1 -fwrapv -Wall -Werror -shared -fPIC -I'" LISTINGS
                              "' shown.c -o shown.so");

    void *library = dlopen("./shown.so", RTLD_NOW);
    ck_assert_msg(library, "%s", dlerror());
    *(void **)&compiled_call = dlsym(library, "call");
    for_many_cases(run_compiled);
    dlclose(library);
}

/* ---- Java. The order of the numbers is that in which Replay.java reads them ---- */

static FILE *calls;
static int call_count;

static void put(const int *numbers, int count)
{
    for (int index = 0; index < count; index++)
        for (int shift = 24; shift >= 0; shift -= 8)
            putc_unlocked((int)((uint32_t)numbers[index] >> shift & 0xFF), calls);
}

#define PUT(...) put((const int[]){__VA_ARGS__}, COUNT(((const int[]){__VA_ARGS__})))

static void put_box(const Box *box)
{
    PUT(box->x, box->y, box->w, box->h, box->parts ? FIGURE_BOXES : 0);
    for (int index = 0; box->parts && index < FIGURE_BOXES; index++)
        put_box(box->parts[index]);
    PUT(box->mask ? box->h : 0);
    for (int row = 0; box->mask && row < box->h; row++)
        PUT((int)(box->mask[row] >> 32), (int)box->mask[row]);
}

static void put_level(const Level *level)
{
    PUT(level->tile_size, level->columns, level->rows);
    for (int at = 0; at < level->rows * level->columns; at++)
        PUT(level->tiles[at / level->columns][at % level->columns]);
    PUT(level->solid_count);
    put(level->solid, level->solid_count);
}

static void put_monster(const Monster *foe)
{
    PUT(foe->health, foe->hurt_left, foe->dead_for, foe->hidden, foe->removed);
}

static bool run_and_write_down(const Arguments *it, Recording *recording)
{
    PUT(running);
    put_box(it->a);
    put_box(it->b);
    PUT(it->m->left, it->m->top, it->m->right, it->m->bottom);
    PUT(it->n->left, it->n->top, it->n->right, it->n->bottom);
    PUT(it->px, it->py, it->ax, it->ay, it->ar, it->bx, it->by, it->br, it->dx, it->dy, it->depth);
    put_level(it->level);
    PUT(it->crowd->cell_size, it->crowd->count);
    for (int index = 0; index < it->crowd->count; index++)
        put_box(it->crowd->boxes[index]);
    put_monster(it->foe);

    bool hit = all_listings[running]->run(it, recording);
    put_monster(it->foe);
    PUT(hit, it->a->x, it->a->y, it->crowd->tests, it->crowd->pairs, it->crowd->has_first_two);
    call_count++;
    return hit;
}

TEST(the_java_that_is_shown_gives_the_answers_that_are_shown)
{
    enter_scratch_folder();
    FILE *file = fopen("Shown.java", "w");
    ck_assert_ptr_nonnull(file);
    fprintf(file, "class Shown {\n");
    write_listings_and_calls(file, LANGUAGE_JAVA, "static boolean call(int listing, Replay it)");
    fprintf(file, "}\n");
    ck_assert_int_eq(fclose(file), 0);
    expect_status(0, "JAVA_ARGS=-XX:TieredStopAtLevel=1 ecj -nowarn -source 1.3 -target 1.1 -d . "
                     "Shown.java '" LISTINGS "'/*.java '" SOURCE_FOLDER "/tests/lab/Replay.java'");

    calls = fopen("calls", "w");
    ck_assert_ptr_nonnull(calls);
    for_many_cases(run_and_write_down);
    PUT(-1);
    ck_assert_int_eq(fclose(calls), 0);
    char wanted[64];
    snprintf(wanted, sizeof wanted, "%d calls agree\n", call_count);
    ProcessOutcome java = run_command("java -XX:TieredStopAtLevel=1 -cp . Replay <calls");
    ck_assert_msg(strcmp(java.output, wanted) == 0, "%.500s%.1500s", java.output, java.errors);
}

/* ---- The tutorial ---- */

/* The end of the listing that starts here, or NULL. */
static const char *past_listing(const char *text, const Listing *listing)
{
    for (int32_t number = 0; text && number < listing->line_count; number++) {
        const char *line = listing->lines[LANGUAGE_JAVA][number];
        size_t length = strlen(line);
        text = strncmp(text, line, length) == 0 && text[length] == '\n' ? text + length + 1 : NULL;
    }
    return text;
}

static const char *past_any_listing(const char *text)
{
    for (int index = 0; all_listings[index]; index++)
        if (past_listing(text, all_listings[index]))
            return past_listing(text, all_listings[index]);
    ck_abort_msg("the tutorial has Java that the lab does not: %.200s", text);
    return NULL;
}

TEST(all_the_java_in_the_tutorial_is_the_labs)
{
    char *page = read_file(SOURCE_FOLDER "/docs/collision.md", NULL);
    int blocks = 0;
    for (const char *at = page; (at = strstr(at, "```java\n")); blocks++) {
        at += strlen("```java");
        while (*at == '\n')
            at = past_any_listing(at + 1);
        ck_assert_msg(strncmp(at, "```\n", 4) == 0, "after a listing: %.200s", at);
    }
    ck_assert_int_ge(blocks, LESSON_COUNT);
    free(page);
}

TEST_TIMES(the_tutorial_names_the_tests_and_the_exercise_of_each_lesson, LESSON_COUNT)
{
    const Lesson *lesson = lesson_at(_i);
    char *page = read_file(SOURCE_FOLDER "/docs/collision.md", NULL), row[256] = ") | ";
    for (int32_t index = 0; index < lesson_test_count(lesson); index++)
        snprintf(row + strlen(row), sizeof row - strlen(row), "%s`%s`", index > 0 ? ", " : "",
                 lesson->tests[index].name);
    snprintf(row + strlen(row), sizeof row - strlen(row), " | `%s` |", lesson->exercise);
    ck_assert_msg(strstr(page, row), "%s: %s", lesson->name, row);
    free(page);
}

TEST_TIMES(each_lessons_exercise_is_in_the_handout, LESSON_COUNT)
{
    const char *exercise = lesson_at(_i)->exercise;
    ck_assert_int_eq(
        run_command("test -f '" SOURCE_FOLDER "/tools/lab/exercises/handout/%s'", exercise).status,
        0);
}
