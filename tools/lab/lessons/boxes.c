/* The lessons on two plain boxes. */
#include "../lesson.h"
#include "../listings/listings.h"

static const char counts_touching[] =
    "x + w and y + h are the first pixels outside a box, but this test counts them as inside.";
static const char has_a_blind_spot[] =
    "But no corner of b is in a, and this test looks at nothing else.";

const Lesson lesson_point = {
    .name = "point",
    .title = "A point in a box",
    .summary = "between left and right, and between top and bottom",
    .exercise = "point.c",
    .explanation =
        "Each square is one pixel; x grows to the right and y downward. Is point b in box a? The "
        "code compares it with each edge, and its numbers are in blue. Press Step to follow it: "
        "what is yellow or pink in the code is yellow or pink in the picture. Under the picture, "
        "the test's answer stands above the true one.",
    .task = "Try: drag point b out through each side of the box. On which sides does the test let "
            "go a pixel late?",
    .form = FORM_POINT,
    .numbers = "2,2,8,6,5,4",
    .truth = truth_shared_pixel,
    .if_hit = "The point is one of the box's pixels.",
    .if_miss = "The point is outside the box.",
    .tests =
        {{"classic", "The classic point test", {&listing_has_point}, .false_hit = counts_touching}},
    .traps = {{0, "2,2,8,6,10,4",
               "The box covers x = 2 to 9, but <= lets in 10 as well: x + w is the first pixel "
               "outside."},
              {0, "2,2,8,6,5,8",
               "The same at the bottom: the box covers y = 2 to 7, but the test lets in 8."}},
};

const Lesson lesson_corners = {
    .name = "corners",
    .title = "Four corners, three blind spots",
    .summary = "the first idea for two boxes, and what it misses",
    .exercise = "corners.c",
    .explanation = "The first idea for two boxes: use the point test four times, and call it a hit "
                   "if a has any corner of b. The purple pixels are in both boxes. But boxes can "
                   "overlap while every corner of b is outside a, and they can do so in three "
                   "ways. Testing both ways round cures two of them.",
    .task = "Try: find all three blind spots. Drag a box to move it, or its black handle to resize "
            "it. Stuck? Press 3.",
    .form = FORM_BOXES,
    .numbers = "2,2,10,8,8,6,9,7",
    .truth = truth_shared_pixel,
    .tests = {{"classic",
               "The classic corner test",
               {&listing_hits_corners, &listing_has_point},
               .false_hit = counts_touching,
               .missed_hit = has_a_blind_spot},
              {"both-ways",
               "Both ways round",
               {&listing_hits_both_ways, &listing_hits_corners, &listing_has_point},
               .false_hit = counts_touching,
               .missed_hit = "But they form a cross, so neither box has a corner of the other."}},
    .traps = {{0, "1,5,9,4,7,2,9,10",
               "Blind spot 1: a pokes into a side of b, between two of its corners."},
              {0, "6,6,4,4,0,0,16,16",
               "Blind spot 2: a small bullet a lies inside a large enemy b. The map (key 0) shows "
               "how often it is missed."},
              {0, "1,6,16,4,7,1,4,14",
               "Blind spot 3: a cross. Neither box has a corner in the other, so testing both ways "
               "round fails too."}},
};

const Lesson lesson_edges = {
    .name = "edges",
    .title = "Four edges",
    .summary = "four ways to miss: the usual test on a phone",
    .exercise = "edges.c",
    .explanation =
        "Turn the question round. There are many ways to hit but only four to miss: b is wholly "
        "above, below, left or right of a. If none of them holds, it is a hit. That takes four "
        "comparisons where the corner test took up to sixteen, and it has no blind spot.",
    .task = "Try: lead b round a, and watch which two edges decide. Then make a cross, and try the "
            "corner test on it.",
    .form = FORM_BOXES,
    .numbers = "2,4,10,8,15,2,6,7",
    .truth = truth_shared_pixel,
    .tests =
        {{"classic", "The classic edge test", {&listing_hits_edges}, .false_hit = counts_touching},
         {"corners",
          "The classic corner test",
          {&listing_hits_corners, &listing_has_point},
          .false_hit = counts_touching,
          .missed_hit = has_a_blind_spot}},
    .traps = {{0, "2,4,10,8,12,2,6,7",
               "One fault is left. These boxes only touch, but 12 > 12 is false, so b does not "
               "count as right of a."}},
};

const Lesson lesson_touching = {
    .name = "touching",
    .title = "Touching or overlapping?",
    .summary = "a hit is a shared pixel: the test to remember",
    .exercise = "overlap.c",
    .explanation =
        "A box at x with width w covers x to x + w - 1. The classic tests let it reach "
        "x + w, so boxes that only touch collide, and a hero who stands on a floor is "
        "always in it. The cure: equal edges are a miss, so write <= for < and >= for "
        ">. A hit then means that some pixel is in both boxes. Use this test in new code.",
    .task = "Try: press 0 for a map of every place that b could be, then 1 to change tests. Where "
            "are the false hits?",
    .form = FORM_BOXES,
    .numbers = "0,0,16,16,16,4,16,16",
    .truth = truth_shared_pixel,
    .tests =
        {{"overlaps", "Sharing a pixel", .listings = {&listing_overlaps}},
         {"edges", "The classic edge test", {&listing_hits_edges}, .false_hit = counts_touching}},
    .traps = {{1, "0,0,16,16,16,16,16,16",
               "The classic test calls this a hit, though the boxes meet only at a corner. Press 1 "
               "for the cure."},
              {1, "0,0,16,16,8,4,0,8",
               "Box b has a width of 0, and so no pixels. The classic test hits it all the same."}},
};

const Lesson lesson_centres = {
    .name = "centres",
    .title = "Centres, without floats",
    .summary = "when x, y is the middle, count in half pixels",
    .exercise = "centres.c",
    .explanation = "Here x, y is a box's centre (the cross), so its edges lie at x - w/2 and x + "
                   "w/2. Desktop code multiplies by 0.5, but these phones had no floats, and in "
                   "integers 5 / 2 is 2. So double both sides and count in half pixels. This test "
                   "is meant to count touching as a hit, and in this lesson the truth does too.",
    .task = "Try: both widths are odd. Slide b until it just touches a, then press 1 for the test "
            "that divides by 2.",
    .form = FORM_CENTRES,
    .numbers = "5,6,7,6,14,7,5,4",
    .truth = truth_centres,
    .if_hit = "The boxes overlap or touch.",
    .if_miss = "There is a gap between the boxes.",
    .tests = {{"doubled", "Doubled", .listings = {&listing_hits_centres}},
              {"halved",
               "Faulty: divide by 2",
               {&listing_hits_halved},
               .missed_hit =
                   "But dividing an odd size by 2 loses a half, which pulls its edges in."},
              {"corners",
               "Faulty: given corners",
               {&listing_hits_centres},
               .fault =
                   "The test was given top left corners for centres, so it sees the black boxes.",
               .outline = OUTLINE_MISTAKEN}},
    .traps = {{1, "5,6,7,6,11,7,5,4",
               "They touch at x = 8.5. But 7 / 2 and 5 / 2 each lose a half, which opens a gap of "
               "one pixel."},
              {2, "8,6,14,8,13,7,2,2",
               "Given top left corners for centres, the test sees the black boxes. The larger box "
               "has shifted further than the smaller."}},
};

const Lesson lesson_lanes = {
    .name = "lanes",
    .title = "Lanes: a street with depth",
    .summary = "compare the feet first, and then the boxes",
    .exercise = "lanes.c",
    .explanation =
        "In a brawler, higher on the screen means further away. Two fighters' boxes can "
        "overlap while one stands far behind the other. So first ask where their feet "
        "are: a blow lands only if the bottoms of the boxes differ by less than the "
        "lane's depth. The green band is the lane of a. Here the truth needs the lane too.",
    .task =
        "Try: walk b up the street until its feet leave the band. Then click \"lane\" below, and "
        "use the arrows.",
    .form = FORM_LANES,
    .numbers = "4,6,8,14,10,8,8,14,4",
    .truth = truth_lanes,
    .if_hit = "The boxes overlap, and the feet of b are in the lane.",
    .if_miss = "The boxes do not overlap in one lane.",
    .tests = {{"lane", "Lane first, then boxes", {&listing_hits_in_lane}, .rule = DECIDED_BY_MISS},
              {"boxes",
               "Faulty: boxes alone",
               {&listing_overlaps},
               .false_hit = "They overlap on the screen, but this test never looks at the feet."}},
    .traps = {{1, "4,10,8,14,9,1,8,14,4",
               "The boxes overlap on the screen, but b stands 9 pixels further up the street, far "
               "out of reach."}},
};

const Lesson lesson_overflow = {
    .name = "overflow",
    .title = "Overflow",
    .summary = "x + w can pass the largest int",
    .exercise = "overflow.c",
    .explanation =
        "An int ends at 2147483647, the red line. One more, and Java wraps round to "
        "-2147483648. So does the C here, but only thanks to -fwrapv: without that "
        "option, anything may happen. So x + w can put a right edge far to the left. An "
        "\"endless\" floor gets there at once. The cure is to widen to 64 bits before adding.",
    .task = "Try: press 1 for the test in ints, then push b to the right until its edge reaches "
            "the line.",
    .form = FORM_BOXES,
    .numbers = "2147483630,2,14,8,2147483636,6,8,7",
    .truth = truth_shared_pixel,
    .tests = {{"long", "Sums in 64 bits", .listings = {&listing_overlaps_anywhere}},
              {"int", "Faulty: sums in ints", .listings = {&listing_overlaps}}},
    .traps = {{1, "2147483630,2,14,8,2147483641,6,10,7",
               "b.x + b.w has wrapped round to a huge negative number, so b seems to lie far to "
               "the left of a."}},
};
