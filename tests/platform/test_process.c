/* Children, and what they share with their parent: signals, pages and locks. */
#include "platform/lock.h"
#include "platform/pages.h"
#include "platform/process.h"
#include "platform/signals.h"
#include "support/process.h"
#include "support/suite.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define SHELL(script) ((const char *const[]){"sh", "-c", script, NULL})

static MidpProcessEnd run(MidpProcessSetup setup)
{
    MidpProcess child;
    ck_assert(midp_process_start(&child, &setup));
    return midp_process_wait(&child);
}

TEST(a_program_gets_its_files_and_its_pipe_and_gives_its_status)
{
    enter_scratch_folder();
    write_text("in", "text\n");
    MidpProcess child;
    MidpProcessSetup setup = {.command = SHELL("cat; echo oops >&2; printf piped >&3; exit 7"),
                              .input = "in",
                              .output = "out",
                              .errors = "errors",
                              .piped = 3};
    ck_assert(midp_process_start(&child, &setup));
    char piped[16] = "";
    ck_assert_int_eq(read(child.pipe, piped, sizeof piped - 1), 5);
    ck_assert_str_eq(piped, "piped");
    ck_assert_int_eq(read(child.pipe, piped, 1), 0);
    close(child.pipe);
    MidpProcessEnd end = midp_process_wait(&child);
    ck_assert(end.status == 7 && end.signal == 0 && end.peak_bytes > 100000 && child.id == 0);
    expect_status(0, "cmp in out && grep -x oops errors");
}

TEST(a_missing_program_or_file_is_named)
{
    enter_scratch_folder();
    const char *missing[] = {"./missing", NULL};
    MidpProcessEnd end = run((MidpProcessSetup){.command = missing, .errors = "errors"});
    ck_assert_int_eq(end.status, MIDP_CANNOT_START);
    expect_status(0, "grep '^./missing: cannot run it: No such file' errors");
    end = run((MidpProcessSetup){.command = SHELL(":"), .output = "no/out", .errors = "errors"});
    ck_assert_int_eq(end.status, MIDP_CANNOT_START);
    expect_status(0, "grep '^no/out: No such file' errors");
    ck_assert_int_eq(midp_process_exec(SHELL("exit 1"), false), ENOENT);
}

static int write_to_both(void *pages)
{
    int **both = pages;
    *both[0] = *both[1] = 1;
    printf("flushed");
    return 3;
}

TEST(a_function_shares_only_the_shared_pages)
{
    enter_scratch_folder();
    int *pages[] = {midp_pages_share(sizeof(int)), midp_pages_reserve(1 << 30)};
    MidpProcessSetup setup = {.function = write_to_both, .argument = pages, .output = "out"};
    ck_assert_int_eq(run(setup).status, 3);
    ck_assert(*pages[0] == 1 && *pages[1] == 0);
    expect_status(0, "grep -x flushed out");
    midp_pages_free(pages[0], sizeof(int));
    midp_pages_free(pages[1], 1 << 30);
    ck_assert_ptr_null(midp_pages_reserve(SIZE_MAX));
}

static volatile sig_atomic_t caught;

static void note(int number)
{
    caught = number;
}

static int signal_self(void *unused)
{
    (void)unused;
    raise(SIGHUP);
    raise(SIGTERM);
    return caught;
}

TEST(a_child_loses_the_handlers_unless_it_keeps_them_and_goes_on_ignoring)
{
    MidpSignalAction before = midp_signal_catch(SIGUSR1, note);
    ck_assert(!midp_signal_is_default(SIGUSR1) && !midp_signal_is_ignored(SIGUSR1));
    midp_signal_restore(&before);
    ck_assert(midp_signal_is_default(SIGUSR1));

    midp_signal_catch(SIGTERM, note);
    midp_signal_ignore(SIGHUP);
    MidpProcessSetup setup = {.function = signal_self};
    MidpProcessEnd end = run(setup);
    ck_assert(end.signal == SIGTERM && end.status == -1);
    setup.keeps_signal_handlers = true;
    ck_assert_int_eq(run(setup).status, SIGTERM);
}

static int block_one_and_end_by_another(void *unused)
{
    (void)unused;
    midp_signal_block(SIGUSR1);
    raise(SIGUSR1);
    midp_signal_catch(SIGUSR2, note);
    midp_signal_end_process(SIGUSR2);
    return 0;
}

TEST(a_process_can_block_a_signal_and_end_by_one_that_it_catches)
{
    ck_assert_int_eq(run((MidpProcessSetup){.function = block_one_and_end_by_another}).signal,
                     SIGUSR2);
}

TEST(a_child_is_ended_by_its_time_limit_or_by_its_parent)
{
    MidpProcess limited, killed;
    MidpProcessSetup setup = {.command = SHELL("exec sleep 60")};
    midp_signal_ignore(SIGALRM);
    ck_assert(midp_process_start(&killed, &setup));
    setup.seconds = 1;
    ck_assert(midp_process_start(&limited, &setup));

    MidpProcessEnd end;
    ck_assert_int_eq(midp_process_wait_any(&end), limited.id);
    ck_assert_int_eq(end.signal, SIGALRM);
    ck_assert(midp_process_exists(killed.id) && !midp_process_exists(limited.id));
    midp_process_kill(&killed, SIGKILL);
    ck_assert_int_eq(midp_process_wait(&killed).signal, SIGKILL);

    midp_process_kill(&killed, SIGKILL); /* an id of 0 must not mean the whole group */
    ck_assert_int_eq(midp_process_wait(&killed).status, -1);
    ck_assert_int_eq(midp_process_wait_any(&end), 0);
}

TEST(a_file_has_one_holder_of_its_lock)
{
    enter_scratch_folder();
    write_text("lock", "");
    int first = open("lock", O_RDWR), second = open("lock", O_RDWR);
    ck_assert(midp_lock_file(first));
    ck_assert(!midp_lock_file(second) && errno == EWOULDBLOCK);
    close(first);
    ck_assert(midp_lock_file(second));
    close(second);
}

enum { ADDITIONS = 100000 };

typedef struct {
    MidpMutex *mutex;
    int count;
} Counter;

static void add(void *argument)
{
    Counter *counter = argument;
    for (int addition = 0; addition < ADDITIONS; addition++) {
        midp_mutex_lock(counter->mutex);
        counter->count++;
        midp_mutex_unlock(counter->mutex);
    }
}

TEST(two_threads_take_turns_at_a_mutex)
{
    Counter counter = {midp_mutex_new(), 0};
    MidpOsThread *thread = midp_os_thread_start(add, &counter);
    add(&counter);
    midp_os_thread_join(thread);
    ck_assert_int_eq(counter.count, 2 * ADDITIONS);
    midp_mutex_free(counter.mutex);
}
