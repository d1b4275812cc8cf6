#include "rewind/game.h"

#include "host/script/script.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>
#include <xxhash.h>

int64_t changed_from_frame = MIDP_NEVER;
bool times_its_paints, saves_at_the_end;
Global use_of_global;
MidpProgram game_program = {.midlet = &game};
MidpSession *session;
MidpRewinder *rewinder;

int32_t global_steps;
static int32_t times_made;
static bool has_ended;

typedef struct {
    MidpPhone *phone;
    MidpCanvas *canvas;
    MidpImage *sheet, *background;
    MidpGraphics *on_background;
    MidpRandom *random;
    int32_t color, steps, records;
} Game;

static MidpStatus paint(void *context, MidpGraphics *g)
{
    Game *self = context;
    int32_t change = ++self->steps >= changed_from_frame;
    if (use_of_global == COUNTS_IN_A_GLOBAL)
        change = ++global_steps;
    self->color ^= midp_random_next_int(self->random) & 0xFF;
    midp_graphics_set_color(self->on_background, self->color + change + (self->steps << 8));
    midp_graphics_fill_rect(self->on_background, 0, 0, 40, 20);
    MIDP_TRY(midp_graphics_draw_image(g, self->background, 0, 0, 0));
    midp_graphics_set_clip(g, CELL_X, CELL_Y, CELL, CELL);
    return midp_graphics_draw_image(g, self->sheet, CELL_X - CELL, CELL_Y, 0);
}

static MidpStatus use_store(Game *self, bool adds)
{
    MidpRecordStore *store;
    int32_t id;
    self->records = -1;
    if (midp_record_store_open_record_store(self->phone, "scores", adds, &store) != MIDP_OK)
        return MIDP_OK;
    if (adds && midp_record_store_add_record(store, (const int8_t *)"x", 1, 0, 1, &id) != MIDP_OK)
        self->color ^= 0x800000;
    MIDP_TRY(midp_record_store_get_num_records(store, &self->records));
    self->color ^= self->records << 16;
    return midp_record_store_close_record_store(store);
}

static MidpStatus key_pressed(void *context, int32_t code)
{
    Game *self = context;
    self->color ^= code & 0xFF;
    if (code == MIDP_CANVAS_KEY_NUM0)
        MIDP_TRY(midp_record_store_delete_record_store(self->phone, "scores"));
    return use_store(self, code == midp_phone_device(self->phone)->key_codes.fire);
}

static MidpStatus loop(void *context)
{
    Game *self = context;
    while (!has_ended) {
        MIDP_TRY(midp_thread_sleep(self->phone, STEP));
        for (int paint = 0; times_its_paints && paint < 2; paint++) {
            midp_system_current_time_millis(self->phone);
            midp_canvas_repaint(self->canvas);
            MIDP_TRY(midp_canvas_service_repaints(self->canvas));
            midp_system_current_time_millis(self->phone);
        }
        midp_canvas_repaint(self->canvas);
    }
    return MIDP_OK;
}

static MidpStatus make_images(Game *self)
{
    MidpGraphics *g;
    MIDP_TRY(midp_image_create_image_with_size(self->phone, 40, 20, &self->background));
    MIDP_TRY(midp_image_get_graphics(self->background, &self->on_background));
    MIDP_TRY(midp_image_create_image_with_size(self->phone, 4 * CELL, CELL, &self->sheet));
    MIDP_TRY(midp_image_get_graphics(self->sheet, &g));
    midp_graphics_set_color(g, SHEET_COLOR);
    midp_graphics_fill_rect(g, 0, 0, 4 * CELL, CELL);
    return MIDP_OK;
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    Game *self = context;
    MidpThread *thread;
    if (use_of_global == CRASHES_WHEN_MADE_TWICE && ++times_made > 1)
        raise(SIGKILL);
    self->phone = phone;
    MIDP_TRY(make_images(self));
    MIDP_TRY(use_store(self, false));
    MIDP_TRY(midp_random_new(phone, &self->random));
    MidpCanvasCallbacks callbacks = {.paint = paint, .key_pressed = key_pressed};
    MIDP_TRY(midp_canvas_new(phone, &callbacks, self, &self->canvas));
    midp_display_set_current(midp_display_get_display(phone, midlet),
                             midp_canvas_as_displayable(self->canvas));
    MIDP_TRY(midp_thread_new(phone, loop, self, &thread));
    return midp_thread_start(thread);
}

static MidpStatus destroy_app(void *context, bool unconditional)
{
    (void)unconditional;
    has_ended = use_of_global == ENDS_FOR_GOOD;
    if (use_of_global == EXITS_AT_THE_END)
        _exit(0);
    return saves_at_the_end ? use_store(context, true) : MIDP_OK;
}

const MidpMidletDescriptor game = {
    .name = "Demo", .context_size = sizeof(Game), .create = create, .destroy_app = destroy_app};

/* ---- Driving it ---- */

static char words[512], *argv[32];
static MidpScript script;

void prepare_folder(void)
{
    static bool has_folder;
    if (!has_folder) {
        enter_scratch_folder();
        ck_assert_ptr_nonnull(freopen("errors", "w", stderr));
    }
    has_folder = true;
}

static int split(const char *arguments)
{
    prepare_folder();
    int argc = 0;
    snprintf(words, sizeof words, "demo --saves saves --screen 40x20 %s", arguments);
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " "))
        argv[argc++] = word;
    return argc;
}

void open_game(const char *arguments)
{
    MidpOptions options;
    ck_assert_int_eq(midp_options_parse(split(arguments), argv, &game_program, &options),
                     MIDP_OPTIONS_RUN);
    if (options.keys)
        ck_assert(midp_script_read("demo", options.keys, options.script = &script));
    session = midp_rewind_open_session(&options, &game);
    ck_assert_msg(session, "%.500s", messages());
    rewinder = midp_rewind_open(session);
    ck_assert_ptr_nonnull(rewinder);
}

int close_game(void)
{
    midp_rewind_close(rewinder);
    int status = midp_session_close(session);
    midp_script_free(&script);
    return status;
}

int run_game(const char *arguments)
{
    return midp_main_program(split(arguments), argv, &game_program);
}

void play_until(int64_t time)
{
    midp_rewind_apply(rewinder);
    ck_assert(midp_session_advance(session, time, MIDP_NEVER));
}

void tap(int64_t time, MidpKey key)
{
    play_until(time);
    midp_session_send(session, (MidpInput){.time = time, .kind = MIDP_INPUT_PRESS, .key = key});
    midp_session_send(session, (MidpInput){.time = time, .kind = MIDP_INPUT_RELEASE, .key = key});
    play_until(time + 2 * MIDP_TAP_MILLISECONDS);
}

uint64_t live_hash(void)
{
    return midp_inspect_hash(midp_session_phone(session));
}

uint64_t shown_pixels(void)
{
    MidpPixels screen = midp_rewind_view(rewinder).screen;
    return XXH3_64bits(screen.pixels,
                       sizeof *screen.pixels * (size_t)(screen.stride * screen.height));
}

int32_t records_seen(void)
{
    return ((const Game *)midp_inspect_midlet_context(midp_session_phone(session)))->records;
}

const char *notice(void)
{
    const char *text = midp_session_take_notice(session);
    return text ? text : "";
}

const char *messages(void)
{
    static char text[8192];
    fflush(stderr);
    char *all = read_file("errors", NULL);
    snprintf(text, sizeof text, "%s", all);
    free(all);
    return text;
}

void assert_notice(const char *part)
{
    const char *text = notice();
    ASSERT_HAS(text, part);
}

void block_writing(void)
{
    ck_assert_int_eq(run_command("cd saves/* && mkdir .midp-new-%ld", (long)getpid()).status, 0);
}
