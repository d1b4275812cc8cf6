/* The right answers, by brute force: by looking at the pixels, one after another. That is easy to
 * trust, and far too slow for a game or for the largest cases. */
#ifndef CHECKER_TRUTH_H
#define CHECKER_TRUTH_H

#include "cases.h"

/* An exercise uses one of these, and the others stay zero. */
typedef struct {
    bool yes;
    int32_t gap;
    Box box;
    Move move;
} Answer;

/* A case as dots on squared paper. A dot is a pixel, but for centres and circles it is a point. */
typedef struct {
    Box a, b;
    bool a_is_round; /* it is the circle that fits in the box */
} Dots;

Dots dots_of(Case it, Form form);
bool dot_is_in(Box box, long long x, long long y);
bool dot_is_in_a(Dots dots, long long x, long long y);
int count_shared(Box a, Box b);
Box box_moved(Box box, Move move);
Box box_grown(Box box, int32_t margin);
long long move_length(Move move);

/* Box a of the case lies on some pixel of `target` at some moment of its move. */
bool trail_meets(Case it, Box target);

Answer truth_any_shared(Case it, Form form);
Answer truth_all_shared(Case it, Form form);
Answer truth_shared_box(Case it, Form form);
Answer truth_gap(Case it, Form form);
Answer truth_way_out(Case it, Form form);
Answer truth_trail(Case it, Form form);

bool answer_is_right(Case it, Answer given, Answer truth);
bool answers_are_equal(Answer first, Answer second);

#endif
