/* What key 0 shows: the boxes and the lane that the rules use, and what became of the last blow. */
#include "view.h"

#include <stdio.h>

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
