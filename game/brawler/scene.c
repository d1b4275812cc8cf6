/* The street and those on it, painted from the back to the front. */
#include "view.h"

enum {
    TILE = 64, /* the width of a house, and of a piece of road */
    HOUSES_PER_DISTRICT = 4,
    TILES_PER_DISTRICT = WAVES_PER_DISTRICT * STRETCH / TILE,
    DISTRICT_COUNT = WAVE_COUNT / WAVES_PER_DISTRICT,
    SKY_DISTANCE = 8, /* the sky moves this many times more slowly than the street */
    BAR_WIDTH = 22,
    FLICKER_TIME = 160,
};

static int32_t modulo(int32_t value, int32_t divisor)
{
    return (value % divisor + divisor) % divisor;
}

static MidpStatus draw_sky(const View *view, MidpGraphics *g)
{
    int32_t width = midp_image_get_width(view->sky);
    int32_t first = -modulo(view->camera / SKY_DISTANCE / view->scale, width);
    for (int32_t x = first; x < view->width; x += width)
        MIDP_TRY(midp_graphics_draw_image(g, view->sky, x, view->horizon,
                                          MIDP_GRAPHICS_BOTTOM | MIDP_GRAPHICS_LEFT));
    return MIDP_OK;
}

static MidpStatus draw_tile(const View *view, MidpGraphics *g, int32_t tile, bool with_house)
{
    static const int32_t houses[] = {0, 1, 2, 3, 1, 0, 3, 2, 0, 2, 1};
    int32_t district = clamp(tile / TILES_PER_DISTRICT, 0, DISTRICT_COUNT - 1);
    int32_t house =
        district * HOUSES_PER_DISTRICT + houses[modulo(tile, sizeof houses / sizeof houses[0])];

    int32_t x = view_x(view, tile * TILE), width = TILE / view->scale;
    ActorBox wall = {house * width, 0, width, midp_image_get_height(view->walls)};
    ActorBox road = {district * width, 0, width, midp_image_get_height(view->ground)};
    if (with_house)
        MIDP_TRY(actor_draw_part(g, view->walls, wall, x, view->horizon - wall.h));
    return actor_draw_part(g, view->ground, road, x, view->horizon);
}

MidpStatus scene_draw_street(const View *view, MidpGraphics *g, bool with_houses)
{
    MIDP_TRY(draw_sky(view, g));
    int32_t tile = (view->camera - modulo(view->camera, TILE)) / TILE;
    for (; view_x(view, tile * TILE) < view->width; tile++)
        MIDP_TRY(draw_tile(view, g, tile, with_houses));
    return MIDP_OK;
}

static MidpStatus draw_shadow(const View *view, MidpGraphics *g, const Fighter *fighter)
{
    return midp_graphics_draw_image(g, view->shadow, view_x(view, fighter_x(fighter)),
                                    view_y(view, fighter_y(fighter) - 1),
                                    MIDP_GRAPHICS_HCENTER | MIDP_GRAPHICS_VCENTER);
}

MidpStatus scene_draw_fighter(const View *view, MidpGraphics *g, const Fighter *fighter)
{
    MIDP_TRY(draw_shadow(view, g, fighter));
    return view_draw_actor(view, g, &fighter->actor, view->fighters[fighter->role]);
}

/* Something that stands on the street: a fighter, or else an item. */
typedef struct {
    const Actor *actor;
    const Fighter *fighter;
    int32_t depth;
} Figure;

typedef struct {
    Figure figures[1 + MAX_MONSTERS + MAX_ITEMS];
    int32_t count;
} DrawList;

/* Keeps the list in order of depth. Of equals, the one added last is in front. */
static void add_figure(DrawList *list, const Actor *actor, const Fighter *fighter)
{
    int32_t depth = actor_get_y(actor) + actor_get_actor_height(actor);
    int32_t index = list->count++;
    for (; index > 0 && list->figures[index - 1].depth > depth; index--)
        list->figures[index] = list->figures[index - 1];
    list->figures[index] = (Figure){actor, fighter, depth};
}

static bool hero_is_visible(const Hero *hero)
{
    Pose pose = fighter_pose(&hero->fighter);
    bool flickers = pose == POSE_STAND || pose == POSE_WALK;
    return !flickers || hero->safety % FLICKER_TIME < FLICKER_TIME / 2;
}

static MidpStatus draw_figures(const View *view, MidpGraphics *g, const World *world)
{
    DrawList list = {.count = 0};
    for (int32_t index = 0; index < MAX_MONSTERS; index++) {
        const Monster *monster = &world->monsters[index];
        if (monster->present && monster_is_visible(monster))
            add_figure(&list, &monster->fighter.actor, &monster->fighter);
    }
    for (int32_t index = 0; index < MAX_ITEMS; index++)
        if (item_can_be_picked_up(&world->items[index]))
            add_figure(&list, &world->items[index], NULL);
    if (hero_is_visible(&world->hero))
        add_figure(&list, &world->hero.fighter.actor, &world->hero.fighter);

    for (int32_t index = 0; index < list.count; index++) {
        Figure figure = list.figures[index];
        MIDP_TRY(figure.fighter ? scene_draw_fighter(view, g, figure.fighter)
                                : view_draw_actor(view, g, figure.actor, view->items));
    }
    return MIDP_OK;
}

/* An exclamation mark that stands on x, y. */
static void draw_warning(const View *view, MidpGraphics *g, int32_t x, int32_t y)
{
    const Palette *palette = view->palette;
    int32_t dot = view->scale == 1 ? 3 : 2, height = 3 * dot + 1, left = x - dot / 2;
    view_fill(g, palette->panel, (ActorBox){left - 1, y - height - 2, dot + 2, height + 2});
    view_fill(g, palette->highlight, (ActorBox){left, y - height - 1, dot, 2 * dot});
    view_fill(g, palette->highlight, (ActorBox){left, y - dot - 1, dot, dot});
}

/* The bar hangs from the monster's position, not from its frame, so turning does not move it. */
static void draw_over_head(const View *view, MidpGraphics *g, const Fighter *monster)
{
    int32_t x = view_x(view, fighter_x(monster));
    int32_t width = (BAR_WIDTH - 2) / view->scale + 2, height = view->scale == 1 ? 4 : 3;
    int32_t top = view_y(view, fighter_y(monster) - kinds[monster->role].height - 2) - height;
    view_draw_health(view, g, monster, (ActorBox){x - width / 2, top, width, height});
    if (fighter_attack_phase(monster) == WINDING_UP)
        draw_warning(view, g, x + fighter_direction(monster) * (width / 2 + 3), top + height + 2);
}

MidpStatus scene_draw(const View *view, MidpGraphics *g, const World *world)
{
    MIDP_TRY(scene_draw_street(view, g, true));
    MIDP_TRY(draw_figures(view, g, world));
    for (int32_t index = 0; index < MAX_MONSTERS; index++)
        if (world->monsters[index].present)
            draw_over_head(view, g, &world->monsters[index].fighter);
    for (int32_t index = 0; index < MAX_ITEMS; index++)
        if (actor_get_animation(&world->items[index]) == ITEM_SPARK)
            MIDP_TRY(view_draw_actor(view, g, &world->items[index], view->items));
    return MIDP_OK;
}
