/* The overlay in a session: where its boxes fall, what it makes of time, and what it leaves alone.
 */
#include "host/overlay/frame.h"
#include "host/rewind/rewind.h"
#include "support/process.h"
#include "support/rig.h"
#include "vm/collisions/collisions.h"
#include "vm/jar/jar.h"
#include "vm/vm.h"

#include <actor/actor.h>
#include <actor/collision.h>
#include <stdlib.h>
#include <string.h>

enum { RED = 0xFF0000, GREEN = 0x00FF00 };

/* ---- A game in a session, as the window would run it ---- */

static struct {
    VmJar *jar;
    VmCollisions *tests;
    VmSettings settings;
    MidpMidletDescriptor midlet;
    MidpProgram program;
    MidpOptions options;
    MidpSession *session;
    MidpRewinder *rewinder;
} run;

static void open_session(void)
{
    const char *arguments[] = {"game", "--saves", "saves", "--screen", "128x128"};
    run.program.midlet = &run.midlet;
    ck_assert(midp_options_parse(COUNT(arguments), (char **)arguments, &run.program,
                                 &run.options) == MIDP_OPTIONS_RUN);
    run.session = midp_rewind_open_session(&run.options, &run.midlet);
    run.rewinder = midp_rewind_open(run.session);
}

static void open_scroller(bool has_breakpoints)
{
    run.jar = vm_jar_open(BUILD_FOLDER "/tests/collisions/scroller.jar", &(VmJarMessages){0});
    run.tests = has_breakpoints ? vm_collisions_find(vm_jar_suite(run.jar)) : NULL;
    run.settings = (VmSettings){.suite = vm_jar_suite(run.jar),
                                .breakpoints = run.tests ? &run.tests->breakpoints : NULL};
    run.midlet = vm_midlet(&run.settings);
    run.program.has_no_globals = true;
    open_session();
}

static uint64_t close_game(void)
{
    uint64_t hash = midp_inspect_hash(midp_session_phone(run.session));
    midp_rewind_close(run.rewinder);
    ck_assert_int_eq(midp_session_close(run.session), 0);
    vm_collisions_free(run.tests);
    vm_jar_close(run.jar);
    memset(&run, 0, sizeof run);
    return hash;
}

static MidpRewindView play_to(int64_t frame)
{
    ck_assert(midp_session_advance(run.session, MIDP_NEVER, frame));
    return midp_rewind_view(run.rewinder);
}

static bool is_figure(MidpPixels screen, int32_t x, int32_t y)
{
    uint32_t color = screen.pixels[y * screen.stride + x] & 0xFFFFFF;
    return color == RED || color == GREEN;
}

static bool is_marked(const MidpMarks *marks, int32_t x, int32_t y)
{
    for (const MidpMark *mark = marks->at; mark < marks->at + marks->count; mark++)
        if (actor_box_overlaps((ActorBox){mark->box.x, mark->box.y, mark->box.w, mark->box.h},
                               (ActorBox){x, y, 1, 1}))
            return true;
    return false;
}

/* Between the columns that the game draws in, the boxes cover the figures and nothing else. */
static void assert_boxes_are_the_figures(MidpRewindView view)
{
    int covered = 0;
    ck_assert(view.overlay && view.overlay->is_lined_up);
    for (int32_t y = 0; y < view.screen.height; y++) {
        for (int32_t x = 3; x < 123; x++) {
            bool is_covered = is_marked(&view.overlay->marks, x, y);
            if (is_covered != is_figure(view.screen, x, y))
                ck_abort_msg("frame %d, at %d, %d", (int)view.frame, x, y);
            covered += is_covered;
        }
    }
    ck_assert_int_ge(covered, 12 * 12);
}

/* ---- A JAR ---- */

TEST(the_boxes_follow_a_game_that_scrolls_in_fixed_point_on_a_buffer)
{
    enter_scratch_folder();
    open_scroller(true);
    midp_rewind_set_overlay(run.rewinder, true);
    for (int64_t frame = 3; frame < 120; frame++) {
        MidpRewindView view = play_to(frame);
        assert_boxes_are_the_figures(view);
        ck_assert_int_eq(view.overlay->tests, 8);
    }
    close_game();
}

static MidpRewindView play_to_next(MidpVerdict verdict)
{
    MidpRewindView view = midp_rewind_view(run.rewinder);
    do
        view = play_to(view.frame + 1);
    while (!midp_rewind_has_new(run.rewinder, verdict) && view.frame < 200);
    return midp_rewind_view(run.rewinder);
}

/* The hero is 12 wide and moves 2 in a frame. The rocks in his way are at 81, 130 and 180. */
TEST(a_lasting_hit_is_new_once_and_a_touch_is_a_wrong_answer)
{
    enter_scratch_folder();
    open_scroller(true);
    midp_rewind_set_overlay(run.rewinder, true);
    MidpRewindView first = play_to_next(MIDP_MARK_HIT);
    ck_assert(first.overlay->hits == 1 && first.overlay->wrong_answers == 0);
    ck_assert_int_eq(first.overlay->marks.at[0].verdict, MIDP_MARK_HIT);
    MidpRewindView second = play_to_next(MIDP_MARK_HIT);
    ck_assert_int_eq(second.frame - first.frame, (118 - 70) / 2);
    ck_assert_int_eq(second.overlay->marks.at[0].verdict, MIDP_MARK_WRONG);
    ck_assert_str_eq(second.overlay->first_wrong.name, "Scroller$Thing.hits(LScroller$Thing;)Z");
    ck_assert_str_eq(midp_lab_command(&second.overlay->first_wrong).text,
                     "lab --lesson edges --case 0,0,3072,3072,3072,1024,2048,2048");
    ck_assert_int_eq(play_to_next(MIDP_MARK_WRONG).frame - second.frame, (138 - 118) / 2);
    close_game();
}

static MidpRewindView view_when_paused(void)
{
    midp_rewind_fill_overlay(run.rewinder);
    return midp_rewind_view(run.rewinder);
}

TEST(it_shows_frames_that_went_by_while_it_was_off)
{
    enter_scratch_folder();
    open_scroller(true);
    ck_assert_ptr_null(play_to(150).overlay);
    midp_rewind_set_overlay(run.rewinder, true);
    assert_boxes_are_the_figures(view_when_paused());
    midp_rewind_step_back(run.rewinder);
    assert_boxes_are_the_figures(view_when_paused());
    midp_rewind_jump_back(run.rewinder);
    MidpRewindView past = view_when_paused();
    ck_assert(past.is_past && past.frame < 60);
    assert_boxes_are_the_figures(past);

    ck_assert(midp_rewind_apply(run.rewinder));
    for (int64_t frame = past.frame + 1; frame < past.frame + 4; frame++) {
        play_to(frame);
        assert_boxes_are_the_figures(view_when_paused());
    }
    assert_boxes_are_the_figures(play_to(past.frame + 10));
    close_game();
}

TEST(it_reaches_further_back_than_the_frames_that_it_keeps)
{
    enter_scratch_folder();
    open_scroller(true);
    midp_rewind_set_overlay(run.rewinder, true);
    play_to(2 * MIDP_OVERLAY_FRAMES);
    while (midp_rewind_view(run.rewinder).frame > 150)
        midp_rewind_jump_back(run.rewinder);
    assert_boxes_are_the_figures(view_when_paused());
    close_game();
}

TEST(it_changes_no_hash)
{
    enter_scratch_folder();
    open_scroller(false);
    play_to(100);
    uint64_t plain = close_game();
    open_scroller(true);
    play_to(20);
    midp_rewind_set_overlay(run.rewinder, true);
    view_when_paused();
    ck_assert_int_gt(play_to(100).overlay->tests, 0);
    ck_assert_uint_eq(close_game(), plain);
}

/* ---- A game in C ---- */

/* The Actor's frame is 16 square, of which the middle 12 are the figure. The camera follows it. */
typedef struct {
    MidpPhone *phone;
    MidpCanvas *canvas;
    MidpImage *image;
    Actor hero, rock;
} Walk;

static MidpStatus paint_walk(void *context, MidpGraphics *g)
{
    Walk *walk = context;
    actor_move(&walk->hero, 1, 0);
    actor_hits(&walk->hero, &walk->rock, actor_box_hits_edges);
    midp_graphics_set_color(g, 0xFFFFFF);
    midp_graphics_fill_rect(g, 0, 0, 128, 128);
    midp_graphics_translate(g, 30 - actor_get_x(&walk->hero), -900);
    MIDP_TRY(actor_draw(&walk->hero, g, walk->image));
    MIDP_TRY(actor_draw(&walk->rock, g, walk->image));
    midp_canvas_repaint(walk->canvas);
    return MIDP_OK;
}

static MidpStatus create_walk(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    static const ActorShape shape = {.margins = {1, 3, 3, 1}};
    static const ActorSheet sheet = {
        .frame_width = 16, .frame_height = 16, .frame_count = 1, .shapes = &shape};
    static const MidpCanvasCallbacks callbacks = {.paint = paint_walk};
    Walk *walk = context;
    MidpGraphics *g;
    MIDP_TRY(midp_image_create_image_with_size(phone, 16, 16, &walk->image));
    MIDP_TRY(midp_image_get_graphics(walk->image, &g));
    midp_graphics_set_color(g, RED);
    midp_graphics_fill_rect(g, 1, 3, 12, 12);
    MIDP_TRY(actor_init(phone, &sheet, &walk->hero));
    MIDP_TRY(actor_init(phone, &sheet, &walk->rock));
    actor_set_position(&walk->hero, 5000, 930);
    actor_set_position(&walk->rock, 5060, 942);
    MIDP_TRY(midp_canvas_new(phone, &callbacks, walk, &walk->canvas));
    midp_display_set_current(midp_display_get_display(phone, midlet),
                             midp_canvas_as_displayable(walk->canvas));
    return MIDP_OK;
}

TEST(a_game_in_c_needs_no_code_for_it)
{
    enter_scratch_folder();
    run.midlet =
        (MidpMidletDescriptor){.name = "Walk", .context_size = sizeof(Walk), .create = create_walk};
    open_session();
    play_to(10);
    midp_rewind_set_overlay(run.rewinder, true);
    assert_boxes_are_the_figures(view_when_paused()); /* from a replay in a child process */
    assert_boxes_are_the_figures(play_to(30));
    MidpRewindView view = play_to_next(MIDP_MARK_WRONG);
    ck_assert_int_eq(view.frame, 60 - 12);
    ck_assert_str_eq(midp_lab_command(&view.overlay->first_wrong).text,
                     "lab --lesson edges --case 0,0,12,12,12,12,12,12");
    close_game();
}

/* One hit in every frame, of two other boxes in every fourth. */
static MidpStatus paint_hops(void *context, MidpGraphics *g)
{
    Walk *walk = context;
    actor_move(&walk->hero, 1, 0);
    int32_t x = actor_get_x(&walk->hero) / 4 * 8;
    actor_box_overlaps((ActorBox){x, 9, 8, 8}, (ActorBox){x, 12, 8, 8});
    midp_graphics_fill_rect(g, x, 9, 8, 8);
    midp_canvas_repaint(walk->canvas);
    return MIDP_OK;
}

static MidpStatus create_hops(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    static const MidpCanvasCallbacks callbacks = {.paint = paint_hops};
    Walk *walk = context;
    MIDP_TRY(midp_canvas_new(phone, &callbacks, walk, &walk->canvas));
    midp_display_set_current(midp_display_get_display(phone, midlet),
                             midp_canvas_as_displayable(walk->canvas));
    return MIDP_OK;
}

TEST(a_hit_is_new_in_the_first_frame_with_the_overlay_and_as_another_ends)
{
    enter_scratch_folder();
    run.midlet =
        (MidpMidletDescriptor){.name = "Hops", .context_size = sizeof(Walk), .create = create_hops};
    open_session();
    play_to(7);
    midp_rewind_set_overlay(run.rewinder, true);
    ck_assert_int_eq(play_to_next(MIDP_MARK_HIT).frame, 8);
    ck_assert_int_eq(play_to_next(MIDP_MARK_HIT).frame, 12);
    close_game();
}

/* ---- Each test of the Actor library ---- */

typedef struct {
    MidpOverlayListener listener;
    char log[2048];
} Log;

static void log_test(MidpOverlayListener *listener, const MidpCollision *test)
{
    char *log = ((Log *)listener)->log;
    FILE *file = fmemopen(log + strlen(log), sizeof(Log){0}.log - strlen(log), "w");
    for (int32_t index = 0; index < test->box_count; index++) {
        MidpBox box = test->boxes[index];
        fprintf(file, "%s%d,%d,%d,%d ", test->is_round[index] ? "o" : "", box.x, box.y, box.w,
                box.h);
    }
    fprintf(file, "%s%s; ", test->is_wrong ? "wrong " : "", test->is_hit ? "hit" : "miss");
    fclose(file);
}

#define ASSERT_TELLS(call, expected)                                                               \
    do {                                                                                           \
        Log log = {.listener = {.is_listening = true, .tested = log_test}};                        \
        bool plain = (call);                                                                       \
        midp_overlay_listener = &log.listener;                                                     \
        bool shown = (call);                                                                       \
        midp_overlay_listener = NULL;                                                              \
        ck_assert(shown == plain);                                                                 \
        ck_assert_str_eq(log.log, expected);                                                       \
    } while (0)

static const ActorBox small = {0, 0, 4, 4}, beside = {4, 0, 2, 2}, around = {-2, -2, 9, 9};

TEST(the_box_tests_tell_their_boxes_and_their_mistakes)
{
    ASSERT_TELLS(actor_box_has_point(small, 4, 1), "0,0,4,4 4,1,1,1 wrong hit; ");
    ASSERT_TELLS(actor_box_hits_corners(small, around), "0,0,4,4 -2,-2,9,9 wrong miss; ");
    ASSERT_TELLS(actor_is_intersecting_rect(0, 0, 4, 4, 4, 0, 2, 2), "0,0,4,4 4,0,2,2 wrong hit; ");
    ASSERT_TELLS(actor_box_hits_centres(actor_box_centred(small), actor_box_centred(around)),
                 "0,0,4,4 -2,-2,9,9 hit; ");
    ASSERT_TELLS(actor_box_overlaps(small, beside), "0,0,4,4 4,0,2,2 miss; ");
    ASSERT_TELLS(actor_box_push_out(small, around).side, "0,0,4,4 -2,-2,9,9 hit; ");
}

TEST(so_do_the_other_shapes)
{
    ActorCircle ball = {1, 1, 3};
    ActorCompound one = actor_compound(&small, 1);
    ActorMask mask = {2, 1, (const uint32_t[]){0x80000000}};
    ASSERT_TELLS(actor_circle_has_point(ball, 9, 9), "o-2,-2,6,6 9,9,1,1 miss; ");
    ASSERT_TELLS(actor_circle_overlaps(ball, (ActorCircle){4, 1, 1}), "o-2,-2,6,6 o3,0,2,2 hit; ");
    ASSERT_TELLS(actor_circle_overlaps_box(ball, small), "o-2,-2,6,6 0,0,4,4 hit; ");
    ASSERT_TELLS(actor_compound_overlaps(&one, 1, 2, &one, 9, 9), "1,2,4,4 9,9,4,4 miss; ");
    ASSERT_TELLS(actor_mask_overlaps(&mask, 0, 0, &mask, 1, 0), "0,0,2,1 1,0,2,1 miss; ");
    ASSERT_TELLS(actor_mask_overlaps_box(&mask, 1, 1, small), "1,1,2,1 0,0,4,4 hit; ");
}

TEST(so_do_moves_and_crowds)
{
    ActorTileMap floor = {1, 2, 8, 8, (const uint8_t[]){0, 1}};
    int32_t memory[ACTOR_GRID_WORDS(2)];
    const ActorBox crowd[] = {small, around};
    ASSERT_TELLS(actor_box_sweep(small, 20, 0, (ActorBox){10, 0, 1, 9}, NULL),
                 "6,0,4,4 10,0,1,9 hit; ");
    ASSERT_TELLS(actor_tiles_overlap(&floor, small), "0,0,4,4 miss; ");
    ASSERT_TELLS(actor_tiles_sweep(&floor, small, 0, 2, NULL), "0,2,4,4 miss; ");
    ASSERT_TELLS(actor_tiles_slide(&floor, small, 1, 30).sides, "1,4,4,4 hit; ");
    ASSERT_TELLS(actor_grid_pairs(crowd, 2, memory, COUNT(memory), NULL, NULL).pairs,
                 "0,0,4,4 -2,-2,9,9 hit; 0,0,4,4 miss; -2,-2,9,9 miss; ");
}

/* ---- Placing ---- */

/* Where a box of 16x16 ends up, after it has moved for long with a figure that is `shift` aside. */
static MidpPlacement placement_beside_figure(int32_t shift)
{
    enum { FRAMES = 100 };
    static MidpOverlayFrame frames[2];
    for (int32_t number = 1; number <= FRAMES; number++) {
        MidpOverlayFrame *frame = &frames[number % 2];
        *frame = (MidpOverlayFrame){.number = number,
                                    .canvas = {0, 0, 176, 208},
                                    .tests = {{.boxes = {{40, number, 16, 16}}, .box_count = 1}},
                                    .figures = {{40 + shift, number, 16, 16}},
                                    .test_count = 1,
                                    .figure_count = 1};
        midp_guess_placement(frame, number > 1 ? &frames[(number - 1) % 2] : NULL);
    }
    return frames[FRAMES % 2].guesses[0].placement;
}

TEST(a_box_that_is_a_little_off_its_figure_is_not_taken_for_scrolling)
{
    ck_assert_int_eq(placement_beside_figure(2).dx, 0);
    ck_assert_int_eq(placement_beside_figure(30).dx, 30);
}

TEST(the_view_that_a_game_tests_tells_which_figure_has_the_box)
{
    static MidpOverlayFrame frame = {
        .number = 1,
        .canvas = {0, 0, 176, 208},
        .tests = {{.boxes = {{580, 590, 16, 16}}, .box_count = 1},
                  {.boxes = {{500, 500, 150, 150}, {580, 590, 16, 16}}, .box_count = 2}},
        .figures = {{4, 190, 16, 16}, {90, 110, 20, 20}},
        .test_count = 2,
        .figure_count = 2};
    midp_guess_placement(&frame, NULL);
    MidpBox box = midp_placed(frame.guesses[0].placement, frame.tests[0].boxes[0]);
    ck_assert(midp_boxes_are_equal(box, (MidpBox){92, 112, 16, 16}));
}

/* ---- Drawing ---- */

TEST_TIMES(a_mark_lies_inside_the_pixels_of_its_box, 2)
{
    uint32_t pixels[10 * 10] = {0};
    MidpMarks marks = {{{{2, 3, 6, 6}, MIDP_MARK_HIT, _i},
                        {{INT32_MAX, INT32_MIN, INT32_MAX, 0}, MIDP_MARK_MISS, _i}},
                       2,
                       {0, 0, 10, 10}};
    MidpSurface picture = midp_overlay_picture((MidpPixels){pixels, 10, 10, 10}, &marks, 4);
    MidpArea drawn = {40, 40, 0, 0};
    for (int32_t y = 0; y < picture.height; y++)
        for (int32_t x = 0; x < picture.width; x++)
            if (*midp_surface_at(&picture, x, y))
                drawn =
                    (MidpArea){(int32_t)midp_min(drawn.left, x), (int32_t)midp_min(drawn.top, y),
                               (int32_t)midp_max(drawn.right, x + 1), y + 1};
    ck_assert(drawn.left == 8 && drawn.top == 12 && drawn.right == 32 && drawn.bottom == 36);
    ck_assert_uint_eq(*midp_surface_at(&picture, 20, 24), 0);
    ck_assert((*midp_surface_at(&picture, 8, 12) == 0) == (_i == 1));
    free(picture.pixels);
}

TEST_TIMES(a_point_or_a_box_of_no_size_is_marked_with_a_cross, 2)
{
    uint32_t pixels[9 * 9] = {0};
    MidpMarks marks = {{{{4, 4, _i, _i}, MIDP_MARK_MISS, false}}, 1, {0, 0, 9, 9}};
    MidpSurface picture = midp_overlay_picture((MidpPixels){pixels, 9, 9, 9}, &marks, 1);
    for (int32_t y = 0; y < 9; y++)
        for (int32_t x = 0; x < 9; x++)
            ck_assert_int_eq(*midp_surface_at(&picture, x, y) != 0,
                             (x == 4 || y == 4) && abs(x - 4) + abs(y - 4) <= 3);
    free(picture.pixels);
}

TEST(no_mark_is_drawn_beside_the_canvas)
{
    uint32_t pixels[4 * 4] = {0};
    MidpMarks marks = {{{{0, 0, 4, 4}, MIDP_MARK_HIT, false}}, 1, {0, 0, 4, 3}};
    MidpSurface picture = midp_overlay_picture((MidpPixels){pixels, 4, 4, 4}, &marks, 1);
    ck_assert(*midp_surface_at(&picture, 0, 2) != 0 && *midp_surface_at(&picture, 0, 3) == 0);
    free(picture.pixels);
}
