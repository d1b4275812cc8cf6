/* An Actor on a tile map. Its box changes with its frame, so each move has two parts: fit the new
 * box among the tiles, and then slide it. */
#include <actor/actor.h>

#include "edges.h"

/* Positions wrap, as they do in actor_move. */
static ActorBox moved(ActorBox box, int64_t dx, int64_t dy)
{
    return (ActorBox){(int32_t)(box.x + dx), (int32_t)(box.y + dy), box.w, box.h};
}

/* An empty box hits nothing, so a frame that has one would fall through the floor. */
static ActorBox wanted_box(const Actor *actor, ActorBox last)
{
    ActorBox shrunk = actor_get_shrunk_box(actor);
    if (!is_empty(edges_of(shrunk)))
        return shrunk;
    return is_empty(edges_of(last)) ? actor_get_frame_box(actor) : last;
}

/* Moves the Actor so that its box covers one that may be smaller, with their feet level. */
static void cover(Actor *actor, ActorBox own, ActorBox fitted)
{
    int64_t x = clamp(own.x, edges_of(fitted).right - own.w, fitted.x);
    actor_move(actor, (int32_t)(x - own.x),
               (int32_t)(edges_of(fitted).bottom - edges_of(own).bottom));
}

int32_t actor_move_on_tiles(Actor *actor, const ActorTileMap *map, int32_t dx, int32_t dy)
{
    ActorBox last = moved(actor->body, actor->x, actor->y);
    ActorBox wanted = wanted_box(actor, last);
    ActorBox box = actor_tiles_fit(map, last, wanted);
    cover(actor, wanted, box);
    actor->body = moved(box, -(int64_t)actor->x, -(int64_t)actor->y);

    ActorSlide slide = actor_tiles_slide(map, box, dx, dy);
    actor_move(actor, slide.box.x - box.x, slide.box.y - box.y);
    return slide.sides;
}
