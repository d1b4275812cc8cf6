#include "support/suite.h"

#include <actor/actor.h>
#include <midp/inspect.h>
#include <midp/midp.h>

#include <string.h>

enum { WALK, GAP, FALL };

static const ActorAnimation animations[] = {
    [WALK] = {ACTOR_STEPS({0, 100}, {1, 50}), .loops = true},
    [FALL] = {ACTOR_STEPS({1, 200}, {2, 200})},
};

static const ActorShape shapes[] = {
    {.margins = {1, 2, 3, 0}},
    {.margins = {1, 0, 0, 0}, ACTOR_BOXES({0, 0, 2, 6}, {2, 4, 5, 1})},
    {.box_count = 0},
};

static const ActorSheet sheet = {.frame_width = 8,
                                 .frame_height = 6,
                                 .frame_count = 3,
                                 .has_left_frames = true,
                                 .shapes = shapes,
                                 .animations = animations,
                                 .animation_count = COUNT(animations)};

static MidpPhone *open_phone(void)
{
    static const MidpMidletDescriptor midlet = {.name = "Actors"};
    MidpPhone *phone;
    ck_assert_int_eq(midp_phone_open(&(MidpPhoneSettings){.midlet = &midlet}, &phone), MIDP_OK);
    return phone;
}

static Actor actor_at(MidpPhone *phone, const ActorSheet *of, int32_t x, int32_t y)
{
    Actor actor;
    ck_assert_int_eq(actor_init(phone, of, &actor), MIDP_OK);
    actor_set_position(&actor, x, y);
    return actor;
}

static void assert_box(ActorBox box, int32_t x, int32_t y, int32_t w, int32_t h)
{
    ck_assert_msg(box.x == x && box.y == y && box.w == w && box.h == h,
                  "{%d, %d, %d, %d} is not {%d, %d, %d, %d}", box.x, box.y, box.w, box.h, x, y, w,
                  h);
}

TEST(the_classic_methods_use_whole_frames)
{
    static const ActorSheet large = {.frame_width = 40, .frame_height = 40, .frame_count = 1};
    MidpPhone *phone = open_phone();
    Actor actor = actor_at(phone, &sheet, 7, 25), around = actor_at(phone, &large, 0, 0);
    actor_move(&actor, 3, -5);
    assert_box((ActorBox){actor_get_x(&actor), actor_get_y(&actor), actor_get_actor_width(&actor),
                          actor_get_actor_height(&actor)},
               10, 20, 8, 6);
    ck_assert(actor_is_colliding_with_point(&actor, 18, 26));
    ck_assert(!actor_is_colliding_with_point(&actor, 19, 26));
    ck_assert(actor_is_colliding_with(&around, &actor));
    ck_assert(!actor_is_colliding_with(&actor, &around));
    ck_assert(actor_is_intersecting_rect(10, 20, 8, 6, 0, 0, 40, 40));
    ck_assert(actor_is_intersecting_rect(0, 0, 4, 2, 4, 2, 1, 1));
    ck_assert(!actor_is_intersecting_rect(0, 0, 4, 2, 4, 3, 1, 1));
    midp_phone_close(phone);
}

TEST(an_animation_follows_the_time_however_it_is_cut)
{
    MidpPhone *phone = open_phone();
    Actor stepped = actor_at(phone, &sheet, 0, 0);
    ck_assert_int_eq(actor_play(&stepped, WALK), MIDP_OK);
    const Actor started = stepped;
    for (int32_t time = 0; time < 500; time++, actor_advance(&stepped, 1)) {
        Actor jumped = started;
        actor_advance(&jumped, time);
        actor_advance(&jumped, -30);
        ck_assert_int_eq(actor_get_frame(&stepped), time % 150 >= 100);
        ck_assert_int_eq(actor_get_frame(&jumped), actor_get_frame(&stepped));
        ck_assert(!actor_is_finished(&stepped));
    }
    midp_phone_close(phone);
}

TEST(an_animation_that_does_not_loop_stays_on_its_last_step)
{
    MidpPhone *phone = open_phone();
    Actor actor = actor_at(phone, &sheet, 0, 0);
    actor_play(&actor, FALL);
    actor_advance(&actor, 399);
    ck_assert(!actor_is_finished(&actor));
    actor_advance(&actor, 1);
    ck_assert(actor_is_finished(&actor));
    actor_advance(&actor, INT32_MAX);
    ck_assert_int_eq(actor_get_frame(&actor), 2);
    ck_assert_int_eq(actor_get_step(&actor), 1);
    ck_assert_int_eq(actor_get_time(&actor), INT32_MAX + INT64_C(400));

    ck_assert_int_eq(actor_set_frame(&actor, 0), MIDP_OK);
    actor_advance(&actor, 300);
    ck_assert_int_eq(actor_get_frame(&actor), 0);
    ck_assert_int_eq(actor_get_animation(&actor), ACTOR_NO_ANIMATION);
    midp_phone_close(phone);
}

TEST(a_missing_animation_or_frame_changes_nothing)
{
    MidpPhone *phone = open_phone();
    Actor actor = actor_at(phone, &sheet, 0, 0);
    actor_play(&actor, FALL);
    ck_assert_int_eq(actor_play(&actor, GAP), MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    ck_assert_int_eq(actor_play(&actor, -1), MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    ck_assert_int_eq(actor_play(&actor, 3), MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    ck_assert_int_eq(actor_set_frame(&actor, -1), MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    ck_assert_int_eq(actor_set_frame(&actor, 3), MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    ck_assert_int_eq(actor_get_animation(&actor), FALL);
    ck_assert_int_eq(actor_get_frame(&actor), 1);
    midp_phone_close(phone);
}

#define ONE_FRAME .frame_width = 8, .frame_height = 6, .frame_count = 1

static const struct {
    const ActorSheet *sheet;
    const char *cause;
} bad_sheets[] = {
    {NULL, "sheet is NULL"},
    {&(const ActorSheet){.frame_width = 8, .frame_count = 1}, "8x0"},
    {&(const ActorSheet){ONE_FRAME, .animation_count = 1}, "animations is NULL"},
    {&(const ActorSheet){ONE_FRAME, .animations = animations, .animation_count = 1}, "frame 1"},
    {&(const ActorSheet){ONE_FRAME, .animation_count = 1,
                         .animations = &(const ActorAnimation){ACTOR_STEPS({0, 0})}},
     "0 ms"},
    {&(const ActorSheet){ONE_FRAME, .shapes = &(const ActorShape){.margins = {5, 0, 4, 0}}},
     "margins"},
    {&(const ActorSheet){ONE_FRAME, .left_shapes = &(const ActorShape){.box_count = -1}},
     "boxes is -1"},
};

TEST_EACH(a_bad_sheet_is_refused_with_the_cause, bad_sheets)
{
    MidpPhone *phone = open_phone();
    Actor actor = actor_at(phone, &sheet, 5, 5);
    ck_assert_int_ne(actor_init(phone, bad_sheets[_i].sheet, &actor), MIDP_OK);
    ck_assert_ptr_nonnull(strstr(midp_status_message(phone), bad_sheets[_i].cause));
    ck_assert_int_eq(actor_get_x(&actor), 5);
    midp_phone_close(phone);
}

TEST(boxes_follow_the_frame_and_the_facing)
{
    MidpPhone *phone = open_phone();
    Actor actor = actor_at(phone, &sheet, 10, 20);
    ck_assert_int_eq(actor_get_hit_box_count(&actor), 1);
    assert_box(actor_get_hit_box(&actor, 0), 11, 22, 4, 4);
    actor_set_facing(&actor, ACTOR_FACING_LEFT);
    assert_box(actor_get_hit_box(&actor, 0), 13, 22, 4, 4);

    actor_set_frame(&actor, 1);
    ck_assert_int_eq(actor_get_hit_box_count(&actor), 2);
    assert_box(actor_get_shrunk_box(&actor), 10, 20, 7, 6);
    assert_box(actor_get_hit_box(&actor, 0), 16, 20, 2, 6);
    assert_box(actor_get_hit_box(&actor, 1), 11, 24, 5, 1);
    assert_box(actor_get_hit_box(&actor, 2), 10, 20, 0, 0);
    midp_phone_close(phone);
}

TEST(shapes_are_mirrored_only_for_left_frames_that_have_none_of_their_own)
{
    static const ActorShape left_shapes[3] = {{.margins = {0, 0, 6, 0}}};
    ActorSheet own = sheet, unturned = sheet;
    own.left_shapes = left_shapes;
    unturned.has_left_frames = false;
    MidpPhone *phone = open_phone();
    Actor first = actor_at(phone, &own, 0, 0), second = actor_at(phone, &unturned, 0, 0);
    actor_set_facing(&first, ACTOR_FACING_LEFT);
    actor_set_facing(&second, ACTOR_FACING_LEFT);
    assert_box(actor_get_shrunk_box(&first), 0, 0, 2, 6);
    assert_box(actor_get_shrunk_box(&second), 1, 2, 4, 4);
    midp_phone_close(phone);
}

TEST(any_pair_of_hit_boxes_makes_a_hit)
{
    MidpPhone *phone = open_phone();
    Actor a = actor_at(phone, &sheet, 0, 0), b = actor_at(phone, &sheet, 5, 2);
    actor_set_frame(&a, 1);
    ck_assert(actor_hits(&a, &b, actor_box_overlaps));
    ck_assert(actor_hits(&b, &a, actor_box_overlaps));
    actor_move(&b, 1, 0);
    ck_assert(!actor_hits(&a, &b, actor_box_overlaps));
    ck_assert(actor_hits(&a, &b, actor_box_hits_edges));
    ck_assert(actor_hits(&a, &b, actor_box_hits_centres));
    actor_move(&b, 1, 0);
    ck_assert(!actor_hits(&a, &b, actor_box_hits_centres));
    midp_phone_close(phone);
}

static MidpImage *new_image(MidpPhone *phone, int32_t width, int32_t height, MidpGraphics **g)
{
    MidpImage *image;
    ck_assert_int_eq(midp_image_create_image_with_size(phone, width, height, &image), MIDP_OK);
    ck_assert_int_eq(midp_image_get_graphics(image, g), MIDP_OK);
    return image;
}

/* The picture has 1, 2, 3 or 6 columns. Each cell is filled with its own number. */
static const int32_t column_counts[] = {1, 2, 3, 6};

TEST_EACH(drawing_cuts_one_frame_inside_the_callers_clip, column_counts)
{
    int32_t columns = column_counts[_i];
    MidpPhone *phone = open_phone();
    MidpGraphics *g;
    MidpImage *picture = new_image(phone, 8 * columns, 36 / columns, &g);
    for (int32_t cell = 0; cell < 6; cell++) {
        midp_graphics_set_color(g, cell);
        midp_graphics_fill_rect(g, cell % columns * 8, cell / columns * 6, 8, 6);
    }
    MidpImage *target = new_image(phone, 20, 20, &g);
    midp_graphics_set_clip(g, 6, 0, 12, 9);
    midp_graphics_translate(g, 1, 2);
    Actor actor = actor_at(phone, &sheet, 3, 3);
    actor_set_frame(&actor, 1);
    actor_set_facing(&actor, ACTOR_FACING_LEFT);
    ck_assert_int_eq(actor_draw(&actor, g, picture), MIDP_OK);

    MidpPixels pixels = midp_inspect_image(target);
    for (int32_t y = 0; y < 20; y++)
        for (int32_t x = 0; x < 20; x++)
            ck_assert_uint_eq(pixels.pixels[y * pixels.stride + x] & 0xFFFFFF,
                              x >= 6 && x < 12 && y >= 5 && y < 9 ? 4 : 0xFFFFFF);
    assert_box((ActorBox){midp_graphics_get_clip_x(g), midp_graphics_get_clip_y(g),
                          midp_graphics_get_clip_width(g), midp_graphics_get_clip_height(g)},
               5, -2, 12, 9);
    midp_phone_close(phone);
}

TEST(a_picture_that_lacks_the_frame_is_refused)
{
    MidpPhone *phone = open_phone();
    MidpGraphics *g;
    MidpImage *narrow = new_image(phone, 7, 60, &g), *one_row = new_image(phone, 24, 6, &g);
    new_image(phone, 10, 10, &g);
    Actor actor = actor_at(phone, &sheet, INT32_MIN, INT32_MAX);
    ck_assert_int_eq(actor_draw(&actor, g, one_row), MIDP_OK);
    ck_assert_int_eq(actor_draw(&actor, g, NULL), MIDP_NULL_POINTER_EXCEPTION);
    ck_assert_int_eq(actor_draw(&actor, g, narrow), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    actor_set_facing(&actor, ACTOR_FACING_LEFT);
    ck_assert_int_eq(actor_draw(&actor, g, one_row), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    midp_phone_close(phone);
}
