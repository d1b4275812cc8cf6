/* Key scripts and saved states. One that can be read is played for a few seconds, and resumed.
 * Its recording and its saved state must then lead to the same frames. */
#include "fuzz/host/phone.h"
#include "host/rewind/rewind.h"
#include "host/script/script.h"
#include "host/session/options.h"
#include "host/util/gzip.h"

#include <stdlib.h>
#include <string.h>

enum { RUN_MILLISECONDS = 3000, MOST_INPUTS = 200, MOST_PIXELS = 200 * 220 };

/* ---- A game: a Canvas that shows and saves its input, and a Form to type in ---- */

typedef struct {
    MidpPhone *phone;
    MidpDisplay *display;
    MidpCanvas *canvas;
    MidpForm *form;
    int32_t color;
} Game;

static MidpStatus paint(void *context, MidpGraphics *g)
{
    midp_graphics_set_color(g, ((Game *)context)->color);
    midp_graphics_fill_rect(g, 0, 0, 8, 8);
    return MIDP_OK;
}

static MidpStatus point(void *context, int32_t x, int32_t y)
{
    Game *game = context;
    game->color = (int32_t)(31U * (uint32_t)game->color + (uint32_t)x + 4096U * (uint32_t)y);
    midp_canvas_repaint(game->canvas);
    return MIDP_OK;
}

static MidpStatus press(void *context, int32_t code)
{
    MidpRecordStore *store;
    int32_t id = 0;
    if (midp_record_store_open_record_store(((Game *)context)->phone, "keys", true, &store) ==
        MIDP_OK) {
        if (midp_record_store_add_record(store, (int8_t *)&code, 4, 0, 4, &id) != MIDP_OK)
            id = -1;
        MIDP_TRY(midp_record_store_close_record_store(store));
    }
    return point(context, code, id);
}

static MidpStatus swap_screens(void *context, MidpCommand *command, MidpDisplayable *shown)
{
    (void)command;
    Game *game = context;
    midp_display_set_current(game->display, midp_displayable_as_canvas(shown)
                                                ? midp_form_as_displayable(game->form)
                                                : midp_canvas_as_displayable(game->canvas));
    return MIDP_OK;
}

static MidpStatus add_swap(Game *game, MidpDisplayable *screen)
{
    MidpCommand *swap;
    MIDP_TRY(midp_command_new(game->phone, "Swap", MIDP_COMMAND_OK, 1, &swap));
    MIDP_TRY(midp_displayable_add_command(screen, swap));
    return midp_displayable_set_command_listener(screen, swap_screens, game);
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    static const MidpCanvasCallbacks callbacks = {.paint = paint,
                                                  .key_pressed = press,
                                                  .key_repeated = press,
                                                  .pointer_pressed = point,
                                                  .pointer_dragged = point};
    Game *game = context;
    MidpTextField *field;
    *game = (Game){.phone = phone, .display = midp_display_get_display(phone, midlet)};
    MIDP_TRY(midp_canvas_new(phone, &callbacks, game, &game->canvas));
    MIDP_TRY(midp_form_new(phone, "Form", &game->form));
    MIDP_TRY(midp_text_field_new(phone, "Name", NULL, 12, MIDP_TEXT_FIELD_ANY, &field));
    MIDP_TRY(midp_form_append(game->form, midp_text_field_as_item(field), NULL));
    MIDP_TRY(add_swap(game, midp_form_as_displayable(game->form)));
    MIDP_TRY(add_swap(game, midp_canvas_as_displayable(game->canvas)));
    midp_display_set_current(game->display, midp_canvas_as_displayable(game->canvas));
    return MIDP_OK;
}

/* ---- Runs ---- */

/* Of a run without a window, and with a limit. False if it was refused. */
static bool run(MidpOptions options, uint64_t *hash)
{
    static const MidpMidletDescriptor game = {.context_size = sizeof(Game), .create = create};
    const char *level = NULL, *easy = NULL;
    const MidpProgramOption recorded[] = {
        {"--level", "NAME", "", &level}, {"--easy", NULL, "", &easy}, {NULL, NULL, NULL, NULL}};
    options.own = &(MidpProgram){.recorded_options = recorded, .has_no_globals = true};
    options.program = "fuzz";
    options.headless = true;
    options.frames = MIDP_NEVER;

    MidpScript script;
    FUZZ_REQUIRE(midp_script_read("fuzz", options.keys ? options.keys : options.resume, &script));
    *(options.keys ? &options.script : &options.state) = &script;
    MidpSession *session = midp_setup_take_options(&options, &script)
                               ? midp_rewind_open_session(&options, &game)
                               : NULL;
    if (session) {
        midp_session_advance(session, MIDP_NEVER, MIDP_NEVER);
        *hash = midp_inspect_hash(midp_session_phone(session));
        FUZZ_REQUIRE(midp_session_close(session) == MIDP_EXIT_OK);
    }
    midp_script_free(&script);
    return session != NULL;
}

static void play(const char *path, bool stops_at_a_frame)
{
    FuzzPath recording = fuzz_write("recording", "", 0), state = fuzz_write("state", "", 0);
    MidpOptions first = {
        .keys = path, .time = RUN_MILLISECONDS, .record = recording.text, .save_state = state.text};
    uint64_t hash, again;
    if (!run(first, &hash))
        return;
    FUZZ_REQUIRE(run((MidpOptions){.keys = recording.text, .time = MIDP_NEVER}, &again));
    FUZZ_REQUIRE(again == hash);
    /* A state cannot stop in the middle of an instant, so it may have more frames. */
    FUZZ_REQUIRE(run((MidpOptions){.resume = state.text, .time = 0}, &again));
    FUZZ_REQUIRE(again == hash || stops_at_a_frame);
}

/* ---- Other spellings ---- */

/* A checksum hides the inside of a gzip file from a fuzzer, so this packs what it has made. */
static FuzzPath write_as_packed_utf16(const uint8_t *data, size_t size)
{
    char *wide = calloc(size + 1, 2);
    FUZZ_REQUIRE(wide);
    wide[0] = '\xFF', wide[1] = '\xFE';
    for (size_t index = 0; index < size; index++)
        wide[2 * index + 2] = (char)data[index];
    size = 2 * size + 2;
    char *packed = midp_gzip(wide, &size);
    FuzzPath path = fuzz_write("packed", packed, size);
    free(packed);
    free(wide);
    return path;
}

static void compare_spellings(const uint8_t *data, size_t size, const MidpScript *plain)
{
    for (size_t index = 0; index < size; index++)
        if (data[index] == 0 || data[index] > 0x7F)
            return;
    MidpScript other;
    FUZZ_REQUIRE(midp_script_read("fuzz", write_as_packed_utf16(data, size).text, &other));
    FUZZ_REQUIRE(other.count == plain->count && other.check_count == plain->check_count &&
                 other.stop_time == plain->stop_time && other.saves.count == plain->saves.count);
    midp_script_free(&other);
}

static bool ends_soon(const MidpScript *script)
{
    return (script->stop_time == MIDP_NEVER || script->stop_time < RUN_MILLISECONDS) &&
           (!script->count || script->inputs[script->count - 1].time < RUN_MILLISECONDS) &&
           (!script->check_count ||
            script->checks[script->check_count - 1].time < RUN_MILLISECONDS);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FuzzPath path = fuzz_write("keys", data, size);
    MidpScript script;
    uint64_t hash;
    if (!midp_script_read("fuzz", path.text, &script))
        return 0;
    compare_spellings(data, size, &script);
    if (script.count <= MOST_INPUTS && script.canvas_width * script.canvas_height <= MOST_PIXELS) {
        play(path.text, script.stop_frame != MIDP_NEVER);
        if (script.start_date && ends_soon(&script))
            run((MidpOptions){.resume = path.text, .time = RUN_MILLISECONDS}, &hash);
    }
    midp_script_free(&script);
    return 0;
}
