#include "rewind/game.h"

static int32_t shown_color(int32_t x, int32_t y)
{
    MidpPixels screen = midp_rewind_view(rewinder).screen;
    return (int32_t)(screen.pixels[y * screen.stride + x] & 0xFFFFFF);
}

TEST(each_call_of_the_frame_is_shown_with_its_arguments)
{
    open_game("");
    play_until(1000);
    int32_t background = shown_color(1, 1);
    midp_rewind_toggle_study(rewinder);
    ck_assert_int_eq(midp_rewind_view(rewinder).call_count, 3);
    ASSERT_HAS(midp_rewind_view(rewinder).call, "fillRect 0 0 40 20 on=40x20#1 clip=0,0,40,20");
    ck_assert_int_eq(shown_color(CELL_X, CELL_Y), background);
    uint64_t first = shown_pixels();

    for (int count = 0; count < 5; count++)
        ck_assert(midp_rewind_step_forward(rewinder));
    ck_assert_int_eq(midp_rewind_view(rewinder).call_number, 3);
    ASSERT_HAS(midp_rewind_view(rewinder).call, "drawImage 16x4#2 6 5 0 on=screen clip=10,5,4,4");
    for (int count = 0; count < 5; count++)
        midp_rewind_step_back(rewinder);
    ck_assert_uint_eq(shown_pixels(), first);

    midp_rewind_toggle_study(rewinder);
    ck_assert_ptr_null(midp_rewind_view(rewinder).call);
    ck_assert(!midp_rewind_apply(rewinder));
    close_game();
}

TEST(the_clip_is_outlined_and_the_rest_of_the_sheet_shows_faintly)
{
    open_game("");
    play_until(1000);
    midp_rewind_toggle_study(rewinder);
    midp_rewind_step_forward(rewinder);
    midp_rewind_step_forward(rewinder);
    ck_assert_int_eq(shown_color(CELL_X, CELL_Y), SHEET_COLOR);
    ck_assert_int_eq(shown_color(CELL_X + CELL - 1, CELL_Y + CELL - 1), SHEET_COLOR);
    ck_assert_int_eq(shown_color(CELL_X - 1, CELL_Y), MIDP_STUDY_CLIP_COLOR);
    ck_assert_int_eq(shown_color(CELL_X + CELL, CELL_Y + CELL), MIDP_STUDY_CLIP_COLOR);
    int32_t last_of_sheet = CELL_X + 3 * CELL - 1;
    int32_t faint = shown_color(last_of_sheet, CELL_Y),
            beyond = shown_color(last_of_sheet + 1, CELL_Y);
    ck_assert_int_ne(faint, SHEET_COLOR);
    ck_assert_int_gt(faint >> 8 & 0xFF, (beyond >> 8 & 0xFF) + 100);
    close_game();
}

TEST(an_earlier_frame_can_be_studied_with_what_was_drawn_before_its_paint)
{
    open_game("");
    play_until(1000);
    midp_rewind_jump_back(rewinder);
    midp_rewind_toggle_study(rewinder);
    ck_assert_int_eq(midp_rewind_view(rewinder).frame, 1);
    ck_assert_int_eq(midp_rewind_view(rewinder).call_count, 4);
    ASSERT_HAS(midp_rewind_view(rewinder).call, "fillRect 0 0 16 4 on=16x4#2");
    close_game();
}
