/* The lessons on two plain boxes. */
#include "../lesson.h"
#include "../traced.h"

static ActorBox a_of(const Scene *scene)
{
    return scene->shapes[0].box;
}

static ActorBox b_of(const Scene *scene)
{
    return scene->shapes[1].box;
}

static Answer run_point(const Scene *scene, Recording *recording)
{
    return (Answer){
        .hit = CALL(actor_box_has_point, recording, a_of(scene), b_of(scene).x, b_of(scene).y)};
}

static Answer run_corners(const Scene *scene, Recording *recording)
{
    return (Answer){.hit = CALL(actor_box_hits_corners, recording, a_of(scene), b_of(scene))};
}

static Answer run_both_ways(const Scene *scene, Recording *recording)
{
    return (Answer){.hit = CALL(naive_corners_both_ways, recording, a_of(scene), b_of(scene))};
}

static Answer run_edges(const Scene *scene, Recording *recording)
{
    return (Answer){.hit = CALL(actor_box_hits_edges, recording, a_of(scene), b_of(scene))};
}

Answer run_overlaps(const Scene *scene, Recording *recording)
{
    return (Answer){.hit = CALL(actor_box_overlaps, recording, a_of(scene), b_of(scene))};
}

static Answer run_centres(const Scene *scene, Recording *recording)
{
    return (Answer){.hit = CALL(actor_box_hits_centres, recording, a_of(scene), b_of(scene))};
}

static Answer run_halved(const Scene *scene, Recording *recording)
{
    return (Answer){.hit = CALL(naive_halved_centres, recording, a_of(scene), b_of(scene))};
}

static ActorBox by_its_corner(Shape shape)
{
    Area area = shape_area(shape);
    return (ActorBox){narrowed(area.left), narrowed(area.top), shape.box.w, shape.box.h};
}

static Answer run_centres_on_corners(const Scene *scene, Recording *recording)
{
    ActorBox a = by_its_corner(scene->shapes[0]), b = by_its_corner(scene->shapes[1]);
    return (Answer){.hit = CALL(actor_box_hits_centres, recording, a, b)};
}

static Answer run_lanes(const Scene *scene, Recording *recording)
{
    return (Answer){.hit =
                        CALL(hits_in_lane, recording, a_of(scene), b_of(scene), scene->lane_depth)};
}

static Answer run_32_bits(const Scene *scene, Recording *recording)
{
    return (Answer){.hit = CALL(naive_overlaps_in_32_bits, recording, a_of(scene), b_of(scene))};
}

const Lesson lesson_point = {
    .name = "point",
    .title = "A point in a box",
    .explanation =
        "Each square is one pixel; x grows to the right and y downward. A point is in "
        "box a if it lies between the left and right edges, and between the top and "
        "bottom. On the right is the real code, with its numbers as they are now. "
        "Below, its verdict stands beside the truth: is any pixel in both? Such pixels are purple.",
    .task = "Try: drag point b out through each side of the box. On which sides does the test let "
            "go a pixel late?",
    .form = FORM_POINT,
    .numbers = "2,2,8,6,5,4",
    .truth = truth_shared_pixel,
    .methods = {{"classic",
                 "The classic point test",
                 run_point,
                 {&listing_actor_box_has_point, &listing_has_point},
                 .rule = DECIDED_BY_FIRST_FALSE,
                 .decider = 1}},
    .traps = {{0, "2,2,8,6,10,4",
               "The box covers x = 2 to 9, but px <= right lets in 10 as well: x + w is the first "
               "pixel outside."},
              {0, "2,2,8,6,5,8",
               "The same at the bottom: the box covers y = 2 to 7, but the test lets in 8."}},
};

const Lesson lesson_corners = {
    .name = "corners",
    .title = "Four corners, three blind spots",
    .explanation = "The first idea for two boxes: use the point test four times, and call it a hit "
                   "if a has any corner of b. Many phone games did this. But boxes can overlap "
                   "while every corner of b is outside a, and they can do so in three ways. "
                   "Testing both ways round cures two of them.",
    .task = "Try: find all three blind spots. Drag a box to move it, or its black handle to resize "
            "it. Key 3 shows each.",
    .form = FORM_BOXES,
    .numbers = "2,2,10,8,8,6,9,7",
    .truth = truth_shared_pixel,
    .methods = {{"classic",
                 "The classic corner test",
                 run_corners,
                 {&listing_actor_box_hits_corners, &listing_has_point},
                 .rule = DECIDED_BY_FIRST_FALSE,
                 .decider = 1},
                {"both-ways",
                 "Corners, both ways round",
                 run_both_ways,
                 {&listing_naive_corners_both_ways},
                 .rule = DECIDED_BY_FIRST_TRUE}},
    .traps = {{0, "1,5,9,4,7,2,9,10",
               "Blind spot 1: a pokes into a side of b, between two of its corners."},
              {0, "6,6,4,4,0,0,16,16",
               "Blind spot 2: a small bullet a lies inside a large enemy b. Press 0 to see how "
               "often it is missed."},
              {0, "1,6,16,4,7,1,4,14",
               "Blind spot 3: a cross. Neither box has a corner in the other, so both ways round "
               "(key 1) fails too."}},
};

const Lesson lesson_edges = {
    .name = "edges",
    .title = "Four edges",
    .explanation =
        "Turn the question round. There are many ways to hit but only four to miss: b is wholly "
        "above, below, left or right of a. If none of them holds, it is a hit. That takes four "
        "comparisons where the corner test took up to sixteen, and it has no blind spot.",
    .task = "Try: lead b round a, and watch which comparison decides. Then make a cross, and "
            "compare tests with key 1.",
    .form = FORM_BOXES,
    .numbers = "2,4,10,8,15,2,6,7",
    .truth = truth_shared_pixel,
    .methods = {{"classic",
                 "The classic edge test",
                 run_edges,
                 {&listing_actor_box_hits_edges},
                 .rule = DECIDED_BY_FIRST_TRUE},
                {"corners",
                 "The classic corner test",
                 run_corners,
                 {&listing_actor_box_hits_corners, &listing_has_point},
                 .rule = DECIDED_BY_FIRST_FALSE,
                 .decider = 1}},
    .traps = {{0, "2,4,10,8,12,2,6,7",
               "One fault is left. These boxes only touch, but 12 > 12 is false, so b does not "
               "count as right of a."}},
};

const Lesson lesson_touching = {
    .name = "touching",
    .title = "Touching or overlapping?",
    .explanation = "A box at x with width w covers x to x + w - 1. The classic tests let it reach "
                   "x + w, so boxes that only touch collide, and a hero who stands on a floor is "
                   "always in it. The cure: a shared part runs from the later start to the earlier "
                   "end, and must be a pixel wide and high at least. Use this test in new code.",
    .task =
        "Try: press 0 for the map of every place b could be, then 1 to change tests. Where are the "
        "false hits?",
    .form = FORM_BOXES,
    .numbers = "0,0,16,16,16,4,16,16",
    .truth = truth_shared_pixel,
    .methods = {{"overlaps",
                 "Sharing a pixel",
                 run_overlaps,
                 {&listing_actor_box_overlaps},
                 .rule = DECIDED_BY_FIRST_FALSE},
                {"edges",
                 "The classic edge test",
                 run_edges,
                 {&listing_actor_box_hits_edges},
                 .rule = DECIDED_BY_FIRST_TRUE}},
    .traps = {{1, "0,0,16,16,16,16,16,16",
               "The classic test calls this a hit, though the boxes meet only at a corner. Key 1 "
               "shows the cure."},
              {1, "0,0,16,16,8,4,0,8",
               "Box b has a width of 0, and so no pixels. The classic test hits it all the same."}},
};

const Lesson lesson_centres = {
    .name = "centres",
    .title = "Centres, without floats",
    .explanation = "Here x, y is a box's centre (the cross), so its edges lie at x - w/2 and x + "
                   "w/2. Desktop code multiplies by 0.5, but these phones had no floats, and in "
                   "integers 5 / 2 is 2. So double both sides and count in half pixels. This test "
                   "is meant to count touching as a hit, and in this lesson the truth does too.",
    .task = "Try: both widths are odd. Slide b until it just touches a, then press 1 for the test "
            "that divides by 2.",
    .form = FORM_CENTRES,
    .numbers = "5,6,7,6,14,7,5,4",
    .truth = truth_centres,
    .methods = {{"doubled",
                 "The centre test, doubled",
                 run_centres,
                 {&listing_actor_box_hits_centres},
                 .rule = DECIDED_BY_FIRST_TRUE},
                {"halved",
                 "Naive: divide by 2",
                 run_halved,
                 {&listing_naive_halved_centres},
                 .rule = DECIDED_BY_FIRST_TRUE},
                {"corners",
                 "Misused: given top left corners",
                 run_centres_on_corners,
                 {&listing_actor_box_hits_centres},
                 .rule = DECIDED_BY_FIRST_TRUE}},
    .traps = {{1, "5,6,7,6,11,7,5,4",
               "They touch at x = 8.5. But 7 / 2 and 5 / 2 each lose a half, which opens a gap of "
               "one pixel."},
              {2, "8,6,14,8,13,7,2,2",
               "Handed top left corners as if they were centres, the test shifts the larger box "
               "further than the smaller."}},
};

const Lesson lesson_lanes = {
    .name = "lanes",
    .title = "Lanes: a street with depth",
    .explanation =
        "In a brawler, higher on the screen means further away. Two fighters' boxes can "
        "overlap while one stands far behind the other. So first ask where their feet "
        "are: a blow lands only if the bottoms of the boxes differ by less than the "
        "lane depth. The green band is the lane of a. Here the truth needs the lane too.",
    .task = "Try: walk b up the street until its feet leave the band. Enter selects the lane "
            "depth; arrows change it.",
    .form = FORM_LANES,
    .numbers = "4,6,8,14,10,8,8,14,4",
    .truth = truth_lanes,
    .methods = {{"lane",
                 "Lane first, then boxes",
                 run_lanes,
                 {&listing_hits_in_lane},
                 .rule = DECIDED_BY_FIRST_FALSE},
                {"boxes",
                 "Naive: boxes alone",
                 run_overlaps,
                 {&listing_actor_box_overlaps},
                 .rule = DECIDED_BY_FIRST_FALSE}},
    .traps = {{1, "4,10,8,14,9,1,8,14,4",
               "The boxes overlap on the screen, but b stands 9 pixels further up the street, far "
               "out of reach."}},
};

const Lesson lesson_overflow = {
    .name = "overflow",
    .title = "Overflow",
    .explanation = "An int ends at 2147483647, the red line. One more, and Java wraps round to "
                   "-2147483648; in C anything may happen. So x + w can put a right edge far to "
                   "the left. Fixed-point positions and \"endless\" walls get there sooner than "
                   "you think. The cure is to widen to 64 bits (Java's long) before adding.",
    .task = "Try: press 1 for the 32-bit test, then push b to the right until its edge reaches "
            "the line.",
    .form = FORM_BOXES,
    .numbers = "2147483630,2,14,8,2147483636,6,8,7",
    .truth = truth_shared_pixel,
    .methods = {{"long",
                 "Edges in 64 bits",
                 run_overlaps,
                 {&listing_actor_box_overlaps},
                 .rule = DECIDED_BY_FIRST_FALSE},
                {"int",
                 "Naive: edges in 32 bits",
                 run_32_bits,
                 {&listing_naive_overlaps_in_32_bits},
                 .rule = DECIDED_BY_FIRST_TRUE}},
    .traps = {{1, "2147483630,2,14,8,2147483641,6,10,7",
               "b.x + b.w has wrapped round to a huge negative number, so b seems to lie far to "
               "the left of a."}},
};
