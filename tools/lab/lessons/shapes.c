/* The lessons on things that are not boxes. */
#include "../lesson.h"
#include "../traced.h"

static int32_t whole_frame(Shape figure, ActorBox boxes[FIGURE_BOXES])
{
    boxes[0] = (ActorBox){0, 0, figure.box.w, figure.box.h};
    return 1;
}

static int32_t shrunk_frame(Shape figure, ActorBox boxes[FIGURE_BOXES])
{
    boxes[0] =
        actor_box_shrunk((ActorBox){0, 0, figure.box.w, figure.box.h}, figure_margins(figure));
    return 1;
}

static int32_t several_boxes(Shape figure, ActorBox boxes[FIGURE_BOXES])
{
    return figure_compound(figure, boxes).count;
}

static Answer run_shrunk(const Scene *scene, Recording *recording)
{
    ActorBox a = actor_box_shrunk(scene->shapes[0].box, figure_margins(scene->shapes[0]));
    ActorBox b = actor_box_shrunk(scene->shapes[1].box, figure_margins(scene->shapes[1]));
    return (Answer){.hit = CALL(actor_box_overlaps, recording, a, b)};
}

static Answer run_compound(const Scene *scene, Recording *recording)
{
    Shape a = scene->shapes[0], b = scene->shapes[1];
    ActorBox a_boxes[FIGURE_BOXES], b_boxes[FIGURE_BOXES];
    ActorCompound first = figure_compound(a, a_boxes), second = figure_compound(b, b_boxes);
    return (Answer){.hit = CALL(actor_compound_overlaps, recording, &first, a.box.x, a.box.y,
                                &second, b.box.x, b.box.y)};
}

static Answer run_masks(const Scene *scene, Recording *recording)
{
    Shape a = scene->shapes[0], b = scene->shapes[1];
    uint32_t a_words[FIGURE_MASK_WORDS], b_words[FIGURE_MASK_WORDS];
    ActorMask first = figure_mask(a, a_words), second = figure_mask(b, b_words);
    return (Answer){.hit = CALL(actor_mask_overlaps, recording, &first, a.box.x, a.box.y, &second,
                                b.box.x, b.box.y)};
}

static ActorCircle circle_of(const Scene *scene, int shape)
{
    ActorBox box = scene->shapes[shape].box;
    return (ActorCircle){box.x, box.y, box.w};
}

static Answer run_circles(const Scene *scene, Recording *recording)
{
    return (Answer){
        .hit = CALL(actor_circle_overlaps, recording, circle_of(scene, 0), circle_of(scene, 1))};
}

static Answer run_squares(const Scene *scene, Recording *recording)
{
    return (Answer){
        .hit = CALL(naive_circles_as_squares, recording, circle_of(scene, 0), circle_of(scene, 1))};
}

static Answer run_circle_and_box(const Scene *scene, Recording *recording)
{
    return (Answer){.hit = CALL(actor_circle_overlaps_box, recording, circle_of(scene, 0),
                                scene->shapes[1].box)};
}

static Answer run_grown_box(const Scene *scene, Recording *recording)
{
    return (Answer){
        .hit = CALL(naive_grown_box, recording, circle_of(scene, 0), scene->shapes[1].box)};
}

const Lesson lesson_margins = {
    .name = "margins",
    .title = "Transparent margins, and several boxes",
    .explanation =
        "A picture is a rectangle, but the knight in it is not. Test whole frames, and players are "
        "hurt by thin air. One remedy is to shrink each box by a margin; whatever sticks out then "
        "hits nothing. A better one is a few small boxes behind one bounding box. The black "
        "outlines are the boxes that the test is given.",
    .task = "Try: press 0 for the map, then 1 to go through the three tests. Which fault would a "
            "player mind more?",
    .form = FORM_FIGURES,
    .numbers = "0,0,1,13,1,1",
    .truth = truth_shared_pixel,
    .methods = {{"frames",
                 "Naive: whole frames",
                 run_overlaps,
                 {&listing_actor_box_overlaps},
                 .rule = DECIDED_BY_FIRST_FALSE,
                 .hit_boxes = whole_frame},
                {"shrunk",
                 "Shrunk by margins",
                 run_shrunk,
                 {&listing_actor_box_overlaps},
                 .rule = DECIDED_BY_FIRST_FALSE,
                 .hit_boxes = shrunk_frame},
                {"parts",
                 "Three boxes each",
                 run_compound,
                 {&listing_actor_compound_overlaps, &listing_edges_overlap},
                 .rule = DECIDED_BY_LAST,
                 .decider = 1,
                 .hit_boxes = several_boxes}},
    .traps = {{0, "0,0,1,9,7,1",
               "The frames overlap, but the knight and the bat are nowhere near touching."},
              {1, "0,0,1,9,1,1",
               "The sword is in the bat's wing, but the margins have cut the sword off."},
              {2, "0,0,1,8,4,1",
               "Three boxes come close, but they still leave out small parts, such as the hilt of "
               "the sword."}},
};

const Lesson lesson_masks = {
    .name = "masks",
    .title = "Masks: what Sprite later did for you",
    .explanation =
        "To be exact, keep one bit for each pixel: 1 where it is opaque. Where the frames overlap, "
        "line up a row of each picture and AND them, which compares 32 pixels at once. Any 1 that "
        "is left is a hit. MIDP 2.0's Sprite did this for you. A MIDP 1.0 game could not read its "
        "own pixels, and had to carry the masks.",
    .task = "Try: tuck the bat under the sword without a hit. Keys 7 and 9 step through the rows: "
            "watch y and the bits.",
    .form = FORM_FIGURES,
    .numbers = "0,0,1,9,1,1",
    .truth = truth_shared_pixel,
    .methods =
        {{"masks", "Bit masks", run_masks, {&listing_actor_mask_overlaps}, .rule = DECIDED_BY_LAST},
         {"frames",
          "Naive: whole frames",
          run_overlaps,
          {&listing_actor_box_overlaps},
          .rule = DECIDED_BY_FIRST_FALSE,
          .hit_boxes = whole_frame}},
    .traps = {{1, "0,0,1,7,5,1",
               "The frames overlap by 5 x 7 pixels, yet no pixel is in both pictures. Key 1 shows "
               "the masks get it right."}},
};

const Lesson lesson_circles = {
    .name = "circles",
    .title = "Circles, without a square root",
    .explanation = "Two circles overlap if their centres are closer than the sum of the radii. The "
                   "distance needs a square root, so compare squares instead: dx*dx + dy*dy < "
                   "reach*reach. For a circle and a box, measure to the point of the box that is "
                   "nearest the centre. These are true circles, so here the truth is geometry.",
    .task = "Try: roll b round a, and press 1 for the other tests. Where on the map (key 0) do the "
            "shortcuts fail?",
    .form = FORM_CIRCLES,
    .numbers = "7,8,6,15,12,4",
    .truth = truth_circles,
    .methods = {{"circles",
                 "Two circles",
                 run_circles,
                 {&listing_actor_circle_overlaps, &listing_is_within},
                 .rule = DECIDED_BY_LAST,
                 .decider = 1,
                 .b_kind = SHAPE_CIRCLE},
                {"squares",
                 "Naive: circles as squares",
                 run_squares,
                 {&listing_naive_circles_as_squares},
                 .rule = DECIDED_BY_FIRST_FALSE,
                 .b_kind = SHAPE_CIRCLE},
                {"box",
                 "A circle and a box",
                 run_circle_and_box,
                 {&listing_actor_circle_overlaps_box, &listing_is_within},
                 .rule = DECIDED_BY_LAST,
                 .decider = 1,
                 .b_kind = SHAPE_BOX},
                {"grown",
                 "Naive: grow the box",
                 run_grown_box,
                 {&listing_naive_grown_box},
                 .rule = DECIDED_BY_FIRST_FALSE,
                 .b_kind = SHAPE_BOX}},
    .traps = {{1, "7,8,6,15,16,4",
               "8 across and 8 down are each less than the reach of 10, but the diagonal is more "
               "than 11."},
              {3, "7,8,6,12,13,8,6",
               "The box's corner is 5 across and 5 down from the centre. That is 7 away, and the "
               "radius is only 6."}},
};
