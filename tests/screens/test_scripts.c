/* Key scripts drive each of the sampler's screens, as a user's would. */
#include "screens/user.h"
#include "support/process.h"

#include <stdio.h>
#include <stdlib.h>

/* `make portable` runs this test, and so these programs, through an emulator. */
#define PROGRAMS "$EMULATOR " BUILD_FOLDER "/tests/screens/sampler/"

/* Each step is the rest of a script's line, or a key to tap. They come 200 ms apart. */
static const struct {
    const char *steps, *output;
} scripts[] = {
    {"FIRE,DOWN,FIRE,DOWN,RIGHT,DOWN,DOWN,5,SOFT2",
     "open Settings\nLevel: .x\nSpeed: 7\nEffects: .x\nBack: \n"},
    {"DOWN,FIRE,2,2,type \"o\",DOWN,type \"4x\",DOWN,FIRE,DOWN,FIRE",
     "open Profile\nName: A\nName: B\nName: Bo\nPIN: 4\nBorn: -31536000000\n"},
    {"8,8,5,DOWN,DOWN,SOFT2", "open Help\nBack: \n"},
    {"DOWN,DOWN,DOWN,FIRE,4,4,type \"i # é!\\b\",SOFT1,DOWN,FIRE", "open Message\nSave: Hi # é\n"},
    {"UP,UP,FIRE,SOFT1,UP,FIRE,SOFT2", "open Extras\nBack: x.x\n"},
    {"UP,FIRE,DOWN,FIRE,UP,FIRE", "open Notice\nopen Extras\n"},
    {"UP,FIRE,1,1,1,1,1,1,1,1,1,1,DOWN,FIRE", "open Notice\nopen Settings\n"},
};

static void write_script(const char *steps)
{
    FILE *file = fopen("keys", "w");
    ck_assert_ptr_nonnull(file);
    for (int time = 200; *steps; time += 200) {
        int length = (int)strcspn(steps, ",");
        fprintf(file, "%d %s%.*s\n", time, *steps < 'a' ? "tap " : "", length, steps);
        steps += length + (steps[length] == ',');
    }
    fclose(file);
}

static Outcome play(const char *device, const char *options)
{
    Outcome outcome =
        run_command(PROGRAMS "sampler --headless --device %s --time 4000 %s", device, options);
    ck_assert_msg(outcome.status == 0, "%s", outcome.errors);
    return outcome;
}

TEST_EACH(a_script_works_a_screen_on_large_and_small_phones, scripts)
{
    enter_scratch_folder();
    write_script(scripts[_i].steps);
    for (int device = 0; device < COUNT(test_devices); device += 2) {
        Outcome outcome = play(test_devices[device], "--keys keys");
        ck_assert_str_eq(outcome.output, scripts[_i].output);
    }
}

TEST(a_recording_of_pointing_and_typing_replays_exactly)
{
    enter_scratch_folder();
    write_script("pointer-press 20 90,pointer-release 20 90,7,type \"\\\"x\",SOFT2");
    Outcome first = play("generic", "--keys keys --record again");
    Outcome second = play("generic", "--keys again");
    ck_assert_str_eq(first.output, "open Message\nBack: P\"x\n");
    ck_assert_str_eq(second.errors, first.errors);
}

TEST(a_headless_run_ends_though_a_ticker_is_shown)
{
    enter_scratch_folder();
    Outcome outcome = run_command(PROGRAMS "sampler --headless --device minimum");
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_int_gt(strtol(outcome.errors, NULL, 10), 600);
}

TEST(the_gallery_writes_a_picture)
{
    enter_scratch_folder();
    ck_assert_int_eq(run_command(PROGRAMS "gallery out.png minimum").status, 0);
    char *picture = read_file("out.png", NULL);
    ck_assert_mem_eq(picture, "\x89PNG", 4);
    free(picture);
}
