/* A translated game's use of the phone: the direct calls of the C API, and the heap. */
#include "midp/translate/library.h"
#include "platform/process.h"
#include "support/process.h"
#include "support/rig.h"
#include "translate/ports.h"
#include "vm/library/library.h"

#include <stdio.h>
#include <stdlib.h>

#define JAR "'" TRANSLATED "midlets.jar'"

static const struct {
    const char *port, *original;
} callers[] = {
    {PORT("nokia"), JAR " --midlet 1 --device nokia-7210"},
    {PORT("samsung"), JAR " --midlet 2 --device samsung-x100"},
};

TEST_EACH(the_direct_calls_do_what_the_interpreters_bindings_do, callers)
{
    const char *port = callers[_i].port, *original = callers[_i].original;
    enter_scratch_folder();
    Outcome expected = run_command(MIDP " run %s --headless --saves a --time 9000", original);
    Outcome actual = run_command("%s --headless --saves b --time 9000", port);
    ASSERT_HAS(expected.output, "the end\n");
    write_text("expected.txt", expected.output);
    write_text("actual.txt", actual.output);
    Outcome outcome = run_command("diff expected.txt actual.txt");
    ck_assert_msg(outcome.status == 0, "%.3000s%.500s", outcome.output, actual.errors);

    write_text("none.keys", "9000 stop\n");
    outcome = run_command(MIDP " verify %s %s --keys none.keys", original, port);
    ck_assert_msg(outcome.status == 0, "%.3000s%.500s", outcome.output, outcome.errors);
}

/* Returns how many direct calls the class has, and lists those that the text lacks. */
static int find_direct_calls(Program *program, const VmDeclaration *class, const char *text,
                             FILE *lacking)
{
    int count = 0;
    for (const VmMember *member = class->members; member && member->name; member++) {
        Class owner = {.loaded = &(VmClass){.name = class->name}};
        Method method = {.program = program, .owner = &owner, .member = member};
        if (member->descriptor[0] == '(')
            look_up_library_method(&method);
        if (!method.direct)
            continue;
        count++;
        if (!strstr(text, format_text(program, "%s(", method.direct_name)))
            fprintf(lacking, " %s", method.direct_name);
    }
    return count;
}

/* So a new row of the translator's table needs a new line in DirectCalls.java. */
TEST(those_two_ports_make_every_direct_call)
{
    enter_scratch_folder();
    expect_status(0, "(cat '" TRANSLATED "'nokia/*.c '" TRANSLATED "'samsung/*.c >all.c)");
    char *text = read_file("all.c", NULL), *names;
    size_t size;
    FILE *lacking = open_memstream(&names, &size);
    Program *program = calloc(1, sizeof *program);
    ck_assert(lacking && program);
    program->arena.limit = 1 << 20;
    int count = 0;
    for (size_t index = 0; vm_library_at(index); index++)
        count += find_direct_calls(program, vm_library_at(index), text, lacking);
    for (size_t index = 0; vm_maker_class_at(index); index++)
        count += find_direct_calls(program, vm_maker_class_at(index), text, lacking);
    ck_assert_int_eq(fclose(lacking), 0);
    ck_assert_int_gt(count, 150);
    ck_assert_msg(size == 0, "never called:%.3000s", names);
    midp_arena_free(&program->arena);
    free(program);
    free(names);
    free(text);
}

static int64_t peak_of_littering(const char *time, const char *last_words)
{
    const char *port = TRANSLATED "litter/game";
    const char *command[] = {port, "--headless", "--saves", "saves", "--time", time, NULL};
    MidpProcessSetup setup = {.command = command, .output = "output", .errors = "errors"};
    MidpProcess child;
    ck_assert(midp_process_start(&child, &setup));
    MidpProcessEnd end = midp_process_wait(&child);
    char *output = read_file("output", NULL), *errors = read_file("errors", NULL);
    ck_assert_msg(end.status == 0 && strstr(output, last_words), "%.500s%.900s", output, errors);
    free(output);
    free(errors);
    return end.peak_bytes;
}

TEST(memory_is_flat_over_an_hour_of_play)
{
    enter_scratch_folder();
    setenv("ASAN_OPTIONS", "quarantine_size_mb=1", 1); /* or freed memory is held back */
    int64_t early = peak_of_littering("610000", "10 minutes");
    int64_t late = peak_of_littering("3610000", "60 minutes");
    ck_assert_int_le(late, early + (1 << 20));
}
