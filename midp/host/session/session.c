/* A session's life: opening, running the phone in slices, taking live input, and ending. */
#include "host/session/state.h"

#include "host/overlay/overlay.h"
#include "phone/phone.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

/* The phone runs in slices, between which a signal is noticed. */
enum { SLICE_MILLISECONDS = 20 };

/* ---- The phone's callbacks ---- */

/* Copies what a rescue needs out of the phone; see state.h. */
static void publish_progress(MidpSession *session)
{
    session->published.progress = midp_check_of(session->phone);
    session->published.has_failed = midp_phone_has_failed(session->phone);
}

static void publish_screen(MidpSession *session)
{
    const MidpSurface *copy = &session->published.screen;
    if (copy->pixels)
        midp_pixels_copy(copy, midp_surface_area(copy), &session->phone->display->screen, 0, 0);
}

static void lock(MidpSession *session)
{
    midp_watchdog_lock(session->watchdog);
    publish_progress(session);
}

static void unlock(MidpSession *session)
{
    midp_watchdog_unlock(session->watchdog);
}

/* Taking the lock publishes the failure. Printing comes after the unlock, because a blocked
 * terminal would otherwise hold up a rescue.  */
static void on_report(void *context, const char *message)
{
    MidpSession *session = context;
    lock(session);
    unlock(session);
    midp_reports_add(&session->reports, session->phone, message);
}

static void on_notice(void *context, const char *message)
{
    const MidpSession *session = context;
    midp_complain(session->options.program, "%s", message);
}

static void on_trace(void *context, const char *line)
{
    MidpSession *session = context;
    lock(session);
    midp_tracer_write(&session->tracer, session->phone, line);
    unlock(session);
}

static void on_input_taken(void *context, const MidpInput *input)
{
    MidpSession *session = context;
    lock(session);
    midp_history_add_input(&session->history, input);
    unlock(session);
}

/* What destroyApp saves is written when it has returned, all or nothing. A game that is being
 * stopped is not kept waiting for the disk either. */
static bool defers_changes(const MidpSession *session)
{
    return session->is_ending || midp_session_was_signalled(session) ||
           midp_midlet_is_in_destroy_app(session->phone->midlet);
}

static MidpStatus on_store_changed(void *context, const MidpStoreChange *change)
{
    MidpSession *session = context;
    lock(session);
    bool is_deferred = defers_changes(session);
    midp_watchdog_set_on_disk(session->watchdog, session->stores.saves && !is_deferred);
    MidpRefusal outcome = midp_stores_change(&session->stores, session->phone, change, is_deferred);
    midp_watchdog_set_on_disk(session->watchdog, false);
    if (outcome.status != MIDP_OK)
        midp_history_add_refusal(&session->history, outcome);
    unlock(session);
    return outcome.status;
}

static void on_frame(void *context, const MidpPhone *phone)
{
    MidpSession *session = context;
    lock(session);
    midp_history_add_frame(&session->history, midp_check_of(phone));
    publish_screen(session);
    unlock(session);
    midp_checker_see_frame(&session->checker, midp_check_of(phone));
    if (session->observer.frame_painted)
        session->observer.frame_painted(session->observer.context, phone);
}

static bool make_room_for_screen(MidpSession *session)
{
    MidpSurface *copy = &session->published.screen;
    free(copy->pixels);
    *copy = session->phone->display->screen;
    copy->pixels = malloc((size_t)(copy->width * copy->height) * sizeof *copy->pixels);
    publish_screen(session);
    return copy->pixels;
}

/* Makes the phone the session's own, and sends it what is left of the key script. */
static MidpStatus connect_phone(MidpSession *session, MidpPhone *phone)
{
    const MidpScript *script = session->options.script;
    int64_t now = midp_phone_time(phone);
    session->phone = phone;
    phone->host =
        (MidpHost){session,        on_report,        session->options.trace ? on_trace : NULL,
                   on_input_taken, on_store_changed, on_notice};
    phone->observer = (MidpObserver){.context = session, .frame_painted = on_frame};
    publish_progress(session);
    if (session->options.screenshot && !make_room_for_screen(session))
        return MIDP_OUT_OF_MEMORY_ERROR;
    if (!script)
        return MIDP_OK;
    session->checker = midp_checker_begin(script->checks, script->check_count, now);
    return midp_script_send(script, phone, now, MIDP_NEVER);
}

void midp_session_replace_phone(MidpSession *session, MidpPhone *phone)
{
    session->phone->host = (MidpHost){0}; /* its MIDlet may still make calls while it is freed */
    midp_phone_close(session->phone);
    if (connect_phone(session, phone) != MIDP_OK)
        midp_session_tell(session, "there is no memory for the rest of the key script");
    session->last_result = MIDP_RUN_TIME_REACHED;
    session->last_sent = 0;
    memset(session->pressed_at, 0, sizeof session->pressed_at);
    session->reports.latest[0] = session->reports.first[0] = '\0';
    session->reports.blank_since = MIDP_NEVER;
}

/* ---- Opening ---- */

void midp_session_begin_trace(MidpSession *session)
{
    FILE *file = session->outputs.trace;
    midp_outputs_start_again(file);
    if (file)
        midp_tracer_begin(&session->tracer, file, !session->options.trace_is_brief);
}

void midp_session_begin_recording(MidpSession *session)
{
    FILE *file = session->outputs.record;
    if (!file)
        return;
    midp_outputs_start_again(file);
    midp_script_write(file, &session->history.script);
    fflush(file);
}

static bool begin_outputs(MidpSession *session)
{
    if (!midp_outputs_open(&session->options, &session->outputs))
        return false;
    session->history.recording = session->outputs.record;
    if (!session->options.state) {
        midp_session_begin_trace(session);
        midp_session_begin_recording(session);
    }
    return true;
}

static bool open_saves(MidpSession *session, const MidpBuild *build, MidpScript *script)
{
    MidpSavesSettings settings = {.messenger = session->messenger,
                                  .root = session->options.saves,
                                  .midlet = session->midlet,
                                  .build = build};
    return midp_stores_open(&session->stores, &session->options, &settings, &script->saves,
                            session->phone);
}

static bool begin_history(MidpSession *session, const MidpBuild *build)
{
    const MidpOptions *options = &session->options;
    session->history.is_in_memory = !options->headless || options->save_state;
    MidpFileName suite =
        midp_name_of_build(midp_name_of_suite(session->midlet, options->program), build->jar);
    if (midp_history_begin(&session->history, session->phone, suite,
                           options->own->recorded_options))
        return true;
    midp_complain(options->program, "out of memory");
    return false;
}

static bool open_phone(MidpSession *session, MidpScript *script)
{
    const MidpOptions *options = &session->options;
    const char *locale = script->locale[0] ? script->locale : options->locale;
    const MidpDevice *row =
        midp_model_device(midp_model(options->timing_model), options->device->name);
    MidpDevice device = midp_device_resized(row, options->canvas_width, options->canvas_height);
    MidpPhoneSettings settings = {
        .midlet = session->midlet,
        .device = &device,
        .locale = locale ? locale : "en-US",
        .start_date = midp_setup_start_date(options, script),
        .watch = options->watch,
    };
    MidpPhone *phone;
    MidpStatus status = midp_phone_open(&settings, &phone);
    if (status == MIDP_OK)
        status = connect_phone(session, phone);
    if (status != MIDP_OK)
        midp_complain(options->program, "cannot open the phone: %s", midp_status_name(status));
    MidpBuild build = midp_stores_build(options, session->midlet);
    /* The outputs come last, since opening them throws their old contents away. */
    return status == MIDP_OK && open_saves(session, &build, script) &&
           begin_history(session, &build) && begin_outputs(session);
}

/* Applies a saved state's header, before the key script's. `keys` is swapped for the messages. */
static bool take_state_header(MidpOptions *options)
{
    const char *keys = options->keys;
    options->keys = options->resume;
    bool good = !options->state || midp_setup_take_header(options, options->state);
    options->keys = keys;
    return good;
}

static int rescue(void *context);
static void on_exit_called(void);

/* A game in C may call exit, whose handlers get no argument. */
static MidpSession *running_session;

/* The rescue is installed only here, after any --resume. Otherwise a hang during that replay would
 * make the rescue overwrite the saved state. */
void midp_session_start(MidpSession *session)
{
    static bool has_exit_handler;
    has_exit_handler = has_exit_handler || atexit(on_exit_called) == 0;
    running_session = session;
    midp_watchdog_set_rescue(session->watchdog, rescue, session);
    midp_session_show_old_alerts(session);
    session->sound_track.start = midp_phone_time(session->phone);
}

MidpSession *midp_session_open(const MidpOptions *options, const MidpMidletDescriptor *midlet)
{
    MidpSession *session = calloc(1, sizeof *session);
    if (!session) {
        midp_complain(options->program, "out of memory");
        return NULL;
    }
    session->options = *options;
    session->midlet = midlet;
    midp_session_begin_messages(session);
    MidpScript none = midp_script_empty();
    MidpScript *script = options->script ? options->script : &none;
    session->limits = midp_setup_limits(options, script);
    if (midp_outputs_check(options) && take_state_header(&session->options) &&
        midp_setup_take_header(&session->options, script) && open_phone(session, script)) {
        session->watchdog = midp_watchdog_start(options->program);
        if (!options->state)
            midp_session_start(session);
        return session;
    }
    midp_session_free(session);
    return NULL;
}

/* ---- Running ---- */

/* A run that fails a check of its key script goes on, since the game may have been changed on
 * purpose. */
static void check_against_script(MidpSession *session)
{
    bool has_ended =
        session->last_result == MIDP_RUN_MIDLET_ENDED || session->last_result == MIDP_RUN_IDLE;
    midp_checker_see_time(&session->checker,
                          has_ended ? MIDP_NEVER : midp_phone_time(session->phone));
    if (!session->checker.has_failed)
        return;
    const char *cause = "other keys, or another version of the game or of midp";
    midp_session_tell(session, "%s: the replay %s", session->options.keys,
                      midp_checker_explain(&session->checker, cause).text);
    session->checker = (MidpChecker){0};
}

/* begin_slice and end_slice go around each run of the phone, which is idle until `time`. */
static void begin_slice(MidpSession *session, int64_t time)
{
    session->published.progress.time = midp_max(time, midp_phone_time(session->phone));
    midp_watchdog_set_busy(session->watchdog, true);
}

static void end_slice(MidpSession *session)
{
    midp_watchdog_set_busy(session->watchdog, false);
    publish_progress(session);
}

/* A frame limit can stop the phone while more is due in the same millisecond (the instant). A saved
 * state ends only between instants, so this runs the rest. */
static void finish_instant(MidpSession *session)
{
    MidpPhone *phone = session->phone;
    if (!phone->scheduler->instant_has_begun)
        return;
    begin_slice(session, midp_phone_time(phone));
    midp_overlay_run_phone(phone, (MidpRunLimits){midp_phone_time(phone) + 1, MIDP_NEVER, false});
    end_slice(session);
}

char *midp_session_pack_state(MidpSession *session, size_t *size)
{
    finish_instant(session);
    return midp_history_pack(&session->history, midp_phone_time(session->phone), size);
}

/* Writes the changes to record stores that were deferred. Tells of a failure, and returns false. */
static bool commit_deferred(MidpSession *session)
{
    int error = midp_stores_commit(&session->stores);
    if (error)
        midp_tell(&session->messenger, "%s: cannot write the last save: %s",
                  midp_saves_path_of(session->stores.saves, "").text, strerror(error));
    return !error;
}

/* The speaker keeps only its latest state, so a sound track listens just before and just after each
 * instant in which the game could change it. */
static int64_t slice_limit(const MidpSession *session, int64_t next, int64_t time)
{
    int64_t now = midp_phone_time(session->phone);
    if (session->options.audio)
        return midp_min(midp_max(next, now + 1), time);
    return next < time - SLICE_MILLISECONDS ? next + SLICE_MILLISECONDS : time;
}

bool midp_session_advance(MidpSession *session, int64_t time, int64_t frames)
{
    MidpPhone *phone = session->phone;
    time = midp_min(time, session->limits.time);
    MidpRunLimits slice = {0, midp_min(frames, session->limits.frames),
                           session->limits.stop_when_idle || time == MIDP_NEVER};
    do {
        int64_t next = midp_phone_next_activity(phone);
        slice.time = slice_limit(session, next, time);
        begin_slice(session, midp_min(next, slice.time));
        session->last_result = midp_overlay_run_phone(phone, slice);
        end_slice(session);
        if (session->stores.has_deferred && session->last_result != MIDP_RUN_MIDLET_ENDED &&
            !midp_midlet_is_in_destroy_app(phone->midlet))
            commit_deferred(session);
        if (session->options.audio)
            midp_sound_track_listen(&session->sound_track, phone);
        midp_reports_watch_screen(&session->reports, phone);
        check_against_script(session);
        if (midp_watchdog_was_signalled(session->watchdog))
            return false;
    } while (session->last_result == MIDP_RUN_TIME_REACHED && slice.time < time);

    if (session->last_result == MIDP_RUN_MIDLET_ENDED) {
        midp_reports_finish(&session->reports, phone);
        return false;
    }
    if (session->last_result == MIDP_RUN_IDLE && session->limits.stop_when_idle) {
        if (session->options.audio)
            midp_sound_track_finish(&session->sound_track, phone, session->limits.time);
        return false;
    }
    return midp_phone_time(phone) < session->limits.time &&
           midp_inspect_frame_count(phone) < session->limits.frames;
}

/* ---- Live input ---- */

void midp_session_send(MidpSession *session, MidpInput input)
{
    input.time =
        midp_max(midp_max(input.time, session->last_sent), midp_phone_time(session->phone));
    int64_t *pressed_at =
        &session->pressed_at[midp_input_has_key(input.kind) ? input.key : MIDP_KEY_COUNT];
    if (input.kind == MIDP_INPUT_RELEASE || input.kind == MIDP_INPUT_CODE_RELEASE)
        input.time = midp_max(input.time, *pressed_at + MIDP_TAP_MILLISECONDS);
    if (input.kind == MIDP_INPUT_PRESS || input.kind == MIDP_INPUT_CODE_PRESS)
        *pressed_at = input.time;
    session->checker = (MidpChecker){0}; /* the player has taken over */
    session->last_sent = input.time;
    midp_phone_send(session->phone, input);
}

/* The last input of the run so far that is of one of these kinds, or NULL. */
static const MidpInput *last_input(const MidpSession *session, MidpInputKind first,
                                   MidpInputKind last)
{
    const MidpScript *past = &session->history.script;
    for (size_t index = past->count; index-- > 0;)
        if (first <= past->inputs[index].kind && past->inputs[index].kind <= last)
            return &past->inputs[index];
    return NULL;
}

bool midp_session_is_in_call(const MidpSession *session)
{
    const MidpInput *input = last_input(session, MIDP_INPUT_PAUSE, MIDP_INPUT_RESUME);
    return input && input->kind == MIDP_INPUT_PAUSE;
}

static void release_pointer(MidpSession *session)
{
    const MidpInput *input =
        last_input(session, MIDP_INPUT_POINTER_PRESS, MIDP_INPUT_POINTER_RELEASE);
    if (!input || input->kind == MIDP_INPUT_POINTER_RELEASE)
        return;
    MidpInput release = *input;
    release.kind = MIDP_INPUT_POINTER_RELEASE;
    midp_session_send(session, release);
}

void midp_session_release_input(MidpSession *session)
{
    const MidpScript *script = session->options.script;
    if (script && script->count > 0 &&
        script->inputs[script->count - 1].time >= midp_phone_time(session->phone))
        return;
    for (MidpKey key = 0; key < MIDP_KEY_COUNT; key++)
        if (midp_inspect_key_is_down(session->phone, key))
            midp_session_send(session, (MidpInput){.kind = MIDP_INPUT_RELEASE, .key = key});
    int32_t codes[MIDP_MAX_CODES_DOWN], count = midp_phone_codes_down(session->phone, codes);
    for (int32_t index = 0; index < count; index++)
        midp_session_send(session,
                          (MidpInput){.kind = MIDP_INPUT_CODE_RELEASE, .code = codes[index]});
    release_pointer(session);
}

/* ---- Asking ---- */

MidpPhone *midp_session_phone(const MidpSession *session)
{
    return session->phone;
}

bool midp_session_has_had_input(const MidpSession *session)
{
    return session->history.script.count > 0;
}

const MidpOptions *midp_session_options(const MidpSession *session)
{
    return &session->options;
}

const char *midp_session_title(const MidpSession *session)
{
    return session->midlet->name ? session->midlet->name : session->options.program;
}

bool midp_session_was_signalled(const MidpSession *session)
{
    return midp_watchdog_was_signalled(session->watchdog);
}

/* ---- Ending: the files ---- */

static void close_output(MidpSession *session, const char *path, FILE **file)
{
    session->has_lost_output |= !midp_file_close(session->options.program, path, *file);
    *file = NULL;
}

static void finish_recording(MidpSession *session)
{
    FILE *file = session->outputs.record;
    session->history.recording = NULL;
    bool at_frame = session->last_result == MIDP_RUN_FRAMES_REACHED;
    /* A MIDlet that quits or falls idle does so in a replay too, and needs no stop line. */
    if (file && (at_frame || session->last_result == MIDP_RUN_TIME_REACHED))
        midp_script_write_stop(file, midp_phone_time(session->phone),
                               at_frame ? midp_inspect_frame_count(session->phone) : MIDP_NEVER);
    close_output(session, session->options.record, &session->outputs.record);
}

static void save_screen_and_sound(MidpSession *session, const MidpSurface *screen)
{
    const MidpOptions *options = &session->options;
    MidpPixels pixels = {screen->pixels, screen->width, screen->height, screen->width};
    if (options->screenshot)
        session->has_lost_output |=
            !pixels.pixels ||
            !midp_whole_file_write_png(options->program, options->screenshot, pixels);
    if (options->audio)
        session->has_lost_output |=
            !midp_sound_track_write(&session->sound_track, options->program, options->audio);
}

static bool can_back_up_run(const MidpSession *session)
{
    return !session->options.headless && session->stores.saves;
}

/* Packs the run up to just before `time` as a saved state, and writes it for --save-state. */
static void save_state(MidpSession *session, int64_t time)
{
    const char *program = session->options.program, *path = session->options.save_state;
    if (path || can_back_up_run(session))
        session->end_state = midp_history_pack(&session->history, time, &session->end_state_size);
    if (!path)
        return;
    if (!session->end_state)
        midp_complain(program, "%s: out of memory", path);
    session->has_lost_output |=
        !session->end_state ||
        !midp_whole_file_write(program, path, session->end_state, session->end_state_size);
}

static void close_outputs(MidpSession *session)
{
    close_output(session, session->options.record, &session->outputs.record);
    session->tracer.file = NULL;
    close_output(session, session->options.trace, &session->outputs.trace);
}

void midp_session_free(MidpSession *session)
{
    if (running_session == session)
        running_session = NULL;
    midp_phone_close(session->phone);
    midp_watchdog_stop(session->watchdog);
    close_outputs(session);
    midp_tracer_end(&session->tracer);
    midp_stores_close(&session->stores);
    midp_script_free(&session->history.script);
    midp_sound_track_free(&session->sound_track);
    free(session->published.screen.pixels);
    free(session->end_state);
    free(session);
}

static int print_summary(MidpSession *session)
{
    close_outputs(session);
    fflush(stdout);
    fprintf(stderr, "%" PRId64 " frames, %" PRId64 " ms, hash %016" PRIx64 "\n", session->end.frame,
            session->end.time, session->end.hash);
    if (session->has_lost_output)
        return MIDP_EXIT_UNUSABLE;
    return session->has_failed ? MIDP_EXIT_FAILED : MIDP_EXIT_OK;
}

/* ---- Ending: the saves ---- */

static bool has_changes_waiting(const MidpSession *session)
{
    return session->stores.saves && midp_saves_are_behind(session->stores.saves);
}

/* A commit that failed earlier gets one more try. */
static void commit_saves(MidpSession *session)
{
    session->stores.has_deferred = has_changes_waiting(session);
    session->has_failed |= !commit_deferred(session);
}

/* The deferred changes may be only half of a save, so they go to a backup instead. */
static void abandon_changes(MidpSession *session, const char *cause)
{
    MidpBackup backup = {0};
    MidpSaves *saves = session->stores.saves;
    session->has_failed = true;
    midp_tell(&session->messenger, "%s; ending it%s", cause,
              saves ? ", with the saves as they were before" : "");
    if (has_changes_waiting(session) && midp_saves_back_up_deferred(saves, &backup) == 0 &&
        backup.number)
        midp_tell(&session->messenger, "what it had written, which may not be whole, is in %s",
                  backup.path.text);
}

static void back_up_run(MidpSession *session, const char *accident)
{
    MidpBackup backup;
    if (!can_back_up_run(session) || !session->end_state)
        return;
    int error = midp_saves_back_up_run(session->stores.saves, session->end_state,
                                       session->end_state_size, NULL, &backup);
    if (accident)
        midp_tell(&session->messenger, "the run was stopped: %s", accident);
    if (error)
        midp_tell(&session->messenger, "the run cannot be kept: %s", strerror(error));
    else
        midp_tell(&session->messenger, "the run is kept. %s brings it back, as does --resume %s",
                  session->undo_key, backup.path.text);
}

/* Ctrl-C is how a player quits from the terminal. Any other signal was not the player's wish. */
static const char *accident_of_signal(void)
{
    int number = midp_watchdog_signal();
    return number && number != SIGINT ? strsignal(number) : NULL;
}

/* The run is backed up whenever the saves may lack what was played in it. */
static void leave_saves(MidpSession *session, const char *accident)
{
    MidpSaves *saves = session->stores.saves;
    if (!saves)
        return;
    midp_saves_mention_copy(saves);
    accident = accident ? accident : accident_of_signal();
    if (accident || session->final_alerts[0])
        back_up_run(session, accident);
    midp_session_write_final_alerts(session);
}

/* ---- Ending: a MIDlet that hangs, or calls exit ---- */

static const char overdue[] =
    "destroyApp has not returned in two seconds of work or ten minutes of rest";

/* Runs on the watchdog's thread, so neither it nor what it calls may use `session->phone`. After a
 * hang in play the recording gets no stop line, so that a replay leads into the hang. */
static int rescue(void *context)
{
    MidpSession *session = context;
    const MidpPublished *published = &session->published;
    if (!session->is_destroying) {
        session->end = published->progress;
        save_screen_and_sound(session, &published->screen);
    }
    midp_watchdog_set_on_disk(session->watchdog, true);
    if (!session->is_destroying)
        save_state(session, session->end.time);
    session->is_ending = true;
    session->has_failed |= published->has_failed;
    if (session->is_destroying || session->stores.saves)
        abandon_changes(session, session->is_destroying ? overdue : "the MIDlet hangs");
    leave_saves(session, NULL);
    midp_watchdog_set_on_disk(session->watchdog, false);
    return print_summary(session);
}

/* A game in C may save in destroy_app and then call exit. */
static void on_exit_called(void)
{
    if (running_session && running_session->is_destroying) {
        midp_watchdog_set_busy(running_session->watchdog, false);
        commit_saves(running_session);
    } else if (running_session) {
        midp_watchdog_before_exit(running_session->watchdog);
    }
}

/* ---- Ending: destroyApp ---- */

/* These limits are in virtual time, so they can be generous. The watchdog limits the real time. */
enum { REWRITE_MILLISECONDS = 60000, DESTROY_MILLISECONDS = 600000 };

static bool has_ended(const MidpSession *session)
{
    const MidpPhone *phone = session->phone;
    return phone->midlet->state == MIDP_MIDLET_DESTROYED && !phone->scheduler->interrupted;
}

static bool has_not_ended(const MidpSession *session)
{
    return !has_ended(session);
}

static bool is_in_destroy_app(const MidpSession *session)
{
    return midp_midlet_is_in_destroy_app(session->phone->midlet);
}

/* Whether the phone should run on to finish a save. A MIDlet in C never runs on once destroy_app
 * has returned, since that may have freed what its threads use. */
static bool is_saving(const MidpSession *session)
{
    bool is_rewriting = midp_rewrite_is_under_way(&session->stores.rewrite, session->phone);
    if (!has_ended(session))
        return session->stores.saves && (is_rewriting || is_in_destroy_app(session));
    bool is_jar = session->options.build != NULL;
    return is_rewriting && has_changes_waiting(session) && (is_jar || is_in_destroy_app(session));
}

/* Why the deferred changes seem to be half of a save; NULL if they seem whole. */
static const char *flaw_of_last_save(const MidpSession *session)
{
    const MidpRewrite *rewrite = &session->stores.rewrite;
    if (!has_ended(session))
        return overdue;
    if (!has_changes_waiting(session) || !midp_rewrite_has_gap(rewrite, session->phone))
        return NULL;
    if (session->phone->midlet->destroy_has_failed)
        return "destroyApp failed between deleting a save and writing it again";
    if (is_in_destroy_app(session) || midp_rewrite_is_under_way(rewrite, session->phone))
        return "the MIDlet ended between deleting a save and writing it again";
    return NULL;
}

static void run_slice(MidpSession *session, int64_t deadline)
{
    MidpPhone *phone = session->phone;
    int64_t start = has_ended(session) ? midp_phone_time(phone) : midp_phone_next_activity(phone);
    int64_t end = midp_min(start, deadline) + SLICE_MILLISECONDS;
    /* Real time that other threads take while destroyApp sleeps does not count against it. */
    if (!phone->midlet->destroyer || phone->midlet->destroyer->due >= end)
        midp_watchdog_extend_countdown(session->watchdog);
    begin_slice(session, midp_phone_time(phone));
    if (has_ended(session))
        midp_midlet_run_past_end(phone->midlet, end);
    else
        midp_phone_run(phone, (MidpRunLimits){end, MIDP_NEVER, false});
    end_slice(session);
}

static void run_while(MidpSession *session, bool (*condition)(const MidpSession *),
                      int64_t duration)
{
    int64_t deadline = midp_phone_time(session->phone) + duration;
    midp_watchdog_begin_countdown(session->watchdog);
    while (condition(session) && midp_phone_time(session->phone) < deadline &&
           !midp_watchdog_is_overdue(session->watchdog))
        run_slice(session, deadline);
}

/* A save that is under way is finished first, with no more input. */
static void destroy_midlet(MidpSession *session)
{
    MidpMidlet *midlet = session->phone->midlet;
    midp_midlet_end_input(midlet);
    run_while(session, is_saving, REWRITE_MILLISECONDS);
    if (!has_ended(session) && !is_saving(session))
        commit_deferred(session);

    midp_phone_request_destroy(session->phone, true);
    run_while(session, has_not_ended, DESTROY_MILLISECONDS);
    if (has_ended(session))
        run_while(session, is_saving, REWRITE_MILLISECONDS);
    const char *flaw = flaw_of_last_save(session);
    if (flaw)
        abandon_changes(session, flaw);
    else
        commit_saves(session);
}

/* A game that went on playing after it deleted a save probably meant to. But one that shows a
 * progress bar while it saves looks the same, so the player is told. */
static void mention_recent_deletion(MidpSession *session)
{
    const MidpRewrite *rewrite = &session->stores.rewrite;
    if (can_back_up_run(session) && !session->final_alerts[0] &&
        midp_rewrite_has_gap(rewrite, session->phone) &&
        midp_rewrite_has_writer(rewrite, session->phone) && !rewrite->writer->is_system)
        midp_tell(&session->messenger, "the game had just deleted a save when it was stopped");
}

/* The files are finished first, since destroyApp may never return. */
void midp_session_end(MidpSession *session, const char *accident)
{
    if (session->is_ending)
        return;
    /* The run is what happened before destroy_app. */
    session->end = midp_check_of(session->phone);
    /* With a limit of 0, the MIDlet had no chance to show a screen. */
    if (session->limits.time > 0 && session->limits.frames > 0)
        midp_reports_finish(&session->reports, session->phone);
    finish_recording(session);
    save_screen_and_sound(session, &session->phone->display->screen);
    if (session->options.save_state)
        finish_instant(session);
    /* A state cannot stop within an instant, so it then includes the rest of that instant. */
    bool is_midway = session->phone->scheduler->instant_has_begun && !has_ended(session);
    save_state(session, midp_phone_time(session->phone) + is_midway);

    session->is_ending = session->is_destroying = true;
    destroy_midlet(session);
    running_session = NULL;
    if (session->last_result != MIDP_RUN_MIDLET_ENDED)
        mention_recent_deletion(session);
    session->has_failed |= midp_phone_has_failed(session->phone);
    leave_saves(session, accident);
}

int midp_session_close(MidpSession *session)
{
    midp_session_end(session, NULL);
    midp_phone_close(session->phone); /* which may still trace */
    session->phone = NULL;
    int status = print_summary(session);
    midp_session_free(session);
    return status;
}
