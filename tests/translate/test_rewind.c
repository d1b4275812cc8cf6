/* All of a translated game's state belongs to its phone. The translated shooter is linked in, with
 * a java_main that hands its MIDlet to run_trial in place of midp_main_program. */
#include "host/rewind/rewind.h"
#include "support/process.h"
#include "support/rig.h"

int shooter_main(int argc, char **argv);
int run_trial(int argc, char **argv, const MidpProgram *program);

static void (*trial)(const MidpProgram *program);

int run_trial(int argc, char **argv, const MidpProgram *program)
{
    (void)argv;
    trial(program);
    return argc;
}

static void run(void (*function)(const MidpProgram *program))
{
    enter_scratch_folder();
    trial = function;
    ck_assert_int_eq(shooter_main(7, NULL), 7);
}

static MidpPhone *open_phone(const MidpProgram *program, MidpKey held)
{
    MidpPhone *phone;
    ASSERT_OK(midp_phone_open(&(MidpPhoneSettings){.midlet = program->midlet}, &phone));
    const MidpInput inputs[] = {{.time = 100, .kind = MIDP_INPUT_PRESS, .key = MIDP_KEY_FIRE},
                                {.time = 200, .kind = MIDP_INPUT_RELEASE, .key = MIDP_KEY_FIRE},
                                {.time = 500, .kind = MIDP_INPUT_PRESS, .key = held}};
    for (int index = 0; index < COUNT(inputs); index++)
        ASSERT_OK(midp_phone_send(phone, inputs[index]));
    return phone;
}

static uint64_t hash_at(MidpPhone *phone, int64_t time)
{
    midp_phone_run(phone, (MidpRunLimits){.time = time, .frames = MIDP_NEVER});
    return midp_inspect_hash(phone);
}

static void play_side_by_side(const MidpProgram *program)
{
    MidpPhone *alone = open_phone(program, MIDP_KEY_FIRE);
    uint64_t expected = hash_at(alone, 8000);
    midp_phone_close(alone);

    MidpPhone *same = open_phone(program, MIDP_KEY_FIRE);
    MidpPhone *other = open_phone(program, MIDP_KEY_LEFT);
    for (int64_t time = 0; time < 4000; time += 100) {
        hash_at(same, time);
        hash_at(other, time);
    }
    ck_assert_uint_ne(hash_at(other, 8000), expected);
    midp_phone_close(other);
    ck_assert_uint_eq(hash_at(same, 8000), expected);
    midp_phone_close(same);
}

TEST(two_phones_in_one_process_leave_each_other_alone)
{
    run(play_side_by_side);
}

static uint64_t play_session(const MidpProgram *program, const char *saves, bool goes_back)
{
    const char *words[] = {"shooter", "--saves", saves, "--keys", "a.keys"};
    MidpOptions options;
    MidpScript script;
    ck_assert_int_eq(midp_options_parse(COUNT(words), (char **)words, program, &options),
                     MIDP_OPTIONS_RUN);
    ck_assert(midp_script_read("shooter", options.keys, options.script = &script));
    MidpSession *session = midp_rewind_open_session(&options, program->midlet);
    MidpRewinder *rewinder = session ? midp_rewind_open(session) : NULL;
    ck_assert_ptr_nonnull(rewinder);
    if (goes_back) {
        ck_assert(midp_session_advance(session, 9000, MIDP_NEVER));
        midp_rewind_jump_back(rewinder);
        ck_assert(midp_rewind_apply(rewinder));
        ck_assert_int_le(midp_phone_time(midp_session_phone(session)), 4100);
    }
    ck_assert(midp_session_advance(session, 12000, MIDP_NEVER));
    uint64_t hash = midp_inspect_hash(midp_session_phone(session));
    midp_rewind_close(rewinder);
    ck_assert_int_eq(midp_session_close(session), 0);
    midp_script_free(&script);
    return hash;
}

static void rewind_and_go_on(const MidpProgram *program)
{
    write_text("a.keys", "100 tap FIRE\n500 tap FIRE\n6000 press LEFT\n7000 release LEFT\n");
    ck_assert_uint_eq(play_session(program, "a", true), play_session(program, "b", false));
}

TEST(a_rewound_run_goes_on_as_a_straight_one)
{
    run(rewind_and_go_on);
}
