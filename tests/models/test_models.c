/* A recording or a state replays under the timing model that it names. The fixtures of a model were
 * written by the first release that had it, and are never to be made again. */
#include "base/base.h"
#include "support/process.h"
#include "support/rig.h"

#define MIDP "'" BUILD_FOLDER "/bin/midp' run "
#define WITNESS "'" BUILD_FOLDER "/tests/models/witness.jar' "
#define FIXTURE "'" SOURCE_FOLDER "/tests/models/fixtures/'model-%d"

static const struct {
    const char *recorded, *played_on;
} ends[MIDP_TIMING_MODEL] = {
    {"63 frames, 5000 ms, hash e598d7824e7d7a3d", "86 frames, 7000 ms, hash c75993a62a278cc1"},
    {"88 frames, 5000 ms, hash 008c22a1916ddfe6", "121 frames, 7000 ms, hash 48adf51b1de2824a"},
};

TEST_EACH(a_recording_gives_its_old_hash, ends)
{
    Outcome outcome = run_command(MIDP WITNESS "--headless --keys " FIXTURE ".keys", _i + 1);
    ASSERT_HAS(outcome.errors, ends[_i].recorded);
    ASSERT_LACKS(outcome.errors, "another course");
}

TEST_EACH(a_state_plays_on_and_is_saved_again_under_its_model, ends)
{
    enter_scratch_folder();
    run_command(MIDP WITNESS "--headless --resume " FIXTURE ".state --time 6000 --save-state on",
                _i + 1);
    Outcome outcome = run_command(MIDP WITNESS "--headless --resume on --time 7000");
    ASSERT_HAS(outcome.errors, ends[_i].played_on);
    ck_assert_int_eq(run_command("gzip -dc <on | grep -qx 'timing %d'", _i + 1).status, 0);
}

TEST(a_script_for_an_earlier_model_gets_a_device_that_the_model_has)
{
    enter_scratch_folder();
    write_text("old.keys", "timing 1\n");
    run_command("cp " WITNESS "game_M55.jar && " MIDP
                "game_M55.jar --headless --time 10 --keys old.keys --record new.keys");
    ck_assert(run_command("grep -qx 'device siemens-s55' new.keys").status == 0);
}

static const char *const misfits[] = {"timing 1\ndevice lg-g1600\n", "device lg-g1600\ntiming 1\n"};

TEST_EACH(a_device_that_the_model_lacks_is_refused, misfits)
{
    enter_scratch_folder();
    write_text("old.keys", misfits[_i]);
    Outcome outcome = expect_status(2, MIDP WITNESS "--headless --keys old.keys");
    ASSERT_HAS(outcome.errors, "old.keys:2: timing model 1 has no device lg-g1600");
}

TEST(every_device_of_an_earlier_model_keeps_its_name)
{
    for (int32_t number = 1; number < MIDP_TIMING_MODEL; number++)
        for (const MidpDevice *row = midp_model(number)->devices; row->name; row++) {
            ck_assert_ptr_nonnull(midp_device_find(row->name));
            ck_assert_int_eq(row->timing_model, number);
        }
}

TEST(a_phone_of_an_unknown_model_does_not_open)
{
    MidpDevice device = *midp_device_at(0);
    device.timing_model = MIDP_TIMING_MODEL + 1;
    MidpPhone *phone;
    ASSERT_THROWS(midp_phone_open(&(MidpPhoneSettings){.device = &device}, &phone),
                  ILLEGAL_ARGUMENT);
}
