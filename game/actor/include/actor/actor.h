/* Actor: the class that each MIDP 1.0 game wrote for itself, because there was no Sprite.
 *
 * An ActorSheet describes a picture full of frames, and is constant data. An Actor is one figure
 * that plays its animations:
 *
 *     enum { WALK, FALL };
 *     static const ActorAnimation animations[] = {
 *         [WALK] = {ACTOR_STEPS({0, 150}, {1, 150}), .loops = true},
 *         [FALL] = {ACTOR_STEPS({2, 200}, {3, 200})},
 *     };
 *     static const ActorSheet sheet = {.frame_width = 16, .frame_height = 24, .frame_count = 4,
 *                                      .animations = animations, .animation_count = 2};
 *
 *     MIDP_TRY(actor_init(phone, &sheet, &game->hero));      once
 *     MIDP_TRY(actor_play(&game->hero, WALK));
 *     actor_advance(&game->hero, 40);                        in the loop
 *     MIDP_TRY(actor_draw(&game->hero, g, game->image));     in paint
 *
 * An Actor is a plain value: keep it in the MIDlet's context, copy it, and never free it. Errors
 * are statuses, as in <midp/midp.h>. Name the fields when you fill these structs: later versions
 * may add some, and zero will mean what happens today. */
#ifndef ACTOR_ACTOR_H
#define ACTOR_ACTOR_H

#include <actor/compound.h>
#include <actor/tiles.h>
#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

/* ---- Describing a sheet ---- */

typedef enum { ACTOR_FACING_RIGHT, ACTOR_FACING_LEFT } ActorFacing;

/* A frame is larger than the figure in it. There are two remedies, and a shape may use both:
 *
 *     ........     ........
 *     ..####..     ..11....
 *     ..####..     ..112222
 *     ..####..     ..11....
 *     margins      boxes */
typedef struct {
    ActorMargins margins;  /* what to take off each side of the frame */
    const ActorBox *boxes; /* from the frame's top left corner */
    int32_t box_count;
} ActorShape;

/* One frame, shown for so many milliseconds. */
typedef struct {
    int32_t frame, duration;
} ActorStep;

/* An animation that does not loop stays on its last step. An animation with no steps is an unused
 * entry of the table, which actor_play refuses. */
typedef struct {
    const ActorStep *steps;
    int32_t step_count;
    bool loops;
} ActorAnimation;

/* These fill in an array and its count, in a table outside any function. */
#define ACTOR_STEPS(...)                                                                           \
    .steps = ACTOR_ARRAY(ActorStep, __VA_ARGS__), .step_count = ACTOR_LENGTH(ActorStep, __VA_ARGS__)
#define ACTOR_BOXES(...)                                                                           \
    .boxes = ACTOR_ARRAY(ActorBox, __VA_ARGS__), .box_count = ACTOR_LENGTH(ActorBox, __VA_ARGS__)

/* Their parts. C++ has no compound literals, and names fields only since C++20. */
/* clang-format off */
#ifdef __cplusplus
#define ACTOR_ARRAY(Type, ...) [] { static const Type all[] = {__VA_ARGS__}; return all; }()
#define ACTOR_LENGTH(Type, ...) \
    [] { const Type all[] = {__VA_ARGS__}; return int32_t{sizeof all / sizeof(Type)}; }()
#else
#define ACTOR_ARRAY(Type, ...) (const Type[]){__VA_ARGS__}
#define ACTOR_LENGTH(Type, ...) (sizeof(ACTOR_ARRAY(Type, __VA_ARGS__)) / sizeof(Type))
#endif
/* clang-format on */

/* Frames are numbered like text: along the picture's first row, then along the next. */
typedef struct {
    int32_t frame_width, frame_height, frame_count;
    /* MIDP 1.0 cannot flip an image, so a figure that turns has all its frames a second time,
     * facing left. Without them, the facing changes neither the picture nor the shapes. */
    bool has_left_frames;
    const ActorShape *shapes;      /* one for each frame; NULL for whole frames */
    const ActorShape *left_shapes; /* the same, facing left; NULL to mirror `shapes` */
    const ActorAnimation *animations;
    int32_t animation_count;
} ActorSheet;

/* ---- The Actor ---- */

enum { ACTOR_NO_ANIMATION = -1 };

/* Use the functions, not the fields. */
typedef struct {
    MidpPhone *phone;
    const ActorSheet *sheet;
    int32_t x, y;
    ActorFacing facing;
    int32_t frame, animation, step;
    int64_t time;
    ActorBox body; /* what actor_move_on_tiles last moved, from the frame's top left corner */
} Actor;

/* An Actor at 0, 0 that faces right and shows frame 0. The sheet must outlive it.
 * NullPointerException for a NULL sheet or a NULL array with a count. IllegalArgumentException for
 * a size or duration below 1, a negative count, a step whose frame does not exist, or margins that
 * are negative or exceed the frame. */
MidpStatus actor_init(MidpPhone *phone, const ActorSheet *sheet, Actor *actor);

/* The position is the frame's top left corner. Sums that exceed int32_t wrap, as in Java. */
void actor_set_position(Actor *actor, int32_t x, int32_t y);
void actor_move(Actor *actor, int32_t dx, int32_t dy);
int32_t actor_get_x(const Actor *actor);
int32_t actor_get_y(const Actor *actor);
int32_t actor_get_actor_width(const Actor *actor);
int32_t actor_get_actor_height(const Actor *actor);

void actor_set_facing(Actor *actor, ActorFacing facing);
ActorFacing actor_get_facing(const Actor *actor);

/* ---- Animation ---- */

/* Starts one of the sheet's animations from its beginning, even if it is playing already.
 * IndexOutOfBoundsException if the sheet has none of that number. */
MidpStatus actor_play(Actor *actor, int32_t animation);

/* Stops animating and shows this frame. IndexOutOfBoundsException if there is no such frame. */
MidpStatus actor_set_frame(Actor *actor, int32_t frame);

/* Lets time pass; how it is cut into calls makes no difference. A negative time counts as 0. */
void actor_advance(Actor *actor, int32_t milliseconds);

int32_t actor_get_frame(const Actor *actor);
/* What is playing, or ACTOR_NO_ANIMATION; which of its steps shows; and how long ago it began. */
int32_t actor_get_animation(const Actor *actor);
int32_t actor_get_step(const Actor *actor);
int64_t actor_get_time(const Actor *actor);
/* Whether an animation that does not loop has shown its last step for its whole duration. */
bool actor_is_finished(const Actor *actor);

/* ---- Drawing. The caller's clip is respected, and is the same afterwards. ---- */

/* Draws the current frame from the sheet's picture. NullPointerException for a NULL image,
 * IllegalArgumentException if the image is too small to hold the frame. */
MidpStatus actor_draw(const Actor *actor, MidpGraphics *g, const MidpImage *image);

/* Draws any part of an image with its top left corner at x, y. NullPointerException for NULL. */
MidpStatus actor_draw_part(MidpGraphics *g, const MidpImage *image, ActorBox part, int32_t x,
                           int32_t y);

/* ---- Boxes, for the current position, frame and facing ---- */

ActorBox actor_get_frame_box(const Actor *actor);

/* The frame less its margins. */
ActorBox actor_get_shrunk_box(const Actor *actor);

/* The shape's boxes or, if it lists none, the shrunk box alone. An index that is out of range
 * gives a box of 0 by 0 at the Actor's position. */
int32_t actor_get_hit_box_count(const Actor *actor);
ActorBox actor_get_hit_box(const Actor *actor, int32_t index);

/* Whether any hit box of `a` and any of `b` pass a test from box.h. The centre test is judged on
 * their exact centres. */
bool actor_hits(const Actor *a, const Actor *b, ActorBoxTest test);

/* ---- Walls and floors ---- */

/* Moves the Actor until its shrunk box hits a tile, and then along that tile. Returns the
 * ActorSides that stopped the move, ORed: with ACTOR_SIDE_TOP, it stands on a floor.
 *
 * The frame and the facing may change freely between calls. A box that has grown or shifted into a
 * tile is first pushed back the way that it came, which does not count as a hit. In a gap that is
 * too small for the frame, the Actor keeps its feet on the floor and can still move along the gap.
 * A frame with an empty box keeps the box before it. An Actor that was put partly into a wall is
 * pushed out, as by actor_tiles_fit. */
int32_t actor_move_on_tiles(Actor *actor, const ActorTileMap *map, int32_t dx, int32_t dy);

/* ---- The classic Actor's methods. They use whole frames, not hit boxes. ---- */

/* isCollidingWith(px, py): the point test. */
bool actor_is_colliding_with_point(const Actor *actor, int32_t px, int32_t py);

/* isCollidingWith(Actor): the corner test. The actor has a corner of the other. */
bool actor_is_colliding_with(const Actor *actor, const Actor *other);

/* isIntersectingRect: the edge test. */
bool actor_is_intersecting_rect(int32_t ax, int32_t ay, int32_t aw, int32_t ah, int32_t bx,
                                int32_t by, int32_t bw, int32_t bh);

MIDP_END_DECLARATIONS

#endif
