/* The art, and how it is put on the screen. */
#include "brawler/fixture.h"
#include "support/process.h"
#include "support/suite.h"

static const char *const one_for_each_set[] = {"generic", "nokia-7210", "nokia-3410"};

static uint32_t pixel_at(MidpPixels pixels, int32_t x, int32_t y)
{
    return pixels.pixels[y * pixels.stride + x];
}

TEST_EACH(each_sheet_has_its_frames_mirrored_in_a_second_row, one_for_each_set)
{
    Fixture fixture = fixture_start(midp_device_find(one_for_each_set[_i]));
    const View *view = &fixture.game->view;
    for (int32_t role = 0; role < ROLE_COUNT; role++) {
        const ActorSheet *sheet = &kinds[role].sheet;
        MidpPixels pixels = midp_inspect_image(view->fighters[role]);
        int32_t width = sheet->frame_width / view->scale,
                height = sheet->frame_height / view->scale;
        ck_assert_int_eq(pixels.width, width * sheet->frame_count);
        ck_assert_int_eq(pixels.height, 2 * height);
        int32_t differences = 0;
        for (int32_t y = 0; y < height; y++)
            for (int32_t x = 0; x < pixels.width; x++)
                differences += pixel_at(pixels, x, y) !=
                               pixel_at(pixels, x - x % width + width - 1 - x % width, y + height);
        ck_assert_msg(differences == 0, "%s is not mirrored", kinds[role].name);
    }
    fixture_close(fixture);
}

TEST(the_shapes_are_what_midp_hitbox_writes)
{
    enter_scratch_folder();
    Outcome outcome = run_command("cmp '%s/generated/brawler_shapes.c' '%s/game/brawler/shapes.c'",
                                  BUILD_FOLDER, SOURCE_FOLDER);
    ck_assert_msg(outcome.status == 0, "run `make shapes`: %s%s", outcome.output, outcome.errors);
}

static bool is_in_a_hit_box(const Actor *actor, int32_t x, int32_t y)
{
    for (int32_t index = 0; index < actor_get_hit_box_count(actor); index++)
        if (actor_box_overlaps(actor_get_hit_box(actor, index), (ActorBox){x, y, 1, 1}))
            return true;
    return false;
}

TEST_TIMES(the_boxes_cover_the_figure_whichever_way_it_faces, 2 * ROLE_COUNT)
{
    Fixture fixture = fixture_start(NULL);
    const ActorSheet *sheet = &kinds[_i / 2].sheet;
    MidpPixels pixels = midp_inspect_image(fixture.game->view.fighters[_i / 2]);
    Actor actor;
    ck_assert_int_eq(actor_init(fixture.phone, sheet, &actor), MIDP_OK);
    actor_set_facing(&actor, _i % 2 ? ACTOR_FACING_LEFT : ACTOR_FACING_RIGHT);
    for (int32_t frame = 0; frame < sheet->frame_count; frame++) {
        actor_set_frame(&actor, frame);
        ck_assert_int_le(actor_get_hit_box_count(&actor), MAX_SHAPE_BOXES);
        int32_t left = frame * sheet->frame_width, top = _i % 2 * sheet->frame_height, missed = 0;
        for (int32_t y = 0; y < sheet->frame_height; y++)
            for (int32_t x = 0; x < sheet->frame_width; x++)
                missed += pixel_at(pixels, left + x, top + y) && !is_in_a_hit_box(&actor, x, y);
        ck_assert_int_eq(missed, 0);
    }
    fixture_close(fixture);
}

static MidpPixels paint(Fixture fixture)
{
    const View *view = &fixture.game->view;
    MidpImage *image;
    MidpGraphics *g;
    midp_image_create_image_with_size(fixture.phone, view->width, view->height, &image);
    midp_image_get_graphics(image, &g);
    ck_assert_int_eq(scene_draw(view, g, fixture.world), MIDP_OK);
    return midp_inspect_image(image);
}

static int32_t count_differences(MidpPixels a, MidpPixels b, ActorBox area)
{
    int32_t count = 0;
    for (int32_t y = area.y; y < area.y + area.h; y++)
        for (int32_t x = area.x; x < area.x + area.w; x++)
            count += pixel_at(a, x, y) != pixel_at(b, x, y);
    return count;
}

TEST(the_bar_stays_over_the_head_and_goes_with_the_monster)
{
    Fixture fixture = fixture_start(NULL);
    const View *view = &fixture.game->view;
    Monster *monster = fixture_duel(fixture, GOBLIN, 60, 0);
    Fighter *fighter = &monster->fighter;
    ActorBox bar = {view_x(view, fighter_x(fighter)) - 11,
                    view_y(view, fighter_y(fighter) - kinds[GOBLIN].height) - 6, 22, 4};
    MidpPixels full = paint(fixture);
    fighter->health = 30;
    MidpPixels low = paint(fixture);
    ck_assert_int_eq(count_differences(full, low, bar), 14 * 2);
    fighter_face(fighter, RIGHTWARD);
    ck_assert_int_eq(count_differences(low, paint(fixture), bar), 0);

    monster_die(fixture.world, monster);
    fighter_start(fighter, POSE_LIE);
    MidpPixels dead = paint(fixture);
    monster->present = false;
    ck_assert_int_eq(count_differences(dead, paint(fixture), bar), bar.w * bar.h);
    fixture_close(fixture);
}

TEST(the_nearer_figure_is_in_front)
{
    Fixture fixture = fixture_start(NULL);
    const View *view = &fixture.game->view;
    ActorBox chest = {view_x(view, fighter_x(fixture.hero)) - 2,
                      view_y(view, fighter_y(fixture.hero)) - 26, 4, 4};
    MidpPixels alone = paint(fixture);
    fixture_duel(fixture, BOSS, 0, -1);
    ck_assert_int_eq(count_differences(alone, paint(fixture), chest), 0);
    fixture_duel(fixture, BOSS, 0, 1);
    ck_assert_int_gt(count_differences(alone, paint(fixture), chest), 0);
    fixture_close(fixture);
}

TEST_TIMES(the_hero_fits_on_the_screen_at_both_sides_of_the_street, fixture_device_count())
{
    Fixture fixture = fixture_start(midp_device_at(_i));
    const View *view = &fixture.game->view;
    ck_assert_int_ge(view_y(view, -kinds[HERO].height) + 1, hud_height(view));
    ck_assert_int_le(view_y(view, STREET_DEPTH), view->height);
    ck_assert_int_le(midp_image_get_width(view->logo), view->width);
    ck_assert_int_ge(view->horizon + midp_image_get_height(view->ground), view->height);
    fixture_close(fixture);
}
