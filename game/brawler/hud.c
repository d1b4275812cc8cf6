/* What is drawn over the scene: the head-up display, and the overlay of hit boxes. */
#include "view.h"

#include <stdio.h>

/* ---- The strip at the top, the arrow that points the way, and the name of the test ---- */

enum { ARROW_BLINK_TIME = 640 };

int32_t hud_height(const View *view)
{
    int32_t icon = ICON_SIZE / view->scale + (view->scale == 1 ? 2 : 0);
    return clamp(midp_font_get_height(view->font), icon, INT32_MAX);
}

/* A portrait in one corner, and a bar that runs from it toward the middle. */
static MidpStatus draw_gauge(const View *view, MidpGraphics *g, const Fighter *fighter)
{
    int32_t strip = hud_height(view), size = ICON_SIZE / view->scale;
    int32_t height = view->scale == 1 ? 8 : 5;
    ActorBox bar = {size + 3, (strip - height) / 2, view->width / 2 - size - 5, height};
    bool is_hero = fighter->role == HERO;
    if (!is_hero)
        bar.x = view->width - bar.x - bar.w;
    view_draw_health(view, g, fighter, bar);
    return view_draw_icon(view, g, is_hero ? ICON_HERO : ICON_BOSS,
                          is_hero ? 1 : view->width - size - 1, (strip - size) / 2);
}

static MidpStatus draw_score(const View *view, MidpGraphics *g, int32_t score)
{
    char text[16];
    snprintf(text, sizeof text, "%05d", score);
    const MidpFont *font =
        midp_font_get_height(view->bold_font) <= hud_height(view) ? view->bold_font : view->font;
    midp_graphics_set_font(g, font);
    midp_graphics_set_color(g, view->palette->highlight);
    return midp_graphics_draw_string(g, text, view->width - 2,
                                     (hud_height(view) - midp_font_get_height(font) + 1) / 2,
                                     MIDP_GRAPHICS_TOP | MIDP_GRAPHICS_RIGHT);
}

static bool way_is_clear(const View *view, const World *world)
{
    for (int32_t index = 0; index < MAX_MONSTERS; index++) {
        const Monster *monster = &world->monsters[index];
        if (monster_is_alive(monster) && view_x(view, fighter_x(&monster->fighter)) < view->width)
            return false;
    }
    return world->result == FIGHTING && view_x(view, world_gate(world)) > view->width;
}

MidpStatus hud_draw(const View *view, MidpGraphics *g, const World *world)
{
    int32_t strip = hud_height(view), size = ICON_SIZE / view->scale;
    view_fill(g, view->palette->panel, (ActorBox){0, 0, view->width, strip});
    MIDP_TRY(draw_gauge(view, g, &world->hero.fighter));
    const Monster *boss = world_boss(world);
    MIDP_TRY(boss ? draw_gauge(view, g, &boss->fighter) : draw_score(view, g, world->score));

    if (way_is_clear(view, world) && world->time % ARROW_BLINK_TIME < ARROW_BLINK_TIME * 3 / 4)
        MIDP_TRY(view_draw_icon(view, g, ICON_GO, view->width - size - 2, view->street_top));
    return MIDP_OK;
}

MidpStatus hud_draw_test(const View *view, MidpGraphics *g, BlowTest test)
{
    char text[32];
    snprintf(text, sizeof text, "Test: %s", blow_test_name(test));
    int32_t height = midp_font_get_height(view->font), top = view->height - height;
    view_fill(g, view->palette->panel, (ActorBox){0, top, view->width, height});
    midp_graphics_set_font(g, view->font);
    midp_graphics_set_color(g, view->palette->highlight);
    return view_draw_line(view, g, text, blow_test_name(test), top);
}

/* ---- The overlay ----
 *
 * What key 0 shows: the boxes and the lane that the rules use, and what became of the last blow. */

/* The outline is a pixel larger than the box, which is just how far the classic tests reach. */
static void outline(const View *view, MidpGraphics *g, int32_t color, ActorBox box)
{
    int32_t left = view_x(view, box.x), top = view_y(view, box.y);
    midp_graphics_set_color(g, color);
    midp_graphics_draw_rect(g, left, top, view_x(view, box.x + box.w) - left,
                            view_y(view, box.y + box.h) - top);
}

static void outline_zone(const View *view, MidpGraphics *g, int32_t color, Zone zone)
{
    for (int32_t index = 0; index < zone.count; index++)
        outline(view, g, color, zone.boxes[index]);
}

/* A mark at the feet: the y that has to lie inside the lane. */
static void mark_position(const View *view, MidpGraphics *g, const Fighter *fighter)
{
    int32_t x = view_x(view, fighter_x(fighter)), y = view_y(view, fighter_y(fighter));
    view_fill(g, view->palette->lane, (ActorBox){x - 1, y - 1, 3, 3});
}

static void draw_boxes(const View *view, MidpGraphics *g, const World *world)
{
    const Palette *palette = view->palette;
    const Fighter *hero = &world->hero.fighter;
    for (int32_t index = 0; index < MAX_ITEMS; index++) {
        if (!item_can_be_picked_up(&world->items[index]))
            continue;
        outline(view, g, palette->monster_box, actor_get_shrunk_box(&world->items[index]));
        outline(view, g, palette->hero_box, combat_pick_up_box(hero));
    }
    for (int32_t index = 0; index < MAX_MONSTERS; index++) {
        const Fighter *monster = &world->monsters[index].fighter;
        if (!monster_is_alive(&world->monsters[index]))
            continue;
        outline_zone(view, g, palette->monster_box, body_of(monster, world->blow_test));
        mark_position(view, g, monster);
        if (fighter_attack_phase(monster) == STRIKING) {
            outline_zone(view, g, palette->weapon_box, reach_of(monster, TEST_BOXES));
            outline_zone(view, g, palette->weapon_box, body_of(hero, TEST_BOXES));
        }
    }
    outline_zone(view, g, palette->hero_box, reach_of(hero, world->blow_test));
    mark_position(view, g, hero);
}

/* The lane's first and last rows, and the boxes of a failed blow as they stood. */
static MidpStatus draw_dotted_lines(const View *view, MidpGraphics *g, const World *world,
                                    const Blow *blow)
{
    MIDP_TRY(midp_graphics_set_stroke_style(g, MIDP_GRAPHICS_DOTTED));
    midp_graphics_set_color(g, view->palette->lane);
    for (int32_t side = -1; side <= 1; side += 2) {
        int32_t y = view_y(view, fighter_y(&world->hero.fighter) + side * (LANE_DEPTH - 1));
        midp_graphics_draw_line(g, 0, y, view->width, y);
    }
    if (blow->verdict == BLOW_OTHER_LANE || blow->verdict == BLOW_BOXES_APART) {
        outline_zone(view, g, view->palette->last_blow, blow->reach);
        outline_zone(view, g, view->palette->last_blow, blow->body);
    }
    return midp_graphics_set_stroke_style(g, MIDP_GRAPHICS_SOLID);
}

static MidpStatus draw_verdict(const View *view, MidpGraphics *g, const Blow *blow)
{
    static const char *const reasons[] = {
        [BLOW_NOT_ATTACKING] = "not attacking",
        [BLOW_NO_MONSTER] = "no monster",
        [BLOW_MONSTER_DEAD] = "monster dead",
        [BLOW_OTHER_LANE] = "lane",
        [BLOW_BOXES_APART] = "boxes apart",
        [BLOW_ALREADY_HURT] = "already hurt",
        [BLOW_LANDED] = "landed",
    };
    char brief[32], full[48];
    if (blow->verdict == BLOW_OTHER_LANE)
        snprintf(brief, sizeof brief, "%s %d >= %d", reasons[blow->verdict], blow->lane_gap,
                 LANE_DEPTH);
    else
        snprintf(brief, sizeof brief, "%s", reasons[blow->verdict]);
    snprintf(full, sizeof full, "%s: %s", blow->verdict == BLOW_LANDED ? "Hit" : "Miss", brief);

    int32_t top = hud_height(view);
    view_fill(g, view->palette->panel,
              (ActorBox){0, top, view->width, midp_font_get_height(view->font) + 1});
    midp_graphics_set_font(g, view->font);
    midp_graphics_set_color(g, view->palette->text);
    return view_draw_line(view, g, full, brief, top);
}

MidpStatus overlay_draw(const View *view, MidpGraphics *g, const World *world)
{
    /* Another test's verdict would mislead, so after a change the scene is judged as it stands. */
    Blow blow =
        world->last_blow.test == world->blow_test ? world->last_blow : combat_judge_nearest(world);
    MIDP_TRY(draw_dotted_lines(view, g, world, &blow));
    draw_boxes(view, g, world);
    return draw_verdict(view, g, &blow);
}
