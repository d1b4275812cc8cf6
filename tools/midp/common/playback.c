/* Plays a script on a phone in this process, as `midp run --headless` would in its own. */
#include "game.h"
#include "game_file.h"

#include "phone/phone.h"

#include <inttypes.h>
#include <midp/string.h>
#include <string.h>

/* ---- The phone's callbacks ---- */

static void on_report(void *context, const char *message)
{
    Playback *playback = context;
    if (!playback->first_failure[0])
        snprintf(playback->first_failure, sizeof playback->first_failure, "%s", message);
}

static MidpStatus on_store_changed(void *context, const MidpStoreChange *change)
{
    (void)change;
    Playback *playback = context;
    return midp_recorded_outcome(&playback->script->saves, ++playback->store_changes);
}

/* An incoming call and the list of a suite's MIDlets are the phone's frames, and not the game's. */
static void on_frame(void *context, const MidpPhone *phone)
{
    const Vm *vm = phone->midlet->context;
    ((Playback *)context)->has_painted |= phone->display->shown && vm->midlet;
}

/* ---- Work ---- */

/* These were fitted to the times of real games' runs. Changing one changes what a seed explores. */
enum {
    BYTES_PER_WORK = 8,
    WORK_OF_A_HIT = 8,
    WORK_OF_A_CALL = 45,
    WORK_OF_AN_INPUT = 1200,
    WORK_OF_A_FRAME = 2200,
    WORK_OF_A_DRAWN_FRAME = 20000,
    WORK_OF_A_START = 400000,
};

static int64_t work_of_code(const VmCoverage *coverage)
{
    return WORK_OF_A_HIT * coverage->hits + WORK_OF_A_CALL * coverage->calls +
           coverage->array_bytes / BYTES_PER_WORK;
}

int64_t playback_work(const Playback *playback)
{
    const Game *game = playback->game;
    int64_t frame = game->reads_pixels ? WORK_OF_A_DRAWN_FRAME : WORK_OF_A_FRAME;
    return WORK_OF_A_START + work_of_code(&game->coverage) - playback->work_before +
           WORK_OF_AN_INPUT * (int64_t)playback->script->count +
           frame * midp_inspect_frame_count(playback->phone);
}

/* ---- Playing ---- */

static VmSettings settings_of(Game *game, const MidpScript *script)
{
    VmSettings settings = {.suite = vm_jar_suite(game->jar),
                           .midlet = game_midlet_of(game, script),
                           .collects_always = midp_script_find_option(script, "--collect-always"),
                           .coverage = &game->coverage,
                           .cache = &game->cache};
    const MidpScriptOption *heap = midp_script_find_option(script, "--heap");
    heap_size_read(game->program, heap ? heap->value : NULL, &settings.heap_limit);
    return settings;
}

static MidpStatus open_phone(Playback *playback)
{
    const MidpScript *script = playback->script;
    MidpDevice device = midp_script_device(script);
    MidpPhoneSettings settings = {
        .midlet = &playback->midlet,
        .device = &device,
        .locale = script->locale[0] ? script->locale : NULL,
        .start_date = script->start_date,
        .host = {.context = playback, .report = on_report, .store_changed = on_store_changed}};
    MIDP_TRY(midp_phone_open(&settings, &playback->phone));
    playback->phone->skips_pixels = !playback->game->reads_pixels;
    playback->phone->observer = (MidpObserver){.context = playback, .frame_painted = on_frame};
    return midp_script_send(script, playback->phone, 0, MIDP_NEVER);
}

static bool begin(Playback *playback, Game *game, const MidpScript *script, const char *path)
{
    *playback = (Playback){.game = game,
                           .script = script,
                           .settings = settings_of(game, script),
                           .work_before = work_of_code(&game->coverage)};
    playback->midlet = vm_midlet(&playback->settings);
    MidpStatus status = open_phone(playback);
    if (status != MIDP_OK)
        midp_complain(game->program, "cannot open the phone: %s", midp_status_name(status));
    else if (midp_recorded_restore(&script->saves, playback->phone,
                                   &(MidpMessenger){.program = game->program}, path))
        return true;
    playback_end(playback);
    return false;
}

bool playback_begin(Playback *playback, Game *game, const MidpScript *script)
{
    return begin(playback, game, script, "a script");
}

bool playback_can_begin(Game *game, const MidpScript *script, const char *path)
{
    Playback playback;
    bool can = begin(&playback, game, script, path);
    playback_end(&playback);
    return can;
}

bool playback_run(Playback *playback, int64_t time)
{
    MidpRunLimits limits = {time, MIDP_NEVER, false};
    playback->has_quit = midp_phone_run(playback->phone, limits) == MIDP_RUN_MIDLET_ENDED;
    return !playback->has_quit;
}

/* Some games never return from destroyApp, and waiting longer would cost each of their runs. */
enum { TIME_TO_DESTROY = 3000 };

void playback_destroy(Playback *playback)
{
    midp_phone_request_destroy(playback->phone, true);
    midp_phone_run(playback->phone, (MidpRunLimits){midp_time_in(playback->phone, TIME_TO_DESTROY),
                                                    MIDP_NEVER, false});
}

void playback_end(Playback *playback)
{
    midp_phone_close(playback->phone);
    playback->phone = NULL;
}

static void note_start(Game *game, GameStart start)
{
    size_t index = 0;
    while (
        index < MOST_STARTS && game->starts[index].device &&
        (game->starts[index].device != start.device || game->starts[index].midlet != start.midlet))
        index++;
    if (index < MOST_STARTS)
        game->starts[index] = start;
    game->start_count = (size_t)midp_max((int64_t)game->start_count, (int64_t)index + 1);
}

bool playback_whole(Playback *playback, Game *game, const MidpScript *script)
{
    if (!playback_begin(playback, game, script))
        return false;
    note_start(game, (GameStart){script->device, playback->settings.midlet});
    playback_run(playback, script->stop_time);
    playback_destroy(playback);
    playback_end(playback);
    return true;
}

/* ---- A game that paints nothing ---- */

static void explain_blank(const Playback *playback)
{
    const Game *game = playback->game;
    char clues[MIDP_REPORT_SIZE] = "";
    int64_t time = midp_phone_time(playback->phone);
    midp_inspect_is_blank(playback->phone, clues, sizeof clues);
    midp_complain(game->program, "%s: the game paints nothing: it %s %" PRId64 " ms",
                  vm_jar_path(game->jar), playback->has_quit ? "ends after" : "shows no screen in",
                  time);
    MidpFormatted causes = midp_format("%s%s", playback->first_failure, clues);
    for (char *rest = causes.text, *line; (line = strsep(&rest, "\n"));)
        if (line[0])
            midp_complain(game->program, "%s", line);
}

Painting playback_paints(Game *game, const MidpScript *script, bool explains)
{
    enum { SLICE = 100, EXTRA_TIME = 60000 };
    Playback playback;
    if (!playback_begin(&playback, game, script))
        return CANNOT_PLAY;
    for (int64_t time = SLICE;
         time <= script->stop_time + EXTRA_TIME && !playback.has_painted && !playback.has_quit;
         time += SLICE)
        playback_run(&playback, time);
    if (!playback.has_painted && explains)
        explain_blank(&playback);
    playback_end(&playback);
    memset(game->coverage.counters, 0, game->coverage.counter_count * sizeof(VmCounter));
    return playback.has_painted ? PAINTS : PAINTS_NOTHING;
}
