/* Plants one typical porting mistake at a time, and checks that `midp verify` locates it. */
#include "shooter/faulty_port.h"
#include "shooter/programs.h"
#include "support/process.h"
#include "support/suite.h"

#include <midp/string.h>
#include <stdio.h>
#include <stdlib.h>

#define PICK_X "int32_t x = pick(world, world->width - SIZE);"
#define PICK_DRIFT "int32_t drift = midp_random_next_int(world->random) % 3;"

/* The line of a function that holds some code. */
typedef struct {
    const char *function, *file, *code;
} Place;

typedef struct {
    const char *file, *right, *wrong;
    const char *options;
    const char *message;
    Place java, c;
} Mistake;

/* Fires, steers left, and plays on beyond the end of the game. Random keys find each mistake too,
 * but cutting their scripts down takes several times as long. */
static const char game_keys[] = "100 tap FIRE\n500 press FIRE\n9000 tap LEFT\n60000 stop\n";

static const Mistake mistakes[] = {
    /* < for <= in a collision test: a shot misses, and the watch shows in which step */
    {"actor/box.c",
     "px <= right",
     "px < right",
     "--watch World.score",
     "World.score changed in the original, but not in the port",
     {"Sky.run", "Sky.java", "serviceRepaints()"},
     {"run", "sky.c", "midp_canvas_service_repaints"}},
    /* a logical shift: the ship leaps to the right edge when it is steered left */
    {"shooter/c/world.c",
     "midp_int_shift_right(",
     "midp_int_shift_right_unsigned(",
     "",
     "In drawImage, x is 62 in the original but 144 in the port",
     {"Actor.draw", "Actor.java", "g.drawImage"},
     {"paint", "sky.c", "actor_draw(&world->ship"}},
    /* an unsigned byte: a saucer sways by 255 for -1 */
    {"shooter/c/enemy.c",
     "int8_t sway",
     "uint8_t sway",
     "",
     "In drawImage, x is 70 in the original but -26 in the port",
     {"Actor.draw", "Actor.java", "g.drawImage"},
     {"paint", "sky.c", "actor_draw(&world->enemies"}},
    /* two random calls in swapped order: the numbers are the same, but go to the wrong places */
    {"shooter/c/world.c",
     PICK_X "\n    " PICK_DRIFT,
     PICK_DRIFT "\n    " PICK_X,
     "--watch Enemy.drift",
     "Enemy.drift#2 is -2 in the original but 1 in the port",
     {"World.launch", "World.java", "enemy.launch("},
     {"pick", "world.c", "midp_random_next_int"}},
    /* a missing sleep */
    {"shooter/c/sky.c",
     "MIDP_TRY(midp_thread_sleep(sky->phone, STEP_TIME));",
     "",
     "",
     "A sleep is missing: the original has one here",
     {"Sky.run", "Sky.java", "sleep(STEP_TIME)"},
     {"run", "sky.c", "midp_canvas_service_repaints"}},
    /* a dropped gc */
    {"shooter/c/sky.c",
     "midp_system_gc(sky->phone);",
     "",
     "",
     "A gc is missing: the original has one here",
     {"Sky.run", "Sky.java", "System.gc()"},
     {"run", "sky.c", "midp_canvas_service_repaints"}},
};

/* The copy keeps the file's name and its line numbers. */
static void build_port_with(const Mistake *mistake)
{
    char *source = read_game_source(mistake->file), *place = strstr(source, mistake->right);
    ck_assert_msg(place, "%s no longer has '%s'", mistake->file, mistake->right);
    FILE *copy = create_copy(mistake->file);
    fprintf(copy, "%.*s%s%s", (int)(place - source), source, mistake->wrong,
            place + strlen(mistake->right));
    ck_assert_int_eq(fclose(copy), 0);
    free(source);
    build_port_from_copies();
}

static void assert_names(const char *report, const char *folder, Place place)
{
    char *source = read_game_source(midp_format("%s%s", folder, place.file).text);
    const char *code = strstr(source, place.code);
    ck_assert_msg(code, "%s no longer has '%s'", place.file, place.code);
    int line = 1;
    for (const char *character = source; character < code; character++)
        line += *character == '\n';
    free(source);
    MidpFormatted expected = midp_format(" %s (%s:%d)", place.function, place.file, line);
    ASSERT_HAS(report, expected.text);
}

TEST_EACH(verify_catches_and_locates_the_mistake, mistakes)
{
    const Mistake *mistake = &mistakes[_i];
    enter_scratch_folder();
    build_port_with(mistake);
    write_text("game.keys", game_keys);
    Outcome outcome =
        run_command(MIDP " verify " JAR " ./port --keys game.keys %s", mistake->options);
    ck_assert_msg(outcome.status == 1, "%.3000s%.500s", outcome.output, outcome.errors);
    ASSERT_HAS(outcome.output, mistake->message);
    assert_names(outcome.output, "shooter/java/", mistake->java);
    assert_names(outcome.output, "shooter/c/", mistake->c);
}
