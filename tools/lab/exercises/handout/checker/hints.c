#include "hints.h"

static const char *hint_for_all(const Hint *hints, const Failure *failures, int count)
{
    for (; hints->explains; hints++) {
        int explained = 0;
        while (explained < count && hints->explains(&failures[explained]))
            explained++;
        if (explained == count)
            return hints->text;
    }
    return count == 1 ? hints->text : NULL;
}

const char *hint_for(const Hint *hints, const Failure *failures, int count)
{
    const char *text = hint_for_all(hints, failures, count);
    return text ? text : hint_for_all(hints, failures, 1);
}

/* ---- A yes or a no about boxes ---- */

static bool hits_when_touching(const Failure *failure)
{
    return failure->given.yes && count_shared(box_grown(failure->it.a, 1), failure->it.b);
}

static bool hits_on_one_axis(const Failure *failure)
{
    Dots dots = dots_of(failure->it, failure->form);
    Box a = dots.a, b = dots.b;
    return failure->given.yes && (count_shared(a, (Box){b.x, a.y, b.w, a.h}) ||
                                  count_shared(a, (Box){a.x, b.y, a.w, b.h}));
}

static bool misses_without_a_corner(const Failure *failure)
{
    Box a = failure->it.a, b = failure->it.b;
    for (int corner = 0; corner < 4; corner++)
        if (dot_is_in(a, b.x + corner % 2 * (b.w - 1), b.y + corner / 2 * (b.h - 1)))
            return false;
    return !failure->given.yes;
}

static bool misses_at_the_rim(const Failure *failure)
{
    Dots dots = dots_of(failure->it, failure->form);
    return !failure->given.yes && !count_shared(box_grown(dots.a, -1), dots.b);
}

static bool is_not_square(const Failure *failure)
{
    return failure->it.a.w != failure->it.a.h || failure->it.b.w != failure->it.b.h;
}

static const char one_axis[] = "They are level along one axis, but apart along the other. Both x "
                               "and y must agree: look at your && and ||.";
static const char not_square[] = "It goes wrong when a box is not square. Is there a w where an h "
                                 "belongs, or the other way round?";
static const char by_hand[] = "Put these numbers into each of your comparisons by hand, and find "
                              "the one that disagrees with the picture.";

const Hint point_hints[] = {
    {hits_when_touching, "The point is one pixel outside. The last pixel of a box is x + w - 1, "
                         "so x + w is the first one beyond it."},
    {is_not_square, not_square},
    {misses_at_the_rim, "The outermost pixels belong to the box too. Look at your < and <=."},
    {hits_on_one_axis, one_axis},
    {NULL, by_hand},
};

const Hint overlap_hints[] = {
    {hits_when_touching, "These boxes only touch: no pixel is in both. x + w is the first pixel "
                         "beyond a box. Look at your < and <=."},
    {misses_without_a_corner, "Boxes can overlap though no corner of one is in the other. Ask "
                              "instead in which ways they can miss."},
    {is_not_square, not_square},
    {misses_at_the_rim, "One shared row or column is enough. Is an edge off by one?"},
    {hits_on_one_axis, one_axis},
    {NULL, by_hand},
};

static bool refuses_a_flush_fit(const Failure *failure)
{
    Box b = failure->it.b;
    return !failure->given.yes && count_shared(box_grown(failure->it.a, -1), b) < b.w * b.h;
}

static bool has_them_swapped(const Failure *failure)
{
    Box a = failure->it.a;
    return failure->given.yes == (count_shared(a, failure->it.b) == a.w * a.h);
}

static bool accepts_a_part(const Failure *failure)
{
    return failure->given.yes && count_shared(failure->it.a, failure->it.b);
}

const Hint contains_hints[] = {
    {refuses_a_flush_fit, "A box that lies flush against an edge is still inside."},
    {has_them_swapped, "That is the answer for a inside b. The question is the other way round."},
    {accepts_a_part, "Only a part of b is inside. All four of its edges have to be."},
    {hits_on_one_axis, one_axis},
    {NULL, by_hand},
};

/* ---- Centres and circles ---- */

static bool loses_a_half(const Failure *failure)
{
    Box a = failure->it.a, b = failure->it.b;
    return misses_at_the_rim(failure) && (a.w % 2 || a.h % 2 || b.w % 2 || b.h % 2);
}

static bool takes_corners(const Failure *failure)
{
    Box a = failure->it.a, b = failure->it.b;
    return failure->given.yes == (count_shared(box_grown(a, 1), b) > 0);
}

static bool reaches_too_far(const Failure *failure)
{
    return failure->given.yes;
}

const Hint centres_hints[] = {
    {loses_a_half, "An odd size reaches half a pixel, but in integers 3 / 2 is 1. Can you compare "
                   "without dividing?"},
    {misses_at_the_rim, "They just touch, and in this exercise touching counts."},
    {takes_corners, "That is the answer for top left corners. Here x, y is the centre."},
    {is_not_square, not_square},
    {hits_on_one_axis, one_axis},
    {reaches_too_far, "A box reaches only half of its size to each side of its centre."},
    {NULL, by_hand},
};

static bool hits_on_the_circle(const Failure *failure)
{
    Box a = failure->it.a, b = dots_of(failure->it, FORM_CIRCLE).b;
    for (int32_t across = -a.w; across <= a.w; across++)
        for (int32_t down = -a.w; down <= a.w; down++)
            if (across * across + down * down == a.w * a.w &&
                dot_is_in(b, a.x + across, a.y + down))
                return failure->given.yes;
    return false;
}

static bool hits_the_square(const Failure *failure)
{
    Dots dots = dots_of(failure->it, FORM_CIRCLE);
    return failure->given.yes && count_shared(dots.a, dots.b);
}

static bool misses_a_side(const Failure *failure)
{
    Dots dots = dots_of(failure->it, FORM_CIRCLE);
    Box b = failure->it.b;
    for (int corner = 0; corner < 4; corner++)
        if (dot_is_in_a(dots, b.x + corner % 2 * b.w, b.y + corner / 2 * b.h))
            return false;
    return !failure->given.yes;
}

static bool misses_at_the_far_edge(const Failure *failure)
{
    Case smaller = failure->it;
    smaller.b.w--;
    smaller.b.h--;
    return !failure->given.yes && !truth_any_shared(smaller, FORM_CIRCLE).yes;
}

const Hint circle_hints[] = {
    {hits_on_the_circle, "The box is exactly one radius away. It only touches, which is a miss."},
    {hits_the_square, "The box meets the square round the circle, but not the circle. Which point "
                      "of the box is nearest to the centre?"},
    {misses_a_side, "No corner of the box is in the circle, but another part of it is. Which "
                    "point of the box is nearest to the centre?"},
    {misses_at_the_far_edge, "Here the box reaches all the way to x + w and y + h."},
    {NULL, "Find the point of the box that is nearest to the centre. If you square its distance, "
           "square the radius too."},
};

/* ---- A box, a gap or a move ---- */

static bool shares_from_nothing(const Failure *failure)
{
    return failure->truth.box.w == 0;
}

static bool gives_far_edges(const Failure *failure)
{
    Box given = failure->given.box, truth = failure->truth.box;
    return given.x == truth.x && given.y == truth.y &&
           (given.w == truth.w || given.w == truth.x + truth.w) &&
           (given.h == truth.h || given.h == truth.y + truth.h) && truth.w > 0;
}

static bool is_off_by_one(const Failure *failure)
{
    Box given = failure->given.box, truth = failure->truth.box;
    return llabs((long long)given.w - truth.w) <= 1 && llabs((long long)given.h - truth.h) <= 1;
}

const Hint shared_hints[] = {
    {shares_from_nothing, "They share no pixel, so all four numbers must be 0. Look out for a "
                          "size that comes to 0 or less."},
    {gives_far_edges, "The corner is right. But w and h are sizes, not the places of edges."},
    {is_off_by_one, "Count the pixels marked #. Is a size off by one?"},
    {NULL, "Take each of the four edges by itself: does it come from a or from b? One box may lie "
           "wholly inside the other."},
};

static bool gap_is_negative(const Failure *failure)
{
    return failure->given.gap < 0 && failure->truth.gap == 0;
}

static bool walks_like_a_rook(const Failure *failure)
{
    Box a = failure->it.a, b = failure->it.b;
    int32_t columns = truth_gap((Case){.a = a, .b = {b.x, a.y, b.w, a.h}}, FORM_GAP).gap;
    int32_t rows = truth_gap((Case){.a = a, .b = {a.x, b.y, a.w, b.h}}, FORM_GAP).gap;
    return failure->given.gap == columns + rows;
}

static bool counts_the_last_step(const Failure *failure)
{
    return failure->given.gap == failure->truth.gap + 1;
}

static bool gap_is_too_small(const Failure *failure)
{
    return failure->given.gap < failure->truth.gap;
}

const Hint gap_hints[] = {
    {gap_is_negative, "Boxes that touch or overlap have a gap of 0, and never less."},
    {walks_like_a_rook, "You add the empty columns to the empty rows. A diagonal step crosses one "
                        "of each at once."},
    {counts_the_last_step, "One too many. Count only the empty pixels, and none of a box."},
    {gap_is_too_small, "The king has to cross every empty column and every empty row, on "
                       "whichever side of a box b lies."},
    {NULL, "Measure between the edges that face each other, along one axis at a time."},
};

static bool pushes_for_nothing(const Failure *failure)
{
    return move_length(failure->truth.move) == 0;
}

static bool pushes_on_both_axes(const Failure *failure)
{
    return failure->given.move.dx && failure->given.move.dy;
}

static bool pushes_backwards(const Failure *failure)
{
    Move given = failure->given.move;
    return move_length(given) == move_length(failure->truth.move) &&
           !count_shared(box_moved(failure->it.b, given), failure->it.a);
}

static bool pushes_too_little(const Failure *failure)
{
    return move_length(failure->given.move) < move_length(failure->truth.move);
}

static bool pushes_too_far(const Failure *failure)
{
    return move_length(failure->given.move) > move_length(failure->truth.move);
}

const Hint push_hints[] = {
    {pushes_for_nothing, "They share no pixel, so a must stay where it is."},
    {pushes_on_both_axes, "Move along one axis only. That is enough to part them."},
    {pushes_backwards, "The sign is wrong. It is a that moves, and up is a negative dy."},
    {pushes_too_little, "After that move a is still in b. Measure from an edge of a to the "
                        "opposite edge of b."},
    {pushes_too_far, "There is a shorter way out. Measure all four, and stop when they touch."},
    {NULL, by_hand},
};

static bool misses_at_an_end(const Failure *failure)
{
    Case it = failure->it;
    return !failure->given.yes &&
           (count_shared(it.a, it.b) || count_shared(box_moved(it.a, it.move), it.b));
}

static bool tunnels(const Failure *failure)
{
    return !failure->given.yes && !misses_at_an_end(failure);
}

static bool misses_a_sliver(const Failure *failure)
{
    return tunnels(failure) && failure->it.move.dx && failure->it.move.dy;
}

static bool hits_beside_the_trail(const Failure *failure)
{
    return failure->given.yes && failure->it.move.dx && failure->it.move.dy;
}

static bool hits_when_grazing(const Failure *failure)
{
    return failure->given.yes && trail_meets(failure->it, box_grown(failure->it.b, 1));
}

const Hint sweep_hints[] = {
    {misses_at_an_end, "They overlap at the very start or the very end. Every moment of the move "
                       "counts, from the first to the last."},
    {misses_a_sliver, "Box a cuts a corner of b. Whole steps and integer division lose such "
                      "slivers: keep each time as a fraction."},
    {tunnels, "Box a tunnels through b between its start and its end. From when until when do "
              "they overlap along x? And along y?"},
    {hits_beside_the_trail, "The slanting move passes beside b. They must overlap along x and "
                            "along y at the same time."},
    {hits_when_grazing, "Box a only touches b, and never enters it. Look at your < and <=."},
    {NULL, "They never meet during this move. It has a start and an end, and an axis without "
           "movement still has to overlap."},
};
