/* Do not edit: `make shapes` writes this file. */
#include "cast.h"

/* clang-format off */

/* Written by `midp hitbox` from "hero.png": 17 frames of 48x48, with up to 4 boxes each.
 * The fit is the share of the covered pixels that are opaque. */
#include <actor/actor.h>

const ActorShape hero_shapes[17] = {
    /* 0: 651 opaque and 134 clear, a fit of 82%; the margins alone fit 65% */
    {.margins = {13, 8, 10, 0},
     ACTOR_BOXES({16, 8, 18, 40}, {13, 14, 21, 5}, {33, 18, 5, 10}, {15, 42, 20, 5})},
    /* 1: 645 opaque and 129 clear, a fit of 83%; the margins alone fit 63% */
    {.margins = {12, 9, 10, 0},
     ACTOR_BOXES({18, 9, 15, 6}, {12, 14, 19, 4}, {15, 18, 20, 30}, {35, 20, 3, 7})},
    /* 2: 639 opaque and 197 clear, a fit of 76%; the margins alone fit 60% */
    {.margins = {12, 9, 9, 0},
     ACTOR_BOXES({18, 9, 16, 39}, {14, 14, 20, 33}, {34, 19, 5, 11}, {12, 41, 25, 5})},
    /* 3: 578 opaque and 128 clear, a fit of 81%; the margins alone fit 58% */
    {.margins = {14, 7, 10, 0},
     ACTOR_BOXES({23, 7, 9, 34}, {18, 8, 11, 40}, {14, 9, 20, 9}, {16, 18, 22, 13})},
    /* 4: 631 opaque and 162 clear, a fit of 79%; the margins alone fit 64% */
    {.margins = {12, 9, 11, 0},
     ACTOR_BOXES({19, 9, 15, 4}, {14, 13, 19, 6}, {17, 19, 20, 28}, {12, 39, 19, 9})},
    /* 5: 568 opaque and 128 clear, a fit of 81%; the margins alone fit 57% */
    {.margins = {14, 7, 10, 0},
     ACTOR_BOXES({21, 7, 9, 41}, {18, 8, 14, 35}, {14, 9, 20, 8}, {16, 18, 22, 13})},
    /* 6: 671 opaque and 162 clear, a fit of 80%; the margins alone fit 61% */
    {.margins = {8, 9, 12, 0},
     ACTOR_BOXES({15, 9, 15, 5}, {8, 14, 21, 16}, {17, 19, 18, 21}, {14, 40, 22, 8})},
    /* 7: 670 opaque and 266 clear, a fit of 71%; the margins alone fit 46% */
    {.margins = {11, 9, 0, 0},
     ACTOR_BOXES({24, 9, 15, 38}, {18, 13, 21, 25}, {19, 20, 29, 8}, {11, 38, 27, 10})},
    /* 8: 617 opaque and 159 clear, a fit of 79%; the margins alone fit 58% */
    {.margins = {14, 9, 7, 0},
     ACTOR_BOXES({20, 9, 17, 29}, {17, 14, 20, 5}, {21, 22, 20, 7}, {14, 38, 24, 10})},
    /* 9: 661 opaque and 198 clear, a fit of 76%; the margins alone fit 51% */
    {.margins = {4, 9, 11, 0},
     ACTOR_BOXES({10, 9, 15, 21}, {4, 15, 21, 8}, {16, 17, 19, 31}, {35, 34, 2, 12})},
    /* 10: 578 opaque and 101 clear, a fit of 85%; the margins alone fit 76% */
    {.margins = {14, 12, 13, 0},
     ACTOR_BOXES({24, 12, 10, 10}, {20, 13, 15, 3}, {14, 16, 19, 32}, {33, 28, 2, 5})},
    /* 11: 652 opaque and 218 clear, a fit of 74%; the margins alone fit 48% */
    {.margins = {0, 16, 2, 3},
     ACTOR_BOXES({0, 16, 31, 13}, {13, 26, 23, 16}, {11, 28, 35, 6}, {34, 34, 9, 11})},
    /* 12: 492 opaque and 62 clear, a fit of 88%; the margins alone fit 74% */
    {.margins = {2, 33, 2, 0},
     ACTOR_BOXES({4, 33, 8, 2}, {29, 33, 5, 2}, {2, 35, 34, 9}, {3, 39, 43, 9})},
    /* 13: 583 opaque and 136 clear, a fit of 81%; the margins alone fit 56% */
    {.margins = {10, 7, 13, 0},
     ACTOR_BOXES({19, 7, 9, 41}, {13, 8, 17, 24}, {10, 13, 3, 5}, {20, 16, 15, 25})},
    /* 14: 745 opaque and 375 clear, a fit of 66%; the margins alone fit 45% */
    {.margins = {8, 7, 0, 0},
     ACTOR_BOXES({8, 7, 21, 25}, {23, 15, 13, 22}, {36, 19, 12, 26}, {21, 37, 9, 11})},
    /* 15: 631 opaque and 142 clear, a fit of 81%; the margins alone fit 54% */
    {.margins = {12, 7, 8, 0},
     ACTOR_BOXES({20, 7, 9, 41}, {12, 8, 20, 9}, {14, 17, 22, 15}, {29, 32, 11, 10})},
    /* 16: 680 opaque and 214 clear, a fit of 76%; the margins alone fit 58% */
    {.margins = {12, 3, 10, 0},
     ACTOR_BOXES({31, 3, 7, 9}, {15, 7, 19, 40}, {12, 10, 3, 20}, {16, 44, 20, 4})},
};

/* Written by `midp hitbox` from "goblin.png": 13 frames of 48x48, with up to 4 boxes each.
 * The fit is the share of the covered pixels that are opaque. */
#include <actor/actor.h>

const ActorShape goblin_shapes[13] = {
    /* 0: 618 opaque and 150 clear, a fit of 80%; the margins alone fit 60% */
    {.margins = {13, 16, 3, 0},
     ACTOR_BOXES({16, 16, 17, 32}, {14, 17, 21, 6}, {33, 22, 12, 11}, {13, 31, 25, 10})},
    /* 1: 597 opaque and 140 clear, a fit of 81%; the margins alone fit 62% */
    {.margins = {13, 18, 3, 0},
     ACTOR_BOXES({16, 18, 17, 30}, {14, 19, 21, 23}, {35, 23, 10, 11}, {13, 34, 26, 5})},
    /* 2: 601 opaque and 172 clear, a fit of 77%; the margins alone fit 58% */
    {.margins = {12, 17, 3, 0},
     ACTOR_BOXES({16, 17, 15, 31}, {15, 19, 30, 13}, {12, 30, 26, 9}, {13, 41, 21, 5})},
    /* 3: 570 opaque and 141 clear, a fit of 80%; the margins alone fit 55% */
    {.margins = {14, 15, 3, 0},
     ACTOR_BOXES({19, 15, 11, 33}, {15, 16, 22, 24}, {37, 21, 8, 9}, {14, 30, 26, 3})},
    /* 4: 556 opaque and 167 clear, a fit of 76%; the margins alone fit 56% */
    {.margins = {12, 17, 4, 0},
     ACTOR_BOXES({15, 17, 16, 5}, {16, 19, 20, 27}, {36, 24, 8, 11}, {12, 41, 20, 7})},
    /* 5: 563 opaque and 148 clear, a fit of 79%; the margins alone fit 55% */
    {.margins = {14, 15, 3, 0},
     ACTOR_BOXES({19, 15, 11, 33}, {15, 16, 22, 24}, {37, 21, 8, 9}, {14, 30, 26, 3})},
    /* 6: 632 opaque and 258 clear, a fit of 71%; the margins alone fit 51% */
    {.margins = {8, 6, 11, 0},
     ACTOR_BOXES({15, 6, 14, 42}, {29, 12, 8, 12}, {8, 17, 7, 20}, {29, 36, 6, 11})},
    /* 7: 671 opaque and 290 clear, a fit of 69%; the margins alone fit 50% */
    {.margins = {11, 12, 0, 0},
     ACTOR_BOXES({26, 12, 17, 7}, {17, 19, 31, 18}, {13, 28, 20, 13}, {11, 41, 24, 7})},
    /* 8: 574 opaque and 148 clear, a fit of 79%; the margins alone fit 62% */
    {.margins = {14, 20, 1, 0},
     ACTOR_BOXES({18, 20, 21, 12}, {15, 30, 21, 6}, {15, 36, 29, 12}, {14, 39, 33, 8})},
    /* 9: 608 opaque and 252 clear, a fit of 70%; the margins alone fit 51% */
    {.margins = {6, 14, 7, 0},
     ACTOR_BOXES({26, 14, 11, 32}, {12, 15, 29, 8}, {17, 15, 9, 33}, {6, 20, 11, 14})},
    /* 10: 520 opaque and 132 clear, a fit of 79%; the margins alone fit 58% */
    {.margins = {14, 20, 2, 0},
     ACTOR_BOXES({15, 20, 17, 28}, {14, 22, 21, 10}, {39, 34, 6, 12}, {32, 35, 14, 8})},
    /* 11: 639 opaque and 298 clear, a fit of 68%; the margins alone fit 39% */
    {.margins = {1, 7, 4, 3},
     ACTOR_BOXES({30, 7, 14, 13}, {7, 18, 25, 24}, {1, 28, 31, 6}, {31, 30, 9, 15})},
    /* 12: 495 opaque and 79 clear, a fit of 86%; the margins alone fit 60% */
    {.margins = {4, 29, 1, 0},
     ACTOR_BOXES({6, 29, 12, 5}, {4, 34, 22, 8}, {29, 36, 4, 2}, {6, 38, 41, 10})},
};

/* Written by `midp hitbox` from "hound.png": 13 frames of 48x48, with up to 4 boxes each.
 * The fit is the share of the covered pixels that are opaque. */
#include <actor/actor.h>

const ActorShape hound_shapes[13] = {
    /* 0: 523 opaque and 157 clear, a fit of 76%; the margins alone fit 60% */
    {.margins = {5, 24, 7, 0},
     ACTOR_BOXES({8, 24, 1, 20}, {5, 25, 22, 8}, {9, 27, 26, 21}, {35, 30, 6, 9})},
    /* 1: 537 opaque and 131 clear, a fit of 80%; the margins alone fit 63% */
    {.margins = {6, 24, 7, 0},
     ACTOR_BOXES({6, 24, 5, 8}, {8, 26, 19, 18}, {9, 28, 26, 20}, {35, 31, 6, 12})},
    /* 2: 549 opaque and 207 clear, a fit of 72%; the margins alone fit 54% */
    {.margins = {2, 23, 6, 0},
     ACTOR_BOXES({5, 23, 8, 25}, {13, 24, 22, 16}, {27, 29, 15, 18}, {2, 38, 12, 6})},
    /* 3: 482 opaque and 118 clear, a fit of 80%; the margins alone fit 52% */
    {.margins = {6, 22, 7, 0},
     ACTOR_BOXES({6, 22, 6, 8}, {9, 26, 18, 19}, {23, 28, 10, 20}, {8, 30, 33, 10})},
    /* 4: 435 opaque and 114 clear, a fit of 79%; the margins alone fit 54% */
    {.margins = {9, 23, 7, 0},
     ACTOR_BOXES({9, 23, 5, 13}, {16, 25, 10, 23}, {14, 26, 18, 19}, {13, 28, 28, 11})},
    /* 5: 492 opaque and 140 clear, a fit of 77%; the margins alone fit 57% */
    {.margins = {7, 23, 7, 0},
     ACTOR_BOXES({22, 23, 5, 2}, {7, 25, 29, 18}, {36, 29, 5, 8}, {8, 43, 12, 5})},
    /* 6: 448 opaque and 81 clear, a fit of 84%; the margins alone fit 59% */
    {.margins = {4, 25, 11, 0},
     ACTOR_BOXES({4, 25, 6, 8}, {6, 29, 19, 7}, {7, 33, 23, 4}, {8, 36, 29, 12})},
    /* 7: 567 opaque and 221 clear, a fit of 71%; the margins alone fit 50% */
    {.margins = {4, 20, 1, 2},
     ACTOR_BOXES({29, 20, 3, 2}, {9, 22, 31, 18}, {36, 25, 11, 18}, {4, 36, 11, 10})},
    /* 8: 512 opaque and 163 clear, a fit of 75%; the margins alone fit 57% */
    {.margins = {9, 22, 5, 0},
     ACTOR_BOXES({9, 22, 6, 24}, {15, 26, 16, 21}, {16, 30, 24, 18}, {40, 35, 3, 6})},
    /* 9: 490 opaque and 126 clear, a fit of 79%; the margins alone fit 58% */
    {.margins = {5, 22, 11, 0},
     ACTOR_BOXES({18, 22, 17, 20}, {5, 26, 4, 11}, {9, 27, 13, 21}, {28, 37, 9, 6})},
    /* 10: 492 opaque and 88 clear, a fit of 84%; the margins alone fit 64% */
    {.margins = {5, 25, 10, 0},
     ACTOR_BOXES({5, 25, 5, 11}, {8, 27, 17, 17}, {9, 30, 25, 18}, {34, 36, 4, 7})},
    /* 11: 490 opaque and 142 clear, a fit of 77%; the margins alone fit 53% */
    {.margins = {8, 14, 12, 1},
     ACTOR_BOXES({19, 14, 9, 33}, {13, 19, 18, 25}, {31, 23, 5, 9}, {8, 27, 21, 13})},
    /* 12: 364 opaque and 45 clear, a fit of 88%; the margins alone fit 63% */
    {.margins = {3, 34, 4, 0},
     ACTOR_BOXES({30, 34, 7, 3}, {24, 37, 15, 1}, {10, 38, 34, 7}, {3, 42, 38, 6})},
};

/* Written by `midp hitbox` from "skeleton.png": 13 frames of 48x48, with up to 4 boxes each.
 * The fit is the share of the covered pixels that are opaque. */
#include <actor/actor.h>

const ActorShape skeleton_shapes[13] = {
    /* 0: 621 opaque and 271 clear, a fit of 69%; the margins alone fit 50% */
    {.margins = {13, 6, 6, 0},
     ACTOR_BOXES({19, 6, 12, 10}, {35, 8, 7, 10}, {16, 16, 18, 32}, {13, 18, 27, 14})},
    /* 1: 625 opaque and 257 clear, a fit of 70%; the margins alone fit 50% */
    {.margins = {13, 7, 5, 0},
     ACTOR_BOXES({19, 7, 12, 10}, {36, 9, 7, 11}, {16, 17, 18, 31}, {13, 18, 27, 15})},
    /* 2: 620 opaque and 335 clear, a fit of 64%; the margins alone fit 48% */
    {.margins = {12, 7, 5, 0},
     ACTOR_BOXES({20, 7, 23, 20}, {14, 17, 17, 29}, {12, 21, 25, 11}, {16, 42, 20, 6})},
    /* 3: 579 opaque and 192 clear, a fit of 75%; the margins alone fit 49% */
    {.margins = {16, 5, 5, 0},
     ACTOR_BOXES({20, 5, 12, 43}, {38, 7, 5, 11}, {36, 12, 4, 15}, {16, 15, 20, 19})},
    /* 4: 586 opaque and 299 clear, a fit of 66%; the margins alone fit 47% */
    {.margins = {13, 7, 5, 0},
     ACTOR_BOXES({20, 7, 12, 10}, {35, 10, 8, 19}, {16, 17, 19, 31}, {13, 41, 23, 6})},
    /* 5: 555 opaque and 233 clear, a fit of 70%; the margins alone fit 47% */
    {.margins = {16, 5, 5, 0},
     ACTOR_BOXES({19, 5, 13, 43}, {38, 7, 5, 11}, {36, 12, 4, 15}, {16, 16, 20, 18})},
    /* 6: 629 opaque and 464 clear, a fit of 57%; the margins alone fit 45% */
    {.margins = {7, 2, 11, 0},
     ACTOR_BOXES({12, 2, 20, 4}, {14, 5, 22, 43}, {36, 8, 1, 1}, {7, 19, 7, 12})},
    /* 7: 696 opaque and 535 clear, a fit of 56%; the margins alone fit 41% */
    {.margins = {9, 5, 0, 0},
     ACTOR_BOXES({30, 5, 9, 4}, {20, 9, 12, 8}, {37, 9, 11, 21}, {9, 17, 28, 31})},
    /* 8: 572 opaque and 304 clear, a fit of 65%; the margins alone fit 42% */
    {.margins = {12, 11, 0, 0},
     ACTOR_BOXES({22, 11, 12, 9}, {12, 20, 20, 10}, {13, 30, 26, 18}, {12, 37, 36, 10})},
    /* 9: 650 opaque and 467 clear, a fit of 58%; the margins alone fit 39% */
    {.margins = {5, 3, 6, 0},
     ACTOR_BOXES({37, 3, 5, 12}, {9, 5, 10, 18}, {16, 7, 21, 41}, {5, 15, 8, 12})},
    /* 10: 565 opaque and 286 clear, a fit of 66%; the margins alone fit 42% */
    {.margins = {12, 10, 1, 0},
     ACTOR_BOXES({20, 10, 12, 13}, {12, 19, 16, 11}, {14, 28, 24, 20}, {38, 34, 9, 11})},
    /* 11: 622 opaque and 292 clear, a fit of 68%; the margins alone fit 38% */
    {.margins = {6, 10, 0, 0},
     ACTOR_BOXES({7, 10, 14, 13}, {6, 25, 19, 10}, {7, 28, 33, 9}, {15, 36, 33, 12})},
    /* 12: 371 opaque and 47 clear, a fit of 88%; the margins alone fit 69% */
    {.margins = {4, 35, 3, 0},
     ACTOR_BOXES({7, 35, 14, 2}, {6, 37, 31, 6}, {7, 42, 38, 5}, {4, 44, 35, 4})},
};

/* Written by `midp hitbox` from "boss.png": 16 frames of 80x64, with up to 4 boxes each.
 * The fit is the share of the covered pixels that are opaque. */
#include <actor/actor.h>

const ActorShape boss_shapes[16] = {
    /* 0: 1609 opaque and 581 clear, a fit of 73%; the margins alone fit 52% */
    {.margins = {22, 8, 3, 0},
     ACTOR_BOXES({32, 8, 33, 37}, {65, 13, 12, 16}, {26, 19, 27, 45}, {22, 24, 31, 27})},
    /* 1: 1596 opaque and 570 clear, a fit of 73%; the margins alone fit 52% */
    {.margins = {22, 10, 2, 0},
     ACTOR_BOXES({32, 10, 34, 36}, {66, 14, 12, 16}, {26, 20, 27, 44}, {22, 25, 31, 27})},
    /* 2: 1609 opaque and 536 clear, a fit of 75%; the margins alone fit 53% */
    {.margins = {21, 9, 4, 0},
     ACTOR_BOXES({34, 9, 31, 35}, {33, 11, 43, 15}, {21, 20, 28, 35}, {25, 54, 29, 10})},
    /* 3: 1503 opaque and 511 clear, a fit of 74%; the margins alone fit 48% */
    {.margins = {22, 7, 4, 0},
     ACTOR_BOXES({35, 7, 29, 37}, {33, 8, 15, 56}, {64, 12, 12, 16}, {22, 18, 28, 33})},
    /* 4: 1571 opaque and 516 clear, a fit of 75%; the margins alone fit 52% */
    {.margins = {22, 9, 4, 0},
     ACTOR_BOXES({33, 9, 24, 37}, {57, 14, 19, 17}, {26, 20, 38, 23}, {22, 42, 33, 22})},
    /* 5: 1463 opaque and 524 clear, a fit of 73%; the margins alone fit 47% */
    {.margins = {22, 7, 4, 0},
     ACTOR_BOXES({35, 7, 29, 37}, {33, 8, 14, 56}, {64, 12, 12, 16}, {22, 18, 26, 33})},
    /* 6: 1620 opaque and 549 clear, a fit of 74%; the margins alone fit 54% */
    {.margins = {14, 1, 19, 0},
     ACTOR_BOXES({18, 1, 12, 18}, {22, 8, 33, 56}, {17, 9, 44, 7}, {14, 25, 16, 18})},
    /* 7: 1732 opaque and 781 clear, a fit of 68%; the margins alone fit 53% */
    {.margins = {21, 9, 0, 0},
     ACTOR_BOXES({44, 9, 30, 13}, {26, 22, 52, 29}, {66, 43, 14, 17}, {21, 50, 36, 14})},
    /* 8: 1499 opaque and 527 clear, a fit of 73%; the margins alone fit 54% */
    {.margins = {23, 14, 2, 0},
     ACTOR_BOXES({41, 14, 24, 7}, {31, 21, 32, 9}, {26, 30, 35, 34}, {23, 44, 55, 19})},
    /* 9: 1633 opaque and 697 clear, a fit of 70%; the margins alone fit 47% */
    {.margins = {14, 6, 7, 0},
     ACTOR_BOXES({38, 6, 32, 19}, {23, 12, 32, 52}, {20, 13, 53, 7}, {14, 22, 46, 18})},
    /* 10: 1439 opaque and 538 clear, a fit of 72%; the margins alone fit 50% */
    {.margins = {19, 15, 3, 0},
     ACTOR_BOXES({32, 15, 26, 16}, {25, 22, 29, 42}, {19, 39, 42, 17}, {61, 41, 16, 20})},
    /* 11: 1649 opaque and 778 clear, a fit of 67%; the margins alone fit 49% */
    {.margins = {11, 13, 4, 0},
     ACTOR_BOXES({59, 13, 17, 19}, {26, 14, 6, 50}, {32, 18, 31, 45}, {11, 21, 52, 31})},
    /* 12: 1222 opaque and 203 clear, a fit of 85%; the margins alone fit 71% */
    {.margins = {8, 40, 1, 0},
     ACTOR_BOXES({8, 40, 30, 5}, {11, 45, 65, 11}, {12, 52, 67, 11}, {8, 60, 67, 4})},
    /* 13: 1617 opaque and 641 clear, a fit of 71%; the margins alone fit 43% */
    {.margins = {4, 14, 1, 0},
     ACTOR_BOXES({46, 14, 10, 34}, {32, 19, 41, 13}, {22, 32, 57, 15}, {4, 47, 48, 17})},
    /* 14: 1533 opaque and 602 clear, a fit of 71%; the margins alone fit 45% */
    {.margins = {4, 18, 1, 1},
     ACTOR_BOXES({31, 18, 39, 24}, {29, 30, 50, 6}, {18, 33, 42, 30}, {4, 52, 56, 10})},
    /* 15: 1469 opaque and 570 clear, a fit of 72%; the margins alone fit 41% */
    {.margins = {4, 17, 1, 0},
     ACTOR_BOXES({37, 17, 33, 24}, {36, 28, 43, 7}, {17, 29, 41, 32}, {4, 55, 15, 9})},
};
