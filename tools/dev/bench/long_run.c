/* Ten hours of virtual time. The keys are sent one by one, so no script takes up memory. */
#include "brawler/brawler.h"
#include "dev/bench/bench.h"
#include "dev/bench/keys.h"
#include "host/rewind/deck.h"
#include "host/script.h"
#include "host/session.h"
#include "vm/jar/jar.h"
#include "vm/vm.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { HOUR = 60 * 60 * 1000, HOURS = 10, FEWEST_FRAMES_AN_HOUR = 40000 };

/* In MiB, over the last nine hours. Rewinding needs every input, and a hash for each second. */
enum { MOST_GROWTH = 1, MOST_GROWTH_WITH_HISTORY = 12 };

static double peak_so_far(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return peak_mebibytes_of(&usage);
}

/* False if the game quits, or sits idle. */
static bool play_an_hour(MidpSession *session, Press *press)
{
    MidpPhone *phone = midp_session_phone(session);
    int64_t end = midp_phone_time(phone) + HOUR, frames = midp_inspect_frame_count(phone);
    for (; press->time < end; *press = next_press(*press)) {
        if (!midp_session_advance(session, press->time, MIDP_NEVER))
            return false;
        midp_session_send(session, (MidpInput){.kind = MIDP_INPUT_PRESS, .key = press->key});
        midp_session_send(session, (MidpInput){.time = press->release_time,
                                               .kind = MIDP_INPUT_RELEASE,
                                               .key = press->key});
    }
    return midp_session_advance(session, end, MIDP_NEVER) &&
           midp_inspect_frame_count(phone) - frames >= FEWEST_FRAMES_AN_HOUR;
}

static bool play(const char *name, MidpSession *session, int most_growth)
{
    double peaks[HOURS];
    Press press = first_press();
    for (int hour = 0; hour < HOURS; hour++) {
        if (!play_an_hour(session, &press)) {
            fprintf(stderr, "bench: %s: play has stopped in hour %d\n", name, hour + 1);
            return false;
        }
        peaks[hour] = peak_so_far();
    }
    double growth = peaks[HOURS - 1] - peaks[0];
    printf("%-36s %9.2f %9.2f %9.2f %+9.2f", name, peaks[0], peaks[HOURS / 2 - 1], peaks[HOURS - 1],
           growth);
    print_at_most(growth, most_growth, "");
    return growth <= most_growth; /* which, unlike a time, does not depend on the machine's load */
}

/* With `rewinds`, the session keeps all that it does for a window: the history and the pictures. */
static bool open_and_play(const char *name, const MidpMidletDescriptor *midlet, bool rewinds)
{
    /* A headless run keeps its history only if it is to save a state. */
    const char *arguments[] = {"bench", "--headless", "--save-state", "/dev/null"};
    MidpProgram program = {.midlet = midlet};
    MidpOptions options;
    midp_options_parse(rewinds ? COUNT(arguments) : 2, (char **)arguments, &program, &options);
    /* Without a stop, the run would end as soon as a menu waits for a key. */
    options.script = &(MidpScript){.stop_time = HOURS * HOUR + 1, .stop_frame = MIDP_NEVER};
    MidpSession *session = midp_session_open(&options, midlet);
    if (!session)
        return false;
    MidpDeck *deck = rewinds ? midp_deck_open(session) : NULL;
    bool is_flat =
        (deck || !rewinds) && play(name, session, rewinds ? MOST_GROWTH_WITH_HISTORY : MOST_GROWTH);
    midp_deck_close(deck);
    return midp_session_close(session) == MIDP_EXIT_OK && is_flat;
}

/* Each has a process, and so a peak, of its own. They run side by side. */
static bool start(const char *name, const MidpMidletDescriptor *midlet, bool rewinds)
{
    pid_t child = fork();
    if (child == 0)
        _exit(!open_and_play(name, midlet, rewinds));
    return child > 0;
}

static void print_error(void *context, const char *message)
{
    (void)context;
    fprintf(stderr, "bench: %s\n", message);
}

bool bench_long_run(void)
{
    VmJar *jar = vm_jar_open(BUILD_FOLDER "/shooter.jar", &(VmJarMessages){.error = print_error});
    if (!jar)
        return false;
    VmSettings settings = {.suite = vm_jar_suite(jar)};
    MidpMidletDescriptor shooter = vm_midlet(&settings);
    printf("%-36s %9s %9s %9s %9s\n", "Peak memory, MiB", "1 hour", "5 hours", "10 hours",
           "growth");
    bool is_flat = start("The brawler", &brawler_midlet, false);
    is_flat &= start("The shooter's JAR", &shooter, false);
    is_flat &= start("The brawler, with rewinding", &brawler_midlet, true);
    is_flat &= start("The shooter's JAR, with rewinding", &shooter, true);
    for (int status; wait(&status) > 0;)
        is_flat &= status == 0;
    vm_jar_close(jar);
    return is_flat;
}
