/* Input that has no end meets one of the limits in docs/formats.md, and not the computer's. */
#include "platform/sanitizer.h"
#include "support/process.h"
#include "support/suite.h"

#include <stdlib.h>
#include <sys/resource.h>

#define MIDP "'" BUILD_FOLDER "/bin/midp' "
#define SUITE "'" BUILD_FOLDER "/tests/limits/suite.jar' "
#define HEAP_IS_FULL "OutOfMemoryError: the heap of 4096 KiB is full"

/* For the programs that the test starts. The sanitizer needs terabytes of addresses, so it is asked
 * to keep a cap itself. */
static void cap_memory(void)
{
#ifdef MIDP_HAS_SANITIZER
    ck_assert_int_eq(setenv("ASAN_OPTIONS", "hard_rss_limit_mb=768", 1), 0);
#else
    ck_assert_int_eq(setrlimit(RLIMIT_AS, &(struct rlimit){512 << 20, 512 << 20}), 0);
#endif
}

static const struct {
    const char *kind, *error;
} hoards[] = {
    {"arrays", HEAP_IS_FULL},
    {"images", HEAP_IS_FULL},
    {"rows", HEAP_IS_FULL},
    {"items", HEAP_IS_FULL},
    {"titles", HEAP_IS_FULL},
    {"boxes", HEAP_IS_FULL},
    {"tasks", HEAP_IS_FULL},
    {"enumerations", HEAP_IS_FULL},
    {"commands", "OutOfMemoryError: a screen can have at most 1024 commands"},
    {"threads", "OutOfMemoryError: at most 256 threads"},
    {"calls", "OutOfMemoryError: 65536 serial calls"},
    {"listeners", "OutOfMemoryError: a store can have at most 4096 listeners"},
    {"frames", "StackOverflowError"},
    {"records", "RecordStoreFullException"},
    {"stores", "RecordStoreFullException"},
};

TEST_EACH(a_game_that_hoards_gets_an_error, hoards)
{
    cap_memory();
    Outcome outcome = run_command(MIDP "run " SUITE "--midlet 2 --headless --heap 4M --locale %s",
                                  hoards[_i].kind);
    ck_assert_msg(outcome.status == 0 && strstr(outcome.output, hoards[_i].error), "%s: %s %s",
                  hoards[_i].kind, outcome.output, outcome.errors);
}

static const struct {
    const char *command, *cause;
} floods[] = {
    {MIDP "run /dev/zero --headless", "is not an ordinary file"},
    {"'" BRAWLER "' --headless --keys /dev/zero", "limit of 67108864 bytes"},
    {"{ printf '0 type \"'; head -c 20000000 /dev/zero | tr '\\0' a; echo '\"'; } | "
     "'" BRAWLER "' --headless --keys /dev/stdin",
     "limit of 4000000 inputs"},
    {"yes 'option --a' | head -n 17 | '" BRAWLER "' --headless --keys /dev/stdin",
     "17: too many options"},
    {"MIDP_CONFIG=/dev/zero SDL_VIDEODRIVER=dummy '" BRAWLER "' --frames 1",
     "limit of 1048576 bytes"},
    {MIDP "diff /dev/zero /dev/zero", "too long for a line of a trace"},
    {MIDP "hitbox /dev/zero", "limit of 134217728 bytes"},
    {MIDP "pack game.jar /dev/zero .", "limit of 67108864 bytes"},
    {MIDP "verify " SUITE "'" BRAWLER "' --names /dev/zero", "limit of 16777216 bytes"},
};

TEST_EACH(a_flood_is_refused, floods)
{
    enter_scratch_folder();
    cap_memory();
    Outcome outcome = run_command("%s", floods[_i].command);
    ck_assert_msg(outcome.status == 2 && strstr(outcome.errors, floods[_i].cause), "%s: %s",
                  floods[_i].command, outcome.errors);
}
