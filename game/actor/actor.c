/* Where an Actor is, and what it collides with. */
#include <actor/actor.h>

static int32_t wrapping_sum(int64_t a, int64_t b)
{
    return (int32_t)(a + b);
}

void actor_set_position(Actor *actor, int32_t x, int32_t y)
{
    actor->x = x;
    actor->y = y;
}

void actor_move(Actor *actor, int32_t dx, int32_t dy)
{
    actor_set_position(actor, wrapping_sum(actor->x, dx), wrapping_sum(actor->y, dy));
}

int32_t actor_get_x(const Actor *actor)
{
    return actor->x;
}

int32_t actor_get_y(const Actor *actor)
{
    return actor->y;
}

int32_t actor_get_actor_width(const Actor *actor)
{
    return actor->sheet->frame_width;
}

int32_t actor_get_actor_height(const Actor *actor)
{
    return actor->sheet->frame_height;
}

void actor_set_facing(Actor *actor, ActorFacing facing)
{
    actor->facing = facing;
}

ActorFacing actor_get_facing(const Actor *actor)
{
    return actor->facing;
}

static bool shows_left_frame(const Actor *actor)
{
    return actor->facing == ACTOR_FACING_LEFT && actor->sheet->has_left_frames;
}

static ActorShape current_shape(const Actor *actor)
{
    const ActorSheet *sheet = actor->sheet;
    if (shows_left_frame(actor) && sheet->left_shapes)
        return sheet->left_shapes[actor->frame];
    return sheet->shapes ? sheet->shapes[actor->frame] : (ActorShape){.box_count = 0};
}

/* From a box in the frame to a box in the world. Mirrored, a box is as far from the frame's right
 * edge as it was from the left. */
static ActorBox place(const Actor *actor, ActorBox box)
{
    bool mirrored = shows_left_frame(actor) && !actor->sheet->left_shapes;
    int64_t x = mirrored ? (int64_t)actor->sheet->frame_width - box.x - box.w : box.x;
    return (ActorBox){wrapping_sum(actor->x, x), wrapping_sum(actor->y, box.y), box.w, box.h};
}

ActorBox actor_get_frame_box(const Actor *actor)
{
    return (ActorBox){actor->x, actor->y, actor->sheet->frame_width, actor->sheet->frame_height};
}

ActorBox actor_get_shrunk_box(const Actor *actor)
{
    ActorMargins margins = current_shape(actor).margins;
    int32_t width = actor->sheet->frame_width - margins.left - margins.right;
    int32_t height = actor->sheet->frame_height - margins.top - margins.bottom;
    return place(actor, (ActorBox){margins.left, margins.top, width, height});
}

int32_t actor_get_hit_box_count(const Actor *actor)
{
    int32_t listed = current_shape(actor).box_count;
    return listed > 0 ? listed : 1;
}

ActorBox actor_get_hit_box(const Actor *actor, int32_t index)
{
    if (index < 0 || index >= actor_get_hit_box_count(actor))
        return (ActorBox){actor->x, actor->y, 0, 0};
    ActorShape shape = current_shape(actor);
    return shape.box_count > 0 ? place(actor, shape.boxes[index]) : actor_get_shrunk_box(actor);
}

bool actor_hits(const Actor *a, const Actor *b, ActorBoxTest test)
{
    /* From true centres, the centre test gives the edge test's answers. Rounded ones would not. */
    if (test == actor_box_hits_centres)
        test = actor_box_hits_edges;
    for (int32_t in_a = 0; in_a < actor_get_hit_box_count(a); in_a++)
        for (int32_t in_b = 0; in_b < actor_get_hit_box_count(b); in_b++)
            if (test(actor_get_hit_box(a, in_a), actor_get_hit_box(b, in_b)))
                return true;
    return false;
}

bool actor_is_colliding_with_point(const Actor *actor, int32_t px, int32_t py)
{
    return actor_box_has_point(actor_get_frame_box(actor), px, py);
}

bool actor_is_colliding_with(const Actor *actor, const Actor *other)
{
    return actor_box_hits_corners(actor_get_frame_box(actor), actor_get_frame_box(other));
}

bool actor_is_intersecting_rect(int32_t ax, int32_t ay, int32_t aw, int32_t ah, int32_t bx,
                                int32_t by, int32_t bw, int32_t bh)
{
    return actor_box_hits_edges((ActorBox){ax, ay, aw, ah}, (ActorBox){bx, by, bw, bh});
}
