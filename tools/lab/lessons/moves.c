/* The lessons on moving, and on what to do after a hit. */
#include "../lesson.h"
#include "../traced.h"

static Answer slide_answer(ActorSlide slide)
{
    return (Answer){
        .hit = slide.sides != ACTOR_SIDE_NONE, .has_end = true, .x = slide.box.x, .y = slide.box.y};
}

static Answer run_slide(const Scene *scene, Recording *recording)
{
    ActorTileMap map = scene_tile_map(scene);
    return slide_answer(
        CALL(actor_tiles_slide, recording, &map, scene->shapes[0].box, scene->dx, scene->dy));
}

static Answer run_tile_by_tile(const Scene *scene, Recording *recording)
{
    ActorTileMap map = scene_tile_map(scene);
    return slide_answer(
        CALL(naive_tile_by_tile, recording, &map, scene->shapes[0].box, scene->dx, scene->dy));
}

static Answer run_sweep(const Scene *scene, Recording *recording)
{
    ActorBox a = scene->shapes[0].box, b = scene->shapes[1].box;
    ActorContact contact = {.dx = scene->dx, .dy = scene->dy};
    bool hit = CALL(actor_box_sweep, recording, a, scene->dx, scene->dy, b, &contact);
    return (Answer){.hit = hit,
                    .has_end = true,
                    .x = (int64_t)a.x + contact.dx,
                    .y = (int64_t)a.y + contact.dy};
}

static Answer run_end_of_move(const Scene *scene, Recording *recording)
{
    ActorBox a = scene->shapes[0].box, b = scene->shapes[1].box;
    bool hit = CALL(naive_end_of_move, recording, a, scene->dx, scene->dy, b);
    return (Answer){
        .hit = hit, .has_end = true, .x = (int64_t)a.x + scene->dx, .y = (int64_t)a.y + scene->dy};
}

static Answer push_answer(ActorBox a, ActorPush push)
{
    return (Answer){.hit = push.side != ACTOR_SIDE_NONE,
                    .has_end = true,
                    .x = a.x + push.dx,
                    .y = a.y + push.dy};
}

static Answer run_push_out(const Scene *scene, Recording *recording)
{
    ActorBox a = scene->shapes[0].box, b = scene->shapes[1].box;
    return push_answer(a, CALL(actor_box_push_out, recording, a, b));
}

static Answer run_push_from_centre(const Scene *scene, Recording *recording)
{
    ActorBox a = scene->shapes[0].box, b = scene->shapes[1].box;
    return push_answer(a, CALL(naive_push_from_centre, recording, a, b));
}

const Lesson lesson_tiles = {
    .name = "tiles",
    .title = "Tiles and seams",
    .explanation =
        "A level is a grid of tiles, and dividing by the tile size says which ones a box is on. "
        "Box a tries the move of the arrow, and ends in the black outline. If it moves first and "
        "each tile then pushes it out, it snags on the seams of a flat floor. Instead, go only as "
        "far as the first tile in the way, then slide along it.",
    .task = "Try: drag the tip of the arrow into the floor, and into a corner. Then press 3 to see "
            "a snag.",
    .form = FORM_TILES,
    .numbers = "26,25,6,6,-14,15",
    .maps_a = true,
    .truth = truth_slide,
    .methods = {{"slide",
                 "Move and slide",
                 run_slide,
                 {&listing_actor_tiles_slide, &listing_actor_tiles_sweep},
                 .rule = DECIDED_BY_LAST},
                {"tile-by-tile",
                 "Naive: push out, tile by tile",
                 run_tile_by_tile,
                 {&listing_naive_tile_by_tile, &listing_actor_box_push_out},
                 .rule = DECIDED_BY_FIRST_TRUE,
                 .decider = 1}},
    .traps = {{1, "27,34,6,6,-6,5",
               "Walking left under gravity, a sinks 5 but enters the next tile by only 3, so that "
               "tile pushes it back."},
              {1, "40,6,4,4,0,22",
               "A fast fall jumps clean over the ledge. The next lesson is about this."}},
};

const Lesson lesson_sweep = {
    .name = "sweep",
    .title = "Tunnelling, and the sweep",
    .explanation =
        "A fast bullet can be before a wall in one frame and behind it in the next. So test the "
        "whole move. Along each axis the boxes overlap from an entry time to an exit time; they "
        "hit if the later entry comes before the earlier exit. A time is a fraction of the move, "
        "kept as two integers, such as 11 of 24. The outline is where a stops.",
    .task =
        "Try: drag the tip of the arrow so that the pale trail just misses the wall. Then press 3.",
    .form = FORM_SWEEP,
    .numbers = "0,8,3,3,14,2,2,14,24,4",
    .truth = truth_sweep,
    .methods = {{"sweep",
                 "The sweep",
                 run_sweep,
                 {&listing_actor_sweep_edges, &listing_span_of, &listing_actor_time_is_before},
                 .rule = DECIDED_BY_FIRST_FALSE},
                {"end",
                 "Naive: the end of the move",
                 run_end_of_move,
                 {&listing_naive_end_of_move},
                 .rule = DECIDED_BY_FIRST_TRUE}},
    .traps = {{1, "0,8,3,3,14,2,2,14,24,0",
               "The bullet is clear of the wall before the move and after it, and goes straight "
               "through."},
              {1, "2,12,3,3,9,8,10,8,10,-10",
               "A thick wall is no cure: a slanting move can still cut its corner."}},
};

const Lesson lesson_response = {
    .name = "response",
    .title = "Response: which side, and where to?",
    .explanation = "A hit is half of the answer: box a must also be put back. Measure how far it "
                   "would have to go up, down, left and right to get clear of b, and take the "
                   "shortest. That names the side too: if a goes up, it has landed on top of b. "
                   "The black outline is where a ends. The truth tries each way out on the pixels.",
    .task = "Try: sink box a into the floor. How deep is it when it is pushed out below? Only "
            "a sweep prevents that.",
    .form = FORM_BOXES,
    .numbers = "12,5,5,5,0,8,26,7",
    .maps_a = true,
    .truth = truth_push_out,
    .methods = {{"shortest",
                 "The shortest way out",
                 run_push_out,
                 {&listing_actor_box_push_out, &listing_actor_box_overlaps},
                 .rule = DECIDED_BY_FIRST_TRUE},
                {"centre",
                 "Naive: away from the centre",
                 run_push_from_centre,
                 {&listing_naive_push_from_centre},
                 .rule = DECIDED_BY_FIRST_TRUE}},
    .traps = {{1, "18,4,5,5,0,8,26,7",
               "Box a has sunk one pixel, but it is far to the right of the floor's centre, so it "
               "is thrown off the end."}},
};
