/* overflow.c. The question of overlap.c, at the ends of the range. */
#include "../catalogue.h"

static const Round highest = {
    small_boxes,
    .left = INT32_MAX - 2,
    INT32_MAX - 2,
    2,
    1,
    4,
    .hint = "x + w or y + h passes 2147483647 and wraps round. Widen before you add: "
            "(int64_t)(x + w) is too late."};
static const Round lowest = {
    small_boxes,
    .left = INT32_MIN,
    INT32_MIN,
    2,
    1,
    3,
    .hint = "Something falls below -2147483648 and wraps round. Widen before you subtract."};
static const Round widest = {
    small_boxes,
    .left = -4,
    -4,
    7,
    1,
    3,
    1 << 29,
    .hint = "The distance between the boxes, or the sum of their sizes, does not fit in 32 bits."};
static const Round large = {large_boxes, 6000, .largest = INT32_MAX, .hint = hint_large};
static const Round large_empty = {large_boxes_one_empty, 2000, .largest = INT32_MAX,
                                  .hint = hint_empty};

const Exercise exercise_overflow = {
    .file = "overflow.c",
    .function = "far_boxes_overlap",
    .lesson = "overflow",
    .ask = ask_about_boxes,
    .truth = truth_share_a_pixel,
    .rounds = {&round_near, &round_empty, &round_elsewhere, &highest, &lowest, &widest, &large,
               &large_empty},
    .hints = overlap_hints,
    .show_case = show_two_boxes,
    .show_answer = show_yes_or_no,
    .show_in_lab = show_boxes_in_lab,
};
