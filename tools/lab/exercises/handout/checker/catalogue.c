#include "catalogue.h"

static const char hint_elsewhere[] = "The same shapes pass near 0, 0. A far edge is at x + w, not "
                                     "at w; x and y may differ, and may be negative.";
static const char hint_large[] =
    "The same shapes pass when they are small. Does a number overflow, "
    "or get rounded, or count on a small size?";
static const char hint_empty[] =
    "A box whose w or h is 0 or less has no pixels, so it hits nothing.";

static const Round near = {.apart = 4, .smallest = 1, .largest = 4};
static const Round spread = {.apart = 9, .smallest = 1, .largest = 2};
static const Round empty = {.apart = 2, .smallest = -1, .largest = 3, .hint = hint_empty};
static const Round elsewhere = {-2, 20, 3, 1, 3, .hint = hint_elsewhere};
static const Round turned = {20, -2, 3, 1, 3, .hint = hint_elsewhere};
static const Round large = {-1, -2, 3, 1, 3, .scale = 10001, .hint = hint_large};

static const Round circles = {.apart = 7, .smallest = 1, .largest = 5};
static const Round large_circles = {
    -3,
    -2,
    5,
    1,
    4,
    .scale = 100000,
    .hint = "The square of a number above 46340 overflows 32 bits. Widen before you multiply."};

static const Round highest = {
    INT32_MAX - 2,
    INT32_MAX - 2,
    2,
    1,
    4,
    .hint = "x + w or y + h passes 2147483647 and wraps round. Widen before you add: "
            "(int64_t)(x + w) is too late."};
static const Round lowest = {
    INT32_MIN,
    INT32_MIN,
    2,
    1,
    3,
    .hint = "Something falls below -2147483648 and wraps round. Widen before you subtract."};
static const Round widest = {
    -4,
    -4,
    7,
    1,
    3,
    .scale = 1 << 29,
    .hint = "The distance between the boxes, or the sum of their sizes, does not fit in 32 bits."};

static const Round moves = {.apart = 3, .smallest = 1, .largest = 2, .fastest = 3};
static const Round moves_elsewhere = {-2, 20, 2, 1, 2, .fastest = 2, .hint = hint_elsewhere};
static const Round long_moves = {-1, -2, 2, 1, 2, .fastest = 2, .scale = 1001, .hint = hint_large};
static const Round bullets = {
    .apart = 1,
    .smallest = 1,
    .largest = 1,
    .fastest = 1,
    .run_up = 401,
    .hint = "Short moves pass, but not this long one. Trying a number of places on the way "
            "leaves gaps: work out when the overlap starts and ends."};

const Exercise exercises[EXERCISE_COUNT] = {
    {"point.c", "box_has_point", "point", FORM_POINT, truth_any_shared, point_hints,
     .rounds = {&near, &elsewhere, &turned, &large}},
    {"overlap.c", "boxes_overlap", "touching", FORM_BOXES, truth_any_shared, overlap_hints,
     .rounds = {&near, &empty, &elsewhere, &turned, &large}},
    {"contains.c", "box_contains", "touching", FORM_BOXES, truth_all_shared, contains_hints,
     .rounds = {&near, &elsewhere, &turned, &large}},
    {"centres.c", "centred_boxes_meet", "centres", FORM_CENTRES, truth_any_shared, centres_hints,
     .rounds = {&near, &elsewhere, &turned, &large}},
    {"circle.c", "circle_overlaps_box", "circles", FORM_CIRCLE, truth_any_shared, circle_hints,
     .rounds = {&circles, &elsewhere, &turned, &large_circles}},
    {"overflow.c", "far_boxes_overlap", "overflow", FORM_BOXES, truth_any_shared, overlap_hints,
     .rounds = {&near, &empty, &elsewhere, &highest, &lowest, &widest}},
    {"shared.c", "shared_box", "touching", FORM_SHARED, truth_shared_box, shared_hints,
     .rounds = {&near, &elsewhere, &turned}},
    {"gap.c", "gap_between", "touching", FORM_GAP, truth_gap, gap_hints,
     .rounds = {&near, &spread, &elsewhere, &turned}},
    {"push.c", "push_out", "response", FORM_PUSH, truth_way_out, push_hints,
     .rounds = {&near, &elsewhere, &turned}},
    {"sweep.c", "hits_on_the_way", "sweep", FORM_SWEEP, truth_trail, sweep_hints,
     .rounds = {&moves, &moves_elsewhere, &long_moves, &bullets}},
};
