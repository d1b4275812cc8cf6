/* The lessons on things that are not boxes. */
#include "../lesson.h"
#include "../listings/listings.h"

static const char covers_air[] = "But the black boxes overlap, because they cover thin air too.";
static const char leaves_out[] = "But the black boxes leave out the parts that meet.";

const Lesson lesson_margins = {
    .name = "margins",
    .title = "Margins, and several boxes",
    .summary = "a figure is smaller than its picture",
    .exercise = "margins.c",
    .explanation =
        "A picture is a rectangle, its frame, but the knight in it is not. Test whole frames, and "
        "players are hurt by thin air. One remedy is to shrink each box by a margin; whatever "
        "sticks out then hits nothing. A better one is to cover the figure with a few small boxes. "
        "The black outlines are the boxes that the test is given.",
    .task = "Try: press 0 for the map, then 1 to go through the three tests. Which fault would a "
            "player mind more?",
    .form = FORM_FIGURES,
    .numbers = "0,0,1,13,1,1",
    .truth = truth_shared_pixel,
    .if_hit = "Some pixel is in both figures.",
    .if_miss = "No pixel is in both figures.",
    .tests = {{"frames",
               "Whole frames",
               {&listing_overlaps},
               .false_hit = covers_air,
               .outline = OUTLINE_FRAME},
              {"shrunk",
               "Shrunk by margins",
               {&listing_hits_shrunk},
               .false_hit = covers_air,
               .missed_hit = leaves_out,
               .outline = OUTLINE_SHRUNK},
              {"parts",
               "Three boxes each",
               {&listing_hits_parts},
               .false_hit = covers_air,
               .missed_hit = leaves_out,
               .rule = DECIDED_BY_LAST,
               .outline = OUTLINE_PARTS}},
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
    .title = "Masks: a bit for each pixel",
    .summary = "exact, as MIDP 2.0's Sprite later was",
    .exercise = "masks.c",
    .explanation =
        "To be exact, keep a mask: one bit for each pixel, 1 where the figure is. Where the frames "
        "overlap, line up a row of each mask and join them with &, which keeps a 1 only where both "
        "have one. Any 1 that is left is a hit. MIDP 2.0's Sprite did this for you. A MIDP 1.0 "
        "game could not read its own pixels, and had to carry the masks.",
    .task = "Try: step through the rows, and compare the bits with the picture. Then tuck the bat "
            "under the sword.",
    .form = FORM_FIGURES,
    .numbers = "0,0,1,9,1,1",
    .truth = truth_shared_pixel,
    .if_hit = "Some pixel is in both figures.",
    .if_miss = "No pixel is in both figures.",
    .tests =
        {{"masks", "Bit masks", {&listing_hits_mask, &listing_row_from}, .rule = DECIDED_BY_LAST},
         {"frames",
          "Whole frames",
          {&listing_overlaps},
          .false_hit = covers_air,
          .outline = OUTLINE_FRAME}},
    .traps = {{1, "0,0,1,7,5,1",
               "The frames overlap by 5 x 7 pixels, yet no pixel is in both figures. Press 1: the "
               "masks get it right."}},
};

const Lesson lesson_circles = {
    .name = "circles",
    .title = "Circles, without a square root",
    .summary = "compare the squares of the distances",
    .exercise = "circle.c",
    .explanation = "Two circles overlap if their centres are closer than the sum of the radii, "
                   "their reach. The distance needs a square root, so compare squares instead. For "
                   "a circle and a box, measure to the point of the box that is nearest the "
                   "centre. These are true circles, so here the truth is geometry and not pixels.",
    .task = "Try: roll b round a, and press 1 for the other tests. Where on the map (key 0) do the "
            "shortcuts fail?",
    .form = FORM_CIRCLES,
    .numbers = "7,8,6,15,12,4",
    .truth = truth_circles,
    .if_hit = "The shapes overlap.",
    .if_miss = "The shapes do not overlap.",
    .tests = {{"circles",
               "Circles",
               {&listing_circles_hit},
               .rule = DECIDED_BY_LAST,
               .b_kind = SHAPE_CIRCLE},
              {"squares",
               "Faulty: squares",
               {&listing_squares_hit},
               .false_hit =
                   "But testing each axis by itself makes the circles squares, whose corners meet.",
               .b_kind = SHAPE_CIRCLE},
              {"box",
               "With a box",
               {&listing_circle_hits_box},
               .rule = DECIDED_BY_LAST,
               .b_kind = SHAPE_BOX},
              {"grown",
               "Faulty: grown box",
               {&listing_in_grown_box},
               .false_hit =
                   "But the centre of a is in a corner of the grown box, which should be round.",
               .b_kind = SHAPE_BOX}},
    .traps = {{1, "7,8,6,15,16,4",
               "8 across and 8 down are each less than the reach of 10, but the diagonal is more "
               "than 11."},
              {3, "7,8,6,12,13,8,6",
               "The box's corner is 5 across and 5 down from the centre. That is 7 away, and the "
               "radius is only 6."}},
};
